//! The ways of starting or resuming a run.

use super::{GameScreen, count_in::CountIn};
use crate::{
    play::{
        screen::{Context, OpenScreen, Request},
        session::SessionStart,
    },
    rules::Setup,
    screens::{
        daily, dealing,
        lesson::{LessonScreen, offers::lesson_before},
    },
    store::RunId,
};

impl GameScreen {
    /// Plays a level that the player has chosen. It resumes the level's last save, or else deals a
    /// new run after any lesson that is due.
    pub fn start(setup: &Setup, cx: &mut Context) {
        let saved = cx.store.saves_like(setup).next().map(|save| save.run);
        if saved.is_some_and(|run| Self::continue_saved(run, cx)) {
            return;
        }
        let setup = cx.reseeded(setup);
        dealing::once_dealt(&setup.clone(), cx, |cx| match lesson_before(&setup, cx) {
            Some(lesson) => {
                daily::course::join(&setup, cx);
                LessonScreen::open_before(lesson, setup, cx);
                true
            }
            None => Self::open(SessionStart::New(setup), cx),
        });
    }

    /// Returns a screen that looks like the one that [`Self::start`] would show: the lesson that is
    /// due, or else some deal of the level. Returns `None` if dealing it might take a search.
    pub fn preview(setup: &Setup, cx: &Context) -> Option<OpenScreen> {
        if dealing::takes_search(setup) { None } else { Self::preview_dealt(setup, cx) }
    }

    /// Works like [`Self::preview`], for a caller that knows the puzzle to have been dealt already.
    pub fn preview_dealt(setup: &Setup, cx: &Context) -> Option<OpenScreen> {
        match lesson_before(setup, cx) {
            Some(lesson) => Some(OpenScreen::new(LessonScreen::new(lesson, Some(setup.clone())))),
            None => {
                let session = cx.games.open(SessionStart::New(setup.clone())).ok()?;
                Some(OpenScreen::new(Self::new(session)))
            }
        }
    }

    /// Plays exactly this deal, as a code names it. A save of that deal is resumed, and the saves
    /// of the level's other deals stay as they are.
    pub fn start_exactly(setup: Setup, cx: &mut Context) {
        let is_same_deal = |other: &Setup| other.telling_seed() == setup.telling_seed();
        let saved = cx.store.saves_like(&setup).find(|save| is_same_deal(&save.replay.setup));
        if !saved.map(|save| save.run).is_some_and(|run| Self::continue_saved(run, cx)) {
            dealing::once_dealt(&setup.clone(), cx, |cx| Self::open(SessionStart::New(setup), cx));
        }
    }

    /// Closes whatever is open, and plays a run that is new to the store. Returns whether it could.
    pub fn open(start: SessionStart, cx: &mut Context) -> bool {
        let opened = cx.games.open(start).map(|session| Self::new(session).show(cx));
        opened.map_err(|error| cx.notify_of("notice-cannot-start", error)).is_ok()
    }

    /// Resumes a run once its puzzle has been dealt. Returns `false` if it is known not to open.
    pub fn continue_saved(run: RunId, cx: &mut Context) -> bool {
        let setup = cx.store.saved(run).map(|saved| saved.replay.setup.clone());
        setup.is_some_and(|it| dealing::once_dealt(&it, cx, move |cx| Self::resume(run, cx)))
    }

    /// Resumes a run at once, and returns whether it has opened. If the rules refuse it, the player
    /// is told why, and the save stays.
    pub fn resume(run: RunId, cx: &mut Context) -> bool {
        let Some(saved) = cx.store.saved(run) else { return false };
        match cx.games.open(SessionStart::Resume(&saved.replay)) {
            Ok(session) => {
                // The command line gives no count-in, so there a clock waits behind the pause menu.
                let starts_paused = session.status().is_timed && !cx.is_guided;
                let mut screen = Self { starts_paused, ..Self::new(session) };
                screen.saver.run = run;
                screen.recall_rival(cx);
                screen.show(cx);
                true
            }
            Err(error) => {
                cx.notify_of("notice-cannot-continue", error);
                false
            }
        }
    }

    /// Deletes this run's save, but no other, and starts the same level again. A puzzle that was
    /// made for the player stays the same, and any other level is dealt anew.
    pub(super) fn play_again(&self, cx: &mut Context) {
        cx.store.forget_save(self.saver.run);
        if let Some(race) = &self.race {
            return Self::race(race.next_rival(&*self.session, cx), self.session.setup(), cx);
        }
        let mut setup = cx.reseeded(self.session.setup());
        if setup.table().grade().is_some() {
            setup.seed = self.session.setup().seed;
        }
        Self::open(SessionStart::New(setup), cx);
    }

    pub(super) fn show(mut self, cx: &mut Context) {
        self.is_guided = cx.is_guided;
        if cx.is_guided {
            self.waiting.count_in = CountIn::ARRIVING;
        }
        cx.request(Request::FromHome(Some(OpenScreen::new(self))));
    }
}
