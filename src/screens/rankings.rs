//! Local tables, with the shared ones beside them when a server is set.

use std::collections::HashMap;

use super::{
    Rivals, Watch,
    daily::{self, day::Day},
    name_prompt::NamePrompt,
};
use crate::{
    engine::{
        scene::{Align, Key, Paint, Rect},
        ui::{Button, Form, Split, label},
    },
    play::{
        Catalog, dates,
        medals::titled_with_rules,
        menu::Choice,
        screen::{
            Context, Screen, ScreenEvent,
            page::{self, GAP},
        },
    },
    rules::run::{PlayerName, TableId},
    store::{Entry, EntryId, Reply, Scope},
};

const ROW: f32 = 44.0;

#[derive(Clone)]
pub enum Action {
    TypeName(String),
    Game(usize),
    Table(usize),
    Page(usize),
    Open(Scope, EntryId, Purpose),
    Back,
}

/// What a run is fetched for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Watching,
    Racing,
}

pub struct Rankings {
    game: usize,
    /// The game's tables and their names. The list is empty until the screen is first shown.
    tables: Vec<(TableId, String)>,
    table: usize,
    /// The table that the screen was opened for.
    wanted: Option<TableId>,
    page: usize,
    /// Each scope's entries, once they have arrived. `None` means that they could not be fetched.
    entries: HashMap<Scope, Option<Vec<Entry>>>,
    /// The run that was last chosen, until it arrives or the screen is left.
    awaited: Option<(Scope, EntryId, Purpose)>,
    name_prompt: Option<NamePrompt>,
}

impl Rankings {
    pub fn new(table: Option<TableId>, games: Catalog) -> Self {
        let game = table
            .and_then(|table| games.iter().position(|game| game.id == table.game))
            .unwrap_or(0);
        Self {
            game,
            tables: Vec::new(),
            table: 0,
            wanted: table,
            page: 0,
            entries: HashMap::new(),
            awaited: None,
            name_prompt: None,
        }
    }

    /// Lists the game's tables. Numbered levels and past days are listed only once played.
    fn turn_to(&mut self, game: usize, cx: &Context) {
        let id = cx.games.0[game].id;
        // Opened for a day's puzzle, the screen keeps to that day in the other games.
        let same_day = self.wanted.filter(|it| it.game != id).and_then(Day::of);
        let wanted = same_day.map(|day| day.setup(id).table()).or(self.wanted);
        let is_listed = |choice: &Choice| {
            let table = choice.setup.table();
            let is_played =
                cx.store.best(table).is_some() || cx.store.earlier_tables(table).next().is_some();
            let is_wanted = wanted.is_some_and(|it| it.under_newest_rules() == table);
            choice.is_ranked && (!choice.is_one_of_many || is_played || is_wanted)
        };
        let choices = cx.games.0[game].choices().into_iter().filter(is_listed);
        let played = cx.store.ranked_tables().chain(wanted).filter(|table| table.game == id);
        let played = played.filter(|it| it.daily_date().is_some()).map(TableId::under_newest_rules);
        let mut days = Vec::from_iter(played.chain([daily::today(cx).setup(id).table()]));
        days.sort_by_key(|table| (table.daily_date(), table.mode.code));
        days.dedup();
        let daily = |table: TableId| {
            let (game, words) = (cx.games.get(id), &cx.words);
            let mode = (table.mode != id.default_mode())
                .then(|| words.get(&game.mode_message(table.mode)));
            (table, words.side_by_side(game.level_title(table, words).into_iter().chain(mode)))
        };
        let named = choices.map(|choice| (choice.setup.table(), choice.title(&cx.words)));
        let with_earlier = |(newest, name): (TableId, String)| {
            let tables = [newest].into_iter().chain(cx.store.earlier_tables(newest));
            tables.map(move |table| (table, titled_with_rules(name.clone(), table, &cx.words)))
        };
        self.tables = named.chain(days.into_iter().map(daily)).flat_map(with_earlier).collect();
        self.table = self.tables.iter().position(|&(table, _)| Some(table) == wanted).unwrap_or(0);
        self.game = game;
    }

    fn table(&self) -> TableId {
        self.tables[self.table].0
    }

