//! Finds the ways to clear a puzzle, and measures how often thoughtless play would find one.

use std::collections::BTreeMap;

use super::position::Position;
use crate::games::gems::rules::board::Swap;

/// Chances are counted in millionths.
pub const CERTAIN: u32 = 1_000_000;

/// A way to play without looking ahead.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guesser {
    /// Makes any swap or slide that is allowed, each as likely as another.
    Random,
    /// Makes any of the swaps that clear the most, counting their cascades.
    Greedy,
}

/// The chance of winning from each position that a guesser can reach, by the swaps that are left.
type Chances = BTreeMap<(Position, u32), u32>;

impl Guesser {
    /// Returns the chance of clearing the board within `most` swaps, out of [`CERTAIN`]. Every
    /// line of play is counted, and the chance is rounded up, so it is 0 only if none wins.
    pub fn chance(self, position: Position, most: u32) -> u32 {
        self.chance_from(position, most, &mut Chances::new())
    }

    fn chance_from(self, position: Position, most: u32, known: &mut Chances) -> u32 {
        if position.pieces() == 0 {
            return CERTAIN;
        }
        if most == 0 || position.stranded_kind().is_some() {
            return 0;
        }
        if let Some(&chance) = known.get(&(position, most)) {
            return chance;
        }
        let mut next = Vec::from_iter(position.swaps().into_iter().map(|it| position.after(it)));
        if self == Self::Greedy {
            let fewest = next.iter().map(Position::pieces).min();
            next.retain(|after| Some(after.pieces()) == fewest);
        }
        let total: u32 = next.iter().map(|&after| self.chance_from(after, most - 1, known)).sum();
        let chance = total.div_ceil(next.len().max(1) as u32);
        known.insert((position, most), chance);
        chance
    }
}

/// Every position on the way from a puzzle's opening to a bare tray.
pub struct Solutions(Chances);

impl Solutions {
    pub fn of(opening: Position, swaps: u32) -> Self {
        let mut chances = Chances::new();
        Guesser::Random.chance_from(opening, swaps, &mut chances);
        Self(chances.into_iter().filter(|&(_, chance)| chance > 0).collect())
    }

    /// Whether a position that was reached from the opening can be cleared in the swaps `left`.
    pub fn can_clear(&self, position: Position, left: u32) -> bool {
        position.pieces() == 0 || self.0.contains_key(&(position, left))
    }

    /// Returns the swaps after which the position can still be cleared.
    pub fn winning_swaps(&self, position: Position, left: u32) -> impl Iterator<Item = Swap> {
        let wins = move |&swap: &Swap| left > 0 && self.can_clear(position.after(swap), left - 1);
        position.swaps().into_iter().filter(wins)
    }
}
