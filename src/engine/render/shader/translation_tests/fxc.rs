//! FXC, which Direct3D 12 compiles with, refuses some HLSL that naga is content to write.

use std::{collections::BTreeMap, fs, process::Command};

use naga::{
    back::hlsl,
    valid::{Capabilities, ValidationFlags, Validator},
};

use super::every_shader;

/// Writes each entry point as HLSL of its own, as wgpu does. Returns the texts, each with the end
/// of the file name that `.ci/fxc` expects.
fn entry_points(wgsl: &str) -> Vec<(String, String)> {
    let module = naga::front::wgsl::parse_str(wgsl).unwrap();
    let info =
        Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module).unwrap();
    let write = |entry: &naga::EntryPoint| {
        let (mut text, options) = (String::new(), hlsl::Options::default());
        let only = hlsl::PipelineOptions { entry_point: Some((entry.stage, entry.name.clone())) };
        let written = hlsl::Writer::new(&mut text, &options, &only).write(&module, &info, None);
        let name = written.unwrap().entry_point_names.remove(0).unwrap();
        (text, format!("{name}.{}_5_1", hlsl::shader_stage_to_hlsl_str(entry.stage)))
    };
    module.entry_points.iter().map(write).collect()
}

#[test]
#[ignore = "`make test-windows` runs it"]
fn fxc_compiles_every_shader() {
    // Packs inherit shaders, so many texts come more than once.
    let mut files = BTreeMap::new();
    for shader in every_shader() {
        let name = shader.name.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
        for (text, ending) in entry_points(&shader.text) {
            let number = files.len();
            files.entry(text).or_insert_with(|| format!("{number}-{name}.{ending}"));
        }
    }
    let sound_files = files.len();
    // This shows that the compiler is the real one, and that a refusal is noticed.
    let endless = "float4 main(float x: X): SV_Target { for (;;) x += ddx(x); return x; }";
    files.insert(endless.to_owned(), "endless.main.ps_5_1".to_owned());

    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(text, name)| fs::write(folder.path().join(name), text).unwrap());
    let fxc = concat!(env!("CARGO_MANIFEST_DIR"), "/.ci/fxc");
    let output = Command::new(fxc).arg(folder.path()).output().unwrap();
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    let compiled = report.lines().filter(|line| line.starts_with("compiled ")).count();
    assert!(compiled == sound_files && report.contains("refused endless."), "{report}");
    println!("FXC compiled {compiled} entry points.");
}
