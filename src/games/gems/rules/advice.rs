//! What a swap is worth to someone who sees the board, but not the gems that are yet to fall.

use std::cmp::Reverse;

use super::{
    Gems, Mode,
    board::{Fixture, Swap},
    goal::{Goal, Target},
    source::GemSource,
    special::Special,
};
use crate::rules::Cell;

impl Gems {
    /// Returns the hint, which ignores goals: the swap that clears the fewest gems, and among
    /// equals the highest on the board, which disturbs the least.
    pub fn plain_swap(&self) -> Option<Swap> {
        self.board.plainest_swap()
    }

    /// Returns the coach's swap, which serves the journey's goals, or else clears the most gems.
    pub fn best_swap(&self) -> Option<Swap> {
        if self.mode != Mode::Journey {
            return self.board.best_swap();
        }
        self.board.swaps().min_by_key(|&swap| Reverse(self.worth(swap, 1)))
    }

    /// Returns the game after a swap and the first `foresight` steps of its cascade.
    pub fn foreseen(&self, swap: Swap, foresight: usize) -> Self {
        let mut trial = Self { source: GemSource::unseen(), ..self.clone() };
        let trigger = trial.swap(swap, &mut Vec::new());
        trial.steps(trigger).take(foresight).for_each(drop);
        trial
    }

    /// Rates a swap in points. The rating means something only in comparison with another.
    pub fn worth(&self, swap: Swap, foresight: usize) -> i64 {
        let trial = self.foreseen(swap, foresight);
        let score = if self.mode == Mode::Journey { trial.score / 4 } else { trial.score };
        let work: i64 = trial.goals.iter().map(|&goal| trial.work_left(goal)).sum();
        // Stirring the gems near what is left makes a match there likelier.
        let remoteness = self.distance_to_work(swap.1).unwrap_or(0);
        i64::from(score) + trial.assets() - work - 8 * i64::from(remoteness)
    }

    /// Returns the value of the specials on the board, less that of its cages and crates.
    fn assets(&self) -> i64 {
        let specials = self.board.gems().map(|(_, gem)| match gem.special {
            Some(Special::RowBlaster | Special::ColumnBlaster) => 110,
            Some(Special::Bomb) => 130,
            Some(Special::Clearer) => 400,
            Some(Special::Charm) | None => 0,
        });
        let blockers = self.board.sites().map(|(_, site)| match site.fixture {
            Some(Fixture::Cage | Fixture::Crate) => 50,
            Some(Fixture::BandedCrate) => 100,
            Some(Fixture::Wall) | None => 0,
        });
        specials.sum::<i64>() - blockers.sum::<i64>()
    }

    fn work_left(&self, goal: Goal) -> i64 {
        let left = i64::from(goal.left());
        // The last three items of a goal count extra, so that they are worth spending a special on.
        let unfinished = 80 * left.min(3);
        match goal.target {
            Target::Gems(_) => 35 * left + unfinished,
            Target::Leaf | Target::Cages | Target::Crates => 70 * left + unfinished,
            Target::Charms => {
                let charms = self.board.gems().filter(|(_, gem)| gem.is_charm());
                let beneath = charms.flat_map(|(cell, _)| self.board.beneath(cell));
                beneath.map(|site| if site.is_blocked() { 260 } else { 130 }).sum()
            }
        }
    }

    fn distance_to_work(&self, from: Cell) -> Option<u8> {
        let is_work = |&cell: &Cell| {
            let site = self.board.site(cell);
            site.has_leaf || site.is_blocked() || self.board[cell].is_charm()
        };
        let distance = |cell: Cell| cell.steps_to(from);
        self.board.extent().cells().filter(is_work).map(distance).min()
    }
}
