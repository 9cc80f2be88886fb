use std::collections::BTreeSet;

use super::*;

fn ids(language: Language) -> BTreeSet<&'static str> {
    let lines = language.sources().flat_map(str::lines);
    let starts = lines.filter(|line| line.starts_with(|first: char| first.is_ascii_lowercase()));
    starts.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[test]
fn both_languages_parse_and_have_the_same_messages() {
    for source in Language::English.sources().chain(Language::Japanese.sources()) {
        assert_eq!(
            FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors),
            None
        );
    }
    let (english, japanese) = (ids(Language::English), ids(Language::Japanese));
    assert!(english.len() > 100);
    assert_eq!(english.symmetric_difference(&japanese).collect::<Vec<_>>(), [""; 0].each_ref());
}

#[test]
fn without_a_japanese_font_everything_is_english() {
    let (with, without) =
        (Localizer::new(Language::Japanese, true), Localizer::new(Language::Japanese, false));
    assert_eq!([with.get("klotski-name"), with.carved("piece-daughter")], ["箱入り娘", "娘"]);
    assert_eq!(
        [without.get("klotski-name"), without.carved("piece-daughter")],
        ["Klotski", "Daughter"]
    );
    assert_eq!(without.in_other_language("klotski-name"), None);
}

#[test]
fn places_take_english_ordinals() {
    let words = Localizer::new(Language::English, true);
    let places = [1, 2, 3, 4, 11, 21, 112].map(|place| words.count("result-place", place));
    let expected = ["1st", "2nd", "3rd", "4th", "11th", "21st", "112th"];
    assert_eq!(places, expected.map(|ordinal| format!("{ordinal} place")));
}
