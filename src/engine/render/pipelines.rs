//! A theme's shaders as the driver has compiled them.

use std::{
    cell::{LazyCell, RefCell},
    sync::OnceLock,
};

use enum_map::EnumMap;
use wgpu::{BlendComponent, BlendFactor, BlendState, ColorTargetState, TextureFormat};

use super::{
    CompiledTheme, Quality, atlas, bake, buffers,
    channels::{self, Wiring},
    gpu::{Gpu, PipelineSpec, target},
    pack_textures::Uploads,
    quads::Quad,
    shader::{Program, engine_shaders, with_deep_stack},
};
use crate::engine::{
    tasks::in_parallel,
    theme::{Problem, Shader},
};

const OVER: Option<BlendState> = Some(BlendState::PREMULTIPLIED_ALPHA_BLENDING);

/// A pack's shader, and its textures.
#[derive(Clone)]
pub struct PackPipeline {
    pipeline: wgpu::RenderPipeline,
    textures: wgpu::BindGroup,
}

impl PackPipeline {
    pub fn select(
        &self,
        pass: &mut wgpu::RenderPass,
        uniforms: &wgpu::BindGroup,
        inputs: &wgpu::BindGroup,
    ) {
        pass.set_pipeline(&self.pipeline);
        for (index, group) in (0..).zip([uniforms, &self.textures, inputs]) {
            pass.set_bind_group(index, group, &[]);
        }
    }
}

pub struct Pipelines {
    /// The material for unlit layers. If the pack has no light, every layer is unlit.
    pub material: Option<PackPipeline>,
    pub lit_material: Option<PackPipeline>,
    pub baked_light: Option<PackPipeline>,
    pub post: Option<PackPipeline>,
    pub transition: Option<PackPipeline>,
    /// This holds `None` for all but the buffers that run.
    pub buffers: EnumMap<Shader, Option<PackPipeline>>,
    pub wiring: Wiring,
    pub canvas: EnumMap<Quality, CanvasPipelines>,
}

/// The pipelines that draw on the canvas, whose format depends on the quality.
#[derive(Clone)]
pub struct CanvasPipelines {
    pub format: TextureFormat,
    pub figures: wgpu::RenderPipeline,
    pub ground: wgpu::RenderPipeline,
    pub backing: Option<wgpu::RenderPipeline>,
    pub background: Option<PackPipeline>,
    pub light_ground: Option<PackPipeline>,
    pub light: Option<PackPipeline>,
    pub effect: Option<PackPipeline>,
}

/// A program on the device, from which pipelines are made.
struct Loaded<'a> {
    gpu: &'a Gpu,
    program: &'a Program,
    module: OnceLock<wgpu::ShaderModule>,
    textures: (wgpu::BindGroupLayout, wgpu::BindGroup),
}

#[derive(Clone, Copy)]
enum Geometry {
    Screen,
    Meshes,
    Quads,
}

/// One of the pipelines of a pack's shader.
struct Recipe {
    kind: Shader,
    geometry: Geometry,
    fragment: &'static str,
    targets: Vec<ColorTargetState>,
}

impl Pipelines {
    /// Compiles the theme's shaders, on up to `threads` threads at once.
    pub fn new(theme: &CompiledTheme, gpu: &Gpu, threads: usize) -> Result<Self, Problem> {
        let mut uploads = Uploads::new(gpu);
        let loaded: EnumMap<Shader, Option<Loaded>> = EnumMap::try_from_fn(|kind| {
            theme.program(kind).map(|program| Loaded::new(program, gpu, &mut uploads)).transpose()
        })?;
        let make = |it: &Recipe| loaded[it.kind].as_ref().map(|own| own.pipeline(it)).transpose();
        if threads > 1 && !gpu.has_one_context() {
            let recipes = RefCell::new(Vec::new());
            Self::assemble(theme, gpu, &mut uploads, &|recipe| {
                recipes.borrow_mut().push(recipe);
                Ok(None)
            })?;
            // The cache keeps the pipelines, and any error occurs again below.
            in_parallel(&recipes.take(), threads, |recipe| drop(make(recipe)));
        }
        Self::assemble(theme, gpu, &mut uploads, &|recipe| make(&recipe))
    }

