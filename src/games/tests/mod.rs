mod house_rivals;
mod legibility;
mod modes;
mod pinned;
use super::{GAMES, lights_out};
use crate::rules::{GameId, Setup};

pub mod replays;
mod roles;
mod share;

/// Lists every game but the manual's example.
pub fn shipped() -> impl Iterator<Item = GameId> {
    GAMES.ids().into_iter().filter(|&game| game != lights_out::GAME.id)
}

pub fn every_mode(game: GameId, seed: u64) -> impl Iterator<Item = Setup> {
    game.modes().map(move |mode| Setup { mode, ..Setup::new(game, seed) })
}

/// Makes a setup as the command line would. An empty `level` means the default level.
pub fn setup([game, mode, level]: [&str; 3], seed: u64) -> Setup {
    let game = GameId::named(game, &GAMES.ids()).unwrap();
    let setup = Setup { mode: game.mode_named(mode).unwrap(), ..Setup::new(game, seed) };
    if level.is_empty() { setup } else { setup.on_level_named(level).unwrap() }
}
