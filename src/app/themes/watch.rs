//! Notices edits to the packs in use. While there are none, nothing runs.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, SystemTime},
};

use notify_debouncer_mini::{
    Config, DebounceEventResult, DebouncedEvent, DebouncedEventBatch, DebouncedEventKind,
    Debouncer, new_debouncer_opt,
    notify::{self, RecommendedWatcher, RecursiveMode, Watcher as _, WatcherKind},
};

use crate::engine::{
    tasks, terminal,
    theme::{Source, pack_contents},
};

/// Saving a file causes several events. The save counts as over after this long without any.
const QUIET: Duration = Duration::from_millis(30);

type Watcher = Debouncer<RecommendedWatcher>;

/// How a watcher's thread gets the app's attention.
#[derive(Default)]
pub struct ChangeSignal {
    is_raised: AtomicBool,
}

impl ChangeSignal {
    /// Returns whether the signal has been raised since the last call.
    pub fn take(&self) -> bool {
        self.is_raised.swap(false, Ordering::Relaxed)
    }

    fn raise(&self) {
        self.is_raised.store(true, Ordering::Relaxed);
        tasks::wake();
    }
}

/// The path, size in bytes and modification time of each file of a pack.
type FileTimes = Vec<(PathBuf, u64, Option<SystemTime>)>;

fn file_times(root: &Path) -> FileTimes {
    let size_and_time = |path: PathBuf| {
        let file = fs::metadata(&path).ok()?;
        // A folder's time changes with every swap file that an editor leaves in it.
        let (size, time) =
            if file.is_dir() { (0, None) } else { (file.len(), file.modified().ok()) };
        Some((path, size, time))
    };
    pack_contents(root).into_iter().filter_map(size_and_time).collect()
}

#[derive(Default)]
pub struct PackWatch {
    packs: Vec<(PathBuf, FileTimes)>,
    watchers: Vec<Watcher>,
}

impl PackWatch {
    /// Starts watching a pack. Call this before reading the pack, so that no edit is missed.
    pub fn add(&mut self, source: &Source, change_signal: &Arc<ChangeSignal>) {
        let Some(root) = source.path() else { return };
        match watcher(root, change_signal.clone()) {
            Ok(watcher) => self.watchers.push(watcher),
            Err(error) => terminal::warn(format!("edits to {source} will not be noticed: {error}")),
        }
        self.packs.push((root.to_owned(), file_times(root)));
    }

    pub fn has_changed(&self) -> bool {
        self.packs.iter().any(|(root, then)| file_times(root) != *then)
    }
}

/// Watches folders rather than files, so that the watch survives a file being replaced by renaming.
fn watcher(root: &Path, signal: Arc<ChangeSignal>) -> notify::Result<Watcher> {
    let pack = root.to_owned();
    // A file that is still being written is reported again when that ends.
    let is_edit = move |event: &DebouncedEvent| {
        event.kind == DebouncedEventKind::Any && event.path.starts_with(&pack)
    };
    let on_events = move |batch: DebounceEventResult| match batch {
        Ok(DebouncedEventBatch::Events(events)) if !events.iter().any(&is_edit) => {}
        Ok(_) => signal.raise(),
        Err(_) => {}
    };
    // This configuration leaves out the events that reading a file causes.
    let config = Config::default().with_timeout(QUIET).with_batch_mode(false);
    let mut debouncer = new_debouncer_opt(config, on_events)?;
    for (folder, mode) in folders_to_watch(root, RecommendedWatcher::kind()) {
        debouncer.watcher().watch(&folder, mode)?;
    }
    Ok(debouncer)
}

fn folders_to_watch(root: &Path, kind: WatcherKind) -> Vec<(PathBuf, RecursiveMode)> {
    let mut folders = match kind {
        // Windows holds each watched folder open, and will not rename a folder while anything in it
        // is open. So that the pack can still be updated or removed, one watch covers all of it.
        WatcherKind::ReadDirectoryChangesWatcher => {
            vec![(root.to_owned(), RecursiveMode::Recursive)]
        }
        // Elsewhere a recursive watch can cost a watch for every folder of, say, an author's `.git`.
        _ => pack_contents(root).into_iter().map(|it| (it, RecursiveMode::NonRecursive)).collect(),
    };
    folders.retain(|(path, _)| path.is_dir());
    // The pack as a whole may be replaced too.
    folders.extend(root.parent().map(|parent| (parent.to_owned(), RecursiveMode::NonRecursive)));
    folders
}

#[cfg(test)]
mod tests {
    use std::thread::sleep;

    use super::*;

    #[test]
    fn an_edit_raises_the_signal_but_reading_and_the_packs_neighbours_do_not() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap().join("pack");
        crate::engine::theme::write_starter(&root).unwrap();
        let signal = Arc::<ChangeSignal>::default();
        let mut watch = PackWatch::default();
        watch.add(&Source::Path(root.clone()), &signal);

        fs::read(root.join("theme.toml")).unwrap();
        fs::write(root.with_file_name("notes.txt"), "").unwrap();
        sleep(QUIET * 10);
        assert!(!signal.take() && !watch.has_changed());

        fs::write(root.join("shaders/background.wgsl"), "").unwrap();
        assert!((0..1000).inspect(|_| sleep(QUIET)).any(|_| signal.take()));
        assert!(watch.has_changed());
    }

    #[test]
    fn on_windows_the_whole_pack_is_watched_with_nothing_in_it_held_open() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().join("pack");
        crate::engine::theme::write_starter(&root).unwrap();
        let could_be_renamed = |kind| {
            let held_open = folders_to_watch(&root, kind);
            held_open.iter().all(|(held, _)| *held == root || !held.starts_with(&root))
        };
        assert!(!could_be_renamed(WatcherKind::Inotify), "the pack has no subfolder");
        assert!(could_be_renamed(WatcherKind::ReadDirectoryChangesWatcher));
        let watched = folders_to_watch(&root, WatcherKind::ReadDirectoryChangesWatcher);
        assert!(watched.contains(&(root, RecursiveMode::Recursive)));
    }
}
