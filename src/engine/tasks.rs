//! Work done on a thread of its own, so that no frame waits for it.

use std::thread::{self, JoinHandle};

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
