use std::collections::BTreeSet;

use super::{every_mode, setup, shipped};
use crate::{
    games::{GAMES, eight::rules::Eight, klotski::rules::Klotski, ten::rules::Ten},
    play::session::SessionStart,
    rules::{
        Date, Game, Outcome, Phase, Setup,
        bot::{self, AnyBot},
        share,
    },
};

type Ending = Result<(Phase, Option<Outcome>), String>;

fn bot_for(setup: &Setup) -> AnyBot {
    GAMES.get(setup.game).test_bot.unwrap_or_else(|| panic!("{} has no test_bot", setup.game))
}

fn ending(setup: &Setup, looks: u32) -> Ending {
    (bot_for(setup).play)(setup, looks).map_err(|error| error.to_string())
}

#[test]
fn a_bot_finishes_every_mode_that_ends() {
    for setup in GAMES.ids().into_iter().flat_map(|game| every_mode(game, 1)) {
        let is_endless = (bot_for(&setup).is_endless)(setup.mode);
        let (phase, outcome) = ending(&setup, if is_endless { 1000 } else { 1_000_000 }).unwrap();
        assert_eq!(phase.is_finished(), !is_endless, "{setup:?}");
        assert_eq!(outcome.is_some(), setup.mode.is_ranked, "{setup:?}");
    }
}

#[test]
fn a_bot_finishes_free_play() {
    let game: Eight = bot::finish(&setup(["eight", "fifteen", "free"], 4));
    assert_eq!((game.phase(), game.outcome()), (Phase::Won, None));
}

/// Rankings and codes of these modes depend on every figure and random draw in them.
#[test]
fn what_replays_rely_on_is_pinned() {
    let outcome = |setup: Setup| ending(&setup, 1_000_000).unwrap().1.unwrap().rank_key();
    let modes = [["gems", "arcade", ""], ["maze", "arcade", ""], ["ten", "rush", ""]];
    let scores = modes.map(|names| -outcome(setup(names, 1)).0);
    assert_eq!(-outcome(Setup { rules: 1, ..setup(["ten", "rush", ""], 1) }).0, 6900);
    let daily = Setup::daily(Klotski::ID, "2027-01-01".parse().unwrap());
    let tray = Klotski::start(&daily).unwrap().board().to_string();
    let fifteen = setup(["eight", "fifteen", ""], 1);
    let frame = bot::play::<Eight>(&fifteen, 300).board().to_string();
    assert_eq!(
        (scores, daily.seed, tray.as_str(), frame.as_str()),
        (
            [13410, 32380, 36950],
            4617374252519122816,
            "DAAE/FAAG/FHI./JJK./LLKM",
            "1 2 3 4/5 6 0 8/9 10 7 12/13 14 11 15"
        )
    );
}

#[test]
fn daily_puzzles_are_ranked_and_cannot_be_bent() {
    let date: Date = "2027-01-01".parse().unwrap();
    for game in shipped() {
        let daily = Setup::daily(game, date);
        assert_eq!(daily.level_name().as_deref(), Some("daily-2027-01-01"));
        assert_ne!(daily.seed, Setup::daily(game, date.previous().unwrap()).seed);
        assert!(ending(&daily, 1_000_000).unwrap().1.is_some(), "{game}");
        for bent in [
            Setup { seed: daily.seed + 1, ..daily.clone() },
            Setup {
                mode: game.modes().filter(|&it| game.has_daily(it)).last().unwrap(),
                seed: 0,
                ..daily.clone()
            },
            Setup { board: Some("123456708".into()), ..daily.clone() },
        ] {
            assert!(ending(&bent, 0).unwrap_err().contains("daily puzzle of 2027-01-01"));
        }
        let undated = daily.on_level_named("daily-2027-02-30");
        assert!(undated.unwrap_err().to_string().contains("not a date"));
    }
}

/// Otherwise a pause would stop the clock and leave the board on view, to be studied for free.
#[test]
fn every_puzzle_is_timed_since_time_counts_in_its_ranking() {
    let puzzles = shipped().flat_map(|game| every_mode(game, 1)).filter(|it| it.mode.has_generator);
    let is_timed = |setup| GAMES.open(SessionStart::New(setup)).unwrap().status().is_timed;
    assert_eq!(Vec::from_iter(puzzles.map(is_timed)), [true; 5]);
}

#[test]
fn options_that_a_game_lacks_are_named() {
    let (ten, other) = (Setup::new(Ten::ID, 0), setup(["klotski", "campaign", "7"], 0));
    let message = |setup: Setup| setup.check().unwrap_err().to_string();
    assert_eq!(ten.check(), Ok(()));
    assert!(message(Setup { mode: other.mode, ..ten.clone() }).contains("modes are: original"));
    assert!(message(Setup { level: other.level, ..ten.clone() }).contains("no levels"));
    assert!(message(ten.on_board("1")).contains("not take a board"));
}

#[test]
fn no_two_games_or_modes_share_a_number() {
    let games = GAMES.ids();
    let numbers = BTreeSet::from_iter(games.iter().map(|game| game.number()));
    let codes = Vec::from_iter(games.iter().flat_map(|game| game.modes()).map(|mode| mode.code));
    assert_eq!((numbers.len(), BTreeSet::from_iter(&codes).len()), (games.len(), codes.len()));
    assert!(codes.iter().all(|&code| usize::from(code) < share::MODE_CODES));
}
