//! What stays true of a result: its medal, its ranking, and its place in the history.

use super::*;
use crate::{
    games::{lights_out::rules::LightsOut, tests::setup},
    ranking::{Client, Limits, tests::TestServer},
    rules::{
        Medal::{self, Bronze, Gold, Silver},
        MedalTargets,
        run::{PlayerName, Rejection, Scored},
    },
};

/// A released version 3 database with results of every game, a run that waits for a server, and
/// daily puzzles for which help was seen. `VERSION_4` is the same database after migration.
const RESULTS_3: &str = include_str!("../../../tests/fixtures/v3/results.sql");
const VERSION_4: &str = include_str!("../../../tests/fixtures/v4/karakuri.sql");

type TargetsOf = fn(TableId) -> Option<MedalTargets>;

const REAL: TargetsOf = |table| (GAMES.get(table.game).medals)(table);
const OUT_OF_REACH: TargetsOf = |_| Some(MedalTargets::score([u32::MAX; 3]));

fn judged_by(targets: TargetsOf, folders: &Folders) -> Store {
    let mut store = open(folders);
    store.judge_by(targets);
    store
}

fn named(names: [&str; 3]) -> TableId {
    TableId::named(names, &GAMES.ids()).unwrap()
}

fn plotted(store: &Store, game: GameId) -> Vec<(TableId, u32, Option<Medal>)> {
    let results = history::history(store, game).results.into_iter();
    results.map(|it| (it.table, it.outcome.figure().number(), it.medal)).collect()
}

#[test]
fn a_run_that_is_named_later_keeps_its_id_its_date_and_its_medal() {
    let (_root, folders) = folders();
    let by = |name, score| Replay { player: PlayerName::new(name), ..scoring(score) };
    let mut store = judged_by(REAL, &folders);
    [by("", 1800), by("Ben", 900)].into_iter().for_each(|run| store.record(RunId::fresh(), run));
    drop(store);
    let database = rusqlite::Connection::open(folders.database()).unwrap();
    database.execute("UPDATE runs SET recorded_at = 1000000000", []).unwrap();
    drop(database);

    let mut store = judged_by(OUT_OF_REACH, &folders);
    let mut expected = local_table(&store, Gems::ID);
    expected[0].player = PlayerName::new("Aki");
    store.name_runs(PlayerName::new("Aki"));
    store.settle().unwrap();
    assert_eq!(local_table(&store, Gems::ID), expected);
    drop(store);
    assert_eq!(judged_by(OUT_OF_REACH, &folders).medal(table(Gems::ID)), Some(Silver));
}

#[test]
fn a_medal_outlasts_its_targets() {
    let (_root, folders) = folders();
    let mut store = judged_by(REAL, &folders);
    [1399, 1800].into_iter().for_each(|score| store.record(RunId::fresh(), scoring(score)));
    assert_eq!(store.medal(table(Gems::ID)), Some(Silver));
    drop(store);

    let mut store = judged_by(OUT_OF_REACH, &folders);
    store.record(RunId::fresh(), scoring(9000));
    assert_eq!(store.medal(table(Gems::ID)), Some(Silver));
    let medals = plotted(&store, Gems::ID).into_iter().map(|result| result.2);
    assert_eq!(Vec::from_iter(medals), [None, Some(Silver), None]);
}

#[test]
fn a_ladder_that_goes_on_under_harder_targets_keeps_its_medal() {
    let ((_root, folders), run) = (folders(), RunId::fresh());
    judged_by(REAL, &folders).record(run, eight_to_stage(3));
    judged_by(OUT_OF_REACH, &folders).record(run, eight_to_stage(4));
    assert_eq!(plotted(&open(&folders), Eight::ID), [(table(Eight::ID), 4, Some(Bronze))]);
}

#[test]
fn results_of_every_version_have_the_medals_that_their_release_showed() {
    let gems = [(["gems", "classic", ""], Some(Bronze))];
    let all = [
        (["gems", "classic", ""], Some(Bronze)),
        (["eight", "fifteen", ""], Some(Gold)),
        (["klotski", "original", "classic"], Some(Gold)),
        (["klotski", "original", "daily-2026-03-01"], Some(Gold)),
        (["klotski", "original", "daily-2026-03-02"], None),
        (["maze", "original", ""], None),
        (["ten", "original", ""], Some(Gold)),
        (["ten", "puzzle", "4"], Some(Silver)),
        (["ten", "rush", ""], Some(Silver)),
    ];
    for (dump, medals) in
        [(VERSION_1, &gems[..]), (VERSION_2, &gems), (RESULTS_3, &all), (VERSION_4, &all)]
    {
        let (_root, folders) = folders();
        run_sql(&folders.database(), dump);
        for targets in [REAL, OUT_OF_REACH] {
            let store = judged_by(targets, &folders);
            assert_eq!(replies(&store), []);
            for &(names, medal) in medals {
                assert_eq!(store.medal(named(names)), medal, "{names:?}");
            }
        }
    }
}

