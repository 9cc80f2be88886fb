//! What a game adds to `karakuri solve` and `karakuri bench`.

use std::{path::Path, time::Duration};

use serde_json::Value;

use crate::rules::{
    Metric, SetupError,
    notation::{self, Notation},
};

/// A kind of board that can be solved from the command line.
pub struct Puzzle {
    pub name: &'static str,
    /// The error to give for a board that has no solution.
    pub unsolvable: SetupError,
    /// Solves the boards in turn. It reads them all first, so that bad input fails at once.
    pub solve: fn(SolveRequest) -> Result<Solutions, SetupError>,
}

/// The moves as they are printed, or `None` for an unsolvable board.
pub type Solution = Option<Vec<String>>;
pub type Solutions<'a> = Box<dyn Iterator<Item = Result<Solution, OverLimit>> + 'a>;

/// A search gave up after this many positions.
#[derive(Clone, Copy)]
pub struct OverLimit(pub usize);

#[derive(Clone, Copy)]
pub struct SolveRequest<'a> {
    pub text: BoardText<'a>,
    pub metric: Metric,
    /// The folder in which the solver may keep tables that take long to compute.
    pub cache: &'a Path,
}

#[derive(Clone, Copy)]
pub enum BoardText<'a> {
    /// One board, or the name of a level.
    Typed(&'a str),
    File {
        name: &'a str,
        text: &'a str,
    },
}

impl BoardText<'_> {
    pub fn read<N: Notation>(self) -> Result<Vec<N>, SetupError> {
        match self {
            Self::Typed(text) => Ok(vec![notation::read_one(text)?]),
            Self::File { name, text } => notation::read_all(text)
                .map_err(|error| SetupError::Unusable(format!("{name}: {error}"))),
        }
    }
}

pub struct Benchmark {
    /// The name of the benchmark's field in the JSON report.
    pub field: &'static str,
    /// If this is set, the benchmark runs only with the flag `--FIELD`, and this is the flag's
    /// help.
    pub flag_help: Option<&'static str>,
    /// Runs the benchmark, given the cache folder.
    pub run: fn(&Path) -> Option<Measurement>,
}

pub struct Measurement {
    pub json: Value,
    pub line: String,
}

pub fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}
