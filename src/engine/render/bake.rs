//! Prepares figures for drawing into the atlas: meshes for the material shader, pixels for sprites.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};
use glam::{Vec2, Vec3, Vec4};
use image::{GrayImage, Luma, RgbaImage};

use super::{
    CompiledTheme, Gpu,
    bake_inputs::StagedImage,
    mesh::Mesh,
    outline, relief,
    shader::{Switch, role_number},
    skin::{Skin, Variant},
    typesetter::Typesetter,
};
use crate::engine::{
    scene::{Cells, Corner, Figure, Layer, Material, Outline, Rect, Role, Sprite, Style},
    theme::{Shader, Theme},
};

/// See `KarakuriVertex` in `shaders/bake.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Vertex {
    /// The position in pixels from the figure's origin, until the baker moves it into the atlas.
    pub position: Vec2,
    local: Vec3,
    color: [f32; 4],
    frame: [f32; 4],
    finish: [f32; 4],
    art: [f32; 4],
    ink: [f32; 4],
    sprite: [f32; 3],
    cells: [u32; 4],
    centre: Vec2,
}

impl Vertex {
    pub const LAYOUT: wgpu::VertexBufferLayout<'static> = wgpu::VertexBufferLayout {
        array_stride: size_of::<Self>() as u64,
        step_mode: wgpu::VertexStepMode::Vertex,
        attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x3, 2 => Float32x4, 3 => Float32x4, 4 => Float32x4, 5 => Float32x4, 6 => Float32x4, 7 => Float32x3, 8 => Uint32x4, 9 => Float32x2],
    };

    /// Records that the figure's picture and fields lie `by` texels into their sheet.
    pub fn shift_inputs(&mut self, by: Vec2) {
        self.art[0] += by.x;
        self.art[1] += by.y;
    }
}

/// Everything needed to draw one figure at one scale.
pub struct FigureMesh<Image = RgbaImage> {
    /// A picture that goes unshaded beneath the meshes, and the pixel of its top left corner.
    pub sprite: Option<(Image, Vec2)>,
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
    pub runs: Vec<LayerRun>,
    /// Sprites that the meshes show. They and the distance `fields` cover the figure's [`extent`].
    pub pictures: Vec<Image>,
    pub fields: Option<Image>,
    pub draw_info: DrawInfo,
}

impl<Image> Default for FigureMesh<Image> {
    fn default() -> Self {
        let (sprite, vertices, indices, runs, pictures, fields, draw_info) = Default::default();
        Self { sprite, vertices, indices, runs, pictures, fields, draw_info }
    }
}

/// Neighbouring layers that one call draws.
pub struct LayerRun {
    pub indices: Range<u32>,
    pub vertices: Range<usize>,
    pub is_lit: bool,
    pub picture: Option<usize>,
}

/// What a frame must know of a figure that it draws from the atlas.
#[derive(Clone, Copy, Default)]
pub struct DrawInfo {
    /// What the pack's light needs, or `None` if no layer is lit or the light is already baked.
    pub face: Option<Face>,
    pub is_drawn: bool,
    /// Whether the sprite must not be rotated.
    pub is_upright: bool,
    /// Whether the picture must stay on whole pixels, and is never smoothed.
    pub is_crisp: bool,
}

/// What a pack's `light` shader is told about a figure.
#[derive(Clone, Copy)]
pub struct Face {
    pub rect: Rect,
    pub material: Material,
    pub role: f32,
    pub piece: f32,
    pub color: [f32; 4],
}

struct Builder<'a> {
    mesh: FigureMesh,
    compiled: &'a CompiledTheme,
    typesetter: &'a mut Typesetter,
    scale: f32,
    extent: Rect,
    cut: Option<Cells>,
    is_dotted: bool,
    /// The numbers of the role and the piece that is being added.
    identity: [f32; 2],
    /// The coverage of the sprite and of the lettering, from which the distance fields are made.
    masks: [Option<GrayImage>; 2],
}

/// How a layer shows a sprite.
#[derive(Clone, Copy)]
struct Shown {
    picture: usize,
    is_lit: bool,
    is_shaded: bool,
    has_field: bool,
}

