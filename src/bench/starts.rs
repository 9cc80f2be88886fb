//! Times a first start against a second one, which finds what the first has baked.

use std::time::{Duration, Instant};

use glam::UVec2;
use serde::Serialize;

use super::{Plan, frames, median};
use crate::{
    app::{FrameRecord, Start},
    engine::{
        audio::Audio,
        render::{Gpu, Probe, Quality},
    },
    store::Folders,
};

const PAIRS: usize = 3;

/// Each time is a median, from the start until the home screen is whole.
#[derive(Serialize)]
pub struct StartReport {
    pub first_ms: f64,
    pub second_ms: f64,
    pub ratio: f64,
    /// How many figures each start had to prepare and bake.
    pub first_tessellations: u32,
    pub second_tessellations: u32,
}

pub fn measure(size: UVec2, plan: &Plan) -> anyhow::Result<StartReport> {
    let (mut times, mut tessellations) = ([Vec::new(), Vec::new()], [0; 2]);
    for _ in 0..PAIRS {
        let folder = tempfile::tempdir()?;
        let folders = Folders::locate(Some(folder.path().into()))?;
        for (times, tessellations) in times.iter_mut().zip(&mut tessellations) {
            let (time, count) = start(&folders, size, plan)?;
            times.push(time);
            *tessellations = count;
        }
    }
    let [first_ms, second_ms] = times.map(|mut times| median(&mut times));
    let [first_tessellations, second_tessellations] = tessellations;
    let ratio = second_ms / first_ms;
    Ok(StartReport { first_ms, second_ms, ratio, first_tessellations, second_tessellations })
}

/// Starts as a window does, on a device of its own. Returns the time and the tessellations.
fn start(folders: &Folders, size: UVec2, plan: &Plan) -> anyhow::Result<(Duration, u32)> {
    let began = Instant::now();
    let launch = frames::launch(folders, plan.games, Start::Home, (&plan.theme, plan.quality));
    let gpu = Gpu::offscreen()?;
    let mut app = launch.into_app(size, Audio::silent())?;
    app.themes.manager.compile_for(&gpu).finish()?;
    app.set_suited_quality(Quality::suiting(&gpu));
    app.finish_background_work();
    let mut renderer = app.new_renderer(gpu.clone())?;
    renderer.keep_bakes_in(&folders.cache());
    // A window has its target already, so making one is not counted.
    let before_target = began.elapsed();
    let target = Probe::new(&gpu, size);
    let began = Instant::now();
    while renderer.is_starting() || !renderer.is_finished() {
        let (scene, params) = app.picture();
        target.frame(&mut renderer, scene, &params, || ());
        app.frame_drawn(FrameRecord::default());
        gpu.finish()?;
    }
    Ok((before_target + began.elapsed(), renderer.work().tessellations))
}
