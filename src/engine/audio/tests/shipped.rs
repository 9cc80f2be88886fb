//! The sounds of the built-in packs.

use kira::sound::streaming::Decoder;

use super::support::{FULL, PACKS, TestPlayer, built_in, kink, peak, rms, shipped};
use crate::engine::{
    audio::{Levels, LoadedSounds, limiter::CEILING, player::AudioCommand, reader::SoundReader},
    scene::Music,
};

#[test]
fn every_effect_is_heard_at_once_and_dies_away() {
    for pack in PACKS {
        let files = shipped(pack);
        let mut player = TestPlayer::new(&files, Levels::default());
        for &sound in files.effects.keys() {
            player.play(sound);
            let heard = player.output(5.0);
            assert!((0.02..0.3).contains(&peak(&heard)), "{pack} {sound:?}");
            assert!(peak(&heard[..640]) > 0.1 * peak(&heard), "{pack} {sound:?} starts late");
            let end = heard.iter().rposition(|&sample| sample != 0.0).unwrap();
            assert!(peak(&heard[end - 16..]) < 0.001, "{pack} {sound:?} is cut off");
        }
    }
}

#[test]
fn built_in_effects_are_the_checked_files() {
    for pack in PACKS {
        let files = built_in(pack);
        let both = [&files, &shipped(pack)].map(|files| LoadedSounds::decode(files).unwrap());
        for (&sound, file) in &files.effects {
            let [built_in, checked] = both.each_ref().map(|sounds| sounds.effect(sound).unwrap());
            assert!(file.is_built_in() && built_in.frames == checked.frames, "{pack} {sound:?}");
        }
    }
}

#[test]
fn effects_piled_on_music_do_not_clip() {
    for pack in PACKS {
        let mut player = TestPlayer::new(&shipped(pack), FULL);
        player.send(AudioCommand::Music(Music::Home));
        player.music_output(1.0);
        player.play_fifty();
        assert!((0.8..CEILING + 0.001).contains(&peak(&player.output(2.0))), "{pack}");
    }
}

#[test]
fn every_loop_is_long_level_and_seamless() {
    for pack in PACKS {
        let files = shipped(pack);
        let sounds = LoadedSounds::decode(&files).unwrap();
        for (&music, file) in &files.music {
            let mut decoder = sounds.music(music).unwrap().decoder().unwrap();
            let (length, rate) = (decoder.num_frames(), decoder.sample_rate() as usize);
            assert!(length >= 30 * rate, "{pack} {music:?} is short");
            let mut heard = Vec::new();
            for end in [length, length + rate] {
                decoder.seek(0).unwrap();
                while heard.len() < end {
                    heard.extend(decoder.decode().unwrap().iter().map(|frame| frame.left));
                }
            }
            assert!((0.06..0.13).contains(&rms(&heard)), "{pack} {music:?} {}", rms(&heard));
            let (before, after) = heard.split_at(length);
            let seam = kink(&heard[length - 2..length + 2]);
            let around = kink(&before[length - rate / 10..]).max(kink(&after[2..rate / 10]));
            assert!(seam <= around, "{pack} {music:?} clicks: {seam} against {around}");
            let quietest = heard[length - 1600..length + 1600].chunks(160).map(rms);
            assert!(quietest.fold(1.0, f32::min) > 0.002, "{pack} {music:?} has a gap");
            // The file itself joins up, without the help of the decoder.
            let first = SoundReader::open(file, 600).map(|mut reader| {
                std::iter::from_fn(|| reader.next_frames().unwrap()).flatten().next().unwrap()
            });
            let step = (first.unwrap().left - after[0]).abs();
            assert!(step < 0.03, "{pack} {music:?} steps by {step}");
        }
    }
}
