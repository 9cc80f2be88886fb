//! Languages that need a font, and those that a translator tries from the data folder.

use std::fs;

use tempfile::TempDir;

use crate::{
    support::{Game, karakuri, outcome},
    themes::notices,
};

#[test]
fn a_translators_file_is_a_language_and_its_mistakes_are_named() {
    let data = TempDir::new().unwrap();
    let refusal = outcome(&mut karakuri(data.path(), &["--headless", "--lang", "fr"]));
    assert!(refusal.0 == 2 && refusal.2.contains("the languages are en, ja and zh"), "{refusal:?}");

    let locales = data.path().join("locales");
    fs::create_dir(&locales).unwrap();
    let french = "\u{feff}language-fr = Français\r\nsettings = Réglages\r\nbak = Retour\r\n\
                  back = Retour { $where }\r\n";
    fs::write(locales.join("FR.ftl.txt"), french).unwrap();
    fs::write(locales.join("ja.ftl"), "settings = せってい").unwrap();
    fs::write(locales.join("de.ftl"), b"back = Zur\xfcck").unwrap();

    let mut game = Game::headless_in(data.path(), &["--lang", "fr"]);
    game.press("Réglages").press("Retour {$where}").press("Themes");
    let errors = game.errors();
    assert!(errors.contains("FR.ftl.txt: line 3: the game has no message \"bak\""), "{errors}");
    assert!(errors.contains("de.ftl: this is not UTF-8"), "{errors}");
    Game::headless_in(data.path(), &["--lang", "ja"]).press("せってい").press("戻る").state();
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Noto Sans CJK installed")]
fn in_chinese_klotski_is_huarong_dao_and_its_lesson_speaks_of_cao_cao() {
    let mut game = Game::headless(&["--lang", "zh"]);
    let state = game.press("设置").press("返回").press("华容道").send("settle").state();
    assert_eq!(state["language"], "zh");
    assert_eq!(state["line"], "大棋子是曹操，把他移到下方的出口。");
    let mut named = Game::headless(&["play", "klotski", "--lang", "zh_CN", "--level", "小试牛刀"]);
    assert_eq!(named.state()["level"], "easy");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "it needs Linux")]
fn without_a_chinese_font_the_game_is_in_english_and_says_why() {
    let mut game = Game::start(|scratch| {
        let config = scratch.join("fonts.conf");
        let only_japanese = "<fontconfig><dir>/usr/share/fonts/opentype/mplus</dir></fontconfig>";
        fs::write(&config, only_japanese).unwrap();
        let mut command = karakuri(scratch, &["--headless", "--lang", "zh"]);
        command.env("FONTCONFIG_FILE", config);
        command
    });
    assert!(notices(&game.state()).contains("fonts-noto-cjk"));
    game.send("wait 60").press("Settings").state();
}
