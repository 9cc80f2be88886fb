//! Turns the items that a frame must draw into a short list of draws.

use glam::vec2;

use super::{
    assets::Assets,
    atlas::AtlasEntry,
    quads::{Quads, Run},
};
use crate::engine::scene::{Content, Item, Rect};

pub enum Draw<'a> {
    Quads(Run),
    /// Text items, each with the part of the screen that it is seen through.
    Text(Vec<(&'a Item, Rect)>),
}

/// Fills `quads`. Layers with no text between them share their draws.
pub fn batch<'a>(
    items: &[&'a Item],
    windows: &[Rect],
    assets: &Assets,
    quads: &mut Quads,
) -> Vec<Draw<'a>> {
    let mut draws = Vec::new();
    for layer in items.chunk_by(|a, b| a.layer == b.layer) {
        let mut texts = Vec::new();
        for &item in layer {
            let views = windows
                .iter()
                .map(|window| window.intersection(item.bounds))
                .filter(|view| !view.is_empty());
            if matches!(item.content, Content::Text(_)) {
                texts.extend(views.map(|view| (item, view)));
            } else if let Some(entry) = assets.entry_of(item) {
                views.for_each(|view| push(quads, item, entry, view));
            }
        }
        if !texts.is_empty() {
            draws.extend(quads.take_runs().into_iter().map(Draw::Quads));
            draws.push(Draw::Text(texts));
        }
    }
    draws.extend(quads.take_runs().into_iter().map(Draw::Quads));
    draws
}

fn push(quads: &mut Quads, item: &Item, entry: AtlasEntry, view: Rect) {
    let (transform, finish) =
        (item.placement.transform, vec2(item.placement.opacity, item.placement.shine));
    match &item.content {
        Content::SolidRect(rect, _) => quads.push_solid(
            entry,
            rect.transformed(transform).rounded().intersection(view),
            finish,
        ),
        Content::Burst(burst) => {
            for (flight, opacity) in burst.particles(item.value) {
                quads.push_figure(entry, transform * flight, view, finish * vec2(opacity, 1.0));
            }
        }
        _ => quads.push_figure(entry, transform, view, finish),
    }
}
