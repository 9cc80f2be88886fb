//! What outlives the program: settings, saved games and scores.
//!
//! The frame thread talks to a [`Store`]. It answers from memory what it can, and leaves the disk
//! and the network to a worker thread, whose answers arrive later as [`Reply`]s.
//!
//! ```ignore
//! let store = Store::open(&folders, &games, Options::default());
//! let best = store.best(table); // This is known at once.
//! store.request_table(Scope::Local, table);
//! // Later, when `Options::wake` has been called:
//! if let Some(Reply::Table { entries, .. }) = store.poll() { /* Show the entries. */ }
//! ```

mod carried;
pub mod clock;
pub mod crash;
mod database;
mod drafts;
mod files;
mod folders;
mod handle;
mod history;
mod leftovers;
mod levels;
mod messages;
mod output;
mod reached;
mod remote;
mod replay_file;
mod rivals;
mod salvage;
mod saves;
mod server_url;
mod settings;
mod tables;
mod worker;

pub use carried::{Added, Carried, Fault};
pub use database::Database;
pub use files::read_limited;
pub use folders::Folders;
pub use handle::{Options, Store};
pub use history::{History, PastResult, PlayTime};
pub use levels::LevelsRequest;
pub use messages::{Notice, Reply, Scope, Standing};
pub use output::{check_png_replaceable, check_replaceable, write_output};
pub use remote::{Connect, RankingServer, ServerError};
pub use replay_file::read_replay;
pub use saves::{RunId, SavedGame};
pub use server_url::ServerUrl;
pub use settings::{
    ColorScheme, GpuChoice, Keys, Percent, Proportion, QualityChoice, Rate, Settings, SettingsFile,
    Shortcut, WindowSize,
};
pub use tables::{Entry, EntryId, Filed, NamedEntry, TABLE_LENGTH};

#[cfg(test)]
mod tests;
