//! A run being played: passes input to the session, and saves and records it.

mod starting;

use std::time::Duration;

use glam::vec2;
use serde_json::{Value, json};

use super::{
    board_frame::{Layout, next_medal},
    board_input,
    confirm::Confirm,
    count_in::CountIn,
    daily_ranking,
    pause::Pause,
    result::RunResult,
    review::Review,
    run_saver::RunSaver,
    stakes::{Milestone, Stakes},
};
use crate::{
    engine::{
        scene::{Align, Key, Music, Sound, grouped_digits},
        timeline::{Gear, Signal},
        ui::{Arrow, Button, Form, Input, Split, effects, label},
    },
    play::{
        celebration::UNDER_PRAISE,
        hud::{Hud, Reading, Tool},
        screen::{Answer, BoardScreen, Context, Screen, ScreenEvent},
        session::{Session, Status},
        spoken::SpokenBoard,
        tray::{Grid, Tray},
        view::{BOARD, BoardInput, effect_key},
    },
    rules::{Outcome, Phase, TICKS_PER_SECOND, Ticks},
    store::{Reply, Standing},
};

/// Raised when the picture has caught up with the end of the run.
const FINISHED: Signal = Signal(Key::new("finished"));
/// Raised when it has caught up with a move that passed a medal or the best.
const CAUGHT_UP: Signal = Signal(Key::new("caught-up"));
const FLOURISH: Signal = Signal(Key::new("flourish"));

/// A puzzle's clock stops after this long without a move, so that a run left open stays rankable.
const LONGEST_IDLE: Ticks = 3600 * TICKS_PER_SECOND;

#[derive(Clone, Copy)]
pub enum Action {
    Tool(Tool),
    Steer(Arrow),
}

/// Why the player is taken to be elsewhere.
#[derive(Clone, Copy, PartialEq)]
enum Absence {
    Unfocused,
    /// No move has been made for [`LONGEST_IDLE`].
    Idle,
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
    /// It ends when the focus returns, or at the next press.
    absence: Option<Absence>,
    /// It was begun from the menus. A run from the command line starts at once and asks nothing new.
    is_guided: bool,
    count_in: CountIn,
    stakes: Stakes,
    passed: Option<Milestone>,
    /// What the medal's card goes by until then, so that it does not give the move away.
    earlier: Option<Status>,
}

impl GameScreen {
    pub fn new(session: Box<dyn Session>) -> Self {
        Self {
            saver: RunSaver::new(&*session),
            session,
            absence: None,
            standing: None,
            has_begun: false,
            is_covered: false,
            is_coasting: false,
            starts_paused: false,
            is_guided: false,
            count_in: CountIn::Over,
            stakes: Stakes::default(),
            passed: None,
            earlier: None,
        }
    }

    /// A puzzle waits for a player who is elsewhere. A race is paused instead.
    fn is_waiting(&self) -> bool {
        self.count_in != CountIn::Over || self.is_unattended()
    }

    fn is_unattended(&self) -> bool {
        let status = self.session.status();
        self.absence.is_some() && status.phase == Phase::Playing && !status.is_racing
    }

    /// A board whose clock is stopped is hidden, or time to study it could be had for nothing.
    fn is_board_hidden(&self) -> bool {
        let status = self.session.status();
        let is_counting_in = self.count_in.count().is_some() && !status.is_steered();
        let is_stopped = self.is_covered || is_counting_in || self.is_unattended();
        is_stopped && status.is_timed && !status.phase.is_finished()
    }

