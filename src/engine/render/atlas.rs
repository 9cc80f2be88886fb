//! One texture that holds every figure on screen, each drawn once at the scale it is shown.

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    bake::{self, DrawInfo, FigureMesh},
    bake_inputs::StagedImage,
    gpu::{Gpu, RenderTexture, extent_of, texels_at},
    passes::wipe,
    preparer::FigureJob,
};
use crate::engine::scene::Rect;

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const FIRST_SIZE: UVec2 = UVec2::new(2048, 1024);
const LONGEST_SIDE: u32 = 8192;
/// An atlas with more texels than this holds only what is on the screen.
const MOST_TEXELS_FOR_GUESSES: u32 = 4096 * 4096;

/// Where a figure is in the atlas.
#[derive(Clone, Copy)]
pub struct AtlasEntry {
    /// The texel of the figure's origin.
    pub origin: Vec2,
    /// The number of texels in one of the figure's units.
    pub scale: f32,
    pub area: Rect,
    pub draw_info: DrawInfo,
}

/// Identifies one picture of a figure, at one size and in one variant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EntryId {
    /// A hash of all that the picture depends on, except its size.
    pub picture: u64,
    /// The bits of the number of pixels in one of the figure's units.
    pub unit_bits: u32,
}

impl EntryId {
    pub fn new(picture: u64, unit: f32) -> Self {
        Self { picture, unit_bits: unit.to_bits() }
    }

    fn unit(self) -> f32 {
        f32::from_bits(self.unit_bits)
    }
}

pub struct Atlas {
    planes: Vec<RenderTexture>,
    /// Planes that the current theme does not need, kept for the next theme.
    spare_planes: Vec<RenderTexture>,
    allocator: AtlasAllocator,
    entries: FxHashMap<EntryId, AtlasEntry>,
    /// The entries of each picture, which differ in size.
    sizes: FxHashMap<u64, Vec<EntryId>>,
    longest_side: u32,
    /// Texels per pixel. It is below 1 only when the largest texture cannot hold all the figures.
    resolution: f32,
    /// Entries whose pixels are still to be drawn, or are drawn anew as the material moves.
    meshes: Vec<(EntryId, FigureMesh<StagedImage>)>,
}

impl Atlas {
    pub fn new(gpu: &Gpu, has_light: bool) -> Self {
        Self::sized(gpu, FIRST_SIZE, plane_count(has_light), 1.0)
    }

    /// Empties the atlas for another theme. It keeps its textures, since freeing them is slow.
    pub fn clear(&mut self, gpu: &Gpu, has_light: bool) {
        let (size, count) = (self.size(), plane_count(has_light));
        self.planes.append(&mut self.spare_planes);
        self.spare_planes = self.planes.split_off(count.min(self.planes.len()));
        // The wipe is submitted at once, or it would run after this frame's uploads and erase them.
        let mut encoder = gpu.encoder();
        wipe(&mut encoder, self.planes.iter().map(|plane| &plane.view));
        gpu.queue.submit([encoder.finish()]);
        self.planes.resize_with(count, || gpu.texture(size, FORMAT));
        (self.allocator, self.resolution) = (allocator(size), 1.0);
        self.entries.clear();
        self.sizes.clear();
        self.meshes.clear();
    }

    fn sized(gpu: &Gpu, size: UVec2, planes: usize, resolution: f32) -> Self {
        let planes = Vec::from_iter((0..planes).map(|_| gpu.texture(size, FORMAT)));
        let allocator = allocator(planes[0].size());
        let (spare_planes, entries, sizes, meshes) = Default::default();
        let longest_side = LONGEST_SIDE.min(gpu.longest_side());
        Self { planes, spare_planes, allocator, entries, sizes, longest_side, resolution, meshes }
    }

    /// Returns the atlas's textures. The first holds the unlit layers. With a light, three more
    /// hold the lit layers' colour, their normal and coverage, and their `extra` values.
    pub fn planes(&self) -> &[RenderTexture] {
        &self.planes
    }

    pub fn size(&self) -> UVec2 {
        self.planes[0].size()
    }

    pub fn entry(&self, id: EntryId) -> Option<AtlasEntry> {
        self.entries.get(&id).copied()
    }

    pub fn has(&self, id: EntryId) -> bool {
        self.entries.contains_key(&id)
    }

