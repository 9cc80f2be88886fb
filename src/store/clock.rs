//! The one place that asks what day it is.

use std::time::{SystemTime, UNIX_EPOCH};

use crate::rules::Date;

pub fn today() -> Date {
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    Date::from_unix_seconds(seconds)
}
