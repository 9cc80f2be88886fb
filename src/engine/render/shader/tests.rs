use std::fs;

use super::*;
use crate::{
    engine::theme::{Library, Source},
    games::GAMES,
};

/// Checks the `kind` of shader in a pack that has these files in `shaders/`.
fn check_pack(kind: Shader, files: &[(&str, &str)]) -> Result<Program, Problem> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("shaders")).unwrap();
    fs::write(folder.path().join("theme.toml"), "").unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("shaders").join(name), text).unwrap();
    }
    let library = Library::new(None, GAMES.roles());
    let theme = library.load(&Source::Path(folder.path().into()), &mut Vec::new()).unwrap();
    Program::check(kind, &theme).unwrap()
}

fn check(kind: Shader, source: &str) -> Result<Program, Problem> {
    check_pack(kind, &[(&format!("{}.wgsl", <&str>::from(kind)), source)])
}

#[test]
fn below_full_quality_a_shader_is_still_unless_it_declares_that_it_moves() {
    let body = "fn background(p: vec2f) -> vec3f { return palette.ground_deep.rgb * frame.time; }";
    for (head, moves) in [
        ("", false),
        ("const MOVES = false;", false),
        ("// const MOVES = true;\n", false),
        ("\u{feff}const MOVES = true;\r\n", true),
    ] {
        let program = check(Shader::Background, &format!("{head}{body}")).unwrap();
        let follows =
            [Quality::Full, Quality::Plain, Quality::Still].map(|it| program.follows(it).time);
        assert_eq!(follows, [true, moves, false], "{head}");
    }
}

#[test]
fn at_full_quality_a_shader_follows_what_it_reads() {
    let unused = "fn unused() -> f32 { return frame.time; }";
    for (value, expected) in [
        ("frame.board.x", Follows::NOTHING),
        ("frame.lamp.x", Follows { time: true, ..Follows::NOTHING }),
        ("frame.events[1].age", Follows { events: true, ..Follows::NOTHING }),
        ("frame.pointer.x", Follows { pointer: true, ..Follows::NOTHING }),
    ] {
        let source = format!("{unused} fn light(p: Lit) -> vec4f {{ return p.color * {value}; }}");
        let program = check(Shader::Light, &source).unwrap();
        assert_eq!(program.follows(Quality::Full), expected, "{value}");
        assert_eq!(program.follows(Quality::Plain), Follows::NOTHING, "{value}");
    }
}

