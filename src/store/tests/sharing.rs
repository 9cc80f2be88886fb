use std::{io::Read, net::TcpListener};

use super::*;
use crate::{
    games::{GAMES, eight::rules::Eight, gems::rules::Gems},
    ranking::{Client, Limits, tests::TestServer},
    rules::Game,
    store::ServerUrl,
};

const LONG: Duration = Duration::from_secs(60);

fn connected(folders: &Folders, server: ServerUrl) -> Store {
    Store::open(
        folders,
        &GAMES.ids(),
        Options { connect: Some(Client::connect), server: Some(server), wake: None },
    )
}

#[test]
fn a_recorded_run_reaches_the_shared_table() {
    let ((_root, folders), server) = (folders(), TestServer::start(Limits::default()));
    let (mut store, run) = (connected(&folders, server.url()), RunId::fresh());
    // The first is false, and must not hold up the others.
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
    let mut store = connected(&folders, url.clone());
    store.record(RunId::fresh(), gems_run(1));
    let (mut call, _) = silent.accept().unwrap();
    drop(store);
    // The client is still on the line, so closing the store did not wait for it.
    call.set_read_timeout(Some(Duration::from_millis(50))).unwrap();
    assert!(call.read_to_end(&mut Vec::new()).is_err());
    drop((call, silent));

    let (wake, woken) = mpsc::channel();
    let wake = Box::new(move || wake.send(()).unwrap());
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
    let mut store = open(&folders);
    store.record(RunId::fresh(), gems_run(1));
    store.save_settings(Settings { server: Some(server.url()), ..Settings::default() });
    store.record(RunId::fresh(), gems_run(2));
    store.settle_shared(LONG);
    let shared = Client::connect(server.url()).table(table(Gems::ID)).unwrap();
    assert_eq!(shared.iter().map(|row| Some(row.result)).collect::<Vec<_>>(), [gems_run(2).result]);
}
