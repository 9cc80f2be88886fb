//! Chooses the boards of the 4×4 ladder: random walks from the goal, sorted by their true depth.

use std::collections::BTreeSet;

use crate::{
    games::eight::rules::{
        board::{Board, LARGE_FRAME},
        fifteen::{ladder, patterns::Patterns, search},
    },
    rules::{Direction, Random},
};

pub fn list() -> String {
    let is_cancelled = false.into();
    let patterns = Patterns::build(&is_cancelled, |_| {}).unwrap();
    let mut random = Random::new(15);
    let mut text = "# Shortest solutions of 4×4 boards, chosen by remake_ladder.\n".to_owned();
    for par in ladder::PARS {
        // Only 24 boards are four moves deep.
        let wanted = if par == 4 { 24 } else { 48 };
        let mut found = BTreeSet::new();
        while found.len() < wanted {
            let mut board = Board::goal(LARGE_FRAME);
            for _ in 0..random.below(8 * par) {
                board = board.after(random.pick(&Direction::ALL).unwrap()).unwrap_or(board);
            }
            let moves = search::solve(board, &patterns, &is_cancelled).unwrap().unwrap();
            if moves.len() == par as usize {
                found.insert(moves.into_iter().map(Direction::letter).collect::<String>() + "\n");
            }
        }
        text.extend(found);
    }
    text
}
