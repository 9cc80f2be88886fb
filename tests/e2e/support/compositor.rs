//! A private Wayland compositor, whose outputs can have any rate.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use super::{eventually, karakuri, service::unprivileged};

pub struct Compositor {
    process: Child,
    runtime: TempDir,
}

impl Compositor {
    /// Starts sway with one output, `HEADLESS-1`, in a mode such as `640x480@144Hz`.
    pub fn start(mode: &str) -> Self {
        let runtime = TempDir::new().unwrap();
        let config = runtime.path().join("config");
        let settings = "xwayland disable\nswaybg_command -\ndefault_border none";
        fs::write(&config, format!("{settings}\noutput HEADLESS-1 mode --custom {mode}\n"))
            .unwrap();
        let mut command = unprivileged("sway", runtime.path());
        command.args(["--unsupported-gpu", "--config"]).arg(config);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("SWAYSOCK");
        command.env("XDG_RUNTIME_DIR", runtime.path()).env("WLR_BACKENDS", "headless");
        command.env("WLR_RENDERER", "pixman").env("WLR_LIBINPUT_NO_DEVICES", "1");
        let process = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        let compositor = Self { process, runtime };
        eventually("sway, which `make test` installs", || compositor.try_order("nop"));
        compositor
    }

    pub fn karakuri(&self, data: &Path, args: &[&str]) -> Command {
        self.connect(karakuri(data, args))
    }

    /// Runs one of sway's commands.
    pub fn order(&self, words: &str) {
        self.try_order(words).unwrap_or_else(|| panic!("sway refused {words}"));
    }

    pub fn clipboard(&self) -> String {
        let output = self.connect(Command::new("wl-paste")).arg("--no-newline").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    }

    pub fn kill(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }

    fn connect(&self, mut command: Command) -> Command {
        command.env("XDG_RUNTIME_DIR", self.runtime.path()).env("WAYLAND_DISPLAY", "wayland-1");
        command
    }

    fn try_order(&self, words: &str) -> Option<()> {
        let is_socket = |path: &PathBuf| path.extension().is_some_and(|it| it == "sock");
        let socket =
            fs::read_dir(&self.runtime).ok()?.flatten().map(|it| it.path()).find(is_socket)?;
        let output = Command::new("swaymsg").arg("-s").arg(socket).args(["--", words]).output();
        output.ok()?.status.success().then_some(())
    }
}

impl Drop for Compositor {
    fn drop(&mut self) {
        self.kill();
    }
}
