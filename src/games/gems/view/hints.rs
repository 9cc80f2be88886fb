//! The hint that the player asks for, the quiet hint that follows a long wait, and the coach.

use std::path::Path;

use super::{GemsView, Remark, gem_key};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node, Property, Sound, Transition},
        tasks::Task,
        timeline::{Gear, Tween},
    },
    games::gems::rules::{
        Action, Gems,
        board::Swap,
        puzzle::{position::Position, solver::Solutions},
    },
    play::{
        self,
        hud::Readout,
        solver::{Advice, Solver},
        timekeeping::{Redraw, Timekeeping, until_next},
        view::centre_of,
    },
    rules::{Game, TICKS_PER_SECOND, Ticks},
};

const RING: Key = Key::new("hint");
const LONG_WAIT: Ticks = 8 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Hint {
    pub swap: Swap,
    is_quiet: bool,
}

impl Hint {
    pub fn node(self) -> Node {
        let (a, b) = (centre_of(self.swap.0), centre_of(self.swap.1));
        Node::figure(RING, play::art::destination((a - b).abs() + 1.16))
            .at((a + b) / 2.0)
            .opacity(if self.is_quiet { 0.75 } else { 1.0 })
            .transition(Transition::fade(if self.is_quiet { Motion::Float } else { Motion::Fade }))
    }

    fn beckon(self, game: &Gems) -> Gear {
        let lean = |(from, to)| {
            let towards = (centre_of(to) - centre_of(from)) * 0.13;
            let key = gem_key(game.board().gem(from)?);
            Some(Tween::new(key, Property::Nudge, Motion::Beckon).swing(towards, 3))
        };
        let (a, b) = self.swap;
        Gear::parallel([(a, b), (b, a)].into_iter().filter_map(lean))
    }
}

impl GemsView {
    /// Only the coach gives the best swap away. In a puzzle, only the hint rings a swap.
    fn swap_to_show(&self, game: &Gems) -> Option<Swap> {
        let swap = if self.is_coached { game.best_swap() } else { game.plain_swap() };
        swap.filter(|_| !game.phase().is_finished() && game.puzzle().is_none())
    }

    /// Rings the best swap. The ring stays unseen until the gear that this returns has begun.
    pub(super) fn coach_next_swap(&mut self, game: &Gems) -> Gear {
        self.hint = self.swap_to_show(game).map(|swap| Hint { swap, is_quiet: false });
        let appear = Tween::new(RING, Property::Opacity, Motion::Fade).starting(0.0).gear();
        self.hint.map_or(Gear::NONE, |_| appear)
    }

    /// Returns the wait for the quiet hint, or `None` if none is due. A timed run gets none, since
    /// finding a swap quickly is what its ranking measures. Nor does a puzzle.
    fn until_quiet_hint(&self, game: &Gems) -> Option<Ticks> {
        let is_wanted = self.hint.is_none() && !Self::hints_assist(game);
        LONG_WAIT.checked_sub(self.idle).filter(|_| is_wanted)
    }
}

impl Timekeeping for GemsView {
    /// A puzzle shows no clock, but its time ranks the solutions that tie.
    fn is_timed(game: &Gems) -> bool {
        game.ticks_left().is_some() || game.puzzle().is_some()
    }

    fn is_racing(game: &Gems) -> bool {
        game.ticks_left().is_some() && game.has_started()
    }

    fn redraw(&self, game: &Gems) -> Redraw {
        let hint = self.until_quiet_hint(game).filter(|&left| left > 0);
        let clock = game.ticks_left().filter(|_| game.has_started());
        let second = clock.map(|left| until_next(TICKS_PER_SECOND, left));
        let rest = Some(self.misses.rest_left).filter(|&left| left > 0);
        [hint, second, rest].into_iter().flatten().min().map_or(Redraw::Never, Redraw::After)
    }

    fn idle(&mut self, game: &Gems) -> Option<Gear> {
        self.idle = self.idle.saturating_add(1);
        self.misses.rest_left = self.misses.rest_left.saturating_sub(1);
        if self.until_quiet_hint(game) != Some(0) || self.drag.is_some() {
            return None;
        }
        Some(self.hint.insert(Hint { swap: game.plain_swap()?, is_quiet: true }).beckon(game))
    }
}

impl Solver for GemsView {
    /// A hint is no better than chance, but against the clock finding any swap is the whole game.
    /// A puzzle's hint is a part of its solution.
    fn hints_assist(game: &Gems) -> bool {
        Self::is_timed(game)
    }

    fn prepare(&mut self, game: &Gems, _: &Path) {
        if let Some(puzzle) = game.puzzle() {
            let (opening, swaps) = (Position::of(&puzzle.opening), puzzle.swaps);
            self.solutions = Task::spawn(move || Solutions::of(opening, swaps));
        }
    }

    fn advise(&mut self, game: &Gems) -> Advice<Action> {
        if let Some(puzzle) = game.puzzle() {
            return self.advise_on_puzzle(puzzle, game.board());
        }
        self.swap_to_show(game).map_or(Advice::Nothing, |(a, b)| Advice::Best(Action::Swap(a, b)))
    }

    fn show_hint(&mut self, best: Option<Action>, game: &Gems) -> Gear {
        (self.hint, self.remark) = match best {
            Some(Action::Swap(a, b)) => {
                (Some(Hint { swap: (a, b), is_quiet: false }), game.puzzle().map(|_| Remark::Hint))
            }
            Some(_) => (None, self.swaps_astray(game).map(Remark::Astray)),
            None => (None, Some(Remark::NoHint)),
        };
        let show = |hint: Hint| Gear::cue(Sound::Hint).and(hint.beckon(game));
        self.hint.map_or(Gear::cue(Sound::Refuse), show)
    }

    fn set_coach(&mut self, is_on: bool, game: &Gems) -> Gear {
        (self.is_coached, self.hint) = (is_on, None);
        if is_on { self.coach_next_swap(game) } else { Gear::NONE }
    }

    /// Shows what the ringed swap scores before any gem falls, or whether a puzzle can be cleared.
    fn coach_readout(&self, game: &Gems, words: &Localizer) -> Option<Readout> {
        if game.puzzle().is_some() {
            return Some(Readout::winnable(self.swaps_astray(game)?, words));
        }
        let points = self.hint.map(|hint| game.foreseen(hint.swap, 1).score() - game.score());
        let text = points.map_or("–".into(), |points| format!("+{}", words.number(points)));
        Some(Readout::text(words.get("gems-coach"), text))
    }
}
