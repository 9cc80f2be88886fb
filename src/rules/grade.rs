//! How hard a generated puzzle is.

use super::Date;

/// How hard a generated puzzle is, from 0 to 6. A day's puzzle has the grade of its weekday, so
/// Monday's is the easiest and Sunday's the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grade(pub u8);

impl Grade {
    pub const EASY: Self = Self(0);
    pub const MEDIUM: Self = Self(3);
    pub const HARD: Self = Self(6);
    pub const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    /// The grades at which the menus offer a new puzzle.
    pub const OFFERED: [Self; 3] = [Self::EASY, Self::MEDIUM, Self::HARD];

    pub fn of_day(date: Date) -> Self {
        // 1970-01-01 was a Thursday.
        Self(((date.days() + 3) % 7) as u8)
    }

    /// Returns the grade's place in [`Grade::ALL`].
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the name of a new puzzle of this grade, or `None` if there is no such grade.
    pub fn level_name(self) -> Option<&'static str> {
        ["new-easy", "new-1", "new-2", "new-medium", "new-4", "new-5", "new-hard"]
            .get(self.index())
            .copied()
    }

    /// Returns the name of the nearest grade that the menus offer, which is also a message id.
    pub fn nearest_name(self) -> &'static str {
        ["new-easy", "new-medium", "new-hard"][((self.index() + 1) / 3).min(2)]
    }

    pub(super) fn of_level_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.level_name() == Some(name))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_week_runs_from_an_easy_monday_to_a_hard_sunday() {
        let grades = ["2027-01-04", "2027-01-07", "2027-01-10", "2027-01-11"]
            .map(|day| Grade::of_day(day.parse().unwrap()));
        assert_eq!(grades, [Grade::EASY, Grade::MEDIUM, Grade::HARD, Grade::EASY]);
    }
}
