use std::{collections::BTreeMap, fs, io::Write, path::PathBuf};

use proptest::prelude::*;
use rusqlite::{Connection, types::Value};
use tempfile::TempDir;
use walkdir::WalkDir;
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::{
    games::{
        GAMES,
        eight::rules::Eight,
        klotski::rules::Klotski,
        tests::replays::{eight_to_stage, gems_run},
    },
    rules::{Game, run::Replay},
    store::{Options, RunId, SavedGame, Store},
};

/// A computer with a data folder of its own, and beside that, room for backups.
struct Place {
    root: TempDir,
    computer: Computer,
}

impl Place {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        let folders = Folders::under(root.path().join("data"));
        fs::create_dir(root.path().join("data")).unwrap();
        let library = Library::new(Some(folders.themes()), GAMES.roles());
        Self { root, computer: Computer { folders, games: GAMES.ids(), library } }
    }

    fn with(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.root.path().join("data").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    fn with_sql(self, sql: &str) -> Self {
        self.sql().execute_batch(sql).unwrap();
        self
    }

    fn sql(&self) -> Connection {
        Connection::open(self.computer.folders.database()).unwrap()
    }

    fn store(&self) -> Store {
        Store::open(&self.computer.folders, &GAMES.ids(), Options::default())
    }

    fn backup(&self) -> PathBuf {
        let file = self.root.path().join("backup.zip");
        assert!(self.computer.back_up(&file).unwrap().is_empty());
        file
    }

    fn take_from(&self, other: &Self) -> (Added, usize) {
        let Restored { added, themes, .. } = self.computer.restore(&other.backup()).unwrap();
        (added, themes)
    }

    /// Returns the answer to a query, with its rows sorted.
    fn rows(&self, query: &str) -> Vec<String> {
        let sql = self.sql();
        let mut query = sql.prepare(query).unwrap();
        let columns = query.column_count();
        let values = |row: &rusqlite::Row| (0..columns).map(|at| row.get(at)).collect();
        let rows = query.query_map([], values).unwrap().map(Result::<Vec<Value>, _>::unwrap);
        let mut rows = Vec::from_iter(rows.map(|row| format!("{row:?}")));
        rows.sort();
        rows
    }

    /// Returns every row of every table, without the numbers that only one database gives meaning.
    fn contents(&self) -> BTreeMap<String, Vec<String>> {
        let sql = self.sql();
        let names = |query: &str| -> Vec<String> {
            let mut query = sql.prepare(query).unwrap();
            query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
        };
        let rows = |table: String| {
            let columns = names(&format!(
                "SELECT name FROM pragma_table_info('{table}') \
                 WHERE name NOT IN ('id', 'turn', 'save', 'run', 'last_run', 'ticket')"
            ));
            let rows = self.rows(&format!("SELECT {} FROM {table}", columns.join(", ")));
            (table, rows)
        };
        let tables =
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'";
        names(tables).into_iter().map(rows).collect()
    }

    fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let all = WalkDir::new(self.root.path().join("data")).into_iter().flatten();
        let files = all.filter(|entry| entry.file_type().is_file());
        files.map(|entry| (entry.path().into(), fs::read(entry.path()).unwrap())).collect()
    }
}

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn well_used() -> Place {
    Place::new()
        .with_sql(&fixture("v4/karakuri.sql"))
        .with("settings.toml", fixture("v1/settings.toml"))
        .with("klotski-levels.txt", fixture("klotski-levels-1.txt"))
        .with("klotski-draft.json", fixture("klotski-draft-1.json"))
        .with("themes/moss/theme.toml", "name = \"Moss\"")
}

fn save(place: &Place, run: RunId, mut replay: Replay) {
    let mut store = place.store();
    replay.actions.drain(..store.saved(run).map_or(0, SavedGame::steps));
    store.save_run(SavedGame { run, replay, progress: None });
}

