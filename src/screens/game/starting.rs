//! The ways into a run.

use super::GameScreen;
use crate::{
    play::{
        screen::{Context, OpenScreen, Request},
        session::SessionStart,
    },
    rules::Setup,
    screens::{lesson::LessonScreen, start_afresh::StartAfresh},
    store::RunId,
};

impl GameScreen {
    /// As [`Self::start_exactly`], dealt afresh, and after any lesson that is due.
    pub fn start(setup: &Setup, cx: &mut Context) {
        let setup = cx.reseeded(setup);
        match cx.lesson_before(&setup) {
            Some(lesson) => LessonScreen::open_before(lesson, setup, cx),
            None => Self::start_exactly(setup, cx),
        }
    }

    /// A new run in place of the one saved on its level. If that one is long, asks first.
    pub fn start_exactly(setup: Setup, cx: &mut Context) {
        let saved = cx.store.saves_like(&setup).next();
        match saved.filter(|saved| saved.is_long()) {
            Some(long) => cx.open(StartAfresh::new(setup.clone(), long, cx)),
            None => Self::open(SessionStart::New(setup.clone()), saved.map(|it| it.run), cx),
        }
    }

    /// Leaves whatever is open for a run that is new to the store.
    pub fn open(start: SessionStart, replaces: Option<RunId>, cx: &mut Context) {
        match cx.games.open(start) {
            Ok(session) => {
                let mut screen = Self::new(session);
                screen.saver.replaces = replaces;
                screen.show(cx);
            }
            Err(error) => cx.notify_of("notice-cannot-start", error),
        }
    }

    pub fn continue_saved(run: RunId, cx: &mut Context) {
        let Some(saved) = cx.store.saved(run) else { return };
        match cx.games.open(SessionStart::Resume(&saved.replay)) {
            Ok(session) => {
                let mut screen =
                    Self { starts_paused: session.status().is_timed, ..Self::new(session) };
                screen.saver.run = run;
                screen.show(cx);
            }
            Err(error) => cx.notify_of("notice-cannot-continue", error),
        }
    }

    /// The same level again, in place of this run and of no other.
    pub(super) fn play_again(&self, cx: &mut Context) {
        cx.store.forget_save(self.saver.run);
        let setup = cx.reseeded(self.session.setup());
        Self::open(SessionStart::New(setup), self.saver.replaces, cx);
    }

    fn show(mut self, cx: &mut Context) {
        self.is_guided = cx.is_guided;
        cx.requests.push(Request::FromHome(Some(OpenScreen::new(self))));
    }
}
