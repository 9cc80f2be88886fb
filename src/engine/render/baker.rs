//! Draws prepared figures into the atlas through the material, and bakes the light where it can.

use std::ops::Range;

use glam::{Affine2, Vec2, vec2};
use image::RgbaImage;

use super::{
    atlas::Atlas,
    bake::Vertex,
    bake_inputs::{BakeInputs, Inputs},
    gpu::Gpu,
    passes::{draw_over, draw_over_all},
    pipelines::Pipelines,
    quads::{Details, Quads, View},
};
use crate::engine::scene::Rect;

/// Room for this many vertices is enough for any frame that keeps to its budget.
const MOST_KEPT_VERTICES: usize = 16 << 10;

pub struct Baker {
    quads: Quads,
    /// Room for the vertices that a frame bakes. It is kept, since fresh memory is slow to touch.
    vertices: Vec<Vertex>,
}

pub struct Baking<'a> {
    pub gpu: &'a Gpu,
    pub pipelines: &'a Pipelines,
    pub material_uniforms: &'a wgpu::BindGroup,
    /// The light's uniforms and the pixel at which to light figures, or `None` to bake no light.
    pub light: Option<(&'a wgpu::BindGroup, Vec2)>,
    /// Whether the material moves, so that every figure is drawn anew.
    pub is_repeated: bool,
}

struct Call {
    indices: Range<u32>,
    is_lit: bool,
    sheet: usize,
}

impl Baker {
    pub fn new(gpu: &Gpu) -> Self {
        Self { quads: Quads::new(gpu), vertices: Vec::new() }
    }

    /// Draws the waiting figures into the atlas, and returns the number of draw calls.
    pub fn bake(
        &mut self,
        atlas: &mut Atlas,
        job: &Baking,
        encoder: &mut wgpu::CommandEncoder,
    ) -> u32 {
        if atlas.undrawn().next().is_none() {
            return 0;
        }
        let mut calls = shade(atlas, job, &mut self.vertices, encoder);
        self.vertices.clear();
        self.vertices.shrink_to(MOST_KEPT_VERTICES);
        if let Some((uniforms, centre)) = job.light {
            calls += self.light(atlas, job, uniforms, centre, encoder);
        }
        atlas.mark_drawn(job.light.is_some(), job.is_repeated);
        calls
    }

    fn light(
        &mut self,
        atlas: &Atlas,
        job: &Baking,
        uniforms: &wgpu::BindGroup,
        centre: Vec2,
        encoder: &mut wgpu::CommandEncoder,
    ) -> u32 {
        let size = atlas.size().as_vec2();
        self.quads.begin(size, size);
        for (entry, mesh) in atlas.undrawn() {
            let Some(face) = mesh.draw_info.face else { continue };
            let in_place =
                Affine2::from_scale_angle_translation(Vec2::splat(entry.scale), 0.0, entry.origin);
            let shift = centre - in_place.transform_point2(face.rect.centre());
            let details = Details { shift, ..Details::of_face(face, entry.scale) };
            let view = View { window: Rect::sized(size), lens: None };
            self.quads.push_figure(entry, in_place, view, Vec2::X, Some(details));
        }
        let (Some(light), Some(last)) = (&job.pipelines.baked_light, self.quads.take_runs().pop())
        else {
            return 0;
        };
        self.quads.upload(job.gpu);
        // The first plane is the target, so it cannot be read.
        let planes =
            atlas.planes().iter().enumerate().map(|(index, it)| (index > 0).then_some(&it.view));
        let mut pass = draw_over(encoder, &atlas.planes()[0].view);
        light.select(&mut pass, uniforms, &job.gpu.inputs(true, planes));
        self.quads.draw(&mut pass, 0..last.quads.end);
        1
    }
}

fn shade(
    atlas: &Atlas,
    job: &Baking,
    vertices: &mut Vec<Vertex>,
    encoder: &mut wgpu::CommandEncoder,
) -> u32 {
    let gpu = job.gpu;
    let (mut indices, mut calls) = (Vec::new(), Vec::<Call>::new());
    let (to_clip, mut inputs) = (vec2(2.0, -2.0) / atlas.size().as_vec2(), BakeInputs::default());
    // Figures do not overlap, so all their first runs can go together, then all their second.
    let mut runs = Vec::new();
    for (entry, mesh) in atlas.undrawn() {
        // Room is never used twice, so only a figure that is drawn again needs wiping.
        for plane in atlas.planes().iter().filter(|_| job.is_repeated) {
            let size = entry.area.size().as_uvec2();
            gpu.upload(&plane.texture, &RgbaImage::new(size.x, size.y), entry.area.min);
        }
        if let Some((sprite, place)) = &mesh.sprite {
            sprite.copy_to(&atlas.planes()[0].texture, *place + entry.origin, encoder);
        }
        let first = vertices.len() as u32;
        vertices.extend(mesh.vertices.iter().map(|&(mut vertex)| {
            let texel =
                (vertex.position + entry.origin).clamp(entry.area.min + 1.0, entry.area.max - 1.0);
            vertex.position = texel * to_clip + vec2(-1.0, 1.0);
            vertex
        }));
        let fields = mesh.fields.as_ref();
        // Layers with no picture of their own share the first one's slot, for its fields.
        let slots = Vec::from_iter(
            (0..mesh.pictures.len().max(1))
                .map(|index| inputs.place(Inputs { picture: mesh.pictures.get(index), fields })),
        );
        let mut step = 0;
        for run in &mesh.runs {
            let slot = slots[run.picture.unwrap_or(0)];
            let own = &mut vertices[first as usize..][run.vertices.clone()];
            own.iter_mut().for_each(|vertex| vertex.shift_inputs(slot.corner));
            // Odd steps are the lit ones.
            step += usize::from(run.is_lit != (step % 2 == 1));
            let own = &mesh.indices[run.indices.start as usize..run.indices.end as usize];
            runs.push((step, first, own, slot.sheet));
        }
    }
    runs.sort_by_key(|&(step, ..)| step);
    for (step, first, own, sheet) in runs {
        let (start, is_lit) = (indices.len() as u32, step % 2 == 1);
        indices.extend(own.iter().map(|index| first + index));
        let end = indices.len() as u32;
        match calls.last_mut().filter(|last| last.is_lit == is_lit && last.sheet == sheet) {
            Some(last) => last.indices.end = end,
            None => calls.push(Call { indices: start..end, is_lit, sheet }),
        }
    }
    if indices.is_empty() {
        return 0;
    }
    let sheets = inputs.upload(gpu, encoder);
    let mut pass = draw_over_all(encoder, atlas.planes().iter().map(|plane| &plane.view));
    pass.set_vertex_buffer(0, gpu.buffer_of(vertices, wgpu::BufferUsages::VERTEX).slice(..));
    pass.set_index_buffer(
        gpu.buffer_of(&indices, wgpu::BufferUsages::INDEX).slice(..),
        wgpu::IndexFormat::Uint32,
    );
    for call in &calls {
        let pipeline =
            if call.is_lit { &job.pipelines.lit_material } else { &job.pipelines.material };
        if let Some(pipeline) = pipeline {
            pipeline.select(&mut pass, job.material_uniforms, &sheets[call.sheet]);
            pass.draw_indexed(call.indices.clone(), 0, 0..1);
        }
    }
    calls.len() as u32
}
