//! The choice of level or mode.

use std::{cell::OnceCell, ops::Range};

use glam::vec2;
use serde_json::{Value, json};

use super::{
    Answer, Context, GameScreen, Request, Screen, campaign,
    cards::{self, Card},
    editor::Editor,
    help::Help,
    page::{self, GAP},
};
use crate::{
    engine::{
        scene::{Align, Key, Rect},
        tasks::Task,
        ui::{Button, Form, KeyName, Split, label},
    },
    games::{
        catalog::{Choice, Display, Listing, Shelf, Thumbnail},
        klotski::rules::campaign::{CHAPTER_LENGTH, entries},
    },
    rules::Setup,
    store::{LevelsRequest, Reply},
};

const OWN_LEVELS_PER_PAGE: usize = 6;

#[derive(Clone, Copy)]
pub enum Action {
    Shelf(usize),
    Page(usize),
    Play(usize),
    /// One of the kept levels, or with none the board last worked on.
    Edit(Option<usize>),
    Help,
    Back,
}

pub struct Choose {
    game: &'static Listing,
    shelves: Vec<Shelf>,
    shelf: usize,
    page: usize,
    /// Both are for the choices on the page.
    pictures: OnceCell<Vec<Option<Thumbnail>>>,
    optima: Task<Vec<Option<u32>>>,
}

impl Choose {
    pub fn new(game: &'static Listing) -> Self {
        let mut choose = Self {
            game,
            shelves: (game.shelves)(),
            shelf: 0,
            page: 0,
            pictures: OnceCell::new(),
            optima: Task::default(),
        };
        choose.turn_to(0);
        choose
    }

    fn display(&self) -> Display {
        self.shelves[self.shelf].display
    }

    fn choices(&self) -> &[Choice] {
        &self.shelves[self.shelf].choices
    }

    fn per_page(&self) -> usize {
        match self.display() {
            Display::Campaign => CHAPTER_LENGTH,
            Display::Workshop => OWN_LEVELS_PER_PAGE,
            Display::Cards | Display::Numbers => self.choices().len(),
        }
    }

    fn pages(&self) -> usize {
        self.choices().len().div_ceil(self.per_page()).max(1)
    }

    fn shown(&self) -> Range<usize> {
        self.page * self.per_page()..self.choices().len().min((self.page + 1) * self.per_page())
    }

    fn turn_to(&mut self, page: usize) {
        (self.page, self.pictures) = (page.min(self.pages() - 1), OnceCell::new());
        let setups: Vec<Setup> =
            self.shown().map(|index| self.choices()[index].setup.clone()).collect();
        let optimum = self.game.optimum;
        let search = move || setups.iter().map(|setup| optimum(setup).ok().flatten()).collect();
        let needs_search = matches!(self.display(), Display::Cards | Display::Workshop);
        self.optima = if needs_search { Task::spawn(search) } else { Task::default() };
    }

    fn picture(&self, index: usize, cx: &Context) -> Option<&Thumbnail> {
        let draw =
            |index: usize| (self.game.thumbnail)(&self.choices()[index].setup, &cx.words).ok();
        self.pictures.get_or_init(|| self.shown().map(draw).collect())[index - self.shown().start]
            .as_ref()
    }

    fn key(&self, form: &Form<Action>, index: usize) -> Key {
        form.key("choice").at(self.shelf).at(index)
    }

    fn cards(
        &self,
        cx: &Context,
        form: &mut Form<Action>,
        places: Vec<Rect>,
        action: fn(usize) -> Action,
    ) {
        let words = &cx.words;
        let best = |index: usize| cx.store.best(&self.choices()[index].table());
        let any_best = self.shown().any(|index| best(index).is_some());
        for (nth, (index, place)) in self.shown().zip(places).enumerate() {
            let choice = &self.choices()[index];
            let optimum = self.optima.result().and_then(|optima| optima[nth]);
            let subtitle = match (&choice.blurb, optimum) {
                (Some(blurb), _) => words.get(blurb),
                (None, optimum) => {
                    optimum.map(|moves| words.count("best-possible", moves)).unwrap_or_default()
                }
            };
            let best = best(index).map(|best| page::best_text(best, words));
            let card = Card {
                picture: self.picture(index, cx),
                title: choice.title(words),
                subtitle: Some(subtitle),
                is_wordy: choice.blurb.is_some(),
                status: any_best.then(|| best.unwrap_or_default()),
            };
            card.add(form, cx, self.key(form, index), place, action(index));
        }
    }

    fn numbers(&self, cx: &Context, form: &mut Form<Action>, mut area: Rect) {
        let blurb = label(cx.words.get("eight-practice-blurb"), 18.0).quiet().wrapped(Align::Start);
        form.text("blurb", blurb, area.take_top(cx.viewport.pick(30.0, 56.0), GAP));
        let columns = cx.viewport.pick(8, 5);
        let places =
            area.grid(columns, self.choices().len().div_ceil(columns), cx.viewport.pick(GAP, 8.0));
        for (index, (choice, place)) in self.choices().iter().zip(places).enumerate() {
            let key = self.key(form, index);
            let number =
                label(choice.number.to_string(), cx.viewport.pick(36.0, 26.0)).heavy().centred();
            let parts = vec![number.node(key.part("number"), Rect::sized(place.size()))];
            form.card(key, place, choice.title(&cx.words), Action::Play(index), parts);
        }
    }

