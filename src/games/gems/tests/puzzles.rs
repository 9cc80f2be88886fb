//! Proves the puzzles, both the designed ones and the generated ones.

use super::{Picture, carry};
use crate::{
    games::gems::{
        medals,
        rules::{
            Action, Event, Gems, Mode, Refusal,
            board::{Board, Swap},
            puzzle::{
                Setback, generator,
                levels::{self, Level},
                position::Position,
                solver::{CERTAIN, Guesser, Solutions},
            },
        },
    },
    rules::{
        Cell, Direction, Game, Grade, LevelId, Medal, Outcome, Phase, Progress, Random, Setup, bot,
        run::{PlayerName, Replay, Run, Step},
    },
};

/// The levels that show an idea for the first time, which may be won without thought.
const FIRST_OF_AN_IDEA: [u8; 6] = [1, 4, 7, 10, 13, 16];

fn setup(number: u8) -> Setup {
    Setup::of::<Gems>(Mode::Puzzle, 0).on_level(LevelId(number))
}

fn swap(from: [i8; 2], to: [i8; 2]) -> Action {
    Action::Swap(from.into(), to.into())
}

fn after(game: &Gems, (a, b): Swap) -> Option<(Gems, Vec<Event>)> {
    let (mut game, mut events) = (game.clone(), Vec::new());
    game.act(Action::Swap(a, b), &mut events).ok().map(|()| (game, events))
}

/// What one swap of a solution did.
#[derive(Clone)]
struct Deed {
    is_slide: bool,
    /// Whether the gem that slid had another on top of it.
    is_from_under: bool,
    gems: usize,
    depth: u32,
    longest: usize,
    has_blast: bool,
}

/// Plays every solution through the game's own rules.
fn solutions(game: &Gems, known: &Solutions) -> Vec<Vec<Deed>> {
    if game.phase() == Phase::Won {
        return vec![Vec::new()];
    }
    let onward = |(from, to): Swap| {
        let (next, events) = after(game, (from, to)).unwrap();
        let steps = Vec::from_iter(events.iter().filter_map(|event| match event {
            Event::Cascaded(step) => Some(step),
            _ => None,
        }));
        let matches = steps.iter().flat_map(|step| &step.matches);
        let is_slide = game.board().is_gap(to);
        let deed = Deed {
            is_slide,
            is_from_under: is_slide && game.board().is_loose(from.step(Direction::Up)),
            gems: steps.iter().flat_map(|step| step.taken()).count(),
            depth: steps.last().map_or(0, |step| step.depth),
            longest: matches.map(|found| found.gems.len()).max().unwrap_or(0),
            has_blast: steps.iter().any(|step| !step.blasts.is_empty()),
        };
        solutions(&next, known).into_iter().map(move |rest| [vec![deed.clone()], rest].concat())
    };
    let swaps = known.winning_swaps(Position::of(game.board()), game.moves_left().unwrap());
    swaps.flat_map(onward).collect()
}

fn solutions_of(level: &Level) -> Vec<Vec<Deed>> {
    let known = Solutions::of(Position::of(&level.board), level.swaps);
    solutions(&Gems::start(&setup(level.number)).unwrap(), &known)
}

fn is_at_rest(board: &Board) -> bool {
    let hangs = |cell: Cell| board.is_loose(cell) && board.is_gap(cell.step(Direction::Down));
    !board.has_line() && !board.extent().cells().any(hangs)
}

#[test]
fn every_level_takes_exactly_its_swaps_and_is_rarely_guessed() {
    assert_eq!(levels::all().len(), 36);
    for level @ &Level { number, swaps, .. } in levels::all() {
        let position = Position::of(&level.board);
        assert!(is_at_rest(&level.board), "{number}");
        assert!(!solutions_of(level).is_empty(), "{number}");
        assert_eq!(Guesser::Random.chance(position, swaps - 1), 0, "{number}");
        if !FIRST_OF_AN_IDEA.contains(&number) {
            assert_eq!(Guesser::Greedy.chance(position, swaps), 0, "{number}");
            assert!(Guesser::Random.chance(position, swaps) < CERTAIN / 45, "{number}");
        }
    }
}

