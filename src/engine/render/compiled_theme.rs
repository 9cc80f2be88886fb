//! A theme made ready to draw with, and what its shaders ask of the renderer.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
    time::Duration,
};

use enum_map::EnumMap;

use super::{
    Follows, Quality, fonts,
    gpu::Gpu,
    pipelines::Pipelines,
    shader::{Program, Switch},
};
use crate::engine::{
    scene::{Item, Scene},
    theme::{Fit, Problem, Shader, ShaderLanguage, SpriteOptions, Theme},
};

pub struct CompiledTheme {
    pub theme: Theme,
    programs: EnumMap<Shader, Option<Program>>,
    /// Whether any sprite has more than one frame or row.
    has_sheets: bool,
    /// What is drawn with in place of this theme, for each game in which it looks different.
    by_game: BTreeMap<&'static str, Arc<Self>>,
    compiled: Mutex<Option<(Gpu, Arc<Pipelines>)>>,
}

impl CompiledTheme {
    /// Checks the theme's shaders and fonts. It needs no GPU.
    pub fn check(mut theme: Theme) -> Result<Self, Vec<Problem>> {
        let mut problems: Vec<Problem> =
            theme.font.all_files().filter_map(fonts::problem_with).collect();
        let programs = EnumMap::from_fn(|kind| {
            // A mistake in `common.wgsl` is met once for each shader.
            let note = |problem| problems.extend((!problems.contains(&problem)).then_some(problem));
            Program::check(kind, &theme)?.map_err(note).ok()
        });
        let mut by_game = BTreeMap::new();
        for (game, restyled) in std::mem::take(&mut theme.by_game) {
            // A game's theme would only repeat the mistakes of the general one.
            if problems.is_empty() {
                let checked = Self::check(restyled).map_err(|found| problems = found);
                by_game.extend(checked.map(|checked| (game, Arc::new(checked))));
            }
        }
        let has_sheets =
            theme.sprites.sheets().any(|it| it.options.frames > 1 || it.options.rows.len() > 1);
        if problems.is_empty() {
            Ok(Self { theme, programs, has_sheets, by_game, compiled: Mutex::default() })
        } else {
            Err(problems)
        }
    }

    /// Has the driver compile the shaders on `threads` threads, so that no frame has to wait.
    pub fn compile(&self, gpu: &Gpu, threads: usize) -> Result<(), Problem> {
        self.compiled_for(gpu, threads)?;
        self.by_game.values().try_for_each(|restyled| restyled.compile(gpu, threads))
    }

