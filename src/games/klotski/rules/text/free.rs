//! Makes a board of any size from its rows, its goals and its rails.

use super::{
    classic::{Mark, case_clash},
    goal::{Clause, GoalText},
    rows::Row,
    titles::{Candidate, ambiguity},
};
use crate::{
    games::klotski::rules::{
        board::{Board, GATE, MOST_GOALS, Move, Name, Piece},
        floor::Floor,
        shape::{LONGEST_SIDE, Shape, joined},
    },
    rules::{Cell, notation::NotationError},
};

/// What a cell holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Square {
    Empty,
    Wall,
    Piece(Name),
}

impl Square {
    pub fn read(cell: &str) -> Option<Self> {
        match (cell, Mark::read(cell)) {
            ("*" | "■" | "壁", _) => Some(Self::Wall),
            (_, Some(Mark::Empty)) => Some(Self::Empty),
            (_, mark) => mark?.name().map(Self::Piece),
        }
    }
}

pub fn assemble(rows: &[Row], text: &GoalText) -> Result<Board, NotationError> {
    let mut floor = measure(rows)?;
    let (extent, squares) = (floor.extent(), read_squares(rows)?);
    let mut pieces: Vec<Piece> = Vec::new();
    for (first, &square) in extent.cells().zip(&squares) {
        floor.set_wall(first, square == Square::Wall);
        let Square::Piece(name) = square else { continue };
        if pieces.iter().any(|piece| piece.covers(first)) {
            continue;
        }
        if pieces.iter().any(|piece| piece.name == name) {
            let cause = format!(": the cells marked {name} do not form one piece");
            return Err(in_row(rows, first.row as usize, cause));
        }
        let is_own = |cell| extent.contains(cell) && squares[extent.index(cell)] == square;
        let (shape, cell) = Shape::covering(&joined(first, is_own)).expect("they are joined");
        pieces.push(Piece::new(name, shape, cell));
    }
    let mut goals = Vec::new();
    for clause in &text.clauses {
        let piece = pieces.iter().position(|piece| piece.name == clause.piece);
        let piece = piece.ok_or_else(|| clause.error("names a piece that is not on the board"))?;
        match clause.rail() {
            Some(_) if pieces[piece].rail.is_some() => {
                return Err(clause.error("is a second rail for one piece"));
            }
            Some(rail) => pieces[piece].rail = Some(rail),
            None => {
                let goal = Move { piece, to: place_of(clause, pieces[piece], floor)? };
                refuse_clash(clause, goal, &goals, &pieces)?;
                goals.push(goal);
            }
        }
    }
    if goals.is_empty() {
        let missing =
            || text.clauses[0].error("is on a board that also needs a goal, such as A>3,0");
        goals.push(usual_goal(floor, &pieces).ok_or_else(missing)?);
    }
    Ok(Board::new(floor, pieces, goals))
}

/// Returns the goal that goes without saying: the gate of the 5×4 tray, for its only 2×2 piece.
fn usual_goal(floor: Floor, pieces: &[Piece]) -> Option<Move> {
    let mut squares = (0..pieces.len()).filter(|&at| pieces[at].shape == Shape::SQUARE);
    let piece = squares.next().filter(|_| floor == Floor::CLASSIC && squares.next().is_none())?;
    Some(Move { piece, to: GATE })
}

/// Refuses rows that are well formed, but may not mean what [`assemble`] would make of them.
pub fn refuse_ambiguous(rows: &[Row]) -> Result<(), NotationError> {
    let width = measure(rows)?.extent().cols as usize;
    let cells = Vec::from_iter(rows.iter().flat_map(|row| row.cells.iter().copied()));
    let is_on_one_line = rows[0].line == rows[rows.len() - 1].line;
    if !is_on_one_line {
        refuse_captions(rows)?;
    }
    if let Some((index, cause)) = case_clash(&cells) {
        return Err(in_row(rows, index / width, format!(": {cause}")));
    }
    // Spaces and dashes separate cells and rows, so gaps that were drawn with them have been lost.
    if !is_on_one_line && !read_squares(rows)?.contains(&Square::Empty) {
        let cause = "the board has no empty cell; write \".\" for each";
        return Err(NotationError::new(rows[0].line, cause));
    }
    Ok(())
}

