//! The player and the enemies act as lamps. Each casts a pool on the floor, which walls block, and
//! a gleam on the side of each wall that it reaches.

use std::{f32::consts::TAU, sync::LazyLock};

use glam::{Vec2, vec2};

use super::{
    characters::{self, ENEMY_PAINTS, PLAYER, enemy_key},
    walls,
};
use crate::{
    engine::scene::{Corner, Figure, Key, Node, Outline, Paint, Rect, Sprite},
    games::maze::{
        roles,
        rules::{Maze, actor::Actor, character::Mood},
    },
    play::view::{ViewContext, centre_of, vector_of},
    rules::{Cell, Direction},
};

/// How far a lamp's light reaches, in cells.
const REACH: f32 = 1.75;

struct Lamp {
    pool: Figure,
    /// The gleam on one wall, lying along the x axis.
    gleam: Figure,
}

impl Lamp {
    fn new(paint: Paint) -> Self {
        let skinned = |art, size, layers| {
            Figure::skinned(Sprite::new(art, Rect::centred(size), paint), layers, Vec::new())
        };
        let pool = Outline::circle(Vec2::ZERO, REACH / 2.0).soft(paint, REACH / 2.0);
        let gleam = Outline::Box(Rect::centred(vec2(0.7, 0.07)), Corner::ROUND).soft(paint, 0.06);
        Self {
            pool: skinned(roles::LIGHT_ART, Vec2::splat(2.0 * REACH), vec![pool.alpha(0.24)]),
            gleam: skinned(roles::GLEAM_ART, vec2(1.0, 0.2), vec![gleam.alpha(0.8)]),
        }
    }
}

static PLAYER_LAMP: LazyLock<Lamp> = LazyLock::new(|| Lamp::new(roles::PLAYER));
static FRIGHT_LAMP: LazyLock<Lamp> = LazyLock::new(|| Lamp::new(roles::FRIGHT));
static ENEMY_LAMPS: LazyLock<[Lamp; 4]> = LazyLock::new(|| ENEMY_PAINTS.map(Lamp::new));

/// Returns the pools, which lie beneath the walls, and the gleams, which lie over them.
pub fn lights(game: &Maze, context: &ViewContext) -> [Node; 2] {
    let spirits = game.enemies().iter().zip(game.moods()).enumerate();
    let spirits = spirits.filter_map(|(index, (actor, mood))| {
        let lamp = match mood {
            Mood::Hunting => &ENEMY_LAMPS[index],
            Mood::Frightened => &*FRIGHT_LAMP,
            Mood::Asleep(_) | Mood::Dazed(_) => return None,
        };
        Some((enemy_key(index), actor, lamp, flicker(index, context)))
    });
    let player = game.interlude().is_none().then(|| (PLAYER, game.player(), &*PLAYER_LAMP, 0.7));
    let (mut pools, mut gleams) = (Vec::new(), Vec::new());
    for (key, actor, lamp, strength) in player.into_iter().chain(spirits) {
        let light = Light { key, at: characters::place(actor, context), lamp, strength };
        for (index, (cells, share)) in lit_cells(actor, light.at, game).enumerate() {
            pools.push(light.pool(index, &cells, share));
            gleams.extend(cells.into_iter().flat_map(|cell| light.gleams(cell, share, game)));
        }
    }
    [("pools", pools, -3), ("gleams", gleams, -1)]
        .map(|(name, nodes, order)| Node::group(Key::new(name)).order(order).children(nodes))
}

/// Returns an enemy's brightness, as the sum of two slow waves, so that it never flashes.
fn flicker(index: usize, context: &ViewContext) -> f32 {
    let wave = |ticks| (characters::cycle(ticks, context) * TAU + index as f32 * 1.7).sin();
    0.82 + 0.11 * wave(36) + 0.07 * wave(23)
}

/// Returns the straight runs of cells that are lit, each with its brightness from 0 to 1. They are
/// the actor's own corridor, and those off either end, which dim as the actor leaves them.
fn lit_cells(actor: &Actor, at: Vec2, game: &Maze) -> impl Iterator<Item = (Vec<Cell>, f32)> {
    let maze = game.corridors();
    let run = move |from: Cell, way| {
        let next = move |&cell: &Cell| maze.is_open(cell, way).then(|| cell.step(way));
        std::iter::successors(Some(from), next).skip(1).take(REACH.ceil() as usize)
    };
    let (heading, [(ahead, _), (behind, _)]) = (actor.heading(), actor.ends());
    let ends = if ahead == behind { vec![ahead] } else { vec![ahead, behind] };
    let along = run(ahead, heading).chain(run(behind, heading.opposite())).chain(ends.clone());
    let sides =
        Direction::ALL.into_iter().filter(move |&way| ![way, way.opposite()].contains(&heading));
    let side_runs = ends.into_iter().flat_map(move |end| {
        let share = 1.0 - centre_of(end).distance(at).min(1.0);
        sides.clone().map(move |way| (Vec::from_iter(run(end, way)), share))
    });
    [(along.collect(), 1.0)].into_iter().chain(side_runs).filter(|(cells, _)| !cells.is_empty())
}

struct Light<'a> {
    key: Key,
    at: Vec2,
    lamp: &'a Lamp,
    strength: f32,
}

impl Light<'_> {
    fn pool(&self, index: usize, cells: &[Cell], share: f32) -> Node {
        let floor = Rect::enclosing(cells.iter().map(|&cell| centre_of(cell))).grown(0.5);
        Node::figure(self.key.part("pool").at(index), self.lamp.pool.clone())
            .at(self.at)
            .clipped(floor.moved(-self.at))
            .opacity(share * self.strength)
    }

    /// Returns a gleam for each wall of `cell` that faces the light.
    fn gleams(&self, cell: Cell, share: f32, game: &Maze) -> impl Iterator<Item = Node> {
        let is_wall = move |&way: &Direction| {
            game.lattice().contains(cell.step(way)) && !game.corridors().is_open(cell, way)
        };
        Direction::ALL.into_iter().filter(is_wall).filter_map(move |way| {
            let (outward, key) = (vector_of(way), self.key.part("gleam").at(way as usize));
            let middle = centre_of(cell) + outward / 2.0;
            let nearness = ((REACH - middle.distance(self.at)) / (REACH - 0.5)).min(1.0);
            (nearness > 0.0 && outward.dot(middle - self.at) > 0.0).then(|| {
                Node::figure(key.at(game.lattice().index(cell)), self.lamp.gleam.clone())
                    .at(walls::edge_of_top(middle, -outward))
                    .rotated(outward.perp().to_angle())
                    .opacity(nearness * share * self.strength)
            })
        })
    }
}
