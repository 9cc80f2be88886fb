//! A wall stands wherever two neighbouring junctions are not joined. Whatever blocks has height,
//! posts and an unbroken outline; whatever does not lies flat, and the floor shows through it.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::LazyLock,
};

use glam::{Vec2, vec2};

use super::characters::{self, point_of};
use crate::{
    engine::{
        locale::Localizer,
        scene::{
            Art, Corner, Figure, Key, Layer, Motion, Node, Outline, Paint, Property, Rect, Sprite,
            Transition,
        },
    },
    games::maze::{
        roles,
        rules::{
            INTERLUDE, Maze, PREVIEW,
            corridors::{Corridor, LARGEST},
        },
    },
    play::{
        hud::Legend,
        view::{ViewContext, centre_of},
    },
    rules::Game,
};

pub const WALLS: Key = Key::new("walls");

const THICKNESS: f32 = 0.17;
const POST: f32 = 0.23;
/// How far up the screen a wall's top stands from its foot.
const HEIGHT: f32 = 0.1;
/// Short enough that a sinking wall is gone before anyone who sets out at once has reached it.
const SHIFT_TICKS: f32 = 12.0;
/// Slots this near the player are the brightest.
const NEAR: f32 = 2.2;

/// What lies between two junctions.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Wall {
    Staying,
    /// It blocks until the next shift.
    Opening,
    /// It does not block until the next shift.
    Closing,
    /// It blocks already.
    Rising,
    /// It no longer blocks.
    Sinking,
}

/// Each lies along x, about the origin.
struct WallArt {
    foot: Figure,
    wood: Figure,
    glass: Figure,
    slot: Figure,
    /// Round a slot or a wall that shuts an enemy out.
    blaze: Figure,
}

static ART: LazyLock<WallArt> = LazyLock::new(|| {
    let skinned = |art: Art, paint, layers| {
        let sprite = Sprite::new(art, Rect::centred(vec2(1.0 + POST, POST)), paint);
        Figure::skinned(sprite, layers, Vec::new())
    };
    WallArt {
        foot: Figure::new(foot()),
        wood: skinned(roles::WALL_ART, roles::WALL_TOP, wood()),
        glass: skinned(roles::OPENING_ART, roles::WALL_TOP, glass()),
        slot: skinned(roles::CLOSING_ART, Paint::Warning, slot()),
        blaze: Figure::new([
            bar(0.8, 0.36, 0.0).soft(Paint::Accent, 0.16).alpha(0.4),
            // Broken, since only what blocks has a whole outline.
            bar(0.8, 0.4, 0.0).dashed(Paint::Accent, 0.035, 0.07),
        ]),
    }
});

fn bar(length: f32, thickness: f32, y: f32) -> Outline {
    Outline::Box(Rect::around(Vec2::Y * y, vec2(length, thickness)), Corner::Fixed(0.012))
}

fn post_outlines(size: f32) -> [Outline; 2] {
    [-0.5, 0.5]
        .map(|x| Outline::Box(Rect::around(Vec2::X * x, Vec2::splat(size)), Corner::Fixed(0.025)))
}

/// They look the same turned, so the posts of walls that meet are one.
fn posts() -> impl Iterator<Item = Layer> {
    let coats = [
        post_outlines(POST).map(|it| it.fill(roles::WALL_SIDE)),
        post_outlines(POST - 0.025).map(|it| it.fill(roles::WALL_TOP)),
        post_outlines(POST * 0.5).map(|it| it.fill(Paint::Eye).alpha(0.35)),
    ];
    coats.into_iter().flatten()
}

/// The shadow, and the side that shows below the top.
fn foot() -> Vec<Layer> {
    let shadow = bar(1.0 + POST, THICKNESS + 0.07, 0.025).soft(Paint::Shadow, 0.07).alpha(0.8);
    let shapes = [bar(1.0, THICKNESS, 0.0)].into_iter().chain(post_outlines(POST));
    let sides = shapes
        .flat_map(|it| [it.clone().fill(roles::WALL_SIDE), it.fill(roles::WALL_TOP).alpha(0.2)]);
    [shadow].into_iter().chain(sides).collect()
}

