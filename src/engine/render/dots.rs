//! Draws figures in coarse dots of one size, for a pack that sets `dot-rows`. Such a figure is baked
//! with one texel to a dot and with hard edges, and is then enlarged without smoothing.

use glam::{IVec2, UVec2, uvec2};
use image::RgbaImage;

use crate::engine::{
    scene::{Figure, Outline, Rect},
    theme::{Filter, Measure, Theme},
};

/// Lettering that is fewer dots high than this cannot be read.
const LEAST_LETTER_HEIGHT: f32 = 10.0;
/// A sprite that has fewer dots than this for each of its own pixels loses its shape.
const LEAST_DOTS_PER_PIXEL: f32 = 0.9;

/// Returns the side of one dot, in pixels, for a window of this size.
pub fn dot_in(window: UVec2, theme: &Theme) -> f32 {
    /// Fewer rows than this would leave nothing of the game to recognise.
    const FEWEST_ROWS: f32 = 90.0;
    let rows = theme.measures[Measure::DotRows];
    if rows == 0.0 {
        return 1.0;
    }
    (window.min_element() as f32 / rows.max(FEWEST_ROWS)).round().max(1.0)
}

/// Returns the side of the dots that a figure is drawn in, where one of its units covers `unit`
/// pixels. That is `dot`, except that smooth pictures stay smooth, and that small lettering and
/// small sprites get the largest dots in which they can still be made out.
pub fn dot_for(
    figure: &Figure,
    game: Option<&'static str>,
    unit: f32,
    dot: f32,
    theme: &Theme,
) -> f32 {
    if dot == 1.0 || figure.pixels().is_some() {
        return 1.0;
    }
    let for_letters = |frame: &Rect| frame.height() * unit / LEAST_LETTER_HEIGHT;
    let mut largest = figure.lettering().map_or(dot, |it| dot.min(for_letters(&it.frame)));
    for part in figure.parts() {
        let is_cut = part.sprite.is_some_and(|sprite| sprite.cut.is_some());
        if is_cut && game.and_then(|game| theme.textures.picture_of(game)).is_some() {
            return 1.0;
        }
        match part.sprite.and_then(|sprite| Some((sprite, theme.sprites.of(&sprite, game)?))) {
            Some((_, sheet)) if sheet.filter != Filter::Nearest => return 1.0,
            Some((_, sheet)) if sheet.options.slice.is_some() => {}
            Some((sprite, sheet)) => {
                let pixel = (sprite.rect.size() * unit / sheet.cell(0, None).size()).min_element();
                largest = largest.min(pixel / LEAST_DOTS_PER_PIXEL);
            }
            None => {
                for layer in &part.layers {
                    if let Outline::Glyphs(_, frame) = &layer.outline {
                        largest = largest.min(for_letters(frame));
                    }
                }
            }
        }
    }
    largest.floor().max(1.0)
}

/// Resizes pixel art without mixing its colours. Where two pixels of one colour meet at a corner,
/// the step between them is filled in, so that a slope has the steps of the new size.
pub fn redrawn(art: &RgbaImage, size: UVec2) -> RgbaImage {
    let own_size = uvec2(art.width(), art.height());
    let color_at = |at: IVec2| {
        let at = at.clamp(IVec2::ZERO, own_size.as_ivec2() - 1).as_uvec2();
        art[(at.x, at.y)]
    };
    RgbaImage::from_fn(size.x, size.y, |x, y| {
        let place = (uvec2(x, y).as_vec2() + 0.5) * own_size.as_vec2() / size.as_vec2();
        let (at, from_centre) = (place.as_ivec2(), place.fract() - 0.5);
        let way = from_centre.signum().as_ivec2();
        let [beside, upright, behind, beneath] =
            [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].map(|it| color_at(at + it * way));
        let is_step = beside == upright && beside != beneath && upright != behind;
        if is_step && from_centre.abs().element_sum() > 0.49 { beside } else { color_at(at) }
    })
}

#[cfg(test)]
mod tests {
    use glam::Vec2;
    use image::Rgba;

    use super::*;
    use crate::{
        engine::{
            scene::{Art, Corner, Paint},
            theme::{Library, Source},
        },
        games::GAMES,
    };

    fn built_in(name: &'static str) -> Theme {
        Library::new(None, GAMES.roles()).load(&Source::BuiltIn(name), &mut Vec::new()).unwrap()
    }

    #[test]
    fn an_enlarged_slope_has_steps_of_one_dot() {
        let slope = |side, rise| {
            RgbaImage::from_fn(side, side, |x, y| Rgba([255 * u8::from(x + rise <= y); 4]))
        };
        let middle = |it: &RgbaImage| image::imageops::crop_imm(it, 6, 6, 12, 12).to_image();
        assert_eq!(middle(&redrawn(&slope(8, 1), UVec2::splat(24))), middle(&slope(24, 2)));
        assert_eq!(redrawn(&slope(8, 1), UVec2::splat(8)), slope(8, 1));
    }

    #[test]
    fn shapes_and_sprites_share_one_dot_unless_it_would_make_them_unreadable() {
        let (pixel, window) = (built_in("pixel"), uvec2(1920, 1080));
        assert_eq!([dot_in(window, &pixel), dot_in(window, &built_in("paper"))], [4.0, 1.0]);
        let square = Rect::centred(Vec2::ONE);
        let prop = Figure::new([Outline::Box(square, Corner::SHARP).fill(Paint::Accent)]);
        let word = Figure::new([Outline::Glyphs("8".into(), square).fill(Paint::Accent)]);
        let tile = Figure::sprite(Art::Tile, 1.0, Paint::Tile);
        let dots = |unit| [&prop, &word, &tile].map(|it| dot_for(it, None, unit, 4.0, &pixel));
        assert_eq!([dots(300.0), dots(100.0), dots(32.0)], [[4.0; 3], [4.0; 3], [4.0, 3.0, 2.0]]);
    }
}
