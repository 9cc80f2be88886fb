use std::{fs, path::Path, thread};

use super::*;
use crate::{
    games::{gems::rules::Gems, ten::rules::Ten},
    rules::Game,
};

fn notices(store: &Store) -> Vec<Notice> {
    let notice = |reply| if let Reply::Notice(notice) = reply { Some(notice) } else { None };
    replies(store).into_iter().filter_map(notice).collect()
}

fn with_one_score() -> (tempfile::TempDir, Folders) {
    let (root, folders) = folders();
    open(&folders).record(RunId::fresh(), scoring(10));
    (root, folders)
}

fn run_sql(path: &Path, sql: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

#[test]
fn each_damaged_database_is_set_aside_whole() {
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| bytes[..16].fill(b'x'),
        |bytes| bytes.truncate(5000),
        |bytes| bytes[4096..12288].fill(7),
    ];
    let (_root, folders) = with_one_score();
    let mut kept = Vec::new();
    for damage in damages {
        let mut bytes = fs::read(folders.database()).unwrap();
        damage(&mut bytes);
        fs::write(folders.database(), &bytes).unwrap();
        let mut store = open(&folders);
        let [Notice::SetAside { kept_as, .. }] = &notices(&store)[..] else { panic!("no notice") };
        kept.push((kept_as.clone(), bytes));
        assert_eq!(standing(&mut store, RunId::fresh(), scoring(5)), Some((1, true)));
    }
    assert!(kept.into_iter().all(|(path, bytes)| fs::read(path).unwrap() == bytes));
}

#[test]
fn a_newer_database_is_left_untouched() {
    let (_root, folders) = with_one_score();
    run_sql(&folders.database(), "PRAGMA user_version = 2");
    let before = fs::read(folders.database()).unwrap();
    let mut store = open(&folders);
    assert_eq!(notices(&store), [Notice::NewerData { file: folders.database() }]);
    assert_eq!(standing(&mut store, RunId::fresh(), scoring(5)), Some((1, true)));
    drop(store);
    assert!(fs::read(folders.database()).unwrap() == before);
}

#[test]
fn an_unreadable_save_is_reported_once() {
    let (_root, folders) = with_one_score();
    run_sql(&folders.database(), "INSERT INTO saves VALUES ('ten', 1, '{')");
    assert_eq!(notices(&open(&folders)), [Notice::SaveSetAside { game: Ten::ID }]);
    assert_eq!(notices(&open(&folders)), []);
}

#[test]
fn a_save_that_was_set_aside_comes_back_when_it_can_be_continued() {
    let ((_root, folders), run) = (folders(), RunId::fresh());
    open(&folders)
        .save_run(run, Replay { setup: Setup { rules: 2, ..gems_run(1).setup }, ..gems_run(1) });
    assert_eq!(open(&folders).saved(Gems::ID), None);
    let older = "UPDATE unreadable_saves SET replay = json_set(replay, '$.rules', 1)";
    run_sql(&folders.database(), older);
    assert_eq!(open(&folders).saved(Gems::ID), Some(&SavedGame { run, replay: gems_run(1) }));
    open(&folders).forget_save(run);
    assert_eq!(open(&folders).saved(Gems::ID), None);
}

#[test]
fn read_only_files_are_still_read_and_play_goes_on() {
    let (_root, folders) = with_one_score();
    let paths = [folders.database(), folders.settings()];
    for path in &paths {
        let mut permissions = fs::metadata(path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(path, permissions).unwrap();
    }
    let contents = || paths.clone().map(|path| fs::read(path).unwrap());
    let before = contents();
    let mut store = open(&folders);
    store.save_settings(Settings { muted: true, ..Settings::default() });
    assert!(matches!(notices(&store)[..], [Notice::CannotSave { .. }, Notice::CannotSave { .. }]));
    assert_eq!(standing(&mut store, RunId::fresh(), scoring(5)), Some((2, false)));
    drop(store);
    assert!(contents() == before);
}

#[test]
fn a_folder_that_cannot_be_made_costs_only_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut store = open(&Folders::locate(Some(file.path().join("data"))).unwrap());
    assert!(matches!(notices(&store)[..], [Notice::CannotSave { .. }, ..]));
    assert_eq!(standing(&mut store, RunId::fresh(), scoring(5)), Some((1, true)));
}

#[test]
fn on_a_full_disk_runs_wait_until_there_is_room() {
    let (_root, folders) = with_one_score();
    run_sql(&folders.database(), "CREATE TABLE ballast AS SELECT zeroblob(1000000)");
    let database = Database::open(&folders.database(), &GAMES.ids(), &mut Vec::new()).unwrap();
    // SQLite now fails as it does on a full disk whenever the file would grow.
    database.sql.pragma_update(None, "max_page_count", 1).unwrap();
    let mut store = Store::with_database(database, Vec::new(), &folders, Options::default());
    (0..20).for_each(|score| store.record(RunId::fresh(), scoring(score)));
    let [Notice::CannotSave { cause, .. }] = &notices(&store)[..] else { panic!("not one notice") };
    assert!(cause.contains("full"), "{cause}");
    assert_eq!(standing(&mut store, RunId::fresh(), scoring(99)), Some((1, true)));

    run_sql(&folders.database(), "DROP TABLE ballast");
    drop(store);
    assert_eq!(local_table(&open(&folders), Gems::ID).len(), 22);
}

#[test]
fn copies_that_start_together_lose_nothing() {
    let (_root, folders) = folders();
    let changes: [fn(&mut Settings); 2] = [|s| s.muted = true, |s| s.theme = "neon".into()];
    thread::scope(|scope| {
        for change in changes {
            let folders = &folders;
            scope.spawn(move || {
                let mut store = open(folders);
                let mut settings = store.settings().clone();
                change(&mut settings);
                store.save_settings(settings);
                (0..25).for_each(|score| store.record(RunId::fresh(), scoring(score)));
                assert_eq!(notices(&store), []);
            });
        }
    });
    let store = open(&folders);
    assert_eq!(local_table(&store, Gems::ID).len(), 50);
    assert_eq!((store.settings().muted, store.settings().theme.as_str()), (true, "neon"));
}
