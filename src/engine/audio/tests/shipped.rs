//! The sounds of the built-in packs.

use std::{collections::BTreeSet, time::Duration};

use kira::sound::streaming::Decoder;

use super::support::{FULL, PACKS, TestPlayer, built_in, kink, peak, rms, shipped};
use crate::engine::{
    audio::{
        Levels, LoadedSounds, arrangement::Shuffle, limiter::CEILING, music::MusicFile,
        player::AudioCommand, reader::SoundReader,
    },
    scene::{Music, Sound},
};

fn left_side(file: &MusicFile, is_loop: bool) -> Vec<f32> {
    file.decoder().unwrap().decode_whole(is_loop).frames.iter().map(|frame| frame.left).collect()
}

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
        for (&music, piece) in &files.music {
            let mut decoder = sounds.music(music).unwrap().main.decoder().unwrap();
            let (length, rate) = (decoder.num_frames(), decoder.sample_rate() as usize);
            assert!(length >= 30 * rate, "{pack} {music:?} is short");
            let mut heard = Vec::new();
            for end in [length, length + rate] {
                decoder.seek(0).unwrap();
                while heard.len() < end {
                    heard.extend(decoder.decode().unwrap().iter().map(|frame| frame.left));
                }
            }
            assert!((0.025..0.1).contains(&rms(&heard)), "{pack} {music:?} {}", rms(&heard));
            let (before, after) = heard.split_at(length);
            let seam = kink(&heard[length - 2..length + 2]);
            let around = kink(&before[length - rate / 10..]).max(kink(&after[2..rate / 10]));
            assert!(seam <= around, "{pack} {music:?} clicks: {seam} against {around}");
            let quietest = heard[length - 1600..length + 1600].chunks(160).map(rms);
            assert!(quietest.fold(1.0, f32::min) > 0.002, "{pack} {music:?} has a gap");
            // The file itself joins up, without the help of the decoder.
            let first = SoundReader::open(&piece.main, 600).map(|mut reader| {
                std::iter::from_fn(|| reader.next_frames().unwrap()).flatten().next().unwrap()
            });
            let step = (first.unwrap().left - after[0]).abs();
            assert!(step < 0.03, "{pack} {music:?} steps by {step}");
        }
    }
}

#[test]
fn every_layer_keeps_to_the_tempo_and_every_phrase_dies_away() {
    for pack in PACKS {
        let files = built_in(pack);
        let sounds = LoadedSounds::decode(&files).unwrap();
        for &role in files.music.keys() {
            let music = sounds.music(role).unwrap();
            let beats = |file: &MusicFile| {
                file.decoder().unwrap().length().as_secs_f64() / music.beat.unwrap()
            };
            let [calm, intense] = [0.0, 1.0].map(|it| music.layers_at(it).len());
            let is_home =
                files.music[&role].main.as_ref() == files.music[&Music::Home].main.as_ref();
            assert_eq!([calm, intense], [3, if is_home { 3 } else { 5 }], "{pack}");
            // Every turn and every loop is a whole number of the pairs of bars that a phrase fills.
            let pair = music.layers.iter().map(|layer| layer.plan.after).fold(0.0, f64::max);
            let fits = |beats: f64| (beats / pair - (beats / pair).round()).abs() < 0.0001;
            assert!(fits(beats(&music.main)), "{pack} {role:?}");
            for layer in &music.layers {
                let name = format!("{pack} {role:?} {}", layer.plan.name);
                assert!(fits(layer.plan.every.unwrap_or_else(|| beats(&layer.files[0]))), "{name}");
                let heard = left_side(&layer.files[0], layer.is_loop());
                assert!((0.01..0.13).contains(&rms(&heard)), "{name}: {}", rms(&heard));
                assert!(layer.is_loop() || peak(&heard[heard.len() - 320..]) < 0.002, "{name}");
            }
        }
    }
}

#[test]
fn no_three_phrases_come_in_the_same_order_twice_in_five_minutes() {
    for pack in PACKS {
        let files = built_in(pack);
        let sounds = LoadedSounds::decode(&files).unwrap();
        for (&role, seed) in files.music.keys().flat_map(|it| (0..20).map(move |seed| (it, seed))) {
            let mut shuffle = Shuffle::new(sounds.music(role).unwrap(), seed);
            let next = || shuffle.next_until(Duration::from_secs(300)).map(|(_, phrase)| phrase);
            let order = Vec::from_iter(std::iter::from_fn(next));
            let different = BTreeSet::from_iter(order.windows(3)).len();
            assert!(order.len() > 20 && different == order.len() - 2, "{pack} {role:?} {seed}");
        }
    }
}

#[test]
fn a_chime_has_treble() {
    for pack in PACKS {
        let sounds = LoadedSounds::decode(&built_in(pack)).unwrap();
        let chime =
            Vec::from_iter(sounds.effect(Sound::Chime).unwrap().frames.iter().map(|it| it.left));
        // A tone's slope grows with its pitch, so this is the mean pitch, weighted by energy.
        let slopes = Vec::from_iter(chime.windows(2).map(|pair| pair[1] - pair[0]));
        let hertz = rms(&slopes) / rms(&chime) * 32_000.0 / std::f32::consts::TAU;
        assert!(hertz > 1200.0, "{pack}: {hertz}");
    }
}
