//! Keeps the figures and labels that frames draw, and has the missing ones prepared.
//!
//! A frame waits only briefly for the preparer, which is enough for a changed score or a hover.
//! When the work takes longer, a node shows its figure at the nearest size that the atlas has, or
//! else its own last picture. Screens that are expected soon are prepared between frames.

mod bake_cache;
mod bake_files;
mod chooser;

use std::{
    collections::VecDeque,
    iter::from_fn,
    sync::Arc,
    time::{Duration, Instant},
};

use rustc_hash::{FxHashMap, FxHashSet};

pub use self::bake_cache::BakeCache;
use self::chooser::Chooser;
use super::{
    CompiledTheme, FontLibrary, Gpu,
    atlas::{Atlas, AtlasEntry, EntryId},
    bake,
    preparer::{Job, Prepared, Preparer},
    text::TextLayers,
};
use crate::engine::{
    locale::Writing,
    scene::{Content, Item, Key, Node, Rect, Scene},
};

/// The most that a frame waits for the preparer.
const LONGEST_WAIT: Duration = Duration::from_micros(500);
/// The work that handing one figure or label to the GPU takes, whatever its size, in bytes copied.
const BYTES_PER_UPLOAD: usize = 12 << 10;
/// How many screens can be expected at once.
const MOST_EXPECTED: usize = 2;
/// How many jobs are ordered at once for expected screens. A frame that lacks something has to take
/// in their results before its own.
const MOST_JOBS_AHEAD: usize = 64;

/// Counts what has been made for the GPU. Moving a figure that is already there adds nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Work {
    /// How many figures were turned into triangles or pixels.
    pub tessellations: u32,
    /// How many figures and labels were sent to the GPU.
    pub uploads: u32,
}

/// How much more may be taken in before the rest is left for later. Taking in costs the frame's
/// thread the bytes that it copies, and costs the GPU the texels that it shades.
pub struct Budget {
    bytes: usize,
    texels: f32,
    /// Until when to wait for a result, or `None` to wait for as long as it takes.
    deadline: Option<Instant>,
}

impl Budget {
    pub const UNLIMITED: Self = Self { bytes: usize::MAX, texels: f32::INFINITY, deadline: None };

    /// Returns the budget of a frame that lacks something, in a window of this many pixels.
    pub fn of_frame(pixels: f32) -> Self {
        let deadline = Some(Instant::now() + LONGEST_WAIT);
        Self { bytes: 1280 << 10, texels: pixels, deadline }
    }

    /// Returns the smaller budget for what is only expected, which follows a frame's own work.
    fn between_frames(pixels: f32) -> Self {
        Self { bytes: 640 << 10, texels: pixels / 4.0, deadline: Some(Instant::now()) }
    }

    fn is_spent(&self) -> bool {
        self.bytes == 0 || self.texels <= 0.0
    }
}

/// What a frame could not draw as it should be.
#[derive(Default)]
pub struct Lacking {
    /// The bounds of the items that are not ready.
    pub bounds: Vec<Rect>,
    /// Whether any of those items had nothing to stand in for it, and so was left out.
    pub has_gaps: bool,
}

pub struct Assets {
    pub atlas: Atlas,
    pub text: TextLayers,
    pub work: Work,
    preparer: Preparer,
    chooser: Chooser,
    writing: Writing,
    /// The atlas entry with which each node was last drawn.
    shown: FxHashMap<Key, EntryId>,
    /// The items of each screen that may soon be shown, by its key. The likeliest is first.
    expected: VecDeque<(Key, Vec<Item>)>,
    /// Whether the next frame takes in nothing from the preparer, unless it must finish.
    skips_delivery: bool,
}

impl Assets {
    pub fn new(gpu: &Gpu, fonts: Arc<FontLibrary>, theme: &Arc<CompiledTheme>) -> Self {
        Self {
            preparer: Preparer::start(gpu, fonts, theme.clone()),
            atlas: Atlas::new(gpu, theme.has_light()),
            text: TextLayers::new(gpu),
            work: Work::default(),
            chooser: Chooser::new(theme),
            writing: Writing::default(),
            shown: FxHashMap::default(),
            expected: VecDeque::new(),
            skips_delivery: false,
        }
    }

