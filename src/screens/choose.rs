//! The choice of level or mode.

use serde_json::{Value, json};

use super::{GameScreen, help::Help, lesson::offers::unseen_lesson, saved_runs::SavedRuns};
use crate::{
    engine::ui::{Button, Form, KeyName, Split},
    play::{
        GameDef,
        menu::{Choice, MenuAction as Action, MenuTab, TabLayout, TabPage},
        screen::{
            Context, OpenScreen, Request, Screen, ScreenEvent,
            page::{self, GAP},
        },
    },
    rules::{Level, Setup},
    store::{LevelsRequest, Reply},
};

pub struct Choose {
    game: &'static GameDef,
    tabs: Vec<MenuTab>,
    page: TabPage,
}

impl Choose {
    /// Opens the game's menu. A newcomer gets the game's lesson instead, and then its first choice.
    pub fn open(game: &'static GameDef, cx: &mut Context) {
        let menu = Self::new(game, None, cx);
        match unseen_lesson(game, cx) {
            Some(_) => GameScreen::start(&menu.page.choices[0].setup, cx),
            None => cx.open(menu),
        }
    }

    /// Returns a screen that looks like the one that [`Self::open`] would show.
    pub fn preview(game: &'static GameDef, cx: &Context) -> Option<OpenScreen> {
        let menu = Self::new(game, None, cx);
        match unseen_lesson(game, cx) {
            Some(_) => GameScreen::preview(&menu.page.choices[0].setup, cx),
            None => Some(OpenScreen::new(menu)),
        }
    }

    /// Closes whatever is open, and opens the page that offers this setup.
    pub fn open_at(setup: &Setup, cx: &mut Context) {
        cx.request(Request::FromHome(Some(Self::offering(setup, cx))));
    }

    /// Returns the menu, turned to the page that offers this setup.
    pub fn offering(setup: &Setup, cx: &Context) -> OpenScreen {
        OpenScreen::new(Self::new(cx.games.get(setup.game), Some(setup), cx))
    }

    /// Returns the message id for a button that leads from a run of this setup to this screen.
    pub fn name_for(setup: &Setup) -> &'static str {
        if matches!(setup.table().level, Some(Level::Listed(_))) {
            "tab-levels"
        } else {
            "tab-modes"
        }
    }

    fn new(game: &'static GameDef, wanted: Option<&Setup>, cx: &Context) -> Self {
        let tabs = Vec::from_iter((game.tabs)(game).into_iter().filter_map(|it| it.offered(cx)));
        let is_wanted = |choice: &Choice| wanted.is_some_and(|it| it.is_same_level(&choice.setup));
        let place = |(index, tab): (usize, &MenuTab)| {
            let nth = tab.choices.iter().position(is_wanted)?;
            Some((index, tab.layout.per_page().map_or(0, |per_page| nth / per_page)))
        };
        let usual = || (0, tabs[0].layout.first_page(&tabs[0].choices, cx));
        let (tab, page) = tabs.iter().enumerate().find_map(place).unwrap_or_else(usual);
        let MenuTab { layout, choices, .. } = &tabs[tab];
        let page = TabPage::new(game, tab, *layout, choices.clone(), page, &cx.words);
        Self { game, page, tabs }
    }

    fn layout(&self) -> &'static dyn TabLayout {
        self.tabs[self.page.tab].layout
    }

    fn turn_to(&mut self, tab: usize, page: usize, cx: &Context) {
        let MenuTab { layout, choices, .. } = &self.tabs[tab];
        self.page = TabPage::new(self.game, tab, *layout, choices.clone(), page, &cx.words);
    }

    fn ask_for_own_levels(&self, cx: &Context) {
        if self.layout().lists_own_levels() {
            cx.store.own_levels(self.game.id, LevelsRequest::List);
        }
    }

    /// Lists the boards that were saved in the editor, newest first.
    fn list_own_levels(&mut self, boards: &[String], cx: &Context) {
        let choices = boards.iter().enumerate().map(|(index, board)| Choice {
            number: index as u32 + 1,
            ..Choice::new(Setup::new(self.game.id, 0).on_board(board), "own-level")
        });
        self.tabs[self.page.tab].choices = choices.rev().collect();
        self.turn_to(self.page.tab, self.page.number, cx);
    }
}

