//! Every bot that plays Ten.

pub mod brisk;
pub mod house;
pub mod players;
mod steady;
#[cfg(any(test, feature = "tools"))]
pub mod surveying;
#[cfg(any(test, feature = "tools"))]
pub mod typists;
