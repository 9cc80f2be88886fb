//! A wall stands wherever two neighbouring junctions are not joined. Whatever blocks has height,
//! posts and an unbroken outline; whatever does not lies flat, and the floor shows through it.
//! Walls are flat shapes, so a pack's material shades them once and no frame has to light them.

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use glam::{Vec2, vec2};

use super::characters::point_of;
use crate::{
    engine::{
        locale::Localizer,
        scene::{
            Art, Corner, Figure, Key, Layer, Motion, Node, Outline, Paint, Property, Rect, Sprite,
            Transition,
        },
        timeline::{Gear, Tween},
    },
    games::maze::{
        roles,
        rules::{
            Maze, PREVIEW,
            corridors::{Corridor, LARGEST},
        },
    },
    play::{hud::Legend, view::centre_of},
};

pub const WALLS: Key = Key::new("walls");
/// This group holds the tops of the walls that the last shift raised, so one tween lifts them all.
const RISEN: Key = Key::new("risen-walls");
/// This group exists only while the walls that a shift has opened are sinking.
const SINKING: Key = Key::new("sinking-walls");

// All lengths are in cells.
const THICKNESS: f32 = 0.17;
const POST: f32 = 0.23;
/// A wall's top stands this far up the screen from its foot.
const HEIGHT: f32 = 0.1;
/// Slots this near the player are the brightest.
const NEAR: f32 = 2.2;
/// A wall across the screen and an upright one are turned by these angles, in radians.
const TURNS: [f32; 2] = [0.0, -FRAC_PI_2];

/// Each figure lies along x, about the origin. A pair has one figure for each of [`TURNS`].
struct WallArt {
    foot: Figure,
    wood: [Figure; 2],
    glass: [Figure; 2],
    slot: Figure,
    /// This goes round a slot or a wall that shuts an enemy out.
    blaze: Figure,
}

static ART: LazyLock<WallArt> = LazyLock::new(|| {
    let skinned = |art: Art, paint, layers| {
        let sprite = Sprite::new(art, Rect::centred(vec2(1.0 + POST, POST)), paint);
        Figure::skinned(sprite, layers, Vec::new())
    };
    let top = |art, beam: [Layer; 3]| {
        TURNS.map(|turn| skinned(art, roles::WALL_TOP, [&beam[..], &posts(turn)].concat()))
    };
    let wood = [
        bar(1.0, THICKNESS, 0.0).fill(roles::WALL_TOP),
        bar(1.0, 0.03, 0.015 - THICKNESS / 2.0).fill(Paint::Eye).alpha(0.3),
        bar(1.0, 0.035, THICKNESS / 2.0 - 0.0175).fill(roles::WALL_SIDE).alpha(0.4),
    ];
    let pane = || bar(1.0, THICKNESS - 0.03, 0.0);
    let tint = pane().fill(Paint::Text).alpha(0.2);
    let glass = [pane().fill(roles::FLOOR), tint, pane().stroke(Paint::Text, 0.036)];
    WallArt {
        foot: Figure::new(foot()),
        wood: top(roles::WALL_ART, wood),
        glass: top(roles::OPENING_ART, glass),
        slot: skinned(roles::CLOSING_ART, Paint::Warning, slot()),
        blaze: Figure::new([
            bar(0.8, 0.36, 0.0).soft(Paint::Accent, 0.16).alpha(0.4),
            // The outline is broken, since only what blocks has a whole one.
            bar(0.8, 0.4, 0.0).dashed(Paint::Accent, 0.035, 0.07),
        ]),
    }
});

fn bar(length: f32, thickness: f32, y: f32) -> Outline {
    Outline::Box(Rect::around(Vec2::Y * y, vec2(length, thickness)), Corner::Fixed(0.012))
}

fn post(x: f32, size: f32) -> Outline {
    Outline::Box(Rect::around(Vec2::X * x, Vec2::splat(size)), Corner::Fixed(0.025))
}

