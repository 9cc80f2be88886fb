//! The tables about a pack's passes: `[channels]` and `[buffers]`.

use std::ops::RangeInclusive;

use enum_map::EnumMap;
use toml::de::DeValue;

use super::reader::{ManifestReader, Reference, Value};
use crate::engine::theme::{CHANNELS, Filter, Shader, Wrap, variants};

pub const SHORT_SIDES: RangeInclusive<u32> = 1..=4096;

#[derive(Clone, Default)]
pub struct PassTables {
    /// What each pass reads, or `None` for a pass that `[channels]` does not list.
    pub channels: EnumMap<Shader, Option<Vec<ChannelEntry>>>,
    /// The most texels along the shorter side of each buffer.
    pub short_sides: EnumMap<Shader, Option<u32>>,
}

#[derive(Clone, Default)]
pub struct ChannelEntry {
    /// This is `None` for a channel that is left as it is.
    pub source: Option<Reference>,
    pub filter: Option<Filter>,
    pub wrap: Option<Wrap>,
}

impl ManifestReader<'_> {
    pub(super) fn channels(&mut self, value: &Value, tables: &mut PassTables) {
        let passes = variants::<Shader>().filter(|(kind, _)| kind.has_channels());
        for (pass, value) in self.by_role(value, "pass", passes.collect()) {
            let entries = self.list(value).unwrap_or_default();
            if let Some(extra) = entries.get(CHANNELS) {
                self.complain::<()>(extra.span(), format!("a pass has only {CHANNELS} channels"));
            }
            let entries = entries.iter().take(CHANNELS);
            tables.channels[pass] = Some(entries.map(|entry| self.channel(entry)).collect());
        }
    }

    pub(super) fn buffers(&mut self, value: &Value, tables: &mut PassTables) {
        let buffers = variants::<Shader>().filter(|(kind, _)| kind.is_buffer());
        for (buffer, value) in self.by_role(value, "buffer", buffers.collect()) {
            for pair in self.table(value) {
                match pair.key.as_str() {
                    "short-side" => {
                        tables.short_sides[buffer] = self.whole(pair.value, SHORT_SIDES)
                    }
                    _ => self.stray(&pair, "key", ["short-side"]),
                }
            }
        }
    }

    /// Reads either a source's name alone, or a table that also says how to sample the source.
    fn channel(&mut self, value: &Value) -> ChannelEntry {
        let mut entry = ChannelEntry::default();
        if !matches!(value.get_ref(), DeValue::Table(_)) {
            entry.source = self.channel_source(value);
            return entry;
        }
        for pair in self.table(value) {
            match pair.key.as_str() {
                "source" => entry.source = self.channel_source(pair.value),
                "filter" => entry.filter = self.choice(pair.value, "filter"),
                "wrap" => entry.wrap = self.choice(pair.value, "wrap"),
                _ => self.stray(&pair, "key", ["source", "filter", "wrap"]),
            }
        }
        entry
    }

    fn channel_source(&mut self, value: &Value) -> Option<Reference> {
        if self.string(value)?.is_empty() { None } else { self.file_name(value) }
    }
}
