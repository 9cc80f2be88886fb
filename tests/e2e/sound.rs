//! The built program's sound: what reaches ALSA, and how the music follows play.

use std::io::Read;

use serde_json::json;

use crate::support::{
    Game,
    desktop::Desktop,
    eventually,
    hands::field,
    packs::{Pack, hinted_swap},
};

/// ALSA writes to a pipe, so it can play no faster than the test reads.
#[test]
fn music_reaches_the_sound_device_and_is_not_loud() {
    let desktop = Desktop::start();
    let game = Game::start(|scratch| {
        let (pipe, config) = (scratch.join("samples"), scratch.join("alsa.conf"));
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        let device = format!(
            "pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format \"raw\" }}"
        );
        std::fs::write(&config, device).unwrap();
        let mut command = desktop.karakuri(scratch, &["play", "klotski", "--size", "480x360"]);
        command.env("ALSA_CONFIG_PATH", config);
        command
    });
    let (path, (heard, peaks)) =
        (game.scratch.path().join("samples"), std::sync::mpsc::sync_channel(4));
    std::thread::spawn(move || -> Option<()> {
        let (mut pipe, mut block) = (std::fs::File::open(path).ok()?, vec![0; 1 << 16]);
        loop {
            pipe.read_exact(&mut block).ok()?;
            let samples =
                block.chunks(4).map(|bytes| f32::from_le_bytes(bytes.try_into().unwrap()));
            heard.send(samples.fold(0.0, |peak: f32, sample| peak.max(sample.abs()))).ok()?;
        }
    });
    let peak = eventually("music", || peaks.try_iter().take(64).find(|&peak| peak > 0.02));
    assert!(peak <= 0.3, "{peak} is over the first volume");
}

/// An open stream keeps a computer from sleeping. It has a thread for as long as it is open.
#[test]
fn the_stream_is_closed_in_the_background_and_opened_again_in_front() {
    let desktop = Desktop::start();
    let game = desktop.focus(Game::start(|scratch| {
        let config = scratch.join("alsa.conf");
        std::fs::write(&config, "pcm.!default { type null }").unwrap();
        let mut command = desktop.karakuri(scratch, &["play", "klotski", "--size", "200x150"]);
        command.env("ALSA_CONFIG_PATH", config);
        command
    }));
    let wait_for_stream = |what: &str, is_open: bool| {
        eventually(what, || (game.threads().contains("cpal") == is_open).then_some(()))
    };
    wait_for_stream("the stream", true);
    desktop.xdotool("windowminimize --sync WINDOW");
    wait_for_stream("its end", false);
    desktop.xdotool("windowactivate --sync WINDOW");
    wait_for_stream("its return", true);
}

const CALM: [&str; 3] = ["main", "call", "answer"];
const INTENSE: [&str; 5] = ["main", "call", "answer", "pulse", "drive"];

fn layers(game: &mut Game) -> Vec<String> {
    field(&game.state()["music"], "layers")
}

/// Starts a run in which ten frames pass in a second.
fn play(game: &str, mode: &str, more: &[&str]) -> Game {
    let args = ["play", game, "--mode", mode, "--seed", "3", "--size", "320x240", "--hz", "10"];
    Game::headless(&[&args, more].concat())
}

#[test]
fn every_layer_joins_for_the_last_ten_seconds() {
    let mut game = play("ten", "original", &[]);
    assert_eq!(game.state()["music"], json!({ "intensity": 0.0, "layers": CALM }));
    assert_eq!(layers(game.send("key 1; wait 19.5")), CALM);
    assert_eq!(layers(game.send("wait 1")), INTENSE);
    assert_eq!(layers(game.send("wait 10")), CALM, "the run has ended");
}

#[test]
fn layers_join_with_a_cascade_and_leave_some_seconds_after_it() {
    let mut game = play("gems", "zen", &["--mute"]);
    assert_eq!(layers(&mut game), CALM);
    let has_joined = (0..20).any(|_| {
        hinted_swap(&mut game);
        layers(game.send("settle")).contains(&"pulse".to_owned())
    });
    assert!(has_joined);
    assert_eq!(game.send("wait 11").state()["music"], json!({ "intensity": 0.0, "layers": CALM }));
}

#[test]
fn layers_join_as_an_enemy_comes_near() {
    let mut game = play("maze", "original", &[]);
    let at_first = layers(&mut game).len();
    game.send("key Left");
    assert!(at_first < INTENSE.len() && (0..60).any(|_| layers(game.send("wait 0.3")) == INTENSE));
}

#[test]
fn music_in_a_single_file_has_no_other_layers() {
    let music = include_bytes!("../fixtures/sounds/tagged.mp3");
    let pack = Pack::new("").with("sounds/music.mp3", music);
    let mut game = play("ten", "original", &["--theme", pack.path()]);
    assert_eq!(layers(game.send("key 1; wait 21")), ["main"]);
}
