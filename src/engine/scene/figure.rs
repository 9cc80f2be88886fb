//! What a node shows: layers, some of which a pack's sprites may stand in for, and lettering.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use glam::{Vec2, vec2};
use image::RgbaImage;
use rustc_hash::FxHasher;

use super::{
    Art, Cells, Effect, EffectRole, Layer, Lettering, Material, Paint, Rect, Sprite, Style,
};

/// Shared, immutable art. Equal figures have equal ids, by which the renderer caches them.
#[derive(Clone, Debug)]
pub struct Figure(Arc<Drawing>);

/// A part of a figure. If the pack has the sprite, that is drawn instead of the layers.
#[derive(Clone, Debug)]
pub struct Part {
    pub sprite: Option<Sprite>,
    pub layers: Vec<Layer>,
}

#[derive(Clone, Debug)]
struct Drawing {
    id: u64,
    bounds: Rect,
    parts: Vec<Part>,
    photo: Option<RgbaImage>,
    lettering: Option<Lettering>,
    effect: Option<Effect>,
    eyes_of: Option<Art>,
    cut: Option<Cells>,
    silhouette: Option<Vec<Vec2>>,
    is_fragment: bool,
}

impl Part {
    pub fn plain(layers: impl Into<Vec<Layer>>) -> Self {
        Self { sprite: None, layers: layers.into() }
    }

    pub fn skinned(sprite: Sprite, layers: impl Into<Vec<Layer>>) -> Self {
        Self { sprite: Some(sprite), layers: layers.into() }
    }
}

#[expect(clippy::wrong_self_convention, reason = "`as_…` reads as a description here")]
impl Figure {
    pub fn new(layers: impl Into<Vec<Layer>>) -> Self {
        Self::of_parts(vec![Part::plain(layers)])
    }

    /// Makes a figure of the sprite, or of `body` if the pack lacks it, with `marks` on top.
    pub fn skinned(sprite: Sprite, body: Vec<Layer>, marks: Vec<Layer>) -> Self {
        Self::of_parts(vec![Part::skinned(sprite, body), Part::plain(marks)])
    }

    /// Makes a figure of `layers`, unless the pack has a picture for `art`. That picture then takes
    /// their place in `rect`, with `paint` as its `currentColor`.
    pub fn replaceable(art: Art, rect: Rect, paint: Paint, layers: impl Into<Vec<Layer>>) -> Self {
        Self::of_parts(vec![Part::skinned(Sprite::new(art, rect, paint), layers)])
    }

    pub fn sprite(art: Art, size: f32, paint: Paint) -> Self {
        Self::skinned(Sprite::new(art, Rect::centred(Vec2::splat(size)), paint), vec![], vec![])
    }

    /// Makes a figure from parts, which are listed from the bottom to the top.
    pub fn of_parts(parts: Vec<Part>) -> Self {
        let (mut hasher, mut bounds) = (FxHasher::default(), Rect::EMPTY);
        for Part { sprite, layers } in &parts {
            (sprite, layers.len()).hash(&mut hasher);
            bounds = bounds.union(sprite.map_or(Rect::EMPTY, |sprite| sprite.rect));
            for layer in layers {
                layer.hash_into(&mut hasher);
                bounds = bounds.union(layer.bounds());
            }
        }
        Self(Arc::new(Drawing {
            id: hasher.finish(),
            bounds,
            parts,
            photo: None,
            lettering: None,
            effect: None,
            eyes_of: None,
            cut: None,
            silhouette: None,
            is_fragment: false,
        }))
    }

    /// Makes a figure of opaque pixels that no theme changes, one per unit from the origin.
    pub fn photo(pixels: RgbaImage) -> Self {
        let mut figure = Self::of_parts(Vec::new());
        let drawing = figure.change((pixels.width(), pixels.as_raw()));
        drawing.bounds = Rect::sized(vec2(pixels.width() as f32, pixels.height() as f32));
        drawing.photo = Some(pixels);
        figure
    }

    pub fn lettered(mut self, lettering: Lettering) -> Self {
        let drawing = self.change(&lettering);
        drawing.lettering = Some(lettering);
        self
    }

