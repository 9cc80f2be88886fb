//! The walls, gold leaf, cages and crates of a stage: at rest, and as they break.

use glam::{Vec2, vec2};

use super::{GEMS, lights, site_art};
use crate::{
    engine::{
        scene::{
            Content, Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect, Sound,
        },
        timeline::{Gear, Tween},
        ui::{Arrow, icons},
    },
    games::gems::{
        roles,
        rules::board::{Board, Fixture},
    },
    play::{
        tray::Tray,
        view::{centre_of, vector_of},
    },
    rules::{Cell, Direction},
};

const FLOOR: Key = Key::new("floor");
const WALLS: Key = Key::new("walls");
const RAIL_WIDTH: f32 = 0.07;
/// How far the frame's colour is dulled, to match its inner edge.
const STAIN: f32 = 0.62;

/// Returns the key of the cage or crate in a cell.
pub fn key(cell: Cell) -> Key {
    in_cell(Key::new("fixture"), cell)
}

fn in_cell(key: Key, cell: Cell) -> Key {
    key.at(cell.row as usize).at(cell.col as usize)
}

/// Describes the gold leaf, which lies under the gems.
pub fn floor(board: &Board) -> Node {
    let leaves = board.sites().filter(|(_, site)| site.has_leaf).map(|(cell, _)| leaf(cell));
    Node::group(FLOOR).children(leaves)
}

/// Describes what lies over the gems: cages, crates, walls, and the marks where charms leave.
pub fn fixtures(board: &Board, tray: Tray) -> impl Iterator<Item = Node> {
    let blockers = board.sites().filter_map(|(cell, site)| blocker(cell, site.fixture?));
    let charms = board.gems().filter(|(_, gem)| gem.is_charm());
    let exits = charms.map(|(cell, gem)| exit(board, cell.col, gem.id));
    blockers.chain([walls(board, tray)]).chain(exits)
}

fn leaf(cell: Cell) -> Node {
    // Each leaf is turned, so that no two neighbours look alike.
    let quarters = f32::from((cell.row * 2 + cell.col) % 4);
    Node::figure(in_cell(FLOOR, cell), Figure::clone(&site_art::LAID_LEAF))
        .at(centre_of(cell))
        .rotated(quarters * std::f32::consts::FRAC_PI_2)
}

/// A banded crate is drawn over the plain one that it will become.
fn blocker(cell: Cell, fixture: Fixture) -> Option<Node> {
    let (figure, order) = match fixture {
        Fixture::Wall => return None,
        Fixture::Cage => (&site_art::CAGE, 2),
        Fixture::Crate => (&site_art::CRATE, 2),
        Fixture::BandedCrate => (&site_art::BANDED_CRATE, 3),
    };
    // Gold leaf must show round a crate.
    let size = if fixture.is_crate() { 0.9 } else { 1.0 };
    Some(Node::figure(key(cell), Figure::clone(figure)).at(centre_of(cell)).unit(size).order(order))
}

/// Marks where a charm will leave the board.
fn exit(board: &Board, col: i8, charm: u32) -> Node {
    let mut upwards = (0..board.extent().rows).rev().map(|row| Cell::new(row, col));
    let lowest = upwards.find(|&cell| !is_wall(board, cell)).unwrap_or(Cell::new(0, col));
    let mark = Figure::new([
        Outline::circle(Vec2::ZERO, 0.15).fill(Paint::Accent),
        Outline::circle(Vec2::ZERO, 0.15).stroke(Paint::OnAccent, 0.025),
        icons::chevron_at(vec2(0.0, 0.01), Arrow::Down, 0.16, Paint::OnAccent),
    ]);
    Node::figure(Key::new("exit").at(charm as usize), mark)
        .at(centre_of(lowest) + vec2(0.0, 0.4))
        .glide(Motion::Slide)
        .order(5)
}

fn is_wall(board: &Board, cell: Cell) -> bool {
    board.extent().contains(cell) && board.site(cell).fixture == Some(Fixture::Wall)
}

