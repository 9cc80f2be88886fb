//! `engine/render` turns the scene into pixels. It is the only user of wgpu, lyon and glyphon.
//!
//! A figure is tessellated and shaded once, into an atlas, at the size it is shown. A frame is then
//! one instanced draw and one text draw per layer, and only where the scene has changed. A pack's
//! light runs in that draw, or at plain quality is baked with the figure.
//!
//! ```ignore
//! let mut renderer = Renderer::new(Gpu::offscreen()?, FontLibrary::scan(), compiled_theme)?;
//! let params = FrameParams { size: uvec2(1280, 720), ..FrameParams::default() };
//! let picture = renderer.capture(&mut scene, &params)?;
//! ```

mod adapters;
mod advice;
mod assets;
mod atlas;
mod backend_notes;
mod bake;
mod bake_inputs;
mod baker;
mod batch;
mod buffers;
mod canvas;
mod channels;
mod compiled_theme;
mod composer;
mod crash_guard;
mod dots;
mod driver_thread;
mod fonts;
mod gpu;
mod gpu_timer;
mod ground_bands;
mod mesh;
mod mipmaps;
mod outline;
mod pack_textures;
mod passes;
mod pipeline_cache;
mod pipelines;
mod preparer;
mod probe;
mod quads;
mod quality;
mod relief;
mod renderer;
mod shader;
mod skin;
mod surface_health;
#[cfg(test)]
mod tests;
mod text;
mod typesetter;
mod uniforms;
mod waiting;
mod window;

pub use adapters::{AdapterSearch, GpuPreference, PassedOver};
pub use backend_notes::{BackendNotes, Death};
pub use buffers::STEPS_PER_SECOND;
pub use compiled_theme::CompiledTheme;
pub use crash_guard::{CrashGuard, CrashMarker};
pub use fonts::FontLibrary;
pub use gpu::{Gpu, GpuError};
pub use probe::Probe;
pub use quality::{Follows, GroundDetail, Quality};
pub use renderer::Renderer;
pub use shader::wgsl_declarations;
pub use shader::{TRANSLATE_COMMAND, translate_shaders};
#[cfg(test)]
pub use text::label_checker::LabelChecker;
pub use uniforms::{Board, FrameParams, MOST_EVENTS};
pub use waiting::Waiting;
pub use window::{Presentation, WindowSurface};
