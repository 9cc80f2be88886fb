use Special::{Bomb, Clearer, ColumnBlaster, RowBlaster};

use super::{
    board::Gem,
    special::{Reach, Special},
    *,
};
use crate::rules::{Cell, Setup};

/// Returns an arcade board of kinds 0 to 3 with no line, with some gems of kind 5 set into it.
fn staged(fives: &[([i8; 2], Option<Special>)]) -> Gems {
    let mut game = Gems::start(&Setup::of::<Gems>(Mode::Arcade, 0)).unwrap();
    for cell in ARCADE_TRAY.cells() {
        game.board[cell].kind = (cell.row % 2 * 2 + cell.col % 2) as u8;
    }
    for &(cell, special) in fives {
        game.board[cell.into()] = Gem { kind: 5, special, ..game.board[cell.into()] };
    }
    game
}

fn first_step(mut game: Gems, a: [i8; 2], b: [i8; 2]) -> CascadeStep {
    let mut events = Vec::new();
    game.act(Action::Swap(a.into(), b.into()), &mut events).unwrap();
    let step = |event| if let Event::Cascaded(step) = event { Some(step) } else { None };
    events.into_iter().find_map(step).unwrap()
}

#[test]
fn each_shape_forges_its_special_where_the_gem_was_dropped() {
    let shapes: [(&[[i8; 2]], _); 6] = [
        (&[[3, 2], [3, 4]], None),
        (&[[3, 2], [3, 4], [3, 5]], Some(RowBlaster)),
        (&[[3, 1], [3, 2], [4, 3], [5, 3]], Some(Bomb)),
        (&[[3, 2], [3, 4], [4, 3], [5, 3]], Some(Bomb)),
        (&[[3, 1], [3, 2], [3, 4], [3, 5]], Some(Clearer)),
        (&[[3, 1], [3, 2], [3, 4], [3, 5], [4, 3], [5, 3]], Some(Clearer)),
    ];
    let forged = |cells: &[[i8; 2]], from| {
        let fives: Vec<_> = cells.iter().chain([&from]).map(|&cell| (cell, None)).collect();
        let step = first_step(staged(&fives), from, [3, 3]);
        step.matches[0].forged.map(|(cell, gem)| (cell.into(), gem.special.unwrap()))
    };
    for (cells, special) in shapes {
        assert_eq!(forged(cells, [2, 3]), special.map(|special| ([3, 3], special)));
    }
    assert_eq!(forged(&[[2, 3], [4, 3], [5, 3]], [3, 2]), Some(([3, 3], ColumnBlaster)));
}

#[test]
fn every_pair_of_specials_combines_either_way_round() {
    for (a, b, reach, taken) in [
        (RowBlaster, Some(RowBlaster), Reach::Cross { spread: 0 }, 15),
        (RowBlaster, Some(ColumnBlaster), Reach::Cross { spread: 0 }, 15),
        (ColumnBlaster, Some(Bomb), Reach::Cross { spread: 1 }, 39),
        (Bomb, Some(Bomb), Reach::Square { radius: 2 }, 25),
        (Clearer, Some(Clearer), Reach::Everything, 64),
        (Clearer, None, Reach::Colour { kind: 5 }, 2),
    ] {
        let game = staged(&[([3, 3], Some(a)), ([3, 4], b)]);
        for (from, to) in [([3, 3], [3, 4]), ([3, 4], [3, 3])] {
            let blasts = first_step(game.clone(), from, to).blasts;
            assert_eq!((blasts.len(), blasts[0].reach, blasts[0].gems.len()), (1, reach, taken));
        }
    }
}

#[test]
fn a_clearer_turns_a_colour_into_its_partner() {
    for (partner, expected) in [(Bomb, Reach::Square { radius: 1 }), (ColumnBlaster, Reach::Row)] {
        let game = staged(&[([3, 3], Some(Clearer)), ([3, 4], Some(partner)), ([7, 7], None)]);
        let last = first_step(game, [3, 3], [3, 4]).blasts.pop().unwrap();
        assert_eq!((last.origin, last.reach, last.cause), (Cell::new(7, 7), expected, Some(0)));
    }
}

#[test]
fn blasts_set_each_other_off() {
    let line = [([0, 0], Some(RowBlaster)), ([0, 1], None), ([1, 2], None)];
    let chain = [([0, 7], Some(ColumnBlaster)), ([7, 7], Some(Bomb)), ([6, 6], Some(Clearer))];
    let blasts = first_step(staged(&[line, chain].concat()), [1, 2], [0, 2]).blasts;
    let seen: Vec<_> = blasts.iter().map(|blast| (blast.cause, blast.gems.len())).collect();
    assert_eq!(seen, [(None, 5), (Some(0), 7), (Some(1), 2), (Some(2), 14)]);
}

#[test]
fn the_clock_runs_two_minutes_from_the_first_swap_and_leftover_specials_go_off() {
    let (mut game, mut events) = (staged(&[([0, 0], Some(Clearer))]), Vec::new());
    game.tick(&mut events);
    game.act(Action::Swap(Cell::new(0, 0), Cell::new(0, 1)), &mut Vec::new()).unwrap();
    game.board[Cell::new(7, 7)].special = Some(Bomb);
    let (ticks, score) = (game.ticks_left().unwrap(), game.score());
    (0..ticks + 5).for_each(|_| game.tick(&mut events));
    assert_eq!((ticks, &events[0]), (7200, &Event::Warning { seconds_left: 10 }));
    assert_eq!((&events[10], events.last()), (&Event::TimeUp, Some(&Event::Over)));
    assert!(game.score() > score && game.outcome() == Some(Outcome::Score { score: game.score() }));
}

#[test]
fn gems_that_no_order_makes_playable_change_colour() {
    let mut game = Gems::prepared("... ... ...", "012 345 012");
    assert_eq!(game.source.reshuffle(&mut game.board).len(), 9);
    assert!(game.board.has_swap() && !game.board.has_line());
}
