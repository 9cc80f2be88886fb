use std::{fs, sync::Arc};

use glam::{UVec2, Vec2, vec2};

use super::*;
use crate::{
    engine::{
        scene::{Key, Node, Scene},
        theme::{Library, Source},
        ui::art::PieceStyle,
    },
    games::GAMES,
};

#[test]
fn a_piece_that_only_moves_is_lit_afresh_with_no_tessellation_and_no_upload() {
    let pack = tempfile::tempdir().unwrap();
    let light =
        "fn light(p: Lit) -> vec4f { return vec4f(p.pixel.x / 255, frame.time / 255, 0, 1); }";
    fs::create_dir(pack.path().join("shaders")).unwrap();
    fs::write(pack.path().join("shaders/light.wgsl"), light).unwrap();
    fs::write(pack.path().join("theme.toml"), "version = 2").unwrap();
    let theme =
        Library::new(None, GAMES.roles()).load(&Source::Path(pack.path().into()), &mut vec![]);
    let theme = Arc::new(CompiledTheme::check(theme.unwrap()).unwrap());
    let mut renderer =
        Renderer::new(Gpu::offscreen().unwrap(), FontLibrary::scan(), theme).unwrap();

    let mut scene = Scene::default();
    let mut draw = |x: u8, time: u8| {
        let tile = Node::figure(Key::new("tile"), PieceStyle::TILE.numbered(7)).unit(60.0);
        scene.apply(scene.diff(vec![tile.at(vec2(x.into(), 40.0) + Vec2::X * 0.3)]));
        let (size, time) = (UVec2::new(255, 80), time.into());
        let params = FrameParams { size, time, quality: Quality::Full, ..FrameParams::default() };
        (renderer.capture(&mut scene, &params).unwrap()[(x.into(), 62)].0, renderer.work())
    };
    let (_, first) = draw(40, 0);
    assert_eq!((first.tessellations, first.uploads), (1, 1));
    for (x, time) in [(90, 0), (90, 100), (200, 30)] {
        let ([red, green, ..], work) = draw(x, time);
        assert!(red.abs_diff(x) <= 1 && green == time, "{red} and {green} at {x} and {time}");
        assert_eq!(work, first);
    }
}
