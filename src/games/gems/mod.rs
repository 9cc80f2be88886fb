//! Gems (3マッチパズル): swap neighbours to line up three of a kind.

mod art;
pub mod board;
mod cascade;
pub mod rules;
pub mod special;
#[cfg(test)]
mod tests;
pub mod view;
