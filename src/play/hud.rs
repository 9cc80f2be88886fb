//! What a game shows beside its board, as data. The game screen lays it out.

use serde_json::Value;

use super::{
    tally::Tally,
    tool::Tool,
    view::{ActionOf, View},
};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key, Node, Paint},
    },
    rules::{Extent, Game, Phase, TICKS_PER_SECOND, Ticks},
};

/// The key of the node that counts the score up, for games that want to pace the counting.
pub const COUNTER: Key = Key::new("counter");
/// The key of the abacus that shows [`Gauge::Beads`]. Its beads are `ABACUS.at(0)` and so on.
pub const ABACUS: Key = Key::new("abacus");
/// The key of the drawer that shows [`Gauge::Drawer`]. It opens to the left, in a wide window only.
pub const DRAWER: Key = Key::new("bead-drawer");

pub trait Readouts: View {
    fn hud(&self, game: &Self::Game, words: &Localizer) -> Hud;

    /// Returns the summary of a finished run. By default it repeats the readouts beside the board.
    fn summary(&self, game: &Self::Game, words: &Localizer) -> Summary {
        let title = if game.phase() == Phase::Won { "stage-cleared" } else { "run-over" };
        let readouts = self.hud(game, words).readouts.into_iter();
        let figure = |it: Readout| match it.reading {
            Reading::Score(score) => (it.name, words.number(score)),
            other => (it.name, other.to_string()),
        };
        let figures = readouts.map(figure).collect();
        Summary { title: words.get(title), figures, remark: None }
    }

    fn tools(_game: &Self::Game) -> &'static [Tool] {
        &[Tool::Restart]
    }

    /// Returns the action for a tool that this game's rules carry out, or `None` for other tools.
    fn tool_action(_tool: Tool) -> Option<ActionOf<Self>> {
        None
    }

    /// Returns the game's own fields of the `state` command.
    fn report(&self, _game: &Self::Game) -> Value {
        Value::Null
    }
}

pub struct Hud {
    /// A title to show in place of the game's name.
    pub title: Option<String>,
    pub subtitle: String,
    pub readouts: Vec<Readout>,
    /// One or two lines of advice.
    pub tip: String,
    /// Whether the tip answers something that the player has just tried.
    pub is_tip_urgent: bool,
    /// A title and a detail, shown on a slip beside the board.
    pub banner: Option<(String, String)>,
    pub legend: Option<Legend>,
    /// These notes are shown only where there is room to spare.
    pub piece_notes: Vec<PieceNote>,
    /// The goal is shown only where there is room to spare, and only if there are no notes.
    pub goal: Option<Goal>,
}

/// A small picture of the solved board.
pub struct Goal {
    pub title: String,
    pub note: String,
    pub extent: Extent,
    /// The pieces are placed in cells, and need keys that no node on the board has.
    pub pieces: Vec<Node>,
}

/// What a kind of piece does.
pub struct PieceNote {
    /// The picture is about a cell across, and needs keys that no node on the board has.
    pub picture: Node,
    pub name: String,
    pub effect: String,
}

/// What the marks on a board mean.
pub struct Legend {
    pub title: String,
    /// The colour behind the marks.
    pub floor: Paint,
    /// Each mark, about a cell wide, and a word for it.
    pub entries: Vec<(Figure, String)>,
}

impl Hud {
    pub fn new(subtitle: String, readouts: Vec<Readout>, tip: String) -> Self {
        Self {
            title: None,
            subtitle,
            readouts,
            tip,
            is_tip_urgent: false,
            banner: None,
            legend: None,
            piece_notes: Vec::new(),
            goal: None,
        }
    }
}

pub struct Readout {
    pub name: String,
    pub reading: Reading,
    pub note: Option<String>,
    pub gauge: Option<Gauge>,
    pub is_alarming: bool,
    /// Whether the reading is a time that only breaks ties, which the player may hide.
    pub is_clock: bool,
}

/// The object that stands beside a reading. Shares are from 0 to 1.
pub enum Gauge {
    Bar(f32),
    /// A row of things to spend, each drawn as `token` (about a cell wide) or else as a pip.
    Pips {
        left: u32,
        of: u32,
        token: Option<Figure>,
    },
    /// Things to spend, as beads in a drawer of the box.
    Drawer {
        left: u32,
        of: u32,
    },
    /// A clock's face, which has run for this long.
    Clock {
        seconds: u32,
    },
    /// An abacus of `of` beads. Each term counts off its number of beads, in its own colour.
    Beads {
        terms: Vec<(u32, Paint)>,
        of: u32,
    },
    /// The share of a stick that is left to burn.
    Incense(f32),
    /// A dial whose hand has the share `left` of a turn to go. The last share, `marked`, stands
    /// out.
    Dial {
        left: f32,
        marked: f32,
    },
}

pub fn share(part: u32, whole: u32) -> f32 {
    (part as f32 / whole.max(1) as f32).min(1.0)
}

pub enum Reading {
    Text(String),
    /// A number that is shown on rolling drums.
    Count(u32),
    /// A score, which counts up and stands beside the player's best. A game has at most one.
    Score(u32),
    /// Goals, each with what is left of it. A game has at most one such list.
    Tallies(Vec<Tally>),
}

