//! The medals match what the bots can do.

use crate::{
    games::ten::{
        bots::surveying::{TABLES, percent_reaching, scores},
        medals,
        rules::{Mode, Ten},
    },
    rules::{Medal, Setup},
};

#[test]
fn each_medal_is_in_reach_of_its_bot_and_beyond_the_weaker_one() {
    for (mode, [bronze, silver, gold]) in TABLES {
        let [newcomer, regular, practised] = scores(mode, 30);
        let own = [(&newcomer, bronze), (&regular, silver), (&practised, gold)];
        let own = own.map(|(scores, target)| percent_reaching(scores, target));
        let beyond = [percent_reaching(&newcomer, silver), percent_reaching(&regular, gold)];
        assert!(own[0] >= 70 && own[1] >= 30 && own[2] >= 30, "{mode:?}: {own:?}");
        assert!(beyond[0] <= 5 && beyond[1] <= 5, "{mode:?}: {beyond:?}");
    }
}

#[test]
fn a_rush_keeps_the_targets_of_the_rules_that_it_began_under() {
    let targets = |rules| {
        let table = Setup { rules, ..Setup::of::<Ten>(Mode::Rush, 0) }.table();
        Medal::ALL.map(|medal| medals::targets(table).unwrap().target(medal).number())
    };
    assert_eq!([1, 2].map(targets), [[180, 1100, 3800], medals::RUSH]);
}
