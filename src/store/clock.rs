//! The one place that asks what day it is.

use std::time::Duration;

use jiff::{
    Timestamp,
    civil::{DateTime, Time},
    tz::{Offset, TimeZone},
};

use crate::rules::Date;

/// Returns today's date in the player's own time zone.
pub fn today() -> Date {
    date_at(Timestamp::now(), &TimeZone::system())
}

/// Returns the local year, the month from 0, the day from 1 and the seconds since midnight, which
/// is how shaders are told the date.
pub fn date_for_shaders() -> [f32; 4] {
    numbers_of(Timestamp::now().to_zoned_datetime(TimeZone::system()).datetime())
}

fn numbers_of(now: DateTime) -> [f32; 4] {
    let seconds = now.time().duration_since(Time::midnight()).as_secs_f32();
    [now.year().into(), (now.month() - 1).into(), now.day().into(), seconds]
}

/// Returns how long it is until [`today`] changes.
pub fn until_midnight() -> Duration {
    until_next_day(Timestamp::now(), TimeZone::system()).unwrap_or(Duration::MAX)
}

/// Returns the time until the next midnight, or `None` on the last day of the calendar.
fn until_next_day(now: Timestamp, zone: TimeZone) -> Option<Duration> {
    let midnight = now.to_zoned_datetime(zone).tomorrow().ok()?.start_of_day().ok()?;
    Some(now.duration_until(midnight.timestamp()).unsigned_abs())
}

/// Returns the latest date that has begun anywhere. Kiribati is 14 hours ahead of UTC.
pub fn latest_date() -> Date {
    date_at(Timestamp::now(), &Offset::constant(14).to_time_zone())
}

/// Returns the date in the player's own time zone at a Unix time, given in seconds.
pub fn local_date(seconds: u64) -> Date {
    let moment = seconds.try_into().ok().and_then(|it| Timestamp::from_second(it).ok());
    date_at(moment.unwrap_or(Timestamp::MAX), &TimeZone::system())
}

fn date_at(now: Timestamp, zone: &TimeZone) -> Date {
    let seconds = now.as_second() + i64::from(zone.to_offset(now).seconds());
    Date::from_unix_seconds(seconds.try_into().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shaders_count_months_from_zero_and_seconds_from_midnight() {
        let now = "2026-03-09T01:02:03.5".parse().unwrap();
        assert_eq!(numbers_of(now), [2026.0, 2.0, 9.0, 3723.5]);
    }

    #[test]
    fn the_day_turns_at_the_zones_own_midnight() {
        let now: Timestamp = "2026-02-28T14:59:30Z".parse().unwrap();
        let left = |hours| until_next_day(now, Offset::constant(hours).to_time_zone()).unwrap();
        assert_eq!([9, 0].map(|hours| left(hours).as_secs()), [30, 9 * 3600 + 30]);
    }
}
