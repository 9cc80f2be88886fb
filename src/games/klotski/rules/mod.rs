//! Klotski's rules, levels and solver.

pub mod board;
mod codes;
pub mod daily;
pub mod draft;
pub mod floor;
pub mod generator;
pub mod levels;
pub mod series;
pub mod shape;
pub mod solver;
mod text;

use self::{
    board::{Board, Move},
    levels::Level,
    solver::Distances,
};
use crate::rules::{
    Cell, Game, JudgedRun, LevelId, ModeDef, Origin, Outcome, Phase, Progress, SetupError, Start,
    Ticks, notation,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Original,
    Campaign,
    Trays,
    Puzzle,
}

impl Mode {
    pub fn level(self, id: LevelId) -> Option<&'static Level> {
        match self {
            Self::Original => Level::numbered(id),
            Self::Campaign => series::CAMPAIGN.get(id),
            Self::Trays => series::TRAYS.get(id),
            Self::Puzzle => series::PUZZLES.get(id),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `path` holds every top-left cell on the way, the start included.
    Moved {
        piece: usize,
        path: Vec<Cell>,
    },
    Won,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoSuchPiece,
    /// The piece cannot get there, or is there already.
    Unreachable,
    Finished,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Klotski {
    level: Option<&'static Level>,
    is_ranked: bool,
    board: Board,
    /// For each counted move, the move that takes it back. Consecutive moves of a piece count once:
    /// sliding G down and then right leaves one entry, and returning G removes that entry.
    ways_back: Vec<Move>,
    /// The time since the first move, in ticks, or `None` before that move.
    clock: Option<Ticks>,
}

impl Klotski {
    /// Returns `None` on the player's own board, and on a daily or generated one.
    pub fn level(&self) -> Option<&'static Level> {
        self.level
    }

    /// Every board is ranked except one that the player supplied.
    pub fn is_ranked(&self) -> bool {
        self.is_ranked
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> u32 {
        self.ways_back.len() as u32
    }

    pub fn clock(&self) -> Ticks {
        self.clock.unwrap_or(0)
    }

    /// Returns the piece that can move again at no cost, or `None` if no move counts yet.
    pub fn last_moved(&self) -> Option<usize> {
        self.ways_back.last().map(|back| back.piece)
    }

    /// Returns the first board, and then the board after each move that counts.
    pub fn history(&self) -> Vec<Board> {
        let mut board = self.board.clone();
        let mut boards = vec![board.clone()];
        for &back in self.ways_back.iter().rev() {
            board.apply(back);
            boards.push(board.clone());
        }
        boards.reverse();
        boards
    }

    /// Judges the moves that count so far. Returns `None` on an unsolvable board.
    pub fn review(&self, distances: &Distances) -> Option<JudgedRun<Board>> {
        JudgedRun::new(self.history(), |board| distances.distance(board))
    }
}

impl Game for Klotski {
    type Mode = Mode;
    type Action = Move;
    type Event = Event;
    type Refusal = Refusal;

    const NAME: &'static str = "klotski";
    const NUMBER: u8 = 0;
    const FASTEST_RATE: Option<u32> = Some(15);
    const MODES: &'static [(Mode, ModeDef)] = &[
        (
            Mode::Original,
            ModeDef::new("original", 0).with_levels(levels::NAMED).with_boards(codes::BOARDS),
        ),
        (
            Mode::Campaign,
            ModeDef::new("campaign", 1)
                .with_levels(series::CAMPAIGN_LEVELS)
                .with_boards(codes::BOARDS),
        ),
        (
            Mode::Trays,
            ModeDef::new("trays", 17).with_levels(series::TRAYS_LEVELS).with_boards(codes::BOARDS),
        ),
        (
            Mode::Puzzle,
            ModeDef::new("puzzle", 18)
                .with_levels(series::PUZZLE_LEVELS)
                .with_boards(codes::BOARDS)
                .with_generator(),
        ),
    ];

    fn new(start: Start<Mode>) -> Result<Self, SetupError> {
        let (level, board) = match start.origin {
            Origin::Board(text) => (None, text::read_stored(text)?),
            Origin::Daily | Origin::Seed => (None, daily::board(start.seed)),
            Origin::Generated(grade) => (None, generator::board(start.seed, grade)),
            Origin::Level(id) => {
                let level = start.mode.level(id).expect("it is checked");
                (Some(level), level.board())
            }
        };
        if board.is_won() {
            return Err(SetupError::already_solved());
        }
        let is_ranked = !matches!(start.origin, Origin::Board(_));
        Ok(Self { level, is_ranked, board, ways_back: Vec::new(), clock: None })
    }

    fn tidy_board(typed: &str) -> Result<String, SetupError> {
        Ok(notation::read_one::<Board>(typed)?.to_string())
    }

    fn act(&mut self, action: Move, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.board.is_won() {
            return Err(Refusal::Finished);
        }
        let Move { piece, to } = action;
        let from = self.board.pieces().get(piece).ok_or(Refusal::NoSuchPiece)?.cell;
        let path = self.board.path(piece, to).filter(|_| to != from).ok_or(Refusal::Unreachable)?;
        if self.ways_back.last() == Some(&action) {
            self.ways_back.pop();
        } else if self.last_moved() != Some(piece) {
            self.ways_back.push(Move { piece, to: from });
        }
        self.board.apply(action);
        self.clock.get_or_insert(0);
        events.push(Event::Moved { piece, path });
        if self.board.is_won() {
            events.push(Event::Won);
        }
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<Event>) {
        if !self.board.is_won() {
            self.clock = self.clock.map(|ticks| ticks.saturating_add(1));
        }
    }

    fn phase(&self) -> Phase {
        if self.board.is_won() { Phase::Won } else { Phase::Playing }
    }

    fn progress(&self) -> Option<Progress> {
        Some(Progress::Moves(self.moves()))
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.board.is_won() && self.is_ranked)
            .then(|| Outcome::Solved { moves: self.moves(), ticks: self.clock() })
    }

    fn take_back(&self) -> Option<(Move, Move)> {
        let &back = self.ways_back.last()?;
        Some((back, Move { piece: back.piece, to: self.board.pieces()[back.piece].cell }))
    }
}
