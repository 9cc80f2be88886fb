//! What the shaders and sprites of a pack draw, and when.

use std::collections::HashSet;

use crate::support::{
    Game, frames_in,
    packs::{Pack, assert_near, color_at, hinted_swap, recipe},
    pictures, pixel,
};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];
const YELLOW: [u8; 3] = [255, 255, 0];

fn light(body: &str) -> Pack {
    Pack::new("").with("shaders/light.wgsl", format!("fn light(p: Lit) -> vec4f {{ {body} }}"))
}

/// Returns how many frames are drawn while the script runs.
/// The reference was drawn by the first release.
#[test]
fn a_version_1_pack_draws_as_it_did() {
    let pack = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v1/pack");
    for quality in ["auto", "full"] {
        let mut game = Game::headless(&[
            "play",
            "gems",
            "--seed",
            "3",
            "--size",
            "800x446",
            "--theme",
            pack,
            "--quality",
            quality,
        ]);
        assert!(frames_in(game.send("settle"), "wait 1") >= 59);
        let released =
            image::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/pictures/version-1-gems.png"));
        let released = released.unwrap().into_rgb8();
        let shot = pictures::placed_as_released(&mut game, [268, 84, 66], [800, 500]);
        // Only the board and its frame are compared, since the game draws the rest.
        let board = |picture| image::imageops::crop_imm(picture, 222, 38, 356, 422).to_image();
        assert!(pictures::difference(&board(&shot), &board(&released)) < 0.001);
    }
}

#[test]
fn the_light_knows_each_piece_and_leaves_its_lettering() {
    let pack = light(
        "return select(p.color, vec4f(f32(p.role == ROLE_DAUGHTER), p.selected, f32(p.piece == ROLE_FATHER), 1), p.kind == PIECE);",
    )
    .with("shaders/material.wgsl", "fn material(s: Surface) -> vec4f { return s.color; }");
    for (quality, held) in [("full", GREEN), ("plain", [0; 3])] {
        let mut game = pack.play("klotski", quality);
        let (state, shot) = (game.state(), game.shot());
        assert_eq!(state["quality"], quality);
        assert_near(color_at(&shot, &state, -0.2, 0.75), RED);
        assert_near(color_at(&shot, &state, -0.3, 0.0), BLUE);
        assert_near(color_at(&shot, &state, -0.3, 3.0), [0; 3]);
        assert!(
            (0..40).any(|step| color_at(&shot, &state, 0.5, 1.0 + f64::from(step) / 40.0)[2] > 150)
        );
        let shot = game.send(&format!("move {}; down; wait 0.5", pixel(&state, 4, 0))).shot();
        assert_near(color_at(&shot, &state, 3.65, -0.3), held);
    }
}

#[test]
fn the_light_sees_a_pieces_speed_and_then_its_rest() {
    let pack =
        light("return vec4f(f32(p.velocity.x > 1), f32(any(p.velocity != vec2f(0))), 1, 1);");
    let mut game = pack.play("klotski", "full");
    let state = game.state();
    let drag =
        format!("move {}; down; move {}; wait 0.01", pixel(&state, 4, 0), pixel(&state, 4, 0.6));
    assert_near(color_at(&game.send(&drag).shot(), &state, 3.6, 0.6), [255; 3]);
    assert_near(color_at(&game.send("wait 0.5").shot(), &state, 3.6, 0.6), BLUE);
}

#[test]
fn a_material_bakes_from_textures_and_art_for_the_light_and_post_sees_beyond_white() {
    let material = "const SHADES_SPRITES = true;
        fn material(s: Surface) -> vec4f {
            baked.extra = vec4f(sample_moss(s.uv).g * params.share, f32(lettering_depth(s.position) > -0.1), 0, 0);
            return select(s.color, vec4f(sprite_color(s.position).bgr * f32(sprite_depth(s.position) > 0.05), 1), s.has_sprite);
        }";
    let pack =
        Pack::new("[params]\nshare = { label = \"Share\", default = 0.5, min = 0, max = 1 }")
            .with("shaders/common.wgsl", "const GAIN = 4.0;")
            .with("shaders/material.wgsl", material)
            .with(
                "shaders/light.wgsl",
                "fn light(p: Lit) -> vec4f { return vec4f(p.extra.rg, p.color.b, 1) * GAIN; }",
            )
            .with("shaders/post.wgsl", "fn post(p: vec2f) -> vec3f { return picture(p) / GAIN; }")
            .with_picture("textures/moss.png", (2, 2), |_, _| GREEN)
            .with_picture("sprites/ten/tile.png", (2, 2), |_, _| RED);
    let mut game = pack.play("ten", "full");
    let (state, shot) = (game.state(), game.shot());
    assert_near(color_at(&shot, &state, 0.0, 0.37), [128, 0, 255]);
    assert_near(color_at(&shot, &state, 0.0, 0.44), [128, 0, 0]);
    assert!(
        (0..30)
            .any(|step| color_at(&shot, &state, 0.0, f64::from(step) / 100.0) == [128, 255, 255])
    );
}

