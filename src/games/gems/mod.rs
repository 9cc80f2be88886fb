//! Gems (3マッチパズル): swap neighbours to line up three of a kind.

mod art;
mod blasts;
pub mod board;
mod cascade;
mod drag;
mod regalia;
pub mod rules;
pub mod special;
#[cfg(test)]
mod tests;
pub mod view;
