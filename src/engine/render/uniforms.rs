//! The numbers that every shader of a pack can read.

use bytemuck::{Pod, Zeroable};
use enum_map::EnumMap;
use glam::{UVec2, Vec2, Vec3, vec2};

use super::{Gpu, GroundDetail, Quality, STEPS_PER_SECOND, shader::game_number};
use crate::engine::{
    audio::MusicMoment,
    locale::Writing,
    scene::{PlayEvent, Rect},
    theme::{Measure, Param, Shader, Theme},
};

pub const MOST_EVENTS: usize = 8;
/// The age, in seconds, that is given to an empty slot of `frame.events`.
const LONG_AGO: f32 = 1000.0;

/// What a frame depends on besides the scene.
#[derive(Clone, Default)]
pub struct FrameParams {
    pub size: UVec2,
    pub quality: Quality,
    /// The way of writing whose fonts set the text.
    pub writing: Writing,
    pub pointer: Vec2,
    /// The time in seconds, for shaders and sprites that move.
    pub time: f32,
    pub pulse: f32,
    pub board: Option<Board>,
    /// How far the lamp is from where it rests, in pixels.
    pub lamp_shift: Vec2,
    /// Recent events, newest first, each with its age in seconds.
    pub events: Vec<(PlayEvent, f32)>,
    /// The values of the theme's `params`, in order. Any that are left out have their defaults.
    pub values: Vec<f32>,
    /// Whether `post` may read the last frame.
    pub has_trails: bool,
    /// How much of the previous theme's last picture still shows, from 1 down to 0.
    pub afterimage: f32,
    /// Whether to fade plainly from that picture, whatever transition the pack has.
    pub reduces_motion: bool,
    pub ground_detail: GroundDetail,
    /// Shadertoy's `iMouse` and `iDate`.
    pub mouse: [f32; 4],
    pub date: [f32; 4],
    /// The name of the game whose board is on view.
    pub game: Option<&'static str>,
    /// How intense play is, from 0 to 1.
    pub intensity: f32,
    /// This is `None` in silence, and whenever no shader follows the music.
    pub music: Option<MusicMoment>,
    /// The buffers go back to zero whenever this count changes.
    pub restarts: u32,
    /// The number of whole steps, of 1 / `STEPS_PER_SECOND` seconds each, since they last did.
    pub step: u32,
    /// What shaders were told at each step since the last frame, oldest first. It is empty unless
    /// buffers that keep state are running.
    pub steps: Vec<FrameParams>,
}

/// Where the board is in the window. All its measures are in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Board {
    pub area: Rect,
    /// The centre of the first cell.
    pub origin: Vec2,
    pub pitch: f32,
}

impl FrameParams {
    /// Returns where the lamp hangs when nothing moves it: over the upper left of the window.
    pub fn resting_lamp(size: UVec2) -> Vec3 {
        let short = size.min_element() as f32;
        (size.as_vec2() / 2.0 - vec2(0.3, 0.36) * short).extend(1.1 * short)
    }

    /// Returns the board, or the whole window if there is no board.
    pub(super) fn board_in(&self, size: UVec2) -> Board {
        let (area, pitch) = (Rect::sized(size.as_vec2()), size.min_element() as f32 / 8.0);
        self.board.unwrap_or(Board { area, origin: area.centre(), pitch })
    }
}

/// See `Frame` in `shaders/interface.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
pub struct Frame {
    size: Vec2,
    pointer: Vec2,
    time: f32,
    pulse: f32,
    bevel: f32,
    outline: f32,
    board: [Vec2; 2],
    lamp: Vec3,
    cell: f32,
    delta: f32,
    full: f32,
    step: u32,
    game: u32,
    intensity: f32,
    beat: f32,
    padding: [f32; 2],
    mouse: [f32; 4],
    date: [f32; 4],
    events: [Event; MOST_EVENTS],
}

