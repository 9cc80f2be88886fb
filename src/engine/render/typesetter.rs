//! Shapes text. Each letter takes the first font that has it: the pack's, then the system's for the
//! way of writing in use, then those for other languages, and last a built-in Latin one.

use std::{collections::HashMap, sync::Arc};

use enum_map::EnumMap;
use glyphon::{
    Attrs, Buffer, Family, FontSystem, Metrics, Shaping, SwashCache,
    fontdb::{self, Database},
};
use unicode_normalization::char::is_combining_mark;

use super::{
    fonts::{FontLibrary, WESTERN_FAMILIES, families_of, has_family, load},
    text::WORD_JOINER,
};
use crate::engine::{
    locale::Writing,
    scene::{Align, Weight},
    theme::{Asset, Font, HeadingFont},
};

/// Shapes text in one theme's font.
pub struct Typesetter {
    pub system: FontSystem,
    pub glyphs: SwashCache,
    pub writing: Writing,
    /// The theme's own font families, then the fallbacks for letters that they lack.
    families: Vec<String>,
    /// How many of `families` any text may use. One after those is the theme's font for headings.
    for_text: usize,
    weights: EnumMap<Weight, u16>,
    /// The faces found so far, by index in `families` and by the weight that was asked for.
    faces: HashMap<(usize, u16), Option<Face>>,
}

struct Face {
    font: Arc<glyphon::Font>,
    /// A weight that the font really has, since the shaper skips a family that lacks the exact one.
    weight: fontdb::Weight,
}

pub struct Setting {
    pub size: f32,
    pub weight: Weight,
    pub is_heading: bool,
    pub tracking: f32,
    /// The width to wrap at, and how to align the lines.
    pub wrap: Option<(f32, Align)>,
}

impl Typesetter {
    pub fn new(library: &FontLibrary, font: &Font, writing: Writing) -> Self {
        let mut fonts = library.0.clone();
        let last_resort = load(&mut fonts, epaint_default_fonts::UBUNTU_LIGHT);
        let family_of = |file: &Asset| load(&mut Database::new(), file.clone());
        let from_pack: Vec<String> = font.files.iter().filter_map(family_of).collect();
        let heading = font.heading.as_ref().and_then(|heading| match heading {
            HeadingFont::File(file) => family_of(file),
            HeadingFont::Family(family) => Some(family.clone()),
        });
        let replaced = Vec::from_iter(font.all_files().filter_map(family_of));
        let is_namesake = |face: &&fontdb::FaceInfo| {
            face.families.iter().any(|(name, _)| replaced.contains(name))
        };
        for namesake in Vec::from_iter(fonts.faces().filter(is_namesake).map(|face| face.id)) {
            fonts.remove_face(namesake);
        }
        font.all_files().for_each(|file| drop(load(&mut fonts, file.clone())));
        let preferred = from_pack.iter().chain(&font.family).cloned();
        // Latin letters and figures come from the best Japanese font in every language.
        let latin = library.family_for(Writing::Japanese);
        let east_asian = [writing].into_iter().chain(Writing::ALL).flat_map(families_of);
        let installed = latin.into_iter().chain(east_asian.chain(WESTERN_FAMILIES).copied());
        let candidates = preferred.chain(installed.map(String::from));
        let heading = heading.filter(|family| has_family(&fonts, family));
        let mut families: Vec<String> = candidates
            .filter(|family| has_family(&fonts, family))
            .chain([last_resort.unwrap_or_default()])
            .collect();
        let for_text = families.len();
        families.extend(heading);
        let system = FontSystem::new_with_locale_and_db("ja".into(), fonts);
        Self {
            system,
            glyphs: SwashCache::new(),
            writing,
            families,
            for_text,
            weights: font.weights,
            faces: HashMap::new(),
        }
    }

