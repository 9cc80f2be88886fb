use std::collections::{BTreeSet, HashSet};

use super::{CLASSIC, board, survey::piece_set};
use crate::{
    games::klotski::rules::{
        Klotski,
        board::{Move, Shape, TRAY},
        campaign, daily,
        draft::{Draft, Misfit, Unready},
        position::Position,
        solver::{self, Distances},
    },
    rules::{Cell, Date, Game, Metric, Random, Setup, notation},
};

#[test]
fn campaign_levels_are_distinct_varied_and_as_long_as_they_say() {
    let (mut positions, mut sets) = (HashSet::new(), BTreeSet::new());
    for entry in campaign::entries() {
        let board = entry.level.board();
        assert_eq!(solver::solve(&board, Metric::Moves).unwrap().len(), entry.optimum as usize);
        assert!(positions.insert(Position::of(&board).canonical()), "{}", entry.level.id);
        assert_eq!(campaign::named(entry.level.id), Ok(entry));
        assert!(
            campaign::entries().get(entry.number).is_none_or(|next| next.optimum >= entry.optimum)
        );
        sets.insert(piece_set(&board));
    }
    let optimum = |name| campaign::named(name).unwrap().optimum;
    assert_eq!((positions.len(), optimum("1"), optimum("Campaign 120")), (120, 5, 138));
    assert!(sets.len() >= 30 && campaign::chapters().len() == 10, "{}", sets.len());
    assert!(campaign::named("0").is_err() && campaign::named("121").is_err());
}

#[test]
fn stars_fall_with_the_count() {
    let stars = |name, moves: [u32; 4]| moves.map(|n| campaign::named(name).unwrap().stars(n));
    assert_eq!(stars("1", [5, 6, 8, 9]), [3, 2, 2, 1]);
    assert_eq!(stars("120", [151, 152, 207, 208]), [3, 2, 2, 1]);
}

#[test]
fn every_day_has_a_fresh_board_of_middling_length() {
    let mut seen = HashSet::new();
    for days in 20_800..20_830 {
        let setup = Setup::daily(Klotski::ID, Date::from_days(days).unwrap());
        let game = Klotski::start(&setup).unwrap();
        let length = solver::solve(game.board(), Metric::Moves).unwrap().len();
        assert!(daily::LENGTHS.contains(&length));
        assert!(seen.insert(Position::of(game.board()).canonical()));
    }
}

#[test]
fn a_draft_says_what_is_wrong() {
    let mut draft = Draft::default();
    let flat = draft.place(Shape::Flat, Cell::new(0, 2)).unwrap();
    assert_eq!(draft.board(), Err(Unready::NoDaughter));
    assert_eq!(draft.place(Shape::Daughter, Cell::new(0, 1)), Err(Misfit::Overlaps(flat)));
    for cell in [[4, 0], [127, 127], [-1, 0]] {
        assert_eq!(draft.place(Shape::Upright, cell.into()), Err(Misfit::OutsideTray));
    }
    draft.place(Shape::Daughter, Cell::new(3, 1)).unwrap();
    assert_eq!(draft.board(), Err(Unready::AlreadySolved));
    assert_eq!(draft.place(Shape::Daughter, Cell::new(0, 0)), Err(Misfit::SecondDaughter));
    assert_eq!(draft.remove(Cell::new(0, 3)), Some(flat));
    assert_eq!(Draft::from(&board(CLASSIC)).board(), Ok(board(CLASSIC)));
}

#[test]
fn any_draft_is_read_back_from_its_text() {
    let (mut draft, mut random) = (Draft::default(), Random::new(1));
    for _ in 0..3000 {
        let cell = TRAY.cell(random.below(20) as usize);
        if draft.place(random.pick(&Shape::ALL).unwrap(), cell).is_err() && random.below(4) == 0 {
            draft.remove(cell);
        }
        assert_eq!(notation::read_one(&draft.to_string()).as_ref(), Ok(&draft));
    }
}

#[test]
fn the_review_accounts_for_every_wasted_move() {
    let mut game = Klotski::start(&Setup::new(Klotski::ID, 0)).unwrap();
    let (distances, mut random) = (Distances::new(game.board()), Random::new(3));
    while let Some(best) = distances.hint(&game) {
        let piece = random.below(10) as usize;
        let stray = random.pick(&game.board().reachable(piece)).map(|to| Move { piece, to });
        game.act(stray.unwrap_or(best), &mut Vec::new()).unwrap();
    }
    let review = game.review(&distances).unwrap();
    let moments = review.moments();
    assert_eq!((&moments[0].position, moments[0].distance), (&board(CLASSIC), 81));
    assert_eq!(moments.len() as u32, game.moves() + 1);
    assert!(game.moves() > 81);
    assert_eq!(review.slips().map(|(_, wasted)| wasted).sum::<u32>(), game.moves() - 81);
}
