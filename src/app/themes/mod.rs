//! Holds the theme in use. Another is loaded off the frame thread, and replaces it only if valid.

mod ahead;
mod choice;
mod compilation;
mod jobs;
mod loader;
mod making;
mod notices;
mod watch;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use ahead::PackAhead;
pub use choice::ThemeChoice;
pub use compilation::{Compilation, Refusal};
pub use jobs::Job;
use jobs::{JobResult, LoadReport};
pub use loader::{LoadAttempt, LoadError, Loader, check_theme, prepare_theme};
use watch::PackWatch;

use crate::engine::{
    audio::LoadedSounds,
    render::{CompiledTheme, CrashMarker, Gpu},
    tasks::Task,
    theme::{Problem, Source},
};

const CROSS_FADE: Duration = Duration::from_millis(350);
/// How long quitting waits for a pack to load. After that, the pack counts as having hung.
const EXIT_WAIT: Duration = Duration::from_secs(3);

pub struct ThemeManager {
    loader: Loader,
    current: Arc<CompiledTheme>,
    /// The game whose board is on view, for which the theme may have a look of its own.
    game: Option<&'static str>,
    /// Whether `current` has been drawn whole without harm.
    has_been_drawn: bool,
    /// The pack that was last asked for, which may be broken or still loading.
    wanted: Source,
    watch: PackWatch,
    jobs: VecDeque<Job>,
    loading: Task<JobResult>,
    /// The pack after `wanted`.
    next: Option<Source>,
    ahead: Option<PackAhead>,
    /// Whether the theme was chosen in the game, and so should be remembered.
    is_players_choice: bool,
    changed_at: Option<Duration>,
}

impl ThemeManager {
    pub fn new(loader: Loader, first: LoadAttempt) -> Result<(Self, LoadedSounds), Vec<Problem>> {
        let (compiled, sounds) = first.loaded?;
        let manager = Self {
            loader,
            current: Arc::new(compiled),
            game: None,
            has_been_drawn: false,
            wanted: first.source,
            watch: first.watch,
            jobs: VecDeque::new(),
            next: None,
            ahead: None,
            loading: Task::default(),
            is_players_choice: false,
            changed_at: None,
        };
        Ok((manager, sounds))
    }

    pub fn current(&self) -> &Arc<CompiledTheme> {
        self.current.in_game(self.game)
    }

    /// Notes which game's board is on view. Returns whether the theme looks different for that.
    pub fn follow_game(&mut self, game: Option<&'static str>, now: Duration) -> bool {
        let before = Arc::as_ptr(self.current());
        self.game = game;
        let differs = before != Arc::as_ptr(self.current());
        if differs {
            // A game that the program starts in has nothing to fade from.
            (self.has_been_drawn, self.changed_at) = (false, Some(now).filter(|it| !it.is_zero()));
        }
        differs
    }

    /// Hold the result while drawing, so that a pack that stops the program is known next time.
    pub fn guard_drawing(&self) -> Option<CrashMarker> {
        let Loader { crash_guard, gpu, .. } = &self.loader;
        let source = Some(self.current.theme.source()).filter(|_| !self.has_been_drawn)?;
        crash_guard.begin(source, gpu.as_ref())
    }

