//! Klotski's editor.

mod canvas;
mod parts;
mod solver_check;
mod tools;
mod work;

use serde_json::{Value, json};

use self::{
    canvas::DraftView,
    parts::{Layout, tray},
    solver_check::{Finding, SolverCheck},
    tools::Tool,
    work::{Change, Work},
};
use super::{
    rules::{Klotski, board::Board, draft::Draft},
    view::speech,
};
use crate::{
    engine::{
        scene::{Align, Music, Node, Paint, Sound},
        ui::{Button, Form, Input, InputResult, KeyName, label},
    },
    play::{
        screen::{
            BoardScreen, Context, LevelsRequest, OpenScreen, Reply, Request, Screen, ScreenEvent,
            clipboard::Pasting, page,
        },
        spoken::SpokenBoard,
        tray::{Grid, Tray},
        view::{BOARD, BoardInput, direction_of},
    },
    rules::{Extent, Game, Setup, notation},
};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Tool),
    Resize(Extent),
    Play,
    Keep,
    Delete,
    Copy,
    Paste,
    Undo,
    Clear,
    Back,
}

#[derive(Default)]
pub struct Editor {
    work: Work,
    canvas: DraftView,
    check: SolverCheck,
    /// The saved levels, oldest first, each with its line of the file.
    kept: Vec<(String, Board)>,
    pasting: Pasting,
}

/// Opens the editor on the given board, or else on the stored draft. Merely looking at a given
/// board leaves the stored draft as it is, and after a change Undo leads back to that draft.
pub fn open(board: Option<&str>, cx: &mut Context) -> OpenScreen {
    let mut work = Work::load(cx);
    match board.and_then(|board| notation::read_one::<Draft>(board).ok()) {
        Some(given) if work.draft.is_empty() => work.draft = given,
        Some(given) if given != work.draft => work.replace(given),
        _ => {}
    }
    OpenScreen::new(Editor { work, ..Editor::default() })
}

impl Editor {
    /// Returns the index of the saved level that matches the draft, if any does.
    fn kept_place(&self) -> Option<usize> {
        let board = self.work.draft.board().ok()?;
        self.kept.iter().position(|(_, kept)| kept.is_like(&board))
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) {
        let mut draft = self.work.draft.clone();
        self.canvas.input(input, &mut draft, &mut cx.animations);
        if draft != self.work.draft {
            self.work.replace(draft);
            self.work.store(cx);
            self.check.follow(&self.work.draft);
        }
    }

    fn replace(&mut self, draft: Draft, cx: &mut Context) {
        self.work.replace(draft);
        self.work.store(cx);
        self.board_changed();
        cx.animations.cue(Sound::Deal);
    }

    fn delete(&mut self, cx: &mut Context) {
        let Some(place) = self.kept_place() else { return };
        let line = self.kept[place].0.clone();
        self.work.history.push(Change::Deleted { line: line.clone(), place });
        self.work.store(cx);
        cx.store.own_levels(Klotski::ID, LevelsRequest::Delete(line));
    }

    fn undo(&mut self, cx: &mut Context) {
        match self.work.history.pop() {
            Some(Change::Edited(before)) => self.work.draft = before,
            Some(Change::Deleted { line, place }) => {
                cx.store.own_levels(Klotski::ID, LevelsRequest::Restore { line, place })
            }
            None => return,
        }
        self.work.store(cx);
        self.board_changed();
    }

    /// Takes in the saved levels, and tells the player if the draft's level was just deleted.
    fn list_kept(&mut self, lines: &[String], cx: &mut Context) {
        let was_kept = self.kept_place().is_some();
        let level = |line: &String| Some((line.clone(), notation::read_one(line).ok()?));
        self.kept = lines.iter().filter_map(level).collect();
        if was_kept && self.kept_place().is_none() {
            cx.notify(cx.words.get("editor-deleted"));
        }
    }

    /// Updates the canvas and the solver's check after the draft has been replaced.
    fn board_changed(&mut self) {
        self.canvas.follow(&self.work.draft);
        self.check.follow(&self.work.draft);
    }

    fn paste(&mut self, text: &str, cx: &mut Context) {
        match notation::read_one(text) {
            Ok(draft) => self.replace(draft, cx),
            Err(error) => {
                cx.animations.cue(Sound::Refuse);
                cx.notify_of("notice-not-a-board", error);
            }
        }
    }
}

impl Screen for Editor {
    type Action = Action;
    const NAME: &'static str = "editor";
    const IS_MENU: bool = false;

