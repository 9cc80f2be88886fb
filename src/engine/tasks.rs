//! Work done on a thread of its own, so that no frame waits for it.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    thread::{self, JoinHandle},
};

pub struct Task<T> {
    running: Option<JoinHandle<T>>,
    result: Option<T>,
}

impl<T: Send + 'static> Task<T> {
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self { running: Some(thread::spawn(work)), result: None }
    }

    /// Collects the result if it is there or, with `wait`, once it is. True if it just arrived.
    pub fn poll(&mut self, wait: bool) -> bool {
        let Some(thread) = self.running.take_if(|thread| wait || thread.is_finished()) else {
            return false;
        };
        self.result = thread.join().ok();
        true
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// As [`Self::poll`], but hands the result over.
    pub fn take(&mut self, wait: bool) -> Option<T> {
        self.poll(wait);
        self.result.take()
    }

    /// Waits for the result; `None` if the work panicked.
    pub fn finish(mut self) -> Option<T> {
        self.poll(true);
        self.result
    }
}

/// A job that has nothing to do and never has a result.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { running: None, result: None }
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Shares the items out, in their order, among so many threads. This one is among them.
pub fn in_parallel<T: Sync>(items: &[T], threads: usize, work: impl Fn(&T) + Sync) {
    let next = AtomicUsize::new(0);
    let serve = || {
        while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
            work(item);
        }
    };
    thread::scope(|scope| {
        (1..threads.min(items.len())).for_each(|_| _ = scope.spawn(serve));
        serve();
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_item_is_worked_on_once_however_many_threads_there_are() {
        for threads in [0, 1, 3, 100] {
            let counts = Vec::from_iter((0..40).map(|_| AtomicUsize::new(0)));
            in_parallel(&counts, threads, |count| _ = count.fetch_add(1, Ordering::Relaxed));
            assert!(counts.into_iter().all(|count| count.into_inner() == 1));
        }
    }
}
