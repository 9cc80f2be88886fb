//! Prepares figures for drawing into the atlas: meshes for the material shader, pixels for sprites.

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use image::RgbaImage;

use super::{fonts::Typesetter, mesh::Mesh, outline};
use crate::engine::{
    scene::{Figure, Layer, Outline, Rect, Style},
    theme::Theme,
};

/// See `KarakuriVertex` in `shaders/bake.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    /// Pixels from the figure's origin, until the atlas places it.
    pub position: Vec2,
    local: Vec3,
    color: [f32; 4],
    frame: [f32; 4],
    finish: [f32; 4],
}

impl Vertex {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x3, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4],
    };
}

/// Everything needed to draw one figure at one scale.
#[derive(Default)]
pub struct FigureMesh {
    /// Goes beneath the meshes, with its top left at this pixel.
    pub sprite: Option<(RgbaImage, Vec2)>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl FigureMesh {
    pub fn new(figure: &Figure, scale: f32, theme: &Theme, typesetter: &mut Typesetter) -> Self {
        if let Some(pixels) = figure.pixels() {
            let size = (figure.bounds().size() * scale).round().max(Vec2::ONE).as_uvec2();
            let pixels = image::imageops::resize(pixels, size.x, size.y, image::imageops::Triangle);
            return Self { sprite: Some((pixels, Vec2::ZERO)), ..Self::default() };
        }
        let sprite = figure.skin().and_then(|sprite| {
            let area = sprite.rect.scaled(scale).rounded();
            let size = area.size().max(Vec2::ONE).as_uvec2();
            let sheet = theme.sprites.find(sprite.art, None, None)?;
            Some((sheet.draw(sheet.cell(0, None), size, theme.colors.get(sprite.paint))?, area.min))
        });
        let mut mesh = Self { sprite, ..Self::default() };
        for layer in figure.layers(mesh.sprite.is_some()) {
            mesh.add(layer, scale, theme, typesetter);
        }
        mesh
    }

    pub fn bytes(&self) -> usize {
        let sprite = self.sprite.as_ref().map_or(0, |(pixels, _)| pixels.len());
        sprite + size_of_val(&self.vertices[..]) + size_of_val(&self.indices[..])
    }

    fn add(&mut self, layer: &Layer, scale: f32, theme: &Theme, typesetter: &mut Typesetter) {
        let mut color = Vec4::from(theme.colors.get(layer.paint).to_floats());
        color.w *= layer.alpha;
        if color.w == 0.0 {
            return;
        }
        let stroke = match layer.style {
            Style::Stroke { width } | Style::Dashed { width, .. } => Some(width * scale),
            Style::Fill | Style::Soft { .. } => None,
        };
        // A hairline is drawn a pixel wide and fainter.
        color.w *= stroke.map_or(1.0, |width| width.min(1.0));
        let stroke = stroke.map(|width| if width < 4.0 { width.round().max(1.0) } else { width });

        let mut frame = layer.outline.bounds().scaled(scale);
        let mut radius = 0.0;
        let path = match &layer.outline {
            Outline::Box(_, corner) => {
                radius = (theme.radius(*corner) * scale).min(frame.size().min_element() / 2.0);
                if radius * 2.0 < frame.size().max_element() - 0.01 {
                    // Straight edges are sharp only on whole pixels.
                    let half = stroke.unwrap_or(0.0) / 2.0;
                    frame = frame.grown(half).rounded().grown(-half);
                }
                outline::rounded_box(frame, radius)
            }
            Outline::Polygon(points) => outline::polyline(points, scale, true),
            Outline::Line(points) => outline::polyline(points, scale, false),
            Outline::Glyphs(text, rect) => outline::glyphs(text, rect.scaled(scale), typesetter),
        };
        let (mesh, blur) = match (layer.style, stroke) {
            (Style::Soft { blur }, _) => (Mesh::quad(frame.grown(blur * scale)), blur),
            (Style::Dashed { dash, .. }, Some(width)) => {
                (Mesh::stroke(&outline::dashed(&path, dash * scale), width), 0.0)
            }
            (_, Some(width)) => (Mesh::stroke(&path, width), 0.0),
            (_, None) => (Mesh::fill(&path), 0.0),
        };

        let first = self.vertices.len() as u32;
        self.indices.extend(mesh.indices.iter().map(|index| first + index));
        let half_size = frame.size() / 2.0 / scale;
        self.vertices.extend(mesh.vertices.iter().map(|&(position, coverage)| Vertex {
            position,
            local: ((position - frame.centre()) / scale).extend(coverage),
            color: color.into(),
            frame: [half_size.x, half_size.y, radius / scale, blur],
            finish: [layer.tilt.x, layer.tilt.y, 1.0 / scale, layer.material as u32 as f32],
        }));
    }
}

/// The pixels that a figure needs, from its origin, with a clear margin all round.
pub fn extent(figure: &Figure, scale: f32) -> Rect {
    figure.bounds().scaled(scale).rounded_out().grown(3.0)
}
