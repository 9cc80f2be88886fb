//! Words, kinds of parameters, easings, heading fonts, and what differs by game.

use super::*;
use crate::engine::{locale::Language, render::CompiledTheme};

fn of_manifest(manifest: &str) -> Result<Theme, Vec<String>> {
    load(".", &[("theme.toml", manifest.as_bytes())])
}

#[test]
fn a_word_comes_whole_from_the_nearest_pack_that_gives_it() {
    let theme = of_manifest("extends = 'paper'\nwords.gem-star = { en = 'suns' }").unwrap();
    let word = |name| theme.words[name].get(Language::JAPANESE);
    assert_eq!([word("gem-star"), word("gem-triangle")], ["suns", "山"]);
    assert!(of_manifest("").unwrap().words.is_empty());
    let problems =
        of_manifest("[words]\ngem-dimond = 'x'\ncage = { english = 'x' }").err().unwrap();
    assert!(problems[0].contains("did you mean `gem-diamond`"), "{problems:?}");
    assert!(problems[1].contains(":3: expected a language's code"), "{problems:?}");
}

#[test]
fn each_kind_of_parameter_is_laid_out_as_a_shader_reads_it() {
    let manifest = "[params]\nrain.default = true\nwater.default = '#ff0000'\n\
                    fish = { type = 'whole', default = -2, min = -5, max = 5 }\nold = { default = '100', max = 200 }";
    let params = of_manifest(manifest).unwrap().params;
    let defaults = Vec::from_iter(params.iter().map(|param| param.default));
    let one = 1f32.to_bits();
    let expected = [one, 0, 0, 0, one, 0, 0, one, (-2i32).cast_unsigned(), 100f32.to_bits()];
    assert_eq!(Param::uniform_words(&params, &defaults), expected);
    assert_eq!(
        [params[0].nearest(0.7), params[2].nearest(9.0), params[3].nearest(0.7)],
        [1.0, 5.0, 0.7]
    );
    for (wrong, cause) in [
        ("{ default = true, max = 3 }", "has no `min` or `max`"),
        ("{ default = '#f008' }", "an opaque colour"),
        ("{ type = 'whole', default = 0.5 }", "a whole number"),
    ] {
        assert!(of_manifest(&format!("params.a = {wrong}")).err().unwrap()[0].contains(cause));
    }
}

#[test]
fn a_bezier_curve_is_written_as_a_list_or_as_in_css() {
    for ease in ["[0.2, -0.5, 0, 1]", "'cubic-bezier(.2, -0.5, 0, 1)'"] {
        let theme = of_manifest(&format!("motion.slide.ease = {ease}")).unwrap();
        assert_eq!(theme.timings[Motion::Slide].ease, Ease::Bezier([0.2, -0.5, 0.0, 1.0]));
    }
    for ease in ["[2, 0, 0, 1]", "[0, 0, 1]", "'cubic-bezier(0, nan, 0, 1)'"] {
        let problems = of_manifest(&format!("motion.slide.ease = {ease}")).err().unwrap();
        assert!(problems[0].contains("x1, y1, x2 and y2"), "{problems:?}");
    }
}

#[test]
fn a_heading_file_is_kept_out_of_the_text_and_is_inherited_only_with_it() {
    let files: Files = &[
        ("a/theme.toml", b"font.heading = 'Big_Face'"),
        ("a/fonts/big-face.ttf", b""),
        ("same/theme.toml", b"extends = 'a'"),
        ("other/theme.toml", b"extends = 'a'\nfont.family = 'Other'"),
    ];
    let font = load("same", files).unwrap().font;
    assert!(matches!(font.heading, Some(HeadingFont::File(_))) && font.needed.is_empty());
    assert_eq!((font.files.len(), font.family.as_deref()), (0, Some("M PLUS 2")));
    assert!(load("other", files).unwrap().font.heading.is_none());
}