impl FigureMesh {
    pub fn new(
        figure: &Figure,
        variant: Variant,
        scale: f32,
        compiled: &CompiledTheme,
        typesetter: &mut Typesetter,
    ) -> Self {
        if let Some(pixels) = figure.pixels() {
            let size = (figure.bounds().size() * scale).round().max(Vec2::ONE).as_uvec2();
            let pixels = image::imageops::resize(pixels, size.x, size.y, image::imageops::Triangle);
            let draw_info = DrawInfo { is_drawn: true, ..DrawInfo::default() };
            return Self { sprite: Some((pixels, Vec2::ZERO)), draw_info, ..Self::default() };
        }
        let sheet_of = |art| compiled.theme.sprites.find(art, variant.game, None);
        let has_own_eyes = figure.eyes_of().and_then(sheet_of).is_some_and(|it| !it.options.eyes);
        let whole = figure.skin().filter(|_| figure.is_fragment());
        if has_own_eyes || whole.and_then(|it| sheet_of(it.art)).is_some() {
            return Self::default();
        }
        let (mesh, extent) = (Self::default(), extent(figure, scale));
        Builder {
            mesh,
            compiled,
            typesetter,
            scale,
            extent,
            cut: figure.cut(),
            is_dotted: variant.is_dotted,
            identity: [0.0; 2],
            masks: [None, None],
        }
        .build(figure, variant)
    }

    /// Moves the images to where the GPU can read them. Returns `None` if the device is lost.
    pub fn staged(self, gpu: &Gpu) -> Option<FigureMesh<StagedImage>> {
        let Self { sprite, vertices, indices, runs, pictures, fields, draw_info } = self;
        let stage = |image: RgbaImage| StagedImage::new(&image, gpu);
        let sprite = sprite.and_then(|(image, corner)| Some((stage(image)?, corner)));
        let pictures = pictures.into_iter().map(stage).collect::<Option<_>>()?;
        let fields = fields.and_then(stage);
        Some(FigureMesh { sprite, vertices, indices, runs, pictures, fields, draw_info })
    }
}

impl FigureMesh<StagedImage> {
    /// Returns how many bytes the frame's thread has to copy to draw the figure.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.vertices[..]) + size_of_val(&self.indices[..])
    }
}

