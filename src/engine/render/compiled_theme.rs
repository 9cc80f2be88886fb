//! A theme made ready to draw with.

use std::sync::Mutex;

use enum_map::EnumMap;

use super::{
    atlas, bake, fonts,
    gpu::{Gpu, PipelineSpec},
    shader::Program,
};
use crate::engine::theme::{Problem, Shader, Theme};

pub(super) type Pipelines = EnumMap<Shader, Option<wgpu::RenderPipeline>>;

pub struct CompiledTheme {
    pub theme: Theme,
    programs: EnumMap<Shader, Option<Program>>,
    compiled: Mutex<Option<(Gpu, Pipelines)>>,
}

impl CompiledTheme {
    /// Checks the theme's shaders and fonts. It needs no GPU.
    pub fn check(theme: Theme) -> Result<Self, Vec<Problem>> {
        let mut problems: Vec<Problem> =
            theme.font.files.iter().filter_map(fonts::problem_with).collect();
        let programs = EnumMap::from_fn(|kind| {
            let is_drawn = matches!(kind, Shader::Background | Shader::Material | Shader::Post);
            let shader = theme.shaders[kind].as_ref().filter(|_| is_drawn)?;
            Program::check(kind, &shader.file, &theme.colors)
                .map_err(|problem| problems.push(problem))
                .ok()
        });
        if problems.is_empty() {
            Ok(Self { theme, programs, compiled: Mutex::default() })
        } else {
            Err(problems)
        }
    }

    /// Has the driver compile the shaders, so that no frame has to wait for it.
    pub fn compile(&self, gpu: &Gpu) -> Result<(), Problem> {
        self.pipelines(gpu).map(drop)
    }

    /// Whether the picture changes even while the scene is still.
    pub fn moves(&self) -> bool {
        self.programs.values().flatten().any(|program| program.moves)
    }

    pub(super) fn shader_moves(&self, kind: Shader) -> bool {
        self.programs[kind].as_ref().is_some_and(|program| program.moves)
    }

    pub(super) fn needs_blur(&self) -> bool {
        self.programs[Shader::Post].as_ref().is_some_and(|program| program.reads_blurred)
    }

    pub(super) fn pipelines(&self, gpu: &Gpu) -> Result<Pipelines, Problem> {
        let mut compiled = self.compiled.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if let Some((_, pipelines)) = compiled.as_ref().filter(|(theirs, _)| theirs.is_same(gpu)) {
            return Ok(pipelines.clone());
        }
        let pipelines = Pipelines::try_from_fn(|kind| {
            self.programs[kind].as_ref().map(|program| pipeline(kind, program, gpu)).transpose()
        })?;
        *compiled = Some((gpu.clone(), pipelines.clone()));
        Ok(pipelines)
    }
}

fn pipeline(kind: Shader, program: &Program, gpu: &Gpu) -> Result<wgpu::RenderPipeline, Problem> {
    let scopes = [wgpu::ErrorFilter::Internal, wgpu::ErrorFilter::Validation]
        .map(|filter| gpu.device.push_error_scope(filter));
    let groups = [Some(&gpu.uniform_layout), Some(&gpu.texture_layout), Some(&gpu.texture_layout)];
    let bakes = kind == Shader::Material;
    let pipeline = gpu.pipeline(PipelineSpec {
        module: &gpu.module(&program.source),
        fragment: "karakuri_fragment",
        groups: if kind == Shader::Post { &groups } else { &groups[..1] },
        vertices: bakes.then_some(bake::Vertex::LAYOUT),
        format: if bakes { atlas::FORMAT } else { gpu.format },
        blend: bakes.then_some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING),
    });
    let errors: Vec<_> =
        scopes.into_iter().rev().filter_map(|scope| pollster::block_on(scope.pop())).collect();
    match errors.first() {
        Some(error) => Err(program
            .file
            .problem(error.to_string().split_whitespace().collect::<Vec<_>>().join(" "))),
        None => Ok(pipeline),
    }
}
