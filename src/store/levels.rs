//! The levels kept in a game's editor: a line with the version, then a board on each line.
//! A change touches only its own line, and a file that is not wholly understood is left alone.

use std::{io, path::Path};

use super::{Notice, files};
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

/// Each line as it was written, with its packed board, or `None` if the line holds no board.
type Lines = Vec<(String, Option<Number>)>;

/// Carries out a request, and returns the levels that the file then holds, with any trouble.
pub fn run(file: &Path, game: GameId, request: &LevelsRequest) -> (Vec<String>, Option<Notice>) {
    let mode = game.default_mode();
    let Some(codec) = &mode.boards else { return (Vec::new(), None) };
    let cannot = |cause: String| Notice::CannotSave { file: file.into(), cause };
    let guard = (!matches!(request, LevelsRequest::List)).then(|| files::lock(file)).transpose();
    let text = match read(file) {
        Ok(text) => text,
        Err(error) => return (Vec::new(), Some(cannot(error.to_string()))),
    };
    let version =
        text.lines().next().and_then(|line| line.strip_prefix(HEADER)?.trim().parse().ok());
    if version > Some(VERSION) {
        return (Vec::new(), Some(Notice::NewerData { file: file.into() }));
    }
    let (lines, damage) = parse(&text, codec);
    let damage =
        damage.or(version.is_none().then(|| format!("line 1 is not \"{HEADER}{VERSION}\"")));
    let changed = damage.map_or(Ok(()), Err).and_then(|()| {
        let _guard = guard.map_err(|error| error.to_string())?;
        change(file, &lines, codec, request).map_err(|error| error.to_string())
    });
    let boards = |lines: Lines| {
        lines.into_iter().filter_map(|(text, board)| board.and(Some(text))).collect()
    };
    match changed {
        Ok(changed) => (boards(changed), None),
        Err(cause) => (boards(lines), Some(cannot(cause))),
    }
}

/// Reads the file's text. A missing or empty file reads as a header with no levels.
fn read(file: &Path) -> io::Result<String> {
    let bytes = files::read_if_there(file, notation::SIZE_LIMIT)?;
    let text = notation::decode(&bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let text = text.trim_start();
    Ok(if text.is_empty() { format!("{HEADER}{VERSION}") } else { text.into() })
}

/// Returns the lines, and a message that names the first unreadable line, if there is one.
fn parse(text: &str, codec: &BoardCodec) -> (Lines, Option<String>) {
    let mut damage = None;
    let line = |(line, number): (&str, usize)| {
        let is_remark = line.split('#').next().unwrap_or_default().trim().is_empty();
        let board = if is_remark { None } else { (codec.pack)(line).ok() };
        if board.is_none() && !is_remark {
            damage.get_or_insert_with(|| format!("line {number} is not a board"));
        }
        (line.to_owned(), board)
    };
    (text.lines().zip(1..).map(line).collect(), damage)
}

fn change(
    file: &Path,
    lines: &Lines,
    codec: &BoardCodec,
    request: &LevelsRequest,
) -> io::Result<Lines> {
    let mut lines = lines.clone();
    let (LevelsRequest::Keep(text)
    | LevelsRequest::Delete(text)
    | LevelsRequest::Restore { line: text, .. }) = request
    else {
        return Ok(lines);
    };
    let board = Some((codec.pack)(text).map_err(io::Error::other)?);
    if matches!(request, LevelsRequest::Delete(_)) {
        lines.retain(|line| line.1 != board);
    } else if lines.iter().any(|line| line.1 == board) {
        return Ok(lines);
    } else if lines.iter().filter(|line| line.1.is_some()).count() >= MOST {
        return Err(io::Error::other(format!("it holds {MOST} levels already")));
    } else {
        let mut boards = (0..lines.len()).filter(|&at| lines[at].1.is_some());
        let before = match *request {
            LevelsRequest::Restore { place, .. } => boards.nth(place),
            _ => None,
        };
        lines.insert(before.unwrap_or(lines.len()), (text.clone(), board));
    }
    files::replace(file, lines.iter().flat_map(|line| [&line.0, "\n"]).collect::<String>())?;
    Ok(lines)
}
