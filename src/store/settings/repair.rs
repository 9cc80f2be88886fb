//! Turns what a person typed into valid TOML, so that one slip costs one line at most.

use toml_edit::{DocumentMut, Value};

use crate::rules::notation::plain;

/// The most lines that are repaired, since the whole text is parsed again for each line.
const LINE_LIMIT: usize = 300;

pub struct Repaired {
    /// The text as valid TOML, in which every line keeps its number.
    pub text: String,
    pub has_lost_lines: bool,
}

pub fn repair(typed: &str) -> Repaired {
    let typed = typed.replace("\r\n", "\n").replace('\r', "\n");
    let is_valid = |text: &str| text.parse::<DocumentMut>().is_ok();
    if is_valid(&typed) {
        return Repaired { text: typed, has_lost_lines: false };
    }
    let mut text = String::new();
    let mut has_lost_lines = typed.lines().count() > LINE_LIMIT;
    for line in typed.lines().take(LINE_LIMIT) {
        let mut readings = [Some(line.into()), requoted(line), Some(plain(line)), closed(line)]
            .into_iter()
            .flatten();
        match readings.find(|reading| is_valid(&format!("{text}{reading}\n"))) {
            Some(reading) => text += &reading,
            None => {
                has_lost_lines |= !line.trim_start().starts_with([';', '/']);
                text += "# ";
                text.extend(line.chars().filter(|c| !c.is_control()));
            }
        }
        text.push('\n');
    }
    Repaired { text, has_lost_lines }
}

/// Mends full-width keys, a colon for `=`, missing or curly quotes and bare backslashes.
fn requoted(line: &str) -> Option<String> {
    let (key, rest) = line.split_once(['=', '＝', ':', '：'])?;
    let is_quote = |c| "\"'“”‘’＂「」".contains(c);
    let rest = rest.trim();
    let (value, after) = match rest.strip_prefix(is_quote) {
        Some(quoted) => quoted.split_once(is_quote).unwrap_or((quoted, "")),
        None => rest.split_at(rest.find('#').unwrap_or(rest.len())),
    };
    let after = after.trim_start_matches([' ', ',', ';']);
    let line = format!("{} = {} {after}", plain(key).trim(), Value::from(value.trim()));
    Some(line.trim_end().into())
}

/// Adds the bracket that a section's heading lacks, which would otherwise strand its lines.
fn closed(line: &str) -> Option<String> {
    let heading = plain(line);
    heading.trim().starts_with('[').then(|| format!("{}]", heading.trim()))
}
