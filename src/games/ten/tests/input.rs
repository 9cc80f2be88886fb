//! Dragging and typing, as the view reads them.

use glam::{Vec2, vec2};

use crate::{
    games::ten::{
        bots::{
            surveying::TABLES,
            typists::{Table, blind_scores, typed_score},
        },
        rules::{Mode, TARGET, Ten, puzzle::board::Board},
    },
    play::view::BoardInput,
    rules::{Setup, TICKS_PER_SECOND},
};

impl Table {
    /// Drags along the path in small steps, as a pointer moves.
    fn drag(&mut self, path: &[Vec2]) {
        self.send(BoardInput::Down(path[0]));
        for (leg, step) in path.windows(2).flat_map(|leg| (1..=10_u8).map(move |step| (leg, step)))
        {
            self.send(BoardInput::Move(leg[0].lerp(leg[1], f32::from(step) / 10.0)));
        }
        self.send(BoardInput::Up(path[path.len() - 1]));
    }

    fn picked(&self) -> Vec<u8> {
        self.game.picked().iter().map(|tile| tile.value).collect()
    }
}

#[test]
fn a_drag_picks_what_it_crosses_and_stops_at_ten_or_over() {
    let dragged = |mode, path: &[(f32, f32)]| {
        let mut table = Table::of(Ten::on_board(mode, Board::written("1234/9371/5528")));
        table.drag(&Vec::from_iter(path.iter().map(|&(x, y)| vec2(x, y))));
        table.send(BoardInput::Move(vec2(0.0, 2.0)));
        (table.picked(), table.game.score())
    };
    assert_eq!(dragged(Mode::Zen, &[(0.0, 0.0), (2.0, 0.0)]), (vec![1, 2, 3], 0));
    assert_eq!(dragged(Mode::Zen, &[(0.0, 0.0), (2.0, 0.0), (1.0, 0.0)]), (vec![1, 2], 0));
    assert_eq!(dragged(Mode::Zen, &[(0.0, 0.0), (2.0, 2.0)]), (vec![1, 3, 2], 0));
    assert_eq!(dragged(Mode::Puzzle, &[(0.0, 0.0), (2.0, 2.0)]), (vec![1], 0));
    assert_eq!(dragged(Mode::Zen, &[(0.0, 0.0), (3.0, 0.0), (3.0, 2.0)]), (vec![], 1));
    assert_eq!(dragged(Mode::Zen, &[(0.0, 1.0), (3.0, 1.0)]), (vec![], 0));
    assert_eq!(dragged(Mode::Zen, &[(-2.0, 0.0), (1.0, 0.0)]), (vec![], 0));
}

fn careful(game: &Ten) -> u8 {
    if game.sum() == 0 { game.tiles()[0].value } else { TARGET - game.sum() }
}

#[test]
fn careful_typing_earns_bronze_and_blind_patterns_do_not() {
    for (mode, [bronze, ..]) in TABLES {
        assert!(typed_score(&Setup::of::<Ten>(mode, 0), 27, careful).0 >= bronze);
        let best = blind_scores(mode, 6).into_iter().max().unwrap();
        assert!(best < bronze, "{mode:?}: {best}");
    }
}

#[test]
fn right_digits_all_count_however_fast_they_come() {
    assert_eq!(typed_score(&Setup::of::<Ten>(Mode::Original, 0), 150, careful).1, 0);
}

#[test]
fn a_wrong_digit_stops_only_the_digits_and_only_while_a_clock_runs() {
    for (mode, wrong) in [(Mode::Original, 9), (Mode::Original, 4), (Mode::Zen, 9)] {
        let mut table = Table::of(Ten::on_board(mode, Board::written("1928/3791")));
        table.send(BoardInput::Digit(8));
        table.send(BoardInput::Digit(wrong));
        table.send(BoardInput::Erase);
        table.wait(TICKS_PER_SECOND - 1);
        assert!(table.send(BoardInput::Down(Vec2::ZERO)));
        assert_eq!(table.send(BoardInput::Digit(2)), mode == Mode::Zen);
        table.wait(TICKS_PER_SECOND);
        assert!(table.send(BoardInput::Digit(3)));
    }
}

#[test]
fn each_wrong_digit_on_a_board_stops_the_digits_for_a_second_longer() {
    let mut table = Table::of(Ten::on_board(Mode::Original, Board::written("1928/3791")));
    table.send(BoardInput::Digit(1));
    for seconds in 1..=3 {
        table.send(BoardInput::Digit(4));
        table.wait(seconds * TICKS_PER_SECOND - 1);
        assert!(!table.send(BoardInput::Digit(2)));
        table.wait(seconds * TICKS_PER_SECOND);
        assert!(table.send(BoardInput::Digit(2)));
    }
}
