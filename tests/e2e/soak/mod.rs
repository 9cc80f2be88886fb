//! Tests that run for long, or that read the wall clock and so need a machine with nothing else to
//! do. `make test-soak` runs them one at a time.

mod kills;
mod pacing;
mod stalls;
