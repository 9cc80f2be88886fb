use std::collections::{BTreeSet, VecDeque};

use super::{Board, CLASSIC, PENNANT, board, random_tray, random_tray_with_extras};
use crate::{
    games::klotski::rules::{
        Klotski,
        board::{Move, Piece, Rail, TRAY},
        draft::Draft,
        levels::Level,
        shape::Shape,
        solver::{Distances, free, solve},
    },
    rules::{Cell, Direction, Game, Metric, Random, Setup},
};

const METRICS: [Metric; 3] = [Metric::Moves, Metric::Slides, Metric::Steps];

/// Lists the possible moves, found cell by cell with none of the solver's bit tricks.
fn plain_moves(board: &Board, metric: Metric) -> Vec<Move> {
    let (extent, mut owners) = (board.extent(), [None; 100]);
    for (index, piece) in board.pieces().iter().enumerate() {
        piece.cells().for_each(|cell| owners[extent.index(cell)] = Some(index));
    }
    let mut moves = Vec::new();
    for (index, &piece) in board.pieces().iter().enumerate() {
        let is_free =
            |at| board.floor().is_open(at) && owners[extent.index(at)].is_none_or(|by| by == index);
        let mut seen = vec![piece.cell];
        let mut open: Vec<_> = Direction::ALL.map(|way| (piece.cell, way)).into();
        while let Some((from, way)) = open.pop() {
            let cell = from.step(way);
            let is_on_rail = match piece.rail {
                Some(Rail::Across) => cell.row == from.row,
                Some(Rail::Down) => cell.col == from.col,
                None => true,
            };
            if is_on_rail && (Piece { cell, ..piece }).cells().all(is_free) && !seen.contains(&cell)
            {
                seen.push(cell);
                moves.push(Move { piece: index, to: cell });
                match metric {
                    Metric::Moves => open.extend(Direction::ALL.map(|turn| (cell, turn))),
                    Metric::Slides => open.push((cell, way)),
                    Metric::Steps => {}
                }
            }
        }
    }
    moves
}

fn plain_search(start: &Board, metric: Metric) -> Option<usize> {
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((board, depth)) = queue.pop_front() {
        if board.is_won() {
            return Some(depth);
        }
        for step in plain_moves(&board, metric) {
            let mut next = board.clone();
            next.apply(step);
            let mut twins = [usize::MAX; 100];
            for each in next.pieces() {
                let twin = next
                    .pieces()
                    .iter()
                    .take_while(|other| (other.shape, other.rail) != (each.shape, each.rail));
                twins[next.extent().index(each.first_cell())] = twin.count();
            }
            let with_goals =
                Vec::from_iter(next.goals().iter().map(|it| next.pieces()[it.piece].cell));
            if seen.insert((twins, with_goals)) {
                queue.push_back((next, depth + 1));
            }
        }
    }
    None
}

/// Plays the solver's answer through, checking each move, and gives its length.
fn checked_length(board: &Board, metric: Metric) -> Option<usize> {
    let (moves, mut board) = (solve(board, metric).unwrap()?, board.clone());
    for &step in &moves {
        assert!(plain_moves(&board, metric).contains(&step), "{board} {metric} {step:?}");
        board.apply(step);
    }
    assert!(board.is_won());
    Some(moves.len())
}

fn random_board(random: &mut Random) -> Board {
    let cell = Cell::new(random.below(4) as i8, random.below(3) as i8);
    let mut draft = Draft::default();
    draft.place(Shape::SQUARE, cell).unwrap();
    let covered = 18 - random.pick(&[0, 0, 0, 1, 2, 12]).unwrap();
    while draft.pieces().iter().map(|piece| piece.shape.size()).sum::<usize>() < covered {
        let shapes = [Shape::SINGLE, Shape::UPRIGHT, Shape::FLAT, Shape::UPRIGHT, Shape::FLAT];
        let _ = draft.place(random.pick(&shapes).unwrap(), TRAY.cell(random.below(20) as usize));
    }
    draft.board_even_if_won().unwrap()
}

