use std::{io::Read, net::TcpListener};

use super::*;
use crate::{
    games::{GAMES, eight::rules::Eight, gems::rules::Gems},
    ranking::{Client, Limits, tests::TestServer},
    rules::Game,
    store::ServerUrl,
};

pub const LONG: Duration = Duration::from_secs(60);

pub fn connected(folders: &Folders, server: ServerUrl) -> Store {
    let options =
        Options { connect: Some(Client::connect), server: Some(server), ..Options::default() };
    Store::open(folders, &GAMES.ids(), options)
}

/// Marks the store's player as having been asked for a name and having given none.
fn declining(mut store: Store) -> Store {
    let mut settings = store.settings().clone();
    settings.offered.name_entry = true;
    store.save_settings(settings);
    store
}

fn by(name: &str, replay: Replay) -> Replay {
    Replay { player: PlayerName::new(name), ..replay }
}

/// Returns the name and the figure of each row of the game's shared table.
fn shared(server: ServerUrl, game: GameId) -> Vec<(String, u32)> {
    let rows = Client::connect(server).table(table(game)).unwrap().into_iter();
    rows.map(|row| (row.player.as_str().into(), row.result.figure().number())).collect()
}

#[test]
fn a_recorded_run_reaches_the_shared_table() {
    let ((_root, folders), server) = (folders(), TestServer::start(Limits::default()));
    let (mut store, run) = (declining(connected(&folders, server.url())), RunId::fresh());
    // The first run claims a false score, and must not hold up the others.
    store.record(RunId::fresh(), scoring(1));
    for stage in 1..=3 {
        store.record(run, eight_to_stage(stage));
        store.settle_shared(LONG);
    }
    store.request_table(Scope::Shared, table(Eight::ID));
    store.settle_shared(LONG);
    let all = replies(&store);
    assert!(all.iter().any(|reply| matches!(reply, Reply::Notice(Notice::RunRefused { .. }))));
    let Some(Reply::Table { entries: Ok(entries), .. }) = all.last() else { panic!("{all:?}") };
    let [only] = &entries[..] else { panic!("{entries:?}") };

    store.request_replay(Scope::Shared, only.id);
    store.settle_shared(LONG);
    let replay = Ok(Box::new(eight_to_stage(3)));
    assert_eq!(replies(&store), [Reply::Replay { scope: Scope::Shared, id: only.id, replay }]);
}

#[test]
fn the_outbox_outlasts_a_silent_server_a_restart_and_a_dead_server() {
    let (_root, folders) = folders();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = silent.local_addr().unwrap();
    let url: ServerUrl = address.to_string().parse().unwrap();
    let mut store = declining(connected(&folders, url.clone()));
    store.record(RunId::fresh(), gems_run(1));
    let (mut call, _) = silent.accept().unwrap();
    drop(store);
    // The client is still on the line, so closing the store did not wait for it.
    call.set_read_timeout(Some(Duration::from_millis(50))).unwrap();
    assert!(call.read_to_end(&mut Vec::new()).is_err());
    drop((call, silent));

    let (wake, woken) = mpsc::channel();
    let wake = std::sync::Arc::new(move || wake.send(()).unwrap());
    let store = Store::open(
        &folders,
        &GAMES.ids(),
        Options { connect: Some(Client::connect), server: Some(url.clone()), wake: Some(wake) },
    );
    store.settle_shared(LONG);
    assert_eq!(replies(&store), []);
    let _server = TestServer::start_at(address, Limits::default());
    woken.recv_timeout(LONG).unwrap();
    assert_eq!(replies(&store), [Reply::Posted { table: table(Gems::ID) }]);
    assert_eq!(Client::connect(url).table(table(Gems::ID)).unwrap().len(), 1);
}

#[test]
fn runs_played_without_a_server_stay_at_home() {
    let ((_root, folders), server) = (folders(), TestServer::start(Limits::default()));
    let mut store = declining(open(&folders));
    store.record(RunId::fresh(), gems_run(1));
    store.save_settings(Settings { server: Some(server.url()), ..store.settings().clone() });
    store.record(RunId::fresh(), gems_run(2));
    store.settle_shared(LONG);
    let shared = Client::connect(server.url()).table(table(Gems::ID)).unwrap();
    assert_eq!(shared.iter().map(|row| Some(row.result)).collect::<Vec<_>>(), [gems_run(2).result]);
}

#[test]
fn a_run_waits_for_its_own_server_under_its_own_name() {
    let ((_root, folders), other) = (folders(), TestServer::start(Limits::default()));
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, run) = (silent.local_addr().unwrap(), RunId::fresh());
    let own: ServerUrl = address.to_string().parse().unwrap();
    let mut store = connected(&folders, own.clone());
    store.record(RunId::fresh(), by("Aki", gems_run(1)));
    store.record(run, by("Aki", eight_to_stage(1)));
    let call = silent.accept().unwrap();
    drop((store, call, silent));

    let mut store = connected(&folders, other.url());
    store.record(run, by("Ben", eight_to_stage(2)));
    store.settle_shared(LONG);
    drop(store);
    assert_eq!(shared(other.url(), Gems::ID), []);
    assert_eq!(shared(other.url(), Eight::ID), [("Ben".into(), 2)]);

    let _server = TestServer::start_at(address, Limits::default());
    connected(&folders, own.clone()).settle_shared(LONG);
    assert_eq!(shared(own.clone(), Gems::ID), [("Aki".into(), 1560)]);
    assert_eq!(shared(own, Eight::ID), [("Aki".into(), 1)]);
}

#[test]
fn runs_from_before_the_name_was_asked_for_are_posted_once_under_it() {
    let ((_root, folders), server) = (folders(), TestServer::start(Limits::default()));
    let mut store = connected(&folders, server.url());
    store.record(RunId::fresh(), by("", eight_to_stage(1)));
    store.settle_shared(LONG);
    drop(store);
    assert_eq!(shared(server.url(), Eight::ID), []);

    let mut store = connected(&folders, server.url());
    store.name_runs(PlayerName::new("Aki"));
    store.settle_shared(LONG);
    assert_eq!(shared(server.url(), Eight::ID), [("Aki".into(), 1)]);
    let [local] = &local_table(&store, Eight::ID)[..] else { panic!("not one row") };
    assert_eq!(local.player.as_str(), "Aki");
}

#[test]
fn a_save_that_is_only_deleted_under_a_server_is_not_posted_to_it() {
    let ((_root, folders), server) = (folders(), TestServer::start(Limits::default()));
    let unfinished = |name| {
        let mut replay = by(name, gems_run(1));
        replay.actions.pop();
        SavedGame { run: RunId::fresh(), progress: replay.progress(), replay }
    };
    let (earlier, present) = (unfinished("Aki"), unfinished("Ben"));
    open(&folders).save_run(earlier.clone());
    let mut store = connected(&folders, server.url());
    store.save_run(present.clone());
    [earlier.run, present.run].into_iter().for_each(|run| store.forget_save(run));
    store.settle_shared(LONG);
    let score = present.progress.unwrap().number();
    assert_eq!(shared(server.url(), Gems::ID), [("Ben".into(), score)]);
    assert_eq!(local_table(&store, Gems::ID).len(), 2);
}
