use rand::{RngExt, SeedableRng};

use super::support::{RATE, pitch, shipped, tone, tones, wav};
use crate::engine::{
    audio::{LoadedSounds, reader::SoundReader},
    scene::{Music, Sound},
    theme::Asset,
};

/// Returns the problems that are reported for the bytes as an effect, and then as music.
fn causes(bytes: &[u8]) -> Vec<String> {
    let mut files = tones(200.0);
    files.effects.insert(Sound::Win, Asset::loaded("win", bytes.to_vec()));
    files.music.insert(Music::Home, Asset::loaded("music-home", bytes.to_vec()).into());
    LoadedSounds::decode(&files).err().unwrap_or_default().iter().map(ToString::to_string).collect()
}

fn ogg() -> Vec<u8> {
    shipped("base").effects[&Sound::Win].as_ref().to_vec()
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
        (&b"MThd and then MIDI"[..], "not an Ogg Vorbis, WAV, FLAC or MP3 file"),
        (&ogg[..20], "the file is cut short"),
        (&ogg[..last_page + 9], "the file is cut short"),
        (&ogg[..ogg.len() - 1], "the file is cut short"),
        (&flipped, "the sound data is damaged"),
        (&wave[..30], "the file is cut short"),
        (&wave[..wave.len() / 2], "the file is cut short"),
        (&wav(RATE, 6, &[0; 60]), "6 channels; use mono or stereo"),
        (&crowded, "65535 channels; use mono or stereo"),
        (&wav(100, 1, &[0; 200]), "a sample rate of 100 Hz; use 8000 to 96000 Hz"),
    ] {
        assert_eq!(causes(bytes), [format!("win: {cause}"), format!("music-home: {cause}")]);
    }
    assert_eq!(causes(&wav(0, 1, &[0; 200])).len(), 2);
    assert_eq!(causes(&wav(RATE, 0, &[0; 200])).len(), 2);
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Returns how long the decoded sound lasts, in seconds.
fn length_of(bytes: Vec<u8>) -> f64 {
    let reader = SoundReader::open(&Asset::loaded("sound", bytes), 10).unwrap();
    let rate = f64::from(reader.rate);
    reader.decode_all().unwrap().len() as f64 / rate
}

#[test]
fn files_as_programs_really_write_them_play_to_their_end() {
    for name in [
        "ogg-no-end-flag/sounds/move.ogg",
        "wav-streamed/sounds/dot.wav",
        "other-formats/sounds/hint.oga",
        "other-formats/sounds/move.flac",
    ] {
        assert_eq!(length_of(fixture(&format!("packs/{name}"))), 0.3, "{name}");
    }
    // These are the placeholders of ffmpeg, sox and arecord, and of programs that leave zeros.
    for sizes in [
        [u32::MAX; 2],
        [0x7fff_f024, 0x7fff_f000],
        [0x8000_0024, 0x8000_0000],
        [36, 0],
        [0, 0],
        [0, 8000],
    ] {
        let mut bytes = wav(8000, 1, &[9; 4000]);
        bytes[4..8].copy_from_slice(&sizes[0].to_le_bytes());
        bytes[40..44].copy_from_slice(&sizes[1].to_le_bytes());
        assert_eq!(length_of(bytes), 0.5, "{sizes:x?}");
    }
}

/// Each file is 400 Hz for 1.5 s. Only a tag says how much silence an MP3's encoder added.
#[test]
fn mp3_and_flac_serve_as_effects_and_as_music() {
    for (name, most) in [("tagged.mp3", 1.5), ("no-length.mp3", 1.6), ("no-length.flac", 1.5)] {
        let bytes = fixture(&format!("sounds/{name}"));
        assert_eq!(causes(&bytes), [""; 0], "{name}");
        let seconds = length_of(bytes.clone());
        assert!((1.5..=most).contains(&seconds), "{name}: {seconds}");
        let frames =
            SoundReader::open(&Asset::loaded(name, bytes), 10).unwrap().decode_all().unwrap();
        let second: Vec<f32> = frames[4000..26_050].iter().map(|frame| frame.left).collect();
        assert!((pitch(&second) * 22_050.0 / RATE as f32 - 400.0).abs() < 2.0, "{name}");
    }
    let cut = fixture("sounds/no-length.mp3");
    assert!(length_of(cut[..cut.len() - 7].to_vec()) > 1.4);
}

#[test]
fn a_sound_with_no_samples_mutes_its_role() {
    let silent =
        ["move.wav", "dot.ogg"].map(|it| fixture(&format!("packs/silent-sound/sounds/{it}")));
    for bytes in silent.into_iter().chain([Vec::new()]) {
        let (mut files, own) = (tones(200.0), Sound::new("own", Sound::Win));
        files.effects.insert(own, Asset::loaded("own", bytes.clone()));
        files.music.insert(Music::Home, Asset::loaded("music-home", bytes).into());
        let sounds = LoadedSounds::decode(&files).unwrap();
        assert!(sounds.effect(own).is_none() && sounds.music(Music::Home).is_none());
        assert!(sounds.effect(Sound::Win).is_some());
    }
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

#[test]
fn mangled_mp3_and_flac_files_are_played_or_refused() {
    let mut random = rand_pcg::Pcg32::seed_from_u64(2);
    for name in ["sounds/tagged.mp3", "packs/other-formats/sounds/move.flac"] {
        let whole = fixture(name);
        let outcomes = (0..60).map(|round| {
            let mut bytes = whole.clone();
            bytes[random.random_range(0..[8, 200, whole.len()][round % 3])] = random.random();
            causes(&bytes).iter().any(|cause| cause.starts_with("win"))
        });
        let refused = outcomes.filter(|&is_refused| is_refused).count();
        assert!((1..60).contains(&refused), "{name}: {refused}");
    }
}

#[test]
fn a_games_own_effect_is_heard_only_in_that_game() {
    let mut files = tones(200.0);
    files.by_game.insert("own", [(Sound::Move, tone(400.0, 1.0))].into());
    let sounds = LoadedSounds::decode(&files).unwrap();
    let length = |game| sounds.in_game(game).effect(Sound::Move).unwrap().frames.len();
    assert_eq!([Some("own"), Some("other")].map(length), [2 * length(None), length(None)]);
}
