//! What only a puzzle shows: going back, setbacks, and the empty tray at its end.

pub mod readouts;

use glam::Vec2;

use super::{GEMS, GemsView, art, ending, gem_key, lights};
use crate::{
    engine::{
        scene::{Key, Motion, Node, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::rules::{
        Action, Gems,
        board::{Board, Gem},
        puzzle::{Puzzle, Setback, position::Position},
    },
    play::{
        self, effects,
        solver::Advice,
        view::{BOARD, centre_of, effect_key},
    },
    rules::Cell,
};

const STRANDED: Key = Key::new("stranded");

impl GemsView {
    /// Returns how many swaps must be taken back before the board can be cleared, once known.
    pub(super) fn swaps_astray(&self, game: &Gems) -> Option<u32> {
        let (solutions, puzzle) = (self.solutions.result()?, game.puzzle()?);
        let boards = [game.board()].into_iter().chain(puzzle.earlier_boards());
        let mut boards = boards.zip(puzzle.swaps_left()..);
        let steps = boards.position(|(board, left)| solutions.can_clear(Position::of(board), left));
        steps.map(|steps| steps as u32)
    }

    /// Advises a swap after which the board can still be cleared, or else going back.
    pub(super) fn advise_on_puzzle(&self, puzzle: &Puzzle, board: &Board) -> Advice<Action> {
        let Some(solutions) = self.solutions.result() else {
            return if self.solutions.is_running() { Advice::Searching } else { Advice::Nothing };
        };
        let swap = solutions.winning_swaps(Position::of(board), puzzle.swaps_left()).next();
        Advice::Best(swap.map_or(Action::TakeBack, |(a, b)| Action::Swap(a, b)))
    }
}

/// Returns the gems that are too few to make a line.
fn stranded(game: &Gems) -> impl Iterator<Item = (Cell, Gem)> {
    let setback = game.setback();
    game.board().gems().filter(move |(_, gem)| setback == Some(Setback::Stranded(gem.kind)))
}

/// Rings the gems that are too few to make a line, if there are any.
pub fn stranded_rings(game: &Gems) -> Option<Node> {
    let ring = |((cell, _), nth): ((Cell, Gem), usize)| {
        Node::figure(STRANDED.at(nth), play::art::selection_ring(Vec2::ONE)).at(centre_of(cell))
    };
    let rings = Vec::from_iter(stranded(game).zip(0..).map(ring));
    (!rings.is_empty()).then(|| Node::group(STRANDED).children(rings))
}

/// Shows what went wrong. The rings and the dimming stay unseen until this gear has begun.
pub fn show_setback(setback: Setback, game: &Gems) -> Gear {
    let fade = |key, from: f32| Tween::new(key, Property::Opacity, Motion::Fade).starting(from);
    let sign = match setback {
        Setback::Stranded(_) => {
            let shakes = stranded(game).map(|(_, gem)| effects::shake(gem_key(gem), Vec2::X));
            Gear::parallel(shakes).and(fade(STRANDED, 0.0))
        }
        Setback::OutOfSwaps => fade(GEMS, 1.0).gear(),
        Setback::NothingMoves => effects::shake(GEMS, Vec2::X),
    };
    Gear::cue(Sound::Deselect).and(sign)
}

/// The gems that stayed glide back up by themselves, and those that had gone pop in beneath them.
pub fn go_back(from: &Board, board: &Board) -> Gear {
    let had_gone = |&(_, gem): &(Cell, Gem)| from.gems().all(|(_, other)| other.id != gem.id);
    let pops = board.gems().filter(had_gone).map(|(_, gem)| effects::pop_in(gem_key(gem)));
    Gear::cue(Sound::Deal).and(Gear::stagger(0.01, pops).after(0.06))
}

/// The tray is empty, so a wave of light retraces the gems with which it began.
pub fn afterglow(puzzle: &Puzzle) -> Gear {
    let glint = |(cell, gem): (Cell, Gem)| {
        let at = centre_of(cell);
        lights::flare(at, 0.8, art::paint(gem.kind))
            .and(effects::sparks(BOARD, effect_key(), at, 0.6, 3))
            .after(f32::from(cell.row + cell.col) * ending::WAVE_PACE)
    };
    let wave = Gear::parallel(puzzle.opening.gems().map(glint));
    Gear::cue(Sound::Win).and(wave.ornamental()).after(0.1)
}
