//! A pack's buffers and channels, and what its shaders learn of the music and of play.

use std::f32::consts::TAU;

use tempfile::TempDir;

use crate::support::{
    Game, frames_in, karakuri, outcome,
    packs::{Pack, assert_near, hinted_swap, recipe},
    pictures,
};

/// Adds one to its own red in each step, and keeps `iFrame` and sixty times `iTime` beside it.
const COUNTER: &str = "void mainImage(out vec4 color, in vec2 pixel) {
    float count = texelFetch(iChannel0, ivec2(pixel), 0).r + 1.0;
    color = vec4(count, float(iFrame), iTime * 60.0, 0.0);
}";
const SHOW_BYTES: &str = "void mainImage(out vec4 color, in vec2 pixel) {
    color = texture(iChannel0, pixel / iResolution.xy) / 255.0;
}";

fn counter() -> Pack {
    Pack::new("[channels]\nbuffer-a = ['buffer-a']\npost = ['buffer-a']")
        .with("shaders/buffer-a.glsl", COUNTER)
        .with("shaders/post.glsl", SHOW_BYTES)
}

/// Starts a game in a small window, with no time passed.
fn start(pack: &Pack, game: &str, more: &[&str]) -> Game {
    let args = ["play", game, "--seed", "3", "--size", "320x240", "--theme", pack.path()];
    let mut game = Game::headless(&[&args, more].concat());
    assert_ne!(game.state()["theme"], "lacquer", "{}", game.errors());
    game
}

fn middle(game: &mut Game) -> [u8; 3] {
    game.shot()[(160, 120)].0
}

/// Makes a pack whose whole picture is this WGSL expression.
fn showing(manifest: &str, color: &str) -> Pack {
    let post = format!("fn post(pixel: vec2f) -> vec3f {{ return {color}; }}");
    Pack::new(manifest).with("shaders/post.wgsl", post)
}

#[test]
fn a_buffer_takes_sixty_steps_a_second_at_any_refresh_rate_and_catches_up_before_a_shot() {
    let pack = counter();
    for hz in ["24", "60", "144"] {
        let mut game = start(&pack, "klotski", &["--hz", hz]);
        assert_eq!(middle(game.send("wait 1")), [61, 60, 60], "{hz} Hz");
        assert_eq!(middle(&mut game), [61, 60, 60], "{hz} Hz, with no time passed");
        assert_eq!(middle(game.send("wait 2")), [181, 180, 180], "{hz} Hz");
    }
}

#[test]
fn buffers_start_from_zero_when_the_window_changes_size() {
    let pack = counter();
    let mut game = start(&pack, "klotski", &[]);
    game.send("wait 1").shot();
    assert_eq!(middle(game.send("resize 340x260; wait 0.5")), [31, 30, 30]);
}

#[test]
fn a_simulation_rests_at_its_first_step_at_plain_quality_and_under_reduced_motion() {
    let (pack, data) = (counter(), TempDir::new().unwrap());
    std::fs::write(data.path().join("settings.toml"), "comfort.reduced_motion = true").unwrap();
    let args = ["--size", "320x240", "--theme", pack.path(), "--quality", "full"];
    let games =
        [start(&pack, "klotski", &["--quality", "plain"]), Game::headless_in(data.path(), &args)];
    for mut game in games {
        assert_eq!(middle(game.send("wait 1")), [1, 0, 0]);
        assert_eq!(middle(game.send("wait 8")), [1, 0, 0]);
        assert_eq!(frames_in(&mut game, "wait 0.5"), 0);
    }
}

