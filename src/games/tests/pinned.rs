//! Stored replays of the first modes must play back for good. Each number sums up long random
//! play: every stored action, whether it was allowed, and what could be seen after it.

use crate::{
    games::{
        eight, gems, klotski,
        maze::{self, actor::Spot},
        ten,
    },
    model::{Cell, Direction, Game, GameId, Mode, Random, Setup},
};

fn fingerprint<G: Game>(
    (game, mode): (GameId, Mode),
    ticks_per_action: u32,
    choose: impl Fn(&G, &mut Random) -> G::Action,
    see: impl Fn(&G) -> String,
) -> u64 {
    let mut hash = 0_u64;
    for seed in 0..4 {
        let mut state = G::start(&Setup { mode, ..Setup::new(game, seed) }).unwrap();
        let mut random = Random::new(seed + 100);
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

#[test]
fn the_original_modes_play_as_they_always_have() {
    let klotski = fingerprint::<klotski::rules::Klotski>(
        (GameId::Klotski, Mode::Original),
        1,
        |_, random| (random.below(10) as usize, any_cell(random, 5, 4)).into(),
        |game| format!("{} {} {}", game.board(), game.moves(), game.clock()),
    );
    let eight = fingerprint::<eight::rules::Eight>(
        (GameId::Eight, Mode::Original),
        30,
        |game, random| {
            let best = eight::solver::best_move(game.board()).filter(|_| random.below(60) > 0);
            eight::rules::Action::Slide(best.unwrap_or_else(|| any_way(random)))
        },
        |game| format!("{:?}", (game.board().tiles(), game.stage(), game.moves(), game.clock())),
    );
    let gems = [Mode::Original, Mode::Classic].map(|mode| {
        fingerprint::<gems::rules::Gems>(
            (GameId::Gems, mode),
            1,
            |_, random| {
                let cell = any_cell(random, 6, 5);
                gems::rules::Action::Swap(cell, cell.step(any_way(random)))
            },
            |game| {
                let gems: Vec<_> = game.board().gems().map(|(_, gem)| (gem.id, gem.kind)).collect();
                format!("{:?}", (gems, game.score(), game.best_swap()))
            },
        )
    });
    let maze = fingerprint::<maze::rules::Maze>(
        (GameId::Maze, Mode::Original),
        7,
        |_, random| maze::rules::Action::Steer(any_way(random)),
        |game| {
            let actors = game.enemies().iter().chain([game.player()]);
            let stride = maze::actor::CORRIDOR_LENGTH / 24;
            let in_strides = |Spot { row, col }| Spot { row: row / stride, col: col / stride };
            let spots: Vec<_> = actors.map(|actor| in_strides(actor.position())).collect();
            let corridors: Vec<_> = game.corridors().iter().collect();
            format!("{:?}", (spots, corridors, game.score(), game.lives()))
        },
    );
    let ten = fingerprint::<ten::rules::Ten>(
        (GameId::Ten, Mode::Original),
        3,
        |_, random| ten::rules::Action::Pick(any_cell(random, 6, 4)),
        |game| format!("{:?}", (game.tiles(), game.score(), game.ticks_left())),
    );
    assert_eq!(
        [klotski, eight, gems[0], gems[1], maze, ten],
        [
            10980302052856539237,
            3217054249807369326,
            12921798885670375473,
            7867395773690308585,
            2915693486938945268,
            12989893920314811139
        ]
    );
}
