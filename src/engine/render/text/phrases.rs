//! Japanese and Chinese have no spaces, so the shaper would break a line in the middle of a word.

use budoux_phf_rs::Parser;

use crate::engine::locale::Writing;

pub const WORD_JOINER: char = '\u{2060}';

/// Puts word joiners inside each Japanese phrase or Chinese word, as BudouX finds them.
pub fn keep_together(text: &str, writing: Writing) -> String {
    if !text.contains(Writing::has_letter) {
        return text.to_owned();
    }
    let parser = match writing {
        Writing::Chinese => Parser::simplified_chinese_parser(),
        Writing::Japanese | Writing::Korean => Parser::japanese_parser(),
    };
    let belong_together = |pair: [char; 2]| {
        pair.into_iter().any(Writing::has_letter) && pair.into_iter().all(char::is_alphanumeric)
    };
    // A word of one or two kana, such as もう or この, stays with the phrase that it qualifies.
    let leans_on_next = |phrase: &str| {
        phrase.chars().count() <= 2 && phrase.chars().all(|it| matches!(it, 'ぁ'..='ゖ'))
    };
    let (mut joined, mut last) = (String::new(), None);
    parser.parse_with(text, |phrase| {
        for character in phrase.chars() {
            if last.replace(character).is_some_and(|last| belong_together([last, character])) {
                joined.push(WORD_JOINER);
            }
            joined.push(character);
        }
        last.take_if(|_| !leans_on_next(phrase));
    });
    joined
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns whether a line could break inside `part` of the sentence.
    fn may_break(sentence: &str, part: &str, writing: Writing) -> bool {
        let whole = Vec::from_iter(part.chars().map(String::from)).join(&WORD_JOINER.to_string());
        assert!(sentence.contains(part));
        !keep_together(sentence, writing).contains(&whole)
    }

    #[test]
    fn lines_break_between_phrases_and_never_inside_a_word() {
        let japanese = "となりの宝石と入れ替えます。もう一度押してください。";
        let breaks = ["入れ替えます", "もう一度", "の宝石"]
            .map(|it| may_break(japanese, it, Writing::Japanese));
        assert_eq!(breaks, [false, false, true]);
        let chinese = "交换两颗相邻的宝石，可以得到分数。";
        let breaks =
            ["交换", "宝石", "可以得到"].map(|it| may_break(chinese, it, Writing::Chinese));
        assert_eq!(breaks, [false, false, true]);
        assert_eq!(keep_together("Only 4×4", Writing::Chinese), "Only 4×4");
    }
}
