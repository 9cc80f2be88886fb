//! Turns the items that a frame must draw into a short list of draws.

use glam::{Affine2, Vec2, vec2};

use super::{
    CompiledTheme,
    assets::Assets,
    atlas::AtlasEntry,
    bake::DrawInfo,
    quads::{Details, Quads, Run, Shading, View},
    text,
};
use crate::engine::{
    scene::{Content, Effect, Item, Paint, Rect},
    theme::Shader,
};

pub enum Draw<'a> {
    Quads(Run),
    /// Text items, each with the part of the screen that it is seen through.
    Text(Vec<(&'a Item, Rect)>),
}

/// Fills `quads` and returns the draws. Layers with no text between them share their draws.
pub fn batch<'a>(
    items: &[&'a Item],
    windows: &[Rect],
    assets: &Assets,
    theme: &CompiledTheme,
    quads: &mut Quads,
) -> Vec<Draw<'a>> {
    let mut draws = Vec::new();
    let views = |item: &'a Item| {
        windows
            .iter()
            .map(|window| window.intersection(item.bounds))
            .filter(|view| !view.is_empty())
    };
    for layer in items.chunk_by(|a, b| a.layer == b.layer) {
        let texts = layer.iter().filter(|item| matches!(item.content, Content::Text(_)));
        let texts =
            Vec::from_iter(texts.flat_map(|&item| views(item).map(move |view| (item, view))));
        // The backings go first, so that a panel hides the backing of the text on it.
        for &(item, view) in texts.iter().filter(|_| theme.backs_text()) {
            push_backing(quads, item, view, assets, theme);
        }
        let figures = layer.iter().filter_map(|&item| {
            let entry = assets.entry_of(item)?;
            let is_effect = effect_of(item, theme).is_some();
            Some((
                (is_effect, !is_effect && entry.draw_info.face.is_some()),
                item.bounds,
                (item, entry),
            ))
        });
        for (item, entry) in gather_alike(figures) {
            views(item).for_each(|view| push(quads, item, entry, view, theme));
        }
        let (texts, moving): (Vec<_>, Vec<_>) =
            texts.into_iter().partition(|(item, _)| text::is_upright(item));
        for (item, window) in moving {
            let (transform, opacity) = (text::transform_of(item), item.placement.opacity);
            let view = View { window, lens: item.placement.lens };
            for (entry, texture) in assets.text.moving_images(item) {
                quads.push_label(entry, texture, transform, view, opacity);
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

/// Moves each thing back to the last one of its kind, if it overlaps nothing in between. That draws
/// the same picture in fewer calls.
fn gather_alike<K: PartialEq, T>(things: impl Iterator<Item = (K, Rect, T)>) -> Vec<T> {
    /// The most things that one may move past, which keeps the search short.
    const MOST_PASSED: usize = 48;
    let mut runs: Vec<(K, Vec<(Rect, T)>)> = Vec::new();
    for (kind, bounds, thing) in things {
        let alike = runs.iter().rposition(|run| run.0 == kind).filter(|&index| {
            let mut passed = runs[index + 1..].iter().flat_map(|run| &run.1).enumerate();
            passed.all(|(count, other)| count < MOST_PASSED && !other.0.overlaps(bounds))
        });
        match alike {
            Some(index) => runs[index].1.push((bounds, thing)),
            None => runs.push((kind, vec![(bounds, thing)])),
        }
    }
    runs.into_iter().flat_map(|run| run.1).map(|(_, thing)| thing).collect()
}

fn effect_of(item: &Item, theme: &CompiledTheme) -> Option<Effect> {
    item.content.figure()?.effect().filter(|_| theme.program(Shader::Effect).is_some())
}

fn push_backing(
    quads: &mut Quads,
    item: &Item,
    view: Rect,
    assets: &Assets,
    theme: &CompiledTheme,
) {
    /// This is enough for quiet text to keep a contrast of 4.5:1 over pure white.
    const OPACITY: f32 = 0.84;
    let (Some(ink), Content::Text(text)) = (assets.text.ink_of(item), &item.content) else {
        return;
    };
    let (placement, view) = (&item.placement, View { window: view, lens: item.placement.lens });
    let fade = text.size * placement.transform.x_axis.length() * 0.14;
    let [red, green, blue, _] = theme.theme.colors.get(Paint::Text).to_floats();
    let grey = if red + green + blue > 1.5 { 0.03 } else { 0.97 };
    let plate = ink.grown(fade * 2.6);
    let plate = if view.lens.is_none() { plate.intersection(item.bounds) } else { plate };
    quads.push_backing(plate, view, fade, grey, OPACITY * placement.opacity);
}

fn push(quads: &mut Quads, item: &Item, entry: AtlasEntry, view: Rect, theme: &CompiledTheme) {
    let placement = &item.placement;
    let view = View { window: view, lens: placement.lens };
    let finish = vec2(placement.opacity, placement.shine);
    let effect = effect_of(item, theme);
    let own_seed = (item.key.number() >> 40) as f32 / (1 << 24) as f32;
    let mut push_figure = |transform: Affine2, finish, age, seed| {
        let transform = fitted(transform, entry.draw_info);
        let details = effect.map(|effect| of_effect(effect, transform, age, theme)).or_else(|| {
            let [selected, hovered] = placement.attention.max(Vec2::ZERO).to_array();
            let velocity = placement.velocity / placement.unit;
            let state = [selected, hovered, velocity.x, velocity.y];
            Some(Details { state, ..Details::of_face(entry.draw_info.face?, placement.unit) })
        });
        if details.is_some() || entry.draw_info.is_drawn {
            quads.push_figure(
                entry,
                transform,
                view,
                finish,
                details.map(|it| Details { seed, ..it }),
            );
        }
    };
    match &item.content {
        Content::SolidRect(rect, _) => {
            quads.push_solid(entry, rect.transformed(placement.transform).rounded(), view, finish);
        }
        Content::Cutout(cutout) => {
            quads.push_cutout(entry, placement.transform, view, finish, &cutout.triangles);
        }
        Content::Burst(burst) => {
            for it in burst.particles(item.value) {
                push_figure(
                    placement.transform * it.transform,
                    finish * vec2(it.opacity, 1.0),
                    it.age,
                    it.seed,
                );
            }
        }
        _ => push_figure(placement.transform, finish, item.value, own_seed),
    }
}

/// Keeps a sprite upright, or its pixels whole, if its pack says so.
fn fitted(mut transform: Affine2, draw_info: DrawInfo) -> Affine2 {
    if draw_info.is_upright {
        let size = transform.matrix2.determinant().abs().sqrt();
        transform.matrix2 = glam::Mat2::from_diagonal(Vec2::splat(size));
    }
    if draw_info.is_crisp {
        transform.translation = transform.translation.round();
    }
    transform
}

fn of_effect(effect: Effect, transform: Affine2, age: f32, theme: &CompiledTheme) -> Details {
    let stretch = vec2(transform.x_axis.length(), transform.y_axis.length());
    let half_size = effect.rect.size() / 2.0 * stretch;
    Details {
        shading: Shading::Effect,
        face: effect.rect,
        size: [half_size.x, half_size.y, 1.0, age],
        paint: theme.theme.colors.get(effect.paint).to_floats(),
        identity: [effect.role as u32 as f32, 0.0, 0.0],
        seed: 0.0,
        state: [0.0; 4],
        shift: Vec2::ZERO,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn things_of_a_kind_come_together_but_never_pass_what_they_overlap() {
        let things = [('a', 0.0), ('b', 0.0), ('a', 5.0), ('b', 5.0), ('a', 5.5), ('b', 9.0)];
        let things =
            things.iter().zip(0..).map(|(&(kind, x), n)| (kind, Rect::new(x, 0.0, 1.0, 1.0), n));
        assert_eq!(gather_alike(things), [0, 2, 1, 3, 5, 4]);
    }
}
