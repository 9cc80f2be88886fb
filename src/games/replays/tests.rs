use serde_json::json;

use super::*;
use crate::{
    games::{catalog, eight, gems, klotski, maze, ten},
    play::session::Opening,
    ranking::bench::RECORDED,
    rules::{
        Direction, Mode, Phase, Random,
        run::{Playback, PlayerName, ReadError, Step},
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
    named(&play(Setup::new(GameId::Eight, 7), bot, is_done))
}

pub fn gems_daily(day: &str) -> Replay {
    gems_from(Setup::daily(GameId::Gems, day.parse().unwrap()))
}

pub fn gems_run(seed: u64) -> Replay {
    gems_in(Mode::Classic, seed)
}

fn gems_in(mode: Mode, seed: u64) -> Replay {
    gems_from(Setup { mode, ..Setup::new(GameId::Gems, seed) })
}

fn gems_from(setup: Setup) -> Replay {
    let bot = |game: &Gems| game.best_swap().map(|(a, b)| gems::rules::Action::Swap(a, b));
    named(&play(setup, bot, |_| false))
}

/// Knows each board's solution from the list that the ladder is dealt from.
fn fifteen_run() -> Run<Eight> {
    use eight::rules::fifteen::ladder;
    let mut plan = Vec::new();
    let bot = |game: &Eight| {
        if game.moves() == 0 {
            let mut listed = ladder::solutions(game.par()).into_iter().map(ladder::unfold);
            plan = listed.find(|(board, _)| *board == game.board())?.1;
        }
        Some(eight::rules::Action::Slide(plan[game.moves() as usize]))
    };
    play(Setup { mode: Mode::Fifteen, ..Setup::new(GameId::Eight, 7) }, bot, |_| false)
}

fn klotski_run(level: Option<&str>, moves: u32) -> Run<Klotski> {
    klotski_from(Setup { level: level.map(Into::into), ..Setup::new(GameId::Klotski, 0) }, moves)
}

fn klotski_from(setup: Setup, moves: u32) -> Run<Klotski> {
    let distances = klotski::rules::solver::Distances::new(Klotski::start(&setup).unwrap().board());
    play(setup, |game: &Klotski| distances.best_move(game.board()), |game| game.moves() == moves)
}

fn maze_run(mode: Mode, seed: u64) -> Run<Maze> {
    let mut random = Random::new(seed);
    let bot = |_: &Maze| random.pick(&Direction::ALL).map(maze::rules::Action::Steer);
    play(Setup { mode, ..Setup::new(GameId::Maze, seed) }, bot, |_| false)
}

fn ten_run(mode: Mode, seed: u64) -> Run<Ten> {
    let bot = |game: &Ten| {
        let mut free = game.tiles().iter().filter(|tile| !game.picked().contains(tile));
        let tile = free.find(|tile| game.sum() == 0 || game.sum() + tile.value == 10)?;
        Some(ten::rules::Action::Pick(tile.cell))
    };
    play(Setup { mode, ..Setup::new(GameId::Ten, seed) }, bot, |_| false)
}

fn recorded() -> impl Iterator<Item = Replay> {
    RECORDED.files().map(|file| Replay::read(file.contents()).unwrap())
}

#[test]
#[ignore = "rewrites the recorded replays; for when the rules' version is raised"]
fn record_replays() {
    let klotski = named(&klotski_run(None, u32::MAX));
    let (maze, ten) =
        (named(&maze_run(Mode::Original, 3)), named(&ten_run(Mode::Original, u64::MAX - 4)));
    let arcade = [
        gems_in(Mode::Arcade, 1),
        named(&maze_run(Mode::Arcade, 3)),
        named(&ten_run(Mode::Rush, 4)),
    ];
    let campaign = Setup {
        mode: Mode::Campaign,
        level: Some("campaign-60".into()),
        ..Setup::new(GameId::Klotski, 0)
    };
    let daily = Setup::daily(GameId::Klotski, "2026-03-01".parse().unwrap());
    let [campaign, daily] = [campaign, daily].map(|setup| named(&klotski_from(setup, u32::MAX)));
    let puzzles = [campaign, daily, named(&fifteen_run())];
    let first = [klotski, eight_to_stage(24), gems_run(1), maze, ten];
    for replay in first.into_iter().chain(arcade).chain(puzzles) {
        let is_daily = replay.setup().daily_date().is_some();
        let kind = if is_daily { "daily".into() } else { replay.mode.to_string() };
        let path = format!("tests/fixtures/replays/{}-{kind}.json", replay.game);
        std::fs::write(path, replay.to_json() + "\n").unwrap();
    }
}

#[test]
fn every_ranked_mode_has_a_recorded_replay_and_all_verify() {
    for replay in recorded() {
        assert_eq!(verify(&replay).map(|run| Some(run.result)), Ok(replay.result));
    }
    let choices = catalog::GAMES.iter().flat_map(catalog::Listing::choices);
    for Setup { game, mode, .. } in choices.filter(|it| it.is_ranked).map(|it| it.setup) {
        assert!(recorded().any(|it| (it.game, it.mode) == (game, mode)), "{game} {mode}");
    }
}

#[test]
fn version_1_runs_of_the_unranked_kinds_resume() {
    let runs = include_str!("../../../tests/fixtures/v1/unranked.jsonl").lines();
    let mut kinds = Vec::new();
    for line in runs {
        let [replay, expected]: [serde_json::Value; 2] = serde_json::from_str(line).unwrap();
        let replay = Replay::from_json(&replay.to_string()).unwrap();
        let report = catalog::open(Opening::Resume(&replay)).unwrap().report();
        assert_eq!(report["board"], expected);
        kinds.push(format!("{} {}", replay.game, replay.mode));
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
        |replay| replay.rules += 1,
        |replay| replay.ticks = u32::MAX,
    ];
    for replay in recorded() {
        for (number, tamper) in tamperings.iter().enumerate() {
            let mut false_one = replay.clone();
            tamper(&mut false_one);
            assert!(verify(&false_one).is_err(), "{} passed tampering {number}", replay.game);
        }
    }
}

#[test]
fn assisted_and_unfinished_runs_are_not_ranked() {
    let mut assisted = gems_run(1);
    assisted.actions.insert(0, (0, Step::Assist));
    assert_eq!(verify(&assisted), Err(Rejection::Assisted));
    assert_eq!(verify(&named(&klotski_run(None, 3))), Err(Rejection::NoResult));
}

#[test]
fn a_resumed_run_keeps_its_clock_and_its_history() {
    let mut run = klotski_run(Some("easy"), 5);
    assert!(run.take(Step::Undo, &mut Vec::new()).is_ok());
    run.tick(&mut Vec::new());
    let saved = Replay::read(named(&run).to_json().as_bytes()).unwrap();
    let mut resumed = Run::<Klotski>::resume(&saved).unwrap();
    assert_eq!((resumed.game(), resumed.now()), (run.game(), 101));
    assert!(resumed.take(Step::Redo, &mut Vec::new()).is_ok());
    assert_eq!(resumed.game().moves(), 5);
}

#[test]
fn seeking_either_way_agrees_with_watching() {
    let run = maze_run(Mode::Original, 5);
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
    let level = |name: Option<&str>| {
        table_of(&Setup { level: name.map(Into::into), ..Setup::new(GameId::Klotski, 0) }).level
    };
    for name in [None, Some("ＣＬＡＳＳＩＣ"), Some("ちょいムズ")] {
        assert_eq!(level(name).as_deref(), Some("classic"));
    }
    assert_eq!(level(Some("Escort")).as_deref(), Some("the-escort"));
    assert_eq!(level(Some("daily-2026-12-25")).as_deref(), Some("daily-2026-12-25"));
    for (game, mode, names, id) in [
        (GameId::Klotski, Mode::Campaign, ["01", "Campaign 1", "１"], "campaign-1"),
        (GameId::Eight, Mode::Practice, ["012", " +12", "１２"], "12"),
    ] {
        for level in names.map(|name| Some(name.into())).into_iter().chain([None]) {
            let setup = Setup { mode, level, ..Setup::new(game, 0) };
            assert_eq!(table_of(&setup).level.as_deref(), Some(id));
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
        assert_eq!(Replay::read(variant.as_bytes()).as_ref(), Ok(&replay));
    }
    assert_eq!(Replay::read(br#"{"version":2}"#), Err(ReadError::Newer(2)));
    assert!(matches!(Replay::read(&[b'['; 100_000]), Err(ReadError::Malformed(_))));
}
