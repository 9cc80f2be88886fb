//! One page of a tab's choices, with their pictures and optima.

use std::{cell::OnceCell, ops::Range};

use super::{Choice, TabLayout, cards::Card};
use crate::{
    engine::{
        scene::{Key, Rect},
        tasks::Task,
        ui::Form,
    },
    play::{
        GameDef, Thumbnail,
        screen::{Context, page},
    },
    rules::Setup,
};

#[derive(Clone, Copy)]
pub enum MenuAction {
    Tab(usize),
    Page(usize),
    Play(usize),
    /// One of the kept levels, or with none the board last worked on.
    Edit(Option<usize>),
    Help,
    Back,
}

pub struct TabPage {
    game: &'static GameDef,
    /// Which of the game's tabs it is on.
    pub tab: usize,
    /// All of the tab's, not only this page's.
    pub choices: Vec<Choice>,
    /// From 0.
    pub number: usize,
    per_page: usize,
    /// Both are for the choices on the page.
    pictures: OnceCell<Vec<Option<Thumbnail>>>,
    optima: Task<Vec<Option<u32>>>,
}

impl TabPage {
    pub fn new(
        game: &'static GameDef,
        tab: usize,
        layout: &dyn TabLayout,
        choices: Vec<Choice>,
        number: usize,
    ) -> Self {
        let per_page = layout.per_page().unwrap_or(choices.len().max(1));
        let (pictures, optima) = Default::default();
        let mut page = Self { game, tab, choices, number, per_page, pictures, optima };
        page.number = number.min(page.count() - 1);
        if layout.shows_optima() {
            let setups: Vec<Setup> =
                page.choices[page.shown()].iter().map(|it| it.setup.clone()).collect();
            let optimum = move |setup: &Setup| (game.optimum)(setup).ok().flatten();
            page.optima = Task::spawn(move || setups.iter().map(optimum).collect());
        }
        page
    }

    /// How many pages the tab has.
    pub fn count(&self) -> usize {
        self.choices.len().div_ceil(self.per_page).max(1)
    }

    pub fn shown(&self) -> Range<usize> {
        self.number * self.per_page..self.choices.len().min((self.number + 1) * self.per_page)
    }

    /// True while optima are still being searched for.
    pub fn poll_tasks(&mut self, wait: bool) -> bool {
        self.optima.poll(wait);
        self.optima.is_running()
    }

    pub fn picture(&self, index: usize, cx: &Context) -> Option<&Thumbnail> {
        let draw = |index: usize| (self.game.thumbnail)(&self.choices[index].setup, &cx.words).ok();
        let pictures = self.pictures.get_or_init(|| self.shown().map(draw).collect());
        pictures[index - self.shown().start].as_ref()
    }

    pub fn key(&self, form: &Form<MenuAction>, index: usize) -> Key {
        form.key("choice").at(self.tab).at(index)
    }

    pub fn cards(
        &self,
        cx: &Context,
        form: &mut Form<MenuAction>,
        places: Vec<Rect>,
        action: fn(usize) -> MenuAction,
    ) {
        let words = &cx.words;
        let best = |index: usize| cx.store.best(self.choices[index].setup.table());
        let any_best = self.shown().any(|index| best(index).is_some());
        for (nth, (index, place)) in self.shown().zip(places).enumerate() {
            let choice = &self.choices[index];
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
}
