//! `karakuri bench`: every figure is a median, and each is measured beside what it is compared with.

mod bots;
mod frames;
mod scaling;
mod solvers;

use std::{path::Path, time::Duration};

use glam::UVec2;
use serde::Serialize;

use crate::{engine::render::Gpu, games::catalog::GAMES, ranking};

pub struct Plan<'a> {
    pub sizes: Vec<UVec2>,
    pub theme: String,
    pub frames: usize,
    /// Where the 4×4 solver keeps its databases, if it is to be raced too.
    pub fifteen_cache: Option<&'a Path>,
}

#[derive(Serialize)]
pub struct Report {
    pub adapter: String,
    pub scenes: Vec<frames::SceneReport>,
    pub ten_times_the_nodes: scaling::Growth,
    pub ten_times_the_tweens: scaling::Growth,
    /// To solve all the named layouts, each from nothing.
    pub klotski_layouts_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fifteen: Option<solvers::FifteenReport>,
    pub rankings: ranking::bench::Report,
}

pub fn measure(plan: &Plan) -> anyhow::Result<Report> {
    let gpu = Gpu::offscreen()?;
    let runs = plan.sizes.iter().flat_map(|&size| GAMES.iter().map(move |game| (game.id, size)));
    Ok(Report {
        adapter: gpu.description(),
        scenes: runs
            .map(|(game, size)| frames::measure(&gpu, game, size, plan))
            .collect::<Result<_, _>>()?,
        ten_times_the_nodes: scaling::nodes(&gpu)?,
        ten_times_the_tweens: scaling::tweens(),
        klotski_layouts_ms: solvers::klotski_layouts(),
        fifteen: plan.fifteen_cache.and_then(solvers::fifteen),
        rankings: ranking::bench::measure()?,
    })
}

/// The time, in milliseconds, that this share of the samples do not exceed.
fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort();
    let rank = (samples.len() as f64 * share).ceil() as usize;
    samples.get(rank.saturating_sub(1)).map_or(0.0, |sample| sample.as_nanos() as f64 / 1e6)
}

fn median(samples: &mut [Duration]) -> f64 {
    percentile(samples, 0.5)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_go_by_nearest_rank() {
        let mut samples: Vec<_> = (1..=200).rev().map(Duration::from_millis).collect();
        assert_eq!([median(&mut samples), percentile(&mut samples, 0.99)], [100.0, 198.0]);
    }
}
