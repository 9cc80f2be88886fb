//! Gems (3マッチパズル): swap neighbours to line up three of a kind.

pub mod board;
pub mod rules;
#[cfg(test)]
mod tests;
mod art;
mod cascade;
pub mod view;