#[test]
fn every_level_has_its_known_optima() {
    let known = [
        [17, 22, 27],
        [28, 32, 42],
        [81, 90, 116],
        [22, 23, 31],
        [28, 34, 39],
        [32, 38, 47],
        [39, 43, 49],
        [47, 52, 60],
        [60, 66, 85],
        [70, 79, 100],
        [79, 88, 114],
        [103, 110, 134],
        [138, 150, 179],
    ];
    let optima = |level: &Level| METRICS.map(|by| checked_length(&level.board(), by).unwrap());
    assert_eq!(Level::all().map(optima).collect::<Vec<_>>(), known);
    assert!(Level::all().zip(known).all(|(level, known)| level.optimum as usize == known[0]));
    assert_eq!(METRICS.map(|by| checked_length(&board(PENNANT), by).unwrap()), [59, 62, 83]);
}

#[test]
fn the_solver_agrees_with_a_plain_search_on_random_boards() {
    let mut random = Random::new(1);
    let mut solvable = 0;
    // The plain search is slow, so it gets only boards with few positions.
    let is_small = |board: &Board| <free::Distances>::new(board, free::Limit::of(1500)).is_ok();
    let mut boards = Vec::from_iter((0..40).map(|_| random_board(&mut random)));
    boards.extend((0..300).map(|round| random_tray(&mut random, 5, 2 + round % 3)));
    boards.extend((0..150).map(|round| random_tray_with_extras(&mut random, 4, 2 + round % 3)));
    boards.retain(|board| is_small(board) && !board.is_won());
    for board in boards {
        let expected = METRICS.map(|metric| plain_search(&board, metric));
        assert_eq!(METRICS.map(|metric| checked_length(&board, metric)), expected, "{board}");
        let distance = Distances::new(&board).unwrap().distance(&board);
        assert_eq!(distance.map(|moves| moves as usize), expected[0], "{board}");
        solvable += usize::from(expected[0].is_some());
    }
    assert!((80..350).contains(&solvable), "{solvable}");
}

#[test]
fn a_tray_of_more_than_64_cells_is_solved_in_all_of_them() {
    let corridor = format!("A********/{}/......... A>7,8", [".********"; 6].join("/"));
    assert_eq!(METRICS.map(|by| checked_length(&board(&corridor), by)), [1, 2, 15].map(Some));
    // The pieces lie on both sides of the 64th cell, and the goal is the hundredth.
    let walls = ["**********"; 5].join("/");
    let corner =
        board(&format!("{walls}/*******AA./*******B.C/*******D.C/*******.EE/********.F B>9,9"));
    let expected = METRICS.map(|metric| plain_search(&corner, metric));
    assert_eq!(METRICS.map(|metric| checked_length(&corner, metric)), expected);
    let distance = Distances::new(&corner).unwrap().distance(&corner).unwrap();
    assert_eq!(Some(distance as usize), expected[0]);
}

#[test]
fn following_hints_from_anywhere_never_costs_more_than_the_distance() {
    for text in [CLASSIC, PENNANT, "..ABB/CCAAD/C.*ED/.FFEG/.HHIG A>3,0"] {
        let (distances, mut random) = (Distances::new(&board(text)).unwrap(), Random::new(2));
        let mut wanderer = Klotski::start(&Setup::new(Klotski::ID, 0).on_board(text)).unwrap();
        for _ in 0..20 {
            let step = random.pick(&plain_moves(wanderer.board(), Metric::Steps)).unwrap();
            wanderer.act(step, &mut Vec::new()).unwrap();
            let mut game = wanderer.clone();
            while let Some(step) = distances.hint(&game) {
                game.act(step, &mut Vec::new()).unwrap();
            }
            assert!(game.board().is_won());
            assert!(
                game.moves() <= wanderer.moves() + distances.distance(wanderer.board()).unwrap()
            );
        }
    }
}

#[test]
fn a_hint_finishes_a_half_made_move_for_free() {
    let distances = Distances::new(&board(CLASSIC)).unwrap();
    let mut game = Klotski::start(&Setup::new(Klotski::ID, 0)).unwrap();
    for step in solve(&board(CLASSIC), Metric::Moves).unwrap().unwrap() {
        let halfway = game.board().path(step.piece, step.to).unwrap()[1];
        let mut hinted = game.clone();
        hinted.act(Move { to: halfway, ..step }, &mut Vec::new()).unwrap();
        while let Some(next) = distances.hint(&hinted) {
            hinted.act(next, &mut Vec::new()).unwrap();
        }
        assert_eq!(hinted.moves(), 81);
        game.act(step, &mut Vec::new()).unwrap();
    }
}
