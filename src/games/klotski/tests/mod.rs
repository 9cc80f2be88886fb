mod free_text;
mod goals_and_rails;
mod modes;
mod notation;
mod puzzles;
mod rules;
mod solver;
mod trays;

use super::rules::{
    board::{Board, Rail},
    draft::Draft,
    floor::Floor,
};
use crate::rules::Random;

const CLASSIC: &str = "ABBC/ABBC/DEEF/DGHF/I..J";
const PENNANT: &str = "AABB/AACC/DE../FGHH/FGII A>3,0";

fn board(text: &str) -> Board {
    crate::rules::notation::read_one(text).unwrap()
}

/// Makes a tray with walls, pieces of any shape, any goal, and at most `gaps` empty cells.
fn random_tray(random: &mut Random, longest_side: u32, gaps: usize) -> Board {
    loop {
        let [rows, cols] = [(); 2].map(|()| 1 + random.below(longest_side) as usize);
        let Some(mut draft) = Floor::new(rows, cols).map(Draft::on) else { continue };
        let mut cells = Vec::from_iter(draft.floor().extent().cells());
        random.shuffle(&mut cells);
        for &cell in cells.iter().skip(gaps) {
            let neighbour =
                draft.piece_at(cell.step(random.pick(&crate::rules::Direction::ALL).unwrap()));
            match random.below(12) {
                0 => draft.set_wall(cell, true).unwrap(),
                _ => _ = draft.draw(cell, neighbour.map(|piece| piece.name)).unwrap(),
            }
        }
        if let Some(daughter) = random.pick(draft.pieces())
            && draft.set_goal(daughter, random.pick(&cells).unwrap()).is_ok()
        {
            return draft.board_even_if_won().unwrap();
        }
    }
}

/// Makes a tray as [`random_tray`] does, and gives some pieces rails and some a goal.
fn random_tray_with_extras(random: &mut Random, longest_side: u32, gaps: usize) -> Board {
    let mut board = random_tray(random, longest_side, gaps);
    let mut draft = Draft::from(board.clone());
    for piece in draft.pieces().to_vec() {
        draft.set_rail(
            piece,
            random.pick(&[None, None, Some(Rail::Across), Some(Rail::Down)]).unwrap(),
        );
    }
    // The goals are where some random moves lead, so that they can be reached together.
    board = draft.board_even_if_won().unwrap();
    for _ in 0..30 {
        let piece = random.below(board.pieces().len() as u32) as usize;
        if let Some(to) = random.pick(&board.reachable(piece)) {
            board.apply((piece, to).into());
        }
    }
    draft.set_goal(board.daughter(), board.daughter().cell).unwrap();
    for _ in 0..random.below(4) {
        let piece = random.pick(board.pieces()).unwrap();
        draft.add_goal(piece, piece.cell).unwrap();
    }
    draft.board_even_if_won().unwrap()
}
