//! Reads and writes `settings.toml`. Saving changes only what the player changed, so comments,
//! unknown keys and edits made meanwhile all stay.

use std::{
    io,
    path::{Path, PathBuf},
};

use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{
    Settings,
    params::{self, ParamValues},
    repair::{Repaired, repair},
    values::whole_number,
};
use crate::{
    rules::notation,
    store::{Fault, Notice, files},
};

const VERSION: u32 = 1;
const SIZE_LIMIT: usize = 64 << 10;

pub struct SettingsFile {
    path: PathBuf,
    /// The settings as they were last loaded or saved.
    known: Settings,
}

impl SettingsFile {
    /// Reads the settings. A missing file is written, so that the player has one to edit.
    pub fn load(path: PathBuf, notices: &mut Vec<Notice>) -> (Self, Settings) {
        let mut file = Self { path, known: Settings::default() };
        match file.read() {
            Ok(Repaired { text, has_lost_lines }) => {
                let document = Document::parse(text.as_str()).expect("repaired text is TOML");
                file.known = file.interpret(&document, notices);
                if is_newer(document.as_item()) {
                    notices.push(Notice::NewerData { file: file.path.clone() });
                } else if has_lost_lines || text.is_empty() {
                    let failure = file.save(&file.known.clone(), notices).err();
                    notices.extend(failure);
                }
            }
            Err(error) => notices.push(file.cannot_save(error)),
        }
        let settings = file.known.clone();
        (file, settings)
    }

    /// Reads the settings without writing or reporting anything.
    pub fn peek(path: PathBuf) -> Settings {
        let file = Self { path, known: Settings::default() };
        let text = file.read().map(|repaired| repaired.text).unwrap_or_default();
        let document = Document::parse(text.as_str()).expect("repaired text is TOML");
        file.interpret(&document, &mut Vec::new())
    }

    /// Returns the lines of the file that can be read, or nothing if there is no file.
    pub(in crate::store) fn sound_text(path: PathBuf) -> Result<String, Fault> {
        Self { path, known: Settings::default() }.read_unless_newer().map(|it| it.text)
    }

    /// Reads a file of which every line must be sound.
    pub(in crate::store) fn read_whole(path: PathBuf) -> Result<Settings, Fault> {
        let file = Self { path, known: Settings::default() };
        if file.read_unless_newer()?.has_lost_lines {
            return Err(Fault::damaged(&file.path, "some lines are not TOML"));
        }
        Ok(Self::peek(file.path))
    }

