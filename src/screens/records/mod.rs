//! What has added up in each game: runs, time, medals, bests and a plot of results.

mod plot;
mod series;
mod totals;

use std::collections::HashMap;

use serde_json::{Value, json};

use self::series::Series;
use super::rankings::Rankings;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Align, Corner, Figure, Key, Node, Outline, Paint, Rect},
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        GameDef,
        medals::medal_figure,
        screen::{
            Context, Screen, ScreenEvent,
            file_dialog::FileDialog,
            page::{self, GAP},
        },
    },
    rules::{GameId, Medal, TICKS_PER_SECOND},
    store::{History, Reply},
};

const PLOT: Key = Key::new("records-plot");

#[derive(Clone, Copy)]
pub enum Action {
    Game(usize),
    Series(usize),
    Page(usize),
    Rankings,
    OpenReplay,
    Back,
}

#[derive(Default)]
pub struct Records {
    /// The game that is shown. With `None`, it is the first game that has a result.
    game: Option<GameId>,
    /// Each game's history, added as it arrives from the store.
    histories: HashMap<GameId, History>,
    series: Vec<Series>,
    /// How many of the game's tables have bronze, silver and gold as their best medal.
    medals: [u32; 3],
    /// The index of the series that is plotted. The list shows the page that has it.
    chosen: usize,
    choosing_replay: FileDialog,
}

impl Records {
    pub fn new(game: Option<GameId>) -> Self {
        Self { game, ..Self::default() }
    }

    fn game(&self, cx: &Context) -> &'static GameDef {
        let has_result = |game: &GameId| cx.store.ranked_tables().any(|table| table.game == *game);
        let game = self.game.or_else(|| cx.games.ids().into_iter().find(has_result));
        game.map_or(cx.games.0[0], |game| cx.games.get(game))
    }

    fn history(&self, cx: &Context) -> Option<&History> {
        self.histories.get(&self.game(cx).id)
    }

    fn sum_up(&mut self, cx: &mut Context) {
        let game = self.game(cx);
        let results = self.history(cx).map_or(&[][..], |history| &history.results);
        self.series = series::of_game(game, results, cx);
        self.medals = [0; 3];
        for (_, medal) in cx.store.medals().filter(|(table, _)| table.game == game.id) {
            self.medals[medal as usize] += 1;
        }
        self.choose(0, cx);
    }

    fn choose(&mut self, series: usize, cx: &mut Context) {
        self.chosen = series;
        cx.animations.gears.extend(self.series.get(series).map(|it| plot::entrance(PLOT, it)));
    }

    fn in_all(&self, words: &Localizer) -> Option<String> {
        let runs: u32 = self.histories.values().map(|history| history.runs).sum();
        let time = duration_text(self.histories.values().map(|it| it.ticks).sum(), words);
        (runs > 0)
            .then(|| words.with("records-in-all", [("runs", runs.into()), ("time", time.into())]))
    }

    fn per_page(cx: &Context) -> usize {
        cx.viewport.pick(5, 4)
    }

    fn list(&self, cx: &Context, form: &mut Form<Action>, mut area: Rect) {
        let per_page = Self::per_page(cx);
        let (page, pages) = (self.chosen / per_page, self.series.len().div_ceil(per_page));
        if pages > 1 {
            page::pager(form, area.take_bottom(40.0, 8.0), page, pages, Action::Page);
        }
        let places = cx.viewport.pick(area.grid(1, per_page, 8.0), area.grid(2, per_page / 2, 8.0));
        for ((index, series), place) in
            self.series.iter().enumerate().skip(page * per_page).zip(places)
        {
            card(form, index, place, series, index == self.chosen);
        }
    }
}

fn card(form: &mut Form<Action>, index: usize, rect: Rect, series: &Series, is_chosen: bool) {
    let key = form.key("series").at(index);
    let mut inside = Rect::sized(rect.size()).inset(16.0, (rect.height() - 44.0) / 2.0);
    let medal = medal_figure(series.medal.unwrap_or(Medal::Bronze), series.medal.is_some(), 32.0);
    let bar = Outline::Box(Rect::new(5.0, inside.min.y + 4.0, 4.0, 36.0), Corner::ROUND);
    let ink = if is_chosen { Paint::Accent } else { Paint::Text };
    let parts = vec![
        Node::figure(key.part("chosen"), Figure::new([bar.fill(ink)])).visible(is_chosen),
        Node::figure(key.part("medal"), medal).at(inside.take_left(32.0, 12.0).centre()),
        label(&series.name, 17.0)
            .bold()
            .paint(ink)
            .node(key.part("name"), inside.take_top(24.0, 0.0)),
        label(&series.summary, 14.0).quiet().node(key.part("summary"), inside),
    ];
    form.card(key, rect, series.name.clone(), Action::Series(index), parts);
    form.remark(series.summary.clone());
    if let Some(medal) = series.medal {
        form.remark(form.words.get(medal.message()));
    }
}

