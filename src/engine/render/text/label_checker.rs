//! For tests: finds labels that would be drawn too small or cut off. It needs no GPU.

use glam::UVec2;
use rustc_hash::FxHashSet;

use super::layout::{LabelSpec, Shaped, size_of_lines};
use crate::engine::{
    locale::Writing,
    render::{
        CompiledTheme, FontLibrary,
        typesetter::{Setting, Typesetter},
    },
    scene::{Content, Item, Rect, Weight},
};

pub struct LabelChecker {
    typesetter: Typesetter,
    seen: FxHashSet<String>,
}

impl LabelChecker {
    pub fn new(fonts: &FontLibrary, theme: &CompiledTheme, writing: Writing) -> Self {
        Self {
            typesetter: Typesetter::new(fonts, &theme.theme.font, writing),
            seen: Default::default(),
        }
    }

    /// Returns the characters of `text` that no font here can draw.
    pub fn missing_from(&mut self, text: &str) -> String {
        let setting = Setting {
            size: 16.0,
            weight: Weight::Regular,
            is_heading: false,
            tracking: 0.0,
            wrap: None,
        };
        let buffer = self.typesetter.set(text, &setting);
        let missing = buffer.layout_runs().flat_map(|run| {
            run.glyphs
                .iter()
                .filter(|glyph| glyph.glyph_id == 0)
                .map(|it| &run.text[it.start..it.end])
        });
        missing.collect()
    }

    /// Describes each label that is cut off, or shrunk to less than the share `least` of its size.
    pub fn read(&mut self, items: &[Item], window: UVec2, least: f32) -> Vec<String> {
        let screen = Rect::sized(window.as_vec2());
        let fault = |item: &Item| {
            let Content::Text(text) = &item.content else { return None };
            let (words, origin) =
                (text.wording.spell(item.value), item.placement.transform.translation);
            if item.placement.opacity < 1.0 || !self.seen.insert(format!("{text:?}{origin}")) {
                return None;
            }
            let Shaped { buffer, offset } =
                Shaped::new(&LabelSpec::of(item)?, &mut self.typesetter);
            let share = buffer.metrics().font_size / (text.size * item.placement.unit);
            let size = size_of_lines(&buffer);
            let ink = Rect::sized(size).moved(origin + offset).grown(-1.0);
            let holds = |area: Rect| area.contains(ink.min) && area.contains(ink.max);
            // What scrolls is cut off on purpose.
            let scrolls = ![Rect::EVERYTHING, screen].contains(&item.placement.clip);
            // A label that is scaled or tilted is not drawn where it was set.
            let scrolls = scrolls || !super::is_upright(item);
            let is_cut = !(scrolls || holds(item.bounds) && holds(screen));
            match () {
                _ if words.is_empty() => None,
                _ if share < least => Some(format!("{words}: shrunk to {:.0}%", share * 100.0)),
                _ => is_cut.then(|| format!("{words}: cut off")),
            }
        };
        items.iter().filter_map(fault).collect()
    }
}
