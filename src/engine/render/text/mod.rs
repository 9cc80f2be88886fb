//! Draws the interface's text through glyphon. A label is set once, whichever nodes show it.

mod image;
#[cfg(test)]
pub mod label_checker;
mod layout;
mod moving;
mod phrases;

use glam::{Affine2, Mat2, UVec2, Vec2};
use glyphon::{
    Buffer, Cache, ColorMode, ContentType, CustomGlyph, FontSystem, Metrics,
    RasterizeCustomGlyphRequest, RasterizedCustomGlyph, Resolution, SwashCache, TextArea,
    TextAtlas, TextBounds, TextRenderer, Viewport,
};
pub use image::LabelImage;
pub use layout::LabelSpec;
use moving::MovingLabels;
pub use phrases::WORD_JOINER;
use rustc_hash::FxHashMap;

use super::{
    atlas::AtlasEntry,
    gpu::{Gpu, RenderTexture},
};
use crate::engine::{
    scene::{Content, Item, Key, Rect},
    terminal,
    theme::Theme,
};

/// glyphon knows an image by a number of 16 bits, whose last bit we use for its kind.
const MOST_IMAGES: u16 = u16::MAX / 2;

/// This many labels are kept before any is forgotten, so a screen that is shown again has its own.
const LEAST_KEPT: usize = 600;

struct Label {
    glyphs: Vec<CustomGlyph>,
    /// An outdated label is shown only until its text has been set again.
    is_outdated: bool,
}

/// Returns the map from the pixels in which the item's label was set to those of its plane.
pub fn transform_of(item: &Item) -> Affine2 {
    let mut transform =
        item.placement.transform * Affine2::from_scale(Vec2::splat(item.placement.unit.recip()));
    if transform.matrix2.abs_diff_eq(Mat2::IDENTITY, 1e-4) {
        transform = Affine2::from_translation(transform.translation.round());
    }
    transform
}

/// Whether the item's label can be drawn pixel for pixel as it was set.
pub fn is_upright(item: &Item) -> bool {
    item.placement.lens.is_none() && transform_of(item).matrix2 == Mat2::IDENTITY
}

pub struct TextLayers {
    cache: Cache,
    format: wgpu::TextureFormat,
    atlas: TextAtlas,
    viewport: Viewport,
    renderers: Vec<TextRenderer>,
    labels: FxHashMap<LabelSpec, Label>,
    /// The label with which each node was last drawn.
    shown: FxHashMap<Key, LabelSpec>,
    /// How many labels, or nodes, there may be before the unused ones are forgotten.
    most_kept: usize,
    images: FxHashMap<u16, LabelImage>,
    /// How many images have been numbered since the atlas was made.
    image_count: u16,
    /// This is made when a label first moves.
    moving: Option<MovingLabels>,
    /// glyphon asks for these even when it is given nothing but images.
    no_text: (Buffer, FontSystem, SwashCache),
}

impl TextLayers {
    pub fn new(gpu: &Gpu) -> Self {
        let cache = Cache::new(&gpu.device);
        let no_fonts = FontSystem::new_with_locale_and_db(String::new(), Default::default());
        Self {
            atlas: Self::atlas(gpu, &cache, gpu.format),
            format: gpu.format,
            viewport: Viewport::new(&gpu.device, &cache),
            cache,
            renderers: Vec::new(),
            labels: FxHashMap::default(),
            shown: FxHashMap::default(),
            most_kept: LEAST_KEPT,
            images: FxHashMap::default(),
            image_count: 0,
            moving: None,
            no_text: (Buffer::new_empty(Metrics::new(1.0, 1.0)), no_fonts, SwashCache::new()),
        }
    }

    fn atlas(gpu: &Gpu, cache: &Cache, format: wgpu::TextureFormat) -> TextAtlas {
        TextAtlas::with_color_mode(&gpu.device, &gpu.queue, cache, format, ColorMode::Web)
    }

    /// Sets the format of the texture that text is drawn on.
    pub fn set_format(&mut self, gpu: &Gpu, format: wgpu::TextureFormat) {
        if std::mem::replace(&mut self.format, format) != format {
            self.renderers.clear();
            self.renumber(gpu);
        }
    }