    /// Notes that a picture has been drawn with nothing missing, so the theme needs no more guarding.
    pub fn drawn_whole(&mut self) {
        let is_new = !std::mem::replace(&mut self.has_been_drawn, true);
        if is_new && self.ahead.as_ref().map(|ahead| &ahead.source) != self.next.as_ref() {
            self.ahead = self.next.clone().map(|next| PackAhead::start(self.loader.clone(), next));
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    /// Checks the pack's files for edits now, for callers that cannot wait for the watcher.
    pub fn is_edited(&self) -> bool {
        self.watch.has_changed()
    }

    pub fn select(&mut self, source: Source) {
        (self.wanted, self.is_players_choice) = (source.clone(), true);
        self.jobs.retain(|job| !matches!(job, Job::Select(_) | Job::Reload(_)));
        self.send(Job::Select(source));
    }

    /// Loads the pack again if it has been edited. With `checks_files` it looks at the files
    /// without waiting for the watcher, so that a script sees every earlier edit.
    pub fn reload_if_edited(&mut self, checks_files: bool) {
        if !self.is_loading()
            && (self.loader.change_signal.take() || checks_files)
            && self.is_edited()
        {
            // The load brings a new watch. Should it panic, the same edit must not repeat it.
            self.watch = PackWatch::default();
            self.send(Job::Reload(self.wanted.clone()));
        }
    }

    /// Takes the result of the job that has just ended, if one has, and starts the next job.
    fn finish_job(&mut self, now: Duration) -> Option<LoadReport> {
        let report = self.loading.take().and_then(|result| self.accept(result, now));
        self.start_next();
        report
    }

    pub fn fade_left(&self, now: Duration) -> Duration {
        self.changed_at.map_or(Duration::ZERO, |start| (start + CROSS_FADE).saturating_sub(now))
    }

    pub fn afterimage(&self, now: Duration) -> f32 {
        self.fade_left(now).div_duration_f32(CROSS_FADE).powi(2)
    }

    /// Begins to compile the theme for this device. Later themes are compiled for it as they load.
    pub fn compile_for(&mut self, gpu: &Gpu) -> Compilation {
        (self.loader.gpu, self.has_been_drawn) = (Some(gpu.clone()), false);
        Compilation::start(self.current.clone(), gpu.clone(), &self.loader.crash_guard)
    }

    /// Replaces the theme with the default one, or that with the plain pack beneath it.
    fn use_plainer(&mut self) -> Option<LoadedSounds> {
        let plainer = match self.current.theme.source() {
            source if *source == Source::BASE => return None,
            source if *source == Source::DEFAULT => Source::BASE,
            _ => Source::DEFAULT,
        };
        let (compiled, sounds) = check_theme(&self.loader.library, &plainer).ok()?;
        self.current = Arc::new(compiled);
        Some(sounds)
    }

    fn accept(&mut self, result: JobResult, now: Duration) -> Option<LoadReport> {
        let (attempt, installed, is_edit) = match result {
            JobResult::Other(report) => return Some(report),
            JobResult::Several(packs) => {
                self.jobs.extend(packs.into_iter().map(Job::Install));
                return None;
            }
            JobResult::Selected(attempt) => (attempt, None, false),
            JobResult::Reloaded(attempt) => (attempt, None, true),
            JobResult::Installed(attempt, how) => {
                (self.wanted, self.is_players_choice) = (attempt.source.clone(), true);
                (attempt, Some(how), false)
            }
        };
        if attempt.source != self.wanted {
            return None;
        }
        self.watch = attempt.watch;
        Some(match attempt.loaded {
            Ok((compiled, sounds)) => {
                // An author wants to see an edit, not a transition.
                let is_same_pack =
                    is_edit && compiled.theme.source() == self.current.theme.source();
                self.changed_at = (!is_same_pack).then_some(now);
                (self.current, self.has_been_drawn) = (Arc::new(compiled), false);
                LoadReport::Applied(sounds, installed)
            }
            Err(problems) => LoadReport::Broken(problems),
        })
    }

    /// Queues a job, to be run after those that were sent before it.
    pub fn send(&mut self, job: Job) {
        self.jobs.push_back(job);
        self.start_next();
    }

    fn start_next(&mut self) {
        if !self.is_loading()
            && let Some(job) = self.jobs.pop_front()
        {
            let is_wanted =
                |ahead: &mut PackAhead| matches!(&job, Job::Select(pack) if *pack == ahead.source);
            let (loader, ahead) = (self.loader.clone(), self.ahead.take_if(is_wanted));
            self.loading = Task::spawn(move || job.run(&loader, ahead));
        }
    }
}

impl Drop for ThemeManager {
    fn drop(&mut self) {
        std::mem::take(&mut self.loading).finish_within(EXIT_WAIT);
    }
}
