//! Which kind of run a setup asks for, and the boards that it is dealt.

use super::{
    board::{Board, LARGE_FRAME},
    fifteen::ladder,
    notation::Fifteen,
    solver,
};
use crate::rules::{Direction, Mode, Random, Setup, SetupError, notation};

/// The moves that each stage of the 3×3 ladder needs.
const PARS: [u32; 24] =
    [4, 8, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31];
pub const DEEPEST: u32 = 31;
pub const DEFAULT_DEPTH: u32 = 12;
/// The level of `fifteen` that is free play.
pub const FREE: &str = "free";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    Ladder,
    /// The player's own 3×3 board, under the ladder's rules.
    OwnBoard,
    Practice,
    FifteenLadder,
    /// Any 4×4 board, in any number of moves.
    Free,
}

impl RunKind {
    /// Whether the moves run out. Where they do not, they can be taken back.
    pub fn is_shortest_only(self) -> bool {
        !matches!(self, Self::Practice | Self::Free)
    }

    /// The moves that each stage needs, if this is a ladder.
    pub fn pars(self) -> Option<&'static [u32]> {
        match self {
            Self::Ladder => Some(&PARS),
            Self::FifteenLadder => Some(&ladder::PARS),
            Self::OwnBoard | Self::Practice | Self::Free => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    /// A shortest one; empty in free play, where none is known.
    pub solution: Vec<Direction>,
}

impl Deal {
    pub fn first(setup: &Setup, random: &mut Random) -> Result<(RunKind, Self), SetupError> {
        setup.check_mode()?;
        setup.check_level_or_board()?;
        let level = setup.level.as_deref().map(|name| notation::plain(name).trim().to_lowercase());
        Ok(match (setup.mode, &setup.board, level.as_deref()) {
            (Mode::Practice, Some(text), _) => {
                (RunKind::Practice, Self::small(notation::read_one(text)?)?)
            }
            (Mode::Practice, None, level) => {
                let depth = level.map_or(Ok(DEFAULT_DEPTH), depth_named)?;
                (RunKind::Practice, Self::at_depth(RunKind::Practice, depth, random))
            }
            (Mode::Fifteen, Some(text), _) => {
                (RunKind::Free, Self::free(notation::read_one::<Fifteen>(text)?.0)?)
            }
            (Mode::Fifteen, None, Some(FREE)) => (RunKind::Free, Self::free(shuffled(random))?),
            (Mode::Fifteen, None, Some(other)) => {
                let cause = format!("fifteen has no level {other:?}; its one level is: {FREE}");
                return Err(SetupError::Unusable(cause));
            }
            (Mode::Fifteen, None, None) => {
                let kind = RunKind::FifteenLadder;
                (kind, Self::at_depth(kind, ladder::PARS[0], random))
            }
            (_, Some(text), _) => (RunKind::OwnBoard, Self::small(notation::read_one(text)?)?),
            (_, None, _) => {
                setup.check_no_level()?;
                (RunKind::Ladder, Self::at_depth(RunKind::Ladder, PARS[0], random))
            }
        })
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
        board.is_solvable().then_some(deal).ok_or(SetupError::Unsolvable)
    }
}

fn depth_named(name: &str) -> Result<u32, SetupError> {
    name.parse().ok().filter(|depth| (1..=DEEPEST).contains(depth)).ok_or_else(|| {
        let cause = format!("practice has no level {name:?}; its levels are 1 to {DEEPEST}");
        SetupError::Unusable(cause)
    })
}

/// Any solvable 4×4 board but the goal, all equally likely.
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
