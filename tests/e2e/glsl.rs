//! Shadertoy's shaders draw as they do in WebGL 2, and no shader can hurt the game.

use std::fs;

use tempfile::TempDir;

use crate::support::{
    Game, karakuri, outcome,
    packs::{Pack, assert_near},
};

const GROUND: &str = "shaders/background.glsl";
const MOSS: [u8; 3] = [0, 128, 0];
/// These pixels show the bare ground, at the top and the bottom of the window.
const TOP: (u32, u32) = (470, 5);
const BOTTOM: (u32, u32) = (470, 266);

fn fixture(name: &str) -> Pack {
    let path = format!("{}/tests/fixtures/glsl/{name}.glsl", env!("CARGO_MANIFEST_DIR"));
    Pack::new("").with(GROUND, fs::read(path).unwrap())
}

/// Makes a pack whose ground has the colour `rgb`, which may use the pixel `p`.
fn ground(manifest: &str, head: &str, rgb: &str) -> Pack {
    let main = format!("void mainImage(out vec4 c, in vec2 p) {{ c = vec4({rgb}, 1.0); }}");
    Pack::new(manifest).with(GROUND, format!("{head}\n{main}"))
}

fn play(pack: &Pack) -> Game {
    let mut game = Game::headless(&["play", "eight", "--size", "480x270", "--theme", pack.path()]);
    assert_ne!(game.state()["theme"], "lacquer", "{}", game.errors());
    game
}

/// Runs `theme check`, and returns its exit status and what it says is wrong.
fn check(pack: &Pack) -> (i32, String) {
    let data = TempDir::new().unwrap();
    let (status, _, errors) = outcome(&mut karakuri(data.path(), &["theme", "check", pack.path()]));
    (status, errors)
}

/// Defines `A24` as sixteen million statements.
fn doubling_macros() -> String {
    let doubled = (0..24).map(|it| format!("#define A{} A{it} A{it}\n", it + 1));
    let main = "void mainImage(out vec4 c, in vec2 p) { float x = 0.0; A24 c = vec4(x); }";
    format!("#define A0 x += 1.0;\n{}{main}", String::from_iter(doubled))
}

#[test]
fn ordinary_glsl_draws_the_colour_that_mesa_draws() {
    for name in [
        "component-argument",
        "const-in",
        "several-names",
        "size-from-value",
        "constant-builtins",
        "remainder",
        "mat2-with-space",
        "uniform-names",
        "slope",
        "short-circuit",
        "inverse",
        "date",
        "language",
    ] {
        println!("{name}");
        assert_near(play(&fixture(name)).shot()[TOP].0, MOSS);
    }
}

#[test]
fn prototypes_missing_returns_and_old_names_load() {
    for name in ["struct-mat2", "prototype", "no-return", "old-texture-call"] {
        let (status, errors) = check(&fixture(name));
        assert_eq!(status, 0, "{errors}");
    }
}

#[test]
fn pixels_and_texels_count_from_the_bottom() {
    let shot = play(&fixture("frag-coord")).shot();
    assert_near(shot[TOP].0, [102, 178, 255]);
    assert_near(shot[BOTTOM].0, MOSS);

    let reads = "texelFetch(iChannel0, ivec2(0), 0).r, texture(iChannel0, vec2(0.5, 0.125)).r, \
                 texelFetch(iChannel0, ivec2(0, 4), 0).g";
    let red_below = |_, y| [if y == 3 { 255 } else { 0 }, 255, 0];
    let pack = ground("", "", reads).with_picture("textures/channel0.png", (4, 4), red_below);
    assert_near(play(&pack).shot()[TOP].0, [255, 255, 0]);
}

#[test]
fn a_distant_texture_is_its_average() {
    let squares = |x: u32, y: u32| [if (x / 8 + y / 8).is_multiple_of(2) { 255 } else { 0 }; 3];
    for pack in [fixture("mipmaps"), ground("", "", "texture(iChannel0, p * 0.37).rgb")] {
        let shot = play(&pack.with_picture("textures/channel0.png", (64, 64), squares)).shot();
        (440..480).for_each(|x| assert_near(shot[(x, 2)].0, [128; 3]));
    }
}