fn wood() -> Vec<Layer> {
    let body = [
        bar(1.0, THICKNESS, 0.0).fill(roles::WALL_TOP),
        bar(1.0, 0.03, 0.015 - THICKNESS / 2.0).fill(Paint::Eye).alpha(0.3),
        bar(1.0, 0.035, THICKNESS / 2.0 - 0.0175).fill(roles::WALL_SIDE).alpha(0.4),
    ];
    body.into_iter().chain(posts()).collect()
}

fn glass() -> Vec<Layer> {
    let pane = || bar(1.0, THICKNESS - 0.03, 0.0);
    let body = [
        pane().fill(roles::FLOOR),
        pane().fill(Paint::Text).alpha(0.2),
        pane().stroke(Paint::Text, 0.036),
    ];
    body.into_iter().chain(posts()).collect()
}

fn slot() -> Vec<Layer> {
    let stripe = |x: f32| {
        let corners = [(0.0, -0.05), (0.06, -0.05), (0.0, 0.05), (-0.06, 0.05)];
        Outline::Polygon(corners.map(|(across, y)| vec2(x + across, y)).into()).fill(Paint::Warning)
    };
    let glow = bar(0.7, 0.11, 0.0).soft(Paint::Warning, 0.05).alpha(0.14);
    [glow].into_iter().chain([-0.28, -0.14, 0.0, 0.14, 0.28].map(stripe)).collect()
}

pub fn legend(words: &Localizer) -> Legend {
    let entries =
        [("maze-closes", &ART.slot), ("maze-opens", &ART.glass), ("maze-stays", &ART.wood)];
    Legend {
        title: words.get("maze-legend"),
        floor: roles::FLOOR,
        entries: entries.map(|(name, figure)| (figure.clone(), words.get(name))).into(),
    }
}

pub fn middle_of(Corridor(a, b): Corridor) -> Vec2 {
    centre_of(a).midpoint(centre_of(b))
}

/// The middle of one long edge of a standing wall's top.
pub fn edge_of_top(middle: Vec2, side: Vec2) -> Vec2 {
    middle - Vec2::Y * HEIGHT / 2.0 + side * THICKNESS * 0.3
}

/// `height` is from 0, a wall's foot, to 1, its top.
fn laid(key: Key, figure: &Figure, corridor @ Corridor(a, b): Corridor, height: f32) -> Node {
    Node::figure(key, figure.clone())
        .at(middle_of(corridor) + Vec2::Y * HEIGHT * (0.5 - height))
        .rotated(if a.row == b.row { -FRAC_PI_2 } else { 0.0 })
}

pub fn blaze(key: Key, corridor: Corridor) -> Node {
    laid(key, &ART.blaze, corridor, 0.5)
}

/// How far the last shift has got, from 0 to 1.
fn progress(game: &Maze, between_ticks: f32) -> f32 {
    if game.phase().is_finished() || game.former_corridors() == game.corridors() {
        return 1.0;
    }
    let resting = game.interlude().map_or(0, |(_, left)| INTERLUDE - left);
    let time =
        (((game.ticks_since_shift() + resting) as f32 + between_ticks) / SHIFT_TICKS).min(1.0);
    1.0 - (1.0 - time).powi(2)
}

fn wall_across(corridor: Corridor, game: &Maze, is_shifting: bool) -> Option<Wall> {
    let is_open = game.corridors().contains(corridor);
    let has_changed = is_shifting && game.former_corridors().contains(corridor) != is_open;
    // The next shift is not shown until the last is over.
    let planned = game.planned_corridors().filter(|_| !is_shifting);
    let will_change = planned.is_some_and(|it| it.contains(corridor) != is_open);
    match (is_open, has_changed, will_change) {
        (false, true, _) => Some(Wall::Rising),
        (false, _, true) => Some(Wall::Opening),
        (false, ..) => Some(Wall::Staying),
        (true, true, _) => Some(Wall::Sinking),
        (true, _, true) => Some(Wall::Closing),
        (true, ..) => None,
    }
}

