//! One page of a tab's choices, with their pictures and optima.

use std::ops::Range;

use super::{Caption, Choice, Door, InProgress, MenuTab, Miniature, Slot, next_level};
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
    rules::Medal,
};

#[derive(Clone, Copy)]
pub enum MenuAction {
    /// Opens the set of choices with this index, at the page that it prefers.
    Tab(usize),
    Page {
        tab: usize,
        page: usize,
    },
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
    shown: Range<usize>,
    /// `pictures` and `optima` cover only the choices on this page.
    pictures: Task<Vec<Option<Thumbnail>>>,
    optima: Task<Vec<Option<u32>>>,
}

impl TabPage {
    /// Returns page `number` of the set with the index `tab`, or its last page if it has fewer.
    pub fn new(
        game: &'static GameDef,
        tabs: &[MenuTab],
        tab: usize,
        number: usize,
        words: &Localizer,
    ) -> Self {
        let (set, words) = (&tabs[tab], words.clone());
        let number = number.min(set.page_count() - 1);
        let (choices, shown) = (set.choices.clone(), set.range(number));
        let on_page = &choices[shown.clone()];
        let pictures = Task::for_each(on_page.to_vec(), move |choice: Choice, _| {
            (game.thumbnail)(&choice.setup, &words).ok()
        });
        let mut optima = Task::default();
        // A card shows its optimum only if it has no blurb.
        if set.layout.shows_optima() && on_page.iter().any(|choice| choice.blurb.is_none()) {
            optima = Task::for_each(on_page.to_vec(), move |choice: Choice, cancel| {
                (game.optimum)(&choice.setup, cancel).ok()?
            });
        }
        Self { tab, choices, number, shown, pictures, optima }
    }

    /// Returns the indices of the choices on this page.
    pub fn shown(&self) -> Range<usize> {
        self.shown.clone()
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
        let level = choice.door.is_none().then_some(&choice.setup);
        let in_progress = level.and_then(|setup| InProgress::of(setup, cx));
        let verb = match in_progress {
            _ if level.is_none() => "open-set",
            Some(_) => "continue",
            None => "play",
        };
        let picture =
            self.pictures.result().and_then(|all| all[index - self.shown().start].as_ref());
        Slot {
            name: choice.title(&cx.words),
            miniature: picture.map(Miniature::Board),
            caption: Caption::None,
            medal: level.and_then(|setup| cx.store.medal(setup.table())),
            button: cx.words.get(verb),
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
        action: impl Fn(usize) -> MenuAction,
    ) {
        let words = &cx.words;
        let any_status = self.shown().any(|index| status_of(&self.choices[index], cx).is_some());
        for (nth, (index, place)) in self.shown().zip(places).enumerate() {
            let choice = &self.choices[index];
            let optimum = self.optima.result().and_then(|optima| optima[nth]);
            let description = match (&choice.blurb, optimum) {
                (Some(blurb), _) => words.get(blurb),
                (None, optimum) => {
                    optimum.map(|moves| words.count("best-possible", moves)).unwrap_or_default()
                }
            };
            let mut slot = self.slot(index, cx);
            slot.caption = Caption::Card {
                description,
                is_wordy: choice.blurb.is_some(),
                status: any_status.then(|| status_of(choice, cx).unwrap_or_default()),
            };
            if matches!(action(index), MenuAction::Edit(_)) {
                slot.button = words.get("edit-level");
            }
            self.add(slot, index, cx, form, place, action(index));
        }
    }
}

/// Returns the line of a card that tells how the player has done, or `None` if it is unplayed.
fn status_of(choice: &Choice, cx: &Context) -> Option<String> {
    if let Some(Door { finished, all, .. }) = choice.door {
        let counts = [("n", finished.into()), ("all", all.into())];
        return (finished > 0).then(|| cx.words.with("levels-finished", counts));
    }
    let best = || Some(page::best_text(cx.store.best(choice.setup.table())?, &cx.words));
    InProgress::of(&choice.setup, cx).map(|run| run.text).or_else(best)
}