    fn chapter(&self, cx: &Context, form: &mut Form<Action>, mut area: Rect) {
        campaign::heading(form, cx, &mut area, self.page, Action::Page);
        for (index, place) in self.shown().zip(campaign::places(area, cx)) {
            let (key, picture) = (self.key(form, index), self.picture(index, cx));
            campaign::card(form, cx, key, place, &entries()[index], picture, Action::Play(index));
        }
        let next = Some(campaign::frontier(cx)).filter(|next| self.shown().contains(next));
        form.first_focus = next.map(|next| self.key(form, next)).or(form.first_focus);
    }

    fn workshop(&self, cx: &Context, form: &mut Form<Action>, mut area: Rect) {
        let open = Button::new(cx.words.get("open-editor"), Action::Edit(None))
            .shortcut(KeyName::Character('E'));
        if self.choices().is_empty() {
            let mut middle = Rect::around(area.centre(), vec2(area.width().min(520.0), 190.0));
            let place = Rect::around(middle.take_bottom(56.0, 24.0).centre(), vec2(300.0, 56.0));
            form.button(form.key("editor"), place, open.primary(true));
            form.text(
                "empty",
                label(cx.words.get("own-levels-empty"), 19.0).quiet().centred().wrapped(Align::End),
                middle,
            );
            return form.first_focus = Some(form.key("editor"));
        }
        let halves = area.take_top(46.0, GAP).grid(2, 1, GAP);
        form.button(form.key("editor"), halves[0], open);
        if self.pages() > 1 {
            page::pager(form, halves[1], self.page, self.pages(), Action::Page);
        }
        let places = cx.viewport.pick(area.grid(3, 2, GAP), area.grid(3, 2, 8.0));
        self.cards(cx, form, places, |index| Action::Edit(Some(index)));
    }
}

impl Screen for Choose {
    type Action = Action;
    const NAME: &'static str = "choose";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, name) = (&cx.words, self.game.message("name"));
        let mut page =
            page::header(form, cx, words.get(&name), words.in_other_language(&name), Action::Back);
        let has_tabs = self.shelves.len() > 1;
        let mut bar = if has_tabs || cx.viewport.is_wide {
            page.take_top(46.0, cx.viewport.pick(22.0, 14.0))
        } else {
            page
        };
        let help = if cx.viewport.is_wide {
            bar.take_right(220.0, GAP)
        } else {
            page.take_bottom(46.0, 14.0)
        };
        if has_tabs {
            let names = self.shelves.iter().map(|shelf| words.get(shelf.name)).collect();
            page::tabs(form, bar, names, self.shelf, Action::Shelf);
        }
        form.first_focus = Some(self.key(form, self.shown().start));
        match self.display() {
            Display::Cards => self.cards(
                cx,
                form,
                cards::places(page, self.choices().len(), cx.viewport),
                Action::Play,
            ),
            Display::Numbers => self.numbers(cx, form, page),
            Display::Campaign => self.chapter(cx, form, page),
            Display::Workshop => self.workshop(cx, form, page),
        }
        form.button(
            form.key("help"),
            help,
            Button::new(words.get("how-to-play"), Action::Help).shortcut(KeyName::Character('H')),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Shelf(shelf) => {
                self.shelf = shelf;
                let is_campaign = self.display() == Display::Campaign;
                self.turn_to(if is_campaign { campaign::frontier(cx) / CHAPTER_LENGTH } else { 0 });
                self.resume(None, cx);
            }
            Action::Page(page) => self.turn_to(page),
            Action::Play(index) => GameScreen::start(&self.choices()[index].setup, cx),
            Action::Edit(index) => {
                let board = index.and_then(|index| self.choices()[index].setup.board.as_deref());
                let editor = board.map_or_else(Editor::default, |board| Editor::showing(board, cx));
                cx.open(editor);
            }
            Action::Help => cx.open(Help::new(self.game)),
            Action::Back => cx.back(),
        }
        cx.requests.push(Request::Think);
    }

    fn resume(&mut self, _: Option<Answer>, cx: &mut Context) {
        if self.display() == Display::Workshop {
            cx.store.own_levels(LevelsRequest::List);
        }
    }

    fn on_reply(&mut self, reply: &Reply, cx: &mut Context) {
        if let (Reply::Levels(boards), Display::Workshop) = (reply, self.display()) {
            let choices = boards.iter().enumerate().map(|(index, board)| Choice {
                setup: Setup { board: Some(board.to_string()), ..Setup::new(self.game.id, 0) },
                name: "own-level".into(),
                blurb: None,
                number: index as u32 + 1,
                is_ranked: false,
            });
            self.shelves[self.shelf].choices = choices.rev().collect();
            self.turn_to(self.page);
            cx.requests.push(Request::Think);
        }
    }

    fn poll_tasks(&mut self, wait: bool, _: &mut Context) -> bool {
        self.optima.poll(wait);
        self.optima.is_running()
    }

    fn report(&self, cx: &Context) -> Value {
        let stars = || {
            entries()[self.shown()]
                .iter()
                .map(|entry| campaign::stars(entry, cx))
                .collect::<Vec<_>>()
        };
        if self.display() == Display::Campaign {
            json!({ "chapter": self.page + 1, "stars": stars() })
        } else {
            Value::Null
        }
    }
}
