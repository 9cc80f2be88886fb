//! `include_dir!` notices edits to the files that it embedded, but not a new file beside them.

fn main() {
    for folder in ["assets/locales", "assets/themes", "tests/fixtures/locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
