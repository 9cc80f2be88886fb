//! The five puzzles of the day, and the streak.

use std::collections::BTreeSet;

use glam::vec2;
use serde_json::{Value, json};

use super::{GameScreen, rankings::Rankings};
use crate::{
    engine::{
        scene::{Figure, Layer, Node, Outline, Paint, Rect},
        tasks::Task,
        ui::{Button, Form, Split, label, panel},
    },
    play::{
        GameDef, Thumbnail,
        menu::cards::Card,
        screen::{
            Context, Screen,
            page::{self, GAP},
        },
    },
    rules::{self, Date, GameId, Outcome, Setup, run::TableId},
};

const DAYS_SHOWN: usize = 7;

#[derive(Clone, Copy)]
pub enum Action {
    Play(GameId),
    Ranking(GameId),
    Back,
}

pub struct Daily {
    today: Date,
    /// Dealing a day's puzzle can take a solver many frames.
    pictures: Task<Vec<Option<Thumbnail>>>,
}

/// The days of which any puzzle has a ranked result.
fn days_done(cx: &Context) -> BTreeSet<Date> {
    cx.store.ranked_tables().filter_map(TableId::daily_date).collect()
}

pub fn streak(cx: &Context) -> u32 {
    rules::streak(days_done(cx), cx.today())
}

fn tick_mark(radius: f32) -> [Layer; 2] {
    let stroke = [vec2(-0.45, 0.02), vec2(-0.12, 0.36), vec2(0.46, -0.32)];
    [
        Outline::circle(glam::Vec2::ZERO, radius).fill(Paint::Accent),
        Outline::Line(stroke.map(|point| point * radius).into())
            .stroke(Paint::OnAccent, radius * 0.22),
    ]
}

impl Daily {
    pub fn new(cx: &Context) -> Self {
        let (today, games, words) = (cx.today(), cx.games, cx.words.clone());
        let picture =
            move |game: &GameDef| (game.thumbnail)(&Setup::daily(game.id, today), &words).ok();
        Self { today, pictures: Task::spawn(move || games.iter().map(picture).collect()) }
    }

    fn table(&self, game: GameId) -> TableId {
        Setup::daily(game, self.today).table()
    }

    fn best(&self, game: GameId, cx: &Context) -> Option<Outcome> {
        cx.store.best(self.table(game))
    }

    /// The streak, and a mark for each of the last days.
    fn week(&self, cx: &Context, form: &mut Form<Action>, rect: Rect) {
        let (key, done) = (form.key("week"), days_done(cx));
        form.add(Node::figure(key, panel(rect.size(), Paint::Panel)).at(rect.min).snapped());
        let mut inside = rect.inset(cx.viewport.pick(20.0, 14.0), 0.0);
        let days = std::iter::successors(Some(self.today), |day| day.previous());
        for (ago, day) in days.take(DAYS_SHOWN).enumerate() {
            let place = inside.take_right(30.0, cx.viewport.pick(12.0, 5.0));
            let (key, paint) =
                (key.at(ago), if ago == 0 { Paint::Accent } else { Paint::PanelEdge });
            if done.contains(&day) {
                form.add(Node::figure(key, Figure::new(tick_mark(15.0))).at(place.centre()));
            } else {
                let ring = Figure::new([Outline::circle(place.centre(), 14.0).stroke(paint, 2.0)]);
                let number = label(day.parts().2.to_string(), 13.0).bold().quiet().centred();
                form.add(Node::figure(key, ring).child(number.node(key.part("day"), place)));
            }
        }
        let streak =
            label(cx.words.count("daily-streak", streak(cx)), cx.viewport.pick(24.0, 19.0));
        form.text("streak", streak.heavy(), inside);
    }
}

impl Screen for Daily {
    type Action = Action;
    const NAME: &'static str = "daily";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (viewport, words) = (cx.viewport, &cx.words);
        let subtitle = words.with("daily-date", [("date", self.today.to_string().into())]);
        let mut page = page::header(form, cx, words.get("daily"), Some(subtitle), Action::Back);
        self.week(cx, form, page.take_top(viewport.pick(64.0, 54.0), viewport.pick(22.0, GAP)));
        let places =
            viewport.pick(page.grid(cx.games.len(), 1, 18.0), page.grid(1, cx.games.len(), 10.0));
        for (index, (game, mut place)) in cx.games.iter().zip(places).enumerate() {
            let ranking = if viewport.is_wide {
                place.take_bottom(44.0, 10.0)
            } else {
                place.take_right(116.0, 8.0)
            };
            let (key, best) = (form.key("game").at(index), self.best(game.id, cx));
            let card =
                Card {
                    picture: self.pictures.result().and_then(|pictures| pictures[index].as_ref()),
                    title: words.get(&game.message("name")),
                    subtitle: None,
                    is_wordy: false,
                    status: Some(best.map_or_else(
                        || words.get("daily-open"),
                        |best| page::best_text(best, words),
                    )),
                };
            card.add(form, cx, key, place, Action::Play(game.id));
            let mark = Node::figure(key.part("done"), Figure::new(tick_mark(15.0)));
            form.nodes.extend(best.map(|_| mark.at(vec2(place.max.x - 24.0, place.min.y + 24.0))));
            form.button(
                form.key("ranking").at(index),
                ranking,
                Button::new(words.get("daily-ranking"), Action::Ranking(game.id)),
            );
        }
        let open = cx.games.iter().position(|game| self.best(game.id, cx).is_none());
        form.first_focus = Some(form.key("game").at(open.unwrap_or(0)));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let setup = |game| Setup::daily(game, self.today);
        match action {
            Action::Play(game) => {
                let saved = cx.store.saves_like(&setup(game)).next().map(|save| save.run);
                match saved {
                    Some(run) => GameScreen::continue_saved(run, cx),
                    None => GameScreen::start(&setup(game), cx),
                }
            }
            Action::Ranking(game) => cx.open(Rankings::new(Some(self.table(game)), cx.games)),
            Action::Back => cx.back(),
        }
    }

    /// Midnight may pass while it is open.
    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        if self.today != cx.today() {
            *self = Self::new(cx);
            cx.requests.push(crate::play::screen::Request::PollTasks);
        }
        self.pictures.poll(wait);
        self.pictures.is_running()
    }

    fn report(&self, cx: &Context) -> Value {
        let done: Vec<_> = cx
            .games
            .iter()
            .map(|game| game.id)
            .filter(|&game| self.best(game, cx).is_some())
            .collect();
        json!({ "date": self.today.to_string(), "streak": streak(cx), "done": done })
    }
}
