//! Shortest solutions, from the program's own `solve`.

use serde_json::Value;
use tempfile::TempDir;

use super::{Game, karakuri, outcome, pixel};

fn solve(game: &str, board: &str) -> Vec<String> {
    let (_, answer, _) =
        outcome(&mut karakuri(TempDir::new().unwrap().path(), &["solve", game, board, "--json"]));
    serde_json::from_value(serde_json::from_str::<Value>(&answer).unwrap()["moves"].take()).unwrap()
}

/// The names of the keys that solve the Eight board in this state.
pub fn eight_keys(state: &Value) -> Vec<&'static str> {
    let key = |way: String| {
        ["Up", "Down", "Left", "Right"].into_iter().find(|key| key.starts_with(&way)).unwrap()
    };
    solve("eight", &state["board"].to_string()).into_iter().map(key).collect()
}

/// For each move that solves this Klotski board, the cells that its piece's top left passes.
pub fn klotski_paths(state: &Value) -> Vec<Vec<[i32; 2]>> {
    let board = state["board"].as_str().unwrap();
    let mut places = std::collections::HashMap::new();
    for (index, letter) in (0..).zip(board.chars().filter(|&letter| letter != '/')) {
        places.entry(letter).or_insert([index / 4, index % 4]);
    }
    let path = |step: String| {
        let place = places.get_mut(&step.chars().next().unwrap()).unwrap();
        let mut path = vec![*place];
        for way in step[2..].chars() {
            place[usize::from("LR".contains(way))] += if "DR".contains(way) { 1 } else { -1 };
            path.push(*place);
        }
        path
    };
    solve("klotski", board).into_iter().map(path).collect()
}

impl Game {
    /// From home to a game's menu, past its lesson if that is offered.
    pub fn choose_in(&mut self, game: &str) -> &mut Self {
        let is_lesson = self.press(game).state()["screen"] == "lesson";
        self.send(if is_lesson { "key Escape" } else { "" })
    }

    /// Drags through the cells, by script.
    pub fn drag(&mut self, state: &Value, path: &[[i32; 2]]) -> &mut Self {
        let moves: Vec<_> =
            path.iter().map(|&[row, col]| format!("move {}", pixel(state, row, col))).collect();
        self.send(&format!("{};down;{};up", moves[0], moves[1..].join(";")))
    }

    /// Plays Klotski to the end, a move every quarter of a second.
    pub fn solve_klotski(&mut self) -> &mut Self {
        let state = self.state();
        klotski_paths(&state)
            .iter()
            .fold(self, |game, path| game.drag(&state, path).send("wait 0.25"))
    }

    pub fn clear_eight_stage(&mut self) -> &mut Self {
        eight_keys(&self.state()).iter().fold(self, |game, key| game.send(&format!("key {key}")))
    }
}
