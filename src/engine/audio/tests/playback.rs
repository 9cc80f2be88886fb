use std::time::Duration;

use super::support::{
    FULL, OTHER_MUSIC, TestPlayer, kink, level_at, peak, pitch, rms, tone, tones,
};
use crate::engine::{
    audio::{Levels, LoadedSounds, device::StreamHealth, limiter::CEILING, player::AudioCommand},
    scene::{Music, Sound},
};

fn effect_peak(levels: Levels) -> f32 {
    let mut player = TestPlayer::new(&tones(200.0), levels);
    player.play(Sound::Button);
    peak(&player.output(0.2))
}

#[test]
fn levels_scale_an_effect() {
    for (levels, expected) in [
        (FULL, 0.5),
        (Levels::default(), 0.15),
        (Levels { master: 0.5, effects: 0.5, music: 0.0, muted: false }, 0.125),
        (Levels { master: 7.0, ..FULL }, 0.5),
    ] {
        assert!((effect_peak(levels) - expected).abs() < 0.002, "{levels:?}");
    }
    for master in [0.0, -1.0, f32::NAN] {
        assert_eq!(effect_peak(Levels { master, ..FULL }), 0.0);
    }
    assert_eq!(effect_peak(Levels { effects: 0.0, ..FULL }), 0.0);
}

#[test]
fn a_role_with_no_file_plays_its_default() {
    const CLICK: Sound = Sound::new("click", Sound::Button);
    for (role, hertz) in [(Sound::Button, 600.0), (CLICK, 800.0)] {
        let mut files = tones(200.0);
        files.effects.insert(role, tone(hertz, 0.5));
        let mut player = TestPlayer::new(&files, FULL);
        player.play(CLICK);
        player.output(0.01);
        assert!((pitch(&player.output(0.1)) - hertz).abs() <= 10.0, "{role:?}");
    }
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    player.send(AudioCommand::Music(OTHER_MUSIC));
    player.music_output(1.0);
    assert!((pitch(&player.music_output(0.1)) - 200.0).abs() <= 10.0);
}

#[test]
fn music_has_its_own_level() {
    let mut player = TestPlayer::new(&tones(200.0), Levels { music: 0.5, effects: 0.0, ..FULL });
    player.send(AudioCommand::Music(Music::Home));
    player.music_output(1.0);
    assert!((peak(&player.music_output(0.2)) - 0.25).abs() < 0.002);
}

#[test]
fn mute_silences_at_once_then_frees_the_device_and_sleeps() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    player.send(AudioCommand::Music(Music::Home));
    player.music_output(0.5);
    player.play(Sound::Button);
    player.send(AudioCommand::Levels(Levels { muted: true, ..FULL }));
    player.output(0.06);
    assert!(player.is_open());
    assert_eq!(peak(&player.output(0.2)), 0.0);
    player.wait(11);
    assert!(!player.is_open());
    assert_eq!(player.inner.sleep_limit(), None);
    player.send(AudioCommand::Levels(FULL));
    assert!(peak(&player.music_output(1.0)) > 0.49);
}

#[test]
fn rise_climbs_the_pentatonic_scale_for_two_octaves() {
    for (rise, hertz) in [(0, 400), (1, 449), (2, 504), (3, 599), (4, 673), (5, 800), (255, 1600)] {
        let mut player = TestPlayer::new(&tones(200.0), FULL);
        player.play(Sound::Chime.raised(rise));
        player.output(0.01);
        assert!((pitch(&player.output(0.1)) - hertz as f32).abs() <= 10.0, "rise {rise}");
    }
}

#[test]
fn fifty_cues_at_once_are_limited_without_distortion() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    player.play_fifty();
    let heard = player.output(0.3);
    assert!((0.8..CEILING + 0.001).contains(&peak(&heard)), "{}", peak(&heard));
    assert!(kink(&heard[200..]) < 0.02, "the tops of the waves are cut");
    player.output(1.0);
    player.wait(1);
    player.play(Sound::Button);
    assert!((peak(&player.output(0.2)) - 0.5).abs() < 0.002, "the gain comes back");
}

#[test]
fn a_cue_stacks_only_on_an_earlier_instant() {
    let mut player = TestPlayer::new(&tones(200.0), Levels::default());
    (0..20).for_each(|_| player.play(Sound::Warn));
    assert!((peak(&player.output(0.1)) - 0.15).abs() < 0.002);
    player.wait(1);
    player.play(Sound::Warn);
    assert!(peak(&player.output(0.1)) > 0.25);
}

#[test]
fn a_late_cue_is_dropped() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    let sent = player.now;
    player.now += Duration::from_secs(1);
    player.send(AudioCommand::Cue(Sound::Button.into(), sent));
    assert_eq!(peak(&player.output(0.1)), 0.0);
}

#[test]
fn music_loops_without_a_click_even_if_its_ends_differ() {
    // A quarter of a cycle is left over, so the file ends at its peak and starts near zero.
    let mut player = TestPlayer::new(&tones(200.25), FULL);
    player.send(AudioCommand::Music(Music::Home));
    player.music_output(0.95);
    let heard = player.music_output(2.2);
    assert!(kink(&heard) < 0.03, "{}", kink(&heard));
    assert!(heard.chunks_exact(160).all(|cycle| rms(cycle) > 0.25));
}

