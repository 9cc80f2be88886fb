mod faults;
mod history;
mod repair;
mod results;
mod saves;
mod sharing;

use std::{iter, sync::mpsc, time::Duration};

use super::{messages::Unavailable, *};
use crate::{
    games::{
        GAMES,
        eight::rules::Eight,
        gems::rules::Gems,
        ten::rules::Ten,
        tests::replays::{eight_to_stage, gems_run},
    },
    rules::{
        Game, GameId, Outcome, Progress, Setup,
        run::{PlayerName, Replay, Step, TableId},
    },
};

fn folders() -> (tempfile::TempDir, Folders) {
    let root = tempfile::tempdir().unwrap();
    let folders = Folders::locate(Some(root.path().into())).unwrap();
    (root, folders)
}

fn open(folders: &Folders) -> Store {
    Store::open(
        folders,
        &GAMES.ids(),
        Options { connect: Some(crate::ranking::Client::connect), ..Options::default() },
    )
}

fn replies(store: &Store) -> Vec<Reply> {
    let _ = store.settle();
    iter::from_fn(|| store.poll()).collect()
}

fn table(game: GameId) -> TableId {
    Setup::new(game, 0).table()
}

fn local_table(store: &Store, game: GameId) -> Vec<Entry> {
    store.request_table(Scope::Local, table(game));
    match replies(store).pop() {
        Some(Reply::Table { entries, .. }) => entries.unwrap(),
        other => panic!("{other:?}"),
    }
}

/// Saves as a run in play does, with only the steps that the store lacks.
fn save(store: &mut Store, run: RunId, mut replay: Replay) {
    replay.actions.drain(..store.saved(run).map_or(0, SavedGame::steps));
    store.save_run(SavedGame { run, replay, progress: None });
}

/// Returns the game's saves, most recently played first.
fn saves(store: &Store, game: GameId) -> Vec<Replay> {
    store.saves_of(game).map(|save| save.replay.clone()).collect()
}

fn notices(store: &Store) -> Vec<Notice> {
    let notice = |reply| if let Reply::Notice(notice) = reply { Some(notice) } else { None };
    replies(store).into_iter().filter_map(notice).collect()
}

fn run_sql(path: &std::path::Path, sql: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

const VERSION_1: &str = include_str!("../../../tests/fixtures/v1/karakuri.sql");
const VERSION_2: &str = include_str!("../../../tests/fixtures/v2/karakuri.sql");

/// Makes a run that claims any score, which the local tables accept without checking.
fn scoring(score: u32) -> Replay {
    Replay { result: Some(Outcome::Score { score }), ..gems_run(1) }
}

fn standing(store: &mut Store, run: RunId, replay: Replay) -> Option<(u32, bool)> {
    store.record(run, replay);
    match replies(store).pop() {
        Some(Reply::Recorded { standing, .. }) => standing.map(|s| (s.place, s.is_personal_best)),
        other => panic!("{other:?}"),
    }
}

#[test]
fn everything_is_there_after_closing() {
    let (_root, folders) = folders();
    let (mut store, run) = (open(&folders), RunId::fresh());
    (1..=3).for_each(|stage| save(&mut store, run, eight_to_stage(stage)));
    save(&mut store, RunId::fresh(), gems_run(1));
    let forgotten = RunId::fresh();
    save(&mut store, forgotten, gems_run(2));
    store.forget_save(forgotten);
    store.record(RunId::fresh(), scoring(70));
    store.save_settings(Settings { muted: true, ..Settings::default() });
    assert_eq!(store.best(table(Gems::ID)), Some(Outcome::Score { score: 70 }));
    drop(store);

    let store = open(&folders);
    assert_eq!(saves(&store, Eight::ID), [eight_to_stage(3)]);
    assert_eq!(saves(&store, Gems::ID), [gems_run(1)]);
    assert_eq!(store.best(table(Gems::ID)), Some(Outcome::Score { score: 70 }));
    assert!(store.settings().muted);
    assert_eq!(replies(&store), []);
}

#[test]
fn places_follow_results_then_age_and_assisted_runs_have_none() {
    let (_root, folders) = folders();
    let mut store = open(&folders);
    let places = [20, 10, 20, 30].map(|score| standing(&mut store, RunId::fresh(), scoring(score)));
    assert_eq!(places, [(1, true), (2, false), (2, false), (1, true)].map(Some));
    let mut assisted = scoring(99);
    assisted.actions.insert(0, (0, Step::Assist));
    assert_eq!(standing(&mut store, RunId::fresh(), assisted), None);

    let rows = local_table(&store, Gems::ID).into_iter();
    let rows: Vec<_> = rows.map(|row| (-row.result.rank_key().0, row.assisted)).collect();
    assert_eq!(rows, [(30, false), (20, false), (20, false), (10, false), (99, true)]);
    assert_eq!(store.best(table(Gems::ID)), Some(Outcome::Score { score: 30 }));
}

#[test]
fn each_name_has_its_own_personal_best() {
    let (_root, folders) = folders();
    let mut store = open(&folders);
    let places = [("Aki", 30), ("Ben", 10), ("Ben", 20), ("Aki", 25)].map(|(name, score)| {
        let replay = Replay { player: PlayerName::new(name), ..scoring(score) };
        standing(&mut store, RunId::fresh(), replay)
    });
    assert_eq!(places, [(1, true), (2, true), (2, true), (2, false)].map(Some));
}

#[test]
fn a_ladder_run_keeps_one_row_and_never_falls_back() {
    let (_root, folders) = folders();
    let (mut store, run) = (open(&folders), RunId::fresh());
    for stage in [1, 2, 3, 3, 2] {
        assert_eq!(standing(&mut store, run, eight_to_stage(stage)), Some((1, true)));
    }
    let [only] = &local_table(&store, Eight::ID)[..] else { panic!("not one row") };
    store.request_replay(Scope::Local, only.id);
    let replay = Ok(Box::new(eight_to_stage(3)));
    assert_eq!(replies(&store), [Reply::Replay { scope: Scope::Local, id: only.id, replay }]);
}

#[test]
fn a_reply_wakes_the_app() {
    let (_root, folders) = folders();
    let (wake, woken) = mpsc::channel();
    let wake = std::sync::Arc::new(move || wake.send(()).unwrap());
    let store = Store::open(
        &folders,
        &GAMES.ids(),
        Options { connect: None, server: None, wake: Some(wake) },
    );
    store.request_table(Scope::Shared, table(Ten::ID));
    woken.recv_timeout(Duration::from_secs(60)).unwrap();
    assert!(matches!(store.poll(), Some(Reply::Table { entries: Err(Unavailable::NoServer), .. })));
}

#[test]
fn a_version_1_database_opens() {
    let (_root, folders) = folders();
    run_sql(&folders.database(), VERSION_1);
    let store = open(&folders);
    assert_eq!(replies(&store), []);
    let saved = store.saves_of(Gems::ID).next().unwrap().clone();
    assert_eq!((&saved.replay, saved.progress), (&gems_run(1), Some(Progress::Score(1560))));
    let [entry] = &local_table(&store, Gems::ID)[..] else { panic!("not one row") };
    assert_eq!((entry.player.as_str(), Some(entry.result)), ("あき", gems_run(1).result));
    assert_eq!(entry.date.to_string(), "2026-12-25");

    // A run that was stored then is still known for the same one.
    let mut store = store;
    store.record(saved.run, gems_run(1));
    assert_eq!(local_table(&store, Gems::ID).len(), 1);
}
