//! The figures and labels that frames draw, and getting the missing ones prepared.
//!
//! A frame gives the preparer a moment, which is enough for a changed score or a hover. Until
//! more than that is ready, a node keeps its last picture and a new node shows none.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    CompiledTheme, FontLibrary, Gpu,
    atlas::{Atlas, AtlasEntry, EntryId},
    preparer::{Job, Prepared, Preparer},
    text::TextLayers,
};
use crate::engine::scene::{Content, Corner, Figure, Item, Key, Outline, Paint, Rect};

/// The most that a frame waits for the preparer.
const LONGEST_WAIT: Duration = Duration::from_micros(500);
/// About how much a frame uploads before it leaves the rest to the next.
const MOST_BYTES: usize = 256 << 10;
/// What an upload costs besides its bytes.
const BYTES_PER_UPLOAD: usize = 8 << 10;

pub struct Assets {
    pub atlas: Atlas,
    pub text: TextLayers,
    preparer: Preparer,
    /// A swatch of each colour, for solid rectangles.
    swatches: FxHashMap<Paint, Figure>,
    /// What each node was last drawn with.
    shown: FxHashMap<Key, EntryId>,
}

impl Assets {
    pub fn new(gpu: &Gpu, fonts: Arc<FontLibrary>, theme: &Arc<CompiledTheme>) -> Self {
        Self {
            preparer: Preparer::start(fonts, theme.clone()),
            atlas: Atlas::new(gpu),
            text: TextLayers::new(gpu),
            swatches: swatches(theme),
            shown: FxHashMap::default(),
        }
    }

    pub fn set_theme(&mut self, gpu: &Gpu, fonts: Arc<FontLibrary>, theme: &Arc<CompiledTheme>) {
        self.preparer = Preparer::start(fonts, theme.clone());
        (self.atlas, self.swatches) = (Atlas::new(gpu), swatches(theme));
        self.text.forget_labels();
    }

    pub fn is_preparing(&self) -> bool {
        !self.preparer.is_idle()
    }

    /// Gets what the `seen` items need, or with no `must_finish` as much as a frame has time for.
    /// Returns the bounds of those that still lack it.
    pub fn prepare(
        &mut self,
        seen: &[&Item],
        all: &[Item],
        must_finish: bool,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Vec<Rect> {
        let deadline = (!must_finish).then(|| Instant::now() + LONGEST_WAIT);
        let mut bytes = 0;
        while must_finish || bytes < MOST_BYTES {
            // One batch at a time, so that a window being dragged piles up no sizes that it has left.
            if self.preparer.is_idle() {
                self.preparer.send(self.jobs(seen));
            }
            let Some(prepared) = self.preparer.receive(deadline) else { break };
            bytes += BYTES_PER_UPLOAD + self.store(prepared, all, gpu, encoder);
        }
        self.text.forget_gone(all);
        if self.shown.len() > 2 * all.len() + 64 {
            self.shown = all.iter().filter_map(|it| self.shown.remove_entry(&it.key)).collect();
        }
        let mut lacking = Vec::new();
        for item in seen {
            match self.wanted(item).map(|(figure, unit)| EntryId::of(figure, unit)) {
                Some(id) if self.atlas.entry(id).is_some() => _ = self.shown.insert(item.key, id),
                None if self.text.missing(item).is_none() => {}
                _ => lacking.push(item.bounds),
            }
        }
        lacking
    }

    pub fn entry_of(&self, item: &Item) -> Option<AtlasEntry> {
        self.atlas.entry(*self.shown.get(&item.key)?).filter(|entry| !entry.area.is_empty())
    }

    /// The figure that the item shows, and at how many pixels per unit.
    fn wanted<'a>(&'a self, item: &'a Item) -> Option<(&'a Figure, f32)> {
        wanted(item, &self.swatches)
    }

    /// Figures first, and the tallest of them first: they lie beneath the rest, and pack best so.
    fn jobs(&self, seen: &[&Item]) -> Vec<Job> {
        let mut listed = FxHashSet::default();
        let mut figures = Vec::from_iter(seen.iter().filter_map(|item| self.wanted(item)).filter(
            |&(figure, unit)| {
                let id = EntryId::of(figure, unit);
                self.atlas.entry(id).is_none() && listed.insert(id)
            },
        ));
        figures.sort_by_key(|&(figure, unit)| -(figure.bounds().height() * unit) as i32);
        let figures = figures.into_iter().map(|(figure, unit)| Job::Figure {
            figure: figure.clone(),
            unit,
            scale: self.atlas.scale_for(unit),
        });
        let labels = seen.iter().filter_map(|it| Some(Job::Label(it.key, self.text.missing(it)?)));
        figures.chain(labels).collect()
    }

    /// Returns the bytes that it will take to upload.
    fn store(
        &mut self,
        prepared: Prepared,
        all: &[Item],
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> usize {
        match prepared {
            Prepared::Label(key, spec, images) => self.text.insert(key, spec, images),
            Prepared::Figure { figure, unit, scale, mesh } => {
                let in_use = || {
                    let wanted = all.iter().filter_map(|item| wanted(item, &self.swatches));
                    let shown = all.iter().filter_map(|item| self.shown.get(&item.key).copied());
                    wanted.map(|(figure, unit)| EntryId::of(figure, unit)).chain(shown).collect()
                };
                let bytes = mesh.bytes();
                self.atlas.insert((&figure, unit, scale), mesh, in_use, gpu, encoder);
                bytes
            }
        }
    }
}

fn swatches(theme: &CompiledTheme) -> FxHashMap<Paint, Figure> {
    let square = Outline::Box(Rect::centred(Vec2::splat(6.0)), Corner::SHARP);
    let swatch = |paint| (paint, Figure::new([square.clone().fill(paint)]));
    theme.theme.colors.paints().map(swatch).collect()
}

fn wanted<'a>(item: &'a Item, swatches: &'a FxHashMap<Paint, Figure>) -> Option<(&'a Figure, f32)> {
    match &item.content {
        Content::Figure(figure) => Some((figure, item.placement.unit)),
        Content::Burst(burst) => Some((&burst.particle, item.placement.unit)),
        Content::SolidRect(_, paint) => Some((swatches.get(paint)?, 1.0)),
        Content::Group | Content::Text(_) => None,
    }
}
