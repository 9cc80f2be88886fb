//! Days of the UTC calendar, for the daily puzzles.

use std::{
    collections::BTreeSet,
    fmt,
    str::FromStr,
    time::{SystemTime, UNIX_EPOCH},
};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

const FIRST_YEAR: u32 = 1970;
const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A day from 1970-01-01 to 9999-12-31, written that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date from 1970 on, written as YYYY-MM-DD")]
pub struct DateError(String);

impl Date {
    const LAST: Self = Self(2_932_896);

    pub fn at(time: SystemTime) -> Self {
        Self::from_unix_seconds(time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs())
    }

    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self((seconds / SECONDS_PER_DAY).min(Self::LAST.0.into()) as u32)
    }

    pub fn from_days(days: u32) -> Option<Self> {
        (days <= Self::LAST.0).then_some(Self(days))
    }

    /// Since 1970-01-01.
    pub fn days(self) -> u32 {
        self.0
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// The year, month and day, the last two from 1.
    pub fn parts(self) -> (u32, u32, u32) {
        let (mut year, mut month, mut rest) = (FIRST_YEAR, 0, self.0);
        while rest >= year_length(year) {
            rest -= year_length(year);
            year += 1;
        }
        while rest >= month_lengths(year)[month] {
            rest -= month_lengths(year)[month];
            month += 1;
        }
        (year, month as u32 + 1, rest + 1)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split('-').map(|part| part.parse::<u16>().ok().map(u32::from));
        let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
        let months = month_lengths(year);
        let earlier_months = months.get(..month.checked_sub(1)? as usize)?.iter().copied();
        let start: u32 = (FIRST_YEAR..year).map(year_length).chain(earlier_months).sum();
        // Anything out of range, or spelled another way, is not written back the same.
        Self::from_days(start + day.checked_sub(1)?).filter(|date| date.to_string() == text)
    }
}

fn month_lengths(year: u32) -> [u32; 12] {
    let is_leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

fn year_length(year: u32) -> u32 {
    month_lengths(year).iter().sum()
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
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

/// Days played in a row up to today, or up to yesterday while today is still to be played.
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
        }
        for bad in ["", "2100-02-29", "1969-12-31", "2026-13-01", "2026-1-1", "2026-01-00"] {
            assert!(bad.parse::<Date>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let played = [9, 3, 7, 8, 8, 20].map(Date);
        assert_eq!([8, 9, 10, 11].map(|today| streak(played, Date(today))), [2, 3, 3, 0]);
        assert_eq!((streak([Date(0)], Date(0)), streak([], Date(0))), (1, 0));
    }
}
