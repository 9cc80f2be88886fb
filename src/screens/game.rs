//! A run being played: passes input to the session, and saves and records it.

use std::time::Duration;

use glam::vec2;

use super::{
    board_frame::Layout, confirm::Confirm, pause::Pause, result::RunResult, run_saver::RunSaver,
    start_afresh::StartAfresh,
};
use crate::{
    engine::{
        scene::{Key, Music, Rect},
        timeline::{Gear, Signal},
        ui::{Arrow, Behaviour, Button, Form, Input, KeyName, Split, effects},
    },
    play::{
        hud::Tool,
        screen::{Answer, BoardScreen, Context, OpenScreen, Request, Screen, ScreenEvent},
        session::{Session, SessionStart, Status},
        spoken::SpokenBoard,
        tray::Grid,
        view::{BOARD, BoardInput, direction_of, effect_key},
    },
    rules::{Phase, Setup, TICKS_PER_SECOND, Ticks},
    store::{Reply, RunId, Standing},
};

/// Raised when the picture has caught up with the end of the run.
const FINISHED: Signal = Signal(Key::new("finished"));
const FLOURISH: Signal = Signal(Key::new("flourish"));

/// A puzzle's clock stops after this long without a move, so that a run left open stays rankable.
const LONGEST_IDLE: Ticks = 3600 * TICKS_PER_SECOND;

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
    is_covered: bool,
    /// A race has just ended, so the next presses were still meant for the board.
    is_coasting: bool,
    starts_paused: bool,
    /// The window has lost the focus, and nothing has been played since.
    is_away: bool,
}

