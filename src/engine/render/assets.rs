//! Keeps the figures and labels that frames draw, and has the missing ones prepared.
//!
//! A frame waits only briefly for the preparer, which is enough for a changed score or a hover.
//! When the work takes longer, a node keeps its last picture and a new node shows none.

use std::{
    hash::BuildHasher,
    sync::Arc,
    time::{Duration, Instant},
};

use glam::Vec2;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::{
    CompiledTheme, FontLibrary, Gpu,
    atlas::{Atlas, AtlasEntry, EntryId},
    preparer::{FigureJob, Job, Prepared, Preparer},
    skin::Variant,
    text::TextLayers,
};
use crate::engine::scene::{Content, Corner, Figure, Item, Key, Outline, Paint, Rect};

/// The most that a frame waits for the preparer.
const LONGEST_WAIT: Duration = Duration::from_micros(500);
/// Roughly how many bytes a frame uploads before it leaves the rest to the next frame.
const MOST_BYTES: usize = 256 << 10;
/// The fixed cost of an upload, counted as this many extra bytes.
const BYTES_PER_UPLOAD: usize = 8 << 10;

/// Counts what has been made for the GPU. Moving a figure that is already there adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// How many figures were turned into triangles or pixels.
    pub tessellations: u32,
    /// How many figures and labels were sent to the GPU.
    pub uploads: u32,
}

pub struct Assets {
    pub atlas: Atlas,
    pub text: TextLayers,
    pub work: Work,
    preparer: Preparer,
    chooser: Chooser,
    /// The atlas entry with which each node was last drawn.
    shown: FxHashMap<Key, EntryId>,
    /// Set until a theme's first frame, which must shade the whole ground and so bakes nothing.
    is_theme_new: bool,
}

/// Says which picture an item needs.
struct Chooser {
    theme: Arc<CompiledTheme>,
    /// A swatch of each colour, for solid rectangles.
    swatches: FxHashMap<Paint, Figure>,
    /// The time in seconds, which chooses the frame of an animated sprite.
    time: f32,
    /// A counter that is raised when every picture must be baked anew.
    generation: u32,
}

struct Wanted<'a> {
    id: EntryId,
    figure: &'a Figure,
    variant: Variant,
    /// The number of pixels in one of the figure's units.
    unit: f32,
}

impl Assets {
    pub fn new(gpu: &Gpu, fonts: Arc<FontLibrary>, theme: &Arc<CompiledTheme>) -> Self {
        Self {
            preparer: Preparer::start(fonts, theme.clone()),
            atlas: Atlas::new(gpu, theme.has_light()),
            text: TextLayers::new(gpu),
            work: Work::default(),
            chooser: Chooser::new(theme),
            shown: FxHashMap::default(),
            is_theme_new: false,
        }
    }

    pub fn set_theme(&mut self, gpu: &Gpu, fonts: Arc<FontLibrary>, theme: &Arc<CompiledTheme>) {
        (self.preparer, self.is_theme_new) = (Preparer::start(fonts, theme.clone()), true);
        let former = std::mem::replace(&mut self.chooser, Chooser::new(theme));
        let kind = |it: &CompiledTheme| (it.theme.source().clone(), it.has_light());
        // An edit shows in the ground and the text at once, and in each figure as it is ready.
        if kind(&former.theme) == kind(theme) {
            self.chooser.generation = former.generation + 1;
            self.atlas.stop_redrawing();
            self.text.outdate_labels();
        } else {
            self.atlas.clear(gpu, theme.has_light());
            self.text.forget_labels();
        }
    }

    pub fn set_time(&mut self, seconds: f32) {
        self.chooser.time = seconds;
    }

    /// Has every figure baked again. Nodes keep their pictures until the new ones are ready.
    pub fn bake_anew(&mut self) {
        self.chooser.generation += 1;
    }

