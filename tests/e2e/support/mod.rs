//! Ways to run and watch the built program.

pub mod compositor;
pub mod desktop;
pub mod driver;
pub mod hands;
pub mod packs;
pub mod pictures;
pub mod service;
pub mod solutions;

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Child, ChildStdin, ChildStdout, Command, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

use image::RgbImage;
use serde_json::Value;
use tempfile::TempDir;

/// Returns a command for the program, with its files in `data` and no display, sound, battery or
/// locale.
pub fn karakuri(data: &Path, args: &[&str]) -> Command {
    karakuri_through(Command::new(env!("CARGO_BIN_EXE_karakuri")), data, args)
}

/// Does the same as `karakuri` for a command that ends in the program, such as `wine karakuri.exe`.
pub fn karakuri_through(mut command: Command, data: &Path, args: &[&str]) -> Command {
    command.args(args).arg("--data-dir").arg(data);
    for inherited in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "LANGUAGE"] {
        command.env_remove(inherited);
    }
    command
        .env("LC_ALL", "C")
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env("DBUS_SYSTEM_BUS_ADDRESS", "disabled:")
        .env("XDG_RUNTIME_DIR", std::env::temp_dir());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command to its end. Returns its exit status, standard output and standard error.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code().unwrap(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

/// The names of the games in the order of the home screen, as the program itself lists them.
pub fn games() -> Vec<String> {
    let (_, _, error) = outcome(&mut karakuri(TempDir::new().unwrap().path(), &["play", "?"]));
    let (_, list) = error.lines().next().unwrap().split_once("the games are ").unwrap();
    list.split(", ").map(String::from).collect()
}

/// Polls until `attempt` returns `Some`. The deadline only stops a broken test from hanging.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(15));
    }
}

/// The running program, fed through `--script -`. Dropping it kills the program. `send` does not
/// wait for its commands to run, so call `state` before looking at the program's files.
///
/// ```ignore
/// let mut game = Game::headless(&["play", "eight", "--board", "123456078"]);
/// assert_eq!(game.send("key Left;settle").state()["moves"], 1);
/// ```
pub struct Game {
    child: Child,
    commands: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// The folder for the program's standard error and shots, and by default for its data too.
    pub scratch: TempDir,
}

impl Game {
    pub fn headless(args: &[&str]) -> Self {
        Self::start(|scratch| karakuri(scratch, &[args, &["--headless"]].concat()))
    }

    pub fn headless_in(data: &Path, args: &[&str]) -> Self {
        Self::start(|_| karakuri(data, &[args, &["--headless"]].concat()))
    }

    pub fn start(command: impl FnOnce(&Path) -> Command) -> Self {
        let scratch = TempDir::new().unwrap();
        let errors = std::fs::File::create(scratch.path().join("stderr")).unwrap();
        let mut child =
            command(scratch.path()).args(["--script", "-"]).stderr(errors).spawn().unwrap();
        let (commands, replies) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Self { child, commands, replies: BufReader::new(replies), scratch }
    }

    /// Sends commands, separated by `;`.
    pub fn send(&mut self, commands: &str) -> &mut Self {
        let sent = self.commands.write_all((commands.replace(';', "\n") + "\n").as_bytes());
        assert!(sent.is_ok(), "the program has ended: {}", self.errors());
        self
    }

    pub fn state(&mut self) -> Value {
        let mut line = String::new();
        self.send("state").replies.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| {
            panic!("no state came ({:?}): {}", self.child.try_wait(), self.errors())
        })
    }

    /// Waits, in real time, for a state that passes the test.
    pub fn until(&mut self, what: &str, test: impl Fn(&Value) -> bool) -> Value {
        eventually(what, || Some(self.state()).filter(&test))
    }

    /// Clicks the control with this name.
    pub fn press(&mut self, name: &str) -> &mut Self {
        let state = self.send("settle").state();
        let controls = state["controls"].as_array().unwrap();
        let control = controls.iter().find(|control| control["name"] == name);
        let control = control.unwrap_or_else(|| panic!("no control {name:?} in {controls:?}"));
        self.send(&format!("click {} {}", control["x"], control["y"]))
    }

    pub fn shot(&mut self) -> RgbImage {
        let path = self.scratch.path().join("shot.png");
        self.send(&format!("shot {}", path.display())).state();
        image::open(path).unwrap().into_rgb8()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Returns the names of the program's threads, one on each line.
    pub fn threads(&self) -> String {
        let tasks = std::fs::read_dir(format!("/proc/{}/task", self.id())).unwrap().flatten();
        tasks.flat_map(|task| std::fs::read_to_string(task.path().join("comm"))).collect()
    }

    pub fn errors(&self) -> String {
        std::fs::read_to_string(self.scratch.path().join("stderr")).unwrap()
    }

    /// Waits for the program to end. Returns its exit status, or `None` if a signal ended it.
    pub fn exit_code(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }

    /// Closes the program as a player would, and checks that it exits with success.
    pub fn quit(mut self) {
        self.send("quit");
        let status = self.child.wait().unwrap();
        assert!(status.success(), "{status}: {}", self.errors());
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Returns the pixel at the centre of a cell, as `X Y`. The row and column may be fractional.
pub fn pixel(state: &Value, row: impl Into<f64>, col: impl Into<f64>) -> String {
    let [x, y, pitch] = ["x", "y", "pitch"].map(|field| state["grid"][field].as_f64().unwrap());
    format!("{} {}", (x + col.into() * pitch).round(), (y + row.into() * pitch).round())
}

/// Runs the commands, and returns how many frames the program drew meanwhile.
pub fn frames_in(game: &mut Game, commands: &str) -> u64 {
    let before = game.state()["frames"].as_u64().unwrap();
    game.send(commands).state()["frames"].as_u64().unwrap() - before
}

/// Returns the rows that `scores GAME --json` prints.
pub fn scores(data: &Path, game: &str) -> Vec<Value> {
    serde_json::from_str(&outcome(&mut karakuri(data, &["scores", game, "--json"])).1).unwrap()
}
