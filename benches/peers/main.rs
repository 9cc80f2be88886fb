//! Compares Karakuri with similar programs, in real windows on one X display. `make bench` runs it.

mod bare_window;
mod program;

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use program::{Karakuri, Running, output_of};
use serde_json::{Value, json};

const ROUNDS: usize = 7;
const LEVELS: &str = "very-easy easy classic the-escort wing-to-wing first-past-the-post fair-wind \
    pattering-rain abreast calm-command watertight the-swallow-leaves-the-nest the-winding-pass";

fn main() -> Result<()> {
    if std::env::args().any(|argument| argument == "bare-window") {
        return bare_window::run();
    }
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    fs::create_dir_all(&scratch)?;
    start_up()?;
    frame_rate(&scratch)?;
    rest()?;
    an_hour_of_play(&scratch)?;
    theme_swaps()?;
    solver(&scratch)
}

/// Runs two measurements in turn, `rounds` times, and returns the median of each.
fn medians(
    rounds: usize,
    mut ours: impl FnMut() -> Result<f64>,
    mut theirs: impl FnMut() -> Result<f64>,
) -> Result<[f64; 2]> {
    let pairs = (0..rounds).map(|_| Ok([ours()?, theirs()?])).collect::<Result<Vec<_>>>()?;
    Ok([0, 1].map(|side| {
        let mut samples: Vec<f64> = pairs.iter().map(|pair| pair[side]).collect();
        samples.sort_by(f64::total_cmp);
        samples[rounds / 2]
    }))
}

fn millis_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1e3
}

fn start_up() -> Result<()> {
    // A script's first command waits until the whole board has been shown.
    let whole_board = || {
        let start = Instant::now();
        let mut karakuri = Karakuri::start("play klotski")?;
        karakuri.state()?;
        Ok(millis_since(start))
    };
    let window_mapped = || {
        let mut watcher = Running::spawn(Command::new("stdbuf").args([
            "-oL",
            "xev",
            "-root",
            "-event",
            "substructure",
        ]))?;
        sleep(Duration::from_millis(200));
        let start = Instant::now();
        let _peer = Running::spawn(&mut Command::new("/usr/games/gnome-klotski"))?;
        let events = BufReader::new(watcher.0.stdout.take().context("xev has no output")?).lines();
        events
            .map_while(Result::ok)
            .find(|line| line.starts_with("MapNotify"))
            .context("no window came")?;
        Ok(millis_since(start))
    };
    let [ours, theirs] = medians(ROUNDS, whole_board, window_mapped)?;
    println!(
        "start: the whole board after {ours:.0} ms, gnome-klotski's window after {theirs:.0} ms: {:.2}x",
        ours / theirs
    );
    let bare_frame = || {
        let start = Instant::now();
        let mut bare = bare_window()?;
        BufReader::new(bare.0.stdout.take().context("no output")?).read_line(&mut String::new())?;
        Ok(millis_since(start))
    };
    let [ours, bare] = medians(ROUNDS, whole_board, bare_frame)?;
    println!(
        "start: the whole board after {ours:.0} ms, a bare wgpu window after {bare:.0} ms: {:.2}x",
        ours / bare
    );
    Ok(())
}

fn bare_window() -> Result<Running> {
    Running::spawn(Command::new(std::env::current_exe()?).arg("bare-window"))
}

/// Swaps the hinted gems. Returns how many frames the cascade drew, and in how many seconds.
fn cascade(karakuri: &mut Karakuri) -> Result<[f64; 2]> {
    let hinted = karakuri.send("key H;settle")?.state()?;
    let pixel = |gem: usize| {
        let along = |origin: &str, axis: usize| {
            Some(
                hinted["grid"][origin].as_f64()?
                    + hinted["hint"][gem][axis].as_f64()? * hinted["grid"]["pitch"].as_f64()?,
            )
        };
        Some(format!("click {} {}", along("x", 1)?, along("y", 0)?))
    };
    let clicks = pixel(0).zip(pixel(1)).context("there is no hint")?;
    let frames = |state: Value| state["frames"].as_f64().context("no count of frames");
    let before = frames(karakuri.send(&format!("{};{}", clicks.0, clicks.1))?.state()?)?;
    // Only the clearing and falling are timed, since the scores that float on are cheap to draw.
    let start = Instant::now();
    Ok([frames(karakuri.send("wait 0.7")?.state()?)? - before, start.elapsed().as_secs_f64()])
}

fn frame_rate(scratch: &Path) -> Result<()> {
    let game = scratch.join("love");
    fs::create_dir_all(&game)?;
    fs::write(game.join("main.lua"), include_str!("love/main.lua"))?;
    Karakuri::start("play gems --headless")?
        .send(&format!("shot {}", game.join("picture.png").display()))?
        .state()?;
    let ours = || {
        let mut karakuri = Karakuri::with_settings(
            "play gems --seed 1 --mute",
            "[display]\nvsync = false\nframe_cap = 1000",
        )?;
        let cascades = (0..5).map(|_| cascade(&mut karakuri)).collect::<Result<Vec<_>>>()?;
        Ok(cascades.iter().map(|[frames, _]| frames).sum::<f64>()
            / cascades.iter().map(|[_, seconds]| seconds).sum::<f64>())
    };
    let theirs = || {
        // With no sound device LÖVE prints a complaint first, so the result is the last line.
        let output = output_of(Command::new("love").arg(&game))?;
        Ok(output.lines().last().context("LÖVE printed nothing")?.parse()?)
    };
    let [ours, theirs] = medians(3, ours, theirs)?;
    println!(
        "gems in a window: {ours:.0} frames/s, LÖVE {theirs:.0} frames/s: {:.2}x",
        ours / theirs
    );
    Ok(())
}

