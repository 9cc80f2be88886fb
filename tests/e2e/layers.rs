//! Checks the source against the table of layers in `docs/contributing/architecture.md`.

use std::{fs, path::Path};

use walkdir::WalkDir;

/// Each layer, with the layers that it may use. A layer may use only earlier ones, so there is no
/// cycle. Every layer may use `text` and `rename`.
const LAYERS: [(&str, &str); 27] = [
    ("text", ""),
    ("rename", ""),
    ("engine::locale", ""),
    ("engine::scene", "engine::locale"),
    ("engine::tasks", ""),
    ("engine::cache", ""),
    ("engine::panics", ""),
    ("engine::terminal", ""),
    ("engine::timeline", "engine::scene"),
    ("engine::theme", "engine::scene engine::locale engine::cache engine::terminal"),
    ("engine::ui", "engine::scene engine::timeline engine::locale"),
    ("engine::audio", "engine::cache engine::scene engine::theme engine::tasks engine::panics"),
    (
        "engine::render",
        "engine::scene engine::locale engine::theme engine::audio engine::tasks engine::panics \
         engine::terminal",
    ),
    ("engine", ""),
    ("rules", ""),
    ("store", "rules engine::locale"),
    ("backup", "rules store engine::theme"),
    ("play", "engine rules store"),
    ("games", "engine rules play"),
    ("tools", "rules games"),
    ("ranking", "engine::locale rules store play"),
    ("screens", "engine rules store backup play"),
    ("app", "engine rules store backup play screens"),
    ("platform", "engine rules store play screens app"),
    ("bench", "engine rules store play ranking screens app platform"),
    ("cli", "engine rules store backup play games ranking screens app platform bench tools"),
    ("main", "platform cli"),
];

/// A source file that is not a test, without its comments.
struct Source {
    module: String,
    code: String,
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let is_test = |path: &Path| path.file_stem().unwrap().to_string_lossy().ends_with("tests");
    let mut found = Vec::new();
    for entry in WalkDir::new(&root).into_iter().filter_entry(|entry| !is_test(entry.path())) {
        let path = entry.unwrap().into_path();
        if path.extension().is_some_and(|extension| extension == "rs") {
            let text = fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            let file = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = file.iter().map(|part| part.to_str().unwrap()).filter(|&it| it != "mod");
            found.push(Source { module: Vec::from_iter(parts).join("::"), code: code.join("\n") });
        }
    }
    assert!(found.len() > 100);
    found
}

impl Source {
    /// Lists every path that begins with `crate` or `super`, rewritten from the crate's root.
    fn paths_used(&self) -> Vec<String> {
        let starts = self.code.match_indices("crate::").chain(self.code.match_indices("super::"));
        let mut paths = Vec::new();
        for (at, _) in starts.filter(|&(at, _)| !self.code[..at].ends_with("::")) {
            read_tree(&mut &self.code[at..], String::new(), &mut paths);
        }
        let from_root = |path: &String| {
            let mut parts: Vec<_> = self.module.split("::").collect();
            for part in path.split("::") {
                match part {
                    "crate" => parts.clear(),
                    "super" => drop(parts.pop()),
                    "self" => {}
                    name => parts.push(name),
                }
            }
            parts.join("::")
        };
        paths.iter().map(from_root).collect()
    }

    /// Returns the name of the game's folder that this file is in, or `None` for any other file.
    fn game(&self) -> Option<&str> {
        self.module.strip_prefix("games::")?.split("::").next()
    }

    fn is_rules_of_a_game(&self) -> bool {
        self.game().is_some_and(|game| is_within(&self.module, &format!("games::{game}::rules")))
    }
}

/// Reads `a::b` or `a::{b, c::{d}}` off the front of the text.
fn read_tree(text: &mut &str, prefix: String, paths: &mut Vec<String>) {
    *text = text.trim_start();
    let is_in_path = |c: char| c.is_alphanumeric() || "_:*".contains(c);
    let (name, rest) = text.split_at(text.find(|c| !is_in_path(c)).unwrap_or(text.len()));
    let path = prefix + name;
    *text = rest;
    if !(name.ends_with("::") && rest.starts_with('{')) {
        return paths.extend((!name.is_empty()).then_some(path));
    }
    while !text.starts_with('}') {
        *text = &text[1..];
        read_tree(text, path.clone(), paths);
        *text = &text[text.find([',', '}']).unwrap()..];
    }
    *text = &text[1..];
}

