//! Writes a shader in the language of every graphics backend, to be sure that each can take it.

use naga::{
    Module,
    back::{glsl, hlsl, msl, spv},
    valid::ModuleInfo,
};

use super::faults::innermost_cause;

/// Writes each entry point as SPIR-V, HLSL, MSL and GLSL ES. An error names the backend.
pub fn write_all(module: &Module, info: &ModuleInfo) -> Result<(), String> {
    fn refusal<E: std::error::Error>(backend: &str) -> impl Fn(E) -> String {
        move |error| format!("the shader cannot run on {backend}: {}", innermost_cause(&error))
    }
    spv::write_vec(module, info, &Default::default(), None).map_err(refusal("Vulkan"))?;

    let written = hlsl::Writer::new(&mut String::new(), &Default::default(), &Default::default())
        .write(module, info, None)
        .map_err(refusal("Direct3D"))?;
    let mut entries = written.entry_point_names.into_iter();
    entries.try_for_each(|it| it.map(drop)).map_err(refusal("Direct3D"))?;

    let options = msl::Options { lang_version: (2, 0), ..Default::default() };
    let (_, written) =
        msl::write_string(module, info, &options, &Default::default()).map_err(refusal("Metal"))?;
    let mut entries = written.entry_point_names.into_iter();
    entries.try_for_each(|it| it.map(drop)).map_err(refusal("Metal"))?;

    // Tables are storage buffers, which came with version 3.10.
    let mut globals = module.global_variables.iter();
    let has_tables = globals.any(|(_, it)| matches!(it.space, naga::AddressSpace::Storage { .. }));
    let version = glsl::Version::new_gles(if has_tables { 310 } else { 300 });
    let options = glsl::Options { version, ..Default::default() };
    for entry in &module.entry_points {
        let (shader_stage, entry_point) = (entry.stage, entry.name.clone());
        let entry = glsl::PipelineOptions { shader_stage, entry_point, multiview: None };
        glsl::Writer::new(String::new(), module, info, &options, &entry, Default::default())
            .and_then(|mut writer| writer.write())
            .map_err(refusal("OpenGL"))?;
    }
    Ok(())
}
