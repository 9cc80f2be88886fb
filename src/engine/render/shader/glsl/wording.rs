//! Puts glslang's complaints into the terms of a shader's author.

use super::super::faults::{ENDS_TOO_SOON, Fault};
use super::{SIGNATURE, compiler::Complaint};

const UNDECLARED: &str = "undeclared identifier";
const NO_OVERLOAD: &str = "no matching overloaded function found";

/// The names that glslang's parser gives to punctuation and other tokens.
const TOKENS: [(&str, &str); 15] = [
    ("SEMICOLON", "`;`"),
    ("COLON", "`:`"),
    ("COMMA", "`,`"),
    ("LEFT_PAREN", "`(`"),
    ("RIGHT_PAREN", "`)`"),
    ("LEFT_BRACE", "`{`"),
    ("RIGHT_BRACE", "`}`"),
    ("LEFT_BRACKET", "`[`"),
    ("RIGHT_BRACKET", "`]`"),
    ("EQUAL", "`=`"),
    ("DOT", "`.`"),
    ("IDENTIFIER", "name"),
    ("FLOATCONSTANT", "number"),
    ("INTCONSTANT", "number"),
    ("UINTCONSTANT", "number"),
];

impl Complaint {
    pub fn is_about_missing(&self, name: &str) -> bool {
        self.token == name && self.message.starts_with(UNDECLARED)
    }

    pub fn is_about_uniform(&self) -> bool {
        self.token.starts_with("non-opaque uniforms")
    }
}

/// `own` is the author's text. The complaint may lie past its end, in the engine's call.
pub fn fault(complaint: &Complaint, own: &str) -> Fault {
    let Complaint { token, message, .. } = complaint;
    let Some(offset) = complaint.offset else {
        return Fault {
            cause: cause(complaint),
            offsets: occurrences(own, token).take(1).collect(),
        };
    };
    if offset >= own.len() {
        let (cause, offset) = if token == "mainImage" {
            (format!("expected `{SIGNATURE}`"), occurrences(own, token).next().unwrap_or(0))
        } else {
            (ENDS_TOO_SOON.to_owned(), own.trim_end().len())
        };
        return Fault { cause, offsets: vec![offset] };
    }
    // glslang notices a bad call at its closing bracket, but the reader looks for its name.
    let statement = own[..offset].rfind([';', '{', '}']).unwrap_or(0);
    let named = occurrences(own, token).filter(|at| (statement..=offset).contains(at));
    let start = if message.starts_with(NO_OVERLOAD) {
        named
            .filter_map(|at| Some((at, call_at(own, at)?)))
            .filter(|(at, call)| at + call.len() > offset)
            .last()
    } else {
        named.last().map(|at| (at, ""))
    };
    let cause = match start {
        Some((_, call)) if !call.is_empty() => {
            let call = Vec::from_iter(call.split_whitespace()).join(" ");
            format!("no function `{token}` takes the arguments of `{call}`")
        }
        _ => cause(complaint),
    };
    Fault { cause, offsets: vec![start.map_or(offset, |(at, _)| at)] }
}

fn cause(Complaint { token, message, .. }: &Complaint) -> String {
    if message.starts_with(UNDECLARED) {
        format!("`{token}` is not declared")
    } else if message.starts_with(NO_OVERLOAD) {
        format!("no function `{token}` takes these arguments")
    } else if message.starts_with("Recursion") {
        format!("`{token}` calls itself, which GLSL does not allow")
    } else if message.starts_with("No function definition") {
        format!("`{token}` is declared, but has no body")
    } else if message.contains("memory exhausted") {
        "the brackets here are nested too deeply".to_owned()
    } else if let Some(detail) = message.strip_prefix("syntax error, ") {
        Vec::from_iter(detail.split(' ').map(spelt_out)).join(" ")
    } else if token.is_empty() {
        without_qualifiers(message)
    } else {
        format!("`{token}`: {}", without_qualifiers(message))
    }
}

/// Replaces the parser's name for a token, such as `SEMICOLON` or `VEC3`, with what is typed.
fn spelt_out(word: &str) -> String {
    let name = word.trim_end_matches(',');
    let spelling = match TOKENS.iter().find(|(known, _)| *known == name) {
        Some((_, spelling)) => (*spelling).to_owned(),
        None if name.starts_with(char::is_uppercase) => format!("`{}`", name.to_lowercase()),
        None => name.to_owned(),
    };
    spelling + &word[name.len()..]
}

/// Shortens glslang's types, such as `' temp highp 3-component vector of float'`, to `vec3`.
fn without_qualifiers(message: &str) -> String {
    let qualifiers = "temp global const uniform in out inout highp mediump lowp";
    let parts = message.split('\'').enumerate().map(|(index, part)| {
        if index % 2 == 0 {
            return part.to_owned();
        }
        let words = part.split_whitespace().skip_while(|it| {
            qualifiers.split(' ').any(|known| known == *it) || it.contains(['(', ')', '='])
        });
        match Vec::from_iter(words)[..] {
            [size, "vector", "of", scalar] => {
                let prefix = if scalar == "float" { "" } else { &scalar[..1] };
                format!("`{prefix}vec{}`", size.trim_end_matches("-component"))
            }
            [size, "matrix", "of", _] => format!("`mat{}`", size.to_lowercase()),
            ref words => format!("`{}`", words.join(" ")),
        }
    });
    parts.collect::<String>().replace("karakuri_", "")
}

/// Returns the offset of each place where `name` stands as a whole word.
pub fn occurrences<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = usize> + 'a {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    text.match_indices(name).map(|(at, _)| at).filter(move |&at| {
        name.starts_with(is_in_word)
            && !text[..at].ends_with(is_in_word)
            && !text[at + name.len()..].starts_with(is_in_word)
    })
}

/// Returns the call that begins at `start`, up to its closing bracket.
fn call_at(text: &str, start: usize) -> Option<&str> {
    let mut depth = 0;
    let end = text[start..].find(|character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ')' && depth <= 0
    })?;
    Some(&text[start..=start + end])
}
