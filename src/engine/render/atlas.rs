//! One texture that holds every figure on screen, each drawn once at the scale it is shown.

use etagere::{AtlasAllocator, size2};
use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::{
    bake::{self, FigureMesh, Vertex},
    fonts::Typesetter,
    gpu::{Gpu, RenderTexture},
    passes::draw_over,
};
use crate::engine::{
    scene::{Figure, Rect},
    theme::Theme,
};

pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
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
pub type Wanted<'a> = (&'a Figure, f32);

pub struct Atlas {
    pub sheet: RenderTexture,
    allocator: AtlasAllocator,
    stamps: FxHashMap<(u64, u32), AtlasEntry>,
    /// Below 1 only when the largest texture cannot hold the screen's figures.
    fineness: f32,
    /// Stamps that have a place but no pixels yet.
    unbaked: Vec<(AtlasEntry, FigureMesh)>,
    /// The meshes of the baked stamps, kept while the material moves.
    baked: Vec<(AtlasEntry, FigureMesh)>,
}

impl Atlas {
    pub fn new(gpu: &Gpu, size: UVec2) -> Self {
        let sheet = gpu.sheet(size, FORMAT);
        let allocator = AtlasAllocator::new(size2(sheet.size().x as i32, sheet.size().y as i32));
        Self {
            sheet,
            allocator,
            stamps: FxHashMap::default(),
            fineness: 1.0,
            unbaked: vec![],
            baked: vec![],
        }
    }

    pub fn clear(&mut self) {
        self.allocator.clear();
        self.stamps.clear();
        self.unbaked.clear();
        self.baked.clear();
    }

    pub fn stamp(&self, (figure, unit): Wanted) -> Option<AtlasEntry> {
        self.stamps.get(&(figure.id(), unit.to_bits())).copied()
    }

    /// Makes room for all these figures. When it is full it starts afresh, then grows.
    pub fn admit<'a>(
        &mut self,
        wanted: impl Iterator<Item = Wanted<'a>> + Clone,
        gpu: &Gpu,
        theme: &Theme,
        typesetter: &mut Typesetter,
    ) {
        let mut fresh = self.stamps.is_empty();
        loop {
            if let Some(placed) = self.place(wanted.clone()) {
                let recipes = placed.into_iter().map(|(stamp, figure)| {
                    (stamp, FigureMesh::new(figure, stamp.scale, theme, typesetter))
                });
                return self.unbaked.extend(recipes);
            }
            let size = self.sheet.size();
            if !fresh {
                (fresh, self.fineness) = (true, 1.0);
            } else if size.min_element() < LONGEST_SIDE.min(gpu.longest_side()) {
                *self = Self::new(
                    gpu,
                    size * if size.x > size.y { UVec2::new(1, 2) } else { UVec2::new(2, 1) },
                );
            } else if self.fineness > 0.01 {
                self.fineness *= 0.7;
            } else {
                return self.clear();
            }
            self.clear();
        }
    }

    fn place<'a>(
        &mut self,
        wanted: impl Iterator<Item = Wanted<'a>>,
    ) -> Option<Vec<(AtlasEntry, &'a Figure)>> {
        let mut missing: Vec<Wanted> =
            wanted.filter(|&wanted| self.stamp(wanted).is_none()).collect();
        // Shelves pack best with the tallest first.
        missing.sort_by_key(|&(figure, unit)| -(figure.bounds().height() * unit) as i32);
        let mut placed = Vec::new();
        for (figure, unit) in missing {
            if self.stamp((figure, unit)).is_none() {
                let scale = unit * self.fineness;
                let extent = bake::extent(figure, scale);
                let corner = self
                    .allocator
                    .allocate(size2(extent.width() as i32, extent.height() as i32))?
                    .rectangle
                    .min;
                let origin = vec2(corner.x as f32, corner.y as f32) - extent.min;
                let stamp = AtlasEntry { origin, scale, area: extent.moved(origin) };
                self.stamps.insert((figure.id(), unit.to_bits()), stamp);
                placed.push((stamp, figure));
            }
        }
        Some(placed)
    }

    /// Draws the new stamps, and all of them if the material moves. Returns the draw calls made.
    pub fn bake(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        material: &wgpu::RenderPipeline,
        uniforms: &wgpu::BindGroup,
        moves: bool,
    ) -> u32 {
        self.baked.append(&mut self.unbaked);
        let (mut vertices, mut indices) = (Vec::new(), Vec::new());
        let to_clip = vec2(2.0, -2.0) / self.sheet.size().as_vec2();
        for (stamp, recipe) in &self.baked {
            self.lay_ground(gpu, stamp, recipe);
            let first = vertices.len() as u32;
            indices.extend(recipe.indices.iter().map(|index| first + index));
            vertices.extend(recipe.vertices.iter().map(|&vertex| {
                let texel = (vertex.position + stamp.origin)
                    .clamp(stamp.area.min + 1.0, stamp.area.max - 1.0);
                let mut placed: Vertex = vertex;
                placed.position = texel * to_clip + vec2(-1.0, 1.0);
                placed
            }));
        }
        if !moves {
            self.baked.clear();
        }
        if indices.is_empty() {
            return 0;
        }
        let mut pass = draw_over(encoder, &self.sheet.view);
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

    /// Wipes a stamp's area, and puts its sprite there if it has one.
    fn lay_ground(&self, gpu: &Gpu, stamp: &AtlasEntry, recipe: &FigureMesh) {
        let (corner, size) = (stamp.area.min.as_uvec2(), stamp.area.size().as_uvec2());
        let mut pixels = RgbaImage::new(size.x, size.y);
        if let Some((sprite, place)) = &recipe.sprite {
            let place = *place + stamp.origin - stamp.area.min;
            image::imageops::replace(&mut pixels, sprite, place.x as i64, place.y as i64);
        }
        gpu.queue.write_texture(
            wgpu::TexelCopyTextureInfo {
                origin: wgpu::Origin3d { x: corner.x, y: corner.y, z: 0 },
                ..self.sheet.texture.as_image_copy()
            },
            &pixels,
            wgpu::TexelCopyBufferLayout {
                offset: 0,
                bytes_per_row: Some(size.x * 4),
                rows_per_image: None,
            },
            wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        );
    }
}