    fn face(&mut self, family: usize, wanted: u16) -> Option<&Face> {
        let nearest = || {
            let (families, weight) =
                (&[Family::Name(&self.families[family])], fontdb::Weight(wanted));
            let id = self.system.db().query(&fontdb::Query {
                families,
                weight,
                ..Default::default()
            })?;
            let (fixed, font) =
                (self.system.db().face(id)?.weight, self.system.get_font(id, weight)?);
            let axis = font.as_swash().variations().find_by_tag(u32::from_be_bytes(*b"wght"));
            let varied =
                axis.map(|axis| f32::from(wanted).max(axis.min_value()).min(axis.max_value()));
            Some(Face { weight: varied.map_or(fixed, |it| fontdb::Weight(it as u16)), font })
        };
        self.faces.entry((family, wanted)).or_insert_with(nearest).as_ref()
    }

    fn has_all(&mut self, family: usize, letters: &str, weight: u16) -> bool {
        self.face(family, weight).is_some_and(|face| {
            letters.chars().all(|c| c == WORD_JOINER || face.font.as_swash().charmap().map(c) != 0)
        })
    }

    /// Returns the family that a text tries before all others, if it is a heading and there is one.
    fn heading_family(&self, is_heading: bool) -> Option<usize> {
        (is_heading && self.for_text < self.families.len()).then_some(self.for_text)
    }

    fn suits(&self, family: usize, writing: Writing) -> bool {
        families_of(writing).contains(&self.families[family].as_str())
    }

    fn is_east_asian(&self, family: usize) -> bool {
        Writing::ALL.into_iter().any(|writing| self.suits(family, writing))
    }

    /// Finds one family for all the East Asian letters of a text, so that no name is set in two.
    fn east_asian_family(&mut self, text: &str, weight: u16, is_heading: bool) -> Option<usize> {
        let mut letters = String::from_iter(text.chars().filter(|&it| Writing::has_letter(it)));
        if letters.is_empty() {
            return None;
        }
        // A Japanese font has the letters of some Chinese labels, but must not set only those.
        letters.push_str(match self.writing {
            Writing::Japanese => "",
            Writing::Chinese => "这们",
            Writing::Korean => "한",
        });
        let mut order = Vec::from_iter(0..self.for_text);
        order
            .sort_by_key(|&family| self.is_east_asian(family) && !self.suits(family, self.writing));
        let heading = self.heading_family(is_heading);
        heading.into_iter().chain(order).find(|&family| self.has_all(family, &letters, weight))
    }

    /// Whether a character that is no letter belongs in the font of the East Asian letters round it.
    fn is_east_asian_mark(&self, character: char) -> bool {
        matches!(character, '\u{3000}'..='\u{303f}' | '・' | '\u{ff00}'..='\u{ffef}')
            || self.writing == Writing::Chinese && "“”‘’…—·".contains(character)
    }

    /// Finds a family that has these letters. The shaper's own fallback would not keep the weight.
    fn family_for(&mut self, letters: &str, weight: u16, is_heading: bool) -> usize {
        if let Some(heading) = self.heading_family(is_heading)
            && self.has_all(heading, letters, weight)
        {
            return heading;
        }
        if letters.is_ascii() || !letters.starts_with(char::is_alphabetic) {
            return 0;
        }
        let mut order = Vec::from_iter(0..self.for_text);
        if letters.starts_with(is_greek_or_cyrillic) {
            order[1..].sort_by_key(|&family| self.is_east_asian(family));
        }
        order.into_iter().find(|&family| self.has_all(family, letters, weight)).unwrap_or(0)
    }