#[test]
fn a_buffer_sees_this_step_of_earlier_buffers_and_the_last_step_of_later_ones() {
    let manifest = "[channels]
        buffer-a = ['buffer-c']
        buffer-b = ['buffer-b']
        buffer-c = ['buffer-b']
        post = ['buffer-a', 'buffer-b', 'buffer-c']";
    let copy = "fn buffer(pixel: vec2f) -> vec4f { return channel0_texel(pixel); }";
    let reds = "vec3f(channel0_texel(pixel).r, channel1_texel(pixel).r, channel2_texel(pixel).r)";
    let pack = showing(manifest, &format!("{reds} / 255.0"))
        .with("shaders/buffer-a.wgsl", copy)
        .with("shaders/buffer-b.glsl", COUNTER)
        .with("shaders/buffer-c.wgsl", copy);
    assert_eq!(middle(start(&pack, "klotski", &[]).send("wait 0.5")), [30, 31, 31]);
}

#[test]
fn a_buffer_keeps_whole_floats_the_right_way_up_and_common_glsl_comes_first() {
    let store = "void mainImage(out vec4 color, in vec2 pixel) {
        color = vec4(pixel.y, -LARGE, 0.0, LARGE + 0.25);
    }";
    let show = "void mainImage(out vec4 color, in vec2 pixel) {
        vec4 kept = texelFetch(iChannel1, ivec2(pixel), 0);
        color = vec4((kept.r - 0.5) / 255.0, (kept.a + kept.g) * 4.0, float(kept.r == pixel.y), 1.0);
    }";
    let pack = Pack::new("[channels]\npost = ['', 'buffer-d']")
        .with("shaders/common.glsl", "const float LARGE = 100000.0;")
        .with("shaders/buffer-d.glsl", store)
        .with("shaders/post.glsl", show.replace("== pixel.y", "== floor(pixel.y) + 0.5"));
    let shot = start(&pack, "klotski", &[]).shot();
    assert_eq!([shot[(9, 0)].0, shot[(9, 239)].0], [[239, 255, 255], [0, 255, 255]]);
}

#[test]
fn a_small_buffer_is_told_its_own_size_and_each_channel_has_its_own_wrap() {
    let manifest = "buffers.buffer-a.short-side = 60
        channels.post = ['buffer-a', { source = 'buffer-a', wrap = 'repeat' }]";
    let beyond = "vec2f(1.25, 0.5)";
    let color = format!("vec3f(channel0({beyond}).xy, channel1({beyond}).x + 0.5) / 255.0");
    let buffer =
        "fn buffer(pixel: vec2f) -> vec4f { return vec4f(pixel.x - 0.5, frame.size.y, 0, 0); }";
    let pack = showing(manifest, &color).with("shaders/buffer-a.wgsl", buffer);
    assert_eq!(middle(&mut start(&pack, "klotski", &[])), [79, 60, 20]);
}

#[test]
fn a_simulation_sees_what_happened_long_before_the_shot() {
    let remember = "fn buffer(pixel: vec2f) -> vec4f {
        return max(channel0_texel(pixel), vec4f(f32(frame.events[0].strength > 0.0)));
    }";
    let manifest = "[channels]\nbuffer-a = ['buffer-a']\npost = ['buffer-a']";
    let pack =
        showing(manifest, "channel0_texel(pixel).rgb").with("shaders/buffer-a.wgsl", remember);
    let mut game = start(&pack, "eight", &["--quality", "full"]);
    assert_eq!(middle(game.send("wait 0.2")), [0; 3]);
    assert_eq!(middle(game.send("key Left; key Right; wait 5")), [255; 3]);
}

/// Makes a WAV file of four seconds.
fn music(sound: impl Fn(f32) -> f32) -> Vec<u8> {
    const RATE: u32 = 22_050;
    let samples = (0..4 * RATE).map(|index| (sound(index as f32 / RATE as f32) * 32767.0) as i16);
    let words = |all: &[u32]| Vec::from_iter(all.iter().flat_map(|word| word.to_le_bytes()));
    let format = words(&[16, 0x1_0001, RATE, 2 * RATE, 0x10_0002]);
    let data = Vec::from_iter(samples.flat_map(i16::to_le_bytes));
    let [whole, length] = [data.len() + 36, data.len()].map(|size| words(&[size as u32]));
    [b"RIFF", &whole[..], b"WAVEfmt ", &format, b"data", &length, &data].concat()
}