#[test]
fn the_mouse_follows_a_drag_and_frames_are_counted() {
    let pack = ground("", "", "iMouse.xy / iResolution.xy, iMouse.z > 0.0");
    let mut game = play(&pack);
    assert_near(game.send("move 240 5; wait 0.1").shot()[TOP].0, [0, 0, 0]);
    assert_near(game.send("down; move 120 0; wait 0.1").shot()[TOP].0, [64, 255, 255]);
    assert_near(game.send("up; move 0 135; wait 0.1").shot()[TOP].0, [64, 255, 0]);

    let pack = ground("", "", "vec3(iFrame) / 255.0");
    let mut game = play(&pack);
    assert_near(game.shot()[TOP].0, [0; 3]);
    assert_near(game.send("wait 2").shot()[TOP].0, [120; 3]);
}

#[test]
fn glsl_reads_the_parameters_the_palette_and_the_frame() {
    let manifest = "colors.accent = '#004080'\nparams.glow = { default = 0.75, min = 0, max = 1 }";
    let rgb = "params.glow, palette.accent.g, frame.size.x / 960.0 + frame.events[7].strength";
    assert_near(play(&ground(manifest, "", rgb)).shot()[TOP].0, [191, 64, 128]);
}

#[test]
fn a_large_constant_array_is_read_from_a_buffer() {
    let numbers = Vec::from_iter((0..1000).map(|it| format!("{it}.0"))).join(",");
    let table = format!("const float T[] = float[]({numbers});");
    let pack = ground("", &table, "0.0, T[int(p.x) + 30] / 1000.0, 0.0");
    assert_near(play(&pack).shot()[TOP].0, MOSS);
}

#[test]
fn a_refusal_shows_the_line_the_column_and_the_cause() {
    let (status, errors) = check(&fixture("cube-map"));
    let expected = "background.glsl:3:14: cube maps and volumes are not supported; read a channel \
                    with a `vec2`\n    colour = texture(iChannel0, ray);\n             ^\n";
    assert!(status == 1 && errors.contains(expected), "{errors}");
    let (_, errors) = check(&fixture("wrong-args"));
    let expected = ":2:73: no function `smoothstep` takes the arguments of `smoothstep(0.,uv.x)`";
    assert!(errors.contains(expected), "{errors}");
}

#[test]
fn a_deeply_nested_shader_is_drawn_or_refused() {
    let nested = |open: &str, depth| format!("{}p.x{}", open.repeat(depth), ")".repeat(depth));
    let pack = ground("", "", &format!("vec3({})", nested("(", 4000)));
    assert_near(play(&pack).shot()[TOP].0, [255; 3]);

    let (status, errors) = check(&ground("", "", &format!("vec3({})", nested("(", 20_000))));
    assert!(status == 1 && errors.contains("nested too deeply"), "{errors}");

    let sum = format!(
        "fn background(p: vec2f) -> vec3f {{ let x = p.x; return vec3f(x{}); }}",
        "+x".repeat(120_000)
    );
    let (status, errors) = check(&Pack::new("").with("shaders/background.wgsl", sum));
    assert!(status == 1 && errors.contains("crashed the compiler"), "{errors}");
}

#[test]
fn an_endless_macro_is_stopped_and_the_next_edit_shows() {
    let pack = ground("", "", "1.0, 0.0, 0.0");
    let mut game = play(&pack);
    let pack = pack.with(GROUND, doubling_macros());
    game.until("the refusal", |state| state["notices"].to_string().contains("grow without end"));
    assert_near(game.shot()[TOP].0, [255, 0, 0]);

    let blue = "void mainImage(out vec4 c, in vec2 p) { c = vec4(0.0, 0.0, 1.0, 1.0); }";
    let _pack = pack.with(GROUND, blue);
    game.until("the edit", |state| !state["notices"].to_string().contains("grow without end"));
    assert_near(game.send("wait 1").shot()[TOP].0, [0, 0, 255]);
}

#[test]
fn a_constant_that_fills_the_memory_is_stopped() {
    let doubled = (0..24).map(|it| {
        let of_type = format!("mat4{}", "[2]".repeat(it + 1));
        format!("const {of_type} A{} = {of_type}(A{it}, A{it});\n", it + 1)
    });
    let head = format!("const mat4 A0 = mat4(1.0);\n{}", String::from_iter(doubled));
    let (status, errors) = check(&ground("", &head, "vec3(0.0)"));
    assert!(status == 1 && errors.contains("reading the shader takes over"), "{errors}");
}
