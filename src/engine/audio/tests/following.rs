//! What shaders are told of the music.

use std::sync::atomic::AtomicBool;

use super::support::{FULL, TestPlayer, built_in, tones};
use crate::engine::{
    audio::{Analysis, Levels, MusicFile, player::AudioCommand},
    scene::{Music, Role},
};

#[test]
fn the_beats_found_in_neons_music_are_those_of_its_scores() {
    let tempos =
        [("home", 92), ("klotski", 64), ("eight", 86), ("gems", 108), ("maze", 124), ("ten", 118)];
    let (files, mut astray) = (built_in("neon").music, Vec::new());
    for (role, tempo) in tempos {
        let (_, file) = files.iter().find(|(music, _)| music.name() == role).unwrap();
        let analysis = Analysis::of(&MusicFile::check(file).unwrap(), &AtomicBool::new(false));
        let (analysis, period) = (analysis.unwrap(), 60.0 / tempo as f32);
        let error = |beat: &f32| (beat - (beat / period).round() * period).abs();
        let worst = analysis.beats.iter().map(error).fold(0.0, f32::max);
        let (found, scored) = (analysis.beats.len(), analysis.length().as_secs_f32() / period);
        if worst > 0.06 || found != scored.round() as usize {
            astray.push(format!("{role}: {found} beats of {scored}, up to {worst} s out"));
        }
    }
    assert!(astray.is_empty(), "{astray:#?}");
}

#[test]
fn the_player_says_how_far_into_the_music_it_is_only_while_that_is_heard() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    player.send(AudioCommand::Music(Music::Home));
    player.music_output(0.5);
    let (_, position) = player.inner.heard().unwrap();
    assert!((0.48..0.53).contains(&position.as_secs_f32()), "{position:?}");
    player.send(AudioCommand::Levels(Levels { music: 0.0, ..FULL }));
    assert!(player.inner.heard().is_none());
}