fn saves(place: &Place) -> Vec<Replay> {
    place.store().saves_of(Eight::ID).map(|save| save.replay.clone()).collect()
}

/// Returns a copy of a backup in which `edit` has changed the files.
fn edited(backup: &Path, edit: impl FnOnce(&mut BTreeMap<String, Vec<u8>>)) -> PathBuf {
    let mut archive = ZipArchive::new(fs::File::open(backup).unwrap()).unwrap();
    let mut files = BTreeMap::new();
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).unwrap();
        let name = entry.enclosed_name().unwrap().to_str().unwrap().replace('\\', "/");
        std::io::copy(&mut entry, files.entry(name).or_default()).unwrap();
    }
    edit(&mut files);
    let copy = backup.with_file_name("edited.zip");
    let mut writer = ZipWriter::new(fs::File::create(&copy).unwrap());
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(&bytes).unwrap();
    }
    writer.finish().unwrap();
    copy
}

#[test]
fn every_table_of_every_released_database_travels() {
    let mut carried_tables = BTreeMap::new();
    for version in 1..=4 {
        let old = Place::new().with_sql(&fixture(&format!("v{version}/karakuri.sql")));
        let (new, before) = (Place::new(), old.files());
        assert!(new.take_from(&old).0.scores > 0);
        assert_eq!(old.files(), before, "backing up has changed version {version}");
        drop((old.store(), new.store()));
        assert_eq!(new.contents(), old.contents(), "version {version}");
        for (table, rows) in new.contents() {
            *carried_tables.entry(table).or_insert(0) += rows.len();
        }
    }
    carried_tables.retain(|_, rows| *rows == 0);
    assert!(carried_tables.is_empty(), "no fixture has a row of {carried_tables:?}");
}

#[test]
fn twice_is_the_same_as_once_and_a_computers_own_backup_adds_nothing() {
    let (old, new) = (well_used(), Place::new());
    assert_eq!(new.take_from(&old), (Added { scores: 9, saves: 2, levels: 2 }, 1));
    let without_database = |place: &Place| {
        let mut files = place.files();
        files.retain(|path, _| {
            ![".sqlite", ".lock"].iter().any(|it| path.to_str().unwrap().contains(it))
        });
        (files, place.contents())
    };
    for place in [&new, &old] {
        let before = without_database(place);
        assert_eq!(place.take_from(&old), (Added::default(), 0));
        assert_eq!(without_database(place), before);
    }
}

#[test]
fn the_backup_that_was_first_released_restores() {
    let place = Place::new();
    let file = Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/backup-1.zip"));
    let Restored { added, themes, settings } = place.computer.restore(file).unwrap();
    assert_eq!((added, themes), (Added { scores: 9, saves: 2, levels: 2 }, 1));
    assert_eq!((settings.player.as_str(), settings.theme.as_str()), ("あき", "neon"));
    assert!(place.store().draft(Klotski::ID).is_some());
}

#[test]
fn this_computers_choices_and_screen_stay_and_its_defaults_give_way() {
    let here =
        Place::new().with("settings.toml", "# Mine.\nplayer = \"Ben\"\n[volume]\nmusic = 5\n");
    here.take_from(&well_used());
    let (settings, default) = (here.store().settings().clone(), Settings::default());
    assert_eq!((settings.player.as_str(), settings.theme.as_str()), ("Ben", "neon"));
    assert!(settings.muted && settings.keys != default.keys);
    assert_eq!((settings.window, settings.display), (default.window, default.display));
    let text = fs::read_to_string(here.computer.folders.settings()).unwrap();
    assert!(["# Mine.", "music = 5", "master = 45"].iter().all(|it| text.contains(it)), "{text}");
}

