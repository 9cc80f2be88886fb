//! Runs programs, and reads their use of memory and CPU time from `/proc`.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use tempfile::TempDir;

pub const PATH: &str = env!("CARGO_BIN_EXE_karakuri");

pub fn output_of(command: &mut Command) -> Result<String> {
    let output =
        command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    ensure!(
        output.status.success(),
        "{:?} failed: {}",
        command.get_program(),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}

/// A child process, which is killed when this value is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn spawn(command: &mut Command) -> Result<Self> {
        let child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        Ok(Self(child.with_context(|| format!("cannot run {:?}", command.get_program()))?))
    }

    pub fn resident_mib(&self) -> Result<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id()))?;
        let kib =
            status.lines().find_map(|line| line.strip_prefix("VmRSS:")).context("it has ended")?;
        Ok(kib.trim_end_matches("kB").trim().parse::<f64>()? / 1024.0)
    }

    pub fn cpu_seconds(&self) -> Result<f64> {
        const TICKS_PER_SECOND: f64 = 100.0;
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id()))?;
        let user_and_system = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(user_and_system.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Karakuri {
    pub process: Running,
    script: ChildStdin,
    replies: BufReader<ChildStdout>,
    _data: TempDir,
}

impl Karakuri {
    pub fn start(arguments: &str) -> Result<Self> {
        Self::with_settings(arguments, "")
    }

    pub fn with_settings(arguments: &str, settings: &str) -> Result<Self> {
        let data = TempDir::new()?;
        fs::write(data.path().join("settings.toml"), format!("version = 1\n{settings}"))?;
        // This marker file hides the notice about a software adapter, as after a first start.
        fs::create_dir(data.path().join("cache"))?;
        fs::write(data.path().join("cache/software-adapter"), "")?;
        let mut process = Running::spawn(
            Command::new(PATH)
                .args(arguments.split(' '))
                .args(["--script", "-", "--data-dir"])
                .arg(data.path()),
        )?;
        let (script, replies) =
            process.0.stdin.take().zip(process.0.stdout.take()).context("no pipes")?;
        Ok(Self { process, script, replies: BufReader::new(replies), _data: data })
    }

    /// Sends script commands, which are separated by `;`.
    pub fn send(&mut self, commands: &str) -> Result<&mut Self> {
        self.script.write_all((commands.replace(';', "\n") + "\n").as_bytes())?;
        Ok(self)
    }

    pub fn state(&mut self) -> Result<Value> {
        let mut line = String::new();
        self.send("state")?.replies.read_line(&mut line)?;
        serde_json::from_str(&line).context("Karakuri has ended")
    }
}
