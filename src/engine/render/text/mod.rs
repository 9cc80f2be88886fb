//! Interface text through glyphon. A node's text is shaped again only when it changes.

mod phrases;
#[cfg(test)]
pub mod proofreader;

use std::sync::Arc;

use glam::{UVec2, Vec2, vec2};
use glyphon::{
    Buffer, Cache, ColorMode, Resolution, TextArea, TextAtlas, TextBounds, TextRenderer, Viewport,
};
use rustc_hash::FxHashMap;

use super::{
    fonts::{Setting, Typesetter},
    gpu::Gpu,
};
use crate::engine::{
    scene::{Align, Content, Item, Key, Rect, Text},
    theme::Theme,
};

struct Shaped {
    text: Arc<Text>,
    value: f32,
    unit: f32,
    buffer: Buffer,
    /// From the node's origin to the buffer's, in pixels.
    offset: Vec2,
}

impl Shaped {
    fn new(text: &Arc<Text>, item: &Item, typesetter: &mut Typesetter) -> Self {
        const SMALLEST: f32 = 3.0;
        let (unit, words) = (item.placement.unit, text.wording.spell(item.value));
        let words = if text.wraps { phrases::keep_together(&words).into() } else { words };
        let frame = text.frame.scaled(unit);
        let mut setting = Setting {
            size: (text.size * unit).max(SMALLEST),
            weight: text.weight,
            tracking: text.tracking,
            wrap: text.wraps.then_some((frame.width().max(1.0), text.align)),
        };
        loop {
            let buffer = typesetter.set(&words, &setting);
            let size = buffer.layout_runs().fold(Vec2::ZERO, |size, run| {
                size.max(vec2(run.line_w, run.line_top + run.line_height))
            });
            let excess =
                if text.wraps { (size.y / frame.height()).sqrt() } else { size.x / frame.width() };
            if excess <= 1.0 || setting.size <= SMALLEST {
                let (buffer, indent) = balanced(buffer, text, &words, setting, typesetter);
                let shares =
                    vec2(if text.wraps { 0.0 } else { text.align.share() }, text.anchor.share());
                let offset = frame.min + (frame.size() - size) * shares + vec2(indent, 0.0);
                return Self { text: text.clone(), value: item.value, unit, buffer, offset };
            }
            setting.size = (setting.size / excess.max(1.03)).max(SMALLEST);
        }
    }
}

/// Evens out two wrapped lines, so that the second is not one stray word. Returns the indent too.
fn balanced(
    buffer: Buffer,
    text: &Text,
    words: &str,
    setting: Setting,
    typesetter: &mut Typesetter,
) -> (Buffer, f32) {
    let widths: Vec<f32> = buffer.layout_runs().map(|run| run.line_w).collect();
    let (Some((room, align)), &[first, second]) = (setting.wrap, widths.as_slice()) else {
        return (buffer, 0.0);
    };
    let narrower = (first + second) * 0.6 + setting.size;
    if narrower >= room || text.anchor == Align::Start || words.contains('\n') {
        return (buffer, 0.0);
    }
    let even = typesetter.set(words, &Setting { wrap: Some((narrower, align)), ..setting });
    if even.layout_runs().count() == 2 {
        (even, (room - narrower) * align.share())
    } else {
        (buffer, 0.0)
    }
}

pub struct TextLayers {
    cache: Cache,
    atlas: TextAtlas,
    viewport: Viewport,
    renderers: Vec<TextRenderer>,
    shaped: FxHashMap<Key, Shaped>,
}

impl TextLayers {
    pub fn new(gpu: &Gpu) -> Self {
        let cache = Cache::new(&gpu.device);
        let (atlas, viewport) = (Self::atlas(gpu, &cache), Viewport::new(&gpu.device, &cache));
        Self { cache, atlas, viewport, renderers: Vec::new(), shaped: FxHashMap::default() }
    }

    fn atlas(gpu: &Gpu, cache: &Cache) -> TextAtlas {
        TextAtlas::with_color_mode(&gpu.device, &gpu.queue, cache, gpu.format, ColorMode::Web)
    }

    /// For when the font has changed.
    pub fn forget(&mut self, gpu: &Gpu) {
        self.shaped.clear();
        self.atlas = Self::atlas(gpu, &self.cache);
    }

    /// Starts a frame, letting go of text whose nodes have gone.
    pub fn begin(&mut self, gpu: &Gpu, size: UVec2, items: &[Item]) {
        const SLACK: usize = 200;
        self.atlas.trim();
        self.viewport.update(&gpu.queue, Resolution { width: size.x, height: size.y });
        if self.shaped.len() > SLACK && self.shaped.len() > items.len() {
            let living = items.iter().filter_map(|item| self.shaped.remove_entry(&item.key));
            self.shaped = living.collect();
        }
    }

    /// Prepares draw number `slot`: each of these text items, seen through a window.
    pub fn prepare(
        &mut self,
        slot: usize,
        views: &[(&Item, Rect)],
        gpu: &Gpu,
        theme: &Theme,
        typesetter: &mut Typesetter,
    ) {
        for (item, _) in views {
            let Content::Text(text) = &item.content else { continue };
            let current = |shaped: &Shaped| {
                (&shaped.text, shaped.value, shaped.unit) == (text, item.value, item.placement.unit)
            };
            if !self.shaped.get(&item.key).is_some_and(current) {
                self.shaped.insert(item.key, Shaped::new(text, item, typesetter));
            }
        }
        while self.renderers.len() <= slot {
            self.renderers.push(TextRenderer::new(
                &mut self.atlas,
                &gpu.device,
                Default::default(),
                None,
            ));
        }
        let areas = views.iter().filter_map(|(item, window)| {
            let shaped = self.shaped.get(&item.key)?;
            let corner = item.placement.transform.translation.round() + shaped.offset.round();
            let [red, green, blue, alpha] = theme.colors.get(shaped.text.paint).0;
            let (min, max) = (window.min.as_ivec2(), window.max.as_ivec2());
            Some(TextArea {
                buffer: &shaped.buffer,
                left: corner.x,
                top: corner.y,
                scale: 1.0,
                bounds: TextBounds { left: min.x, top: min.y, right: max.x, bottom: max.y },
                default_color: glyphon::Color::rgba(
                    red,
                    green,
                    blue,
                    (f32::from(alpha) * item.placement.opacity) as u8,
                ),
                custom_glyphs: &[],
            })
        });
        let Typesetter { system, glyphs, .. } = typesetter;
        if let Err(error) = self.renderers[slot].prepare(
            &gpu.device,
            &gpu.queue,
            system,
            &mut self.atlas,
            &self.viewport,
            areas,
            glyphs,
        ) {
            eprintln!("karakuri: some text cannot be drawn: {error}");
        }
    }

    pub fn draw(&self, slot: usize, pass: &mut wgpu::RenderPass) {
        if let Err(error) = self.renderers[slot].render(&self.atlas, &self.viewport, pass) {
            eprintln!("karakuri: some text cannot be drawn: {error}");
        }
    }
}
