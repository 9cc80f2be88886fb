//! The open screens. Home is always at the bottom, and only the top one gets input and time.

use std::time::Duration;

use crate::{
    engine::{
        scene::{Key, Music, Node},
        timeline::Gear,
    },
    play::{
        screen::{BoardScreen, Context, OpenScreen, Request, ScreenEvent},
        session::Session,
    },
    screens::Home,
};

pub struct Stack {
    screens: Vec<OpenScreen>,
}

/// How one page has given way to another.
#[derive(Clone, Copy, Default)]
pub struct Turn {
    /// Whether the way leads back towards the home screen.
    pub is_back: bool,
    /// Whether the page that is now on view has only just been opened.
    pub is_new: bool,
    /// The miniature through which the way leads: on the old page, or going back, on the new one.
    pub miniature: Option<Key>,
}

impl Stack {
    pub fn new(cx: &Context) -> Self {
        Self { screens: vec![OpenScreen::new(Home::new(cx))] }
    }

    pub fn top(&self) -> &OpenScreen {
        &self.screens[self.screens.len() - 1]
    }

    pub fn top_mut(&mut self) -> &mut OpenScreen {
        let top = self.screens.len() - 1;
        &mut self.screens[top]
    }

    /// Returns the topmost screen that is not a dialog.
    pub fn page(&self) -> &OpenScreen {
        &self.screens[self.page_index()]
    }

    /// Returns the page that closing the page on view would uncover.
    pub fn page_beneath(&self) -> Option<&OpenScreen> {
        self.screens[..self.page_index()].iter().rfind(|screen| !screen.is_dialog)
    }

    /// Whether a dialog covers an unfinished run. Menus do not count, since packs are viewed there.
    pub fn is_paused(&self) -> bool {
        self.top().is_dialog && self.run_in_play().is_some()
    }

    /// Returns the run on the page that is on view, unless it has finished.
    pub fn run_in_play(&self) -> Option<&dyn Session> {
        self.page().session().filter(|session| !session.status().phase.is_finished())
    }

    /// Returns the name of the game whose board is on view.
    pub fn game(&self) -> Option<&'static str> {
        self.page().session().map(|session| session.setup().game.name())
    }

    pub fn until_tick(&self) -> Option<Duration> {
        self.top().board()?.until_tick()
    }

    /// Returns how long it is until the top screen's description changes by itself.
    pub fn next_change(&self) -> Option<Duration> {
        self.top().board()?.next_change()
    }

    /// Returns the topmost run, the screen that shows it, and whether anything covers that screen.
    pub fn session(&self) -> Option<(&dyn Session, &dyn BoardScreen, bool)> {
        let mut from_top = self.screens.iter().rev().enumerate();
        from_top.find_map(|(depth, screen)| Some((screen.session()?, screen.board()?, depth > 0)))
    }

    /// Opens and closes screens as requested. Returns `None` unless the page on view has changed.
    pub fn navigate(&mut self, request: Request, cx: &mut Context) -> Option<Turn> {
        let (page, chosen, had_board) =
            (self.page().key, self.page().chosen_miniature, self.page().board().is_some());
        let is_beside = matches!(request, Request::FromHome(_));
        let (keep, opened, answer) = match request {
            Request::Open(screen) => (self.screens.len(), Some(screen), None),
            Request::Back(answer) if self.screens.len() > 1 => {
                (self.screens.len() - 1, None, answer)
            }
            Request::FromHome(screen) => (1, screen, None),
            _ => return None,
        };
        self.top_mut().on_event(ScreenEvent::Hidden, cx);
        self.screens.truncate(keep);
        let is_new = opened.is_some();
        self.screens.extend(opened);
        if self.screens.len() == 1 {
            (cx.is_guided, cx.course) = (true, None);
        }
        let has_turned = self.page().key != page;
        if has_turned {
            // The queued gears were meant for the page that is leaving, but its sounds should play.
            cx.animations.gears.retain(|gear| matches!(gear, Gear::Notify(_)));
        }
        let turn = has_turned.then(|| {
            let index = self.page_index();
            let page = &mut self.screens[index];
            // A menu that takes the place of a board is the way back from it.
            let is_back = !is_new || is_beside && had_board && page.board().is_none();
            let miniature = if is_back { page.chosen_miniature.take() } else { chosen };
            Turn { is_back, is_new, miniature }
        });
        cx.animations.skips_deal = turn.is_some_and(|it| !it.is_back && it.miniature.is_some());
        self.top_mut().on_event(ScreenEvent::Shown(answer), cx);
        cx.animations.skips_deal = false;
        turn
    }

    /// Returns the page, and the top dialog if there is one.
    pub fn on_view(&self) -> impl Iterator<Item = &OpenScreen> {
        self.indices_on_view().map(|index| &self.screens[index])
    }

    /// Describes the screens that are on view. While two pages are in flight, the one that is
    /// farther from the home screen is drawn on top.
    pub fn describe(&mut self, cx: &Context) -> Vec<Node> {
        let on_view = self.indices_on_view();
        let describe = |index: usize| {
            let screen = &mut self.screens[index];
            let order = match index {
                0 => -2,
                _ if screen.is_dialog => 1,
                _ if screen.board().is_some() => 0,
                _ => -1,
            };
            screen.describe(cx).order(order)
        };
        on_view.map(describe).collect()
    }

    fn indices_on_view(&self) -> impl Iterator<Item = usize> + use<> {
        let (page, top) = (self.page_index(), self.screens.len() - 1);
        [page].into_iter().chain((top > page).then_some(top))
    }

    pub fn tell_all(&mut self, event: ScreenEvent, cx: &mut Context) {
        self.screens.iter_mut().for_each(|screen| screen.on_event(event.clone(), cx));
    }

    /// Returns the music that should play.
    pub fn music(&self, cx: &Context) -> Music {
        let music = self.screens.iter().rev().find_map(|screen| screen.music(cx));
        music.unwrap_or(Music::Home)
    }

    fn page_index(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_dialog).unwrap_or(0)
    }
}