    fn scopes(cx: &Context) -> &'static [Scope] {
        if cx.store.server().is_some() { &[Scope::Local, Scope::Shared] } else { &[Scope::Local] }
    }

    fn fetch(&self, cx: &Context) {
        Self::scopes(cx).iter().for_each(|&scope| cx.store.request_table(scope, self.table()));
    }

    /// Returns how many pages the list has.
    fn list(&self, cx: &Context, form: &mut Form<Action>, scope: Scope, mut area: Rect) -> usize {
        let words = &cx.words;
        let (heading, unavailable) = match scope {
            Scope::Local => ("rankings-local", "rankings-unreadable"),
            Scope::Shared => ("rankings-shared", "rankings-offline"),
        };
        let key = form.key(heading);
        form.add(
            label(words.get(heading), 14.0)
                .bold()
                .quiet()
                .tracked(0.07)
                .node(key, area.take_top(22.0, 6.0)),
        );
        let message = match self.entries.get(&scope) {
            Some(Some(entries)) if !entries.is_empty() => {
                let per_page = (((area.height() + 6.0) / (ROW + 6.0)) as usize).max(1);
                for (index, entry) in
                    entries.iter().enumerate().skip(self.page * per_page).take(per_page)
                {
                    let mut entry = entry.clone();
                    // The player sees the name on their runs as they type it.
                    if scope == Scope::Local && self.name_prompt.is_some() {
                        entry.player =
                            PlayerName::new(entry.player.or(cx.settings.player.as_str()));
                    }
                    row(
                        cx,
                        form,
                        key.at(index),
                        area.take_top(ROW, 6.0),
                        index + 1,
                        &entry,
                        |purpose| Action::Open(scope, entry.id, purpose),
                    );
                }
                return entries.len().div_ceil(per_page);
            }
            Some(Some(_)) => "rankings-empty",
            Some(None) => unavailable,
            None => "rankings-loading",
        };
        form.add(
            label(words.get(message), 18.0)
                .quiet()
                .centred()
                .wrapped(Align::Centre)
                .node(key.part("message"), area.take_top(area.height().min(200.0), 0.0)),
        );
        1
    }

    fn on_reply(&mut self, reply: &Reply, cx: &mut Context) {
        match reply {
            Reply::Table { scope, table, entries } if *table == self.table() => {
                drop(self.entries.insert(*scope, entries.as_ref().ok().cloned()))
            }
            Reply::Posted { .. } => self.fetch(cx),
            Reply::Replay { scope, id, replay } => {
                let awaited = self.awaited.take_if(|it| (it.0, it.1) == (*scope, *id));
                let Some((.., purpose)) = awaited else { return };
                match replay {
                    Ok(replay) if purpose == Purpose::Racing => {
                        cx.open(Rivals::with_guest((**replay).clone()))
                    }
                    Ok(replay) => Watch::open(replay, cx),
                    Err(cause) => cx.notify_of("notice-bad-replay", cause),
                }
            }
            _ => {}
        }
    }
}

fn row(
    cx: &Context,
    form: &mut Form<Action>,
    key: Key,
    mut rect: Rect,
    place: usize,
    entry: &Entry,
    open: impl Fn(Purpose) -> Action,
) {
    let beside = rect.take_right(if rect.width() > 520.0 { 96.0 } else { 72.0 }, 6.0);
    let mut inside = Rect::sized(rect.size()).inset(16.0, 0.0);
    let (name, result) = (
        entry.player.or(&cx.words.get("anonymous")).to_owned(),
        page::outcome_text(entry.result, &cx.words),
    );
    let rank = if entry.assisted { "–".to_owned() } else { place.to_string() };
    let paint = if place <= 3 && !entry.assisted { Paint::Accent } else { Paint::TextQuiet };
    let mut parts = vec![
        label(rank, 19.0)
            .heavy()
            .paint(paint)
            .centred()
            .node(key.part("place"), inside.take_left(30.0, 12.0)),
    ];
    if entry.assisted || rect.width() > 520.0 {
        let note = if entry.assisted {
            cx.words.get("assisted")
        } else {
            dates::short(entry.date, &cx.words)
        };
        parts.push(
            label(note, 14.0).quiet().right().node(key.part("note"), inside.take_right(88.0, 16.0)),
        );
    }
    parts.push(
        label(result.clone(), 17.0)
            .bold()
            .right()
            .node(key.part("result"), inside.take_right((inside.width() * 0.56).min(170.0), 12.0)),
    );
    parts.push(label(name.clone(), 17.0).node(key.part("name"), inside));
    let spoken = cx.words.named_value(&name, &result);
    form.card(key, rect, spoken.clone(), open(Purpose::Watching), parts);
    form.button(key.part("race"), beside, Button::new(cx.words.get("race"), open(Purpose::Racing)));
    form.remark(spoken);
}

