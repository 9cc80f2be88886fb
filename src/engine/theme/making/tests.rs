use image::{ImageFormat, Rgb, RgbImage};
use serde_json::json;
use tempfile::TempDir;

use super::*;
use crate::{
    engine::{scene::Paint, theme::Theme},
    games::GAMES,
};

const SECRET: &str = "35.2N 139.1E";
const CODE: &str = "void mainImage(out vec4 c, in vec2 p) { c = vec4(0, 0.5, 0, 1); }";

fn library() -> Library {
    Library::new(None, GAMES.roles())
}

fn load(folder: &Path) -> Theme {
    let mut problems = Vec::new();
    let theme = library().load(&Source::Path(folder.into()), &mut problems);
    assert_eq!(problems, []);
    theme.unwrap()
}

fn written(pack: &NewPack) -> (TempDir, Theme) {
    let folder = TempDir::new().unwrap();
    pack.write(folder.path()).unwrap();
    let theme = load(folder.path());
    assert_eq!(theme.warnings, []);
    (folder, theme)
}

fn made_from(name: &str, bytes: impl AsRef<[u8]>) -> Result<NewPack, Problem> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    assert!(NewPack::is_source(&folder.path().join(name)), "{name}");
    library().make_from_file(&folder.path().join(name))
}

/// Makes a picture that is `most` but for a stripe of `some`.
fn picture(most: [u8; 3], some: [u8; 3], format: ImageFormat) -> Vec<u8> {
    let mut bytes = io::Cursor::new(Vec::new());
    let pixels = RgbImage::from_fn(200, 8, |x, _| Rgb(if x < 24 { some } else { most }));
    pixels.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_picture_gives_its_commonest_hue_to_the_base_and_its_most_vivid_to_the_accent() {
    let (green, pink) = ([40, 110, 60], [240, 60, 150]);
    let pack = made_from("Summer \"24\".PNG", picture(green, pink, ImageFormat::Png)).unwrap();
    let (_folder, theme) = written(&pack);
    assert_eq!((&*theme.name, &*pack.folder_name()), ("Summer \"24\"", "summer-24"));
    assert_eq!(theme.ground.image.unwrap().pixels[(100, 4)].0, [40, 110, 60, 255]);
    for (main, [red, green, blue]) in [(MainColor::Base, green), (MainColor::Accent, pink)] {
        let wanted = Tint::of(crate::engine::scene::Color([red, green, blue, 255])).hue;
        assert!((main.tint_in(&theme.colors).hue - wanted).abs() < 0.02, "{main:?}");
    }
}

#[test]
fn text_can_be_read_whether_the_picture_is_dark_bright_grey_or_garish() {
    let levels = [0, 128, 255];
    let colors = levels.map(|red| levels.map(|green| levels.map(|blue| [red, green, blue])));
    for &color in colors.as_flattened().as_flattened().iter().step_by(2) {
        let pack = made_from("a.png", picture(color, color, ImageFormat::Png)).unwrap();
        let colors = written(&pack).1.colors;
        let backs = [Paint::Panel, Paint::Dialog, Paint::Bay, Paint::LitBay, Paint::Machine];
        let inks = [Paint::Text, Paint::TextQuiet, Paint::Accent, Paint::Warning];
        let pairs = backs.into_iter().flat_map(|back| inks.map(|ink| (back, ink)));
        let others = [
            (Paint::Accent, Paint::OnAccent),
            (Paint::Key, Paint::KeyInk),
            (Paint::Slip, Paint::SlipInk),
            (Paint::Slip, Paint::SlipAccent),
        ];
        for (back, ink) in pairs.chain(others) {
            assert!(
                colors.get(back).contrast(colors.get(ink)) >= 4.5,
                "{ink:?} on {back:?}: {color:?}"
            );
        }
    }
}

#[test]
fn the_packs_copy_of_a_photo_has_no_metadata() {
    let jpeg = picture([9, 9, 9], [99, 99, 99], ImageFormat::Jpeg);
    let comment = [&[0xFF, 0xFE, 0, SECRET.len() as u8 + 2], SECRET.as_bytes()].concat();
    let pack = made_from("no extension", [&jpeg[..2], &comment, &jpeg[2..]].concat()).unwrap();
    assert_eq!(pack.files["textures/picture.jpg"], jpeg);
}

#[test]
fn code_goes_where_its_function_belongs_and_anything_else_is_refused_with_its_cause() {
    let post = "fn post(pixel: vec2f) -> vec3f { return vec3f(0.0); }";
    for (name, code, path) in [
        ("a.frag", CODE, "shaders/background.glsl"),
        ("a.txt", CODE, "shaders/background.glsl"),
        ("post.glsl", CODE, "shaders/post.glsl"),
        ("a.wgsl", post, "shaders/post.wgsl"),
    ] {
        assert_eq!(
            Vec::from_iter(made_from(name, code).unwrap().files),
            [(path.into(), code.into())]
        );
    }
    let fenced = made_from("a.glsl", format!("```glsl\n{CODE}```\n")).unwrap();
    assert_eq!(fenced.files["shaders/background.glsl"], CODE.as_bytes());
    let two = json!([{ "renderpass": [] }, { "renderpass": [] }]).to_string();
    for (name, text, cause) in [
        ("a.glsl", "void main() {}", "this is not a shader"),
        ("IMG_1.HEIC", "\0\0\0\x18ftypheic", "save it as JPEG"),
        ("a.json", &two, "holds 2 shaders"),
        ("a.json", "{\"renderpass\": [", "not valid JSON"),
        ("a.json", "{\"renderpass\": []}", "no Image tab"),
    ] {
        let problem = made_from(name, text).err().unwrap();
        assert!(problem.cause.contains(cause), "{problem}");
    }
}

#[test]
fn both_forms_of_shadertoys_json_give_passes_channels_stand_ins_and_credits() {
    let shader = |[kind, address]: [&str; 2], id: serde_json::Value| {
        let sampler = json!({ "filter": "nearest", "wrap": "repeat" });
        let inputs = json!([
            { "channel": 2, "id": 9, kind: "texture", address: "/media/a/0123456789.jpg" },
            { "channel": 0, "id": id, kind: "buffer", "sampler": sampler },
            { "channel": 3, "id": 8, kind: "musicstream" },
        ]);
        json!({
            "info": { "id": "abcdef", "name": "Tide", "username": "a \"b\"\nc" },
            "renderpass": [
                { "type": "image", "code": CODE, "inputs": inputs },
                { "type": "common", "code": "// Shared" },
                { "type": "buffer", "name": "Buf B", "code": CODE, "outputs": [{ "id": id }] },
                { "type": "sound", "code": "" },
            ],
        })
    };
    let api = json!({ "Shader": shader(["ctype", "src"], json!(258)) });
    let site = json!([shader(["type", "filepath"], json!("XsXGR8"))]);
    for export in [api, site] {
        let pack = made_from("export.json", export.to_string()).unwrap();
        let (folder, theme) = written(&pack);
        assert_eq!((&*theme.name, theme.about.author.unwrap()), ("Tide", "a \"b\"c".into()));
        let stand_in = "textures/shadertoy-01234567.jpg";
        let shaders = ["background", "buffer-b", "common"].map(|it| format!("shaders/{it}.glsl"));
        assert!(pack.files.keys().eq([
            "CREDITS.txt",
            &shaders[0],
            &shaders[1],
            &shaders[2],
            stand_in
        ]));
        let original = "https://www.shadertoy.com/media/a/0123456789.jpg".into();
        assert_eq!(
            pack.omissions,
            [Omission::Picture { file: stand_in.into(), original }, Omission::Sound]
        );
        let manifest = fs::read_to_string(folder.path().join(MANIFEST)).unwrap();
        let manifest: toml::Table = manifest.parse().unwrap();
        let channels = manifest["channels"]["background"].as_array().unwrap();
        let sources = channels.iter().map(|it| it.get("source").unwrap_or(it).as_str().unwrap());
        assert!(sources.eq(["buffer-b", "", "shadertoy-01234567", "music"]));
        assert_eq!(channels[0]["filter"].as_str(), Some("nearest"));
    }
}

#[test]
fn an_edit_changes_only_its_own_values_however_the_manifest_is_written() {
    let before = "# Mine\r\nName   = 'Old'  # the title\r\n\r\n[Colours]\r\n  Tray = \"#804020\" # oak\r\n\
                  wood = \"#804020\"\r\nwood-pale = \"#804020\"\r\n\
                  text = '#fff'\r\n\r\n[shape]\r\nbevel = 0.10\r\n";
    let after = before.replace("'Old'", "\"新しい\"").replace("#804020", "#525252");
    let grey = Tint { hue: 0.0, strength: 0.0 };
    let edit = PackEdit { name: Some("新しい".into()), tints: vec![(MainColor::Frame, grey)] };
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("Theme.toml"), encode(before)).unwrap();
        let (path, bytes) =
            library().edited_manifest(&Source::Path(folder.path().into()), &edit).unwrap();
        assert_eq!(crate::text::decode(&bytes).unwrap(), after);
        assert_eq!((path, bytes), (folder.path().join("Theme.toml"), encode(&after)));
    }
}

#[test]
fn recolouring_any_built_in_pack_changes_one_family_and_no_contrast() {
    let tint = Tint { hue: 0.4, strength: 1.0 };
    for source in library().list() {
        let edit = PackEdit { name: Some("Mine".into()), tints: vec![(MainColor::Accent, tint)] };
        let after = written(&library().make_edited(&source, &edit).unwrap()).1.colors;
        let before = library().colors_of(&source).unwrap();
        let family = BTreeMap::from_iter(MainColor::Accent.tinted(tint, &before));
        for (paint, color) in before.named() {
            assert_eq!(
                after.get(paint),
                *family.get(&paint).unwrap_or(&color),
                "{source}: {paint:?}"
            );
            assert!(after.get(paint).contrast(color) < 1.02, "{source}: {paint:?}");
        }
        assert_ne!(after.get(Paint::Accent), before.get(Paint::Accent));
    }
}
