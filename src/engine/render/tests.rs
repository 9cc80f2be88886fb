use std::{fs, sync::Arc};

use glam::{UVec2, Vec2, Vec3, vec2};

use super::*;
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Node, Outline, Paint, Rect, Scene},
        theme::{Library, Source},
        ui::label,
    },
    games::GAMES,
    play::art::PieceStyle,
};

fn checked(source: Source) -> Arc<CompiledTheme> {
    let theme = Library::new(None, GAMES.roles()).load(&source, &mut vec![]);
    Arc::new(CompiledTheme::check(theme.unwrap()).unwrap())
}

#[test]
fn a_piece_that_only_moves_is_lit_afresh_with_no_tessellation_and_no_upload() {
    let pack = tempfile::tempdir().unwrap();
    let light =
        "fn light(p: Lit) -> vec4f { return vec4f(p.pixel.x / 255, frame.time / 255, 0, 1); }";
    fs::create_dir(pack.path().join("shaders")).unwrap();
    fs::write(pack.path().join("shaders/light.wgsl"), light).unwrap();
    fs::write(pack.path().join("theme.toml"), "version = 2").unwrap();
    let theme = checked(Source::Path(pack.path().into()));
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

#[test]
fn a_group_is_scaled_tilted_and_clipped_with_its_text_and_nothing_is_prepared_again() {
    let (gpu, theme) = (Gpu::offscreen().unwrap(), checked(Source::DEFAULT));
    let mut renderer = Renderer::new(gpu, FontLibrary::scan(), theme).unwrap();
    let (size, quality) = (UVec2::splat(200), Quality::Still);
    let (mut scene, params) =
        (Scene::default(), FrameParams { size, quality, ..Default::default() });
    let mut draw = |scene: &mut Scene, pose: fn(Node) -> Node| {
        let word = label("HHH", 60.0).node(Key::new("word"), Rect::new(0.0, -40.0, 160.0, 80.0));
        let group = Node::group(Key::new("group")).at(vec2(20.0, 100.0)).child(word);
        scene.apply(scene.diff(vec![pose(group.seen_from(Vec3::Z * 300.0))]));
        let picture = renderer.capture(scene, &params).unwrap();
        let ink = picture.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 150);
        let ink = Rect::enclosing(ink.map(|(x, y, _)| vec2(x as f32 - 20.0, y as f32 - 100.0)));
        (ink, renderer.work())
    };
    let (flat, work) = draw(&mut scene, |group| group);
    let mut check = |pose: fn(Node) -> Node, right: f32| {
        let (ink, now) = draw(&mut scene, pose);
        assert!((ink.max.x - right).abs() <= 2.0, "{ink:?} should end at {right}");
        assert_eq!(now, work);
    };
    let turned = |x: f32| x * 1_f32.cos() * 300.0 / (300.0 + x * 1_f32.sin());
    check(|group| group.scaled(0.5), flat.max.x / 2.0);
    check(|group| group.tilted(Vec2::X), turned(flat.max.x));
    // The clip's edge crosses the bar of the first letter.
    check(|it| it.tilted(Vec2::X).clipped(Rect::new(0.0, -40.0, 22.0, 80.0)), turned(22.0));
    assert!(draw(&mut scene, |group| group.tilted(Vec2::X * 2.5)).0.is_empty());
}

#[test]
fn after_an_edit_a_figure_keeps_its_picture_until_it_has_the_new_one() {
    let pack = tempfile::tempdir().unwrap();
    let theme_with = |accent: &str| {
        fs::write(pack.path().join("theme.toml"), format!("colors.accent = '{accent}'")).unwrap();
        checked(Source::Path(pack.path().into()))
    };
    let gpu = Gpu::offscreen().unwrap();
    let mut renderer = Renderer::new(gpu.clone(), FontLibrary::scan(), theme_with("#f00")).unwrap();
    let params = FrameParams { size: UVec2::splat(400), ..FrameParams::default() };
    // There are more discs than one frame may upload.
    let disc = |index: usize| {
        let disc = Outline::circle(Vec2::ZERO, 4.0 + index as f32 / 100.0).fill(Paint::Accent);
        let place = vec2((index % 20) as f32, (index / 20) as f32) * 20.0 + 10.0;
        Node::figure(Key::new("disc").at(index), Figure::new([disc])).at(place)
    };
    let (mut scene, target) = (Scene::default(), gpu.texture(params.size, gpu.format).texture);
    scene.apply(scene.diff((0..200).map(disc).collect()));
    renderer.capture(&mut scene, &params).unwrap();

    renderer.set_theme(&theme_with("#0f0")).unwrap();
    let mut reds = Vec::new();
    while reds.is_empty() || !renderer.is_finished() {
        renderer.draw(&mut scene, &params, &target);
        let picture = canvas::read_back(&gpu, &target).unwrap();
        let colors = (0..200).map(|index| picture[(index % 20 * 20 + 10, index / 20 * 20 + 10)].0);
        let (red, other): (Vec<_>, Vec<_>) = colors.partition(|it| *it == [255, 0, 0, 255]);
        assert!(other.iter().all(|it| *it == [0, 255, 0, 255]), "{other:?}");
        reds.push(red.len());
    }
    assert!(reds[0] > 0 && reds.ends_with(&[0]), "{reds:?}");
}

#[test]
fn nothing_of_one_theme_is_left_in_the_pictures_of_the_next() {
    let theme = |name| checked(Source::BuiltIn(name));
    let (gpu, fonts, mut scene) =
        (Gpu::offscreen().unwrap(), FontLibrary::scan(), Scene::default());
    let tile = Node::figure(Key::new("tile"), PieceStyle::TILE.numbered(7)).unit(60.0);
    scene.apply(scene.diff(vec![tile.at(Vec2::splat(40.0))]));
    let params = FrameParams { size: UVec2::splat(80), ..FrameParams::default() };
    let mut used = Renderer::new(gpu.clone(), fonts.clone(), theme("lacquer")).unwrap();
    used.capture(&mut scene, &params).unwrap();
    for next in ["pixel", "pond", "paper", "lacquer"].map(theme) {
        used.set_theme(&next).unwrap();
        let mut fresh = Renderer::new(gpu.clone(), fonts.clone(), next).unwrap();
        let pictures = [&mut used, &mut fresh].map(|it| it.capture(&mut scene, &params).unwrap());
        assert!(pictures[0] == pictures[1]);
    }
}

#[test]
fn a_bar_thinner_than_a_pixel_still_shows() {
    let theme = checked(Source::DEFAULT);
    let mut renderer =
        Renderer::new(Gpu::offscreen().unwrap(), FontLibrary::scan(), theme).unwrap();
    let bar = Outline::Box(Rect::centred(vec2(12.0, 0.8)), Corner::SHARP).fill(Paint::Text);
    let mut scene = Scene::default();
    let node = Node::figure(Key::new("bar"), Figure::new([bar])).at(Vec2::splat(16.0));
    scene.apply(scene.diff(vec![node]));
    let params = FrameParams { size: UVec2::splat(32), ..FrameParams::default() };
    let picture = renderer.capture(&mut scene, &params).unwrap();
    let [bar, ground] = [16, 20].map(|y| i32::from(picture[(16, y)][0]));
    assert!(bar > ground + 40, "{bar} on {ground}");
}
