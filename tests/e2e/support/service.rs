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

    /// Starts the command. Unlike `start`, this does not discard its standard output.
    pub fn spawn(command: &mut Command) -> Self {
        let child = command.stderr(Stdio::null()).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}, which make installs: {error}")))
    }

    /// Waits for the first line of output. Returns an empty string if the program ends instead.
    pub fn first_line(&mut self) -> String {
        let mut line = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        line.trim().to_owned()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        // SIGTERM comes first, so that the program removes its sockets and ends its own children.
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("kill").arg(self.0.id().to_string()).status();
        }
        // Xorg has been seen to survive SIGTERM, so the wait has a limit.
        let deadline = Instant::now() + Duration::from_secs(5);
        while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(10));
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Returns a command that runs `program` as a user other than root, who is given `folder`.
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
