//! Players that know only what `state` and `solve` tell them.

use serde_json::Value;

use crate::support::{Game, karakuri, outcome, pixel};

pub fn solution(game: &Game, puzzle: &str, board: &str) -> Vec<String> {
    let (_, line, _) =
        outcome(&mut karakuri(game.scratch.path(), &["solve", puzzle, board, "--json"]));
    serde_json::from_value(serde_json::from_str::<Value>(&line).unwrap()["moves"].take()).unwrap()
}

fn offset(way: char) -> (i32, i32) {
    [(-1, 0), (1, 0), (0, -1), (0, 1)]["UDLR".find(way).unwrap()]
}

/// Drags Klotski pieces along paths such as `G:DR`.
pub fn drag<'a>(game: &mut Game, moves: impl IntoIterator<Item = &'a str>) {
    for (letter, path) in moves.into_iter().map(|step| step.split_once(':').unwrap()) {
        let state = game.state();
        let mut rows = (0..).zip(state["board"].as_str().unwrap().split('/'));
        let (mut row, mut col) =
            rows.find_map(|(row, cells)| Some((row, cells.find(letter)? as i32))).unwrap();
        game.send(&format!("move {};down", pixel(&state, row, col)));
        for (down, right) in path.chars().map(offset) {
            (row, col) = (row + down, col + right);
            game.send(&format!("move {}", pixel(&state, row, col)));
        }
        game.send("up;wait 0.25");
    }
}

pub fn solve_klotski(game: &mut Game) {
    let board = game.state()["board"].as_str().unwrap().to_owned();
    let moves = solution(game, "klotski", &board);
    drag(game, moves.iter().map(String::as_str));
}

/// Presses the arrows for letters such as `ULD`.
pub fn slide(game: &mut Game, ways: &str) {
    for way in ways.chars() {
        let key = ["Up", "Down", "Left", "Right"]["UDLR".find(way).unwrap()];
        game.send(&format!("key {key};wait 0.1"));
    }
}

fn tiles(state: &Value) -> Vec<i32> {
    serde_json::from_value(state["board"].clone()).unwrap()
}

pub fn solve_eight(game: &mut Game) {
    let board: String = tiles(&game.state()).iter().map(i32::to_string).collect();
    let moves = solution(game, "eight", &board).concat();
    slide(game, &moves);
}

/// Finds the board's solution among those that the ladder is made from, which needs no search.
pub fn solve_fifteen_stage(game: &mut Game) {
    let state = game.state();
    let solves = |ways: &&str| {
        let mut board = tiles(&state);
        for (down, right) in ways.chars().map(offset) {
            let blank = board.iter().position(|&tile| tile == 0).unwrap() as i32;
            let (row, col) = (blank / 4 - down, blank % 4 - right);
            if !(0..4).contains(&row) || !(0..4).contains(&col) {
                return false;
            }
            board.swap(blank as usize, (row * 4 + col) as usize);
        }
        board.into_iter().eq((1..16).chain([0]))
    };
    let listed = include_str!("../../../assets/levels/fifteen.txt").lines();
    let mut of_par = listed.filter(|line| !line.starts_with('#') && state["par"] == line.len());
    slide(game, of_par.find(solves).unwrap());
}

/// Makes the first swap that lines up three gems.
pub fn swap_gems(game: &mut Game) {
    let state = game.send("settle").state();
    let rows: Vec<String> = serde_json::from_value(state["board"].clone()).unwrap();
    let cells = || (0..6).flat_map(|row| (0..5).map(move |col| (row, col)));
    let swaps =
        cells().flat_map(|(row, col)| [(row + 1, col), (row, col + 1)].map(|to| ((row, col), to)));
    let matches = |&(from, to): &((i32, i32), (i32, i32))| {
        let kind = |cell| {
            let (row, col) = if cell == from {
                to
            } else if cell == to {
                from
            } else {
                cell
            };
            rows.get(row as usize)?.as_bytes().get(col as usize)
        };
        let is_line = |(row, col), (down, right)| {
            (1..3).all(|n| kind((row + n * down, col + n * right)) == kind((row, col)))
        };
        to.0 < 6 && to.1 < 5 && cells().any(|cell| is_line(cell, (0, 1)) || is_line(cell, (1, 0)))
    };
    let (from, to) = swaps.into_iter().find(matches).unwrap();
    game.send(&format!(
        "click {};click {}",
        pixel(&state, from.0, from.1),
        pixel(&state, to.0, to.1)
    ));
}

/// Picks the first tile and one that makes ten with it.
pub fn make_ten(game: &mut Game) {
    let first = game.send("settle").state()["board"][0][0].as_u64().unwrap();
    game.send(&format!("key {first};key {}", 10 - first));
}
