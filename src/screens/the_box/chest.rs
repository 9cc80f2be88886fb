//! The chest itself: its case, its lid and the fronts of its drawers.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::{
    Action,
    contents::{Drawer, drawers},
    layout::Layout,
    note,
    progress::{Opening, last_drawer},
};
use crate::{
    engine::{
        scene::{Content, Corner, Figure, Key, Motion, Node, Outline, Paint, Rect},
        ui::{
            Behaviour, Form, KeyName, Split,
            cabinet::{self, Fitting},
            focus_ring, icons, label,
        },
    },
    play::{
        floor::Floor,
        medals::{medal_figure, metal},
        screen::Context,
    },
};

const CHEST: Key = Key::new("chest");
/// The length, in points, of the unit in which a lock and its effects are drawn.
const LOCK_UNIT: f32 = 40.0;
/// How far a pull is from the middle of its front, as a share of the front's width.
pub const PULLS: f32 = 0.315;

/// Returns the key of the control that has the lock of `opening`: a drawer's front, or the lid.
pub fn key(opening: Opening) -> Key {
    match opening {
        Opening::Drawer(drawer) => CHEST.part("front").at(drawer.index),
        Opening::Ending => CHEST.part("lid"),
    }
}

pub fn shade(key: Key, rect: Rect, opacity: f32) -> Node {
    Node::new(key, Content::SolidRect(rect, Paint::Shadow)).opacity(opacity)
}

/// Draws the case, which is dark inside, with inlaid posts and brass corners.
pub fn case(layout: &Layout, cx: &Context) -> Node {
    let (key, rect) = (CHEST.part("case"), layout.case);
    let (post, plate) = cx.viewport.pick((20.0, 38.0), (9.0, 20.0));
    let mut inside = rect.inset(0.0, post / 2.0);
    let posts = [inside.take_left(post, 0.0), inside.take_right(post, 0.0)];
    let foot = |side: usize| {
        let x = [rect.min.x + 4.0, rect.max.x - 4.0 - post * 3.0][side];
        cabinet::front(
            key.part("foot").at(side),
            Rect::new(x, rect.max.y - 6.0, post * 3.0, 6.0 + post / 2.0),
        )
    };
    let corner = |(turns, centre): (usize, Vec2)| {
        Fitting::Corner
            .node(key.part("corner").at(turns), centre, plate)
            .rotated(turns as f32 * FRAC_PI_2)
    };
    Node::group(key)
        .children([0, 1].map(foot))
        .child(cabinet::front(key.part("body"), rect))
        .child(shade(key.part("inside"), inside, 0.9))
        .children([0, 1].map(|side| {
            cabinet::marquetry(key.part("post").at(side), posts[side].inset(post * 0.15, 0.0))
        }))
        .children(rect.grown(2.0 - plate / 2.0).corners().into_iter().enumerate().map(corner))
}

/// Adds the inlaid lid, whose lock the last drawer opens.
pub fn add_lid(form: &mut Form<Action>, cx: &Context, rect: Rect, is_unlocking: bool) {
    let (key, floor) = (key(Opening::Ending), Floor::filling(rect, 0.92));
    let border = rect.height() * 0.1;
    let ring = Node::figure(key.part("ring"), focus_ring(floor.area.size(), false));
    let top = floor
        .node(key.part("top"))
        .sharp_up_to(1.4)
        .child(cabinet::front(key.part("board"), floor.area))
        .children(inlay(key.part("inlay"), floor.area.inset(border * 2.0, border)))
        .child(ring.at(floor.area.min).visible(form.is_lit(key)).glide(Motion::Hover));
    let is_open = last_drawer(cx).lacking(cx) == 0 && !is_unlocking;
    let size = (rect.height() * 0.72).max(22.0).round();
    let boss = Figure::new([
        Outline::circle(Vec2::Y, size * 0.54).soft(Paint::Shadow, 3.0),
        Outline::Polygon(icons::corners(32, &[size * 0.54, size * 0.48])).fill(Paint::Brass),
    ]);
    let star = Figure::new([
        Outline::Polygon(icons::corners(10, &[size * 0.36, size * 0.15])).fill(Paint::OnAccent)
    ]);
    let node = Node::group(key)
        .hit_area(rect)
        .child(top)
        .child(Node::figure(key.part("boss"), boss).at(rect.centre()))
        .children(is_open.then(|| Node::figure(key.part("star"), star).at(rect.centre())))
        .children((!is_open).then(|| lock(key, rect.centre(), size * 0.6, Paint::OnAccent)));
    let action = Behaviour::Press(Action::Open(Opening::Ending));
    form.operate(node, cx.words.get("box-lid"), rect, action);
    form.remark(note::status(Opening::Ending, cx));
}

