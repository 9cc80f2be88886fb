//! Gems, played through scripts.

use serde_json::{Value, json};

use crate::support::{
    Game,
    hands::{Cell, Hands, arrow, field, play, result},
    pictures, pixel,
};

type Swap = (Cell, Cell);

/// Lists every swap with how many lines of three it makes. A clearer or two specials count as 100.
fn swaps(state: &Value) -> Vec<(usize, Swap)> {
    let rows: Vec<String> = field(state, "board");
    let specials: Vec<Value> = field(state, "specials");
    let special = |cell: Cell| specials.iter().find(|it| field::<Cell>(it, "cell") == cell);
    let is_clearer = |cell| special(cell).is_some_and(|it| it["special"] == "clearer");
    let kind = |[row, col]: Cell| rows.get(row as usize)?.as_bytes().get(col as usize);
    let cells = || (0..8).flat_map(|row| (0..8).map(move |col| [row, col]));
    let clearers: Vec<Cell> = cells().filter(|&cell| is_clearer(cell)).collect();
    let worth = |(a, b): Swap| {
        if is_clearer(a) || is_clearer(b) || special(a).and(special(b)).is_some() {
            return 100;
        }
        let colour = |cell| {
            let source = if cell == a {
                b
            } else if cell == b {
                a
            } else {
                cell
            };
            kind(source).filter(|_| !clearers.contains(&source))
        };
        let is_line = |[row, col]: Cell, [down, right]: Cell| {
            let [x, y, z] = [0, 1, 2].map(|step| colour([row + down * step, col + right * step]));
            x.is_some() && x == y && y == z
        };
        cells().map(|at| usize::from(is_line(at, [1, 0])) + usize::from(is_line(at, [0, 1]))).sum()
    };
    cells()
        .flat_map(|[row, col]| [([row, col], [row + 1, col]), ([row, col], [row, col + 1])])
        .filter(|&(_, b)| kind(b).is_some())
        .map(|swap| (worth(swap), swap))
        .collect()
}

fn commands(hands: Hands, state: &Value, (a, b): Swap) -> String {
    let at = |[row, col]: Cell| pixel(state, row, col);
    match hands {
        Hands::Mouse => format!("move {};down;move {};up", at(a), at(b)),
        Hands::Keyboard => format!("{};key {}", hands.choose(state, a), arrow(a, b)),
    }
}

/// Returns the commands for the best swap or, if none makes a line, for an arbitrary swap.
pub fn turn(hands: Hands, state: &Value) -> String {
    let swaps = swaps(state);
    let any = &swaps[field::<usize>(state, "tick") % swaps.len()];
    let best = swaps.iter().filter(|(worth, _)| *worth > 0).max();
    commands(hands, state, best.unwrap_or(any).1)
}

/// Waits for the board to come to rest, and makes the best swap with the mouse.
pub fn make_swap(game: &mut Game) {
    let state = game.send("settle").state();
    game.send(&turn(Hands::Mouse, &state));
}

/// Swaps every `pace` seconds until the run ends or `turns` are made. Returns every state seen.
fn bot(game: &mut Game, hands: Hands, pace: f32, turns: usize) -> Vec<Value> {
    let mut states = vec![game.state()];
    while let Some(state) = states.last().filter(|it| it["phase"] == "playing")
        && states.len() <= turns
    {
        states.push(game.send(&format!("{};wait {pace}", turn(hands, state))).state());
    }
    states
}

fn score(state: &Value) -> u32 {
    field(state, "score")
}

