//! Writes dates for players, in their language. Files, level names and commands use `YYYY-MM-DD`.

use crate::{engine::locale::Localizer, rules::Date};

/// Returns a date such as "2 March 2026", for headings and screen readers.
pub fn long(date: Date, words: &Localizer) -> String {
    written("date-long", date, words)
}

/// Returns a date such as "2 Mar 2026", for lists and subtitles.
pub fn short(date: Date, words: &Localizer) -> String {
    written("date-short", date, words)
}

fn written(id: &str, date: Date, words: &Localizer) -> String {
    let (year, month, day) = date.parts();
    words.with(id, [("year", year.into()), ("month", month.into()), ("day", day.into())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_follows_the_language_and_its_year_has_no_digit_groups() {
        let date = "2026-03-02".parse().unwrap();
        for (language, expected) in [
            ("en", ["2 March 2026", "2 Mar 2026"]),
            ("ja", ["2026年3月2日", "2026/3/2"]),
            ("eo", ["2 March 2026", "2.3.2026"]),
        ] {
            let words = Localizer::new(language.parse().unwrap());
            assert_eq!([long(date, &words), short(date, &words)], expected);
        }
    }
}
