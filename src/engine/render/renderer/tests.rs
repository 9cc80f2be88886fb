//! Checks what is prepared ahead, what stands in meanwhile, and what is kept between starts.

use std::{fs, path::Path, sync::Arc};

use glam::{UVec2, Vec2, vec2};
use image::RgbaImage;

use crate::{
    engine::{
        render::{CompiledTheme, FontLibrary, FrameParams, Gpu, Quality, Renderer, canvas},
        scene::{Figure, Key, Node, Outline, Paint, Rect, Scene},
        theme::{Library, Source},
        ui::label,
    },
    games::GAMES,
    play::art::PieceStyle,
};

/// Writes a pack with this accent colour and this shade of ground, and loads it.
fn theme(pack: &Path, accent: &str, ground: f32) -> Arc<CompiledTheme> {
    let manifest = format!("colors.accent = '{accent}'");
    let shader = format!("fn background(p: vec2f) -> vec3f {{ return vec3f(p.x / {ground:?}); }}");
    fs::create_dir_all(pack.join("shaders")).unwrap();
    fs::write(pack.join("theme.toml"), manifest).unwrap();
    fs::write(pack.join("shaders/background.wgsl"), shader).unwrap();
    let theme = Library::new(None, GAMES.roles()).load(&Source::Path(pack.into()), &mut vec![]);
    Arc::new(CompiledTheme::check(theme.unwrap()).unwrap())
}

fn renderer(gpu: &Gpu, theme: Arc<CompiledTheme>) -> Renderer {
    Renderer::new(gpu.clone(), FontLibrary::scan(), theme).unwrap()
}

fn params() -> FrameParams {
    FrameParams { size: UVec2::splat(160), ..FrameParams::default() }
}

fn disc(key: Key, unit: f32) -> Node {
    let disc = Figure::new([Outline::circle(Vec2::ZERO, 1.0).fill(Paint::Accent)]);
    Node::figure(key, disc).at(vec2(110.0, 50.0)).unit(unit)
}

/// Returns a screen with a lit tile, a plain disc and a label, all with keys of its own.
fn screen(name: &str) -> Node {
    let key = Key::new(name);
    let tile = Node::figure(key.part("tile"), PieceStyle::TILE.numbered(7)).unit(60.0);
    let words = label("Seven", 18.0).node(key.part("words"), Rect::new(9., 110., 90., 30.));
    Node::group(key).children([tile.at(Vec2::splat(40.0)), disc(key.part("disc"), 20.0), words])
}

fn scene_of(node: Node) -> Scene {
    let mut scene = Scene::default();
    scene.apply(scene.diff(vec![node]));
    scene
}

/// Draws one frame as a window does, without waiting for what is missing.
fn frame(renderer: &mut Renderer, scene: &mut Scene) -> RgbaImage {
    let target = renderer.gpu.texture(params().size, renderer.gpu.format).texture;
    renderer.draw(scene, &params(), &target);
    canvas::read_back(&renderer.gpu, &target).unwrap()
}

/// A figure may lie elsewhere in the atlas, which can change the rounding of a pixel.
fn are_alike(one: &RgbaImage, other: &RgbaImage) -> bool {
    one.iter().zip(other.iter()).all(|(a, b)| a.abs_diff(*b) <= 2)
}

#[test]
fn an_expected_screen_is_whole_in_its_first_frame_whatever_its_keys() {
    let (pack, gpu) = (tempfile::tempdir().unwrap(), Gpu::offscreen().unwrap());
    let theme = theme(pack.path(), "#f00", 200.0);
    let (mut ahead, mut scene) = (renderer(&gpu, theme.clone()), Scene::default());
    ahead.capture(&mut scene, &params()).unwrap();
    ahead.expect(screen("guess"));
    while ahead.prepare_expected(&scene) {}
    let work = ahead.work();
    assert_eq!((work.tessellations, work.uploads), (2, 3));

    scene.apply(scene.diff(vec![screen("real")]));
    let first = frame(&mut ahead, &mut scene);
    assert!(ahead.is_finished() && ahead.work() == work);
    let whole = renderer(&gpu, theme).capture(&mut scene_of(screen("real")), &params());
    assert!(are_alike(&first, &whole.unwrap()));
}

