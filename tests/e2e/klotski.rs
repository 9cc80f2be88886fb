use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, karakuri, outcome, pixel, solutions::klotski_paths};

const CLASSIC: &str = "ABBC/ABBC/DEEF/DGHF/I..J";

fn classic() -> (Game, Value) {
    let mut game = Game::headless(&["play", "klotski"]);
    let state = game.state();
    (game, state)
}

fn board_and_moves(game: &mut Game) -> (String, u64) {
    let state = game.state();
    (state["board"].as_str().unwrap().into(), state["moves"].as_u64().unwrap())
}

/// Returns where G, the seventh piece, is drawn, as a row and a column.
fn place_of_g(state: &Value) -> [f64; 2] {
    let cells = |axis: usize, origin: &str| {
        (state["drawn"][6][axis].as_f64().unwrap() - state["grid"][origin].as_f64().unwrap())
            / state["grid"]["pitch"].as_f64().unwrap()
    };
    [cells(1, "y"), cells(0, "x")]
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn classic_is_solved_in_81_real_drags_with_fullscreen_on_the_way() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "klotski", "--size", "900x600"]);
    let mut state = game.state();
    for (done, path) in klotski_paths(&state).iter().enumerate() {
        if let Some(size) = [(20, Desktop::SIZE), (30, [900, 600])]
            .iter()
            .find(|(at, _)| *at == done)
            .map(|(_, size)| size)
        {
            desktop.xdotool("key F11");
            state = game.until("the new size", |state| state["window"] == json!(size));
            assert_eq!(state["fullscreen"], done == 20);
            crate::support::eventually("the window to be shown so", || {
                (desktop.screenshot().width() == size[0]).then_some(())
            });
        }
        let moves: Vec<_> = path
            .iter()
            .map(|&[row, col]| format!("mousemove --window WINDOW {}", pixel(&state, row, col)))
            .collect();
        desktop.xdotool(&format!("{} mousedown 1 {} mouseup 1", moves[0], moves[1..].join(" ")));
        game.until("the move", |state| state["moves"] == done + 1);
    }
    let state = game.until("the result", |state| state["dialog"] == "result");
    assert_eq!(
        (&state["phase"], &state["moves"], &state["par"]),
        (&json!("won"), &json!(81), &json!(81))
    );
    game.quit();
}

#[test]
fn a_click_moves_a_piece_with_one_place_and_lifts_one_with_several() {
    let (mut game, state) = classic();
    let click = |row, col| format!("click {}", pixel(&state, row, col));
    assert_eq!(game.send(&click(0, 0)).state()["selected"], Value::Null, "it is blocked");
    assert_eq!(game.send(&click(3, 1)).state()["selected"], "G");
    assert_eq!(game.send(&click(3, 2)).state()["selected"], "H");
    game.send(&click(4, 1));
    assert_eq!(board_and_moves(&mut game), ("ABBC/ABBC/DEEF/DG.F/IH.J".into(), 1));
    game.send(&click(4, 3)).send(&click(4, 2));
    assert_eq!(board_and_moves(&mut game), ("ABBC/ABBC/DEEF/DG.F/IHJ.".into(), 2));
    game.send(&click(2, 3));
    assert_eq!(board_and_moves(&mut game), ("ABBC/ABBC/DEE./DG.F/IHJF".into(), 3));
}

#[test]
fn a_clicked_piece_goes_round_the_corner_and_never_across_it() {
    let (mut game, state) = classic();
    game.send(&format!("click {};click {}", pixel(&state, 3, 1), pixel(&state, 4, 2)));
    let seen: Vec<_> = (0..30).map(|_| place_of_g(&game.send("wait 0.008").state())).collect();
    assert!(seen.iter().all(|&[row, col]| row == 4.0 || col == 1.0), "{seen:?}");
    assert!(seen[0][0] > 3.0 && seen[0][0] < 4.0 && seen[29] == [4.0, 2.0], "{seen:?}");
}

#[test]
fn a_drag_tracks_the_pointer_and_settles_when_released_outside_the_window() {
    let (mut game, state) = classic();
    game.send(&format!("move {};down;move {}", pixel(&state, 3, 1), pixel(&state, 3.5, 1)));
    assert_eq!(place_of_g(&game.state()), [3.5, 1.0]);
    game.send("move 5000 3000;up;settle");
    assert_eq!((place_of_g(&game.state()), board_and_moves(&mut game).1), ([4.0, 2.0], 1));
}

#[test]
fn the_keyboard_carries_a_piece_and_one_piece_is_one_move() {
    let (mut game, _) = classic();
    game.send("key Down;key Down;key Down;key Right;key Space;key Down;key Right;key Right");
    assert_eq!(board_and_moves(&mut game), ("ABBC/ABBC/DEEF/D.HF/I.GJ".into(), 1));
    game.send("key Left;key Up;key Space");
    assert_eq!(board_and_moves(&mut game), (CLASSIC.into(), 0));
}