    pub fn set_theme(&mut self, gpu: &Gpu, theme: &Arc<CompiledTheme>) {
        self.preparer.set_theme(theme.clone());
        // A theme's first frame must shade the whole ground, so it bakes nothing.
        self.skip_next_delivery();
        self.forget_expected();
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

    /// Has all text set again if the way of writing is a new one, and returns whether it is.
    pub fn set_writing(&mut self, writing: Writing) -> bool {
        let is_new = std::mem::replace(&mut self.writing, writing) != writing;
        if is_new {
            self.preparer.set_writing(writing);
            self.text.outdate_labels();
            self.bake_anew();
        }
        is_new
    }

    pub fn skip_next_delivery(&mut self) {
        self.skips_delivery = true;
    }

    pub fn set_time(&mut self, seconds: f32) {
        self.chooser.time = seconds;
    }

    pub fn set_window_size(&mut self, size: glam::UVec2) {
        self.chooser.dot = super::dots::dot_in(size, &self.chooser.theme.theme);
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
        self.preparer.order(self.jobs(seen.iter().copied()));
    }

    /// Stores whatever the preparer has finished so far.
    pub fn take_delivery(&mut self, all: &[Item], gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) {
        let mut budget = Budget::UNLIMITED;
        while let Some(prepared) = self.preparer.receive(Some(Instant::now() + LONGEST_WAIT)) {
            self.store(prepared, &mut budget, all, gpu, encoder);
        }
    }

    /// Prepares as much of what the `seen` items need as the budget allows.
    pub fn prepare(
        &mut self,
        seen: &[&Item],
        all: &[Item],
        mut budget: Budget,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Lacking {
        if std::mem::take(&mut self.skips_delivery) && budget.deadline.is_some() {
            budget.bytes = 0;
        }
        self.forget_gone(all);
        let mut lacking = self.choose_pictures(seen);
        // A full atlas may start again and lose what it had, so one round is not always enough.
        while !lacking.bounds.is_empty() {
            let jobs = self.jobs(seen.iter().copied());
            let mut awaited = FxHashMap::from_iter(jobs.iter().map(Job::id).zip(0_usize..));
            self.preparer.order(jobs);
            if budget.deadline.is_none() {
                // A figure's place in the atlas decides its last bits, so a picture that waits for
                // everything takes it in the order of asking. The same scene then always gives the
                // same pixels, whichever thread finishes first.
                let mut results = Vec::from_iter(from_fn(|| self.preparer.receive(None)));
                results.sort_by_cached_key(|prepared| awaited.get(&prepared.id()).copied());
                awaited.clear();
                results.into_iter().for_each(|it| self.store(it, &mut budget, all, gpu, encoder));
            }
            while !awaited.is_empty()
                && !budget.is_spent()
                && let Some(prepared) = self.preparer.receive(budget.deadline)
            {
                awaited.remove(&prepared.id());
                self.store(prepared, &mut budget, all, gpu, encoder);
            }
            lacking = self.choose_pictures(seen);
            if !awaited.is_empty() {
                break;
            }
        }
        lacking
    }

    /// Notes that `screen` may soon be shown. It takes the place of any with the same key.
    pub fn expect(&mut self, screen: Node) {
        let (key, mut scene) = (screen.key, Scene::default());
        scene.apply(scene.diff(vec![screen]));
        self.expected.retain(|(other, _)| *other != key);
        self.expected.push_front((key, scene.draw_list().0.items().to_vec()));
        self.expected.truncate(MOST_EXPECTED);
    }

    pub fn forget_expected(&mut self) {
        self.expected.clear();
    }

    /// Takes in a little of what the expected screens need, in a window of this many pixels, and
    /// orders more. Returns whether any is still to come.
    pub fn prepare_expected(
        &mut self,
        all: &[Item],
        pixels: f32,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> bool {
        let mut budget = Budget::between_frames(pixels);
        while !budget.is_spent()
            && let Some(prepared) = self.preparer.receive(budget.deadline)
        {
            self.store(prepared, &mut budget, all, gpu, encoder);
        }
        let screens = self.expected.iter().filter(|_| self.atlas.can_hold_guesses());
        let jobs = screens.flat_map(|(_, items)| self.jobs(items));
        let jobs = Vec::from_iter(jobs.take(MOST_JOBS_AHEAD));
        self.preparer.order(jobs);
        self.is_preparing()
    }

    pub fn entry_of(&self, item: &Item) -> Option<AtlasEntry> {
        let id = self.shown.get(&item.key).filter(|_| !matches!(item.content, Content::Text(_)))?;
        self.atlas.entry(*id).filter(|entry| !entry.area.is_empty())
    }

    /// Gives each item the best picture that there is for it now.
    fn choose_pictures(&mut self, seen: &[&Item]) -> Lacking {
        let mut lacking = Lacking::default();
        for item in seen {
            let is_absent = match self.chooser.wanted(item).map(|wanted| wanted.id) {
                Some(id) if self.atlas.has(id) => {
                    self.shown.insert(item.key, id);
                    continue;
                }
                Some(id) => {
                    self.shown.extend(self.atlas.nearest(id).map(|nearest| (item.key, nearest)));
                    self.shown.get(&item.key).is_none_or(|&id| !self.atlas.has(id))
                }
                None if self.text.choose_label(item) => continue,
                None => !self.text.has_label(item),
            };
            lacking.bounds.push(item.bounds);
            lacking.has_gaps |= is_absent;
        }
        lacking
    }

    /// Lets go of what is remembered about nodes that have gone, once there is much of it.
    fn forget_gone(&mut self, all: &[Item]) {
        self.text.forget_unused(all.iter().chain(self.expected.iter().flat_map(|it| &it.1)));
        if self.shown.len() > 2 * all.len() + 64 {
            self.shown = all.iter().filter_map(|it| self.shown.remove_entry(&it.key)).collect();
        }
    }

    /// Lists what the items lack. Labels are quick and cannot be shown at another size, so they
    /// come first. The tallest figures follow, because the atlas packs best that way.
    fn jobs<'a>(&self, items: impl IntoIterator<Item = &'a Item>) -> Vec<Job> {
        let (mut jobs, mut figures, mut listed) = (Vec::new(), Vec::new(), FxHashSet::default());
        for item in items {
            match self.chooser.wanted(item) {
                Some(it) if self.atlas.has(it.id) || !listed.insert(it.id) => {}
                Some(it) => figures.push(it.job(&self.atlas)),
                None => jobs.extend(self.text.missing(item).map(|it| Job::Label(item.key, it))),
            }
        }
        figures.sort_by_key(|it| -(it.figure.bounds().height() * it.scale) as i32);
        jobs.extend(figures.into_iter().map(Job::Figure));
        jobs
    }

    /// Keeps a finished figure or label, and takes its cost from the budget.
    fn store(
        &mut self,
        prepared: Prepared,
        budget: &mut Budget,
        all: &[Item],
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        self.work.uploads += 1;
        let bytes = match prepared {
            Prepared::Label(key, spec, images) => self.text.insert(key, spec, images),
            Prepared::Figure(job, mesh) => {
                let bytes = mesh.bytes();
                budget.texels -= bake::extent(&job.figure, job.scale).area();
                self.work.tessellations += 1;
                let expected = self.expected.iter().filter(|_| self.atlas.can_hold_guesses());
                let items = Vec::from_iter(expected.map(|it| it.1.as_slice()).chain([all]));
                let in_use = || in_use(items.iter().copied().flatten(), &self.chooser, &self.shown);
                if self.atlas.insert(&job, mesh.draw_info, in_use, gpu, encoder).is_some() {
                    self.atlas.draw_later(job.id, *mesh);
                }
                bytes
            }
        };
        budget.bytes = budget.bytes.saturating_sub(BYTES_PER_UPLOAD + bytes);
    }
}

/// Returns the entries that these items want, and those that stand in for them.
fn in_use<'a>(
    items: impl Iterator<Item = &'a Item>,
    chooser: &Chooser,
    shown: &FxHashMap<Key, EntryId>,
) -> FxHashSet<EntryId> {
    let of_item =
        |item: &Item| [chooser.wanted(item).map(|it| it.id), shown.get(&item.key).copied()];
    items.flat_map(of_item).flatten().collect()
}

#[cfg(test)]
mod tests {
    use glam::{UVec2, Vec2};

    use super::*;
    use crate::{
        engine::{
            render::{FrameParams, Renderer, canvas::read_back},
            scene::{Art, Figure, Paint},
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
