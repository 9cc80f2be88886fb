//! 5×4 boards written with a letter or a number per piece, or with the Japanese name of each cell.

use crate::{
    games::klotski::rules::{
        board::{Board, Name, Piece, TRAY},
        draft::Draft,
        shape::Shape,
    },
    rules::{
        Extent,
        notation::{CellError, LineKind, Notation, NotationError, TextLine},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Empty,
    Letter(char),
    /// A piece's number, which is how other programs name their pieces.
    Number(u8),
    /// A named part of a piece, with its place in that piece in reading order.
    Part(Shape, usize),
    /// Any quarter of the daughter, since people number her quarters in different orders.
    Daughter,
}

impl Mark {
    pub fn read(cell: &str) -> Option<Self> {
        Some(match cell {
            "." | "_" | "空" | "。" | "・" | "@" | "-1" => Self::Empty,
            "単" => Self::Part(Shape::SINGLE, 0),
            "上" => Self::Part(Shape::UPRIGHT, 0),
            "下" => Self::Part(Shape::UPRIGHT, 1),
            "左" => Self::Part(Shape::FLAT, 0),
            "右" => Self::Part(Shape::FLAT, 1),
            "娘" | "娘1" | "娘2" | "娘3" => Self::Daughter,
            _ if cell.starts_with(|c: char| c.is_ascii_digit()) => Self::Number(cell.parse().ok()?),
            _ => Self::Letter(
                cell.parse().ok().filter(char::is_ascii_alphabetic)?.to_ascii_uppercase(),
            ),
        })
    }

    pub fn name(self) -> Option<Name> {
        match self {
            Self::Letter(letter) => Some(Name::Letter(letter)),
            Self::Number(number) => Some(Name::Number(number)),
            Self::Empty | Self::Part(..) | Self::Daughter => None,
        }
    }
}

fn is_number(mark: &Option<Mark>) -> bool {
    matches!(mark, Some(Mark::Number(_)))
}

impl Notation for Board {
    const EXTENT: Extent = TRAY;
    const EXAMPLE: &'static str = Draft::EXAMPLE;

    fn split_cells(word: &str) -> Vec<&str> {
        Draft::split_cells(word)
    }

    fn line_kind(words: &[Vec<&str>]) -> LineKind {
        Draft::line_kind(words)
    }

    fn from_cells(cells: &[&str]) -> Result<Self, CellError> {
        with_daughter(&Draft::from_cells(cells)?)
    }

    fn read(lines: &[TextLine]) -> Result<Vec<Self>, NotationError> {
        super::read(lines)
    }
}

impl Notation for Draft {
    const EXTENT: Extent = TRAY;
    const EXAMPLE: &'static str =
        "ABBC/ABBC/DEEF/DGHF/I..J; any other tray needs a goal, as in AB./*.. A>1,2";

    fn split_cells(mut word: &str) -> Vec<&str> {
        // Where cells stand apart, a number may have two digits or a sign.
        if word.len() == 2 && word.parse::<i8>().is_ok() {
            return vec![word];
        }
        let mut cells = Vec::new();
        while let Some(first) = word.chars().next() {
            let is_quarter = first == '娘' && word[first.len_utf8()..].starts_with(['1', '2', '3']);
            let (cell, rest) = word.split_at(first.len_utf8() + usize::from(is_quarter));
            cells.push(cell);
            word = rest;
        }
        cells
    }

    fn line_kind(words: &[Vec<&str>]) -> LineKind {
        // A title seldom has a gap in it, unless it ends in a number as `No.7` does.
        let (cells, text) = (words.concat(), words.concat().concat());
        let is_row_with_gap = cells.len() == TRAY.cols as usize
            && text.contains('.')
            && !text.contains(|c: char| c.is_lowercase() || c.is_ascii_digit());
        if is_row_with_gap { LineKind::Cells } else { line_kind(words) }
    }

    fn from_cells(cells: &[&str]) -> Result<Self, CellError> {
        let draft = assemble(cells);
        // If case mattered, a daughter written in both cases would leave the board without one.
        let daughter = draft.as_ref().ok().and_then(Draft::daughter);
        let is_case_ignored = daughter.is_some_and(|daughter| {
            let own = Vec::from_iter(daughter.cells().map(|cell| cells[TRAY.index(cell)]));
            case_clash(&own).is_some()
        });
        match case_clash(cells) {
            Some((index, cause)) if !is_case_ignored => Err(CellError::at(index, cause)),
            _ => draft,
        }
    }

    fn read(lines: &[TextLine]) -> Result<Vec<Self>, NotationError> {
        super::read(lines)
    }
}

/// Judges a line by how much it looks like rows of pieces rather than words.
pub fn line_kind(words: &[Vec<&str>]) -> LineKind {
    let mut marks: Vec<_> = words.concat().into_iter().map(Mark::read).collect();
    if marks.len() == TRAY.area() && !marks.contains(&None) && marks.iter().any(is_number) {
        return LineKind::Cells;
    }
    // In anything shorter than a whole board, digits may as well belong to a title.
    marks.iter_mut().filter(|mark| is_number(mark)).for_each(|mark| *mark = None);
    let is_name = |mark: &&Option<Mark>| matches!(mark, Some(Mark::Part(..) | Mark::Daughter));
    let is_named = marks.iter().filter(is_name).count() * 2 > marks.len();
    let is_capitalised = words.iter().any(|word| {
        let word = word.concat().into_bytes();
        word.len() > 2
            && word[0].is_ascii_uppercase()
            && word[1..].iter().all(u8::is_ascii_lowercase)
    });
    // Wide pieces and gaps repeat a mark, which words seldom do.
    let repeats = marks.windows(2).filter(|pair| pair[0].is_some() && pair[0] == pair[1]).count();
    let is_even = words.iter().all(|word| word.len() == 1)
        || words.len() == 1 && !is_capitalised
        || words.len() > 2 && words.iter().all(|word| (3..=5).contains(&word.len()));
    let has_gap = !is_capitalised && marks.contains(&Some(Mark::Empty));
    match marks.len() {
        _ if is_named => LineKind::Cells,
        4 if repeats > 0 && !is_capitalised => LineKind::Cells,
        ..=8 => LineKind::Doubtful,
        _ if repeats > 1 && (is_even || has_gap) => LineKind::Cells,
        16.. if is_even && has_gap => LineKind::Cells,
        _ => LineKind::Prose,
    }
}

/// Builds a draft from its 20 cells, taking `a` and `A` for one piece.
pub fn assemble(cells: &[&str]) -> Result<Draft, CellError> {
    let read = |(index, cell): (usize, &&str)| {
        let cause =
            || format!("{cell:?} is not a cell; use a letter or a number, or \".\" for empty");
        Mark::read(cell).ok_or_else(|| CellError::at(index, cause()))
    };
    let mut marks: Vec<_> = cells.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    if !marks.contains(&Mark::Empty) {
        marks
            .iter_mut()
            .filter(|mark| **mark == Mark::Number(0))
            .for_each(|mark| *mark = Mark::Empty);
    }
    let mut spare_letters = ('A'..='Z').filter(|&letter| !marks.contains(&Mark::Letter(letter)));
    let mut unclaimed = marks.clone();
    let mut pieces: Vec<Piece> = Vec::new();
    for (index, name) in cells.iter().enumerate() {
        let own_name = match unclaimed[index] {
            Mark::Empty => continue,
            Mark::Letter(letter) => Name::Letter(letter),
            Mark::Number(digit @ ..=9) => Name::Number(digit),
            _ => Name::Letter(spare_letters.next().expect("there are more letters than cells")),
        };
        let piece = claim(&mut unclaimed, index, own_name, name)?;
        let is_daughter = |piece: &Piece| piece.shape == Shape::SQUARE;
        if is_daughter(&piece) && pieces.iter().any(is_daughter) {
            let cause = format!("{name} is a second 2×2 piece; a board has exactly one");
            return Err(CellError::at(index, cause));
        }
        pieces.push(piece);
    }
    Ok(Draft::classic(pieces))
}

pub fn with_daughter(draft: &Draft) -> Result<Board, CellError> {
    draft.board_even_if_won().map_err(|_| {
        let cause = "the board has no 2×2 piece (the daughter); it needs exactly one".into();
        CellError { index: None, cause }
    })
}

/// Finds the first cell whose letter came earlier in the other case, and gives an error message.
/// Some collections mean two pieces by `a` and `A`, while people who type a board mean one.
pub fn case_clash(cells: &[&str]) -> Option<(usize, String)> {
    cells.iter().enumerate().find_map(|(index, cell)| {
        let other =
            cells[..index].iter().find(|it| *it != cell && it.eq_ignore_ascii_case(cell))?;
        let advice = "write one piece in one case, and give two pieces different letters";
        Some((index, format!("{other} and {cell} could be one piece or two; {advice}")))
    })
}

/// Takes the piece whose top-left cell is at `index` out of the marks.
fn claim(marks: &mut [Mark], index: usize, own_name: Name, name: &str) -> Result<Piece, CellError> {
    let mark = marks[index];
    let is_drawn = |piece: &Piece| {
        piece.cells().enumerate().all(|(part, cell)| {
            let expected = match mark {
                Mark::Part(..) => Mark::Part(piece.shape, part),
                same => same,
            };
            TRAY.contains(cell) && marks[TRAY.index(cell)] == expected
        })
    };
    let largest_first = Shape::CLASSIC.into_iter().rev();
    let piece = largest_first
        .map(|shape| Piece::new(own_name, shape, TRAY.cell(index)))
        .find(is_drawn)
        .filter(|piece| mark != Mark::Daughter || piece.shape == Shape::SQUARE)
        .ok_or_else(|| CellError::at(index, format!("{name} lacks the rest of its piece")))?;
    piece.cells().for_each(|cell| marks[TRAY.index(cell)] = Mark::Empty);

    let is_name = matches!(mark, Mark::Letter(_) | Mark::Number(_));
    match marks.iter().position(|&other| is_name && other == mark) {
        Some(stray) => Err(CellError::at(
            stray,
            format!(
                "the cells marked {} do not form one piece of 1×1, 1×2, 2×1 or 2×2",
                name.to_uppercase()
            ),
        )),
        None => Ok(piece),
    }
}
