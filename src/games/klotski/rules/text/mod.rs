//! Boards as text. One with no goal is 5×4; a goal such as `A>3,0` makes it any tray.

mod classic;
mod free;
mod goal;
mod rows;

use self::goal::GoalText;
use super::board::Board;
use crate::rules::notation::{self, Notation, NotationError, TextLine};

/// Finds the boards that have goals, and leaves what lies between them to the usual reading.
fn read<N: Notation + From<Board>>(mut lines: &[TextLine]) -> Result<Vec<N>, NotationError> {
    let mut boards = Vec::new();
    while let Some((at, goal)) =
        lines.iter().enumerate().find_map(|(at, line)| Some((at, GoalText::find(line)?)))
    {
        let (above, rows) = rows::find(&lines[..at], &goal)?;
        boards.extend(notation::read_before_a_board(above)?);
        boards.push(free::assemble(&rows, &goal)?.into());
        lines = &lines[at + 1..];
    }
    boards.extend(notation::read_sized(lines)?);
    Ok(boards)
}