#[test]
fn none_of_the_first_twelve_can_be_solved_without_its_idea() {
    let ideas: [fn(&[Deed]) -> bool; 12] = [
        |all| all.iter().all(|it| it.depth == 2),
        |all| all[1].depth == 3,
        |all| all[0].gems == 3,
        |all| all.iter().all(|it| it.is_slide),
        |all| all[0].is_slide && all[0].gems == 0,
        |all| all[0].is_from_under && all[1].is_from_under,
        |all| all[0].longest == 5,
        |all| all[0].gems == 0 && all[1].longest == 5,
        |all| all.iter().all(|it| it.longest == 3),
        |all| all[1].has_blast,
        |all| all[2].has_blast,
        |all| all[3].has_blast && all[3].longest == 0,
    ];
    for (level, idea) in levels::all().iter().zip(ideas) {
        assert!(solutions_of(level).iter().all(|deeds| idea(deeds)), "{}", level.number);
    }
}

/// The proofs rest on the solver's fast rules, and the picture rests on the events.
#[test]
fn the_solver_and_the_events_agree_with_the_rules_in_random_play() {
    let mut random = Random::new(1);
    for level in levels::all().iter().cycle().take(4 * levels::all().len()) {
        let mut game = Gems::puzzling(level.board, 12, None);
        while game.moves_left() > Some(0) {
            let (board, position) = (*game.board(), Position::of(game.board()));
            let tried = board.gems().flat_map(|(a, _)| Direction::ALL.map(|way| (a, a.step(way))));
            let mut allowed = Vec::new();
            for (a, b) in tried {
                let Some((next, _)) = after(&game, (a, b)) else { continue };
                let listed = [(a, b), (b, a)].into_iter().find(|it| position.swaps().contains(it));
                assert_eq!(position.after(listed.unwrap()), Position::of(next.board()));
                allowed.push((a, b));
            }
            assert!(position.swaps().iter().all(|swap| allowed.contains(swap)));
            let Some(swap) = random.pick(&allowed) else { break };
            let (next, events) = after(&game, swap).unwrap();
            assert_eq!(retold(&board, &events), Picture::from_iter(next.board().gems()));
            assert!(is_at_rest(next.board()));
            game = next;
        }
    }
}

fn retold(board: &Board, events: &[Event]) -> Picture {
    let mut picture = Picture::from_iter(board.gems());
    for event in events {
        match event {
            Event::Swapped(pair) => carry(&mut picture, pair),
            Event::Slid(travel) => carry(&mut picture, &[*travel]),
            Event::Cascaded(step) => {
                assert!(step.taken().all(|(cell, gem)| picture.remove(&cell) == Some(gem)));
                carry(&mut picture, &step.falls);
            }
            _ => {}
        }
    }
    picture
}

#[test]
fn a_puzzle_that_has_gone_wrong_says_why_and_goes_on() {
    let setback = |rows: &str, swaps, action| {
        let mut game = Gems::puzzling(levels::board(rows), swaps, None);
        game.act(action, &mut Vec::new()).unwrap();
        assert_eq!((game.phase(), game.outcome(), game.secured()), (Phase::Playing, None, None));
        assert_eq!(game.fewest_moves(), Some(Progress::Moves(swaps + 1)));
        game.setback()
    };
    assert_eq!(setback("1 . 1 . 1", 1, swap([0, 0], [0, 1])), Some(Setback::OutOfSwaps));
    assert_eq!(setback("1 . 1 1 . 1", 2, swap([0, 0], [0, 1])), Some(Setback::Stranded(1)));
    assert_eq!(setback("1 . 1 1 . x", 2, swap([0, 0], [0, 1])), Some(Setback::NothingMoves));
}

#[test]
fn what_a_puzzle_refuses_changes_nothing() {
    let board = levels::board(". . . . / 1 2 . 1c / 2 1 . 2");
    for (swaps, action, refusal) in [
        (1, swap([1, 0], [0, 0]), Refusal::Upwards),
        (1, swap([1, 0], [1, 2]), Refusal::NotNeighbours),
        (1, swap([1, 0], [1, -1]), Refusal::NotNeighbours),
        (1, swap([1, 3], [1, 2]), Refusal::Fixed),
        (1, swap([0, 0], [0, 1]), Refusal::Fixed),
        (1, swap([1, 0], [1, 1]), Refusal::NoMatch),
        (0, swap([1, 1], [1, 2]), Refusal::OutOfSwaps),
    ] {
        let (mut game, mut events) = (Gems::puzzling(board, swaps, None), Vec::new());
        assert_eq!(game.act(action, &mut events), Err(refusal), "{action:?}");
        assert_eq!((game, events), (Gems::puzzling(board, swaps, None), Vec::new()));
    }
    let mut classic = super::start(Mode::Classic, 1);
    for action in [Action::TakeBack, Action::Restart] {
        assert_eq!(classic.act(action, &mut Vec::new()), Err(Refusal::NoWayBack));
    }
}

