//! Tells a pack's passes about the run and its music, and keeps their steps up to date.

use std::time::Duration;

use super::{App, buffer_steps::BufferSteps, music_follower::MusicFollower};
use crate::engine::render::FrameParams;

/// Shaders see a change in the intensity of play with this lag, in seconds, so nothing jumps.
const INTENSITY_LAG: f32 = 0.5;

#[derive(Default)]
pub struct PassInputs {
    pub steps: BufferSteps,
    pub music: MusicFollower,
    intensity: f32,
}

impl App {
    /// Returns how long it is until the buffers' next step, if their clock keeps real time.
    pub(super) fn until_buffer_step(&self) -> Option<Duration> {
        let wait = self.passes.steps.until_next(self.shader_inputs.time())?;
        (self.conditions().is_awake && !wait.is_zero()).then_some(wait)
    }

    /// Call this after `passed` has gone by, and whenever the theme or the screen may have changed.
    pub(super) fn follow_passes(&mut self, passed: Duration) {
        let (goal, kept) = (self.intensity(), (-passed.as_secs_f32() / INTENSITY_LAG).exp());
        self.passes.intensity += (goal - self.passes.intensity) * (1.0 - kept);

        let (now, time) = (self.conditions(), self.shader_inputs.time());
        let theme = self.theme().clone();
        let wants_music = !now.reduces_motion && theme.follows_music(now.quality);
        let (music, sound) = (&mut self.passes.music, &self.sound);
        music.set_music(sound.arrangement(self.stack.music(&self.cx)), self.clock);
        music.follow(wants_music, &sound.audio, sound.intensity.level(), self.clock);
        self.passes.steps.follow(&theme, now, time);
        while self.passes.steps.until_next(time) == Some(Duration::ZERO) {
            self.passes.steps.note(self.frame_params());
        }
    }

    /// Adds the game, its intensity, the music and the step to `params`.
    pub(super) fn with_pass_inputs(&self, mut params: FrameParams) -> FrameParams {
        let game = self.stack.page().session().map(|session| session.setup().game);
        params.game = game.map(|game| game.name());
        if !params.reduces_motion {
            params.intensity = self.passes.intensity;
        }
        // A picture that has come to rest must not jump when something else is redrawn.
        if self.shader_inputs.is_running() {
            params.music = self.passes.music.moment();
        }
        self.passes.steps.stamp(&mut params, self.shader_inputs.time());
        params
    }
}
