//! The values that the player has given to packs' sliders, in a `[params."PACK"]` for each pack.

use std::collections::BTreeMap;

use toml_edit::{Item, Table, TableLike};

pub const SECTION: &str = "params";

/// The values, keyed first by pack and then by parameter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ParamValues(BTreeMap<String, BTreeMap<String, f32>>);

impl ParamValues {
    pub fn get(&self, pack: &str, name: &str) -> Option<f32> {
        self.0.get(pack)?.get(name).copied()
    }

    pub fn set(&mut self, pack: &str, name: &str, value: f32) {
        self.0.entry(pack.to_owned()).or_default().insert(name.to_owned(), value);
    }

    /// Adds the values that `other` has and these lack.
    pub(super) fn adopt(&mut self, other: &Self) {
        for (pack, values) in &other.0 {
            let own = self.0.entry(pack.clone()).or_default();
            values.iter().for_each(|(name, &value)| _ = own.entry(name.clone()).or_insert(value));
        }
    }

    /// Reads the section, and calls `report` with each value that is not a number.
    pub(super) fn read<'a>(section: &'a Item, mut report: impl FnMut(&'a Item)) -> Self {
        let entries = |item: &'a Item| item.as_table_like().into_iter().flat_map(TableLike::iter);
        let mut values = Self::default();
        for (pack, table) in entries(section) {
            for (name, item) in entries(table) {
                let number =
                    super::file::text_of(item).and_then(|text| text.trim().parse::<f32>().ok());
                match number.filter(|number| number.is_finite()) {
                    Some(number) => values.set(pack, name, number),
                    None => report(item),
                }
            }
        }
        values
    }

    /// Writes the values that differ from `known`.
    pub(super) fn write(&self, known: &Self, root: &mut dyn TableLike) {
        for (pack, values) in &self.0 {
            for (name, &value) in
                values.iter().filter(|(name, it)| known.get(pack, name) != Some(**it))
            {
                // The value is widened through its text, or 0.1 would be written as 0.10000000149.
                let short = value.to_string().parse().unwrap_or(f64::from(value));
                section(section(root, SECTION), pack).insert(name, toml_edit::value(short));
            }
        }
    }
}

fn section<'a>(parent: &'a mut dyn TableLike, key: &str) -> &'a mut dyn TableLike {
    if !parent.get(key).is_some_and(Item::is_table_like) {
        let mut table = Table::new();
        table.set_implicit(true);
        parent.insert(key, table.into());
    }
    parent.get_mut(key).and_then(Item::as_table_like_mut).expect("it has just been made")
}
