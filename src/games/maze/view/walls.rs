//! A wall stands wherever two neighbouring junctions are not joined. Whatever blocks has height,
//! posts and an unbroken outline; whatever does not lies flat, and the floor shows through it.
//! Walls are flat shapes, so a pack's material shades them once and no frame has to light them.

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use glam::{Vec2, vec2};

use super::characters::{is_cleared, point_of};
use crate::{
    engine::{
        locale::Localizer,
        scene::{
            Art, Burst, Content, Corner, Figure, Key, Layer, Memo, Motion, Node, Outline, Paint,
            Property, Rect, Sprite, Transition,
        },
        timeline::{Gear, Tween},
    },
    games::maze::{
        roles,
        rules::{
            Maze, PREVIEW,
            corridors::{Corridor, Corridors, LARGEST},
        },
    },
    play::{
        effects,
        hud::Legend,
        view::{BOARD, centre_of, effect_key},
    },
    rules::Extent,
};

pub const WALLS: Key = Key::new("walls");
/// This group holds the tops of the walls that the last shift raised, so one tween lifts them all.
const RISEN: Key = Key::new("risen-walls");
/// This group exists only while the walls that a shift has opened are sinking.
const SINKING: Key = Key::new("sinking-walls");
/// The slots that lie across the screen, and the upright ones. Each group trembles as one.
const SLOTS: [Key; 2] = [Key::new("slots").at(0), Key::new("slots").at(1)];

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
    /// This lies over a wall that has just risen, until it cools.
    heat: Figure,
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
        heat: Figure::replaceable(
            roles::HOT_ART,
            Rect::centred(vec2(1.0, 0.4)),
            Paint::Warning,
            heat(),
        ),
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

fn stripes(half_width: f32, paint: Paint) -> [Layer; 5] {
    [-0.28, -0.14, 0.0, 0.14, 0.28].map(|x| {
        let corners = [(0.0, -1.0), (0.065, -1.0), (0.0, 1.0), (-0.065, 1.0)];
        let corners = corners.map(|(across, side)| vec2(x + across, side * half_width));
        Outline::Polygon(corners.into()).fill(paint)
    })
}

fn slot() -> Vec<Layer> {
    let glow = bar(0.76, 0.15, 0.0).soft(Paint::Warning, 0.08).alpha(0.12);
    let groove = bar(0.75, 0.14, 0.0).fill(Paint::Shadow).alpha(0.1);
    [glow, groove].into_iter().chain(stripes(0.055, Paint::Warning)).collect()
}

