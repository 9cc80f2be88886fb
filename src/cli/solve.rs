//! `karakuri solve` prints shortest solutions for boards that are given as text.

use std::{
    fs::File,
    io,
    io::{IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::failure::Failure;
use crate::{
    games::GAMES,
    play::commands::{BoardText, OverLimit, Puzzle, Solution, Solutions, SolveRequest},
    rules::{Metric, SetupError, notation},
    store,
};

/// Print a shortest solution for each board
#[derive(clap::Args)]
pub struct SolveArgs {
    #[arg(ignore_case = true, value_parser = puzzle_parser())]
    puzzle: &'static Puzzle,
    /// A board, or the name of a level; without one, standard input is read
    #[arg(conflicts_with = "file")]
    board: Vec<String>,
    /// Read boards from this file ("-" is standard input)
    #[arg(long)]
    file: Option<PathBuf>,
    /// What counts as one move of a block: moves, slides or steps
    #[arg(long, default_value_t = Metric::Moves, value_parser = parse_metric)]
    metric: Metric,
    /// Print one line of JSON per board
    #[arg(long)]
    json: bool,
}

fn parse_metric(name: &str) -> Result<Metric, &'static str> {
    name.parse().map_err(|_| "the metrics are moves, slides and steps")
}

fn puzzle_parser() -> impl TypedValueParser<Value = &'static Puzzle> {
    let puzzles = || GAMES.iter().flat_map(|game| game.puzzles);
    PossibleValuesParser::new(puzzles().map(|puzzle| puzzle.name)).try_map(move |name| {
        puzzles().find(|puzzle| puzzle.name.eq_ignore_ascii_case(&name)).ok_or("no such puzzle")
    })
}

/// Solves each board and prints the answers. Solvers keep their tables in the folder `cache`.
pub fn run(args: SolveArgs, cache: &Path) -> Result<(), Failure> {
    // A board typed without quotes arrives as several arguments.
    let typed = args.board.join(" ");
    let file = (args.board.is_empty() || typed == "-").then(|| read_file(&args)).transpose()?;
    let text = match &file {
        Some((name, text)) => BoardText::File { name, text },
        None => BoardText::Typed(&typed),
    };
    print(&args, (args.puzzle.solve)(SolveRequest { text, metric: args.metric, cache })?)
}

/// Returns the name and the text of the file of boards, or of standard input.
fn read_file(args: &SolveArgs) -> Result<(String, String), Failure> {
    let path = args.file.as_deref().filter(|&path| path != Path::new("-"));
    if args.file.is_none() && args.board.is_empty() && io::stdin().is_terminal() {
        return Err(Failure::Unusable("give a board, or --file with a file of boards".into()));
    }
    let name = path.map_or("standard input".into(), |path| path.display().to_string());
    let bytes = match path {
        Some(path) => File::open(path).and_then(|it| store::read_limited(it, notation::SIZE_LIMIT)),
        None => store::read_limited(io::stdin(), notation::SIZE_LIMIT),
    };
    let bytes = bytes.map_err(|error| Failure::Unusable(format!("cannot read {name}: {error}")))?;
    match notation::decode(&bytes) {
        Ok(text) => Ok((name, text)),
        Err(error) => Err(Failure::Unusable(format!("{name}: {error}"))),
    }
}

fn print(args: &SolveArgs, solutions: Solutions) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    let (mut total, mut unsolvable, mut too_big) = (0, 0, Vec::new());
    for solution in solutions {
        total += 1;
        unsolvable += usize::from(matches!(solution, Ok(None)));
        too_big.extend(solution.as_ref().err().copied());
        let line = match solution {
            Ok(solution) if args.json => as_json(solution),
            Ok(solution) => as_text(solution, args.metric),
            Err(OverLimit(limit)) if args.json => format!(r#"{{"solvable":null,"limit":{limit}}}"#),
            Err(OverLimit(limit)) => format!("too big: no answer within {limit} positions"),
        };
        writeln!(out, "{line}").map_err(Failure::output)?;
    }
    if let Some(OverLimit(limit)) = too_big.first() {
        let boards = match total {
            1 => "this board is".into(),
            _ => format!("{} of {total} boards are", too_big.len()),
        };
        return Err(Failure::Unusable(format!(
            "{boards} too big to solve: a search stops at its limit of {limit} positions"
        )));
    }
    match (unsolvable, total) {
        (0, _) => Ok(()),
        (_, 1) => Err(args.puzzle.unsolvable.clone().into()),
        _ => {
            let reason = match args.puzzle.unsolvable {
                SetupError::UnsolvableHere(reason) => format!("; of each, {reason}"),
                _ => String::new(),
            };
            Err(Failure::Failed(format!("unsolvable boards: {unsolvable} of {total}{reason}")))
        }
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
