use std::collections::BTreeSet;

use super::rules::{
    Action, Eight, Event, INTERLUDE, Refusal, SOLUTION_PACE, SOLUTION_REST, board::Board, solver,
};
use crate::{
    games::eight::rules::Mode,
    rules::{Cell, Direction, Game, Outcome, Phase, Random, Setup, SetupError, Ticks, notation},
};

fn start(seed: u64) -> Eight {
    Eight::start(&Setup::new(Eight::ID, seed)).unwrap()
}

fn start_on(board: &str) -> Result<Eight, SetupError> {
    Eight::start(&Setup { board: Some(board.into()), ..Setup::new(Eight::ID, 0) })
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
    assert_eq!(hardest, [vec![6, 4, 7, 8, 5, 0, 3, 2, 1], vec![8, 6, 7, 2, 5, 4, 3, 0, 1]].into());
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
        ("123\n4q6\n780", "line 2: row 2: \"q\" is not a tile"),
        ("1234567qy\n123456708", "line 1: row 3"),
        ("1,NaN,3\n4,5,6\n7,0,8", "line 1: row 1"),
        ("12345678q\n123456708", "line 1: row 3"),
    ] {
        let message = start_on(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

fn start_in(mode: Mode, level: Option<&str>) -> Result<Eight, SetupError> {
    Eight::start(&level.into_iter().try_fold(Setup::of::<Eight>(mode, 1), Setup::on_level_named)?)
}

#[test]
fn practice_has_every_depth_no_limit_and_a_review() {
    for depth in 1..=31 {
        let mut game = start_in(Mode::Practice, Some(&depth.to_string())).unwrap();
        assert_eq!((game.par(), solver::depth(game.board())), (depth, Some(depth)));
        let mut random = Random::new(depth.into());
        while let Some(hint) = game.hint() {
            let way =
                if random.below(3) == 0 { random.pick(&Direction::ALL).unwrap() } else { hint };
            let _ = game.act(Action::Slide(way), &mut Vec::new());
        }
        let wasted: u32 = game.review().unwrap().slips().map(|(_, wasted)| wasted).sum();
        assert_eq!(
            (game.phase(), game.outcome(), game.moves()),
            (Phase::Won, None, depth + wasted)
        );
    }
    for level in ["0", "32", "free"] {
        assert!(start_in(Mode::Practice, Some(level)).unwrap_err().to_string().contains("1 to 31"));
    }
    assert_eq!((start(1).hint(), start(1).review()), (None, None));
}

#[test]
fn taking_back_and_repeating_retrace_practice_and_free_play() {
    for (mode, level) in [(Mode::Practice, "31"), (Mode::Fifteen, "free")] {
        let dealt = start_in(mode, Some(level)).unwrap();
        let (mut game, mut random, events) = (dealt.clone(), Random::new(1), &mut Vec::new());
        for _ in 0..300 {
            let cell = Cell::new(random.below(5) as i8, random.below(5) as i8);
            let _ = game.act(Action::Push(cell), events);
            let _ = game.act(Action::Slide(random.pick(&Direction::ALL).unwrap()), events);
        }
        let (played, mut undone) = (game.clone(), Vec::new());
        while let Some((back, again)) = game.take_back() {
            game.act(back, events).unwrap();
            undone.push(again);
        }
        assert!(played.moves() > 31 && game == dealt);
        undone.into_iter().rev().for_each(|again| game.act(again, events).unwrap());
        assert_eq!(game, played);
    }
}

#[test]
fn one_push_slides_a_whole_row_in_free_play_alone() {
    let board = Some("1 2 3 4/5 6 7 8/9 10 11 12/0 13 14 15".into());
    let setup = Setup { board, ..Setup::of::<Eight>(Mode::Fifteen, 0) };
    let (mut game, mut events) = (Eight::start(&setup).unwrap(), Vec::new());
    let push: Action = serde_json::from_str("[3,3]").unwrap();
    assert_eq!(game.act(Action::Push(Cell::new(0, 1)), &mut events), Err(Refusal::Blocked));
    game.act(push, &mut events).unwrap();
    assert_eq!(events[0], Event::Moved { tile: 13, from: Cell::new(3, 1), to: Cell::new(3, 0) });
    assert_eq!((game.moves(), game.phase()), (3, Phase::Won));
    assert_eq!(start_in(Mode::Fifteen, None).unwrap().act(push, &mut events), Err(Refusal::NotNow));
}

#[test]
fn giving_up_on_the_large_ladder_shows_a_shortest_solution() {
    let mut game = start_in(Mode::Fifteen, None).unwrap();
    game.act(Action::GiveUp, &mut Vec::new()).unwrap();
    wait(&mut game, SOLUTION_REST + 3 * SOLUTION_PACE);
    assert_eq!((game.board().is_solved(), game.phase()), (true, Phase::Solution));
}

#[test]
fn on_four_by_four_an_attempt_is_judged_exactly_as_far_as_its_first_slip() {
    use super::rules::{
        attempt::Attempt,
        deal::{Deal, RunKind},
        fifteen::search,
    };

    let shortest =
        |board| search::solve(board, &search::Manhattan, &false.into()).unwrap().unwrap();
    let mut random = Random::new(2);
    for sound in (0..12).cycle().take(36) {
        let dealt = Deal::at_depth(RunKind::FifteenLadder, 14, &mut random);
        let (mut board, mut moves, mut depths) = (dealt.board, Vec::new(), vec![14]);
        while depths.windows(2).all(|pair| pair[1] < pair[0]) && moves.len() < 13 {
            let any = random.pick(&Direction::ALL).unwrap();
            let way = if moves.len() < sound { shortest(board)[0] } else { any };
            if board.slide(way).is_some() {
                moves.push(way);
                depths.push(shortest(board).len());
            }
        }
        let positions =
            Attempt { stage: 1, dealt, moves, has_failed: true }.positions(&false.into());
        assert!(positions.iter().map(|it| it.solution.len()).eq(depths));
        for Deal { board, solution } in positions {
            assert!(solution.into_iter().try_fold(board, Board::after).unwrap().is_solved());
        }
    }
}

#[test]
fn an_attempt_that_is_broken_off_does_not_replace_one_that_failed() {
    use Direction::*;

    let mut game = start_on("013425786").unwrap();
    let mut play = |actions: &[Action]| {
        actions.iter().for_each(|&action| game.act(action, &mut Vec::new()).unwrap());
        wait(&mut game, INTERLUDE);
        game.last_attempt().map(|it| (it.moves.len(), game.has_failed_here()))
    };
    assert_eq!(play(&[Action::RestartStage]), None);
    assert_eq!(play(&[Action::Slide(Up), Action::RestartStage]), Some((1, false)));
    assert_eq!(play(&[Left, Up, Up, Left].map(Action::Slide)), Some((4, true)));
    assert_eq!(play(&[Action::Slide(Left), Action::RestartStage]), Some((4, true)));
}

#[test]
fn choosing_a_tile_has_a_sound_of_its_own() {
    use crate::{
        engine::{
            scene::Sound,
            timeline::{Gear, TimelineEvent},
        },
        play::view::{AnimationQueue, BoardInput, View},
    };

    let (game, mut animations) = (start_on("123456078").unwrap(), AnimationQueue::default());
    let press = BoardInput::Down(glam::vec2(1.0, 2.0));
    super::view::EightView::default().input(press, &game, &mut animations).unwrap();
    let [Gear::Notify(TimelineEvent::Cue(cue))] = animations.gears[..] else { panic!() };
    assert_eq!(cue.sound, Sound::Select);
}
