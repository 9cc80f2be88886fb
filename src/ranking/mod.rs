//! Shared rankings: the server, its page, and the game's client.
//!
//! The server plays each posted replay again, and ranks it only if the result is true.
//!
//! ```text
//! POST /api/v1/runs                    verifies a replay, and answers {"id": 7}
//! GET  /api/v1/runs/7                  returns that replay
//! GET  /api/v1/rankings/{game}/{mode}  returns a table, with the best run of each name
//! GET  /                               shows the tables as a web page
//! ```

pub mod bench;
mod client;
mod limits;
mod page;
mod proxy;
mod routes;
mod server;

pub use client::Client;
pub use limits::Limits;
pub use server::Server;

#[cfg(test)]
pub mod tests;
