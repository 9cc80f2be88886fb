//! Finds the pack's picture for a sprite, and draws the right part of it at the size shown.

use glam::{UVec2, Vec2, uvec2};
use image::RgbaImage;

use super::dots;
use crate::engine::{
    scene::{ArtKind, Rect, Sprite},
    theme::{Facing, Filter, SpriteOptions, SpriteSheet, Theme},
};

/// How many points wide each pixel of a crisp border is. This suits the sprites on a board.
const CRISP_BORDER: f32 = 2.0;

/// Chooses among the pictures that a figure may have.
#[derive(Clone, Copy, Default, Hash)]
pub struct Variant {
    pub game: Option<&'static str>,
    pub frame: u32,
    pub facing: Option<Facing>,
    /// Whether each texel of the figure is shown as a dot of several pixels.
    pub is_dotted: bool,
}

impl Variant {
    /// Chooses the cell of a sheet at the time `seconds`, for a character that faces `way`.
    pub fn in_sheet(self, sheet: &SpriteOptions, seconds: f32, way: Option<Vec2>) -> Self {
        let facing = way.map(|way| match (way.x.abs() >= way.y.abs(), way.element_sum() >= 0.0) {
            (true, true) => Facing::Right,
            (true, false) => Facing::Left,
            (false, true) => Facing::Down,
            (false, false) => Facing::Up,
        });
        let facing = facing.filter(|facing| sheet.rows.contains(facing));
        Self { frame: (seconds * sheet.fps) as u32 % sheet.frames, facing, ..self }
    }
}

pub struct Skin {
    /// The picture, with premultiplied alpha.
    pub pixels: RgbaImage,
    /// Where the picture goes, in pixels from the figure's origin.
    pub area: Rect,
    pub sheet: SpriteSheet,
    /// Whether the picture is of this one piece, so that lettering must keep clear of it.
    pub is_portrait: bool,
}

impl Skin {
    pub fn of(sprite: &Sprite, variant: Variant, scale: f32, theme: &Theme) -> Option<Self> {
        let area = sprite.rect.scaled(scale).rounded();
        let (size, color) = (area.size().max(Vec2::ONE).as_uvec2(), theme.colors.get(sprite.paint));
        let is_portrait = variant
            .game
            .zip(sprite.piece)
            .is_some_and(|(game, piece)| theme.sprites.is_portrait(sprite.art, game, piece));
        let picture = variant.game.and_then(|game| theme.textures.picture_of(game));
        if let Some((cut, sheet)) = sprite.cut.zip(picture).filter(|_| !is_portrait) {
            let whole = cropped(Rect::sized(sheet.picture.size()), area.size() / cut.size());
            let at = |share: Vec2| whole.min + whole.size() * share;
            let pixels = sheet.draw(Rect { min: at(cut.min), max: at(cut.max) }, size, color)?;
            return Some(Self { pixels, area, sheet: sheet.clone(), is_portrait: true });
        }
        let sheet = theme.sprites.of(sprite, variant.game)?;
        let cell = sheet.cell(variant.frame, variant.facing);
        let area = match sprite.art.kind {
            ArtKind::Fitted if sheet.options.slice.is_none() => {
                fitted(cell.size(), area, sheet.filter)
            }
            _ => area,
        };
        let size = area.size().max(Vec2::ONE).as_uvec2();
        let draw = |part: Rect, size| match sheet.filter {
            Filter::Nearest if variant.is_dotted => {
                let own_size = part.size().round().max(Vec2::ONE).as_uvec2();
                Some(dots::redrawn(&sheet.draw(part, own_size, color)?, size))
            }
            _ => sheet.draw(part, size, color),
        };
        let pixels = match sheet.options.slice {
            Some(borders) => {
                let columns =
                    slices(borders, cell, size, border_scale(sprite, sheet, borders, scale));
                let mut whole = RgbaImage::new(size.x, size.y);
                for (part, to) in columns.filter(|(part, to)| !part.is_empty() && !to.is_empty()) {
                    let drawn = sheet.draw(part, to.size().as_uvec2(), color)?;
                    image::imageops::replace(&mut whole, &drawn, to.min.x as i64, to.min.y as i64);
                }
                whole
            }
            None if is_portrait => draw(cropped(cell, area.size()), size)?,
            None => draw(cell, size)?,
        };
        Some(Self { pixels, area, sheet: sheet.clone(), is_portrait })
    }

    pub fn is_crisp(&self) -> bool {
        self.sheet.filter == Filter::Nearest
    }
}

/// Returns the largest place in the middle of `area` for a picture of this size. A crisp picture is
/// enlarged by a whole factor, so that its pixels stay alike.
fn fitted(picture: Vec2, area: Rect, filter: Filter) -> Rect {
    let most = (area.size() / picture).min_element();
    let scale = if filter == Filter::Nearest && most >= 1.0 { most.floor() } else { most };
    let size = (picture * scale).round();
    Rect::sized(size).moved((area.centre() - size / 2.0).floor())
}

/// Returns the middle of `picture` with the proportions of `shape`. A picture that nearly has them
/// already, such as one made for the piece, stays whole.
fn cropped(picture: Rect, shape: Vec2) -> Rect {
    let middle = shape * (picture.size() / shape).min_element();
    if middle.element_product() > picture.area() * 0.93 {
        picture
    } else {
        Rect::around(picture.centre(), middle)
    }
}

/// Returns how many pixels on screen each pixel of a border covers.
fn border_scale(sprite: &Sprite, sheet: &SpriteSheet, borders: [u32; 4], scale: f32) -> f32 {
    let widest = borders.into_iter().fold(1, u32::max) as f32;
    let is_crisp = sheet.filter == Filter::Nearest;
    let natural = if is_crisp { CRISP_BORDER } else { 1.0 };
    let wanted = scale * sprite.border.map_or(natural, |width| width / widest);
    let [top, right, bottom, left] = borders;
    let both = uvec2(left + right, top + bottom).as_vec2();
    let most = (sprite.rect.size() * scale / both).min_element();
    if is_crisp && most >= 1.0 { wanted.round().clamp(1.0, most.floor()) } else { wanted.min(most) }
}

/// Returns the nine parts of `cell`, each with where it goes in a picture of this size.
fn slices(
    borders: [u32; 4],
    cell: Rect,
    size: UVec2,
    scale: f32,
) -> impl Iterator<Item = (Rect, Rect)> {
    let [top, right, bottom, left] = borders;
    let (near, far) = (uvec2(left, top).as_vec2(), uvec2(right, bottom).as_vec2());
    let from = [cell.min, cell.min + near, cell.max - far, cell.max];
    let to =
        [Vec2::ZERO, near * scale, size.as_vec2() - far * scale, size.as_vec2()].map(Vec2::round);
    (0..9).map(move |index| {
        let (column, row) = (index % 3, index / 3);
        let part = |lines: [Vec2; 4]| Rect {
            min: Vec2::new(lines[column].x, lines[row].y),
            max: Vec2::new(lines[column + 1].x, lines[row + 1].y),
        };
        (part(from), part(to))
    })
}