#[test]
fn classic_is_played_to_its_result_alike_by_either_hand() {
    let scores = Hands::BOTH.map(|hands| {
        let mut game = play("gems", "classic", 5);
        let states = bot(&mut game, hands, 0.2, 100);
        assert_eq!(states.len(), 31);
        assert!(states.is_sorted_by(|before, after| score(before) < score(after)));
        score(&result(&mut game))
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn arcade_forges_specials_and_ends_after_two_minutes() {
    let scores = Hands::BOTH.map(|hands| {
        let mut game = play("gems", "arcade", 3);
        assert_eq!(game.send("wait 5").state()["seconds_left"], 120.0);
        let states = bot(&mut game, hands, 1.5, 100);
        assert_eq!(states.len(), 81);
        assert!(states.iter().any(|state| state["specials"][0].is_object()));
        score(&result(&mut game))
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn original_goes_on_for_a_thousand_swaps() {
    for hands in Hands::BOTH {
        let mut game = play("gems", "original", 8);
        let states = bot(&mut game, hands, 0.02, 1000);
        assert_eq!((states.len(), &states[1000]["phase"]), (1001, &"playing".into()));
        assert!(score(&states[1000]) > score(&states[900]));
    }
}

#[test]
fn a_swap_that_matches_nothing_stays_only_in_original() {
    for (mode, stays) in [("original", true), ("classic", false), ("arcade", false)] {
        let mut game = play("gems", mode, 5);
        let before = game.send("settle").state();
        let rows: Vec<String> = field(&before, "board");
        let kind = |[row, col]: Cell| rows[row as usize].as_bytes()[col as usize];
        let is_idle = |&(lines, (a, b)): &(usize, Swap)| lines == 0 && kind(a) != kind(b);
        let (_, swap) = swaps(&before).into_iter().find(is_idle).unwrap();
        let after = game.send(&commands(Hands::Mouse, &before, swap)).send("settle").state();
        assert_eq!(after["board"] != before["board"], stays, "{mode}");
        assert_eq!(
            (&after["moves_left"], &after["drawn"]),
            (&before["moves_left"], &before["drawn"])
        );
    }
}

#[test]
fn a_neighbour_slides_aside_and_a_release_outside_puts_both_back() {
    let mut game = play("gems", "original", 5);
    let before = game.send("settle").state();
    let drag = format!("move {};down;move {};settle", pixel(&before, 0, 0), pixel(&before, 0, 1));
    assert_eq!(game.send(&drag).state()["drawn"][1], before["drawn"][0]);
    let after = game.send("move -50 -50;up;settle").state();
    assert_eq!((&after["board"], &after["drawn"]), (&before["board"], &before["drawn"]));
}

fn stage(level: &str) -> Game {
    Game::headless(&["play", "gems", "--mode", "journey", "--level", level, "--seed", "1"])
}

/// Makes the swaps that the coach shows in another run of the same stage, never waiting for the
/// picture. Returns the last state.
fn copy_the_coach(game: &mut Game, level: &str, hands: Hands) -> Value {
    let mut coached = stage(level);
    coached.send("key C;key Enter");
    loop {
        let shown = coached.state();
        assert_eq!(shown["assisted"], true);
        let swap = commands(hands, &shown, field(&shown, "hint"));
        coached.send(&swap);
        let state = game.send(&swap).send("wait 0.3").state();
        if state["phase"] != "playing" {
            assert_eq!(coached.state()["medal"], Value::Null);
            return state;
        }
        assert_eq!(state["medal"], Value::Null);
    }
}

#[test]
fn a_hint_is_a_plain_swap_and_is_free_except_against_the_clock() {
    for (mode, is_assisted) in [("classic", false), ("zen", false), ("arcade", true)] {
        let mut game = play("gems", mode, 5);
        let state = game.send("key H").state();
        assert!(swaps(&state).contains(&(1, field(&state, "hint"))), "{state}");
        assert_eq!(state["assisted"], is_assisted);
        assert_eq!(game.send("key H").state()["hint"], state["hint"]);
    }
}

#[test]
fn the_coach_shows_a_better_swap_than_the_hint_until_it_is_sent_away() {
    let mut game = stage("43");
    let hint = game.send("key H").state()["hint"].take();
    let coached = game.send("key C;key Enter").state();
    assert!(coached["hint"].is_array() && coached["hint"] != hint);
    let after = game.send("key C").state();
    assert_eq!((&after["hint"], &after["assisted"]), (&Value::Null, &json!(true)));
}

#[test]
fn a_stage_is_won_alike_by_either_hand_and_leads_to_the_next() {
    let scores = Hands::BOTH.map(|hands| {
        let mut game = stage("8");
        let start = game.state();
        let goals =
            |leaf, cages| json!([{"kind": "leaf", "left": leaf}, {"kind": "cages", "left": cages}]);
        assert_eq!(
            (&start["goals"], &start["next_medal"]["medal"]),
            (&goals(18, 4), &json!("bronze"))
        );
        let end = copy_the_coach(&mut game, "8", hands);
        assert_eq!((&end["phase"], &end["goals"]), (&json!("won"), &goals(0, 0)));
        assert!(end["medal"].is_string() && end["assisted"] == false);
        assert_eq!(game.send("settle;wait 1;settle").state()["dialog"], "result");
        // The first Enter confirms the player's name.
        assert_eq!(game.send("key Enter;key Enter;settle").state()["stage"], 9);
        score(&end)
    });
    assert_eq!(scores[0], scores[1]);
}

#[test]
fn a_caged_gem_cannot_be_dragged_or_swapped_into() {
    let mut game = stage("6");
    let before = game.send("settle").state();
    let cage: Cell = field::<Vec<Cell>>(&before, "cages")[0];
    let above = [cage[0] - 1, cage[1]];
    for (hands, swap) in
        Hands::BOTH.into_iter().flat_map(|it| [(it, (cage, above)), (it, (above, cage))])
    {
        let state = game.state();
        let after = game.send(&commands(hands, &state, swap)).send("settle").state();
        for name in ["board", "moves_left", "drawn", "selected"] {
            assert_eq!(after[name], before[name], "{name}");
        }
    }
}

#[test]
fn a_long_wait_brings_a_free_hint_except_against_the_clock() {
    for (mode, is_hinted) in
        [("zen", true), ("journey", true), ("classic", true), ("arcade", false)]
    {
        let mut game = play("gems", mode, 5);
        assert_eq!(game.send("wait 7").state()["hint"], Value::Null);
        let state = game.send("wait 2").state();
        assert_eq!(
            (state["hint"].is_array(), &state["assisted"]),
            (is_hinted, &json!(false)),
            "{mode}"
        );
    }
}

#[test]
fn a_clearer_going_off_looks_as_it_did() {
    let mut game = play("gems", "arcade", 3);
    for _ in 0..60 {
        let state = game.send("settle").state();
        game.send(&turn(Hands::Mouse, &state));
        if swaps(&state).iter().any(|&(worth, _)| worth == 100) {
            return pictures::assert_matches("gems-arcade", &game.send("wait 0.42").shot());
        }
    }
    panic!("no clearer was forged");
}
