//! Every bot that plays Eight.

pub mod brisk;
pub mod house;
mod steady;
