//! The player and the enemies act as lamps. Each casts a round pool on the floor, in which walls
//! throw shadows, and a gleam on the side of each wall that it reaches.

use std::{f32::consts::TAU, sync::LazyLock};

use glam::{Vec2, vec2};

use super::{
    MazeView,
    characters::{self, ENEMY_PAINTS, PLAYER, enemy_key},
    pulse, shadows, walls,
};
use crate::{
    engine::scene::{Content, Corner, Cutout, Figure, Key, Node, Outline, Paint, Rect, Sprite},
    games::maze::{
        roles,
        rules::{Interlude, Maze, character::Mood, corridors::Corridor},
    },
    play::view::{View, ViewContext, cell_at},
    rules::{Cell, Direction},
};

/// How far a lamp's light reaches, in cells.
const REACH: f32 = 1.5;
/// The opacity at the middle of a lamp's pool.
const BRIGHTNESS: f32 = 0.24;
/// Each lamp always has this many gleams, of which the unused are hidden. A node that came or went
/// would have the whole scene put in order again.
const GLEAMS: usize = 5;

struct Lamp {
    pool: Figure,
    /// The gleam on one wall, lying along the x axis.
    gleam: Figure,
}

impl Lamp {
    fn new(paint: Paint, brightness: f32) -> Self {
        let skinned = |art, size, layers| {
            Figure::skinned(Sprite::new(art, Rect::centred(size), paint), layers, Vec::new())
        };
        let pool = Outline::circle(Vec2::ZERO, REACH / 2.0).soft(paint, REACH / 2.0);
        let gleam = Outline::Box(Rect::centred(vec2(0.7, 0.07)), Corner::ROUND).soft(paint, 0.06);
        Self {
            pool: skinned(roles::LIGHT_ART, Vec2::splat(2.0 * REACH), vec![pool.alpha(brightness)]),
            gleam: skinned(roles::GLEAM_ART, vec2(1.0, 0.2), vec![gleam.alpha(0.8)]),
        }
    }

    /// Returns the brightest gleams of a lamp at `at`, given how much light falls on each wall.
    fn gleams(
        &self,
        key: Key,
        at: Vec2,
        walls: impl Iterator<Item = (shadows::Wall, f32)>,
    ) -> impl Iterator<Item = Node> {
        let nearness = |wall: Rect| ((REACH - wall.centre().length()) / (REACH - 0.5)).min(1.0);
        let mut lit = Vec::from_iter(walls.map(|(wall, light)| (wall, light * nearness(wall))));
        lit.sort_by(|a, b| b.1.total_cmp(&a.1));
        (0..GLEAMS).map(move |index| {
            let node = Node::figure(key.part("gleam").at(index), self.gleam.clone());
            let Some(&(wall, light)) = lit.get(index).filter(|it| it.1 > 0.04) else {
                return node.visible(false);
            };
            let to_lamp = -wall.centre().signum() * wall.size().perp().abs();
            node.at(walls::edge_of_top(at + wall.centre(), to_lamp))
                .rotated(wall.size().to_angle())
                .opacity(light)
        })
    }
}

/// The player's lamp at each level of the pulse.
static PLAYER_LAMPS: LazyLock<[Lamp; 5]> =
    LazyLock::new(|| [BRIGHTNESS, 0.32, 0.4, 0.48, 0.56].map(|it| Lamp::new(roles::PLAYER, it)));
static FRIGHT_LAMP: LazyLock<Lamp> = LazyLock::new(|| Lamp::new(roles::FRIGHT, BRIGHTNESS));
static ENEMY_LAMPS: LazyLock<[Lamp; 4]> =
    LazyLock::new(|| ENEMY_PAINTS.map(|it| Lamp::new(it, BRIGHTNESS)));

/// Returns the pools, which lie beneath the walls, and the gleams, which lie over them.
pub fn lights(game: &Maze, context: &ViewContext) -> [Node; 2] {
    let spirits = game.enemies().iter().zip(game.moods()).enumerate();
    let spirits = spirits.filter_map(|(index, (actor, mood))| {
        let lamp = match mood {
            Mood::Hunting => &ENEMY_LAMPS[index],
            Mood::Frightened => &*FRIGHT_LAMP,
            Mood::Asleep(_) | Mood::Dazed(_) | Mood::Absent => return None,
        };
        Some((enemy_key(index), actor, lamp, flicker(index, context)))
    });
    let player = Some((
        PLAYER,
        game.player(),
        &PLAYER_LAMPS[pulse::level(game)],
        0.8 + 0.2 * pulse::share(game),
    ));
    let (player, spirits) = match game.interlude() {
        Some((Interlude::Cleared, _)) => (player, None),
        _ => (player.filter(|_| !characters::is_caught(game)), Some(spirits)),
    };
    let (mut pools, mut gleams) = (Vec::new(), Vec::new());
    for (key, actor, lamp, strength) in player.into_iter().chain(spirits.into_iter().flatten()) {
        let at = characters::place(actor, context);
        let room = Rect::centred(Vec2::splat(2.0 * REACH));
        let room = room.intersection(MazeView::tray(game).inside().moved(-at));
        let walls = Vec::from_iter(walls_near(at, game).filter(|it| it.grown(0.01).overlaps(room)));
        let floor = shadows::light(room, &walls);
        let pool = Content::Cutout(Cutout::new(lamp.pool.clone(), floor.triangles));
        pools.push(Node::new(key.part("pool"), pool).at(at).opacity(strength));
        let lit = walls.into_iter().zip(floor.lit_lengths.into_iter().map(|it| it * strength));
        gleams.extend(lamp.gleams(key, at, lit));
    }
    [("pools", pools, -3), ("gleams", gleams, -1)]
        .map(|(name, nodes, order)| Node::group(Key::new(name)).order(order).children(nodes))
}

/// Returns an enemy's brightness, as the sum of two slow waves, so that it never flashes.
fn flicker(index: usize, context: &ViewContext) -> f32 {
    let wave = |ticks| (characters::cycle(ticks, context) * TAU + index as f32 * 1.7).sin();
    0.82 + 0.11 * wave(36) + 0.07 * wave(23)
}

/// Returns the walls within two junctions of a point, relative to that point.
fn walls_near(at: Vec2, game: &Maze) -> impl Iterator<Item = shadows::Wall> {
    let (middle, lattice, open) = (cell_at(at), game.lattice(), walls::shown_open(game));
    let cells = (0..25).map(move |it| Cell::new(middle.row + it / 5 - 2, middle.col + it % 5 - 2));
    let corridors = cells.filter(move |&cell| lattice.contains(cell)).flat_map(|cell| {
        [Direction::Right, Direction::Down].map(|way| Corridor(cell, cell.step(way)))
    });
    corridors.filter(move |&it| lattice.contains(it.1) && !open.contains(it)).map(move |it| {
        let size = if it.0.row == it.1.row { Vec2::Y } else { Vec2::X };
        Rect::around(walls::middle_of(it), size).moved(-at)
    })
}
