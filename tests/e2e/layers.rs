//! Holds the source to the import directions in `docs/architecture.md`.

use std::{
    fs,
    path::{Path, PathBuf},
};

const BELOW_SCREENS: &str =
    "model run scene timeline locale job ui games theme render audio store ranking";

/// The modules that a file may use besides its own.
fn allowed(file: &Path) -> String {
    match module_of(file).as_str() {
        "model" | "scene" | "locale" | "job" => "".into(),
        "run" => "model".into(),
        "timeline" | "theme" => "scene".into(),
        "ui" => "scene timeline locale".into(),
        "games" if is_rules(file) => "model".into(),
        "games" => "model run scene timeline ui locale job".into(),
        "render" | "audio" => "scene theme".into(),
        "store" => "model run games ranking".into(),
        "ranking" => "model run games locale store".into(),
        "screens" => BELOW_SCREENS.into(),
        "app" => format!("{BELOW_SCREENS} screens"),
        "platform" | "bench" => format!("{BELOW_SCREENS} screens app platform"),
        "cli" | "main" => format!("{BELOW_SCREENS} screens app platform bench cli"),
        other => panic!("{other} has no place in the architecture"),
    }
}

fn module_of(file: &Path) -> String {
    Path::new(file.iter().next().unwrap()).file_stem().unwrap().to_string_lossy().into()
}

fn is_rules(file: &Path) -> bool {
    let names = ["rules", "solver", "board", "notation", "search"];
    file.iter().any(|part| names.iter().any(|name| Path::new(part).file_stem().unwrap() == *name))
}

/// Every source file but the tests, by its path inside `src`, without comments.
fn sources() -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, mut waiting) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = waiting.pop() {
        if path.file_stem().unwrap() == "tests" {
        } else if path.is_dir() {
            waiting.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().unwrap() == "rs" {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            found.push((path.strip_prefix(&root).unwrap().to_owned(), code.join("\n")));
        }
    }
    found
}

/// The first name of every path under `crate::`.
fn modules_used(code: &str) -> Vec<String> {
    let first_name = |text: &str| {
        text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect()
    };
    let mut used = Vec::new();
    for after in code.split("crate::").skip(1) {
        let mut depth = 0;
        for (place, character) in after.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            if depth == 0 {
                break;
            }
            if depth == 1 && matches!(character, '{' | ',') {
                used.push(first_name(&after[place + 1..]));
            }
        }
        used.push(first_name(after));
    }
    used.retain(|name: &String| !name.is_empty());
    used
}

#[test]
fn the_reader_of_imports_sees_nested_and_inline_paths() {
    assert_eq!(
        modules_used("use crate::{a::{b, c}, d::e,\n};\nfn f() { crate::g::h({i}) }"),
        ["a", "d", "g"]
    );
}

#[test]
fn modules_use_only_those_beneath_them() {
    let sources = sources();
    assert!(sources.len() > 100);
    for (file, code) in sources {
        let allowed = format!("{} {}", allowed(&file), module_of(&file));
        for used in modules_used(&code) {
            assert!(allowed.split(' ').any(|name| name == used), "{} uses {used}", file.display());
        }
    }
}

#[test]
fn each_library_has_one_user() {
    let owners = [
        ("wgpu", "render"),
        ("lyon", "render"),
        ("glyphon", "render"),
        ("kira", "audio"),
        ("winit", "platform"),
    ];
    for (library, owner) in owners {
        let mut users: Vec<_> = sources()
            .into_iter()
            .filter(|(_, code)| code.contains(&format!("{library}::")))
            .map(|(file, _)| module_of(&file))
            .collect();
        users.dedup();
        assert_eq!(users, [owner], "{library}");
    }
}

#[test]
fn rules_have_no_floats_hash_order_or_real_time() {
    for (file, code) in sources()
        .into_iter()
        .filter(|(file, _)| file.iter().any(|part| Path::new(part).file_stem().unwrap() == "rules"))
    {
        for word in ["f32", "f64", "HashMap", "HashSet", "std::time", "std::fs"] {
            assert!(!code.contains(word), "{} has {word}", file.display());
        }
    }
}