    /// Returns the rectangle round the item's letters, in the pixels of its plane.
    pub fn ink_of(&self, item: &Item) -> Option<Rect> {
        let glyphs = self.labels.get(self.shown.get(&item.key)?)?.glyphs.iter();
        let ink =
            glyphs.map(|it| Rect::new(it.left, it.top, it.width, it.height)).reduce(Rect::union)?;
        Some(ink.transformed(transform_of(item)))
    }

    /// Makes the labels that are not upright ready to be drawn as quads.
    pub fn hold_moving(&mut self, items: &[&Item], gpu: &Gpu, theme: &Theme) {
        let mut images = Vec::new();
        let texts = items.iter().filter(|item| matches!(item.content, Content::Text(_)));
        for item in texts.filter(|item| !is_upright(item)) {
            let Some(spec) = self.shown.get(&item.key) else { continue };
            let ink = theme.colors.get(spec.text.paint);
            let own = self.labels.get(spec).into_iter().flat_map(|label| &label.glyphs);
            images.extend(own.filter_map(|it| Some((it.id, self.images.get(&it.id)?, ink))));
        }
        if !images.is_empty() {
            let new = || MovingLabels::new(gpu, moving::FIRST_SIZE);
            self.moving.get_or_insert_with(new).hold(&images, gpu);
        }
    }

    /// Returns where [`Self::hold_moving`] put each of the item's images, and the texture's size.
    pub fn moving_images(&self, item: &Item) -> impl Iterator<Item = (AtlasEntry, Vec2)> {
        let label = self.shown.get(&item.key).and_then(|spec| self.labels.get(spec));
        label.into_iter().flat_map(|label| &label.glyphs).filter_map(|image| {
            let moving = self.moving.as_ref()?;
            Some((moving.entry(image.id)?, moving.texture.size().as_vec2()))
        })
    }

    pub(super) fn moving_texture(&self) -> Option<&RenderTexture> {
        self.moving.as_ref().map(|moving| &moving.texture)
    }

    /// Returns what must be prepared to draw this item, or `None` if it is ready or is not text.
    pub fn missing(&self, item: &Item) -> Option<LabelSpec> {
        LabelSpec::of(item).filter(|spec| self.labels.get(spec).is_none_or(|it| it.is_outdated))
    }

    /// Has the item drawn with its own label, if that has been set, or else leaves it the one that
    /// it last had. Returns whether the item is ready.
    pub fn choose_label(&mut self, item: &Item) -> bool {
        let Some(spec) = LabelSpec::of(item) else { return true };
        let Some(label) = self.labels.get(&spec) else { return false };
        self.shown.insert(item.key, spec);
        !label.is_outdated
    }

    /// Whether the item has any label to show, even if that is not the one that it wants.
    pub fn has_label(&self, item: &Item) -> bool {
        self.shown.get(&item.key).is_some_and(|spec| self.labels.contains_key(spec))
    }

    /// Keeps a label's images, and returns how many bytes they will take to upload. The node that
    /// asked for the label shows it, even if it wants a still newer one by now.
    pub fn insert(&mut self, node: Key, spec: LabelSpec, images: Vec<LabelImage>) -> usize {
        let bytes = images.iter().map(|image| image.data.len()).sum();
        let glyphs = images.into_iter().map(|image| self.number(image)).collect();
        self.shown.insert(node, spec.clone());
        let replaced = self.labels.insert(spec, Label { glyphs, is_outdated: false });
        replaced.iter().flat_map(|it| &it.glyphs).for_each(|it| _ = self.images.remove(&it.id));
        bytes
    }

    /// Has every label set again, for when the font may have changed.
    pub fn outdate_labels(&mut self) {
        self.labels.values_mut().for_each(|label| label.is_outdated = true);
    }

    pub fn forget_labels(&mut self) {
        self.labels.clear();
        self.images.clear();
    }

