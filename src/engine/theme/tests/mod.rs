mod fuzz;
mod installing;
mod modern_pictures;
mod music;
mod ordinary_files;
mod packs;
mod roles;
mod schema;
mod sharing;
mod skin;
mod tables;

use std::{
    fs,
    io::{Cursor, Write},
    path::{MAIN_SEPARATOR, Path},
};

use strum::VariantNames;
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;
use crate::{
    engine::scene::{Art, Color, Ease, Material, Motion, Music, Paint, Sound, Weight},
    games::GAMES,
};

type Files<'a> = &'a [(&'a str, &'a [u8])];

const SVG: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">
<g transform="rotate(5)"><path d="M1 1H9V9H1Z" fill="currentColor" stroke="red" stroke-width="1"/></g></svg>"#;

/// The built-in packs fill the games' roles, so they are valid only with those roles declared.
fn library() -> Library {
    Library::new(None, GAMES.roles())
}

fn write(root: &Path, files: Files) {
    for (name, bytes) in files {
        fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
        fs::write(root.join(name), bytes).unwrap();
    }
}

fn zipped(files: Files) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = image::RgbaImage::from_pixel(width, height, image::Rgba([9, 99, 199, 255]));
    image.write_to(&mut bytes, image::ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Loads the theme at `name` in `root`, or lists its problems with `root` left out of their paths.
fn load_in(root: &Path, name: &str) -> Result<Theme, Vec<String>> {
    let (root, mut problems) = (dunce::canonicalize(root).unwrap(), Vec::new());
    let theme = library().load(&Source::Path(root.join(name)), &mut problems);
    let prefix = format!("{}{MAIN_SEPARATOR}", root.display());
    let say = |it: &Problem| it.to_string().replace(&prefix, "").replace(MAIN_SEPARATOR, "/");
    let said = problems.iter().map(say).collect();
    theme.filter(|_| problems.is_empty()).ok_or(said)
}

fn load(name: &str, files: Files) -> Result<Theme, Vec<String>> {
    let root = TempDir::new().unwrap();
    write(root.path(), files);
    load_in(root.path(), name)
}

fn sprite(theme: &Theme, name: &'static str) -> Option<SpriteSheet> {
    theme.sprites.find(Art::new(name), None, None).cloned()
}

fn drawn(sheet: &SpriteSheet, side: u32, color: Color) -> image::RgbaImage {
    sheet.draw(sheet.cell(0, None), glam::UVec2::splat(side), color).unwrap()
}

fn names<R: Enum + Copy + Into<&'static str>>() -> Vec<&'static str> {
    variants::<R>().map(|(_, name)| name).collect()
}

fn names_of(roles: &[impl Role]) -> Vec<&'static str> {
    roles.iter().map(|role| role.name()).collect()
}

#[test]
fn the_manual_lists_every_role_and_the_whole_shader_interface() {
    let manual = concat!(
        include_str!("../../../../docs/reference/themes.md"),
        include_str!("../../../../docs/reference/theme-shaders.md")
    );
    let interface = include_str!("../../../../shaders/interface.wgsl").lines();
    let fields = interface.filter_map(|line| Some(line.strip_prefix("    ")?.split_once(':')?.0));
    let lists = [
        names_of(Paint::SHARED),
        names::<Measure>(),
        names::<Motion>(),
        names::<Weight>(),
        names_of(Art::SHARED),
        names_of(Art::INTERFACE),
        names::<Material>(),
        names::<crate::engine::scene::EffectRole>(),
        names::<crate::engine::scene::PlayEventKind>(),
        names_of(Sound::SHARED),
        Ease::VARIANTS.to_vec(),
        fields.collect(),
    ];
    // Any other role is in the manual if the default pack or the base fills it.
    let [default, base] = [Source::DEFAULT, Source::BASE].map(|it| it.open().unwrap().files);
    let own = manifest::Manifest::read(&default[pack::MANIFEST], &GAMES.roles(), &mut vec![]);
    let colors = own.colors.keys().map(|paint| paint.name());
    let files = default.keys().chain(base.keys());
    let media = files.filter(|it| it.starts_with("sprites/") || it.starts_with("sounds/"));
    let stems = media.filter_map(|name| Some(name.rsplit_once('/')?.1.split_once('.')?.0));
    let is_twin = |stem: &&str| stem.rsplit('-').next().is_some_and(|it| it.parse::<u8>().is_ok());
    let stems = stems.filter(|stem| !is_twin(stem));
    // A layer's files are named by the pack's own manifest.
    let stems = stems.filter(|stem| stem.strip_prefix("music-").is_none_or(|it| !it.contains('-')));
    let all = lists.concat().into_iter().chain(colors).chain(stems);
    let missing: Vec<_> = all.filter(|name| !manual.contains(&format!("`{name}`"))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn the_base_gives_every_value_and_each_built_in_theme_every_colour() {
    let base = library().load(&Source::BASE, &mut Vec::new()).unwrap();
    assert!(Sound::SHARED.iter().all(|sound| base.sounds.effects.contains_key(sound)));
    assert!(Music::SHARED.iter().all(|music| base.sounds.music.contains_key(music)));
    assert!(base.shaders[Shader::Background].is_some() && base.shaders[Shader::Material].is_some());
    let base = library().manifest_of(&Source::BASE).unwrap();
    assert!(Paint::SHARED.iter().all(|paint| base.colors.contains_key(paint)));
    assert!(base.measures.values().chain(base.seconds.values()).all(Option::is_some));
    assert!(base.eases.values().all(Option::is_some) && base.weights.values().all(Option::is_some));
    let mut expected = None;
    for source in library().list() {
        let file = &source.open().unwrap().files[pack::MANIFEST];
        let own = manifest::Manifest::read(file, &GAMES.roles(), &mut Vec::new());
        assert!(Paint::SHARED.iter().all(|paint| own.colors.contains_key(paint)), "{source}");
        let paints = Vec::from_iter(own.colors.into_keys());
        assert_eq!(expected.get_or_insert_with(|| paints.clone()), &paints, "{source}");
        assert!(own.measures.values().all(Option::is_some), "{source}");
    }
}

#[test]
fn every_name_of_version_1_is_still_known() {
    let lists = include_str!("../../../../tests/fixtures/v1/roles.txt").lines();
    let roles = GAMES.roles();
    let known = [
        names_of(&roles.art),
        names_of(&roles.sounds),
        names_of(&roles.music),
        Ease::VARIANTS.to_vec(),
    ];
    assert_eq!(lists.clone().count(), known.len());
    for (list, known) in lists.zip(known) {
        let lost: Vec<_> = list.split(' ').skip(1).filter(|name| !known.contains(name)).collect();
        assert!(lost.is_empty(), "{lost:?}");
    }
}
