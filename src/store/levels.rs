//! The levels kept in a game's editor: a line with the version, then a board on each line.
//! A change touches only its own line, and a file that is not wholly understood is left alone.

use std::path::{Path, PathBuf};

use super::{Notice, carried::Fault, files};
use crate::rules::{BoardCodec, GameId, Number, notation};

const HEADER: &str = "# karakuri levels ";
const VERSION: u32 = 1;
const MOST: usize = 1000;

pub enum LevelsRequest {
    List,
    Keep(String),
    Delete(String),
    /// Puts a deleted line back, with `place` boards before it.
    Restore {
        line: String,
        place: usize,
    },
}

/// A line as it was written.
#[derive(Clone)]
struct Line {
    text: String,
    /// The packed board, or `None` if the line holds no board.
    board: Option<Number>,
}

impl Line {
    fn is_damaged(&self) -> bool {
        self.board.is_none() && !is_remark(&self.text)
    }
}

fn is_remark(line: &str) -> bool {
    line.split('#').next().unwrap_or_default().trim().is_empty()
}

fn version_in(line: &str) -> Option<u32> {
    line.strip_prefix(HEADER)?.trim().parse().ok()
}

/// The contents of one file of levels.
#[derive(Clone)]
pub struct Levels {
    file: PathBuf,
    lines: Vec<Line>,
}

/// Carries out a request, and returns the levels that the file then holds, with any trouble.
pub fn run(file: &Path, game: GameId, request: &LevelsRequest) -> (Vec<String>, Option<Notice>) {
    let cannot = |cause: String| Notice::CannotSave { file: file.into(), cause };
    let notice = |fault| match fault {
        Fault::Newer(_) => Notice::NewerData { file: file.into() },
        Fault::Damaged(_, cause) | Fault::Inaccessible(cause) => cannot(cause),
    };
    let guard = (!matches!(request, LevelsRequest::List)).then(|| files::lock(file)).transpose();
    let mode = game.default_mode();
    let (levels, codec) = match (Levels::read(file, game), &mode.boards) {
        (Ok(Some(levels)), Some(codec)) => (levels, codec),
        (read, _) => return (Vec::new(), read.err().map(notice)),
    };
    let changed = levels.clone().whole().map_err(notice).and_then(|mut levels| {
        let _guard = guard.map_err(|error| cannot(error.to_string()))?;
        if levels.change(codec, request).map_err(cannot)? {
            files::replace(file, levels.text()).map_err(|error| cannot(error.to_string()))?;
        }
        Ok(levels)
    });
    match changed {
        Ok(changed) => (changed.boards(), None),
        Err(notice) => (levels.boards(), Some(notice)),
    }
}

impl Levels {
    /// Returns `None` for a game that takes no boards. A missing or empty file has no levels.
    pub fn read(file: &Path, game: GameId) -> Result<Option<Self>, Fault> {
        let mode = game.default_mode();
        let Some(codec) = &mode.boards else { return Ok(None) };
        let bytes = files::read_if_there(file, notation::SIZE_LIMIT);
        let bytes = bytes.map_err(|error| Fault::inaccessible(file, error))?;
        let text = notation::decode(&bytes).map_err(|error| Fault::damaged(file, error))?;
        let header = format!("{HEADER}{VERSION}");
        let text = Some(text.trim_start()).filter(|text| !text.is_empty()).unwrap_or(&header);
        if text.lines().next().and_then(version_in) > Some(VERSION) {
            return Err(Fault::newer(file));
        }
        let line = |text: &str| Line {
            text: text.to_owned(),
            board: if is_remark(text) { None } else { (codec.pack)(text).ok() },
        };
        Ok(Some(Self { file: file.into(), lines: text.lines().map(line).collect() }))
    }

    /// Refuses a file with a line that is not understood.
    pub fn whole(self) -> Result<Self, Fault> {
        let cause = match self.lines.iter().position(Line::is_damaged) {
            Some(index) => format!("line {} is not a board", index + 1),
            None if self.has_header() => return Ok(self),
            None => format!("line 1 is not \"{HEADER}{VERSION}\""),
        };
        Err(Fault::damaged(&self.file, cause))
    }

    fn has_header(&self) -> bool {
        version_in(&self.lines[0].text).is_some()
    }

    /// Whether the file holds anything but its header.
    pub fn has_any(&self) -> bool {
        self.lines.len() > 1 || !self.has_header()
    }

    /// Makes the file whole without losing a line of it.
    pub fn with_damage_as_remarks(mut self) -> Self {
        if !self.has_header() {
            self.lines.insert(0, Line { text: format!("{HEADER}{VERSION}"), board: None });
        }
        let damaged = self.lines.iter_mut().filter(|line| line.is_damaged());
        damaged.for_each(|line| line.text.insert_str(0, "# "));
        self
    }

    /// Returns the levels in `file` followed by the lines of these that it lacks, and their number
    /// of new boards.
    pub fn added_to(&self, file: &Path, game: GameId) -> Result<(Self, usize), Fault> {
        let mut own = Self::read(file, game)?.expect("the game takes boards").whole()?;
        let before = own.count();
        for line in self.lines.iter().skip(1).filter(|line| !line.text.trim().is_empty()) {
            let is_same =
                |it: &Line| it.text == line.text || it.board.is_some() && it.board == line.board;
            if !own.lines.iter().any(is_same) {
                own.lines.push(line.clone());
            }
        }
        match own.count() {
            count if count > MOST.max(before) => {
                Err(Fault::inaccessible(file, format!("it would hold more than {MOST} levels")))
            }
            count => Ok((own, count - before)),
        }
    }

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    fn count(&self) -> usize {
        self.lines.iter().filter(|line| line.board.is_some()).count()
    }

    fn boards(self) -> Vec<String> {
        self.lines.into_iter().filter_map(|line| line.board.and(Some(line.text))).collect()
    }

    /// Returns whether the request has changed anything.
    fn change(&mut self, codec: &BoardCodec, request: &LevelsRequest) -> Result<bool, String> {
        let (LevelsRequest::Keep(text)
        | LevelsRequest::Delete(text)
        | LevelsRequest::Restore { line: text, .. }) = request
        else {
            return Ok(false);
        };
        let board = Some((codec.pack)(text).map_err(|error| error.to_string())?);
        if matches!(request, LevelsRequest::Delete(_)) {
            self.lines.retain(|line| line.board != board);
        } else if self.lines.iter().any(|line| line.board == board) {
            return Ok(false);
        } else if self.count() >= MOST {
            return Err(format!("it holds {MOST} levels already"));
        } else {
            let mut boards = (0..self.lines.len()).filter(|&at| self.lines[at].board.is_some());
            let before = match *request {
                LevelsRequest::Restore { place, .. } => boards.nth(place),
                _ => None,
            };
            let line = Line { text: text.clone(), board };
            self.lines.insert(before.unwrap_or(self.lines.len()), line);
        }
        Ok(true)
    }
}
