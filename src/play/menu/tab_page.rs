//! One page of a tab's choices, with their pictures and optima.

use std::ops::Range;

use super::{Caption, Choice, InProgress, Miniature, Slot, TabLayout, next_level};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Paint, Rect},
        tasks::Task,
        ui::Form,
    },
    play::{
        GameDef, Thumbnail,
        medals::medal_name,
        screen::{Context, page},
    },
    rules::{Medal, Setup},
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

pub struct PageTitle {
    /// The name on the page's small front.
    pub short: String,
    /// The name on the page's drawer while that is open.
    pub usual: String,
    /// The name for scripts and screen readers.
    pub full: String,
}

pub struct TabPage {
    /// The index of the page's tab among the game's tabs.
    pub tab: usize,
    /// All the choices of the tab, including those on its other pages.
    pub choices: Vec<Choice>,
    /// The page's number, counting from 0.
    pub number: usize,
    layout: &'static dyn TabLayout,
    per_page: usize,
    /// `pictures` and `optima` cover only the choices on this page.
    pictures: Task<Vec<Option<Thumbnail>>>,
    optima: Task<Vec<Option<u32>>>,
}

impl TabPage {
    pub fn new(
        game: &'static GameDef,
        tab: usize,
        layout: &'static dyn TabLayout,
        choices: Vec<Choice>,
        number: usize,
        words: &Localizer,
    ) -> Self {
        let per_page = layout.per_page().unwrap_or(choices.len().max(1));
        let (pictures, optima) = Default::default();
        let mut page = Self { tab, choices, number, layout, per_page, pictures, optima };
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
        self.range(self.number)
    }

    /// Returns the indices of the choices on any page of the tab.
    pub fn range(&self, page: usize) -> Range<usize> {
        page * self.per_page..self.choices.len().min((page + 1) * self.per_page)
    }

    /// Returns the name of any page of the tab. The tab must have some choices.
    pub fn title(&self, page: usize, words: &Localizer) -> PageTitle {
        self.layout.page_title(page, words).unwrap_or_else(|| {
            let Range { start, end } = self.range(page);
            let [first, last] = [start, end - 1].map(|index| self.choices[index].number);
            let short = if first == last { first.to_string() } else { format!("{first}–{last}") };
            PageTitle { full: short.clone(), usual: short.clone(), short }
        })
    }

    /// Returns the colour of the silk in the page's drawer. Neighbouring drawers differ.
    pub fn lining(&self) -> Paint {
        Paint::SILKS[(self.tab + self.number) % Paint::SILKS.len()]
    }

    pub fn medals(&self, cx: &Context) -> Vec<Option<Medal>> {
        self.choices[self.shown()].iter().map(|it| cx.store.medal(it.setup.table())).collect()
    }

    pub fn drawer_key(&self, form: &Form<MenuAction>) -> Key {
        form.key("drawer").at(self.tab).at(self.number)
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

    /// Returns a choice's slot, which has no caption yet.
    pub fn slot(&self, index: usize, cx: &Context) -> Slot<'_> {
        let choice = &self.choices[index];
        let in_progress = InProgress::of(&choice.setup, cx);
        let picture =
            self.pictures.result().and_then(|all| all[index - self.shown().start].as_ref());
        Slot {
            name: choice.title(&cx.words),
            miniature: picture.map(Miniature::Board),
            caption: Caption::None,
            medal: cx.store.medal(choice.setup.table()),
            button: cx.words.get(if in_progress.is_some() { "continue" } else { "play" }),
            in_progress,
            detail: None,
            lining: self.lining(),
        }
    }

    /// Adds a choice's slot, with words for its medal and its ribbon.
    pub fn add(
        &self,
        slot: Slot,
        index: usize,
        cx: &Context,
        form: &mut Form<MenuAction>,
        place: Rect,
        action: MenuAction,
    ) {
        let medal = slot.medal.map(|it| medal_name(it, self.choices[index].setup.table(), cx));
        let saved = slot.in_progress.as_ref().map(|run| run.text.clone());
        slot.add(form, cx, self.key(form, index), place, action);
        medal.into_iter().chain(saved).for_each(|remark| form.remark(remark));
    }

    /// Adds a slot with a card for each choice on the page.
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
            let description = match (&choice.blurb, optimum) {
                (Some(blurb), _) => words.get(blurb),
                (None, optimum) => {
                    optimum.map(|moves| words.count("best-possible", moves)).unwrap_or_default()
                }
            };
            let best = best(index).map(|best| page::best_text(best, words));
            let mut slot = self.slot(index, cx);
            let status = slot.in_progress.as_ref().map(|run| run.text.clone()).or(best);
            slot.caption = Caption::Card {
                description,
                is_wordy: choice.blurb.is_some(),
                status: any_status.then(|| status.unwrap_or_default()),
            };
            if matches!(action(index), MenuAction::Edit(_)) {
                slot.button = words.get("edit-level");
            }
            self.add(slot, index, cx, form, place, action(index));
        }
    }
}
