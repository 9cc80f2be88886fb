//! Packs as they reach a player: several to a zip, a folder too deep, or with odd names and codecs.

use std::{fs, io::Write, path::Path};

use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::support::{Game, karakuri, outcome, packs::Pack};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packs");

fn theme(data: &Path, args: &[&str]) -> (i32, String) {
    let (status, said, errors) = outcome(&mut karakuri(data, &[&["theme"], args].concat()));
    (status, said + &errors)
}

#[test]
fn a_zip_of_several_packs_installs_them_all_and_each_after_the_one_that_it_extends() {
    let root = TempDir::new().unwrap();
    let zip = root.path().join("set.zip");
    let mut archive = ZipWriter::new(fs::File::create(&zip).unwrap());
    for (name, manifest) in [("dawn", "extends = 'night'"), ("night", ""), ("night/old", "junk")] {
        archive.start_file(format!("set/{name}/theme.toml"), SimpleFileOptions::default()).unwrap();
        archive.write_all(manifest.as_bytes()).unwrap();
    }
    archive.finish().unwrap();

    let (status, said) = theme(&root.path().join("typed"), &["install", zip.to_str().unwrap()]);
    assert!(
        status == 0 && said.starts_with("Installed night as night\nInstalled dawn as dawn\n"),
        "{said}"
    );
    let data = root.path().join("dropped");
    let mut game = Game::headless_in(&data, &["--size", "480x320"]);
    assert_eq!(game.send(&format!("drop {}", zip.display())).state()["theme"], "dawn");
    let notices =
        game.send("wait 9").press("Themes").press("Update").state()["notices"].to_string();
    assert!(notices.contains("is up to date") && data.join("themes/night").is_dir(), "{notices}");
}

#[test]
fn a_pack_one_folder_too_deep_is_listed_updated_and_removed() {
    let data = TempDir::new().unwrap();
    let inner = data.path().join("themes/tide/tide");
    fs::create_dir_all(&inner).unwrap();
    fs::write(inner.join("theme.toml"), "about = { id = 'x', release = '1' }").unwrap();
    let is_listed = || theme(data.path(), &["list"]).1.lines().any(|line| line.starts_with("tide"));
    assert!(is_listed());
    assert_eq!(theme(data.path(), &["check", inner.parent().unwrap().to_str().unwrap()]).0, 0);
    let newer = Pack::new("about = { id = 'x', release = '2' }");
    assert!(theme(data.path(), &["install", newer.path()]).1.starts_with("Updated tide"));
    assert_eq!(theme(data.path(), &["remove", "tide"]).0, 0);
    assert!(!is_listed() && data.path().join("themes-old/tide-2/theme.toml").is_file());
}

#[test]
fn a_zip_with_names_in_a_code_page_says_to_unpack_it() {
    let data = TempDir::new().unwrap();
    let install = |name: &str| theme(data.path(), &["install", &format!("{FIXTURES}/{name}")]);
    for name in ["japanese-windows.zip", "western-windows.zip"] {
        let (status, said) = install(name);
        assert_eq!(status, 1, "{name}");
        assert!(said.contains("not UTF-8; unpack it and install the folder"), "{said}");
    }
}

#[test]
fn adpcm_is_played_and_a_sound_in_an_unknown_codec_is_only_a_warning() {
    let data = TempDir::new().unwrap();
    let adpcm = fs::read(format!("{FIXTURES}/adpcm/sounds/move.wav")).unwrap();
    let check = |sound: &[u8]| {
        theme(data.path(), &["check", Pack::new("").with("sounds/move.wav", sound).path()])
    };
    assert!(check(&adpcm).1.ends_with(": no problems\n"), "{:?}", check(&adpcm));
    let gsm = [&adpcm[..20], &[0x31, 0], &adpcm[22..]].concat();
    for (sound, codec) in
        [(&gsm[..], "the WAV codec 0x0031"), (b"\0\0\0\x18ftypM4A ", "MPEG-4 audio")]
    {
        let (status, said) = check(sound);
        assert!(
            status == 0 && said.contains(&format!("ignored: {codec} cannot be played")),
            "{said}"
        );
    }
}
