//! Time in which the computer stands still is not taken from the player.

use std::{
    process::Command,
    thread,
    time::{Duration, Instant},
};

use crate::support::{desktop::Desktop, pixel};

#[test]
#[ignore = "`make test-soak` runs it"]
fn a_stall_costs_a_race_next_to_nothing() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "ten", "--size", "320x240"]);
    let state = game.send("settle").state();
    game.send(&format!("click {}", pixel(&state, 0, 0))).state();
    let (start, before) = (Instant::now(), game.state());
    let signal =
        |name: &str| Command::new("kill").args([name, &game.id().to_string()]).status().unwrap();
    signal("-STOP");
    thread::sleep(Duration::from_secs(2));
    signal("-CONT");
    let after = game.state();
    let spent = before["seconds_left"].as_f64().unwrap() - after["seconds_left"].as_f64().unwrap();
    // However slow the machine is, most of the stall is not counted.
    assert!(spent > 0.0 && spent < start.elapsed().as_secs_f64() - 1.4, "{spent}");
}
