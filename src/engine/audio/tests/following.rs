//! What shaders are told of the music.

use std::sync::atomic::AtomicBool;

use super::support::{FULL, TestPlayer, built_in, tones};
use crate::engine::{
    audio::{Analysis, Levels, LoadedSounds, player::AudioCommand},
    scene::Music,
    theme::SoundFiles,
};

#[test]
fn the_beats_that_are_found_in_music_are_those_that_its_tempo_gives() {
    let mut files = built_in("neon");
    let beats = |files: &SoundFiles| {
        let sounds = LoadedSounds::decode(files).unwrap();
        Analysis::of(sounds.music(Music::Home).unwrap(), &AtomicBool::new(false)).unwrap().beats
    };
    files.music.get_mut(&Music::Home).unwrap().layers.clear();
    let given = beats(&files);
    files.music.get_mut(&Music::Home).unwrap().tempo = None;
    let found = beats(&files);
    assert_eq!((given.len(), found.len()), (64, 64));
    let (beat, error) = (given[1], |time: &f32| (time / given[1]).round() * given[1] - time);
    assert!(found.iter().all(|time| error(time).abs() < 0.06), "{found:?} against {beat}");
}

#[test]
fn the_player_says_how_far_into_the_music_it_is_only_while_that_is_heard() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    player.send(AudioCommand::Music(Music::Home));
    player.music_output(0.5);
    let position = player.inner.heard().unwrap().position;
    assert!((0.48..0.53).contains(&position.as_secs_f32()), "{position:?}");
    player.send(AudioCommand::Levels(Levels { music: 0.0, ..FULL }));
    assert!(player.inner.heard().is_none());
}
