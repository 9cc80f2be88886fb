//! The choice of level or mode.

use std::cell::OnceCell;

use super::{
    Context, GameScreen, Screen,
    cards::{self, Card},
    help::Help,
    page::{self, GAP},
};
use crate::{
    games::catalog::{Choice, Listing, Shelf, Thumbnail},
    job::Job,
    model::Setup,
    ui::{Button, Form, KeyName, Split},
};

#[derive(Clone, Copy)]
pub enum Action {
    Shelf(usize),
    Play(usize),
    Help,
    Back,
}

pub struct Choose {
    game: &'static Listing,
    shelves: Vec<Shelf>,
    shelf: usize,
    pictures: OnceCell<Vec<Option<Thumbnail>>>,
    optima: Job<Vec<Option<u32>>>,
}

impl Choose {
    pub fn new(game: &'static Listing) -> Self {
        let mut choose = Self {
            game,
            shelves: (game.shelves)(),
            shelf: 0,
            pictures: OnceCell::new(),
            optima: Job::default(),
        };
        choose.turn_to(0);
        choose
    }

    fn choices(&self) -> &[Choice] {
        &self.shelves[self.shelf].choices
    }

    fn turn_to(&mut self, shelf: usize) {
        (self.shelf, self.pictures) = (shelf, OnceCell::new());
        let setups: Vec<Setup> = self.choices().iter().map(|choice| choice.setup.clone()).collect();
        let optimum = self.game.optimum;
        self.optima =
            Job::spawn(move || setups.iter().map(|setup| optimum(setup).ok().flatten()).collect());
    }
}

impl Screen for Choose {
    type Action = Action;
    const NAME: &'static str = "choose";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, name) = (&cx.words, self.game.message("name"));
        let mut page =
            page::header(form, cx, words.get(&name), words.in_other_language(&name), Action::Back);
        let mut bar = page.take_top(46.0, 22.0);
        let help = if cx.viewport.is_wide {
            bar.take_right(220.0, GAP)
        } else {
            page.take_bottom(46.0, 14.0)
        };
        let names = self.shelves.iter().map(|shelf| words.get(shelf.name)).collect();
        page::tabs(form, bar, names, self.shelf, Action::Shelf);

        let choices = self.choices();
        let pictures = self.pictures.get_or_init(|| {
            choices.iter().map(|choice| (self.game.thumbnail)(&choice.setup, words).ok()).collect()
        });
        for (index, (choice, place)) in
            choices.iter().zip(cards::places(page, choices.len())).enumerate()
        {
            let optimum = self.optima.result().and_then(|optima| optima[index]);
            let subtitle = match (&choice.blurb, optimum) {
                (Some(blurb), _) => words.get(blurb),
                (None, optimum) => {
                    optimum.map(|moves| words.count("best-possible", moves)).unwrap_or_default()
                }
            };
            let best = cx.store.best(&choice.table()).map(|best| page::best_text(best, words));
            let any_best = choices.iter().any(|choice| cx.store.best(&choice.table()).is_some());
            let status = any_best.then(|| best.unwrap_or_default());
            let card = Card {
                picture: pictures[index].as_ref(),
                title: words.get(&choice.name),
                subtitle: Some(subtitle),
                status,
            };
            card.add(
                form,
                cx,
                form.key("choice").at(self.shelf).at(index),
                place,
                Action::Play(index),
            );
        }
        form.button(
            form.key("help"),
            help,
            Button::new(words.get("how-to-play"), Action::Help).shortcut(KeyName::Character('H')),
        );
        form.first_focus = Some(form.key("choice").at(self.shelf).at(0));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Shelf(shelf) => self.turn_to(shelf),
            Action::Play(index) => GameScreen::start(&self.choices()[index].setup, cx),
            Action::Help => cx.open(Help::new(self.game)),
            Action::Back => cx.back(),
        }
    }

    fn think(&mut self, wait: bool, _: &mut Context) -> bool {
        self.optima.poll(wait);
        self.optima.is_running()
    }
}
