//! Music with layers and phrases.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use super::support::{FULL, RATE, TestPlayer, kink, level_at, tone, tones, wav};
use crate::engine::{
    audio::{
        Analysis, Intensity, Levels, Listener, LoadedSounds, Playhead, arrangement::Shuffle,
        player::AudioCommand,
    },
    scene::Music,
    theme::{Asset, MusicFiles, MusicLayer, SoundFiles},
};

const DRUMS: f32 = 600.0;
const PHRASES: [f32; 3] = [1000.0, 1400.0, 1800.0];

/// Makes music with a silent main loop, drums that join at one half, and a phrase of one second
/// every two seconds.
fn layered(rests: f64) -> SoundFiles {
    let drums = MusicLayer { name: "drums".into(), from: 0.5, ..MusicLayer::default() };
    let tune = MusicLayer { name: "tune".into(), from: 0.0, every: Some(4.0), after: 2.0, rests };
    let music = MusicFiles {
        main: Asset::loaded("silence.wav", wav(RATE, 1, &vec![0; RATE as usize])),
        tempo: Some(120.0),
        layers: vec![
            (drums, vec![tone(DRUMS, 1.0)]),
            (tune, PHRASES.map(|it| tone(it, 1.0)).into()),
        ],
    };
    SoundFiles { music: [(Music::Home, music)].into(), ..tones(200.0) }
}

fn start(files: &SoundFiles) -> TestPlayer {
    let mut player = TestPlayer::new(files, Levels { master: 0.5, ..FULL });
    player.send(AudioCommand::Music(Music::Home));
    player
}

/// Lets the player's thread and the output run side by side, and returns what is heard.
fn listen(player: &mut TestPlayer, tenths: u32) -> Vec<f32> {
    let tenth = |_| {
        player.wait(1);
        player.output(0.1)
    };
    (0..tenths).flat_map(tenth).collect()
}

#[test]
fn a_layer_joins_at_once_and_leaves_a_while_after_play_has_calmed() {
    let mut player = start(&layered(0.0));
    let drums_after = |player: &mut TestPlayer, tenths| {
        listen(player, tenths);
        level_at(&listen(player, 1), DRUMS)
    };
    assert!(drums_after(&mut player, 10) < 0.01);
    player.send(AudioCommand::Intensity(Intensity::default().raised_to(0.8)));
    assert!(drums_after(&mut player, 2) > 0.24);
    assert!(drums_after(&mut player, 25) > 0.24);
    assert!(drums_after(&mut player, 25) < 0.01);
}

#[test]
fn a_layer_loops_without_a_click() {
    let mut files = layered(0.0);
    let drums = MusicLayer { name: "drums".into(), ..MusicLayer::default() };
    files.music.get_mut(&Music::Home).unwrap().layers = vec![(drums, vec![tone(200.25, 1.0)])];
    let heard = listen(&mut start(&files), 35);
    assert!(kink(&heard[RATE as usize..]) < 0.015, "{}", kink(&heard[RATE as usize..]));
    assert!(level_at(&heard[heard.len() - 3200..], 200.0) > 0.24);
}

#[test]
fn phrases_start_on_their_beats_in_the_order_that_shaders_are_told() {
    let mut player = start(&layered(0.0));
    let heard = listen(&mut player, 165);
    let playhead = player.inner.heard().unwrap();
    let analysis = Arc::new(Analysis::of(&playhead.arrangement, &AtomicBool::new(false)).unwrap());
    let mut listener = Listener::new(Playhead { position: Duration::ZERO, ..playhead.clone() });
    let sample_at = |seconds: f32| (seconds * RATE as f32) as usize;
    let onsets = (0..8).map(|turn| {
        let due = 1.0 + 2.0 * turn as f32;
        let part = &heard[sample_at(due + 0.5)..][..3200];
        let position = Duration::from_secs_f32(due + 0.5);
        listener.follow(Playhead { position, ..playhead.clone() }, 0.0);
        let [spectrum, _] = listener.moment(analysis.clone()).spectrum_and_wave();
        let is_shown = |hertz: f32| spectrum[(hertz * 2048.0 / 44_100.0).round() as usize] > 200;
        assert_eq!(PHRASES.map(|it| level_at(part, it) > 0.2), PHRASES.map(is_shown));
        assert!(PHRASES.into_iter().any(is_shown) && !is_shown(DRUMS));
        heard[sample_at(due)..].iter().position(|sample| sample.abs() > 0.01).unwrap()
    });
    let onsets = Vec::from_iter(onsets);
    // kira starts sounds between blocks of 128 frames.
    assert!(onsets.iter().all(|onset| onset.abs_diff(onsets[0]) <= 130), "{onsets:?}");
}

#[test]
fn a_layer_rests_as_often_as_it_is_told_to_and_never_plays_a_phrase_twice_running() {
    let sounds = LoadedSounds::decode(&layered(0.25)).unwrap();
    let order = |seed| {
        let mut shuffle = Shuffle::new(sounds.music(Music::Home).unwrap(), seed);
        Vec::from_iter(std::iter::from_fn(|| shuffle.next_until(Duration::from_secs(800))))
    };
    let played = order(1);
    assert!((290..310).contains(&played.len()), "{} of 400 turns", played.len());
    for pair in played.windows(2) {
        assert!(pair[0].1 != pair[1].1 && [2, 4].contains(&(pair[1].0 - pair[0].0).as_secs()));
    }
    assert!(played == order(1) && played != order(2));
}
