//! Reads Ogg Vorbis and WAV a packet at a time. kira's own loaders have no bound on length and
//! spin on a file that is shorter than its header says, so packs are read here instead.

use std::io::Cursor;

use kira::Frame;
use symphonia::core::{
    codecs::{CodecParameters, audio::AudioDecoder},
    errors::Error,
    formats::{FormatReader, TrackType, probe::Hint},
    io::MediaSourceStream,
    packet::Packet,
};

use crate::engine::theme::Asset;

const MIN_RATE: u32 = 8_000;
const MAX_RATE: u32 = 96_000;

#[derive(Debug, thiserror::Error)]
pub enum SoundError {
    #[error("not an Ogg Vorbis or WAV file")]
    Format,
    #[error("the file is cut short")]
    Truncated,
    #[error("the sound data is damaged")]
    Damaged,
    #[error("the file holds no sound")]
    Empty,
    #[error("{0} channels; use mono or stereo")]
    Channels(usize),
    #[error("a sample rate of {0} Hz; use {MIN_RATE} to {MAX_RATE} Hz")]
    Rate(u32),
    #[error("{seconds:.1} s long; the limit is {limit} s")]
    TooLong { seconds: f64, limit: u32 },
    #[error("too short to loop; music must last at least 1 s")]
    TooShort,
    #[error("cannot be read as Ogg Vorbis or PCM WAV ({0})")]
    Codec(Error),
}

impl From<Error> for SoundError {
    fn from(error: Error) -> Self {
        match error {
            // The bytes are in memory, so the only way to fail is to run out of them.
            Error::IoError(_) => Self::Truncated,
            other => Self::Codec(other),
        }
    }
}

pub struct SoundReader {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    pub rate: u32,
    /// The length that the file declares, in frames.
    pub length: usize,
}

impl SoundReader {
    /// Reads the headers, and refuses a file that lasts more than `limit` seconds.
    pub fn open(file: &Asset, limit: u32) -> Result<Self, SoundError> {
        match file.as_ref() {
            [] => return Err(SoundError::Empty),
            [b'O', b'g', b'g', b'S', ..] => check_ogg_pages(file.as_ref())?,
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] => {
                check_wav_channels(chunks)?
            }
            _ => return Err(SoundError::Format),
        }
        let source = MediaSourceStream::new(Box::new(Cursor::new(file.clone())), <_>::default());
        let probe = symphonia::default::get_probe();
        let format = probe.probe(&Hint::new(), source, <_>::default(), <_>::default())?;
        let track = format.default_track(TrackType::Audio).ok_or(SoundError::Format)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
            return Err(SoundError::Format);
        };
        check_channels(codec.channels.as_ref().map_or(0, |channels| channels.count()))?;
        let rate = codec.sample_rate.unwrap_or(0);
        if !(MIN_RATE..=MAX_RATE).contains(&rate) {
            return Err(SoundError::Rate(rate));
        }
        let length = track.num_frames.ok_or(SoundError::Damaged)?;
        let seconds = length as f64 / f64::from(rate);
        if length == 0 {
            return Err(SoundError::Empty);
        } else if seconds > f64::from(limit) {
            return Err(SoundError::TooLong { seconds, limit });
        }
        let decoder =
            symphonia::default::get_codecs().make_audio_decoder(codec, &<_>::default())?;
        Ok(Self { track: track.id, format, decoder, rate, length: length as usize })
    }

    /// The next few frames, or `None` at the end.
    pub fn next_frames(&mut self) -> Result<Option<Vec<Frame>>, SoundError> {
        let Some(packet) = self.next_packet()? else { return Ok(None) };
        let decoded = self.decoder.decode(&packet)?;
        let mut samples: Vec<f32> = Vec::new();
        decoded.copy_to_vec_interleaved(&mut samples);
        // Float files can hold anything, and one NaN would silence the whole mix.
        let tame = |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
        let frames = samples.chunks_exact(decoded.num_planes().max(1));
        Ok(Some(frames.map(|all| Frame::new(tame(all[0]), tame(all[all.len() - 1]))).collect()))
    }

    pub fn decode_all(mut self) -> Result<Vec<Frame>, SoundError> {
        let mut frames = Vec::with_capacity(self.length);
        while frames.len() < self.length {
            frames.extend(self.next_frames()?.ok_or(SoundError::Damaged)?);
        }
        frames.truncate(self.length);
        Ok(frames)
    }

    /// Checks that every packet is there, at a small part of the cost of decoding them. An Ogg
    /// page with a wrong checksum is skipped, which shows as missing frames.
    pub fn verify(mut self) -> Result<(), SoundError> {
        let mut found = 0;
        while let Some(packet) = self.next_packet()? {
            found += packet.dur.get();
        }
        if found < self.length as u64 { Err(SoundError::Damaged) } else { Ok(()) }
    }

    fn next_packet(&mut self) -> Result<Option<Packet>, SoundError> {
        loop {
            match self.format.next_packet()? {
                Some(packet) if packet.track_id != self.track => {}
                packet => return Ok(packet),
            }
        }
    }
}

/// The WAV parser overflows on a huge count of channels before it can be asked for it.
fn check_wav_channels(mut chunks: &[u8]) -> Result<(), SoundError> {
    while let Some((&[name @ .., a, b, c, d], rest)) = chunks.split_first_chunk::<8>() {
        if let (b"fmt ", &[_, _, low, high, ..]) = (&name, rest) {
            check_channels(u16::from_le_bytes([low, high]).into())?;
        }
        let padded = u32::from_le_bytes([a, b, c, d]).saturating_add(1) & !1;
        chunks = rest.get(padded as usize..).unwrap_or_default();
    }
    Ok(())
}

fn check_channels(count: usize) -> Result<(), SoundError> {
    if (1..=2).contains(&count) { Ok(()) } else { Err(SoundError::Channels(count)) }
}

/// Ogg states no total length, so a cut file looks like a shorter whole one. It differs in that
/// no page is marked as the last.
fn check_ogg_pages(mut bytes: &[u8]) -> Result<(), SoundError> {
    const HEADER: usize = 27;
    const LAST_PAGE: u8 = 4;
    loop {
        let (header, rest) = bytes.split_at_checked(HEADER).ok_or(SoundError::Truncated)?;
        if !header.starts_with(b"OggS") {
            return Err(SoundError::Damaged);
        }
        let (sizes, rest) =
            rest.split_at_checked(header[26].into()).ok_or(SoundError::Truncated)?;
        let body: usize = sizes.iter().copied().map(usize::from).sum();
        bytes = rest.get(body..).ok_or(SoundError::Truncated)?;
        if header[5] & LAST_PAGE != 0 {
            return Ok(());
        }
    }
}