pub fn walls(game: &Maze, context: &ViewContext) -> Node {
    let (progress, barriers) = (progress(game, context.between_ticks), game.barriers());
    // Where the plan is shown all the time, its last second must stand out.
    let is_clockwork = game.difficulty().moving_walls.is_some();
    let is_imminent = is_clockwork && game.ticks_until_shift() <= PREVIEW;
    let throb = 0.5 - 0.5 * (characters::cycle(PREVIEW / 2, context) * TAU).cos();
    let warning = if is_imminent { throb } else { 0.0 };
    let player = point_of(game.player().position()).round();
    let mut nodes = Vec::new();
    for corridor @ Corridor(a, b) in Corridor::within(game.lattice()) {
        let Some(wall) = wall_across(corridor, game, progress < 1.0) else { continue };
        let key = WALLS.at(LARGEST.index(a)).at(LARGEST.index(b));
        let laid = |part, figure, height| laid(key.part(part), figure, corridor, height);
        let foot = || laid("foot", &ART.foot, 0.0).order(1);
        match wall {
            Wall::Staying => nodes.extend([foot(), laid("top", &ART.wood, 1.0).order(3)]),
            Wall::Opening => nodes.extend([foot(), laid("top", &ART.glass, 1.0).order(3)]),
            Wall::Rising => {
                let top = laid("top", &ART.wood, progress).shine(0.45 * (1.0 - progress));
                nodes.extend([foot(), top.order(2)]);
            }
            Wall::Sinking => {
                let left = 1.0 - progress;
                nodes.push(laid("top", &ART.glass, left).opacity(0.45 * left));
            }
            Wall::Closing => {
                let is_bright = is_clockwork || middle_of(corridor).distance(player) < NEAR;
                let slot = laid("slot", &ART.slot, 0.5)
                    .opacity(if is_bright { 1.0 } else { 0.66 })
                    .posed(Property::Scale, vec2(1.0, 1.0 + 0.5 * warning))
                    .glide(Motion::Fade);
                let trap =
                    barriers.contains(&Some(corridor)).then(|| laid("trap", &ART.blaze, 0.5));
                let fading = |node: Node| node.transition(Transition::fade(Motion::Fade));
                nodes.extend(trap.into_iter().chain([slot]).map(fading));
            }
        }
    }
    Node::group(WALLS).order(-2).children(nodes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Setup;

    #[test]
    fn walls_stand_where_the_way_is_shut_and_foretell_the_shift() {
        let mut game = Maze::start(&Setup::new(Maze::ID, 4)).unwrap();
        let across = |game: &Maze| -> Vec<_> {
            let is_shifting = progress(game, 0.0) < 1.0;
            Corridor::within(game.lattice()).map(|it| wall_across(it, game, is_shifting)).collect()
        };
        let mut before = Vec::new();
        for _ in 0..game.difficulty().shift_period {
            before = across(&game);
            for (corridor, wall) in Corridor::within(game.lattice()).zip(&before) {
                let stands = matches!(wall, Some(Wall::Staying | Wall::Opening | Wall::Rising));
                assert_eq!(stands, !game.corridors().contains(corridor));
            }
            game.tick(&mut Vec::new());
        }
        let changes: Vec<_> = before.into_iter().zip(across(&game)).collect();
        let foretold = [
            (None, None),
            (Some(Wall::Staying), Some(Wall::Staying)),
            (Some(Wall::Opening), Some(Wall::Sinking)),
            (Some(Wall::Closing), Some(Wall::Rising)),
        ];
        assert!(foretold.iter().all(|change| changes.contains(change)));
        let spared = (Some(Wall::Closing), None);
        assert!(changes.iter().all(|change| foretold.contains(change) || *change == spared));
    }
}
