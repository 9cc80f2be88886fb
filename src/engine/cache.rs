//! Shares what was made from the same bytes, for as long as anything holds it.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError, Weak},
};

use ring::digest::{SHA256, digest};

/// A cache of weak references, keyed by the digest of the bytes that each value was made from.
pub struct SharedCache<T>(Mutex<HashMap<Vec<u8>, Weak<T>>>);

impl<T> Default for SharedCache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> SharedCache<T> {
    pub fn get_or_make<E>(
        &self,
        bytes: &[u8],
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<Arc<T>, E> {
        let key = digest(&SHA256, bytes).as_ref().to_vec();
        let entries = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = entries().get(&key).and_then(Weak::upgrade) {
            return Ok(known);
        }
        let made = Arc::new(make()?);
        let mut entries = entries();
        entries.retain(|_, entry| entry.strong_count() > 0);
        entries.insert(key, Arc::downgrade(&made));
        Ok(made)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_made_once_while_it_is_held_and_again_after() {
        let cache = SharedCache::default();
        let get = |bytes: &[u8], value: u8| cache.get_or_make::<()>(bytes, || Ok(value)).unwrap();
        let held = get(b"a", 1);
        assert_eq!((*get(b"a", 2), *get(b"b", 3)), (1, 3));
        drop(held);
        assert_eq!(*get(b"a", 4), 4);
    }
}
