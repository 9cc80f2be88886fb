use rand::Rng;
use rand_pcg::Pcg32;

/// Seeded random numbers. Replays depend on the exact sequence, so ranges and shuffles are
/// written here and never taken from a library that may change them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Random(Pcg32);

impl Random {
    const STREAM: u64 = 0x6b61_7261_6b75_7269;

    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, Self::STREAM))
    }

    /// Returns a uniformly chosen number in `0..bound`. The bound must be at least 1.
    pub fn below(&mut self, bound: u32) -> u32 {
        let biased = bound.wrapping_neg() % bound;
        loop {
            let draw = self.0.next_u32();
            if draw >= biased {
                return draw % bound;
            }
        }
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        (!items.is_empty()).then(|| items[self.below(items.len() as u32) as usize])
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}
