//! The moves of the campaign's tests.

use crate::support::Game;

pub fn drag<const N: usize>(game: &mut Game, moves: [&str; N]) {
    game.move_pieces(&moves);
}

pub fn solve_klotski(game: &mut Game) {
    game.solve_klotski();
}
