//! Changes a colour's hue without changing how light it is.

use std::f32::consts::TAU;

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};

use super::{Color, color::LUMINANCE_WEIGHTS};

/// The two matrices of the Oklab colour space, by columns: from linear sRGB to the responses of the
/// eye's cones, and from the cube roots of those to lightness and two axes of hue.
const TO_CONES: Mat3 = Mat3::from_cols_array(&[
    0.412_221, 0.211_903, 0.088_302, 0.536_333, 0.680_700, 0.281_719, 0.051_446, 0.107_397,
    0.629_979,
]);
const TO_OKLAB: Mat3 = Mat3::from_cols_array(&[
    0.210_454, 1.977_998, 0.025_904, 0.793_618, -2.428_592, 0.782_772, -0.004_072, 0.450_594,
    -0.808_676,
]);
/// The most chroma, as a share of lightness, that a tint gives. More than this looks garish.
const MOST_SATURATION: f32 = 0.3;

/// A colour apart from its lightness. Contrast depends on luminance alone, so text that can be read
/// on a colour can still be read after either has been given any tint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tint {
    /// The angle in Oklab, in turns: red is near 0.08, green near 0.4 and blue near 0.73.
    pub hue: f32,
    /// How vivid the colour is, from 0 for grey to 1 for the most that its luminance allows.
    pub strength: f32,
}

impl Color {
    /// Returns the colour in Oklab: its lightness from 0 to 1, and then its two axes of hue.
    pub fn to_oklab(self) -> Vec3 {
        TO_OKLAB * (TO_CONES * self.to_linear()).map(f32::cbrt)
    }
}

impl Tint {
    pub fn of(color: Color) -> Self {
        let lab = color.to_oklab();
        let hue = (lab.yz().to_angle() / TAU).rem_euclid(1.0);
        let saturation = lab.yz().length() / lab.x.max(1e-3);
        let most = most_saturation(hue, color.luminance()).max(1e-3);
        Self { hue, strength: (saturation / most).min(1.0) }
    }

    pub fn weakened(self, share: f32) -> Self {
        Self { strength: self.strength * share, ..self }
    }

    /// Returns the colour of this tint that has the luminance and the alpha of `color`.
    pub fn applied_to(self, color: Color) -> Color {
        let luminance = color.luminance();
        let saturation = self.strength * most_saturation(self.hue, luminance);
        Color::from_linear(linear(self.hue, saturation, luminance), color.0[3])
    }
}

/// Returns a colour in linear sRGB, which may lie outside what a screen can show.
fn linear(hue: f32, saturation: f32, luminance: f32) -> Vec3 {
    let axes = Vec2::from_angle(hue * TAU) * saturation;
    let roots = TO_OKLAB.inverse() * Vec3::new(1.0, axes.x, axes.y);
    // Scaling the light changes neither its hue nor its saturation.
    let light = TO_CONES.inverse() * (roots * roots * roots);
    light * luminance / light.dot(LUMINANCE_WEIGHTS)
}

/// Finds, by halving, the most saturation that a screen can show at this hue and luminance.
fn most_saturation(hue: f32, luminance: f32) -> f32 {
    let (mut fitting, mut too_much) = (0.0, MOST_SATURATION);
    for _ in 0..12 {
        let middle = f32::midpoint(fitting, too_much);
        let light = linear(hue, middle, luminance);
        if light.min_element() >= 0.0 && light.max_element() <= 1.0 {
            fitting = middle;
        } else {
            too_much = middle;
        }
    }
    fitting
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tint_keeps_the_contrast_and_the_alpha_and_can_be_read_back() {
        for color in [Color([232, 184, 80, 72]), Color::rgb(0x203460), Color::rgb(0x808080)] {
            for step in 0..20 {
                let tint = Tint { hue: (step as f32 + 0.5) / 20.0, strength: 0.8 };
                let tinted = tint.applied_to(color);
                let read = Tint::of(tinted);
                assert!(tinted.contrast(color) < 1.02 && tinted.0[3] == color.0[3], "{tinted}");
                assert!((read.hue - tint.hue).abs() < 0.02, "{read:?} is not {tint:?}");
                assert!((read.strength - 0.8).abs() < 0.08, "{read:?} is not {tint:?}");
            }
        }
        assert!((Tint::of(Color::rgb(0xff0000)).hue * 360.0 - 29.2).abs() < 0.2);
    }
}
