//! Works round what naga's GLSL lacks and Shadertoy's shaders commonly use.

/// Replaces each `mat2` of one argument with a function of ours, since naga cannot make one from a
/// `vec4`. Constants cannot call functions, so they are left. Every line stays where it was.
pub fn adapted(text: &str) -> String {
    let mut parts = text.split("mat2(");
    let mut whole = parts.next().unwrap_or_default().to_owned();
    let mut read = whole.len();
    for part in parts {
        read += "mat2(".len();
        let is_name = whole.ends_with(|last: char| last.is_alphanumeric() || last == '_');
        let is_constant = whole.rsplit([';', '\n']).next().is_some_and(|it| it.contains("const "));
        let is_ours = !is_name && !is_constant && has_one_argument(&text[read..]);
        whole += if is_ours { "karakuri_mat2(" } else { "mat2(" };
        whole += part;
        read += part.len();
    }
    whole
}

/// `text` begins just after the opening bracket.
fn has_one_argument(text: &str) -> bool {
    let mut depth = 0;
    for character in text.chars() {
        match character {
            '(' => depth += 1,
            ')' if depth == 0 => return true,
            ')' => depth -= 1,
            ',' if depth == 0 => return false,
            _ => {}
        }
    }
    false
}
