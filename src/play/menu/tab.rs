//! A set of choices in a game's menu, and where the menu keeps it.

use std::ops::Range;

use super::{Cards, Choice, Door, LevelGrid, PageTitle, TabLayout};
use crate::{
    engine::locale::Localizer,
    play::{GameDef, screen::Context},
    rules::{Grade, Level, Setup},
};

/// A set of choices with one layout. A game lists its sets in order, and at most three of them have
/// a tab at the top of the menu. Each of the others belongs to the nearest such tab before it.
#[derive(Clone)]
pub struct MenuTab {
    /// The id of the message that names the set.
    pub name: &'static str,
    pub choices: Vec<Choice>,
    pub layout: &'static dyn TabLayout,
    pub place: Place,
    /// Whether a level is offered only once some run has come to it.
    pub must_be_reached: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// The set has a tab of its own.
    Top,
    /// The set's pages follow those of the tab that it belongs to, as further small drawers.
    NextDrawer,
    /// The set is opened from a card in the tab that it belongs to. `blurb` is a message id.
    BehindCard { blurb: &'static str },
}

impl MenuTab {
    pub fn new(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            name,
            choices: choices.into_iter().collect(),
            layout: &Cards,
            place: Place::Top,
            must_be_reached: false,
        }
    }

    /// Returns a tab that shows numbered levels a page at a time, with their medals.
    pub fn levels(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        let choices = choices.into_iter().map(|it| Choice { is_one_of_many: true, ..it });
        Self::new(name, choices).laid_out(&LevelGrid)
    }

    /// Returns the last tab. It holds these plain modes, and a card for each set that follows it.
    pub fn more(modes: impl IntoIterator<Item = Choice>) -> Self {
        Self::new("tab-more", modes)
    }

    /// Returns the set that offers a new puzzle at each difficulty, as one more drawer of the tab
    /// before it. The game must have a generator.
    pub fn new_puzzles(game: &GameDef) -> Self {
        let choice = |grade: Grade| {
            let (setup, name) = (Setup::generated(game.id, grade, 1)?, grade.nearest_name());
            let blurb = Some(format!("{name}-blurb"));
            Some(Choice { blurb, is_one_of_many: true, ..Choice::new(setup, name) })
        };
        Self::new("new-puzzle", Grade::OFFERED.into_iter().filter_map(choice)).in_next_drawer()
    }

    pub fn laid_out(self, layout: &'static dyn TabLayout) -> Self {
        Self { layout, ..self }
    }

    pub fn only_reached(self) -> Self {
        Self { must_be_reached: true, ..self }
    }

    pub fn in_next_drawer(self) -> Self {
        Self { place: Place::NextDrawer, ..self }
    }

    pub fn behind_card(self, blurb: &'static str) -> Self {
        Self { place: Place::BehindCard { blurb }, ..self }
    }

    /// Returns the game's sets as its menu shows them now: without the levels that have yet to be
    /// reached, and with the cards that lead to other sets.
    pub fn all_offered(game: &GameDef, cx: &Context) -> Vec<Self> {
        let mut tabs =
            Vec::from_iter((game.tabs)(game).into_iter().filter_map(|it| it.offered(cx)));
        for index in 0..tabs.len() {
            if let Place::BehindCard { blurb } = tabs[index].place {
                let (card, top) = (tabs[index].card(index, blurb, game, cx), top_of(&tabs, index));
                tabs[top].choices.push(card);
            }
        }
        tabs
    }

    /// Removes the levels that must be reached and are not yet. Returns `None` if that leaves none.
    fn offered(mut self, cx: &Context) -> Option<Self> {
        let is_reached = |choice: &Choice| match choice.setup.level {
            Some(Level::Listed(level)) => cx.store.reached(choice.setup.mode) >= Some(level),
            _ => true,
        };
        self.choices.retain(|choice| !self.must_be_reached || is_reached(choice));
        (!self.must_be_reached || !self.choices.is_empty()).then_some(self)
    }

    /// Returns the card that leads to this set. It shows a level from the middle of the set.
    fn card(&self, tab: usize, blurb: &str, game: &GameDef, cx: &Context) -> Choice {
        let all = self.choices.len();
        let picture = self.choices.get(all / 2).map_or_else(game.poster, |it| it.setup.clone());
        let finished = self.choices.iter().filter(|choice| choice.is_finished(cx)).count();
        Choice {
            blurb: Some(blurb.into()),
            door: Some(Door { tab, finished, all }),
            ..Choice::new(picture, self.name)
        }
    }

    pub fn page_count(&self) -> usize {
        self.layout.per_page().map_or(1, |per_page| self.choices.len().div_ceil(per_page).max(1))
    }

    /// Returns the page that holds the choice with this index.
    pub fn page_of(&self, index: usize) -> usize {
        self.layout.per_page().map_or(0, |per_page| index / per_page)
    }

    /// Returns the indices of the choices on a page.
    pub fn range(&self, page: usize) -> Range<usize> {
        let per_page = self.layout.per_page().unwrap_or(self.choices.len());
        page * per_page..self.choices.len().min((page + 1) * per_page)
    }

    /// Returns the name of a page. Pages that have none go by the numbers of their choices.
    pub fn page_title(&self, page: usize, words: &Localizer) -> PageTitle {
        self.layout.page_title(page, words).unwrap_or_else(|| {
            let numbered =
                self.layout.per_page().map_or(&[][..], |_| &self.choices[self.range(page)]);
            let short = match numbered {
                [] => words.get(self.name),
                [only] => only.number.to_string(),
                [first, .., last] => format!("{}–{}", first.number, last.number),
            };
            PageTitle { full: short.clone(), usual: short.clone(), short }
        })
    }
}

/// Returns the index of the set whose tab is lit while the set with this index is open.
pub fn top_of(tabs: &[MenuTab], index: usize) -> usize {
    tabs[..=index].iter().rposition(|tab| tab.place == Place::Top).unwrap_or(0)
}