#[test]
fn two_themes_of_one_name_both_stay_and_the_settings_follow_the_newcomer() {
    let there = Place::new().with("themes/moss/theme.toml", "name = \"Theirs\"");
    let there = there.with("settings.toml", "theme = \"moss\"");
    let here = Place::new().with("themes/moss/theme.toml", "name = \"Mine\"");
    assert_eq!([here.take_from(&there).1, here.take_from(&there).1], [1, 0]);
    let manifest = |id: &str| {
        fs::read_to_string(here.computer.folders.themes().join(id).join("theme.toml")).unwrap()
    };
    assert!(manifest("moss").contains("Mine"));
    assert!(manifest(&here.store().settings().theme).contains("Theirs"));
}

#[test]
fn a_theme_whose_name_is_taken_by_another_folder_is_copied_only_once() {
    let here = Place::new().with("themes/moss/notes.txt", "This is no pack.");
    let there = well_used();
    assert_eq!([here.take_from(&there).1, here.take_from(&there).1], [1, 0]);
}

#[test]
fn levels_from_both_sides_are_kept_once_each() {
    let own = "# karakuri levels 1\nBAA./BAA./.CC./..../....\nAA../AA../..../..../....\n";
    let here = Place::new().with("klotski-levels.txt", own);
    assert_eq!(here.take_from(&well_used()).0.levels, 1);
    assert_eq!(
        fs::read_to_string(here.computer.folders.levels(Klotski::ID)).unwrap(),
        format!("{own}ABBC/ABBC/DEEF/DGHF/I..J\n# A remark, which stays.\n")
    );
}

#[test]
fn the_save_that_went_further_wins_and_a_run_that_went_two_ways_is_kept_both_ways() {
    let (behind, ahead, run) = (Place::new(), Place::new(), RunId::fresh());
    save(&behind, run, eight_to_stage(1));
    save(&ahead, run, eight_to_stage(2));
    assert_eq!(ahead.take_from(&behind).0.saves, 0);
    assert_eq!(behind.take_from(&ahead).0.saves, 1);
    assert_eq!([saves(&behind), saves(&ahead)], [[eight_to_stage(2)], [eight_to_stage(2)]]);

    let (other_way, mut replay) = (Place::new(), eight_to_stage(2));
    replay.actions.last_mut().unwrap().0 += 1;
    save(&other_way, run, replay.clone());
    ahead.take_from(&other_way);
    assert_eq!(saves(&ahead), [replay, eight_to_stage(2)]);
}

#[test]
fn a_saved_race_keeps_its_rival_on_both_sides() {
    let (here, there) = (Place::new(), Place::new().with("rivals/notes.json", "Not a rival."));
    let (own, theirs) = (RunId::fresh(), RunId::fresh());
    for (place, run, rival) in [(&here, own, "own rival"), (&there, theirs, "their rival")] {
        save(place, run, eight_to_stage(1));
        place.store().keep_rival(run, rival.into());
    }
    here.take_from(&there);
    let rivals = [own, theirs].map(|run| here.store().rival(run).unwrap());
    assert_eq!(rivals, ["own rival", "their rival"]);
    assert_eq!(fs::read_dir(here.computer.folders.rivals()).unwrap().count(), 2);
}

#[test]
fn what_either_computer_has_shown_is_not_shown_again() {
    let having_shown = |name: &str| {
        let text = format!("[offered]\nlessons = \"{name}\"\nopenings = \"{name}\"\n");
        Place::new().with("settings.toml", text)
    };
    let here = having_shown("first");
    here.take_from(&having_shown("second"));
    let offered = here.store().settings().offered.clone();
    for names in [offered.lessons, offered.openings] {
        assert_eq!(Vec::from_iter(names), ["first", "second"]);
    }
}

#[test]
fn a_run_that_has_ended_here_does_not_come_back_as_a_save() {
    let (here, there, run) = (Place::new(), Place::new(), RunId::fresh());
    save(&there, run, eight_to_stage(1));
    here.store().record(run, eight_to_stage(3));
    assert_eq!(here.take_from(&there).0, Added::default());
}

