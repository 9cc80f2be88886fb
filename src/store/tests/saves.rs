//! Every run keeps its place.

use super::*;
use crate::games::klotski::rules::Klotski;

fn first_steps(replay: &Replay, steps: usize) -> Replay {
    Replay { actions: replay.actions[..steps].into(), ..replay.clone() }
}

#[test]
fn two_copies_that_go_on_from_one_save_each_keep_their_own() {
    let ((_root, folders), run, whole) = (folders(), RunId::fresh(), eight_to_stage(2));
    save(&mut open(&folders), run, first_steps(&whole, 3));
    let mut other_way = first_steps(&whole, 3);
    other_way.actions.push((whole.ticks, Step::Assist));
    let (mut first, mut second) = (open(&folders), open(&folders));
    save(&mut first, run, whole.clone());
    drop(first);
    save(&mut second, run, other_way.clone());
    drop(second);
    let store = open(&folders);
    assert_eq!(saves(&store, Eight::ID), [other_way, whole]);
    let runs: Vec<_> = store.saves_of(Eight::ID).map(|save| save.run).collect();
    assert_ne!(runs[0], runs[1]);
}

#[test]
fn a_run_that_one_copy_ends_stays_saved_if_another_went_on_with_it() {
    for ends_first in [true, false] {
        let ((_root, folders), run, whole) = (folders(), RunId::fresh(), eight_to_stage(2));
        save(&mut open(&folders), run, first_steps(&whole, 3));
        let (mut ender, mut player) = (open(&folders), open(&folders));
        for is_ending in [ends_first, !ends_first] {
            if is_ending {
                ender.forget_save(run)
            } else {
                save(&mut player, run, whole.clone())
            }
            assert_eq!([ender.settle(), player.settle()], [Ok(()), Ok(())]);
        }
        assert_eq!(saves(&open(&folders), Eight::ID), [whole]);
    }
}

#[test]
fn a_level_keeps_every_run_in_which_a_move_was_made() {
    let ((_root, folders), whole) = (folders(), gems_run(1));
    let mut store = open(&folders);
    for steps in [0, 9, 2, 8, 3, 7, 4, 6, 5, 1] {
        save(&mut store, RunId::fresh(), first_steps(&whole, steps));
    }
    drop(store);
    let kept: Vec<_> = open(&folders).saves_of(Gems::ID).map(SavedGame::steps).collect();
    assert_eq!(kept, [1, 5, 6, 4, 7, 3, 8, 2, 9]);
}

#[test]
fn a_late_move_writes_no_more_than_twice_an_early_one() {
    let ((_root, folders), run) = (folders(), RunId::fresh());
    let database = Database::open(&folders.database(), &GAMES.ids(), &mut Vec::new()).unwrap();
    database.sql.pragma_update(None, "wal_autocheckpoint", 0).unwrap();
    let mut store = Store::with_database(database, Vec::new(), &folders, Options::default());
    let (start, log) = (gems_run(1), files::with_suffix(&folders.database(), "-wal"));
    let mut bytes_for = |batches: usize, steps: usize| {
        let before = std::fs::metadata(&log).unwrap().len();
        for _ in 0..batches {
            let actions = vec![start.actions[0].clone(); steps];
            let replay = Replay { actions, ..start.without_actions() };
            store.save_run(SavedGame { run, replay, progress: None });
            store.settle().unwrap();
        }
        std::fs::metadata(&log).unwrap().len() - before
    };
    let (early, _, late) = (bytes_for(20, 1), bytes_for(1, 60_000), bytes_for(20, 1));
    assert!(early > 0 && late <= 2 * early, "{late} against {early}");
    assert_eq!(open(&folders).saved(run).unwrap().steps(), 60_040);
}

#[test]
fn migration_keeps_every_kind_of_version_1_save() {
    let (_root, folders) = folders();
    let (mut ladder, mut newer) = (eight_to_stage(2), gems_run(u64::MAX));
    ladder.actions.push((ladder.ticks, Step::Assist));
    newer.setup.rules += 1;
    let rows = [
        ("saves", "eight", ladder.to_json()),
        ("saves", "ten", "{".into()),
        ("unreadable_saves", "gems", newer.to_json()),
    ];
    run_sql(&folders.database(), VERSION_1);
    for (table, game, replay) in rows {
        run_sql(
            &folders.database(),
            &format!("INSERT INTO {table} VALUES ('{game}', 7, '{replay}')"),
        );
    }
    let store = open(&folders);
    assert_eq!(notices(&store), [Notice::SaveSetAside { game: Ten::ID }]);
    assert_eq!(
        (saves(&store, Eight::ID), saves(&store, Gems::ID)),
        (vec![ladder], vec![gems_run(1)])
    );
    run_sql(
        &folders.database(),
        "UPDATE saves SET replay = json_set(replay, '$.rules', 1) WHERE game = 'gems'",
    );
    assert_eq!(saves(&open(&folders), Gems::ID), [gems_run(1), gems_run(u64::MAX)]);
}

#[test]
fn a_version_2_database_opens() {
    let (_root, folders) = folders();
    run_sql(&folders.database(), VERSION_2);
    let store = open(&folders);
    assert_eq!(replies(&store), []);
    let levels =
        store.saves_of(Klotski::ID).map(|it| (it.replay.setup.table().to_string(), it.steps()));
    let expected = [("klotski original easy".into(), 1), ("klotski original classic".into(), 2)];
    assert_eq!(Vec::from_iter(levels), expected);
    assert_eq!(
        (saves(&store, Gems::ID), local_table(&store, Gems::ID).len()),
        (vec![gems_run(1)], 1)
    );
}
