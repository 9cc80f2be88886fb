pub mod bots;
mod legibility;
mod modes;
mod pinned;
mod roles;
mod share;
