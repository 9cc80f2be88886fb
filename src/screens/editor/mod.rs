//! Klotski's editor. The board itself is `Context::draft`.

mod parts;
mod solver_check;

use serde_json::{Value, json};

use self::{
    parts::{Layout, tray},
    solver_check::{Finding, SolverCheck},
};
use super::{Answer, Context, GameScreen, Request, Screen, clipboard::Clipboard, page};
use crate::{
    engine::{
        scene::{Align, Music, Node, Paint, Sound},
        tasks::Task,
        ui::{Button, Form, Input, KeyName, label},
    },
    games::{
        klotski::{
            rules::{
                board::{Board, Shape},
                draft::{Draft, Misfit, Unready},
            },
            workbench::Workbench,
        },
        spoken::{self, SpokenBoard},
    },
    play::{
        tray::Grid,
        view::{BOARD, BoardInput, direction_of},
    },
    rules::{GameId, Setup, notation},
    store::{LevelsRequest, Reply},
};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Shape),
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
    bench: Workbench,
    check: SolverCheck,
    /// The board before each change.
    history: Vec<Draft>,
    kept: Vec<Board>,
    pasting: Task<Option<String>>,
}

impl Editor {
    /// Opens on this board. Undo brings back the one that it displaces.
    pub fn showing(board: &str, cx: &mut Context) -> Self {
        let draft = notation::read_one(board).ok().filter(|draft| *draft != cx.draft);
        let displaced = draft.map(|draft| std::mem::replace(&mut cx.draft, draft));
        let history = Vec::from_iter(displaced.filter(|draft| !draft.pieces().is_empty()));
        Self { history, ..Self::default() }
    }

    fn is_kept(&self, draft: &Draft) -> bool {
        draft.board().is_ok_and(|board| self.kept.iter().any(|kept| kept.is_like(&board)))
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) {
        let before = cx.draft.clone();
        self.bench.input(input, &mut cx.draft, &mut cx.animations);
        if cx.draft != before {
            self.history.push(before);
            cx.requests.push(Request::Think);
        }
    }

    fn replace(&mut self, draft: Draft, cx: &mut Context) {
        self.history.push(std::mem::replace(&mut cx.draft, draft));
        self.take_stock(cx);
        cx.animations.cue(Sound::Deal);
    }

    /// The board has changed under the player's hand.
    fn take_stock(&mut self, cx: &mut Context) {
        self.touch(BoardInput::Cancel, cx);
        let needs_daughter = cx.draft.board() == Err(Unready::NoDaughter);
        if needs_daughter != (self.bench.shape == Shape::Daughter) {
            self.bench.shape = if needs_daughter { Shape::Daughter } else { Shape::Upright };
        }
        cx.requests.push(Request::Think);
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
        let (words, layout) = (&cx.words, Layout::new(cx));
        page::header(form, cx, words.get("editor"), Some(words.get("klotski-name")), Action::Back);
        parts::finding(cx, form, layout.finding, self.check.finding(&cx.draft));
        parts::palette(cx, form, layout.palette, self.bench.shape);
        let (tip, paint) = match self.bench.misfit {
            Some(Misfit::SecondDaughter) => ("editor-second-daughter", Paint::Accent),
            Some(Misfit::OutsideTray | Misfit::Overlaps(_)) => ("editor-no-room", Paint::Accent),
            None => ("editor-tip", Paint::TextQuiet),
        };
        let tip = label(words.get(tip), cx.viewport.pick(16.0, 14.0)).paint(paint);
        form.text(
            "tip",
            tip.align(cx.viewport.pick(Align::Start, Align::Centre)).wrapped(Align::Centre),
            layout.tip,
        );

        let is_solvable = matches!(self.check.finding(&cx.draft), Finding::Optimum(_));
        let (letter, has_pieces) = (KeyName::Character, !cx.draft.pieces().is_empty());
        let buttons = [
            ("play", Action::Play, KeyName::Enter, is_solvable),
            if self.is_kept(&cx.draft) {
                ("editor-delete", Action::Delete, letter('K'), true)
            } else {
                ("editor-keep", Action::Keep, letter('K'), is_solvable)
            },
            ("tool-undo", Action::Undo, letter('Z'), !self.history.is_empty()),
            ("copy", Action::Copy, letter('C'), has_pieces),
            ("paste", Action::Paste, letter('V'), true),
            ("editor-clear", Action::Clear, letter('R'), has_pieces),
        ];
        for (index, ((name, action, key, is_enabled), place)) in
            buttons.into_iter().zip(layout.buttons).enumerate()
        {
            let button = Button::new(words.get(name), action).shortcut(key).primary(index == 0);
            form.button(form.key("button").at(index), place, button.enabled(is_enabled));
        }
        let pieces = Node::group(BOARD).children(self.bench.describe(&cx.draft, words));
        let grid = layout.grid.node(form.key("grid"), cx.viewport.unit);
        form.add(grid.child(tray().node(form.key("tray"))).child(pieces));
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match (action, cx.draft.board()) {
            (Action::Choose(shape), _) => (self.bench.shape, self.bench.misfit) = (shape, None),
            (Action::Play, Ok(board)) => {
                let board = Some(board.to_string());
                GameScreen::start(&Setup { board, ..Setup::new(GameId::Klotski, 0) }, cx);
            }
            (Action::Keep, Ok(board)) => cx.store.own_levels(LevelsRequest::Keep(board)),
            (Action::Delete, Ok(board)) => cx.store.own_levels(LevelsRequest::Delete(board)),
            (Action::Play | Action::Keep | Action::Delete, Err(_)) => {}
            (Action::Copy, _) => cx.copy(cx.draft.to_string()),
            (Action::Paste, _) => {
                self.pasting = Clipboard::paste();
                cx.requests.push(Request::Think);
            }
            (Action::Undo, _) => {
                cx.draft = self.history.pop().unwrap_or_default();
                self.take_stock(cx);
            }
            (Action::Clear, _) => self.replace(Draft::default(), cx),
            (Action::Back, _) => cx.back(),
        }
    }

