//! Stored replays must play back for good. Each number sums up long random
//! play: every stored action, whether it was allowed, and what could be seen after it.
//!
//! The text that is hashed is spelt out here, so renaming a type or a field cannot change it.
//! Events are left out: they only drive the picture and the sound, and no replay stores them.

use super::setup;
use crate::{
    games::{
        eight, gems, klotski,
        maze::{self, rules::actor::Spot},
        ten,
    },
    rules::{Cell, Date, Direction, Game, Outcome, Phase, Random, Setup},
};

fn fingerprint<G: Game>(
    setups: &[Setup],
    ticks_per_action: u32,
    choose: impl Fn(&G, &mut Random) -> G::Action,
    see: impl Fn(&G) -> String,
) -> u64 {
    let mut hash = 0_u64;
    for (setup, nth) in setups.iter().zip(0..) {
        let mut state = G::start(setup).unwrap();
        let mut random = Random::new(nth + 100);
        for _ in 0..1000 {
            let (action, mut events) = (choose(&state, &mut random), Vec::new());
            let is_allowed = state.act(action, &mut events).is_ok();
            (0..ticks_per_action).for_each(|_| state.tick(&mut events));
            let stored = serde_json::to_string(&action).unwrap().replace('"', "\\\"");
            let (phase, outcome) = (phase(state.phase()), outcome(state.outcome()));
            let seen = format!("(\"{stored}\", {is_allowed}, {phase}, {outcome})");
            for byte in (seen + &see(&state)).bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
            }
        }
    }
    hash
}

fn phase(phase: Phase) -> &'static str {
    match phase {
        Phase::Playing => "Playing",
        Phase::Interlude => "Interlude",
        Phase::Solution => "Solution",
        Phase::Won => "Won",
        Phase::Over => "Over",
    }
}

fn outcome(outcome: Option<Outcome>) -> String {
    optional(outcome.map(|outcome| match outcome {
        Outcome::Solved { moves, ticks } => format!("Solved {{ moves: {moves}, ticks: {ticks} }}"),
        Outcome::Ladder { stage, ticks } => format!("Ladder {{ stage: {stage}, ticks: {ticks} }}"),
        Outcome::Score { score } => format!("Score {{ score: {score} }}"),
    }))
}

fn optional(text: Option<String>) -> String {
    text.map_or("None".into(), |text| format!("Some({text})"))
}

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    format!("[{}]", Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", "))
}

fn cell(Cell { row, col }: Cell) -> String {
    format!("Cell {{ row: {row}, col: {col} }}")
}

fn any_cell(random: &mut Random, rows: u32, cols: u32) -> Cell {
    Cell::new(random.below(rows) as i8, random.below(cols) as i8)
}

fn any_way(random: &mut Random) -> Direction {
    random.pick(&Direction::ALL).unwrap()
}

fn fingerprint_of(game: &str, setups: &[Setup]) -> u64 {
    match game {
        "klotski" => fingerprint::<klotski::rules::Klotski>(
            setups,
            1,
            |_, random| (random.below(10) as usize, any_cell(random, 5, 4)).into(),
            |game| format!("{} {} {}", game.board(), game.moves(), game.clock()),
        ),
        "eight" => fingerprint::<eight::rules::Eight>(
            setups,
            30,
            |game, random| {
                let is_small = game.board().tiles().len() == 9;
                let best =
                    is_small.then(|| eight::rules::solver::best_move(game.board())).flatten();
                let best = best.filter(|_| random.below(60) > 0);
                eight::rules::Action::Slide(best.unwrap_or_else(|| any_way(random)))
            },
            |game| {
                let tiles = list(game.board().tiles());
                format!("({tiles}, {}, {}, {})", game.stage(), game.moves(), game.clock())
            },
        ),
        "gems" => fingerprint::<gems::rules::Gems>(
            setups,
            1,
            |game, random| {
                let extent = game.board().extent();
                let cell = any_cell(random, extent.rows as u32, extent.cols as u32);
                gems::rules::Action::Swap(cell, cell.step(any_way(random)))
            },
            |game| {
                let gems =
                    list(game.board().gems().map(|(_, it)| format!("({}, {})", it.id, it.kind)));
                let best = game.best_swap().map(|(a, b)| format!("({}, {})", cell(a), cell(b)));
                format!("({gems}, {}, {})", game.score(), optional(best))
            },
        ),
        "maze" => fingerprint::<maze::rules::Maze>(
            setups,
            7,
            |_, random| maze::rules::Action::Steer(any_way(random)),
            |game| {
                let actors = game.enemies().iter().chain([game.player()]);
                let stride = maze::rules::actor::CORRIDOR_LENGTH / 24;
                let spot = |Spot { row, col }| {
                    format!("Spot {{ row: {}, col: {} }}", row / stride, col / stride)
                };
                let spots = list(actors.map(|actor| spot(actor.position())));
                let corridors = game.corridors();
                let corridors =
                    corridors.iter().map(|it| format!("Corridor({}, {})", cell(it.0), cell(it.1)));
                format!("({spots}, {}, {}, {})", list(corridors), game.score(), game.lives())
            },
        ),
        "ten" => fingerprint::<ten::rules::Ten>(
            setups,
            3,
            |_, random| ten::rules::Action::Pick(any_cell(random, 6, 4)),
            |game| {
                let tiles = game.tiles().iter().map(|it| {
                    format!(
                        "Tile {{ id: {}, cell: {}, value: {} }}",
                        it.id,
                        cell(it.cell),
                        it.value
                    )
                });
                format!("({}, {}, {})", list(tiles), game.score(), game.ticks_left())
            },
        ),
        other => panic!("version 1 had no {other}"),
    }
}

#[test]
fn every_mode_and_daily_plays_as_version_1_of_its_rules_did() {
    let days = ["2026-12-25", "2027-01-01", "2031-06-30"].map(|day| day.parse::<Date>().unwrap());
    let pinned = include_str!("../../../tests/fixtures/v1/fingerprints.txt").lines();
    for line in pinned {
        let [game, mode, expected] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        let setups = match mode {
            "daily" => {
                days.map(|day| Setup::daily(setup([game, "original", ""], 0).game, day)).to_vec()
            }
            _ => [0, 1, 2, 3].map(|seed| setup([game, mode, ""], seed)).to_vec(),
        };
        let setups = Vec::from_iter(setups.into_iter().map(|setup| Setup { rules: 1, ..setup }));
        assert_eq!(fingerprint_of(game, &setups).to_string(), expected, "{game} {mode}");
    }
}