/// Fills `area` with panels of marquetry, in which one broad band and two fine ones take turns.
fn inlay(key: Key, area: Rect) -> impl Iterator<Item = Node> {
    let panels = area.grid(7, 1, 2.0).into_iter().enumerate();
    let bands = panels.flat_map(|(index, panel)| panel.grid(1, 1 + index % 2, 0.0));
    bands.enumerate().map(move |(index, band)| cabinet::marquetry(key.at(index), band))
}

/// Draws a keyhole that is `height` points tall, with a group for the key that will turn in it.
fn lock(control: Key, centre: Vec2, height: f32, paint: Paint) -> Node {
    let slit = [(-0.08, -0.1), (0.08, -0.1), (0.2, 0.5), (-0.2, 0.5)];
    let slit = Outline::Polygon(slit.map(|it| Vec2::from(it) * height).into());
    let hole = [Outline::circle(vec2(0.0, -0.24 * height), 0.26 * height), slit];
    Node::figure(control.part("keyhole"), Figure::new(hole.map(|it| it.fill(paint))))
        .at(centre)
        .snapped()
        .child(Node::group(control.part("lock")).unit(LOCK_UNIT))
}

/// Adds the fronts of the drawers that are shut. The one that is `unlocking` still looks locked.
pub fn add_fronts(
    form: &mut Form<Action>,
    cx: &Context,
    layout: &Layout,
    open: &Drawer,
    unlocking: Option<Key>,
) {
    for drawer in drawers(cx.games) {
        let (opening, rect) = (Opening::Drawer(drawer), layout.front(drawer.index, open.index));
        let (key, own) = (key(opening), Rect::sized(rect.size()));
        let is_locked = !drawer.is_open(cx) || unlocking == Some(key);
        let is_lit = form.is_lit(key);
        let plate = Rect::around(
            own.centre() + Vec2::Y * 2.0,
            vec2(cx.viewport.pick(236.0, 216.0), own.height() - 10.0),
        );
        let mark = Rect::around(vec2(plate.max.x - 28.0, plate.centre().y), Vec2::splat(24.0));
        let mark = match drawer.medal(cx) {
            _ if is_locked => lock(key, mark.centre(), 18.0, Paint::SlipInk),
            Some(medal) => Node::figure(key.part("medal"), medal_figure(medal, true, 24.0))
                .at(mark.centre())
                .snapped(),
            None => {
                let count = label(drawer.finished(cx).to_string(), 14.0).bold().centred();
                count.paint(Paint::SlipInk).node(key.part("count"), mark).spoken(String::new())
            }
        };
        let body = Node::group(key.part("body"))
            .nudged(Vec2::Y * if is_lit && !is_locked { 3.0 } else { 0.0 })
            .attention(false, is_lit)
            .glide(Motion::Hover)
            .snapped()
            .child(cabinet::front_with_pulls(key.part("board"), own, PULLS))
            .child(
                shade(key.part("shade"), own, if is_locked { 0.5 } else { 0.0 })
                    .glide(Motion::Fade),
            )
            .child(name_plate(key.part("plate"), plate, drawer, 16.0, 30.0, cx))
            .child(mark)
            .child(
                Node::figure(key.part("ring"), focus_ring(own.size(), false))
                    .visible(is_lit)
                    .glide(Motion::Hover),
            );
        let node = Node::group(key).at(rect.min).glide(Motion::Drawer).child(body);
        if drawer.index == open.index {
            form.add(node.visible(false));
            continue;
        }
        // A key that turns in a lock is drawn over the open drawer.
        let node = node.hit_area(own).order(2 * i8::from(unlocking == Some(key)));
        form.operate(node, drawer.name(&cx.words), rect, Behaviour::Press(Action::Open(opening)));
        form.remark(note::status(opening, cx));
        if let Some(control) = form.controls.last_mut() {
            control.shortcut =
                char::from_digit(drawer.index as u32 + 1, 10).map(KeyName::Character);
        }
    }
    let below = drawers(cx.games).get(open.index + 1);
    form.page_turners = [open.above(cx), below].map(|it| it.map(|it| key(Opening::Drawer(it))));
}

