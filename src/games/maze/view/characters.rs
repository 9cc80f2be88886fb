//! Draws the player as a brass cog, and the enemies as ghostly flames.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::LazyLock,
};

use glam::{Vec2, vec2};

use super::hero::{self, Expression};
use crate::{
    engine::{
        scene::{
            Art, Corner, EffectRole, Figure, Key, Material, Motion, Node, Outline, Paint,
            PieceRole, Property, Rect, Sprite,
        },
        ui::{Arrow, icons},
    },
    games::maze::{
        roles,
        rules::{
            Interlude, Maze, POWER_WARNING,
            actor::{Actor, CORRIDOR_LENGTH, Spot},
            character::Mood,
        },
    },
    play::{
        piece::body_key,
        view::{ViewContext, vector_of},
    },
    rules::{Game, Phase, TICKS_PER_SECOND, Ticks},
};

pub const PLAYER: Key = Key::new("player");
pub const ENEMY_PAINTS: [Paint; 4] =
    [roles::ENEMY_RED, roles::ENEMY_PINK, roles::ENEMY_CYAN, roles::ENEMY_ORANGE];
/// Half the period of a frightened enemy's blink. Two blinks a second are too slow to strobe.
const BLINK: Ticks = 15;

/// A body and the light round it.
struct BodyArt {
    body: Figure,
    halo: Figure,
}

impl BodyArt {
    fn new(art: Art, size: f32, paint: Paint, piece: Option<PieceRole>) -> Self {
        let halo = Figure::new([Outline::circle(Vec2::ZERO, 0.36).soft(paint, 0.2).alpha(0.4)]);
        let sprite =
            Sprite::new(art, Rect::centred(Vec2::splat(size)), paint).made_of(Material::Piece);
        Self {
            body: Figure::skinned(Sprite { piece, ..sprite }, vec![], vec![]),
            halo: halo.as_effect(EffectRole::Aura, paint, Vec2::splat(1.12)),
        }
    }
}

struct Face {
    eyes: Figure,
    pupils: Figure,
    scared: Figure,
    sleeping: Figure,
}

struct CharacterArt {
    player: BodyArt,
    turn: Figure,
    /// The art of each enemy, first as usual and then frightened.
    enemies: [[BodyArt; 2]; 4],
    faces: [Face; 4],
    snore: Figure,
    /// One of the stars that circle a dazed enemy.
    star: Figure,
}

static ART: LazyLock<CharacterArt> = LazyLock::new(|| {
    let pair = |size: Vec2, apart: f32, paint| {
        [-apart, apart]
            .map(|x| Outline::Box(Rect::around(vec2(x, 0.0), size), Corner::ROUND).fill(paint))
    };
    let line = |points: &[[f32; 2]], by: Vec2| {
        Outline::Line(points.iter().map(|&point| Vec2::from(point) + by).collect())
    };
    let arts = [
        roles::ENEMY_RED_ART,
        roles::ENEMY_PINK_ART,
        roles::ENEMY_CYAN_ART,
        roles::ENEMY_ORANGE_ART,
    ];
    let [left, right] = pair(Vec2::splat(0.095), 0.095, Paint::Eye);
    let quiver = [[-0.14, 0.02], [-0.07, -0.02], [0.0, 0.02], [0.07, -0.02], [0.14, 0.02]];
    let lid = [[-0.06, 0.0], [-0.025, 0.035], [0.025, 0.035], [0.06, 0.0]];
    let zed = [[-0.06, -0.06], [0.06, -0.06], [-0.06, 0.06], [0.06, 0.06]];
    CharacterArt {
        player: BodyArt::new(roles::PLAYER_ART, 0.8, roles::PLAYER, None),
        turn: icons::chevron(Arrow::Right, 0.22, roles::PLAYER),
        enemies: std::array::from_fn(|index| {
            let own = BodyArt::new(arts[index], 0.92, ENEMY_PAINTS[index], None);
            [own, BodyArt::new(arts[index], 0.92, roles::FRIGHT, Some(roles::FRIGHTENED))]
        }),
        faces: arts.map(|art| {
            let mouth = line(&quiver, Vec2::Y * 0.13).stroke(Paint::Eye, 0.035);
            let lids = [-0.1, 0.1].map(|x| line(&lid, Vec2::X * x).stroke(Paint::Pupil, 0.035));
            Face {
                eyes: Figure::new(pair(vec2(0.15, 0.18), 0.095, Paint::Eye)).as_eyes_of(art),
                pupils: Figure::new(pair(vec2(0.08, 0.1), 0.095, Paint::Pupil)).as_eyes_of(art),
                scared: Figure::new([left.clone(), right.clone(), mouth])
                    .as_eyes_of(roles::FRIGHTENED_ART),
                sleeping: Figure::new(lids).as_eyes_of(art),
            }
        }),
        snore: Figure::new([line(&zed, Vec2::ZERO).stroke(roles::DOT, 0.035)]),
        star: Figure::sprite(Art::Spark, 0.3, Paint::Spark),
    }
});

