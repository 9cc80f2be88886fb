//! Shortest solutions, from the program's own `solve`.

use std::collections::HashMap;

use serde_json::Value;
use tempfile::TempDir;

use super::{
    Game,
    hands::{Cell, arrow},
    karakuri, outcome, pixel,
};

fn solve(game: &str, board: &str) -> Vec<String> {
    let (_, answer, _) =
        outcome(&mut karakuri(TempDir::new().unwrap().path(), &["solve", game, board, "--json"]));
    serde_json::from_value(serde_json::from_str::<Value>(&answer).unwrap()["moves"].take()).unwrap()
}

/// The rows and columns that a letter of a solution, such as `U`, moves by.
pub fn offset(way: char) -> Cell {
    [[-1, 0], [1, 0], [0, -1], [0, 1]]["UDLR".find(way).unwrap()]
}

fn eight_solution(state: &Value) -> String {
    solve("eight", &state["board"].to_string()).concat()
}

fn arrow_key(way: char) -> &'static str {
    arrow([0, 0], offset(way))
}

/// The names of the keys that solve the Eight board in this state.
pub fn eight_keys(state: &Value) -> Vec<&'static str> {
    eight_solution(state).chars().map(arrow_key).collect()
}

/// For each move that solves this Klotski board, the cells that its piece's first cell passes.
pub fn klotski_paths(state: &Value) -> Vec<Vec<Cell>> {
    paths(state, &solve("klotski", state["board"].as_str().unwrap()))
}

/// For each of a series of Klotski moves such as `G:DR`, the cells that its piece passes.
fn paths(state: &Value, moves: &[impl AsRef<str>]) -> Vec<Vec<Cell>> {
    let mut places = HashMap::new();
    for (row, letters) in (0..).zip(state["board"].as_str().unwrap().split('/')) {
        for (col, letter) in (0..).zip(letters.chars()) {
            places.entry(letter).or_insert([row, col]);
        }
    }
    let path = |step: &str| {
        let place = places.get_mut(&step.chars().next().unwrap()).unwrap();
        let mut path = vec![*place];
        for [down, right] in step[2..].chars().map(offset) {
            *place = [place[0] + down, place[1] + right];
            path.push(*place);
        }
        path
    };
    moves.iter().map(AsRef::as_ref).map(path).collect()
}

impl Game {
    /// Goes from the home screen to a game's menu, skipping its lesson if that is offered.
    pub fn choose_in(&mut self, game: &str) -> &mut Self {
        let is_lesson = self.press(game).state()["screen"] == "lesson";
        self.send(if is_lesson { "key Escape" } else { "" })
    }

    /// Goes on to the run, if a lesson has come before it.
    pub fn skip_lesson(&mut self) -> &mut Self {
        let is_lesson = self.state()["screen"] == "lesson";
        self.send(if is_lesson { "key Enter" } else { "" })
    }

    /// Drags the script's pointer through the cells of `path`.
    pub fn drag(&mut self, state: &Value, path: &[[i32; 2]]) -> &mut Self {
        let moves: Vec<_> =
            path.iter().map(|&[row, col]| format!("move {}", pixel(state, row, col))).collect();
        self.send(&format!("{};down;{};up", moves[0], moves[1..].join(";")))
    }

    /// Makes Klotski moves such as `G:DR`, one every quarter of a second.
    pub fn move_pieces(&mut self, moves: &[impl AsRef<str>]) -> &mut Self {
        let state = self.state();
        paths(&state, moves)
            .iter()
            .fold(self, |game, path| game.drag(&state, path).send("wait 0.25"))
    }

    pub fn solve_klotski(&mut self) -> &mut Self {
        let moves = solve("klotski", self.state()["board"].as_str().unwrap());
        self.move_pieces(&moves)
    }

    /// Presses the arrow keys for letters such as `ULD`, at ten keys a second.
    pub fn slide(&mut self, ways: &str) -> &mut Self {
        ways.chars().fold(self, |game, way| game.send(&format!("key {};wait 0.1", arrow_key(way))))
    }

    pub fn solve_eight(&mut self) -> &mut Self {
        let ways = eight_solution(&self.state());
        self.slide(&ways)
    }

    /// Solves the Eight board with no time passing between the keys.
    pub fn clear_eight_stage(&mut self) -> &mut Self {
        eight_keys(&self.state()).iter().fold(self, |game, key| game.send(&format!("key {key}")))
    }
}