#[test]
fn a_damaged_or_newer_backup_is_refused_and_nothing_changes() {
    let (there, here) = (well_used(), Place::new().with("settings.toml", "muted = false"));
    here.store().record(RunId::fresh(), gems_run(3));
    let (backup, before) = (there.backup(), here.files());
    let refusal = |file: &Path| {
        let error = here.computer.restore(file).err().expect("the backup is refused").to_string();
        assert_eq!(here.files(), before, "{error}");
        error
    };
    let newer_database = well_used().with_sql("PRAGMA user_version = 99");
    let newer_database = fs::read(newer_database.computer.folders.database()).unwrap();
    let cases: [(&str, &[u8], &str); 9] = [
        ("karakuri-backup.json", br#"{"version": 2}"#, "newer"),
        ("karakuri.sqlite", &newer_database, "newer"),
        ("settings.toml", b"version = 2", "newer"),
        ("klotski-levels.txt", b"# karakuri levels 2\n", "newer"),
        ("karakuri-backup.json", b"{", "damaged: karakuri-backup.json"),
        ("karakuri.sqlite", &newer_database[4096..], "damaged: karakuri.sqlite"),
        ("settings.toml", b"= [", "damaged: settings.toml"),
        ("klotski-levels.txt", b"# karakuri levels 1\n???", "line 2 is not a board"),
        ("../outside.txt", b"", "leaves the backup"),
    ];
    for (name, bytes, cause) in cases {
        let error = refusal(&edited(&backup, |files| _ = files.insert(name.into(), bytes.into())));
        assert!(error.contains(cause), "{name}: {error}");
    }
    for (name, cause) in [("karakuri.sqlite", "it is missing"), ("karakuri-backup.json", "not a")] {
        let error = refusal(&edited(&backup, |files| _ = files.remove(name)));
        assert!(error.contains(cause), "{name}: {error}");
    }
    let mut bytes = fs::read(&backup).unwrap();
    fs::write(&backup, &bytes[..bytes.len() / 2]).unwrap();
    assert!(refusal(&backup).contains("cut short"));
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    fs::write(&backup, bytes).unwrap();
    assert!(refusal(&backup).contains("damaged"));
}

#[test]
fn a_backup_that_was_unpacked_and_zipped_again_with_its_folder_restores() {
    let there = well_used();
    let zipped_again = edited(&there.backup(), |files| {
        let inside = |(name, bytes)| (format!("My backup/{name}"), bytes);
        *files = std::mem::take(files).into_iter().map(inside).collect();
        files.insert("__MACOSX/My backup/._karakuri-backup.json".into(), vec![0]);
    });
    assert_eq!(Place::new().computer.restore(&zipped_again).unwrap().added.scores, 9);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: proptest::test_runner::RngSeed::Fixed(28),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each of three runs has come to some stage on each computer, or with 0 was never there.
    #[test]
    fn after_restoring_both_ways_both_have_each_run_at_its_furthest(
        stages in prop::array::uniform3(prop::array::uniform2(0..4u32))
    ) {
        let (places, expected) = ([Place::new(), Place::new()], Place::new());
        for (stages, tick) in stages.into_iter().zip(0..) {
            let run = RunId::fresh();
            let furthest = stages[0].max(stages[1]);
            for (place, stage) in [(&places[0], stages[0]), (&places[1], stages[1]), (&expected, furthest)] {
                let mut store = place.store();
                if stage > 0 {
                    let mut replay = eight_to_stage(stage);
                    replay.actions[0].0 -= tick;
                    store.record(run, replay);
                }
            }
        }
        places[0].take_from(&places[1]);
        places[1].take_from(&places[0]);
        for query in ["SELECT lineage, digest, replay FROM runs", "SELECT game, major FROM bests"] {
            prop_assert_eq!(places.each_ref().map(|it| it.rows(query)), [expected.rows(query), expected.rows(query)]);
        }
    }
}
