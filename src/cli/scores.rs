//! `karakuri scores` lists the local ranking tables.

use std::{
    cmp::Reverse,
    io::{self, Write},
};

use anyhow::Context;

use super::failure::Failure;
use crate::{
    games::GAMES,
    rules::{GameId, Outcome, TICKS_PER_SECOND, Ticks, run::PlayerName},
    store::{Database, Entry, Folders, Notice},
};

/// List the local rankings, best first
#[derive(clap::Args)]
pub struct ScoresArgs {
    #[arg(value_parser = super::play::game, help = super::play::game_names() + "; without one, all of them")]
    game: Option<GameId>,
    /// Print the ranked runs as one JSON array
    #[arg(long)]
    json: bool,
}

pub fn run(args: ScoresArgs, folders: &Folders) -> Result<(), Failure> {
    let database = open_for_reading(folders)?;
    let text = listing(&database, &args).context("cannot read the scores")?;
    writeln!(io::stdout(), "{text}").map_err(Failure::output)
}

/// Opens the database. If there is none yet, returns an empty one in memory and creates no file.
pub(super) fn open_for_reading(folders: &Folders) -> Result<Database, Failure> {
    if !folders.database().exists() {
        return Ok(Database::in_memory(&GAMES.ids()));
    }
    let mut notices = Vec::new();
    let database = Database::open_or_copy(&folders.database(), &GAMES.ids(), &mut notices);
    for notice in notices {
        match notice {
            Notice::NewerData { .. } => return Err(Failure::Failed(notice.to_string())),
            _ => crate::engine::terminal::warn(notice),
        }
    }
    Ok(database)
}

fn listing(database: &Database, args: &ScoresArgs) -> anyhow::Result<String> {
    let mut tables = database.tables()?;
    tables.retain(|table| args.game.is_none_or(|game| game == table.game));
    tables.sort_by_key(|table| {
        (table.game.number(), table.mode.code, table.level_name(), Reverse(table.rules))
    });
    let (mut ranked, mut blocks) = (Vec::new(), Vec::new());
    for table in tables {
        let (top, assisted) = (database.top(table, u32::MAX)?, database.assisted(table, u32::MAX)?);
        blocks.push(format!("{table}{}", in_columns(top.iter().chain(&assisted))));
        ranked.extend(top.into_iter().map(|entry| entry.in_table(table)));
    }
    Ok(match (args.json, blocks.is_empty()) {
        (true, _) => serde_json::to_string(&ranked)?,
        (false, true) => "No scores yet.".into(),
        (false, false) => blocks.join("\n\n"),
    })
}

/// Formats a line of headings and a line for each entry, in columns that fit their widest value.
fn in_columns<'a>(entries: impl Iterator<Item = &'a Entry>) -> String {
    let row = |(entry, place): (&Entry, u32)| {
        let place = if entry.assisted { "assisted".into() } else { place.to_string() };
        let player = entry.player.or(PlayerName::ANONYMOUS_EN).into();
        [place, entry.id.to_string(), describe(entry.result), entry.date.to_string(), player]
    };
    let headings = ["place", "id", "result", "date", "player"].map(String::from);
    let rows: Vec<_> = [headings].into_iter().chain(entries.zip(1..).map(row)).collect();
    let width =
        |column: usize, least| rows.iter().map(|row| row[column].len()).fold(least, usize::max);
    let (ids, results) = (width(1, 6), width(2, 20));
    let line = |[place, id, result, date, player]: &[String; 5]| {
        format!("\n{place:>8}  {id:>ids$}  {result:<results$}  {date:<10}  {player}")
    };
    rows.iter().map(line).collect()
}

pub(super) fn describe(result: Outcome) -> String {
    let seconds = |ticks: Ticks| f64::from(ticks) / f64::from(TICKS_PER_SECOND);
    match result {
        Outcome::Solved { moves, ticks } => format!("{moves} moves in {:.2} s", seconds(ticks)),
        Outcome::Ladder { stage, ticks } => format!("stage {stage} in {:.2} s", seconds(ticks)),
        Outcome::Score { score } => format!("score {score}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_values_widen_their_column() {
        let entry = |id: u64, result| {
            let entry = serde_json::json!({ "id": id, "player": "Aki", "result": result, "date": "2026-12-25" });
            serde_json::from_value::<Entry>(entry).unwrap()
        };
        let wide = entry(123_456_789, Outcome::Solved { moves: 12_345, ticks: 5_000_000 });
        let text = in_columns([entry(1, Outcome::Score { score: 5 }), wide].iter());
        assert_eq!(
            Vec::from_iter(text.lines().skip(1)),
            [
                "   place         id  result                     date        player",
                "       1          1  score 5                    2026-12-25  Aki",
                "       2  123456789  12345 moves in 83333.33 s  2026-12-25  Aki",
            ]
        );
    }
}
