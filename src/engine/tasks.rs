//! Work done on a thread of its own, so that no frame waits for it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
    },
    thread::{self, JoinHandle},
};

/// Work in the background. Dropping a task never waits for it: the work is told that it has been
/// cancelled, and its result is thrown away.
pub struct Task<T> {
    running: Option<JoinHandle<T>>,
    result: Option<T>,
    is_cancelled: Arc<AtomicBool>,
}

impl<T: Send + 'static> Task<T> {
    /// For work that is short, or that must be finished once it has begun.
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::cancellable(|_| work())
    }

    /// The work is given a flag that is set when the task is dropped. It should look at the flag
    /// often, and may then return anything.
    pub fn cancellable(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let is_cancelled = Arc::<AtomicBool>::default();
        let flag = is_cancelled.clone();
        Self { running: Some(thread::spawn(move || work(&flag))), result: None, is_cancelled }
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
        self.take(true)
    }
}

impl<T: Send + 'static> Task<Vec<T>> {
    /// Works on the items in turn, and begins no other once the task has been dropped.
    pub fn for_each<Item: Send + 'static>(
        items: impl IntoIterator<Item = Item>,
        work: impl Fn(Item, &AtomicBool) -> T + Send + 'static,
    ) -> Self {
        let items = Vec::from_iter(items);
        Self::cancellable(move |cancel| {
            let wanted = items.into_iter().take_while(|_| !cancel.load(Ordering::Relaxed));
            wanted.map(|item| work(item, cancel)).collect()
        })
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// A job that has nothing to do and never has a result.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { running: None, result: None, is_cancelled: Arc::default() }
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
    fn dropping_a_task_stops_the_item_in_hand_and_begins_no_other() {
        let (begun, heard) = std::sync::mpsc::channel();
        let task = Task::for_each(0..5, move |item, cancel| {
            begun.send(item).unwrap();
            while !cancel.load(Ordering::Relaxed) {
                thread::yield_now();
            }
        });
        assert_eq!(heard.recv(), Ok(0));
        drop(task);
        assert_eq!(heard.iter().count(), 0);
    }

    #[test]
    fn each_item_is_worked_on_once_however_many_threads_there_are() {
        for threads in [0, 1, 3, 100] {
            let counts = Vec::from_iter((0..40).map(|_| AtomicUsize::new(0)));
            in_parallel(&counts, threads, |count| _ = count.fetch_add(1, Ordering::Relaxed));
            assert!(counts.into_iter().all(|count| count.into_inner() == 1));
        }
    }
}
