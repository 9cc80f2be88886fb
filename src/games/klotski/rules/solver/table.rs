//! Packed positions, numbered in the order found.

use super::packing::{Cells, Packed};

pub struct Table<C> {
    /// How many words of each position are kept.
    words: usize,
    kept: Vec<C>,
    /// An open-addressed table of the positions' numbers, counted from 1; 0 is vacant.
    slots: Vec<u32>,
}

impl<C: Cells> Table<C> {
    const FIRST_SLOTS: usize = 1 << 10;

    pub fn new(words: usize) -> Self {
        let kept = Vec::with_capacity(words * Self::FIRST_SLOTS / 2);
        Self { words, kept, slots: vec![0; Self::FIRST_SLOTS] }
    }

    pub fn count(&self) -> usize {
        self.kept.len() / self.words
    }

    pub fn get(&self, number: usize) -> Packed<C> {
        std::array::from_fn(|word| self.words_of(number).get(word).copied().unwrap_or_default())
    }

    pub fn find(&self, packed: &Packed<C>) -> Option<usize> {
        (self.slots[self.slot(&packed[..self.words])] as usize).checked_sub(1)
    }

    /// Adds the position if it is new, and returns its number either way.
    pub fn insert(&mut self, packed: &Packed<C>) -> usize {
        let slot = self.slot(&packed[..self.words]);
        if let Some(number) = self.slots[slot].checked_sub(1) {
            return number as usize;
        }
        self.kept.extend(&packed[..self.words]);
        let count = self.count();
        self.slots[slot] = count as u32;
        if count * 2 > self.slots.len() {
            self.grow();
        }
        count - 1
    }

    fn words_of(&self, number: usize) -> &[C] {
        &self.kept[number * self.words..][..self.words]
    }

    /// Returns the slot that holds the position, or the vacant slot where it belongs.
    fn slot(&self, words: &[C]) -> usize {
        let mix = |hash: u64, &word: &C| {
            let wide: u128 = word.into();
            let word = wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93);
            let mixed = (hash ^ word ^ word >> 32).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            mixed ^ mixed >> 29
        };
        let last = self.slots.len() - 1;
        let mut slot = words.iter().fold(0, mix) as usize & last;
        while self.slots[slot] != 0
            && !self.words_of(self.slots[slot] as usize - 1).iter().eq(words)
        {
            slot = (slot + 1) & last;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; self.slots.len() * 4];
        for number in 0..self.count() {
            let slot = self.slot(self.words_of(number));
            self.slots[slot] = number as u32 + 1;
        }
    }
}
