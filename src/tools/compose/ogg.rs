use std::{
    io::{self, Write},
    path::Path,
    process::{Command, Stdio},
};

use super::signal::RATE;

pub const EFFECT_QUALITY: &str = "4";
pub const MUSIC_QUALITY: &str = "0";
/// A layer is never heard without the main loop, which hides some of what is lost.
pub const LAYER_QUALITY: &str = "-0.2";

/// Encodes with `oggenc`. The serial number is fixed so that the same sound gives the same bytes.
pub fn write(path: &Path, channels: &[Vec<f32>], quality: &str) -> io::Result<()> {
    let frames = 0..channels[0].len();
    let samples = frames.flat_map(|frame| channels.iter().map(move |channel| channel[frame]));
    let bytes: Vec<u8> =
        samples.flat_map(|sample| ((sample * 32_767.0).round() as i16).to_le_bytes()).collect();
    let mut encoder = Command::new("oggenc")
        .args(["--quiet", "--raw", "--serial", "1", "--quality", quality])
        .args(["--raw-rate", &RATE.to_string(), "--raw-chan", &channels.len().to_string()])
        .args(["-", "--output"])
        .arg(path)
        .stdin(Stdio::piped())
        .spawn()
        .map_err(|error| io::Error::other(format!("cannot run oggenc (vorbis-tools): {error}")))?;
    let written = encoder.stdin.take().expect("the input is piped").write_all(&bytes);
    if !encoder.wait()?.success() {
        return Err(io::Error::other(format!("oggenc could not write {}", path.display())));
    }
    written
}
