//! The Maze, played through scripts.

use std::collections::{HashSet, VecDeque};

use serde_json::Value;

use crate::support::{
    Game,
    hands::{Cell, Hands, arrow, field, play, result},
    pictures,
};

fn enemies(state: &Value, mood: &str) -> Vec<[f64; 2]> {
    let all = field::<Vec<[f64; 2]>>(state, "enemies").into_iter();
    all.zip(field::<Vec<String>>(state, "moods")).filter(|it| it.1 == mood).map(|it| it.0).collect()
}

/// The way to the nearest dot that keeps clear of hunters or, with none, the way farthest from them.
fn cautious_way(state: &Value) -> &'static str {
    let here = field::<[f64; 2]>(state, "player").map(|part| part.round() as i32);
    let (edges, dots): (Vec<[i32; 4]>, Vec<Cell>) = (field(state, "edges"), field(state, "dots"));
    let exits = |cell: Cell| {
        let both_ways = edges.iter().flat_map(|&[a, b, c, d]| [([a, b], [c, d]), ([c, d], [a, b])]);
        both_ways.filter(move |&(from, _)| from == cell).map(|(_, to)| to)
    };
    let hunters = enemies(state, "hunting");
    let clearance = |[row, col]: Cell| {
        let gap = |at: &[f64; 2]| (at[0] - f64::from(row)).abs() + (at[1] - f64::from(col)).abs();
        hunters.iter().map(gap).fold(f64::MAX, f64::min)
    };
    let mut queue: VecDeque<_> = exits(here).map(|next| (next, next)).collect();
    let mut seen = HashSet::from([here]);
    while let Some((cell, first)) = queue.pop_front() {
        if clearance(cell) > 1.6 && seen.insert(cell) {
            if dots.contains(&cell) {
                return arrow(here, first);
            }
            queue.extend(exits(cell).map(|next| (next, first)));
        }
    }
    arrow(here, exits(here).max_by(|&a, &b| clearance(a).total_cmp(&clearance(b))).unwrap())
}

const SHOW_BUTTONS: &str = "move 1 1";

/// The command that steers: an arrow key, or a click on a direction button.
pub fn turn(hands: Hands, state: &Value) -> String {
    let way = cautious_way(state);
    if hands == Hands::Keyboard {
        return format!("key {way}");
    }
    let controls: Vec<Value> = field(state, "controls");
    let button = controls.iter().find(|control| control["name"] == way);
    button.map_or(SHOW_BUTTONS.into(), |it| format!("click {} {}", it["x"], it["y"]))
}

/// Steers ten times a second, until the state passes the test or the run ends.
fn bot(game: &mut Game, hands: Hands, is_done: impl Fn(&Value) -> bool) -> Value {
    if hands != Hands::Keyboard {
        game.send(SHOW_BUTTONS);
    }
    let mut state = game.state();
    while !is_done(&state) && state["phase"] != "over" {
        state = game.send(&format!("{};wait 0.1", turn(hands, &state))).state();
    }
    state
}

#[test]
fn original_is_cleared_and_played_to_its_result_alike_by_either_hand() {
    let scores = Hands::BOTH.map(|hands| {
        // The bot clears the first stage in about one run in six.
        let mut game = play("maze", "original", 4);
        bot(&mut game, hands, |_| false);
        let end = result(&mut game);
        assert!(field::<u32>(&end, "stage") >= 2 && end["lives"] == 0, "{end}");
        field::<u32>(&end, "score")
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn arcade_grows_and_is_played_to_its_result_alike_by_either_hand() {
    let scores = Hands::BOTH.map(|hands| {
        let mut game = play("maze", "arcade", 3);
        assert_eq!(field::<Cell>(&game.state(), "lattice"), [7, 7]);
        let grown = bot(&mut game, hands, |state| state["stage"] == 2);
        assert_eq!(field::<Cell>(&grown, "lattice"), [7, 9]);
        bot(&mut game, hands, |_| false);
        field::<u32>(&result(&mut game), "score")
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn the_direction_buttons_show_only_to_a_mouse_or_a_finger() {
    let mut game = play("maze", "original", 1);
    for (commands, are_shown) in [
        ("wait 0.1", false),
        ("move 5 5", true),
        ("key Left", false),
        ("touch down 640 360;touch move 640 200;touch up 640 200", true),
        ("pad left", false),
    ] {
        let controls: Vec<Value> = field(&game.send(commands).state(), "controls");
        assert_eq!(controls.iter().any(|it| it["name"] == "Up"), are_shown, "{commands}");
    }
}

#[test]
fn losing_the_focus_pauses_it() {
    let mut game = play("maze", "original", 1);
    let paused = game.send("wait 0.5;focus off").state();
    assert_eq!(paused["phase"], "paused");
    let later = game.send("wait 5;focus on;wait 1").state();
    assert_eq!((&later["tick"], &later["enemies"]), (&paused["tick"], &paused["enemies"]));
    assert_eq!(game.send("key Escape;wait 0.5").state()["tick"], 60);
}

#[test]
fn a_power_dot_looks_as_it_did() {
    let mut game = play("maze", "arcade", 3);
    let state = bot(&mut game, Hands::Keyboard, |state| !enemies(state, "frightened").is_empty());
    assert_eq!(state["phase"], "playing");
    pictures::assert_matches("maze-arcade", &game.send("wait 0.15").shot());
}