#[test]
fn help_that_an_earlier_version_stored_is_remembered() {
    for dump in [RESULTS_3, VERSION_4] {
        let (_root, folders) = folders();
        run_sql(&folders.database(), dump);
        let store = open(&folders);
        let days = [("klotski", 1), ("klotski", 2), ("eight", 2), ("klotski", 3)];
        let was_helped = days.map(|(game, day)| {
            store.is_practice_only(named([game, "original", &format!("daily-2026-03-0{day}")]))
        });
        assert_eq!(was_helped, [false, true, false, true]);
    }
}

#[test]
fn a_run_that_waited_in_version_3_goes_only_to_the_server_in_the_settings() {
    let (_root, folders) = folders();
    let [own, other] = [(); 2].map(|()| TestServer::start(Limits::default()));
    run_sql(&folders.database(), RESULTS_3);
    std::fs::write(folders.settings(), format!("version = 1\nserver = \"{}\"", own.url())).unwrap();
    sharing::connected(&folders, other.url()).settle_shared(sharing::LONG);
    open(&folders).settle_shared(sharing::LONG);
    let maze = named(["maze", "original", ""]);
    let rows = [own, other].map(|server| Client::connect(server.url()).table(maze).unwrap().len());
    assert_eq!(rows, [1, 0]);
}

#[test]
fn a_result_under_earlier_rules_keeps_its_medal_and_a_ranking_of_its_own() {
    let (_root, folders) = folders();
    let solved = |rules, moves| Replay {
        setup: Setup { rules, ..Setup::new(LightsOut::ID, 1) },
        result: Some(Outcome::Solved { moves, ticks: 60 }),
        ..gems_run(1)
    };
    let mut store = judged_by(REAL, &folders);
    store.record(RunId::fresh(), solved(1, 3));
    assert_eq!(standing(&mut store, RunId::fresh(), solved(2, 30)), Some((1, true)));
    drop(store);

    let (store, newest) = (open(&folders), table(LightsOut::ID));
    let [earlier] = Vec::from_iter(store.earlier_tables(newest))[..] else { panic!("not one") };
    let bests = [earlier, newest].map(|table| store.best(table).unwrap().figure().number());
    assert_eq!((bests, Vec::from_iter(store.medals())), ([3, 30], vec![(newest, Gold)]));
    assert_eq!(earlier.to_string(), "lights-out original (rules 1)");
}

#[test]
fn no_number_of_later_results_pushes_another_mode_out_of_the_history() {
    let (_root, folders) = folders();
    let arcade = Replay { setup: setup(["gems", "arcade", ""], 1), ..scoring(7) };
    open(&folders).record(RunId::fresh(), arcade.clone());
    run_sql(
        &folders.database(),
        "WITH RECURSIVE scores (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM scores WHERE n < 5001)
         INSERT INTO runs (lineage, digest, game, mode, level, assisted, major, minor, player, result, replay)
         SELECT n, n, 'gems', 'classic', '', 0, -n, 0, '', json_object('score', n), '' FROM scores",
    );
    let results = plotted(&open(&folders), Gems::ID);
    assert_eq!(results[0], (arcade.setup.table(), 7, None));
    assert!(results[1..].iter().map(|result| result.1).eq(4942..=5001));
}

/// Returns the first 29 of a run's 30 moves, which score 1,380.
fn nearly_finished() -> Replay {
    let mut replay = Replay { result: None, ..gems_run(1) };
    replay.actions.pop();
    replay
}

#[test]
fn a_save_that_is_given_up_leaves_its_score_and_medal_as_a_true_run() {
    let ((_root, folders), replay, run) = (folders(), nearly_finished(), RunId::fresh());
    let progress = replay.progress();
    open(&folders).save_run(SavedGame { run, replay, progress });
    judged_by(|_| Some(MedalTargets::score([1380, 1381, 1382])), &folders).forget_save(run);

    let store = open(&folders);
    let [entry] = &local_table(&store, Gems::ID)[..] else { panic!("not one row") };
    assert_eq!(
        (Some(entry.result.figure()), store.medal(table(Gems::ID))),
        (progress, Some(Bronze))
    );
    assert_eq!(saves(&store, Gems::ID), []);
    store.request_replay(Scope::Local, entry.id);
    let Some(Reply::Replay { replay: Ok(replay), .. }) = replies(&store).pop() else { panic!() };
    assert_eq!(Scored::verified(&replay).map(|run| run.result), Ok(entry.result));
}

#[test]
fn only_an_unfinished_run_with_ranked_points_can_be_stopped() {
    let untouched = Replay { actions: Vec::new(), ..nearly_finished() };
    let unranked = Replay { setup: setup(["gems", "original", ""], 1), ..nearly_finished() };
    for replay in [untouched, unranked, gems_run(1), eight_to_stage(3)] {
        assert_eq!(replay.stopped(), None);
    }
    let stopped = nearly_finished().stopped().unwrap();
    let mut going_on = stopped.clone();
    going_on.actions.extend(gems_run(1).actions.pop());
    assert!(matches!(Scored::verified(&going_on), Err(Rejection::Unplayable(_))));
    let unstopped = Replay { result: stopped.result, ..nearly_finished() };
    assert!(matches!(Scored::verified(&unstopped), Err(Rejection::FalseResult { .. })));
}