    /// Splits the text into spans, each with its family and a weight that the family has.
    fn spans<'t>(
        &mut self,
        text: &'t str,
        weight: u16,
        is_heading: bool,
    ) -> Vec<(&'t str, usize, fontdb::Weight)> {
        let (mut spans, mut start) = (Vec::<(std::ops::Range<usize>, usize)>::new(), 0);
        // A word is kept in one font, and a mark with its letter.
        let characters: Vec<char> = text.chars().collect();
        let joins = |&a: &char, &b: &char| {
            is_greek_or_cyrillic(a) && is_greek_or_cyrillic(b)
                || is_combining_mark(b)
                || b == WORD_JOINER
        };
        let east_asian = self.east_asian_family(text, weight, is_heading);
        for letters in characters.chunk_by(joins) {
            let end = start + letters.iter().map(|c| c.len_utf8()).sum::<usize>();
            let is_east_asian =
                Writing::has_letter(letters[0]) || self.is_east_asian_mark(letters[0]);
            let letters = &text[start..end];
            let family = east_asian
                .filter(|&family| is_east_asian && self.has_all(family, letters, weight))
                .unwrap_or_else(|| self.family_for(letters, weight, is_heading));
            match spans.last_mut() {
                Some((range, last)) if *last == family => range.end = end,
                _ => spans.push((start..end, family)),
            }
            start = end;
        }
        let with_weight = |(range, family)| {
            (
                &text[range],
                family,
                self.face(family, weight).map_or(fontdb::Weight(weight), |face| face.weight),
            )
        };
        spans.into_iter().map(with_weight).collect()
    }

    pub fn set(&mut self, text: &str, setting: &Setting) -> Buffer {
        let leading = if setting.wrap.is_some() { 1.45 } else { 1.2 };
        let mut buffer = Buffer::new_empty(Metrics::new(
            setting.size,
            (setting.size * leading).round().max(1.0),
        ));
        let spans = self.spans(text, self.weights[setting.weight], setting.is_heading);
        let attrs = |family: usize| {
            Attrs::new()
                .family(Family::Name(&self.families[family]))
                .letter_spacing(setting.tracking)
        };
        let spans =
            spans.into_iter().map(|(text, family, weight)| (text, attrs(family).weight(weight)));
        let align = setting.wrap.map(|(_, align)| match align {
            Align::Start => glyphon::cosmic_text::Align::Left,
            Align::Centre => glyphon::cosmic_text::Align::Center,
            Align::End => glyphon::cosmic_text::Align::Right,
        });
        buffer.set_size(setting.wrap.map(|(width, _)| width), None);
        buffer.set_rich_text(spans, &attrs(0), Shaping::Advanced, align);
        buffer.shape_until_scroll(&mut self.system, false);
        buffer
    }
}

