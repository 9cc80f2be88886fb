//! Turns the items that a frame must draw into a short list of draws.

use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;

use super::{
    atlas::{Atlas, AtlasEntry, Wanted},
    quads::{Quads, Run},
};
use crate::engine::{
    scene::{Content, Corner, Figure, Item, Outline, Paint, Rect},
    theme::Palette,
};

pub enum Draw<'a> {
    Quads(Run),
    /// Text items, each with the part of the screen that it is seen through.
    Text(Vec<(&'a Item, Rect)>),
}

pub struct Batcher {
    /// A swatch of each colour, for washes.
    swatches: FxHashMap<Paint, Figure>,
}

impl Batcher {
    pub fn new(palette: &Palette) -> Self {
        let square = Outline::Box(Rect::centred(Vec2::splat(6.0)), Corner::SHARP);
        let swatch = |paint| (paint, Figure::new([square.clone().fill(paint)]));
        Self { swatches: palette.paints().map(swatch).collect() }
    }

    /// What the item needs from the atlas.
    pub fn figure_of<'a>(&'a self, item: &'a Item) -> Option<Wanted<'a>> {
        match &item.content {
            Content::Figure(figure) => Some((figure, item.placement.unit)),
            Content::Burst(burst) => Some((&burst.particle, item.placement.unit)),
            Content::SolidRect(_, paint) => Some((self.swatches.get(paint)?, 1.0)),
            Content::Group | Content::Text(_) => None,
        }
    }

    /// Fills `quads`. Layers with no text between them share their draws.
    pub fn batch<'a>(
        &self,
        items: &[&'a Item],
        windows: &[Rect],
        atlas: &Atlas,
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
                match self.figure_of(item).and_then(|wanted| atlas.stamp(wanted)) {
                    Some(stamp) => views.for_each(|view| push(quads, item, stamp, view)),
                    None => texts.extend(views.map(|view| (item, view))),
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
}

fn push(quads: &mut Quads, item: &Item, stamp: AtlasEntry, view: Rect) {
    let (transform, finish) =
        (item.placement.transform, vec2(item.placement.opacity, item.placement.shine));
    match &item.content {
        Content::SolidRect(rect, _) => {
            quads.push_wash(stamp, rect.transformed(transform).rounded().intersection(view), finish)
        }
        Content::Burst(burst) => {
            for (flight, opacity) in burst.particles(item.value) {
                quads.push_stamp(stamp, transform * flight, view, finish * vec2(opacity, 1.0));
            }
        }
        _ => quads.push_stamp(stamp, transform, view, finish),
    }
}
