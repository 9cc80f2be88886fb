//! Takes a new app through every screen, so that `theme preview` can draw them.

use std::time::Duration;

use super::App;
use crate::{
    engine::ui::{Input, KeyName},
    play::{
        GameDef, bot,
        screen::{OpenScreen, Request},
        session::SessionStart,
    },
    rules::Setup,
    screens::GameScreen,
};

/// This is long enough for a screen to come in, and for a board to be dealt.
const PAUSE: Duration = Duration::from_secs(2);
/// How many moves and waits a bot gets to finish a run.
const MOST_STEPS: usize = 400;
/// The screens that the home screen leads to: each one's name, and the message of its control.
const FROM_HOME: [(&str, &[&str]); 6] = [
    ("daily", &["daily"]),
    ("code", &["enter-code"]),
    ("records", &["records"]),
    ("rankings", &["records", "rankings"]),
    ("themes", &["themes"]),
    ("settings", &["settings"]),
];

type Look<'a> = &'a mut dyn FnMut(&str, &mut App) -> anyhow::Result<()>;

impl App {
    /// Calls `look` with each screen's name while that screen is on view and at rest.
    pub fn tour(&mut self, look: Look) -> anyhow::Result<()> {
        self.show("home", look)?;
        for game in self.cx.games.iter() {
            self.tour_game(game, look)?;
        }
        self.press(KeyName::Escape);
        self.show("pause", look)?;
        self.tour_result(look)?;
        for (name, controls) in FROM_HOME {
            self.return_home();
            if controls.iter().all(|message| self.click_on(message)) {
                self.show(name, look)?;
            }
        }
        Ok(())
    }

    fn tour_game(&mut self, game: &GameDef, look: Look) -> anyhow::Result<()> {
        self.return_home();
        self.click_on(&game.message("name"));
        if self.stack.top().name == "lesson" {
            self.show(&game.message("lesson"), look)?;
            self.press(KeyName::Escape);
        }
        self.show(&game.message("menu"), look)?;
        if self.click_on("how-to-play") {
            self.show(&game.message("help"), look)?;
        }
        if let Some(open) = game.editor {
            let editor = open(None, &mut self.cx);
            self.open_from_home(editor);
            self.show(&game.message("editor"), look)?;
        }
        let mut modes = Vec::new();
        for choice in game.choices() {
            let name = game.message(choice.setup.mode.name);
            if !modes.contains(&name) {
                self.begin(choice.setup)?;
                self.show(&name, look)?;
                modes.push(name);
            }
        }
        Ok(())
    }

    /// Has a bot finish a run, which brings up the result and leads to the review.
    fn tour_result(&mut self, look: Look) -> anyhow::Result<()> {
        for game in self.cx.games.iter() {
            let Some((player, first)) = game.bot.zip(game.choices().into_iter().next()) else {
                continue;
            };
            self.begin(first.setup)?;
            for _ in 0..MOST_STEPS {
                self.rest();
                match self.stack.top().name {
                    "result" => {
                        self.show("result", look)?;
                        return if self.click_on("review") {
                            self.show("review", look)
                        } else {
                            Ok(())
                        };
                    }
                    "confirm" => self.press(KeyName::Enter),
                    _ => bot::plan(player, &self.state())
                        .into_iter()
                        .flatten()
                        .for_each(|it| self.input(it)),
                }
            }
        }
        Ok(())
    }

    fn show(&mut self, name: &str, look: Look) -> anyhow::Result<()> {
        self.input(Input::PointerMoved(crate::play::screen::NOWHERE));
        self.rest();
        look(name, self)
    }

    fn begin(&mut self, setup: Setup) -> anyhow::Result<()> {
        let session = self.cx.games.open(SessionStart::New(setup))?;
        self.open_from_home(OpenScreen::new(GameScreen::new(session)));
        Ok(())
    }

    fn open_from_home(&mut self, screen: OpenScreen) {
        self.cx.request(Request::FromHome(Some(screen)));
        self.refresh();
    }

    fn return_home(&mut self) {
        self.cx.go_home();
        self.refresh();
    }

    fn press(&mut self, key: KeyName) {
        self.input(Input::Key(key.into()));
    }

    /// Clicks the control that `message` names. Returns whether there is one.
    fn click_on(&mut self, message: &str) -> bool {
        self.rest();
        let (name, controls) = (self.cx.words.get(message), self.stack.top().controls());
        let place = controls.iter().find(|control| control.0 == name).map(|it| it.1.centre());
        let Some(place) = place else { return false };
        Input::click(place * self.cx.viewport.unit).into_iter().for_each(|input| self.input(input));
        true
    }

    fn rest(&mut self) {
        self.finish_background_work();
        self.advance(PAUSE);
    }
}
