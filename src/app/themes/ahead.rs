//! Prepares the pack that the player is likeliest to ask for next.

use std::{
    sync::{
        Arc, OnceLock,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    time::Duration,
};

use super::{Loader, loader::HeadStart};
use crate::engine::{tasks::Task, theme::Source};

/// The first frames in a theme have the processor to themselves for this long.
const DELAY: Duration = Duration::from_secs(1);

/// A pack being prepared in the background. Dropping this before the work has begun cancels it.
pub struct PackAhead {
    pub source: Source,
    name: Arc<OnceLock<String>>,
    hurry: Sender<()>,
    task: Task<Option<HeadStart>>,
}

impl PackAhead {
    pub fn start(loader: Loader, source: Source) -> Self {
        let ((hurry, hurried), name) = (mpsc::channel(), Arc::<OnceLock<String>>::default());
        let (pack, found_name) = (source.clone(), name.clone());
        let task = Task::spawn(move || {
            let is_cancelled = hurried.recv_timeout(DELAY) == Err(RecvTimeoutError::Disconnected);
            let head_start = (!is_cancelled).then(|| loader.load_ahead(pack))??;
            if let HeadStart::Decoded { theme, .. } = &head_start {
                found_name.get_or_init(|| theme.name.clone());
            }
            Some(head_start)
        });
        Self { source, name, hurry, task: task.unawaited() }
    }

    /// Returns the name that the pack gives itself, or `None` until it has been read.
    pub fn name(&self) -> Option<&String> {
        self.name.get()
    }

    /// Skips the delay, and waits for the work to end.
    pub fn finish(self) -> Option<HeadStart> {
        // Sending fails only if the delay is already over.
        let _ = self.hurry.send(());
        self.task.finish()?
    }
}
