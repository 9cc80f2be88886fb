//! The daily puzzle changes at the player's own midnight, and the server follows the earliest.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Game, karakuri};

/// The Unix time of 2026-03-01 00:00 UTC, in seconds.
const MARCH: u32 = 1_772_323_200;

fn at(minutes_before_march: u32, zone: &str, data: &Path, args: &[&str]) -> Command {
    let library =
        format!("/usr/lib/{}-linux-gnu/faketime/libfaketimeMT.so.1", std::env::consts::ARCH);
    let mut command = karakuri(data, args);
    command.env("LD_PRELOAD", library).env("FAKETIME_DONT_FAKE_MONOTONIC", "1").env("TZ", zone);
    command
        .env("FAKETIME_FMT", "%s")
        .env("FAKETIME", format!("@{}", MARCH - minutes_before_march * 60));
    command
}

#[test]
fn the_day_turns_at_local_midnight_and_a_date_is_one_puzzle() {
    let seed = |minutes_before_march, zone| {
        let args = ["play", "gems", "--level", "daily", "--headless"];
        Game::start(|data| at(minutes_before_march, zone, data, &args)).state()["seed"].clone()
    };
    let [february, march] = ["daily-2026-02-28", "daily-2026-03-01"]
        .map(|level| Game::headless(&["play", "gems", "--level", level]).state()["seed"].clone());
    let found = [seed(9 * 60 + 5, "JST-9"), seed(9 * 60 - 5, "JST-9"), seed(9 * 60 - 5, "UTC0")];
    assert_eq!(found.each_ref(), [&february, &march, &february]);
}

#[test]
fn the_server_takes_a_date_once_it_has_begun_anywhere() {
    let run = include_str!("../fixtures/replays/klotski-daily.json");
    assert_eq!(serde_json::from_str::<Value>(run).unwrap()["level"], "daily-2026-03-01");
    for (minutes_before_march, is_taken) in [(14 * 60 + 5, false), (14 * 60 - 5, true)] {
        let (data, mut line) = (TempDir::new().unwrap(), String::new());
        let args = ["serve", "--listen", "127.0.0.1:0"];
        let mut server = at(minutes_before_march, "HST10", data.path(), &args).spawn().unwrap();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.trim().strip_prefix("listening on ").unwrap();
        let answer = ureq::post(format!("{url}/api/v1/runs")).send(run);
        server.kill().unwrap();
        server.wait().unwrap();
        match answer {
            Err(ureq::Error::StatusCode(422)) => assert!(!is_taken),
            answer => assert_eq!((answer.unwrap().status().as_u16(), is_taken), (201, true)),
        }
    }
}
