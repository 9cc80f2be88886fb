//! The screen of a run in play. It passes input and time to the session, and has the run saved.

mod applause;
mod count_in;
mod layout;
mod racing;
mod stage;
mod starting;
mod tools;
mod waiting;

use std::time::Duration;

use serde_json::{Value, json};

use self::{
    applause::{Applause, FINISHED},
    count_in::CountIn,
    waiting::Waiting,
};
use super::{
    board_frame::Layout,
    board_input,
    race::Race,
    result::{self, RunResult},
    run_saver::RunSaver,
    stakes::Stakes,
};
use crate::{
    engine::{
        scene::Music,
        timeline::Gear,
        ui::{Arrow, Form, Input, InputResult},
    },
    play::{
        screen::{Answer, BoardScreen, Context, OpenScreen, Screen, ScreenEvent},
        session::Session,
        spoken::SpokenBoard,
        tool::Tool,
        tray::{Grid, Tray},
        view::{AnimationQueue, BoardInput},
    },
    rules::Phase,
    store::{Reply, Standing},
};

#[derive(Clone, Copy)]
pub enum Action {
    Tool(Tool),
    Steer(Arrow),
}

pub struct GameScreen {
    session: Box<dyn Session>,
    saver: RunSaver,
    standing: Option<Standing>,
    has_begun: bool,
    starts_paused: bool,
    /// Whether the run began from the menus. One from the command line has no count-in, and gives
    /// hints without a warning.
    is_guided: bool,
    stakes: Stakes,
    waiting: Waiting,
    applause: Applause,
    race: Option<Race>,
    /// Once the result has opened, whether it has a new gear, for which the board leaves room.
    result_has_gear: Option<bool>,
}

impl GameScreen {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            saver: RunSaver::new(&*session),
            session,
            standing: None,
            has_begun: false,
            starts_paused: false,
            is_guided: false,
            stakes: Stakes::default(),
            waiting: Waiting::default(),
            applause: Applause::default(),
            race: None,
            result_has_gear: None,
        }
    }

    fn layout(&self, cx: &Context) -> Layout {
        let (tray, is_steered) = (self.session.tray(), self.session.status().is_steered());
        match self.race {
            Some(_) => Layout::with_rival(cx.viewport, tray, is_steered),
            None => Layout::new(cx.viewport, tray, is_steered),
        }
    }

    fn is_waiting(&self) -> bool {
        self.waiting.stops_clock(self.session.status())
    }

    /// Lets the session act, then stores what changed and plays it. Returns the session's answer.
    fn drive<T>(
        &mut self,
        cx: &mut Context,
        act: impl FnOnce(&mut dyn Session, &mut AnimationQueue) -> T,
    ) -> T {
        let (before, mut moved) = (self.session.status(), AnimationQueue::default());
        let answer = act(&mut *self.session, &mut moved);
        let now = self.session.status();
        self.waiting.follow_run(before, now);
        self.saver.store_if_due(&*self.session, cx);
        let tray = || self.session.tray();
        let mut gears = self.applause.follow(moved.gears, [before, now], self.stakes, tray);
        if now.phase == Phase::Won && before.phase != Phase::Won {
            let (tray, grid) = self.place(cx);
            gears.push(stage::following_out(tray, grid, cx.viewport));
        }
        cx.animations.append(AnimationQueue { gears, ..moved });
        self.move_rival(cx);
        answer
    }

    fn send(&mut self, input: BoardInput, cx: &mut Context) -> InputResult {
        match self.waiting.count_in {
            CountIn::Ready if input.is_press() => self.waiting.count_in = CountIn::Over,
            // Only a turn may be given early. Anything else would be a move on stopped time.
            CountIn::Counting(_) if !self.session.status().is_steered() => {
                return InputResult::Ignored;
            }
            _ => {}
        }
        self.drive(cx, |session, animations| session.input(input, animations))
    }

    fn result(&self, cx: &Context) -> RunResult {
        let race = self.race.as_ref().and_then(|it| it.verdict(self.session.status(), &cx.words));
        RunResult::new(&*self.session, &self.saver, self.standing, self.stakes, cx).after_race(race)
    }

    fn show_result(&mut self, cx: &mut Context) {
        if !self.waiting.is_covered {
            let (result, in_play) = (self.result(cx), self.place(cx).1);
            self.result_has_gear = Some(result.has_new_gear());
            cx.animations.hurry = true;
            cx.animations.play(stage::standing_aside(in_play, self.place(cx).1, cx.viewport));
            cx.open(result);
        }
    }

    /// Returns the board's place beside the result, or `None` until the result has opened.
    fn aside(&self, cx: &Context) -> Option<Grid> {
        Some(result::Layout::new(cx.viewport, self.session.tray(), self.result_has_gear?).grid)
    }

    fn on_shown(&mut self, answer: Option<Answer>, cx: &mut Context) {
        self.waiting.uncover(self.session.status(), self.is_guided);
        if !std::mem::replace(&mut self.has_begun, true) {
            self.stakes = Stakes::of(self.session.setup(), cx);
            self.session.begin(&cx.store.folders().cache(), &mut cx.animations);
            self.begin_race(cx);
        }
        self.check_daily_ranking(cx);
        self.refresh_race(cx);
        match answer {
            Some(Answer::Use(tool)) => self.use_tool(tool, cx),
            Some(Answer::Play(setup)) if setup == *self.session.setup() => self.play_again(cx),
            Some(Answer::Play(setup)) => Self::start(&setup, cx),
            None if std::mem::take(&mut self.starts_paused) => self.use_tool(Tool::Pause, cx),
            None if self.session.status().phase.is_finished() => self.show_result(cx),
            None => {}
        }
    }
}