impl Builder<'_> {
    fn build(mut self, figure: &Figure, variant: Variant) -> FigureMesh {
        let theme = &self.compiled.theme;
        // Whether the lettering lies on a portrait, and if so whether the material shades that.
        let mut portrait = None;
        let mut silhouette = figure.silhouette();
        for part in figure.parts() {
            self.identity = part.sprite.as_ref().map_or(self.identity, |it| identity(it, theme));
            match part.sprite.and_then(|it| Some((Skin::of(&it, variant, self.scale, theme)?, it)))
            {
                Some((skin, sprite)) => {
                    silhouette = None;
                    let is_portrait = skin.is_portrait;
                    let is_shaded = self.add_skin(skin, &sprite, figure.lettering().is_some());
                    portrait = is_portrait.then_some(is_shaded);
                }
                None => part.layers.iter().for_each(|layer| self.add(layer, None)),
            }
        }
        if let Some((lettering, sprite)) = figure.lettering().zip(figure.skin()) {
            let own = variant
                .game
                .zip(sprite.piece)
                .and_then(|(game, piece)| theme.sprites.label(sprite.art, game, piece));
            let text = own.unwrap_or(&lettering.text);
            let layers = match portrait {
                _ if text.is_empty() => Vec::new(),
                None => lettering.layers(text),
                Some(true) => lettering.plain_caption(text),
                Some(false) => lettering.edged_caption(text),
            };
            layers.iter().for_each(|layer| self.add(layer, None));
        }

        let mut mesh = self.mesh;
        let silhouette = silhouette
            .filter(|_| self.compiled.uses(Shader::Material, "sprite_depth"))
            .map(|corners| {
                Vec::from_iter(corners.iter().map(|it| it * self.scale - self.extent.min))
            });
        if silhouette.is_some() || self.masks.iter().any(Option::is_some) {
            let size = self.extent.size().as_uvec2();
            mesh.fields = Some(relief::fields(size, self.masks, silhouette, self.scale));
        }
        let [role, piece] = figure.skin().map_or([0.0; 2], |sprite| identity(sprite, theme));
        let face = figure.face().filter(|_| mesh.runs.iter().any(|run| run.is_lit));
        mesh.draw_info.face = face.map(|(rect, material, paint)| Face {
            rect,
            material,
            role,
            piece,
            color: theme.colors.get(paint).to_floats(),
        });
        mesh.draw_info.is_crisp |= variant.is_dotted;
        mesh.draw_info.is_drawn = mesh.sprite.is_some() || !mesh.indices.is_empty();
        mesh
    }

    /// Adds a pack's picture, and returns whether the material shades it.
    fn add_skin(&mut self, skin: Skin, sprite: &Sprite, is_lettered: bool) -> bool {
        self.mesh.draw_info.is_upright = !skin.sheet.options.turn;
        self.mesh.draw_info.is_crisp = skin.is_crisp();
        let material = self.compiled.program(Shader::Material);
        let is_lit = sprite.material.is_lit() && skin.sheet.is_lit && self.compiled.has_light();
        let is_shaded = sprite.material.is_lit()
            && skin.sheet.is_shaded
            && is_lit == self.compiled.has_light()
            && material.is_some_and(|it| it.declares(Switch::ShadesSprites));
        let is_rounded = self.cut.is_some()
            || is_lettered && (is_shaded || skin.is_portrait && !skin.is_crisp());
        if !(is_lit || is_shaded || is_rounded)
            && self.mesh.sprite.is_none()
            && self.mesh.indices.is_empty()
        {
            self.mesh.sprite = Some((skin.pixels, skin.area.min));
            return false;
        }

        let (size, corner) = (self.extent.size().as_uvec2(), skin.area.min - self.extent.min);
        let mut picture = RgbaImage::new(size.x, size.y);
        image::imageops::replace(&mut picture, &skin.pixels, corner.x as i64, corner.y as i64);
        let has_field = sprite.material == Material::Piece
            && if is_shaded {
                self.compiled.uses(Shader::Material, "sprite_depth")
            } else {
                is_lit && self.cut.is_none()
            };
        if has_field {
            self.masks[0] =
                Some(GrayImage::from_fn(size.x, size.y, |x, y| Luma([picture[(x, y)][3]])));
        }
        let shown = Shown { picture: self.mesh.pictures.len(), is_lit, is_shaded, has_field };
        self.mesh.pictures.push(picture);
        let corner = if is_rounded { Corner::Piece(0.0) } else { Corner::SHARP };
        self.add(
            &Outline::Box(sprite.rect, corner).fill(sprite.paint).made_of(sprite.material),
            Some(shown),
        );
        is_shaded
    }

    fn add(&mut self, layer: &Layer, shown: Option<Shown>) {
        let (theme, scale) = (&self.compiled.theme, self.scale);
        let mut color = Vec4::from(theme.colors.get(layer.paint).to_floats());
        let ink = layer.ink.map(|ink| theme.colors.get(ink).to_floats());
        if layer.material == Material::Panel && self.compiled.backs_text() {
            color.w = color.w.ceil();
        }
        color.w *= layer.alpha;
        if color.w == 0.0 && shown.is_none() || ink.is_some_and(|ink| ink[3] == 0.0) {
            return;
        }
        let cut = self.cut.filter(|_| matches!(layer.outline, Outline::Box(_, Corner::Piece(_))));
        let Shape { mesh, frame, radius, blur, opacity } =
            Shape::of(layer, cut, scale, theme, self.typesetter);
        color.w *= opacity;
        // The shader takes a blur below zero to mean that a texel is either covered or clear.
        let blur = if self.is_dotted && blur == 0.0 { -1.0 } else { blur };
        if layer.material == Material::Label
            && self.compiled.uses(Shader::Material, "lettering_depth")
        {
            let size = self.extent.size().as_uvec2();
            let mask = self.masks[1].get_or_insert_with(|| GrayImage::new(size.x, size.y));
            relief::cover(mask, &mesh, -self.extent.min);
        }

        let is_lit =
            shown.map_or(layer.material.is_lit() && self.compiled.has_light(), |it| it.is_lit);
        let (first, start) = (self.mesh.vertices.len() as u32, self.mesh.indices.len() as u32);
        self.mesh.indices.extend(mesh.indices.iter().map(|index| first + index));
        let (end, picture) = (self.mesh.indices.len() as u32, shown.map(|it| it.picture));
        let vertices = first as usize..first as usize + mesh.vertices.len();
        match self.mesh.runs.last_mut().filter(|run| (run.is_lit, run.picture) == (is_lit, picture))
        {
            Some(run) => (run.indices.end, run.vertices.end) = (end, vertices.end),
            None => {
                self.mesh.runs.push(LayerRun { indices: start..end, vertices, is_lit, picture })
            }
        }
        let (half_size, centre) = (frame.size() / 2.0 / scale, frame.centre() - self.extent.min);
        let sprite =
            shown.map_or([false; 3], |it| [true, it.is_shaded, it.has_field]).map(f32::from);
        self.mesh.vertices.extend(mesh.vertices.iter().map(|&(position, coverage)| Vertex {
            position,
            local: ((position - frame.centre()) / scale).extend(coverage),
            color: color.into(),
            frame: [half_size.x, half_size.y, radius / scale, blur],
            finish: [layer.tilt.x, layer.tilt.y, 1.0 / scale, layer.material as u32 as f32],
            art: [centre.x, centre.y, self.identity[0], self.identity[1]],
            ink: ink.unwrap_or_default(),
            sprite,
            cells: cut.map_or([0; 4], Cells::words),
            centre: frame.centre() / scale,
        }));
    }
}