/// A hot wall still has its slot's stripes, but it is opaque and has an unbroken edge.
fn heat() -> Vec<Layer> {
    let beam = || bar(1.0 - POST, THICKNESS, 0.0);
    let glow = bar(0.8, 0.24, 0.0).soft(roles::ENEMY_RED, 0.08).alpha(0.8);
    let body = [glow, beam().fill(roles::ENEMY_ORANGE)].into_iter();
    let stripes = stripes(THICKNESS / 2.0, roles::ENEMY_RED);
    body.chain(stripes).chain([beam().stroke(Paint::Accent, 0.03)]).collect()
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

/// Returns the corridors that are shown with no wall. All walls sink when a stage is cleared.
pub fn shown_open(game: &Maze) -> Corridors {
    if is_cleared(game) { Corridor::within(game.lattice()).collect() } else { game.corridors() }
}

/// Everything that the picture of the walls depends on.
#[derive(PartialEq)]
pub struct Plan {
    lattice: Extent,
    former: Corridors,
    open: Corridors,
    planned: Corridors,
    barriers: [Option<Corridor>; 4],
    /// The point near which slots are the brightest, or `None` if all are bright.
    focus: Option<Vec2>,
    slot_width: f32,
    is_sunk: bool,
}

/// Describes the walls at rest, with what the next shift is known to change.
pub fn walls(game: &Maze, memo: &Memo<Plan>) -> Node {
    let (open, is_sunk) = (game.corridors(), is_cleared(game));
    let planned = game.planned_corridors().unwrap_or(open);
    // Clockwork shows its plan all the time, so its slots widen to mark the last second.
    let is_clockwork = game.difficulty().moving_walls.is_some();
    let plan = Plan {
        lattice: game.lattice(),
        former: game.former_corridors(),
        open,
        planned,
        barriers: game.barriers(),
        focus: (!is_clockwork && planned != open)
            .then(|| point_of(game.player().position()).round()),
        slot_width: if is_clockwork && game.ticks_until_shift() <= PREVIEW { 1.2 } else { 1.0 },
        is_sunk,
    };
    memo.group(WALLS, plan, Plan::nodes).order(-2)
}

impl Plan {
    fn nodes(&self) -> Vec<Node> {
        let (mut feet, mut stayed, mut risen) = (Vec::new(), Vec::new(), Vec::new());
        let mut slots = SLOTS.map(Node::group);
        for corridor in Corridor::within(self.lattice) {
            let laid = |part, figure, height| {
                laid(key_of(corridor, part), figure, corridor, height).visible(!self.is_sunk)
            };
            if !self.open.contains(corridor) {
                let tops = if self.planned.contains(corridor) { &ART.glass } else { &ART.wood };
                feet.push(laid("foot", &ART.foot, 0.0).order(1).snapped());
                let group = if self.former.contains(corridor) { &mut risen } else { &mut stayed };
                group.push(laid("top", &tops[turn_of(corridor)], 0.5));
            } else if !self.planned.contains(corridor) && !self.is_sunk {
                let is_bright = self.focus.is_none_or(|at| middle_of(corridor).distance(at) < NEAR);
                let slot = laid("slot", &ART.slot, 0.5)
                    .opacity(if is_bright { 1.0 } else { 0.66 })
                    .posed(Property::Scale, vec2(1.0, self.slot_width))
                    .glide(Motion::Fade);
                let trap =
                    self.barriers.contains(&Some(corridor)).then(|| laid("trap", &ART.blaze, 0.5));
                let fading = |node: Node| node.transition(Transition::fade(Motion::Fade));
                slots[turn_of(corridor)]
                    .children
                    .extend(trap.into_iter().chain([slot]).map(fading));
            }
        }
        // Snapping the tops' group keeps them sharp at rest, and still lets them rise smoothly.
        let tops =
            Node::group(WALLS.part("tops")).at(Vec2::NEG_Y * HEIGHT / 2.0).order(2).snapped();
        let tops = tops.children(stayed).child(Node::group(RISEN).children(risen));
        slots.into_iter().chain(feet).chain([tops]).collect()
    }
}

/// The slots tremble harder and harder in the last half second. Clockwork's also throb twice.
pub fn warning(game: &Maze) -> Gear {
    let plan = game.difficulty().moving_walls.and(game.planned_corridors());
    let closing = game.corridors().iter().filter(|&it| plan.is_some_and(|plan| !plan.contains(it)));
    let throb = |corridor| Tween::new(key_of(corridor, "slot"), Property::Scale, Motion::Beckon);
    let tremble = |(key, way): (Key, Vec2)| {
        let shake =
            |by| Tween::new(key, Property::Nudge, Motion::Shake).shake(way * by).stretched(0.64);
        Gear::sequence([0.025, 0.04, 0.055].map(shake))
    };
    let trembling = Gear::parallel(SLOTS.into_iter().zip([Vec2::Y, Vec2::X]).map(tremble));
    Gear::parallel(closing.map(|it| throb(it).swing(Vec2::Y * 0.3, 2)))
        .in_background()
        .and(trembling.ornamental().in_background().after(0.5))
}

/// New walls rise hot from their feet, overshoot, and cool. Old ones turn faint at once, since they
/// no longer block, and have sunk before anyone who sets out now can reach them.
pub fn shift(game: &Maze) -> Gear {
    const OVERSHOOT: f32 = 0.075;
    let (before, now) = (game.former_corridors(), game.corridors());
    let opened = now.iter().filter(|&it| !before.contains(it));
    let panes = opened.map(|it| laid(key_of(it, "sinking"), &ART.glass[turn_of(it)], it, 1.0));
    let tween = |key, property| Tween::new(key, property, Motion::Slide).stretched(2.0);
    let moves = Gear::parallel([
        tween(RISEN, Property::Nudge).starting(Vec2::Y * HEIGHT).gear(),
        tween(RISEN, Property::Position)
            .swing(Vec2::NEG_Y * OVERSHOOT, 1)
            .steadily()
            .gear()
            .ornamental(),
        tween(SINKING, Property::Nudge).to(Vec2::Y * HEIGHT).gear(),
        tween(SINKING, Property::Opacity).to(0.0).gear(),
    ]);
    let sinking = Node::group(SINKING).opacity(0.45).children(panes);

    let mut closed = Vec::from_iter(before.iter().filter(|&it| !now.contains(it)));
    let glows = closed.iter().map(|&it| laid(key_of(it, "heat"), &ART.heat, it, 0.5));
    let heat = Node::group(WALLS.part("heat")).order(1).children(glows);
    let (key, hold) = (heat.key, Gear::Wait(0.14));
    let cool = Tween::new(key, Property::Opacity, Motion::Swell).to(0.0).steadily();
    // Only the few walls that rise nearest to the player throw sparks.
    let away =
        |&corridor: &Corridor| middle_of(corridor).distance(point_of(game.player().position()));
    closed.sort_by(|a, b| away(a).total_cmp(&away(b)));
    let sparks = |&corridor: &Corridor| {
        // These are plain sprites, since the effect shader would cost the frame two more draws.
        let (key, particle) = (effect_key(), Figure::sprite(Art::Spark, 0.3, Paint::Spark));
        let burst = Content::Burst(Burst { particle, count: 7, reach: 0.6, sink: 0.1, seed: 3 });
        let node = Node::new(key, burst).at(middle_of(corridor)).order(2);
        Gear::effect(BOARD, node, Tween::ageing(key, Motion::Burst))
    };
    Gear::parallel([
        Gear::sequence([Gear::spawn(WALLS, sinking), moves, Gear::Despawn(SINKING)]),
        Gear::sequence([Gear::spawn(RISEN, heat), hold, cool.gear(), Gear::Despawn(key)]),
        Gear::parallel(closed.iter().take(3).map(sparks)).hastened(0.6),
    ])
}

/// The walls of a cleared stage jump, and sink into the floor, in a wave that starts at `from`.
/// `pace` is the time that the wave takes to cross a cell, in seconds.
pub fn sink_all(game: &Maze, from: Vec2, pace: f32) -> Gear {
    let sink = |corridor| {
        let [top, foot] = ["top", "foot"].map(|part| key_of(corridor, part));
        let tween = |key, property| Tween::new(key, property, Motion::Swell).steadily();
        let jump = tween(top, Property::Nudge).swing(Vec2::NEG_Y * 0.08, 1).stretched(0.6).gear();
        let drop = jump.then(tween(top, Property::Nudge).to(Vec2::Y * HEIGHT));
        let fade = [top, foot].map(|key| tween(key, Property::Opacity).starting(1.0));
        Gear::parallel([
            drop.ornamental(),
            effects::flash(top, 0.6),
            Gear::parallel(fade).after(0.16),
        ])
        .after(middle_of(corridor).distance(from) * pace)
    };
    let standing = Corridor::within(game.lattice()).filter(|&it| !game.corridors().contains(it));
    Gear::parallel(standing.map(sink))
}
