//! Every bot that plays Klotski.

pub mod brisk;
pub mod house;
mod steady;
