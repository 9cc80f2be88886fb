//! Tells a pack's passes about the run and its music, and keeps their steps up to date.

use std::time::Duration;

use super::{
    buffer_steps::BufferSteps, music_follower::MusicFollower, shader_inputs::ShaderInputs,
};
use crate::engine::render::FrameParams;

/// Shaders see a change in the intensity of play with this lag, in seconds, so nothing jumps.
const INTENSITY_LAG: f32 = 0.5;

#[derive(Default)]
pub struct PassInputs {
    pub steps: BufferSteps,
    pub music: MusicFollower,
    intensity: f32,
}

impl PassInputs {
    /// Moves the intensity that shaders see towards `goal`, by as much as `passed` allows.
    pub fn follow_intensity(&mut self, goal: f32, passed: Duration) {
        let kept = (-passed.as_secs_f32() / INTENSITY_LAG).exp();
        self.intensity += (goal - self.intensity) * (1.0 - kept);
    }

    /// Adds the intensity, the music and the step to `params`.
    pub fn add_to(&self, mut params: FrameParams, shaders: &ShaderInputs) -> FrameParams {
        if !params.reduces_motion {
            params.intensity = self.intensity;
        }
        // A picture that has come to rest must not jump when something else is redrawn.
        if shaders.is_running() {
            params.music = self.music.moment();
        }
        self.steps.stamp(&mut params, shaders.time());
        params
    }
}
