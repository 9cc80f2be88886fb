use std::{fs, thread};

use super::*;
use crate::{
    games::{eight::rules::Eight, gems::rules::Gems, ten::rules::Ten},
    rules::Game,
};

fn with_one_score() -> (tempfile::TempDir, Folders) {
    let (root, folders) = folders();
    open(&folders).record(RunId::fresh(), scoring(10));
    (root, folders)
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
        let [Notice::Rebuilt { kept_as, .. }] = &notices(&store)[..] else { panic!("no notice") };
        kept.push((kept_as.clone(), bytes));
        assert_eq!(
            standing(&mut store, RunId::fresh(), scoring(10 * kept.len() as u32 + 5)),
            Some((1, true))
        );
    }
    assert!(kept.into_iter().all(|(path, bytes)| fs::read(path).unwrap() == bytes));
}

#[test]
fn a_newer_database_is_left_untouched() {
    let (_root, folders) = with_one_score();
    run_sql(&folders.database(), "PRAGMA user_version = 1000");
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
    run_sql(
        &folders.database(),
        "INSERT INTO saves (run, turn, game, replay) VALUES (1, 1, 'ten', '{')",
    );
    assert_eq!(notices(&open(&folders)), [Notice::SaveSetAside { game: Ten::ID }]);
    assert_eq!(notices(&open(&folders)), []);
}

#[test]
fn a_save_under_newer_rules_waits_until_it_can_be_continued() {
    let ((_root, folders), run) = (folders(), RunId::fresh());
    let mut newer = gems_run(1);
    newer.setup.rules += 1;
    save(&mut open(&folders), run, newer);
    assert_eq!(saves(&open(&folders), Gems::ID), []);
    run_sql(&folders.database(), "UPDATE saves SET replay = json_set(replay, '$.rules', 1)");
    assert_eq!(saves(&open(&folders), Gems::ID), [gems_run(1)]);
    open(&folders).forget_save(run);
    assert_eq!(saves(&open(&folders), Gems::ID), []);
}

#[test]
fn play_on_a_copy_reaches_the_file_once_that_can_be_written() {
    let (_root, folders) = with_one_score();
    let writable = fs::metadata(folders.database()).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(folders.database(), read_only).unwrap();
    let mut store = open(&folders);
    assert_eq!(store.settle(), Ok(()));
    save(&mut store, RunId::fresh(), eight_to_stage(1));
    store.record(RunId::fresh(), scoring(20));
    assert_eq!(store.settle(), Err("the file is read-only".into()));

    fs::set_permissions(folders.database(), writable).unwrap();
    assert_eq!(store.settle(), Ok(()));
    let store = open(&folders);
    assert_eq!(local_table(&store, Gems::ID).len(), 2);
    assert_eq!(saves(&store, Eight::ID), [eight_to_stage(1)]);
}

#[test]
fn what_a_killed_write_left_is_cleared_away() {
    let (root, folders) = folders();
    fs::create_dir(folders.cache()).unwrap();
    let names = [".karakuri-Ab12Cd", "cache/.tmpEf34Gh", "cache/.tmpInUse1", ".tmpTheirs", "a.tmp"];
    let paths = names.map(|name| root.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "").unwrap());
    let in_use = fs::File::open(&paths[2]).unwrap();
    in_use.lock().unwrap();
    drop(open(&folders));
    assert_eq!(paths.map(|path| path.exists()), [false, false, true, true, true]);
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
