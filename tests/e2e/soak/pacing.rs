//! Frames arrive steadily, at the rate of the display that shows them.

use std::time::Instant;

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    refresh::{is_paced_to, with_settings},
    support::{Game, compositor::Compositor, desktop::Desktop, outcome},
};

/// The arguments for a theme whose background never stops moving, so every refresh needs a frame.
const MOVING: [&str; 4] = ["play", "klotski", "--theme", "neon"];

/// Lets the game find the rate, and then measures three seconds, once. Every half second must run
/// within 20% of `hz`, and at most 3% of all the frames may come late.
fn plays_at(game: &mut Game, hz: f64) {
    game.send("settle").until(&format!("pacing to {hz} Hz"), is_paced_to(hz));
    let mut count = |commands| {
        let state = game.send(commands).state();
        let [frames, missed] = ["frames", "missed_frames"].map(|it| state[it].as_f64().unwrap());
        (Instant::now(), frames, missed)
    };
    let mut counts = vec![count("wait 1.5")];
    counts.extend((0..6).map(|_| count("wait 0.5")));
    let rates = Vec::from_iter(
        counts.windows(2).map(|it| (it[1].1 - it[0].1) / (it[1].0 - it[0].0).as_secs_f64()),
    );
    assert!(rates.iter().all(|rate| (rate / hz - 1.0).abs() < 0.2), "{rates:?} at {hz} Hz");
    let (frames, missed) = (counts[6].1 - counts[0].1, counts[6].2 - counts[0].2);
    assert!(missed <= 0.03 * frames, "{missed} were missed beside {frames} drawn, at {hz} Hz");
}

#[test]
#[ignore = "`make test-soak` runs it"]
fn on_wayland_it_plays_at_the_rate_of_each_mode_and_output() {
    let sway = Compositor::start("128x96@144Hz");
    let mut game = Game::start(|data| sway.karakuri(data, &MOVING));
    plays_at(&mut game, 144.0);
    sway.order("output HEADLESS-1 mode --custom 128x96@60Hz");
    plays_at(&mut game, 60.0);
    sway.order("create_output");
    sway.order("output HEADLESS-2 mode --custom 128x96@120Hz");
    sway.order("move container to output HEADLESS-2");
    plays_at(&mut game, 120.0);
    game.quit();
}

#[test]
#[ignore = "`make test-soak` runs it"]
fn a_cap_is_exact_although_it_does_not_divide_the_outputs_rate() {
    let sway = Compositor::start("128x96@120Hz");
    let mut game = with_settings("display.frame_cap = 90", |data| sway.karakuri(data, &MOVING));
    plays_at(&mut game, 90.0);
}

#[test]
#[ignore = "`make test-soak` runs it"]
fn on_x11_it_plays_at_the_rate_of_each_mode_and_monitor() {
    let desktop = Desktop::with_two_monitors();
    let mut game = desktop.open(&[&MOVING[..], &["--size", "128x96"]].concat());
    desktop.xdotool("windowmove WINDOW 40 40");
    plays_at(&mut game, 60.0);
    desktop.tool("xrandr", "--output DUMMY0 --mode 144Hz");
    plays_at(&mut game, 144.0);
    desktop.xdotool("windowmove WINDOW 360 40");
    plays_at(&mut game, 100.0);
}

#[test]
#[ignore = "`make test-soak` runs it"]
fn the_window_benchmark_reports_the_monitors_rate_and_leaves_no_runs() {
    let (sway, data) = (Compositor::start("320x240@60Hz"), TempDir::new().unwrap());
    let arguments = ["bench", "--window", "--json", "--frames", "60"];
    let (status, report, progress) = outcome(&mut sway.karakuri(data.path(), &arguments));
    assert!(status == 0 && progress.contains("playing maze"), "{progress}");
    let report: Value = serde_json::from_str(&report).unwrap();
    for (field, expected) in [("refresh_hz", 60.0), ("reached_hz", 60.0), ("interval_ms", 16.7)] {
        let share = report[field].as_f64().unwrap() / expected;
        assert!((0.8..1.2).contains(&share), "{field} in {report}");
    }
    let controls = Game::headless_in(data.path(), &[]).state()["controls"].to_string();
    assert!(!controls.contains("Continue"), "{controls}");
}
