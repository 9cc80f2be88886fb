//! The labelled sheets of `theme preview`: one of a pack's parts, and one of all the screens.

use std::sync::Arc;

use glam::{UVec2, Vec2, vec2};
use image::{RgbaImage, imageops};
use strum::IntoEnumIterator;

use super::ThemePreview;
use crate::{
    engine::{
        locale::Localizer,
        render::CompiledTheme,
        scene::{
            Art, Content, Corner, Figure, Key, Node, Outline, Paint, Part, Rect, Role, Scene,
            Sprite,
        },
        theme::{PackPart, PartKind, Source},
        ui::{
            Split,
            icons::{Icon, star},
            label,
        },
    },
    play::art,
};

const MARGIN: f32 = 24.0;
const GAP: f32 = 8.0;
const PARTS_WIDTH: f32 = 1600.0;
const SCREEN_COLUMNS: usize = 5;
/// The longer side of each screen on their sheet, in pixels.
const SCREEN_SIDE: f32 = 480.0;
const CAPTION: f32 = 30.0;

/// Figures from real screens, so that the sheet can show a part that no pack has a picture for.
pub struct PartSamples(Vec<(Figure, Option<&'static str>)>);

impl Default for PartSamples {
    fn default() -> Self {
        // These show only in the course of play.
        let icons = Icon::iter().map(|icon| icon.figure(24.0, Paint::Text));
        Self(icons.chain([star(24.0, true), art::cursor()]).map(|it| (it, None)).collect())
    }
}

impl PartSamples {
    pub fn gather(&mut self, scene: &mut Scene) {
        for item in scene.draw_list().0.items() {
            let figure = item.content.figure().filter(|figure| figure.skin().is_some());
            let sample = figure.map(|figure| (figure.clone(), item.placement.game));
            self.0.extend(sample.filter(|sample| !self.0.contains(sample)));
        }
    }

    /// Returns a figure of the part: as some screen showed it, or else just the pack's picture.
    fn figure(&self, kind: PartKind) -> Option<Figure> {
        let (art, piece, game) = match kind {
            PartKind::Sprite(art, game) => (Some(art), None, game),
            PartKind::Piece(piece, game) => (None, Some(piece), Some(game)),
            _ => return None,
        };
        let is_it =
            |sprite: Sprite| Some(sprite.art) == art || piece.is_some() && sprite.piece == piece;
        let found = self.0.iter().filter_map(|(figure, its_game)| {
            let part = figure.parts().iter().find(|part| part.sprite.is_some_and(is_it))?;
            Some((figure, part, part.sprite?, *its_game))
        });
        // A role is shown without a piece's portrait, unless the piece has the role's own name.
        let is_plain = |sprite: &Sprite| {
            sprite.piece.is_none_or(|it| Some(it) == piece || it.0 == sprite.art.name())
        };
        Some(
            match found.min_by_key(|it| (it.3 != game, !is_plain(&it.2), slenderness(it.2.rect))) {
                Some((figure, _, sprite, _))
                    if figure.skin() == Some(&sprite) && is_plain(&sprite) =>
                {
                    figure.clone()
                }
                Some((_, part, sprite, _)) => {
                    let sprite = Sprite { piece, cut: None, ..sprite };
                    Figure::of_parts(vec![Part::skinned(sprite, part.layers.clone())])
                }
                None => {
                    let sprite = Sprite::new(
                        art.unwrap_or(Art::Tile),
                        Rect::centred(Vec2::ONE),
                        Paint::Accent,
                    );
                    Figure::of_parts(vec![Part::skinned(Sprite { piece, ..sprite }, [])])
                }
            },
        )
    }
}

impl ThemePreview {
    /// Draws every part with its name. The pack's own are framed, and the rest say whose they are.
    pub fn parts_sheet(
        &self,
        compiled: Arc<CompiledTheme>,
        parts: &[PackPart],
        samples: &PartSamples,
        words: &Localizer,
    ) -> anyhow::Result<RgbaImage> {
        let (source, key) = (compiled.theme.source(), Key::new("parts"));
        let own = parts.iter().filter(|part| part.from.as_ref() == Some(source)).count();
        let title = words.with(
            "sheet-title",
            [
                ("name", compiled.theme.name.clone().into()),
                ("own", own.into()),
                ("all", parts.len().into()),
            ],
        );
        let mut rest = Rect::new(MARGIN, MARGIN, PARTS_WIDTH - 2.0 * MARGIN, 1e5);
        let mut nodes =
            vec![label(title, 30.0).heavy().node(key.part("title"), rest.take_top(44.0, 0.0))];
        for section in parts.chunk_by(|a, b| heading(a.kind) == heading(b.kind)) {
            let (message, has_pictures) =
                (heading(section[0].kind), samples.figure(section[0].kind).is_some());
            let (key, (columns, height)) =
                (key.part(message), if has_pictures { (12, 132.0) } else { (10, 44.0) });
            rest.take_top(GAP, 0.0);
            nodes.push(label(words.get(message), 20.0).heavy().node(key, rest.take_top(36.0, 0.0)));
            for (row, parts) in section.chunks(columns).enumerate() {
                let cells = rest.take_top(height, GAP).grid(columns, 1, GAP);
                nodes.extend(parts.iter().zip(cells).enumerate().map(|(column, (part, cell))| {
                    part_card(key.at(row).at(column), cell.rounded(), part, source, samples, words)
                }));
            }
        }
        self.draw_sheet(compiled, nodes, vec2(PARTS_WIDTH, rest.min.y + MARGIN - GAP))
    }

    /// Lays out pictures of screens, all of one size, each above its name.
    pub fn screens_sheet(
        &self,
        compiled: Arc<CompiledTheme>,
        screens: &[(String, RgbaImage)],
    ) -> anyhow::Result<RgbaImage> {
        let first = screens.first().map_or(UVec2::ONE, |(_, picture)| picture.dimensions().into());
        let pitch = first.as_vec2() + vec2(GAP, CAPTION + GAP);
        let corner = |index: usize| {
            vec2((index % SCREEN_COLUMNS) as f32, (index / SCREEN_COLUMNS) as f32) * pitch + GAP
        };
        let caption = |(index, (name, _)): (usize, &(String, _))| {
            let place = Rect::sized(vec2(pitch.x - GAP, CAPTION))
                .moved(corner(index) + Vec2::Y * first.y as f32);
            label(name, 17.0).bold().centred().node(Key::new("screen").at(index), place)
        };
        let grid = vec2(SCREEN_COLUMNS as f32, screens.len().div_ceil(SCREEN_COLUMNS) as f32);
        let captions = screens.iter().enumerate().map(caption).collect();
        let mut sheet = self.draw_sheet(compiled, captions, grid * pitch + GAP)?;
        for (index, (_, picture)) in screens.iter().enumerate() {
            imageops::replace(&mut sheet, picture, corner(index).x as i64, corner(index).y as i64);
        }
        Ok(sheet)
    }

    /// Shrinks a picture of a screen to the size that it has on their sheet.
    pub fn shrunk_for_sheet(screen: &RgbaImage) -> RgbaImage {
        let size = UVec2::from(screen.dimensions()).as_vec2();
        let size = (size * SCREEN_SIDE / size.max_element()).max(Vec2::ONE).as_uvec2();
        imageops::resize(screen, size.x, size.y, imageops::Triangle)
    }

    fn draw_sheet(
        &self,
        compiled: Arc<CompiledTheme>,
        mut nodes: Vec<Node>,
        size: Vec2,
    ) -> anyhow::Result<RgbaImage> {
        nodes.insert(
            0,
            Node::new(Key::new("paper"), Content::SolidRect(Rect::sized(size), Paint::Dialog)),
        );
        self.draw(compiled, nodes, 1.0, size.as_uvec2(), Default::default())
    }
}

/// Returns how many times longer than wide a box is. A squat sample shows best in a small cell.
fn slenderness(rect: Rect) -> u32 {
    (rect.size().max_element() / rect.size().min_element()) as u32
}

fn heading(kind: PartKind) -> &'static str {
    match kind {
        PartKind::Sprite(..) => "sheet-sprites",
        PartKind::Piece(..) => "sheet-pieces",
        PartKind::Color(_) => "sheet-colors",
        PartKind::Sound => "sheet-sounds",
        PartKind::Shader => "sheet-shaders",
    }
}

fn part_card(
    key: Key,
    cell: Rect,
    part: &PackPart,
    pack: &Source,
    samples: &PartSamples,
    words: &Localizer,
) -> Node {
    let (is_own, plate) = (
        part.from.as_ref() == Some(pack),
        Outline::Box(Rect::sized(cell.size()), Corner::Fixed(6.0)),
    );
    let mut layers = vec![plate.clone().fill(Paint::Text).alpha(0.07)];
    layers.extend(is_own.then(|| plate.stroke(Paint::Accent, 2.0)));
    let mut inside = Rect::sized(cell.size()).grown(-5.0);
    let mut picture = None;
    if let Some(figure) = samples.figure(part.kind) {
        let place = inside.take_top(inside.height() - 38.0, 3.0);
        // A middle tone shows dark parts and pale ones alike.
        layers.push(Outline::Box(place, Corner::Fixed(3.0)).fill(Paint::Text).alpha(0.25));
        let (bounds, room) = (figure.bounds(), place.grown(-4.0));
        let unit = (room.size() / bounds.size()).min_element();
        let mut node = Node::figure(key.part("picture"), figure).unit(unit);
        if let PartKind::Sprite(_, Some(game)) | PartKind::Piece(_, game) = part.kind {
            node = node.of_game(game);
        }
        picture = Some(node.at(room.centre() - bounds.centre() * unit).snapped());
    } else if let PartKind::Color(paint) = part.kind {
        let swatch = Outline::Box(inside.take_left(inside.height(), 6.0), Corner::Fixed(3.0));
        layers.extend([swatch.clone().fill(paint), swatch.stroke(Paint::TextQuiet, 1.0)]);
    }
    let origin = match &part.from {
        _ if is_own => label(words.get("sheet-own"), 12.0).bold().accent(),
        Some(pack) => {
            label(words.with("sheet-inherited", [("name", pack.id().into())]), 12.0).quiet()
        }
        None => label(words.get("sheet-default"), 12.0).quiet(),
    };
    Node::figure(key, Figure::new(layers))
        .at(cell.min)
        .children(picture)
        .child(label(&part.name, 13.0).bold().node(key.part("name"), inside.take_top(18.0, 0.0)))
        .child(origin.node(key.part("origin"), inside))
}
