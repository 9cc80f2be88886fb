//! The light and music that build with the multiplier in `clockwork`. The light is made of plain
//! figures, which cost the frame no draw of their own.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::LazyLock,
};

use glam::{Vec2, vec2};

use super::{MazeView, characters, walls::WALLS};
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Motion, Node, Outline, Rect},
        timeline::Gear,
    },
    games::maze::{
        roles,
        rules::{Maze, TOP_MULTIPLIER},
    },
    play::{
        effects,
        view::{View, ViewContext, vector_of},
    },
};

const GLOW: Key = Key::new("pulse");

/// One cell's length of the light that runs round the edge of the floor.
static RIM: LazyLock<Figure> = LazyLock::new(|| {
    let bar = |size| Outline::Box(Rect::centred(size), Corner::ROUND);
    Figure::new([
        bar(vec2(1.0, 0.7)).soft(roles::ENEMY_ORANGE, 0.35).alpha(0.3),
        bar(vec2(0.7, 0.16)).soft(roles::PLAYER, 0.1).alpha(0.8),
        bar(vec2(0.56, 0.06)).fill(roles::DOT),
    ])
});

/// The streak behind a player who is heading right.
static STREAK: LazyLock<Figure> = LazyLock::new(|| {
    Figure::new([(-0.17, 0.3), (0.0, 0.5), (0.17, 0.3)].map(|(y, length)| {
        let line = Rect::around(vec2(-0.25 - length / 2.0, y), vec2(length, 0.06));
        Outline::Box(line, Corner::ROUND).soft(roles::PLAYER, 0.03)
    }))
});

/// Returns how far the pace has built, from 0 to 4. It is 0 where the pace is steady.
pub fn level(game: &Maze) -> usize {
    game.difficulty().feature.map_or(0, |_| game.multiplier() as usize - 1)
}

/// Returns the level as a share of the highest.
pub fn share(game: &Maze) -> f32 {
    level(game) as f32 / (TOP_MULTIPLIER - 1) as f32
}

/// The music's layers join at 0.35 and 0.7, which here are at ×2 and ×4.
pub fn intensity(game: &Maze) -> f32 {
    [0.0, 0.4, 0.6, 0.8, 1.0][level(game)]
}

/// Returns the lights that chase round the floor's edge, and the streak behind the player.
pub fn glow(game: &Maze, context: &ViewContext) -> Option<Node> {
    game.difficulty().feature?;
    let (lattice, floor) = (game.lattice(), MazeView::tray(game).inside());
    let edge = floor.grown(-0.09);
    let (cols, rows) = (|| (0..lattice.cols).map(f32::from), || (0..lattice.rows).map(f32::from));
    let places = (cols().map(|x| (vec2(x, edge.min.y), 0.0)))
        .chain(rows().map(|y| (vec2(edge.max.x, y), FRAC_PI_2)))
        .chain(cols().rev().map(|x| (vec2(x, edge.max.y), 0.0)))
        .chain(rows().rev().map(|y| (vec2(edge.min.x, y), FRAC_PI_2)));
    // Each light swells once a second, which is too slow to strobe.
    let phase = if level(game) > 0 { characters::cycle(60, context) } else { 0.0 };
    let light = |(index, (at, turn)): (usize, (Vec2, f32))| {
        let wave = ((index as f32 / 4.0 - phase) * TAU).sin();
        Node::figure(GLOW.at(index), RIM.clone()).at(at).rotated(turn).opacity(0.65 + 0.35 * wave)
    };
    let rim = Node::group(GLOW.part("rim")).clipped(floor).opacity(share(game)).glide(Motion::Fade);

    let player = game.player();
    let streak = Node::figure(GLOW.part("streak"), STREAK.clone())
        .at(characters::place(player, context))
        .rotated(vector_of(player.heading()).to_angle())
        .opacity(if player.is_moving() { share(game) } else { 0.0 });
    let rim = rim.children(places.enumerate().map(light));
    Some(Node::group(GLOW).order(-3).children([rim, streak]))
}

/// The walls flash when the pace quickens.
pub fn surge(game: &Maze) -> Gear {
    if level(game) == 0 {
        return Gear::NONE;
    }
    let flash = effects::flash(WALLS, 0.15 + 0.2 * share(game)).ornamental();
    Gear::pulse(0.3 + 0.5 * share(game)).and(flash.in_background())
}
