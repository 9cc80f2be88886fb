//! Changes a few values in a `theme.toml`, and leaves the rest of it as its author wrote it.

use std::path::PathBuf;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{MainColor, one_line};
use crate::engine::{
    scene::{Color, Paint, Role, Tint},
    theme::{
        Asset, Library, Palette, Problem, Source,
        asset::line_at,
        manifest::{LONGEST_NAME, as_toml},
        pack::MANIFEST,
        plain_name,
    },
};

/// The spellings of the table of colours.
const COLORS: &[&str] = &["colors", "colours"];

/// What a player has changed on a pack's card.
#[derive(Clone, Default)]
pub struct PackEdit {
    pub name: Option<String>,
    pub tints: Vec<(MainColor, Tint)>,
}

impl PackEdit {
    pub const LONGEST_NAME: usize = LONGEST_NAME;
}

impl Library {
    /// Returns the path of the manifest of a pack in a folder, and its bytes after the edit.
    pub fn edited_manifest(
        &self,
        source: &Source,
        edit: &PackEdit,
    ) -> Result<(PathBuf, Vec<u8>), Problem> {
        let file = source.open()?.files[MANIFEST].clone();
        let mut manifest = ManifestEditor::open(&file)?;
        if let Some(name) = edit.name.as_ref().and_then(|name| one_line(name, LONGEST_NAME)) {
            manifest.set(&[], "name", &name);
        }
        manifest.set_tints(&edit.tints, &self.colors_of(source)?);
        Ok((PathBuf::from(&*file.file), manifest.bytes()))
    }
}

/// A manifest that keeps its comments, its order, its line ends and its encoding when it is changed.
pub(super) struct ManifestEditor {
    document: DocumentMut,
    original: Asset,
    has_windows_line_ends: bool,
}

impl ManifestEditor {
    pub fn open(file: &Asset) -> Result<Self, Problem> {
        let text = file.text()?;
        let has_windows_line_ends = text.contains("\r\n");
        let text = as_toml(text);
        let document = text.parse().map_err(|error: toml_edit::TomlError| {
            let line = line_at(text.as_bytes(), error.span().unwrap_or_default().start);
            file.problem(error.message()).at_line(line)
        })?;
        Ok(Self { document, original: file.clone(), has_windows_line_ends })
    }

    /// Sets a key to some text. `table` lists the spellings of the key's table, and is empty for a
    /// key at the top of the file. A key that is there keeps its spelling and its comment.
    pub fn set(&mut self, table: &[&str], key: &str, text: &str) {
        let Some(table) = self.table(table) else { return };
        let spelt = spelling_in(table, &[key]);
        match spelt.and_then(|key| table.get_mut(&key)?.as_value_mut()) {
            Some(value) => {
                let former = std::mem::replace(value, Value::from(text));
                *value.decor_mut() = former.decor().clone();
            }
            None => drop(table.insert(key, toml_edit::value(text))),
        }
    }

    /// Gives the main colours these tints. `colors` are those that the pack has now.
    pub fn set_tints(&mut self, tints: &[(MainColor, Tint)], colors: &Palette) {
        if tints.is_empty() {
            return;
        }
        let mut has = |paint: Paint| {
            self.table(COLORS).is_some_and(|table| spelling_in(table, &[paint.name()]).is_some())
        };
        // The special colours are inherited only until a pack sets one of the general ones. Writing
        // them out keeps them as they are.
        let is_inheriting = !Paint::STAND_INS.iter().any(|&(_, general)| has(general));
        let specials = Paint::STAND_INS.map(|(special, _)| special).into_iter();
        let kept = specials.filter(|&special| is_inheriting && !has(special));
        let kept: Vec<(Paint, Color)> = kept.map(|paint| (paint, colors.get(paint))).collect();
        let tinted =
            Vec::from_iter(tints.iter().flat_map(|&(main, tint)| main.tinted(tint, colors)));
        let untinted = kept.iter().filter(|(paint, _)| tinted.iter().all(|it| it.0 != *paint));
        for (paint, color) in tinted.iter().chain(untinted) {
            self.set(COLORS, paint.name(), &color.to_string());
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut text = self.document.to_string();
        if self.has_windows_line_ends {
            text = text.replace("\r\n", "\n").replace('\n', "\r\n");
        }
        let marked = format!("\u{FEFF}{text}");
        match self.original.as_ref() {
            [0xFF, 0xFE, ..] => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            [0xFE, 0xFF, ..] => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            [0xEF, 0xBB, 0xBF, ..] => marked.into(),
            _ => text.into(),
        }
    }

    /// Finds or adds a table. Returns `None` if its name has some other kind of value.
    fn table(&mut self, spellings: &[&str]) -> Option<&mut dyn TableLike> {
        let top = self.document.as_table_mut();
        let Some(&usual) = spellings.first() else { return Some(top) };
        let name = spelling_in(top, spellings).unwrap_or_else(|| usual.to_owned());
        top.entry(&name).or_insert(Item::Table(<_>::default())).as_table_like_mut()
    }
}

/// Returns the table's key that means one of `names`, whatever its letter case and its dashes.
fn spelling_in(table: &dyn TableLike, names: &[&str]) -> Option<String> {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| names.contains(&plain_name(key).as_str())).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_manifest_that_loads_despite_its_wide_spaces_can_be_edited() {
        let file = Asset::embedded(MANIFEST, "name\u{3000}=\u{3000}\"Old\"\n".as_bytes());
        let mut editor = ManifestEditor::open(&file).unwrap();
        editor.set(&[], "name", "New");
        assert_eq!(editor.bytes(), b"name = \"New\"\n");
    }
}
