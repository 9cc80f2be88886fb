//! The editor's layout, and those of its parts that are more than a button.

use glam::vec2;

use super::{Action, solver_check::Finding, tools::Tool};
use crate::{
    engine::{
        scene::{Align, Corner, Figure, Node, Outline, Paint, Rect},
        ui::{Arrow, Behaviour, Form, KeyName, Split, cabinet, label},
    },
    games::klotski::{
        rules::{
            board::{GATE, Name, Piece},
            draft::{Draft, Unready},
            floor::Floor,
            shape::Shape,
        },
        view::fixtures,
    },
    play::{
        screen::{
            Context,
            page::{self, GAP, ROW},
        },
        tray::{Grid, Tray},
    },
    rules::Extent,
};

pub struct Layout {
    pub grid: Grid,
    pub finding: Rect,
    pub palette: Vec<Rect>,
    pub tip: Rect,
    pub buttons: Vec<Rect>,
    /// The places of the controls for the rows and for the columns, in that order.
    pub sizes: Vec<Rect>,
}

pub fn tray(draft: &Draft) -> Tray {
    // The traditional tray has its gate even before it has a daughter.
    let expected = Piece::new(Name::Number(0), Shape::SQUARE, GATE);
    let goal = draft.daughter_at_goal().or((draft.floor() == Floor::CLASSIC).then_some(expected));
    let gate = goal.and_then(|goal| fixtures::gate(draft.floor(), goal));
    Tray { gate, is_chequered: true, ..Tray::plain(draft.floor().extent()) }
}

impl Layout {
    pub fn new(draft: &Draft, cx: &Context) -> Self {
        let mut page = page::body(cx);
        let (finding, palette, tip, buttons, sizes);
        if cx.viewport.is_wide {
            let (mut left, mut right) = (page.take_left(280.0, 24.0), page.take_right(280.0, 24.0));
            finding = left.take_top(104.0, GAP);
            palette = left.take_top(312.0, GAP).grid(3, 4, 8.0);
            tip = left;
            sizes = right.take_bottom(100.0, GAP).grid(1, 2, 8.0);
            buttons =
                right.take_top(right.height().min(7.0 * ROW + 6.0 * GAP), 0.0).grid(1, 7, GAP);
        } else {
            let rows = page.take_bottom(92.0, 4.0).grid(1, 2, 6.0);
            buttons = [rows[0].grid(3, 1, 6.0), rows[1].grid(4, 1, 6.0)].concat();
            tip = page.take_bottom(40.0, 4.0);
            finding = page.take_top(48.0, 6.0);
            sizes = page.take_top(38.0, 8.0).grid(2, 1, 10.0);
            palette = page.take_left(112.0, GAP).grid(2, 6, 6.0);
        }
        let grid = tray(draft).fit(page.scaled(cx.viewport.unit));
        Self { grid, finding, palette, tip, buttons, sizes }
    }
}

/// Adds the number of rows and of columns to the form, each between two arrows.
pub fn sizes(cx: &Context, form: &mut Form<Action>, places: Vec<Rect>, extent: Extent) {
    let Extent { rows, cols } = extent;
    let sides = [("rows", rows, [1, 0], ['[', ']']), ("columns", cols, [0, 1], [',', '.'])];
    for ((side, count, [down, across], keys), mut rect) in sides.into_iter().zip(places) {
        let ends = [
            ("fewer", -1, Arrow::Left, rect.take_left(rect.height(), 0.0)),
            ("more", 1, Arrow::Right, rect.take_right(rect.height(), 0.0)),
        ];
        for ((change, by, arrow, place), shortcut) in ends.into_iter().zip(keys) {
            let resize = Action::Resize(Extent::new(rows + by * down, cols + by * across));
            form.arrow_button(form.key(side).part(change), place, arrow, Behaviour::Press(resize));
            if let Some(control) = form.controls.last_mut() {
                control.name = cx.words.get(&format!("editor-{change}-{side}"));
                control.shortcut = Some(KeyName::Character(shortcut));
            }
        }
        let text = cx.words.count(&format!("editor-{side}"), count as u32);
        form.text(side, label(text, 17.0).bold().centred(), rect);
    }
}

pub fn finding(cx: &Context, form: &mut Form<Action>, rect: Rect, finding: Finding) {
    let (words, key) = (&cx.words, form.key("finding"));
    let (text, paint) = match finding {
        Finding::Unready(Unready::NoDaughter) => {
            (words.get("editor-no-daughter"), Paint::TextQuiet)
        }
        Finding::Unready(Unready::AlreadySolved) => (words.get("editor-solved"), Paint::TextQuiet),
        Finding::Unready(Unready::GoalWalledIn) => (words.get("editor-walled"), Paint::Warning),
        Finding::Unready(Unready::GoalsOverlap) => {
            (words.get("editor-goals-overlap"), Paint::Warning)
        }
        Finding::TooBig => (words.get("editor-too-big"), Paint::TextQuiet),
        Finding::Pending => (words.get("editor-solving"), Paint::TextQuiet),
        Finding::Unsolvable => (words.get("editor-unsolvable"), Paint::Warning),
        Finding::Optimum(moves) => (words.count("move-count", moves), Paint::Accent),
    };
    let mut inside = rect.inset(20.0, cx.viewport.pick(16.0, 8.0));
    let name =
        if cx.viewport.is_wide { inside.take_top(18.0, 4.0) } else { inside.take_left(140.0, 8.0) };
    let size = if paint == Paint::Accent { cx.viewport.pick(36.0, 26.0) } else { 24.0 };
    let text =
        label(text, size).heavy().paint(paint).align(cx.viewport.pick(Align::Start, Align::End));
    form.add(cabinet::wood(key, rect));
    form.add(
        label(words.get("editor-optimum"), 13.0)
            .bold()
            .quiet()
            .tracked(0.07)
            .node(key.part("name"), name),
    );
    form.add(text.node(key.part("text"), inside));
}

pub fn palette(cx: &Context, form: &mut Form<Action>, places: Vec<Rect>, in_hand: Tool) {
    for ((tool, name, shortcut), rect) in Tool::ALL.into_iter().zip(places) {
        let (key, inside) = (form.key(name), Rect::sized(rect.size()));
        let glow = Outline::Box(inside.grown(-1.0), Corner::Panel(-1.0));
        let chosen = Figure::new([
            glow.clone().fill(Paint::Accent).alpha(0.22),
            glow.stroke(Paint::Accent, 2.0),
        ]);
        let is_in_hand = tool.is_like(in_hand);
        let parts = vec![
            Node::figure(key.part("chosen"), chosen).visible(is_in_hand),
            if is_in_hand { in_hand } else { tool }
                .sample(key.part("sample"), &cx.words)
                .at(inside.centre() + vec2(3.0, 2.0))
                .unit(rect.size().min_element() * 0.34),
            label(shortcut, 13.0)
                .bold()
                .quiet()
                .node(key.part("shortcut"), Rect::new(7.0, 3.0, 14.0, 18.0)),
        ];
        form.card(key, rect, cx.words.get(name), Action::Choose(tool), parts);
        if let Some(control) = form.controls.last_mut() {
            control.shortcut = Some(KeyName::Character(shortcut));
        }
    }
}
