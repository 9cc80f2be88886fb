//! Commands destroy no file of the player's, and let no file's name take over the terminal.

use std::{fs, path::Path};

use tempfile::TempDir;

use crate::{
    support::{Game, karakuri, outcome},
    themes::{RED, notices, pack, plain},
};

/// Runs the program in `root`, which also holds the data folder.
fn run(root: &Path, args: &[&str]) -> (i32, String, String) {
    outcome(karakuri(&root.join("data"), args).current_dir(root))
}

#[test]
fn a_command_replaces_only_its_own_kind_of_file_unless_it_is_forced() {
    let root = TempDir::new().unwrap();
    pack(&root, "tide", &plain(RED));
    fs::write(root.path().join("script"), "shot shot.png").unwrap();
    fs::create_dir(root.path().join("data")).unwrap();
    let database = rusqlite::Connection::open(root.path().join("data/karakuri.sqlite")).unwrap();
    database.execute_batch(include_str!("../fixtures/v1/karakuri.sql")).unwrap();
    drop(database);
    for (command, name) in [
        ("replay export 1 run.json", "run.json"),
        ("theme pack tide tide.zip", "tide.zip"),
        ("theme preview tide all.png --size 300x200", "all.png"),
        ("--headless --script script --size 320x240", "shot.png"),
    ] {
        let (file, args) = (root.path().join(name), Vec::from_iter(command.split(' ')));
        fs::write(&file, "my thesis").unwrap();
        let (status, _, errors) = run(root.path(), &args);
        assert!(status == 2 && errors.contains(name) && errors.contains("--force"), "{errors}");
        assert_eq!(fs::read(&file).unwrap(), b"my thesis");
        assert_eq!(run(root.path(), &[&args[..], &["--force"]].concat()).0, 0, "{command}");
        assert_ne!(fs::read(&file).unwrap(), b"my thesis");
        assert_eq!(run(root.path(), &args).0, 0, "{command}");
    }
}

#[test]
fn an_older_release_is_called_so_and_what_it_replaces_is_kept() {
    let root = TempDir::new().unwrap();
    let (tide, data) = (pack(&root, "tide", &plain(RED)), root.path().join("data"));
    let set_release = |number: &str| {
        let manifest = format!("version = 2\nabout = {{ id = 'a.tide', release = '{number}' }}");
        fs::write(tide.join("theme.toml"), manifest).unwrap();
    };
    set_release("3");
    assert_eq!(run(root.path(), &["theme", "install", "tide"]).0, 0);
    fs::write(data.join("themes/tide/sketch.xcf"), "mine").unwrap();
    set_release("2");
    let said = run(root.path(), &["theme", "install", "tide"]).1;
    let (news, place) = said.trim_end().split_once("\nThe copy of release 3 is kept in ").unwrap();
    assert_eq!(news, "Downgraded tide to tide 2");
    assert_eq!(fs::read(Path::new(place).join("sketch.xcf")).unwrap(), b"mine");

    set_release("1");
    let state = Game::headless_in(&data, &[]).send(&format!("drop {}", tide.display())).state();
    let said = notices(&state);
    assert!(said.contains("from release 2 to 1") && said.contains("tide-2"), "{said}");
    assert!(data.join("themes-old/tide-2/theme.toml").exists());
}

/// This test is for Unix only, since Windows allows no control characters in names.
#[cfg(unix)]
#[test]
fn no_name_reaches_the_terminal_with_its_control_characters() {
    const NAME: &str = "a\u{1b}]0;b\u{7}\nforged\u{9b}\u{202E}";
    let root = TempDir::new().unwrap();
    let themes = root.path().join("data/themes");
    let (sound, broken) = (themes.join(NAME), root.path().join(format!("{NAME}2")));
    for (folder, manifest) in [(&sound, ""), (&broken, "extends = \"\\u001b\\nforged\"")] {
        fs::create_dir_all(folder).unwrap();
        fs::write(folder.join("theme.toml"), manifest).unwrap();
        fs::write(folder.join(NAME), "stray").unwrap();
    }
    fs::write(root.path().join(NAME), "{\"version\": 1, \"game\": 1}").unwrap();
    fs::write(root.path().join("script"), "state").unwrap();
    let (sound, broken) = (sound.to_str().unwrap(), broken.to_str().unwrap());
    let commands: [&[&str]; 11] = [
        &["theme", "list"],
        &["theme", "check", sound],
        &["theme", "check", broken],
        &["theme", "pack", sound, "out.zip"],
        &["theme", "install", sound],
        &["--headless", "--script", "script", "--theme", sound],
        &["--headless", "--script", "script", "--theme", broken],
        &["theme", "remove", NAME],
        &["replay", "verify", NAME],
        &["solve", "eight", "--file", NAME],
        &["theme", "list", NAME],
    ];
    for args in commands {
        let (_, out, errors) = run(root.path(), args);
        let said = out + &errors;
        let is_obeyed = |c: char| c.is_control() && c != '\n' || c == '\u{202E}';
        assert!(said.contains("\\u001b"), "{args:?}: {said:?}");
        assert!(!said.contains(is_obeyed) && !said.contains("\nforged"), "{args:?}: {said:?}");
    }
}
