//! Reads boards from text. A board with no goal is 5×4; a goal such as `A>3,0` allows any tray.

mod classic;
mod drawings;
mod free;
mod goal;
mod rows;
mod stored;
mod titles;

use self::goal::GoalText;
pub use self::stored::read_stored;
use super::board::Board;
use crate::rules::notation::{self, Notation, NotationError, TextLine};

/// What becomes of text that could stand for more than one board.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Strictness {
    /// The text is refused, since whoever typed it can say what they meant.
    Typed,
    /// The text is read as it was when it was stored: see [`stored`].
    Stored,
}

/// Reads what someone has typed, pasted or saved in a file.
fn read<N: Notation + From<Board>>(lines: &[TextLine]) -> Result<Vec<N>, NotationError> {
    let fences = drawings::without_fences(lines);
    let lines = fences.applied_to(lines);
    let frames = drawings::without_frames(&lines)?;
    let lines = frames.applied_to(&lines);
    let goals = drawings::with_goals_written(&lines)?;
    read_boards(&goals.applied_to(&lines), Strictness::Typed)
}

/// Finds the boards that have goals, and leaves what lies between them to the usual reading.
fn read_boards<N: Notation + From<Board>>(
    mut lines: &[TextLine],
    strictness: Strictness,
) -> Result<Vec<N>, NotationError> {
    let mut boards = Vec::new();
    while let Some((at, mut goal)) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, GoalText::find(line)?)))
    {
        let rest = goal.gather(&lines[at + 1..]);
        let (above, rows) = rows::find(&lines[..at], &goal, strictness)?;
        let (earlier, titles) = notation::read_before_a_board(above)?;
        if strictness == Strictness::Typed {
            rows::refuse_rows_among(titles, &rows)?;
            free::refuse_ambiguous(&rows)?;
        }
        boards.extend(earlier);
        boards.push(free::assemble(&rows, &goal)?.into());
        lines = rest;
    }
    boards.extend(notation::read_sized(lines)?);
    Ok(boards)
}
