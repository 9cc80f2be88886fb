//! The two drivers of the app: a window, which is the only user of winit, and none.

mod commands;
mod headless;
mod keys;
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
    /// The script is at fault.
    #[error("{0}")]
    Script(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] std::io::Error),
    #[error(transparent)]
    Gpu(#[from] GpuError),
    #[error(transparent)]
    Failed(#[from] anyhow::Error),
}
