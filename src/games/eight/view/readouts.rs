//! What is written beside Eight's board, and after a run.

use super::art;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node},
    },
    games::eight::{
        hints::hint_solver::{HintSolver, Work},
        rules::{
            Eight, Interlude,
            board::{Board, LARGE_FRAME},
            deal::RunKind,
            puzzle::levels::{self, Level},
        },
    },
    play::{
        art::PieceStyle,
        hud::{self, Gauge, Goal, Hud, Readout, Summary},
        view::centre_of,
    },
    rules::{Game, Phase},
};

/// Returns the designed puzzle that is being played, if any.
pub fn level(game: &Eight) -> Option<&'static Level> {
    levels::level(game.puzzle()?.level?)
}

fn title(game: &Eight, words: &Localizer) -> Option<String> {
    let name = level(game).map(|level| words.get(&level.name_message()));
    name.or_else(|| (game.board().extent() == LARGE_FRAME).then(|| words.get("mode-fifteen")))
}

/// Returns the solved board, in which the tiles that are not yet home are faint.
fn goal(game: &Eight, words: &Localizer) -> Goal {
    let (board, extent) = (game.board(), game.board().extent());
    let (solved, numbers) = (Board::goal(extent), board.numbers());
    let is_home = |&number: &u8| game.flowers().is_filled(board, number);
    let tile = |number: u8| {
        let figure = art::face(PieceStyle::TILE, number, game);
        Node::figure(Key::new("goal-tile").at(number.into()), figure)
            .at(centre_of(solved.cell_of(number)))
            .opacity(if is_home(&number) { 1.0 } else { 0.5 })
            .glide(Motion::Fade)
    };
    let (home, all) = (numbers.clone().filter(is_home).count(), numbers.len());
    Goal {
        title: words.get("eight-goal-title"),
        note: words.with("eight-goal-note", [("n", home.into()), ("all", all.into())]),
        extent,
        pieces: numbers.map(tile).collect(),
    }
}

pub fn ladder(game: &Eight, words: &Localizer) -> Hud {
    let left = game.par() - game.moves();
    let readouts = vec![
        Readout::count(words.get("hud-moves-left"), left)
            .note(words.count("move-limit", game.par()))
            .gauge(Gauge::Drawer { left, of: game.par() }),
        Readout::clock(words.get("hud-total-time"), game.clock(), hud::stopwatch),
    ];
    let subtitle =
        words.with("stage-of", [("n", game.stage().into()), ("all", game.stages().into())]);
    let tip = match game.phase() {
        Phase::Solution => "tip-solution",
        _ if game.has_failed_here() => "eight-tip-review",
        _ => "eight-tip",
    };
    let banner = game.interlude().map(|(interlude, _)| match interlude {
        Interlude::Cleared => {
            (words.get("stage-cleared"), words.count("eight-cleared-detail", game.par()))
        }
        Interlude::Failed => (words.get("eight-failed"), words.get("eight-failed-detail")),
    });
    Hud {
        title: title(game, words),
        goal: Some(goal(game, words)),
        banner,
        ..Hud::new(subtitle, readouts, words.get(tip))
    }
}

/// Returns the readouts for puzzles, practice and free play, where moves never run out.
pub fn leisure(game: &Eight, is_hinting: bool, solver: &HintSolver, words: &Localizer) -> Hud {
    let work = solver.work();
    let is_free = game.kind() == RunKind::Free;
    let par = (!is_free).then(|| words.count("best-possible", game.par()));
    let mut readouts = vec![
        Readout::count(words.get("hud-moves"), game.moves()).note(par),
        Readout::clock(words.get("hud-time"), game.clock(), hud::minutes_and_seconds),
    ];
    if let Some(Work::Building(percent)) = work {
        readouts.push(
            Readout::text(words.get("hud-solver"), format!("{percent}%")).meter(percent, 100),
        );
    }
    readouts.extend(
        solver
            .depth()
            .map(|depth| Readout::text(words.get("hud-solver-depth"), format!("{depth}+"))),
    );
    let idea = level(game).map(|level| format!("{}-idea", level.name_message()));
    let tip = match work {
        Some(Work::Building(_)) => "eight-tip-building",
        Some(Work::Searching) => "eight-tip-searching",
        None if is_hinting => "tip-hint",
        None if is_free => "eight-tip-free",
        None if game.flowers().is_empty() => idea.as_deref().unwrap_or("eight-tip-practice"),
        None => idea.as_deref().unwrap_or("eight-tip-flowers"),
    };
    let subtitle = match (game.kind(), level(game)) {
        (_, Some(level)) => words.count("eight-puzzle", level.number()),
        (RunKind::Puzzle, None) => String::new(),
        (RunKind::Free, None) => words.get("eight-free"),
        (_, None) => words.get("mode-practice"),
    };
    Hud {
        title: title(game, words),
        goal: Some(goal(game, words)),
        is_tip_urgent: work.is_some(),
        ..Hud::new(subtitle, readouts, words.get(tip))
    }
}

pub fn summary(game: &Eight, words: &Localizer) -> Summary {
    if !game.kind().is_shortest_only() {
        let excess = game.moves().checked_sub(game.par()).filter(|_| game.kind().has_coach());
        return Summary {
            title: words.get("eight-solved"),
            figures: hud::moves_and_time(game.moves(), game.clock(), words),
            remark: excess.map(|excess| words.count("result-excess", excess)),
        };
    }
    let is_won = game.phase() == Phase::Won;
    let cleared = game.stage() - u32::from(!is_won);
    Summary {
        title: words.get(if is_won { "eight-won" } else { "run-over" }),
        figures: vec![
            (words.get("hud-stages"), format!("{cleared} / {}", game.stages())),
            (words.get("hud-total-time"), hud::stopwatch(game.clock())),
        ],
        remark: None,
    }
}
