//! Bots of three strengths at human speed, from whose scores the medals are set.

use crate::{
    games::ten::{
        medals,
        rules::{Action, Mode, TARGET, Ten, Tile},
    },
    rules::{Game, Phase, Random, Setup, Ticks},
};

/// A simulated player. Its times are means: each wait is from half to one and a half times as long.
#[derive(Clone, Copy)]
struct Player {
    /// The ticks taken to compare two tiles. A longer group takes this for every pair in it.
    look: Ticks,
    /// The ticks taken to reach a tile and press it.
    reach: Ticks,
    /// The percentage of groups that begin with a wrong tile, which is then put back.
    slips: u32,
    /// The most tiles in a group that the player looks for in `rush`.
    longest: usize,
}

const NEWCOMER: Player = Player { look: 72, reach: 33, slips: 10, longest: 2 };
const REGULAR: Player = Player { look: 33, reach: 24, slips: 5, longest: 3 };
const PRACTISED: Player = Player { look: 15, reach: 17, slips: 2, longest: 4 };

/// Finds exactly `count` of the tiles that add up to `sum`, or returns `None`.
pub fn group(tiles: &[Tile], count: usize, sum: u8) -> Option<Vec<Tile>> {
    if count == 0 {
        return (sum == 0).then(Vec::new);
    }
    tiles.iter().enumerate().find_map(|(index, &tile)| {
        let rest = group(&tiles[index + 1..], count - 1, sum.checked_sub(tile.value)?)?;
        Some([vec![tile], rest].concat())
    })
}

fn score(player: Player, mode: Mode, seed: u64) -> u32 {
    let (mut game, mut random) =
        (Ten::start(&Setup::of::<Ten>(mode, seed)).unwrap(), Random::new(!seed));
    while game.phase() != Phase::Over {
        let is_greedy = mode == Mode::Rush && !game.pays_only_pairs();
        let longest = if is_greedy { player.longest } else { 2 };
        let mut tiles = game.tiles().to_vec();
        random.shuffle(&mut tiles);
        let mut counts = (2..=longest).rev().chain(longest + 1..=TARGET.into());
        let Some(mut picks) = counts.find_map(|count| group(&tiles, count, TARGET)) else {
            game.tick(&mut Vec::new());
            continue;
        };
        let mut wait = player.look * (picks.len() * (picks.len() - 1) / 2) as Ticks;
        if random.below(100) < player.slips {
            picks.splice(..0, [tiles[tiles.len() - 1]; 2]);
        }
        for Tile { id, .. } in picks {
            let mean = std::mem::take(&mut wait) + player.reach;
            (0..mean / 2 + random.below(mean)).for_each(|_| game.tick(&mut Vec::new()));
            // The tile may have drifted meanwhile, and the time may have run out.
            let cell = game.tiles().iter().find(|tile| tile.id == id).unwrap().cell;
            _ = game.act(Action::Pick(cell), &mut Vec::new());
        }
    }
    game.score()
}

/// Returns the scores of the newcomer, the regular and the practised player, each in rising order.
pub fn scores(mode: Mode, runs: u64) -> [Vec<u32>; 3] {
    [NEWCOMER, REGULAR, PRACTISED].map(|player| {
        let mut scores = Vec::from_iter((0..runs).map(|seed| score(player, mode, seed)));
        scores.sort_unstable();
        scores
    })
}

pub fn percent_reaching(scores: &[u32], target: u32) -> usize {
    scores.iter().filter(|&&score| score >= target).count() * 100 / scores.len()
}

pub const TABLES: [(Mode, [u32; 3]); 2] =
    [(Mode::Original, medals::ORIGINAL), (Mode::Rush, medals::RUSH)];
