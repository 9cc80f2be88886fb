//! Ten, played through scripts.

use serde_json::{Value, json};

use crate::support::{
    Game,
    hands::{Cell, Hands, field, play, result},
    pictures, pixel,
};

type Tile = (Cell, u32);

fn tiles(state: &Value) -> Vec<Tile> {
    let rows = field::<Vec<Vec<u32>>>(state, "board").into_iter().zip(0..);
    rows.flat_map(|(values, row)| values.into_iter().zip(0..).map(move |(n, col)| ([row, col], n)))
        .filter(|&(_, value)| value > 0)
        .collect()
}

/// Finds exactly `count` of the tiles that add up to `sum`.
fn group(tiles: &[Tile], count: usize, sum: u32) -> Option<Vec<Tile>> {
    if count == 0 {
        return (sum == 0).then(Vec::new);
    }
    tiles.iter().enumerate().find_map(|(index, &tile)| {
        let rest = group(&tiles[index + 1..], count - 1, sum.checked_sub(tile.1)?)?;
        Some([vec![tile], rest].concat())
    })
}

/// Returns the commands for the next pick towards the smallest group, or `wait 0` if there is none.
pub fn turn(hands: Hands, state: &Value) -> String {
    let picked: Vec<Cell> = field(state, "picked");
    let (held, loose): (Vec<Tile>, _) = tiles(state).iter().partition(|it| picked.contains(&it.0));
    let missing = 10 - held.iter().map(|tile| tile.1).sum::<u32>();
    let next = (1..=10).find_map(|count| group(&loose, count, missing));
    next.map_or("wait 0".into(), |group| hands.choose(state, group[0].0))
}

/// Picks a tile every `pace` seconds, until the run ends or `picks` picks have been made.
fn bot(game: &mut Game, hands: Hands, pace: f32, mut picks: u32) -> Value {
    let mut state = game.state();
    while picks > 0 && state["phase"] != "over" {
        let is_playing = state["phase"] == "playing";
        picks -= u32::from(is_playing);
        let wait = if is_playing { pace } else { 1.0 };
        state = game.send(&format!("{};wait {wait}", turn(hands, &state))).state();
    }
    state
}

/// Types the digits of a group of this many tiles.
fn type_group(game: &mut Game, count: usize) -> Option<Value> {
    for (_, digit) in group(&tiles(&game.state()), count, 10)? {
        game.send(&format!("key {digit}"));
    }
    Some(game.state())
}

#[test]
fn original_and_rush_are_played_to_their_results_alike_by_either_hand() {
    for (mode, least) in [("original", 50), ("rush", 2000)] {
        let scores = Hands::BOTH.map(|hands| {
            let mut game = play("ten", mode, 4);
            bot(&mut game, hands, 0.25, 1000);
            let end = result(&mut game);
            assert!(field::<u32>(&end, "stage") >= 4, "{end}");
            field::<u32>(&end, "score")
        });
        assert!(scores[0] == scores[1] && scores[0] >= least, "{mode}: {scores:?}");
    }
}

#[test]
fn zen_goes_on_for_a_thousand_picks_with_no_clock() {
    for hands in Hands::BOTH {
        let mut game = play("ten", "zen", 4);
        assert_eq!(bot(&mut game, hands, 0.02, 1000)["score"], 500);
        let later = game.send("wait 40;focus off").state();
        assert_eq!((&later["phase"], &later["seconds_left"]), (&"playing".into(), &Value::Null));
    }
}

#[test]
fn a_long_group_in_rush_wins_points_and_time() {
    let mut game = play("ten", "rush", 4);
    game.send("settle");
    type_group(&mut game, 2).unwrap();
    game.send("wait 1.5");
    let state = type_group(&mut game, 3).unwrap();
    assert_eq!((&state["score"], &state["chain"]), (&90.into(), &2.into()));
    assert_eq!(state["seconds_left"], 30.0);
    pictures::assert_matches("ten-rush", &game.send("wait 0.42").shot());
}

#[test]
fn stranded_tiles_are_rescued() {
    let mut game = play("ten", "zen", 4);
    let mut count = 24;
    while let Some(state) = (2..=6).rev().find_map(|size| type_group(&mut game, size)) {
        if tiles(&state).len() >= count {
            assert!(group(&tiles(&state), 2, 10).is_some());
            return;
        }
        count = tiles(&state).len();
    }
    panic!("{count} tiles were left, and none was rescued");
}

#[test]
fn a_drag_across_two_tiles_picks_both() {
    let mut game = play("ten", "zen", 1);
    let state = game.send("settle").state();
    let all = tiles(&state);
    let pair =
        all.windows(2).find(|it| it[0].0[0] == it[1].0[0] && it[0].1 + it[1].1 < 10).unwrap();
    let [from, to] = [pair[0].0, pair[1].0].map(|[row, col]| pixel(&state, row, col));
    let state = game.send(&format!("move {from};down;move {to};up;move {from}")).state();
    assert_eq!(state["picked"], json!([pair[0].0, pair[1].0]));
}

