//! What the benchmark reports, and what can be counted rather than timed.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Game, karakuri, outcome, pictures};

#[test]
fn the_benchmark_plays_every_game_within_sixteen_draw_calls() {
    let arguments = ["bench", "--json", "--frames", "60", "--size", "960x540"];
    let (status, report, errors) =
        outcome(&mut karakuri(TempDir::new().unwrap().path(), &arguments));
    assert_eq!(status, 0, "{errors}");
    let report: Value = serde_json::from_str(&report).unwrap();
    let scenes = report["scenes"].as_array().unwrap();
    assert!(
        scenes.iter().map(|scene| &scene["name"]).eq(&["klotski", "eight", "gems", "maze", "ten"])
    );
    for scene in scenes {
        assert!((3..=16).contains(&scene["draw_calls"].as_u64().unwrap()), "{scene}");
        let [cpu, frame, p99, floor] = ["cpu_ms", "frame_ms", "frame_p99_ms", "floor_ms"]
            .map(|field| scene[field].as_f64().unwrap());
        assert!(0.0 < cpu && cpu < frame && frame <= p99 && floor > 0.0, "{scene}");
    }
}

#[test]
fn f3_opens_the_statistics_and_closing_them_lets_the_app_sleep() {
    let mut game = Game::headless(&["play", "klotski"]);
    let plain = game.send("settle").shot();
    assert!(pictures::difference(&plain, &game.send("key F3;wait 1").shot()) > 0.002);
    assert_eq!(pictures::difference(&plain, &game.send("key F3;wait 1").shot()), 0.0);
    assert_eq!(game.state()["frames"], game.send("wait 5").state()["frames"]);
}