/// Draws a drawer's number and name in a brass holder, leaving `spare` points at its right.
pub fn name_plate(
    key: Key,
    rect: Rect,
    drawer: &Drawer,
    size: f32,
    spare: f32,
    cx: &Context,
) -> Node {
    let mut line = rect.inset(16.0, 3.0);
    line.take_right(spare, 0.0);
    let number = label((drawer.index + 1).to_string(), size).heavy().centred();
    let number =
        number.paint(Paint::SlipAccent).node(key.part("number"), line.take_left(26.0, 2.0));
    let name = label(drawer.name(&cx.words), size).heavy().centred().paint(Paint::SlipInk);
    Node::group(key)
        .child(cabinet::name_plate(key.part("holder"), rect))
        .child(number)
        .child(name.node(key.part("name"), line))
}

/// Draws the whole chest small, to fill `rect`, with one drawer or none pulled `out`. Its lid is the
/// last child.
pub fn miniature(key: Key, rect: Rect, out: Option<&Drawer>, cx: &Context) -> Node {
    /// How many fronts tall the floor of the open drawer looks.
    const FLOOR: f32 = 2.6;
    let (mut case, all) = (rect.inset(rect.width() * 0.05, 0.0).rounded(), drawers(cx.games));
    let (lid, edge) = (case.take_top((rect.height() * 0.11).round(), 0.0), rect.width() * 0.03);
    let mut inside = case.grown(-edge);
    let pitch = inside.height() / (all.len() as f32 + out.map_or(0.0, |_| FLOOR));
    let mut node = Node::group(key).child(cabinet::front(key.part("case"), case)).child(shade(
        key.part("inside"),
        inside,
        0.9,
    ));
    for drawer in all {
        let (key, is_out) = (key.at(drawer.index), out.is_some_and(|it| it.index == drawer.index));
        let floor =
            is_out.then(|| small_floor(key, inside.take_top(pitch * FLOOR, 0.0), drawer, cx));
        let mut place = inside.take_top(pitch, 0.0);
        place.max.y -= 1.0;
        let place = place.inset(if is_out { -edge * 2.6 } else { 0.0 }, 0.0).rounded();
        let plate = Rect::around(place.centre(), place.size() * vec2(0.26, 0.5));
        let paper = Outline::Box(plate, Corner::SHARP);
        let plate = Figure::new([
            Outline::Box(plate.grown(plate.height() * 0.16), Corner::SHARP).fill(Paint::Brass),
            paper.clone().fill(Paint::Slip),
            paper.fill(drawer.lamp()).alpha(if drawer.is_open(cx) { 0.6 } else { 0.0 }),
        ]);
        let front = cabinet::front_with_pulls(key.part("board"), place, PULLS);
        let parts = floor.into_iter().chain([front, Node::figure(key.part("plate"), plate)]);
        node.children.push(Node::group(key).order(is_out.into()).children(parts));
    }
    node.child(cabinet::marquetry(key.part("lid"), lid))
}

/// Draws the inside of a small drawer, with a bead in each compartment that has been finished.
fn small_floor(key: Key, rect: Rect, drawer: &Drawer, cx: &Context) -> Node {
    let floor = Floor::filling(rect.inset(-rect.width() * 0.06, 0.0), 0.89);
    let (rail, count) = (rect.width() * 0.02, drawer.compartments.len());
    let cells = floor.area.grown(-rail).grid(count.div_ceil(2), 2, rail);
    let layers = drawer.compartments.iter().zip(cells).flat_map(|(compartment, cell)| {
        let silk = Outline::Polygon(cell.corners().map(|it| floor.seen(it)).into());
        let bead = Outline::circle(floor.seen(cell.centre()), cell.size().min_element() * 0.3);
        let metal = compartment.medal(cx).map_or(Paint::Stamp, metal);
        let bead = compartment.is_finished(cx).then(|| bead.fill(metal));
        [silk.clone().fill(drawer.lining()), silk.fill(drawer.lamp()).alpha(0.2)]
            .into_iter()
            .chain(bead)
    });
    let rails = Outline::Polygon(floor.area.corners().map(|it| floor.seen(it)).into());
    let layers = Vec::from_iter([rails.fill(Paint::Tray)].into_iter().chain(layers));
    Node::figure(key.part("floor"), Figure::new(layers))
}
