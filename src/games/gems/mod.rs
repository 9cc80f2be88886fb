//! Gems (3マッチパズル): swap neighbours to line up three of a kind.

pub mod board;
pub mod rules;
pub mod special;
#[cfg(test)]
mod tests;
mod art;
mod cascade;
pub mod view;
