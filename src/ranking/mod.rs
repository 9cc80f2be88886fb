//! Shared rankings: the server, its page, and the game's client.

pub mod bench;
mod client;
mod limits;
mod page;
mod routes;
mod server;

pub use client::{Client, ClientError};
pub use limits::Limits;
pub use server::Server;

/// The most rows of a table that are sent or shown.
pub const TABLE_LENGTH: u32 = 100;

#[cfg(test)]
pub mod tests;
