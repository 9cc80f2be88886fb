//! Bots of three strengths at human speed, from whose scores the medals are set.

use crate::{
    games::ten::rules::{Action, Mode, TARGET, Ten, Tile},
    rules::{Ticks, recording::Recording},
};

/// A simulated player. Its times are means: each wait is from half to one and a half times as long.
#[derive(Clone, Copy)]
pub struct Player {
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
pub const PLAYERS: [Player; 3] = [NEWCOMER, REGULAR, PRACTISED];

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

impl Player {
    /// Plays until the time runs out.
    pub fn record(self, recording: &mut Recording<Ten>) {
        while !recording.is_finished() {
            let (game, random) = recording.with_random();
            let is_greedy = game.mode() == Mode::Rush && !game.pays_only_pairs();
            let longest = if is_greedy { self.longest } else { 2 };
            let mut tiles = game.tiles().to_vec();
            random.shuffle(&mut tiles);
            let mut counts = (2..=longest).rev().chain(longest + 1..=TARGET.into());
            let Some(mut picks) = counts.find_map(|count| group(&tiles, count, TARGET)) else {
                recording.wait(1);
                continue;
            };
            let mut wait = self.look * (picks.len() * (picks.len() - 1) / 2) as Ticks;
            if random.below(100) < self.slips {
                picks.splice(..0, [tiles[tiles.len() - 1]; 2]);
            }
            for Tile { id, .. } in picks {
                recording.hesitate(std::mem::take(&mut wait) + self.reach);
                // The tile may have drifted meanwhile, and the time may have run out.
                let tile = recording.game().tiles().iter().find(|tile| tile.id == id).copied();
                tile.into_iter().for_each(|tile| recording.act(Action::Pick(tile.cell)));
            }
        }
    }
}
