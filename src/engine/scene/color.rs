use std::str::FromStr;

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
