//! Every message that the source names must exist, even those on paths that no test takes.

use std::{collections::BTreeSet, fs, path::Path};

fn texts_under(folder: &Path) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.is_dir() {
        true => texts_under(&path),
        false => vec![fs::read_to_string(path).unwrap()],
    };
    paths.flat_map(read).collect()
}

#[test]
fn every_message_named_in_the_source_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let source: String = texts_under(&root.join("src")).concat().split_whitespace().collect();
    let calls = ["get", "with", "count", "carved"].map(|method| format!("words.{method}(\""));
    let arguments = calls.iter().flat_map(|call| source.split(call).skip(1));
    let used: BTreeSet<_> = arguments.filter_map(|rest| rest.split('"').next()).collect();
    assert!(used.len() > 80, "only {used:?} were found");
    let files = ["assets/locales/en.ftl", "tests/fixtures/locales/en.ftl"];
    let messages = files.map(|file| fs::read_to_string(root.join(file)).unwrap()).concat();
    let known = messages.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    assert_eq!(used.difference(&known).collect::<Vec<_>>(), [""; 0].each_ref());
}
