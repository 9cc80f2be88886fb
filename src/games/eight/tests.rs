use std::collections::BTreeSet;

use super::{
    board::Board,
    rules::{Action, Eight, Event, INTERLUDE, Refusal},
    solver,
};
use crate::model::{Direction, Game, GameId, Outcome, Phase, Setup, SetupError, Ticks, notation};

fn start(seed: u64) -> Eight {
    Eight::start(&Setup::new(GameId::Eight, seed)).unwrap()
}

fn start_on(board: &str) -> Result<Eight, SetupError> {
    Eight::start(&Setup { board: Some(board.into()), ..Setup::new(GameId::Eight, 0) })
}

fn wait(game: &mut Eight, ticks: Ticks) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}

fn clear(game: &mut Eight) -> Vec<Event> {
    let mut events = Vec::new();
    for way in solver::solve(game.board()).unwrap() {
        game.act(Action::Slide(way), &mut events).unwrap();
    }
    events
}

#[test]
fn depth_counts_match_oeis_a089473() {
    let counts: Vec<_> = (0..=32).map(|depth| solver::boards_at(depth).len()).collect();
    let known = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2, 0,
    ];
    assert_eq!(counts, known);
}

#[test]
fn the_ladder_climbs_24_stages_and_deals_both_hardest_boards() {
    let mut hardest = BTreeSet::new();
    for seed in 0..10 {
        let (mut game, mut lengths) = (start(seed), Vec::new());
        while game.phase() == Phase::Playing {
            wait(&mut game, 10);
            hardest.extend((game.par() == 31).then(|| game.board().tiles()));
            let events = clear(&mut game);
            lengths.push(game.moves());
            let stage = game.stage();
            assert_eq!(events.contains(&Event::Finale), stage == 24);
            assert_eq!(game.outcome(), Some(Outcome::Ladder { stage, ticks: 10 * stage }));
            wait(&mut game, INTERLUDE);
        }
        assert_eq!(lengths, [4, 8].into_iter().chain(10..=31).collect::<Vec<_>>());
        assert_eq!(game.phase(), Phase::Won);
    }
    assert_eq!(hardest, [[6, 4, 7, 8, 5, 0, 3, 2, 1], [8, 6, 7, 2, 5, 4, 3, 0, 1]].into());
}

#[test]
fn running_out_of_moves_returns_the_board_with_the_clock_running() {
    let (mut game, mut events) = (start_on("123456078").unwrap(), Vec::new());
    let dealt = game.board();
    assert_eq!(game.act(Action::Slide(Direction::Up), &mut events), Err(Refusal::Blocked));
    for way in [Direction::Down, Direction::Up] {
        game.act(Action::Slide(way), &mut events).unwrap();
    }
    assert_eq!(events.last(), Some(&Event::Failed));
    assert_eq!(wait(&mut game, INTERLUDE - 1), []);
    assert_eq!(game.act(Action::Slide(Direction::Left), &mut events), Err(Refusal::NotNow));
    assert_eq!(wait(&mut game, 1), [Event::Reset]);
    game.act(Action::Slide(Direction::Down), &mut events).unwrap();
    game.act(Action::RestartStage, &mut events).unwrap();
    assert_eq!((game.board(), game.moves(), game.clock()), (dealt, 0, INTERLUDE));
    clear(&mut game);
    assert_eq!((game.phase(), game.outcome()), (Phase::Won, None));
}

#[test]
fn giving_up_shows_the_solution_and_keeps_the_last_clear() {
    let mut game = start(1);
    clear(&mut game);
    assert_eq!(wait(&mut game, INTERLUDE), [Event::Dealt]);
    game.act(Action::GiveUp, &mut Vec::new()).unwrap();
    assert_eq!(game.phase(), Phase::Solution);
    let mut skipped = game.clone();
    skipped.act(Action::SkipSolution, &mut Vec::new()).unwrap();
    let events = wait(&mut game, 1000);
    assert_eq!((events.len(), events.last()), (8 + 1, Some(&Event::Over)));
    assert_eq!((game.board(), game.phase()), (Board::GOAL, Phase::Over));
    assert_eq!(game.outcome(), Some(Outcome::Ladder { stage: 1, ticks: 0 }));
    assert_eq!(game, skipped);
}

#[test]
fn what_replays_rely_on_is_pinned() {
    let actions =
        [Action::Slide(Direction::Up), Action::RestartStage, Action::GiveUp, Action::SkipSolution];
    let stored = r#"["U","restart","give-up","skip"]"#;
    assert_eq!(serde_json::to_string(&actions).unwrap(), stored);
    assert_eq!(serde_json::from_str::<[Action; 4]>(stored).unwrap(), actions);
    assert_eq!(start(1).board().tiles(), [1, 5, 2, 4, 0, 3, 7, 8, 6]);
}

#[test]
fn boards_are_read_as_people_type_them() {
    for text in [
        "867254301",
        "867/254/391",
        "8.0,6.0,7.0\n2.0,5.0,4.0\n3.0,0.0,1.0",
        "Saved 2024/01/02\n867254301",
        "8 6 7 2 5 4 3 _ 1",
        "[[8,6,7],[2,5,4],[3,0,1]]",
        "８６７、２５４、３．１",
        "Puzzle 1: 867254301",
        "8パズル\r\n8;6;7\r\n2;5;4\r\n\r\n3;0;1 # hard\r\n",
        "a,b,c\n8,6,7\n2,5,4\n3,0,1",
    ] {
        let board: Board = notation::read_one(text).unwrap();
        assert_eq!(board.tiles(), [8, 6, 7, 2, 5, 4, 3, 0, 1], "{text}");
    }
}

#[test]
fn bad_boards_name_their_cause() {
    assert_eq!(start_on("213456780"), Err(SetupError::Unsolvable));
    for (text, expected) in [
        ("123456780", "already solved"),
        ("12345678", "row 3 has 2 cells"),
        ("123/446/780", "row 2: tile 4 appears twice"),
        ("123/456/790", "row 3: the blank appears twice"),
        ("123\n4x6\n780", "line 2: row 2: \"x\" is not a tile"),
        ("1234567xy\n123456708", "line 1: row 3"),
        ("1,NaN,3\n4,5,6\n7,0,8", "line 1: row 1"),
        ("12345678x\n123456708", "line 1: row 3"),
    ] {
        let message = start_on(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}
