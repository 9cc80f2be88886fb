//! The corridors as strokes: all the edges first and all the floors over them, so that they merge.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use crate::{
    engine::scene::{
        Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect, Transition,
    },
    games::maze::{
        roles,
        rules::{
            INTERLUDE, Maze,
            corridors::{Corridor, Corridors, LARGEST},
        },
    },
    play::view::centre_of,
    rules::{Cell, Game},
};

const WIDTH: f32 = 0.6;
const EDGE: f32 = 0.04;
/// Short enough that a growing corridor stays ahead of anyone who enters it at once.
const GROWTH_TICKS: f32 = 14.0;

/// One coat of paint: a junction alone, half a corridor, and a whole one.
struct Coat {
    key: Key,
    junction: Figure,
    half: Figure,
    whole: Figure,
}

static COATS: LazyLock<[Coat; 2]> = LazyLock::new(|| {
    [("edges", roles::CORRIDOR_EDGE, WIDTH + 2.0 * EDGE), ("floors", roles::CORRIDOR, WIDTH)].map(
        |(name, paint, width)| {
            let stroke = |length: f32| {
                let around =
                    Rect::enclosing([Vec2::ZERO, Vec2::X * length]).grown(width / 2.0 + 0.03);
                let glow = (paint == roles::CORRIDOR_EDGE)
                    .then(|| Outline::Box(around, Corner::ROUND).soft(paint, 0.09).alpha(0.3));
                let line = Outline::Line(vec![Vec2::ZERO, Vec2::X * length]).stroke(paint, width);
                Figure::new(Vec::from_iter(glow.into_iter().chain([line])))
            };
            let junction = Figure::new([Outline::circle(Vec2::ZERO, width / 2.0).fill(paint)]);
            Coat { key: Key::new(name), junction, half: stroke(0.5), whole: stroke(1.0) }
        },
    )
});

static OPENING: LazyLock<Figure> = LazyLock::new(|| {
    Figure::new(
        [0.22, 0.36, 0.5, 0.64, 0.78]
            .map(|x| Outline::circle(vec2(x, 0.0), 0.034).fill(Paint::Accent)),
    )
});

static CLOSING: LazyLock<Figure> = LazyLock::new(|| {
    let line =
        |slant: f32| Outline::Line(vec![vec2(0.43, -0.07 * slant), vec2(0.57, 0.07 * slant)]);
    Figure::new([1.0, -1.0].map(|slant| line(slant).stroke(Paint::Warning, 0.035).alpha(0.7)))
});

fn laid(key: Key, figure: &Figure, from: Cell, to: Cell) -> Node {
    let key = key.at(LARGEST.index(from)).at(LARGEST.index(to));
    Node::figure(key, figure.clone())
        .at(centre_of(from))
        .rotated((centre_of(to) - centre_of(from)).to_angle())
}

/// How far the last shift has got, from 0 to 1.
fn growth(game: &Maze, between_ticks: f32) -> f32 {
    if game.phase().is_finished() || game.former_corridors() == game.corridors() {
        return 1.0;
    }
    let resting = game.interlude().map_or(0, |(_, left)| INTERLUDE - left);
    let time =
        (((game.ticks_since_shift() + resting) as f32 + between_ticks) / GROWTH_TICKS).min(1.0);
    1.0 - (1.0 - time).powi(2)
}

pub fn corridors(game: &Maze, between_ticks: f32) -> Node {
    let (now, former, growth) =
        (game.corridors(), game.former_corridors(), growth(game, between_ticks));
    let coats = COATS.iter().map(|coat| {
        let mut nodes = Vec::new();
        for corridor @ Corridor(a, b) in Corridor::within(game.lattice()) {
            let share = |corridors: Corridors| if corridors.contains(corridor) { 1.0 } else { 0.0 };
            let length = if growth < 1.0 {
                share(former) + (share(now) - share(former)) * growth
            } else {
                share(now)
            };
            if length >= 1.0 {
                nodes.push(laid(coat.key, &coat.whole, a, b));
            } else if length > 0.0 {
                let half = |(from, to)| {
                    laid(coat.key.part("half"), &coat.half, from, to)
                        .posed(Property::Scale, vec2(length, 1.0))
                };
                nodes.extend([(a, b), (b, a)].map(half));
            }
        }
        let is_bare =
            |&cell: &Cell| growth < 1.0 && !now.exits(cell).any(|way| former.is_open(cell, way));
        nodes.extend(
            game.lattice()
                .cells()
                .filter(is_bare)
                .map(|cell| laid(coat.key, &coat.junction, cell, cell)),
        );
        Node::group(coat.key).children(nodes)
    });
    Node::group(Key::new("walls")).order(-2).children(coats)
}

/// Dots where a corridor will open, and a cross where one will close.
pub fn preview(game: &Maze) -> Option<Node> {
    let (key, now, coming) = (Key::new("preview"), game.corridors(), game.planned_corridors()?);
    let changing = Corridor::within(game.lattice())
        .filter(|&corridor| now.contains(corridor) != coming.contains(corridor));
    let marks = changing.map(|corridor| {
        laid(
            key,
            if coming.contains(corridor) { &OPENING } else { &CLOSING },
            corridor.0,
            corridor.1,
        )
    });
    Some(Node::group(key).children(marks).order(1).transition(Transition::fade(Motion::Fade)))
}
