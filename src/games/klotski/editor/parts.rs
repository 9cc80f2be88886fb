//! Where the editor's parts stand, and those that are more than a button.

use glam::vec2;

use super::{Action, canvas, solver_check::Finding};
use crate::{
    engine::{
        scene::{Align, Corner, Figure, Node, Outline, Paint, Rect},
        ui::{Form, KeyName, Split, label, panel},
    },
    games::klotski::rules::{
        board::{Shape, TRAY},
        draft::Unready,
    },
    play::{
        screen::{
            Context,
            page::{self, GAP, ROW},
        },
        tray::{Grid, Tray},
    },
};

/// In the order of the keys 1 to 4.
const PALETTE: [(Shape, &str); 4] = [
    (Shape::Daughter, "shape-daughter"),
    (Shape::Upright, "shape-upright"),
    (Shape::Flat, "shape-flat"),
    (Shape::Single, "shape-single"),
];

pub struct Layout {
    pub grid: Grid,
    pub finding: Rect,
    pub palette: Vec<Rect>,
    pub tip: Rect,
    pub buttons: Vec<Rect>,
}

pub fn tray() -> Tray {
    Tray { has_gate: true, is_chequered: true, ..Tray::plain(TRAY) }
}

impl Layout {
    pub fn new(cx: &Context) -> Self {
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

pub fn finding(cx: &Context, form: &mut Form<Action>, rect: Rect, finding: Finding) {
    let (words, key) = (&cx.words, form.key("finding"));
    let (text, paint) = match finding {
        Finding::Unready(Unready::NoDaughter) => {
            (words.get("editor-no-daughter"), Paint::TextQuiet)
        }
        Finding::Unready(Unready::AlreadySolved) => (words.get("editor-solved"), Paint::TextQuiet),
        Finding::Pending => (words.get("editor-solving"), Paint::TextQuiet),
        Finding::Unsolvable => (words.get("editor-unsolvable"), Paint::Warning),
        Finding::Optimum(moves) => (words.count("move-count", moves), Paint::Accent),
    };
    let mut inside = rect.inset(20.0, cx.viewport.pick(16.0, 8.0));
    let name =
        if cx.viewport.is_wide { inside.take_top(18.0, 4.0) } else { inside.take_left(140.0, 8.0) };
    let size = if paint == Paint::Accent { 36.0 } else { 24.0 };
    let text =
        label(text, size).heavy().paint(paint).align(cx.viewport.pick(Align::Start, Align::End));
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

pub fn palette(cx: &Context, form: &mut Form<Action>, places: Vec<Rect>, in_hand: Shape) {
    for (((shape, name), rect), digit) in PALETTE.into_iter().zip(places).zip('1'..) {
        let (key, inside) = (form.key(name), Rect::sized(rect.size()));
        let glow = Outline::Box(inside.grown(-1.0), Corner::Panel(-1.0));
        let chosen = Figure::new([
            glow.clone().fill(Paint::Accent).alpha(0.22),
            glow.stroke(Paint::Accent, 2.0),
        ]);
        let parts = vec![
            Node::figure(key.part("chosen"), chosen).visible(in_hand == shape),
            canvas::sample(key.part("sample"), shape, &cx.words)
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
