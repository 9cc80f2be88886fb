//! The Maze, played through scripts.

use std::collections::{HashSet, VecDeque};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Game,
    hands::{Cell, Hands, arrow, field, play, result},
    packs::{Pack, color_at},
    pictures,
};

fn enemies(state: &Value, mood: &str) -> Vec<[f64; 2]> {
    let all = field::<Vec<[f64; 2]>>(state, "enemies").into_iter();
    all.zip(field::<Vec<String>>(state, "moods")).filter(|it| it.1 == mood).map(|it| it.0).collect()
}

/// Returns the way to the nearest safe dot or, if there is none, the way farthest from hunters.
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

/// Returns the command that steers, which is an arrow key or a click on a direction button.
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
        ("touch down 640 360", true),
    ] {
        let controls: Vec<Value> = field(&game.send(commands).state(), "controls");
        assert_eq!(controls.iter().any(|it| it["name"] == "Up"), are_shown, "{commands}");
    }
}

#[test]
fn a_direction_button_takes_the_very_press_that_shows_it() {
    let state = play("maze", "original", 1).send(SHOW_BUTTONS).state();
    let press = turn(Hands::Mouse, &state);
    for first in [press.clone(), press.replace("click", "touch down")] {
        let moved = play("maze", "original", 1).send(&first).send("wait 0.1").state();
        assert_ne!(moved["player"], state["player"], "{first}");
    }
}

#[test]
fn clockwork_moves_the_few_walls_that_it_shows() {
    let mut game = play("maze", "clockwork", 1);
    let edges = |state: &Value, name| field::<HashSet<[i32; 4]>>(state, name);
    let (before, after) = (game.state(), game.send("wait 6").state());
    let (old, new) = (edges(&before, "edges"), edges(&after, "edges"));
    assert_eq!((&old - &new, &new - &old), (edges(&before, "closing"), edges(&before, "opening")));
    assert_eq!(((&old ^ &new).len(), &after["lives"]), (6, &json!(5)));
}

#[test]
fn a_stage_that_was_reached_can_be_started_from_after_a_restart_and_continued() {
    let data = TempDir::new().unwrap();
    let start = |args: &[&str]| Game::headless_in(data.path(), args);
    let mut game = start(&["play", "maze", "--mode", "clockwork", "--seed", "3"]);
    assert_eq!(bot(&mut game, Hands::Keyboard, |state| state["stage"] == 2)["stage"], 2);
    game.quit();

    let mut game = start(&[]);
    let menu = game.press("Maze").press("Clockwork stages").send("settle").state();
    let controls: Vec<Value> = field(&menu, "controls");
    let is_offered = |name: &str| controls.iter().any(|it| it["name"] == name);
    assert_eq!(
        ["Clockwork 2", "Clockwork 3", "Arcade stages"].map(is_offered),
        [true, false, false]
    );
    let begun = game.press("Clockwork 2").send("settle;key Left;wait 2").state();
    assert_eq!((&begun["stage"], &begun["lattice"]), (&json!(2), &json!([7, 9])));
    game.quit();

    let resumed =
        start(&["play", "maze", "--mode", "clockwork", "--level", "2", "--continue"]).state();
    let shared = start(&["code", begun["code"].as_str().unwrap()]).state();
    assert_eq!((&resumed["tick"], &resumed["code"]), (&begun["tick"], &begun["code"]));
    assert_eq!((&shared["stage"], &shared["seed"]), (&json!(2), &begun["seed"]));
}

#[test]
fn clockwork_quickens_and_its_music_builds_with_the_multiplier() {
    let mut game = play("maze", "clockwork", 3);
    let layers = |state: &Value| field::<Vec<String>>(&state["music"], "layers");
    assert!(!layers(&game.send("wait 0.5").state()).contains(&"pulse".into()));
    let built = bot(&mut game, Hands::Keyboard, |state| state["multiplier"] == 4);
    assert!(built["multiplier"] == 4 && layers(&built).contains(&"drive".into()), "{built}");
}

