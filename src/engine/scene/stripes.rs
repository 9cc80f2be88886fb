//! Finds the rectangles under a window without looking at them all. The screen is cut into
//! stripes, across and down, and each stripe has a bit for every rectangle.

use std::ops::Range;

use super::Rect;

const STRIPE: f32 = 16.0;
/// The number of stripes in each direction. Whatever lies beyond them counts as in the last.
const STRIPES: usize = 128;
const WORD: usize = u64::BITS as usize;

#[derive(Default)]
pub struct Stripes {
    rects: Vec<Rect>,
    /// The bits of the rows, then of the columns. Each has as many words as the rectangles need.
    bits: Vec<u64>,
}

/// Returns the rows and the columns that a rectangle touches.
fn stripes_of(rect: Rect) -> [Range<usize>; 2] {
    let stripe = |pixel: f32| ((pixel / STRIPE) as usize).min(STRIPES - 1);
    if rect.is_empty() {
        return [0..0, 0..0];
    }
    [
        stripe(rect.min.y)..stripe(rect.max.y) + 1,
        STRIPES + stripe(rect.min.x)..STRIPES + stripe(rect.max.x) + 1,
    ]
}

/// Returns the indices of the bits that are set, in order.
fn ones(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.enumerate().flat_map(|(place, mut word)| {
        std::iter::from_fn(move || {
            let lowest = (word != 0).then(|| place * WORD + word.trailing_zeros() as usize);
            word &= word.wrapping_sub(1);
            lowest
        })
    })
}

impl Stripes {
    pub fn reset(&mut self, rects: impl Iterator<Item = Rect>) {
        self.rects.clear();
        self.rects.extend(rects);
        self.bits.clear();
        self.bits.resize(2 * STRIPES * self.words(), 0);
        (0..self.rects.len()).for_each(|index| self.flip(index, stripes_of(self.rects[index])));
    }

    pub fn set(&mut self, index: usize, rect: Rect) {
        let [old, new] = [std::mem::replace(&mut self.rects[index], rect), rect].map(stripes_of);
        if old != new {
            self.flip(index, old);
            self.flip(index, new);
        }
    }

    /// Returns the indices of the rectangles that overlap any of the windows, in order.
    pub fn under(&self, windows: &[Rect]) -> impl Iterator<Item = usize> + use<> {
        let words = self.words();
        let [mut found, mut rows, mut columns] = std::array::from_fn(|_| vec![0_u64; words]);
        for &window in windows {
            for (all, stripes) in [&mut rows, &mut columns].into_iter().zip(stripes_of(window)) {
                all.fill(0);
                for stripe in stripes {
                    let bits = &self.bits[stripe * words..][..words];
                    all.iter_mut().zip(bits).for_each(|(all, bits)| *all |= bits);
                }
            }
            ones(rows.iter().zip(&columns).map(|(row, column)| row & column))
                .filter(|&index| window.overlaps(self.rects[index]))
                .for_each(|index| found[index / WORD] |= 1 << (index % WORD));
        }
        ones(found.into_iter())
    }

    fn words(&self) -> usize {
        self.rects.len().div_ceil(WORD)
    }

    fn flip(&mut self, index: usize, stripes: [Range<usize>; 2]) {
        let words = self.words();
        for stripe in stripes.into_iter().flatten() {
            self.bits[stripe * words + index / WORD] ^= 1 << (index % WORD);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*};

    use super::*;

    fn rect() -> impl Strategy<Value = Rect> {
        (-300_i16..2500, -300_i16..2500, 1_i16..700, 1_i16..700).prop_map(
            |(x, y, width, height)| Rect::new(x.into(), y.into(), width.into(), height.into()),
        )
    }

    proptest! {
        #[test]
        fn it_finds_what_looking_at_each_finds(
            mut rects in vec(rect(), 1..150),
            moves in vec((0_usize..150, prop_oneof![rect(), Just(Rect::EMPTY)]), 0..40),
            windows in vec(rect(), 0..4),
        ) {
            let mut stripes = Stripes::default();
            stripes.reset(rects.iter().copied());
            for (index, rect) in moves {
                let index = index % rects.len();
                rects[index] = rect;
                stripes.set(index, rect);
            }
            let is_seen = |&index: &usize| windows.iter().any(|it| it.overlaps(rects[index]));
            let expected = Vec::from_iter((0..rects.len()).filter(is_seen));
            prop_assert_eq!(Vec::from_iter(stripes.under(&windows)), expected);
        }
    }
}