/// Refuses a word under the rows, and numbers down their side, which would be read as pieces.
fn refuse_captions(rows: &[Row]) -> Result<(), NotationError> {
    let (row, others) = rows.split_last().expect("a board has a row");
    let content = &row.cells.concat();
    let last = Candidate { content, row, below: others, is_apart: false };
    if last.is_word() && row.is_capitalised() && !last.suits_the_case() {
        return Err(NotationError::new(row.line, ambiguity(content)));
    }
    let is_number = |cell: &&str| cell.parse::<u8>().is_ok();
    let counts_from =
        |first: u8| rows.iter().zip(first..).all(|(row, it)| row.cells[0].parse() == Ok(it));
    let is_lettered = !rows.iter().any(|row| row.cells[1..].iter().any(is_number));
    if (counts_from(0) || counts_from(1)) && is_lettered && rows.len() > 2 {
        let cause = "the first column could be pieces or the numbers of the rows; leave such \
                     numbers out, or write the whole board on one line, with \"/\" between its rows";
        return Err(NotationError::new(rows[0].line, cause));
    }
    Ok(())
}

fn measure(rows: &[Row]) -> Result<Floor, NotationError> {
    let as_wide = |row: &Row| rows.iter().filter(|it| it.cells.len() == row.cells.len()).count();
    let first_few = rows.iter().take(LONGEST_SIDE as usize).rev();
    let width = first_few.max_by_key(|row| as_wide(row)).map_or(0, |row| row.cells.len());
    if let Some(odd) = rows.iter().position(|row| row.cells.len() != width) {
        let count = rows[odd].cells.len();
        let cells = if count == 1 { "cell" } else { "cells" };
        return Err(in_row(rows, odd, format!(" has {count} {cells}, where others have {width}")));
    }
    Floor::new(rows.len(), width).ok_or_else(|| {
        let advice = if rows.len() == 1 { ", with \"/\" between its rows" } else { "" };
        let cause = format!(
            "the tray is {}×{width}; one has at most {LONGEST_SIDE} cells a side{advice}",
            rows.len()
        );
        NotationError::new(rows[0].line, cause)
    })
}

fn read_squares(rows: &[Row]) -> Result<Vec<Square>, NotationError> {
    const ZERO: Square = Square::Piece(Name::Number(0));
    let mut squares = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        for cell in &row.cells {
            let advice = "use a letter or a number, \".\" for empty or \"*\" for a wall";
            let unknown = || in_row(rows, at, format!(": {cell:?} is not a cell; {advice}"));
            squares.push(Square::read(cell).ok_or_else(unknown)?);
        }
    }
    if !squares.contains(&Square::Empty) {
        squares.iter_mut().filter(|it| **it == ZERO).for_each(|it| *it = Square::Empty);
    }
    Ok(squares)
}

fn place_of(goal: &Clause, piece: Piece, floor: Floor) -> Result<Cell, NotationError> {
    let (Piece { name, shape, .. }, to, tray) = (piece, goal.cell()?, floor.extent());
    if !shape.at(to).all(|cell| tray.contains(cell)) {
        let Cell { row, col } = tray.cell(tray.area() - 1);
        let (row, col) = (row + 1 - shape.extent().rows, col + 1 - shape.extent().cols);
        let cause =
            format!("is outside the tray; {name}'s top left can be from 0,0 to {row},{col}");
        return Err(goal.error(&cause));
    }
    if !floor.has_room(shape, to) {
        return Err(goal.error(&format!("would put {name} on a wall")));
    }
    Ok(to)
}

/// Refuses a goal that cannot hold together with the earlier ones.
fn refuse_clash(
    clause: &Clause,
    goal: Move,
    earlier: &[Move],
    pieces: &[Piece],
) -> Result<(), NotationError> {
    let placed = |goal: Move| Piece { cell: goal.to, ..pieces[goal.piece] };
    let cause = if earlier.iter().any(|other| other.piece == goal.piece) {
        "is a second goal for one piece".into()
    } else if let Some(other) = earlier.iter().find(|&&it| placed(it).overlaps(placed(goal))) {
        format!("overlaps the goal of {}", pieces[other.piece].name)
    } else if earlier.len() == MOST_GOALS {
        format!("is one too many; a board has at most {MOST_GOALS} goals")
    } else {
        return Ok(());
    };
    Err(clause.error(&cause))
}

fn in_row(rows: &[Row], row: usize, cause: String) -> NotationError {
    NotationError::new(rows[row].line, format!("row {}{cause}", row + 1))
}
