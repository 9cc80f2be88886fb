//! Checks the built-in packs' text against what is really drawn behind it, shaders included.

use std::sync::Arc;

use glam::{Mat3, UVec2, Vec2, Vec3, vec2, vec3};

use crate::{
    engine::{
        render::{CompiledTheme, FontLibrary, FrameParams, Gpu, Renderer},
        scene::{Art, Corner, Figure, Key, Node, Outline, Paint, Rect, Scene},
        theme::{Library, Source},
        timeline::Timeline,
        ui::{cabinet, panel, plates::skinned_panel},
    },
    games::{
        GAMES, eight::roles as eight, gems::roles as gems, klotski::roles as klotski,
        maze::roles as maze, ten::roles as ten,
    },
    play::art::PieceStyle,
};

const SIZE: UVec2 = UVec2::new(480, 270);

fn compile(source: &Source) -> Arc<CompiledTheme> {
    let theme = Library::new(None, GAMES.roles()).load(source, &mut Vec::new()).unwrap();
    Arc::new(CompiledTheme::check(theme).unwrap())
}

fn linear([red, green, blue, _]: [u8; 4]) -> Vec3 {
    let decode = |c: f32| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    (vec3(red.into(), green.into(), blue.into()) / 255.0).map(decode)
}

/// Returns the contrast ratio, as WCAG 2 defines it.
fn contrast(a: [u8; 4], b: [u8; 4]) -> f32 {
    let [a, b] = [a, b].map(|color| linear(color).dot(vec3(0.2126, 0.7152, 0.0722)) + 0.05);
    a.max(b) / a.min(b)
}

/// Figures from the bottom up, the pixels where text may stand, and the text's colours.
struct Backdrop {
    name: String,
    figures: Vec<(Figure, Vec2, f32)>,
    area: Rect,
    inks: Vec<Paint>,
}

