//! One texture that holds every figure on screen, each drawn once at the scale it is shown.

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    bake::{self, FigureMesh},
    gpu::{Gpu, RenderTexture},
    passes::draw_over,
};
use crate::engine::scene::{Figure, Rect};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const FIRST_SIZE: UVec2 = UVec2::new(2048, 1024);
const LONGEST_SIDE: u32 = 8192;

/// Where a figure is in the atlas.
#[derive(Clone, Copy)]
pub struct AtlasEntry {
    /// The texel of the figure's origin.
    pub origin: Vec2,
    /// Texels per unit.
    pub scale: f32,
    pub area: Rect,
}

/// A figure at a number of pixels per unit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct EntryId(u64, u32);

impl EntryId {
    pub fn of(figure: &Figure, unit: f32) -> Self {
        Self(figure.id(), unit.to_bits())
    }
}

pub struct Atlas {
    pub texture: RenderTexture,
    allocator: AtlasAllocator,
    entries: FxHashMap<EntryId, AtlasEntry>,
    /// Below 1 only when the largest texture cannot hold the screen's figures.
    resolution: f32,
    /// Entries whose pixels are still to be drawn, or are drawn anew as the material moves.
    meshes: Vec<(EntryId, FigureMesh)>,
}

impl Atlas {
    pub fn new(gpu: &Gpu) -> Self {
        Self::sized(gpu, FIRST_SIZE, 1.0)
    }

    fn sized(gpu: &Gpu, size: UVec2, resolution: f32) -> Self {
        let texture = gpu.texture(size, FORMAT);
        let allocator = allocator(texture.size());
        Self { texture, allocator, entries: FxHashMap::default(), resolution, meshes: Vec::new() }
    }

    pub fn entry(&self, id: EntryId) -> Option<AtlasEntry> {
        self.entries.get(&id).copied()
    }

    /// The texels per unit that a figure should be prepared at.
    pub fn scale_for(&self, unit: f32) -> f32 {
        unit * self.resolution
    }

    /// When it is full it keeps only what is `in_use`, and grows if that is not enough.
    pub fn insert(
        &mut self,
        (figure, unit, scale): (&Figure, f32, f32),
        mesh: FigureMesh,
        in_use: impl FnOnce() -> FxHashSet<EntryId>,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let (id, extent) = (EntryId::of(figure, unit), bake::extent(figure, scale));
        if scale != self.scale_for(unit) {
            return;
        }
        let corner = allocate(&mut self.allocator, extent)
            .or_else(|| self.repack(extent, &in_use(), gpu, encoder));
        if let Some(origin) = corner.map(|corner| corner - extent.min) {
            self.entries.insert(id, AtlasEntry { origin, scale, area: extent.moved(origin) });
            self.meshes.push((id, mesh));
        } else if self.resolution > 0.01 {
            *self = Self::sized(gpu, self.texture.size(), self.resolution * 0.7);
        } else {
            self.entries.insert(id, AtlasEntry { origin: Vec2::ZERO, scale, area: Rect::EMPTY });
        }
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
        let longest = LONGEST_SIDE.min(gpu.longest_side());
        let larger = |size: &UVec2| {
            let factor = if size.x > size.y { UVec2::new(1, 2) } else { UVec2::new(2, 1) };
            Some(size * factor).filter(|size| size.max_element() <= longest)
        };
        let pack = |size: UVec2| {
            // With little room to spare it would soon be full again.
            let is_tight = needed > size.element_product() as f32 * 0.6;
            let mut allocator =
                Some(allocator(size)).filter(|_| !is_tight || larger(&size).is_none())?;
            let corner = allocate(&mut allocator, extent)?;
            let corners = kept.iter().map(|(_, entry)| allocate(&mut allocator, entry.area));
            Some((size, corner, corners.collect::<Option<Vec<_>>>()?, allocator))
        };
        let (size, corner, corners, allocator) =
            std::iter::successors(Some(self.texture.size()), larger).find_map(pack)?;

        let old = std::mem::replace(&mut self.texture, gpu.texture(size, FORMAT));
        self.entries.clear();
        self.meshes.retain(|(id, _)| in_use.contains(id));
        let undrawn = FxHashSet::from_iter(self.meshes.iter().map(|(id, _)| *id));
        for ((id, entry), corner) in kept.into_iter().zip(corners) {
            if !undrawn.contains(&id) {
                encoder.copy_texture_to_texture(
                    texels_at(&old, entry.area.min),
                    texels_at(&self.texture, corner),
                    extent_of(entry.area.size().as_uvec2()),
                );
            }
            let shift = corner - entry.area.min;
            let (origin, area) = (entry.origin + shift, entry.area.moved(shift));
            self.entries.insert(id, AtlasEntry { origin, area, ..entry });
        }
        self.allocator = allocator;
        Some(corner)
    }

