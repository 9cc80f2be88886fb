//! What only a puzzle shows: going back, setbacks, and the empty tray at its end.

pub mod readouts;

use glam::Vec2;

use super::{GEMS, GemsView, art, ending, gem_key, lights};
use crate::{
    engine::{
        scene::{Figure, Key, Motion, Node, Outline, Paint, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::rules::{
        Action, Gems,
        board::{Board, Gem},
        puzzle::{Puzzle, Setback, position::Position},
    },
    play::{
        effects,
        solver::Advice,
        view::{BOARD, centre_of, effect_key},
    },
    rules::Cell,
};

const STRANDED: Key = Key::new("stranded");
const TRACES: Key = Key::new("traces");
const TRACE_OPACITY: f32 = 0.2;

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

/// Describes what lies on a puzzle's floor: rings round the gems that are too few to make a line,
/// or once the tray is empty, faint traces of the gems with which it began.
pub fn marks(game: &Gems) -> Option<Node> {
    let opening = &game.puzzle()?.opening;
    if game.board().is_bare() {
        let trace = |(cell, gem): (Cell, Gem)| {
            Node::figure(TRACES.at(gem.id as usize), art::gem(gem.kind)).at(centre_of(cell))
        };
        return Some(
            Node::group(TRACES).opacity(TRACE_OPACITY).children(opening.gems().map(trace)),
        );
    }
    let ring = |((cell, _), nth): ((Cell, Gem), usize)| {
        let circle = Outline::circle(Vec2::ZERO, 0.48);
        let glow = circle.clone().fill(Paint::Warning).alpha(0.2);
        let figure = Figure::new([glow, circle.stroke(Paint::Warning, 0.04)]);
        Node::figure(STRANDED.at(nth), figure).at(centre_of(cell))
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

/// The tray is empty, so a wave of light passes over the places of its gems, and leaves their traces.
pub fn afterglow(puzzle: &Puzzle) -> Gear {
    let glint = |(cell, gem): (Cell, Gem)| {
        let at = centre_of(cell);
        lights::flare(at, 0.8, art::paint(gem.kind))
            .and(effects::sparks(BOARD, effect_key(), at, 0.6, 3))
            .after(f32::from(cell.row + cell.col) * ending::WAVE_PACE)
    };
    let wave = Gear::parallel(puzzle.opening.gems().map(glint));
    let traces = Tween::new(TRACES, Property::Opacity, Motion::Fade).starting(0.0).stretched(2.0);
    Gear::cue(Sound::Win).and(wave.ornamental()).and(traces).after(0.1)
}