fn backdrops() -> Vec<Backdrop> {
    let whole = Rect::sized(SIZE.as_vec2());
    let plate = |paint| (panel(whole.size(), paint), Vec2::ZERO, 1.0);
    let skinned = |art, paint| (skinned_panel(art, whole.size(), paint), Vec2::ZERO, 1.0);
    let solid = |paint, alpha| {
        let layer = Outline::Box(whole, Corner::SHARP).fill(paint).alpha(alpha);
        (Figure::new([layer]), Vec2::ZERO, 1.0)
    };
    let interface = |name: &str, figures: Vec<_>, inks: &[Paint]| {
        let area = whole.grown(if figures.is_empty() { 0.0 } else { -8.0 });
        Backdrop { name: name.into(), figures, area, inks: inks.into() }
    };
    let piece = |style: PieceStyle| Backdrop {
        name: format!("{:?}", style.paint),
        figures: vec![(style.piece(Vec2::ONE, Vec::new()), whole.centre(), 100.0)],
        area: Rect::around(whole.centre(), vec2(50.0, 46.0)),
        inks: vec![style.ink],
    };
    let all = [Paint::Text, Paint::TextQuiet, Paint::Accent, Paint::Warning];
    let fixed = [
        interface("the ground", vec![], &[Paint::Text, Paint::TextQuiet, Paint::Accent]),
        interface("a panel", vec![plate(Paint::Panel)], &all),
        interface("a dialog", vec![solid(Paint::Scrim, 1.0), plate(Paint::Dialog)], &all),
        interface("a dialog's panel", vec![plate(Paint::Dialog), plate(Paint::Panel)], &all),
        interface("a key", vec![plate(Paint::Panel), solid(Paint::Key, 1.0)], &[Paint::KeyInk]),
        interface("a bay", vec![skinned(Art::Bay, Paint::Bay)], &all[..3]),
        interface("the machine", vec![solid(Paint::Machine, 1.0)], &all[..3]),
        interface("a lit bay", vec![skinned(Art::Bay, Paint::LitBay)], &all[..3]),
        interface(
            "the slip",
            vec![skinned(Art::Slip, Paint::Slip)],
            &[Paint::SlipInk, Paint::SlipAccent],
        ),
        interface("a button", vec![skinned(Art::Button, Paint::Panel)], &all),
        interface(
            "a main button",
            vec![skinned(Art::MainButton, Paint::Accent)],
            &[Paint::OnAccent],
        ),
        interface("a quiet key", vec![solid(Paint::Dialog, 1.0)], &[Paint::Text]),
        interface(
            "a main button's key",
            vec![plate(Paint::Accent), solid(Paint::OnAccent, 1.0)],
            &[Paint::Accent],
        ),
        interface("a floating score's rim", vec![solid(Paint::Well, 1.0)], &[Paint::Spark]),
        piece(PieceStyle::TILE),
        piece(eight::HOME_STYLE),
        piece(PieceStyle::lacquered(klotski::DAUGHTER_ART, klotski::DAUGHTER)),
        piece(PieceStyle::lacquered(klotski::PARENT_ART, klotski::PARENT)),
        piece(PieceStyle::lacquered(klotski::GRANDPARENT_ART, klotski::GRANDPARENT)),
        piece(PieceStyle::lacquered(klotski::LODGER_ART, klotski::LODGER)),
    ];
    let lining = |paint: Paint| {
        let silk = cabinet::silk(Key::ROOT, whole, paint).props.content.figure().unwrap().clone();
        interface(&format!("{paint:?}"), vec![(silk, Vec2::ZERO, 1.0)], &all)
    };
    fixed
        .into_iter()
        .chain(Paint::BOX_SILKS.map(lining))
        .chain((1..=5).flat_map(ten::styles).map(piece))
        .collect()
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half_on_every_pixel_behind_it() {
    let (gpu, fonts) = (Gpu::offscreen().unwrap(), FontLibrary::scan());
    let mut faint = Vec::new();
    for source in Library::new(None, GAMES.roles()).list() {
        let compiled = compile(&source);
        let mut renderer = Renderer::new(gpu.clone(), fonts.clone(), compiled.clone()).unwrap();
        let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
        for Backdrop { name, figures, area, inks } in backdrops() {
            let node = |(index, (figure, at, unit))| {
                Node::figure(Key::new("backdrop").at(index), figure).at(at).unit(unit)
            };
            timeline.follow(figures.into_iter().enumerate().map(node).collect(), &mut scene);
            for (time, pulse) in [(0.0, 0.0), (1.3, 1.0)] {
                let params = FrameParams { size: SIZE, time, pulse, ..FrameParams::default() };
                let picture = renderer.capture(&mut scene, &params).unwrap();
                let pixels = picture.enumerate_pixels();
                let behind: std::collections::HashSet<[u8; 4]> = pixels
                    .filter(|&(x, y, _)| area.contains(vec2(x as f32, y as f32)))
                    .map(|(_, _, pixel)| pixel.0)
                    .collect();
                for &ink in &inks {
                    let ratios =
                        behind.iter().map(|&it| contrast(compiled.theme.colors.get(ink).0, it));
                    let least = ratios.reduce(f32::min).unwrap();
                    if least < 4.5 {
                        faint.push(format!(
                            "{source}: {ink:?} on {name}, pulse {pulse}: {least:.2}"
                        ));
                    }
                }
            }
        }
    }
    assert!(faint.is_empty(), "{faint:#?}");
}

/// Rows of the matrices of Machado, Oliveira and Fernandes (2009), at full severity.
const VISIONS: [(&str, [f32; 9]); 3] = [
    ("protanopia", [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052]),
    ("deuteranopia", [0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969]),
    ("tritanopia", [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304]),
];

/// Returns the distance in CIELAB between two colours, as one kind of colour vision sees them.
fn difference(colors: [[u8; 4]; 2], vision: &[f32; 9]) -> f32 {
    const TO_XYZ: [f32; 9] = [0.434, 0.376, 0.190, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873];
    let by_rows = |rows: &[f32; 9]| Mat3::from_cols_array(rows).transpose();
    let [a, b] = colors.map(|color| {
        let seen = (by_rows(vision) * linear(color)).clamp(Vec3::ZERO, Vec3::ONE);
        let f = (by_rows(&TO_XYZ) * seen)
            .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
        vec3(116.0 * f.y, 500.0 * (f.x - f.y), 200.0 * (f.y - f.z))
    });
    a.distance(b)
}

#[test]
fn papers_colours_stay_apart_for_colour_blind_players() {
    const PLAINLY_DIFFERENT: f32 = 20.0;
    let (red, green) = ([200, 70, 40, 255], [110, 130, 30, 255]);
    assert!(difference([red, green], &VISIONS[1].1) < PLAINLY_DIFFERENT);

    let colors = compile(&Source::BuiltIn("paper")).theme.colors.clone();
    let groups: [&[Paint]; 5] = [
        &[
            gems::GEM_ROUND,
            gems::GEM_SQUARE,
            gems::GEM_TRIANGLE,
            gems::GEM_DIAMOND,
            gems::GEM_HEXAGON,
            gems::GEM_STAR,
        ],
        &[maze::PLAYER, maze::ENEMY_RED, maze::ENEMY_PINK, maze::ENEMY_CYAN, maze::ENEMY_ORANGE],
        &[Paint::Tile, eight::TILE_HOME, ten::TILE_PICKED],
        &[Paint::Text, Paint::Accent, Paint::Warning],
        &[maze::FLOOR, maze::WALL_SIDE, maze::DOT],
    ];
    let mut alike = Vec::new();
    for group in groups {
        for (index, &a) in group.iter().enumerate() {
            for (&b, (vision, rows)) in
                group[..index].iter().flat_map(|b| VISIONS.map(|it| (b, it)))
            {
                let distance = difference([colors.get(a).0, colors.get(b).0], &rows);
                if distance < PLAINLY_DIFFERENT {
                    alike.push(format!("{a:?} and {b:?} in {vision}: {distance:.1}"));
                }
            }
        }
    }
    assert!(alike.is_empty(), "{alike:#?}");
}
