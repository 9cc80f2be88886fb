//! The tables of `theme.toml`, and what a pack inherits.

use super::*;
use crate::engine::scene::PieceRole;

pub(super) fn load_own(manifest: &str, files: Files) -> Result<Theme, Vec<String>> {
    let root = TempDir::new().unwrap();
    write(&root.path().join("p"), files);
    write(root.path(), &[("p/theme.toml", manifest.as_bytes())]);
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
    let Ground { image, fit, dim, .. } = &theme.ground;
    assert_eq!((image.as_ref().unwrap().pixels.width(), *fit, *dim), (5, Fit::Contain, 0.25));
    assert!(theme.shaders[Shader::Background].is_none());
    assert_eq!(theme.textures.picture_of("eight").unwrap().filter, Filter::Nearest);
    let (_, stones) =
        theme.textures.for_shaders().find(|(name, _)| name == "small_stones").unwrap();
    assert_eq!((stones.filter, stones.wrap), (Filter::Nearest, Wrap::Mirror));
    let player = sprite(&theme, "player").unwrap();
    let cell = player.cell(6, Some(Facing::Down));
    assert_eq!([cell.min.x, cell.min.y, cell.max.x, cell.max.y], [32.0, 16.0, 48.0, 32.0]);
    assert!(player.filter == Filter::Nearest && !player.options.turn && !player.options.eyes);
    assert_eq!(sprite(&theme, "panel").unwrap().options.slice, Some([1, 2, 3, 4]));
    assert_eq!(sprite(&theme, "spark").unwrap().filter, Filter::Linear);
    let Param { name, label, default, max, .. } = &theme.params[0];
    assert_eq!((&**name, &*label.0[0].1, *default, *max), ("wave_height", "Waves", 0.5, 2.0));
}

#[test]
fn mistakes_in_the_tables_are_named() {
    for (manifest, expected) in [
        ("ground.image = 'wal'", ":1: unknown texture `wal`; did you mean `wall`?"),
        ("ground.fit = 'stretch'", "it is one of `cover`, `contain`, `tile`"),
        ("eight.picture = 'family'", ":1: unknown texture `family`"),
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
fn twins_take_the_faces_of_the_nearest_pack_in_turn() {
    let files: Files = &[
        ("sprites/klotski/lodger.png", &png(2, 1)),
        ("sprites/klotski/lodger-2.png", &png(4, 1)),
        ("sprites/klotski/lodger-10.png", &png(6, 1)),
        ("sprites/father.png", &png(8, 1)),
        ("sprites/daughter-2.png", &png(1, 1)),
    ];
    let theme = load_own("sprites.lodger.frames = 2", files).unwrap();
    let face = |piece, twin| {
        use crate::engine::scene::{Rect, Sprite};
        let plain = Sprite::new(Art::Tile, Rect::EMPTY, Paint::Tile);
        theme.sprites.of(&Sprite { piece: Some(PieceRole(piece)), twin, ..plain }, Some("klotski"))
    };
    assert_eq!([0, 1, 2, 3, 4].map(|twin| width(face("lodger", twin))), [2, 4, 6, 2, 4].map(Some));
    assert_eq!(face("lodger", 1).unwrap().options.frames, 2);
    // The pack's one father is not joined by the second father of the pack that it extends.
    assert_eq!(width(face("father", 1)), Some(8));
    assert!(matches!(&theme.warnings[..], [it] if it.to_string().contains("daughter-2")));
}

#[test]
fn a_pack_with_its_own_material_does_not_inherit_portraits_made_for_another() {
    let has_portrait = |files: Files| {
        let theme = load_own("extends = 'paper'", files).unwrap();
        theme.sprites.is_portrait(Art::Tile, "klotski", PieceRole("elder-sister"))
    };
    assert!(has_portrait(&[]));
    assert!(!has_portrait(&[("shaders/material.wgsl", b"")]));
}

#[test]
fn a_drawer_plays_the_packs_own_piece_or_borrows_one_before_it_inherits() {
    let files: Files = &[
        ("sounds/music-drawer-2.ogg", b"garden"),
        ("sounds/music-klotski.ogg", b"second"),
        ("sounds/music-eight.ogg", b"third"),
    ];
    let music = load_own("", files).unwrap().sounds.music;
    let [first, second, third, ..] = Music::DRAWERS.map(|it| &music[&it].main);
    assert!(first.is_built_in() && first.as_ref() != music[&Music::Home].main.as_ref());
    assert_eq!([second.as_ref(), third.as_ref()], [&b"garden"[..], b"third"]);
}

#[test]
fn one_piece_of_music_serves_every_screen_without_its_own() {
    let files: Files = &[("sounds/music.mp3", b"any"), ("sounds/music-home.ogg", b"home")];
    let music = load_own("", files).unwrap().sounds.music;
    assert_eq!(music.len(), GAMES.roles().music.len());
    for (screen, file) in music {
        let is_home = [Music::Home, Music::FirstDrawer].contains(&screen);
        assert_eq!(file.main.as_ref(), if is_home { &b"home"[..] } else { b"any" });
    }
}

#[test]
fn a_pack_has_everything_whatever_its_version() {
    let files: Files = &[
        ("textures/wall.png", &png(5, 3)),
        ("sprites/ten/tile.png", &png(2, 2)),
        ("shaders/post.glsl", b""),
    ];
    for version in ["", "version = 1", "version = 2"] {
        let theme = load_own(&format!("{version}\nground.image = 'wall'"), files).unwrap();
        assert_eq!(theme.warnings, []);
        assert!(theme.ground.image.is_some() && theme.shaders[Shader::Post].is_some());
        assert_eq!(width(theme.sprites.find(Art::Tile, Some("ten"), None)), Some(2));
    }
}

#[test]
fn a_pack_inherits_from_lacquer_only_while_it_has_no_material() {
    let material: Files = &[("shaders/material.wgsl", b"")];
    for (manifest, files, expected) in [
        ("", &[][..], "p lacquer base"),
        ("extends = 'lacquer'", &[], "p lacquer base"),
        ("", material, "p base"),
        ("extends = 'lacquer'", material, "p base"),
        ("extends = 'pond'", &[], "p pond base"),
        ("extends = 'pond'", material, "p pond base"),
        ("extends = 'base'", &[], "p base"),
    ] {
        let ids = Vec::from_iter(load_own(manifest, files).unwrap().lineage.iter().map(Source::id));
        assert_eq!(ids.join(" "), expected, "{manifest}");
    }
}

#[test]
fn a_pack_can_keep_its_material_and_light_off_the_pictures_that_others_add() {
    let lit_and_shaded = |parent: &str, own_shader: &str| {
        let manifest = format!("extends = '{parent}'\neight.picture = 'cat'");
        let files: Files =
            &[("sprites/tile.svg", SVG), ("textures/cat.svg", SVG), (own_shader, b"")];
        let theme = load_own(&manifest, files).unwrap();
        let flags = |sheet: &SpriteSheet| (sheet.is_lit, sheet.is_shaded);
        assert_eq!(flags(&sprite(&theme, "doll").unwrap()), (true, true));
        let added = flags(&sprite(&theme, "tile").unwrap());
        assert_eq!(flags(theme.textures.picture_of("eight").unwrap()), added);
        added
    };
    assert_eq!(lit_and_shaded("lacquer", "shaders/post.wgsl"), (false, false));
    assert_eq!(lit_and_shaded("lacquer", "shaders/light.wgsl"), (true, false));
    assert_eq!(lit_and_shaded("pond", "shaders/post.wgsl"), (true, true));
}
