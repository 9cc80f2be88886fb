use strum::IntoEnumIterator;

use super::bots::{self, Bot};
use crate::{
    games::{
        eight::rules::Eight, gems::rules::Gems, klotski::rules::Klotski, maze::rules::Maze,
        ten::rules::Ten,
    },
    rules::{Date, Game, GameId, Mode, Outcome, Phase, Setup},
};

type Ending = Result<(Phase, Option<Outcome>), String>;

fn ending(setup: &Setup, looks: u32) -> Ending {
    fn of<G: Bot>(setup: &Setup, looks: u32) -> Ending {
        G::start(setup).map_err(|error| error.to_string())?;
        let game: G = bots::play(setup, looks);
        Ok((game.phase(), game.outcome()))
    }
    match setup.game {
        GameId::Klotski => of::<Klotski>(setup, looks),
        GameId::Eight => of::<Eight>(setup, looks),
        GameId::Gems => of::<Gems>(setup, looks),
        GameId::Maze => of::<Maze>(setup, looks),
        GameId::Ten => of::<Ten>(setup, looks),
    }
}

#[test]
fn a_bot_finishes_every_mode_that_ends() {
    for game in GameId::iter() {
        for &mode in game.modes() {
            let is_endless = mode == Mode::Zen || (game, mode) == (GameId::Gems, Mode::Original);
            let looks = if is_endless { 1000 } else { 1_000_000 };
            let (phase, outcome) = ending(&Setup { mode, ..Setup::new(game, 1) }, looks).unwrap();
            assert_eq!(phase.is_finished(), !is_endless, "{game} {mode}");
            assert_eq!(outcome.is_some(), !is_endless && mode != Mode::Practice, "{game} {mode}");
        }
    }
}

#[test]
fn a_bot_finishes_free_play() {
    let free = Setup { level: Some("free".into()), ..Setup::new(GameId::Eight, 4) };
    let game: Eight = bots::finish(&Setup { mode: Mode::Fifteen, ..free });
    assert_eq!((game.phase(), game.outcome()), (Phase::Won, None));
}

/// Rankings and codes of these modes depend on every figure and random draw in them.
#[test]
fn what_replays_rely_on_is_pinned() {
    let outcome = |setup: Setup| ending(&setup, 1_000_000).unwrap().1.unwrap().rank_key();
    let modes =
        [(GameId::Gems, Mode::Arcade), (GameId::Maze, Mode::Arcade), (GameId::Ten, Mode::Rush)];
    let scores = modes.map(|(game, mode)| -outcome(Setup { mode, ..Setup::new(game, 1) }).0);
    let daily = Setup::daily(GameId::Klotski, "2027-01-01".parse().unwrap());
    let tray = Klotski::start(&daily).unwrap().board().to_string();
    let fifteen = Setup { mode: Mode::Fifteen, ..Setup::new(GameId::Eight, 1) };
    let frame = bots::play::<Eight>(&fifteen, 300).board().to_string();
    assert_eq!(
        (scores, daily.seed, tray.as_str(), frame.as_str()),
        (
            [13410, 32380, 6900],
            4617374252519122816,
            "DAAE/FAAG/FHI./JJK./LLKM",
            "1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15"
        )
    );
}

#[test]
fn daily_puzzles_are_ranked_and_cannot_be_bent() {
    let date: Date = "2027-01-01".parse().unwrap();
    for game in GameId::iter() {
        let daily = Setup::daily(game, date);
        assert_eq!(daily.level.as_deref(), Some("daily-2027-01-01"));
        assert_ne!(daily.seed, Setup::daily(game, date.previous().unwrap()).seed);
        assert!(ending(&daily, 1_000_000).unwrap().1.is_some(), "{game}");
        for bent in [
            Setup { seed: daily.seed + 1, ..daily.clone() },
            Setup { mode: game.modes()[1], ..daily.clone() },
            Setup { board: Some("123456708".into()), ..daily.clone() },
        ] {
            assert!(ending(&bent, 0).unwrap_err().contains("daily puzzle of 2027-01-01"));
        }
        let undated = Setup { level: Some("daily-2027-02-30".into()), ..daily };
        assert!(ending(&undated, 0).unwrap_err().contains("not a date"));
    }
}
