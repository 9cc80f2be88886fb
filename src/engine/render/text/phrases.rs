//! Japanese has no spaces, so the shaper would break a line in the middle of a word.

const WORD_JOINER: char = '\u{2060}';

/// Puts word joiners inside each phrase. A phrase ends at punctuation or after its hiragana.
pub fn keep_together(text: &str) -> String {
    let is_hiragana = |character| matches!(character, 'ぁ'..='ゟ');
    let is_japanese = |character| matches!(character, 'ぁ'..='ヿ' | '一'..='鿿');
    let belong_together = |before: char, after: char| {
        (is_japanese(before) || is_japanese(after))
            && (before.is_alphanumeric() && after.is_alphanumeric())
            && (!is_hiragana(before) || is_hiragana(after))
    };
    let mut joined = String::new();
    for character in text.chars() {
        if joined.chars().next_back().is_some_and(|before| belong_together(before, character)) {
            joined.push(WORD_JOINER);
        }
        joined.push(character);
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_japanese_phrases_are_joined() {
        let shown = |text| keep_together(text).replace(WORD_JOINER, "-");
        assert_eq!(
            shown("最短の手順だけ。1クリックで Space"),
            "最-短-の手-順-だ-け。1-ク-リ-ッ-ク-で Space"
        );
        assert_eq!(shown("Only a shortest 4×4"), "Only a shortest 4×4");
    }
}
