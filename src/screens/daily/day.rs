//! A day's puzzles, and how far the player has come with them.

use serde::Serialize;

use crate::{
    play::{medals::medal_count, screen::Context},
    rules::{Date, GameId, Grade, Medal, Outcome, Setup, run::TableId},
};

/// The first day that had a course, 2026-12-31, as [`Date::days`] counts it.
const FIRST_COURSE: u32 = 20_818;

/// One puzzle of each game. Every date has both sets.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PuzzleSet {
    /// The generators' puzzles, at which only the first try counts.
    Course,
    /// The puzzles of the default modes, which were the only ones before there was a course.
    Classic,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Day {
    pub date: Date,
    pub set: PuzzleSet,
}

/// What a day's card says of one puzzle.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Open,
    Ranked(Outcome, Option<Medal>),
    /// The puzzle was solved with help, or after the first try.
    Helped,
    /// The first try was lost, restarted, deleted or helped, and no run has solved the puzzle.
    Missed,
}

impl Day {
    /// Returns the set that the player has played on that date. With neither played, a past day
    /// has the set that it had at the time.
    pub fn on(date: Date, cx: &Context) -> Self {
        let [course, classic] =
            [PuzzleSet::Course, PuzzleSet::Classic].map(|set| Self { date, set });
        let was_classic = date < cx.today() && date.days() < FIRST_COURSE;
        let is_classic = was_classic || !classic.done(cx).is_empty();
        if is_classic && !course.is_begun(cx) { classic } else { course }
    }

    /// Returns the day that has this puzzle, or `None` if it is in neither set.
    pub fn of(table: TableId) -> Option<Self> {
        let date = table.daily_date()?;
        let days = [PuzzleSet::Course, PuzzleSet::Classic].map(|set| Self { date, set });
        days.into_iter().find(|day| day.setup(table.game).mode == table.mode)
    }

    /// Returns the game's puzzle. A game that has no generator has the same one in both sets.
    pub fn setup(self, game: GameId) -> Setup {
        match game.generating_mode().filter(|_| self.set == PuzzleSet::Course) {
            Some(mode) => Setup::daily_in(game, mode, self.date),
            None => Setup::daily(game, self.date),
        }
    }

    /// Whether the player is offered the choice between this date's two sets.
    pub fn offers_both_sets(self, cx: &Context) -> bool {
        self.date.days() < FIRST_COURSE || Self { set: PuzzleSet::Classic, ..self }.is_begun(cx)
    }

    fn is_begun(self, cx: &Context) -> bool {
        let is_saved = |game| cx.store.saves_like(&self.setup(game)).next().is_some();
        cx.games.ids().into_iter().any(|game| self.mark(game, cx) != Mark::Open || is_saved(game))
    }

    pub fn mark(self, game: GameId, cx: &Context) -> Mark {
        let table = self.setup(game).table();
        match cx.store.best(table) {
            Some(result) => Mark::Ranked(result, cx.store.medal(table)),
            None if self.set == PuzzleSet::Classic || !cx.store.is_practice_only(table) => {
                Mark::Open
            }
            None if cx.store.has_result(table) => Mark::Helped,
            None => Mark::Missed,
        }
    }

    /// Returns the games whose puzzle has its mark.
    pub fn done(self, cx: &Context) -> Vec<GameId> {
        cx.games.ids().into_iter().filter(|&game| self.mark(game, cx) != Mark::Open).collect()
    }

    /// Returns the first game whose puzzle is open, going round from the one that follows `after`.
    pub fn next(self, after: Option<GameId>, cx: &Context) -> Option<GameId> {
        let mut games = cx.games.ids();
        let passed = games.iter().position(|&game| Some(game) == after).map_or(0, |at| at + 1);
        games.rotate_left(passed);
        games.into_iter().find(|&game| self.mark(game, cx) == Mark::Open)
    }

    /// Returns the stars that have been won, and the most that can be. Gold is worth three.
    pub fn stars(self, cx: &Context) -> (usize, usize) {
        let won = cx.games.iter().map(|game| medal_count(self.setup(game.id).table(), cx)).sum();
        (won, cx.games.len() * Medal::ALL.len())
    }
}

/// Returns 0 for Monday, up to 6 for Sunday.
pub fn weekday(date: Date) -> u32 {
    Grade::of_day(date).0.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_course_was_on_the_last_day_of_2026() {
        assert_eq!(Date::from_days(FIRST_COURSE), "2026-12-31".parse().ok());
    }
}
