//! Music stays encoded, and is decoded a moment ahead of the listener.

use std::time::Duration;

use kira::{
    Frame,
    sound::{static_sound::StaticSoundData, streaming::Decoder},
};

use super::reader::{SoundError, SoundReader};
use crate::engine::theme::Asset;

const MAX_SECONDS: u32 = 600;
/// The number of frames over which a jump between the loop's end and its start is smoothed away.
const SEAM: usize = 96;
/// The number of silent frames that are given at a time for data that does not decode.
const FILLER: usize = 1024;

/// A music file that is known to be whole.
pub struct MusicFile(Asset);

impl PartialEq for MusicFile {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.0.as_ref(), other.0.as_ref());
        std::ptr::eq(ours, theirs) || ours == theirs
    }
}

impl MusicFile {
    pub fn check(file: &Asset) -> Result<Self, SoundError> {
        if file.is_built_in() {
            return Ok(Self(file.clone()));
        }
        let reader = SoundReader::open(file, MAX_SECONDS)?;
        if reader.length < reader.rate as usize {
            return Err(SoundError::TooShort);
        }
        reader.verify()?;
        Ok(Self(file.clone()))
    }

    pub fn decoder(&self) -> Result<LoopDecoder, SoundError> {
        let reader = SoundReader::open(&self.0, MAX_SECONDS)?;
        Ok(LoopDecoder { file: self.0.clone(), reader, position: 0, last: [Frame::ZERO; 2] })
    }
}

/// A decoder that gives exactly the declared number of frames per pass, whatever the packets hold.
pub struct LoopDecoder {
    file: Asset,
    reader: SoundReader,
    position: usize,
    last: [Frame; 2],
}

impl LoopDecoder {
    pub fn length(&self) -> Duration {
        Duration::from_secs_f64(self.reader.length as f64 / f64::from(self.reader.rate))
    }

    /// Decodes one pass. If it `is_loop`, its start is joined to its end and not to silence.
    pub fn decode_whole(mut self, is_loop: bool) -> StaticSoundData {
        let mut frames = Vec::with_capacity(self.reader.length);
        while frames.len() < self.reader.length {
            frames.extend(self.decode().unwrap_or_default());
        }
        if is_loop {
            self.join(&mut frames);
        }
        let (sample_rate, frames) = (self.reader.rate, frames.into());
        StaticSoundData { sample_rate, frames, settings: <_>::default(), slice: None }
    }

    /// Bends the start of a pass to meet the end of the one before. Lossy coding leaves a small
    /// step there even in a perfect loop.
    fn join(&self, frames: &mut [Frame]) {
        let step = self.last[1] * 2.0 - self.last[0] - frames[0];
        let span = SEAM.min(frames.len());
        for (index, frame) in frames[..span].iter_mut().enumerate() {
            *frame += step * (1.0 - index as f32 / span as f32);
        }
    }
}

impl Decoder for LoopDecoder {
    type Error = SoundError;

    fn sample_rate(&self) -> u32 {
        self.reader.rate
    }

    fn num_frames(&self) -> usize {
        self.reader.length
    }

    fn decode(&mut self) -> Result<Vec<Frame>, SoundError> {
        let decoded = self.reader.next_frames().ok().flatten();
        let mut frames = decoded.unwrap_or_else(|| vec![Frame::ZERO; FILLER]);
        frames.truncate(self.reader.length - self.position);
        if self.position == 0 && !frames.is_empty() {
            self.join(&mut frames);
        }
        for &frame in &frames[frames.len().saturating_sub(2)..] {
            self.last = [self.last[1], frame];
        }
        self.position += frames.len();
        Ok(frames)
    }

    /// Always starts afresh, since a Vorbis decoder would blend the last packet into the first.
    fn seek(&mut self, _index: usize) -> Result<usize, SoundError> {
        if self.position > 0 {
            self.reader = SoundReader::open(&self.file, MAX_SECONDS)?;
            self.position = 0;
        }
        Ok(0)
    }
}