impl Screen for GameScreen {
    type Action = Action;
    const NAME: &'static str = "game";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        layout::describe(self, cx, form);
        stage::set(form, cx.viewport, self.session.tray(), self.aside(cx));
    }

    fn next_screens(&self, _: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        let is_finished = self.session.status().phase.is_finished();
        Vec::from_iter(is_finished.then(|| OpenScreen::new(self.result(cx))))
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tool(tool) => self.ask(tool, cx),
            Action::Steer(arrow) => _ = self.send(board_input::steer(arrow), cx),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Tool(tool) if tool.repeats())
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        self.waiting.follow_input(input);
        let status = self.session.status();
        let is_press = matches!(input, Input::PointerDown | Input::RightClick)
            || matches!(input, Input::Key(press) if !press.repeat);
        match status.phase.is_finished() {
            true if is_press && !self.applause.is_coasting => self.show_result(cx),
            true => return InputResult::Ignored,
            false if input.interrupts() && status.is_racing => self.use_tool(Tool::Pause, cx),
            false => {
                let point = self.place(cx).1.to_cells(cx.devices.pointer);
                return board_input::pass(input, point, |input| self.send(input, cx));
            }
        }
        InputResult::Used
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(answer) => self.on_shown(answer, cx),
            ScreenEvent::Hidden => {
                (self.waiting.is_covered, self.applause.earlier) = (true, None);
                self.session.input(BoardInput::Cancel, &mut cx.animations);
                self.saver.store(&*self.session, cx);
            }
            ScreenEvent::Elapsed(by) if self.is_waiting() => {
                cx.animations.gears.extend(self.waiting.count_on(by).map(Gear::cue))
            }
            ScreenEvent::Elapsed(by) => {
                self.drive(cx, |session, animations| session.advance(by, animations))
            }
            ScreenEvent::Signal(FINISHED) => self.show_result(cx),
            ScreenEvent::Signal(signal) => self.applause.on_signal(signal),
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.saver.run => {
                self.standing = standing
            }
            ScreenEvent::WorkDone => {
                self.session.give_owed_hint(&mut cx.animations);
                self.refresh_race(cx);
            }
            _ => {}
        }
    }

    fn report(&self, _: &Context) -> Value {
        let count_in = self.waiting.count_in;
        json!({ "ready": count_in == CountIn::Ready, "count_in": count_in.count() })
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.music_for(self.session.setup()))
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for GameScreen {
    fn spoken(&self, cx: &Context) -> Option<SpokenBoard> {
        self.session.spoken(&cx.words).filter(|_| !self.waiting.hides_board(self.session.status()))
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn until_tick(&self) -> Option<Duration> {
        if self.is_waiting() {
            self.waiting.count_in.until_beat()
        } else {
            self.session.until_tick()
        }
    }

    fn next_change(&self) -> Option<Duration> {
        if self.is_waiting() {
            self.waiting.count_in.until_beat()
        } else {
            let rival = self.race.as_ref().and_then(|it| it.next_change(self.session.status()));
            let rival = rival.zip(self.session.until_tick()).map(|(wait, tick)| wait + tick);
            self.session.next_change().into_iter().chain(rival).min()
        }
    }

    fn place(&self, cx: &Context) -> (Tray, Grid) {
        (self.session.tray(), self.aside(cx).unwrap_or_else(|| self.layout(cx).grid))
    }

    fn race_report(&self, cx: &Context) -> Value {
        self.race.as_ref().map_or(Value::Null, |race| race.report(&*self.session, &cx.words))
    }
}
