//! Ways in which collections set out their puzzles, rewritten in our own notation: Markdown's
//! fences, a frame of `#` round the tray, and a goal that is shown as a second picture.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    free::Square,
    goal::{GoalText, is_heading},
    rows::{Row, rows_in},
    titles::Candidate,
};
use crate::{
    games::klotski::rules::{
        board::{GATE, TRAY},
        shape::LONGEST_SIDE,
    },
    rules::notation::{NotationError, TextLine},
};

/// New text for some lines, by their numbers.
#[derive(Default)]
pub struct Rewrites(BTreeMap<usize, String>);

impl Rewrites {
    pub fn applied_to<'a>(&'a self, lines: &[TextLine<'a>]) -> Vec<TextLine<'a>> {
        let rewritten = |line: &TextLine<'a>| match self.0.get(&line.number) {
            Some(text) => TextLine { number: line.number, whole: text, content: text },
            None => *line,
        };
        lines.iter().map(rewritten).collect()
    }
}

/// Blanks the line that opens a block of Markdown, whose word, as in "```csv", could pass for a row.
pub fn without_fences(lines: &[TextLine]) -> Rewrites {
    let is_fence = |line: &&TextLine| {
        let word = line.whole.trim().strip_prefix("```");
        word.is_some_and(|word| word.chars().all(|c| c.is_ascii_lowercase()))
    };
    Rewrites(lines.iter().filter(is_fence).map(|line| (line.number, String::new())).collect())
}

/// Takes the frame off each 5×4 tray that has one. With any other tray or with a goal, nothing
/// says whether rows and columns are counted from the frame or from inside it.
pub fn without_frames(lines: &[TextLine]) -> Result<Rewrites, NotationError> {
    let mut rewrites = Rewrites::default();
    let is_framed = |line: &TextLine| inside_frame(line).is_some();
    let width = |line: &TextLine| line.whole.trim().len();
    let mut rest = lines;
    for run in lines.chunk_by(|a, b| is_framed(a) && is_framed(b) && width(a) == width(b)) {
        rest = &rest[run.len()..];
        let inside = Vec::from_iter(run.iter().filter_map(inside_frame));
        let [top, rows @ .., bottom] = &inside[..] else { continue };
        if rows.is_empty() || top.contains(|c| c != '#') {
            continue;
        }
        let next = rest.iter().find(|line| !line.is_blank());
        let is_usual = (rows.len(), *top) == (TRAY.rows as usize, "####")
            && ["####", "#..#", "#  #", "#--#"].contains(bottom)
            && !rows.iter().any(|row| row.contains('#'))
            && next.and_then(GoalText::find).is_none_or(|goal| !goal.before.is_empty());
        if is_usual {
            let rows = rows.iter().map(|row| row.replace(' ', "."));
            let texts = [String::new()].into_iter().chain(rows).chain([String::new()]);
            rewrites.0.extend(run.iter().map(|line| line.number).zip(texts));
        } else if rows.len() > 1 && rows.iter().any(|row| row.contains("..")) {
            let cause = "\"#\" begins a remark, and frames only the usual 5×4 tray; \
                         leave the frame out, write \"*\" for a wall, and add a goal such as A>3,0";
            return Err(NotationError::new(run[0].number, cause));
        }
    }
    Ok(rewrites)
}

/// Returns what stands between the `#` at either end of a line, if that could be cells.
fn inside_frame<'a>(line: &TextLine<'a>) -> Option<&'a str> {
    let inside = line.whole.trim().strip_prefix('#')?.strip_suffix('#')?;
    inside.chars().all(|c| c.is_ascii_alphanumeric() || "#.*_@- ".contains(c)).then_some(inside)
}

