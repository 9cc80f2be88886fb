//! Checks what the benchmark reports, and the costs that can be counted rather than timed.

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, eventually, games, karakuri, outcome, pictures};

#[test]
fn the_benchmark_plays_every_game_within_sixteen_draw_calls() {
    let arguments = ["bench", "--json", "--frames", "60", "--size", "960x540"];
    let (status, report, errors) =
        outcome(&mut karakuri(TempDir::new().unwrap().path(), &arguments));
    assert_eq!(status, 0, "{errors}");
    let report: Value = serde_json::from_str(&report).unwrap();
    let lists = ["scenes", "races", "new_puzzles"].map(|list| report[list].as_array().unwrap());
    assert!(lists.iter().all(|list| list.iter().map(|scene| &scene["name"]).eq(&games())));
    let [scenes, races, puzzles] = lists;
    assert!(puzzles.iter().all(|it| it["worst_ms"].as_f64() > Some(0.0)), "{puzzles:?}");
    for scene in scenes.iter().chain(races) {
        assert!((3..=16).contains(&scene["draw_calls"].as_u64().unwrap()), "{scene}");
        let [tessellations, uploads] =
            ["tessellations", "uploads"].map(|it| scene[it].as_u64().unwrap());
        assert!(tessellations <= uploads && scene["quality"].is_string(), "{scene}");
        for time in ["cpu_ms", "frame_ms", "frame_p99_ms", "floor_ms"] {
            assert!(scene[time].as_f64() > Some(0.0), "{time} was not measured in {scene}");
        }
    }
}

#[test]
fn the_tour_reaches_every_screen_and_shows_its_progress() {
    let arguments = ["bench", "--json", "--size", "320x180", "--edits", "3"];
    let (status, report, progress) =
        outcome(&mut karakuri(TempDir::new().unwrap().path(), &arguments));
    assert!(
        status == 0 && progress.starts_with("1/") && progress.contains("the tour"),
        "{progress}"
    );
    let report: Value = serde_json::from_str(&report).unwrap();
    let (tour, starts) = (&report["tour"], &report["starts"]);
    assert!(starts["first_tessellations"].as_u64() > Some(50), "{starts}");
    assert_eq!(starts["second_tessellations"], 0);
    assert!(report["edits"]["last_tenth_mib"].as_f64() > Some(10.0), "{}", report["edits"]);
    let stops = tour["stops"].as_array().unwrap();
    assert_eq!(tour["worst_ms"], stops[0]["worst_ms"]);
    let names: Vec<_> = stops.iter().map(|stop| stop["name"].as_str().unwrap()).collect();
    let expected = "opening,turning round,home,choose,help,editor,gems game,win,result,review,pause,confirm,daily,code,\
        rankings,replay,gallery,settings,key-prompt,resize,fullscreen,theme swap";
    for stop in expected.split(',') {
        assert!(names.iter().any(|name| name.ends_with(stop)), "{stop} is not in {names:?}");
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn a_window_catches_up_with_the_whole_picture_after_many_sizes() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "klotski", "--size", "700x500"]);
    // Together these sizes need many times the room that the atlas has.
    for step in 0..30 {
        game.send(&format!("resize {} {};wait 0.05", 1000 - step * 10, 790 - step * 10));
    }
    game.until("the last size", |state| state["window"] == serde_json::json!([710, 500]));
    let whole = Game::headless(&["play", "klotski", "--size", "710x500"]).send("settle").shot();
    // The two pictures may show different times on the clock, so a small difference is allowed.
    let is_whole = || pictures::difference(&whole, &desktop.screenshot()) < 0.0005;
    eventually("the whole picture", || is_whole().then_some(()));
}

#[test]
fn f3_opens_the_statistics_and_closing_them_lets_the_app_sleep() {
    let mut game = Game::headless(&["play", "klotski"]);
    let plain = game.send("settle").shot();
    assert!(pictures::difference(&plain, &game.send("key F3;wait 1").shot()) > 0.002);
    assert_eq!(pictures::difference(&plain, &game.send("key F3;wait 1").shot()), 0.0);
    assert_eq!(game.state()["frames"], game.send("wait 5").state()["frames"]);
}
