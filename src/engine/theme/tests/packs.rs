//! Packs as people make them, well and badly.

use super::*;

const ORANGE: Color = Color([255, 136, 0, 255]);

#[track_caller]
fn assert_refused(loaded: Result<Theme, Vec<String>>, expected: &str) {
    let problems = loaded.err().unwrap_or_default();
    assert!(problems.iter().any(|it| it.contains(expected)), "no {expected:?} in {problems:?}");
}

#[test]
fn untidy_folders_and_zips_read_like_clean_ones() {
    let manifest = "\u{feff}Name = 'Mine'\r\n[Colours]\r\nGROUND_DEEP = \"#F80\"\r\n".as_bytes();
    let picture = png(4, 4);
    let files: Files = &[
        ("__MACOSX/mine/._theme.toml", b"\0\x05"),
        ("mine/Theme.TOML", manifest),
        ("mine/Sprites/Gem_Star.PNG", &picture),
        ("mine/Sprites/._Gem_Star.PNG", b"\0\x05"),
        ("mine/Sprites/dot.SVG", SVG),
        ("mine/Sprites/dot.svg~", b"old"),
        ("mine/README.txt", b"hello"),
    ];
    for theme in [load("mine", files), load("a.ZIP", &[("a.ZIP", &zipped(files))])] {
        let theme = theme.unwrap();
        assert_eq!((theme.name.as_str(), theme.colors.get(Paint::GroundDeep)), ("Mine", ORANGE));
        let drawn = |name| drawn(&sprite(&theme, name).unwrap(), 8, ORANGE);
        assert_eq!(drawn("gem-star")[(4, 4)].0, [9, 99, 199, 255]);
        assert_eq!(drawn("dot")[(4, 4)].0, ORANGE.0);
    }
}

#[test]
fn odd_spaces_wide_signs_and_old_line_ends_read_like_plain_ones() {
    for manifest in [
        "[colors]\rtext = '#f80'\r",
        "colors.text\u{a0}=\u{3000}'#f80'",
        "［colors］\ntext＝＂＃ｆ８０＂",
    ] {
        let theme = load("p", &[("p/theme.toml", manifest.as_bytes())]).unwrap();
        assert_eq!(theme.colors.get(Paint::Text), ORANGE, "{manifest}");
    }
}

#[test]
fn text_saved_as_utf16_reads_like_utf8() {
    let utf16 = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let (manifest, shader) = (utf16("name = '池'"), utf16("// 水"));
    let theme =
        load("p", &[("p/theme.toml", &manifest), ("p/shaders/post.wgsl", &shader)]).unwrap();
    assert_eq!(theme.name, "池");
    assert_eq!(theme.shaders[Shader::Post].as_ref().unwrap().file.text().unwrap(), "// 水");
}

#[test]
fn what_is_left_out_comes_from_the_nearest_pack_that_has_it() {
    let files: Files = &[
        ("child/theme.toml", b"extends = 'parent'\nmotion.slide.ms = 500"),
        (
            "parent/theme.toml",
            b"extends = 'NEON'\ncolors.text = '#f80'\nmotion.slide = { ms = 9, ease = 'spring' }",
        ),
    ];
    let theme = load("child", files).unwrap();
    let ids: Vec<_> = theme.lineage.iter().map(Source::id).collect();
    assert_eq!(ids, ["child", "parent", "neon", "base"]);
    let slide = theme.timings[Motion::Slide];
    assert_eq!(
        (theme.colors.get(Paint::Text), slide.seconds, slide.ease),
        (ORANGE, 0.5, Ease::Spring)
    );
    assert!(theme.shaders[Shader::Post].as_ref().unwrap().file.file.starts_with("neon"));
}

