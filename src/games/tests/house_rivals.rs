//! The house rivals play every ranked mode, by the rules and at a person's speed.

use std::sync::atomic::AtomicBool;

use super::{GAMES, every_mode, setup, shipped};
use crate::rules::{
    Grade, Medal, Setup,
    run::{Replay, Scored},
};

fn play(setup: &Setup, medal: Medal) -> Replay {
    let house = GAMES.get(setup.game).house_rival.unwrap();
    house(setup, medal, &AtomicBool::new(false)).unwrap_or_else(|| panic!("{setup:?}"))
}

#[test]
fn every_mode_with_medals_has_three_rivals_whose_runs_would_be_ranked() {
    let listed = shipped().flat_map(|game| every_mode(game, 3));
    let generated = shipped().filter_map(|game| Setup::generated(game, Grade::EASY, 3));
    let mut tables = 0;
    for setup in listed.chain(generated) {
        let Some(targets) = (GAMES.get(setup.game).medals)(setup.table()) else { continue };
        for medal in Medal::ALL {
            let replay = play(&setup, medal);
            let scored = Scored::verified(&replay).unwrap_or_else(|it| panic!("{setup:?}: {it}"));
            assert!(!replay.is_too_fast(), "{setup:?}");
            // A score depends on luck, but a puzzle's rival always earns its medal.
            let earned = targets.earned_by(scored.result.figure());
            assert!(!targets.are_in_moves() || earned >= Some(medal), "{setup:?} {medal:?}");
        }
        tables += 1;
    }
    assert!(tables >= 14, "{tables}");
}

#[test]
fn a_weaker_rival_takes_more_moves_and_each_plays_a_deal_the_same_way_every_time() {
    for names in [["klotski", "original", "classic"], ["ten", "puzzle", "20"]] {
        let setup = setup(names, 1);
        let runs = Medal::ALL.map(|medal| play(&setup, medal));
        let [bronze, silver, gold] = runs.each_ref().map(|it| it.result.unwrap().figure().number());
        assert!(bronze > silver && silver > gold, "{names:?}: {bronze}, {silver}, {gold}");
        assert_eq!(play(&setup, Medal::Silver), runs[1]);
    }
}

#[test]
fn a_rival_that_is_called_off_begins_no_second_search() {
    let tray = setup(["klotski", "trays", "pennant"], 1);
    let house = GAMES.get(tray.game).house_rival.unwrap();
    assert_eq!(house(&tray, Medal::Gold, &AtomicBool::new(true)), None);
}
