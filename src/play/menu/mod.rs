//! What a game offers to play: tabs of choices, each tab with a layout.

mod drawer;
pub mod fronts;
mod in_progress;
mod level_grid;
mod slot;
mod tab_page;

use serde_json::Value;

pub use self::{
    drawer::Drawer,
    in_progress::{InProgress, progress_text},
    level_grid::LevelGrid,
    slot::{Caption, Miniature, Slot},
    tab_page::{MenuAction, PageTitle, TabPage},
};
use super::{GameDef, screen::Context};
use crate::{
    engine::{locale::Localizer, scene::Rect, ui::Form},
    rules::{Game, Level, Setup},
};

#[derive(Clone)]
pub struct MenuTab {
    /// The id of the message that names the tab.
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

    /// Returns a tab that shows numbered levels a page at a time, with their medals.
    pub fn levels(name: &'static str, choices: impl IntoIterator<Item = Choice>) -> Self {
        let choices = choices.into_iter().map(|it| Choice { is_one_of_many: true, ..it });
        Self::new(name, choices).laid_out(&LevelGrid)
    }

    pub fn only_reached(self) -> Self {
        Self { must_be_reached: true, ..self }
    }

    /// Removes the levels that must be reached and are not yet. Returns `None` if that leaves none.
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
    /// Adds the page's slots to its drawer, whose floor is `area`.
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, area: Rect);

    /// Returns how many choices fit on a page, or `None` to put them all on one.
    fn per_page(&self) -> Option<usize> {
        None
    }

    /// Returns the page at which the tab opens, counting from 0.
    fn first_page(&self, _choices: &[Choice], _cx: &Context) -> usize {
        0
    }

    /// Returns the name of a page, or `None` to name it by the numbers of its choices.
    fn page_title(&self, _page: usize, _words: &Localizer) -> Option<PageTitle> {
        None
    }

    /// Whether the drawer's label says how many of its levels have been finished.
    fn counts_progress(&self) -> bool {
        false
    }

    /// Whether [`TabPage::cards`] is used, which needs each choice's optimum.
    fn shows_optima(&self) -> bool {
        false
    }

    /// Whether the tab lists the boards saved in the game's editor, which only the store knows.
    fn lists_own_levels(&self) -> bool {
        false
    }

    /// Returns the layout's own fields of the `state` command.
    fn report(&self, _page: &TabPage, _cx: &Context) -> Value {
        Value::Null
    }
}

/// Returns the index of the first level that has no result yet, or 0 when all have one.
pub fn next_level(choices: &[Choice], cx: &Context) -> usize {
    choices.iter().position(|choice| !choice.is_finished(cx)).unwrap_or(0)
}

/// The default layout, which gives each choice a slot with a card.
struct Cards;

impl TabLayout for Cards {
    fn describe(&self, page: &TabPage, cx: &Context, form: &mut Form<MenuAction>, area: Rect) {
        let places = slot::places(area, page.choices.len(), cx.viewport);
        page.cards(cx, form, places, MenuAction::Play);
    }

    fn shows_optima(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct Choice {
    /// The setup's seed is only for the picture, since a run gets a fresh one.
    pub setup: Setup,
    /// The id of the message that names the choice. `blurb` is a message id too.
    pub name: String,
    pub blurb: Option<String>,
    /// The value of `$n` in the name's message.
    pub number: u32,
    /// The fewest moves that solve the level, where that is known without a search.
    pub optimum: Option<u32>,
    pub is_ranked: bool,
    /// Whether the choice is one of many levels, whose rankings are listed only once played.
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

    /// Returns the choices for the given modes, in the given order.
    pub fn of_modes<G: Game>(game: &GameDef, modes: &[G::Mode]) -> Vec<Self> {
        let find = |&mode| Self::modes(game).find(|it| it.setup.mode.in_game::<G>() == Some(mode));
        modes.iter().filter_map(find).collect()
    }

    pub fn is_finished(&self, cx: &Context) -> bool {
        let table = self.setup.table();
        cx.store.best(table).is_some() || cx.store.medal(table).is_some()
    }

    pub fn title(&self, words: &Localizer) -> String {
        words.count(&self.name, self.number)
    }
}
