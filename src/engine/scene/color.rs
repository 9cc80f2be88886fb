use std::{fmt, str::FromStr};

use glam::Vec3;

/// How much red, green and blue light each add to luminance.
pub(super) const LUMINANCE_WEIGHTS: Vec3 = Vec3::new(0.2126, 0.7152, 0.0722);

/// A colour in sRGB, with alpha that is not premultiplied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Makes an opaque colour from `0xRRGGBB`.
    pub const fn rgb(hex: u32) -> Self {
        Self((hex << 8 | 0xff).to_be_bytes())
    }

    pub fn to_floats(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }

    /// Returns red, green and blue as amounts of light, from 0 to 1.
    pub fn to_linear(self) -> Vec3 {
        let decode =
            |it: f32| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) };
        Vec3::from_slice(&self.to_floats()).map(decode)
    }

    pub fn from_linear(light: Vec3, alpha: u8) -> Self {
        let encode = |it: f32| {
            if it <= 0.003_130_8 { it * 12.92 } else { 1.055 * it.powf(1.0 / 2.4) - 0.055 }
        };
        let [red, green, blue] = light.to_array().map(|it| (encode(it) * 255.0).round() as u8);
        Self([red, green, blue, alpha])
    }

    /// Returns the relative luminance, from 0 for black to 1 for white. Alpha plays no part.
    pub fn luminance(self) -> f32 {
        self.to_linear().dot(LUMINANCE_WEIGHTS)
    }

    /// Returns the contrast ratio as WCAG 2 defines it, from 1 to 21. Text needs 4.5.
    pub fn contrast(self, other: Self) -> f32 {
        let [one, other] = [self, other].map(|color| color.luminance() + 0.05);
        one.max(other) / one.min(other)
    }
}

/// Writes the colour as a pack does: `#rrggbb`, or `#rrggbbaa` if it is not opaque.
impl fmt::Display for Color {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let whole = u32::from_be_bytes(self.0);
        if self.0[3] == 255 {
            write!(out, "#{:06x}", whole >> 8)
        } else {
            write!(out, "#{whole:08x}")
        }
    }
}

impl FromStr for Color {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let hex = format!("#{}", text.trim().trim_start_matches('#'));
        let svgtypes::Color { red, green, blue, alpha } = hex
            .parse()
            .map_err(|_| format!("`{text}` is not a colour; write #RGB, #RRGGBB or #RRGGBBAA"))?;
        Ok(Self([red, green, blue, alpha]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_colour_reads_the_same() {
        for text in ["#f80", "#F80", "#FF8800", "ff8800", "#ff8800ff", " #f80F "] {
            assert_eq!(text.parse(), Ok(Color([255, 136, 0, 255])), "{text}");
        }
        for text in ["", "#ff", "#ff880", "orange", "#f80 x", "#ｆ８０"] {
            assert!(text.parse::<Color>().is_err(), "{text}");
        }
    }
}
