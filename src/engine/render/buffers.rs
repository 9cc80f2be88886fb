//! Runs a pack's buffers: float pictures that its other passes read.
//!
//! Buffers that keep state advance in steps of a fixed length, so that a simulation runs at the same
//! speed on every display. The app notes what shaders are told at the moment of each step, and hands
//! those notes over with the next frame. Other buffers run once in each frame in which they change.

use enum_map::EnumMap;
use glam::UVec2;
use wgpu::TextureFormat;

use super::{
    CompiledTheme, FrameParams,
    gpu::{Gpu, RenderTexture},
    passes::{draw_over, wipe},
    pipelines::Pipelines,
    uniforms::{Changes, Uniforms},
};
use crate::engine::theme::Shader;

pub const STEPS_PER_SECOND: u32 = 60;
/// A window's frame runs no more steps than this, and half as many for each time that the ground
/// has been made coarser. On a device that cannot keep up, the simulation slows and the game does not.
const MOST_STEPS: usize = 8;
/// A long catch-up waits for the device after this many steps, which bounds the memory it takes.
const STEPS_IN_FLIGHT: usize = 32;

impl FrameParams {
    /// Returns the frame half a second later, with the steps that lead to it. That is for a still
    /// picture of a simulation, whose first step is often blank.
    pub fn warmed_up(self) -> Self {
        let at = |step| Self { step, time: step as f32 / STEPS_PER_SECOND as f32, ..self.clone() };
        let last = STEPS_PER_SECOND / 2;
        Self { steps: (0..=last).map(at).collect(), ..at(last) }
    }
}

/// Returns the format of buffers. It has 32 bits a number wherever the device can filter those.
pub fn format(gpu: &Gpu) -> TextureFormat {
    let usages = gpu.adapter.get_texture_format_features(TextureFormat::Rgba32Float).allowed_usages;
    let is_offered = gpu.device.features().contains(wgpu::Features::FLOAT32_FILTERABLE)
        && usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT);
    if is_offered { TextureFormat::Rgba32Float } else { TextureFormat::Rgba16Float }
}

/// The pictures of one theme's buffers. The default has none, and makes them when it first runs.
#[derive(Default)]
pub struct Buffers {
    /// Each buffer's latest picture, and then the one that its next step draws to.
    pictures: EnumMap<Shader, Option<[RenderTexture; 2]>>,
    /// The window's size and the count of restarts with which the pictures began.
    began_with: Option<(UVec2, u32)>,
    /// How many steps have run since the pictures were zero.
    steps: u32,
}

pub struct BufferJob<'a> {
    pub gpu: &'a Gpu,
    pub theme: &'a CompiledTheme,
    pub pipelines: &'a Pipelines,
    pub uniforms: &'a Uniforms,
    pub params: &'a FrameParams,
    /// The window's size, in pixels.
    pub size: UVec2,
    pub changes: &'a Changes,
    /// Whether every step must run, however long that takes.
    pub catches_up: bool,
}

impl Buffers {
    pub fn latest(&self, buffer: Shader) -> Option<&wgpu::TextureView> {
        self.pictures[buffer].as_ref().map(|[latest, _]| &latest.view)
    }

    /// Brings the buffers up to date, and returns the number of draw calls that took.
    pub fn run(&mut self, job: &BufferJob, encoder: &mut wgpu::CommandEncoder) -> u32 {
        let BufferJob { gpu, theme, params, size, changes, .. } = *job;
        let channels = &theme.theme.channels;
        if channels.buffers.is_empty() {
            return 0;
        }
        let beginning = Some((size, params.restarts));
        let is_new = std::mem::replace(&mut self.began_with, beginning) != beginning;
        if is_new {
            self.steps = 0;
            for &buffer in &channels.buffers {
                let size = shrunk(size, channels.short_sides[buffer]);
                self.pictures[buffer] = Some([(); 2].map(|()| gpu.texture(size, format(gpu))));
            }
        }
        let is_live = theme.buffers_follow(params.quality).is_anything() && !params.reduces_motion;
        let only_now = std::slice::from_ref(params);
        let moments = if !(is_live && channels.keep_state()) {
            if !(is_new || changes.board || changes.values || is_live && changes.motion) {
                return 0;
            }
            if channels.keep_state() {
                // A simulation at rest shows its first step, whatever has been drawn before.
                self.pictures.values().flatten().for_each(|[it, _]| wipe(encoder, [&it.view]));
            }
            self.steps = 0;
            only_now
        } else if is_new && params.steps.is_empty() {
            only_now
        } else if job.catches_up {
            &params.steps[..]
        } else {
            let most = (MOST_STEPS >> params.ground_detail.size_halvings).max(1);
            &params.steps[params.steps.len().saturating_sub(most)..]
        };
        for (index, moment) in moments.iter().enumerate() {
            // Uniforms change only between submissions, so each step needs one of its own.
            if index > 0 {
                gpu.queue.submit([std::mem::replace(encoder, gpu.encoder()).finish()]);
                if index % STEPS_IN_FLIGHT == 0 && gpu.finish().is_err() {
                    break;
                }
            }
            self.step(job, moment, is_live, encoder);
        }
        (moments.len() * channels.buffers.len()) as u32
    }

    /// Runs each buffer once, in order, with the inputs of `moment`.
    fn step(
        &mut self,
        job: &BufferJob,
        moment: &FrameParams,
        is_live: bool,
        encoder: &mut wgpu::CommandEncoder,
    ) {
        let BufferJob { gpu, theme, pipelines, uniforms, size, .. } = *job;
        pipelines.wiring.set_music(gpu, moment.music.as_ref().filter(|_| is_live));
        let frame = uniforms.step_frame(&theme.theme, moment, size, is_live, self.steps);
        let inputs = gpu.inputs(false, []);
        for &buffer in &theme.theme.channels.buffers {
            let (Some(pipeline), Some([_, next])) =
                (&pipelines.buffers[buffer], &self.pictures[buffer])
            else {
                continue;
            };
            let mut pass = draw_over(encoder, &next.view);
            pipeline.select(
                &mut pass,
                uniforms.for_buffer(gpu, buffer, &frame, next.size()),
                &inputs,
            );
            pipelines.wiring.select(&mut pass, gpu, buffer, self, None);
            pass.draw(0..3, 0..1);
            self.pictures[buffer].iter_mut().for_each(|pair| pair.reverse());
        }
        self.steps += 1;
    }
}

/// Returns the size of a buffer that has the window's shape and at most this shorter side.
fn shrunk(window: UVec2, short_side: Option<u32>) -> UVec2 {
    let shorter = window.min_element().max(1);
    window * short_side.map_or(shorter, |most| most.min(shorter)) / shorter
}
