//! The threads that tessellate figures, draw sprites and set text, so that no frame has to.

use std::{
    collections::VecDeque,
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc, Condvar, Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver, Sender},
    },
    time::Instant,
};

use rustc_hash::FxHashSet;

use super::{
    CompiledTheme, FontLibrary, Gpu,
    atlas::EntryId,
    bake::FigureMesh,
    bake_inputs::StagedImage,
    driver_thread::DriverThread,
    skin::Variant,
    text::{LabelImage, LabelSpec},
    typesetter::Typesetter,
};
use crate::engine::{
    locale::Writing,
    scene::{Figure, Key},
    tasks::cores,
};

/// Each thread keeps fonts of its own, and a screen has too little work for more threads than this.
const MOST_THREADS: usize = 4;

pub enum Job {
    /// A label, with the key of a node that wants it.
    Label(Key, LabelSpec),
    Figure(FigureJob),
}

pub struct FigureJob {
    pub id: EntryId,
    pub figure: Figure,
    pub variant: Variant,
    /// The number of texels in one of the figure's units.
    pub scale: f32,
}

/// Jobs with equal ids give equal results.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum JobId {
    Label(LabelSpec),
    Figure(EntryId),
}

pub enum Prepared {
    Label(Key, LabelSpec, Vec<LabelImage>),
    Figure(FigureJob, Box<FigureMesh<StagedImage>>),
}

impl Job {
    pub fn id(&self) -> JobId {
        match self {
            Self::Label(_, spec) => JobId::Label(spec.clone()),
            Self::Figure(job) => JobId::Figure(job.id),
        }
    }
}

impl Prepared {
    pub fn id(&self) -> JobId {
        match self {
            Self::Label(_, spec, _) => JobId::Label(spec.clone()),
            Self::Figure(job, _) => JobId::Figure(job.id),
        }
    }
}

/// What the threads share with their owner.
struct Queue {
    state: Mutex<QueueState>,
    has_changed: Condvar,
}

struct QueueState {
    jobs: VecDeque<Job>,
    style: Style,
    is_closed: bool,
}

/// What every job's result depends on.
#[derive(Clone)]
struct Style {
    theme: Arc<CompiledTheme>,
    writing: Writing,
    /// The number of times that either has changed. Each result is marked with it.
    changes: u32,
}

impl Queue {
    fn lock(&self) -> MutexGuard<'_, QueueState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Waits for a job. Returns `None` once the queue has been closed.
    fn next(&self) -> Option<(Job, Style)> {
        let waited =
            self.has_changed.wait_while(self.lock(), |it| it.jobs.is_empty() && !it.is_closed);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        Some((state.jobs.pop_front()?, state.style.clone()))
    }
}

/// Owns the threads. They last as long as the renderer, whatever themes come and go.
pub struct Preparer {
    queue: Arc<Queue>,
    results: Receiver<(u32, Prepared)>,
    /// The jobs that are waiting, are being done, or have a result that is yet to be received.
    outstanding: FxHashSet<JobId>,
    threads: Vec<DriverThread>,
}

impl Preparer {
    pub fn start(gpu: &Gpu, fonts: Arc<FontLibrary>, theme: Arc<CompiledTheme>) -> Self {
        let style = Style { theme, writing: Writing::default(), changes: 0 };
        let state = QueueState { jobs: VecDeque::new(), style, is_closed: false };
        let queue = Arc::new(Queue { state: Mutex::new(state), has_changed: Condvar::new() });
        let (done, results) = mpsc::channel();
        let start = |_| {
            let (queue, done, gpu, fonts) =
                (queue.clone(), done.clone(), gpu.clone(), fonts.clone());
            DriverThread::spawn(move || serve(&queue, &done, &gpu, &fonts))
        };
        let threads = (0..cores().min(MOST_THREADS)).map(start).collect();
        Self { queue, results, outstanding: FxHashSet::default(), threads }
    }

    pub fn set_theme(&mut self, theme: Arc<CompiledTheme>) {
        self.restyle(|style| style.theme = theme);
    }

    pub fn set_writing(&mut self, writing: Writing) {
        self.restyle(|style| style.writing = writing);
    }

    /// Prepares in another style from now on, and forgets all that was ordered before.
    fn restyle(&mut self, change: impl FnOnce(&mut Style)) {
        let mut state = self.queue.lock();
        state.jobs.clear();
        change(&mut state.style);
        state.style.changes += 1;
        self.outstanding.clear();
    }

    pub fn is_idle(&self) -> bool {
        self.outstanding.is_empty()
    }

    /// Puts `jobs` in place of those that no thread has begun, so that what is wanted now never
    /// waits behind a guess or an outdated size. A job that is already in hand is not repeated.
    pub fn order(&mut self, jobs: impl IntoIterator<Item = Job>) {
        let mut state = self.queue.lock();
        state.jobs.drain(..).for_each(|job| _ = self.outstanding.remove(&job.id()));
        state.jobs.extend(jobs.into_iter().filter(|job| self.outstanding.insert(job.id())));
        drop(state);
        self.queue.has_changed.notify_all();
    }

    /// Returns a result, or `None` if nothing is outstanding or none is ready by the deadline.
    pub fn receive(&mut self, deadline: Option<Instant>) -> Option<Prepared> {
        let current = self.queue.lock().style.changes;
        while !self.is_idle() {
            let left = deadline.map(|time| time.saturating_duration_since(Instant::now()));
            let (changes, prepared) = match left {
                Some(left) => self.results.recv_timeout(left).ok()?,
                None => self.results.recv().ok()?,
            };
            if changes == current {
                self.outstanding.remove(&prepared.id());
                return Some(prepared);
            }
        }
        None
    }
}

impl Drop for Preparer {
    /// Drops the jobs that are waiting, and waits for those in hand.
    fn drop(&mut self) {
        let mut state = self.queue.lock();
        (state.jobs, state.is_closed) = (VecDeque::new(), true);
        drop(state);
        self.queue.has_changed.notify_all();
        self.threads.clear();
    }
}

fn serve(queue: &Queue, done: &Sender<(u32, Prepared)>, gpu: &Gpu, fonts: &FontLibrary) {
    let mut typesetter = None;
    while let Some((job, Style { theme, writing, changes })) = queue.next() {
        typesetter.take_if(|(made_at, _)| *made_at != changes);
        let (_, typesetter) = typesetter
            .get_or_insert_with(|| (changes, Typesetter::new(fonts, &theme.theme.font, writing)));
        // Sending cannot fail, because the receiver outlives this thread.
        let _ = done.send((changes, prepare(job, &theme, typesetter, gpu)));
    }
}

/// Does one job. If a library panics on a pack's art or font, the result is left blank.
fn prepare(job: Job, theme: &CompiledTheme, typesetter: &mut Typesetter, gpu: &Gpu) -> Prepared {
    fn or_blank<T: Default>(work: impl FnOnce() -> T) -> T {
        panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_default()
    }
    match job {
        Job::Label(key, spec) => {
            let replacement =
                spec.text.part_of.and_then(|art| theme.theme.sprites.find(art, None, None));
            let images = match replacement {
                Some(_) => Vec::new(),
                None => or_blank(|| LabelImage::all_of(&spec, typesetter)),
            };
            Prepared::Label(key, spec, images)
        }
        Job::Figure(job) => {
            let mesh = or_blank(|| {
                let mesh = FigureMesh::new(&job.figure, job.variant, job.scale, theme, typesetter);
                mesh.staged(gpu).unwrap_or_default()
            });
            Prepared::Figure(job, Box::new(mesh))
        }
    }
}
