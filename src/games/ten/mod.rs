//! Ten (テン): pick tiles that add up to ten, against the clock.

mod reactions;
pub mod rules;
pub mod rush;
#[cfg(test)]
mod tests;
pub mod view;
