//! How a language divides the digits of a long number.

/// The largest `u32` has this many digits.
const MOST_DIGITS: usize = 10;

/// For each count of digits from the right, the separator that stands before them, if one does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DigitGroups([Option<char>; MOST_DIGITS]);

impl DigitGroups {
    /// Copies the separators of a number such as `1,000,000,000`, which is read from the right.
    pub(super) fn like(sample: &str) -> Self {
        let (mut separators, mut digits) = ([None; MOST_DIGITS], 0);
        for character in sample.chars().rev() {
            if character.is_numeric() {
                digits += 1;
            } else if (1..MOST_DIGITS).contains(&digits) {
                separators[digits] = Some(character);
            }
        }
        Self(separators)
    }

    pub fn write(self, number: u32) -> String {
        let (digits, mut text) = (number.to_string(), String::new());
        for (digit, digits_after) in digits.chars().zip((0..digits.len()).rev()) {
            text.push(digit);
            text.extend(self.0[digits_after]);
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_sample_gives_every_digit_in_order() {
        for (sample, largest) in [
            ("1,000,000,000", "4,294,967,295"),
            ("1,00,00,00,000", "4,29,49,67,295"),
            ("1\u{202f}000\u{202f}000\u{202f}000", "4\u{202f}294\u{202f}967\u{202f}295"),
            ("10,0000,0000", "42,9496,7295"),
            ("1,000,000,000,000,000.", "4,294,967,295"),
            ("1000000000", "4294967295"),
            ("a billion", "4294967295"),
        ] {
            let written = [0, 999, u32::MAX].map(|number| DigitGroups::like(sample).write(number));
            assert_eq!(written, ["0", "999", largest], "{sample}");
        }
    }
}
