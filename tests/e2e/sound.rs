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
