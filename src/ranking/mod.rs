//! Shared rankings: the server, its page, and the game's client.

pub mod bench;
mod client;
mod limits;
mod page;
mod routes;
mod server;

pub use client::Client;
pub use limits::Limits;
pub use server::Server;

#[cfg(test)]
pub mod tests;
