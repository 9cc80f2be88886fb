use std::collections::{BTreeSet, VecDeque};

use super::{Puzzle, generator, levels};
use crate::{
    games::eight::{
        GAME,
        rules::{Action, Eight, Mode, Refusal, board::Board},
    },
    rules::{Direction, Game, Grade, LevelId, Medal, Outcome, Random, Setup},
};

fn setup(id: LevelId) -> Setup {
    Setup::of::<Eight>(Mode::Puzzle, 0).on_level(id)
}

/// Returns the board as the player sees it, with a star for each flower.
fn seen(puzzle: Puzzle, board: Board) -> String {
    let mark = |&tile| if puzzle.flowers.contains(tile) { '*' } else { char::from(b'0' + tile) };
    board.as_slice().iter().map(mark).collect()
}

/// Follows the hints to the end, and checks that they win gold in exactly `optimum` moves.
fn assert_solved_in(setup: &Setup, optimum: u32) {
    let mut game = Eight::start(setup).unwrap();
    assert_eq!((game.par(), game.outcome()), (optimum, None), "{setup:?}");
    while let Some(way) = game.hint() {
        game.act(Action::Slide(way), &mut Vec::new()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Solved { moves: optimum, ticks: 0 }));
    let targets = (GAME.medals)(setup.table()).unwrap();
    assert_eq!(targets.earned_by(game.secured().unwrap()), Some(Medal::Gold));
}

#[test]
fn every_level_is_solved_in_its_listed_moves() {
    assert_eq!(levels::all().len(), 12);
    levels::all().iter().for_each(|level| assert_solved_in(&setup(level.id), level.optimum));
}

#[test]
fn depths_with_flowers_match_a_search_that_cannot_tell_them_apart() {
    let puzzle = Puzzle::written("123/***/**.", "");
    let (mut known, mut queue) = (BTreeSet::new(), VecDeque::from([(Board::GOAL, 0)]));
    while let Some((board, depth)) = queue.pop_front() {
        if known.insert(seen(puzzle, board)) {
            assert_eq!(puzzle.flowers.depth(board), Some(depth), "{board}");
            assert_eq!(puzzle.flowers.is_solved(board), depth == 0);
            queue.extend(
                Direction::ALL.iter().filter_map(|&it| Some((board.after(it)?, depth + 1))),
            );
        }
    }
    assert_eq!(known.len(), 9 * 8 * 7 * 6);
}

#[test]
fn the_twin_flowers_must_trade_places_exactly_where_the_ideas_say() {
    let must_trade = |level: &levels::Level| !level.puzzle.opening.is_solvable();
    assert!(levels::all()[9..].iter().map(must_trade).eq([true, true, false]));
}

/// Returns the cells between each tile and the nearest place that it may end in, added up.
fn distance(puzzle: Puzzle, board: Board) -> u32 {
    let away = |tile: u8| {
        let is_flower = |it| puzzle.flowers.contains(it);
        let homes = (1..9).filter(|&it| it == tile || is_flower(it) && is_flower(tile));
        let (here, homes) = (board.cell_of(tile), homes.map(|it| Board::GOAL.cell_of(it)));
        homes.map(|home| here.steps_to(home)).min()
    };
    (1..9).filter_map(away).map(u32::from).sum()
}

/// Returns the moves in which a player who never steps straight back wins, if that is at most 60.
/// A greedy one leaves the tiles nearest to their homes, and draws lots between equal moves.
fn moves_to_win(puzzle: Puzzle, is_greedy: bool, random: &mut Random) -> Option<u32> {
    let (mut before, mut board) = (puzzle.opening, puzzle.opening);
    (1..=60).find(|_| {
        let mut next = Vec::from_iter(Direction::ALL.iter().filter_map(|&way| board.after(way)));
        next.retain(|&it| it != before);
        random.shuffle(&mut next);
        let best = next.into_iter().min_by_key(|&it| is_greedy.then(|| distance(puzzle, it)));
        (before, board) = (board, best.unwrap());
        puzzle.flowers.is_solved(board)
    })
}

#[test]
fn but_for_the_first_of_each_idea_random_and_greedy_play_rarely_win() {
    const TRIES: usize = 200;
    let mut random = Random::new(8);
    for level in levels::all().iter().filter(|level| level.number() % 3 != 1) {
        let silver = level.optimum + level.optimum.div_ceil(2);
        let [by_chance, by_greed] = [false, true].map(|is_greedy| {
            let wins =
                (0..TRIES).filter_map(|_| moves_to_win(level.puzzle, is_greedy, &mut random));
            Vec::from_iter(wins)
        });
        let silvers = by_greed.iter().filter(|&&moves| moves <= silver).count();
        let percents = [by_chance.len(), by_greed.len(), silvers].map(|wins| 100 * wins / TRIES);
        assert!(matches!(percents, [0..=5, 0..=25, 0..=5]), "{}: {percents:?}", level.number());
    }
}

#[test]
fn a_puzzle_has_undo_and_a_review_and_cannot_be_given_up() {
    let (mut game, events) = (Eight::start(&setup(LevelId(6))).unwrap(), &mut Vec::new());
    let dealt = game.clone();
    game.act(Action::Slide(Direction::Right), events).unwrap();
    assert!(game.review().unwrap().slips().eq([(1, 2)]));
    assert_eq!(game.act(Action::GiveUp, events), Err(Refusal::NotNow));
    game.act(game.take_back().unwrap().0, events).unwrap();
    assert_eq!(game, dealt);
}

#[test]
fn each_grade_needs_more_moves_than_the_last_and_just_as_many_as_its_medals_say() {
    assert!(Grade::ALL.map(generator::optimum).is_sorted_by(|easier, harder| easier < harder));
    for (grade, seed) in Grade::ALL.into_iter().cycle().zip(0..70) {
        let setup = Setup::generated(Eight::ID, grade, seed).unwrap();
        assert_solved_in(&setup, generator::optimum(grade));
    }
}

/// Replays, rankings and codes name a puzzle by its place, or by its seed and grade.
#[test]
fn the_levels_and_the_generator_are_pinned() {
    let listed = levels::all().iter().map(|level| level.puzzle);
    let puzzles = listed.chain(Grade::ALL.map(|grade| generator::generate(1, grade)));
    let boards = Vec::from_iter(puzzles.map(|puzzle| seen(puzzle, puzzle.opening)));
    let pinned = "152436780 123657480 231456780 041752863 742153860 741352860 12***3**0 132*****0 \
        1237**4*0 123**6870 *23*56870 321654**0 012456738 273146580 041325786 425763018 157236480 \
        2*6*43015 *652134*0";
    assert_eq!(boards.join(" "), pinned);
}