    fn assemble(
        theme: &CompiledTheme,
        gpu: &Gpu,
        uploads: &mut Uploads,
        make: &dyn Fn(Recipe) -> Result<Option<PackPipeline>, Problem>,
    ) -> Result<Self, Problem> {
        let make = |kind, geometry, fragment, targets: &[ColorTargetState]| {
            make(Recipe { kind, geometry, fragment, targets: targets.to_vec() })
        };
        let plane = |blend| target(atlas::FORMAT, blend);
        let hidden = plane(Some(uniformly(BlendFactor::Zero, BlendFactor::OneMinusSrcAlpha)));
        let untouched = ColorTargetState { write_mask: wgpu::ColorWrites::empty(), ..plane(None) };
        let (material, lit_material) = if theme.has_light() {
            let unlit = [plane(OVER), hidden.clone(), hidden.clone(), untouched];
            let lit = [hidden, plane(OVER), plane(OVER), plane(None)];
            (
                make(Shader::Material, Geometry::Meshes, "karakuri_unlit_layer", &unlit)?,
                make(Shader::Material, Geometry::Meshes, "karakuri_lit_layer", &lit)?,
            )
        } else {
            (make(Shader::Material, Geometry::Meshes, MAIN, &[plane(OVER)])?, None)
        };
        let added = [plane(Some(uniformly(BlendFactor::One, BlendFactor::One)))];
        let finished = [target(gpu.format, None)];

        let quads =
            LazyCell::new(|| gpu.module(engine_shaders!("quad_corners.wgsl", "quads.wgsl")));
        let for_canvas = |format| -> Result<CanvasPipelines, Problem> {
            let (opaque, blended) = ([target(format, None)], [target(format, OVER)]);
            let own = |fragment, targets: &[ColorTargetState]| {
                gpu.pipelines.get_or_make((fragment, targets), (), || {
                    Ok::<_, Problem>(gpu.pipeline(PipelineSpec {
                        vertex: (&quads, "vertex"),
                        fragment: (&quads, fragment),
                        groups: &[Some(&gpu.texture_layout)],
                        vertices: Some(Quad::LAYOUT),
                        targets,
                    }))
                })
            };
            let light_ground = theme.lights_ground().then(|| {
                make(Shader::Background, Geometry::Quads, "karakuri_light_ground", &opaque)
            });
            Ok(CanvasPipelines {
                format,
                figures: own("figure", &blended)?,
                ground: own("ground", &opaque)?,
                backing: theme.backs_text().then(|| own("backing", &blended)).transpose()?,
                background: make(Shader::Background, Geometry::Screen, MAIN, &opaque)?,
                light_ground: light_ground.transpose()?.flatten(),
                light: make(Shader::Light, Geometry::Quads, MAIN, &blended)?,
                effect: make(Shader::Effect, Geometry::Quads, MAIN, &blended)?,
            })
        };
        let mut made: Vec<CanvasPipelines> = Vec::new();
        let canvas = EnumMap::try_from_fn(|quality| {
            let format = if theme.is_brighter_than_white(quality) {
                TextureFormat::Rgba16Float
            } else {
                gpu.format
            };
            if made.last().is_none_or(|last| last.format != format) {
                made.push(for_canvas(format)?);
            }
            Ok::<_, Problem>(made[made.len() - 1].clone())
        })?;
        Ok(Self {
            material,
            lit_material,
            baked_light: make(Shader::Light, Geometry::Quads, "karakuri_bake", &added)?,
            post: make(Shader::Post, Geometry::Screen, MAIN, &finished)?,
            transition: make(Shader::Transition, Geometry::Screen, MAIN, &finished)?,
            buffers: EnumMap::try_from_fn(|kind| {
                match theme.theme.channels.buffers.contains(&kind) {
                    true => {
                        make(kind, Geometry::Screen, MAIN, &[target(buffers::format(gpu), None)])
                    }
                    false => Ok(None),
                }
            })?,
            wiring: Wiring::new(theme, gpu, uploads),
            canvas,
        })
    }
}

const MAIN: &str = "karakuri_fragment";

impl<'a> Loaded<'a> {
    fn new(program: &'a Program, gpu: &'a Gpu, uploads: &mut Uploads) -> Result<Self, Problem> {
        blaming(program, gpu, || Self {
            gpu,
            program,
            module: OnceLock::new(),
            textures: uploads.bind(program),
        })
    }

    fn pipeline(&self, recipe: &Recipe) -> Result<PackPipeline, Problem> {
        let Self { gpu, program, .. } = *self;
        let Recipe { geometry, fragment, ref targets, .. } = *recipe;
        let compile = || blaming(program, gpu, || self.compile(geometry, fragment, targets));
        let make = || with_deep_stack(compile);
        let purpose = (&program.file.file, recipe.kind as u8, fragment, targets);
        let pipeline = gpu.pipelines.get_or_make(purpose, &program.source, make)?;
        Ok(PackPipeline { pipeline, textures: self.textures.1.clone() })
    }

    fn compile(
        &self,
        geometry: Geometry,
        fragment: &str,
        targets: &[ColorTargetState],
    ) -> wgpu::RenderPipeline {
        let Self { gpu, program, .. } = *self;
        let module = self.module.get_or_init(|| gpu.module(&program.source));
        let (vertex, vertices) = match geometry {
            Geometry::Screen => ("karakuri_vertex", None),
            Geometry::Meshes => ("karakuri_vertex", Some(bake::Vertex::LAYOUT)),
            Geometry::Quads => ("karakuri_instance", Some(Quad::LAYOUT)),
        };
        let channels = program.uses_channels().then(|| channels::layout(gpu));
        let groups = [&gpu.uniform_layout, &self.textures.0, &gpu.input_layout].into_iter();
        gpu.pipeline(PipelineSpec {
            vertex: (module, vertex),
            fragment: (module, fragment),
            groups: &Vec::from_iter(groups.chain(&channels).map(Some)),
            vertices,
            targets,
        })
    }
}

/// Runs `work`, and reports any error from the driver as a problem with the program's file.
fn blaming<T>(program: &Program, gpu: &Gpu, work: impl FnOnce() -> T) -> Result<T, Problem> {
    let (made, errors) = gpu.with_errors(work);
    errors.first().map_or(Ok(made), |error| {
        Err(program
            .file
            .problem(error.to_string().split_whitespace().collect::<Vec<_>>().join(" ")))
    })
}

fn uniformly(src_factor: BlendFactor, dst_factor: BlendFactor) -> BlendState {
    let both = BlendComponent { src_factor, dst_factor, operation: wgpu::BlendOperation::Add };
    BlendState { color: both, alpha: both }
}
