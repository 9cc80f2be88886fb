//! The measurements of `karakuri bench`. Each is taken beside a baseline, so that results from
//! different machines can be compared. The baseline for frames is the "floor", which is the time
//! taken to draw one full-screen textured quad.
//!
//! ```ignore
//! let report = bench::measure(&plan)?;
//! let scene = &report.scenes[0];
//! println!("A frame of {} costs {:.2} floors.", scene.name, scene.frame_ms / scene.floor_ms);
//! ```

mod edits;
mod frames;
mod new_puzzles;
mod saves;
mod scaling;
mod starts;
mod tour;
mod visitor;
mod window;

use std::{collections::BTreeMap, path::Path, time::Duration};

use glam::UVec2;
use serde::Serialize;
pub use window::{WindowReport, measure_window};

use crate::{
    engine::render::Gpu,
    play::{Catalog, commands::Benchmark},
    ranking,
    rules::Medal,
    screens::Rival,
    store::QualityChoice,
};

/// Counts only the time for which this thread runs, so that a busy machine does not blur a figure.
/// Windows counts that in steps of 16 ms, which is longer than a frame, so real time is used there.
type ThreadClock = cfg_select! {
    windows => std::time::Instant,
    _ => cpu_time::ThreadTime,
};

pub struct Plan<'a> {
    pub games: Catalog,
    pub sizes: Vec<UVec2>,
    pub theme: String,
    pub quality: QualityChoice,
    pub frames: usize,
    /// How many live edits to measure memory over, or `None` to leave that out.
    pub edits: Option<u32>,
    /// The benchmarks that the games declare. They may keep their tables in the folder `cache`.
    pub benchmarks: Vec<&'static Benchmark>,
    pub cache: &'a Path,
    /// The function that is called with the name of each measurement before it begins.
    pub progress: &'a dyn Fn(&str),
}

#[derive(Serialize)]
pub struct Report {
    pub adapter: String,
    pub scenes: Vec<frames::SceneReport>,
    /// The same scenes at the first size, each in a race against the gold house rival.
    pub races: Vec<frames::SceneReport>,
    pub tour: tour::TourReport,
    pub starts: starts::StartReport,
    pub edits: Option<edits::EditReport>,
    pub ten_times_the_nodes: scaling::Growth,
    pub ten_times_the_tweens: scaling::Growth,
    /// The results of the games' own benchmarks as JSON. `lines` holds the same results as text.
    #[serde(flatten)]
    pub fields: BTreeMap<&'static str, serde_json::Value>,
    #[serde(skip)]
    pub lines: Vec<String>,
    pub new_puzzles: Vec<new_puzzles::NewPuzzleReport>,
    pub saving_a_move: saves::SaveReport,
    pub rankings: ranking::bench::Report,
}

pub fn measure(plan: &Plan) -> anyhow::Result<Report> {
    let gpu = Gpu::offscreen()?;
    let played = plan.games.iter().filter(|game| game.bot.is_some());
    let runs = plan.sizes.iter().flat_map(|&size| played.clone().map(move |game| (game, size)));
    let raced = played.clone().filter(|game| game.house_rival.is_some());
    let steps = runs.clone().count()
        + raced.clone().count()
        + plan.benchmarks.len()
        + 5
        + plan.edits.iter().len();
    let mut numbers = 1..;
    let mut begin = |what: &str| {
        (plan.progress)(&format!("{}/{steps} {what}", numbers.next().unwrap_or(steps)));
    };
    // The tour runs first, while nothing has been cached.
    begin("the tour");
    let tour = tour::measure(&gpu, plan.sizes[0], plan)?;
    begin("first and second starts");
    let starts = starts::measure(plan.sizes[0], plan)?;
    let edits = plan.edits.map(|count| {
        begin("live edits");
        edits::measure(&gpu, count, plan)
    });
    let edits = edits.transpose()?;
    let scenes = runs.map(|(game, size)| {
        begin(&format!("{} at {}x{}", game.id, size.x, size.y));
        frames::measure(&gpu, game, None, size, plan)
    });
    let scenes = scenes.collect::<Result<_, _>>()?;
    let races = raced.map(|game| {
        begin(&format!("a race in {}", game.id));
        frames::measure(&gpu, game, Some(Rival::House(Medal::Gold)), plan.sizes[0], plan)
    });
    let races = races.collect::<Result<_, _>>()?;
    begin("nodes and tweens");
    let (nodes, tweens) = (scaling::nodes(&gpu, plan.games)?, scaling::tweens());
    let own = plan.benchmarks.iter().filter_map(|it| {
        begin(&it.field.trim_end_matches("_ms").replace('_', " "));
        Some((it.field, (it.run)(plan.cache)?))
    });
    let (fields, lines) = own.map(|(field, found)| ((field, found.json), found.line)).unzip();
    begin("new puzzles");
    let new_puzzles = new_puzzles::measure(plan.games)?;
    begin("saves and rankings");
    Ok(Report {
        adapter: gpu.description(),
        scenes,
        races,
        tour,
        starts,
        edits,
        ten_times_the_nodes: nodes,
        ten_times_the_tweens: tweens,
        fields,
        lines,
        new_puzzles,
        saving_a_move: saves::measure(&plan.games.ids())?,
        rankings: ranking::bench::measure(&plan.games.ids())?,
    })
}

/// Returns the time, in milliseconds, that `share` (0 to 1) of the samples do not exceed.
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
