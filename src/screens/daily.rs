//! Today's course, and those of past days: a chest with a drawer for each day of the week, which
//! holds the day's puzzles or its card.

mod calendar;
pub mod card;
pub mod course;
pub mod day;
mod puzzles;
pub mod slip;
mod week;

use glam::vec2;
use serde_json::{Value, json};

use self::day::{Day, PuzzleSet, weekday};
use super::{GameScreen, board_frame::heading::seal, rankings::Rankings};
use crate::{
    engine::{
        scene::{Content, Key, Node, Paint, Rect, Sound},
        tasks::Task,
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        GameDef, Thumbnail, dates,
        menu::{Drawer, Lettering, fronts},
        screen::{
            Context, OpenScreen, Screen, ScreenEvent,
            page::{self, Chest},
        },
    },
    rules::{self, Date, GameId, run::TableId},
};

#[derive(Clone, Copy)]
pub enum Action {
    Play(GameId),
    /// Opens the drawer with that day's puzzles.
    Show(Date),
    /// Turns the calendar to the month of that day.
    TurnTo(Date),
    Switch(PuzzleSet),
    Open(View),
    Rankings,
    Copy,
    Back,
}

/// What the open drawer holds.
#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Puzzles,
    Card,
    Calendar,
}

pub struct Daily {
    day: Day,
    view: View,
    /// The game whose puzzle starts with the focus. With `None`, that is the first one still open.
    focus: Option<GameId>,
    /// Each game's miniature. They are made in tasks, since a puzzle takes a search to make.
    pictures: Vec<Task<Option<Thumbnail>>>,
}

pub fn done_text(done: usize, cx: &Context) -> String {
    cx.words.with("daily-count", [("n", done.into()), ("all", cx.games.len().into())])
}

/// Returns the date of each daily puzzle that has a ranked result, in whichever mode.
fn streak_days(cx: &Context) -> impl Iterator<Item = Date> {
    cx.store.ranked_tables().filter_map(TableId::daily_date)
}

pub fn streak(cx: &Context) -> u32 {
    rules::streak(streak_days(cx), cx.today())
}

pub fn today(cx: &Context) -> Day {
    Day::on(cx.today(), cx)
}

impl Daily {
    pub fn new(cx: &Context) -> Self {
        let day = today(cx);
        let is_over = day.next(None, cx).is_none();
        Self { view: if is_over { View::Card } else { View::Puzzles }, ..Self::at(day, cx) }
    }

    fn at(day: Day, cx: &Context) -> Self {
        let picture = |game: &'static GameDef| {
            let words = cx.words.clone();
            Task::spawn(move || (game.thumbnail)(&day.setup(game.id), &words).ok())
        };
        let pictures = cx.games.iter().map(picture).collect();
        Self { day, view: View::Puzzles, focus: None, pictures }
    }

    fn drawer_key(&self, form: &Form<Action>) -> Key {
        let key = form.key("drawer").at(self.view as usize);
        match self.view {
            View::Calendar => key,
            _ => key.at(self.day.date.days() as usize).at(self.day.set as usize),
        }
    }

    /// Returns the colour of the drawer's silk, which changes from day to day.
    fn lining(&self) -> Paint {
        match self.view {
            View::Calendar => page::LINING,
            _ => Paint::SILKS[weekday(self.day.date) as usize % Paint::SILKS.len()],
        }
    }

    /// Adds the top of the chest and the week's fronts, and returns the room for the open drawer.
    fn add_case(&self, cx: &Context, form: &mut Form<Action>) -> Rect {
        let (words, viewport, Day { date, set }) = (&cx.words, cx.viewport, self.day);
        let mut chest = Chest::of(cx);
        chest.top = chest.top.inset(viewport.pick(30.0, 8.0), 0.0);
        let (mut rest, width) = (chest.drawer, chest.top.width() - 8.0);
        let mut take_row =
            |height| Rect::around(rest.take_top(height, 0.0).centre(), vec2(width, height));
        let has_tabs = self.day.offers_both_sets(cx);
        let tabs_row = (has_tabs && !viewport.is_wide).then(|| take_row(48.0));
        let week_row = take_row(fronts::HEIGHT);
        if let Some(row) = tabs_row {
            form.add(Node::new(form.key("inside"), Content::SolidRect(row, Paint::Dialog)));
        }

        let mut heading = chest.add_top(form, cx, Action::Back);
        let size = viewport.pick(44.0, 35.0);
        let seal = Node::figure(form.key("seal"), seal(date.parts().2.to_string())).unit(size);
        form.add(seal.at(heading.take_left(size, 12.0).centre()).snapped());
        if has_tabs {
            let row =
                tabs_row.map_or_else(|| heading.take_right(380.0, 12.0), |it| it.inset(4.0, 0.0));
            let row = Rect::around(row.centre(), vec2(row.width(), viewport.pick(46.0, 42.0)));
            let names = ["daily-course", "daily-classic"].map(|id| words.get(id)).into();
            let switch = |nth: usize| Action::Switch([PuzzleSet::Course, PuzzleSet::Classic][nth]);
            page::tabs(form, row, names, set as usize, switch);
        }
        let title = if date == cx.today() { words.get("today") } else { dates::long(date, words) };
        let subtitle = match set {
            PuzzleSet::Course if viewport.is_wide => words.count("daily-outlook", weekday(date)),
            PuzzleSet::Course => words.get("daily-first-try"),
            PuzzleSet::Classic => words.get("daily-any-try"),
        };
        page::titles(form, cx, heading, title, Some(subtitle));
        week::add(self, cx, form, week_row);
        rest
    }

    /// Adds the day's name and progress to the drawer's front, with a button on each side.
    fn letter_front(&self, cx: &Context, form: &mut Form<Action>, front: Lettering) {
        let (words, viewport, key) = (&cx.words, cx.viewport, self.drawer_key(form));
        let Lettering { mut line, left, right } = front;
        let ink = |text, size| label(text, size).heavy().centred().paint(Paint::SlipInk);
        if self.view == View::Calendar {
            return form.add(ink(words.get("calendar"), 19.0).node(key.part("name"), line));
        }
        let done = self.day.done(cx).len();
        if viewport.is_wide {
            let name = ink(words.count("weekday", weekday(self.day.date)), 20.0);
            form.add(name.node(key.part("name"), line.take_left(line.width() * 0.55, 4.0)));
        }
        let count = ink(done_text(done, cx), 16.0).paint(Paint::SlipAccent);
        form.add(count.node(key.part("count"), line));

        let rankings = Button::new(words.get("rankings"), Action::Rankings);
        form.button(key.part("rankings"), left, rankings.shortcut(KeyName::Character('L')));
        let other = match self.view {
            View::Card => Some(("daily-puzzles", View::Puzzles)),
            _ => (done > 0).then_some(("daily-card", View::Card)),
        };
        if let Some((name, view)) = other {
            let button = Button::new(words.get(name), Action::Open(view));
            form.button(key.part("other"), right, button);
        }
    }

    fn stamp_card(&self, cx: &mut Context) {
        if self.view == View::Card && !cx.settings.comfort.reduced_motion {
            let stamping = card::stamping(self.day, cx);
            cx.animations.play(stamping);
        }
    }
}