#[test]
fn going_back_costs_one_move_however_far_it_goes_and_is_replayed() {
    let [out, down] = [swap([0, 2], [0, 1]), swap([1, 3], [1, 4])].map(Step::Act);
    let [first, last] = [swap([2, 1], [3, 1]), swap([3, 3], [3, 4])].map(Step::Act);
    let (undo, restart) = (Step::Undo, Step::Act(Action::Restart));
    for (steps, moves, medal) in [
        (vec![restart, first], 2, Medal::Gold),
        (vec![out, down, undo, undo, first], 3, Medal::Silver),
        (vec![out, down, undo, restart, first], 3, Medal::Silver),
        (vec![out, restart, first, undo, Step::Redo], 4, Medal::Bronze),
    ] {
        let mut run = Run::<Gems>::start(setup(1)).unwrap();
        for &step in steps.iter().chain([&last]) {
            run.tick(&mut Vec::new());
            assert!(run.take(step, &mut Vec::new()).is_ok(), "{step:?}");
        }
        assert_eq!(run.outcome(), Some(Outcome::Solved { moves, ticks: run.now() }));
        let targets = medals::targets(setup(1).table()).unwrap();
        assert_eq!(targets.earned_by(run.game().secured().unwrap()), Some(medal));
        let again = Run::<Gems>::resume(&Replay::of(&run, &PlayerName::new("あき"))).unwrap();
        assert_eq!(again.game(), run.game());
    }
}

#[test]
fn every_grade_deals_puzzles_that_take_exactly_its_swaps() {
    for (grade, seed) in Grade::ALL.into_iter().flat_map(|it| [(it, 1), (it, u64::MAX >> 1)]) {
        let (setup, swaps) =
            (Setup::generated(Gems::ID, grade, seed).unwrap(), generator::swaps(grade));
        let game: Gems = bot::finish(&setup);
        let opening = game.puzzle().unwrap().opening;
        assert!(is_at_rest(&opening) && levels::all().iter().all(|level| level.board != opening));
        assert_eq!(Guesser::Random.chance(Position::of(&opening), swaps - 1), 0);
        assert_eq!(game.secured(), Some(Progress::Moves(swaps)));
        let gold = medals::targets(setup.table()).unwrap().target(Medal::Gold);
        assert_eq!(gold, Progress::Moves(swaps));
    }
}

/// Dailies, codes and replays hold only a seed and a grade.
#[test]
fn the_generator_deals_what_it_always_has() {
    let pinned = [
        ". 0 0 . / 4 3 4 2 / 2 4 2 0 / 3 2 3 3",
        "0 2 . 5 1 / 2 0 2 5 1 / 0 2 2 1 5 / 0 2 5 2 1",
        "2 . . . 3 / 2 5 . 0 5 / 0 0 5 5 3 / 2 5 0 5 3",
        ". 5 . 4 . / . 5 3 4 . / 3 3 5 1 4 / 5 3 0 4 1 / 3 0 3 0 1",
        ". . 2 1 . . / . . 3 5 . . / . 2 2 3 3 . / 2 5 1 2 2 0 / 5 5 1 0 0 2",
        "0 1 . 0 3 / 1 5 . 1 3 / 1 1 5 3 4 / 0 5 5 4 3 / 1 5 0 4 5",
        ". 0 2 0 . / 4 2 2 5 3 / 4 1 1 3 5 / 1 4 4 5 3 / 4 0 4 5 4",
    ];
    for (grade, rows) in Grade::ALL.into_iter().zip(pinned) {
        assert_eq!(generator::deal(0, grade), levels::board(rows), "{grade:?}");
    }
}