#[test]
fn the_reader_of_imports_sees_nested_inline_and_relative_paths() {
    let code = "use crate::{a::{self, c as d}, e::f,\n};\nfn g() { super::super::h({i}) }".into();
    let source = Source { module: "x::y::z".into(), code };
    assert_eq!(source.paths_used(), ["a", "a::c", "e::f", "x::h"]);
}

#[test]
fn imports_run_one_way() {
    for (place, (layer, allowed)) in LAYERS.iter().enumerate() {
        let is_earlier = |used| LAYERS[..place].iter().any(|(earlier, _)| *earlier == used);
        assert!(allowed.split_whitespace().all(is_earlier), "{layer}");
    }
    for source in sources() {
        let module = &source.module;
        let layer = LAYERS.iter().find(|(layer, _)| is_within(module, layer));
        let (layer, allowed) = layer.unwrap_or_else(|| panic!("{module} is in no layer"));
        let (own, allowed) = match source.game() {
            Some(game) if source.is_rules_of_a_game() => (format!("games::{game}::rules"), "rules"),
            Some(game) => (format!("games::{game}"), *allowed),
            None => (layer.to_string(), *allowed),
        };
        for used in source.paths_used() {
            let mut usable = allowed.split_whitespace().chain([own.as_str(), "text", "rename"]);
            assert!(usable.any(|layer| is_within(&used, layer)), "{module} uses {used}");
        }
    }
}

#[test]
fn no_shared_code_names_a_game() {
    let sources = sources();
    let games: Vec<_> = sources.iter().filter_map(Source::game).collect();
    assert!(games.contains(&"klotski"));
    let is_shared =
        |it: &&Source| !is_within(&it.module, "games") && !is_within(&it.module, "tools");
    for Source { module, code } in sources.iter().filter(is_shared) {
        // The benchmark's "ten times the nodes" is only a number.
        let code = code.to_lowercase().replace("ten_times", "");
        let named = code.split(|c: char| !c.is_alphabetic()).find(|word| games.contains(word));
        assert_eq!(named, None, "in {module}");
    }
}

#[test]
fn each_library_has_one_user() {
    let owners = [
        ("wgpu", "engine::render"),
        ("lyon", "engine::render"),
        ("glyphon", "engine::render"),
        ("kira", "engine::audio"),
        ("winit", "platform"),
    ];
    let sources = sources();
    for (library, owner) in owners {
        let users = sources.iter().filter(|it| it.code.contains(&format!("{library}::")));
        let (own, others): (Vec<_>, Vec<_>) =
            users.map(|it| &it.module).partition(|module| is_within(module, owner));
        assert!(!own.is_empty() && others.is_empty(), "{library} is used by {others:?}");
    }
}

/// A game's rules can call only their own folder and `rules`, so this covers all that they call.
#[test]
fn rules_have_no_floats_hash_order_or_real_time() {
    // This module repairs numbers that JSON tools write as floats. Only reading a file uses it.
    let is_file_format = |source: &Source| source.module == "rules::run::replay_json";
    for source in sources() {
        let is_shared = is_within(&source.module, "rules") && !is_file_format(&source);
        if is_shared || source.is_rules_of_a_game() {
            for word in ["f32", "f64", "HashMap", "HashSet", "time::", "::now(", "fs::", "rename::"]
            {
                assert!(!source.code.contains(word), "{} has {word}", source.module);
            }
        }
    }
}

/// On Windows a plain rename fails whenever a virus scanner has the file open.
#[test]
fn every_rename_goes_through_the_module_that_retries_it() {
    for Source { module, code } in sources().iter().filter(|source| source.module != "rename") {
        assert!(!code.contains("fs::rename") && !code.contains(".persist("), "in {module}");
    }
}