impl GameScreen {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            saver: RunSaver::new(&*session),
            session,
            is_away: false,
            standing: None,
            has_begun: false,
            is_covered: false,
            is_coasting: false,
            starts_paused: false,
        }
    }

    /// As [`Self::start_exactly`], dealt afresh.
    pub fn start(setup: &Setup, cx: &mut Context) {
        let setup = cx.reseeded(setup);
        Self::start_exactly(setup, cx);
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
                cx.requests.push(Request::FromHome(Some(OpenScreen::new(screen))));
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
                cx.requests.push(Request::FromHome(Some(OpenScreen::new(screen))));
            }
            Err(error) => cx.notify_of("notice-cannot-continue", error),
        }
    }

    /// The same level again, in place of this run and of no other.
    fn play_again(&self, cx: &mut Context) {
        cx.store.forget_save(self.saver.run);
        let setup = cx.reseeded(self.session.setup());
        Self::open(SessionStart::New(setup), self.saver.replaces, cx);
    }

    /// A puzzle waits for a player who is elsewhere. A race is paused instead.
    fn is_waiting(&self) -> bool {
        let status = self.session.status();
        let is_unattended = self.is_away || status.idle >= LONGEST_IDLE;
        is_unattended && status.phase == Phase::Playing && !status.is_racing
    }

    /// Lets the session act, then stores what changed and sees the end of the run in.
    fn drive(&mut self, cx: &mut Context, act: impl FnOnce(&mut dyn Session, &mut Context)) {
        let (was_finished, earlier_gears) =
            (self.session.status().phase.is_finished(), cx.animations.gears.len());
        act(&mut *self.session, cx);
        let status = self.session.status();
        self.saver.store_if_due(&*self.session, cx);
        if status.phase.is_finished() && !was_finished {
            self.is_coasting = status.is_racing;
            let pause = if status.is_racing { 0.7 } else { 0.35 };
            let last_move = Gear::Stagger(0.0, cx.animations.gears.split_off(earlier_gears));
            cx.animations.play(Gear::on(FLOURISH, self.flourish(status)));
            cx.animations.play(
                last_move
                    .and(Gear::raise(FLOURISH).after(pause))
                    .then(Gear::raise(FINISHED).after(0.5)),
            );
        }
    }

    fn flourish(&self, status: Status) -> Gear {
        let tray = self.session.tray();
        let confetti = effects::confetti(
            BOARD,
            effect_key(),
            tray.centre() - vec2(0.0, 0.6),
            tray.outside().height() * 0.62,
        );
        if status.phase == Phase::Won { confetti.and(Gear::pulse(1.0)) } else { Gear::NONE }
    }

    fn has_rank_to_lose(&self) -> bool {
        let setup = self.session.setup();
        setup.board.is_none() && setup.mode.is_ranked && !self.session.status().is_assisted
    }

    fn ask(&mut self, tool: Tool, cx: &mut Context) {
        let needs_care = match tool {
            Tool::Restart | Tool::RestartStage => self.session.status().has_progress(),
            Tool::ShowSolution | Tool::Coach => self.has_rank_to_lose(),
            _ => tool == Tool::GiveUp,
        };
        if needs_care { cx.open(Confirm::new(tool)) } else { self.use_tool(tool, cx) }
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        match tool {
            Tool::Pause | Tool::Menu => {
                cx.open(Pause::new(self.session.setup(), self.session.status().has_progress()))
            }
            Tool::Restart => self.play_again(cx),
            _ => {
                self.drive(cx, |session, cx| session.use_tool(tool, &mut cx.animations));
                cx.requests.extend((tool == Tool::Hint).then_some(Request::PollTasks));
            }
        }
    }

    fn send(&mut self, input: BoardInput, cx: &mut Context) {
        self.drive(cx, |session, cx| session.input(input, &mut cx.animations));
    }

    fn show_result(&mut self, cx: &mut Context) {
        if !self.is_covered {
            cx.animations.hurry = true;
            cx.open(RunResult::new(&*self.session, &self.saver, self.standing, cx));
        }
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) {
        match *input {
            Input::Focused(has_focus) => self.is_away = !has_focus,
            Input::PointerDown | Input::Key(_) => self.is_away = false,
            _ => {}
        }
        let status = self.session.status();
        if status.phase.is_finished() {
            let is_press = matches!(input, Input::PointerDown)
                || matches!(input, Input::Key(press) if !press.repeat);
            if is_press && !self.is_coasting {
                self.show_result(cx);
            }
            return;
        }
        let point = Layout::new(cx.viewport, self.session.tray()).grid.to_cells(cx.pointer);
        let digit = |character: char| {
            Some(BoardInput::Digit(
                crate::rules::notation::plain(&character.to_string()).parse().ok()?,
            ))
        };
        let inputs = match input {
            Input::PointerDown => vec![BoardInput::Down(point)],
            Input::PointerMoved(_) => vec![BoardInput::Move(point)],
            Input::PointerUp => vec![BoardInput::Up(point)],
            Input::Focused(false) if status.is_racing => return self.use_tool(Tool::Pause, cx),
            Input::Focused(false) | Input::Resized(_) | Input::PointerCancelled => {
                vec![BoardInput::Cancel]
            }
            Input::Text(text) => text.chars().filter_map(digit).collect(),
            Input::Key(press) => Vec::from_iter(match (press.arrow(), press.name) {
                (Some(arrow), _) => {
                    Some(BoardInput::Arrow { way: direction_of(arrow), repeat: press.repeat })
                }
                (_, KeyName::Character(character)) if !press.repeat => digit(character),
                (_, KeyName::Backspace) => Some(BoardInput::Erase),
                _ => press.activates().then_some(BoardInput::Activate),
            }),
            _ => Vec::new(),
        };
        inputs.into_iter().for_each(|input| self.send(input, cx));
    }

    fn on_shown(&mut self, answer: Option<Answer>, cx: &mut Context) {
        (self.is_covered, self.is_away) = (false, false);
        if !std::mem::replace(&mut self.has_begun, true) {
            self.session.begin(&cx.folders.cache(), &mut cx.animations);
        }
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

fn direction_pad(form: &mut Form<Action>, area: Rect) {
    let rows = if area.height() > 150.0 { 3 } else { 2 };
    let cells = area.grid(3, rows, 8.0);
    for (arrow, cell) in Arrow::ALL.into_iter().zip([1, rows * 3 - 2, 3, 5]) {
        form.arrow_button(
            form.key("steer").at(cell),
            cells[cell],
            arrow,
            Behaviour::Touch(Action::Steer(arrow)),
        );
    }
}

impl Screen for GameScreen {
    type Action = Action;
    const NAME: &'static str = "game";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (layout, status) =
            (Layout::new(cx.viewport, self.session.tray()), self.session.status());
        layout.describe(
            form,
            cx,
            &*self.session,
            self.session.hud(&cx.words),
            self.is_covered && status.is_timed && !status.phase.is_finished(),
        );
        let mut area = layout.controls;
        if status.is_steered() && cx.uses_pointer {
            let pad = if cx.viewport.is_wide {
                area.take_bottom(area.width(), 0.0).moved(vec2(0.0, -24.0))
            } else {
                area.take_right(area.width() * 0.58, 16.0)
            };
            direction_pad(form, pad);
        }
        let tools = self.session.tools();
        for (index, (place, (tool, is_usable))) in
            layout.buttons(area, tools.len()).into_iter().zip(tools).enumerate()
        {
            let button = Button::new(cx.words.get(tool.message()), Action::Tool(tool))
                .shortcut(tool.shortcut());
            form.button(form.key("tool").at(index), place, button.enabled(is_usable));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tool(tool) => self.ask(tool, cx),
            Action::Steer(arrow) => {
                self.send(BoardInput::Arrow { way: direction_of(arrow), repeat: false }, cx)
            }
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Tool(tool) if tool.repeats())
    }

    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        self.session.poll_tasks(wait, &mut cx.animations)
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Input(input) => self.on_input(input, cx),
            ScreenEvent::Shown(answer) => self.on_shown(answer, cx),
            ScreenEvent::Hidden => {
                self.is_covered = true;
                self.session.input(BoardInput::Cancel, &mut cx.animations);
                self.saver.store(&*self.session, cx);
            }
            ScreenEvent::Elapsed(_) if self.is_waiting() => {}
            ScreenEvent::Elapsed(by) => {
                self.drive(cx, |session, cx| session.advance(by, &mut cx.animations))
            }
            ScreenEvent::Signal(FLOURISH) => self.is_coasting = false,
            ScreenEvent::Signal(FINISHED) => self.show_result(cx),
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.saver.run => {
                self.standing = standing
            }
            ScreenEvent::Signal(_) | ScreenEvent::Reply(_) => {}
        }
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for GameScreen {
    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.games.get(self.session.setup().game).music)
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn until_tick(&self) -> Option<Duration> {
        self.session.until_tick().filter(|_| !self.is_waiting())
    }

    fn next_change(&self) -> Option<Duration> {
        self.session.next_change().filter(|_| !self.is_waiting())
    }

    fn spoken(&self, cx: &Context) -> Option<(SpokenBoard, Grid)> {
        Layout::spoken(&*self.session, cx)
    }
}