#[test]
fn shaders_are_told_of_the_board_and_of_a_move() {
    let ground = "fn background(p: vec2f) -> vec3f {
        let e = frame.events[0];
        let is_near = e.strength > 0 && e.kind == EVENT_MOVE && distance(p, e.place) < frame.cell * 0.1;
        return vec3f(f32(is_near), f32(all(p > frame.board.xy) && all(p < frame.board.zw)), 0);
    }";
    let pack = light("return vec4f(ground(p.pixel), 1);")
        .with("shaders/background.wgsl", ground)
        .with("shaders/material.wgsl", "fn material(s: Surface) -> vec4f { return select(s.color, vec4f(0), s.kind == FLAT); }");
    let mut game = pack.play("gems", "full");
    let (state, [row, col]) = hinted_swap(&mut game);
    let shot = game.send("wait 0.02").shot();
    assert_near(color_at(&shot, &state, row, col), YELLOW);
    assert_near(color_at(&shot, &state, -0.5, -0.5), GREEN);
    assert_near(color_at(&shot, &state, 1.0, -0.65), [0; 3]);
}

#[test]
fn effects_go_through_the_packs_shader() {
    let effect = "fn effect(e: Effect) -> vec4f { return vec4f(0, 1, 0, 1) * f32(e.role == EFFECT_FLASH && e.age > 0); }";
    let pack = Pack::new("").with("shaders/effect.wgsl", effect);
    let mut game = pack.play("gems", "plain");
    hinted_swap(&mut game);
    let green = |game: &mut Game| game.shot().pixels().filter(|it| it.0 == GREEN).count();
    assert!(green(game.send("wait 0.32")) > 10_000);
    assert_eq!(green(game.send("settle")), 0);
}

#[test]
fn a_pack_comes_on_through_its_transition() {
    let wipe = "fn transition(p: vec2f, t: f32) -> vec3f { return select(before(p), after(p).gbr, p.x < t * frame.size.x); }";
    let ground = |color| format!("fn background(p: vec2f) -> vec3f {{ return vec3f({color}); }}");
    let pack = Pack::new("").with("shaders/background.wgsl", ground("1, 0, 0"));
    let next = Pack::new("name = \"Next\"")
        .with("shaders/transition.wgsl", wipe)
        .with("shaders/background.wgsl", ground("0, 0, 1"));
    let mut game = pack.play("eight", "plain");
    game.shot();
    assert_eq!(game.send(&format!("drop {}", next.path())).state()["theme"], "Next");
    let shot = game.send("wait 0.05").shot();
    assert_eq!([shot[(1, 498)].0, shot[(798, 498)].0], [GREEN, RED]);
}

#[test]
fn a_trail_fades_and_then_no_frame_is_drawn() {
    let pack = Pack::new("").with(
        "shaders/post.wgsl",
        "fn post(p: vec2f) -> vec3f { return max(picture(p), previous(p) * 0.5); }",
    );
    let mut game = pack.play("gems", "auto");
    let state = game.state();
    let before = game.shot();
    let after = game.send("key Escape; wait 0.5").shot();
    let [was, is] =
        [&before, &after].map(|it| color_at(it, &state, 0.0, 0.0).into_iter().max().unwrap());
    assert!(is.abs_diff(was / 2) < 3, "{was} then {is}");
    assert_eq!(frames_in(game.send("key Escape; wait 3"), "wait 2"), 0);
}