#[test]
fn the_same_music_plays_on_undisturbed() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    player.send(AudioCommand::Music(Music::Home));
    player.music_output(1.2025);
    player.send(AudioCommand::Music(Music::Home));
    player.send(AudioCommand::Sounds(LoadedSounds::decode(&tones(200.0)).unwrap()));
    let heard = player.music_output(1.0);
    assert!(heard.chunks_exact(1600).all(|part| (peak(part) - 0.5).abs() < 0.005));
}

#[test]
fn other_music_and_other_packs_fade_across() {
    let mut files = tones(200.0);
    files.music.insert(OTHER_MUSIC, tone(300.0, 1.0).into());
    let other_sounds = AudioCommand::Sounds(LoadedSounds::decode(&tones(300.0)).unwrap());
    for change in [AudioCommand::Music(OTHER_MUSIC), other_sounds] {
        let mut player = TestPlayer::new(&files, FULL);
        player.send(AudioCommand::Music(Music::Home));
        player.music_output(1.0);
        player.send(change);
        assert!((pitch(&player.music_output(0.1)) - 200.0).abs() <= 10.0);
        player.music_output(0.9);
        assert!((pitch(&player.music_output(0.1)) - 300.0).abs() <= 10.0);
    }
}

#[test]
fn sound_comes_back_after_the_server_does() {
    for (health, tenths) in [(StreamHealth::Failing, 10), (StreamHealth::Quiet, 50)] {
        let mut player = TestPlayer::new(&tones(200.0), Levels::default());
        player.send(AudioCommand::Music(Music::Home));
        player.server.borrow_mut().outage = Some(health);
        player.wait(tenths - 1);
        assert!(player.is_open());
        player.wait(1);
        assert!(!player.is_open());
        player.server.borrow_mut().attempts = 0;
        player.wait(100);
        assert_eq!(player.server.borrow().attempts, 10, "one try a second");
        player.server.borrow_mut().outage = None;
        player.wait(10);
        assert!((peak(&player.music_output(1.2)) - 0.15).abs() < 0.002);
    }
}

#[test]
fn a_cue_is_heard_from_its_column_and_never_in_one_ear_alone() {
    let [first, middle, last] = [0, 2, 4].map(|column| {
        let mut player = TestPlayer::new(&tones(200.0), FULL);
        player.play(Sound::Chime.in_column(column, 5));
        let [left, right] = player.both_sides(0.2).map(|side| rms(&side));
        right / left
    });
    assert!((0.5..0.65).contains(&first) && middle == 1.0, "{first}, {middle}");
    assert!((first * last - 1.0).abs() < 0.001, "{first}, {last}");
}

#[test]
fn knocks_differ_a_little_and_a_larger_piece_sounds_lower() {
    let mut player = TestPlayer::new(&tones(200.0), FULL);
    let mut knock = |cells: u8| {
        player.wait(1);
        player.play(Sound::Move.raised(0).sized(cells));
        let heard = player.output(0.8);
        (pitch(&heard[..12_800]), peak(&heard))
    };
    let small = [1; 8].map(&mut knock);
    assert!(small.windows(2).all(|pair| pair[0] != pair[1]), "{small:?}");
    let is_near = |&(hertz, peak): &(f32, f32)| (hertz - 400.0).abs() < 20.0 && peak > 0.37;
    assert!(small.iter().all(is_near), "{small:?}");
    let [(double, _), (square, _)] = [2, 4].map(knock);
    assert!((double - 346.0).abs() < 18.0 && (square - 300.0).abs() < 16.0, "{double}, {square}");
}

#[test]
fn a_pause_takes_the_treble_out_of_the_music_and_gives_it_back() {
    for (hertz, kept) in [(100.0, 0.9..1.0), (3000.0, 0.0..0.04)] {
        let mut player = TestPlayer::new(&tones(hertz), FULL);
        player.send(AudioCommand::Music(Music::Home));
        player.music_output(0.6);
        let [paused, resumed] = [true, false].map(|is_muffled| {
            player.send(AudioCommand::Muffled(is_muffled));
            player.music_output(0.4);
            level_at(&player.music_output(0.05), hertz) / 0.5
        });
        assert!(kept.contains(&paused) && resumed > 0.97, "{hertz} Hz: {paused}, {resumed}");
    }
}

#[test]
fn a_fanfare_ducks_the_music_for_a_while_and_other_effects_do_not() {
    for (sound, expected) in [(Sound::Win, 0.158), (Sound::Button, 0.5)] {
        let mut player = TestPlayer::new(&tones(200.0), Levels { master: 0.5, ..FULL });
        player.send(AudioCommand::Music(Music::Home));
        player.music_output(1.0);
        player.play(sound);
        player.music_output(0.1);
        let during = 2.0 * level_at(&player.music_output(0.1), 200.0);
        player.wait(4);
        player.music_output(1.0);
        let after = 2.0 * level_at(&player.music_output(0.1), 200.0);
        assert!((during - expected).abs() < 0.02 && after > 0.48, "{sound:?}: {during}, {after}");
    }
}