#[test]
fn every_mistake_is_listed_with_its_file_line_and_cause() {
    let manifest = b"nmae = 'x'\n[colors]\nacent = '#fff'\ntext = 'red'\n[shape]\nbevel = 9\n[motion]\npop = { ease = 'bak' }";
    let files: Files = &[
        ("p/theme.toml", manifest),
        ("p/sprites/dott.svg", SVG),
        ("p/sprites/player.svg", b"<svg>\n<g>\n</svg>"),
    ];
    let problems = load("p", files).err().unwrap();
    let expected = [
        "p/theme.toml:1: unknown key `nmae`; did you mean `name`?",
        "p/theme.toml:3: unknown colour `acent`; did you mean `accent`?",
        "p/theme.toml:4: `red` is not a colour",
        "p/theme.toml:6: expected a number from 0 to 0.5, found 9",
        "p/theme.toml:8: unknown easing `bak`; did you mean `back`?",
        "p/sprites/player.svg:3: ",
    ];
    assert_eq!(problems.len(), expected.len(), "{problems:#?}");
    problems.iter().zip(expected).for_each(|(it, start)| assert!(it.starts_with(start), "{it}"));
}

#[test]
fn unreadable_and_oversized_files_are_refused() {
    let nested = |open: &str, close: &str| open.repeat(20_000) + &close.repeat(20_000);
    let deep_svg =
        format!("<svg xmlns='http://www.w3.org/2000/svg'>{}</svg>", nested("<g>", "</g>"));
    let cases: [(&str, Vec<u8>, &str); 9] = [
        ("theme.toml", b"name = 'a'\n\n[colors".into(), "theme.toml:3: "),
        ("theme.toml", b"\nname = '\x93\xfa'".into(), "theme.toml:2: this is not UTF-8"),
        ("theme.toml", format!("a = {}", nested("[", "]")).into(), "theme.toml:1: "),
        ("theme.toml", vec![b'#'; 257 << 10], "over the limit of 256 KiB"),
        ("sounds/move.wav", vec![0; 17 << 20], "over the limit of 16 MiB"),
        ("sprites/dot.png", png(16385, 1), "16384 pixels a side"),
        ("sprites/dot.png", png(9, 9)[..40].into(), "dot.png: this is not a readable PNG"),
        ("sprites/dot.svg", vec![b' '; 513 << 10], "over the limit of 512 KiB"),
        ("sprites/dot.svg", deep_svg.into(), "dot.svg"),
    ];
    for (name, bytes, expected) in cases {
        let files: Files = &[("p/theme.toml", b""), (&format!("p/{name}"), &bytes)];
        assert_refused(load("p", files), expected);
    }
    assert_refused(load("p", &[("p/notes.txt", b"")]), "there is no theme.toml");
    assert_refused(load("p.zip", &[("p.zip", b"PK")]), "not a folder or a readable zip");
}

#[test]
fn a_stray_file_is_named_in_a_warning_and_breaks_nothing() {
    let huge = vec![0; 17 << 20];
    let strays: [(&str, &[u8], &str); 8] = [
        ("sprites/dott.svg", b"?", "unknown role `dott`; did you mean `dot`?"),
        ("sprites/sketch.png", &huge, "unknown role `sketch`"),
        ("sprites/dot.jpg", b"?", "sprites/dot.svg is used in its place"),
        ("sprites/tile.bmp", b"?", "end in .png, .svg, .svgz, .webp, .jpg, .jpeg, .gif, .apng"),
        ("sprites/tne/tile.png", b"?", "unknown game `tne`; did you mean `ten`?"),
        ("sounds/win.opus", b"?", "end in .ogg, .wav, .oga, .flac, .mp3"),
        ("shaders/material.glsl", b"?", "only `background`, `post` and the buffers may be GLSL"),
        ("tile.png", b"?", "textures/, sounds/, fonts/"),
    ];
    for (name, bytes, why) in strays {
        let path = format!("p/{name}");
        let files: Files = &[("p/theme.toml", b""), ("p/sprites/dot.svg", SVG), (&path, bytes)];
        let warnings = load("p", files).unwrap().warnings;
        assert_eq!(warnings.len(), 1, "{name}");
        let Problem { file, cause, .. } = &warnings[0];
        assert!(
            Path::new(file).ends_with(name) && cause.replace('\\', "/").ends_with(why),
            "{file}: {cause}"
        );
    }
}

