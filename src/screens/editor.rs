//! Klotski's editor. The board itself is `Context::draft`.

mod assay;

use glam::vec2;
use serde_json::{Value, json};

use self::assay::{Assay, Finding};
use super::{
    Answer, Context, GameScreen, Request, Screen,
    page::{self, GAP, ROW},
};
use crate::{
    games::{
        klotski::{
            board::{Board, Shape, TRAY},
            draft::{Draft, Misfit, Unready},
            workbench::{self, Workbench},
        },
        tray::{Grid, Tray},
        view::{BOARD, BoardInput, direction_of},
    },
    job::Job,
    model::{GameId, Setup, notation},
    scene::{Align, Corner, Figure, Music, Node, Outline, Paint, Rect, Sound},
    store::{Errand, Reply},
    ui::{Button, Clipboard, Form, Input, KeyName, Split, label, panel},
};

/// In the order of the keys 1 to 4.
const PALETTE: [(Shape, &str); 4] = [
    (Shape::Daughter, "shape-daughter"),
    (Shape::Upright, "shape-upright"),
    (Shape::Flat, "shape-flat"),
    (Shape::Single, "shape-single"),
];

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
    assay: Assay,
    /// The board before each change.
    history: Vec<Draft>,
    kept: Vec<Board>,
    pasting: Job<Option<String>>,
}

struct Layout {
    grid: Grid,
    finding: Rect,
    palette: Vec<Rect>,
    tip: Rect,
    buttons: Vec<Rect>,
}

fn tray() -> Tray {
    Tray { has_gate: true, is_chequered: true, ..Tray::plain(TRAY) }
}

impl Layout {
    fn new(cx: &Context) -> Self {
        let mut page = page::body(cx);
        let (finding, palette, tip, buttons);
        if cx.viewport.is_wide {
            let (mut left, mut right) = (page.take_left(280.0, 24.0), page.take_right(280.0, 24.0));
            finding = left.take_top(104.0, GAP);
            palette = left.take_top(264.0, GAP).grid(2, 2, GAP);
            tip = left;
            buttons = (0..6).map(|_| right.take_top(ROW, GAP)).collect();
        } else {
            buttons = page.take_bottom(100.0, 6.0).grid(3, 2, 8.0);
            tip = page.take_bottom(42.0, 6.0);
            finding = page.take_top(64.0, GAP);
            palette = page.take_left(92.0, GAP).grid(1, 4, 8.0);
        }
        Self { grid: tray().fit(page.scaled(cx.viewport.unit)), finding, palette, tip, buttons }
    }
}

impl Editor {
    fn is_kept(&self, draft: &Draft) -> bool {
        draft.board().is_ok_and(|board| self.kept.iter().any(|kept| kept.is_like(&board)))
    }

    fn touch(&mut self, input: BoardInput, cx: &mut Context) {
        let before = cx.draft.clone();
        self.bench.input(input, &mut cx.draft, &mut cx.stage);
        if cx.draft != before {
            self.history.push(before);
            cx.requests.push(Request::Think);
        }
    }

    fn replace(&mut self, draft: Draft, cx: &mut Context) {
        self.history.push(std::mem::replace(&mut cx.draft, draft));
        self.take_stock(cx);
        cx.stage.cue(Sound::Deal);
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
                cx.stage.cue(Sound::Refuse);
                cx.notify(
                    cx.words.with("notice-not-a-board", [("cause", error.to_string().into())]),
                );
            }
        }
    }

    fn finding(&self, cx: &Context, form: &mut Form<Action>, rect: Rect) {
        let (words, key) = (&cx.words, form.key("finding"));
        let (text, paint) = match self.assay.finding(&cx.draft) {
            Finding::Unready(Unready::NoDaughter) => {
                (words.get("editor-no-daughter"), Paint::TextQuiet)
            }
            Finding::Unready(Unready::AlreadySolved) => {
                (words.get("editor-solved"), Paint::TextQuiet)
            }
            Finding::Pending => (words.get("editor-solving"), Paint::TextQuiet),
            Finding::Unsolvable => (words.get("editor-unsolvable"), Paint::Warning),
            Finding::Optimum(moves) => (words.count("move-count", moves), Paint::Accent),
        };
        let mut inside = rect.inset(20.0, cx.viewport.pick(16.0, 8.0));
        let name = if cx.viewport.is_wide {
            inside.take_top(18.0, 4.0)
        } else {
            inside.take_left(140.0, 8.0)
        };
        let size = if paint == Paint::Accent { 36.0 } else { 24.0 };
        let text = label(text, size)
            .heavy()
            .paint(paint)
            .align(cx.viewport.pick(Align::Start, Align::End));
        form.add(Node::figure(key, panel(rect.size(), Paint::Panel)).at(rect.min).snapped());
        form.add(
            label(words.get("editor-optimum"), 13.0)
                .bold()
                .quiet()
                .tracked(0.07)
                .node(key.part("name"), name),
        );
        form.add(text.node(key.part("text"), inside));
    }

    fn palette(&self, cx: &Context, form: &mut Form<Action>, places: Vec<Rect>) {
        for (((shape, name), rect), digit) in PALETTE.into_iter().zip(places).zip('1'..) {
            let (key, inside) = (form.key(name), Rect::sized(rect.size()));
            let glow = Outline::Box(inside.grown(-1.0), Corner::Panel(-1.0));
            let chosen = Figure::new([
                glow.clone().fill(Paint::Accent).alpha(0.22),
                glow.stroke(Paint::Accent, 2.0),
            ]);
            let parts = vec![
                Node::figure(key.part("chosen"), chosen).visible(self.bench.shape == shape),
                workbench::sample(key.part("sample"), shape, &cx.words)
                    .at(inside.centre() + vec2(3.0, 2.0))
                    .unit(rect.size().min_element() * 0.33),
                label(digit, 13.0)
                    .bold()
                    .quiet()
                    .node(key.part("digit"), Rect::new(9.0, 5.0, 14.0, 18.0)),
            ];
            form.card(key, rect, cx.words.get(name), Action::Choose(shape), parts);
            if let Some(control) = form.controls.last_mut() {
                control.shortcut = Some(KeyName::Character(digit));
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
        self.finding(cx, form, layout.finding);
        self.palette(cx, form, layout.palette);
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

        let is_solvable = matches!(self.assay.finding(&cx.draft), Finding::Optimum(_));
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
            (Action::Keep, Ok(board)) => cx.store.own_levels(Errand::Keep(board)),
            (Action::Delete, Ok(board)) => cx.store.own_levels(Errand::Delete(board)),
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
            Input::Focused(false) | Input::Resized(_) => BoardInput::Cancel,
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
        cx.store.own_levels(Errand::List);
        self.take_stock(cx);
    }

    fn hear(&mut self, reply: &Reply, _: &mut Context) {
        if let Reply::Levels(boards) = reply {
            self.kept.clone_from(boards);
        }
    }

    fn think(&mut self, wait: bool, cx: &mut Context) -> bool {
        match self.pasting.take(wait) {
            Some(Some(text)) => self.paste(&text, cx),
            Some(None) => cx.notify(cx.words.get("notice-nothing-to-paste")),
            None => {}
        }
        self.assay.think(&cx.draft, wait) | self.pasting.is_running()
    }

    fn music(&self) -> Option<Music> {
        Some(Music::Klotski)
    }

    fn report(&self, cx: &Context) -> Value {
        let (solvable, par) = match self.assay.finding(&cx.draft) {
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