/// Describes the walls as inlay out to the frame, with a rail and a shadow beside the floor.
fn walls(board: &Board, tray: Tray) -> Node {
    let (extent, gap) = (board.extent(), -0.5 - tray.inside().min.x);
    let cells = Vec::from_iter(extent.cells().filter(|&cell| is_wall(board, cell)));
    let backing = cells.iter().flat_map(|&cell| {
        let square = Rect::around(centre_of(cell), Vec2::ONE);
        let outward = Direction::ALL.into_iter().filter(|&way| !extent.contains(cell.step(way)));
        let reach = outward.fold(square, |all, way| all.union(all.moved(vector_of(way) * gap)));
        let coat = |name, paint| {
            Node::new(in_cell(WALLS.part(name), cell), Content::SolidRect(reach, paint))
        };
        [coat("backing", Paint::Tray), coat("stain", Paint::Well).opacity(STAIN)]
    });
    let inlay = cells.iter().map(|&cell| {
        Node::figure(in_cell(WALLS, cell), Figure::clone(&site_art::INLAY)).at(centre_of(cell))
    });
    let sides = cells.iter().flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
    let edges = sides.filter(|&(cell, way)| {
        extent.neighbour(cell, way).is_some_and(|next| !is_wall(board, next))
    });
    let along_edges = |name, figure: Figure| {
        edges.clone().map(move |(cell, way)| {
            Node::figure(in_cell(WALLS.part(name), cell).at(way as usize), figure.clone())
                .at(centre_of(cell) + vector_of(way) * (0.5 - RAIL_WIDTH / 2.0))
                .rotated(vector_of(way).to_angle())
        })
    };
    let bar = |width, length| Outline::Box(Rect::centred(vec2(width, length)), Corner::SHARP);
    let shadow = Figure::new([bar(0.2, 1.0).soft(Paint::Shadow, 0.1)]);
    let rail = Figure::new([
        bar(RAIL_WIDTH, 1.0).fill(Paint::Tray),
        bar(RAIL_WIDTH, 1.0).fill(Paint::Well).alpha(STAIN),
        bar(RAIL_WIDTH * 0.25, 1.0).fill(Paint::Tray),
    ]);
    Node::group(WALLS)
        .order(4)
        .children(along_edges("shadow", shadow))
        .children(backing.chain(inlay))
        .children(along_edges("rail", rail))
}

/// A leaf or a blocker that a move takes. It is gone from the description, so a copy stands in.
pub struct Breaking {
    node: Node,
    parent: Key,
    paint: Paint,
    sound: Sound,
}

impl Breaking {
    pub fn leaf(cell: Cell) -> Self {
        let node = leaf(cell).within(Key::new("breaking"));
        Self { node, parent: FLOOR, paint: roles::LEAF, sound: Sound::Pick }
    }

    pub fn blocker(cell: Cell, fixture: Fixture) -> Option<Self> {
        let node = blocker(cell, fixture)?.within(Key::new("breaking").at(fixture as usize));
        let paint = if fixture.is_crate() { roles::CRATE } else { roles::CAGE };
        Some(Self { node, parent: GEMS, paint, sound: Sound::Move })
    }

    pub fn stand_in(self) -> Gear {
        Gear::spawn(self.parent, self.node)
    }

    pub fn gear(self, tray: Tray) -> Gear {
        let (key, at) = (self.node.key, self.node.pose.get(Property::Position));
        let swell = |property, to: f32| Tween::new(key, property, Motion::Swell).to(to).gear();
        Gear::parallel([
            swell(Property::Scale, 1.25),
            swell(Property::Opacity, 0.0),
            lights::shards(at, self.paint, 6, 1.1).hastened(0.8),
            Gear::cue(self.sound.in_column(at.x, tray.extent.cols)),
        ])
        .then(Gear::Despawn(key))
    }
}