impl Screen for Rankings {
    type Action = Action;
    const NAME: &'static str = "rankings";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let words = &cx.words;
        let is_costly =
            self.table().daily_date().is_some() && !cx.store.is_practice_only(self.table());
        let mut page = page::header(
            form,
            cx,
            words.get("rankings"),
            Some(words.get(if is_costly { "rankings-daily-hint" } else { "rankings-hint" })),
            Action::Back,
        );
        let names = cx.games.iter().map(|game| words.get(&game.message("name"))).collect();
        let rows = cx.viewport.pick(1, cx.games.len().div_ceil(5));
        let mut bar = page.take_top(54.0 * rows as f32 - 8.0, 14.0);
        let chooser = if cx.viewport.is_wide {
            bar.take_right(400.0, 20.0)
        } else {
            page.take_top(46.0, 14.0)
        };
        page::tabs(form, bar, names, self.game, Action::Game);
        let tables = &self.tables;
        let turn = |by| Action::Table((self.table + by) % tables.len());
        form.choice(
            form.key("table"),
            chooser,
            String::new(),
            tables[self.table].1.clone(),
            [turn(tables.len() - 1), turn(1)],
        );
        form.first_focus = Some(form.key("tab").at(self.game));

        let footer = page.take_bottom(40.0, 8.0);
        if let Some(prompt) = &self.name_prompt {
            let mut row = page.take_bottom(cx.viewport.pick(48.0, 76.0), 8.0);
            let field = match cx.viewport.is_wide {
                true => row.take_right(row.width() / 2.0, 20.0),
                false => row.take_bottom(48.0, 2.0),
            };
            let question = label(words.get("rankings-name"), 18.0).bold().accent();
            form.text("question", question.align(cx.viewport.pick(Align::End, Align::Centre)), row);
            // The field must not take the focus here, or a shortcut's letter would name every run.
            let first_focus = form.first_focus;
            prompt.add(cx, form, field, Action::TypeName);
            form.first_focus = first_focus;
        }
        let scopes = Self::scopes(cx);
        let areas =
            cx.viewport.pick(page.grid(scopes.len(), 1, 24.0), page.grid(1, scopes.len(), GAP));
        let pages = scopes
            .iter()
            .zip(areas)
            .map(|(&scope, area)| self.list(cx, form, scope, area))
            .max()
            .unwrap_or(1);
        if pages > 1 || self.page > 0 {
            page::pager(form, footer, self.page, pages, Action::Page);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::TypeName(typed) => return NamePrompt::type_in(&typed, cx),
            Action::Game(game) => self.turn_to(game, cx),
            Action::Table(table) => self.table = table,
            Action::Page(page) => return self.page = page,
            Action::Open(scope, id, purpose) => {
                self.awaited = Some((scope, id, purpose));
                return cx.store.request_replay(scope, id);
            }
            Action::Back => return cx.back(),
        }
        (self.page, self.entries) = (0, HashMap::new());
        self.fetch(cx);
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Resized => self.page = 0,
            ScreenEvent::Shown(_) => {
                if self.tables.is_empty() {
                    self.turn_to(self.game, cx);
                }
                let has_runs = cx.store.ranked_tables().next().is_some();
                self.name_prompt = NamePrompt::if_wanted(cx).filter(|_| has_runs);
                self.fetch(cx);
            }
            ScreenEvent::Hidden => {
                self.awaited = None;
                self.name_prompt.take().into_iter().for_each(|prompt| prompt.close(cx));
            }
            ScreenEvent::Reply(reply) => self.on_reply(reply, cx),
            _ => {}
        }
    }
}
