//! The words of praise. They wait unseen until a celebration shows one.

use glam::{Vec2, vec2};
use strum::VariantArray;

use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Material, Node, Outline, Paint, Rect},
    },
    play::celebration::{PRAISE, Praise},
};

/// Returns every word with its translation, which is above it if `is_wide` and otherwise beside it.
pub fn node(area: Rect, words: &Localizer, is_wide: bool) -> Node {
    let unit = if is_wide { 46.0 } else { 32.0 };
    let width = area.width() / unit;
    let word = |&praise: &Praise| {
        let (own, other) = (words.get(praise.into()), words.in_other_language(praise.into()));
        let lines = match other {
            Some(other) if is_wide => vec![(other, -0.56, 0.62), (own, 0.36, 1.0)],
            Some(other) => vec![(format!("{own}  {other}"), 0.0, 1.0)],
            None => vec![(own, 0.0, 1.0)],
        };
        let layers = lines.into_iter().flat_map(|(text, y, height)| {
            let glyphs = Outline::Glyphs(text, Rect::around(Vec2::Y * y, vec2(width, height)));
            let edge = glyphs.clone().stroke(Paint::Well, 0.16).behind(Paint::Accent);
            [edge, glyphs.fill(Paint::Accent).made_of(Material::Label)]
        });
        Node::figure(praise.key(), Figure::new(Vec::from_iter(layers)))
            .rotated(if is_wide { -0.07 } else { 0.0 })
            .visible(false)
    };
    Node::group(PRAISE)
        .at(area.centre())
        .unit(unit)
        .order(1)
        .children(Praise::VARIANTS.iter().map(word))
}
