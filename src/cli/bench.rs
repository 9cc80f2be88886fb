//! `karakuri bench` runs the benchmarks and prints their results.

use std::io::{self, IsTerminal, Write};

use glam::UVec2;

use super::{failure::Failure, game_benchmarks::GameBenchmarks, play::AppOptions};
use crate::{
    bench::{self, Plan, Report, WindowReport},
    engine::theme::{Library, Source},
    games::GAMES,
    store::{Folders, Store},
};

/// Time frames, solvers and rankings on this machine
#[derive(clap::Args)]
pub struct BenchArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Play in a window, and measure the pacing on your own monitor
    #[arg(long)]
    window: bool,
    /// Frames to time in each scene; with --window, sixtieths of a second to play each game
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    frames: u32,
    /// Also measure memory over this many live edits of a shader, which takes minutes
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1000", conflicts_with = "window", value_parser = clap::value_parser!(u32).range(1..))]
    edits: Option<u32>,
    #[command(flatten)]
    own: GameBenchmarks,
}

pub fn run(args: BenchArgs, options: &AppOptions, folders: &Folders) -> Result<(), Failure> {
    if args.window {
        return run_in_window(&args, options, folders);
    }
    let cache = folders.cache();
    let report = bench::measure(&Plan {
        sizes: options.size.map_or(vec![UVec2::new(1280, 720), UVec2::new(1920, 1080)], |size| {
            vec![size.0.max(UVec2::ONE)]
        }),
        theme: options.theme.clone().unwrap_or_else(|| Source::DEFAULT.id()),
        quality: options.quality.unwrap_or_default(),
        frames: args.frames as usize,
        edits: args.edits,
        games: GAMES,
        benchmarks: args.own.0,
        cache: &cache,
        progress: &show_progress,
    })?;
    clear_progress();
    let out = &mut io::stdout();
    if args.json { writeln!(out, "{}", serde_json::json!(report)) } else { print(&report, out) }
        .map_err(Failure::output)
}

fn run_in_window(args: &BenchArgs, options: &AppOptions, folders: &Folders) -> Result<(), Failure> {
    let stored = Store::open(folders, &GAMES.ids(), Default::default()).settings().clone();
    let mut settings = options.laid_over(stored)?;
    // The bench has its own data folder, so it needs an installed pack's path, not its name.
    let pack = Library::new(Some(folders.themes()), GAMES.roles()).find(&settings.theme);
    settings.theme = pack.map_or(settings.theme, |pack| pack.to_string());
    let steps = args.frames as usize;
    let report = bench::measure_window(GAMES, settings, options.window(), steps, &show_progress)?;
    clear_progress();
    let out = &mut io::stdout();
    if args.json {
        writeln!(out, "{}", serde_json::json!(report))
    } else {
        print_window(&report, out)
    }
    .map_err(Failure::output)
}

/// Prints a line of progress to standard error. On a terminal, each line replaces the last.
fn show_progress(what: &str) {
    let end = if io::stderr().is_terminal() { '\r' } else { '\n' };
    let width = if end == '\r' { 50 } else { 0 };
    // A failure to show progress should not stop the measurement.
    let _ = write!(io::stderr(), "{what:width$}{end}");
}

fn clear_progress() {
    if io::stderr().is_terminal() {
        show_progress("");
    }
}

fn print_window(report: &WindowReport, out: &mut impl Write) -> io::Result<()> {
    let WindowReport { size: [width, height], frames, missed_frames, .. } = report;
    let kind = if report.fullscreen { "fullscreen" } else { "in a window" };
    writeln!(out, "{width}x{height} {kind}, paced to {:.2} Hz", report.refresh_hz)?;
    writeln!(out, "rate reached    {:.2} frames/s", report.reached_hz)?;
    writeln!(out, "missed frames   {missed_frames}, beside {frames} shown")?;
    for (what, median, p99) in [
        ("frame interval", report.interval_ms, report.interval_p99_ms),
        ("frame cost", report.cost_ms, report.cost_p99_ms),
    ] {
        writeln!(out, "{what:15} median {median:.2} ms, p99 {p99:.2} ms")?;
    }
    match report.gpu_ms.zip(report.gpu_p99_ms) {
        Some((median, p99)) => {
            writeln!(out, "GPU time        median {median:.2} ms, p99 {p99:.2} ms")
        }
        None => writeln!(out, "GPU time        not measured, since this GPU has no timestamps"),
    }
}

