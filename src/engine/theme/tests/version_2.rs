//! What version 2 adds, and what a pack inherits.

use super::*;
use crate::engine::{
    scene::PieceRole,
    theme::{contents::Contents, pack::Pack},
};

fn load_own(manifest: &str, files: Files) -> Result<Theme, Vec<String>> {
    let root = TempDir::new().unwrap();
    write(&root.path().join("p"), files);
    write(root.path(), &[("p/theme.toml", format!("version = 2\n{manifest}").as_bytes())]);
    load_in(root.path(), "p")
}

fn width(sheet: Option<&SpriteSheet>) -> Option<u32> {
    sheet.map(|sheet| sheet.picture.size().x as u32)
}

#[test]
fn every_table_is_read() {
    let manifest = r#"
        [about]
        id = "example.pond"
        release = 1.10
        [textures]
        Small_Stones = { filter = "nearest", wrap = "mirror" }
        [ground]
        image = "textures/Wall.png"
        fit = "contain"
        dim = 0.25
        [sprites]
        filter = "nearest"
        player = { frames = 4, fps = 10, rows = ["right", "down"], turn = false, eyes = false }
        panel = { slice = [1, 2, 3, 4] }
        [eight]
        picture = "small-stones"
        [params]
        wave-height = { label = "Waves", default = 0.5, min = 0, max = 2 }"#;
    let files: Files = &[
        ("textures/wall.png", &png(5, 3)),
        ("textures/small-stones.svg", SVG),
        ("sprites/player.png", &png(64, 32)),
        ("sprites/panel.png", &png(24, 24)),
    ];
    let theme = load_own(manifest, files).unwrap();
    assert_eq!((theme.about.release.as_deref(), &*theme.warnings), (Some("1.10"), &[][..]));
    let Ground { image, fit, dim } = &theme.ground;
    assert_eq!((image.as_ref().unwrap().pixels.width(), *fit, *dim), (5, Fit::Contain, 0.25));
    assert!(theme.shaders[Shader::Background].is_none());
    let stones = theme.textures.picture_of("eight").unwrap();
    assert_eq!((stones.filter, stones.wrap), (Filter::Nearest, Wrap::Mirror));
    assert!(theme.textures.for_shaders().any(|(name, _)| name == "small_stones"));
    let player = sprite(&theme, "player").unwrap();
    let cell = player.cell(6, Some(Facing::Down));
    assert_eq!([cell.min.x, cell.min.y, cell.max.x, cell.max.y], [32.0, 16.0, 48.0, 32.0]);
    assert!(player.filter == Filter::Nearest && !player.options.turn && !player.options.eyes);
    assert_eq!(sprite(&theme, "panel").unwrap().options.slice, Some([1, 2, 3, 4]));
    assert_eq!(sprite(&theme, "spark").unwrap().filter, Filter::Linear);
    let Param { name, label, default, max, .. } = &theme.params[0];
    assert_eq!((&**name, &**label, *default, *max), ("wave_height", "Waves", 0.5, 2.0));
}

#[test]
fn mistakes_in_the_new_tables_are_named() {
    for (manifest, expected) in [
        ("ground.image = 'wal'", ":2: unknown texture `wal`; did you mean `wall`?"),
        ("ground.fit = 'stretch'", "it is one of `cover`, `contain`, `tile`"),
        ("eight.picture = 'family'", ":2: unknown texture `family`"),
        ("klotski.picture = 'wall'", "unknown key `picture`"),
        ("klotski.pieces.fahter = {}", "did you mean `father`?"),
        ("klotski.pieces.father.sprite = 'cao'", "unknown sprite `cao`"),
        ("sprites.dot.frames = 3", "8×8 pixels do not divide into 3 frames across and 1 down"),
        ("sprites.dot.slice = [4, 0, 4, 0]", "`slice` leaves no middle"),
        ("sprites.dot.slice = [4]", "expected four widths"),
        ("sprites.dot.rows = ['up', 'up']", "given twice"),
        ("params.a = { default = 2 }", "`default` must be from 0 to 1"),
        ("params.a = { min = 1 }", "`min` must be less than `max`"),
        ("params.'a b' = {}", "a param's name"),
    ] {
        let files: Files = &[("textures/wall.png", &png(8, 8)), ("sprites/dot.png", &png(8, 8))];
        let problems = load_own(manifest, files).err().unwrap();
        assert!(problems.len() == 1 && problems[0].contains(expected), "{problems:?}");
    }
    let problems = load("p", &[("p/theme.toml", b"[about]")]).err().unwrap();
    assert!(problems[0].contains("`[about]` needs `version = 2`"), "{problems:?}");
}