    /// Returns what to draw with while the board of `game` is on view.
    pub fn in_game<'a>(self: &'a Arc<Self>, game: Option<&str>) -> &'a Arc<Self> {
        game.and_then(|game| self.by_game.get(game)).unwrap_or(self)
    }

    pub(super) fn by_game(&self) -> &BTreeMap<&'static str, Arc<Self>> {
        &self.by_game
    }

    /// Returns what changes the picture even while the scene is still.
    pub fn follows(&self, quality: Quality) -> Follows {
        let each = self.programs.iter().map(|(kind, _)| self.shader_follows(kind, quality));
        each.fold(Follows::NOTHING, Follows::or)
    }

    /// Whether buffers that keep state are running, and so need a step at regular times.
    pub fn simulates(&self, quality: Quality) -> bool {
        self.theme.channels.keep_state() && self.buffers_follow(quality).is_anything()
    }

    /// Whether any shader that moves reads the music's channel or its beat.
    pub fn follows_music(&self, quality: Quality) -> bool {
        self.programs.iter().any(|(kind, program)| {
            let reads_beat = program.as_ref().is_some_and(|program| program.reads("beat"));
            (reads_beat || self.theme.channels.reads_music(kind))
                && self.shader_moves(kind, quality)
        })
    }

    /// Whether the light runs for each piece in each frame, and so needs the pieces' speeds.
    pub fn lights_every_frame(&self, quality: Quality) -> bool {
        quality == Quality::Full && self.has_light()
    }

    /// Returns how long after `time` an animated sprite changes frame, or `None` if none is shown.
    pub fn next_sprite_frame(&self, scene: &Scene, time: f32) -> Option<Duration> {
        let items = scene.drawn_items().iter().take_while(|_| self.has_sheets);
        let shown = items.filter(|item| item.facing.is_none() && !item.bounds.is_empty());
        let sheets = shown.filter_map(|item| self.sheet_of(item));
        let rates = sheets.filter(|it| it.frames > 1 && it.fps > 0.0).map(|it| it.fps);
        rates.map(|fps| until_next_frame(time, fps)).min()
    }

    pub(super) fn has_light(&self) -> bool {
        self.programs[Shader::Light].is_some()
    }

    pub(super) fn has_sheets(&self) -> bool {
        self.has_sheets
    }

    /// Returns the options of the item's sprite, or `None` if it has none or the theme has no
    /// sheets.
    pub(super) fn sheet_of(&self, item: &Item) -> Option<&SpriteOptions> {
        let sprite = item.content.figure().filter(|_| self.has_sheets)?.skin()?;
        Some(&self.theme.sprites.of(sprite, item.placement.game)?.options)
    }

    pub(super) fn program(&self, kind: Shader) -> Option<&Program> {
        self.programs[kind].as_ref()
    }

    pub(super) fn running(&self, kind: Shader, quality: Quality) -> Option<&Program> {
        let is_left_out = |it: &Program| {
            kind == Shader::Post && quality != Quality::Full && it.declares(Switch::FullOnly)
                || kind.is_buffer() && !self.theme.channels.buffers.contains(&kind)
        };
        self.program(kind).filter(|program| !is_left_out(program))
    }

    /// Whether the shader's own output changes from frame to frame.
    pub(super) fn shader_moves(&self, kind: Shader, quality: Quality) -> bool {
        self.shader_follows(kind, quality).is_anything()
    }

    /// Returns what changes the buffers. They run together, so each follows what any of them does.
    pub(super) fn buffers_follow(&self, quality: Quality) -> Follows {
        let each = self.theme.channels.buffers.iter().map(|&it| self.follows_itself(it, quality));
        each.fold(Follows::NOTHING, Follows::or)
    }

    fn shader_follows(&self, kind: Shader, quality: Quality) -> Follows {
        let own = self.follows_itself(kind, quality);
        let needs_buffers =
            kind.is_buffer() || self.theme.channels.buffers_read_by(kind).count() > 0;
        if needs_buffers && self.running(kind, quality).is_some() {
            own.or(self.buffers_follow(quality))
        } else {
            own
        }
    }

    /// Returns what a shader follows, leaving aside the other buffers that it reads. To read the
    /// music or a buffer's last step is to read the time.
    fn follows_itself(&self, kind: Shader, quality: Quality) -> Follows {
        let Some(program) = self.running(kind, quality) else { return Follows::NOTHING };
        let channels = &self.theme.channels;
        let may_move = match quality {
            Quality::Full => true,
            Quality::Plain => program.language == ShaderLanguage::Glsl,
            Quality::Still => false,
        };
        let time = may_move && (channels.reads_music(kind) || channels.reads_last_step(kind));
        program.follows(quality).or(Follows { time, ..Follows::NOTHING })
    }

    /// Whether `background` must run again as things move. If the pack has a `light_ground`, that
    /// follows the lamp instead, and `background` stays baked unless it declares `MOVES`.
    pub fn ground_moves(&self, quality: Quality) -> bool {
        self.shader_moves(Shader::Background, quality)
            && (!self.lights_ground()
                || self.program(Shader::Background).is_some_and(Program::moves))
    }

    pub(super) fn lights_ground(&self) -> bool {
        self.uses(Shader::Background, "karakuri_light_ground")
    }

    /// Whether the light is baked. One that reads the ground depends on a piece's place, so is not.
    pub(super) fn bakes_light(&self, quality: Quality) -> bool {
        quality != Quality::Full && self.program(Shader::Light).is_some_and(|it| !it.uses("ground"))
    }

    pub(super) fn uses(&self, kind: Shader, name: &str) -> bool {
        self.program(kind).is_some_and(|program| program.uses(name))
    }

    /// Whether the canvas must keep values above 1 for `post`.
    pub(super) fn is_brighter_than_white(&self, quality: Quality) -> bool {
        self.running(Shader::Post, quality).is_some_and(|post| {
            post.language == ShaderLanguage::Wgsl && !post.declares(Switch::Clipped)
        })
    }

    /// Whether text gets plates behind it and panels are opaque. A photo or a Shadertoy shader
    /// needs that, since it was not made with text in mind. A tiled picture is taken to be calm
    /// enough.
    pub(super) fn backs_text(&self) -> bool {
        let ground = &self.theme.ground;
        if let Some(plates) = ground.plates {
            return plates;
        }
        let is_photo = ground.image.is_some() && ground.fit != Fit::Tile;
        is_photo
            || self
                .program(Shader::Background)
                .is_some_and(|it| it.language == ShaderLanguage::Glsl)
    }

    pub(super) fn pipelines(&self, gpu: &Gpu) -> Result<Arc<Pipelines>, Problem> {
        self.compiled_for(gpu, 1)
    }

    fn compiled_for(&self, gpu: &Gpu, threads: usize) -> Result<Arc<Pipelines>, Problem> {
        let mut compiled = self.compiled.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if let Some((_, pipelines)) = compiled.as_ref().filter(|(theirs, _)| theirs.is_same(gpu)) {
            return Ok(pipelines.clone());
        }
        let pipelines = Arc::new(Pipelines::new(self, gpu, threads)?);
        *compiled = Some((gpu.clone(), pipelines.clone()));
        Ok(pipelines)
    }
}

/// A pack may give a rate so near zero that no clock could hold the wait, so the wait is bounded.
fn until_next_frame(time: f32, fps: f32) -> Duration {
    const MOST_SECONDS: f32 = 3600.0;
    Duration::from_secs_f32(((1.001 - (time * fps).fract()) / fps).min(MOST_SECONDS))
}

#[cfg(test)]
mod tests {
    use super::until_next_frame;

    #[test]
    fn the_wait_for_a_sprites_next_frame_is_bounded() {
        assert_eq!(until_next_frame(0.25, 2.0).as_millis(), 250);
        for fps in [1e-19, 1e-30, 1e-44] {
            assert_eq!(until_next_frame(5.0, fps).as_secs(), 3600);
        }
    }
}
