//! Every message that the source names must exist, even those on paths that no test takes.

use std::{collections::BTreeSet, fs, path::Path};

use walkdir::WalkDir;

#[test]
fn every_message_named_in_the_source_exists() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let entries = WalkDir::new(root.join("src")).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    let source: String = files.map(|file| fs::read_to_string(file.path()).unwrap()).collect();
    let source: String = source.split_whitespace().collect();
    let calls = ["get", "with", "count", "carved"].map(|method| format!("words.{method}(\""));
    let arguments = calls.iter().flat_map(|call| source.split(call).skip(1));
    let used: BTreeSet<_> = arguments.filter_map(|rest| rest.split('"').next()).collect();
    assert!(used.len() > 80, "only {used:?} were found");
    let files = ["assets/locales/en.ftl", "tests/fixtures/locales/en.ftl"];
    let messages = files.map(|file| fs::read_to_string(root.join(file)).unwrap()).concat();
    let known = messages.lines().filter_map(|line| Some(line.split_once(" =")?.0)).collect();
    assert_eq!(used.difference(&known).collect::<Vec<_>>(), [""; 0].each_ref());
}
