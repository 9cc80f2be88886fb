//! The one place that asks what day it is.

use jiff::{
    Timestamp,
    tz::{Offset, TimeZone},
};

use crate::rules::Date;

/// By the player's own midnight.
pub fn today() -> Date {
    date_at(Timestamp::now(), &TimeZone::system())
}

/// The latest date that has begun anywhere: Kiribati is 14 hours ahead of UTC.
pub fn latest_date() -> Date {
    date_at(Timestamp::now(), &Offset::constant(14).to_time_zone())
}

fn date_at(now: Timestamp, zone: &TimeZone) -> Date {
    let seconds = now.as_second() + i64::from(zone.to_offset(now).seconds());
    Date::from_unix_seconds(seconds.try_into().unwrap_or(0))
}
