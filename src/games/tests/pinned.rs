//! Stored replays must play back for good. Each number sums up long random
//! play: every stored action, whether it was allowed, and what could be seen after it.

use strum::IntoEnumIterator;

use crate::{
    games::{
        eight, gems, klotski,
        maze::{self, rules::actor::Spot},
        ten,
    },
    rules::{Cell, Date, Direction, Game, GameId, Random, Setup},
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
            let stored = serde_json::to_string(&action).unwrap();
            let seen = (stored, is_allowed, events.len(), state.phase(), state.outcome());
            for byte in format!("{seen:?}{}", see(&state)).bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
            }
        }
    }
    hash
}

fn any_cell(random: &mut Random, rows: u32, cols: u32) -> Cell {
    Cell::new(random.below(rows) as i8, random.below(cols) as i8)
}

fn any_way(random: &mut Random) -> Direction {
    random.pick(&Direction::ALL).unwrap()
}

fn fingerprint_of(setups: &[Setup]) -> u64 {
    match setups[0].game {
        GameId::Klotski => fingerprint::<klotski::rules::Klotski>(
            setups,
            1,
            |_, random| (random.below(10) as usize, any_cell(random, 5, 4)).into(),
            |game| format!("{} {} {}", game.board(), game.moves(), game.clock()),
        ),
        GameId::Eight => fingerprint::<eight::rules::Eight>(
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
                format!("{:?}", (game.board().tiles(), game.stage(), game.moves(), game.clock()))
            },
        ),
        GameId::Gems => fingerprint::<gems::rules::Gems>(
            setups,
            1,
            |game, random| {
                let extent = game.board().extent();
                let cell = any_cell(random, extent.rows as u32, extent.cols as u32);
                gems::rules::Action::Swap(cell, cell.step(any_way(random)))
            },
            |game| {
                let gems: Vec<_> = game.board().gems().map(|(_, gem)| (gem.id, gem.kind)).collect();
                format!("{:?}", (gems, game.score(), game.best_swap()))
            },
        ),
        GameId::Maze => fingerprint::<maze::rules::Maze>(
            setups,
            7,
            |_, random| maze::rules::Action::Steer(any_way(random)),
            |game| {
                let actors = game.enemies().iter().chain([game.player()]);
                let stride = maze::rules::actor::CORRIDOR_LENGTH / 24;
                let in_strides = |Spot { row, col }| Spot { row: row / stride, col: col / stride };
                let spots: Vec<_> = actors.map(|actor| in_strides(actor.position())).collect();
                let corridors: Vec<_> = game.corridors().iter().collect();
                format!("{:?}", (spots, corridors, game.score(), game.lives()))
            },
        ),
        GameId::Ten => fingerprint::<ten::rules::Ten>(
            setups,
            3,
            |_, random| ten::rules::Action::Pick(any_cell(random, 6, 4)),
            |game| format!("{:?}", (game.tiles(), game.score(), game.ticks_left())),
        ),
    }
}

#[test]
fn every_mode_and_daily_plays_as_version_1_of_its_rules_did() {
    let days = ["2026-12-25", "2027-01-01", "2031-06-30"].map(|day| day.parse::<Date>().unwrap());
    let mut found = Vec::new();
    for game in GameId::iter() {
        for &mode in game.modes() {
            let setups = [0, 1, 2, 3].map(|seed| Setup { mode, ..Setup::new(game, seed) });
            found.push(format!("{game} {mode} {}", fingerprint_of(&setups)));
        }
        let setups = days.map(|day| Setup::daily(game, day));
        found.push(format!("{game} daily {}", fingerprint_of(&setups)));
    }
    assert_eq!(found, Vec::from_iter(include_str!("../../../tests/fixtures/v1/play.txt").lines()));
}
