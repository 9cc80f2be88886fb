//! Has the driver compile the theme in use for a new device, away from the frame thread.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use crate::engine::{
    panics::catch_quietly,
    render::{CompiledTheme, CrashGuard, CrashMarker, Gpu, GpuError},
    tasks::{Task, cores},
    theme::Problem,
};

/// If the player quits while a pack has been compiling for this long, it counts as having hung.
const HUNG_AFTER: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// The driver refuses one of the theme's shaders.
    #[error("{0}")]
    Theme(Problem),
    /// The device was lost, or it refuses the engine's own shaders.
    #[error(transparent)]
    Device(GpuError),
}

pub struct Compilation {
    task: Task<Result<(), Refusal>>,
    marker: Option<CrashMarker>,
    began: Instant,
}

impl Compilation {
    pub(super) fn start(theme: Arc<CompiledTheme>, gpu: Gpu, guard: &CrashGuard) -> Self {
        let marker = guard.begin(theme.theme.source(), None);
        let task = Task::spawn(move || {
            // wgpu can panic on a device that is lost.
            let outcome = catch_quietly(|| gpu.checked(|| theme.compile(&gpu, cores())));
            let outcome = outcome.unwrap_or_else(|| Err(GpuError::lost()));
            outcome.map_err(Refusal::Device)?.map_err(Refusal::Theme)
        });
        Self { task: task.unawaited(), marker, began: Instant::now() }
    }

    pub fn has_ended(&self) -> bool {
        !self.task.is_running()
    }

    /// Waits for the outcome.
    pub fn finish(mut self) -> Result<(), Refusal> {
        let outcome = std::mem::take(&mut self.task).finish();
        outcome.unwrap_or_else(|| Err(Refusal::Device(GpuError::lost())))
    }
}

impl Drop for Compilation {
    fn drop(&mut self) {
        if !self.has_ended() && self.began.elapsed() > HUNG_AFTER {
            // The pack's note then stays on disk, so the next start takes the default theme.
            std::mem::forget(self.marker.take());
        }
    }
}
