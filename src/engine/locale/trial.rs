//! Checks a Fluent file that a translator is trying out from the data folder.

use fluent_bundle::FluentResource;

use super::Language;

/// Fluent's parser calls itself for each bracket, so one message may open only this many.
const MOST_BRACKETS: usize = 100;

/// A translator's file that is safe to read as messages.
pub struct TrialFile {
    pub(super) code: String,
    pub(super) text: String,
    /// What is wrong with single messages. The others still count.
    pub mistakes: Vec<String>,
}

impl TrialFile {
    /// Returns why the file cannot be used at all, if it cannot.
    pub fn new(code: &str, text: String) -> Result<Self, String> {
        let code = tidy_code(code).ok_or("its name must be a language's code, as in fr.ftl")?;
        let (mut mistakes, mut brackets) = (Vec::new(), 0);
        for (line, number) in text.lines().zip(1..) {
            if line.starts_with('#') {
                continue;
            }
            if message_id(line.trim_start_matches('-')).is_some() {
                brackets = 0;
            }
            let is_known =
                |id: &&str| Language::ENGLISH.has_message(id) || id.starts_with("language-");
            if let Some(id) = message_id(line).filter(|id| !is_known(id)) {
                mistakes.push((number, format!("the game has no message \"{id}\"")));
            }
            brackets += line.matches(['{', '(']).count();
            if brackets > MOST_BRACKETS {
                return Err(format!("line {number}: a message may have {MOST_BRACKETS} brackets"));
            }
        }
        let errors = FluentResource::try_new(text.clone()).err().map(|(_, errors)| errors);
        for error in errors.into_iter().flatten() {
            let start = error.slice.as_ref().unwrap_or(&error.pos).start;
            let number = text.bytes().take(start).filter(|&byte| byte == b'\n').count() + 1;
            mistakes.push((number, format!("this is not Fluent ({error})")));
        }
        mistakes.sort();
        let mistakes =
            mistakes.iter().map(|(line, cause)| format!("line {line}: {cause}")).collect();
        Ok(Self { code, text, mistakes })
    }
}

/// Returns the id of the message that begins on this line, if one does.
pub(super) fn message_id(line: &str) -> Option<&str> {
    let id = line.split_once('=')?.0.trim_end();
    let is_id = id.starts_with(|first: char| first.is_ascii_alphabetic())
        && id.chars().all(|it| it.is_ascii_alphanumeric() || "-_".contains(it));
    is_id.then_some(id)
}

/// Turns a name such as `PT_br` into the code `pt-BR`.
fn tidy_code(name: &str) -> Option<String> {
    let tag: unic_langid::LanguageIdentifier = name.parse().ok()?;
    (tag.language.as_str().len() <= 3).then(|| tag.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_mistake_is_given_with_its_line() {
        let text = "back = Retour\r\nbak = Retour\r\nquit = { $\r\nhome = Accueil\r\n";
        let TrialFile { code, mistakes, .. } = TrialFile::new("FR_ca", text.into()).unwrap();
        assert_eq!(code, "fr-CA");
        assert_eq!(mistakes[0], "line 2: the game has no message \"bak\"");
        assert!(mistakes.len() == 2 && mistakes[1].starts_with("line 3: this is not Fluent"));
    }

    #[test]
    fn a_file_with_no_code_or_endless_brackets_is_refused() {
        let refusal = |code, text: String| TrialFile::new(code, text).err().unwrap();
        assert!(refusal("french", String::new()).contains("fr.ftl"));
        let nested = format!("back = {{\n{}", "NUMBER(\n".repeat(100_000));
        assert_eq!(refusal("fr", nested), "line 101: a message may have 100 brackets");
    }
}