fn duration_text(ticks: u64, words: &Localizer) -> String {
    let seconds = u32::try_from(ticks / u64::from(TICKS_PER_SECOND)).unwrap_or(u32::MAX);
    let message = match seconds {
        ..60 => "records-seconds",
        60..3600 => "records-minutes",
        3600.. => "records-hours",
    };
    let parts = [("hours", seconds / 3600), ("minutes", seconds / 60 % 60), ("seconds", seconds)];
    words.with(message, parts.map(|(name, count)| (name, count.into())))
}

impl Screen for Records {
    type Action = Action;
    const NAME: &'static str = "records";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, viewport) = (&cx.words, cx.viewport);
        let gap = viewport.pick(GAP, 8.0);
        let mut page =
            page::header(form, cx, words.get("records"), self.in_all(words), Action::Back);
        let rows = viewport.pick(1, cx.games.len().div_ceil(5));
        let mut bar = page.take_top(54.0 * rows as f32 - 8.0, gap);
        let (replay, rankings) = if viewport.is_wide {
            (page::beside_back(cx), bar.take_right(170.0, 24.0))
        } else {
            let halves = page.take_bottom(46.0, gap).grid(2, 1, gap);
            (halves[0], halves[1])
        };
        let names = cx.games.iter().map(|game| words.get(&game.message("name"))).collect();
        let shown = self.game(cx).id;
        let tab = cx.games.iter().position(|game| game.id == shown).unwrap_or(0);
        page::tabs(form, bar, names, tab, Action::Game);
        form.first_focus = Some(form.key("tab").at(tab));
        let button = Button::new(words.get("rankings"), Action::Rankings);
        form.button(form.key("rankings"), rankings, button.shortcut(KeyName::Character('R')));
        form.button(
            form.key("replay"),
            replay,
            Button::new(words.get("replay-open"), Action::OpenReplay),
        );

        let Some(history) = self.history(cx) else { return };
        let totals = viewport.pick(88.0, 72.0);
        let Some(series) = self.series.get(self.chosen) else {
            if history.runs > 0 {
                totals::add(form, page.take_top(totals, gap), history, self.medals, cx);
            }
            let advice = label(words.get("records-empty"), 19.0).quiet().centred();
            return form.text("empty", advice.wrapped(Align::Centre), page);
        };
        let list = if viewport.is_wide {
            page.take_left(330.0, gap)
        } else {
            let has_pager = self.series.len() > Self::per_page(cx);
            page.take_bottom(if has_pager { 168.0 } else { 120.0 }, gap)
        };
        totals::add(form, page.take_top(totals, gap), history, self.medals, cx);
        self.list(cx, form, list);
        form.nodes.extend(plot::node(PLOT, page, series, words));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Game(index) => {
                self.game = Some(cx.games.0[index].id);
                self.sum_up(cx);
            }
            Action::Series(index) => self.choose(index, cx),
            Action::Page(page) => self.choose(page * Self::per_page(cx), cx),
            Action::OpenReplay => {
                self.choosing_replay.ask_to_open(cx.words.get("replay-files"), ["json"])
            }
            Action::Rankings => {
                let first = self.game(cx).choices().into_iter().find(|it| it.is_ranked);
                let table = self.series.get(self.chosen).map(|series| series.table);
                cx.open(Rankings::new(table.or(first.map(|it| it.setup.table())), cx.games));
            }
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        self.choosing_replay.open_chosen(cx);
        match event {
            ScreenEvent::Shown(_) if self.histories.is_empty() => {
                cx.games.iter().for_each(|game| cx.store.request_history(game.id));
            }
            ScreenEvent::Reply(Reply::History { game, history }) => {
                let is_shown = *game == self.game(cx).id;
                if history.is_err() && is_shown {
                    cx.notify(cx.words.get("rankings-unreadable"));
                }
                self.histories.insert(*game, history.as_ref().cloned().unwrap_or_default());
                if is_shown {
                    self.sum_up(cx);
                }
            }
            _ => {}
        }
    }

    fn report(&self, cx: &Context) -> Value {
        let Some(history) = self.history(cx) else { return Value::Null };
        let [bronze, silver, gold] = self.medals;
        let points = self.series.get(self.chosen).map_or(&[][..], |series| &series.points);
        json!({ "records": {
            "game": self.game(cx).id,
            "runs": history.runs,
            "seconds": history.ticks / u64::from(TICKS_PER_SECOND),
            "medals": { "bronze": bronze, "silver": silver, "gold": gold },
            "results": Vec::from_iter(points.iter().map(|point| point.result.outcome)),
        }})
    }
}
