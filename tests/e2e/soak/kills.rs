//! The program is killed at many moments, and what it had stored survives.

use std::{fs, thread, time::Duration};

use serde_json::json;
use tempfile::TempDir;

use crate::{
    kept_runs::with_endless_run,
    support::{Game, karakuri},
};

/// Each round records a score, starts another run, and is killed while writing that one.
#[test]
#[ignore = "`make test-soak` runs it"]
fn two_hundred_kills_lose_no_score_and_at_most_a_second() {
    let data = TempDir::new().unwrap();
    let mut witnessed = None;
    for round in 0..200_u64 {
        let mut game = Game::headless_in(
            data.path(),
            &["play", "ten", "--continue", "--seed", &round.to_string()],
        );
        let resumed = game.state();
        assert_eq!(resumed["notices"], json!([]), "round {round}");
        if let Some(tick) = witnessed {
            assert!(
                resumed["tick"].as_u64().unwrap() + 60 >= tick,
                "round {round}: {} against {tick}",
                resumed["tick"]
            );
            game.send("key Escape");
        }
        assert_eq!(game.send("key Space;wait 31;settle").state()["phase"], "over");
        let scatter = round.wrapping_mul(0x9e37_79b9) % 1000;
        witnessed = game
            .send(&format!("key Enter;key Space;wait {}", 1.0 + scatter as f64 / 300.0))
            .state()["tick"]
            .as_u64();
        game.send(&"key Space;wait 0.02;".repeat(200));
        thread::sleep(Duration::from_micros(scatter * 12));
    }
    let database = rusqlite::Connection::open(data.path().join("karakuri.sqlite")).unwrap();
    assert_eq!(database.query_row("SELECT count(*) FROM runs", [], |row| row.get(0)), Ok(200));
}

#[test]
#[ignore = "`make test-soak` runs it"]
fn a_kill_in_mid_migration_loses_nothing() {
    let original = with_endless_run();
    let mut interrupted = 0;
    for delay in [0, 2, 5, 10, 20, 40, 80] {
        let data = TempDir::new().unwrap();
        let file = data.path().join("karakuri.sqlite");
        fs::copy(original.path().join("karakuri.sqlite"), &file).unwrap();
        let mut child = karakuri(data.path(), &["scores"]).spawn().unwrap();
        // The write-ahead log appears when the migration's transaction opens.
        while !data.path().join("karakuri.sqlite-wal").exists()
            && child.try_wait().unwrap().is_none()
        {
            thread::yield_now();
        }
        thread::sleep(Duration::from_millis(delay));
        child.kill().unwrap();
        child.wait().unwrap();
        let version = |row: &rusqlite::Row| row.get::<_, u32>(0);
        let database = rusqlite::Connection::open(&file).unwrap();
        interrupted += u32::from(database.query_row("PRAGMA user_version", [], version) == Ok(1));
        drop(database);

        let state = Game::headless_in(data.path(), &["play", "ten", "--continue"]).state();
        assert_eq!((&state["tick"], &state["notices"]), (&json!(6_000_000), &json!([])));
        let database = rusqlite::Connection::open(&file).unwrap();
        let counts = "SELECT (SELECT count(*) FROM runs), count(*) FROM save_steps";
        assert_eq!(database.query_row(counts, [], |row| row.try_into()), Ok((1, 60_030)));
    }
    assert!(interrupted > 0, "no kill came before the migration's end");
}
