//! A thread that tessellates figures, draws sprites and sets text, so that no frame has to.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{
        Arc,
        mpsc::{self, Receiver, Sender},
    },
    thread,
    time::Instant,
};

use super::{
    CompiledTheme, FontLibrary,
    atlas::EntryId,
    bake::FigureMesh,
    fonts::Typesetter,
    skin::Variant,
    text::{LabelImage, LabelSpec},
};
use crate::engine::scene::{Figure, Key};

pub enum Job {
    Label(Key, LabelSpec),
    Figure(FigureJob),
}

pub struct FigureJob {
    pub id: EntryId,
    pub figure: Figure,
    pub variant: Variant,
    /// The figure is shown at `unit` pixels per unit, and drawn at `scale` texels per unit.
    pub unit: f32,
    pub scale: f32,
}

pub enum Prepared {
    Label(Key, LabelSpec, Vec<LabelImage>),
    Figure(FigureJob, Box<FigureMesh>),
}

/// A handle to the thread that prepares for one theme. Dropping the handle ends the thread.
pub struct Preparer {
    jobs: Sender<Vec<Job>>,
    results: Receiver<Prepared>,
    outstanding: usize,
}

impl Preparer {
    pub fn start(fonts: Arc<FontLibrary>, theme: Arc<CompiledTheme>) -> Self {
        let (jobs, batches) = mpsc::channel::<Vec<Job>>();
        let (done, results) = mpsc::channel();
        thread::spawn(move || {
            let mut typesetter = Typesetter::new(&fonts, &theme.theme.font);
            batches
                .into_iter()
                .flatten()
                .try_for_each(|job| done.send(prepare(job, &theme, &mut typesetter)).ok())
        });
        Self { jobs, results, outstanding: 0 }
    }

    pub fn is_idle(&self) -> bool {
        self.outstanding == 0
    }

    pub fn send(&mut self, jobs: Vec<Job>) {
        let count = jobs.len();
        if count > 0 && self.jobs.send(jobs).is_ok() {
            self.outstanding += count;
        }
    }

    /// Returns the next result in the order of the jobs, or `None` when idle or past the deadline.
    pub fn receive(&mut self, deadline: Option<Instant>) -> Option<Prepared> {
        let result = match deadline {
            _ if self.is_idle() => None,
            Some(time) => {
                self.results.recv_timeout(time.checked_duration_since(Instant::now())?).ok()
            }
            None => self.results.recv().ok(),
        };
        self.outstanding -= usize::from(result.is_some());
        result
    }
}

/// Does one job. If a library panics on a pack's art or font, the result is left blank.
fn prepare(job: Job, theme: &CompiledTheme, typesetter: &mut Typesetter) -> Prepared {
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
                FigureMesh::new(&job.figure, job.variant, job.scale, theme, typesetter)
            });
            Prepared::Figure(job, Box::new(mesh))
        }
    }
}
