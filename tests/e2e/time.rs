//! What holds for every game as time passes: at any refresh rate, and in a pause.

use image::{RgbImage, imageops};
use serde_json::Value;

use crate::{
    gems, maze,
    support::{
        Game,
        hands::{Hands, field, play},
        pictures, pixel,
    },
    ten,
};

fn at_rate(hz: u32, game: &str, mode: &str) -> Game {
    Game::headless(&["play", game, "--mode", mode, "--seed", "3", "--hz", &hz.to_string()])
}

/// Returns the state without the fields that describe the picture and the sound.
fn rules_state(game: &mut Game) -> Value {
    let mut state = game.state();
    for name in ["frames", "drawn", "animating", "nodes", "gears", "refresh_hz", "music"] {
        state.as_object_mut().unwrap().remove(name);
    }
    state
}

/// Returns the commands for aimless clicks on a sliding puzzle.
fn fumble(_: Hands, state: &Value) -> String {
    let cell = field::<u32>(state, "tick") / 12 * 7 % 20;
    format!("click {};click {}", pixel(state, cell / 4, cell % 4), pixel(state, 4, 1))
}

#[test]
fn a_script_gives_the_same_state_at_every_refresh_rate() {
    type Turn = fn(Hands, &Value) -> String;
    let runs: [(&str, &str, Turn); 8] = [
        ("klotski", "original", fumble),
        ("eight", "original", fumble),
        ("gems", "classic", gems::turn),
        ("gems", "arcade", gems::turn),
        ("maze", "original", maze::turn),
        ("maze", "arcade", maze::turn),
        ("ten", "original", ten::turn),
        ("ten", "rush", ten::turn),
    ];
    for (name, mode, turn) in runs {
        let mut game = at_rate(60, name, mode);
        let (start, mut script) = (game.state(), Vec::new());
        for _ in 0..28 {
            // The wait is not a whole number of ticks, nor of frames at any of the rates.
            let commands = format!("{};wait 0.213", turn(Hands::Mouse, &game.state()));
            let state = rules_state(game.send(&commands));
            script.push((commands, state));
        }
        let has_changed = |field| script.iter().any(|(_, state)| state[field] != start[field]);
        assert!(has_changed("score") || has_changed("board"), "{name} {mode} was not played");
        for hz in [30, 75, 144, 240] {
            let mut game = at_rate(hz, name, mode);
            for (commands, state) in &script {
                assert_eq!(&rules_state(game.send(commands)), state, "at {hz} Hz");
            }
        }
    }
}

/// Returns, for each frame in `seconds`, the most pixels that any of the first `pieces` moves.
fn strides(game: &mut Game, hz: u32, seconds: f64, pieces: usize) -> Vec<f64> {
    let frame = 1.0 / f64::from(hz);
    let look = |_| field(&game.send(&format!("wait {frame:.9}")).state(), "drawn");
    let frames: Vec<Vec<[f64; 2]>> = (0..(seconds / frame) as u32).map(look).collect();
    let stride = |pair: &[Vec<[f64; 2]>]| {
        let moves = pair[0].iter().zip(&pair[1]).take(pieces);
        moves.map(|(from, to)| (to[0] - from[0]).hypot(to[1] - from[1])).fold(0.0, f64::max)
    };
    frames.windows(2).map(stride).collect()
}

#[test]
fn the_mazes_player_advances_equally_in_every_frame() {
    for hz in [144, 240, 360] {
        let mut game = at_rate(hz, "maze", "original");
        let state = game.state();
        game.send(&maze::turn(Hands::Keyboard, &state)).send("wait 0.02");
        // The player takes 0.4 s to move from one cell to the next.
        let expected = field::<f64>(&state["grid"], "pitch") / 0.4 / f64::from(hz);
        for stride in strides(&mut game, hz, 0.36, 1) {
            assert!((stride / expected - 1.0).abs() < 0.01, "{stride}, not {expected}, at {hz} Hz");
        }
    }
}

#[test]
fn a_sliding_klotski_piece_advances_in_every_frame() {
    for hz in [144, 240, 360] {
        let mut game = at_rate(hz, "klotski", "original");
        let state = game.send("settle").state();
        let slide = format!("click {};click {}", pixel(&state, 4, 0), pixel(&state, 4, 2));
        assert_eq!(game.send(&slide).state()["moves"], 1);
        let strides = strides(&mut game, hz, 0.1, usize::MAX);
        assert!(strides.iter().all(|&stride| stride > 0.0), "{strides:?} at {hz} Hz");
    }
}

/// Captures the upper half of the board's top row, across the whole window. A dialog covers the
/// middle of it, but leaves its ends in view.
fn top_row(game: &mut Game) -> RgbImage {
    let grid = game.send("resize 700 1400; wait 1").state()["grid"].take();
    let [y, pitch] = ["y", "pitch"].map(|name| field::<f64>(&grid, name) as u32);
    imageops::crop_imm(&game.shot(), 0, y - pitch / 2, 700, pitch / 2).to_image()
}

#[test]
fn a_pause_hides_the_board_of_a_timed_game() {
    let modes = [("gems", "arcade"), ("maze", "original"), ("ten", "rush"), ("ten", "zen")];
    for (name, mode) in modes {
        let [a, b] = [1, 2].map(|seed| {
            let mut game = play(name, mode, seed);
            [top_row(&mut game), top_row(game.send("key Escape"))]
        });
        assert!(pictures::difference(&a[0], &b[0]) > 0.0, "{name} deals the same boards");
        assert_eq!(pictures::difference(&a[1], &b[1]) < 0.001, mode != "zen", "{name} {mode}");
    }
}

#[test]
fn a_puzzle_hides_its_board_whenever_its_clock_is_stopped() {
    // Each pair is two boards of one game that differ in their top rows.
    let pairs = [
        ["eight --seed 1", "eight --seed 3"],
        ["klotski --level classic", "klotski --level the-escort"],
        ["ten --mode puzzle --level 59", "ten --mode puzzle --level 60"],
    ];
    let stops =
        [("focus off", "focus on"), ("key Escape", "key Escape"), ("wait 3601", "move 0 0")];
    for pair in pairs {
        let mut games = pair
            .map(|run| Game::headless(&Vec::from_iter(["play"].into_iter().chain(run.split(' ')))));
        let mut look_alike = |script| {
            let [a, b] = games.each_mut().map(|game| top_row(game.send(script)));
            pictures::difference(&a, &b) < 0.001
        };
        // Simulating an hour is slow and works alike in every game, so only the first pair does it.
        for (away, back) in &stops[..if pair == pairs[0] { 3 } else { 2 }] {
            assert!(look_alike(away) && !look_alike(back), "{pair:?} after {away}");
        }
    }
}