    /// Once there are many labels, lets go of all but those that these items want or show.
    pub fn forget_unused<'a>(&mut self, items: impl Iterator<Item = &'a Item>) {
        if self.labels.len().max(self.shown.len()) <= self.most_kept {
            return;
        }
        let mut shown = std::mem::take(&mut self.shown);
        let mut unused = std::mem::take(&mut self.labels);
        for item in items {
            let last = shown.remove(&item.key);
            let specs = LabelSpec::of(item).into_iter().chain(last.clone());
            self.labels.extend(specs.filter_map(|spec| unused.remove_entry(&spec)));
            self.shown.extend(last.map(|spec| (item.key, spec)));
        }
        unused.values().flat_map(|it| &it.glyphs).for_each(|it| _ = self.images.remove(&it.id));
        self.most_kept = LEAST_KEPT.max(2 * self.labels.len().max(self.shown.len()));
    }

    /// Starts a frame.
    pub fn begin(&mut self, gpu: &Gpu, size: UVec2) {
        self.atlas.trim();
        self.viewport.update(&gpu.queue, Resolution { width: size.x, height: size.y });
        if self.image_count > MOST_IMAGES / 2 {
            self.renumber(gpu);
        }
    }

    /// Prepares draw number `slot`, which shows each text item inside its rectangle.
    pub fn prepare(&mut self, slot: usize, views: &[(&Item, Rect)], gpu: &Gpu, theme: &Theme) {
        while self.renderers.len() <= slot {
            let renderer =
                TextRenderer::new(&mut self.atlas, &gpu.device, Default::default(), None);
            self.renderers.push(renderer);
        }
        let (buffer, fonts, glyphs) = &mut self.no_text;
        let areas = views.iter().filter_map(|(item, window)| {
            let (spec, label) = self.labels.get_key_value(self.shown.get(&item.key)?)?;
            let corner = item.placement.transform.translation.round();
            let [red, green, blue, alpha] = theme.colors.get(spec.text.paint).0;
            let alpha = (f32::from(alpha) * item.placement.opacity) as u8;
            let (min, max) = (window.min.as_ivec2(), window.max.as_ivec2());
            Some(TextArea {
                buffer,
                left: corner.x,
                top: corner.y,
                scale: 1.0,
                bounds: TextBounds { left: min.x, top: min.y, right: max.x, bottom: max.y },
                default_color: glyphon::Color::rgba(red, green, blue, alpha),
                custom_glyphs: &label.glyphs,
            })
        });
        // When its atlas grows, glyphon asks again for images that no label uses any more.
        let pixels = |RasterizeCustomGlyphRequest { id, width, height, .. }| {
            let content_type = if id % 2 == 1 { ContentType::Color } else { ContentType::Mask };
            let length = usize::from(width) * usize::from(height) * content_type.bytes_per_pixel();
            let data = self.images.get(&id).map_or_else(|| vec![0; length], |it| it.data.clone());
            Some(RasterizedCustomGlyph { data, content_type })
        };
        if let Err(error) = self.renderers[slot].prepare_with_custom(
            &gpu.device,
            &gpu.queue,
            fonts,
            &mut self.atlas,
            &self.viewport,
            areas,
            glyphs,
            pixels,
        ) {
            terminal::warn(format!("some text cannot be drawn: {error}"));
        }
    }

    fn number(&mut self, image: LabelImage) -> CustomGlyph {
        let id = self.image_count * 2 + u16::from(image.content == ContentType::Color);
        self.image_count = (self.image_count + 1).min(MOST_IMAGES);
        let (corner, size) = (image.corner.as_vec2(), image.size.as_vec2());
        self.images.insert(id, image);
        CustomGlyph {
            id,
            left: corner.x,
            top: corner.y,
            width: size.x,
            height: size.y,
            snap_to_physical_pixel: true,
            ..Default::default()
        }
    }

    /// Numbers the images afresh in a new atlas, since an old atlas cannot reuse a number.
    fn renumber(&mut self, gpu: &Gpu) {
        (self.atlas, self.image_count) = (Self::atlas(gpu, &self.cache, self.format), 0);
        self.moving = None;
        let mut images = std::mem::take(&mut self.images);
        for (spec, label) in std::mem::take(&mut self.labels) {
            let own = label.glyphs.iter().filter_map(|it| images.remove(&it.id));
            let glyphs = own.map(|image| self.number(image)).collect();
            self.labels.insert(spec, Label { glyphs, ..label });
        }
    }

    pub fn draw(&self, slot: usize, pass: &mut wgpu::RenderPass) {
        if let Err(error) = self.renderers[slot].render(&self.atlas, &self.viewport, pass) {
            terminal::warn(format!("some text cannot be drawn: {error}"));
        }
    }
}
