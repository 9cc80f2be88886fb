//! A lesson being played: its steps in turn, each on a prepared board.

mod hand;
pub mod offers;

use std::time::Duration;

use glam::vec2;
use serde_json::{Value, json};

use self::hand::Hand;
use super::{
    GameScreen,
    board_frame::{Extras, Layout, banner},
    board_input, way_back,
};
use crate::{
    engine::{
        locale::Device,
        scene::{Key, Music, Paint, Rect, Sound},
        timeline::{Gear, Signal},
        ui::{Arrow, Button, Form, Input, InputResult, KeyName, Split},
    },
    play::{
        celebration,
        hud::Hud,
        lesson::{Attempt, Gesture, Lesson, Verdict},
        screen::{BoardScreen, Context, OpenScreen, Request, Screen, ScreenEvent},
        session::Session,
        tray::{Grid, Tray},
        view::{AnimationQueue, BoardInput},
    },
    rules::Setup,
};

/// Raised once the player has had time to see how an attempt ended.
const SEEN: Signal = Signal(Key::new("attempt-seen"));

#[derive(Clone, Copy)]
pub enum Action {
    Skip,
    Leave,
    Steer(Arrow),
}

pub struct LessonScreen {
    lesson: &'static Lesson,
    /// The run that follows the lesson. With `None`, the lesson goes back when it ends.
    then: Option<Setup>,
    step: usize,
    attempt: Box<dyn Attempt>,
    verdict: Verdict,
    /// Time stands still until the player has done something.
    is_waiting: bool,
    hand: Hand,
}

impl LessonScreen {
    pub fn new(lesson: &'static Lesson, then: Option<Setup>) -> Self {
        Self {
            lesson,
            then,
            step: 0,
            attempt: lesson.steps[0].begin(),
            verdict: Verdict::Going,
            is_waiting: true,
            hand: Hand::default(),
        }
    }

    pub fn open_before(lesson: &'static Lesson, setup: Setup, cx: &mut Context) {
        let screen = OpenScreen::new(Self::new(lesson, Some(setup)));
        cx.request(Request::FromHome(Some(screen)));
    }

    fn layout(&self, cx: &Context) -> Layout {
        Layout::of(self.attempt.session(), cx)
    }

    fn begin_step(&mut self, cx: &mut Context) {
        self.attempt = self.lesson.steps[self.step].begin();
        (self.verdict, self.is_waiting, cx.animations.hurry) = (Verdict::Going, true, true);
        self.attempt.session_mut().begin(&cx.store.folders().cache(), &mut cx.animations);
        self.hand.show(None);
        self.hand.show(self.attempt.gesture());
    }

    fn go_on(&mut self, cx: &mut Context) {
        let is_last = self.step + 1 == self.lesson.steps.len();
        match (self.verdict, &self.then) {
            (Verdict::Going, _) => {}
            (Verdict::Done, Some(setup)) if is_last => GameScreen::start(setup, cx),
            (Verdict::Done, None) if is_last => cx.back(),
            (verdict, _) => {
                self.step += usize::from(verdict == Verdict::Done);
                self.begin_step(cx);
            }
        }
    }

    /// Judges what the session has just done, and plays that with whatever follows from it.
    fn judge(&mut self, mut last_move: AnimationQueue, cx: &mut Context) {
        self.verdict = self.attempt.verdict();
        let ending = match self.verdict {
            Verdict::Going => {
                cx.animations.append(last_move);
                return self.hand.show(self.attempt.gesture());
            }
            Verdict::Astray => Gear::cue(Sound::Miss),
            Verdict::Done => Gear::cue(Sound::Chime.raised(self.step as u8))
                .and(celebration::light_frame(self.attempt.session().tray(), Paint::Accent)),
        };
        self.attempt.session_mut().input(BoardInput::Cancel, &mut last_move);
        let gear = Gear::parallel(last_move.gears).then(ending).then(Gear::raise(SEEN).after(0.8));
        cx.animations.append(AnimationQueue { gears: vec![gear], ..last_move });
        self.hand.show(None);
    }

    fn send(&mut self, input: BoardInput, cx: &mut Context) -> InputResult {
        self.is_waiting &= !input.is_press();
        if self.verdict != Verdict::Going {
            return InputResult::Ignored;
        }
        let mut last_move = AnimationQueue::default();
        let result = self.attempt.session_mut().input(input, &mut last_move);
        self.judge(last_move, cx);
        result
    }

    fn is_running(&self) -> bool {
        // A step with nothing to do but watch cannot wait for input.
        self.verdict == Verdict::Going && (!self.is_waiting || self.attempt.gesture().is_none())
    }

    fn line(&self, cx: &Context) -> String {
        let is_last = self.step + 1 == self.lesson.steps.len();
        cx.words.get(match self.verdict {
            Verdict::Done if is_last => "lesson-finished",
            Verdict::Astray => "lesson-again",
            Verdict::Going | Verdict::Done => self.lesson.steps[self.step].line(),
        })
    }
}

