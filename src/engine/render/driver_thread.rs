//! Threads that call the graphics driver.

use std::thread::{self, JoinHandle};

/// A thread that is waited for when this value is dropped. A driver that is unloaded as the program
/// ends crashes any thread that is still inside it.
pub struct DriverThread(Option<JoinHandle<()>>);

impl DriverThread {
    pub fn spawn(work: impl FnOnce() + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }
}

impl Drop for DriverThread {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|thread| _ = thread.join());
    }
}

#[cfg(test)]
mod tests {
    use std::{sync::mpsc, time::Duration};

    use super::*;

    #[test]
    fn the_work_is_over_once_the_thread_has_been_dropped() {
        let (finish, finished) = mpsc::channel();
        drop(DriverThread::spawn(move || {
            thread::sleep(Duration::from_millis(50));
            finish.send(()).unwrap();
        }));
        assert_eq!(finished.try_recv(), Ok(()));
    }
}
