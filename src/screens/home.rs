//! The games, and the way to everything else.

use std::cell::OnceCell;

use super::{
    choose::Choose, code::EnterCode, daily::Daily, gallery::Gallery, records::Records,
    saved_runs::SavedRuns, settings::SettingsScreen,
};
use crate::{
    engine::{
        scene::Rect,
        ui::{Button, Form, Split, label},
    },
    play::{
        GameDef, Thumbnail,
        menu::{Choice, cards::Card},
        screen::{
            Context, Request, Screen,
            page::{self, GAP},
        },
    },
    rules::Setup,
};

#[derive(Clone, Copy)]
pub enum Action {
    Game(&'static GameDef),
    Continue(&'static GameDef),
    Daily,
    Code,
    Records,
    Themes,
    Settings,
    Quit,
}

#[derive(Default)]
pub struct Home {
    posters: OnceCell<Vec<Option<Thumbnail>>>,
}

/// The best result in the game's default table, or else in the first that has one.
fn status(game: &GameDef, cx: &Context) -> String {
    let words = &cx.words;
    if let Some(best) = cx.store.best(Setup::new(game.id, 0).table()) {
        return page::best_text(best, words);
    }
    let named = |choice: Choice| {
        let result = page::outcome_text(cx.store.best(choice.setup.table())?, words);
        let parts = [("table", choice.title(words).into()), ("result", result.into())];
        Some(words.with("best-elsewhere", parts))
    };
    game.choices().into_iter().find_map(named).unwrap_or_else(|| words.get("no-record"))
}

impl Home {
    fn title(cx: &Context, form: &mut Form<Action>, mut row: Rect) {
        let size = cx.viewport.pick(56.0, 40.0);
        let name = cx.words.carved("app-name");
        let is_japanese = !name.is_ascii();
        form.text(
            "title",
            label(name, size).heavy(),
            row.take_left(size * if is_japanese { 4.2 } else { 6.0 }, 0.0),
        );
        if is_japanese {
            row.min.y += size * 0.36;
            form.text(
                "reading",
                label(cx.words.get("app-reading"), size * 0.36).bold().accent().tracked(0.34),
                row.inset(size * 0.1, 0.0),
            );
        }
    }
}

impl Screen for Home {
    type Action = Action;
    const NAME: &'static str = "home";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, words) = (cx.viewport, &cx.words);
        let mut page = viewport.page().inset(0.0, viewport.pick(12.0, 0.0));
        let mut top = page.take_top(viewport.pick(84.0, 56.0), viewport.pick(34.0, 10.0));
        let extras = if viewport.is_wide {
            top.take_right((top.width() + 18.0) * 0.4 - 18.0, 18.0).inset(0.0, 16.0)
        } else {
            page.take_top(44.0, 10.0)
        };
        Self::title(cx, form, top);
        let footer = page.take_bottom(viewport.pick(56.0, 48.0), viewport.pick(30.0, 14.0));

        let posters = self.posters.get_or_init(|| {
            cx.games.iter().map(|game| (game.thumbnail)(&(game.poster)(), words).ok()).collect()
        });
        let places =
            viewport.pick(page.grid(cx.games.len(), 1, 18.0), page.grid(1, cx.games.len(), 10.0));
        let any_saved = cx.games.iter().any(|game| cx.store.saves_of(game.id).next().is_some());
        for (index, (game, mut place)) in cx.games.iter().zip(places).enumerate() {
            let is_saved = cx.store.saves_of(game.id).next().is_some();
            let resume = match () {
                _ if viewport.is_wide && any_saved => Some(place.take_bottom(44.0, 10.0)),
                _ => is_saved.then(|| place.take_right(124.0, 10.0)),
            };
            let card = Card {
                picture: posters[index].as_ref(),
                title: words.get(&game.message("name")),
                subtitle: words.in_other_language(&game.message("name")),
                is_wordy: false,
                status: Some(status(game, cx)),
            };
            card.add(form, cx, form.key("game").at(index), place, Action::Game(game));
            if let Some(place) = resume.filter(|_| is_saved) {
                let button =
                    Button::new(words.get("continue"), Action::Continue(game)).primary(true);
                form.button(form.key("continue").at(index), place, button);
            }
        }
        form.first_focus = Some(form.key("game").at(0));

        let extras = extras.grid(2, 1, viewport.pick(18.0, GAP));
        form.button(form.key("daily"), extras[0], Button::new(words.get("daily"), Action::Daily));
        form.button(
            form.key("code"),
            extras[1],
            Button::new(words.get("enter-code"), Action::Code),
        );

        let buttons = [
            ("records", Action::Records),
            ("themes", Action::Themes),
            ("settings", Action::Settings),
            ("quit", Action::Quit),
        ];
        for ((name, action), place) in
            buttons.into_iter().zip(footer.grid(buttons.len(), 1, viewport.pick(18.0, GAP)))
        {
            form.button(form.key(name), place, Button::new(words.get(name), action));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Game(game) => Choose::open(game, cx),
            Action::Continue(game) => SavedRuns::open(game, cx),
            Action::Daily => cx.open(Daily::new(cx)),
            Action::Code => cx.open(EnterCode::default()),
            Action::Records => cx.open(Records::new(None)),
            Action::Themes => cx.open(Gallery::default()),
            Action::Settings => cx.open(SettingsScreen::default()),
            Action::Quit => cx.requests.push(Request::Quit),
        }
    }
}