fn puzzle(level: &str) -> Game {
    Game::headless(&["play", "ten", "--mode", "puzzle", "--level", level])
}

/// Picks the tiles, each as soon as it touches one that is picked.
pub fn take(game: &mut Game, hands: Hands, mut cells: Vec<Cell>) -> Value {
    let mut state = game.state();
    while !cells.is_empty() {
        let picked: Vec<Cell> = field(&state, "picked");
        let touches =
            |a: &Cell| picked.iter().any(|b| (a[0] - b[0]).abs() + (a[1] - b[1]).abs() == 1);
        let next = cells.remove(cells.iter().position(touches).unwrap_or(0));
        state = game.send(&hands.choose(&state, next)).send("wait 0.1").state();
    }
    state
}

#[test]
fn hints_lead_through_a_puzzle_by_either_hand() {
    for (hands, level) in Hands::BOTH.into_iter().zip(["60", "9"]) {
        let mut game = puzzle(level);
        for _ in 0..field(&game.state(), "par") {
            let hint = field(&game.send("key H").state(), "hint");
            take(&mut game, hands, hint);
        }
        let end = game.send("settle").state();
        assert_eq!((&end["phase"], &end["assisted"]), (&json!("won"), &json!(true)));
        assert!(tiles(&end).is_empty() && end["seconds_left"].is_null());
    }
}

#[test]
fn a_wrong_group_is_seen_to_lose_and_counts_after_it_is_taken_back() {
    let mut game = puzzle("4");
    let opening = game.state();
    let lost = take(&mut game, Hands::Mouse, vec![[2, 1], [2, 2]]);
    assert_eq!((&opening["solvable"], &lost["solvable"]), (&json!(true), &json!(false)));
    assert_eq!(game.send("key Z").state()["board"], opening["board"]);
    for group in [&[[1, 0], [1, 1], [1, 2]][..], &[[1, 0], [2, 0], [2, 1]], &[[1, 2], [2, 2]]] {
        take(&mut game, Hands::Mouse, group.to_vec());
    }
    let end = game.send("settle").state();
    assert_eq!(
        ["phase", "moves", "medal"].map(|it| end[it].clone()),
        [json!("won"), json!(4), json!("silver")]
    );
}

#[test]
fn a_restart_is_a_wrong_turn_whether_from_the_board_or_the_pause_menu() {
    let mut game = puzzle("4");
    let opening = game.state();
    assert_eq!(opening["next_medal"]["medal"], "gold");
    for (restart, count) in [("key R;key R", 1), ("key Escape;key R;key R", 2)] {
        take(&mut game, Hands::Mouse, vec![[2, 1], [2, 2]]);
        let state = game.send(restart).send("settle").state();
        assert_eq!((&state["board"], &state["wrong_turns"]), (&opening["board"], &json!(count)));
        assert_eq!(state["next_medal"]["medal"], "silver");
    }
    for group in [&[[1, 0], [1, 1], [1, 2]][..], &[[1, 0], [2, 0], [2, 1]], &[[1, 2], [2, 2]]] {
        take(&mut game, Hands::Mouse, group.to_vec());
    }
    let end = game.send("settle").state();
    assert_eq!((&end["moves"], &end["medal"]), (&json!(5), &json!("silver")));
}

#[test]
fn presses_just_after_time_is_up_do_not_dismiss_the_ending() {
    let mut game = Game::headless(&["play", "ten", "--seed", "1"]);
    let state = game.send("key Space;wait 30.1;key Enter;key Enter").state();
    assert!(state["phase"] == "over" && state["dialog"].is_null(), "{state}");
    assert_eq!(game.send("wait 0.7;key Space").state()["dialog"], "result");
}

#[test]
fn a_flip_tile_is_used_by_its_other_side_once_it_has_fallen() {
    let mut game = Game::headless(&["play", "ten", "--mode", "puzzle", "--level", "67"]);
    let start = game.state();
    let mut click = |cells: &[Cell]| {
        for &[row, col] in cells {
            game.send(&format!("click {};settle", pixel(&start, row, col)));
        }
        game.state()
    };
    assert_eq!(start["flip_tiles"], json!([{ "cell": [0, 0], "back": 7 }]));
    assert_eq!(click(&[[1, 0], [2, 0]])["flip_tiles"], json!([{ "cell": [2, 0], "back": 2 }]));
    let state = click(&[[2, 0], [2, 1], [1, 1], [2, 1], [1, 2], [2, 2]]);
    assert_eq!((&state["phase"], &state["medal"]), (&json!("won"), &json!("gold")));
}
