use std::str::FromStr;

/// sRGB with straight alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// Opaque, from `0xRRGGBB`.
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
        let hex = text.trim().trim_start_matches('#');
        let digits: Option<Vec<u8>> =
            hex.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect();
        let channels: Vec<u8> = match digits {
            Some(digits) if matches!(digits.len(), 3 | 4) => {
                digits.iter().map(|digit| digit * 17).collect()
            }
            Some(digits) if matches!(digits.len(), 6 | 8) => {
                digits.chunks(2).map(|pair| pair[0] * 16 + pair[1]).collect()
            }
            _ => return Err(format!("`{text}` is not a colour; write #RGB, #RRGGBB or #RRGGBBAA")),
        };
        Ok(Self(std::array::from_fn(|index| channels.get(index).copied().unwrap_or(255))))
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
        for text in ["", "#ff", "#ff880", "orange", "#ｆ８０"] {
            assert!(text.parse::<Color>().is_err(), "{text}");
        }
    }
}