/// A layer's triangles, and its box and corner radius in pixels.
struct Shape {
    mesh: Mesh,
    frame: Rect,
    radius: f32,
    blur: f32,
    opacity: f32,
}

impl Shape {
    fn of(
        layer: &Layer,
        cut: Option<Cells>,
        scale: f32,
        theme: &Theme,
        typesetter: &mut Typesetter,
    ) -> Self {
        let stroke = match layer.style {
            Style::Stroke { width } | Style::Dashed { width, .. } => Some(width * scale),
            Style::Fill | Style::Soft { .. } => None,
        };
        // A hairline is drawn a pixel wide and fainter.
        let opacity = stroke.map_or(1.0, |width| width.min(1.0));
        let stroke = stroke.map(|width| if width < 4.0 { width.round().max(1.0) } else { width });

        let mut frame = layer.outline.bounds().scaled(scale);
        let mut radius = 0.0;
        let path = match &layer.outline {
            Outline::Box(_, corner) => {
                radius = (theme.radius(*corner) * scale).min(frame.size().min_element() / 2.0);
                if radius * 2.0 < frame.size().max_element() - 0.01 {
                    // Straight edges are sharp only on whole pixels.
                    let half = stroke.unwrap_or(0.0) / 2.0;
                    let outside = frame.grown(half).rounded();
                    // A sliver would vanish, so it is left to its feathered edge.
                    frame = if outside.is_empty() { frame } else { outside.grown(-half) };
                }
                match cut {
                    None => outline::rounded_box(frame, radius),
                    Some(cells) => {
                        let inset = (cells.size() - frame.size() / scale).x / 2.0;
                        radius = radius.min((0.45 - inset.max(0.0)).max(0.0) * scale);
                        let place = |point| frame.centre() + point * scale;
                        outline::rounded_outlines(&cells.outlines(inset), radius, place)
                    }
                }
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
        Self { mesh, frame, radius, blur, opacity }
    }
}

fn identity(sprite: &Sprite, theme: &Theme) -> [f32; 2] {
    let names = [sprite.art.name(), sprite.piece.map_or("", Role::name)];
    names.map(|name| role_number(&theme.roles, name) as f32)
}

/// Returns the pixels that a figure needs, from its origin, with a clear margin all round.
pub fn extent(figure: &Figure, scale: f32) -> Rect {
    figure.bounds().scaled(scale).rounded_out().grown(3.0)
}
