//! One page of a tab's choices, with their pictures and optima.

use std::ops::Range;

use super::{Choice, InProgress, TabLayout, cards::Card, next_level};
use crate::{
    engine::{
        locale::Localizer,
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
    /// Opens the editor on the saved level at this index, or with `None` on the board last edited.
    Edit(Option<usize>),
    SavedRuns,
    Help,
    Back,
}

pub struct TabPage {
    /// The index of the page's tab among the game's tabs.
    pub tab: usize,
    /// All the choices of the tab, including those on its other pages.
    pub choices: Vec<Choice>,
    /// The page's number, counting from 0.
    pub number: usize,
    per_page: usize,
    /// `pictures` and `optima` cover only the choices on this page.
    pictures: Task<Vec<Option<Thumbnail>>>,
    optima: Task<Vec<Option<u32>>>,
}

impl TabPage {
    pub fn new(
        game: &'static GameDef,
        tab: usize,
        layout: &dyn TabLayout,
        choices: Vec<Choice>,
        number: usize,
        words: &Localizer,
    ) -> Self {
        let per_page = layout.per_page().unwrap_or(choices.len().max(1));
        let (pictures, optima) = Default::default();
        let mut page = Self { tab, choices, number, per_page, pictures, optima };
        page.number = number.min(page.count() - 1);
        let setups: Vec<Setup> =
            page.choices[page.shown()].iter().map(|it| it.setup.clone()).collect();
        let words = words.clone();
        page.pictures =
            Task::for_each(setups.clone(), move |setup, _| (game.thumbnail)(&setup, &words).ok());
        if layout.shows_optima() {
            page.optima =
                Task::for_each(setups, move |setup, cancel| (game.optimum)(&setup, cancel).ok()?);
        }
        page
    }

    /// Returns how many pages the tab has.
    pub fn count(&self) -> usize {
        self.choices.len().div_ceil(self.per_page).max(1)
    }

    pub fn shown(&self) -> Range<usize> {
        self.number * self.per_page..self.choices.len().min((self.number + 1) * self.per_page)
    }

    pub fn picture(&self, index: usize) -> Option<&Thumbnail> {
        self.pictures.result()?[index - self.shown().start].as_ref()
    }

    pub fn key(&self, form: &Form<MenuAction>, index: usize) -> Key {
        form.key("choice").at(self.tab).at(index)
    }

    /// Starts the focus on the [`next_level`], if that is on this page.
    pub fn focus_next_level(&self, cx: &Context, form: &mut Form<MenuAction>) {
        let next = next_level(&self.choices, cx);
        if self.shown().contains(&next) {
            form.first_focus = Some(self.key(form, next));
        }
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
        let in_progress = |index: usize| InProgress::of(&self.choices[index].setup, cx);
        let any_status = self.shown().any(|it| best(it).is_some() || in_progress(it).is_some());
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
            let in_progress = in_progress(index);
            let status = in_progress.as_ref().map(|run| run.text.clone()).or(best);
            let card = Card {
                picture: self.picture(index),
                title: choice.title(words),
                subtitle: Some(subtitle),
                is_wordy: choice.blurb.is_some(),
                status: any_status.then(|| status.unwrap_or_default()),
                in_progress,
            };
            card.add(form, cx, self.key(form, index), place, action(index));
        }
    }
}
