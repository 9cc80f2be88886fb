//! `karakuri solve eight` and `karakuri solve fifteen`.

use std::{
    io::{self, IsTerminal, Write},
    path::Path,
    sync::atomic::AtomicBool,
    time::{Duration, Instant},
};

use super::{
    hints::cache,
    rules::{
        fifteen::search,
        notation::{Fifteen, UNSOLVABLE_FIFTEEN},
        solver,
    },
};
use crate::{
    play::commands::{Puzzle, Solution},
    rules::{Direction, SetupError},
};

/// A search that is quicker than this says nothing of its progress.
const QUIET_SEARCH: Duration = Duration::from_millis(250);

pub const EIGHT: Puzzle = Puzzle {
    name: "eight",
    unsolvable: SetupError::Unsolvable,
    solve: |request| {
        let boards = request.text.read()?.into_iter();
        Ok(Box::new(boards.map(|board| Ok(solver::solve(board).map(letters)))))
    },
};

pub const FIFTEEN: Puzzle = Puzzle {
    name: "fifteen",
    unsolvable: UNSOLVABLE_FIFTEEN,
    solve: |request| Ok(Box::new(solve_fifteen(request.text.read()?, request.cache).map(Ok))),
};

fn letters(moves: Vec<Direction>) -> Vec<String> {
    moves.into_iter().map(|way| way.letter().into()).collect()
}

fn solve_fifteen(boards: Vec<Fifteen>, folder: &Path) -> impl Iterator<Item = Solution> {
    // The user stops this command by ending the process, which leaves no partial file.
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
                let _ = writeln!(
                    io::stderr(),
                    "karakuri: cannot keep the solver's tables in {place}: {error}"
                );
            }
            opened.patterns
        });
        let started = Instant::now();
        let show_depth = |depth| {
            if started.elapsed() > QUIET_SEARCH {
                let _ = writeln!(io::stderr(), "karakuri: searching at a depth of {depth} moves");
            }
        };
        search::solve_reporting(board, patterns, &never, show_depth).expect(UNSTOPPED).map(letters)
    })
}

/// Writes one line that counts up on a terminal, or a line for every 25% in a log.
fn show_progress(percent: u32) {
    let mut err = io::stderr();
    let end = if err.is_terminal() && percent < 100 { '\r' } else { '\n' };
    if err.is_terminal() || percent.is_multiple_of(25) {
        let _ = write!(err, "karakuri: building the pattern databases: {percent}%{end}");
    }
}