/// Returns the picture that stands for one remaining life.
pub fn life() -> Figure {
    ART.player.body.clone()
}

/// Returns the picture that stands for an enemy in a trial's aim.
pub fn enemy_icon(is_frightened: bool) -> Figure {
    ART.enemies[0][usize::from(is_frightened)].body.clone()
}

/// Returns the indices of the enemies that take part.
pub fn present(game: &Maze) -> impl Iterator<Item = usize> + use<> {
    let moods = game.moods();
    (0..moods.len()).filter(move |&index| moods[index] != Mood::Absent)
}

pub fn enemy_key(index: usize) -> Key {
    Key::new("enemy").at(index)
}

pub fn point_of(spot: Spot) -> Vec2 {
    vec2(spot.col as f32, spot.row as f32) / CORRIDOR_LENGTH as f32
}

/// Returns where a character is drawn, in cells. This is no tween: the rules move it in every
/// tick, and going evenly from the last position to the present one keeps its speed steady.
pub fn place(actor: &Actor, context: &ViewContext) -> Vec2 {
    point_of(actor.previous_position()).lerp(point_of(actor.position()), context.between_ticks)
}

/// Returns the progress through a cycle of `ticks` ticks, from 0 to 1. Endless movements, such as a
/// flame's flicker, follow the run's clock in this way, so that they stop when the run does.
pub fn cycle(ticks: Ticks, context: &ViewContext) -> f32 {
    ((context.tick % ticks) as f32 + context.between_ticks) / ticks as f32
}

/// Whether any enemy is frightened. A power can go on after all its prey has been eaten.
pub fn has_prey(game: &Maze) -> bool {
    game.moods().contains(&Mood::Frightened)
}

pub fn is_caught(game: &Maze) -> bool {
    game.lives() == 0 || matches!(game.interlude(), Some((Interlude::Caught, _)))
}

pub fn is_cleared(game: &Maze) -> bool {
    matches!(game.interlude(), Some((Interlude::Cleared, _)))
}

/// Returns how many corridors away the nearest hunter is, as if there were no walls.
pub fn nearest_hunter(game: &Maze) -> Option<f32> {
    let enemies = game.enemies().iter().zip(game.moods());
    let hunters = enemies.filter(|(_, mood)| matches!(mood, Mood::Hunting));
    let nearest = hunters.map(|(it, _)| it.position().distance(game.player().position())).min();
    nearest.map(|length| length as f32 / CORRIDOR_LENGTH as f32)
}

pub fn expression(game: &Maze, tick: Ticks) -> Expression {
    if is_caught(game) {
        Expression::Stunned
    } else if is_cleared(game) || has_prey(game) {
        Expression::Gleeful
    } else if game.phase() != Phase::Playing
        || nearest_hunter(game).is_some_and(|corridors| corridors < 2.0)
    {
        Expression::Worried
    } else if tick % 200 >= 192 {
        Expression::Blinking
    } else {
        Expression::Cheerful
    }
}

fn walking(body: Node, actor: &Actor, context: &ViewContext) -> Node {
    const MINUTE: Ticks = 60 * TICKS_PER_SECOND;
    let seconds = if actor.is_moving() { cycle(MINUTE, context) * 60.0 } else { 0.0 };
    body.walking(vector_of(actor.heading()), seconds)
}

/// Returns pupils, or a whole face, that look the way their owner is going.
fn gaze(key: Key, pupils: &Figure, actor: &Actor, reach: f32) -> Node {
    let way = if actor.is_moving() { vector_of(actor.heading()) } else { Vec2::ZERO };
    Node::figure(key.part("gaze"), pupils.clone()).nudged(way * reach).glide(Motion::Lift)
}

