pub mod bots;
mod modes;
mod pinned;
mod share;
