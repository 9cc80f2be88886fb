//! Every bot that plays Gems.

pub mod brisk;
pub mod house;
pub mod players;
mod steady;
#[cfg(any(test, feature = "tools"))]
pub mod surveying;