#[test]
fn a_new_node_shows_its_figure_at_the_nearest_size_until_it_has_its_own() {
    let (pack, gpu) = (tempfile::tempdir().unwrap(), Gpu::offscreen().unwrap());
    let mut renderer = renderer(&gpu, theme(pack.path(), "#f00", 200.0));
    let sizes = [4.0, 30.0, 75.0].map(|unit| disc(Key::new("old").at(unit as usize), unit));
    let mut scene = scene_of(Node::group(Key::new("old")).children(sizes));
    renderer.capture(&mut scene, &params()).unwrap();

    scene.apply(scene.diff(vec![disc(Key::new("new"), 40.0)]));
    renderer.assets.skip_next_delivery();
    let picture = frame(&mut renderer, &mut scene);
    assert!(!renderer.is_finished() && !renderer.has_gaps());
    assert_eq!(renderer.assets.entry_of(&scene.drawn_items()[0]).unwrap().scale, 30.0);
    assert_eq!([146, 154].map(|x| picture[(x, 50)].0 == [255, 0, 0, 255]), [true, false]);

    scene.apply(scene.diff(vec![screen("unknown")]));
    renderer.assets.skip_next_delivery();
    frame(&mut renderer, &mut scene);
    assert!(renderer.has_gaps());
}

#[test]
fn a_second_start_bakes_nothing_unless_something_that_it_depends_on_has_changed() {
    let [pack, cache] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let gpu = Gpu::offscreen().unwrap();
    // Returns how many figures a start bakes, having checked its picture against one with no cache.
    let start = |accent, ground, params: FrameParams| {
        let theme = theme(pack.path(), accent, ground);
        let (mut cached, mut plain) = (renderer(&gpu, theme.clone()), renderer(&gpu, theme));
        cached.keep_bakes_in(cache.path());
        let [one, other] = [&mut cached, &mut plain]
            .map(|it| it.capture(&mut scene_of(screen("home")), &params).unwrap());
        assert!(are_alike(&one, &other));
        cached.work().tessellations
    };
    let twice = |accent, ground, params: FrameParams| {
        [start(accent, ground, params.clone()), start(accent, ground, params)]
    };
    for quality in [Quality::Plain, Quality::Full] {
        assert_eq!(twice("#f00", 200.0, FrameParams { quality, ..params() }), [2, 0]);
    }
    assert_eq!(twice("#0f0", 200.0, params()), [2, 0]);
    assert_eq!(twice("#0f0", 400.0, params()), [2, 0]);
    let tomorrow = FrameParams { date: [2027.0, 0.0, 1.0, 0.0], ..params() };
    assert_eq!(start("#0f0", 400.0, tomorrow), 0);
    let wider = FrameParams { size: UVec2::new(200, 160), ..params() };
    assert_eq!(twice("#0f0", 400.0, wider), [2, 0]);

    for file in fs::read_dir(cache.path().join("baked")).unwrap() {
        let path = file.unwrap().path();
        let mut bytes = fs::read(&path).unwrap();
        bytes[5000..6000].fill(0x55);
        fs::write(path, bytes).unwrap();
    }
    assert_eq!(twice("#0f0", 400.0, params()), [2, 0]);
}

#[test]
fn the_pipelines_of_a_shader_before_an_edit_are_not_kept() {
    let (pack, gpu) = (tempfile::tempdir().unwrap(), Gpu::offscreen().unwrap());
    let counts = [100.0, 200.0, 300.0].map(|ground| {
        theme(pack.path(), "#f00", ground).compile(&gpu, 1).unwrap();
        gpu.pipelines.count()
    });
    assert_eq!(counts, [counts[0]; 3]);
}
