//! Writing to a terminal, where other people's text must not act as a command or as a new line.

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Returns the text as one harmless line. A character that a terminal might obey is spelt out as
/// JSON spells it, such as `\u001b`, so a line of JSON keeps its meaning.
pub fn printable(text: impl Display) -> String {
    let mut line = String::new();
    for character in text.to_string().chars() {
        let reorders = matches!(character, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            line += &format!("\\u{:04x}", u32::from(character));
        } else {
            line.push(character);
        }
    }
    line
}

/// Writes one line to standard error. A failure is ignored, since there is nobody to tell.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "karakuri: {}", printable(message));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_terminal_would_obey_is_spelt_out_and_json_keeps_its_meaning() {
        let text = "娘\u{1b}[2J\n\u{9b}\u{7f}\u{202E}é";
        assert_eq!(printable(text), r"娘\u001b[2J\u000a\u009b\u007f\u202eé");
        let json = printable(serde_json::json!(text));
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
    }
}
