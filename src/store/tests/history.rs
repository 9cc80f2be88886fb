//! Runs, time played and levels reached, from this version and from the earlier ones.

use super::*;
use crate::{
    games::{
        klotski::rules::Klotski,
        maze::{
            bots::steady::cautious_way,
            rules::{Action, Maze},
        },
        tests::setup,
    },
    rules::{LevelId, run::Run},
};

pub fn history(store: &Store, game: GameId) -> History {
    store.request_history(game);
    match replies(store).pop() {
        Some(Reply::History { history, .. }) => history.unwrap(),
        other => panic!("{other:?}"),
    }
}

/// Returns the numbers of runs, ticks and results.
fn totals(store: &Store, game: GameId) -> (u32, u64, usize) {
    let History { runs, ticks, results } = history(store, game);
    (runs, ticks, results.len())
}

fn arcade() -> TableId {
    setup(["maze", "arcade", ""], 0).table()
}

/// Plays well up to `stage`, then stops there or, if `is_finished`, waits until the run is lost.
fn arcade_run(stage: u32, is_finished: bool) -> Replay {
    let mut run = Run::<Maze>::start(setup(["maze", "arcade", ""], 1)).unwrap();
    while !run.is_finished() && (is_finished || run.game().stage() < stage) {
        let way = (run.game().stage() < stage).then(|| cautious_way(run.game())).flatten();
        way.map(|way| run.take(Step::Act(Action::Steer(way)), &mut Vec::new()));
        run.tick(&mut Vec::new());
    }
    Replay::of(&run, &PlayerName::default())
}

#[test]
fn every_run_counts_once_however_it_ends() {
    let ((_root, folders), whole) = (folders(), gems_run(1));
    let mut store = open(&folders);
    let [ranked, unranked, replaced, untouched] = [(); 4].map(|()| RunId::fresh());
    let opening =
        |steps, ticks| Replay { actions: whole.actions[..steps].into(), ticks, ..whole.clone() };
    save(&mut store, untouched, opening(0, 7));
    for run in [ranked, unranked, replaced] {
        save(&mut store, run, opening(1, 20));
        save(&mut store, run, opening(2, 40));
    }
    store.record(ranked, scoring(70));
    store.end_run(ranked, PlayTime { game: Gems::ID, ticks: 600 });
    store.end_run(unranked, PlayTime { game: Gems::ID, ticks: 100 });
    store.forget_save(replaced);
    store.record(RunId::fresh(), scoring(50));
    drop(store);

    let store = open(&folders);
    assert_eq!([Gems::ID, Ten::ID].map(|game| totals(&store, game)), [(3, 740, 2), (0, 0, 0)]);
    let scores =
        history(&store, Gems::ID).results.into_iter().map(|it| it.outcome.figure().number());
    assert_eq!(Vec::from_iter(scores), [70, 50]);
}

#[test]
fn the_furthest_level_is_kept_whichever_copy_writes_last() {
    let (_root, folders) = folders();
    let (mut first, mut second) = (open(&folders), open(&folders));
    [4, 2].into_iter().for_each(|level| first.note_reached(arcade(), LevelId(level)));
    drop(first);
    second.note_reached(arcade(), LevelId(3));
    drop(second);
    assert_eq!(open(&folders).reached(arcade().mode), Some(LevelId(4)));
}

#[test]
fn what_each_version_stored_counts() {
    let version_3 = include_str!("../../../tests/fixtures/v3/karakuri.sql");
    for (dump, klotski) in
        [(VERSION_1, (0, 0, 0)), (VERSION_2, (2, 180, 0)), (version_3, (2, 180, 0))]
    {
        let (_root, folders) = folders();
        run_sql(&folders.database(), dump);
        let mut store = open(&folders);
        assert_eq!(replies(&store), []);
        // The run of Gems has both a result and a save.
        assert_eq!(
            [Gems::ID, Klotski::ID].map(|game| totals(&store, game)),
            [(1, 600, 1), klotski]
        );
        assert_eq!(store.reached(arcade().mode), (dump == version_3).then_some(LevelId(2)));
        // Going on with a stored run does not count it again.
        let saved = store.saves_of(Klotski::ID).last().map(|save| save.run);
        saved
            .into_iter()
            .for_each(|run| store.end_run(run, PlayTime { game: Klotski::ID, ticks: 0 }));
        assert_eq!(totals(&store, Klotski::ID), klotski);
    }
}

#[test]
fn stages_that_stored_runs_reached_are_found_by_playing_them() {
    let (finished, saved) = (arcade_run(2, true), arcade_run(3, false));
    let result = format!(
        "INSERT INTO runs (lineage, digest, game, mode, level, assisted, major, minor, player, result, replay)
         VALUES ('a', 'a', 'maze', 'arcade', '', 0, -1, 0, '', '{}', '{}'),
                ('b', 'b', 'maze', 'arcade', '', 0, -2, 0, '', '{{\"score\":2}}', '{{');
         INSERT INTO rankings VALUES ('maze', 'arcade', '', 2);",
        serde_json::json!(finished.result),
        finished.to_json()
    );
    let save = format!("INSERT INTO saves VALUES ('maze', 7, '{}')", saved.to_json());
    for (dump, rows, stage) in
        [(VERSION_1, &result, 2), (VERSION_2, &result, 2), (VERSION_1, &save, 3)]
    {
        let (_root, folders) = folders();
        run_sql(&folders.database(), dump);
        run_sql(&folders.database(), rows);
        drop(open(&folders));
        let store = open(&folders);
        assert_eq!(store.reached(arcade().mode), Some(LevelId(stage)));
        assert_eq!(totals(&store, Maze::ID).0, 1);
    }
}
