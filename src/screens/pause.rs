use super::{
    Rivals, code::Code, confirm::Confirm, daily_ranking, help::Help, settings::SettingsScreen,
    way_back,
};
use crate::{
    engine::ui::{Button, Form, Input, InputResult, Split},
    play::{
        screen::{
            Answer, Context, OpenScreen, Screen, ScreenEvent,
            page::{GAP, ROW},
        },
        session::Session,
        tool::Tool,
    },
    rules::Setup,
    screens::dialog,
};

#[derive(Clone, Copy)]
pub enum Action {
    Resume,
    Restart,
    Race,
    Levels,
    Help,
    Settings,
    Home,
    CopyCode,
}

pub struct Pause {
    setup: Setup,
    code: Code,
    has_progress: bool,
    /// The tool that the Restart button uses.
    restart: Tool,
}

impl Pause {
    pub fn new(session: &dyn Session) -> Self {
        let counts_restarts = session.tools().iter().any(|&(tool, _)| tool == Tool::StartOver);
        Self {
            setup: session.setup().clone(),
            code: Code::of(session.setup()),
            has_progress: session.status().has_progress(),
            restart: if counts_restarts { Tool::StartOver } else { Tool::Restart },
        }
    }
}

impl Screen for Pause {
    type Action = Action;
    const NAME: &'static str = "pause";
    const IS_DIALOG: bool = true;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let button = |name, action| (name, Button::new(cx.words.get(name), action));
        let buttons = [
            ("resume", Button::new(cx.words.get("resume"), Action::Resume).primary(true)),
            button("tool-restart", Action::Restart),
            button(way_back::name(&self.setup, cx), Action::Levels),
            button("race-choose", Action::Race),
            button("how-to-play", Action::Help),
            button("settings", Action::Settings),
            button("home", Action::Home),
        ];
        let is_offered =
            |it: &(&str, _)| it.0 != "race-choose" || Rivals::are_offered(&self.setup, cx);
        let buttons = Vec::from_iter(buttons.into_iter().filter(is_offered));
        let mut area = dialog::frame(
            form,
            cx,
            cx.words.get("paused"),
            380.0,
            buttons.len() as f32 * (ROW + GAP) + Code::HEIGHT,
        );
        let foot = area.take_bottom(Code::HEIGHT, GAP);
        for (place, (name, button)) in area.grid(1, buttons.len(), GAP).into_iter().zip(buttons) {
            form.button(form.key(name), place, button);
        }
        self.code.add(form, foot, Action::CopyCode);
        form.first_focus = Some(form.key("resume"));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Resume => cx.back(),
            Action::Restart if self.has_progress => {
                let ends_daily = daily_ranking::would_discard_try(self.restart, &self.setup, cx);
                cx.open(Confirm::new(self.restart).ending_daily(ends_daily));
            }
            Action::Restart => cx.answer(Answer::Use(self.restart)),
            Action::Levels => way_back::open(&self.setup, cx),
            Action::Race => cx.open(Rivals::new(&self.setup)),
            Action::Help => cx.open(Help::new(cx.games.get(self.setup.game))),
            Action::Settings => cx.open(SettingsScreen::default()),
            Action::Home => cx.go_home(),
            Action::CopyCode => self.code.copy(cx),
        }
    }

    fn next_screens(&self, focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        Vec::from_iter(match focused {
            Some(Action::Levels) => Some(way_back::screen(&self.setup, cx)),
            Some(Action::Help) => Some(OpenScreen::new(Help::new(cx.games.get(self.setup.game)))),
            Some(Action::Settings) => Some(OpenScreen::new(SettingsScreen::default())),
            _ => None,
        })
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        if !matches!(input, Input::Key(it) if it.name == self.restart.shortcut() && !it.repeat) {
            return InputResult::Ignored;
        }
        self.act(Action::Restart, cx);
        InputResult::Used
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if let ScreenEvent::Shown(Some(answer)) = event {
            cx.answer(answer);
        }
    }
}
