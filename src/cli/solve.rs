//! `karakuri solve`: shortest solutions for boards given as text.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use serde::Serialize;

use super::failure::Failure;
use crate::{
    games::{
        eight::{
            self,
            hints::cache,
            rules::{fifteen::search, notation::Fifteen},
        },
        klotski::{
            self,
            rules::{campaign, levels::Level, solver::Metric},
        },
    },
    rules::{
        Direction, SetupError,
        notation::{self, Notation},
    },
    store,
};

/// Print a shortest solution for each board
#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(ignore_case = true)]
    puzzle: Puzzle,
    /// A board, or the name of a Klotski level; without one, standard input is read
    #[arg(conflicts_with = "file")]
    board: Vec<String>,
    /// Read boards from this file ("-" is standard input)
    #[arg(long)]
    file: Option<PathBuf>,
    /// What counts as one Klotski move: moves, slides or steps
    #[arg(long, default_value_t = Metric::Moves, value_parser = parse_metric)]
    metric: Metric,
    /// Print one line of JSON per board
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Puzzle {
    Klotski,
    Eight,
    Fifteen,
}

fn parse_metric(name: &str) -> Result<Metric, &'static str> {
    name.parse().map_err(|_| "the metrics are moves, slides and steps")
}

/// The moves as they are printed, or `None` for an unsolvable board.
type Solution = Option<Vec<String>>;

/// The 4×4 solver keeps its pattern databases in `cache_folder`.
pub fn run(args: SolveArgs, cache_folder: &Path) -> Result<(), Failure> {
    match args.puzzle {
        Puzzle::Klotski => {
            let boards = klotski_boards(&args)?;
            print(&args, boards.iter().map(|board| solve_klotski(board, args.metric)))
        }
        Puzzle::Eight => print(&args, boards(&args)?.into_iter().map(solve_eight)),
        Puzzle::Fifteen => print(&args, solve_fifteen(boards(&args)?, cache_folder)),
    }
}

fn solve_klotski(board: &klotski::rules::board::Board, metric: Metric) -> Solution {
    let moves = klotski::rules::solver::solve(board, metric)?;
    Some(board.describe(&moves))
}

fn solve_eight(board: eight::rules::board::Board) -> Solution {
    eight::rules::solver::solve(board).map(letters)
}

fn letters(moves: Vec<Direction>) -> Vec<String> {
    moves.into_iter().map(|way| way.letter().into()).collect()
}

fn solve_fifteen(boards: Vec<Fifteen>, folder: &Path) -> impl Iterator<Item = Solution> {
    // The command is stopped by ending it, which leaves no partial file.
    const UNSTOPPED: &str = "nothing sets the flag";
    let never = AtomicBool::new(false);
    let mut patterns = None;
    boards.into_iter().map(move |Fifteen(board)| {
        if !board.is_solvable() {
            return None;
        }
        let patterns = patterns.get_or_insert_with(|| {
            let opened = cache::open(folder, &never, show_progress).expect(UNSTOPPED);
            if let Some(error) = opened.unsaved {
                let place = folder.display();
                let _ = writeln!(io::stderr(), "karakuri: cannot keep them in {place}: {error}");
            }
            opened.patterns
        });
        search::solve(board, patterns, &never).expect(UNSTOPPED).map(letters)
    })
}

/// One line that counts up on a terminal, and a few lines in a log.
fn show_progress(percent: u32) {
    let mut err = io::stderr();
    let end = if err.is_terminal() && percent < 100 { '\r' } else { '\n' };
    if err.is_terminal() || percent.is_multiple_of(25) {
        let _ = write!(err, "karakuri: building the pattern databases: {percent}%{end}");
    }
}

fn klotski_boards(args: &SolveArgs) -> Result<Vec<klotski::rules::board::Board>, Failure> {
    let text = args.board.join(" ");
    if text.trim().to_lowercase().starts_with("campaign") && !text.contains([':', '/', '\n']) {
        return Ok(vec![campaign::named(&text)?.level.board()]);
    }
    let is_name_like = text.contains(char::is_alphabetic)
        && text.chars().all(|c| c.is_alphabetic() || " -_".contains(c))
        && text.chars().filter(|c| c.is_alphabetic()).count()
            < klotski::rules::board::TRAY.area() - 2;
    match Level::named(&text) {
        Ok(level) => Ok(vec![level.board()]),
        Err(unknown) => boards(args).map_err(|bad| if is_name_like { unknown.into() } else { bad }),
    }
}

fn boards<N: Notation>(args: &SolveArgs) -> Result<Vec<N>, Failure> {
    // A board typed without quotes arrives as several arguments.
    let typed = args.board.join(" ");
    if !args.board.is_empty() && typed != "-" {
        return Ok(vec![notation::read_one(&typed).map_err(SetupError::from)?]);
    }
    let path = args.file.as_deref().filter(|&path| path != Path::new("-"));
    if args.file.is_none() && args.board.is_empty() && io::stdin().is_terminal() {
        return Err(Failure::Unusable("give a board, or --file with a file of boards".into()));
    }
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let bytes = match path {
        Some(path) => File::open(path).and_then(read_text),
        None => read_text(io::stdin()),
    };
    let bytes = bytes.map_err(|error| Failure::Unusable(format!("cannot read {name}: {error}")))?;
    notation::decode(&bytes)
        .and_then(|text| notation::read_all(&text))
        .map_err(|error| Failure::Unusable(format!("{name}: {error}")))
}

fn read_text(source: impl Read) -> io::Result<Vec<u8>> {
    store::read_limited(source, notation::SIZE_LIMIT)
}

fn print(args: &SolveArgs, solutions: impl Iterator<Item = Solution>) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let (mut total, mut unsolvable) = (0, 0);
    for solution in solutions {
        total += 1;
        unsolvable += usize::from(solution.is_none());
        let line = if args.json { as_json(solution) } else { as_text(solution, args.metric) };
        writeln!(out, "{line}").map_err(Failure::output)?;
    }
    match (unsolvable, total) {
        (0, _) => Ok(()),
        (_, 1) => Err(SetupError::Unsolvable.into()),
        _ => Err(Failure::Failed(format!("unsolvable boards: {unsolvable} of {total}"))),
    }
}

fn as_json(moves: Solution) -> String {
    #[derive(Serialize)]
    struct Answer {
        solvable: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        length: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        moves: Solution,
    }
    let answer = Answer { solvable: moves.is_some(), length: moves.as_ref().map(Vec::len), moves };
    serde_json::to_string(&answer).expect("strings and numbers always serialise")
}

fn as_text(solution: Solution, metric: Metric) -> String {
    let unit = metric.to_string();
    match solution.as_deref() {
        None => "unsolvable".into(),
        Some([]) => format!("0 {unit}: already solved"),
        Some([only]) => format!("1 {}: {only}", unit.trim_end_matches('s')),
        Some(moves) => format!("{} {unit}: {}", moves.len(), moves.join(" ")),
    }
}