impl std::fmt::Display for Reading {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Count(number) | Self::Score(number) => number.fmt(f),
            Self::Tallies(tallies) => {
                let each = tallies.iter().map(|it| format!("{} {}", it.name, it.left));
                Vec::from_iter(each).join(", ").fmt(f)
            }
        }
    }
}

impl Readout {
    pub fn text(name: String, text: impl ToString) -> Self {
        Self::new(name, Reading::Text(text.to_string()))
    }

    /// Makes a clock that has run for `ticks`, and writes them with `format`.
    pub fn clock(name: String, ticks: Ticks, format: fn(Ticks) -> String) -> Self {
        let face = Gauge::Clock { seconds: ticks / TICKS_PER_SECOND };
        Self { is_clock: true, ..Self::text(name, format(ticks)).gauge(face) }
    }

    /// Says whether a puzzle can still be won, and if not, how many moves must be taken back.
    pub fn winnable(moves_astray: u32, words: &Localizer) -> Self {
        let is_lost = moves_astray > 0;
        let verdict = words.get(if is_lost { "hud-winnable-no" } else { "hud-winnable-yes" });
        let note = is_lost.then(|| words.count("hud-winnable-undo", moves_astray));
        Self::text(words.get("hud-winnable"), verdict).note(note).alarming(is_lost)
    }

    /// Returns what a screen reader says for the name and the reading.
    pub fn spoken_briefly(&self, words: &Localizer) -> String {
        let value = self.reading.to_string();
        words.with("spoken-readout", [("name", self.name.as_str().into()), ("value", value.into())])
    }

    /// Returns what a screen reader says for the whole readout, with its note.
    pub fn spoken(&self, words: &Localizer) -> String {
        let Some(note) = &self.note else { return self.spoken_briefly(words) };
        let (name, value) = (self.name.as_str(), self.reading.to_string());
        let parts =
            [("name", name.into()), ("value", value.into()), ("note", note.as_str().into())];
        words.with("spoken-readout-note", parts)
    }

    pub fn count(name: String, count: u32) -> Self {
        Self::new(name, Reading::Count(count))
    }

    pub fn score(name: String, score: u32) -> Self {
        Self::new(name, Reading::Score(score))
    }

    pub fn tallies(name: String, tallies: Vec<Tally>) -> Self {
        Self::new(name, Reading::Tallies(tallies))
    }

    fn new(name: String, reading: Reading) -> Self {
        Self { name, reading, note: None, gauge: None, is_alarming: false, is_clock: false }
    }

    pub fn note(self, note: impl Into<Option<String>>) -> Self {
        Self { note: note.into(), ..self }
    }

    pub fn meter(self, part: u32, whole: u32) -> Self {
        self.gauge(Gauge::Bar(share(part, whole)))
    }

    pub fn pips(self, left: u32, of: u32) -> Self {
        self.gauge(Gauge::Pips { left, of, token: None })
    }

    pub fn incense(self, left: u32, whole: u32) -> Self {
        self.gauge(Gauge::Incense(share(left, whole)))
    }

    pub fn gauge(self, gauge: Gauge) -> Self {
        Self { gauge: Some(gauge), ..self }
    }

    pub fn alarming(self, is_alarming: bool) -> Self {
        Self { is_alarming, ..self }
    }
}

/// How a finished run went.
pub struct Summary {
    pub title: String,
    /// The name and value of each figure, beginning with the most important.
    pub figures: Vec<(String, String)>,
    pub remark: Option<String>,
}

/// Returns the figures of a solved puzzle's [`Summary`].
pub fn moves_and_time(moves: u32, clock: Ticks, words: &Localizer) -> Vec<(String, String)> {
    vec![
        (words.get("hud-moves"), moves.to_string()),
        (words.get("hud-time"), minutes_and_seconds(clock)),
    ]
}

/// Returns a subtitle that names a stage and its mode. `mode` is the id of the mode's name.
pub fn stage_in_mode(mode: &str, stage: u32, words: &Localizer) -> String {
    words.with("stage-in-mode", [("mode", words.get(mode).into()), ("n", stage.into())])
}

pub const TICKS_PER_TENTH: Ticks = TICKS_PER_SECOND / 10;

/// Formats a time as `1:04`, or as `1:02:04` after an hour.
pub fn minutes_and_seconds(ticks: Ticks) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// Formats a time with tenths of a second, as in `1:04.2`.
pub fn stopwatch(ticks: Ticks) -> String {
    format!("{}.{}", minutes_and_seconds(ticks), ticks / TICKS_PER_TENTH % 10)
}

/// Formats seconds as in `24.3`, rounded up so that a countdown reads zero only at its end.
pub fn countdown(ticks: Ticks) -> String {
    let tenths = ticks.div_ceil(TICKS_PER_TENTH);
    format!("{}.{}", tenths / 10, tenths % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_clocks_do() {
        assert_eq!([59, 3840, 223_440].map(minutes_and_seconds), ["0:00", "1:04", "1:02:04"]);
        assert_eq!(stopwatch(3857), "1:04.2");
        assert_eq!([0, 1, 1458].map(countdown), ["0.0", "0.1", "24.3"]);
    }
}
