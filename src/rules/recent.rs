//! A cache for deals that take a search to make.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// How many deals one cache holds.
const CAPACITY: usize = 64;

/// Remembers the deals that were last asked for, since a puzzle's picture, run and review all need
/// the same one. A deal depends only on its key, so the cache never changes what is played.
///
/// ```ignore
/// static DEALS: Recent<(u64, Grade), Board> = Recent::new();
/// let board = DEALS.get((seed, grade), || deal(seed, grade));
/// ```
pub struct Recent<K, V> {
    /// Sorted by when each was last asked for, oldest first.
    entries: Mutex<Vec<(K, Arc<OnceLock<V>>)>>,
}

impl<K: PartialEq, V: Clone> Recent<K, V> {
    pub const fn new() -> Self {
        Self { entries: Mutex::new(Vec::new()) }
    }

    /// Returns the deal for `key`, and calls `deal` only if it is not remembered. Threads that ask
    /// for the same key share one search, and a search never holds up another key.
    pub fn get(&self, key: K, deal: impl FnOnce() -> V) -> V {
        self.entry(key).get_or_init(deal).clone()
    }

    fn entry(&self, key: K) -> Arc<OnceLock<V>> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        let known = entries.iter().position(|(own, _)| *own == key);
        let entry = known.map(|index| entries.remove(index).1).unwrap_or_default();
        if entries.len() == CAPACITY {
            entries.remove(0);
        }
        entries.push((key, entry.clone()));
        entry
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_deal_that_has_gone_unused_for_longest_is_forgotten() {
        let recent = Recent::new();
        for key in (0..CAPACITY).chain([0, CAPACITY]) {
            recent.get(key, || "first");
        }
        let answers = [0, 2, 1].map(|key| recent.get(key, || "second"));
        assert_eq!(answers, ["first", "first", "second"]);
    }
}
