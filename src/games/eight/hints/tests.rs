use std::{
    collections::BTreeSet,
    fs,
    sync::{
        LazyLock,
        atomic::{AtomicBool, Ordering},
    },
};

use super::cache;
use crate::{
    games::eight::rules::{
        board::{Board, LARGE_FRAME},
        deal,
        fifteen::{
            ladder,
            patterns::Patterns,
            search::{self, Cancelled, Heuristic, Manhattan},
        },
        notation::Fifteen,
    },
    rules::{Direction, Random, notation},
};

static NEVER: AtomicBool = AtomicBool::new(false);
static PATTERNS: LazyLock<Patterns> = LazyLock::new(|| Patterns::build(&NEVER, |_| {}).unwrap());

fn solve(board: Board, heuristic: &impl Heuristic) -> Vec<Direction> {
    let moves = search::solve(board, heuristic, &NEVER).unwrap().unwrap();
    assert!(moves.iter().try_fold(board, |board, &way| board.after(way)).unwrap().is_solved());
    moves
}

fn read(text: &str) -> Result<Board, notation::NotationError> {
    notation::read_one(text).map(|Fifteen(board)| board)
}

#[test]
fn both_searches_find_every_ladder_board_at_its_depth() {
    for par in ladder::PARS {
        let boards: Vec<_> = ladder::solutions(par).iter().map(|it| ladder::unfold(it).0).collect();
        assert!(boards.iter().map(|board| board.tiles()).collect::<BTreeSet<_>>().len() >= 24);
        for board in boards {
            let lengths = [solve(board, &Manhattan).len(), solve(board, &*PATTERNS).len()];
            assert_eq!(lengths, [par as usize; 2], "{board}");
        }
    }
}

#[test]
fn a_damaged_or_outdated_cache_is_rebuilt_and_a_sound_one_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(cache::FILE_NAME);
    cache::write(folder.path(), &PATTERNS).unwrap();
    let sound = fs::read(&path).unwrap();
    assert!(sound.len() <= 32_000_000);
    let opened = cache::open(folder.path(), &NEVER, |_| panic!("built again")).unwrap();
    assert!(opened.patterns.nibbles == PATTERNS.nibbles);
    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat();
    for damaged in [flipped(26), flipped(9_000_000), sound[..1000].to_vec(), Vec::new()] {
        fs::write(&path, damaged).unwrap();
        assert!(cache::read(folder.path()).is_none());
    }
    let mut heard = Vec::new();
    cache::open(folder.path(), &NEVER, |percent| heard.push(percent)).unwrap();
    assert!(heard.into_iter().eq(0..=100) && fs::read(&path).unwrap() == sound);
}

#[test]
fn a_flag_stops_a_build_and_a_search() {
    let (folder, flag) = (tempfile::tempdir().unwrap(), AtomicBool::new(false));
    let stop = |percent| flag.store(percent == 1, Ordering::Relaxed);
    assert!(cache::open(folder.path(), &flag, stop).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    let board = deal::shuffled(&mut Random::new(1));
    assert_eq!(search::solve(board, &Manhattan, &flag), Err(Cancelled));
}

#[test]
fn boards_are_read_as_people_type_them() {
    let expected = Board::goal(LARGE_FRAME).after(Direction::Right).unwrap();
    for text in [
        &expected.to_string(),
        "1 2 3 4 5 6 7 8 9 10 11 12 13 14 16 15 # near",
        "Puzzle 15\r\n1,2,3,4\r\n5,6,7,8\r\n9,10,11,12\r\n13,14,_,15",
        "[[01,02,03,04],[5,6,7,8],[9,10,11,12],[13,14,.,１５.0]]",
    ] {
        assert_eq!(read(text), Ok(expected), "{text}");
    }
    let fault = |last| read(&format!("1 2 3 4 5 6 7 8 9 10 11 12 13 {last}")).unwrap_err().cause;
    assert!(fault("14 17 0").contains("\"17\" is not a tile; use 1 to 15"));
    assert!(fault("14 14 0").contains("tile 14 appears twice"));
    let swapped = read("1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 0").unwrap();
    assert_eq!(search::solve(swapped, &Manhattan, &NEVER), Ok(None));
}

#[test]
fn a_numbered_board_and_an_x_for_the_blank_are_read() {
    use crate::{games::eight::rules::notation::Fifteen, rules::notation::read_one};
    let numbered = include_str!("../../../../tests/fixtures/boards/indexed.txt");
    for text in [numbered, "4\n1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 x 15"] {
        let Fifteen(board) = read_one(text).unwrap();
        assert_eq!(search::solve(board, &Manhattan, &NEVER), Ok(Some(vec![Direction::Left])));
    }
}

#[test]
fn the_depths_that_are_reported_rise_to_the_length_of_the_solution() {
    let (board, solution) = ladder::unfold(ladder::solutions(36)[0]);
    let mut depths = Vec::new();
    search::solve_reporting(board, &Manhattan, &NEVER, |depth| depths.push(depth)).unwrap();
    assert_eq!(depths.last(), Some(&(solution.len() as u32)));
    assert!(depths.windows(2).all(|pair| pair[0] + 2 == pair[1]), "{depths:?}");
}