    fn read_unless_newer(&self) -> Result<Repaired, Fault> {
        let repaired = self.read().map_err(|error| Fault::inaccessible(&self.path, error))?;
        let document = Document::parse(repaired.text.as_str()).expect("repaired text is TOML");
        if is_newer(document.as_item()) { Err(Fault::newer(&self.path)) } else { Ok(repaired) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&mut self, settings: &Settings, notices: &mut Vec<Notice>) -> Result<(), Notice> {
        let _guard = files::lock(&self.path).map_err(|error| self.cannot_save(error))?;
        let Repaired { text, has_lost_lines } =
            self.read().map_err(|error| self.cannot_save(error))?;
        let mut document: DocumentMut = text.parse().expect("repaired text is TOML");
        if is_newer(document.as_item()) {
            return Err(Notice::NewerData { file: self.path.clone() });
        }
        files::check_writable(&self.path).map_err(|error| self.cannot_save(error))?;
        if find(document.as_item(), "version").is_none() {
            put(document.as_table_mut(), "version", "", i64::from(VERSION).into());
        }
        let (mut new, mut old) = (settings.clone(), self.known.clone());
        for ((key, comment, new), (_, _, old)) in new.fields().into_iter().zip(old.fields()) {
            let is_changed = new.value().to_string() != old.value().to_string();
            if is_changed || find(document.as_item(), key).is_none() {
                put(document.as_table_mut(), key, comment, new.value());
            }
        }
        settings.params.write(&self.known.params, document.as_table_mut());
        let text = document.to_string();
        if has_lost_lines {
            let kept_as = files::replace_keeping(&self.path, &text)
                .map_err(|error| self.cannot_save(error))?;
            notices.push(Notice::SetAside { file: self.path.clone(), kept_as });
        } else {
            files::replace(&self.path, &text).map_err(|error| self.cannot_save(error))?;
        }
        self.known = settings.clone();
        Ok(())
    }

    fn read(&self) -> io::Result<Repaired> {
        let bytes = files::read_if_there(&self.path, SIZE_LIMIT)?;
        if bytes.len() > SIZE_LIMIT {
            return Ok(Repaired { text: String::new(), has_lost_lines: true });
        }
        let text = notation::decode(&bytes).map_err(io::Error::other)?;
        Ok(repair(&text))
    }

    fn interpret(&self, document: &Document<&str>, notices: &mut Vec<Notice>) -> Settings {
        let mut settings = Settings::default();
        let mut report = |item: &Item, key, cause| {
            let before = &document.raw()[..item.span().map_or(0, |span| span.start)];
            let line = before.split('\n').count();
            let notice = Notice::BadSetting { file: self.path.clone(), line, key, cause };
            if !notices.contains(&notice) {
                notices.push(notice);
            }
        };
        for (key, _, setting) in settings.fields() {
            if let Some(item) = find(document.as_item(), key) {
                let text = text_of(item).ok_or_else(|| "must be a single value".to_owned());
                if let Err(cause) = text.and_then(|text| setting.read(&text)) {
                    report(item, key, cause);
                }
            } else if let Some((section, _)) = key.split_once('.')
                && let Some(item) = find(document.as_item(), section)
                && !item.is_table_like()
            {
                report(item, section, format!("must be a section, [{section}]"));
            }
        }
        if let Some(section) = document.get(params::SECTION) {
            let not_a_number = |item| report(item, params::SECTION, "must be a number".into());
            settings.params = ParamValues::read(section, not_a_number);
        }
        settings
    }

    fn cannot_save(&self, error: io::Error) -> Notice {
        Notice::CannotSave { file: self.path.clone(), cause: error.to_string() }
    }
}

fn is_newer(root: &Item) -> bool {
    find(root, "version").and_then(text_of).and_then(|text| whole_number(&text)) > Some(VERSION)
}

pub(super) fn text_of(item: &Item) -> Option<String> {
    Some(match item.as_value()? {
        Value::String(text) => text.value().clone(),
        Value::Integer(number) => number.value().to_string(),
        Value::Float(number) => number.value().to_string(),
        Value::Boolean(flag) => flag.value().to_string(),
        Value::Datetime(moment) => moment.value().to_string(),
        Value::Array(items) => {
            let numbers = items.iter().map(|item| Some(item.as_integer()?.to_string()));
            format!("[{}]", numbers.collect::<Option<Vec<_>>>()?.join(","))
        }
        Value::InlineTable(_) => return None,
    })
}

/// Returns the key as the file spells it, in whatever case, or `key` itself if it is absent.
fn spelling<'a>(table: &'a dyn TableLike, key: &'a str) -> &'a str {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|typed| typed.eq_ignore_ascii_case(key)).unwrap_or(key)
}

fn find<'a>(root: &'a Item, path: &str) -> Option<&'a Item> {
    path.split('.').try_fold(root, |item, key| {
        let table = item.as_table_like()?;
        table.get(spelling(table, key))
    })
}

fn put(table: &mut dyn TableLike, path: &str, comment: &str, mut value: Value) {
    let (key, rest) = path.split_once('.').map_or((path, None), |(key, rest)| (key, Some(rest)));
    let key = spelling(table, key).to_owned();
    if let Some(rest) = rest {
        if !table.get(&key).is_some_and(Item::is_table_like) {
            table.insert(&key, toml_edit::table());
        }
        let section = table.get_mut(&key).expect("it has just been made");
        // A comment would swallow the rest of `{ ... }`.
        let comment = if section.is_inline_table() { "" } else { comment };
        return put(section.as_table_like_mut().expect("it is a section"), rest, comment, value);
    }
    if let Some(old) = table.get_mut(&key).and_then(Item::as_value_mut) {
        *value.decor_mut() = old.decor().clone();
        *old = value;
    } else {
        if !comment.is_empty() {
            value.decor_mut().set_suffix(format!(" # {comment}"));
        }
        table.insert(&key, value.into());
    }
}
