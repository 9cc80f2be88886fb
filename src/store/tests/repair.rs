//! Whatever can still be read is carried out of a damaged database.

use std::fs;

use super::*;

const PAGE: usize = 4096;
const SCORES: u32 = 60;

fn with_scores_and_a_save(folders: &Folders) {
    let (mut store, run) = (open(folders), gems_run(1));
    for score in 0..SCORES {
        store.record(
            RunId::fresh(),
            Replay { result: Some(Outcome::Score { score }), ..run.clone() },
        );
    }
    save(&mut store, RunId::fresh(), eight_to_stage(24));
}

/// Zeroes one of the leaf pages of a table or index, and says how many rows were on it.
fn zero_leaf(folders: &Folders, name: &str, nth: u32) -> u32 {
    let query = "SELECT pageno, ncell FROM dbstat WHERE name = ? AND pagetype = 'leaf' ORDER BY path LIMIT 1 OFFSET ?";
    let sql = rusqlite::Connection::open(folders.database()).unwrap();
    let (page, rows): (u32, u32) = sql.query_row(query, (name, nth), |row| row.try_into()).unwrap();
    drop(sql);
    let mut bytes = fs::read(folders.database()).unwrap();
    bytes[(page as usize - 1) * PAGE..][..PAGE].fill(0);
    fs::write(folders.database(), bytes).unwrap();
    rows
}

/// Returns the numbers of scores and saves in the notice, and checks the first against the table.
fn carried(store: &Store) -> (u32, u32) {
    let [Notice::Rebuilt { scores, saves, .. }] = notices(store)[..] else { panic!("no notice") };
    assert_eq!(local_table(store, Gems::ID).len() as u32, scores);
    (scores, saves)
}

#[test]
fn a_lost_index_costs_nothing() {
    for index in [
        "runs_by_rank",
        "sqlite_autoindex_runs_1",
        "sqlite_autoindex_save_steps_1",
        "rankings",
        "bests",
    ] {
        let (_root, folders) = folders();
        with_scores_and_a_save(&folders);
        zero_leaf(&folders, index, 0);
        let store = open(&folders);
        assert_eq!(carried(&store), (SCORES, 1), "{index}");
        assert_eq!(store.best(table(Gems::ID)), Some(Outcome::Score { score: SCORES - 1 }));
        assert_eq!(saves(&store, Eight::ID), [eight_to_stage(24)]);
        assert_eq!(notices(&open(&folders)), []);
    }
}

#[test]
fn a_lost_page_of_scores_costs_only_its_own() {
    for nth in [0, 5] {
        let (_root, folders) = folders();
        with_scores_and_a_save(&folders);
        let lost = zero_leaf(&folders, "runs", nth);
        assert_eq!(carried(&open(&folders)), (SCORES - lost, 1));
    }
}

#[test]
fn rows_are_found_beyond_a_wide_gap() {
    let (_root, folders) = folders();
    with_scores_and_a_save(&folders);
    run_sql(&folders.database(), "UPDATE runs SET id = id + 1000000; VACUUM");
    let lost = zero_leaf(&folders, "runs", 0);
    assert_eq!(carried(&open(&folders)), (SCORES - lost, 1));
}

#[test]
fn a_save_that_lost_steps_goes_on_from_before_them() {
    let ((_root, folders), whole) = (folders(), eight_to_stage(24));
    with_scores_and_a_save(&folders);
    zero_leaf(&folders, "save_steps", 1);
    let mut store = open(&folders);
    let saved = store.saves_of(Eight::ID).next().unwrap().clone();
    assert!(whole.continues(&saved.replay) && (1..whole.actions.len()).contains(&saved.steps()));
    assert!(matches!(saved.progress, Some(Progress::Stage(2..24))));
    save(&mut store, saved.run, whole.clone());
    drop(store);
    assert_eq!(saves(&open(&folders), Eight::ID), [whole]);
}

#[test]
fn a_damaged_version_1_database_is_repaired_and_migrated() {
    let (_root, folders) = folders();
    run_sql(&folders.database(), VERSION_1);
    zero_leaf(&folders, "runs_by_rank", 0);
    let store = open(&folders);
    assert_eq!((carried(&store), saves(&store, Gems::ID)), ((1, 1), vec![gems_run(1)]));
}
