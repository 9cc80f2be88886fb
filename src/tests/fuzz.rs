//! Damages good input at random and gives it to each reader, which must answer without a panic.
//! `FUZZ_ROUNDS=1000000 cargo test fuzz` runs longer.

use std::io::Cursor;

use glam::vec2;

use crate::{
    games::{
        GAMES,
        eight::{self, rules::notation::Fifteen},
        klotski,
    },
    platform::Script,
    play::{
        session::SessionStart,
        view::{AnimationQueue, BoardInput},
    },
    rules::{
        Direction, Random, Setup, notation,
        run::{PlayerName, Rejection, Replay, Scored},
        share,
    },
};

const NOISE: [&str; 24] = [
    "",
    " ",
    "\n",
    "\r\n",
    "/",
    ",",
    "#",
    "\"",
    "[",
    "]",
    "{",
    "-",
    "0",
    "9",
    "A",
    ".",
    "娘",
    "１",
    "\u{feff}",
    "\0",
    "1e99",
    "255",
    "4294967295",
    "null",
];

/// Calls `read`, which returns whether it accepts its input, on damaged copies of `samples`. Some
/// must be accepted and some refused. The number of rounds is divided by `cost`.
fn fuzz(samples: &[String], cost: u32, mut read: impl FnMut(&[u8]) -> bool) {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(6000, |rounds| rounds.parse().unwrap()) / cost;
    assert!(samples.iter().all(|sample| read(sample.as_bytes())), "a sample is not good input");
    let (mut random, mut accepted) = (Random::new(1), 0);
    for _ in 0..rounds {
        let mut below = |limit: usize| random.below(limit as u32) as usize;
        let mut bytes = samples[below(samples.len())].clone().into_bytes();
        for _ in 0..=below(3) {
            let at = below(bytes.len() + 1);
            let end = (at + below(3)).min(bytes.len());
            let patch = match below(8) {
                0 => vec![below(256) as u8],
                1 => bytes[below(at + 1)..end].to_vec(),
                _ => NOISE[below(NOISE.len())].into(),
            };
            bytes.splice(at..end, patch);
        }
        accepted += u32::from(read(&bytes));
    }
    assert!(0 < accepted && accepted < rounds, "{accepted} of {rounds} were accepted");
}

fn every_mode() -> impl Iterator<Item = Setup> {
    GAMES
        .ids()
        .into_iter()
        .flat_map(|game| game.modes().map(move |mode| Setup { mode, ..Setup::new(game, 7) }))
}

#[test]
fn boards() {
    let samples = [
        "ABBC/ABBC/DEEF/DGHF/I..J",
        "title\n上 娘 娘1 上\n下 娘2 娘3 下\n上 左 右 上\n下 単 単 下\n単 空 空 単",
        "AA*B/A.BB/C... A>1,2",
        "Title\n10 10 .\n* 2 .\ngoal: 10 -> (0, 1)\nABBC/ABBC/DEEF/DGHF/I..J",
        "8 6 7/2 5 4/3 0 1\n647850321",
        "[1,2,3,4],[5,6,7,8],[9,10,11,12],[13,14,_,15]",
    ];
    fuzz(&samples.map(String::from), 1, |bytes| {
        notation::decode(bytes).is_ok_and(|text| {
            notation::read_all::<klotski::rules::board::Board>(&text).is_ok()
                | notation::read_all::<eight::rules::board::Board>(&text).is_ok()
                | notation::read_all::<Fifteen>(&text).is_ok()
        })
    });
}

#[test]
fn scripts() {
    let sample = "key Ctrl+Z\nclick 10 20\nwait 0.5\nresize 640x480\npad LB\ntouch down#2 1 2\n\
                  wheel -3\nright-click 1 2\ntext 娘\nfocus off\nshot 'a.png'\nstate # now";
    fuzz(&[sample.into()], 1, |bytes| {
        let refusal = Script::new("test", Cursor::new(bytes.to_vec())).find_map(Result::err);
        refusal.inspect(|stop| assert!(stop.to_string().starts_with("test:"), "{stop}")).is_none()
    });
}

#[test]
fn share_codes() {
    let codes: Vec<_> = every_mode().filter_map(|setup| share::encode(&setup).ok()).collect();
    fuzz(&codes, 1, |bytes| {
        let setup = share::decode(&String::from_utf8_lossy(bytes), &GAMES.ids());
        setup
            .inspect(|it| {
                assert_eq!(share::decode(&share::encode(it).unwrap(), &GAMES.ids()).unwrap(), *it)
            })
            .is_ok()
    });
}

#[test]
fn replays() {
    let record = |setup| {
        let (mut session, mut animations) =
            (GAMES.open(SessionStart::New(setup)).ok()?, AnimationQueue::default());
        for (turn, way) in Direction::ALL.into_iter().cycle().take(12).enumerate() {
            let cell = vec2((turn % 4) as f32, (4 - turn % 3) as f32);
            let arrow = BoardInput::Arrow { way, repeat: false };
            for input in [BoardInput::Down(cell), BoardInput::Up(cell), arrow] {
                session.input(input, &mut animations);
            }
            session.advance(session.until_tick()?, &mut animations);
        }
        Some(session.replay(&PlayerName::new("娘")).to_json())
    };
    fuzz(&every_mode().filter_map(record).collect::<Vec<_>>(), 2, |bytes| {
        Replay::read(bytes, &GAMES.ids())
            .is_ok_and(|replay| !matches!(Scored::verified(&replay), Err(Rejection::Unplayable(_))))
    });
}
