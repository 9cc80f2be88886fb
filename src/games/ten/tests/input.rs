//! Dragging and typing, as the view reads them.

use glam::{Vec2, vec2};

use crate::{
    games::ten::{
        medals,
        rules::{Mode, TARGET, Ten, puzzle::board::Board},
        view::TenView,
    },
    play::{
        timekeeping::Timekeeping,
        view::{BoardInput, View},
    },
    rules::{Game, Phase, Random, Setup, TICKS_PER_SECOND, Ticks},
};

struct Table {
    game: Ten,
    view: TenView,
}

impl Table {
    fn of(game: Ten) -> Self {
        Self { game, view: TenView::default() }
    }

    /// Whether anything came of it.
    fn send(&mut self, input: BoardInput) -> bool {
        let mut events = Vec::new();
        if let Some(action) = self.view.input(input, &self.game, &mut Default::default()) {
            _ = self.game.act(action, &mut events);
        }
        self.view.react(&events, &self.game);
        !events.is_empty()
    }

    fn wait(&mut self, ticks: Ticks) {
        for _ in 0..ticks {
            let mut events = Vec::new();
            self.game.tick(&mut events);
            match events.is_empty() {
                true => drop(self.view.idle(&self.game)),
                false => drop(self.view.react(&events, &self.game)),
            }
        }
    }

    /// In small steps, as a pointer moves.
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

/// The score of a typist who presses so many keys in ten seconds, and the keys that were lost.
fn typed_score(setup: &Setup, pace: u32, mut key: impl FnMut(&Ten) -> u8) -> (u32, u32) {
    let (mut table, mut lost) = (Table::of(Ten::start(setup).unwrap()), 0);
    // A pattern that finds no tile never starts the clock.
    for count in 0..2000 {
        match table.game.phase() {
            Phase::Over => break,
            Phase::Playing => lost += u32::from(!table.send(BoardInput::Digit(key(&table.game)))),
            _ => {}
        }
        let due = |count: u32| count * 10 * TICKS_PER_SECOND / pace;
        table.wait(due(count + 1) - due(count));
    }
    (table.game.score(), lost)
}

fn careful(game: &Ten) -> u8 {
    if game.sum() == 0 { game.tiles()[0].value } else { TARGET - game.sum() }
}

/// The scores of each blind pattern at each pace, on so many deals.
fn blind_scores(mode: Mode, deals: u64) -> Vec<u32> {
    let mut random = Random::new(1);
    let noise = String::from_iter((0..997).map(|_| (1 + random.below(9)).to_string()));
    let patterns = [
        "1928374655",
        "19283746",
        "19192828373746465555",
        "123456789",
        "1234",
        "118",
        "55",
        &noise,
    ];
    let mut scores = Vec::new();
    for (pattern, pace) in patterns.iter().flat_map(|it| [9, 27, 40, 80].map(|pace| (it, pace))) {
        for seed in 0..deals {
            let mut keys = pattern.bytes().cycle();
            let setup = Setup::of::<Ten>(mode, seed);
            scores.push(typed_score(&setup, pace, |_| keys.next().unwrap() - b'0').0);
        }
    }
    scores
}

const BRONZES: [(Mode, u32); 2] =
    [(Mode::Original, medals::ORIGINAL[0]), (Mode::Rush, medals::RUSH[0])];

#[test]
fn careful_typing_earns_bronze_and_blind_patterns_do_not() {
    for (mode, bronze) in BRONZES {
        assert!(typed_score(&Setup::of::<Ten>(mode, 0), 27, careful).0 >= bronze);
        let best = blind_scores(mode, 6).into_iter().max().unwrap();
        assert!(best < bronze, "{mode:?}: {best}");
    }
}

#[test]
#[ignore = "only prints"]
fn ten_blind_typing() {
    for (mode, bronze) in BRONZES {
        let scores = blind_scores(mode, 200);
        let (runs, best) = (scores.len(), scores.iter().max().unwrap());
        let medals = scores.iter().filter(|&&score| score >= bronze).count();
        println!("{mode:?}: {medals} of {runs} runs reach bronze, and the best scores {best}");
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
