//! What outlives the program: settings, saved games and scores.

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
mod salvage;
mod saves;
mod server_url;
mod settings;
mod tables;
mod worker;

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
    ColorScheme, Keys, Percent, Proportion, QualityChoice, Rate, Settings, Shortcut, WindowSize,
};
pub use tables::{Entry, EntryId, Filed, NamedEntry, TABLE_LENGTH};

#[cfg(test)]
mod tests;
