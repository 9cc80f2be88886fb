//! The ranking page. It has no script, and everything from outside passes through `escape`.

use crate::{
    engine::locale::{Language, Localizer},
    play::{Catalog, GameDef, dates, medals::titled_with_rules},
    rules::{GameId, Outcome, Setup, TICKS_PER_SECOND, Ticks, run::TableId},
    store::{Database, Entry, TABLE_LENGTH},
};

const STYLE: &str = include_str!("../../assets/page/style.css");
/// The most tables per game and rows per table on the front page. `DETAIL` is for a game's page.
const OVERVIEW: (usize, u32) = (3, 10);
const DETAIL: (usize, u32) = (48, TABLE_LENGTH);

/// Returns the first known language in a list such as `fr, ja-JP;q=0.8`, or else English.
pub fn preferred(list: &str) -> Language {
    let known = |tag: &str| tag.trim().split(';').next()?.parse().ok();
    list.split(',').find_map(known).unwrap_or(Language::ENGLISH)
}

/// One language's strings, escaped for HTML.
struct Html(Localizer);

impl Html {
    fn get(&self, id: &str) -> String {
        escape(&self.0.get(id))
    }

    fn count(&self, id: &str, count: u32) -> String {
        escape(&self.0.with(id, [("count", count.into()), ("figure", self.0.number(count).into())]))
    }

    /// Returns the table's mode and level, as the game names them.
    fn subtitle(&self, game: &GameDef, table: TableId) -> String {
        let (words, mode) = (&self.0, self.0.get(&game.mode_message(table.mode)));
        let title = match game.level_title(table.under_newest_rules(), words) {
            Some(day) if table.daily_date().is_some() && table.mode == game.id.default_mode() => {
                day
            }
            Some(level) => format!("{mode} / {level}"),
            None => mode,
        };
        escape(&titled_with_rules(title, table, words))
    }
}

/// Reads the tables that the page shows. This is separate so that rendering needs no database.
pub fn tables(
    games: Catalog,
    database: &Database,
    only: Option<GameId>,
) -> rusqlite::Result<Vec<(TableId, Vec<Entry>)>> {
    let (table_limit, row_limit) = if only.is_some() { DETAIL } else { OVERVIEW };
    let played = database.tables()?;
    let of_game = |game: GameId| {
        let own = played.iter().filter(move |table| table.game == game);
        let default = own.clone().next().is_none().then(|| Setup::new(game, 0).table());
        own.take(table_limit).copied().chain(default)
    };
    let shown = games.ids().into_iter().filter(|&game| only.is_none_or(|only| only == game));
    shown
        .flat_map(of_game)
        .map(|table| Ok((table, database.top_players(table, row_limit)?)))
        .collect()
}

pub fn render(
    games: Catalog,
    tables: &[(TableId, Vec<Entry>)],
    language: Language,
    only: Option<GameId>,
) -> String {
    let words = Html(Localizer::new(language));
    let card =
        |(table, entries): &(TableId, Vec<_>)| card(&words, games.get(table.game), *table, entries);
    let cards: String = tables.iter().map(card).collect();
    let link = |language: Language, game: Option<GameId>| {
        format!(
            "?lang={language}{}",
            game.map(|game| format!("&amp;game={game}")).unwrap_or_default()
        )
    };
    let switch = |other: Language| {
        let (link, name) = (link(other, only), escape(&other.own_name()));
        format!(r#"<a href="{link}" lang="{other}" hreflang="{other}">{name}</a>"#)
    };
    let tab = |game: Option<GameId>| {
        let label =
            game.map_or_else(|| words.get("page-all"), |game| words.get(&format!("{game}-name")));
        let current = if game == only { r#" aria-current="page""# } else { "" };
        format!(r#"<a href="{}"{current}>{label}</a>"#, link(language, game))
    };
    format!(
        include_str!("../../assets/page/page.html"),
        lang = language,
        style = STYLE,
        title = words.get("page-title"),
        lead = words.get("page-lead"),
        languages = Language::all().filter(|&it| it != language).map(switch).collect::<String>(),
        tabs = [None]
            .into_iter()
            .chain(games.iter().map(|game| Some(game.id)))
            .map(tab)
            .collect::<String>(),
        cards = cards,
        join = words.get("page-join"),
        proof = words.get("page-proof")
    )
}

fn card(words: &Html, game: &GameDef, table: TableId, entries: &[Entry]) -> String {
    let subtitle = words.subtitle(game, table);
    let body = if entries.is_empty() {
        format!(r#"<p class="empty">{}</p>"#, words.get("page-empty"))
    } else {
        format!(
            "<ol>{}</ol>",
            entries.iter().map(|entry| row(words, game.id, entry)).collect::<String>()
        )
    };
    let (game, name) = (table.game, words.get(&format!("{}-name", table.game)));
    let emblem = words.get(&format!("page-emblem-{game}"));
    format!(
        r#"<section class="{game}"><header><span class="emblem" aria-hidden="true">{emblem}</span>
<h2>{name} <small>{subtitle}</small></h2></header>{body}</section>
"#
    )
}

fn row(words: &Html, game: GameId, entry: &Entry) -> String {
    let player = match entry.player.as_str() {
        "" => words.get("anonymous"),
        name => escape(name),
    };
    let (figure, time) = match entry.result {
        Outcome::Solved { moves, ticks } => (words.count("page-moves", moves), clock(ticks)),
        Outcome::Ladder { stage, ticks } => (words.count("page-stage", stage), clock(ticks)),
        Outcome::Score { score } => (words.count("page-score", score), String::new()),
    };
    let (id, date, replay) = (entry.id, entry.date, words.get("page-replay"));
    let day = escape(&dates::short(date, &words.0));
    format!(
        r#"<li><span class="who"><bdi>{player}</bdi><time datetime="{date}">{day}</time></span>
<span class="result"><b>{figure}</b><small>{time}</small></span>
<a href="api/v1/runs/{id}" download="{game}-{id}.json" title="{replay}" aria-label="{replay}"></a></li>
"#
    )
}

fn clock(ticks: Ticks) -> String {
    let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, part * 100 / TICKS_PER_SECOND)
}

fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text.into(), |text: String, (c, entity)| text.replace(c, entity))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GAMES;

    #[test]
    fn figures_and_tables_are_named_in_the_readers_language() {
        let [english, japanese] =
            ["de", "fr, ja-JP;q=0.8, en;q=0.5"].map(|list| Html(Localizer::new(preferred(list))));
        assert_eq!(english.count("page-moves", 1), "1 move");
        assert_eq!(japanese.count("page-score", 1_002_030), "1,002,030点");
        assert_eq!(Html(Localizer::new(preferred("eo"))).count("page-moves", 1200), "1.200 moves");
        assert_eq!(clock(3690), "1:01.50");

        let subtitle = |words: &Html, mode, level| {
            let table = TableId::named(["klotski", mode, level], &GAMES.ids()).unwrap();
            words.subtitle(GAMES.get(table.game), table)
        };
        assert_eq!(subtitle(&english, "campaign", "7"), "Campaign / Level 7");
        assert_eq!(subtitle(&english, "original", "daily-2026-03-01"), "Daily • 1 Mar 2026");
        assert_eq!(subtitle(&japanese, "original", "fair-wind"), "定番 / 順風満帆");
    }
}
