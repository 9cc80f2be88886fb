//! How far the player has come through the Box. It follows from the stored results alone, wherever
//! they were played.

use super::contents::{Compartment, Drawer, compartments, drawers, find};
use crate::{play::screen::Context, rules::Medal};

/// How many compartments of a drawer must be finished to open what comes after it.
pub const NEEDED: usize = 8;

impl Compartment {
    /// A win with a hint counts too, although it earns no medal.
    pub fn is_finished(&self, cx: &Context) -> bool {
        cx.store.has_result(self.setup.table())
    }

    pub fn medal(&self, cx: &Context) -> Option<Medal> {
        cx.store.medal(self.setup.table())
    }
}

impl Drawer {
    pub fn finished(&self, cx: &Context) -> usize {
        self.compartments.iter().filter(|it| it.is_finished(cx)).count()
    }

    /// Returns how many more compartments must be finished to open what comes after this drawer.
    pub fn lacking(&self, cx: &Context) -> usize {
        NEEDED.saturating_sub(self.finished(cx))
    }

    pub fn above(&self, cx: &Context) -> Option<&'static Self> {
        drawers(cx.games).get(self.index.checked_sub(1)?)
    }

    pub fn is_open(&self, cx: &Context) -> bool {
        self.above(cx).is_none_or(|above| above.lacking(cx) == 0)
    }

    /// Returns the medal that every compartment has.
    pub fn medal(&self, cx: &Context) -> Option<Medal> {
        self.compartments.iter().map(|it| it.medal(cx)).min()?
    }

    /// Returns the first unfinished compartment after the one numbered `after`, going round.
    pub fn next_unfinished(&self, after: usize, cx: &Context) -> Option<&Compartment> {
        let unfinished = self.compartments.iter().filter(|it| !it.is_finished(cx));
        unfinished.min_by_key(|it| (it.number <= after, it.number))
    }
}

pub fn finished(cx: &Context) -> usize {
    compartments(cx.games).filter(|it| it.is_finished(cx)).count()
}

/// Returns the count of finished compartments, such as "27 of 60".
pub fn count_text(cx: &Context) -> String {
    let all = compartments(cx.games).count();
    cx.words.with("levels-finished", [("n", finished(cx).into()), ("all", all.into())])
}

pub fn last_drawer(cx: &Context) -> &'static Drawer {
    drawers(cx.games).last().expect("the Box has drawers")
}

/// Returns the place of the run that was played last, if it is unfinished, lies in an open drawer,
/// and that drawer has been seen.
pub fn in_progress(cx: &Context) -> Option<(&'static Drawer, &'static Compartment)> {
    find(&cx.store.latest_save()?.replay.setup, cx.games)
        .filter(|(drawer, _)| drawer.is_open(cx) && Opening::Drawer(drawer).was_shown(cx))
}

/// Returns the drawer in which to play on.
pub fn current_drawer(cx: &Context) -> &'static Drawer {
    let has_more = |it: &&Drawer| it.is_open(cx) && it.finished(cx) < it.compartments.len();
    let begun = in_progress(cx).map(|(drawer, _)| drawer);
    begun.or_else(|| drawers(cx.games).iter().rfind(has_more)).unwrap_or(last_drawer(cx))
}

/// Something that finishing a drawer opens.
#[derive(Clone, Copy)]
pub enum Opening {
    Drawer(&'static Drawer),
    Ending,
}

impl Opening {
    fn earned(cx: &Context) -> impl Iterator<Item = Self> {
        let open = drawers(cx.games).iter().filter(|it| it.is_open(cx)).map(Self::Drawer);
        open.chain((last_drawer(cx).lacking(cx) == 0).then_some(Self::Ending))
    }

    /// Returns the furthest opening that the player has earned and not yet been shown.
    pub fn due(cx: &Context) -> Option<Self> {
        Self::earned(cx).filter(|it| it.opened_by(cx).is_some() && !it.was_shown(cx)).last()
    }

    /// Notes that no opening that has been earned so far is still due.
    pub fn note_shown(cx: &mut Context) {
        let ids = Vec::from_iter(Self::earned(cx).map(Self::id));
        cx.change(|settings| settings.offered.openings.extend(ids.iter().map(|&id| id.into())));
    }

    /// Returns the drawer that must be finished first. The top drawer needs none.
    pub fn opened_by(self, cx: &Context) -> Option<&'static Drawer> {
        match self {
            Self::Drawer(drawer) => drawer.above(cx),
            Self::Ending => Some(last_drawer(cx)),
        }
    }

    fn was_shown(self, cx: &Context) -> bool {
        cx.settings.offered.openings.contains(self.id())
    }

    fn id(self) -> &'static str {
        match self {
            Self::Drawer(drawer) => drawer.id,
            Self::Ending => "ending",
        }
    }
}
