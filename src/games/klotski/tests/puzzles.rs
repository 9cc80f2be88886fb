//! Proves the twelve puzzles.

use std::collections::{BTreeSet, VecDeque};

use super::Board;
use crate::{
    engine::locale::{Language, Localizer},
    games::klotski::{
        GAME, menu,
        rules::{Klotski, Mode, board::Move, series::PUZZLES, solver},
    },
    rules::{Grade, LevelId, Metric, Random, Setup},
};

fn puzzle(number: usize) -> Board {
    PUZZLES.levels()[number - 1].board()
}

fn moves_on(board: &Board) -> impl Iterator<Item = Move> {
    let of = |piece| board.reachable(piece).into_iter().map(move |to| Move { piece, to });
    (0..board.pieces().len()).flat_map(of)
}

/// Returns how many cells the pieces would be from their goals, all told, after a move.
fn cells_to_go(board: &Board, step: Move) -> u8 {
    let away = |goal: &Move| {
        let at = if goal.piece == step.piece { step.to } else { board.pieces()[goal.piece].cell };
        at.steps_to(goal.to)
    };
    board.goals().iter().map(away).sum()
}

/// Plays at random among the moves of least cost, and never moves one piece twice running.
fn wins(mut board: Board, moves: u32, cost: fn(&Board, Move) -> u8, random: &mut Random) -> bool {
    let mut last = None;
    (0..moves).any(|_| {
        let mut steps = Vec::from_iter(moves_on(&board).filter(|step| Some(step.piece) != last));
        let least = steps.iter().map(|&step| cost(&board, step)).min();
        steps.retain(|&step| Some(cost(&board, step)) == least);
        let step = random.pick(&steps);
        last = step.map(|step| step.piece);
        step.into_iter().for_each(|step| board.apply(step));
        board.is_won()
    })
}

/// Whether a solution of at most `most` moves does without every move that `is_key`.
fn can_do_without(start: &Board, most: u32, is_key: impl Fn(&Board, Move) -> bool) -> bool {
    let (mut seen, mut queue) = (BTreeSet::new(), VecDeque::from([(start.clone(), 0)]));
    // Pieces that are alike, and have neither a goal nor a rail, are of one kind.
    let kinds = Vec::from_iter(start.pieces().iter().enumerate().map(|(index, piece)| {
        let is_special = piece.rail.is_some() || start.goals().iter().any(|it| it.piece == index);
        (is_special.then_some(index), piece.shape.extent().rows, piece.shape.extent().cols)
    }));
    while let Some((board, depth)) = queue.pop_front() {
        if board.is_won() {
            return true;
        }
        for step in moves_on(&board).filter(|&step| depth < most && !is_key(&board, step)) {
            let mut next = board.clone();
            next.apply(step);
            let cells = next.pieces().iter().map(|piece| piece.cell);
            if seen.insert(BTreeSet::from_iter(cells.zip(&kinds))) {
                queue.push_back((next, depth + 1));
            }
        }
    }
    false
}

#[test]
fn each_puzzle_has_its_optimum_a_name_and_an_idea() {
    assert_eq!(PUZZLES.levels().len(), 12);
    let words = Localizer::new(Language::ENGLISH);
    let mut texts = BTreeSet::new();
    for level in PUZZLES.levels() {
        let solution = solver::solve(&level.board(), Metric::Moves).unwrap().unwrap();
        assert_eq!(solution.len() as u32, level.optimum, "{}", level.id);
        texts.extend([menu::title(level).0, menu::idea(level).unwrap()].map(|it| words.get(&it)));
    }
    assert_eq!(texts.len(), 24);
}

#[test]
fn random_and_greedy_play_rarely_win_in_three_times_the_optimum() {
    const TRIES: usize = 100;
    let mut random = Random::new(1);
    for (index, level) in PUZZLES.levels().iter().enumerate() {
        let costs: [fn(&Board, Move) -> u8; 2] = [|_, _| 0, cells_to_go];
        let won = costs.map(|cost| {
            (0..TRIES).filter(|_| wins(level.board(), 3 * level.optimum, cost, &mut random)).count()
        });
        println!("{}: {won:?} of {TRIES}", level.id);
        let shows_an_idea = index % 3 == 0;
        assert!(shows_an_idea || won.iter().all(|&it| it <= TRIES / 20), "{}: {won:?}", level.id);
    }
}

#[test]
fn a_puzzle_that_turns_its_idea_round_gives_no_gold_without_the_turn() {
    let steps_back = |board: &Board, step: Move| {
        step.piece == board.goal().piece && step.to.row < board.daughter().cell.row
    };
    let leaves_goal = |board: &Board, step: Move| {
        board.goals()[1..].iter().any(|&goal| goal.piece == step.piece && board.is_met(goal))
    };
    type IsKey = fn(&Board, Move) -> bool;
    let turns: [(usize, IsKey); 4] =
        [(3, steps_back), (6, leaves_goal), (9, steps_back), (12, leaves_goal)];
    for (number, is_key) in turns {
        let gold = PUZZLES.levels()[number - 1].optimum * 11 / 10;
        assert!(!can_do_without(&puzzle(number), gold, is_key), "{number}");
    }
    assert!(can_do_without(&puzzle(1), 5, steps_back));
}

#[test]
fn each_new_rule_has_its_lesson_before_it_and_never_two_at_once() {
    let offered = |setup: Setup| {
        let lessons = GAME.lessons[1..].iter().filter(|it| (it.is_for)(&setup));
        Vec::from_iter(lessons.map(|it| it.name))
    };
    let mut met: Vec<(u8, &str)> = Vec::new();
    for id in 0..12 {
        for name in offered(Setup::of::<Klotski>(Mode::Puzzle, 0).on_level(LevelId(id))) {
            if met.iter().all(|(_, known)| *known != name) {
                met.push((id + 1, name));
            }
        }
    }
    assert_eq!(met, [(3, "klotski-walls"), (4, "klotski-several-goals"), (7, "klotski-rails")]);
    let dealt =
        [Grade::EASY, Grade::HARD].map(|it| offered(Setup::generated(GAME.id, it, 1).unwrap()));
    assert_eq!(dealt, [vec![], vec!["klotski-several-goals", "klotski-rails"]]);
}
