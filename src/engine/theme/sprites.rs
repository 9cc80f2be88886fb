//! Chooses the picture for a piece. Each pack is searched in turn, nearest first: by piece, then by
//! game, then by role.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2, uvec2};
use image::RgbaImage;
use strum::{EnumString, VariantNames};

use super::{
    Filter, Picture, Problem, Shader,
    contents::{Contents, Slot, reaches},
    picture::Decoder,
    unknown,
};
use crate::engine::scene::{Art, Color, PieceRole, Rect, Role, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Facing {
    Right,
    Down,
    Left,
    Up,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SpriteOptions {
    /// How many frames lie side by side in the picture.
    pub frames: u32,
    pub fps: f32,
    /// The way that each row faces, from the top. It is empty for a single row.
    pub rows: Vec<Facing>,
    /// Whether the game may rotate the sprite.
    pub turn: bool,
    /// Whether the game draws eyes on the sprite.
    pub eyes: bool,
    /// The borders that do not stretch, in the picture's pixels: top, right, bottom and left.
    pub slice: Option<[u32; 4]>,
    /// The pixel of the mouse pointer's picture that points.
    pub hotspot: UVec2,
}

impl Default for SpriteOptions {
    fn default() -> Self {
        Self {
            frames: 1,
            fps: 8.0,
            rows: Vec::new(),
            turn: true,
            eyes: true,
            slice: None,
            hotspot: UVec2::ZERO,
        }
    }
}

/// A sprite's picture, which is a grid of cells: frames across, and facings down.
#[derive(Clone)]
pub struct SpriteSheet {
    pub picture: Picture,
    pub filter: Filter,
    pub options: SpriteOptions,
    /// Whether the theme's light works on the sprite.
    pub is_lit: bool,
    /// Whether the theme's material may shade the sprite. The material must also ask to.
    pub is_shaded: bool,
}

impl SpriteSheet {
    /// Makes a sheet of one cell from a picture of the pack at `depth` in `lineage`.
    pub(super) fn new(
        picture: Picture,
        filter: Filter,
        lineage: &[Contents],
        depth: usize,
    ) -> Self {
        let [is_lit, is_shaded] =
            [Shader::Light, Shader::Material].map(|it| reaches(lineage, it, depth));
        Self { picture, filter, options: SpriteOptions::default(), is_lit, is_shaded }
    }

    fn grid(&self) -> UVec2 {
        uvec2(self.options.frames, self.options.rows.len().max(1) as u32)
    }

    /// Returns where a cell lies, in the picture's pixels. Frames wrap round.
    pub fn cell(&self, frame: u32, facing: Option<Facing>) -> Rect {
        let row = self.options.rows.iter().position(|&row| Some(row) == facing).unwrap_or(0);
        let size = self.picture.size() / self.grid().as_vec2();
        Rect::sized(size).moved(size * uvec2(frame % self.options.frames, row as u32).as_vec2())
    }

    /// Draws a part of the picture stretched to `size`, with premultiplied alpha.
    pub fn draw(&self, part: Rect, size: UVec2, current_color: Color) -> Option<RgbaImage> {
        self.picture.draw_part(part, size, self.filter, current_color)
    }

    fn misfit(&self) -> Option<String> {
        let (size, grid) = (self.picture.size(), self.grid().as_vec2());
        if matches!(self.picture, Picture::Raster(_)) && size % grid != Vec2::ZERO {
            let cells = format!("{} frames across and {} down", grid.x, grid.y);
            return Some(format!("{}×{} pixels do not divide into {cells}", size.x, size.y));
        }
        let ([top, right, bottom, left], cell) = (self.options.slice?, size / grid);
        let borders = uvec2(left + right, top + bottom).as_vec2();
        let cause = || format!("`slice` leaves no middle in {}×{} pixels", cell.x, cell.y);
        borders.cmpge(cell).any().then(cause)
    }
}

#[derive(Clone, Default)]
pub struct Sprites {
    /// Each pack's sprites, from the theme's own pack to the base.
    packs: Vec<PackSprites>,
}

#[derive(Clone, Default)]
struct PackSprites {
    /// The pack's sprite files, by `NAME` or `GAME/NAME`.
    sheets: BTreeMap<String, SpriteSheet>,
    /// The further faces of pieces, in order, by the `NAME` or `GAME/NAME` of the first.
    twins: BTreeMap<String, Vec<SpriteSheet>>,
    /// The sprites that the manifest gives to pieces, by game and piece.
    pieces: BTreeMap<(&'static str, PieceRole), SpriteSheet>,
    labels: BTreeMap<(&'static str, PieceRole), String>,
}

impl PackSprites {
    fn find(
        &self,
        art: Art,
        game: Option<&'static str>,
        piece: Option<PieceRole>,
    ) -> Option<&SpriteSheet> {
        let in_game = || self.sheets.get(&format!("{}/{}", game?, art.name()));
        self.by_piece(art, game.zip(piece)).or_else(in_game).or(self.sheets.get(art.name()))
    }

    /// Returns the face whose turn it is. They begin again when every one has been used.
    fn face(&self, sprite: &Sprite, game: Option<&'static str>) -> Option<&SpriteSheet> {
        let twins = game.zip(sprite.piece).filter(|_| sprite.twin > 0).and_then(|(game, piece)| {
            self.twins.get(&format!("{game}/{}", piece.name())).or(self.twins.get(piece.name()))
        });
        let twins = twins.map_or(&[][..], Vec::as_slice);
        match sprite.twin % (twins.len() + 1) {
            0 => self.find(sprite.art, game, sprite.piece),
            turn => twins.get(turn - 1),
        }
    }

    fn by_piece(&self, art: Art, key: Option<(&'static str, PieceRole)>) -> Option<&SpriteSheet> {
        let (game, PieceRole(name)) = key?;
        let in_game = || self.sheets.get(&format!("{game}/{name}"));
        let loose = self.sheets.get(name).filter(|_| name != art.name());
        self.pieces.get(&key?).or_else(in_game).or(loose)
    }
}

impl Sprites {
    pub fn find(
        &self,
        art: Art,
        game: Option<&'static str>,
        piece: Option<PieceRole>,
    ) -> Option<&SpriteSheet> {
        self.packs.iter().find_map(|pack| pack.find(art, game, piece))
    }

    /// As [`Self::find`], but gives each of a piece's twins its own face where a pack has one.
    pub fn of(&self, sprite: &Sprite, game: Option<&'static str>) -> Option<&SpriteSheet> {
        self.packs.iter().find_map(|pack| pack.face(sprite, game))
    }

    /// Whether the sprite that [`Self::find`] returns belongs to this piece alone.
    pub fn is_portrait(&self, art: Art, game: &'static str, piece: PieceRole) -> bool {
        let pack = self.packs.iter().find(|pack| pack.find(art, Some(game), Some(piece)).is_some());
        pack.is_some_and(|pack| pack.by_piece(art, Some((game, piece))).is_some())
    }

    /// Returns a pack's own lettering for a piece, which may be empty. A label that was made for
    /// one pack's sprite is not put on the sprite of a nearer pack.
    pub fn label(&self, art: Art, game: &'static str, piece: PieceRole) -> Option<&str> {
        for pack in &self.packs {
            let label = pack.labels.get(&(game, piece));
            if label.is_some() || pack.find(art, Some(game), Some(piece)).is_some() {
                return label.map(String::as_str);
            }
        }
        None
    }

    pub fn sheets(&self) -> impl Iterator<Item = &SpriteSheet> {
        self.packs.iter().flat_map(|pack| pack.sheets.values().chain(pack.twins.values().flatten()))
    }

    pub(super) fn resolve(lineage: &[Contents], decoder: &mut Decoder) -> Self {
        let mut packs = vec![PackSprites::default(); lineage.len()];
        for (depth, pack) in lineage.iter().enumerate() {
            // Such a pack's portraits are finished by its material, and look wrong under another.
            let withholds_portraits = pack.manifest.spares_added_sprites
                && lineage[..depth].iter().any(|it| it.has(&Slot::Shader(Shader::Material)));
            for (slot, file) in &pack.files {
                let (Slot::Sprite(name) | Slot::Twin(name, _)) = slot else { continue };
                if withholds_portraits && name.contains('/') {
                    continue;
                }
                let (filter, mut options) = settings_of(name, &lineage[..=depth]);
                // A sprite that the manifest cuts into frames is a sheet, whatever its format.
                let sprite = decoder.sprite(file, options.frames == 1);
                let Some((picture, animation)) = sprite else { continue };
                if let Some(frames) = animation {
                    (options.frames, options.fps) = (frames.count, frames.fps);
                }
                let sheet =
                    SpriteSheet { options, ..SpriteSheet::new(picture, filter, lineage, depth) };
                decoder.problems.extend(sheet.misfit().map(|cause| file.problem(cause)));
                if matches!(slot, Slot::Twin(..)) {
                    packs[depth].twins.entry(name.clone()).or_default().push(sheet);
                } else {
                    packs[depth].sheets.insert(name.clone(), sheet);
                }
            }
        }
        for (depth, pack) in lineage.iter().enumerate() {
            let files = lineage[depth..].iter().flat_map(|pack| pack.files.keys());
            let names: Vec<&str> = files
                .filter_map(
                    |slot| if let Slot::Sprite(name) = slot { Some(name.as_str()) } else { None },
                )
                .collect();
            let missing = |name: &str, line| -> Option<Problem> {
                let is_there = names.iter().any(|it| *it == name || last_part(it) == name);
                let cause = || unknown("sprite", name, names.iter().map(|it| last_part(it)));
                (!is_there).then(|| pack.problem_at(line, cause()))
            };
            let listed =
                pack.manifest.art.sprites.iter().filter_map(|(name, it)| missing(name, it.line));
            decoder.warnings.extend(listed.map(Problem::ignored));
            for (&key, entry) in &pack.manifest.art.pieces {
                packs[depth].labels.extend(entry.label.clone().map(|label| (key, label)));
                let Some(sprite) = &entry.sprite else { continue };
                decoder.problems.extend(missing(&sprite.name, sprite.line));
                let spellings = [format!("{}/{}", key.0, sprite.name), sprite.name.clone()];
                let sheet = packs[depth..]
                    .iter()
                    .find_map(|pack| spellings.iter().find_map(|it| pack.sheets.get(it)));
                let sheet = sheet.cloned();
                packs[depth].pieces.extend(sheet.map(|sheet| (key, sheet)));
            }
        }
        Self { packs }
    }
}

/// Returns the settings for a file of the last of `packs`. Only that pack and nearer ones may give
/// them, since what farther packs say is about their own files.
fn settings_of(name: &str, packs: &[Contents]) -> (Filter, SpriteOptions) {
    let tables = || packs.iter().map(|pack| &pack.manifest.art);
    let entry = tables().find_map(|art| art.sprites.get(name).or(art.sprites.get(last_part(name))));
    let filter =
        entry.and_then(|entry| entry.filter).or_else(|| tables().next_back()?.sprite_filter);
    let options = entry.map(|entry| entry.options.clone()).unwrap_or_default();
    (filter.unwrap_or_default(), options)
}

fn last_part(name: &str) -> &str {
    name.rsplit('/').next().unwrap_or(name)
}