    /// Returns the items that look different although the scene has not changed them.
    pub fn changing<'a>(
        &'a self,
        all: &'a [Item],
        has_light_moved: bool,
        have_effects_moved: bool,
    ) -> impl Iterator<Item = &'a Item> {
        let has_sheets = self.chooser.theme.has_sheets();
        let all = if has_light_moved || have_effects_moved || has_sheets { all } else { &[] };
        all.iter().filter(move |item| {
            has_light_moved && self.entry_of(item).is_some_and(|it| it.draw_info.face.is_some())
                || have_effects_moved
                    && item.content.figure().is_some_and(|it| it.effect().is_some())
                || has_sheets
                    && self
                        .chooser
                        .wanted(item)
                        .is_some_and(|it| self.shown.get(&item.key) != Some(&it.id))
        })
    }

    pub fn is_preparing(&self) -> bool {
        !self.preparer.is_idle()
    }

    /// Asks for all that these items need, without waiting for any of it.
    pub fn order(&mut self, seen: &[&Item]) {
        self.preparer.send(self.jobs(seen));
    }

    /// Stores whatever the preparer has finished so far.
    pub fn take_delivery(&mut self, all: &[Item], gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) {
        while let Some(prepared) = self.preparer.receive(Some(Instant::now() + LONGEST_WAIT)) {
            self.store(prepared, all, gpu, encoder);
        }
    }

    /// Prepares what the `seen` items need: all of it if `must_finish`, or else as much as a frame
    /// has time for. Returns the bounds of the items that are still not ready.
    pub fn prepare(
        &mut self,
        seen: &[&Item],
        all: &[Item],
        must_finish: bool,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Vec<Rect> {
        let wait =
            if std::mem::take(&mut self.is_theme_new) { Duration::ZERO } else { LONGEST_WAIT };
        let deadline = (!must_finish).then(|| Instant::now() + wait);
        let mut bytes = 0;
        while must_finish || bytes < MOST_BYTES {
            // Send one batch at a time, so that resizing does not queue work for outdated sizes.
            if self.preparer.is_idle() {
                self.order(seen);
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
            match self.chooser.wanted(item).map(|wanted| wanted.id) {
                Some(id) if self.atlas.entry(id).is_some() => _ = self.shown.insert(item.key, id),
                None if self.text.missing(item).is_none() => {}
                _ => lacking.push(item.bounds),
            }
        }
        lacking
    }

    pub fn entry_of(&self, item: &Item) -> Option<AtlasEntry> {
        let id = self.shown.get(&item.key).filter(|_| !matches!(item.content, Content::Text(_)))?;
        self.atlas.entry(*id).filter(|entry| !entry.area.is_empty())
    }

    /// Lists the missing figures, which lie beneath the labels and so come first, then the labels.
    /// The tallest figures lead, because the atlas packs best that way.
    fn jobs(&self, seen: &[&Item]) -> Vec<Job> {
        let mut listed = FxHashSet::default();
        let wanted = seen.iter().filter_map(|item| self.chooser.wanted(item));
        let mut figures = Vec::from_iter(
            wanted.filter(|it| self.atlas.entry(it.id).is_none() && listed.insert(it.id)),
        );
        figures.sort_by_key(|it| -(it.figure.bounds().height() * it.unit) as i32);
        let figures = figures.into_iter().map(|Wanted { id, figure, variant, unit }| {
            Job::Figure(FigureJob {
                id,
                figure: figure.clone(),
                variant,
                unit,
                scale: self.atlas.scale_for(unit),
            })
        });
        let labels = seen.iter().filter_map(|it| Some(Job::Label(it.key, self.text.missing(it)?)));
        figures.chain(labels).collect()
    }

    /// Keeps a finished figure or label, and returns how many bytes it will take to upload.
    fn store(
        &mut self,
        prepared: Prepared,
        all: &[Item],
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> usize {
        self.work.uploads += 1;
        match prepared {
            Prepared::Label(key, spec, images) => self.text.insert(key, spec, images),
            Prepared::Figure(job, mesh) => {
                let in_use = || {
                    let wanted = all.iter().filter_map(|item| self.chooser.wanted(item));
                    let shown = all.iter().filter_map(|item| self.shown.get(&item.key).copied());
                    wanted.map(|wanted| wanted.id).chain(shown).collect()
                };
                let bytes = mesh.bytes();
                self.work.tessellations += 1;
                self.atlas.insert(job, *mesh, in_use, gpu, encoder);
                bytes
            }
        }
    }
}

impl Chooser {
    fn new(theme: &Arc<CompiledTheme>) -> Self {
        let square = Outline::Box(Rect::centred(Vec2::splat(6.0)), Corner::SHARP);
        let swatch = |paint| (paint, Figure::new([square.clone().fill(paint)]));
        let swatches = theme.theme.colors.paints().map(swatch).collect();
        Self { theme: theme.clone(), swatches, time: 0.0, generation: 0 }
    }

    fn wanted<'a>(&'a self, item: &'a Item) -> Option<Wanted<'a>> {
        let (figure, unit) = match &item.content {
            Content::SolidRect(_, paint) => (self.swatches.get(paint)?, 1.0),
            content => (content.figure()?, item.placement.unit),
        };
        let mut variant = Variant { game: item.placement.game, ..Variant::default() };
        if let Some(sheet) = self.theme.sheet_of(item) {
            // A character is animated by the game's clock, and an effect by its own age.
            let seconds = match (item.facing, figure.effect()) {
                (Some(_), _) => item.value,
                (_, Some(_)) => item.value.min(0.999) * sheet.frames as f32 / sheet.fps,
                _ => self.time,
            };
            variant = variant.in_sheet(sheet, seconds, item.facing);
        }
        let id = FxBuildHasher.hash_one((figure.id(), unit.to_bits(), variant, self.generation));
        Some(Wanted { id: EntryId(id), figure, variant, unit })
    }
}

#[cfg(test)]
mod tests {
    use glam::UVec2;

    use super::*;
    use crate::{
        engine::{
            render::{FrameParams, Renderer, canvas::read_back},
            scene::{Art, Node, Scene},
            theme::{Library, Source},
        },
        games::GAMES,
    };

    #[test]
    fn the_first_frame_waits_for_no_figure_and_a_later_one_shows_them_all() {
        let theme = Library::new(None, GAMES.roles()).load(&Source::DEFAULT, &mut vec![]);
        let (theme, gpu) =
            (CompiledTheme::check(theme.unwrap()).unwrap(), Gpu::offscreen().unwrap());
        let mut renderer = Renderer::new(gpu.clone(), FontLibrary::scan(), theme.into()).unwrap();
        let params = FrameParams { size: UVec2::splat(64), ..FrameParams::default() };
        let (mut scene, target) = (Scene::default(), gpu.texture(params.size, gpu.format).texture);
        let square = Content::SolidRect(Rect::sized(Vec2::splat(32.0)), Paint::Text);
        scene.apply(scene.diff(vec![Node::new(Key::new("square"), square)]));
        let mut brightness = Vec::new();
        while brightness.is_empty() || !renderer.is_finished() {
            renderer.draw(&mut scene, &params, &target);
            brightness.push(read_back(&gpu, &target).unwrap()[(8, 8)][0]);
        }
        assert!(brightness[0] < 100 && brightness[brightness.len() - 1] > 200, "{brightness:?}");
    }

    #[test]
    fn a_frame_after_a_resize_does_not_wait_for_a_slow_svg() {
        let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs/svg-slow-on-resize");
        let theme = Library::new(None, GAMES.roles()).load(&Source::Path(pack.into()), &mut vec![]);
        let (theme, gpu) =
            (CompiledTheme::check(theme.unwrap()).unwrap(), Gpu::offscreen().unwrap());
        let mut renderer = Renderer::new(gpu.clone(), FontLibrary::scan(), theme.into()).unwrap();
        let params = FrameParams { size: UVec2::splat(160), ..FrameParams::default() };
        let mut scene = Scene::default();
        let resize = |scene: &mut Scene, unit: f32| {
            let sprite = Figure::sprite(Art::new("daughter"), 1.0, Paint::Text);
            let node = Node::figure(Key::new("slow"), sprite).at(Vec2::splat(80.0)).unit(unit);
            scene.apply(scene.diff(vec![node]));
        };
        resize(&mut scene, 20.0);
        renderer.capture(&mut scene, &params).unwrap();
        resize(&mut scene, 150.0);
        renderer.draw(&mut scene, &params, &gpu.texture(params.size, gpu.format).texture);
        assert!(!renderer.is_finished());
        let picture = renderer.capture(&mut scene, &params).unwrap();
        assert!(renderer.is_finished() && picture[(110, 80)][0] > 190);
    }
}