impl Frame {
    /// Returns what a shader that follows nothing is told.
    fn at_rest(theme: &Theme, params: &FrameParams, size: UVec2) -> Self {
        let board = params.board_in(size);
        let no_event = Event { place: board.area.centre(), age: LONG_AGO, ..Event::zeroed() };
        Self {
            size: size.as_vec2(),
            pointer: size.as_vec2() / 2.0,
            bevel: theme.measures[Measure::Bevel],
            outline: theme.measures[Measure::Outline],
            board: [board.area.min, board.area.max],
            lamp: FrameParams::resting_lamp(size),
            cell: board.pitch,
            full: (params.quality == Quality::Full).into(),
            game: params.game.map_or(0, |game| game_number(&theme.roles, game)),
            date: [params.date[0], params.date[1], params.date[2], 0.0],
            events: [no_event; MOST_EVENTS],
            ..Self::zeroed()
        }
    }

    /// Returns all that a shader can follow, except `delta`.
    fn live(theme: &Theme, params: &FrameParams, size: UVec2) -> Self {
        let (resting, board) = (Self::at_rest(theme, params, size), params.board_in(size));
        let event = |index: usize| {
            params.events.get(index).map_or(resting.events[index], |&(event, age)| Event {
                place: board.origin + event.place * board.pitch,
                age,
                strength: event.strength,
                color: theme.colors.get(event.paint).to_floats(),
                kind: event.kind as u32,
                padding: [0; 3],
            })
        };
        Self {
            pointer: params.pointer,
            time: params.time,
            pulse: params.pulse,
            lamp: resting.lamp + params.lamp_shift.extend(0.0),
            step: params.step,
            intensity: params.intensity,
            beat: params.music.as_ref().map_or(0.0, MusicMoment::beat),
            mouse: params.mouse,
            date: params.date,
            events: std::array::from_fn(event),
            ..resting
        }
    }

    /// Measures every place and length anew, in the texels of a picture that covers the window.
    fn in_picture_of(self, size: UVec2) -> Self {
        let scale = size.as_vec2() / self.size;
        Self {
            size: size.as_vec2(),
            pointer: self.pointer * scale,
            board: self.board.map(|corner| corner * scale),
            lamp: self.lamp * scale.extend(scale.y),
            cell: self.cell * scale.y,
            mouse: std::array::from_fn(|index| self.mouse[index] * scale[index % 2]),
            events: self.events.map(|event| Event { place: event.place * scale, ..event }),
            ..self
        }
    }
}

#[repr(C)]
#[derive(Clone, Copy, PartialEq, Pod, Zeroable)]
struct Event {
    place: Vec2,
    age: f32,
    strength: f32,
    color: [f32; 4],
    kind: u32,
    padding: [u32; 3],
}

/// What differs from the last frame.
pub struct Changes {
    pub board: bool,
    pub game: bool,
    pub values: bool,
    /// Whether the time, pointer, lamp or anything else in the live frame changed.
    pub motion: bool,
}

pub struct Uniforms {
    /// `live` is for shaders that follow what changes, and `resting` is for those that do not.
    live: Variant,
    resting: Variant,
    /// Each buffer that runs has a variant of its own, since it may have a size of its own.
    buffers: EnumMap<Shader, Option<Variant>>,
    values: (Vec<f32>, wgpu::Buffer),
    progress: wgpu::Buffer,
}

struct Variant {
    frame: Frame,
    buffer: wgpu::Buffer,
    group: wgpu::BindGroup,
}

impl Uniforms {
    pub fn new(gpu: &Gpu, theme: &Theme) -> Self {
        let buffer =
            |size: usize| gpu.buffer(size.next_multiple_of(16), wgpu::BufferUsages::UNIFORM);
        let colors = Vec::from_iter(theme.colors.named().map(|(_, color)| color.to_floats()));
        let palette = gpu.buffer_of(&colors, wgpu::BufferUsages::UNIFORM);
        let (values, progress) = (buffer(16 * theme.params.len() + 16), buffer(16));
        let variant = || {
            let buffer = buffer(size_of::<Frame>());
            let buffers = [&buffer, &palette, &values, &progress];
            let group = gpu.bind(&gpu.uniform_layout, buffers.map(|it| it.as_entire_binding()));
            Variant { frame: Frame::zeroed(), buffer, group }
        };
        let buffers = EnumMap::from_fn(|kind| theme.channels.buffers.contains(&kind).then(variant));
        Self {
            live: variant(),
            resting: variant(),
            buffers,
            values: (Vec::new(), values),
            progress,
        }
    }

