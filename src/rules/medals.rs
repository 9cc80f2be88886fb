//! What a result must reach to earn each medal of a table.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::Progress;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", prefix = "medal-")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];

    /// Returns the id of the message that names the medal.
    pub fn message(self) -> &'static str {
        self.into()
    }
}

/// The targets for bronze, silver and gold, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTargets([Progress; 3]);

impl MedalTargets {
    /// A puzzle's target for bronze, which every solution meets. That medal is called Solved.
    pub const ANY_SOLUTION: u32 = u32::MAX;

    pub fn score(least: [u32; 3]) -> Self {
        Self(least.map(Progress::Score))
    }

    /// Makes targets that count the stages cleared.
    pub fn stages(least: [u32; 3]) -> Self {
        Self(least.map(Progress::Stage))
    }

    pub fn moves(most: [u32; 3]) -> Self {
        Self(most.map(Progress::Moves))
    }

    /// Gold is within a tenth of the fewest moves, silver within a half, and any solution is bronze.
    pub fn from_optimum(moves: u32) -> Self {
        Self::moves([Self::ANY_SOLUTION, moves + moves.div_ceil(2), moves + moves / 10])
    }

    pub fn target(self, medal: Medal) -> Progress {
        self.0[medal as usize]
    }

    /// Returns whether the targets count moves, as a puzzle's do.
    pub fn are_in_moves(self) -> bool {
        matches!(self.0, [Progress::Moves(_), ..])
    }

    pub fn is_for_any_solution(self, medal: Medal) -> bool {
        self.target(medal) == Progress::Moves(Self::ANY_SOLUTION)
    }

    /// Returns the id of the message that names the medal in this table.
    pub fn name_of(self, medal: Medal) -> &'static str {
        if self.is_for_any_solution(medal) { "medal-solved" } else { medal.message() }
    }

    /// Returns the highest medal that a result earns, or `None` if it misses bronze.
    pub fn earned_by(self, result: Progress) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| result.reaches(self.target(medal)))
    }

    /// Returns the lowest medal above `held` with its target, or `None` if gold is held.
    pub fn next_after(self, held: Option<Medal>) -> Option<(Medal, Progress)> {
        let next = Medal::ALL.into_iter().find(|&medal| Some(medal) > held)?;
        Some((next, self.target(next)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_met_exactly_and_missed_by_one() {
        let (bronze, silver, gold) = (Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold));
        let points = MedalTargets::score([10, 20, 30]);
        let earned = [9, 10, 19, 20, 30].map(|it| points.earned_by(Progress::Score(it)));
        assert_eq!(earned, [None, bronze, bronze, silver, gold]);
        let puzzle = MedalTargets::from_optimum(81);
        let earned =
            [50_000, 811, 123, 122, 90, 89].map(|it| puzzle.earned_by(Progress::Moves(it)));
        assert_eq!(earned, [bronze, bronze, bronze, silver, silver, gold]);
    }

    #[test]
    fn the_next_medal_is_the_lowest_that_is_not_held() {
        let targets = MedalTargets::stages([5, 12, 20]);
        assert_eq!(targets.next_after(None), Some((Medal::Bronze, Progress::Stage(5))));
        assert_eq!(
            targets.next_after(Some(Medal::Silver)),
            Some((Medal::Gold, Progress::Stage(20)))
        );
        assert_eq!(targets.next_after(Some(Medal::Gold)), None);
    }
}
