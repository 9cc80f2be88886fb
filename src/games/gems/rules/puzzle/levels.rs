//! The designed puzzles, in the order in which they are offered.

use std::sync::LazyLock;

use crate::{
    games::gems::rules::{
        board::{Board, Fixture, Gem},
        special::Special,
    },
    rules::{Extent, LevelId, LevelList},
};

const LIST: &str = include_str!("../../../../../assets/levels/gems.txt");

pub const LEVELS: LevelList = LevelList {
    default: Some(LevelId(1)),
    are_dealt: false,
    find: |name| LevelList::number(name, all().len(), "puzzle").map(LevelId),
    name: |id| Some(level(id)?.number.to_string()),
};

#[derive(Debug, PartialEq, Eq)]
pub struct Level {
    /// The level's place in the list, counted from 1.
    pub number: u8,
    pub board: Board,
    /// The fewest swaps that clear the board.
    pub swaps: u32,
}

impl Level {
    /// Returns the id of the message that names the level. With `-idea`, it is that of its idea.
    pub fn name_message(&self) -> String {
        format!("gems-puzzle-{}", self.number)
    }
}

pub fn all() -> &'static [Level] {
    static ALL: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let level = |(text, number): (&str, u8)| {
            let (heading, rows) = text.split_once('\n')?;
            let swaps = heading.split_whitespace().find_map(|it| it.strip_prefix("swaps="))?;
            Some(Level { number, board: board(rows), swaps: swaps.parse().ok()? })
        };
        let levels = LIST.split("\n: ").skip(1).zip(1..).map(level);
        levels.collect::<Option<_>>().expect("the built-in list is well formed")
    });
    &ALL
}

pub fn level(LevelId(number): LevelId) -> Option<&'static Level> {
    all().get(usize::from(number).checked_sub(1)?)
}

/// Reads the marks that `assets/levels/gems.txt` explains. A row ends with its line, or at a `/`.
pub fn board(text: &str) -> Board {
    let rows = text.trim().split(['\n', '/']).map(|row| Vec::from_iter(row.split_whitespace()));
    let rows = Vec::from_iter(rows);
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "uneven rows in {text}");
    let mut board = Board::bare(Extent::new(rows.len() as i8, rows[0].len() as i8));
    for ((cell, marks), id) in board.extent().cells().zip(rows.concat()).zip(0..) {
        let (kind, special, fixture) = match *marks.as_bytes() {
            [b'.'] => continue,
            [b'x'] => (b'0', None, Some(Fixture::Crate)),
            [kind] => (kind, None, None),
            [kind, b'c'] => (kind, None, Some(Fixture::Cage)),
            [kind, b'-'] => (kind, Some(Special::RowBlaster), None),
            [kind, b'|'] => (kind, Some(Special::ColumnBlaster), None),
            _ => panic!("unknown mark {marks} in {text}"),
        };
        board.put(cell, Some(Gem { id, kind: kind - b'0', special }));
        board.site_mut(cell).fixture = fixture;
    }
    board
}
