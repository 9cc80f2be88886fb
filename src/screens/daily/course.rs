//! A day's puzzles as a course, in which each result leads to the next and the last to the card.

use std::rc::Rc;

use super::{
    Daily, View,
    day::{Day, PuzzleSet},
};
use crate::{
    play::screen::{Context, Course, Onward, OpenScreen},
    rules::Setup,
};

/// Puts the player on the course that has this puzzle, if one has, however its run was begun.
pub fn join(setup: &Setup, cx: &mut Context) {
    if let Some(day) = Day::of(setup.table()).filter(|day| day.set == PuzzleSet::Course) {
        cx.course = Some(Rc::new(day));
    }
}

impl Course for Day {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn has(&self, setup: &Setup) -> bool {
        Self::of(setup.table()) == Some(*self)
    }

    fn screen(&self, setup: &Setup, cx: &Context) -> OpenScreen {
        let is_over = self.next(None, cx).is_none();
        let view = if is_over { View::Card } else { View::Puzzles };
        let is_unfinished = cx.store.saves_like(setup).next().is_some();
        let focus = if is_unfinished { Some(setup.game) } else { self.next(Some(setup.game), cx) };
        OpenScreen::new(Daily { view, focus, ..Daily::at(*self, cx) })
    }

    /// A loss leads on as a win does, since another go would not count.
    fn onward(&self, setup: &Setup, _is_won: bool, cx: &Context) -> Option<Onward> {
        let run = self.next(Some(setup.game), cx).map(|game| self.setup(game));
        Some(Onward { label: if run.is_some() { "daily-next" } else { "daily-card" }, run })
    }
}
