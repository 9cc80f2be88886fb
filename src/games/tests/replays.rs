use serde_json::json;

use super::{setup, shipped};
use crate::{
    games::{
        GAMES,
        eight::{self, rules::Eight},
        gems::{self, rules::Gems},
        klotski::{self, rules::Klotski},
        maze::{self, rules::Maze},
    },
    play::session::SessionStart,
    ranking::bench::RECORDED,
    rules::{
        Direction, Game, Outcome, Phase, Random, Setup,
        run::{Playback, PlayerName, ReadError, Rejection, Replay, Run, Scored, Step},
    },
};

/// Asks the bot for an action every third of a second, until the run ends or `is_done`.
fn play<G: Game>(
    setup: Setup,
    mut bot: impl FnMut(&G) -> Option<G::Action>,
    is_done: impl Fn(&G) -> bool,
) -> Run<G> {
    let mut run = Run::<G>::start(setup).unwrap();
    while !run.is_finished() && !is_done(run.game()) {
        (0..20).for_each(|_| run.tick(&mut Vec::new()));
        if run.game().phase() == Phase::Playing
            && let Some(action) = bot(run.game())
        {
            assert!(run.take(Step::Act(action), &mut Vec::new()).is_ok());
        }
    }
    run
}

fn named<G: Game>(run: &Run<G>) -> Replay {
    Replay::of(run, &PlayerName::new("あき"))
}

pub fn eight_to_stage(stage: u32) -> Replay {
    let bot = |game: &Eight| {
        eight::rules::solver::best_move(game.board()).map(eight::rules::Action::Slide)
    };
    let is_done = |game: &Eight| matches!(game.outcome(), Some(Outcome::Ladder { stage: s, .. }) if s == stage);
    named(&play(Setup::new(Eight::ID, 7), bot, is_done))
}

pub fn gems_daily(day: &str) -> Replay {
    gems_from(Setup::daily(Gems::ID, day.parse().unwrap()))
}

pub fn gems_run(seed: u64) -> Replay {
    gems_from(Setup::new(Gems::ID, seed))
}

fn gems_from(setup: Setup) -> Replay {
    let bot = |game: &Gems| game.best_swap().map(|(a, b)| gems::rules::Action::Swap(a, b));
    named(&play(setup, bot, |_| false))
}

fn klotski_run(level: Option<&str>, moves: u32) -> Run<Klotski> {
    klotski_from(setup(["klotski", "original", level.unwrap_or_default()], 0), moves)
}

fn klotski_from(setup: Setup, moves: u32) -> Run<Klotski> {
    let distances =
        klotski::rules::solver::Distances::new(Klotski::start(&setup).unwrap().board()).unwrap();
    play(setup, |game: &Klotski| distances.hint(game), |game| game.moves() == moves)
}

fn maze_run(seed: u64) -> Run<Maze> {
    let mut random = Random::new(seed);
    let bot = |_: &Maze| random.pick(&Direction::ALL).map(maze::rules::Action::Steer);
    play(Setup::new(Maze::ID, seed), bot, |_| false)
}

fn read(bytes: &[u8]) -> Result<Replay, ReadError> {
    Replay::read(bytes, &GAMES.ids())
}

fn recorded() -> impl Iterator<Item = Replay> {
    RECORDED.files().map(|file| read(file.contents()).unwrap())
}

#[test]
fn every_ranked_mode_has_a_recorded_replay_and_all_verify() {
    for replay in recorded() {
        assert_eq!(Scored::verified(&replay).map(|run| Some(run.result)), Ok(replay.result));
    }
    let choices = shipped().flat_map(|game| GAMES.get(game).choices());
    for Setup { game, mode, .. } in choices.filter(|it| it.is_ranked).map(|it| it.setup) {
        assert!(
            recorded().any(|it| (it.setup.game, it.setup.mode) == (game, mode)),
            "{game} {mode}"
        );
    }
}

#[test]
fn version_1_runs_of_the_unranked_kinds_resume() {
    let runs = include_str!("../../../tests/fixtures/v1/unranked.jsonl").lines();
    let mut kinds = Vec::new();
    for line in runs {
        let [replay, expected]: [serde_json::Value; 2] = serde_json::from_str(line).unwrap();
        let replay = Replay::from_json(&replay.to_string(), &GAMES.ids()).unwrap();
        let report = GAMES.open(SessionStart::Resume(&replay)).unwrap().report();
        assert_eq!(report["board"], expected);
        kinds.push(format!("{} {}", replay.setup.game, replay.setup.mode));
    }
    assert_eq!(
        kinds,
        ["klotski original", "eight practice", "eight fifteen", "gems original", "ten zen"]
    );
}

