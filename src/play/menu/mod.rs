//! What a game offers to play: tabs of choices, each tab with a layout.

mod drawer;
pub mod fronts;
mod in_progress;
mod level_grid;
mod slot;
mod tab;
mod tab_page;

use serde_json::Value;

pub use self::{
    drawer::{Drawer, Lettering},
    in_progress::{InProgress, progress_text},
    level_grid::LevelGrid,
    slot::{Caption, Miniature, Slot},
    tab::{MenuTab, Place, top_of},
    tab_page::{MenuAction, PageTitle, TabPage},
};
use super::{GameDef, screen::Context};
use crate::{
    engine::{locale::Localizer, scene::Rect, ui::Form},
    rules::{Game, Setup},
};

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
        let action = |index: usize| {
            let door = page.choices[index].door;
            door.map_or(MenuAction::Play(index), |door| MenuAction::Tab(door.tab))
        };
        page.cards(cx, form, places, action);
    }

    fn shows_optima(&self) -> bool {
        true
    }
}

#[derive(Clone)]
pub struct Choice {
    /// The setup's seed is only for the picture, since a run gets a fresh one.
    pub setup: Setup,
    /// The id of the message that names the choice.
    pub name: String,
    /// The message id of a card's description, or of the name on a numbered level's tag.
    pub blurb: Option<String>,
    /// The value of `$n` in the name's message.
    pub number: u32,
    /// The fewest moves that solve the level, where that is known without a search.
    pub optimum: Option<u32>,
    pub is_ranked: bool,
    /// Whether the choice is one of many levels, whose rankings are listed only once played.
    pub is_one_of_many: bool,
    /// A choice with a door opens another set of choices, and its setup is only for the picture.
    pub door: Option<Door>,
}

#[derive(Clone, Copy)]
pub struct Door {
    /// The index of the set that the door opens.
    pub tab: usize,
    /// How many of that set's choices have a result, and how many choices it has.
    pub finished: usize,
    pub all: usize,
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
            door: None,
        }
    }

    pub fn modes(game: &GameDef) -> impl Iterator<Item = Self> {
        game.id.modes().zip((game.poster)().seed..).map(|(mode, seed)| Self {
            blurb: Some(game.message(&format!("{mode}-blurb"))),
            ..Self::new(Setup { mode, ..Setup::new(game.id, seed) }, game.mode_message(mode))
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