#[test]
fn the_lamp_leans_towards_the_pointer_and_rests_when_nobody_plays() {
    let pack = light("return vec4f(frame.lamp.xy / frame.size, 0, 1);");
    let mut game = pack.play("klotski", "full");
    let state = game.state();
    let mut lamp_x =
        |pointer| color_at(&game.send(pointer).send("wait 1").shot(), &state, 4.0, 1.5)[0];
    assert!(lamp_x("move 5 5") + 100 < lamp_x("move 795 5"));
    for (away, back) in [("focus off", "focus on"), ("key Escape", "key Escape")] {
        assert!(frames_in(&mut game, "wait 1") >= 60);
        assert_eq!(frames_in(game.send(away).send("wait 4.5"), "wait 5"), 0, "{away}");
        game.send(back);
    }
    assert_eq!(frames_in(pack.play("klotski", "plain").send("wait 0.1"), "wait 2"), 0);

    let data = tempfile::tempdir().unwrap();
    std::fs::write(
        data.path().join("settings.toml"),
        "comfort.reduced_motion = true\ndisplay.quality = \"full\"",
    )
    .unwrap();
    let mut calm = Game::headless_in(data.path(), &["play", "klotski", "--theme", pack.path()]);
    assert_eq!(calm.send("settle; wait 0.1").state()["quality"], "full");
    assert_eq!(frames_in(&mut calm, "wait 2"), 0);
}

