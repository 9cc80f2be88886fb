//! A draft as it is kept on disk. Board text will not do, since a draft need not have a daughter.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Draft, Floor, Name, Piece, Rail, Shape};
use crate::rules::Cell;

#[derive(Serialize, Deserialize)]
pub struct StoredDraft {
    rows: usize,
    cols: usize,
    walls: BTreeSet<Cell>,
    /// Each piece's name, and the cells that it covers.
    pieces: Vec<(String, BTreeSet<Cell>)>,
    /// The daughter's name, and the top left of her goal.
    goal: Option<(String, Cell)>,
    /// The first version of the file has neither this field nor the next.
    #[serde(default)]
    other_goals: Vec<(String, Cell)>,
    #[serde(default)]
    rails: Vec<(String, Rail)>,
}

impl From<Draft> for StoredDraft {
    fn from(draft: Draft) -> Self {
        let extent = draft.floor.extent();
        let piece = |piece: &Piece| (piece.name.to_string(), piece.cells().collect());
        Self {
            rows: extent.rows as usize,
            cols: extent.cols as usize,
            walls: draft.floor.walls().collect(),
            pieces: draft.pieces.iter().map(piece).collect(),
            goal: draft.daughter_at_goal().map(|it| (it.name.to_string(), it.cell)),
            other_goals: draft
                .other_goals
                .iter()
                .map(|(name, to)| (name.to_string(), *to))
                .collect(),
            rails: draft
                .pieces
                .iter()
                .filter_map(|it| Some((it.name.to_string(), it.rail?)))
                .collect(),
        }
    }
}

impl TryFrom<StoredDraft> for Draft {
    type Error = &'static str;

    fn try_from(stored: StoredDraft) -> Result<Self, Self::Error> {
        stored.build().ok_or("its pieces, walls and goal do not fit its tray")
    }
}

impl StoredDraft {
    fn build(self) -> Option<Draft> {
        let floor = Floor::new(self.rows, self.cols)?;
        let mut cells = self.pieces.iter().flat_map(|piece| &piece.1).chain(&self.walls);
        if !cells.all(|&cell| floor.is_open(cell)) {
            return None;
        }
        let mut draft = Draft::on(floor);
        for (name, cells) in self.pieces {
            let name = read_name(&name).filter(|&name| draft.named(name).is_none())?;
            let (shape, cell) = Shape::covering(&Vec::from_iter(cells))?;
            draft.insert(Piece { name, ..draft.room(shape, cell).ok()? });
        }
        // The goals come before the walls, since a wall may have been built on one.
        if let Some((name, to)) = self.goal {
            draft.set_goal(draft.named(read_name(&name)?)?, to).ok()?;
        }
        for (name, to) in self.other_goals {
            draft.add_goal(draft.named(read_name(&name)?)?, to).ok()?;
        }
        for (name, rail) in self.rails {
            draft.set_rail(draft.named(read_name(&name)?)?, Some(rail));
        }
        for cell in self.walls {
            draft.set_wall(cell, true).ok()?;
        }
        Some(draft)
    }
}

fn read_name(text: &str) -> Option<Name> {
    let letter = || text.parse().ok().filter(char::is_ascii_alphabetic).map(Name::Letter);
    text.parse().ok().map(Name::Number).or_else(letter)
}
