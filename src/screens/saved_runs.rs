//! Lists a game's unfinished runs, most recent first, for the player to resume or delete.

use super::{GameScreen, daily_ranking};
use crate::{
    engine::{
        scene::{Key, Rect},
        ui::{Button, Form, Split, label},
    },
    play::{
        GameDef, hud, menu,
        screen::{
            Context, Screen, ScreenEvent,
            page::{self, GAP},
        },
        tool::Tool,
    },
    store::{RunId, SavedGame},
};

const ROW: f32 = 76.0;

#[derive(Clone, Copy)]
pub enum Action {
    Continue(RunId),
    Delete(RunId),
    Restore(RunId),
    Page(usize),
    Back,
}

pub struct SavedRuns {
    game: &'static GameDef,
    page: usize,
    /// The runs marked as deleted. They are removed when the list closes, and can be restored till
    /// then.
    deleted: Vec<RunId>,
}

impl SavedRuns {
    pub fn new(game: &'static GameDef) -> Self {
        Self { game, page: 0, deleted: Vec::new() }
    }

    /// Resumes the game's only saved run. If there are several, or it cannot be resumed, opens the
    /// list.
    pub fn open(game: &'static GameDef, cx: &mut Context) {
        match Vec::from_iter(cx.store.saves_of(game.id).map(|save| save.run))[..] {
            [only] if GameScreen::continue_saved(only, cx) => {}
            _ => cx.open(Self::new(game)),
        }
    }
}

fn figure_text(save: &SavedGame, cx: &Context) -> Option<String> {
    save.progress.map(|progress| menu::progress_text(progress, &cx.words))
}

/// Returns how far a run has come, and how long that took.
fn progress_text(save: &SavedGame, cx: &Context) -> String {
    let time = hud::minutes_and_seconds(save.replay.ticks);
    cx.words.side_by_side(figure_text(save, cx).into_iter().chain([time]))
}

/// Returns the name of the run's mode, and of its level, day or board if it has one.
fn titles(save: &SavedGame, cx: &Context) -> (String, Option<String>) {
    let (setup, words) = (&save.replay.setup, &cx.words);
    let level = cx.games.get(setup.game).level_title(setup.table(), words);
    let level = level.or_else(|| setup.board.as_ref().map(|_| words.get("own-board")));
    (words.get(&cx.games.get(setup.game).mode_message(setup.mode)), level)
}

/// Returns a few words that say which run this is and how far it has come.
fn short_text(save: &SavedGame, cx: &Context) -> String {
    let title = match titles(save, cx) {
        _ if save.replay.setup.daily_date().is_some() => cx.words.get("daily-short"),
        (mode, level) => level.unwrap_or(mode),
    };
    cx.words.side_by_side([title].into_iter().chain(figure_text(save, cx)))
}

/// Describes what [`SavedRuns::open`] leads to, or returns `None` if the game has no saves.
pub fn summary(game: &GameDef, cx: &Context) -> Option<String> {
    match Vec::from_iter(cx.store.saves_of(game.id))[..] {
        [] => None,
        [only] => Some(short_text(only, cx)),
        ref all => Some(cx.words.count("saved-runs", all.len() as u32)),
    }
}

fn row(form: &mut Form<Action>, cx: &Context, key: Key, rect: Rect, save: &SavedGame) {
    let (mode, level) = titles(save, cx);
    let progress = progress_text(save, cx);
    let name = cx.words.side_by_side([&mode].into_iter().chain(&level).chain([&progress]).cloned());

    let mut inside = Rect::sized(rect.size()).inset(cx.viewport.pick(24.0, 16.0), 10.0);
    let right = inside.take_right(cx.viewport.pick(240.0, 136.0), GAP);
    let progress = label(progress, cx.viewport.pick(20.0, 17.0)).bold().accent().right();
    let mut parts = vec![progress.node(key.part("progress"), right)];
    if level.is_some() {
        parts
            .push(label(&mode, 15.0).quiet().node(key.part("mode"), inside.take_bottom(22.0, 0.0)));
    }
    let title = label(level.unwrap_or(mode), cx.viewport.pick(24.0, 20.0)).heavy();
    parts.push(title.node(key.part("title"), inside));
    form.card(key, rect, name, Action::Continue(save.run), parts);
    form.first_focus.get_or_insert(key);
}

/// Adds the row that takes the place of a deleted run.
fn deleted_row(form: &mut Form<Action>, cx: &Context, key: Key, rect: Rect, save: &SavedGame) {
    let text = match daily_ranking::would_discard_try(Tool::Restart, &save.replay.setup, cx) {
        true => cx.words.get("saved-try-deleted"),
        false => cx.words.with("saved-run-gone", [("run", short_text(save, cx).into())]),
    };
    let inside = rect.inset(cx.viewport.pick(24.0, 16.0), 10.0);
    form.add(label(text, cx.viewport.pick(20.0, 17.0)).quiet().node(key.part("deleted"), inside));
}

impl Screen for SavedRuns {
    type Action = Action;
    const NAME: &'static str = "continue";

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (title, game) =
            (cx.words.get("saved-runs-title"), cx.words.get(&self.game.message("name")));
        let mut page = page::header(form, cx, title, Some(game), Action::Back);
        let footer = page.take_bottom(40.0, 8.0);
        let mut list = page.inset(((page.width() - 880.0) / 2.0).max(0.0), 0.0);
        let per_page = (((list.height() + GAP) / (ROW + GAP)) as usize).max(1);
        let saves = || cx.store.saves_of(self.game.id);
        for (index, save) in saves().enumerate().skip(self.page * per_page).take(per_page) {
            let (key, mut rect) = (form.key("run").at(index), list.take_top(ROW, GAP));
            let side = rect.take_right(cx.viewport.pick(120.0, 88.0), 8.0).inset(0.0, 14.0);
            let (name, action) = if self.deleted.contains(&save.run) {
                deleted_row(form, cx, key, rect, save);
                ("take-back", Action::Restore(save.run))
            } else {
                row(form, cx, key, rect, save);
                ("saved-run-delete", Action::Delete(save.run))
            };
            form.button(
                form.key("delete").at(index),
                side,
                Button::new(cx.words.get(name), action),
            );
            form.remark(short_text(save, cx));
        }
        let pages = saves().count().div_ceil(per_page);
        if pages > 1 {
            page::pager(form, footer, self.page, pages, Action::Page);
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Continue(run) => _ = GameScreen::continue_saved(run, cx),
            Action::Delete(run) => self.deleted.push(run),
            Action::Restore(run) => self.deleted.retain(|&other| other != run),
            Action::Page(page) => self.page = page,
            Action::Back => cx.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Resized => self.page = 0,
            ScreenEvent::Hidden => self.deleted.drain(..).for_each(|run| cx.store.forget_save(run)),
            _ => {}
        }
    }
}