#[test]
fn a_character_walks_and_faces_its_way_with_crisp_pixels() {
    let manifest = "[sprites]\nfilter = \"nearest\"
        player = { frames = 2, fps = 10, rows = [\"right\", \"down\", \"left\", \"up\"], turn = false, eyes = false }";
    let cell =
        |x: u32, y: u32| [x as u8 / 4 * 200, y as u8 / 4 * 60, if y % 4 < 2 { 255 } else { 99 }];
    let pack = Pack::new(manifest).with_picture("sprites/player.png", (8, 16), cell);
    let mut game = pack.play("maze", "plain");
    let mut seen = HashSet::new();
    for (row, key) in [(0, "Right"), (1, "Down"), (2, "Left"), (3, "Up")] {
        for _ in 0..2 {
            let (shot, state) = (game.send(&format!("key {key}; wait 0.1")).shot(), game.state());
            let [x, y] =
                [0, 1].map(|axis| state["drawn"][0][axis].as_f64().unwrap().round() as u32);
            let [top, bottom] = [y - 2, y + 1].map(|y| shot[(x, y)].0);
            assert_eq!((top[2], bottom[2], top[1] % 60), (255, 99, 0), "{key}");
            seen.insert((top[0], top[1] == row * 60));
        }
    }
    assert!(seen.contains(&(0, true)) && seen.contains(&(200, true)), "{seen:?}");
}

#[test]
fn a_nine_slice_border_keeps_its_width_and_nothing_shows_through_a_tile() {
    let bordered = |x, y| if (2..6).contains(&x) && (2..6).contains(&y) { BLUE } else { GREEN };
    let pack = Pack::new("[colors]\ntile-ink = \"#0000\"\n[sprites]\nfilter = \"nearest\"\nbutton = { slice = [2, 2, 2, 2] }")
        .with_picture("sprites/button.png", (8, 8), bordered)
        .with_picture("sprites/tile.png", (1, 1), |_, _| RED)
        .with("sprites/tile-home.svg", r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="1"/></svg>"#);
    let mut game = pack.play("eight", "plain");
    let (state, shot) = (game.state(), game.shot());
    for (cell, tile) in (0_u32..).zip(state["board"].as_array().unwrap()) {
        let line = |step| {
            color_at(
                &shot,
                &state,
                f64::from(cell / 3),
                f64::from(cell % 3) + f64::from(step) / 100.0,
            )
        };
        let red = (-40..40).filter(|&step| line(step) == RED).count();
        assert_eq!(red, if *tile == 0 || *tile == cell + 1 { 0 } else { 80 }, "tile {tile}");
    }
    // The tools beside a board have no plates, so the border is measured on a button of a question.
    let (state, shot) = (game.send("key G; settle").state(), game.shot());
    let mut controls = state["controls"].as_array().unwrap().iter();
    let button = controls.find(|control| control["name"] == "Keep playing").unwrap();
    let [x, y] = ["x", "y"].map(|axis| button[axis].as_u64().unwrap() as u32);
    let border = |way: Vec<(u32, u32)>| {
        let is_green = way.into_iter().map(|pixel| shot[pixel].0 == GREEN);
        is_green.skip_while(|&it| !it).take_while(|&it| it).count()
    };
    let left = border((0..x).rev().map(|x| (x, y)).collect());
    assert_eq!(left, border((0..y).rev().map(|y| (x, y)).collect()));
    assert!((1..5).contains(&left), "{left}");
}

#[test]
fn a_large_array_is_read_rightly() {
    let numbers = String::from_iter((0..8000).map(|it| format!("{}, ", it % 256)));
    let ground = format!(
        "const T = array<f32, 8000>({numbers});
        fn background(p: vec2f) -> vec3f {{ return vec3f(T[u32(p.x) + 7680] / 255); }}"
    );
    let pack = Pack::new("").with("shaders/background.wgsl", ground);
    assert_eq!(pack.play("eight", "plain").shot()[(77, 1)].0, [77; 3]);
}

#[test]
fn a_familys_photos_by_the_recipe() {
    let quarters = |side: u32| {
        move |x: u32, y: u32| {
            [[RED, GREEN], [BLUE, YELLOW]][usize::from(y >= side / 2)][usize::from(x >= side / 2)]
        }
    };
    let mut camera = Vec::new();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut camera, 95);
    // The one EXIF entry says that the picture is to be turned a quarter clockwise.
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    image::ImageEncoder::set_exif_metadata(&mut encoder, exif.into()).unwrap();
    encoder
        .encode_image(&image::RgbImage::from_fn(96, 96, |x, y| quarters(96)(x, y).into()))
        .unwrap();
    let pack = Pack::new("")
        .with("theme.toml", recipe("### A family's photos", "toml"))
        .with("textures/wall.jpg", camera)
        .with_picture("textures/family.jpg", (96, 96), quarters(96))
        .with_picture("sprites/anna.jpg", (64, 48), |_, _| GREEN)
        .with_picture("sprites/ben.jpg", (64, 48), |_, _| BLUE)
        .with("sounds/music.mp3", include_bytes!("../fixtures/sounds/tagged.mp3"));

    let mut game = pack.play("eight", "auto");
    let (state, shot) = (game.state(), game.shot());
    assert_near(shot[(2, 2)].0, [0, 0, 204]);
    assert_near(shot[(797, 2)].0, [204, 0, 0]);
    for (tile, color) in [(1, RED), (3, GREEN), (7, BLUE)] {
        let cell =
            state["board"].as_array().unwrap().iter().position(|it| *it == tile).unwrap() as u32;
        assert_near(color_at(&shot, &state, f64::from(cell / 3), f64::from(cell % 3)), color);
    }

    let mut game = pack.play("klotski", "auto");
    let (state, shot) = (game.state(), game.shot());
    let is_lettered = |row, col: f64| {
        (-30..30).any(|step| color_at(&shot, &state, row, col + f64::from(step) / 100.0)[0] > 120)
    };
    assert_near(color_at(&shot, &state, 0.5, 1.5), GREEN);
    assert_near(color_at(&shot, &state, 0.5, 0.0), BLUE);
    assert_eq!(
        [is_lettered(1.33, 1.5), is_lettered(0.5, 1.5), is_lettered(1.33, 0.0)],
        [true, false, false]
    );
}

#[test]
fn a_shadertoy_ground_by_the_recipe_moves_and_leaves_text_readable() {
    let post = "#define turn(a) mat2(cos(a + vec4(0, 11, 33, 0)))
        vec4 read(sampler2D from, vec2 at) { return texture(from, at); }
        void mainImage(out vec4 O, vec2 U) { O = read(iChannel0, U / iResolution.xy); O.rg *= turn(0.); }";
    let pack = Pack::new("")
        .with("shaders/background.glsl", recipe("### A Shadertoy ground", "glsl"))
        .with("shaders/post.glsl", post);
    let mut game = pack.play("eight", "auto");
    let (first, second) = (game.shot(), game.send("wait 0.5").shot());
    assert!(first[(2, 2)][0] > 250 && first[(2, 497)][0] < 5, "y runs upwards");
    assert!(first[(2, 2)][1].abs_diff(second[(2, 2)][1]) > 50);
    // The ground's blue channel is full everywhere. No ground may touch the title's letters.
    let title = image::imageops::crop_imm(&first, 0, 0, 170, 90).to_image();
    let letters = Vec::from_iter(
        title.enumerate_pixels().filter(|(.., it)| it[0] > 230 && (200..235).contains(&it[2])),
    );
    assert!(letters.len() > 100, "{}", letters.len());
    for (x, y, _) in letters {
        assert!(
            [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].iter().all(|&at| first[at][2] < 240)
        );
    }
}
