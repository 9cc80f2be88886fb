//! Work done on a thread of its own, so that no frame waits for it.
//!
//! Nothing polls. A task that ends wakes the program, and the thread that started it then calls
//! [`collect`]. Results appear only in that call, so they never change while input is handled.
//!
//! ```ignore
//! let task = Task::spawn(|| 6 * 7);
//! assert_eq!(task.result(), None);
//! tasks::collect(true);
//! assert_eq!(task.result(), Some(&42));
//! ```

use std::{
    cell::{Cell, OnceCell, RefCell},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc::{self, Receiver},
    },
    thread,
    time::Duration,
};

static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

thread_local! {
    /// The tasks that this thread has started and not yet collected.
    static STARTED: RefCell<Vec<Arc<State>>> = RefCell::default();
    /// Whether any of them has reported progress since the last collection.
    static HAS_PROGRESS: Arc<AtomicBool> = Arc::default();
    static ENDED: Cell<u64> = const { Cell::new(0) };
}

/// Sets the function that wakes the program. Tasks call it from their own threads.
pub fn wake_with(wake: impl Fn() + Send + Sync + 'static) {
    WAKE.get_or_init(|| Box::new(wake));
}

/// Wakes the program from any thread, if it has a window and so may be asleep.
pub fn wake() {
    WAKE.get().inspect(|wake| wake());
}

/// Returns a function for long work to call when it has progress to show.
pub fn progress_reporter() -> impl Fn() + Send + 'static {
    let has_progress = HAS_PROGRESS.with(Arc::clone);
    move || {
        has_progress.store(true, Ordering::Release);
        wake();
    }
}

/// Makes the results of this thread's finished tasks readable. With `wait`, it first waits for
/// the tasks to end. Returns whether any task has ended or has reported progress.
pub fn collect(wait: bool) -> bool {
    let mut has_news = HAS_PROGRESS.with(|flag| flag.swap(false, Ordering::Acquire));
    STARTED.with_borrow_mut(|started| {
        started.retain(|state| !state.is_cancelled.load(Ordering::Relaxed));
        for state in started.iter().filter(|state| wait && state.is_awaited()) {
            state.ended.wait();
        }
        for state in started.extract_if(.., |state| state.ended.get().is_some()) {
            state.is_collected.store(true, Ordering::Relaxed);
            ENDED.set(ENDED.get() + 1);
            has_news = true;
        }
    });
    has_news
}

/// Returns how many of this thread's tasks have been collected so far.
pub fn ended() -> u64 {
    ENDED.get()
}

/// Returns whether [`collect`] has a task to wait for.
pub fn are_running() -> bool {
    STARTED.with_borrow(|started| started.iter().any(|state| state.is_awaited()))
}

/// What a task shares with its thread and with [`collect`].
#[derive(Default)]
struct State {
    ended: OnceLock<()>,
    is_collected: AtomicBool,
    is_cancelled: AtomicBool,
    is_unawaited: AtomicBool,
}

impl State {
    fn is_awaited(&self) -> bool {
        !self.is_unawaited.load(Ordering::Relaxed) && !self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// Announces the end of the work when it is dropped, so that a panic is announced too.
struct Ending(Arc<State>);

impl Drop for Ending {
    fn drop(&mut self) {
        self.0.ended.get_or_init(|| ());
        if !self.0.is_cancelled.load(Ordering::Relaxed) {
            wake();
        }
    }
}

/// Work in the background. Dropping a task never waits for it: the work is told that it has been
/// cancelled, and its result is thrown away.
pub struct Task<T> {
    state: Arc<State>,
    inbox: Receiver<T>,
    result: OnceCell<Option<T>>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts work that is short, or that must be finished once it has begun.
    pub fn spawn(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::cancellable(|_| work())
    }

    /// Starts work with a flag that is set when the task is dropped. The work should check the flag
    /// often, and may return anything once it is set.
    pub fn cancellable(work: impl FnOnce(&AtomicBool) -> T + Send + 'static) -> Self {
        let (state, (outbox, inbox)) = (Arc::<State>::default(), mpsc::channel());
        STARTED.with_borrow_mut(|started| started.push(state.clone()));
        let ending = Ending(state.clone());
        thread::spawn(move || {
            // Sending fails only if the task has been dropped.
            let _ = outbox.send(work(&ending.0.is_cancelled));
            drop(ending);
        });
        Self { state, inbox, result: OnceCell::new() }
    }

    /// Marks work that may take minutes, or that nobody has asked for. [`collect`] never waits
    /// for it.
    pub fn unawaited(self) -> Self {
        self.state.is_unawaited.store(true, Ordering::Relaxed);
        self
    }

    /// A task counts as running until it has been collected.
    pub fn is_running(&self) -> bool {
        !self.state.is_collected.load(Ordering::Relaxed)
    }

    /// Returns `None` while the task is running, and if the work panicked.
    pub fn result(&self) -> Option<&T> {
        if self.is_running() {
            return None;
        }
        self.result.get_or_init(|| self.inbox.try_recv().ok()).as_ref()
    }

    /// Hands the result over, after which the task has none.
    pub fn take(&mut self) -> Option<T> {
        self.result()?;
        self.result.take()?
    }

    /// Waits for the result, on any thread. Returns `None` if the work panicked.
    pub fn finish(self) -> Option<T> {
        self.finish_within(Duration::MAX)
    }

    /// Waits for the result as [`Self::finish`] does, but gives up after `limit`.
    pub fn finish_within(mut self, limit: Duration) -> Option<T> {
        self.take().or_else(|| self.inbox.recv_timeout(limit).ok())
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
        self.state.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// The default task has nothing to do and never has a result.
impl<T> Default for Task<T> {
    fn default() -> Self {
        let state = Arc::new(State { is_collected: true.into(), ..State::default() });
        Self { state, inbox: mpsc::channel().1, result: OnceCell::new() }
    }
}

pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// Shares the items out, in their order, among `threads` threads, including the calling one.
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
    fn a_result_appears_only_when_it_is_collected_and_a_panic_ends_the_wait_too() {
        let (mut task, failing) = (Task::spawn(|| 42), Task::<u8>::spawn(|| panic!("on purpose")));
        task.state.ended.wait();
        assert!(task.result().is_none() && task.is_running() && are_running());
        assert!(collect(true) && !are_running() && !collect(true));
        assert_eq!((failing.result(), failing.is_running()), (None, false));
        assert_eq!((task.result().copied(), task.take(), task.take()), (Some(42), Some(42), None));
    }

    #[test]
    fn dropped_and_unawaited_tasks_are_not_waited_for_but_progress_is_news() {
        let blocked = || {
            let (release, released) = mpsc::channel::<()>();
            (release, Task::spawn(move || released.recv()))
        };
        let ((_first, dropped), (_second, long)) = (blocked(), blocked());
        let long = long.unawaited();
        drop(dropped);
        assert!(!collect(true) && long.is_running());
        progress_reporter()();
        assert!(collect(true) && !collect(true));
    }

    #[test]
    fn dropping_a_task_stops_the_item_in_hand_and_begins_no_other() {
        let (begun, heard) = mpsc::channel();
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
