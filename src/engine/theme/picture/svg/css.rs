//! Rewrites the newer CSS that drawing programs export, which the renderer would paint black, as
//! a browser that lacks it would read it.

use std::collections::HashMap;

const UNKNOWN_COLORS: [&str; 7] = ["color", "color-mix", "hwb", "lab", "lch", "oklab", "oklch"];
/// How deep variables may refer to each other.
const PASSES: usize = 4;
const LONGEST_VALUE: usize = 300;
const MOST_WARNINGS: usize = 5;

/// Returns the rewritten text, at most about `longest` bytes, and warnings of colours left out.
pub fn simplified(text: &str, longest: usize) -> (String, Vec<String>) {
    let (variables, mut plain, mut warnings) = (variables(text), text.to_owned(), Vec::new());
    for pass in 0..=PASSES {
        let before = std::mem::take(&mut plain);
        let mut rest = before.as_str();
        while let Some((start, after)) = rest.split_once('(') {
            let head = start.trim_end_matches(is_name);
            let name = start[head.len()..].to_ascii_lowercase();
            let is_ours = ["var", "light-dark"].iter().chain(&UNKNOWN_COLORS).any(|it| *it == name);
            let call = is_ours.then(|| arguments(after)).flatten();
            let Some((first, second, tail)) = call else {
                plain.extend([start, "("]);
                rest = after;
                continue;
            };
            let whole = &rest[head.len()..rest.len() - tail.len()];
            plain += head;
            let value = match name.as_str() {
                "var" => variables.get(first).copied().filter(|&value| value != whole).or(second),
                "light-dark" => Some(first),
                _ => None,
            };
            match value.filter(|_| pass < PASSES && plain.len() < longest) {
                Some(value) => plain += value,
                None => {
                    let warning = format!(
                        "the colour `{whole}` is not understood; give one like #RRGGBB before it"
                    );
                    if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
                        warnings.push(warning);
                    }
                    spoil_declaration(&mut plain, whole);
                }
            }
            rest = tail;
        }
        plain += rest;
        if plain == before {
            break;
        }
    }
    (plain, warnings)
}

fn is_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

/// Takes back the `property:` that `plain` ends with, so that an earlier value stands.
fn spoil_declaration(plain: &mut String, value: &str) {
    match plain.trim_end().strip_suffix(':') {
        Some(head) => {
            plain.truncate(head.trim_end().trim_end_matches(is_name).len());
            *plain += "unused:0";
        }
        None => *plain += value,
    }
}

/// Splits text that begins just after a `(` into what comes before the first comma, what comes
/// after that comma, and what follows the `)`.
fn arguments(text: &str) -> Option<(&str, Option<&str>, &str)> {
    let (mut depth, mut comma) = (0, None);
    for (at, c) in text.char_indices().take(LONGEST_VALUE) {
        match c {
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            ')' => {
                let second = comma.map(|comma: usize| text[comma + 1..at].trim());
                return Some((text[..comma.unwrap_or(at)].trim(), second, &text[at + 1..]));
            }
            ',' if depth == 0 => comma = comma.or(Some(at)),
            '<' | '>' => return None,
            _ => {}
        }
    }
    None
}

/// Returns the first value of each `--name`, wherever it is declared.
fn variables(text: &str) -> HashMap<&str, &str> {
    let mut found = HashMap::new();
    for declaration in text.split([';', '{', '}', '"', '\'', '<', '>']) {
        if let Some((name, value)) = declaration.split_once(':')
            && name.trim().starts_with("--")
            && value.len() <= LONGEST_VALUE
        {
            found.entry(name.trim()).or_insert(value.trim());
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newer_colours_give_way_to_their_fallbacks() {
        for (typed, plain, warnings) in [
            ("fill:var(--c, rgb(1,2,3))", "fill:rgb(1,2,3)", 0),
            (
                "a{--c: var(--d); --d:red} fill='var(--c,blue)'",
                "a{--c: red; --d:red} fill='red'",
                0,
            ),
            ("fill:Light-Dark(rgb(1, 2, 3), #000)", "fill:rgb(1, 2, 3)", 0),
            ("fill:red; fill : oklch(1 0 0);", "fill:red; unused:0;", 1),
            ("fill='lab(1 2 3)' transform='scale(2)'", "fill='lab(1 2 3)' transform='scale(2)'", 1),
            ("--a:var(--a);", "unused:0;", 1),
        ] {
            let (text, said) = simplified(typed, 1000);
            assert_eq!((text.as_str(), said.len()), (plain, warnings), "{typed}");
        }
    }

    #[test]
    fn variables_cannot_swell_the_text() {
        let typed = format!("--a:{};{}", "var(--a) ".repeat(30), "var(--a) ".repeat(100));
        assert!(simplified(&typed, 10_000).0.len() < 100_000);
    }
}
