//! The music must return after PulseAudio dies and comes back.

use std::{
    fs,
    io::Read,
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, eventually, outcome, service::Service};

/// Makes one of PulseAudio's programs keep its socket and all its files in `folder`.
fn pulse(mut command: Command, folder: &Path) -> Command {
    command.env("HOME", folder).env("XDG_CONFIG_HOME", folder).env("PULSE_RUNTIME_PATH", folder);
    command.env("PULSE_SERVER", folder.join("native"));
    command
}

fn start_server(folder: &Path) -> Service {
    let mut command = pulse(Command::new("pulseaudio"), folder);
    command.args(["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--realtime=no"]);
    command.args(["--load=module-native-protocol-unix", "--load=module-null-sink"]);
    command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    let server = Service::start(&mut command);
    let is_up = || outcome(pulse(Command::new("pactl"), folder).arg("info")).0 == 0;
    eventually("PulseAudio", || is_up().then_some(()));
    server
}

fn wait_for_music(folder: &Path) {
    let mut command = pulse(Command::new("parec"), folder);
    command.args(["--device=null.monitor", "--format=s16le", "--latency-msec=50"]);
    let mut recorder = Service::spawn(command.stdout(Stdio::piped()));
    let mut block = [0; 1 << 14];
    eventually("music", || {
        recorder.0.stdout.as_mut().unwrap().read_exact(&mut block).unwrap();
        let mut samples = block.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        samples.any(|sample| sample > 300).then_some(())
    });
}

#[test]
#[ignore = "`make test-desktop` runs it"]
fn the_music_returns_each_time_that_the_server_does() {
    let (desktop, folder) = (Desktop::start(), TempDir::new().unwrap());
    let (folder, config) = (folder.path(), folder.path().join("alsa.conf"));
    fs::write(&config, "pcm.!default { type pulse }").unwrap();
    let mut game = Game::start(|data| {
        let args = ["play", "klotski", "--level", "classic", "--size", "320x240"];
        let mut command = pulse(desktop.karakuri(data, &args), folder);
        command.env("ALSA_CONFIG_PATH", &config);
        command
    });
    // In the first round, the game starts before the server does.
    for _ in 0..3 {
        assert_eq!(game.state()["screen"], "game");
        let mut server = start_server(folder);
        wait_for_music(folder);
        assert!(game.threads().contains("cpal"), "{}", game.threads());
        server.0.kill().unwrap();
        // A dead stream's thread spins until it is dropped.
        eventually("the stream's end", || (!game.threads().contains("cpal")).then_some(()));
    }
    assert_eq!(game.errors(), "");
    game.quit();
}
