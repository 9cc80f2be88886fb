use std::collections::BTreeSet;

use fluent_bundle::FluentResource;

use super::*;

fn ids(language: Language) -> BTreeSet<&'static str> {
    ids_in(language.sources())
}

fn ids_in(sources: impl Iterator<Item = &'static str>) -> BTreeSet<&'static str> {
    sources.flat_map(str::lines).filter_map(trial::message_id).collect()
}

/// Returns a language that exists only as a file in `tests/fixtures/locales`.
fn esperanto() -> Language {
    "eo".parse().unwrap()
}

#[test]
fn every_file_parses_names_itself_and_has_no_message_that_english_lacks() {
    let english = ids(Language::ENGLISH);
    assert!(english.len() > 100);
    for language in Language::all() {
        for source in language.sources() {
            let errors = FluentResource::try_new(source.to_owned()).err().map(|(_, errors)| errors);
            assert_eq!(errors, None, "{language}");
        }
        assert_ne!(language.own_name(), language.to_string());
        let own = ids(language);
        let mut strays = own.difference(&english).filter(|id| !id.starts_with("language-"));
        assert_eq!(strays.next(), None, "{language}");
    }
}

#[test]
fn every_shipped_file_is_complete() {
    let shipped = |language: Language| ids_in(language.sources().take(1));
    assert_eq!(Vec::from_iter(Language::shipped().map(|it| it.to_string())), ["en", "ja", "zh"]);
    let english = shipped(Language::ENGLISH);
    for language in Language::shipped() {
        assert_eq!(english.difference(&shipped(language)).next(), None, "{language}");
    }
}

#[test]
fn the_japanese_file_uses_one_term_for_one_thing() {
    let banned = [
        ("面", "ステージ, or 問題 for a puzzle"),
        ("レベル", "ステージ, or 問題 for a puzzle"),
        ("一手", "1手"),
        ("一つ", "1つ"),
        ("一列", "1列"),
        ("補助", "アシスト"),
        ("保存データ", "セーブデータ"),
        ("時計", "タイマー or タイム"),
        ("= 全部消す", "全消し, since that label reads as \"Delete all\""),
        ("= 続ける", "キャンセル or 再開する, since that label reads as \"Proceed\""),
    ];
    let other_words = ["画面", "盤面", "面会", "砂時計"];
    for line in Language::JAPANESE.sources().flat_map(str::lines) {
        let rest = other_words.iter().fold(line.to_owned(), |rest, word| rest.replace(word, ""));
        for (word, better) in banned {
            assert!(!rest.contains(word), "{line}: write {better}");
        }
    }
}

#[test]
fn a_new_file_is_a_language_with_english_for_what_it_lacks() {
    assert!(Language::all().any(|language| language == esperanto()));
    let words = Localizer::new(esperanto());
    assert_eq!([words.get("back"), words.get("quit")], ["Reen", "Quit"]);
    assert_eq!(words.count("result-place", 2), "2nd place");
    let english = Localizer::new(Language::ENGLISH);
    assert_eq!(
        [esperanto(), Language::JAPANESE].map(|it| english.name_of(it)),
        ["Esperanto", "Japanese"]
    );
}

#[test]
fn a_language_is_known_by_its_tag_its_name_and_the_spellings_in_its_file() {
    for (language, spellings) in [
        (Language::ENGLISH, &["en", "EN-gb", "English", "英語"][..]),
        (Language::JAPANESE, &["ja", "ja_JP.UTF-8", "jp", "japanese", "日本語"]),
        ("zh".parse().unwrap(), &["zh_CN.UTF-8", "zh-Hans", "cn", "Chinese", "中文", "简体中文"]),
        (esperanto(), &["esperanto", "EPO"]),
    ] {
        spellings.iter().for_each(|text| assert_eq!(text.parse(), Ok(language), "{text}"));
    }
    for unknown in ["", "-", "jam"] {
        let error = unknown.parse::<Language>().unwrap_err().to_string();
        assert!(error.starts_with("the languages are ") && error.contains("eo"), "{error}");
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "no English message")]
fn a_message_that_english_lacks_is_a_bug() {
    Localizer::new(Language::JAPANESE).get("no-such-message");
}

#[test]
fn without_a_japanese_font_japanese_gives_way_to_english() {
    let [with, without] =
        [true, false].map(|font| Localizer::new(Language::JAPANESE).with_fonts(|_| font));
    assert_eq!([with.get("back"), with.carved("app-name")], ["戻る", "からくり"]);
    assert_eq!([without.get("back"), without.carved("app-name")], ["Back", "Karakuri"]);
    assert_eq!(with.in_other_language("back").unwrap(), "Back");
    assert_eq!(without.in_other_language("back"), None);
}

#[test]
fn only_linux_is_told_of_a_debian_package() {
    for language in Language::shipped() {
        let words = Localizer::new(language);
        let advice =
            |system: &str| words.with("notice-no-japanese-font", [("system", system.into())]);
        let names_debian = ["linux", "windows", "macos"].map(|it| advice(it).contains("Debian"));
        assert_eq!(names_debian, [true, false, false]);
        assert!(advice("windows").contains("karakuri.exe"));
    }
}

#[test]
fn digit_groups_and_the_first_day_of_the_week_follow_the_language() {
    for (language, number, first_weekday) in [
        (Language::ENGLISH, "1,002,030", 0),
        (Language::JAPANESE, "1,002,030", 6),
        (esperanto(), "1.002.030", 5),
    ] {
        let words = Localizer::new(language);
        assert_eq!(words.number(1_002_030), number);
        assert_eq!(words.first_weekday(), first_weekday);
    }
}

#[test]
fn places_take_english_ordinals() {
    let words = Localizer::new(Language::ENGLISH);
    let places = [1, 2, 3, 4, 11, 21, 112].map(|place| words.count("result-place", place));
    let expected = ["1st", "2nd", "3rd", "4th", "11th", "21st", "112th"];
    assert_eq!(places, expected.map(|ordinal| format!("{ordinal} place")));
}

#[test]
fn a_packs_word_takes_the_place_of_a_pieces_name_and_stays_text() {
    let given = [("ja", "水晶"), ("en", "{ $what } crystals")].map(|(a, b)| (a.into(), b.into()));
    let crates = Translated::in_every_language("barrels".into());
    let pack = Arc::new(PackWords::from([("cage", Translated(given.into())), ("crate", crates)]));
    let [english, japanese] = [Language::ENGLISH, Language::JAPANESE].map(|language| {
        let mut words = Localizer::new(language);
        words.use_pack_words(pack.clone());
        words
    });
    assert_eq!(english.get("gems-goal-crates"), "Barrels");
    assert_eq!(english.get("gems-tip-crate"), "Match next to barrels to break them.");
    assert_eq!(english.with("spoken-caged", [("what", "Gem".into())]), "Gem in { $what } crystals");
    assert_eq!(english.get("gems-goal-diamond"), "Rubies");
    assert_eq!(
        [japanese.get("gems-goal-cages"), japanese.get("gems-goal-crates")],
        ["水晶", "Barrels"]
    );
}

#[test]
fn every_piece_that_a_pack_can_rename_is_reworded_in_the_same_messages_in_every_language() {
    let reworded = |language: Language| {
        let (mut id, mut found) = ("", BTreeSet::new());
        for (start, _) in
            language.sources().flat_map(str::lines).filter_map(|it| it.split_once(" ="))
        {
            match start.trim().strip_prefix('.') {
                Some(piece) => drop(found.insert((piece, id))),
                None => id = start,
            }
        }
        found
    };
    let english = reworded(Language::ENGLISH);
    Language::shipped().for_each(|language| assert_eq!(reworded(language), english, "{language}"));
    let declared = BTreeSet::from_iter(crate::games::GAMES.roles().words.iter().map(|it| it.0));
    assert_eq!(BTreeSet::from_iter(english.iter().map(|it| it.0)), declared);
}