fn rest() -> Result<()> {
    const SECONDS: f64 = 10.0;
    let mut karakuri = Karakuri::start("play klotski --mute")?;
    let frames = karakuri.send("settle;wait 2")?.state()?["frames"].as_u64();
    let cpu = karakuri.process.cpu_seconds()?;
    sleep(Duration::from_secs_f64(SECONDS));
    let share = (karakuri.process.cpu_seconds()? - cpu) / SECONDS;
    let drawn = karakuri.state()?["frames"]
        .as_u64()
        .zip(frames)
        .map_or(0, |(after, before)| after - before);
    println!("a still screen for {SECONDS} s: {drawn} frames, {:.1}% of a core", share * 100.0);

    let bare = bare_window()?;
    sleep(Duration::from_secs(2));
    let (ours, theirs) = (karakuri.process.resident_mib()?, bare.resident_mib()?);
    println!("memory: {ours:.0} MiB, a bare wgpu window {theirs:.0} MiB: {:.2}x", ours / theirs);
    Ok(())
}

/// Prints the memory used over an hour on the virtual clock, drawing a picture every ten seconds.
fn an_hour_of_play(scratch: &Path) -> Result<()> {
    let mut karakuri = Karakuri::start("play gems --mode original --seed 1 --headless")?;
    let mut resident = Vec::new();
    for second in 1..=3600_usize {
        let way = ["Right", "Down", "Left", "Up"][second * second / 11 % 4];
        karakuri.send(&format!("key {way};key Space;key {way};wait 0.3"))?;
        if second % 10 == 0 {
            karakuri.send(&format!("shot {}", scratch.join("hour.png").display()))?.state()?;
        }
        karakuri.send("wait 0.7")?;
        if second % 600 == 0 {
            resident.push(format!("{:.0}", karakuri.process.resident_mib()?));
        }
    }
    println!("memory every ten minutes of an hour's play: {} MiB", resident.join(", "));
    Ok(())
}

fn theme_swaps() -> Result<()> {
    let mut karakuri = Karakuri::start("play klotski --mute")?;
    let mut resident = Vec::new();
    for swap in 1..=210 {
        karakuri.send("key T")?.state()?;
        karakuri.send("wait 0.05")?.state()?;
        if swap % 30 == 0 {
            resident.push(format!("{:.0}", karakuri.process.resident_mib()?));
        }
    }
    println!("memory every 30 of 210 theme swaps: {} MiB", resident.join(", "));
    Ok(())
}

/// Lists a board's pieces in the form that the npm package takes, with the 2×2 piece first.
fn blocks(board: &str) -> Vec<Value> {
    let cells: Vec<char> = board.chars().filter(|&cell| cell != '/').collect();
    let pieces = ('A'..='Z').filter_map(|letter| {
        let (first, last) = (cells.iter().position(|&cell| cell == letter)?, cells.iter().rposition(|&cell| cell == letter)?);
        Some(json!({ "shape": [last / 4 - first / 4 + 1, last % 4 - first % 4 + 1], "position": [first / 4, first % 4] }))
    });
    let mut pieces: Vec<Value> = pieces.collect();
    pieces.sort_by_key(|piece| piece["shape"] != json!([2, 2]));
    pieces
}

fn solver(scratch: &Path) -> Result<()> {
    const TIMER: &str = "const Solver = require('klotski'), start = performance.now();\
        for (const blocks of JSON.parse(process.argv[1]))\
            if (!new Solver().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] })) process.exit(1);\
        console.log(String(performance.now() - start));";
    output_of(
        Command::new("npm")
            .args(["install", "--silent", "--no-save", "--prefix", ".", "klotski"])
            .current_dir(scratch)
            .stdin(Stdio::null()),
    )?;
    let layout = |level| {
        let state =
            Karakuri::start(&format!("play klotski --headless --level {level}"))?.state()?;
        Ok(blocks(state["board"].as_str().context("no board")?))
    };
    let layouts =
        json!(LEVELS.split_whitespace().map(layout).collect::<Result<Vec<_>>>()?).to_string();
    let ours = || {
        let report = output_of(
            Command::new(program::PATH)
                .args(["bench", "--json", "--frames", "1", "--size", "64x64"]),
        )?;
        serde_json::from_str::<Value>(&report)?["klotski_layouts_ms"]
            .as_f64()
            .context("no time for the solver")
    };
    let theirs = || {
        Ok(output_of(Command::new("node").args(["-e", TIMER, &layouts]).current_dir(scratch))?
            .trim()
            .parse()?)
    };
    let [ours, theirs] = medians(3, ours, theirs)?;
    println!(
        "13 layouts: {ours:.1} ms, the npm package {theirs:.0} ms: {:.0}x as fast",
        theirs / ours
    );
    Ok(())
}