    /// Draws the new entries, and all of them if the material moves. Returns the draw calls made.
    pub fn bake(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        material: &wgpu::RenderPipeline,
        uniforms: &wgpu::BindGroup,
        moves: bool,
    ) -> u32 {
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        let to_clip = vec2(2.0, -2.0) / self.texture.size().as_vec2();
        for (id, mesh) in &self.meshes {
            let entry = self.entries[id];
            // Room is never used twice, so only a figure that is drawn again needs wiping.
            if moves {
                let size = entry.area.size().as_uvec2();
                self.upload(gpu, &RgbaImage::new(size.x, size.y), entry.area.min);
            }
            if let Some((sprite, place)) = &mesh.sprite {
                self.upload(gpu, sprite, *place + entry.origin);
            }
            let first = vertices.len() as u32;
            indices.extend(mesh.indices.iter().map(|index| first + index));
            vertices.extend(mesh.vertices.iter().map(|&(mut vertex)| {
                let texel = (vertex.position + entry.origin)
                    .clamp(entry.area.min + 1.0, entry.area.max - 1.0);
                vertex.position = texel * to_clip + vec2(-1.0, 1.0);
                vertex
            }));
        }
        if !moves {
            self.meshes.clear();
        }
        if indices.is_empty() {
            return 0;
        }
        let mut pass = draw_over(encoder, &self.texture.view);
        pass.set_pipeline(material);
        pass.set_bind_group(0, uniforms, &[]);
        pass.set_vertex_buffer(0, gpu.buffer_of(&vertices, wgpu::BufferUsages::VERTEX).slice(..));
        pass.set_index_buffer(
            gpu.buffer_of(&indices, wgpu::BufferUsages::INDEX).slice(..),
            wgpu::IndexFormat::Uint32,
        );
        pass.draw_indexed(0..indices.len() as u32, 0, 0..1);
        1
    }

    fn upload(&self, gpu: &Gpu, pixels: &RgbaImage, corner: Vec2) {
        let layout = wgpu::TexelCopyBufferLayout {
            offset: 0,
            bytes_per_row: Some(pixels.width() * 4),
            rows_per_image: None,
        };
        let size = extent_of(pixels.dimensions().into());
        gpu.queue.write_texture(texels_at(&self.texture, corner), pixels, layout, size);
    }
}

fn allocator(size: UVec2) -> AtlasAllocator {
    AtlasAllocator::new(size2(size.x as i32, size.y as i32))
}

fn allocate(allocator: &mut AtlasAllocator, extent: Rect) -> Option<Vec2> {
    let place = allocator.allocate(size2(extent.width() as i32, extent.height() as i32))?;
    Some(vec2(place.rectangle.min.x as f32, place.rectangle.min.y as f32))
}

fn texels_at(texture: &RenderTexture, corner: Vec2) -> wgpu::TexelCopyTextureInfo<'_> {
    let origin = wgpu::Origin3d { x: corner.x as u32, y: corner.y as u32, z: 0 };
    wgpu::TexelCopyTextureInfo { origin, ..texture.texture.as_image_copy() }
}

fn extent_of(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}