#[test]
fn undo_and_redo_go_all_the_way() {
    let (mut game, state) = classic();
    klotski_paths(&state)[..40].iter().for_each(|path| _ = game.drag(&state, path));
    let far = board_and_moves(&mut game);
    assert_eq!(board_and_moves(game.send(&"key Z;".repeat(45))), (CLASSIC.into(), 0));
    assert_eq!((board_and_moves(game.send(&"key Ctrl+Y;".repeat(45))), far.1), (far, 40));
}

#[test]
fn one_stray_key_destroys_nothing() {
    let (mut game, state) = classic();
    game.drag(&state, &[[3, 1], [4, 1]]);
    for key in ["R", "G"] {
        assert_eq!(game.send(&format!("key {key};key Space")).state()["dialog"], "confirm");
        let state = game.send("key Escape").state();
        assert_eq!(
            (&state["moves"], &state["phase"], &state["assisted"]),
            (&json!(1), &json!("playing"), &json!(false))
        );
    }
    assert_eq!(board_and_moves(game.send("key R;key Enter")), (CLASSIC.into(), 0));
}

#[test]
fn a_shown_solution_can_be_held_stepped_and_taken_over() {
    let mut game = Game::headless(&["play", "klotski", "--level", "very-easy"]);
    assert_eq!(game.send("key G;key Enter;wait 1;key Space;wait 5").state()["phase"], "solution");
    let moves = |game: &mut Game, keys| board_and_moves(game.send(keys)).1;
    assert_eq!(
        [moves(&mut game, ""), moves(&mut game, "key Right"), moves(&mut game, "key Left")],
        [2, 3, 2]
    );
    assert_eq!(game.send("key Enter;wait 5").state()["phase"], "playing");
    let state = game.send("key G;wait 20").state();
    assert_eq!(
        (&state["phase"], &state["moves"], &state["assisted"]),
        (&json!("won"), &json!(17), &json!(true))
    );
}

#[test]
fn a_hint_is_a_best_move_and_marks_the_run() {
    let (mut game, state) = classic();
    let hinted = game.send("key H").state();
    assert_eq!(hinted["assisted"], true);
    let (letter, ways) = hinted["hint"].as_str().unwrap().split_once(':').unwrap();
    let index = CLASSIC.replace('/', "").find(letter).unwrap() as i32;
    let count = |way| ways.matches(way).count() as i32;
    game.drag(
        &state,
        &[
            [index / 4, index % 4],
            [index / 4 + count('D') - count('U'), index % 4 + count('R') - count('L')],
        ],
    );
    assert_eq!(klotski_paths(&game.state()).len(), 80);
}

#[test]
fn an_own_board_is_played_or_refused_with_the_cause() {
    let mut game = Game::headless(&[
        "play",
        "klotski",
        "--board",
        "a b b c\nd b b e\nf g h i\nf j k i\nl . . m",
    ]);
    assert_eq!(game.state()["par"], 17);
    let data = TempDir::new().unwrap();
    for (board, status, cause) in
        [("ABBC/ABBC/DEEF/DGH/I..J", 2, "row 4"), ("ABBC/ABBC/DEEF/DGHF/IKLJ", 1, "unsolvable")]
    {
        let (exit, _, errors) = outcome(&mut karakuri(
            data.path(),
            &["play", "klotski", "--headless", "--board", board],
        ));
        assert!(exit == status && errors.contains(cause), "{exit}: {errors}");
    }
}

#[test]
fn at_full_quality_the_daughter_looks_at_the_piece_in_hand() {
    let mut game = Game::headless(&["play", "klotski", "--quality", "full", "--size", "900x700"]);
    let state = game.state();
    let [x, y, pitch] = ["x", "y", "pitch"].map(|field| state["grid"][field].as_f64().unwrap());
    // Returns the mean x, in pixels, of the dark part of the daughter's left eye.
    let mut pupil_when_holding = |col: i32| {
        let picture = game.send(&format!("move {};down;wait 0.3", pixel(&state, 4, col))).shot();
        game.send("move 0 0;focus off;focus on;up");
        let span = |from: f64, to: f64| from as u32..to as u32;
        let rows = span(y + 0.33 * pitch, y + 0.42 * pitch);
        let eye = span(x + 1.23 * pitch, x + 1.41 * pitch)
            .flat_map(|x| rows.clone().map(move |y| (x, y)));
        let dark = Vec::from_iter(eye.filter(|&at| picture[at][1] < 80).map(|(x, _)| f64::from(x)));
        dark.iter().sum::<f64>() / dark.len() as f64
    };
    let (left, right) = (pupil_when_holding(0), pupil_when_holding(3));
    assert!(right - left > 0.01 * pitch, "{left} {right}");
}
