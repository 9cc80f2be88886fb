//! Ten, played through scripts.

use serde_json::Value;

use crate::support::{
    Game,
    hands::{Cell, Hands, field, play, result},
    pictures,
};

type Tile = (Cell, u32);

fn tiles(state: &Value) -> Vec<Tile> {
    let rows = field::<Vec<Vec<u32>>>(state, "board").into_iter().zip(0..);
    rows.flat_map(|(values, row)| values.into_iter().zip(0..).map(move |(n, col)| ([row, col], n)))
        .filter(|&(_, value)| value > 0)
        .collect()
}

/// Exactly `count` of the tiles that add up to `sum`.
fn group(tiles: &[Tile], count: usize, sum: u32) -> Option<Vec<Tile>> {
    if count == 0 {
        return (sum == 0).then(Vec::new);
    }
    tiles.iter().enumerate().find_map(|(index, &tile)| {
        let rest = group(&tiles[index + 1..], count - 1, sum.checked_sub(tile.1)?)?;
        Some([vec![tile], rest].concat())
    })
}

/// The commands for the next pick towards the smallest group, or for none between boards.
pub fn turn(hands: Hands, state: &Value) -> String {
    let picked: Vec<Cell> = field(state, "picked");
    let (held, loose): (Vec<Tile>, _) = tiles(state).iter().partition(|it| picked.contains(&it.0));
    let missing = 10 - held.iter().map(|tile| tile.1).sum::<u32>();
    let next = (1..=10).find_map(|count| group(&loose, count, missing));
    next.map_or("wait 0".into(), |group| hands.choose(state, group[0].0))
}

/// Picks until the run ends or there have been this many picks.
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
fn presses_just_after_time_is_up_do_not_dismiss_the_ending() {
    let mut game = Game::headless(&["play", "ten", "--seed", "1"]);
    let state = game.send("key Space;wait 30.1;key Enter;key Enter").state();
    assert!(state["phase"] == "over" && state["dialog"].is_null(), "{state}");
    assert_eq!(game.send("wait 0.7;key Space").state()["dialog"], "result");
}
