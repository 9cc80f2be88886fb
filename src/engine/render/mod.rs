//! Turns the scene into pixels. The only user of wgpu, lyon and glyphon.
//!
//! A figure is tessellated and shaded once, into an atlas, at the size it is shown. A frame is
//! then one instanced draw and one text draw per layer, and only where the scene has changed.

mod adapters;
mod assets;
mod atlas;
mod bake;
mod batch;
mod canvas;
mod compiled_theme;
mod crash_guard;
mod fonts;
mod gpu;
mod mesh;
mod outline;
mod passes;
mod preparer;
mod probe;
mod quads;
mod renderer;
mod shader;
mod text;
mod window;

pub use compiled_theme::CompiledTheme;
pub use crash_guard::{CrashGuard, CrashMarker};
pub use fonts::FontLibrary;
pub use gpu::{Gpu, GpuError};
pub use probe::Probe;
pub use renderer::{FrameParams, Renderer};
#[cfg(test)]
pub use text::label_checker::LabelChecker;
pub use window::{Presentation, WindowSurface};
