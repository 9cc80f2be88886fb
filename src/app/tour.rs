//! Takes a new app through every screen, so that `theme preview` can draw them.

use std::time::Duration;

use super::App;
use crate::{
    engine::ui::{Input, KeyName},
    play::{
        GameDef, bot,
        screen::{NOWHERE, OpenScreen, Request},
        session::SessionStart,
    },
    rules::Setup,
    screens::GameScreen,
};

/// This is long enough for a screen to come in, and for a board to be dealt.
const PAUSE: Duration = Duration::from_secs(2);
/// How many moves and waits a bot gets to finish a run.
const MOST_STEPS: usize = 400;
/// The screens that the home screen leads to: each one's name, and the messages of the controls on the way.
const FROM_HOME: &[(&str, &[&str])] = &[
    ("daily", &["daily"]),
    ("code", &["enter-code"]),
    ("records", &["records"]),
    ("rankings", &["records", "rankings"]),
    ("replay", &["records", "rankings", "anonymous"]),
    ("themes", &["themes"]),
    ("settings", &["settings"]),
    ("settings-sound", &["settings", "settings-sound"]),
    ("settings-display", &["settings", "settings-display"]),
    ("settings-comfort", &["settings", "settings-comfort"]),
    ("settings-keys", &["settings", "settings-keys"]),
];

type Look<'a> = &'a mut dyn FnMut(&str, &mut App) -> anyhow::Result<()>;

/// Calls `look` with each screen's name while that screen is on view and at rest.
pub fn tour(app: &mut App, look: Look) -> anyhow::Result<()> {
    Tour { app, look }.run()
}

struct Tour<'app, 'look> {
    app: &'app mut App,
    look: Look<'look>,
}

impl Tour<'_, '_> {
    fn run(&mut self) -> anyhow::Result<()> {
        self.show("home")?;
        for game in self.app.cx.games.iter() {
            self.tour_game(game)?;
        }
        self.press(KeyName::Escape);
        self.show("pause")?;
        self.tour_result()?;
        self.tour_unfinished_run()?;
        for (name, controls) in FROM_HOME {
            self.return_home();
            if controls.iter().all(|message| self.click_on(message)) {
                self.show(name)?;
            }
        }
        Ok(())
    }

    fn tour_game(&mut self, game: &GameDef) -> anyhow::Result<()> {
        self.return_home();
        self.click_on(&game.message("name"));
        if self.app.stack.top().name == "lesson" {
            self.show(&game.message("lesson"))?;
            self.press(KeyName::Escape);
        }
        self.show(&game.message("menu"))?;
        if self.click_on("how-to-play") {
            self.show(&game.message("help"))?;
        }
        if let Some(open) = game.editor {
            let editor = open(None, &mut self.app.cx);
            self.open_from_home(editor);
            self.show(&game.message("editor"))?;
        }
        let mut modes = Vec::new();
        for choice in game.choices() {
            let name = game.message(choice.setup.mode.name);
            if !modes.contains(&name) {
                self.begin(choice.setup)?;
                self.show(&name)?;
                modes.push(name);
            }
        }
        Ok(())
    }

    /// Has a bot finish a run, which brings up the result and leads to the review.
    fn tour_result(&mut self) -> anyhow::Result<()> {
        for game in self.app.cx.games.iter() {
            let Some((player, first)) = game.bot.zip(game.choices().into_iter().next()) else {
                continue;
            };
            self.begin(first.setup)?;
            for _ in 0..MOST_STEPS {
                self.rest();
                match self.app.stack.top().name {
                    "result" => {
                        // The ceremony outlasts the usual pause.
                        self.app.advance(self.app.animation_left());
                        self.show("result")?;
                        return if self.click_on("review") { self.show("review") } else { Ok(()) };
                    }
                    "confirm" => self.press(KeyName::Enter),
                    _ => self.move_as(player),
                }
            }
        }
        Ok(())
    }

    /// Has a bot begin a run that is worth a question before a restart, and leaves it saved.
    fn tour_unfinished_run(&mut self) -> anyhow::Result<()> {
        for game in self.app.cx.games.iter() {
            let Some(player) = game.bot else { continue };
            self.begin((game.poster)())?;
            self.rest();
            self.move_as(player);
            if self.click_on("tool-restart") && self.app.stack.top().name == "confirm" {
                self.show("confirm")?;
                self.return_home();
                if self.click_on(&game.message("name")) && self.click_on("saved-runs-title") {
                    self.show("saved-runs")?;
                }
                break;
            }
        }
        Ok(())
    }

    fn move_as(&mut self, player: bot::Bot) {
        bot::plan(player, &self.app.state())
            .into_iter()
            .flatten()
            .for_each(|input| self.app.input(input));
    }

    fn show(&mut self, name: &str) -> anyhow::Result<()> {
        self.app.input(Input::PointerMoved(NOWHERE));
        self.rest();
        (self.look)(name, self.app)
    }

    fn begin(&mut self, setup: Setup) -> anyhow::Result<()> {
        let session = self.app.cx.games.open(SessionStart::New(setup))?;
        self.open_from_home(OpenScreen::new(GameScreen::new(session)));
        Ok(())
    }

    fn open_from_home(&mut self, screen: OpenScreen) {
        self.app.cx.request(Request::FromHome(Some(screen)));
        self.app.refresh();
    }

    fn return_home(&mut self) {
        self.app.cx.go_home();
        self.app.refresh();
    }

    fn press(&mut self, key: KeyName) {
        self.app.input(Input::Key(key.into()));
    }

    /// Clicks the control that `message` names. Returns whether there is one.
    fn click_on(&mut self, message: &str) -> bool {
        self.rest();
        let (name, controls) = (self.app.cx.words.get(message), self.app.stack.top().controls());
        // A row of a ranking has more than the player's name in its own.
        let having_it = controls.iter().filter(|control| control.0.contains(&name));
        let place = having_it.min_by_key(|control| control.0.len()).map(|it| it.1.centre());
        let Some(place) = place else { return false };
        Input::click(place * self.app.cx.viewport.unit)
            .into_iter()
            .for_each(|input| self.app.input(input));
        true
    }

    fn rest(&mut self) {
        self.app.finish_background_work();
        self.app.advance(PAUSE);
    }
}
