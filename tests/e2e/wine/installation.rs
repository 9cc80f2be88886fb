//! Unpacks the Windows zip, and provides a Wine prefix and a display to run it in.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, eventually, karakuri_through, outcome};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const NAME: &str = concat!("karakuri-", env!("CARGO_PKG_VERSION"), "-windows-x86_64");

/// Runs a command that must succeed, and returns its output.
pub fn output(command: &mut Command) -> String {
    let (status, output, errors) = outcome(command);
    assert_eq!(status, 0, "{command:?}: {errors}");
    output
}

/// Converts a path to the form that programs under Wine use.
pub fn windows_path(path: &Path) -> String {
    format!("Z:{}", path.display()).replace('/', "\\")
}

/// The unpacked zip and its data folder. Both paths contain a space and Japanese characters.
pub struct Installation {
    pub folder: PathBuf,
    pub data: PathBuf,
    /// The display, whose monitor reports no refresh rate, like that of a virtual machine.
    pub desktop: Desktop,
    prefix: PathBuf,
    _root: TempDir,
}

impl Installation {
    pub fn new() -> Self {
        let root = TempDir::new().unwrap();
        let packages = env::var("PACKAGE_DIR").unwrap_or(format!("{ROOT}/target/package"));
        let place = root.path().join("私の ゲーム");
        output(Command::new("unzip").arg(format!("{packages}/{NAME}.zip")).arg("-d").arg(&place));
        let installation = Self {
            folder: place.join(NAME),
            data: root.path().join("山田 花子/データ"),
            desktop: Desktop::start(),
            // The prefix is kept between tests, since making one takes half a minute.
            prefix: Path::new(env!("CARGO_TARGET_TMPDIR")).join("wine"),
            _root: root,
        };
        output(&mut installation.command(&format!("{ROOT}/.ci/wine-prefix")));
        installation
    }

    /// Returns a command for a Linux program, set up so that Wine uses this prefix and display.
    pub fn command(&self, program: &str) -> Command {
        self.in_prefix(Command::new(program))
    }

    /// Returns a command that runs `program`, `karakuri.exe` or `karakuri.com`, under Wine.
    pub fn karakuri(&self, program: &str, args: &[&str]) -> Command {
        let mut wine = Command::new("wine");
        wine.arg(self.folder.join(program));
        self.in_prefix(karakuri_through(wine, windows_path(&self.data).as_ref(), args))
    }

    fn in_prefix(&self, mut command: Command) -> Command {
        command.env("WINEPREFIX", &self.prefix).env("DISPLAY", &self.desktop.display);
        command.env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8").env_remove("WAYLAND_DISPLAY");
        // These turn off the offers to install .NET and a browser, new menu entries, and sound.
        let left_out = "mscoree,mshtml,winemenubuilder.exe,winepulse.drv,winealsa.drv=";
        command.env("WINEDLLOVERRIDES", left_out);
        command
    }

    /// Opens the game, and waits until its window has the keyboard.
    pub fn open(&self, args: &[&str]) -> Game {
        let args = [args, &["--size", "640x480"]].concat();
        let mut game = Game::start(|_| self.karakuri("karakuri.exe", &args));
        game.state();
        self.wait_for_window();
        game.send("settle").state();
        game
    }

    /// Wine has hidden windows of the same class, so only the active one is looked at.
    pub fn wait_for_window(&self) {
        eventually("the window", || {
            let title =
                outcome(self.command("xdotool").args(["getactivewindow", "getwindowname"])).1;
            ["Karakuri", "からくり"].iter().any(|name| title.contains(name)).then_some(())
        });
    }

    pub fn click(&self, pixel: &str) {
        self.desktop.xdotool(&format!("getactivewindow mousemove --window %1 {pixel} click 1"));
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.folder.join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
    }
}

impl Drop for Installation {
    /// Ends whatever still runs in the prefix, before its display goes.
    fn drop(&mut self) {
        let _ = self.command("wineserver").arg("--kill").status();
        let _ = self.command("wineserver").arg("--wait").status();
    }
}