    fn describe(&self, cx: &Context, form: &mut Form<Action>) {
        let (words, layout) = (&cx.words, Layout::new(&self.work.draft, cx));
        page::header(form, cx, words.get("editor"), Some(words.get("klotski-name")), Action::Back);
        parts::finding(cx, form, layout.finding, self.check.finding(&self.work.draft));
        parts::palette(cx, form, layout.palette, self.canvas.tool());
        parts::sizes(cx, form, layout.sizes, self.work.draft.floor().extent());
        let (tip, is_refusal) = self.canvas.tip();
        let paint = if is_refusal { Paint::Accent } else { Paint::TextQuiet };
        let tip = label(words.get(tip), cx.viewport.pick(16.0, 14.0)).paint(paint);
        form.text(
            "tip",
            tip.align(cx.viewport.pick(Align::Start, Align::Centre)).wrapped(Align::Centre),
            layout.tip,
        );

        let is_playable =
            matches!(self.check.finding(&self.work.draft), Finding::Optimum(_) | Finding::TooBig);
        let (letter, has_pieces) = (KeyName::Character, !self.work.draft.is_empty());
        let is_kept = self.kept_place().is_some();
        let keep = if is_kept { "editor-kept" } else { "editor-keep" };
        let buttons = [
            ("editor-play", Action::Play, KeyName::Enter, is_playable),
            (keep, Action::Keep, letter('K'), is_playable && !is_kept),
            ("take-back", Action::Undo, letter('Z'), !self.work.history.is_empty()),
            ("copy", Action::Copy, letter('C'), has_pieces && self.work.draft.can_be_written()),
            ("paste", Action::Paste, letter('V'), true),
            ("editor-clear", Action::Clear, letter('R'), has_pieces),
            ("editor-delete", Action::Delete, letter('X'), is_kept),
        ];
        for (index, ((name, action, key, is_enabled), place)) in
            buttons.into_iter().zip(layout.buttons).enumerate()
        {
            let button = Button::new(words.get(name), action).shortcut(key).primary(index == 0);
            form.button(form.key("button").at(index), place, button.enabled(is_enabled));
        }
        let pieces = Node::group(BOARD).children(self.canvas.describe(&self.work.draft, words));
        let grid = layout.grid.node(form.key("grid"), cx.viewport.unit);
        form.add(
            grid.of_game(super::GAME.id.name())
                .child(tray(&self.work.draft).node(form.key("tray")))
                .child(pieces),
        );
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, self.work.draft.board()) {
            (Action::Choose(tool), _) => self.canvas.choose(tool),
            (Action::Resize(Extent { rows, cols }), _) => {
                match self.work.draft.resized(rows as usize, cols as usize) {
                    Some(draft) => self.replace(draft, cx),
                    None => {
                        cx.animations.cue(Sound::Refuse);
                        cx.notify(cx.words.get("editor-size-limit"));
                    }
                }
            }
            (Action::Play, Ok(board)) => {
                cx.request(Request::Play(Setup::new(Klotski::ID, 0).on_board(board)));
            }
            (Action::Keep, Ok(board)) => {
                cx.store.own_levels(Klotski::ID, LevelsRequest::Keep(board.to_string()))
            }
            (Action::Play | Action::Keep, Err(_)) => {}
            (Action::Delete, _) => self.delete(cx),
            (Action::Copy, _) => cx.copy(self.work.draft.to_string()),
            (Action::Paste, _) => self.pasting.begin(),
            (Action::Undo, _) => self.undo(cx),
            (Action::Clear, _) => self.replace(self.work.draft.cleared(), cx),
            (Action::Back, _) => cx.back(),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Undo)
    }

    fn report(&self, cx: &Context) -> Value {
        let (solvable, par) = match self.check.finding(&self.work.draft) {
            Finding::Optimum(moves) => (Some(true), Some(moves)),
            Finding::Unsolvable => (Some(false), None),
            Finding::Unready(_) | Finding::Pending | Finding::TooBig => (None, None),
        };
        let Grid { origin, pitch } = Layout::new(&self.work.draft, cx).grid;
        json!({
            "board": self.work.draft.to_string(),
            "solvable": solvable,
            "par": par,
            "too_big": self.check.finding(&self.work.draft) == Finding::TooBig,
            "kept": self.kept_place().is_some(),
            "grid": { "x": origin.x, "y": origin.y, "pitch": pitch },
        })
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        let point = Layout::new(&self.work.draft, cx).grid.to_cells(cx.devices.pointer);
        let input = match input {
            Input::PointerDown => BoardInput::Down(point),
            Input::PointerMoved(_) => BoardInput::Move(point),
            Input::PointerUp => BoardInput::Up(point),
            Input::Resized(_) => BoardInput::Cancel,
            _ if input.cancels_pointer() => BoardInput::Cancel,
            Input::Text(text) => {
                self.paste(text, cx);
                return InputResult::Used;
            }
            Input::Key(press) => match (press.arrow(), press.name) {
                (Some(arrow), _) => {
                    BoardInput::Arrow { way: direction_of(arrow), repeat: press.repeat }
                }
                (_, KeyName::Space) if !press.repeat => BoardInput::Activate,
                (_, KeyName::Backspace) => BoardInput::Erase,
                _ => return InputResult::Ignored,
            },
            _ => return InputResult::Ignored,
        };
        self.touch(input, cx);
        InputResult::Used
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        match event {
            ScreenEvent::Shown(_) => {
                cx.store.own_levels(Klotski::ID, LevelsRequest::List);
                self.board_changed();
            }
            ScreenEvent::Reply(Reply::Levels(lines)) => self.list_kept(lines, cx),
            ScreenEvent::WorkDone => {
                self.pasting.take(cx).into_iter().for_each(|text| self.paste(&text, cx))
            }
            _ => {}
        }
    }

    fn music(&self, _: &Context) -> Option<Music> {
        Some(super::roles::MUSIC)
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        Some(self)
    }
}

impl BoardScreen for Editor {
    fn place(&self, cx: &Context) -> (Tray, Grid) {
        (tray(&self.work.draft), Layout::new(&self.work.draft, cx).grid)
    }

    fn spoken(&self, cx: &Context) -> Option<SpokenBoard> {
        Some(speech::tray(&self.work.draft, None, self.canvas.cursor(), &cx.words))
    }
}
