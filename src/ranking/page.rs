//! The ranking page. It has no script, and everything from outside passes through `escape`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use strum::{Display, IntoEnumIterator};

use super::TABLE_LENGTH;
use crate::{
    games::replays::table_of,
    model::{GameId, Outcome, Setup, TICKS_PER_SECOND, Ticks},
    run::TableId,
    store::{Database, Entry},
};

const STYLE: &str = include_str!("../../assets/page/style.css");
/// Tables for each game, and rows in each table: on the front page, and on a game's own.
const OVERVIEW: (usize, u32) = (3, 10);
const DETAIL: (usize, u32) = (48, TABLE_LENGTH);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Tongue {
    En,
    Ja,
}

impl Tongue {
    /// The first that we speak in a list such as `fr, ja-JP;q=0.8, en;q=0.5`.
    pub fn preferred(list: &str) -> Self {
        let known = |tag: &str| match tag.trim().split(['-', ';']).next()?.to_lowercase().as_str() {
            "en" => Some(Self::En),
            "ja" => Some(Self::Ja),
            _ => None,
        };
        list.split(',').find_map(known).unwrap_or(Self::En)
    }

    fn other(self) -> Self {
        if self == Self::En { Self::Ja } else { Self::En }
    }

    fn source(self) -> &'static str {
        match self {
            Self::En => include_str!("../../assets/locales/en/page.ftl"),
            Self::Ja => include_str!("../../assets/locales/ja/page.ftl"),
        }
    }
}

/// One language's strings, escaped for HTML.
struct Words(FluentBundle<FluentResource>);

impl Words {
    fn new(tongue: Tongue) -> Self {
        let mut bundle = FluentBundle::new(tongue.to_string().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(tongue.source().into());
        bundle.add_resource_overriding(resource.expect("built-in strings are well formed"));
        Self(bundle)
    }

    fn find(&self, key: &str, args: Option<&FluentArgs>) -> Option<String> {
        let pattern = self.0.get_message(key)?.value()?;
        Some(escape(&self.0.format_pattern(pattern, args, &mut Vec::new())))
    }

    fn get(&self, key: &str) -> String {
        self.find(&format!("page-{key}"), None).unwrap_or_else(|| escape(key))
    }

    /// A game, mode or level by name; one without a translation goes by its id.
    fn name(&self, kind: &str, id: impl ToString) -> String {
        let id = id.to_string();
        self.find(&format!("page-{kind}-{id}"), None).unwrap_or_else(|| escape(&id))
    }

    fn count(&self, key: &str, count: u32) -> String {
        let mut args = FluentArgs::new();
        args.set("count", count);
        args.set("figure", grouped(count));
        self.find(&format!("page-{key}"), Some(&args)).unwrap_or_else(|| grouped(count))
    }
}

pub fn render(
    database: &Database,
    tongue: Tongue,
    only: Option<GameId>,
) -> rusqlite::Result<String> {
    let words = Words::new(tongue);
    let (table_limit, row_limit) = if only.is_some() { DETAIL } else { OVERVIEW };
    let played = database.tables()?;
    let mut cards = String::new();
    for game in GameId::iter().filter(|&game| only.is_none_or(|only| only == game)) {
        let mut tables: Vec<_> =
            played.iter().filter(|table| table.game == game).take(table_limit).cloned().collect();
        if tables.is_empty() {
            tables.push(table_of(&Setup::new(game, 0)));
        }
        for table in tables {
            cards += &card(&words, &table, &database.top(&table, row_limit)?);
        }
    }
    let link = |tongue: Tongue, game: Option<GameId>| {
        format!(
            "?lang={tongue}{}",
            game.map(|game| format!("&amp;game={game}")).unwrap_or_default()
        )
    };
    let tab = |game: Option<GameId>| {
        let label = game.map_or_else(|| words.get("all"), |game| words.name("game", game));
        let current = if game == only { r#" aria-current="page""# } else { "" };
        format!(r#"<a href="{}"{current}>{label}</a>"#, link(tongue, game))
    };
    Ok(format!(
        include_str!("../../assets/page/page.html"),
        lang = tongue,
        style = STYLE,
        title = words.get("title"),
        lead = words.get("lead"),
        other_lang = tongue.other(),
        other_link = link(tongue.other(), only),
        other_name = words.get("other-language"),
        tabs = [None].into_iter().chain(GameId::iter().map(Some)).map(tab).collect::<String>(),
        cards = cards,
        join = words.get("join"),
        proof = words.get("proof"),
    ))
}

fn card(words: &Words, table: &TableId, entries: &[Entry]) -> String {
    let level = table.level.iter().map(|level| format!(" / {}", words.name("level", level)));
    let subtitle = words.name("mode", table.mode) + &level.collect::<String>();
    let body = if entries.is_empty() {
        format!(r#"<p class="empty">{}</p>"#, words.get("empty"))
    } else {
        format!("<ol>{}</ol>", entries.iter().map(|entry| row(words, entry)).collect::<String>())
    };
    let (game, name) = (table.game, words.name("game", table.game));
    let emblem = words.name("emblem", game);
    format!(
        r#"<section class="{game}"><header><span class="emblem" aria-hidden="true">{emblem}</span>
<h2>{name} <small>{subtitle}</small></h2></header>{body}</section>
"#
    )
}

fn row(words: &Words, entry: &Entry) -> String {
    let player = match entry.player.as_str() {
        "" => words.get("anonymous"),
        name => escape(name),
    };
    let (figure, time) = match entry.result {
        Outcome::Solved { moves, ticks } => (words.count("moves", moves), clock(ticks)),
        Outcome::Ladder { stage, ticks } => (words.count("stage", stage), clock(ticks)),
        Outcome::Score { score } => (words.count("score", score), String::new()),
    };
    let (id, game, date, replay) = (entry.id, entry.game, escape(&entry.date), words.get("replay"));
    format!(
        r#"<li><span class="who"><bdi>{player}</bdi><time>{date}</time></span>
<span class="result"><b>{figure}</b><small>{time}</small></span>
<a href="api/v1/runs/{id}" download="{game}-{id}.json" title="{replay}" aria-label="{replay}"></a></li>
"#
    )
}

fn clock(ticks: Ticks) -> String {
    let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", seconds / 60, seconds % 60, part * 100 / TICKS_PER_SECOND)
}

fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.into_iter().fold(text.into(), |text: String, (c, entity)| text.replace(c, entity))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_strings() {
        let keys = |tongue: Tongue| -> Vec<_> {
            let messages = tongue.source().lines().filter(|line| line.starts_with("page-"));
            messages.filter_map(|line| line.split(' ').next()).collect()
        };
        assert_eq!(keys(Tongue::En), keys(Tongue::Ja));
        assert_eq!(Words::new(Tongue::En).count("moves", 1), "1 move");
        assert_eq!(Words::new(Tongue::Ja).count("score", 1_002_030), "1,002,030点");
        assert_eq!(clock(3690), "1:01.50");
        assert_eq!(Tongue::preferred("fr, ja-JP;q=0.8, en;q=0.5"), Tongue::Ja);
    }
}
