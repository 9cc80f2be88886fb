//! The journey's stages, each joining a design to the moves and medals that the survey set for it.

use std::sync::LazyLock;

use super::{
    board::{Board, Fixture, Site},
    goal::{Goal, Target},
    special::Special,
};
use crate::rules::{Extent, LevelId, LevelList};

const DESIGNS: &str = include_str!("../../../../assets/levels/journey.txt");
const MEASURES: &str = include_str!("../../../../assets/levels/journey-survey.txt");

pub const LEVELS: LevelList = LevelList {
    default: Some(LevelId(1)),
    are_dealt: true,
    find: |name| LevelList::number(name, stages().len(), "the journey").map(LevelId),
    name: |id| Some(stage(id)?.number.to_string()),
};

#[derive(Debug, PartialEq, Eq)]
pub struct Design {
    /// The opening board, whose gems have no colours yet.
    pub layout: Board,
    /// How many kinds of gem are dealt.
    pub kinds: u8,
    pub goals: Vec<Goal>,
    /// Whether the stage gets more moves than its place in the journey calls for.
    pub is_breather: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    /// The stage's place in the journey, counted from 1.
    pub number: u8,
    pub design: Design,
    pub moves: u32,
    /// The score that earns silver, as `gold` earns gold. Any win earns bronze.
    pub silver: u32,
    pub gold: u32,
}

pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let stage = |(design, line): (Design, &str)| {
            let mut figures = line.split_whitespace().map(str::parse::<u32>);
            let mut next = || figures.next()?.ok();
            let number = next()? as u8;
            Some(Stage { number, design, moves: next()?, silver: next()?, gold: next()? })
        };
        let measures = MEASURES.lines().filter(|line| !line.starts_with('#'));
        let stages = designs().zip(measures).map(stage);
        stages.collect::<Option<_>>().expect("the survey's table is well formed")
    });
    &STAGES
}

pub fn stage(LevelId(number): LevelId) -> Option<&'static Stage> {
    stages().get(usize::from(number).checked_sub(1)?)
}

pub fn designs() -> impl Iterator<Item = Design> {
    DESIGNS.split("\n: ").skip(1).map(|text| design(text).expect("each design is well formed"))
}

fn design(text: &str) -> Option<Design> {
    let (heading, rows) = text.split_once('\n')?;
    let mut design = Design { layout: layout(rows), kinds: 0, goals: vec![], is_breather: false };
    for word in heading.split_whitespace().skip(1) {
        let (target, of) = match word.split_once('=') {
            None if word == "breather" => {
                design.is_breather = true;
                continue;
            }
            Some(("kinds", kinds)) => {
                design.kinds = kinds.parse().ok()?;
                continue;
            }
            Some((name, count)) => (Target::named(name)?, count.parse().ok()?),
            None => Target::named(word).map(|it| (it, it.count_on(&design.layout)))?,
        };
        design.goals.push(Goal { target, got: 0, of });
    }
    Some(design)
}

/// Reads rows of the marks that `assets/levels/journey.txt` explains, with spaces between the rows.
pub fn layout(text: &str) -> Board {
    let rows: Vec<_> = text.split_whitespace().collect();
    let mut board = Board::new(Extent::new(rows.len() as i8, rows[0].len() as i8), []);
    assert!(rows.iter().all(|row| row.len() == rows[0].len()), "uneven rows in {text}");
    for (cell, mark) in board.extent().cells().zip(rows.concat().chars()) {
        let fixture = match mark {
            '#' => Some(Fixture::Wall),
            'c' | 'C' => Some(Fixture::Cage),
            'x' | 'X' => Some(Fixture::Crate),
            'b' | 'B' => Some(Fixture::BandedCrate),
            _ => None,
        };
        *board.site_mut(cell) =
            Site { fixture, has_leaf: mark == '~' || mark.is_ascii_uppercase() };
        board[cell].special = match mark {
            '-' => Some(Special::RowBlaster),
            '|' => Some(Special::ColumnBlaster),
            '*' => Some(Special::Bomb),
            '@' => Some(Special::Clearer),
            'o' => Some(Special::Charm),
            _ => None,
        };
    }
    board
}
