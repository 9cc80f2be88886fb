//! The table `[music]`, which says how the layers of each piece of music are played.

use std::{collections::BTreeMap, ops::RangeInclusive};

use super::reader::{KeyValue, ManifestReader, Value};
use crate::engine::{
    scene::{Music, RoleSet},
    theme::named,
};

pub const TEMPOS: RangeInclusive<f64> = 30.0..=300.0;
pub const MOST_LAYERS: usize = 8;
pub const BEATS_BETWEEN_TURNS: RangeInclusive<f64> = 2.0..=512.0;
pub const BEATS_BEFORE_TURNS: RangeInclusive<f64> = 0.0..=512.0;
pub const RESTS: RangeInclusive<f64> = 0.0..=0.9;

#[derive(Clone, Default)]
pub struct MusicTable {
    /// The line of the manifest on which the table begins.
    pub line: usize,
    /// The number of beats in a minute.
    pub tempo: Option<f64>,
    pub layers: Vec<MusicLayer>,
}

/// Something that is played in step with a piece's main loop: another loop, or phrases.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MusicLayer {
    pub name: String,
    /// The intensity of play at which the layer joins.
    pub from: f32,
    /// The number of beats from one phrase's turn to the next, or `None` if the layer is a loop.
    pub every: Option<f64>,
    /// The number of beats before the first turn.
    pub after: f64,
    /// The share of turns in which no phrase is played.
    pub rests: f64,
}

impl ManifestReader<'_> {
    pub(super) fn music(&mut self, value: &Value, roles: &RoleSet) -> BTreeMap<Music, MusicTable> {
        let pieces = self.by_role(value, "music", named(&roles.music));
        pieces.into_iter().map(|(music, value)| (music, self.music_table(value))).collect()
    }

    fn music_table(&mut self, value: &Value) -> MusicTable {
        let mut table = MusicTable { line: self.line(&value.span()), ..MusicTable::default() };
        for pair in self.table(value) {
            match pair.key.as_str() {
                "tempo" => table.tempo = self.number(pair.value, TEMPOS),
                "layers" => {
                    let layers = self.table(pair.value);
                    if let Some(extra) = layers.get(MOST_LAYERS) {
                        let cause = format!("music has at most {MOST_LAYERS} layers");
                        self.complain::<()>(extra.place.clone(), cause);
                    }
                    table.layers = layers.iter().map(|layer| self.music_layer(layer)).collect();
                }
                _ => self.stray(&pair, "key", ["tempo", "layers"]),
            }
        }
        table
    }

    fn music_layer(&mut self, entry: &KeyValue) -> MusicLayer {
        let mut layer = MusicLayer { name: entry.key.clone(), ..MusicLayer::default() };
        for pair in self.table(entry.value) {
            match pair.key.as_str() {
                "from" => layer.from = self.number(pair.value, 0.0..=1.0).unwrap_or(0.0) as f32,
                "every" => layer.every = self.number(pair.value, BEATS_BETWEEN_TURNS),
                "after" => layer.after = self.number(pair.value, BEATS_BEFORE_TURNS).unwrap_or(0.0),
                "rests" => layer.rests = self.number(pair.value, RESTS).unwrap_or(0.0),
                _ => self.stray(&pair, "key", ["from", "every", "after", "rests"]),
            }
        }
        layer
    }
}
