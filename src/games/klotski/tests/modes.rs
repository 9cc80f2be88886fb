use std::collections::{BTreeSet, HashSet};

use super::{CLASSIC, board};
use crate::{
    games::klotski::{
        GAME,
        rules::{
            Klotski, Mode,
            board::{Move, TRAY},
            daily,
            draft::{Draft, Misfit, Unready},
            series::CAMPAIGN,
            shape::Shape,
            solver::{Distances, classic, position::Position},
        },
    },
    rules::{Cell, Date, Game, LevelId, Medal, Metric, Progress, Random, Setup, notation},
};

#[test]
fn campaign_levels_are_distinct_varied_and_as_long_as_they_say() {
    let (mut positions, mut sets) = (HashSet::new(), BTreeSet::new());
    for (level, id) in CAMPAIGN.levels().iter().zip(0..) {
        let board = level.board();
        assert_eq!(classic::solve(&board, Metric::Moves).unwrap().len(), level.optimum as usize);
        assert!(positions.insert(Position::of(&board).canonical()), "{}", level.id);
        assert_eq!(CAMPAIGN.find(level.id), Ok(LevelId(id)));
        let count = |shape| board.pieces().iter().filter(|piece| piece.shape == shape).count();
        sets.insert([Shape::SINGLE, Shape::UPRIGHT, Shape::FLAT].map(count));
    }
    let optimum = |name| CAMPAIGN.get(CAMPAIGN.find(name).unwrap()).unwrap().optimum;
    assert_eq!((positions.len(), optimum("1"), optimum("Campaign 120")), (120, 5, 138));
    assert!(CAMPAIGN.levels().is_sorted_by_key(|level| level.optimum) && sets.len() >= 30);
    assert!(CAMPAIGN.find("0").is_err() && CAMPAIGN.find("121").is_err());
}

#[test]
fn medals_fall_with_the_count() {
    let medals = |mode, name, moves: [u32; 4]| {
        let table = Setup::of::<Klotski>(mode, 0).on_level_named(name).unwrap().table();
        moves.map(|moves| (GAME.medals)(table).unwrap().earned_by(Progress::Moves(moves)).unwrap())
    };
    let falling = [Medal::Gold, Medal::Silver, Medal::Silver, Medal::Bronze];
    assert_eq!(medals(Mode::Campaign, "1", [5, 6, 8, 9]), falling);
    assert_eq!(medals(Mode::Campaign, "120", [151, 152, 207, 208]), falling);
    assert_eq!(medals(Mode::Original, "classic", [89, 90, 122, 123]), falling);
    assert_eq!(medals(Mode::Trays, "pennant", [64, 65, 89, 90]), falling);
}

#[test]
fn every_day_has_a_fresh_board_of_middling_length() {
    let mut seen = HashSet::new();
    for days in (20_800..20_826).chain([20_453, 20_454, 24_105, 24_106]) {
        let setup = Setup::daily(Klotski::ID, Date::from_days(days).unwrap());
        let game = Klotski::start(&setup).unwrap();
        let length = classic::solve(game.board(), Metric::Moves).unwrap().len();
        assert!(daily::LENGTHS.contains(&length));
        assert_eq!(daily::optimum(setup.daily_date().unwrap(), setup.seed) as usize, length);
        assert!(seen.insert(Position::of(game.board()).canonical()));
    }
}

#[test]
fn a_draft_says_what_is_wrong() {
    let mut draft = Draft::default();
    let flat = draft.place(Shape::FLAT, Cell::new(0, 2)).unwrap();
    assert_eq!(draft.board(), Err(Unready::NoDaughter));
    assert_eq!(draft.place(Shape::SQUARE, Cell::new(0, 1)), Err(Misfit::Overlaps(flat)));
    for cell in [[4, 0], [127, 127], [-1, 0]] {
        assert_eq!(draft.place(Shape::UPRIGHT, cell.into()), Err(Misfit::OffTheFloor));
    }
    draft.place(Shape::SQUARE, Cell::new(3, 1)).unwrap();
    assert_eq!(draft.board(), Err(Unready::AlreadySolved));
    assert_eq!(draft.place(Shape::SQUARE, Cell::new(0, 0)), Err(Misfit::SecondDaughter));
    assert_eq!(draft.remove(Cell::new(0, 3)), Some(flat));
    assert_eq!(Draft::from(board(CLASSIC)).board(), Ok(board(CLASSIC)));
}

#[test]
fn any_draft_is_read_back_from_its_text() {
    let (mut draft, mut random) = (Draft::default(), Random::new(1));
    for _ in 0..3000 {
        let cell = TRAY.cell(random.below(20) as usize);
        if draft.place(random.pick(&Shape::CLASSIC).unwrap(), cell).is_err() && random.below(4) == 0
        {
            draft.remove(cell);
        }
        assert_eq!(notation::read_one(&draft.to_string()).as_ref(), Ok(&draft));
    }
}

#[test]
fn the_review_accounts_for_every_wasted_move() {
    let mut game = Klotski::start(&Setup::new(Klotski::ID, 0)).unwrap();
    let (distances, mut random) = (Distances::new(game.board()).unwrap(), Random::new(3));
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
