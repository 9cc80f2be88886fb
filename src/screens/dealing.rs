//! Waits for a puzzle that takes a search to make, so that no frame has to.

use glam::vec2;

use crate::{
    engine::{
        scene::{Key, Motion, Paint, Property, Rect},
        tasks::Task,
        timeline::Tween,
        ui::{Form, Input, InputResult, cabinet, label},
    },
    play::screen::{Context, Screen, ScreenEvent},
    rules::{Level, Setup},
};

const NOTE: Key = Key::new("dealing-note");
/// A wait that is shorter than this many seconds passes without a word.
const UNNOTICED: f32 = 0.3;

/// Opens the run, and returns whether it could.
type Begin = Box<dyn FnOnce(&mut Context) -> bool>;

/// A dialog that is all but invisible. It makes the puzzle on another thread, which leaves it in
/// its game's cache of recent deals, so that opening the run then takes no search.
pub struct Dealing {
    search: Task<()>,
    begin: Option<Begin>,
}

pub fn takes_search(setup: &Setup) -> bool {
    matches!(setup.level, Some(Level::Daily(_) | Level::Generated(_)))
}

/// Calls `begin` as soon as a run of this setup can open without a search, which for most setups is
/// at once. `begin` returns whether the run has opened. This returns `false` if it is known not to.
pub fn once_dealt(
    setup: &Setup,
    cx: &mut Context,
    begin: impl FnOnce(&mut Context) -> bool + 'static,
) -> bool {
    if !takes_search(setup) {
        return begin(cx);
    }
    let (game, setup, words) = (cx.games.get(setup.game), setup.clone(), cx.words.clone());
    let search = Task::spawn(move || drop((game.thumbnail)(&setup, &words)));
    cx.open(Dealing { search, begin: Some(Box::new(begin)) });
    true
}

/// Works like [`once_dealt`], for a screen that opens over the present one and returns to it.
pub fn open_once_dealt(setup: &Setup, cx: &mut Context, open: impl FnOnce(&mut Context) + 'static) {
    let has_dialog = takes_search(setup);
    once_dealt(setup, cx, move |cx| {
        if has_dialog {
            cx.back();
        }
        open(cx);
        true
    });
}

impl Screen for Dealing {
    type Action = ();
    const NAME: &'static str = "dealing";
    const IS_DIALOG: bool = true;
    const SLIDES_IN: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<()>) {
        let note = Rect::around(cx.viewport.whole().centre(), vec2(300.0, 56.0));
        let words = label(cx.words.get("dealing"), 19.0).bold().centred().paint(Paint::SlipInk);
        let words = words.node(NOTE.part("words"), Rect::sized(note.size()).inset(16.0, 0.0));
        form.add(cabinet::name_plate(NOTE, note).child(words));
    }

    fn act(&mut self, (): (), _: &mut Context) {}

    /// The wait is short, and going back during it would uncover a run that has been left.
    fn on_input(&mut self, _: &Input, _: &mut Context) -> InputResult {
        InputResult::Used
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                let appear = Tween::new(NOTE, Property::Opacity, Motion::Fade).starting(0.0);
                cx.animations.play(appear.gear().after(UNNOTICED).in_background());
            }
            ScreenEvent::WorkDone if !self.search.is_running() => {
                let Some(begin) = self.begin.take() else { return };
                // A search that panicked would do so again on this thread.
                if self.search.result().is_none() || !begin(cx) {
                    cx.back();
                }
            }
            _ => {}
        }
    }
}
