//! `karakuri bench`.

use std::io::{self, Write};

use glam::UVec2;

use super::{failure::Failure, game_benchmarks::GameBenchmarks, play::AppOptions};
use crate::{
    bench::{self, Plan, Report},
    games::GAMES,
    store::Folders,
};

/// Time frames, solvers and rankings on this machine
#[derive(clap::Args)]
pub struct BenchArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Frames to time in each scene
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: u32,
    #[command(flatten)]
    own: GameBenchmarks,
}

pub fn run(args: BenchArgs, options: &AppOptions, folders: &Folders) -> Result<(), Failure> {
    let cache = folders.cache();
    let report = bench::measure(&Plan {
        sizes: options.size.map_or(vec![UVec2::new(1280, 720), UVec2::new(1920, 1080)], |size| {
            vec![size.0.max(UVec2::ONE)]
        }),
        theme: options.theme.clone().unwrap_or_else(|| crate::engine::theme::Source::DEFAULT.id()),
        frames: args.frames as usize,
        games: GAMES,
        benchmarks: args.own.0,
        cache: &cache,
    })?;
    let out = &mut io::stdout();
    if args.json { writeln!(out, "{}", serde_json::json!(report)) } else { print(&report, out) }
        .map_err(Failure::output)
}

fn print(report: &Report, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n", report.adapter)?;
    writeln!(out, "scene    size       frame ms  floor ms   median      p99      cpu  draws")?;
    for scene in &report.scenes {
        let [median, p99, cpu] =
            [scene.frame_ms, scene.frame_p99_ms, scene.cpu_ms].map(|time| time / scene.floor_ms);
        let (name, size) = (scene.name.to_string(), format!("{}x{}", scene.size[0], scene.size[1]));
        let (frame, floor, cpu, draws) =
            (scene.frame_ms, scene.floor_ms, cpu * 100.0, scene.draw_calls);
        writeln!(
            out,
            "{name:8} {size:10} {frame:8.2} {floor:9.2} {median:7.2}x {p99:7.2}x {cpu:7.1}% {draws:6}"
        )?;
    }
    writeln!(out)?;
    for (what, growth) in
        [("nodes", &report.ten_times_the_nodes), ("tweens", &report.ten_times_the_tweens)]
    {
        let (few, many) = (growth.few, growth.few * 10);
        writeln!(
            out,
            "{few} to {many} {what}: {:.3} to {:.3} ms, {:.2}x",
            growth.few_ms, growth.many_ms, growth.ratio
        )?;
    }
    report.lines.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    let rankings = &report.rankings;
    writeln!(
        out,
        "top of 10,000 and 100,000 runs: {:.3} and {:.3} ms, {:.2}x",
        rankings.top_of_10k_ms, rankings.top_of_100k_ms, rankings.top_ratio
    )?;
    rankings.verified.iter().try_for_each(|table| {
        writeln!(out, "{}: {:.0} runs verified per second", table.table, table.runs_per_second)
    })
}
