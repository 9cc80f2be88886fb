//! Chooses fonts: the pack's, then M PLUS 2, then the platform's Japanese sans, then a built-in
//! Latin one.

use std::sync::Arc;

use enum_map::EnumMap;
use glyphon::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, SwashCache,
    fontdb::{self, Database, Source},
};

use crate::engine::{
    scene::{Align, Weight},
    theme::{Asset, Font, Problem},
};

const JAPANESE_FAMILIES: &[&str] = &[
    "M PLUS 2",
    "Hiragino Sans",
    "Yu Gothic UI",
    "Yu Gothic",
    "Meiryo",
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans JP",
    "IPAexGothic",
    "IPAPGothic",
    "IPAGothic",
    "TakaoPGothic",
    "VL PGothic",
    "MS PGothic",
    "Droid Sans Fallback",
];

/// The fonts on this system.
#[derive(Clone)]
pub struct FontLibrary(Database);

impl FontLibrary {
    /// Takes tens of milliseconds, so do it beside other start-up work.
    pub fn scan() -> Self {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        Self(fonts)
    }

    pub fn has_japanese(&self) -> bool {
        self.japanese_family().is_some()
    }

    pub fn japanese_family(&self) -> Option<&'static str> {
        JAPANESE_FAMILIES.iter().copied().find(|family| has_family(&self.0, family))
    }
}

fn has_family(fonts: &Database, family: &str) -> bool {
    fonts.faces().any(|face| face.families.iter().any(|(name, _)| name == family))
}

/// Adds a font file, and returns its family.
fn load(fonts: &mut Database, bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Option<String> {
    let face = *fonts.load_font_source(Source::Binary(Arc::new(bytes))).first()?;
    Some(fonts.face(face)?.families.first()?.0.clone())
}

pub fn problem_with(file: &Asset) -> Option<Problem> {
    load(&mut Database::new(), file.clone())
        .is_none()
        .then(|| file.problem("this is not a readable font"))
}

/// Shapes text in one theme's font.
pub struct Typesetter {
    pub system: FontSystem,
    pub glyphs: SwashCache,
    family: String,
    weights: EnumMap<Weight, fontdb::Weight>,
}

pub struct Setting {
    pub size: f32,
    pub weight: Weight,
    pub tracking: f32,
    /// The width to wrap at, and how to align the lines.
    pub wrap: Option<(f32, Align)>,
}

impl Typesetter {
    pub fn new(library: &FontLibrary, font: &Font) -> Self {
        let mut fonts = library.0.clone();
        let last_resort = load(&mut fonts, epaint_default_fonts::UBUNTU_LIGHT);
        let from_pack: Vec<String> =
            font.files.iter().filter_map(|file| load(&mut fonts, file.clone())).collect();
        let preferred = from_pack.iter().chain(&font.family).map(String::as_str);
        let mut candidates =
            preferred.chain(JAPANESE_FAMILIES.iter().copied()).chain(["Noto Sans", "DejaVu Sans"]);
        let family = candidates
            .find(|family| has_family(&fonts, family))
            .map(str::to_owned)
            .or(last_resort)
            .unwrap_or_default();
        // The shaper passes over a family that lacks the exact weight, so ask for one that it has.
        let weights = font.weights.map(|_, weight| {
            let query = fontdb::Query {
                families: &[Family::Name(&family)],
                weight: fontdb::Weight(weight),
                ..Default::default()
            };
            fonts
                .query(&query)
                .and_then(|face| fonts.face(face))
                .map_or(query.weight, |face| face.weight)
        });
        let system = FontSystem::new_with_locale_and_db("ja".into(), fonts);
        Self { system, glyphs: SwashCache::new(), family, weights }
    }

    pub fn set(&mut self, text: &str, setting: &Setting) -> Buffer {
        let leading = if setting.wrap.is_some() { 1.45 } else { 1.2 };
        let mut buffer = Buffer::new_empty(Metrics::new(
            setting.size,
            (setting.size * leading).round().max(1.0),
        ));
        let attrs = Attrs::new()
            .family(Family::Name(&self.family))
            .weight(self.weights[setting.weight])
            .letter_spacing(setting.tracking);
        let align = setting.wrap.map(|(_, align)| match align {
            Align::Start => glyphon::cosmic_text::Align::Left,
            Align::Centre => glyphon::cosmic_text::Align::Center,
            Align::End => glyphon::cosmic_text::Align::Right,
        });
        buffer.set_size(setting.wrap.map(|(width, _)| width), None);
        buffer.set_text(text, &attrs, Shaping::Advanced, align);
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }
}
