//! Notices edits to the packs in use. While there are none, nothing runs.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
    time::{Duration, Instant, SystemTime},
};

use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

use crate::engine::theme::{Source, pack_contents};

/// A save is several events. It is over after this much quiet, or at the latest after this long.
const QUIET: Duration = Duration::from_millis(60);
const LONGEST_BURST: Duration = Duration::from_millis(400);

/// How a watcher's thread gets the app's attention.
#[derive(Default)]
pub struct ChangeSignal {
    has_rung: AtomicBool,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

impl ChangeSignal {
    pub fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    /// Whether it has rung since it was last asked.
    pub fn answer(&self) -> bool {
        self.has_rung.swap(false, Ordering::Relaxed)
    }

    fn ring(&self) {
        self.has_rung.store(true, Ordering::Relaxed);
        self.wake.get().inspect(|wake| wake());
    }
}

/// The size and time of each file of a pack.
type FileTimes = Vec<(PathBuf, u64, Option<SystemTime>)>;

fn file_times(root: &Path) -> FileTimes {
    let stamped = |path: PathBuf| {
        let file = fs::metadata(&path).ok()?;
        // A folder's time changes with every swap file that an editor leaves in it.
        let (size, time) =
            if file.is_dir() { (0, None) } else { (file.len(), file.modified().ok()) };
        Some((path, size, time))
    };
    pack_contents(root).into_iter().filter_map(stamped).collect()
}

#[derive(Default)]
pub struct PackWatch {
    packs: Vec<(PathBuf, FileTimes)>,
    watchers: Vec<RecommendedWatcher>,
}

impl PackWatch {
    /// Call it before the pack is read, so that no edit falls between the two.
    pub fn add(&mut self, source: &Source, bell: &Arc<ChangeSignal>) {
        let Some(root) = source.path() else { return };
        match watcher(root, bell.clone()) {
            Ok(watcher) => self.watchers.push(watcher),
            Err(error) => eprintln!("karakuri: edits to {source} will not be noticed: {error}"),
        }
        self.packs.push((root.to_owned(), file_times(root)));
    }

    pub fn has_changed(&self) -> bool {
        self.packs.iter().any(|(root, then)| file_times(root) != *then)
    }
}

/// It watches folders, not files, so that it outlives a file that is replaced by renaming.
fn watcher(root: &Path, bell: Arc<ChangeSignal>) -> notify::Result<RecommendedWatcher> {
    let (sender, edits) = mpsc::channel();
    let pack = root.to_owned();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_edit = |event: Event| {
            let is_inside = event.paths.iter().any(|path| path.starts_with(&pack));
            event.need_rescan() || is_inside && !event.kind.is_access()
        };
        if event.is_ok_and(is_edit) {
            // It fails only once nobody is listening.
            let _ = sender.send(());
        }
    })?;
    for folder in pack_contents(root).iter().filter(|path| path.is_dir()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    // The pack as a whole may be replaced too.
    root.parent().map(|parent| watcher.watch(parent, RecursiveMode::NonRecursive)).transpose()?;
    thread::spawn(move || {
        while edits.recv().is_ok() {
            let start = Instant::now();
            while start.elapsed() < LONGEST_BURST && edits.recv_timeout(QUIET).is_ok() {}
            bell.ring();
        }
    });
    Ok(watcher)
}