#[test]
fn only_a_game_that_differs_gets_a_theme_of_its_own() {
    let (wall, manifest) =
        (png(2, 2), b"[gems.colors]\ntext = '#111'\n[maze.ground]\nimage = 'wall'");
    let shader = b"fn background(pixel: vec2f) -> vec3f { return vec3f(1.0); }";
    let files: Files = &[
        ("theme.toml", manifest),
        ("textures/wall.png", &wall),
        ("shaders/background.wgsl", shader),
        ("shaders/ten/background.wgsl", shader),
        ("sounds/eight/move.wav", b"RIFF"),
    ];
    let root = TempDir::new().unwrap();
    write(root.path(), files);
    let theme = load_in(root.path(), ".").unwrap();
    assert_eq!(theme.warnings, []);
    assert_eq!(Vec::from_iter(theme.by_game.keys().copied()), ["gems", "maze", "ten"]);
    let gems = &theme.by_game["gems"].colors;
    assert_eq!([Paint::Text, Paint::SlipInk].map(|it| gems.get(it)), [Color::rgb(0x111111); 2]);
    assert_ne!(theme.colors.get(Paint::Text), gems.get(Paint::Text));
    assert!(theme.ground.image.is_none() && theme.by_game["maze"].ground.image.is_some());
    assert!(
        theme.by_game["ten"].shaders[Shader::Background]
            .as_ref()
            .unwrap()
            .file
            .file
            .contains("ten")
    );
    let moves = [&theme.sounds.by_game["eight"], &theme.sounds.effects]
        .map(|it| it[&Sound::Move].is_built_in());
    assert_eq!(moves, [false, true]);
    assert_eq!(library().zip(&Source::Path(root.path().into())).ok().unwrap().left_out, []);
}

#[test]
fn a_game_can_wire_its_ground_to_a_buffer_that_no_other_runs() {
    let code = b"void mainImage(out vec4 c, in vec2 p) { c = texture(iChannel0, p); }";
    let files: Files = &[
        ("theme.toml", b"gems.channels.background = ['buffer-a']"),
        ("shaders/gems/background.glsl", code),
        ("shaders/gems/buffer-a.glsl", code),
    ];
    let theme = load(".", files).unwrap();
    assert_eq!(theme.by_game["gems"].channels.buffers, [Shader::BufferA]);
    assert!(theme.channels.buffers.is_empty() && theme.warnings.is_empty());
}

#[test]
fn a_mistake_in_one_games_ground_breaks_the_pack_and_is_said_once() {
    assert_eq!(of_manifest("gems.ground.image = 'lost'").err().unwrap().len(), 1);
    assert_eq!(
        of_manifest("ground.image = 'lost'\ngems.colors.text = '#fff'").err().unwrap().len(),
        1
    );
    let theme = load(".", &[("theme.toml", b""), ("shaders/gems/post.wgsl", b"fn post(")]).unwrap();
    assert!(CompiledTheme::check(theme).err().unwrap()[0].file.ends_with("post.wgsl"));
}

#[test]
fn the_list_of_parts_has_every_declared_role_and_says_whose_each_is() {
    let root = TempDir::new().unwrap();
    write(
        root.path(),
        &[("theme.toml", b"colors.text = '#eee'"), ("sprites/gems/emblem.svg", SVG)],
    );
    let source = Source::Path(root.path().into());
    let parts = library().parts(&source);
    let from = |name: &str| parts.iter().find(|part| part.name == name).unwrap().from.clone();
    assert_eq!([from("gems/emblem"), from("text")], [Some(source.clone()), Some(source.clone())]);
    assert_eq!(
        [from("klotski/father"), from("crane")],
        [Some(Source::DEFAULT), Some(Source::BASE)]
    );
    assert_eq!([from("maze/emblem"), from("eight/tile-15")], [None, None]);
    for art in GAMES.roles().art {
        assert!(parts.iter().any(|part| matches!(part.kind, PartKind::Sprite(it, _) if it == art)));
    }
}
