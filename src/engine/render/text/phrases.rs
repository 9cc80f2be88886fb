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
        let is_in_word = pair.into_iter().any(Writing::has_letter)
            && pair.into_iter().all(char::is_alphanumeric);
        is_in_word || (matches!(pair[0], '」' | '）') && is_hiragana(pair[1]))
    };
    let (mut joined, mut previous) = (String::new(), "");
    parser.parse_with(text, |phrase| {
        let may_break = writing == Writing::Chinese || is_sure_boundary(previous, phrase);
        let mut last = previous.chars().next_back().filter(|_| !may_break);
        for character in phrase.chars() {
            if last.replace(character).is_some_and(|last| belong_together([last, character])) {
                joined.push(WORD_JOINER);
            }
            joined.push(character);
        }
        previous = phrase;
    });
    joined
}

/// BudouX sometimes cuts a Japanese word, as in 落と|そう or 方|向. A cut is trusted only after the
/// particle を, or where hiragana gives way to another script. A word of one or two kana, such as
/// もう or この, stays with the phrase that it qualifies.
fn is_sure_boundary(before: &str, after: &str) -> bool {
    let leans_on_next = before.chars().count() <= 2 && before.chars().all(is_hiragana);
    let script_changes = before.ends_with(is_hiragana) && !after.starts_with(is_hiragana);
    before.ends_with('を') || (script_changes && !leans_on_next)
}

fn is_hiragana(character: char) -> bool {
    matches!(character, 'ぁ'..='ゖ')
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

    #[test]
    fn the_words_that_budoux_cuts_stay_whole() {
        for (sentence, word) in [
            ("下の宝石を消して、お守りを底まで落とそう。", "落とそう"),
            ("方向を入力しよう。", "方向"),
            ("新しいバージョンで作られたバックアップです。", "バージョン"),
            ("「振り返り」で確かめよう。", "」で"),
        ] {
            assert!(!may_break(sentence, word, Writing::Japanese), "{word}");
        }
    }
}