    /// Returns the entry of the same picture whose size is nearest, by ratio.
    pub fn nearest(&self, wanted: EntryId) -> Option<EntryId> {
        let distance = |id: &EntryId| (id.unit() / wanted.unit()).ln().abs();
        let sizes = self.sizes.get(&wanted.picture)?.iter().copied();
        sizes.min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// Whether the atlas may grow for figures that nothing shows yet. They must never take much
    /// memory, or cost the figures on the screen their sharpness.
    pub fn can_hold_guesses(&self) -> bool {
        let size = self.size();
        size.element_product() <= MOST_TEXELS_FOR_GUESSES
            && size.max_element() * 2 <= self.longest_side
            && self.resolution == 1.0
    }

    /// The texels per unit that a figure should be prepared at.
    pub fn scale_for(&self, id: EntryId) -> f32 {
        id.unit() * self.resolution
    }

    /// Makes room for a figure, and returns its place, or `None` if it got none. A full atlas keeps
    /// only what is `in_use`, and grows if it must. If it cannot grow, it starts again at a lower
    /// resolution.
    pub fn insert(
        &mut self,
        &FigureJob { id, ref figure, scale, .. }: &FigureJob,
        draw_info: DrawInfo,
        in_use: impl FnOnce() -> FxHashSet<EntryId>,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Option<Rect> {
        if scale != self.scale_for(id) || self.has(id) {
            return None;
        }
        let extent = bake::extent(figure, scale);
        let corner = allocate(&mut self.allocator, extent)
            .or_else(|| self.repack(extent, &in_use(), gpu, encoder));
        if let Some(origin) = corner.map(|corner| corner - extent.min) {
            let area = extent.moved(origin);
            self.add(id, AtlasEntry { origin, scale, area, draw_info });
            return Some(area);
        } else if self.resolution > 0.01 {
            *self = Self::sized(gpu, self.size(), self.planes.len(), self.resolution * 0.7);
        } else {
            self.add(id, AtlasEntry { origin: Vec2::ZERO, scale, area: Rect::EMPTY, draw_info });
        }
        None
    }

    /// Keeps the mesh of a figure that has just been inserted, for the baker to draw.
    pub fn draw_later(&mut self, id: EntryId, mesh: FigureMesh<StagedImage>) {
        self.meshes.push((id, mesh));
    }

    fn add(&mut self, id: EntryId, entry: AtlasEntry) {
        self.entries.insert(id, entry);
        self.sizes.entry(id.picture).or_default().push(id);
    }

    /// Copies what is in use to a fresh texture, and returns the place there for `extent`.
    fn repack(
        &mut self,
        extent: Rect,
        in_use: &FxHashSet<EntryId>,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) -> Option<Vec2> {
        let mut kept = Vec::from_iter(self.entries.iter().map(|(&id, &entry)| (id, entry)));
        kept.retain(|(id, entry)| in_use.contains(id) && !entry.area.is_empty());
        // Shelves pack best with the tallest first.
        kept.sort_by_key(|(_, entry)| -entry.area.height() as i32);
        let needed = kept.iter().map(|(_, entry)| entry.area.area()).sum::<f32>() + extent.area();
        let longest = self.longest_side;
        let larger = |size: &UVec2| {
            let factor = if size.x > size.y { UVec2::new(1, 2) } else { UVec2::new(2, 1) };
            Some(size * factor).filter(|size| size.max_element() <= longest)
        };
        let pack = |size: UVec2| {
            // With little room to spare, the atlas would soon be full again.
            let is_tight = needed > size.element_product() as f32 * 0.6;
            let mut allocator =
                Some(allocator(size)).filter(|_| !is_tight || larger(&size).is_none())?;
            let corner = allocate(&mut allocator, extent)?;
            let corners = kept.iter().map(|(_, entry)| allocate(&mut allocator, entry.area));
            Some((size, corner, corners.collect::<Option<Vec<_>>>()?, allocator))
        };
        let (size, corner, corners, allocator) =
            std::iter::successors(Some(self.size()), larger).find_map(pack)?;

        let new = self.planes.iter().map(|_| gpu.texture(size, FORMAT)).collect();
        let old = std::mem::replace(&mut self.planes, new);
        self.spare_planes.clear();
        self.entries.clear();
        self.sizes.clear();
        self.meshes.retain(|(id, _)| in_use.contains(id));
        let undrawn = FxHashSet::from_iter(self.meshes.iter().map(|(id, _)| *id));
        for ((id, entry), corner) in kept.into_iter().zip(corners) {
            for (old, new) in old.iter().zip(&self.planes).filter(|_| !undrawn.contains(&id)) {
                encoder.copy_texture_to_texture(
                    texels_at(&old.texture, entry.area.min),
                    texels_at(&new.texture, corner),
                    extent_of(entry.area.size().as_uvec2()),
                );
            }
            let shift = corner - entry.area.min;
            let (origin, area) = (entry.origin + shift, entry.area.moved(shift));
            self.add(id, AtlasEntry { origin, area, ..entry });
        }
        self.allocator = allocator;
        Some(corner)
    }

    pub fn undrawn(&self) -> impl Iterator<Item = (AtlasEntry, &FigureMesh<StagedImage>)> {
        self.meshes.iter().map(|(id, mesh)| (self.entries[id], mesh))
    }

    /// Stops drawing figures anew, so that they keep the pixels that a moving material last gave.
    pub fn stop_redrawing(&mut self) {
        self.meshes.clear();
    }

    /// Records that the waiting figures were drawn. With `will_repeat` they stay to be drawn again.
    pub fn mark_drawn(&mut self, is_light_baked: bool, will_repeat: bool) {
        for (id, _) in self.meshes.iter().filter(|_| is_light_baked) {
            self.entries.entry(*id).and_modify(|entry| entry.draw_info.face = None);
        }
        if !will_repeat {
            self.meshes.clear();
        }
    }
}

fn plane_count(has_light: bool) -> usize {
    if has_light { 4 } else { 1 }
}

fn allocator(size: UVec2) -> AtlasAllocator {
    AtlasAllocator::new(size2(size.x as i32, size.y as i32))
}

fn allocate(allocator: &mut AtlasAllocator, extent: Rect) -> Option<Vec2> {
    let place = allocator.allocate(size2(extent.width() as i32, extent.height() as i32))?;
    Some(vec2(place.rectangle.min.x as f32, place.rectangle.min.y as f32))
}