fn is_greek_or_cyrillic(c: char) -> bool {
    matches!(c, '\u{370}'..='\u{52f}' | '\u{1f00}'..='\u{1fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typesetter(library: &FontLibrary, pack: Option<&str>) -> Typesetter {
        let files = pack.map(|pack| {
            let path = format!(
                "{}/tests/fixtures/packs/{pack}/fonts/bars.ttf",
                env!("CARGO_MANIFEST_DIR")
            );
            Asset::loaded(&path, std::fs::read(&path).unwrap())
        });
        let weights = EnumMap::from_array([400, 700, 900]);
        Typesetter::new(
            library,
            &Font { weights, files: Vec::from_iter(files), ..Font::default() },
            Writing::Japanese,
        )
    }

    /// Returns each glyph's face and the width of its ink, in pixels.
    fn glyphs(
        typesetter: &mut Typesetter,
        text: &str,
        weight: Weight,
    ) -> Vec<(fontdb::FaceInfo, u32)> {
        let buffer = typesetter.set(
            text,
            &Setting {
                size: 100.0,
                weight,
                is_heading: weight == Weight::Heavy,
                tracking: 0.0,
                wrap: None,
            },
        );
        let Typesetter { system, glyphs, .. } = typesetter;
        let describe = |glyph: &glyphon::LayoutGlyph| {
            let image =
                glyphs.get_image_uncached(system, glyph.physical((0.0, 0.0), 1.0).cache_key);
            (system.db().face(glyph.font_id).unwrap().clone(), image.unwrap().placement.width)
        };
        buffer.layout_runs().flat_map(|run| run.glyphs).map(describe).collect()
    }

    #[test]
    fn a_heading_font_sets_only_headings_and_only_the_letters_that_it_has() {
        let bytes = include_bytes!("../../../tests/fixtures/packs/font-variable/fonts/bars.ttf");
        let heading = Some(HeadingFont::File(Asset::embedded("bars.ttf", bytes)));
        let font =
            Font { heading, weights: EnumMap::from_array([400, 700, 900]), ..Font::default() };
        let mut typesetter = Typesetter::new(&FontLibrary::scan(), &font, Writing::Japanese);
        let family = typesetter.families.last().unwrap().clone();
        let samples = [("K", Weight::Heavy), ("K", Weight::Regular), ("娘", Weight::Heavy)];
        let in_it = samples.map(|(text, weight)| {
            glyphs(&mut typesetter, text, weight)[0].0.families[0].0 == family
        });
        assert_eq!(in_it, [true, false, false]);
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs M PLUS 2 and Noto Sans CJK installed")]
    fn the_language_chooses_the_font_and_a_chinese_or_korean_name_is_set_in_one_face() {
        let font = Font { weights: EnumMap::from_array([400, 700, 900]), ..Font::default() };
        let library = FontLibrary::scan();
        for (writing, text, family) in [
            (Writing::Japanese, "直角", "M PLUS 2"),
            (Writing::Chinese, "直角。", "Noto Sans CJK SC"),
            (Writing::Chinese, "120", "M PLUS 2"),
            (Writing::Japanese, "王张伟", "Noto Sans CJK JP"),
            (Writing::Japanese, "김민준", "Noto Sans CJK JP"),
            (Writing::Chinese, "金민준", "Noto Sans CJK SC"),
        ] {
            let mut typesetter = Typesetter::new(&library, &font, writing);
            for (face, _) in glyphs(&mut typesetter, text, Weight::Bold) {
                assert!(face.families.iter().any(|(name, _)| name == family), "{text}: {face:?}");
            }
        }
    }

    #[test]
    fn a_variable_font_takes_each_weight() {
        let mut typesetter = typesetter(&FontLibrary::scan(), Some("font-variable"));
        let widths = [Weight::Regular, Weight::Bold, Weight::Heavy]
            .map(|it| glyphs(&mut typesetter, "K", it)[0].1);
        assert!(widths[0] < widths[1] && widths[1] < widths[2], "{widths:?}");
    }

    #[test]
    #[cfg_attr(not(target_os = "linux"), ignore = "it needs DejaVu Sans installed")]
    fn a_packs_font_wins_over_an_installed_one_of_its_family() {
        let mut typesetter = typesetter(&FontLibrary::scan(), Some("font-installed-wins"));
        assert!(has_family(&FontLibrary::scan().0, &typesetter.families[0]), "it is not installed");
        for weight in [Weight::Regular, Weight::Heavy] {
            assert!(matches!(
                glyphs(&mut typesetter, "K", weight)[0].0.source,
                fontdb::Source::Binary(_)
            ));
        }
    }

    #[test]
    fn a_greek_or_cyrillic_name_is_set_in_one_sans_of_the_right_weight() {
        let mut typesetter = typesetter(&FontLibrary::scan(), None);
        for name in ["Ωπμέγα", "Наталья"] {
            for (weight, range) in [(Weight::Regular, 400..=400), (Weight::Heavy, 700..=900)] {
                let glyphs = glyphs(&mut typesetter, name, weight);
                let face = &glyphs[0].0;
                assert!(glyphs.iter().all(|(other, _)| other.id == face.id), "{name}");
                assert!(WESTERN_FAMILIES.contains(&face.families[0].0.as_str()), "{face:?}");
                assert!(range.contains(&face.weight.0), "{face:?}");
            }
        }
    }
}