#[test]
fn a_trial_waits_for_the_player_starts_again_after_a_slip_and_is_won_with_a_medal() {
    let mut game = Game::headless(&["play", "maze", "--mode", "trial", "--level", "7"]);
    let waiting =
        json!({"level": 7, "aim": "unbroken", "done": 0, "needed": 19, "seconds_left": 60.0});
    assert_eq!(game.send("wait 5").state()["trial"], waiting);
    let slipped = game.send("key Right;wait 0.5;key Left;wait 0.5").state();
    assert_eq!((&slipped["phase"], &slipped["trial"]["done"]), (&json!("interlude"), &json!(1)));
    let again = game.send("wait 2;key Right;wait 1.4").state();
    assert_eq!((&again["trial"]["done"], &again["medal"]), (&json!(3), &Value::Null));
    let turns = ["Down", "Left", "Left", "Down", "Left", "Up", "Left", "Down", "Down"];
    for way in turns.into_iter().chain(["Right"; 4]).chain(["Up", "Left"]) {
        game.send(&format!("key {way};wait 0.4"));
    }
    let end = game.send("wait 1;settle;wait 1;settle").state();
    assert_eq!([&end["phase"], &end["dialog"], &end["medal"]], ["won", "result", "gold"]);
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

/// Returns the colours in the middle of a wall that stays, one that will sink, and a slot.
fn wall_colors(pack: &Pack) -> [[u8; 3]; 3] {
    let args = ["play", "maze", "--mode", "clockwork", "--seed", "1", "--theme", pack.path()];
    let mut game = Game::headless(&args);
    let (shot, state) = (game.send("wait 1").shot(), game.state());
    let [open, opening, closing] =
        ["edges", "opening", "closing"].map(|name| field::<Vec<[i32; 4]>>(&state, name));
    let mut edges = (0..6).flat_map(|row| (1..6).map(move |col| [row, col, row + 1, col]));
    let staying = edges.find(|edge| !open.contains(edge) && !opening.contains(edge)).unwrap();
    // A wall's top is drawn 0.05 cells higher on the screen than its foot.
    [(staying, 0.05), (opening[0], 0.05), (closing[0], 0.0)].map(|([a, b, c, d], height)| {
        color_at(&shot, &state, f64::from(a + c) / 2.0 - height, f64::from(b + d) / 2.0)
    })
}

#[test]
fn a_pack_can_recolour_the_walls_or_give_them_sprites() {
    // The player's light tints the walls near it, so each colour is known by its strongest channel.
    let hue = |[red, green, blue]: [u8; 3]| {
        [red, green, blue].map(|it| if it > red.max(green).max(blue) / 2 { 255 } else { 0 })
    };
    let [staying, ..] = wall_colors(&Pack::new("colors.corridor-edge = '#00c000'"));
    assert_eq!(hue(staying), [0, 255, 0]);

    let sprites =
        [("wall", [255, 0, 0]), ("wall-opening", [0, 255, 0]), ("wall-closing", [0, 0, 255])];
    let pack = sprites.iter().fold(Pack::new(""), |pack, &(role, color)| {
        pack.with_picture(&format!("sprites/{role}.png"), (8, 8), |_, _| color)
    });
    assert_eq!(wall_colors(&pack).map(hue), sprites.map(|(_, color)| color));
}

#[test]
fn a_pause_in_the_middle_of_a_shift_leaves_no_trace() {
    let [straight, paused] = ["", "key Escape;wait 1;key Escape;"].map(|pause| {
        let mut game = play("maze", "clockwork", 1);
        assert_eq!(game.send("wait 6.05").state()["animating"], true);
        game.send(&format!("{pause}wait 0.8")).shot()
    });
    assert_eq!(pictures::difference(&straight, &paused), 0.0);
}

#[test]
fn the_first_click_finds_pause_where_it_was_shown_in_any_window() {
    for size in ["480x640", "1280x720"] {
        let mut game = Game::headless(&["play", "maze", "--size", size]);
        assert_eq!(game.press("Pause").state()["dialog"], "pause", "{size}");
    }
}
