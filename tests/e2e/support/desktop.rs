//! A private X server with a window manager, and real input through xdotool.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
};

use image::RgbImage;

use super::{Game, eventually, karakuri};

pub struct Desktop {
    display: String,
    /// The window manager, then the server.
    processes: Vec<Child>,
}

impl Desktop {
    pub const SIZE: [u32; 2] = [1440, 900];

    pub fn start() -> Self {
        let screen = format!("{}x{}x24", Self::SIZE[0], Self::SIZE[1]);
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &screen])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is needed; `make test` installs it");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        let mut desktop = Self { display: format!(":{}", number.trim()), processes: vec![server] };
        let manager =
            desktop.command("openbox").stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        desktop.processes.insert(0, manager.expect("openbox is needed; `make test` installs it"));
        eventually("the window manager", || desktop.run("wmctrl", "-m"));
        desktop
    }

    pub fn karakuri(&self, data: &Path, args: &[&str]) -> Command {
        let mut command = karakuri(data, args);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Opens the program, and waits until its window has the keyboard.
    pub fn open(&self, args: &[&str]) -> Game {
        self.focus(Game::start(|scratch| self.karakuri(scratch, args)))
    }

    pub fn focus(&self, mut game: Game) -> Game {
        game.state();
        eventually("the window's focus", || {
            // A window manager that has only just started may need waking.
            self.run("xdotool", &format!("windowactivate {}", self.window()));
            self.run("xdotool", "getwindowfocus").filter(|focused| *focused == self.window())
        });
        game
    }

    pub fn window(&self) -> String {
        eventually("the window", || self.run("xdotool", "search --class karakuri"))
    }

    /// Runs xdotool with these words; `WINDOW` stands for the program's.
    pub fn xdotool(&self, words: &str) -> String {
        let words = if words.contains("WINDOW") {
            words.replace("WINDOW", &self.window())
        } else {
            words.to_owned()
        };
        self.run("xdotool", &words).unwrap_or_else(|| panic!("xdotool {words} failed"))
    }

    /// Changes the scale of the open window. 96 is a scale of 1.
    pub fn set_dots_per_inch(&self, dots: u32) {
        // With no settings daemon to announce it, winit reads it again only when its own window's
        // copy changes.
        for place in ["-root".to_owned(), format!("-id {}", self.window())] {
            let words =
                format!("{place} -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:{dots}");
            self.run("xprop", &words).expect("xprop failed");
        }
    }

    /// What the window really shows.
    pub fn screenshot(&self) -> RgbImage {
        let png = self
            .command("import")
            .args(["-silent", "-window", &self.window(), "png24:-"])
            .output()
            .unwrap();
        image::load_from_memory(&png.stdout).unwrap().into_rgb8()
    }

    fn run(&self, program: &str, words: &str) -> Option<String> {
        let output = self.command(program).args(words.split_whitespace()).output().unwrap();
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }
}

impl Drop for Desktop {
    fn drop(&mut self) {
        for process in &mut self.processes {
            // SIGTERM, so that the server removes its socket.
            let _ = Command::new("kill").arg(process.id().to_string()).status();
            let _ = process.wait();
        }
    }
}