#[test]
fn the_music_channel_holds_the_spectrum_and_then_the_wave_with_no_sound_device() {
    // The tone is in bin 40 for two seconds, and then in bin 120.
    let tones = music(|time| {
        let bin = if time < 2.0 { 40.0 } else { 120.0 };
        0.5 * (TAU * bin * 44_100.0 / 2048.0 * time).sin()
    });
    let glsl = "void mainImage(out vec4 color, in vec2 pixel) {
        color = vec4(texelFetch(iChannel0, ivec2(pixel.x, 0), 0).r, texelFetch(iChannel0, ivec2(pixel.x, 1), 0).r, 0, 1);
    }";
    let wgsl = "vec3f(channel0_texel(vec2f(pixel.x, 0)).r, channel0_texel(vec2f(pixel.x, 1)).r, 0)";
    let manifest = "channels.post = ['music']";
    for pack in [Pack::new(manifest).with("shaders/post.glsl", glsl), showing(manifest, wgsl)] {
        let pack = pack.with("sounds/music.wav", &tones);
        let mut game = start(&pack, "klotski", &["--quality", "full", "--mute"]);
        for (wait, loud, quiet) in [(1, 40, 120), (2, 120, 40), (2, 40, 120)] {
            let shot = game.send(&format!("wait {wait}")).shot();
            assert!(shot[(loud, 9)][0] == 255 && shot[(quiet, 9)][0] < 30, "bin {loud}");
            let wave = Vec::from_iter((0..320).map(|x| shot[(x, 9)][1]));
            assert_near(
                [*wave.iter().min().unwrap(), *wave.iter().max().unwrap(), 0],
                [64, 192, 0],
            );
        }
    }
}

#[test]
fn shaders_follow_the_beat_of_a_packs_own_music() {
    let drum = music(|time| 0.5 * (TAU * 70.0 * time).sin() * (-25.0 * (time % 0.5)).exp());
    let pack = showing("", "vec3f(frame.beat)").with("sounds/music.wav", drum);
    let mut game = start(&pack, "klotski", &["--quality", "full"]);
    let levels = ["1.01", "0.4", "0.1"].map(|wait| middle(game.send(&format!("wait {wait}")))[0]);
    assert!(levels[0] > 200 && levels[1] < 25 && levels[2] > 200, "{levels:?}");
}

#[test]
fn shaders_know_the_game_and_feel_its_time_run_out() {
    let color = "vec3f(f32(frame.game == GAME_TEN), f32(frame.game == 0), frame.intensity)";
    let pack = showing("", color);
    let args = ["--size", "320x240", "--theme", pack.path(), "--quality", "full"];
    assert_eq!(middle(&mut Game::headless(&args)), [0, 255, 0]);
    let mut game = start(&pack, "ten", &["--quality", "full", "--hz", "10"]);
    assert_eq!(middle(&mut game), [255, 0, 0]);
    game.send("key 1");
    let [early, late] = [(); 2].map(|()| middle(game.send("wait 7"))[2]);
    assert!(0 < early && early + 10 < late, "{early}, then {late}");
}

#[test]
fn every_game_grows_more_intense_as_it_goes_on() {
    let pack = showing("", "vec3f(frame.intensity)");
    type Play = fn(&mut Game);
    let play: [(&str, Play); 4] = [
        ("klotski", |game| _ = game.send("key G; key Enter; wait 4")),
        ("eight", |game| _ = game.send("key G; key Enter; wait 1")),
        ("gems", |game| (0..3).for_each(|_| _ = hinted_swap(game.send("settle")))),
        ("maze", |game| _ = game.send("key Left; wait 2")),
    ];
    for (name, play) in play {
        let mut game = start(&pack, name, &["--quality", "full", "--hz", "10"]);
        let calm = middle(game.send("wait 0.1"))[0];
        play(&mut game);
        let later = middle(game.send("wait 0.5"))[0];
        assert!(later > calm + 3, "{name}: {calm}, then {later}");
    }
}