/// Where a board is followed by a picture of its tray with one of its pieces alone in it, writes
/// that piece's place as the goal. Under the word "goal", the picture may have several pieces.
pub fn with_goals_written(lines: &[TextLine]) -> Result<Rewrites, NotationError> {
    let (mut rewrites, pictures) = (Rewrites::default(), pictures(lines));
    for [board, picture] in pictures.array_windows() {
        let (first, last) = (picture[0].line, picture[picture.len() - 1].line);
        let after = |number: usize| &lines[lines.partition_point(|line| line.number <= number)..];
        let between = after(board[board.len() - 1].line).iter().take_while(|it| it.number < first);
        let is_announced = between.clone().any(|line| is_heading(line.content));
        let is_next = between.clone().all(|it| is_heading(it.content) || rows_of(it).is_empty());
        let next = after(last).iter().find(|line| !rows_of(line).is_empty());
        let has_own_goal =
            next.and_then(GoalText::find).is_some_and(|it| it.before.is_empty() && it.has_goal());
        if !is_next || has_own_goal {
            continue;
        }
        let shown = shown_pieces(board, picture).filter(|it| is_announced || it.len() == 1);
        let Some(shown) = shown else { continue };
        let (name, cells) = &shown[0];
        let (row, col) = corner(cells);
        let is_usual_tray =
            (picture.len(), picture[0].cells.len()) == (TRAY.rows as usize, TRAY.cols as usize);
        if is_usual_tray && !is_announced && outline(cells) == [(0, 0), (0, 1), (1, 0), (1, 1)] {
            // The picture is a whole board too. At the gate, both readings give the same answer.
            if (row, col) == (GATE.row as usize, GATE.col as usize) {
                continue;
            }
            let cause = format!(
                "this could be a board, or the goal of the board above it; \
                 write \"goal\" above a goal, or give {name} another letter in a new board"
            );
            return Err(NotationError::new(first, cause));
        }
        let replaced = between.map(|line| line.number).chain(first..=last);
        rewrites.0.extend(replaced.map(|number| (number, String::new())));
        let goal = |(name, cells): &(&str, Vec<Place>)| {
            let (row, col) = corner(cells);
            format!("{name}>{row},{col}")
        };
        rewrites.0.insert(first, Vec::from_iter(shown.iter().map(goal)).join(" "));
    }
    Ok(rewrites)
}

fn rows_of<'a>(line: &TextLine<'a>) -> Vec<Row<'a>> {
    rows_in(line.content, line.number)
}

/// Returns each run of lines that are rows of one width. Ruled lines and remarks do not end a run.
fn pictures<'a>(lines: &[TextLine<'a>]) -> Vec<Vec<Row<'a>>> {
    let mut pictures: Vec<Vec<Row>> = vec![Vec::new()];
    let counts =
        |it: &&TextLine| it.is_blank() || is_heading(it.content) || !rows_of(it).is_empty();
    for line in lines.iter().filter(counts) {
        let row = <[Row; 1]>::try_from(rows_of(line)).ok().map(|[row]| row).filter(|row| {
            let below = std::slice::from_ref(row);
            let line = Candidate { content: line.content, row, below, is_apart: false };
            line.fits() && !is_heading(line.content) && !(line.is_word() && row.is_capitalised())
        });
        let width = |row: &Row| row.cells.len();
        if pictures.last().and_then(|rows| rows.last()).map(width) != row.as_ref().map(width) {
            pictures.push(Vec::new());
        }
        pictures.last_mut().expect("it starts with one").extend(row);
    }
    pictures.retain(|rows| !rows.is_empty());
    pictures
}

/// A row and a column.
type Place = (usize, usize);

/// Returns the name and the places of each piece in the picture, largest first, if it has any and
/// the board has the same size, the same walls and those very pieces.
fn shown_pieces<'a>(board: &[Row], picture: &[Row<'a>]) -> Option<Vec<(&'a str, Vec<Place>)>> {
    let size = |rows: &[Row]| (rows.len(), rows[0].cells.len());
    if size(board) != size(picture) || !(2..=LONGEST_SIDE as usize).contains(&board.len()) {
        return None;
    }
    let is_piece = |cell: &str| matches!(Square::read(cell), Some(Square::Piece(_)));
    let is_wall = |cell: &str| Square::read(cell) == Some(Square::Wall);
    let mut shown: Vec<(&str, Vec<Place>)> = Vec::new();
    for &name in picture.iter().flat_map(|row| &row.cells).filter(|cell| is_piece(cell)) {
        if shown.iter().all(|(known, _)| *known != name) {
            let cells = places(picture, |cell| cell == name);
            if outline(&places(board, |cell| cell == name)) != outline(&cells) {
                return None;
            }
            shown.push((name, cells));
        }
    }
    shown.sort_by_key(|(_, cells)| Reverse(cells.len()));
    let walls = places(picture, is_wall);
    (!shown.is_empty() && (walls.is_empty() || walls == places(board, is_wall))).then_some(shown)
}

fn places(rows: &[Row], is_wanted: impl Fn(&str) -> bool) -> Vec<Place> {
    let cells = rows.iter().enumerate().flat_map(|(row, Row { cells, .. })| {
        cells.iter().enumerate().map(move |(col, cell)| ((row, col), cell))
    });
    cells.filter(|(_, cell)| is_wanted(cell)).map(|(place, _)| place).collect()
}

/// Returns the top left of the cells' bounding box.
fn corner(cells: &[Place]) -> Place {
    let least = |part: fn(&Place) -> usize| cells.iter().map(part).min().unwrap_or(0);
    (least(|it| it.0), least(|it| it.1))
}

/// Returns the places, counted from the top left of their bounding box.
fn outline(cells: &[Place]) -> Vec<Place> {
    let (top, left) = corner(cells);
    cells.iter().map(|(row, col)| (row - top, col - left)).collect()
}
