//! Counts the steps of a pack's buffers, and keeps what shaders were told at each until a frame is
//! drawn. A simulation then sees the same inputs however many frames there are, or if there are none.

use std::{
    collections::VecDeque,
    sync::{Arc, Weak},
    time::Duration,
};

use glam::UVec2;

use super::shader_inputs::Conditions;
use crate::engine::render::{CompiledTheme, FrameParams, STEPS_PER_SECOND};

/// Without frames, as in a headless run, only the last five minutes of steps are kept.
const MOST_WAITING: usize = 300 * STEPS_PER_SECOND as usize;
const SECOND: u128 = Duration::from_secs(1).as_nanos();

/// Every `time` here is a reading of the shaders' clock.
#[derive(Default)]
pub struct BufferSteps {
    theme: Weak<CompiledTheme>,
    /// The window's size, in pixels.
    size: UVec2,
    /// Whether buffers that keep state are running.
    simulates: bool,
    restarts: u32,
    began: Duration,
    /// The number of steps that have been noted since `began`.
    noted: u32,
    waiting: VecDeque<FrameParams>,
}

impl BufferSteps {
    /// Starts again from zero for another theme or size, and when a simulation starts or stops.
    pub fn follow(&mut self, theme: &Arc<CompiledTheme>, now: Conditions, time: Duration) {
        let simulates = !now.reduces_motion && theme.simulates(now.quality);
        let is_same_theme = self.theme.as_ptr() == Arc::as_ptr(theme);
        if !is_same_theme || (self.size, self.simulates) != (now.size, simulates) {
            *self = Self {
                theme: Arc::downgrade(theme),
                size: now.size,
                simulates,
                restarts: self.restarts + 1,
                began: time,
                ..Self::default()
            };
        }
    }

    /// Returns how long it is until the next step, or `None` if no simulation is running.
    pub fn until_next(&self, time: Duration) -> Option<Duration> {
        let nanos = (u128::from(self.noted) * SECOND).div_ceil(STEPS_PER_SECOND.into());
        let due = self.began + Duration::from_nanos(nanos as u64);
        self.simulates.then(|| due.saturating_sub(time))
    }

    pub fn note(&mut self, params: FrameParams) {
        self.noted += 1;
        self.waiting.push_back(params);
        if self.waiting.len() > MOST_WAITING {
            self.waiting.pop_front();
        }
    }

    /// Hands over the steps that have been noted since the last call.
    pub fn take(&mut self) -> Vec<FrameParams> {
        self.waiting.drain(..).collect()
    }

    /// Writes the step into `params`. A simulation's time is counted from its start too, since
    /// many set themselves up in their first moments.
    pub fn stamp(&self, params: &mut FrameParams, time: Duration) {
        params.restarts = self.restarts;
        if !params.reduces_motion {
            let elapsed = time - self.began;
            params.step = (elapsed.as_nanos() * u128::from(STEPS_PER_SECOND) / SECOND) as u32;
            if self.simulates {
                params.time = (elapsed.as_secs_f64() % 3600.0) as f32;
            }
        }
    }
}
