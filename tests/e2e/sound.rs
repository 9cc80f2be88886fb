//! The built program's sound, as it reaches ALSA.

use std::io::Read;

use crate::support::{Game, desktop::Desktop, eventually};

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
