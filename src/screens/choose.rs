//! The choice of level or mode: a chest with a drawer for each page of each of the game's tabs.

use glam::vec2;
use serde_json::{Value, json};

use super::{
    GameScreen, board_frame::heading::seal, help::Help, lesson::offers::unseen_lesson,
    saved_runs::SavedRuns,
};
use crate::{
    engine::{
        scene::{Content, Node, Paint, Rect, Sound},
        ui::{Button, Form, KeyName, Split, label},
    },
    play::{
        GameDef,
        menu::{
            Choice, Drawer, Lettering, MenuAction as Action, MenuTab, Place, TabLayout, TabPage,
            fronts, top_of,
        },
        screen::{
            Context, OpenScreen, Request, Screen, ScreenEvent,
            page::{self, Chest},
        },
    },
    rules::{Level, Setup},
    store::{LevelsRequest, Reply},
};

pub struct Choose {
    game: &'static GameDef,
    tabs: Vec<MenuTab>,
    page: TabPage,
    /// The tab and the index of the choice for which the menu was opened, which starts with the focus.
    wanted: Option<(usize, usize)>,
    /// Whether the open set was entered through its card, so that Back leads to that card again.
    came_by_card: bool,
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
        let tabs = MenuTab::all_offered(game, cx);
        let is_wanted = |choice: &Choice| {
            choice.door.is_none() && wanted.is_some_and(|it| it.is_same_level(&choice.setup))
        };
        let place = |(index, tab): (usize, &MenuTab)| {
            Some((index, tab.choices.iter().position(is_wanted)?))
        };
        let wanted = tabs.iter().enumerate().find_map(place);
        let (tab, page) = match wanted {
            Some((tab, nth)) => (tab, tabs[tab].page_of(nth)),
            None => (0, tabs[0].layout.first_page(&tabs[0].choices, cx)),
        };
        let page = TabPage::new(game, &tabs, tab, page, &cx.words);
        Self { game, page, tabs, wanted, came_by_card: false }
    }

    fn layout(&self) -> &'static dyn TabLayout {
        self.tabs[self.page.tab].layout
    }

    fn turn_to(&mut self, tab: usize, page: usize, cx: &Context) {
        self.page = TabPage::new(self.game, &self.tabs, tab, page, &cx.words);
    }

    /// Returns to the card through which the open set was entered, and gives it the focus.
    fn return_to_card(&mut self, cx: &Context) {
        let (set, top) = (self.page.tab, top_of(&self.tabs, self.page.tab));
        let is_card = |choice: &Choice| choice.door.is_some_and(|door| door.tab == set);
        self.wanted = self.tabs[top].choices.iter().position(is_card).map(|index| (top, index));
        self.came_by_card = false;
        self.turn_to(top, 0, cx);
    }

    /// Adds the top of the chest with the game's name and the tabs, and the fronts of the other
    /// pages. Returns the room that is left for the open drawer.
    fn add_case(&self, cx: &Context, form: &mut Form<Action>) -> Rect {
        let (words, viewport, name) = (&cx.words, cx.viewport, self.game.message("name"));
        let mut chest = Chest::of(cx);
        chest.top = chest.top.inset(viewport.pick(30.0, 8.0), 0.0);
        let (mut rest, width) = (chest.drawer, chest.top.width() - 8.0);
        let mut take_row =
            |height| Rect::around(rest.take_top(height, 0.0).centre(), vec2(width, height));
        let tops =
            Vec::from_iter((0..self.tabs.len()).filter(|&it| self.tabs[it].place == Place::Top));
        let has_fronts = fronts::pages(&self.tabs, self.page.tab).len() > 1;
        let tabs_row = (tops.len() > 1 && !viewport.is_wide).then(|| take_row(54.0));
        let fronts_row = has_fronts.then(|| take_row(fronts::HEIGHT));
        // The chest shows behind the tabs, where they have a row of their own.
        let mut back = chest.top.inset(4.0, 0.0);
        (back.min.y, back.max.y) = (back.max.y, rest.min.y);
        if tabs_row.is_some() {
            form.add(Node::new(form.key("inside"), Content::SolidRect(back, Paint::Dialog)));
        }

        let mut heading = chest.add_top(form, cx, Action::Back);
        let size = viewport.pick(44.0, 35.0);
        let seal = Node::figure(form.key("seal"), seal(self.game.emblem(words)));
        let seal = seal.unit(size).of_game(self.game.id.name());
        form.add(seal.at(heading.take_left(size, 12.0).centre()).snapped());
        let title = if viewport.is_wide { heading.take_left(196.0, 8.0) } else { heading };
        page::titles(form, cx, title, words.get(&name), words.in_other_language(&name));
        if tops.len() > 1 {
            let size = vec2(heading.width().min(tops.len() as f32 * 170.0), 46.0);
            let middle = (chest.top.centre().x).max(heading.min.x + size.x / 2.0);
            let in_heading = Rect::around(vec2(middle, heading.centre().y), size);
            let row = tabs_row.map_or(in_heading, |row| row.inset(4.0, 4.0));
            let names = tops.iter().map(|&tab| words.get(self.tabs[tab].name)).collect();
            let lit = tops.iter().rposition(|&tab| tab <= self.page.tab).unwrap_or(0);
            page::tabs(form, row, names, lit, |nth| Action::Tab(tops[nth]));
        }
        fronts_row.into_iter().for_each(|row| fronts::add(&self.tabs, &self.page, cx, form, row));
        rest
    }

    /// Adds the drawer's name to its front, with a button on each side.
    fn letter_front(&self, cx: &Context, form: &mut Form<Action>, front: Lettering) {
        let (words, viewport, key) = (&cx.words, cx.viewport, self.page.drawer_key(form));
        let Lettering { mut line, left, right } = front;
        if self.layout().counts_progress() && viewport.is_wide {
            let shown = &self.page.choices[self.page.shown()];
            let finished = shown.iter().filter(|choice| choice.is_finished(cx)).count();
            let count = words
                .with("levels-finished", [("n", finished.into()), ("all", shown.len().into())]);
            let count = label(count, 14.0).bold().right().paint(Paint::SlipInk);
            form.add(count.node(key.part("count"), line.take_right(66.0, 2.0)));
            let number = label((self.page.number + 1).to_string(), 20.0).heavy();
            form.add(
                number.paint(Paint::SlipAccent).node(key.part("number"), line.take_left(30.0, 2.0)),
            );
        }
        let name = match self.layout().page_title(self.page.number, words) {
            Some(title) => title.usual,
            None => words.get(self.tabs[self.page.tab].name),
        };
        let name = label(name, viewport.pick(20.0, 17.0)).heavy().centred().paint(Paint::SlipInk);
        form.add(name.node(key.part("name"), line));

        let help = Button::new(words.get("how-to-play"), Action::Help);
        form.button(key.part("help"), right, help.shortcut(KeyName::Character('H')));
        if cx.store.saves_of(self.game.id).next().is_some() {
            let saved = Button::new(words.get("saved-runs-title"), Action::SavedRuns);
            form.button(key.part("saved"), left, saved);
        }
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
        let drawer = Drawer {
            rect: self.add_case(cx, form),
            key: self.page.drawer_key(form),
            lining: self.page.lining(),
        };
        form.first_focus = Some(self.page.key(form, self.page.shown().start));
        drawer.add(
            form,
            cx,
            |form, floor| self.layout().describe(&self.page, cx, form, floor),
            |form, front| self.letter_front(cx, form, front),
        );
        if let Some((tab, index)) = self.wanted
            && tab == self.page.tab
            && self.page.shown().contains(&index)
        {
            form.first_focus = Some(self.page.key(form, index));
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let was_open = (self.page.tab, self.page.number);
        match action {
            Action::Tab(tab) => {
                let MenuTab { layout, choices, place, .. } = &self.tabs[tab];
                self.came_by_card = matches!(place, Place::BehindCard { .. });
                self.turn_to(tab, layout.first_page(choices, cx), cx);
                self.ask_for_own_levels(cx);
            }
            Action::Page { tab, page } if (tab, page) == was_open => {}
            Action::Page { tab, page } => self.turn_to(tab, page, cx),
            Action::Play(index) => GameScreen::start(&self.page.choices[index].setup, cx),
            Action::Edit(index) => {
                let board = index.and_then(|index| self.page.choices[index].setup.board.as_deref());
                if let Some(editor) = self.game.editor.map(|open| open(board, cx)) {
                    cx.request(Request::Open(editor));
                }
            }
            Action::SavedRuns => cx.open(SavedRuns::new(self.game)),
            Action::Help => cx.open(Help::new(self.game)),
            Action::Back if self.came_by_card => self.return_to_card(cx),
            Action::Back => cx.back(),
        }
        if was_open != (self.page.tab, self.page.number) {
            cx.animations.cue(Sound::Drawer);
        }
    }

    fn next_screens(&self, focused: Option<&Action>, cx: &Context) -> Vec<OpenScreen> {
        let turned_to = |tab: usize, page: usize| {
            let page = TabPage::new(self.game, &self.tabs, tab, page, &cx.words);
            OpenScreen::new(Self { tabs: self.tabs.clone(), page, wanted: None, ..*self })
        };
        Vec::from_iter(match focused {
            Some(&Action::Play(index)) => {
                self.page.choices.get(index).and_then(|it| GameScreen::preview(&it.setup, cx))
            }
            Some(&Action::Tab(tab)) if tab != self.page.tab => {
                let MenuTab { layout, choices, .. } = &self.tabs[tab];
                Some(turned_to(tab, layout.first_page(choices, cx)))
            }
            Some(&Action::Page { tab, page }) => Some(turned_to(tab, page)),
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
        let has_save = |choice: &Choice| {
            choice.door.is_none() && cx.store.saves_like(&choice.setup).next().is_some()
        };
        let mut report = self.layout().report(&self.page, cx);
        report["in_progress"] = json!(Vec::from_iter(shown.iter().map(has_save)));
        report
    }
}
