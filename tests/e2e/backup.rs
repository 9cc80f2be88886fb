//! A player carries progress to another computer, from the command line and from Settings.

use std::{fs, path::Path};

use tempfile::TempDir;

use crate::support::{Game, karakuri, outcome, scores};

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-1.zip");

fn run(data: &Path, command: &str, file: &Path) -> (i32, String, String) {
    outcome(karakuri(data, &[command]).arg(file))
}

#[test]
fn a_run_in_progress_is_backed_up_and_goes_on_at_another_computer() {
    let root = TempDir::new().unwrap();
    let [old, new, file] = ["old", "new", "move.zip"].map(|name| root.path().join(name));
    assert_eq!(run(&old, "restore", Path::new(RELEASED)).0, 0);
    let mut game = Game::headless_in(&old, &["play", "eight", "--board", "123456078"]);
    let board = game.send("key Left; settle").state()["board"].clone();
    assert_eq!(run(&old, "backup", &file).0, 0);

    let news = |counts: &str| format!("Restored. New here: {counts}.\n");
    assert_eq!(run(&new, "restore", &file).1, news("scores 9, saves 3, levels 2, themes 1"));
    assert_eq!(run(&new, "restore", &file).1, news("scores 0, saves 0, levels 0, themes 0"));
    assert_eq!(scores(&new, "ten"), scores(&old, "ten"));
    let mut game = Game::headless_in(&new, &["play", "eight", "--continue"]);
    let state = game.state();
    assert_eq!((&state["board"], &state["moves"]), (&board, &1.into()));
}

#[test]
fn a_backup_replaces_only_a_backup_unless_it_is_forced() {
    let root = TempDir::new().unwrap();
    let (data, file) = (root.path().join("data"), root.path().join("photos.zip"));
    fs::write(&file, "My photos").unwrap();
    let (status, _, error) = run(&data, "backup", &file);
    assert!(status == 2 && error.contains("--force"), "{error}");
    let (status, _, error) = run(&data, "restore", &file);
    assert!(status == 2 && error.contains("not a backup"), "{error}");
    assert_eq!(fs::read(&file).unwrap(), b"My photos");
    assert_eq!(outcome(karakuri(&data, &["--force", "backup"]).arg(&file)).0, 0);
    assert_eq!(run(&data, "backup", &file).0, 0);
}

#[test]
fn a_dropped_backup_is_restored_only_after_a_yes_and_shows_at_once() {
    let data = TempDir::new().unwrap();
    let mut game = Game::headless_in(data.path(), &["--lang", "en"]);
    assert_eq!(game.send(&format!("drop {RELEASED}")).state()["dialog"], "restore");
    game.press("Back").state();
    assert!(scores(data.path(), "ten").is_empty());

    game.send(&format!("drop {RELEASED}")).press("Restore");
    game.until("it is restored", |state| state.to_string().contains("New scores: 9"));
    game.press("Done").until("the theme has followed", |state| state["theme"] == "neon");
    assert_eq!(game.press("Continue").send("settle").state()["game"], "klotski");
}

#[test]
#[cfg(target_os = "linux")]
fn settings_saves_a_backup_and_says_why_a_damaged_one_is_refused() {
    use crate::{theme_making::start_with, themes::notices};

    let root = TempDir::new().unwrap();
    let file = root.path().join("mine.zip");
    let dialog = [("zenity", format!("echo {}", file.display()))];
    let mut game = start_with(root.path(), &dialog);
    game.press("Settings").press("Backup").press("Save a backup");
    game.until("it is saved", |state| notices(state).contains("mine.zip"));

    let bytes = fs::read(&file).unwrap();
    fs::write(&file, &bytes[..bytes.len() - 30]).unwrap();
    game.send("wait 9").press("Restore a backup");
    game.until("it asks", |state| state["dialog"] == "restore");
    game.press("Restore").until("it is refused", |state| state.to_string().contains("cut short"));
}