impl Screen for LessonScreen {
    type Action = Action;
    const NAME: &'static str = "lesson";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, session, layout) = (&cx.words, self.attempt.session(), self.layout(cx));
        let (step, steps) = (self.step + 1, self.lesson.steps.len());
        // The hand shows a pointer's gesture, or an arrow key.
        let is_pointed = !matches!(self.attempt.gesture(), Some(Gesture::Steer(..)));
        let has_cursor = matches!(words.device, Device::Keyboard | Device::Pad);
        let shows_keys = has_cursor && is_pointed && cx.viewport.is_wide;
        let mut hud = Hud {
            subtitle: words.with("lesson-step", [("n", step.into()), ("all", steps.into())]),
            tip: if shows_keys { words.get("lesson-keys") } else { String::new() },
            is_tip_urgent: false,
            banner: None,
            ..session.hud(words)
        };
        hud.readouts.retain(|readout| !readout.is_clock);
        hud.legend.take_if(|_| !cx.viewport.is_wide);
        let aside = layout.describe(form, cx, session, hud, Extras::default());
        let place = Rect::around(aside.centre(), aside.size().min(vec2(f32::MAX, 190.0))).rounded();
        form.add(banner::node(form.key("line").at(self.step), place, self.line(cx), None));
        form.nodes.extend(self.hand.node(layout.grid, cx.viewport.unit));

        let mut area =
            board_input::direction_pad(form, cx, session.status(), &layout, Action::Steer);
        let leave = self.then.as_ref().map_or("back", |setup| way_back::name(setup, cx));
        let leave = Button::new(words.get(leave), Action::Leave).shortcut(KeyName::Escape);
        let skip = Button::new(words.get("lesson-skip"), Action::Skip).shortcut(KeyName::Enter);
        let buttons = [("skip", skip), ("leave", leave)].into_iter();
        let buttons = Vec::from_iter(buttons.skip(self.then.is_none().into()));
        let places = if area.width() > 400.0 {
            area.inset(0.0, 22.0).grid(buttons.len(), 1, 8.0)
        } else {
            let height = (56.0 * buttons.len() as f32 - 8.0).min(area.height());
            area.take_bottom(height, 0.0).grid(1, buttons.len(), 8.0)
        };
        for (place, (name, button)) in places.into_iter().zip(buttons) {
            form.button(form.key(name), place, button);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, &self.then) {
            (Action::Steer(arrow), _) => _ = self.send(board_input::steer(arrow), cx),
            (Action::Skip, Some(setup)) => GameScreen::start_exactly(setup.clone(), cx),
            (Action::Leave, Some(setup)) => way_back::open(setup, cx),
            (_, None) => cx.back(),
        }
    }

    fn next_screens(&self, _focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        let Some(setup) = &self.then else { return Vec::new() };
        GameScreen::preview(setup, cx).into_iter().chain([way_back::screen(setup, cx)]).collect()
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        self.is_waiting |= input.interrupts();
        let point = self.layout(cx).grid.to_cells(cx.devices.pointer);
        board_input::pass(input, point, |input| self.send(input, cx))
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                cx.change(|settings| settings.offered.lessons.extend([self.lesson.name.into()]));
                self.begin_step(cx);
            }
            ScreenEvent::Elapsed(by) => {
                self.hand.advance(by, &mut cx.animations);
                if self.is_running() {
                    let mut last_move = AnimationQueue::default();
                    self.attempt.session_mut().advance(by, &mut last_move);
                    self.judge(last_move, cx);
                }
            }
            ScreenEvent::Signal(SEEN) => self.go_on(cx),
            ScreenEvent::Signal(signal) => self.hand.on_signal(signal),
            _ => {}
        }
    }

    fn report(&self, cx: &Context) -> Value {
        json!({
            "lesson": self.lesson.name,
            "step": self.step + 1,
            "line": self.line(cx),
            "gesture": self.hand.report(self.layout(cx).grid),
        })
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.music_for(self.then.as_ref().unwrap_or(self.attempt.session().setup())))
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for LessonScreen {
    fn session(&self) -> Option<&dyn Session> {
        Some(self.attempt.session())
    }

    fn until_tick(&self) -> Option<Duration> {
        let tick = self.attempt.session().until_tick().filter(|_| self.is_running());
        tick.into_iter().chain(self.hand.until_showing()).min()
    }

    fn next_change(&self) -> Option<Duration> {
        let change = self.attempt.session().next_change().filter(|_| self.is_running());
        change.into_iter().chain(self.hand.until_showing()).min()
    }

    fn place(&self, cx: &Context) -> (Tray, Grid) {
        Layout::place(self.attempt.session(), cx)
    }
}