#[test]
fn no_tampering_passes() {
    let tamperings: [fn(&mut Replay); 7] = [
        |replay| replay.result = Some(Outcome::Score { score: 999_999 }),
        |replay| replay.result = None,
        |replay| replay.actions.truncate(replay.actions.len() / 4),
        |replay| replay.actions.reverse(),
        |replay| replay.actions[0].1 = Step::Act(json!("cheat")),
        |replay| replay.setup.rules = replay.setup.game.rules_version() + 1,
        |replay| replay.ticks = u32::MAX,
    ];
    for replay in recorded() {
        for (number, tamper) in tamperings.iter().enumerate() {
            let mut false_one = replay.clone();
            tamper(&mut false_one);
            assert!(
                Scored::verified(&false_one).is_err(),
                "{} passed tampering {number}",
                replay.setup.game
            );
        }
    }
}

#[test]
fn assisted_and_unfinished_runs_are_not_ranked() {
    let mut assisted = gems_run(1);
    assisted.actions.insert(0, (0, Step::Assist));
    assert_eq!(Scored::verified(&assisted), Err(Rejection::Assisted));
    assert_eq!(Scored::verified(&named(&klotski_run(None, 3))), Err(Rejection::NoResult));
}

#[test]
fn a_resumed_run_keeps_its_clock_and_its_history() {
    let mut run = klotski_run(Some("easy"), 5);
    assert!(run.take(Step::Undo, &mut Vec::new()).is_ok());
    run.tick(&mut Vec::new());
    let saved = read(named(&run).to_json().as_bytes()).unwrap();
    let mut resumed = Run::<Klotski>::resume(&saved).unwrap();
    assert_eq!((resumed.game(), resumed.now()), (run.game(), 101));
    assert!(resumed.take(Step::Redo, &mut Vec::new()).is_ok());
    assert_eq!(resumed.game().moves(), 5);
}

#[test]
fn seeking_either_way_agrees_with_watching() {
    let run = maze_run(5);
    let mut playback = Playback::<Maze>::new(&named(&run)).unwrap();
    let (mut states, mut events) = (vec![playback.run().game().clone()], Vec::new());
    while !playback.is_at_end() {
        playback.tick(&mut events);
        states.push(playback.run().game().clone());
    }
    assert_eq!((states.last(), playback.run().now()), (Some(run.game()), run.now()));
    assert_eq!(events.last(), Some(&maze::rules::Event::Over));
    for tick in [300, 20, 0, 41, run.now()] {
        playback.seek(tick);
        assert_eq!(playback.run().game(), &states[tick as usize]);
    }
    let mut won = Playback::<Klotski>::new(&named(&klotski_run(Some("easy"), 99))).unwrap();
    won.seek(u32::MAX);
    assert!(won.run().is_finished());
}

#[test]
fn spellings_of_a_level_share_a_table() {
    for ([game, mode], names, id) in [
        (["klotski", "original"], ["", "ＣＬＡＳＳＩＣ", "ちょいムズ"], "classic"),
        (["klotski", "original"], ["Escort", "the escort", "前呼后拥"], "the-escort"),
        (
            ["klotski", "original"],
            ["daily-2026-12-25", "DAILY-2026-12-25", " daily-2026-12-25"],
            "daily-2026-12-25",
        ),
        (["klotski", "campaign"], ["", "01", "Campaign 1"], "campaign-1"),
        (["klotski", "campaign"], ["２", "campaign-2", "2"], "campaign-2"),
        (["eight", "practice"], ["", "012", " +12"], "12"),
        (["eight", "practice"], ["１３", "13", "013"], "13"),
    ] {
        for name in names {
            assert_eq!(setup([game, mode, name], 0).table().level_name().as_deref(), Some(id));
        }
    }
}

#[test]
fn files_survive_json_tools_and_editors() {
    let replay = gems_run(u64::MAX);
    let text = replay.to_json();
    assert!(text.contains(r#""seed":"18446744073709551615""#));
    let bare_seed = text.replace("\"18446744073709551615\"", "18446744073709551615");
    for variant in [
        format!("\u{FEFF}{text}\r\n"),
        text.replace("],[", "], [").replace("]]}]", ".0]]}]"),
        bare_seed,
    ] {
        assert_eq!(read(variant.as_bytes()).as_ref(), Ok(&replay));
    }
    assert_eq!(read(br#"{"version":2}"#), Err(ReadError::Newer(2)));
    assert!(matches!(read(&[b'['; 100_000]), Err(ReadError::Malformed(_))));
}
