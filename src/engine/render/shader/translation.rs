//! The work of reading a shader, as data that can go to another process and back.

use naga::compact::KeepUnused;
use serde::{Deserialize, Serialize};

use super::{
    backends,
    faults::{self, Fault, OWN_BINDING},
    glsl, indexed_stores, limits, tables,
    usage::Usage,
};

/// A shader to be read. A fault's offsets count from the start of `own`, the pack's text.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Job {
    /// `engine` holds the declarations and the entry points, and follows the pack's text.
    Wgsl { own: String, engine: String },
    /// `interface` holds the engine's declarations, in WGSL.
    Glsl { own: String, interface: String, output: glsl::Output },
}

/// A valid shader, as the renderer needs it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Translation {
    pub wgsl: String,
    /// The shader's large arrays, as the contents of buffers.
    pub tables: Vec<Vec<u32>>,
    pub usage: Usage,
}

/// Whether to make sure that the shader can be written for every graphics backend.
#[derive(Clone, Copy, PartialEq)]
pub enum Backends {
    Check,
    Trust,
}

impl Job {
    /// Does the work on this thread. A stranger's shader may crash it, or never let it end.
    pub fn run(&self, backends: Backends) -> Result<Translation, Fault> {
        match self {
            Self::Wgsl { own, engine } => read_wgsl(format!("{own}{engine}"), own.len(), backends),
            Self::Glsl { own, interface, output } => {
                let glsl::Translated { wgsl, inputs } = glsl::translate(own, interface, *output)?;
                let mut translation = read_wgsl(wgsl.clone(), 0, backends)
                    .map_err(|fault| glsl::traced_back(fault, &wgsl, own))?;
                translation.usage.set_reached(inputs);
                Ok(translation)
            }
        }
    }
}

/// The first `own_length` bytes of the text are the pack's.
fn read_wgsl(
    mut wgsl: String,
    own_length: usize,
    backends: Backends,
) -> Result<Translation, Fault> {
    let mut module =
        faults::parse_wgsl(&wgsl).map_err(|it| faults::placed(it, &wgsl, own_length))?;
    let mut info = faults::validate(&module)?;
    let globals = &module.global_variables;
    let bound = globals.iter().filter(|(_, it)| it.binding.is_some());
    let mut fault = Fault::at(OWN_BINDING, bound.map(|(handle, _)| globals.get_span(handle)));
    fault.offsets.retain(|&offset| offset < own_length);
    if !fault.offsets.is_empty() {
        return Err(fault);
    }

    let mut tables = Vec::new();
    if let Some(lifted) = tables::lift(&wgsl) {
        (wgsl, module, info, tables) = (lifted.text, lifted.module, lifted.info, lifted.tables);
    }
    let mut reached = module.clone();
    naga::compact::compact(&mut reached, KeepUnused::No);
    limits::check(&reached)?;
    let usage = Usage::of(&module, &reached);
    if backends == Backends::Check {
        if let Some(replaced) = indexed_stores::replaced(&module, &info) {
            let unplaced = |fault: Fault| Fault::new(fault.cause);
            module = faults::parse_wgsl(&replaced).map_err(unplaced)?;
            (wgsl, info) = (replaced, faults::validate(&module).map_err(unplaced)?);
        }
        backends::write_all(&module, &info).map_err(Fault::new)?;
    }
    Ok(Translation { wgsl, tables, usage })
}
