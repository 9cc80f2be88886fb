//! A private X server with a window manager, and real input through xdotool.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
};

use image::RgbImage;
use tempfile::TempDir;

use super::{Game, eventually, karakuri, service::Service};

const DUMMY_CONFIG: &str = r#"
Section "ServerFlags"
    Option "AutoAddDevices" "off"
    Option "AutoAddGPU" "off"
EndSection
Section "Device"
    Identifier "device"
    Driver "dummy"
    VideoRam 32768
EndSection
Section "Monitor"
    Identifier "monitor"
    HorizSync 5-1000
    VertRefresh 5-400
EndSection
Section "Screen"
    Identifier "screen"
    Device "device"
    Monitor "monitor"
    DefaultDepth 24
EndSection
"#;

pub struct Desktop {
    pub display: String,
    /// The window manager and then the X server, which is the order in which they are ended.
    processes: Vec<Service>,
}

impl Desktop {
    pub const SIZE: [u32; 2] = [1440, 900];

    pub fn start() -> Self {
        let screen = format!("{}x{}x24", Self::SIZE[0], Self::SIZE[1]);
        Self::serve(Command::new("Xvfb").args(["-screen", "0", &screen])).managed()
    }

    /// Starts a desktop with two monitors and no vsync. `DUMMY0` is 320×240, in the mode `60Hz`,
    /// and also offers `144Hz`. To its right, `DUMMY1` is 256×192 at 100 Hz.
    pub fn with_two_monitors() -> Self {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("xorg.conf"), DUMMY_CONFIG).unwrap();
        let options = "-config xorg.conf -logfile log -novtswitch -sharevts".split(' ');
        let desktop = Self::serve(Command::new("Xorg").args(options).current_dir(&folder));
        for (output, mode, timings) in [
            ("DUMMY0", "60Hz", "9 320 350 360 500 240 290 295 300"),
            ("DUMMY0", "144Hz", "21.6 320 350 360 500 240 290 295 300"),
            ("DUMMY1", "100Hz", "15 256 350 360 500 192 290 295 300"),
        ] {
            desktop.tool("xrandr", &format!("--newmode {mode} {timings}"));
            desktop.tool("xrandr", &format!("--addmode {output} {mode}"));
        }
        desktop.tool(
            "xrandr",
            "--output DUMMY0 --mode 60Hz --output DUMMY1 --mode 100Hz --right-of DUMMY0",
        );
        desktop.managed()
    }

    fn serve(server: &mut Command) -> Self {
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]).stdout(Stdio::piped());
        let mut server = Service::spawn(server);
        let number = server.first_line();
        assert_ne!(number, "", "the X server did not start");
        Self { display: format!(":{number}"), processes: vec![server] }
    }

    fn managed(mut self) -> Self {
        self.processes.insert(0, Service::start(&mut self.command("openbox")));
        eventually("the window manager", || self.run("wmctrl", "-m"));
        self
    }

    /// Ends the X server before the window manager, as happens when the server crashes.
    pub fn kill(mut self) {
        self.processes.reverse();
    }

    /// The name of the mode that a monitor is in.
    pub fn mode(&self, monitor: &str) -> String {
        let list = self.tool("xrandr", "--current");
        let mut modes = list.lines().skip_while(|line| !line.starts_with(monitor));
        let current = modes.find(|line| line.contains('*')).unwrap();
        current.split_whitespace().next().unwrap().to_owned()
    }

    pub fn tool(&self, program: &str, words: &str) -> String {
        self.run(program, words).unwrap_or_else(|| panic!("{program} {words} failed"))
    }

    /// Returns a command for the program on this display, without the software adapter's notice.
    pub fn karakuri(&self, data: &Path, args: &[&str]) -> Command {
        fs::create_dir_all(data.join("cache")).unwrap();
        fs::write(data.join("cache/software-adapter"), "").unwrap();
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

    /// Runs xdotool with `words`, in which `WINDOW` stands for the id of the program's window.
    pub fn xdotool(&self, words: &str) -> String {
        let words = if words.contains("WINDOW") {
            words.replace("WINDOW", &self.window())
        } else {
            words.to_owned()
        };
        self.tool("xdotool", &words)
    }

    /// Changes the scale of the open window. 96 dots per inch is a scale of 1.
    pub fn set_dots_per_inch(&self, dots: u32) {
        // With no settings daemon, winit reads the resolution again only when this property changes
        // on its own window.
        for place in ["-root".to_owned(), format!("-id {}", self.window())] {
            let words =
                format!("{place} -f RESOURCE_MANAGER 8s -set RESOURCE_MANAGER Xft.dpi:{dots}");
            self.run("xprop", &words).expect("xprop failed");
        }
    }

    /// Captures what the window really shows, from the X server.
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
