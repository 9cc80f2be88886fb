//! The hint that is asked for, and the quiet one that comes after a long wait.

use super::{GemsView, Remark, gem_key};
use crate::{
    engine::{
        scene::{Key, Motion, Node, Property, Sound, Transition},
        timeline::{Gear, Tween},
        ui,
    },
    games::gems::rules::{Action, Gems, board::Swap},
    play::{
        solver::{Advice, Solver},
        timekeeping::{Redraw, Timekeeping, until_next},
        view::centre_of,
    },
    rules::{TICKS_PER_SECOND, Ticks},
};

const LONG_WAIT: Ticks = 8 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub struct Hint {
    pub swap: Swap,
    is_quiet: bool,
}

impl Hint {
    pub fn node(self) -> Node {
        let (a, b) = (centre_of(self.swap.0), centre_of(self.swap.1));
        Node::figure(Key::new("hint"), ui::art::destination((a - b).abs() + 1.16))
            .at((a + b) / 2.0)
            .opacity(if self.is_quiet { 0.75 } else { 1.0 })
            .transition(Transition::fade(if self.is_quiet { Motion::Float } else { Motion::Fade }))
    }

    fn beckon(self, game: &Gems) -> Gear {
        let lean = |(from, to)| {
            let towards = (centre_of(to) - centre_of(from)) * 0.13;
            let key = gem_key(game.board()[from]);
            Tween::new(key, Property::Nudge, Motion::Beckon).swing(towards, 3)
        };
        let (a, b) = self.swap;
        Gear::parallel([(a, b), (b, a)].map(lean))
    }
}

impl GemsView {
    /// Against the clock there is none: finding a swap quickly is what the ranking measures.
    fn until_quiet_hint(&self, game: &Gems) -> Option<Ticks> {
        let is_wanted = self.hint.is_none() && !Self::is_timed(game);
        LONG_WAIT.checked_sub(self.idle).filter(|_| is_wanted)
    }
}

impl Timekeeping for GemsView {
    fn is_timed(game: &Gems) -> bool {
        game.ticks_left().is_some()
    }

    fn is_racing(game: &Gems) -> bool {
        Self::is_timed(game) && game.has_started()
    }

    fn redraw(&self, game: &Gems) -> Redraw {
        let hint = self.until_quiet_hint(game).filter(|&left| left > 0);
        let clock = game.ticks_left().filter(|_| game.has_started());
        let second = clock.map(|left| until_next(TICKS_PER_SECOND, left));
        hint.or(second).map_or(Redraw::Never, Redraw::After)
    }

    fn idle(&mut self, game: &Gems) -> Option<Gear> {
        self.idle = self.idle.saturating_add(1);
        if self.until_quiet_hint(game) != Some(0) || self.drag.is_some() {
            return None;
        }
        Some(self.hint.insert(Hint { swap: game.best_swap()?, is_quiet: true }).beckon(game))
    }
}

impl Solver for GemsView {
    const HINTS_ASSIST: bool = false;

    fn advise(&mut self, game: &Gems) -> Advice<Action> {
        game.best_swap().map_or(Advice::Nothing, |(a, b)| Advice::Best(Action::Swap(a, b)))
    }

    fn show_hint(&mut self, best: Option<Action>, game: &Gems) -> Gear {
        self.hint = best.map(|Action::Swap(a, b)| Hint { swap: (a, b), is_quiet: false });
        self.remark = self.hint.is_none().then_some(Remark::NoHint);
        let show = |hint: Hint| Gear::cue(Sound::Hint).and(hint.beckon(game));
        self.hint.map_or(Gear::cue(Sound::Refuse), show)
    }
}
