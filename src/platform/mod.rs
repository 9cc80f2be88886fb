//! The two drivers that give the app its input and time, and draw its frames. One opens a window
//! and runs in real time; the other runs a script on a virtual clock. Only this layer uses winit.
//!
//! ```ignore
//! // In a window, with no script:
//! Windowing::connect()?.run(launch, options, None)?;
//! // With no window, at 60 frames per second:
//! run_headless(launch.into_app(size, Audio::silent())?, Script::open(path)?, 60.0)?;
//! ```

mod commands;
mod headless;
mod keys;
#[cfg(target_os = "macos")]
mod macos;
mod pacing;
mod script;
mod system;
mod window;
#[cfg(windows)]
mod windows;

pub use headless::run_headless;
pub use script::{Script, Size};
pub use system::{end_process, prepare_process, show_error};
pub use window::{Autoplay, WindowOptions, Windowing};

use crate::engine::render::GpuError;

/// Why a driver stopped early.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// The script cannot be read, or has a mistake in it.
    #[error("{0}")]
    Script(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] std::io::Error),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}
