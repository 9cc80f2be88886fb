//! The house rivals, each of which solves a board within the moves of its medal.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::{
    games::klotski::{
        medals,
        rules::{Klotski, board::Move, solver::Distances},
    },
    rules::{
        Game, Medal, Setup, Ticks,
        recording::{Recording, moves_for},
        run::Replay,
    },
};

/// The mean time for a move, from bronze to gold.
const PACES: [Ticks; 3] = [170, 130, 95];

pub fn rival(setup: &Setup, medal: Medal, cancel: &AtomicBool) -> Option<Replay> {
    let (opening, pace) = (Klotski::start(setup).ok()?, PACES[medal as usize]);
    let Ok(distances) = Distances::cancellably(opening.board(), cancel) else {
        if cancel.load(Ordering::Relaxed) {
            return None;
        }
        // With too many positions to know them all, a rival cannot stray and find its way back.
        return Recording::<Klotski>::make(setup, |it| it.follow_plan(|it| it.hesitate(2 * pace)));
    };
    let distance = |game: &Klotski| distances.distance(game.board());
    let most = moves_for(medal, medals::targets(setup.table()), distance(&opening)?);
    Recording::make(setup, |it| it.wander(most, pace, legal_moves, distance))
}

fn legal_moves(game: &Klotski) -> Vec<Move> {
    let board = game.board();
    let of_piece = |piece| board.reachable(piece).into_iter().map(move |to| Move { piece, to });
    (0..board.pieces().len()).flat_map(of_piece).collect()
}
