//! The puzzles of a day, a calendar of past days, and the streak.

mod calendar;
pub mod slip;

use glam::vec2;
use serde_json::{Value, json};

use super::{GameScreen, rankings::Rankings};
use crate::{
    engine::{
        scene::{Node, Rect},
        tasks::Task,
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        GameDef, Thumbnail,
        medals::{medal_count, medal_figure},
        menu::InProgress,
        screen::{
            Context, Screen, ScreenEvent,
            page::{self, GAP},
        },
    },
    rules::{self, Date, GameId, MedalTargets, Setup, run::TableId},
};

#[derive(Clone, Copy)]
pub enum Action {
    Play(GameId),
    Ranking(GameId),
    Show(Date),
    Copy,
    Back,
}

pub struct Daily {
    /// The day that is shown.
    day: Date,
    /// The puzzles are dealt in a task, since a solver can take many frames to deal one.
    puzzles: Task<Vec<Puzzle>>,
}

struct Puzzle {
    picture: Option<Thumbnail>,
    targets: Option<MedalTargets>,
}

fn table(game: GameId, day: Date) -> TableId {
    Setup::daily(game, day).table()
}

/// Returns the games whose puzzle of that day has a ranked result.
pub fn done_on(day: Date, cx: &Context) -> Vec<GameId> {
    cx.games.ids().into_iter().filter(|&game| cx.store.best(table(game, day)).is_some()).collect()
}

pub fn done_text(done: usize, cx: &Context) -> String {
    cx.words.with("daily-count", [("n", done.into()), ("all", cx.games.len().into())])
}

pub fn streak(cx: &Context) -> u32 {
    rules::streak(cx.store.ranked_tables().filter_map(TableId::daily_date), cx.today())
}

/// Plays a day's puzzle, from its saved run if there is one.
pub fn play(game: GameId, day: Date, cx: &mut Context) {
    GameScreen::start(&Setup::daily(game, day), cx);
}

/// Returns the text to share: each finished puzzle's medal in stars and its result, but no moves.
fn result_text(day: Date, cx: &Context) -> String {
    let words = &cx.words;
    let line = |game: &GameDef| {
        let (table, name) = (table(game.id, day), words.get(&game.message("name")));
        let result = page::outcome_text(cx.store.best(table)?, words);
        let stars = medal_count(table, cx);
        Some(format!("{}{} {name} • {result}", "★".repeat(stars), "☆".repeat(3 - stars)))
    };
    let heading = format!("{} {day}", words.get("app-name"));
    let streak = (day == cx.today()).then(|| words.count("daily-streak", streak(cx)));
    let lines = [heading].into_iter().chain(cx.games.iter().filter_map(line)).chain(streak);
    Vec::from_iter(lines).join("\n")
}

pub fn copy_result(day: Date, cx: &mut Context) {
    cx.copy_as(&result_text(day, cx), cx.words.get("daily-result"));
}

impl Daily {
    pub fn new(cx: &Context) -> Self {
        Self::at(cx.today(), cx)
    }

    fn at(day: Date, cx: &Context) -> Self {
        let (games, words) = (cx.games, cx.words.clone());
        let puzzle = move |game: &GameDef| Puzzle {
            picture: (game.thumbnail)(&Setup::daily(game.id, day), &words).ok(),
            targets: (game.medals)(table(game.id, day)),
        };
        let puzzles = Task::for_each(games.iter(), move |game, _| puzzle(game));
        Self { day, puzzles }
    }

