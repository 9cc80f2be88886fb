//! Days of the UTC calendar, for the daily puzzles.

use std::{collections::BTreeSet, fmt, str::FromStr};

use jiff::{Span, civil};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const EPOCH: civil::Date = civil::date(1970, 1, 1);
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A day from 1970-01-01 to 9999-12-31, written that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(civil::Date);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date from 1970 on, written as YYYY-MM-DD")]
pub struct DateError(String);

impl Date {
    pub fn from_unix_seconds(seconds: u64) -> Self {
        let days = u32::try_from(seconds / SECONDS_PER_DAY).ok();
        days.and_then(Self::from_days).unwrap_or(Self(civil::Date::MAX))
    }

    pub fn from_days(days: u32) -> Option<Self> {
        EPOCH.checked_add(Span::new().try_days(days).ok()?).ok().map(Self)
    }

    /// Returns the number of days since 1970-01-01.
    pub fn days(self) -> u32 {
        (self.0 - EPOCH).get_days() as u32
    }

    pub fn previous(self) -> Option<Self> {
        Self::new(self.0.yesterday().ok()?)
    }

    /// Returns the year, month and day. Months and days count from 1.
    pub fn parts(self) -> (u32, u32, u32) {
        (self.0.year() as u32, self.0.month() as u32, self.0.day() as u32)
    }

    fn new(date: civil::Date) -> Option<Self> {
        (date >= EPOCH).then_some(Self(date))
    }

    /// Accepts only `YYYY-MM-DD`, since a date is part of a ranking table's name.
    fn parse(text: &str) -> Option<Self> {
        Self::new(text.parse().ok()?).filter(|date| date.to_string() == text)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        Self::parse(text).ok_or_else(|| DateError(text.into()))
    }
}

impl Serialize for Date {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Date {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        String::deserialize(input)?.parse().map_err(de::Error::custom)
    }
}

/// Counts the days played in a row up to today, or up to yesterday if today is not yet played.
pub fn streak(dates: impl IntoIterator<Item = Date>, today: Date) -> u32 {
    let played: BTreeSet<_> = dates.into_iter().collect();
    let last = if played.contains(&today) { Some(today) } else { today.previous() };
    let days = std::iter::successors(last, |day| day.previous());
    days.take_while(|day| played.contains(day)).count() as u32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_follow_the_utc_calendar() {
        for (seconds, text) in [
            (0, "1970-01-01"),
            (951_782_399, "2000-02-28"),
            (951_782_400, "2000-02-29"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "9999-12-31"),
        ] {
            let date = Date::from_unix_seconds(seconds);
            assert_eq!((date.to_string().as_str(), text.parse()), (text, Ok(date)));
            assert_eq!(u64::from(date.days()), (seconds / SECONDS_PER_DAY).min(2_932_896));
        }
        for bad in [
            "",
            "2100-02-29",
            "1969-12-31",
            "2026-13-01",
            "2026-1-1",
            "2026-01-00",
            "20260101",
            "2026-01-01T00:00",
        ] {
            assert!(bad.parse::<Date>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let day = |days| Date::from_days(days).unwrap();
        let played = [9, 3, 7, 8, 8, 20].map(day);
        assert_eq!([8, 9, 10, 11].map(|today| streak(played, day(today))), [2, 3, 3, 0]);
        assert_eq!((streak([day(0)], day(0)), streak([], day(0))), (1, 0));
    }
}