/// Each post has four sloping faces round a cap. They are shaded for the way that they will face
/// after the wall's `turn`, so the posts of walls that meet look like one. The shading is faint, so
/// that a flat material shows a flat post; a material that wants facets strengthens it.
fn posts(turn: f32) -> Vec<Layer> {
    const TO_LAMP: Vec2 = vec2(-0.4, -0.9);
    let face = |x: f32, way: Vec2| {
        let corners = [(0.098, -1.0), (0.098, 1.0), (0.045, 1.0), (0.045, -1.0)]
            .map(|(reach, side)| Vec2::X * x + (way + way.perp() * side) * reach);
        let light = Vec2::from_angle(turn).rotate(way).dot(TO_LAMP);
        let paint = if light > 0.0 { Paint::Eye } else { roles::WALL_SIDE };
        Outline::Polygon(corners.into()).fill(paint).alpha(light.abs() * 0.125)
    };
    let layers = |x| {
        let base = [post(x, POST).fill(roles::WALL_SIDE), post(x, 0.205).fill(roles::WALL_TOP)];
        let faces = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|way| face(x, way));
        base.into_iter().chain(faces).chain([post(x, 0.1).fill(Paint::Eye).alpha(0.35)])
    };
    [-0.5, 0.5].into_iter().flat_map(layers).collect()
}

/// A foot is a wall's shadow, and the side that shows below its top.
fn foot() -> Vec<Layer> {
    let shadow = bar(1.0 + POST, THICKNESS + 0.07, 0.025).soft(Paint::Shadow, 0.07).alpha(0.8);
    let sides = [bar(1.0, THICKNESS, 0.0), post(-0.5, POST), post(0.5, POST)]
        .map(|it| [it.clone().fill(roles::WALL_SIDE), it.fill(roles::WALL_TOP).alpha(0.2)]);
    [&[shadow], sides.as_flattened()].concat()
}

fn slot() -> Vec<Layer> {
    let stripe = |x: f32| {
        let corners = [(0.0, -0.055), (0.065, -0.055), (0.0, 0.055), (-0.065, 0.055)];
        Outline::Polygon(corners.map(|(across, y)| vec2(x + across, y)).into()).fill(Paint::Warning)
    };
    let glow = bar(0.76, 0.15, 0.0).soft(Paint::Warning, 0.08).alpha(0.12);
    let groove = bar(0.75, 0.14, 0.0).fill(Paint::Shadow).alpha(0.1);
    [glow, groove].into_iter().chain([-0.28, -0.14, 0.0, 0.14, 0.28].map(stripe)).collect()
}

pub fn legend(words: &Localizer) -> Legend {
    let entries =
        [("maze-closes", &ART.slot), ("maze-opens", &ART.glass[0]), ("maze-stays", &ART.wood[0])];
    Legend {
        title: words.get("maze-legend"),
        floor: roles::FLOOR,
        entries: entries.map(|(name, figure)| (figure.clone(), words.get(name))).into(),
    }
}

pub fn middle_of(Corridor(a, b): Corridor) -> Vec2 {
    centre_of(a).midpoint(centre_of(b))
}

/// Returns the middle of one long edge of a standing wall's top.
pub fn edge_of_top(middle: Vec2, side: Vec2) -> Vec2 {
    middle - Vec2::Y * HEIGHT / 2.0 + side * THICKNESS * 0.3
}

fn key_of(Corridor(a, b): Corridor, part: &'static str) -> Key {
    WALLS.at(LARGEST.index(a)).at(LARGEST.index(b)).part(part)
}

/// Returns the index in [`TURNS`] of the wall across a corridor.
fn turn_of(Corridor(a, b): Corridor) -> usize {
    usize::from(a.row == b.row)
}

/// Lays a figure across a corridor. `height` runs from 0 at a wall's foot to 1 at its top.
fn laid(key: Key, figure: &Figure, corridor: Corridor, height: f32) -> Node {
    Node::figure(key, figure.clone())
        .at(middle_of(corridor) + Vec2::Y * HEIGHT * (0.5 - height))
        .rotated(TURNS[turn_of(corridor)])
}

