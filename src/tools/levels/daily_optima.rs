//! Lists the optimum of each daily Klotski board, so that awarding a medal needs no search.

use crate::{
    games::klotski::rules::{Klotski, daily},
    rules::{Date, Game, Setup},
};

pub fn list() -> String {
    let mut text =
        "# A month, and the optimum of each of its days. Written by remake_daily_optima."
            .to_owned();
    let [first, last] = ["2026-01-01", "2035-12-31"].map(|day| day.parse::<Date>().unwrap().days());
    for date in (first..=last).filter_map(Date::from_days) {
        if let (year, month, 1) = date.parts() {
            text += &format!("\n{year}-{month:02}");
        }
        text += &format!(" {}", daily::searched_optimum(Setup::daily(Klotski::ID, date).seed));
    }
    text + "\n"
}
