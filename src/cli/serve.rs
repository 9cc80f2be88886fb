//! `karakuri serve` runs the ranking server.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
};

use anyhow::Context;

use super::failure::Failure;
use crate::{
    games::GAMES,
    ranking::{Limits, Server},
    store::{Database, Folders},
};

/// Share ranking tables, verifying every run
#[derive(clap::Args)]
pub struct ServeArgs {
    /// Use 0.0.0.0:7410 to let other machines in; port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT", default_value = "127.0.0.1:7410", value_parser = parse_address)]
    listen: SocketAddr,
    /// How many runs one address may post in a minute
    #[arg(long, value_name = "N", default_value_t = Limits::default().posts_per_minute,
        value_parser = clap::value_parser!(u32).range(1..))]
    posts_per_minute: u32,
}

fn parse_address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.trim_start_matches(':').parse::<u16>();
    let on_loopback = port.ok().map(|port| (Ipv4Addr::LOCALHOST, port).into());
    on_loopback
        .or_else(|| text.to_socket_addrs().ok()?.min())
        .ok_or("expected an address and a port, such as 127.0.0.1:7410")
}

pub fn run(args: ServeArgs, folders: &Folders) -> Result<(), Failure> {
    let cannot_listen = || format!("cannot listen on {}", args.listen);
    let server = Server::bind(args.listen).with_context(cannot_listen)?;
    let address = server.address().with_context(cannot_listen)?;
    let mut notices = Vec::new();
    let database = Database::open(&folders.server_database(), &GAMES.ids(), &mut notices);
    notices.iter().for_each(crate::engine::terminal::warn);
    let database = database.map_err(|notice| Failure::Failed(notice.to_string()))?;
    let stop = server.interruption().context("cannot watch for Ctrl+C")?;
    // A service may have no standard output, and should serve all the same.
    let _ = writeln!(io::stdout(), "listening on http://{address}");
    let limits = Limits { posts_per_minute: args.posts_per_minute, ..Limits::default() };
    server.serve(GAMES, database, limits, stop);
    Ok(())
}