    /// Lets the pack's effect shader, if there is one, draw the figure in a box of this size.
    pub fn as_effect(mut self, role: EffectRole, paint: Paint, size: Vec2) -> Self {
        let rect = Rect::centred(size);
        self.change((role, paint, rect.bits())).effect = Some(Effect { role, paint, rect });
        self
    }

    /// Marks the figure as eyes, which are left out if the pack says that `art` has its own.
    pub fn as_eyes_of(mut self, art: Art) -> Self {
        self.change(art).eyes_of = Some(art);
        self
    }

    /// Gives every box with [`Corner::Piece`](super::Corner::Piece) corners the shape of these
    /// cells. A box that is inset from the cells' bounding box is inset as far from their outline.
    pub fn cut_to(mut self, cells: Option<Cells>) -> Self {
        if cells.is_some() {
            self.change(cells).cut = cells;
        }
        self
    }

    /// Gives the figure an outline, from which a material can measure depth as it does in a sprite.
    pub fn with_silhouette(mut self, outline: Vec<Vec2>) -> Self {
        let drawing = self.change(bytemuck::cast_slice::<_, u8>(&outline));
        drawing.silhouette = Some(outline);
        self
    }

    /// Marks the figure as a piece broken off another. It is left out where the pack draws that
    /// other figure with a sprite.
    pub fn as_fragment(mut self) -> Self {
        self.change("fragment").is_fragment = true;
        self
    }

    fn change(&mut self, how: impl Hash) -> &mut Drawing {
        let (drawing, mut hasher) = (Arc::make_mut(&mut self.0), FxHasher::default());
        (drawing.id, how).hash(&mut hasher);
        drawing.id = hasher.finish();
        drawing
    }

    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// Returns the bounds of the figure's own art, without its effect.
    pub fn bounds(&self) -> Rect {
        self.0.bounds
    }

    /// Returns the bounds of the figure without its shadows and glows.
    pub fn solid_bounds(&self) -> Rect {
        let sprites = self.0.parts.iter().filter_map(|part| Some(part.sprite?.rect));
        let layers = self.0.parts.iter().flat_map(|part| &part.layers);
        let solid = layers.filter(|layer| !matches!(layer.style, Style::Soft { .. }));
        let photo = self.0.photo.as_ref().map(|_| self.0.bounds);
        sprites.chain(solid.map(Layer::bounds)).chain(photo).fold(Rect::EMPTY, Rect::union)
    }

    /// Returns all that the figure may cover, in any pack.
    pub fn reach(&self) -> Rect {
        self.0.effect.map_or(self.0.bounds, |effect| effect.rect.union(self.0.bounds))
    }

    pub fn pixels(&self) -> Option<&RgbaImage> {
        self.0.photo.as_ref()
    }

    pub fn parts(&self) -> &[Part] {
        &self.0.parts
    }

    /// Returns the first sprite, which says what the figure is.
    pub fn skin(&self) -> Option<&Sprite> {
        self.0.parts.iter().find_map(|part| part.sprite.as_ref())
    }

    /// Returns the box, material and colour of the figure's lit part, or `None` if it has none.
    pub fn face(&self) -> Option<(Rect, Material, Paint)> {
        let sprite = self.skin().filter(|sprite| sprite.material.is_lit());
        sprite.map(|sprite| (sprite.rect, sprite.material, sprite.paint)).or_else(|| {
            let mut layers = self.0.parts.iter().flat_map(|part| &part.layers);
            layers.find(|it| it.material.is_lit()).map(|it| (self.bounds(), it.material, it.paint))
        })
    }

    pub fn lettering(&self) -> Option<&Lettering> {
        self.0.lettering.as_ref()
    }

    pub fn effect(&self) -> Option<Effect> {
        self.0.effect
    }

    pub fn cut(&self) -> Option<Cells> {
        self.0.cut
    }

    pub fn silhouette(&self) -> Option<&[Vec2]> {
        self.0.silhouette.as_deref()
    }

    pub fn is_fragment(&self) -> bool {
        self.0.is_fragment
    }

    pub fn eyes_of(&self) -> Option<Art> {
        self.0.eyes_of
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}