    fn repeats(action: &Action) -> bool {
        matches!(action, Action::Undo)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let point = Layout::new(cx).grid.to_cells(cx.pointer);
        let input = match input {
            Input::PointerDown => BoardInput::Down(point),
            Input::PointerMoved(_) => BoardInput::Move(point),
            Input::PointerUp => BoardInput::Up(point),
            Input::Focused(false) | Input::Resized(_) | Input::PointerCancelled => {
                BoardInput::Cancel
            }
            Input::Text(text) => return self.paste(text, cx),
            Input::Key(press) => match (press.arrow(), press.name) {
                (Some(arrow), _) => {
                    BoardInput::Arrow { way: direction_of(arrow), repeat: press.repeat }
                }
                (_, KeyName::Space) if !press.repeat => BoardInput::Activate,
                (_, KeyName::Backspace) => BoardInput::Erase,
                _ => return,
            },
            _ => return,
        };
        self.touch(input, cx);
    }

    fn resume(&mut self, _: Option<Answer>, cx: &mut Context) {
        cx.store.own_levels(LevelsRequest::List);
        self.take_stock(cx);
    }

    fn on_reply(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Levels(boards) = reply {
            self.kept.clone_from(boards);
        }
    }

    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        match self.pasting.take(wait) {
            Some(Some(text)) => self.paste(&text, cx),
            Some(None) => cx.notify(cx.words.get("notice-nothing-to-paste")),
            None => {}
        }
        self.check.poll_tasks(&cx.draft, wait) | self.pasting.is_running()
    }

    fn music(&self) -> Option<Music> {
        Some(crate::games::klotski::roles::MUSIC)
    }

    fn spoken_board(&self, cx: &Context) -> Option<(SpokenBoard, Grid)> {
        Some((spoken::draft(&cx.draft, self.bench.cursor(), &cx.words), Layout::new(cx).grid))
    }

    fn report(&self, cx: &Context) -> Value {
        let (solvable, par) = match self.check.finding(&cx.draft) {
            Finding::Optimum(moves) => (Some(true), Some(moves)),
            Finding::Unsolvable => (Some(false), None),
            Finding::Unready(_) | Finding::Pending => (None, None),
        };
        let Grid { origin, pitch } = Layout::new(cx).grid;
        json!({
            "board": cx.draft.to_string(),
            "solvable": solvable,
            "par": par,
            "kept": self.is_kept(&cx.draft),
            "grid": { "x": origin.x, "y": origin.y, "pitch": pitch },
        })
    }
}