impl Screen for Daily {
    type Action = Action;
    const NAME: &'static str = "daily";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let rect = self.add_case(cx, form);
        let fill = |form: &mut Form<Action>, floor| match self.view {
            View::Puzzles => puzzles::add(self, cx, form, floor),
            View::Card => card::add(self.day, cx, form, floor),
            View::Calendar => calendar::add(form, cx, floor, self.day.date),
        };
        let drawer = Drawer { key: self.drawer_key(form), rect, lining: self.lining() };
        drawer.add(form, cx, fill, |form, front| self.letter_front(cx, form, front));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let was_open = (self.day, self.view);
        match action {
            Action::Play(game) => GameScreen::start(&self.day.setup(game), cx),
            Action::Show(date) if date == self.day.date => self.view = View::Puzzles,
            Action::Show(date) => *self = Self::at(Day::on(date, cx), cx),
            Action::TurnTo(date) => {
                return *self = Self { view: View::Calendar, ..Self::at(Day::on(date, cx), cx) };
            }
            Action::Switch(set) => *self = Self::at(Day { set, ..self.day }, cx),
            Action::Open(view) => self.view = view,
            Action::Rankings => {
                let game = self.day.done(cx).into_iter().chain(cx.games.ids()).next();
                cx.open(Rankings::new(game.map(|game| self.day.setup(game).table()), cx.games));
            }
            Action::Copy => card::copy(self.day, cx),
            Action::Back => cx.back(),
        }
        if was_open != (self.day, self.view) {
            cx.animations.cue(Sound::Drawer);
            self.stamp_card(cx);
        }
    }

    fn next_screens(&self, focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        let Some(&Action::Play(game)) = focused else { return Vec::new() };
        // Once the miniatures are there, the puzzles open without a search.
        let are_dealt = self.pictures.iter().all(|picture| !picture.is_running());
        Vec::from_iter(
            are_dealt.then(|| GameScreen::preview_dealt(&self.day.setup(game), cx)).flatten(),
        )
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::NewDay => *self = Self::new(cx),
            ScreenEvent::Shown(_) => {
                cx.is_guided = true;
                self.stamp_card(cx);
            }
            _ => {}
        }
    }

    fn report(&self, cx: &Context) -> Value {
        let day = self.day;
        json!({
            "date": day.date,
            "set": day.set,
            "streak": streak(cx),
            "done": day.done(cx),
            "next": day.next(None, cx),
            "result": card::text(day, cx),
        })
    }
}