#[test]
fn a_sprite_is_found_by_piece_then_by_game_then_by_role() {
    let manifest = "klotski.pieces.elder-sister = { sprite = 'cao', label = '曹操' }";
    let files: Files = &[
        ("sprites/tile.png", &png(1, 1)),
        ("sprites/klotski/tile.png", &png(2, 2)),
        ("sprites/cao.png", &png(3, 3)),
        ("sprites/klotski/elder-brother.png", &png(4, 4)),
    ];
    let sprites = load_own(manifest, files).unwrap().sprites;
    let find = |game, piece| width(sprites.find(Art::Tile, Some(game), Some(PieceRole(piece))));
    let pieces = ["younger-sister", "elder-sister", "elder-brother"];
    assert_eq!(pieces.map(|piece| find("klotski", piece)), [2, 3, 4].map(Some));
    assert_eq!(find("ten", "elder-sister"), Some(1));
    assert_eq!(
        pieces.map(|it| sprites.is_portrait(Art::Tile, "klotski", PieceRole(it))),
        [false, true, true]
    );
    assert_eq!(sprites.label(Art::Tile, "klotski", PieceRole("elder-sister")), Some("曹操"));
}

#[test]
fn one_piece_of_music_serves_every_screen_without_its_own() {
    let files: Files = &[("sounds/music.mp3", b"any"), ("sounds/music-home.ogg", b"home")];
    let music = load_own("", files).unwrap().sounds.music;
    assert_eq!(music.len(), GAMES.roles().music.len());
    for (screen, file) in music {
        assert_eq!(file.as_ref(), if screen == Music::Home { &b"home"[..] } else { b"any" });
    }
}

/// Against a stand-in for the default pack that has everything, whatever the real one has.
#[test]
fn the_default_packs_light_bloom_and_portraits_stay_off_other_packs_art() {
    let contents = |source: Source, manifest: &str, names: &[&str]| {
        let mut pack = Pack::default();
        let file = |name: &str, bytes: &[u8]| (name.to_owned(), Asset::loaded(name, bytes.into()));
        pack.files.extend(names.iter().map(|name| file(name, SVG)));
        pack.files.extend([file(pack::MANIFEST, manifest.as_bytes())]);
        Contents::read(source, pack, &GAMES.roles(), &mut Vec::new()).unwrap()
    };
    let default = [
        "shaders/light.wgsl",
        "shaders/effect.wgsl",
        "shaders/post.wgsl",
        "shaders/common.wgsl",
        "sprites/klotski/father.svg",
    ];
    let inherited = |own: &[&str]| {
        let lineage = [
            contents(Source::BuiltIn("own"), "version = 2", own),
            contents(Source::DEFAULT, "version = 2", &default),
        ];
        let (shaders, cache) = (shaders::resolve(&lineage), Default::default());
        assert!(
            shaders.values().flatten().all(|it| it.common.is_some() == it.is_from_default_pack)
        );
        let sprites =
            Sprites::resolve(&lineage, &GAMES.roles().art, &mut picture::Decoder::new(&cache));
        let (parent, father) = (Art::new("parent"), PieceRole("father"));
        [
            shaders[Shader::Light].is_some(),
            shaders[Shader::Effect].is_some(),
            shaders[Shader::Post].is_some(),
            sprites.is_portrait(parent, "klotski", father),
            sprites.find(parent, Some("klotski"), Some(father)).is_some_and(|sheet| sheet.is_lit),
        ]
    };
    assert_eq!(inherited(&[]), [true; 5]);
    assert_eq!(inherited(&["shaders/material.wgsl"]), [false; 5]);
    assert_eq!(inherited(&["sprites/parent.svg"]), [true, true, false, false, false]);
}