    fn row(
        &self,
        cx: &Context,
        form: &mut Form<Action>,
        index: usize,
        game: &GameDef,
        mut rect: Rect,
    ) {
        let (key, words) = (form.key("game").at(index), &cx.words);
        let ranking = rect.take_right(cx.viewport.pick(124.0, 104.0), 8.0);
        let ranking = Rect::around(ranking.centre(), ranking.size().min(vec2(124.0, 48.0)));
        let puzzle = self.puzzles.result().map(|puzzles| &puzzles[index]);
        let best = cx.store.best(table(game.id, self.day));
        let mut inside = Rect::sized(rect.size()).inset(14.0, (rect.height() * 0.12).min(12.0));
        let (side, large) = (inside.height(), cx.viewport.pick(23.0, 18.0));
        let frame = inside.take_left(side, 14.0);
        let picture = puzzle.and_then(|it| it.picture.as_ref());
        let mut parts =
            Vec::from_iter(picture.map(|it| it.node(key.part("picture"), frame, cx.viewport.unit)));
        let medal = cx.store.medal(table(game.id, self.day));
        let setting = inside.take_right(side.min(46.0), 6.0);
        parts.extend(medal.map(|medal| {
            let figure = medal_figure(medal, true, setting.width());
            Node::figure(key.part("medal"), figure).at(setting.centre()).snapped()
        }));
        let mut lines = Rect::around(inside.centre(), vec2(inside.width(), large * 2.3));
        let name = words.get(&game.message("name"));
        parts.push(
            label(&name, large).heavy().node(key.part("name"), lines.take_top(large * 1.25, 0.0)),
        );
        let in_progress = InProgress::of(&Setup::daily(game.id, self.day), cx);
        parts.extend(in_progress.as_ref().map(|run| run.ribbon(key, frame)));
        let status = match (&in_progress, best) {
            (_, Some(best)) => label(page::best_text(best, words), large * 0.75).bold().accent(),
            (Some(run), None) => label(&run.text, large * 0.75).bold().accent(),
            (None, None) => label(words.get("daily-open"), large * 0.75).quiet(),
        };
        parts.push(status.node(key.part("status"), lines));
        form.card(key, rect, name, Action::Play(game.id), parts);
        let named = medal.zip(puzzle.and_then(|it| it.targets));
        named.into_iter().for_each(|(medal, it)| form.remark(words.get(it.name_of(medal))));
        in_progress.into_iter().for_each(|run| form.remark(run.text));
        let button = Button::new(words.get("daily-ranking"), Action::Ranking(game.id));
        form.button(form.key("ranking").at(index), ranking, button);
    }
}

impl Screen for Daily {
    type Action = Action;
    const NAME: &'static str = "daily";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, words, done) = (cx.viewport, &cx.words, done_on(self.day, cx));
        let subtitle = words.with("daily-date", [("date", self.day.to_string().into())]);
        let mut list = page::header(form, cx, words.get("daily"), Some(subtitle), Action::Back);
        let mut month = match viewport.is_wide {
            true => list.take_right(list.width() * 0.42, 28.0),
            false => list.take_bottom(list.height() * 0.54, GAP),
        };
        let places = list.grid(1, cx.games.len(), viewport.pick(GAP, 7.0));
        for (index, (game, place)) in cx.games.iter().zip(places).enumerate() {
            self.row(cx, form, index, game, place);
        }
        let copy =
            Button::new(words.get("daily-copy"), Action::Copy).shortcut(KeyName::Character('C'));
        let place = month.take_bottom(viewport.pick(52.0, 44.0), GAP);
        form.button(form.key("copy"), place, copy.enabled(!done.is_empty()));
        calendar::add(form, cx, month, self.day);
        let open = cx.games.iter().position(|game| !done.contains(&game.id));
        form.first_focus = Some(form.key("game").at(open.unwrap_or(0)));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Play(game) => play(game, self.day, cx),
            Action::Ranking(game) => cx.open(Rankings::new(Some(table(game, self.day)), cx.games)),
            Action::Show(day) => *self = Self::at(day, cx),
            Action::Copy => copy_result(self.day, cx),
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if matches!(event, ScreenEvent::NewDay) {
            *self = Self::new(cx);
        }
    }

    fn report(&self, cx: &Context) -> Value {
        let done = done_on(self.day, cx);
        let result = (!done.is_empty()).then(|| result_text(self.day, cx));
        json!({ "date": self.day, "streak": streak(cx), "done": done, "result": result })
    }
}
