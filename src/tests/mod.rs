//! Tests that reach across the layers and need the crate's private items, unlike those in `tests/`.
//!
//! ```text
//! cargo test --bin karakuri tests::fuzz
//! ```

mod fuzz;
