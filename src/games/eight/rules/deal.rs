//! Which kind of run a setup asks for, and the boards that it is dealt.

use super::{
    Mode,
    board::{Board, LARGE_FRAME},
    fifteen::ladder,
    notation::{Fifteen, UNSOLVABLE_FIFTEEN},
    solver,
};
use crate::rules::{Direction, LevelId, LevelList, Origin, Random, SetupError, Start, notation};

/// The moves that each stage of the 3×3 ladder needs.
const PARS: [u32; 24] =
    [4, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31];
pub const DEEPEST: u8 = 31;

/// The levels of `practice`, each named and numbered by its depth.
pub const DEPTHS: LevelList = LevelList {
    default: Some(LevelId(12)),
    are_dealt: true,
    find: |name| LevelList::number(name, DEEPEST.into(), "practice").map(LevelId),
    name: |LevelId(depth)| (1..=DEEPEST).contains(&depth).then(|| depth.to_string()),
};

/// The one level of `fifteen`. With no level, that mode is a ladder.
pub const FREE: LevelId = LevelId(0);
pub const FREE_PLAY: LevelList = LevelList {
    default: None,
    are_dealt: true,
    find: |name| {
        let cause = || format!("fifteen has no level {name:?}; its one level is: free");
        (name == "free").then_some(FREE).ok_or_else(|| SetupError::Unusable(cause()))
    },
    name: |level| (level == FREE).then(|| "free".into()),
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Ladder,
    /// The player's own 3×3 board, under the ladder's rules.
    OwnBoard,
    Practice,
    FifteenLadder,
    /// Any 4×4 board, in any number of moves.
    Free,
    Puzzle,
}

impl RunKind {
    /// Whether the moves run out. Where they do not, they can be taken back.
    pub fn is_shortest_only(self) -> bool {
        !matches!(self, Self::Practice | Self::Free | Self::Puzzle)
    }

    /// Whether the player may ask at any time how far the goal is, and for a best move.
    pub fn has_coach(self) -> bool {
        matches!(self, Self::Practice | Self::Puzzle)
    }

    /// The moves that each stage needs, if this is a ladder.
    pub fn pars(self) -> Option<&'static [u32]> {
        match self {
            Self::Ladder => Some(&PARS),
            Self::FifteenLadder => Some(&ladder::PARS),
            Self::OwnBoard | Self::Practice | Self::Free | Self::Puzzle => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// A shortest solution. It is empty in free play, where none is known.
    pub solution: Vec<Direction>,
}

impl Deal {
    pub fn first(start: &Start<Mode>, random: &mut Random) -> Result<(RunKind, Self), SetupError> {
        let small = |text| Self::small(notation::read_one(text)?);
        let (kind, depth) = match (start.mode, start.origin) {
            (Mode::Original, Origin::Board(text)) => return Ok((RunKind::OwnBoard, small(text)?)),
            (Mode::Fifteen, Origin::Board(text)) => {
                return Ok((RunKind::Free, Self::free(notation::read_one::<Fifteen>(text)?.0)?));
            }
            (_, Origin::Board(text)) => return Ok((RunKind::Practice, small(text)?)),
            (Mode::Fifteen, Origin::Level(_)) => {
                return Ok((RunKind::Free, Self::free(shuffled(random))?));
            }
            (Mode::Fifteen, _) => (RunKind::FifteenLadder, ladder::PARS[0]),
            (_, Origin::Level(LevelId(depth))) => (RunKind::Practice, depth.into()),
            (_, Origin::Seed | Origin::Daily | Origin::Generated(_)) => (RunKind::Ladder, PARS[0]),
        };
        Ok((kind, Self::at_depth(kind, depth, random)))
    }

    pub fn at_depth(kind: RunKind, depth: u32, random: &mut Random) -> Self {
        let deal = if kind == RunKind::FifteenLadder {
            let listed = random.pick(&ladder::solutions(depth)).map(ladder::unfold);
            listed.map(|(board, solution)| Self { board, solution })
        } else {
            random.pick(solver::boards_at(depth)).and_then(|board| Self::small(board).ok())
        };
        deal.expect("there are boards at every depth that is played")
    }

    fn small(board: Board) -> Result<Self, SetupError> {
        Ok(Self { board, solution: solver::solve(board).ok_or(SetupError::Unsolvable)? })
    }

    fn free(board: Board) -> Result<Self, SetupError> {
        let deal = Self { board, solution: Vec::new() };
        board.is_solvable().then_some(deal).ok_or(UNSOLVABLE_FIFTEEN)
    }
}

/// Deals any solvable 4×4 board but the goal, each with the same chance.
pub fn shuffled(random: &mut Random) -> Board {
    let mut tiles = Board::goal(LARGE_FRAME).tiles();
    loop {
        random.shuffle(&mut tiles);
        let board = Board::new(LARGE_FRAME, &tiles);
        if board.is_solvable() && !board.is_solved() {
            return board;
        }
    }
}
