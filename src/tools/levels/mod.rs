//! The searches that choose levels. Each module's `list` returns the text of one file in
//! `assets/levels`. Replays, rankings and codes depend on those files, so the text must not change.

pub mod campaign;
pub mod daily_optima;
pub mod journey;
pub mod ladder;
pub mod puzzles;
pub mod trays;
