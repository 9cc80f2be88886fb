//! Draws a rival as the pale outline of a cog, which passes through walls and eats nothing.

use std::{f32::consts::FRAC_PI_2, sync::LazyLock};

use super::{characters, hero::Expression};
use crate::{
    engine::{
        scene::{Figure, Key, Node, Outline, Paint},
        ui::icons,
    },
    games::maze::rules::Maze,
    play::view::ViewContext,
};

const GHOST: Key = Key::new("ghost");

/// The cog has no colour of a character, so that it is never taken for the player or a spirit.
static COG: LazyLock<Figure> = LazyLock::new(|| {
    let teeth = Outline::Polygon(icons::corners(32, &[0.36, 0.36, 0.27, 0.27]));
    Figure::new([teeth.clone().fill(Paint::Text).alpha(0.3), teeth.stroke(Paint::Text, 0.04)])
});

pub fn node(game: &Maze, context: &ViewContext) -> Node {
    let at = characters::place(game.player(), context);
    let is_caught = characters::is_caught(game);
    Node::group(GHOST)
        .at(at)
        .order(2)
        .opacity(if is_caught { 0.35 } else { 0.95 })
        .child(Node::figure(GHOST.part("cog"), COG.clone()).rotated((at.x + at.y) * FRAC_PI_2))
        .child(Node::figure(GHOST.part("face"), Expression::Cheerful.figure()))
}
