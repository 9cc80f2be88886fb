//! Recognises sound files that are sound enough, but in a codec that the game cannot play.

/// Returns the name of the file's codec or container, if that is known and cannot be played.
pub fn unplayable_codec(bytes: &[u8]) -> Option<String> {
    let has = |at: usize, mark: &[u8]| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
    if has(0, b"RIFF") && has(8, b"WAVE") {
        return unplayable_wav_codec(&bytes[12..]);
    }
    let name = match bytes {
        _ if has(0, b"OggS") && has(28, b"OpusHead") => "Opus",
        _ if has(0, b"OggS") && has(28, b"Speex") => "Speex",
        _ if has(4, b"ftyp") => "MPEG-4 audio",
        _ if has(0, b"FORM") => "AIFF",
        _ if has(0, b"caff") => "Core Audio",
        _ if has(0, b"#!AMR") => "AMR",
        [0x1A, 0x45, 0xDF, 0xA3, ..] => "WebM",
        [0x30, 0x26, 0xB2, 0x75, ..] => "Windows Media",
        [0xFF, 0xF0 | 0xF1 | 0xF8 | 0xF9, ..] => "AAC",
        _ => return None,
    };
    Some(name.to_owned())
}

fn unplayable_wav_codec(mut chunks: &[u8]) -> Option<String> {
    /// These are PCM, Microsoft's ADPCM, floats, A-law, μ-law and IMA's ADPCM.
    const PLAYABLE: [u16; 6] = [1, 2, 3, 6, 7, 0x11];
    /// With this number, the codec's own comes later in the chunk.
    const EXTENSIBLE: u16 = 0xFFFE;
    while !chunks.starts_with(b"fmt ") {
        let size = u32::from_le_bytes(*chunks.get(4..)?.first_chunk()?) as usize;
        chunks = chunks.get(8..)?.get(size.checked_next_multiple_of(2)?..)?;
    }
    let number_at = |at: usize| Some(u16::from_le_bytes(*chunks.get(8 + at..)?.first_chunk()?));
    let codec = if number_at(0)? == EXTENSIBLE { number_at(24)? } else { number_at(0)? };
    (!PLAYABLE.contains(&codec)).then(|| format!("the WAV codec {codec:#06x}"))
}
