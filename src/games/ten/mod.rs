//! Ten (テン): pick tiles that add up to ten, against the clock.

pub mod roles;
pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