fn print(report: &Report, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n", report.adapter)?;
    writeln!(
        out,
        "scene        size       frame ms  floor ms   median      p99      cpu  draws  quality  tessellations  uploads"
    )?;
    let races = report.races.iter().map(|scene| (scene, " race"));
    for (scene, kind) in report.scenes.iter().map(|scene| (scene, "")).chain(races) {
        let [median, p99, cpu] =
            [scene.frame_ms, scene.frame_p99_ms, scene.cpu_ms].map(|time| time / scene.floor_ms);
        let (name, size) =
            (format!("{}{kind}", scene.name), format!("{}x{}", scene.size[0], scene.size[1]));
        let (frame, floor, cpu, draws) =
            (scene.frame_ms, scene.floor_ms, cpu * 100.0, scene.draw_calls);
        writeln!(
            out,
            "{name:12} {size:10} {frame:8.2} {floor:9.2} {median:7.2}x {p99:7.2}x {cpu:7.1}% {draws:6}  {:7} {:14} {:8}",
            scene.quality, scene.tessellations, scene.uploads
        )?;
    }
    print_hitches(report, out)?;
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
    for puzzle in &report.new_puzzles {
        let (name, median, worst) = (puzzle.name, puzzle.median_ms, puzzle.worst_ms);
        writeln!(out, "a new puzzle in {name}: median {median:.1} ms, worst {worst:.1} ms")?;
    }
    let saves = &report.saving_a_move;
    writeln!(
        out,
        "saving a move, early and after 60,000: {:.3} and {:.3} ms, {:.2}x",
        saves.early_ms, saves.late_ms, saves.ratio
    )?;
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

fn print_hitches(report: &Report, out: &mut impl Write) -> io::Result<()> {
    let (tour, starts) = (&report.tour, &report.starts);
    let ([width, height], floor) = (tour.size, tour.floor_ms);
    writeln!(out, "\ntour at {width}x{height}: {} frames, floor {floor:.2} ms", tour.frames)?;
    writeln!(out, "worst frames        cpu ms  of floor  unfinished  with gaps")?;
    let most_unfinished = tour.stops.iter().map(|stop| stop.unfinished_frames).max();
    for (place, stop) in tour.stops.iter().enumerate() {
        let (name, worst, unfinished) = (&stop.name, stop.worst_ms, stop.unfinished_frames);
        let (ratio, gaps) = (worst / floor, stop.frames_with_gaps);
        if place < 6 || [most_unfinished, Some(tour.unfinished_frames)].contains(&Some(unfinished))
        {
            writeln!(out, "{name:18} {worst:7.2} {ratio:8.2}x {unfinished:11} {gaps:10}")?;
        }
    }
    writeln!(out, "\nthe tour's worst frame: {:.2}x the floor", tour.worst_ms / floor)?;
    writeln!(
        out,
        "unfinished frames in a row, outside the dragged resize: {}; with gaps, anywhere: {}",
        tour.unfinished_frames, tour.frames_with_gaps
    )?;
    writeln!(
        out,
        "first and second start: {:.0} and {:.0} ms, {:.2}x",
        starts.first_ms, starts.second_ms, starts.ratio
    )?;
    report.edits.iter().try_for_each(|it| {
        writeln!(
            out,
            "memory in the first and last tenth of {} edits: {:.0} and {:.0} MiB, {:.2}x",
            it.edits, it.first_tenth_mib, it.last_tenth_mib, it.ratio
        )
    })
}