    pub fn group(&self, is_live: bool) -> &wgpu::BindGroup {
        if is_live { &self.live.group } else { &self.resting.group }
    }

    pub fn update(
        &mut self,
        gpu: &Gpu,
        theme: &Theme,
        params: &FrameParams,
        size: UVec2,
    ) -> Changes {
        let resting = Frame::at_rest(theme, params, size);
        let delta = (params.time - self.live.frame.time).clamp(0.0, 1.0);
        let live = Frame { delta, ..Frame::live(theme, params, size) };
        let given = params.values.iter().copied();
        let defaults = theme.params.iter().skip(params.values.len()).map(|param| param.default);
        let values = Vec::from_iter(given.chain(defaults).take(theme.params.len()));
        let changes = Changes {
            game: resting.game != self.resting.frame.game,
            board: self.resting.set(gpu, resting),
            values: values != self.values.0,
            motion: self.live.set(gpu, live),
        };
        if changes.values {
            let words = Param::uniform_words(&theme.params, &values);
            gpu.queue.write_buffer(&self.values.1, 0, bytemuck::cast_slice(&words));
            self.values.0 = values;
        }
        changes
    }

    /// Returns what the buffers are told in the step with this number, which falls at `moment`.
    pub fn step_frame(
        &self,
        theme: &Theme,
        moment: &FrameParams,
        size: UVec2,
        is_live: bool,
        step: u32,
    ) -> Frame {
        if !theme.channels.keep_state() {
            return if is_live { self.live.frame } else { self.resting.frame };
        }
        let frame = if is_live { Frame::live(theme, moment, size) } else { self.resting.frame };
        Frame { step, delta: 1.0 / STEPS_PER_SECOND as f32, ..frame }
    }

    /// Uploads `frame` for a buffer of this size, and returns the group that holds it. The last
    /// upload before a submission is the one that all of the submission sees.
    pub fn for_buffer(
        &self,
        gpu: &Gpu,
        buffer: Shader,
        frame: &Frame,
        size: UVec2,
    ) -> &wgpu::BindGroup {
        let variant = self.buffers[buffer].as_ref().unwrap_or(&self.live);
        gpu.queue.write_buffer(&variant.buffer, 0, bytemuck::bytes_of(&frame.in_picture_of(size)));
        &variant.group
    }

    pub fn board_centre(&self) -> Vec2 {
        let [min, max] = self.resting.frame.board;
        Rect { min, max }.centre()
    }

    /// Returns all that a shader which follows nothing is told, apart from the theme's own colours.
    /// The date is left out unless it is read, since it would make yesterday's bytes differ.
    pub fn resting_bytes(&self, is_date_read: bool) -> Vec<u8> {
        let mut frame = self.resting.frame;
        if !is_date_read {
            frame.date = [0.0; 4];
        }
        [bytemuck::bytes_of(&frame), bytemuck::cast_slice(&self.values.0)].concat()
    }

    pub fn set_progress(&self, gpu: &Gpu, progress: f32) {
        gpu.queue.write_buffer(&self.progress, 0, bytemuck::bytes_of(&progress));
    }
}

impl Variant {
    /// Uploads `frame` if it differs from the last one, and returns whether it did.
    fn set(&mut self, gpu: &Gpu, frame: Frame) -> bool {
        let is_change = std::mem::replace(&mut self.frame, frame) != frame;
        if is_change {
            gpu.queue.write_buffer(&self.buffer, 0, bytemuck::bytes_of(&frame));
        }
        is_change
    }
}
