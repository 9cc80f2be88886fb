//! Bots that type digits. They play through the view, which is what slows blind typing down.

use crate::{
    games::ten::{
        rules::{Mode, Ten},
        view::TenView,
    },
    play::{
        timekeeping::Timekeeping,
        view::{BoardInput, View},
    },
    rules::{Game, Phase, Random, Setup, TICKS_PER_SECOND, Ticks},
};

/// A game and its view, with no screen around them.
pub struct Table {
    pub game: Ten,
    view: TenView,
}

impl Table {
    pub fn of(game: Ten) -> Self {
        Self { game, view: TenView::default() }
    }

    /// Sends the input through the view, and returns whether it caused any event.
    pub fn send(&mut self, input: BoardInput) -> bool {
        let mut events = Vec::new();
        if let Some(action) = self.view.input(input, &self.game, &mut Default::default()) {
            _ = self.game.act(action, &mut events);
        }
        self.view.react(&events, &self.game);
        !events.is_empty()
    }

    pub fn wait(&mut self, ticks: Ticks) {
        for _ in 0..ticks {
            let mut events = Vec::new();
            self.game.tick(&mut events);
            match events.is_empty() {
                true => drop(self.view.idle(&self.game)),
                false => drop(self.view.react(&events, &self.game)),
            }
        }
    }
}

/// Returns the score of a typist who presses `pace` keys in ten seconds, and the number of presses
/// that did nothing.
pub fn typed_score(setup: &Setup, pace: u32, mut key: impl FnMut(&Ten) -> u8) -> (u32, u32) {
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

/// Returns the scores of typing fixed patterns blindly, at several paces and on `deals` deals each.
pub fn blind_scores(mode: Mode, deals: u64) -> Vec<u32> {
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
