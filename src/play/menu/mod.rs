//! What a game offers to play: tabs of choices, each tab with a layout.

pub mod cards;
mod in_progress;
mod level_grid;
mod tab_page;

use serde_json::Value;

pub use self::{
    in_progress::{InProgress, progress_text},
    tab_page::{MenuAction, TabPage},
};
use super::{GameDef, screen::Context};
use crate::{
    engine::{locale::Localizer, scene::Rect, ui::Form},
    rules::{Game, Level, Setup},
};

pub struct MenuTab {
    /// A message id.
    pub name: &'static str,
    pub choices: Vec<Choice>,
    pub layout: &'static dyn TabLayout,
    /// Whether a level is offered only once some run has come to it.
    pub must_be_reached: bool,
}

impl MenuTab {
    pub fn new(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            name,
            choices: choices.into_iter().collect(),
            layout: &Cards,
            must_be_reached: false,
        }
    }

    /// Numbered levels, a page at a time, with their medals.
    pub fn levels(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        let choices = choices.into_iter().map(|it| Choice { is_one_of_many: true, ..it });
        Self::new(name, choices).laid_out(&level_grid::LevelGrid)
    }

    pub fn only_reached(self) -> Self {
        Self { must_be_reached: true, ..self }
    }

    /// Without what is not yet reached. With nothing left of that, there is no tab.
    pub fn offered(mut self, cx: &Context) -> Option<Self> {
        let is_reached = |choice: &Choice| match choice.setup.level {
            Some(Level::Listed(level)) => cx.store.reached(choice.setup.mode) >= Some(level),
            _ => true,
        };
        self.choices.retain(|choice| !self.must_be_reached || is_reached(choice));
        (!self.must_be_reached || !self.choices.is_empty()).then_some(self)
    }

    pub fn laid_out(self, layout: &'static dyn TabLayout) -> Self {
        Self { layout, ..self }
    }
}

pub trait TabLayout {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, area: Rect);

    /// With none, all the choices are on one page.
    fn per_page(&self) -> Option<usize> {
        None
    }

    /// The page that the tab opens at.
    fn first_page(&self, _choices: &[Choice], _cx: &Context) -> usize {
        0
    }

    /// Whether [`TabPage::cards`] is used, which needs each choice's optimum.
    fn shows_optima(&self) -> bool {
        false
    }

    /// Whether its choices are the boards kept in the game's editor, which only the store knows.
    fn lists_own_levels(&self) -> bool {
        false
    }

    /// Its own fields of the `state` command.
    fn report(&self, _page: &TabPage, _cx: &Context) -> Value {
        Value::Null
    }
}

/// The index of the first level that has no result yet, or 0 when all have one.
pub fn next_level(choices: &[Choice], cx: &Context) -> usize {
    let is_open = |table| cx.store.best(table).is_none() && cx.store.medal(table).is_none();
    choices.iter().position(|it| is_open(it.setup.table())).unwrap_or(0)
}

/// A card with a picture for each choice.
struct Cards;

impl TabLayout for Cards {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, area: Rect) {
        let places = cards::places(area, page.choices.len(), cx.viewport);
        page.cards(cx, form, places, MenuAction::Play);
    }

    fn shows_optima(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct Choice {
    /// Its seed is only for the picture; a run gets a fresh one.
    pub setup: Setup,
    /// Message ids.
    pub name: String,
    pub blurb: Option<String>,
    /// What the name calls `$n`.
    pub number: u32,
    /// The fewest moves that solve it, where that is known without a search.
    pub optimum: Option<u32>,
    pub is_ranked: bool,
    /// Its ranking is listed only once it has been played.
    pub is_one_of_many: bool,
}

impl Choice {
    pub fn new(setup: Setup, name: impl Into<String>) -> Self {
        let is_ranked = setup.mode.is_ranked && setup.board.is_none();
        Self {
            setup,
            name: name.into(),
            blurb: None,
            number: 0,
            optimum: None,
            is_ranked,
            is_one_of_many: false,
        }
    }

    pub fn modes(game: &GameDef) -> impl Iterator<Item = Self> {
        game.id.modes().zip((game.poster)().seed..).map(|(mode, seed)| Self {
            blurb: Some(game.message(&format!("{mode}-blurb"))),
            ..Self::new(Setup { mode, ..Setup::new(game.id, seed) }, format!("mode-{mode}"))
        })
    }

    /// Some of the game's modes, in an order of its own.
    pub fn of_modes<G: Game>(game: &GameDef, modes: &[G::Mode]) -> Vec<Self> {
        let find = |&mode| Self::modes(game).find(|it| it.setup.mode.in_game::<G>() == Some(mode));
        modes.iter().filter_map(find).collect()
    }

    pub fn title(&self, words: &Localizer) -> String {
        words.count(&self.name, self.number)
    }
}