#[test]
fn a_name_that_a_pack_declares_wins_and_leaves_the_engines_text_working() {
    let names = "struct Params { params: f32, color: f32 } alias Frame = f32;
        const params = Params(1.0, 2.0); const color = 1.0; const ROLE_TILE = vec2f(1.0);
        /* fn /* nested */ palette() { */ // const palette = {
        var<private> baked: f32; var<private> frame: Frame; const karakuri_linear = 1.0;
        fn previous() -> f32 { return params.params + params.color + color + frame + baked; }
        fn ground() -> f32 { return previous() * ROLE_TILE.y * palette.ground.r; }
        fn lacquer_ramp() -> f32 { return ground() * lacquer_noise(ROLE_TILE); }
        fn clamp() {} fn fract() {} fn vertex() {} fn sprite_depth() {}\n";
    for (kind, own) in [
        (
            Shader::Background,
            "struct Lit { a: f32 } fn background(p: vec2f) -> vec3f { return vec3f(Lit(lacquer_ramp()).a); }",
        ),
        (Shader::Post, "fn post(p: vec2f) -> vec3f { return picture(p) * lacquer_ramp(); }"),
        (
            Shader::Material,
            "fn material(s: Surface) -> vec4f { sprite_depth(); return s.color * lacquer_ramp(); }",
        ),
        (Shader::Light, "fn light(p: Lit) -> vec4f { return p.color * lacquer_ramp(); }"),
    ] {
        let shared = [("common.wgsl", names), (&format!("{}.wgsl", <&str>::from(kind)), own)];
        for program in [check(kind, &format!("{names}{own}")), check_pack(kind, &shared)] {
            let program = program.unwrap();
            assert!(!program.follows(Quality::Full).is_anything(), "{kind:?}");
            for name in ["params", "previous", "ground", "sprite_depth"] {
                assert!(!program.uses(name), "{kind:?} uses the engine's {name}");
            }
        }
    }
}

#[test]
fn the_picture_is_blurred_only_for_a_shader_that_reads_the_blur() {
    let glow = "fn glow(p: vec2f) -> vec3f { return blurred(p); }";
    for (body, reads_blurred) in [
        ("return blurred(p);", true),
        ("return glow(p);", true),
        ("return picture(p); /* blurred(p) */", false),
        ("let unblurred = picture(p); return unblurred;", false),
    ] {
        let source = format!("{glow} fn post(p: vec2f) -> vec3f {{ {body} }}");
        assert_eq!(check(Shader::Post, &source).unwrap().uses("blurred"), reads_blurred, "{body}");
    }
}

#[test]
fn mistakes_are_reported_at_their_line_in_the_packs_own_file() {
    use Shader::*;
    let common = ("common.wgsl", "// Shared.\nfn half(x: f32) -> f32 {\n  return x / 2.0;\n}\n");
    for (kind, file, source, line, cause) in [
        (
            Background,
            "background.wgsl",
            "fn background(p: vec2f) -> vec3f {\n  return nothing;\n}",
            2,
            "nothing",
        ),
        (
            Background,
            "background.wgsl",
            "fn background(p: vec2f) -> vec3f {\n\n  return p;\n}",
            3,
            "return",
        ),
        (
            Background,
            "background.wgsl",
            "fn background(p: vec2f) -> vec3f {\n  return vec3f(p.x);\n",
            2,
            "ends too soon",
        ),
        (
            Background,
            "background.wgsl",
            "fn background(p: vec2f) -> vec3f { return own; }\n@group(3) @binding(0) var<uniform> own: vec3f;",
            2,
            "cannot add bindings",
        ),
        (
            Background,
            "background.wgsl",
            "fn other() {}",
            1,
            "expected `fn background(pixel: vec2f) -> vec3f`",
        ),
        (
            Background,
            "background.wgsl",
            "\nfn background() -> vec3f { return vec3f(0.0); }",
            2,
            "expected `fn background(pixel",
        ),
        (Light, "light.wgsl", "fn light(p: Lit) -> vec4f {\n  return p.colour;\n}", 2, "colour"),
        (
            Light,
            "light.wgsl",
            "fn light(p: Lit) -> vec4f {\n\n  return sample_moss(p.uv);\n}",
            3,
            "sample_moss",
        ),
        (
            Effect,
            "effect.wgsl",
            "\nfn effect(e: Effect) -> vec3f { return e.color.rgb; }",
            2,
            "expected `fn effect(",
        ),
        (
            Transition,
            "transition.wgsl",
            "fn transition(p: vec2f, t: f32) -> vec3f {\n  return after(p) * params.speed;\n}",
            2,
            "speed",
        ),
        (
            Post,
            "post.glsl",
            "void mainImage(out vec4 c, in vec2 p) {\n  c = nothing;\n}",
            2,
            "nothing",
        ),
        (
            Post,
            "post.glsl",
            "void mainImage(out vec4 c, in vec2 p) {\n  c = vec4(1.0)\n\n  c = c; }",
            4,
            "expecting",
        ),
        (
            Background,
            "background.glsl",
            "float other() { return 1.0; }",
            1,
            "expected `void mainImage(",
        ),
    ] {
        let problem = check_pack(kind, &[common, (file, source)]).err().unwrap();
        assert!(problem.file.ends_with(file) && problem.cause.contains(cause), "{problem}");
        assert_eq!(problem.line, Some(line), "{problem}");
        assert!(!problem.cause.contains(names::PREFIX), "{problem}");
    }
    let files = [
        ("common.wgsl", "\nconst A = nothing;"),
        ("light.wgsl", "fn light(p: Lit) -> vec4f { return p.color; }"),
    ];
    let problem = check_pack(Light, &files).err().unwrap();
    assert!(problem.file.ends_with("common.wgsl") && problem.line == Some(2), "{problem}");
}

#[test]
fn a_large_array_becomes_a_table_or_is_refused_at_its_line() {
    let numbers = String::from_iter((0..600).map(|it| format!("{it}.0, ")));
    let vectors = String::from_iter((0..600).map(|it| format!("vec3f({it}.0), ")));
    let function = "fn background(p: vec2f) -> vec3f {";
    for (source, stride) in [
        (format!("const T = array({numbers});\n{function} return vec3f(T[u32(p.x)]); }}"), 1),
        (
            format!("{function} var T = array<f32, 600>({numbers}); return vec3f(T[u32(p.x)]); }}"),
            1,
        ),
        (
            format!(
                "const T: array<vec3f, 600> = array({vectors});{function} return T[u32(p.x)]; }}"
            ),
            4,
        ),
    ] {
        let program = check(Shader::Background, &source).unwrap();
        assert_eq!(program.tables[0].len(), 600 * stride);
        assert_eq!(f32::from_bits(program.tables[0][599 * stride]), 599.0);
        assert!(!program.source.contains("599.0"));
    }
    let unnamed = format!("{function}\n return vec3f(array<f32, 600>({numbers})[u32(p.x)]); }}");
    let problem = check(Shader::Background, &unnamed).err().unwrap();
    assert!(problem.cause.contains("over 512 numbers") && problem.line == Some(2), "{problem}");
}

#[test]
fn a_mistake_is_worded_in_the_authors_terms_at_its_column() {
    let wgsl = |body| {
        let half = "fn half(x: f32) -> f32 { return x / 2.0; }";
        ("post.wgsl", format!("{half} fn post(p: vec2f) -> vec3f {{\n{body}\n return vec3f(); }}"))
    };
    let glsl = |body| ("post.glsl", format!("void mainImage(out vec4 c, vec2 p) {{\n{body}\n}}"));
    let beside = |text| {
        ("post.glsl", format!("\n{text}\nvoid mainImage(out vec4 c, vec2 p) {{ c.r = f(); }}"))
    };
    for ((file, source), column, cause) in [
        (
            wgsl("_ = half(1.0) + half(p);"),
            17,
            "argument 1 of `half` is `vec2<f32>`, but it should be `f32`",
        ),
        (wgsl("_ = half(1.0, 2.0);"), 5, "`half` is given 2 arguments, but it takes 1"),
        (wgsl("_ = p * vec3f(p.x);"), 5, "`*` cannot be used between `vec2<f32>` and `vec3<f32>`"),
        (wgsl("let a = p.x; _ = a && true;"), 14, "Incompatible operands: LogicalAnd(f32, _)"),
        (wgsl("if p.x {}"), 4, "a condition must be `bool`, but this is `f32`"),
        (wgsl("var a = 1.0; a = p;"), 14, "this assigns `vec2<f32>` to a variable of another type"),
        (glsl("/* 色 */ c=vec4(iTime*speed);"), 22, "`speed` is not declared"),
        (
            glsl("c.r = max(1.0, max(p.x));"),
            16,
            "no function `max` takes the arguments of `max(p.x)`",
        ),
        (glsl("c = p;"), 3, "`assign`: cannot convert from `vec2` to `vec4`"),
        (beside("float f() { return f(); }"), 7, "`f` calls itself, which GLSL does not allow"),
        (
            beside("uniform float iTime;"),
            1,
            "the game declares `iTime` itself; remove this declaration",
        ),
    ] {
        let problem = check_pack(Shader::Post, &[(file, &source)]).err().unwrap();
        assert!(problem.to_string().ends_with(&format!("{file}:2:{column}: {cause}")), "{problem}");
        assert_eq!(problem.quoted_line().as_deref(), source.lines().nth(1));
    }
}

#[test]
fn glsl_moves_only_if_code_that_runs_reads_something_that_changes() {
    for (head, value, moves) in [
        ("// iTime\nfloat unused() { return iTime; }", "iResolution.x", false),
        ("float iTime = 1.0;", "iTime", false),
        ("float start = iTime;", "start", true),
        ("", "iFrame", true),
        ("", "iMouse.x", true),
        ("", "iDate.w", true),
    ] {
        let source = format!("{head}\nvoid mainImage(out vec4 c, vec2 p) {{ c = vec4({value}); }}");
        let program = check_pack(Shader::Background, &[("background.glsl", &source)]).unwrap();
        assert_eq!(program.moves(), moves, "{source}");
    }
}

#[test]
fn main_image_may_be_a_macro_or_be_wrapped_through_one() {
    let whole = "#define mainImage(c, p) c = vec4(iTime)";
    let wrapped = "void inner(out vec4 c, vec2 p);
        void mainImage(out vec4 c, vec2 p) { inner(c, p); c *= iTime; }
        #define mainImage inner
        void mainImage(out vec4 c, vec2 p) { c = vec4(1.0); }";
    for source in [whole, wrapped] {
        assert!(check_pack(Shader::Post, &[("post.glsl", source)]).unwrap().moves());
    }
}

#[test]
fn what_would_stall_a_driver_or_reach_outside_the_pack_is_refused() {
    let doubled =
        (0..30).map(|it| format!("float f{}() {{ return f{it}() + f{it}(); }}\n", it + 1));
    let doubled = format!("float f0() {{ return iTime; }}\n{}", String::from_iter(doubled));
    let include = format!(
        "#extension GL_GOOGLE_include_directive : enable\n#include \"{}/shaders/shadertoy.glsl\"",
        env!("CARGO_MANIFEST_DIR")
    );
    for (head, value, cause) in [
        (doubled.as_str(), "f30()", "too large to compile"),
        ("float all[4000000];", "all[int(p.x)]", "cannot hold over 16384 numbers"),
        ("layout(set = 1, binding = 9) uniform Own { float own; };", "own", "cannot add bindings"),
        ("layout(location = 3) in float own;", "own", "cannot add bindings"),
        (&include, "0.0", "Could not process include directive"),
    ] {
        let source = format!("{head}\nvoid mainImage(out vec4 c, vec2 p) {{ c = vec4({value}); }}");
        let problem = check_pack(Shader::Post, &[("post.glsl", &source)]).err().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn a_part_of_a_vector_that_a_variable_chooses_is_assigned_through_a_switch() {
    let source = "fn post(p: vec2f) -> vec3f {
        var color = picture(p);
        for (var i = 0; i < i32(p.x); i++) { color[i % 3] = 0.5; }
        return color;
    }";
    let program = check(Shader::Post, source).unwrap();
    assert!(program.source.matches(" = 0.5f;").count() == 3);
    assert!(program.source.contains("fn karakuri_fragment(") && program.uses("picture"));
}
