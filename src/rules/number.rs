//! Whole numbers of any size, built and taken apart digit by digit, for share codes.

/// A whole number, held as digits in base 2³², lowest first, with no leading zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Number(Vec<u32>);

impl Number {
    /// Builds a number from `(digit, base)` pairs, with the lowest digit first.
    pub fn of_digits(digits: impl DoubleEndedIterator<Item = (usize, usize)>) -> Self {
        digits.rev().fold(Self::default(), |number, (digit, base)| number.then(digit, base))
    }

    /// Appends a digit at the low end, which gives `self * base + digit`.
    pub fn then(mut self, digit: usize, base: usize) -> Self {
        let mut carry = digit as u64;
        for word in &mut self.0 {
            carry += u64::from(*word) * base as u64;
            (*word, carry) = (carry as u32, carry >> 32);
        }
        self.0.extend((carry > 0).then_some(carry as u32));
        self
    }

    /// Removes and returns the lowest digit in `base`, which undoes [`Self::then`].
    pub fn take(&mut self, base: usize) -> usize {
        let mut rest = 0;
        for word in self.0.iter_mut().rev() {
            let part = rest << 32 | u64::from(*word);
            (*word, rest) = ((part / base as u64) as u32, part % base as u64);
        }
        self.0.pop_if(|word| *word == 0);
        rest as usize
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn to_u64(&self) -> Option<u64> {
        let join = |number: u64, &word: &u32| number << 32 | u64::from(word);
        (self.0.len() <= 2).then(|| self.0.iter().rev().fold(0, join))
    }
}

impl From<u64> for Number {
    fn from(number: u64) -> Self {
        Self::of_digits(number.to_le_bytes().into_iter().map(|byte| (byte.into(), 256)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Random;

    #[test]
    fn digits_come_back_as_they_went_in_at_any_length() {
        let mut random = Random::new(1);
        for length in 0..100 {
            let bases = Vec::from_iter((0..length).map(|_| 1 + random.below(40_000)));
            let digits =
                Vec::from_iter(bases.iter().map(|&it| (random.below(it) as usize, it as usize)));
            let mut number = Number::of_digits(digits.iter().copied());
            assert!(digits.iter().all(|&(digit, base)| number.take(base) == digit));
            assert!(number.is_zero());
        }
        for number in [0, 1 << 32, u64::MAX] {
            assert_eq!(Number::from(number).to_u64(), Some(number));
        }
        assert_eq!(Number::from(u64::MAX).then(0, 2).to_u64(), None);
    }
}
