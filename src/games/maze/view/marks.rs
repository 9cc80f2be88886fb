//! Draws what lies on the floor: dots, power dots, and the places that enemies are heading for.

use std::{f32::consts::TAU, sync::LazyLock};

use glam::Vec2;

use super::characters::{self, ENEMY_PAINTS};
use crate::{
    engine::{
        scene::{Figure, Key, Memo, Motion, Node, Outline, Paint, Rect, Sprite, Transition},
        ui::icons::corners,
    },
    games::maze::{
        roles,
        rules::{
            Maze,
            character::{CHARACTERS, Character, Mood},
            corridors::LARGEST,
        },
    },
    play::view::{ViewContext, centre_of},
    rules::Cell,
};

pub static DOT: LazyLock<Figure> = LazyLock::new(|| {
    let sprite = Sprite::new(roles::DOT_ART, Rect::centred(Vec2::splat(0.3)), roles::DOT);
    let glow = Outline::circle(Vec2::ZERO, 0.11).soft(roles::DOT, 0.06).alpha(0.3);
    Figure::skinned(sprite, vec![glow, Outline::circle(Vec2::ZERO, 0.085).fill(roles::DOT)], vec![])
});

/// A power dot has the colour that it turns the enemies.
static POWER_DOT: LazyLock<Figure> = LazyLock::new(|| {
    let sprite = Sprite::new(roles::POWER_DOT_ART, Rect::centred(Vec2::splat(0.6)), roles::FRIGHT);
    Figure::skinned(
        sprite,
        vec![
            Outline::circle(Vec2::ZERO, 0.28).soft(roles::FRIGHT, 0.14).alpha(0.8),
            Outline::circle(Vec2::ZERO, 0.19).fill(roles::FRIGHT),
            Outline::circle(Vec2::ZERO, 0.19).stroke(roles::DOT, 0.035),
            Outline::Polygon(corners(8, &[0.16, 0.05])).fill(Paint::Eye),
        ],
        vec![],
    )
});

/// A target is marked by four corners, since anything small and round would pass for a dot.
static SIGHTS: LazyLock<[Figure; 4]> = LazyLock::new(|| {
    ENEMY_PAINTS.map(|paint| {
        Figure::new(Rect::centred(Vec2::splat(0.44)).corners().map(|corner| {
            let arms = [Vec2::new(0.5, 1.0), Vec2::ONE, Vec2::new(1.0, 0.5)];
            Outline::Line(arms.map(|arm| corner * arm).into()).stroke(paint, 0.03)
        }))
    })
});

pub fn dot_key(cell: Cell) -> Key {
    Key::new("dot").at(LARGEST.index(cell))
}

fn dot(cell: Cell, figure: &Figure) -> Node {
    Node::figure(dot_key(cell), figure.clone()).at(centre_of(cell))
}

/// The junctions that show a plain dot.
pub type PlainDots = Vec<Cell>;

pub fn dots(game: &Maze, context: &ViewContext, memo: &Memo<PlainDots>) -> Node {
    let powerful: Vec<Cell> = game.power_dots().collect();
    // A dot under a sleeping enemy is hidden, since it would show through one drawn as glass.
    let sleepers =
        game.enemies().iter().zip(game.moods()).filter(|it| matches!(it.1, Mood::Asleep(_)));
    let beds = Vec::from_iter(sleepers.filter_map(|(enemy, _)| enemy.junction()));
    let plain = game.dots().filter(|cell| !powerful.contains(cell) && !beds.contains(cell));
    let plain = memo.group(Key::new("plain-dots"), plain.collect(), |cells| {
        cells.iter().map(|&cell| dot(cell, &DOT)).collect()
    });
    let throb = 1.0 + 0.12 * (characters::cycle(60, context) * TAU).sin();
    let power_dot =
        |cell| dot(cell, &POWER_DOT).scaled(throb).rotated(characters::cycle(360, context) * TAU);
    Node::group(Key::new("dots"))
        .order(2)
        .child(plain)
        .children(powerful.into_iter().map(power_dot))
}

/// Marks each hunter's target. The chaser's mark frames the player; the others snap to junctions.
pub fn targets(game: &Maze, context: &ViewContext) -> impl Iterator<Item = Node> {
    let last = centre_of(game.lattice().cell(game.lattice().area() - 1));
    CHARACTERS.into_iter().enumerate().filter_map(move |(enemy, character)| {
        let target =
            characters::point_of(game.target(enemy).filter(|_| game.interlude().is_none())?);
        let node = Node::figure(Key::new("target").at(enemy), SIGHTS[enemy].clone());
        let node = match character {
            Character::Chase => {
                node.at(characters::place(game.player(), context)).scaled(1.55).opacity(0.5)
            }
            _ => node.at(target.round().clamp(Vec2::ZERO, last)).opacity(0.75).glide(Motion::Slide),
        };
        Some(node.order(1).transition(Transition::fade(Motion::Fade)))
    })
}
