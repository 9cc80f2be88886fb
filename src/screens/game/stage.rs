//! How the whole screen of a run moves at its end. The camera follows a piece out of the gate, and
//! then the board stands aside, dimmed, for the result.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Content, Key, Motion, Node, Paint, Property},
        timeline::{Gear, Tween},
        ui::{Form, Viewport},
    },
    play::{
        tray::{Grid, Tray},
        view::{ABOVE_DIMMING, BOARD},
    },
    screens::result::opening,
};

/// The group that holds the whole screen.
const STAGE: Key = Key::new("stage");
/// The group that holds the board alone while a result is open.
const ASIDE: Key = STAGE.part("aside");
const ZOOM: f32 = 1.14;

/// Gathers all that the form holds on the stage. If the board is to stand `aside`, it is moved
/// there and dimmed, and everything round it fades.
pub fn set<A>(form: &mut Form<A>, viewport: Viewport, tray: Tray, aside: Option<Grid>) {
    let board = form.key("grid");
    let place = |node: Node| match aside {
        _ if node.key == board => Node::group(ASIDE).order(node.props.order).child(match aside {
            Some(grid) => dimmed(node, tray, grid, viewport),
            None => node,
        }),
        Some(_) => node.opacity(0.0).glide(Motion::Fade),
        None => node,
    };
    let nodes = std::mem::take(&mut form.nodes);
    form.add(Node::group(STAGE).children(nodes.into_iter().map(place)));
}

fn dimmed(mut board: Node, tray: Tray, grid: Grid, viewport: Viewport) -> Node {
    let veil = Node::new(ASIDE.part("veil"), Content::SolidRect(tray.inside(), Paint::Scrim));
    if let Some(pieces) = board.children.iter_mut().find(|node| node.key == BOARD) {
        pieces.children.push(veil.opacity(0.55).order(ABOVE_DIMMING - 1));
    }
    board.at(grid.origin / viewport.unit).unit(grid.pitch / viewport.unit)
}

/// Carries the board from its place in play to its place beside the result.
pub fn standing_aside(from: Grid, to: Grid, viewport: Viewport) -> Gear {
    let scale = from.pitch / to.pitch;
    let offset = (from.origin - to.origin * scale) / viewport.unit;
    Gear::parallel([
        opening(ASIDE, Property::Scale).starting(scale),
        opening(ASIDE, Property::Position).starting(offset),
        opening(ASIDE.part("veil"), Property::Opacity).starting(0.0),
        opening(STAGE, Property::Scale),
        opening(STAGE, Property::Position),
    ])
}

/// Moves the camera down and closer, until the path beyond the tray's gate is in view. It stays
/// there until the board stands aside. A tray with no gate leaves the camera where it is.
pub fn following_out(tray: Tray, grid: Grid, viewport: Viewport) -> Gear {
    let Some(gate) = tray.gate else { return Gear::NONE };
    let middle = f32::from(gate.first_column) + f32::from(gate.width - 1) / 2.0;
    let end = vec2(middle, tray.outside().max.y + tray.beyond_gate());
    let end = (grid.origin + end * grid.pitch) / viewport.unit;
    let seen_at = vec2(end.x, end.y.min(viewport.whole().height() * 0.92));
    let tween = |property| Tween::new(STAGE, property, Motion::Flourish).stretched(1.4);
    let go = |property, to: Vec2| {
        Gear::sequence([tween(property).to(to).gear(), Gear::Wait(1.0), tween(property).gear()])
    };
    go(Property::Scale, Vec2::splat(ZOOM))
        .and(go(Property::Position, seen_at - end * ZOOM))
        .in_background()
        .after(0.45)
        .ornamental()
}