    /// Lets the session act, then stores what changed and sees the end of the run in.
    fn drive(&mut self, cx: &mut Context, act: impl FnOnce(&mut dyn Session, &mut Context)) {
        let (before, earlier_gears) = (self.session.status(), cx.animations.gears.len());
        act(&mut *self.session, cx);
        let status = self.session.status();
        if status.steps != before.steps {
            self.absence = None;
        } else if status.idle / LONGEST_IDLE > before.idle / LONGEST_IDLE {
            self.absence = Some(Absence::Idle);
        }
        self.saver.store_if_due(&*self.session, cx);
        if let Some(passed) = self.stakes.passed_between(before, status) {
            (self.passed, self.earlier) = (Some(passed), Some(before));
            let last_move = Gear::Stagger(0.0, cx.animations.gears.split_off(earlier_gears));
            let moment = next_medal::celebrate(passed, self.session.tray());
            cx.animations.play(last_move.then(moment.and(Gear::raise(CAUGHT_UP))));
        }
        if status.phase.is_finished() && !before.phase.is_finished() {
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

    /// Whether a hint would cost the run its place in the rankings, and its medal.
    fn would_hint_cost(&self) -> bool {
        let status = self.session.status();
        status.hints_assist && self.stakes.are_open(status)
    }

    fn count_on(&mut self, by: Duration, cx: &mut Context) {
        let count = self.count_in.count();
        self.count_in = self.count_in.after(by);
        if self.count_in.count() != count {
            let rise = if self.count_in == CountIn::Over { 5 } else { 0 };
            cx.animations.cue(Sound::Pick.raised(rise));
        }
    }

    fn hud(&self, cx: &Context) -> Hud {
        let (words, mut hud) = (&cx.words, self.session.hud(&cx.words));
        // The best before this run: the store has this run's score before its last move is shown.
        if let Some(Outcome::Score { score }) = self.stakes.best
            && let Some(own) =
                hud.readouts.iter_mut().find(|it| matches!(it.reading, Reading::Score(_)))
        {
            let best = words.with("best-score", [("n", grouped_digits(score).into())]);
            own.note.get_or_insert(best);
        }
        let banner = match (self.count_in, self.count_in.count()) {
            _ if self.is_covered => None,
            (CountIn::Ready, _) => Some((words.get("ready"), words.get("ready-detail"))),
            (_, Some(count)) => Some((count.to_string(), words.get("count-in"))),
            _ if self.is_board_hidden() => Some((words.get("paused"), words.get("clock-stopped"))),
            _ => hud.banner,
        };
        Hud { banner, ..hud }
    }

    fn ask(&mut self, tool: Tool, cx: &mut Context) {
        let needs_care = match tool {
            Tool::Restart | Tool::RestartStage | Tool::StartOver => {
                self.session.status().has_progress()
            }
            Tool::ShowSolution | Tool::Coach | Tool::Review => {
                self.stakes.are_open(self.session.status())
            }
            Tool::Hint => self.is_guided && self.would_hint_cost(),
            _ => tool == Tool::GiveUp,
        };
        let ends_daily =
            self.gives_help(tool) && daily_ranking::would_help_cost(self.session.setup(), cx);
        if needs_care {
            cx.open(Confirm::new(tool).ending_daily(ends_daily))
        } else {
            self.use_tool(tool, cx)
        }
    }

    /// Whether the tool shows some of the answer. Giving up does, since a solution follows.
    fn gives_help(&self, tool: Tool) -> bool {
        matches!(tool, Tool::ShowSolution | Tool::Coach | Tool::Review | Tool::GiveUp)
            || tool == Tool::Hint && self.session.status().hints_assist
    }

    /// Call before the run becomes assisted. If its score has won a medal, that score is recorded.
    fn keep_medal(&self, cx: &mut Context) {
        if self.stakes.earned(self.session.status()).is_some()
            && let Some(so_far) = self.session.replay(&cx.settings.player).stopped()
        {
            cx.store.record(self.saver.run, so_far);
        }
    }

    /// Help may be seen while the run waits under another screen, so this is asked at each return.
    fn check_daily_ranking(&mut self, cx: &mut Context) {
        let status = self.session.status();
        if !status.is_assisted
            && matches!(status.phase, Phase::Playing | Phase::Interlude)
            && let Some(reason) = daily_ranking::why_unranked(self.session.setup(), cx)
        {
            self.keep_medal(cx);
            self.session.mark_assisted();
            cx.notify(cx.words.get(reason));
        }
    }

    fn use_tool(&mut self, tool: Tool, cx: &mut Context) {
        if self.gives_help(tool) {
            self.keep_medal(cx);
            daily_ranking::note_help(self.session.setup(), cx);
        }
        match tool {
            Tool::Pause | Tool::Menu => cx.open(Pause::new(&*self.session)),
            Tool::Restart => self.play_again(cx),
            Tool::Review => {
                self.drive(cx, |session, cx| session.use_tool(tool, &mut cx.animations));
                Review::open(&self.session.replay(&cx.settings.player), cx);
            }
            _ => self.drive(cx, |session, cx| session.use_tool(tool, &mut cx.animations)),
        }
    }

    fn send(&mut self, input: BoardInput, cx: &mut Context) {
        match self.count_in {
            CountIn::Ready if input.is_press() => self.count_in = CountIn::Over,
            // Only a turn may be given early. Anything else would be a move on stopped time.
            CountIn::Counting(_) if !self.session.status().is_steered() => return,
            _ => {}
        }
        self.drive(cx, |session, cx| session.input(input, &mut cx.animations));
    }

    fn show_result(&mut self, cx: &mut Context) {
        if !self.is_covered {
            cx.animations.hurry = true;
            cx.open(RunResult::new(&*self.session, &self.saver, self.standing, self.stakes, cx));
        }
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) {
        match *input {
            Input::Focused(false) => self.absence = Some(Absence::Unfocused),
            Input::Focused(true) | Input::PointerDown | Input::Key(_) => self.absence = None,
            Input::PointerMoved(_) if self.absence == Some(Absence::Idle) => self.absence = None,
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
        if *input == Input::Focused(false) && status.is_racing {
            return self.use_tool(Tool::Pause, cx);
        }
        let point = Layout::new(cx.viewport, self.session.tray()).grid.to_cells(cx.pointer);
        board_input::translate(input, point).into_iter().for_each(|input| self.send(input, cx));
    }

    fn on_shown(&mut self, answer: Option<Answer>, cx: &mut Context) {
        (self.is_covered, self.absence) = (false, None);
        let status = self.session.status();
        if self.is_guided && status.is_racing && !status.phase.is_finished() {
            self.count_in = if status.tick == 0 { CountIn::Ready } else { self.count_in.resumed() };
        }
        if !std::mem::replace(&mut self.has_begun, true) {
            self.stakes = Stakes::of(self.session.setup(), cx);
            self.session.begin(&cx.folders.cache(), &mut cx.animations);
        }
        self.check_daily_ranking(cx);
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
        let (mut layout, status, mut hud) =
            (Layout::new(cx.viewport, self.session.tray()), self.session.status(), self.hud(cx));
        let place = layout.medal_place(hud.legend.is_some());
        let notes = std::mem::take(&mut hud.piece_notes);
        layout.describe(form, cx, &*self.session, hud, self.is_board_hidden());
        let shown = self.earlier.unwrap_or(status);
        let medal = next_medal::node(place, self.stakes, shown, self.passed, &cx.words);
        let beneath = form.nodes.iter_mut().find(|node| node.key == UNDER_PRAISE);
        beneath.into_iter().for_each(|group| group.children.extend(medal.clone()));
        let mut area = layout.controls;
        board_input::direction_pad(form, cx, status, &mut area, Action::Steer);
        let tools = self.session.tools();
        let warns_of_hint =
            cx.viewport.is_wide && self.would_hint_cost() && tools.contains(&(Tool::Hint, true));
        let raised = if warns_of_hint { 58.0 } else { 0.0 };
        let notes = layout.piece_notes(form.key("piece-notes"), area, tools.len(), raised, notes);
        form.nodes.extend(notes.map(|it| it.of_game(self.session.setup().game.name())));
        if warns_of_hint {
            let cost = label(cx.words.get("hint-cost"), 14.0).quiet().wrapped(Align::End);
            form.text("hint-cost", cost, area.take_bottom(42.0, 0.0).moved(vec2(0.0, -24.0)));
        }
        for (index, (place, (tool, is_usable))) in
            layout.buttons(area, tools.len()).into_iter().zip(tools).enumerate()
        {
            let button = Button::new(cx.words.get(tool.message()), Action::Tool(tool))
                .icon(tool.icon())
                .shortcut(tool.shortcut());
            form.button(form.key("tool").at(index), place, button.enabled(is_usable));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tool(tool) => self.ask(tool, cx),
            Action::Steer(arrow) => self.send(board_input::steer(arrow), cx),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Tool(tool) if tool.repeats())
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Input(input) => self.on_input(input, cx),
            ScreenEvent::Shown(answer) => self.on_shown(answer, cx),
            ScreenEvent::Hidden => {
                (self.is_covered, self.earlier) = (true, None);
                self.session.input(BoardInput::Cancel, &mut cx.animations);
                self.saver.store(&*self.session, cx);
            }
            ScreenEvent::Elapsed(by) if self.is_waiting() => self.count_on(by, cx),
            ScreenEvent::Elapsed(by) => {
                self.drive(cx, |session, cx| session.advance(by, &mut cx.animations))
            }
            ScreenEvent::Signal(FLOURISH) => self.is_coasting = false,
            ScreenEvent::Signal(CAUGHT_UP) => self.earlier = None,
            ScreenEvent::Signal(FINISHED) => self.show_result(cx),
            ScreenEvent::Reply(&Reply::Recorded { run, standing, .. }) if run == self.saver.run => {
                self.standing = standing
            }
            ScreenEvent::WorkDone => self.session.give_owed_hint(&mut cx.animations),
            _ => {}
        }
    }

    fn report(&self, _: &Context) -> Value {
        json!({ "ready": self.count_in == CountIn::Ready, "count_in": self.count_in.count() })
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for GameScreen {
    fn music(&self, cx: &Context) -> Option<Music> {
        Some(cx.games.get(self.session.setup().game).music)
    }

    fn spoken(&self, cx: &Context) -> Option<SpokenBoard> {
        self.session.spoken(&cx.words).filter(|_| !self.is_board_hidden())
    }

    fn session(&self) -> Option<&dyn Session> {
        Some(&*self.session)
    }

    fn until_tick(&self) -> Option<Duration> {
        if self.is_waiting() { self.count_in.until_beat() } else { self.session.until_tick() }
    }

    fn next_change(&self) -> Option<Duration> {
        if self.is_waiting() { self.count_in.until_beat() } else { self.session.next_change() }
    }

    fn place(&self, cx: &Context) -> (Tray, Grid) {
        Layout::place(&*self.session, cx)
    }
}
