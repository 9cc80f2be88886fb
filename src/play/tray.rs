//! The wooden tray that every board sits in.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Art, Corner, Figure, Key, Material, Node, Outline, Paint, Part, Rect, Sprite},
        ui::{
            Arrow, icons,
            plates::{self, FRAME},
        },
    },
    rules::Extent,
};

/// The gap between the cells and the frame, in tray units. The longer side of every board is five
/// tray units long, so that all frames look alike.
const PLAY: f32 = 0.045;

#[derive(Clone, Copy, PartialEq)]
pub struct Tray {
    pub extent: Extent,
    pub floor: Paint,
    pub gate: Option<Gate>,
    /// Whether every other cell is a shade lighter.
    pub is_chequered: bool,
}

/// An opening in the bottom of the frame, in cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Gate {
    pub first_column: i8,
    pub width: i8,
}

impl Tray {
    pub fn plain(extent: Extent) -> Self {
        Self { extent, floor: Paint::Well, gate: None, is_chequered: false }
    }

    fn cells(self) -> Vec2 {
        vec2(self.extent.cols.into(), self.extent.rows.into())
    }

    fn cells_per_unit(self) -> f32 {
        self.cells().max_element() / 5.0
    }

    pub fn centre(self) -> Vec2 {
        (self.cells() - 1.0) / 2.0
    }

    /// Returns the area inside the frame, in cells.
    pub fn inside(self) -> Rect {
        Rect::around(self.centre(), self.cells()).grown(PLAY * self.cells_per_unit())
    }

    /// Returns the outer edge of the frame, in cells.
    pub fn outside(self) -> Rect {
        self.inside().grown(FRAME * self.cells_per_unit())
    }

    /// Returns the length of the path that leads on from the gate, in cells, or 0 with no gate.
    pub fn beyond_gate(self) -> f32 {
        if self.gate.is_some() { 1.2 } else { 0.0 }
    }

    pub fn node(self, key: Key) -> Node {
        let cell = self.cells_per_unit().recip();
        let well = Rect::centred(self.cells() * cell).grown(PLAY);
        let rim = plates::rim(well);
        let mut floor =
            vec![Outline::Box(well, Corner::Tray(-0.06)).fill(self.floor).made_of(Material::Well)];
        let mut gate = Vec::new();
        if let Some(Gate { first_column, width }) = self.gate {
            let left = (f32::from(first_column) - self.cells().x / 2.0) * cell;
            let opening =
                Rect::new(left, well.max.y - 0.12, f32::from(width) * cell, FRAME + 0.125);
            gate.push(Outline::Box(opening, Corner::SHARP).fill(self.floor));
            let marks =
                [-0.3_f32, 0.0, 0.3].into_iter().filter(|x| x.abs() < opening.width() / 2.0 - 0.2);
            let marks = marks.map(|x| vec2(opening.centre().x + x, well.max.y + FRAME * 0.36));
            gate.extend(marks.map(|at| icons::chevron_at(at, Arrow::Down, 0.15, Paint::Accent)));
        }
        for light in
            self.extent.cells().filter(|cell| self.is_chequered && (cell.row + cell.col) % 2 == 1)
        {
            let square = Rect::around(
                (super::view::centre_of(light) - self.centre()) * cell,
                Vec2::splat(cell * 0.96),
            );
            floor.push(Outline::Box(square, Corner::Piece(-0.03)).fill(Paint::WellCell));
        }
        let well = Sprite::new(Art::Well, well, self.floor).made_of(Material::Well);
        let parts = vec![rim, Part::skinned(well.bordered(FRAME), floor), Part::plain(gate)];
        Node::figure(key, Figure::of_parts(parts)).at(self.centre()).unit(self.cells_per_unit())
    }

    /// Returns the largest grid that fits `area`, in pixels. All but tiny cells get whole pixels.
    pub fn fit(self, area: Rect) -> Grid {
        let most = (area.size() / self.outside().size()).min_element();
        let pitch = if most >= 12.0 { (most / 2.0).floor() * 2.0 } else { most.max(0.01) };
        Grid { origin: (area.centre() - self.centre() * pitch).round(), pitch }
    }
}

/// Where a board stands on screen.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The pixel at the centre of the first cell.
    pub origin: Vec2,
    pub pitch: f32,
}

impl Grid {
    pub fn to_cells(self, pixel: Vec2) -> Vec2 {
        (pixel - self.origin) / self.pitch
    }

    /// Returns a node whose children are placed in cells. `unit` is its parent's pixels per point.
    pub fn node(self, key: Key, unit: f32) -> Node {
        Node::group(key).at(self.origin / unit).unit(self.pitch / unit).snapped()
    }
}
