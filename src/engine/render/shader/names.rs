//! Keeps the names that a pack declares in WGSL apart from everyone else's, by putting a prefix on
//! each. A pack may then declare any name, even that of a built-in function, and the engine's text
//! means what it did. That text calls the pack's `light` as `karakuri_pack_light`, and so on.

use rustc_hash::FxHashSet;

pub const PREFIX: &str = "karakuri_pack_";

/// The names that each pack of a shader declares, from the shader's own pack to the farthest one
/// whose `common.wgsl` it inherits.
pub struct PackNames<'a>(Vec<FxHashSet<&'a str>>);

impl<'a> PackNames<'a> {
    /// Reads the texts of each pack's files.
    pub fn of(packs: &'a [Vec<String>]) -> Self {
        let in_pack = |files: &'a Vec<String>| files.iter().flat_map(|it| declared(it)).collect();
        Self(packs.iter().map(in_pack).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.iter().any(|names| names.contains(name))
    }

    /// Puts the prefixes into a file of the pack at `depth`. Every line stays where it was.
    pub fn prefixed(&self, text: &str, depth: usize) -> String {
        let tokens = tokens(text);
        let (mut result, mut copied, mut is_in_struct) = (String::new(), 0, false);
        for (index, &(offset, token)) in tokens.iter().enumerate() {
            let near = |step| tokens.get(index.wrapping_add_signed(step)).map_or("", |it| it.1);
            is_in_struct = token == "struct" || is_in_struct && token != "}";
            let is_member = near(-1) == "." || is_in_struct && near(1) == ":";
            if !is_member && near(-1) != "@" {
                result += &text[copied..offset];
                result += &PREFIX.repeat(self.prefixes(token, depth));
                copied = offset;
            }
        }
        result + &text[copied..]
    }

    /// A pack means its own declaration of a name, or else the nearest one that it inherits. That
    /// gets one prefix, and one more for each nearer pack that declares the name too.
    fn prefixes(&self, name: &str, depth: usize) -> usize {
        let declaring = (0..self.0.len()).filter(|&pack| self.0[pack].contains(name));
        declaring.zip(1..).find(|&(pack, _)| pack >= depth).map_or(0, |(_, count)| count)
    }
}

/// Removes the prefixes, so that names read as their author wrote them.
pub fn unprefixed(text: &str) -> String {
    text.replace(PREFIX, "")
}

/// Returns the names that a file declares outside its functions.
fn declared(text: &str) -> Vec<&str> {
    let mut tokens = tokens(text).into_iter().map(|(_, token)| token).peekable();
    let (mut names, mut braces) = (Vec::new(), 0);
    while let Some(token) = tokens.next() {
        match token {
            "{" => braces += 1,
            "}" => braces -= 1,
            "fn" | "struct" | "alias" | "const" | "override" | "var" if braces == 0 => {
                if tokens.peek() == Some(&"<") {
                    tokens.find(|&it| it == ">");
                }
                names.extend(tokens.next_if(|it| it.starts_with(is_in_word)));
            }
            _ => {}
        }
    }
    names
}

/// Returns each word and punctuation mark outside the comments, with its offset in bytes.
pub fn tokens(text: &str) -> Vec<(usize, &str)> {
    let (mut tokens, mut offset, mut open_comments) = (Vec::new(), 0, 0);
    while let Some(first) = text[offset..].chars().next() {
        let rest = &text[offset..];
        offset += if rest.starts_with("/*") {
            open_comments += 1;
            2
        } else if open_comments > 0 && rest.starts_with("*/") {
            open_comments -= 1;
            2
        } else if open_comments > 0 || first.is_whitespace() {
            first.len_utf8()
        } else if rest.starts_with("//") {
            rest.find(['\n', '\r']).unwrap_or(rest.len())
        } else {
            let length = rest.find(|it| !is_in_word(it)).unwrap_or(rest.len());
            let token = &rest[..length.max(first.len_utf8())];
            tokens.push((offset, token));
            token.len()
        };
    }
    tokens
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
