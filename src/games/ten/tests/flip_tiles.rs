//! The flip tile, the named levels that lead up to it, and the generator.

use std::collections::BTreeSet;

use crate::{
    games::ten::{
        GAME,
        rules::{
            Action, Event, Mode, Ten,
            puzzle::{
                board::{Board, Group},
                generator,
                levels::{self, Level},
                odds::{CERTAIN, Odds},
            },
        },
    },
    rules::{Cell, Game, Grade, Medal, Outcome, Setup, bot},
};

fn named() -> &'static [Level] {
    &levels::all()[levels::UNNAMED..]
}

#[test]
fn a_flip_tile_turns_once_for_each_fall_however_long_and_undo_turns_it_back() {
    let mut game = Ten::on_board(Mode::Puzzle, Board::written("[48]../3../7../19[25]"));
    let mut act = |action| {
        let mut events = Vec::new();
        game.act(action, &mut events).unwrap();
        let has_turned =
            |it: &Event| matches!(it, Event::Restored { turned, .. } if turned.len() == 1);
        (game.board().to_string(), events.iter().any(has_turned))
    };
    let group = |cells: [[i8; 2]; 2]| Action::Group(cells.map(Cell::from).into_iter().collect());
    assert_eq!(act(group([[1, 0], [2, 0]])).0, ".../.../[84]../19[25]");
    assert_eq!(act(group([[3, 0], [3, 1]])).0, ".../.../.../[48].[25]");
    assert_eq!(act(Action::TakeBack), (".../.../[84]../19[25]".into(), true));
    assert_eq!(act(Action::Restart), ("[48]../3../7../19[25]".into(), true));
}

/// Keeps the groups whose size `choose` picks.
fn of_size(board: &Board, choose: fn(usize, usize) -> usize) -> Vec<Group> {
    let mut groups = board.groups();
    let size = groups.iter().map(|group| group.cells().count()).reduce(choose);
    groups.retain(|group| Some(group.cells().count()) == size);
    groups
}

#[test]
fn but_for_the_first_of_each_idea_random_and_greedy_play_win_at_most_one_game_in_twenty() {
    let players: [fn(&Board) -> Vec<Group>; 3] =
        [Board::groups, |it| of_size(it, usize::min), |it| of_size(it, usize::max)];
    assert_eq!(named().len(), 12);
    for (place, level) in named().iter().enumerate() {
        let chances = players.map(|player| Odds::new(player).of(level.board, usize::MAX).unwrap());
        let is_rare = chances.iter().all(|&chance| chance <= CERTAIN / 20);
        assert_eq!(is_rare, place % 3 != 0, "{}: {chances:?}", level.number());
        assert!(level.board.has_one_par());
    }
}

/// Adds, for every way to empty the board, how often each flip tile falls, with the least first.
fn note_falls(game: &Ten, falls: &[(u32, u32)], found: &mut BTreeSet<Vec<u32>>) {
    if game.tiles().is_empty() {
        let mut counts = Vec::from_iter(falls.iter().map(|&(_, count)| count));
        counts.sort_unstable();
        found.insert(counts);
    }
    for group in game.board().groups() {
        let (mut next, mut events) = (game.clone(), Vec::new());
        next.act(Action::Group(group), &mut events).unwrap();
        let fell = |id| {
            let has_tile = |it: &Event| matches!(it, Event::Fell(all) if all.iter().any(|it| it.tile.id == id));
            u32::from(events.iter().any(has_tile))
        };
        note_falls(&next, &Vec::from_iter(falls.iter().map(|&(id, n)| (id, n + fell(id)))), found);
    }
}

#[test]
fn in_every_solution_the_flip_tiles_fall_as_often_as_the_idea_says() {
    let stated: [&[u32]; 6] = [&[1], &[1, 1], &[0, 1], &[2], &[1], &[1, 2, 3]];
    for (level, stated) in named()[6..].iter().zip(stated) {
        let (game, mut found) = (Ten::on_board(Mode::Puzzle, level.board), BTreeSet::new());
        let flip_tiles = game.tiles().iter().filter(|tile| tile.back.is_some());
        note_falls(&game, &Vec::from_iter(flip_tiles.map(|tile| (tile.id, 0))), &mut found);
        assert_eq!(found, [stated.to_vec()].into(), "{}", level.number());
    }
}

#[test]
fn generated_puzzles_can_be_won_for_gold_and_get_harder_with_the_grade() {
    let chances = Grade::ALL.map(|grade| {
        let chance = |seed| {
            let setup = Setup::generated(Ten::ID, grade, seed).unwrap();
            let game: Ten = bot::finish(&setup);
            let Some(Outcome::Solved { moves, .. }) = game.outcome() else { panic!("{setup:?}") };
            let medal = (GAME.medals)(setup.table()).unwrap().earned_by(game.secured().unwrap());
            assert_eq!((moves, medal), (generator::par(grade), Some(Medal::Gold)));
            let board = game.puzzle().unwrap().opening;
            assert_eq!(board.has_flip_tiles(), generator::has_flip_tiles(grade));
            Odds::new(Board::groups).of(board, usize::MAX).unwrap()
        };
        (0..4).map(chance).sum::<u64>()
    });
    assert!(chances.is_sorted_by(|easier, harder| easier > harder), "{chances:?}");
}

/// Replays, rankings and codes name a puzzle by its place, or by its seed and grade.
#[test]
fn the_named_levels_and_the_generator_are_pinned() {
    let listed = named().iter().map(|level| level.board);
    let boards = listed.chain(Grade::ALL.map(|grade| generator::generate(1, grade)));
    let text = String::from_iter(boards.map(|board| board.to_string()));
    let sum = text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(sum, 1_587_662_962, "{text}");
}
