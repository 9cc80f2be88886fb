//! Gems (3マッチパズル): swap neighbours to line up three of a kind.

pub mod roles;
pub mod rules;
#[cfg(test)]
mod tests;
pub mod view;
