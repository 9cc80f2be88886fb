//! How far the player is ahead of a rival, and who has won.

use std::cmp::Ordering;

use strum::IntoStaticStr;

use crate::{
    engine::locale::Localizer,
    rules::{Outcome, Progress, TICKS_PER_SECOND, Ticks},
};

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Unit {
    Moves,
    Stages,
    Points,
    Seconds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lead {
    /// This is negative while the player is behind.
    pub by: i64,
    pub unit: Unit,
}

impl Lead {
    pub fn between(own: Progress, rival: Progress) -> Self {
        let more = i64::from(own.number()) - i64::from(rival.number());
        match own {
            Progress::Moves(_) => Self { by: -more, unit: Unit::Moves },
            Progress::Stage(_) => Self { by: more, unit: Unit::Stages },
            Progress::Score(_) => Self { by: more, unit: Unit::Points },
        }
    }

    /// Lets the times decide a lead that is level, as they do in a ranking.
    pub fn or_by_time(self, own: Ticks, rival: Ticks) -> Self {
        let by = (i64::from(rival) - i64::from(own)) / i64::from(TICKS_PER_SECOND);
        if self.by == 0 && by != 0 { Self { by, unit: Unit::Seconds } } else { self }
    }

    pub fn text(self, words: &Localizer) -> String {
        match self.by.cmp(&0) {
            Ordering::Greater => self.worded("race-ahead", words),
            Ordering::Less => self.worded("race-behind", words),
            Ordering::Equal => words.get("race-level"),
        }
    }

    fn worded(self, start: &str, words: &Localizer) -> String {
        let n = u32::try_from(self.by.unsigned_abs()).unwrap_or(u32::MAX);
        let parts = [("n", n.into()), ("gap", words.number(n).into())];
        words.with(&format!("{start}-{}", <&str>::from(self.unit)), parts)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Winner {
    Player,
    Rival,
    Nobody,
}

/// The end of a race.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Finish {
    pub winner: Winner,
    /// The margin, or `None` if either run has no result.
    pub margin: Option<Lead>,
}

impl Finish {
    /// The run that would stand higher in a ranking wins, and any result beats none.
    pub fn of(own: Option<Outcome>, rival: Option<Outcome>) -> Self {
        let place = |it: Option<Outcome>| (it.is_none(), it.map(Outcome::rank_key));
        let winner = match place(own).cmp(&place(rival)) {
            Ordering::Less => Winner::Player,
            Ordering::Greater => Winner::Rival,
            Ordering::Equal => Winner::Nobody,
        };
        let time = |it: Outcome| it.rank_key().1 as Ticks;
        let margin = own.zip(rival).map(|(own, rival)| {
            Lead::between(own.figure(), rival.figure()).or_by_time(time(own), time(rival))
        });
        Self { winner, margin }
    }

    pub fn text(self, words: &Localizer) -> String {
        let start = match self.winner {
            Winner::Player => "race-won",
            Winner::Rival => "race-lost",
            Winner::Nobody => return words.get("race-tied"),
        };
        match self.margin {
            Some(Lead { by: 0, .. }) => words.get(&format!("{start}-narrowly")),
            Some(margin) => margin.worded(start, words),
            None => words.get(start),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::locale::Language;

    #[test]
    fn a_race_is_decided_as_a_ranking_is_and_any_result_beats_none() {
        let words = Localizer::new(Language::ENGLISH);
        let solved = |moves, ticks| Some(Outcome::Solved { moves, ticks });
        let score = |score| Some(Outcome::Score { score });
        let ladder = |stage, ticks| Some(Outcome::Ladder { stage, ticks });
        for (own, rival, text) in [
            (solved(9, 900), solved(10, 60), "You won the race by one move!"),
            (solved(10, 300), solved(10, 60), "Your rival won by 4 seconds."),
            (solved(10, 59), solved(10, 60), "You won the race by a hair!"),
            (score(2400), score(1200), "You won the race by 1,200 points!"),
            (score(5), score(5), "It's a dead heat!"),
            (ladder(3, 60), ladder(5, 900), "Your rival won by 2 stages."),
            (None, score(0), "Your rival won this one."),
            (score(0), None, "You won the race!"),
        ] {
            assert_eq!(Finish::of(own, rival).text(&words), text);
        }
    }
}