#[test]
fn ponds_water_is_the_same_at_any_refresh_rate_and_the_pointer_sends_waves_across_it() {
    let water = |hz, keys: &str| {
        let look = ["--size", "320x180", "--theme", "pond", "--quality", "full", "--hz", hz];
        let mut game = Game::headless(&[&["play", "eight", "--seed", "3"], &look[..]].concat());
        game.send(&format!("{keys}; wait 0.7")).shot()
    };
    let [slow, fast] = ["30", "144"].map(|hz| water(hz, "move 50 110; wait 0.1; move 60 130"));
    assert!(pictures::difference(&slow, &fast) < 0.001);
    // The pointer ends in the same place here, so only the waves can differ.
    let calm = water("30", "move 60 130; wait 0.1");
    assert!(pictures::difference(&slow, &calm) > 0.002);
}

/// Returns the mean of all three channels over the left edge of the picture, where no panel stands.
fn brightness_at_the_edge(game: &mut Game) -> f32 {
    let edge = image::imageops::crop_imm(&game.shot(), 0, 0, 10, 240).to_image();
    edge.iter().map(|&byte| f32::from(byte)).sum::<f32>() / edge.len() as f32
}

#[test]
fn neon_brightens_on_the_beats_of_its_music() {
    let mut game = Game::headless(&["play", "gems", "--size", "320x240", "--theme", "neon"]);
    // The music of Gems has 108 beats a minute.
    let [on, off, next] = ["2.23", "0.4", "0.155"]
        .map(|wait| brightness_at_the_edge(game.send(&format!("wait {wait}"))));
    assert!(on > off * 1.1 && next > off * 1.1, "{on}, {off}, {next}");
}

#[test]
fn the_manuals_bars_rise_with_the_music_and_its_ink_stays_after_a_match() {
    let bars = Pack::new(recipe("Wire the music to the ground", "toml"))
        .with("shaders/background.wgsl", recipe("each bar reads the spectrum", "wgsl"));
    let heard = start(&bars, "eight", &[]).send("wait 2").shot();
    let bars = bars.with("sounds/music.wav", music(|_| 0.0));
    let silent = start(&bars, "eight", &[]).send("wait 2").shot();
    assert!(pictures::difference(&heard, &silent) > 0.01);

    let ink = Pack::new(recipe("### Ink that remembers", "toml"))
        .with("shaders/buffer-a.wgsl", recipe("the ink swirls outwards", "wgsl"))
        .with("shaders/background.wgsl", recipe("shows it:", "wgsl"));
    let mut game = start(&ink, "gems", &["--quality", "full"]);
    let clear = game.send("settle").shot();
    hinted_swap(&mut game);
    let inked = game.send("wait 4").shot();
    let beside_the_board = |(x, ..): &(u32, u32, _)| !(70..250).contains(x);
    let pixels = inked.enumerate_pixels().filter(beside_the_board);
    assert!(pixels.filter(|&(x, y, it)| *it != clear[(x, y)]).count() > 3000);
}

#[test]
fn mistakes_in_the_wiring_are_named() {
    let (data, buffer) =
        (TempDir::new().unwrap(), "fn buffer(pixel: vec2f) -> vec4f { return vec4f(); }");
    for (manifest, status, expected) in [
        (
            "\nchannels.background = ['buffer-b']",
            1,
            "theme.toml:2: there is no shaders/buffer-b.glsl",
        ),
        ("channels.background = ['musik']", 1, "did you mean `music`?"),
        ("channels.material = []", 1, "unknown pass `material`"),
        ("channels.background = ['', '', '', '', '']", 1, "a pass has only 4 channels"),
        ("", 0, "buffer-a.wgsl: ignored: nothing shows this buffer"),
    ] {
        let pack = Pack::new(manifest).with("shaders/buffer-a.wgsl", buffer);
        let (found, out, errors) =
            outcome(&mut karakuri(data.path(), &["theme", "check", pack.path()]));
        assert!(found == status && (out + &errors).contains(expected), "{manifest}: {errors}");
    }
}
