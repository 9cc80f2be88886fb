//! Other programs that a test starts for itself, and that end with it.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use super::outcome;

pub struct Service(pub Child);

impl Service {
    pub fn start(command: &mut Command) -> Self {
        Self::spawn(command.stdout(Stdio::null()))
    }

    /// Keeps the command's own standard output.
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}, which make installs: {error}")))
    }

    /// Waits for a line of its output, which is empty if it has ended instead.
    pub fn first_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        // SIGTERM first, so that it removes its sockets and ends its own children.
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        }
        // Xorg has been seen to outlive that.
        let deadline = Instant::now() + Duration::from_secs(5);
        while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(10));
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// For a program that refuses to run as root. It is given `folder` to write in.
pub fn unprivileged(program: &str, folder: &Path) -> Command {
    let mut command = Command::new("setpriv");
    if outcome(Command::new("id").arg("-u")).1.trim() == "0" {
        assert_eq!(outcome(Command::new("chown").args(["-R", "65534"]).arg(folder)).0, 0);
        command.args(["--reuid=65534", "--regid=65534", "--clear-groups"]);
    }
    command.arg(program);
    command
}

/// A D-Bus session that starts nothing by itself.
pub struct Bus {
    pub address: String,
    _daemon: Service,
    _folder: TempDir,
}

impl Bus {
    pub fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let config = folder.path().join("bus.xml");
        let listen = format!("<listen>unix:path={}/bus</listen>", folder.path().display());
        let policy = r#"<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>"#;
        fs::write(&config, format!("<busconfig>{listen}{policy}</busconfig>")).unwrap();
        let mut command = Command::new("dbus-daemon");
        command.args(["--print-address", "--config-file"]).arg(config).stdout(Stdio::piped());
        let mut daemon = Service::spawn(&mut command);
        Self { address: daemon.first_line(), _daemon: daemon, _folder: folder }
    }
}
