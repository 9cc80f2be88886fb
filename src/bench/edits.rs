//! Edits a pack's shader over and over while it is in use, and watches the program's memory.

use std::{fs, sync::Arc};

use anyhow::{Context, anyhow, ensure};
use serde::Serialize;

use super::{Plan, frames};
use crate::{
    app::{FrameRecord, Start},
    engine::{
        render::{Gpu, Probe},
        theme::write_starter,
    },
};

/// Memory rises and falls as the atlas fills and is packed again, so each figure is the mean of the
/// resident memory over a tenth of the edits.
#[derive(Serialize)]
pub struct EditReport {
    pub edits: u32,
    pub first_tenth_mib: f64,
    pub last_tenth_mib: f64,
    pub ratio: f64,
}

pub fn measure(gpu: &Gpu, edits: u32, plan: &Plan) -> anyhow::Result<EditReport> {
    let (folder, size) = (tempfile::tempdir()?, plan.sizes[0]);
    let pack = folder.path().join("pack");
    write_starter(&pack)?;
    let look = (&*pack.to_string_lossy(), plan.quality);
    let (mut app, mut renderer) = frames::open(gpu, &folder, plan.games, Start::Home, size, look)?;
    app.themes.manager.compile_for(gpu).finish()?;
    let (target, mut samples) = (Probe::new(gpu, size), Vec::new());
    for edit in 1..=edits {
        let before = app.theme().clone();
        // The length changes too, for file systems that keep only a coarse time.
        let padding = " ".repeat(edit as usize % 2 * 8);
        let shader = format!(
            "fn background(pixel: vec2f) -> vec3f {{ return vec3f(sin(pixel.x / {edit}.0)); }}"
        );
        fs::write(pack.join("shaders/background.wgsl"), shader + &padding)?;
        app.finish_background_work();
        ensure!(!Arc::ptr_eq(&before, app.theme()), "edit {edit} was not applied");
        renderer.set_theme(app.theme()).map_err(|problem| anyhow!("{problem}"))?;
        renderer.finish_next_frame();
        let (scene, params) = app.picture();
        target.frame(&mut renderer, scene, &params, || ());
        app.frame_drawn(FrameRecord::default());
        gpu.finish()?;
        let memory = memory_stats::memory_stats().context("the system does not report memory")?;
        samples.push(memory.physical_mem as f64 / f64::from(1 << 20));
    }
    let tenth = samples.len().div_ceil(10);
    let mean = |samples: &[f64]| samples.iter().sum::<f64>() / tenth as f64;
    let (first, last) = (mean(&samples[..tenth]), mean(&samples[samples.len() - tenth..]));
    Ok(EditReport { edits, first_tenth_mib: first, last_tenth_mib: last, ratio: last / first })
}
