//! The steady bot, which never picks a wrong tile.

use crate::{
    games::ten::rules::{Action, TARGET, Ten, puzzle::solver::Solutions},
    rules::{Ticks, bot::Bot},
};

impl Bot for Ten {
    const PACE: Ticks = 20;
    #[cfg(test)]
    const ENDLESS_MODES: &[Self::Mode] = &[Self::Mode::Zen];

    /// Goes on with the first group that the picked tiles are part of.
    fn plan(&self) -> Vec<Self::Action> {
        fn can_make(sum: u8, values: &[u8]) -> bool {
            values.iter().fold(1_u32, |sums, value| sums | sums << value) >> sum & 1 == 1
        }
        if self.puzzle().is_some() {
            let groups = Solutions::of(self.board()).winning_groups(&self.board());
            return vec![Action::Group(groups[0])];
        }
        let loose: Vec<_> = self.tiles().iter().filter(|it| !self.picked().contains(it)).collect();
        let values: Vec<_> = loose.iter().map(|tile| tile.value).collect();
        let fits = |&at: &usize| {
            let rest = (TARGET - self.sum()).checked_sub(values[at]);
            rest.is_some_and(|rest| can_make(rest, &values[at + 1..]))
        };
        vec![Action::Pick(loose[(0..loose.len()).find(fits).unwrap()].cell)]
    }
}
