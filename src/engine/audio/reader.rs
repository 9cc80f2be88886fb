//! Reads Ogg Vorbis, WAV, FLAC and MP3 a packet at a time. kira's own loaders have no bound on
//! length and spin on a file that is shorter than its header says, so packs are read here instead.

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
    #[error("not an Ogg Vorbis, WAV, FLAC or MP3 file")]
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
    #[error("cannot be read as Ogg Vorbis, PCM WAV, FLAC or MP3 ({0})")]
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

/// How a file's length is known.
enum Length {
    Declared,
    /// The length is declared, except in a FLAC that was written to a pipe.
    DeclaredOrCounted,
    /// The frames of an Ogg with no end flag are counted, up to its last page's position.
    CountedUpTo(u64),
    /// An MP3's frames are counted, less the encoder's padding, since it often declares a guess.
    CountedLessPadding,
}

pub struct SoundReader {
    format: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    /// Whether packets are left untrimmed. An MP3 that states no padding would otherwise be cut off
    /// at its guessed length.
    ignores_trim: bool,
    pub rate: u32,
    /// The length of the sound, in frames.
    pub length: usize,
}

impl SoundReader {
    /// Reads the headers, and refuses a file that lasts more than `limit` seconds.
    pub fn open(file: &Asset, limit: u32) -> Result<Self, SoundError> {
        let (file, length) = match file.as_ref() {
            [] => return Err(SoundError::Empty),
            [b'O', b'g', b'g', b'S', ..] => (file.clone(), check_ogg_pages(file.as_ref())?),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', ..] => {
                (checked_wav(file)?, Length::Declared)
            }
            [b'f', b'L', b'a', b'C', ..] => (file.clone(), Length::DeclaredOrCounted),
            // Some rippers pad the start of an MP3.
            [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] | [0, 0, 0, 0, ..] => {
                (file.clone(), Length::CountedLessPadding)
            }
            _ => return Err(SoundError::Format),
        };
        let format = demux(&file)?;
        let track = format.default_track(TrackType::Audio).ok_or(SoundError::Format)?;
        let Some(CodecParameters::Audio(codec)) = &track.codec_params else {
            return Err(SoundError::Format);
        };
        check_channels(codec.channels.as_ref().map_or(0, |channels| channels.count()))?;
        let rate = codec.sample_rate.unwrap_or(0);
        if !(MIN_RATE..=MAX_RATE).contains(&rate) {
            return Err(SoundError::Rate(rate));
        }
        let counted =
            |frames_in| Ok::<_, SoundError>(count_frames(demux(&file)?, track.id, frames_in));
        let ignores_trim = matches!(length, Length::CountedLessPadding) && track.padding.is_none();
        let length = match (length, track.num_frames) {
            (Length::Declared, declared) => declared.ok_or(SoundError::Damaged)?,
            (Length::DeclaredOrCounted, Some(declared @ 1..)) => declared,
            (Length::DeclaredOrCounted, _) => counted(|packet| packet.dur.get())?,
            (Length::CountedUpTo(most), _) => counted(|packet| packet.dur.get())?.min(most),
            (Length::CountedLessPadding, _) if ignores_trim => counted(|packet| packet.dur.get())?,
            (Length::CountedLessPadding, _) => counted(|packet| {
                packet.dur.get().saturating_sub(packet.trim_start.get() + packet.trim_end.get())
            })?,
        };
        let seconds = length as f64 / f64::from(rate);
        if length == 0 {
            return Err(SoundError::Empty);
        } else if seconds > f64::from(limit) {
            return Err(SoundError::TooLong { seconds, limit });
        }
        let decoder =
            symphonia::default::get_codecs().make_audio_decoder(codec, &<_>::default())?;
        Ok(Self { track: track.id, ignores_trim, format, decoder, rate, length: length as usize })
    }

    /// Returns the next few frames, or `None` at the end.
    pub fn next_frames(&mut self) -> Result<Option<Vec<Frame>>, SoundError> {
        let Some(mut packet) = self.next_packet()? else { return Ok(None) };
        if self.ignores_trim {
            packet.trim_end = <_>::default();
        }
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

fn demux(file: &Asset) -> Result<Box<dyn FormatReader>, SoundError> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(file.clone())), <_>::default());
    Ok(symphonia::default::get_probe().probe(
        &Hint::new(),
        source,
        <_>::default(),
        <_>::default(),
    )?)
}

/// Counts frames as far as the packets go, since a recorded stream ends where it was stopped.
fn count_frames(
    mut format: Box<dyn FormatReader>,
    track: u32,
    frames_in: fn(&Packet) -> u64,
) -> u64 {
    let packets = std::iter::from_fn(|| format.next_packet().ok().flatten());
    packets.filter(|packet| packet.track_id == track).map(|packet| frames_in(&packet)).sum()
}

/// Returns the file with its true sizes, which a program that wrote it to a pipe could not know.
fn checked_wav(file: &Asset) -> Result<Asset, SoundError> {
    const LEAST_PLACEHOLDER: usize = 0x7fff_0000;
    let bytes = file.as_ref();
    let size_at = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    let (whole, mut at) = (size_at(4).unwrap_or(0), 12);
    while let Some(mut size) = size_at(at + 4) {
        let body = &bytes[at + 8..];
        match (&bytes[at..at + 4], body) {
            // The parser overflows on a huge count of channels before it can be asked for it.
            (b"fmt ", &[_, _, low, high, ..]) => {
                check_channels(u16::from_le_bytes([low, high]).into())?
            }
            (b"data", _) => {
                let is_whole_unknown = whole <= at || whole >= LEAST_PLACEHOLDER;
                let is_unknown = size >= LEAST_PLACEHOLDER || size == 0 && is_whole_unknown;
                if !is_unknown && !is_whole_unknown {
                    break;
                }
                size = if is_unknown { body.len() } else { size };
                let mut mended = bytes.to_vec();
                mended[4..8].copy_from_slice(&(bytes.len() as u32 - 8).to_le_bytes());
                mended[at + 4..at + 8].copy_from_slice(&(size as u32).to_le_bytes());
                return Ok(Asset::loaded(&file.file, mended));
            }
            _ => {}
        }
        at += 8 + size.min(bytes.len()).next_multiple_of(2);
    }
    Ok(file.clone())
}

fn check_channels(count: usize) -> Result<(), SoundError> {
    if (1..=2).contains(&count) { Ok(()) } else { Err(SoundError::Channels(count)) }
}

/// Checks an Ogg's pages, and returns how its length is known. Ogg states no total length, so a cut
/// file shows only by ending inside a page. Some encoders mark no page as the last.
fn check_ogg_pages(mut bytes: &[u8]) -> Result<Length, SoundError> {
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
            return Ok(Length::Declared);
        } else if bytes.is_empty() || bytes.starts_with(b"TAG") {
            let position = header[6..].first_chunk().copied().map_or(0, u64::from_le_bytes);
            return Ok(Length::CountedUpTo(position));
        }
    }
}
