use rand::{RngExt, SeedableRng};

use super::support::{RATE, shipped, tone, tones, wav};
use crate::engine::{
    audio::{LoadedSounds, reader::SoundReader},
    scene::{Music, Sound},
    theme::Asset,
};

/// What is said about the bytes as an effect, then as music.
fn causes(bytes: &[u8]) -> Vec<String> {
    let mut files = tones(200.0);
    files.effects.insert(Sound::Win, Asset::loaded("win", bytes.to_vec()));
    files.music.insert(Music::Home, Asset::loaded("music-home", bytes.to_vec()));
    LoadedSounds::decode(&files).err().unwrap_or_default().iter().map(ToString::to_string).collect()
}

fn ogg() -> Vec<u8> {
    shipped("lacquer").effects[&Sound::Win].as_ref().to_vec()
}

#[test]
fn bad_files_are_named_with_their_cause() {
    let (ogg, wave) = (ogg(), tone(200.0, 2.0).as_ref().to_vec());
    let last_page = ogg.windows(4).rposition(|bytes| bytes == b"OggS").unwrap();
    let mut flipped = ogg.clone();
    flipped[last_page - 100] ^= 1;
    let mut crowded = wave.clone();
    crowded[22..24].fill(255);
    for (bytes, cause) in [
        (&[][..], "the file holds no sound"),
        (b"ID3 and then an MP3", "not an Ogg Vorbis or WAV file"),
        (&ogg[..20], "the file is cut short"),
        (&ogg[..last_page], "the file is cut short"),
        (&ogg[..ogg.len() - 1], "the file is cut short"),
        (&flipped, "the sound data is damaged"),
        (&wave[..30], "the file is cut short"),
        (&wave[..wave.len() / 2], "the file is cut short"),
        (&wav(RATE, 1, &[]), "the file holds no sound"),
        (&wav(RATE, 6, &[0; 60]), "6 channels; use mono or stereo"),
        (&crowded, "65535 channels; use mono or stereo"),
        (&wav(100, 1, &[0; 200]), "a sample rate of 100 Hz; use 8000 to 96000 Hz"),
    ] {
        assert_eq!(causes(bytes), [format!("win: {cause}"), format!("music-home: {cause}")]);
    }
    assert_eq!(causes(&wav(0, 1, &[0; 200])).len(), 2);
    assert_eq!(causes(&wav(RATE, 0, &[0; 200])).len(), 2);
}

#[test]
fn lengths_are_limited() {
    let lasting = |frames| causes(&wav(8000, 1, &vec![0; frames]));
    assert_eq!(lasting(7999), ["music-home: too short to loop; music must last at least 1 s"]);
    assert!(lasting(8000).is_empty() && lasting(80_000).is_empty());
    assert_eq!(lasting(88_000), ["win: 11.0 s long; the limit is 10 s"]);
    assert_eq!(lasting(8000 * 601)[1], "music-home: 601.0 s long; the limit is 600 s");
}

#[test]
fn stereo_keeps_its_sides() {
    let file = Asset::loaded("sides.wav", wav(RATE, 2, &[16_384, -8192]));
    let frames = SoundReader::open(&file, 1).unwrap().decode_all().unwrap();
    assert_eq!(frames, [kira::Frame::new(0.5, -0.25)]);
}

#[test]
fn mangled_files_decode_in_full_or_are_refused() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let mut refused = 0;
    for (whole, reach) in [(tone(200.0, 0.05).as_ref().to_vec(), 44), (ogg(), 6000)] {
        for _ in 0..400 {
            let mut bytes = whole.clone();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(0..reach)] = [0, 255, random.random()][refused % 3];
            }
            let reader = SoundReader::open(&Asset::loaded("mangled", bytes), 10);
            match reader.and_then(|reader| Ok((reader.length, reader.decode_all()?))) {
                Ok((length, frames)) => assert_eq!(frames.len(), length),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 400);
}