impl Screen for Choose {
    type Action = Action;
    const NAME: &'static str = "choose";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, name) = (&cx.words, self.game.message("name"));
        let mut page =
            page::header(form, cx, words.get(&name), words.in_other_language(&name), Action::Back);
        let has_tabs = self.tabs.len() > 1;
        let mut bar = if has_tabs || cx.viewport.is_wide {
            page.take_top(46.0, cx.viewport.pick(22.0, 14.0))
        } else {
            page
        };
        let mut help = if cx.viewport.is_wide {
            bar.take_right(220.0, GAP)
        } else {
            page.take_bottom(46.0, 14.0)
        };
        let saved = cx.store.saves_of(self.game.id).next().map(|_| match cx.viewport.is_wide {
            true => page::beside_back(cx),
            false => help.take_left((help.width() - GAP) / 2.0, GAP),
        });
        if has_tabs {
            let names = self.tabs.iter().map(|tab| words.get(tab.name)).collect();
            page::tabs(form, bar, names, self.page.tab, Action::Tab);
        }
        form.first_focus = Some(self.page.key(form, self.page.shown().start));
        self.layout().describe(&self.page, cx, form, page);
        form.button(
            form.key("help"),
            help,
            Button::new(words.get("how-to-play"), Action::Help).shortcut(KeyName::Character('H')),
        );
        if let Some(place) = saved {
            let button = Button::new(words.get("saved-runs-title"), Action::SavedRuns);
            form.button(form.key("saved"), place, button);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tab(tab) => {
                let MenuTab { layout, choices, .. } = &self.tabs[tab];
                self.turn_to(tab, layout.first_page(choices, cx), cx);
                self.ask_for_own_levels(cx);
            }
            Action::Page(page) => self.turn_to(self.page.tab, page, cx),
            Action::Play(index) => GameScreen::start(&self.page.choices[index].setup, cx),
            Action::Edit(index) => {
                let board = index.and_then(|index| self.page.choices[index].setup.board.as_deref());
                if let Some(editor) = self.game.editor.map(|open| open(board, cx)) {
                    cx.request(Request::Open(editor));
                }
            }
            Action::SavedRuns => cx.open(SavedRuns::new(self.game)),
            Action::Help => cx.open(Help::new(self.game)),
            Action::Back => cx.back(),
        }
    }

    fn next_screens(&self, focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        let turned_to = |tab: usize, page: usize| {
            let MenuTab { layout, choices, .. } = &self.tabs[tab];
            let page = TabPage::new(self.game, tab, *layout, choices.clone(), page, &cx.words);
            OpenScreen::new(Self { game: self.game, tabs: self.tabs.clone(), page })
        };
        Vec::from_iter(match focused {
            Some(&Action::Play(index)) => {
                self.page.choices.get(index).and_then(|it| GameScreen::preview(&it.setup, cx))
            }
            Some(&Action::Tab(tab)) if tab != self.page.tab => {
                let MenuTab { layout, choices, .. } = &self.tabs[tab];
                Some(turned_to(tab, layout.first_page(choices, cx)))
            }
            Some(&Action::Page(page)) => Some(turned_to(self.page.tab, page)),
            Some(Action::Help) => Some(OpenScreen::new(Help::new(self.game))),
            _ => None,
        })
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                cx.is_guided = true;
                self.ask_for_own_levels(cx)
            }
            ScreenEvent::Reply(Reply::Levels(boards)) if self.layout().lists_own_levels() => {
                self.list_own_levels(boards, cx);
            }
            _ => {}
        }
    }

    fn report(&self, cx: &Context) -> Value {
        let shown = &self.page.choices[self.page.shown()];
        let has_save = |choice: &Choice| cx.store.saves_like(&choice.setup).next().is_some();
        let mut report = self.layout().report(&self.page, cx);
        report["in_progress"] = json!(Vec::from_iter(shown.iter().map(has_save)));
        report
    }
}
