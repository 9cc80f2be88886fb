use std::collections::BTreeSet;

use super::{Board, CLASSIC, PENNANT, board, random_tray, random_tray_with_extras};
use crate::{
    games::klotski::{
        GAME,
        rules::{
            Klotski, Mode,
            draft::{Draft, Misfit, Unready},
            series::TRAYS,
            shape::Shape,
            solver::{self, TooBig, free},
        },
    },
    rules::{Cell, Game, LevelId, Metric, Random, Setup, share},
};

#[test]
fn the_levels_rise_differ_and_are_as_long_as_they_say() {
    let (levels, mut boards) = (TRAYS.levels(), BTreeSet::new());
    for (level, id) in levels.iter().zip(0..) {
        let solution = solver::solve(&level.board(), Metric::Moves).unwrap().unwrap();
        assert_eq!(solution.len(), level.optimum as usize, "{}", level.id);
        assert!(!level.board().is_classic() && boards.insert(level.board().to_string()));
        assert_eq!(TRAYS.find(level.id), Ok(LevelId(id)));
    }
    assert!(levels.is_sorted_by_key(|level| level.optimum));
    assert_eq!(levels.len(), 48);
    let pennant = TRAYS.get(TRAYS.find("The Pennant").unwrap()).unwrap();
    assert_eq!((pennant.board(), pennant.optimum), (board(PENNANT), 59));
    assert_eq!(["7", "Tray 7", "trays-7"].map(|name| TRAYS.find(name).unwrap()), [LevelId(6); 3]);
    assert!(TRAYS.find("49").unwrap_err().to_string().ends_with("trays-48, and pennant"));
}

#[test]
fn each_new_idea_comes_with_its_lesson_and_the_first_alone() {
    let offered = |id| {
        let setup = Setup::of::<Klotski>(Mode::Trays, 0).on_level(LevelId(id));
        Vec::from_iter(
            GAME.lessons[1..].iter().filter(move |it| (it.is_for)(&setup)).map(|it| it.name),
        )
    };
    let mut met = Vec::new();
    for id in 0..12 {
        let new = Vec::from_iter(offered(id).into_iter().filter(|name| !met.contains(name)));
        assert!(new.len() <= 1, "{new:?} in level {id}");
        met.extend(new);
    }
    assert_eq!(met, ["klotski-walls", "klotski-odd-pieces", "klotski-goals"]);
}

#[test]
fn the_two_searches_agree_on_the_traditional_tray() {
    let easy = board("ABBC/DBBE/FGGI/FJKI/L..M");
    for (metric, length) in [(Metric::Moves, 28), (Metric::Slides, 32), (Metric::Steps, 42)] {
        assert_eq!(
            free::solve(&easy, metric, free::Limit::of(usize::MAX)).unwrap().unwrap().len(),
            length
        );
    }
    // This is the known number of reachable positions, with mirror images counted apart.
    assert_eq!(
        <free::Distances>::new(&board(CLASSIC), free::Limit::of(usize::MAX)).unwrap().all().len(),
        25_955
    );
}

#[test]
fn a_search_stops_at_its_limit_unless_the_answer_is_near() {
    assert_eq!(free::solve(&board(PENNANT), Metric::Moves, free::Limit::of(100)), Err(TooBig));
    let open = board("A......./B.C.D.E./F.G.H.I./......../J.K.L.M. A>0,7");
    assert!(<free::Distances>::new(&open, free::Limit::of(1000)).is_err());
    assert_eq!(free::solve(&open, Metric::Moves, free::Limit::of(1000)).unwrap().unwrap().len(), 1);
    let walled_off = board("A...*.../B.C.*.E./F.G.*.I./....*.../J.K.*.M. A>0,7");
    assert_eq!(free::solve(&walled_off, Metric::Moves, free::Limit::of(1000)), Ok(None));
}

#[test]
fn any_tray_survives_its_text_and_its_code() {
    let mut random = Random::new(1);
    let crowded = (0..100).map(|cell| if cell < 99 { (cell + 1).to_string() } else { ".".into() });
    let crowded = Vec::from_iter(crowded).chunks(10).map(|row| row.join(" ")).collect::<Vec<_>>();
    let ring = "AAAAAAAA/A......A/A.BBBB.A/A.B..B.A/A.B.*B.A/A..BBB.A/A.....CA/AAAAAAAA C>1,1";
    let largest = [board(&format!("{} 99>9,9", crowded.join("/"))), board(ring)];
    let trays = (0..200).map(|_| random_tray(&mut random, 10, 3)).filter(|it| !it.is_won());
    for tray in trays.chain(largest) {
        assert_eq!(board(&tray.to_string()), tray);
        let code = share::encode(&Setup::new(Klotski::ID, 0).on_board(&tray)).unwrap();
        let shared: Board = board(&share::decode(&code, &[Klotski::ID]).unwrap().board.unwrap());
        assert!(shared.is_like(&tray) && code.len() <= 77, "{tray} {code} {shared}");
    }
}

#[test]
fn any_goals_and_rails_survive_their_text_and_their_code() {
    let mut random = Random::new(1);
    for tray in
        (0..200).map(|_| random_tray_with_extras(&mut random, 7, 5)).filter(|it| !it.is_won())
    {
        assert_eq!(board(&tray.to_string()), tray);
        let code = share::encode(&Setup::new(Klotski::ID, 0).on_board(&tray)).unwrap();
        let shared: Board = board(&share::decode(&code, &[Klotski::ID]).unwrap().board.unwrap());
        assert!(shared.is_like(&tray), "{tray} {code} {shared}");
    }
}

#[test]
fn a_draft_takes_walls_drawn_pieces_a_goal_and_another_size() {
    let mut draft = Draft::default().resized(3, 3).unwrap();
    let mut drawn = None;
    for cell in [[0, 1], [1, 1], [1, 0], [2, 2]] {
        drawn = Some(draft.draw(cell.into(), drawn).unwrap().name);
    }
    draft.set_wall(Cell::new(0, 0), true).unwrap();
    assert_eq!((draft.to_string().as_str(), draft.can_be_written()), ("*A./AA./..B", false));
    let bent = draft.pieces()[0];
    assert_eq!(draft.set_wall(Cell::new(1, 1), true), Err(Misfit::Overlaps(bent)));
    assert_eq!(draft.place(Shape::SINGLE, Cell::new(0, 0)), Err(Misfit::OffTheFloor));
    assert_eq!(draft.set_goal(bent, Cell::new(2, 0)), Err(Misfit::OffTheFloor));
    draft.set_goal(bent, Cell::new(0, 1)).unwrap();
    assert_eq!(draft.board(), Ok(board("*A./AA./..B A>0,1")));
    assert_eq!(draft.resized(3, 2).unwrap().to_string(), "*A/AA/.. A>1,0");
    assert_eq!(
        [(0, 3), (11, 1), (9, 11)].map(|(rows, cols)| draft.resized(rows, cols)),
        [None, None, None]
    );
    draft.set_wall(Cell::new(0, 2), true).unwrap();
    assert_eq!(draft.board(), Err(Unready::GoalWalledIn));
}

#[test]
fn a_cancelled_search_gives_up() {
    let (pennant, cancelled) = (board(PENNANT), true.into());
    assert!(solver::solve(&pennant, Metric::Moves).is_ok());
    assert_eq!(solver::solve_cancellably(&pennant, Metric::Moves, &cancelled), Err(TooBig));
    assert!(solver::Distances::cancellably(&pennant, &cancelled).is_err());
}
