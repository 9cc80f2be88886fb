//! Ten (テン): pick tiles that add up to ten, against the clock.

pub mod rules;
pub mod rush;
#[cfg(test)]
mod tests;
pub mod view;