pub fn blaze(key: Key, corridor: Corridor) -> Node {
    laid(key, &ART.blaze, corridor, 0.5)
}

/// Describes the walls at rest, with what the next shift is known to change.
pub fn walls(game: &Maze) -> Node {
    let (open, barriers) = (game.corridors(), game.barriers());
    let planned = game.planned_corridors().unwrap_or(open);
    // Clockwork shows its plan all the time, so its slots widen to mark the last second.
    let is_clockwork = game.difficulty().moving_walls.is_some();
    let width = if is_clockwork && game.ticks_until_shift() <= PREVIEW { 1.2 } else { 1.0 };
    let player = point_of(game.player().position()).round();
    let (mut nodes, mut stayed, mut risen) = (Vec::new(), Vec::new(), Vec::new());
    for corridor in Corridor::within(game.lattice()) {
        let laid = |part, figure, height| laid(key_of(corridor, part), figure, corridor, height);
        if !open.contains(corridor) {
            let tops = if planned.contains(corridor) { &ART.glass } else { &ART.wood };
            nodes.push(laid("foot", &ART.foot, 0.0).order(1).snapped());
            let has_risen = game.former_corridors().contains(corridor);
            let group = if has_risen { &mut risen } else { &mut stayed };
            group.push(laid("top", &tops[turn_of(corridor)], 0.5));
        } else if !planned.contains(corridor) {
            let is_bright = is_clockwork || middle_of(corridor).distance(player) < NEAR;
            let slot = laid("slot", &ART.slot, 0.5)
                .opacity(if is_bright { 1.0 } else { 0.66 })
                .posed(Property::Scale, vec2(1.0, width))
                .glide(Motion::Fade);
            let trap = barriers.contains(&Some(corridor)).then(|| laid("trap", &ART.blaze, 0.5));
            let fading = |node: Node| node.transition(Transition::fade(Motion::Fade));
            nodes.extend(trap.into_iter().chain([slot]).map(fading));
        }
    }
    // Snapping the tops' group keeps them sharp at rest, and still lets them rise smoothly.
    let tops = Node::group(WALLS.part("tops")).at(Vec2::NEG_Y * HEIGHT / 2.0).order(2).snapped();
    let tops = tops.child(Node::group(RISEN).children(risen)).children(stayed);
    Node::group(WALLS).order(-2).children(nodes).child(tops)
}

/// Clockwork's slots throb twice before the shift.
pub fn warning(game: &Maze) -> Gear {
    let plan = game.difficulty().moving_walls.and(game.planned_corridors());
    let closing = game.corridors().iter().filter(|&it| plan.is_some_and(|plan| !plan.contains(it)));
    let throb = |corridor| Tween::new(key_of(corridor, "slot"), Property::Scale, Motion::Beckon);
    Gear::parallel(closing.map(|it| throb(it).swing(Vec2::Y * 0.3, 2))).in_background()
}

/// New walls rise hot from their feet. Old ones turn faint at once, since they no longer block,
/// and have sunk before anyone who sets out now can reach them.
pub fn shift(game: &Maze) -> Gear {
    let opened = game.corridors().iter().filter(|&it| !game.former_corridors().contains(it));
    let panes = opened.map(|it| laid(key_of(it, "sinking"), &ART.glass[turn_of(it)], it, 1.0));
    let tween = |key, property| Tween::new(key, property, Motion::Slide).stretched(2.0);
    let moves = Gear::parallel([
        tween(RISEN, Property::Nudge).starting(Vec2::Y * HEIGHT),
        tween(RISEN, Property::Shine).starting(0.45),
        tween(SINKING, Property::Nudge).to(Vec2::Y * HEIGHT),
        tween(SINKING, Property::Opacity).to(0.0),
    ]);
    let sinking = Node::group(SINKING).opacity(0.45).children(panes);
    Gear::sequence([Gear::spawn(WALLS, sinking), moves, Gear::Despawn(SINKING)])
}