pub fn player(game: &Maze, context: &ViewContext) -> Node {
    let (actor, art) = (game.player(), &*ART);
    let (at, is_powered) = (place(actor, context), has_prey(game));
    // The player's cog rolls, so its angle follows from its position.
    let wheel = Node::figure(hero::WHEEL, art.player.body.clone())
        .scaled(if is_caught(game) { hero::TOOTHLESS } else { 1.0 })
        .rotated((at.x + at.y) * FRAC_PI_2);
    let wheel = walking(wheel, actor, context);
    let halo = Node::figure(PLAYER.part("halo"), art.player.halo.clone()).visible(!is_caught(game));
    let face = gaze(
        PLAYER,
        &expression(game, context.tick).figure(),
        actor,
        if is_caught(game) { 0.0 } else { 0.035 },
    );
    let might = Node::group(PLAYER.part("might"))
        .scaled(if is_powered { 1.3 } else { 1.0 })
        .shine(if is_powered { 0.15 } else { 0.0 })
        .glide(Motion::Pop)
        .children([halo, wheel, face]);
    let body = Node::group(body_key(PLAYER))
        .rotated(if is_caught(game) { 0.35 } else { 0.0 })
        .child(might);
    let turn = game.remembered_turn().filter(|&way| !actor.is_moving() || way != actor.heading());
    let wish = turn.filter(|_| !is_caught(game) && !is_cleared(game)).map(|way| {
        Node::figure(PLAYER.part("turn"), art.turn.clone())
            .at(vector_of(way) * if is_powered { 0.62 } else { 0.52 })
            .rotated(vector_of(way).to_angle())
    });
    // A caught player lies over its catcher, so that it is seen.
    Node::group(PLAYER).at(at).order(if is_caught(game) { 6 } else { 3 }).child(body).children(wish)
}

pub fn enemy(index: usize, game: &Maze, context: &ViewContext) -> Node {
    let (key, art) = (enemy_key(index), &*ART);
    let (actor, mood) = (&game.enemies()[index], game.moods()[index]);
    let is_recovering = game
        .power()
        .is_some_and(|power| power.ticks_left < POWER_WARNING && power.ticks_left / BLINK % 2 == 1);
    let costume = &art.enemies[index][usize::from(mood == Mood::Frightened && !is_recovering)];
    let (period, size, glow) = match mood {
        Mood::Hunting => (36, 1.0, 1.0),
        Mood::Frightened => (14, 0.88, 1.0),
        Mood::Dazed(_) => (50, 0.8, 0.0),
        Mood::Asleep(_) | Mood::Absent => (110, 0.72, 0.0),
    };
    let flicker = (cycle(period, context) * TAU + index as f32 * 1.7).sin();
    let flame = walking(Node::figure(key.part("flame"), costume.body.clone()), actor, context)
        .at(vec2(0.0, -0.1 - 0.012 * flicker))
        .posed(Property::Scale, vec2(1.0 - 0.035 * flicker, 1.0 + 0.05 * flicker));
    let face = |figure: &Figure| Node::figure(key.part("face"), figure.clone()).at(Vec2::Y * 0.02);
    let faces = &art.faces[index];
    let face = match mood {
        Mood::Hunting => face(&faces.eyes).child(gaze(key, &faces.pupils, actor, 0.035)),
        Mood::Frightened => face(&faces.scared),
        Mood::Asleep(_) | Mood::Dazed(_) | Mood::Absent => face(&faces.sleeping),
    };
    let snore = matches!(mood, Mood::Asleep(_)).then(|| {
        let rise = cycle(period, context);
        Node::figure(key.part("snore"), art.snore.clone())
            .at(vec2(0.22 + 0.12 * rise, -0.16 - 0.24 * rise))
            .scaled(0.6 + 0.6 * rise)
            .opacity((4.0 * rise * (1.0 - rise)).min(1.0))
    });
    let stars = (0..3).filter(|_| matches!(mood, Mood::Dazed(_))).map(|star| {
        let orbit = Vec2::from_angle((cycle(period, context) + star as f32 / 3.0) * TAU);
        Node::figure(key.part("star").at(star), art.star.clone())
            .at(orbit * vec2(0.3, 0.1) - Vec2::Y * 0.32)
            .scaled(0.85 + 0.25 * orbit.y)
    });
    let trail = if actor.is_moving() { -0.16 * vector_of(actor.heading()).x } else { 0.0 };
    let halo = Node::figure(key.part("halo"), costume.halo.clone()).opacity(glow);
    let body = Node::group(body_key(key)).rotated(trail).scaled(size);
    let body = body.glide(Motion::Fade).children([halo, flame, face]);
    Node::group(key)
        .at(place(actor, context))
        .visible(!is_cleared(game) && mood != Mood::Absent)
        .order(4)
        .child(body)
        .children(snore)
        .children(stars)
}

/// Returns a frightened copy of an enemy, which flies home when that enemy is eaten.
pub fn wisp(key: Key, index: usize) -> Node {
    let face = Node::figure(key.part("face"), ART.faces[index].scared.clone()).at(Vec2::Y * 0.12);
    Node::figure(key, ART.enemies[index][1].body.clone()).child(face).order(5)
}
