//! Plays on a disk that is really full, which is a small tmpfs in the test's own mount namespace.

use std::{
    fs,
    path::PathBuf,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::support::{Game, karakuri_through, service::Service, solutions::klotski_paths};

struct SmallDisk {
    /// The namespace lasts as long as this process.
    holder: Service,
    mount: TempDir,
}

impl SmallDisk {
    fn mount() -> Self {
        let mount = TempDir::new().unwrap();
        let script = r#"mount -t tmpfs -o size=8m small "$0" && echo mounted && exec cat"#;
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", script]).arg(mount.path());
        let mut holder = Service::spawn(command.stdin(Stdio::piped()).stdout(Stdio::piped()));
        let advice = "this user may not mount a tmpfs; leave the test out with `--skip full_disk`";
        assert_eq!(holder.first_line(), "mounted", "{advice}");
        Self { holder, mount }
    }

    /// Returns the path, from outside the namespace, of the file that fills the disk.
    fn filler(&self) -> PathBuf {
        format!("/proc/{}/root{}/filler", self.holder.0.id(), self.mount.path().display()).into()
    }

    fn fill(&self) {
        let error = fs::write(self.filler(), vec![1; 9 << 20]).unwrap_err();
        assert_eq!(error.kind(), std::io::ErrorKind::StorageFull);
    }

    fn play(&self, start: &[&str]) -> Game {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--mount", "--preserve-credentials", "--target"]);
        command.arg(self.holder.0.id().to_string()).arg(env!("CARGO_BIN_EXE_karakuri"));
        let args = [&["play", "klotski", "--headless"], start].concat();
        Game::start(|_| karakuri_through(command, self.mount.path(), &args))
    }
}

#[test]
fn play_goes_on_and_is_saved_once_there_is_room() {
    for is_full_at_start in [false, true] {
        let disk = SmallDisk::mount();
        if is_full_at_start {
            disk.fill();
        }
        let mut game = disk.play(&["--level", "classic"]);
        let start = game.state();
        let paths = klotski_paths(&start);
        game.drag(&start, &paths[0]).state();
        disk.fill();
        let state = game.drag(&start, &paths[1]).drag(&start, &paths[2]).state();
        assert!(state["moves"] == 3 && state["notices"].to_string().contains(" save"), "{state}");
        assert_eq!(game.send("quit").state()["dialog"], "unsaved");

        fs::remove_file(disk.filler()).unwrap();
        assert_eq!(game.press("Try again").exit_code(), Some(0), "{}", game.errors());
        assert_eq!(disk.play(&["--continue"]).state()["moves"], 3);
    }
}
