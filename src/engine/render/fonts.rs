//! The fonts that a system has, and which of them suit each way of writing.

use std::{collections::BTreeSet, path::Path, sync::Arc};

use glyphon::fontdb::{Database, Source};

use crate::engine::{
    locale::{Language, Localizer, Writing},
    theme::{Asset, Font, Problem, portable_fonts},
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

const CHINESE_FAMILIES: &[&str] = &[
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei UI",
    "Microsoft YaHei",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "Source Han Sans CN",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "SimHei",
    "Droid Sans Fallback",
];

const KOREAN_FAMILIES: &[&str] = &[
    "Apple SD Gothic Neo",
    "Malgun Gothic",
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "Source Han Sans KR",
    "NanumGothic",
    "UnDotum",
];

/// Lists the sans families of a way of writing, best first.
pub fn families_of(writing: Writing) -> &'static [&'static str] {
    match writing {
        Writing::Japanese => JAPANESE_FAMILIES,
        Writing::Chinese => CHINESE_FAMILIES,
        Writing::Korean => KOREAN_FAMILIES,
    }
}

/// Families for letters that an East Asian font lacks, or sets too wide.
pub const WESTERN_FAMILIES: &[&str] = &["Noto Sans", "DejaVu Sans", "Segoe UI", "Helvetica Neue"];

/// The fonts on this system, and those beside the program.
#[derive(Clone)]
pub struct FontLibrary(pub(super) Database);

impl FontLibrary {
    /// Finds the fonts. This takes tens of milliseconds, so do it beside other start-up work.
    pub fn scan() -> Self {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        portable_fonts().into_iter().for_each(|folder| fonts.load_fonts_dir(folder));
        Self(fonts)
    }

    /// Lists the files that the fonts are in, each once and in a fixed order.
    pub(super) fn files(&self) -> impl Iterator<Item = &Path> {
        let files = self.0.faces().filter_map(|face| match &face.source {
            Source::File(path) | Source::SharedFile(path, _) => Some(path.as_path()),
            Source::Binary(_) => None,
        });
        BTreeSet::from_iter(files).into_iter()
    }

    /// Returns the words of a language, as far as these fonts can draw them.
    pub fn words_in(&self, language: Language) -> Localizer {
        Localizer::new(language).with_fonts(|writing| self.family_for(writing).is_some())
    }

    /// Returns whether `family` is installed, or is in one of the files of `font`.
    pub(super) fn offers(&self, family: &str, font: &Font) -> bool {
        let is_it =
            |file: &Asset| load(&mut Database::new(), file.clone()).is_some_and(|it| it == family);
        has_family(&self.0, family) || font.files.iter().any(is_it)
    }

    pub fn family_for(&self, writing: Writing) -> Option<&'static str> {
        families_of(writing).iter().copied().find(|family| has_family(&self.0, family))
    }
}

pub fn has_family(fonts: &Database, family: &str) -> bool {
    fonts.faces().any(|face| face.families.iter().any(|(name, _)| name == family))
}

/// Adds a font file, and returns its family.
pub fn load(
    fonts: &mut Database,
    bytes: impl AsRef<[u8]> + Send + Sync + 'static,
) -> Option<String> {
    let face = *fonts.load_font_source(Source::Binary(Arc::new(bytes))).first()?;
    Some(fonts.face(face)?.families.first()?.0.clone())
}

pub fn problem_with(file: &Asset) -> Option<Problem> {
    load(&mut Database::new(), file.clone())
        .is_none()
        .then(|| file.problem("this is not a readable font"))
}