#[test]
fn archives_that_escape_or_swell_are_refused() {
    let in_zip = |files: Files| load("p.zip", &[("p.zip", &zipped(files))]);
    for name in ["../x.svg", "sprites/../../x.svg", "..\\x.svg"] {
        assert_refused(in_zip(&[("theme.toml", b""), (name, SVG)]), "leaves the pack");
    }
    assert_refused(in_zip(&[("theme.toml", &[b'#'; 300 << 10])]), "over the limit");
    let names: Vec<String> = (0..1001).map(|number| number.to_string()).collect();
    let many: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_refused(in_zip(&many), "more than 1000 entries");

    let root = TempDir::new().unwrap();
    write(root.path(), &[("p/theme.toml", b""), ("p/fonts/notes.txt", b"")]);
    for number in 0..5 {
        let file = fs::File::create(root.path().join(format!("p/fonts/{number}.ttf"))).unwrap();
        file.set_len(15 << 20).unwrap();
    }
    assert_refused(load_in(root.path(), "p"), "the pack is over the limit of 64 MiB");
}

#[cfg(unix)]
#[test]
fn links_may_not_leave_the_pack() {
    for (link, target, is_allowed) in [
        ("sprites/dot.svg", "../../outside/dot.svg", false),
        ("sounds", "../outside", false),
        ("sprites/dot.svg", "spark.svg", true),
    ] {
        let root = TempDir::new().unwrap();
        let files: Files =
            &[("p/theme.toml", b""), ("p/sprites/spark.svg", SVG), ("outside/dot.svg", SVG)];
        write(root.path(), files);
        std::os::unix::fs::symlink(target, root.path().join("p").join(link)).unwrap();
        match load_in(root.path(), "p") {
            loaded if is_allowed => assert!(sprite(&loaded.unwrap(), "dot").is_some()),
            loaded => assert_refused(loaded, "this link leaves the pack"),
        }
    }
}

#[test]
fn extends_may_not_loop_wander_or_go_on_for_ever() {
    let pair: Files = &[("a/theme.toml", b"extends = 'b'"), ("b/theme.toml", b"\nextends = 'a'")];
    assert_refused(load("a", pair), "b/theme.toml:2: `extends` makes a loop: a > b > a");
    for (parent, expected) in [("a", "a > a"), ("../a", "leaves"), ("noen", "did you mean `neon`")]
    {
        let manifest = format!("extends = '{parent}'");
        assert_refused(load("a", &[("a/theme.toml", manifest.as_bytes())]), expected);
    }
    let root = TempDir::new().unwrap();
    for number in 0..10 {
        let manifest = format!("extends = 'p{}'", number + 1);
        write(root.path(), &[(&format!("p{number}/theme.toml"), manifest.as_bytes())]);
    }
    assert_refused(load_in(root.path(), "p0"), "more than 8 packs deep");
}

#[test]
fn lines_that_are_not_toml_and_files_that_are_too_large_hide_no_other_mistake() {
    let files: Files = &[
        ("p/theme.toml", b"name = pond\n[colors]\ntext = #fff\nbanana = '#fff'"),
        ("p/shaders/post.wgsl", &[b' '; 300 << 10]),
        ("p/sprites/dot.png", b"junk"),
    ];
    let problems = load("p", files).err().unwrap();
    let places: Vec<_> = problems.iter().filter_map(|it| it.split(": ").next()).collect();
    let expected =
        ["theme.toml:1", "theme.toml:3", "theme.toml:4", "shaders/post.wgsl", "sprites/dot.png"];
    assert_eq!(places, expected.map(|place| format!("p/{place}")), "{problems:#?}");
    assert!(problems[2].ends_with("unknown colour `banana`"), "{problems:?}");
}

#[test]
fn a_new_pack_is_sound_whatever_its_folder_is_called() {
    let root = TempDir::new().unwrap();
    let awkward = if cfg!(windows) { "池 の' 水" } else { "池 \"の' \\水" };
    for name in ["pond", awkward] {
        write_starter(&root.path().join(name)).unwrap();
        assert_eq!(load_in(root.path(), name).unwrap().name, name);
    }
}
