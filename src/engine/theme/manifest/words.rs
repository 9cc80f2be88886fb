//! `[words]`, and any other text that may differ by language.

use std::ops::RangeInclusive;

use super::reader::{ManifestReader, Value};
use crate::engine::{
    locale::{PackWords, Translated},
    scene::RoleSet,
    theme::named,
};

pub const LONGEST_WORD: usize = 24;

impl ManifestReader<'_> {
    pub(super) fn pack_words(&mut self, value: &Value, roles: &RoleSet) -> PackWords {
        let given = self.by_role(value, "piece", named(&roles.words)).into_iter();
        given
            .filter_map(|(role, value)| Some((role.0, self.translated(value, 1..=LONGEST_WORD)?)))
            .collect()
    }

    /// Reads one text for every language, or a table of texts by language. A language that the
    /// game lacks is accepted, since a later release may have it.
    pub(super) fn translated(
        &mut self,
        value: &Value,
        length: RangeInclusive<usize>,
    ) -> Option<Translated> {
        let Some(table) = value.get_ref().as_table() else {
            return self.words(value, length).map(Translated::in_every_language);
        };
        if table.is_empty() {
            return self.expected(value, "text for at least one language");
        }
        let in_language = |pair: super::reader::KeyValue| {
            let language = pair.key.split('-').next().unwrap_or_default();
            if !(2..=3).contains(&language.len())
                || !language.bytes().all(|it| it.is_ascii_lowercase())
            {
                return self
                    .complain(pair.place, "expected a language's code, such as `en` or `ja`");
            }
            Some((pair.key, self.words(pair.value, length.clone())?))
        };
        Some(Translated(super::reader::pairs(table).into_iter().filter_map(in_language).collect()))
    }
}
