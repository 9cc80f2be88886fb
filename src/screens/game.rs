//! A run being played: passes input to the session, and saves and records it.

use std::time::Duration;

use glam::vec2;

use super::{board_frame::Layout, confirm::Confirm, pause::Pause, result::RunResult};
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
    rules::{GameId, Phase, Setup, TICKS_PER_SECOND},
    store::{Reply, RunId, Standing},
};

/// Raised when the picture has caught up with the end of the run.
const FINISHED: Signal = Signal(Key::new("finished"));
const FLOURISH: Signal = Signal(Key::new("flourish"));

#[derive(Clone, Copy)]
pub enum Action {
    Tool(Tool),
    Steer(Arrow),
}

pub struct GameScreen {
    session: Box<dyn Session>,
    run: RunId,
    /// The status that the store last heard of.
    kept: Status,
    standing: Option<Standing>,
    has_begun: bool,
    is_covered: bool,
    /// A race has just ended, so the next presses were still meant for the board.
    is_coasting: bool,
    starts_paused: bool,
}

impl GameScreen {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            kept: session.status(),
            session,
            run: RunId::fresh(),
            standing: None,
            has_begun: false,
            is_covered: false,
            is_coasting: false,
            starts_paused: false,
        }
    }

    /// Leaves whatever is open for a new run, dealt afresh.
    pub fn start(setup: &Setup, cx: &mut Context) {
        let setup = cx.reseeded(setup);
        Self::open(SessionStart::New(setup), cx);
    }

    pub fn open(start: SessionStart, cx: &mut Context) {
        match cx.games.open(start) {
            Ok(session) => {
                cx.requests.push(Request::FromHome(Some(OpenScreen::new(Self::new(session)))))
            }
            Err(error) => cx.notify_of("notice-cannot-start", error),
        }
    }

    pub fn continue_saved(game: GameId, cx: &mut Context) {
        let Some(saved) = cx.store.saved(game) else { return };
        match cx.games.open(SessionStart::Resume(&saved.replay)) {
            Ok(session) => {
                let status = session.status();
                let screen =
                    Self { run: saved.run, starts_paused: status.is_timed, ..Self::new(session) };
                cx.requests.push(Request::FromHome(Some(OpenScreen::new(screen))));
            }
            Err(error) => cx.notify_of("notice-cannot-continue", error),
        }
    }

    /// Lets the session act, then stores what changed and sees the end of the run in.
    fn drive(&mut self, cx: &mut Context, act: impl FnOnce(&mut dyn Session, &mut Context)) {
        let (was_finished, earlier_gears) =
            (self.session.status().phase.is_finished(), cx.animations.gears.len());
        act(&mut *self.session, cx);
        let status = self.session.status();
        let is_clock_due = status.tick >= self.kept.tick + TICKS_PER_SECOND * 3 / 4
            && status.is_timed
            && self.session.next_change().is_some();
        let has_moved = status.steps != self.kept.steps && !status.is_steered();
        if is_clock_due
            || has_moved
            || (status.outcome, status.phase) != (self.kept.outcome, self.kept.phase)
        {
            self.keep(cx);
        }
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

    fn keep(&mut self, cx: &mut Context) {
        let status = self.session.status();
        if status.has_progress() && status != self.kept {
            let replay = self.session.replay(&cx.settings.player);
            if status.outcome != self.kept.outcome {
                cx.store.record(self.run, replay.clone());
            }
            // A race runs by itself, so merely start one must not cost the saved run.
            let may_save = status.steps > 0
                || cx.store.saved(replay.setup.game).is_none_or(|saved| saved.run == self.run);
            if status.phase.is_finished() {
                cx.store.forget_save(self.run);
            } else if may_save {
                cx.store.save_run(self.run, replay);
            }
        }
        self.kept = status;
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
            Tool::Restart => {
                cx.store.forget_save(self.run);
                Self::start(self.session.setup(), cx);
            }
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
            cx.open(RunResult::new(&*self.session, self.run, self.standing, cx));
        }
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) {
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
        self.is_covered = false;
        if !std::mem::replace(&mut self.has_begun, true) {
            self.session.begin(&cx.folders.cache(), &mut cx.animations);
        }
        match answer {
            Some(Answer::Use(tool)) => self.use_tool(tool, cx),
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
        if status.is_steered() {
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
                self.keep(cx);
            }
            ScreenEvent::Elapsed(by) => {
                self.drive(cx, |session, cx| session.advance(by, &mut cx.animations))
            }
            ScreenEvent::Signal(FLOURISH) => self.is_coasting = false,
            ScreenEvent::Signal(FINISHED) => self.show_result(cx),
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.run => {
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
        self.session.until_tick()
    }

    fn next_change(&self) -> Option<Duration> {
        self.session.next_change()
    }

    fn spoken(&self, cx: &Context) -> Option<(SpokenBoard, Grid)> {
        Layout::spoken(&*self.session, cx)
    }
}
