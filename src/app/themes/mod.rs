//! The theme in use. Others are loaded off the frame loop, and replace it only if they are sound.

mod loader;
mod notices;
mod watch;

use std::{
    collections::VecDeque,
    sync::Arc,
    thread,
    time::{Duration, Instant},
};

pub use loader::{LoadAttempt, LoadError, Loader, check_theme, prepare_theme};
use watch::PackWatch;

use crate::engine::{
    audio::LoadedSounds,
    render::{CompiledTheme, CrashMarker, Gpu},
    tasks::Task,
    theme::{Problem, Source},
};

const CROSS_FADE: Duration = Duration::from_millis(350);
/// How long the end of the program waits for a pack, before that counts as having hung it.
const EXIT_WAIT: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub enum LoadRequest {
    Select,
    Install,
}

/// The new theme's sounds, or why the old theme stays.
pub struct LoadReport {
    request: LoadRequest,
    source: Source,
    result: Result<LoadedSounds, Vec<Problem>>,
}

pub struct ThemeManager {
    loader: Loader,
    current: Arc<CompiledTheme>,
    /// Whether `current` has been drawn without harm.
    has_been_drawn: bool,
    /// The pack that was last asked for, which may be broken or still loading.
    wanted: Source,
    watch: PackWatch,
    requests: VecDeque<(LoadRequest, Source)>,
    loading: Task<(LoadRequest, LoadAttempt)>,
    /// Whether the theme was chosen in the game, and so should be remembered.
    is_players_choice: bool,
    changed_at: Option<Duration>,
    /// The notice that says what is wrong with `wanted`.
    problem_notice: Option<String>,
}

impl ThemeManager {
    pub fn new(loader: Loader, first: LoadAttempt) -> Result<(Self, LoadedSounds), Vec<Problem>> {
        let (compiled, sounds) = first.loaded?;
        let manager = Self {
            loader,
            current: Arc::new(compiled),
            has_been_drawn: false,
            wanted: first.source,
            watch: first.watch,
            requests: VecDeque::new(),
            loading: Task::default(),
            is_players_choice: false,
            changed_at: None,
            problem_notice: None,
        };
        Ok((manager, sounds))
    }

    pub fn current(&self) -> &Arc<CompiledTheme> {
        &self.current
    }

    /// Hold the result while drawing: the first picture in a pack may stop the program.
    pub fn guard_first_draw(&mut self) -> Option<CrashMarker> {
        let is_new = !std::mem::replace(&mut self.has_been_drawn, true);
        let Loader { crash_guard, gpu, .. } = &self.loader;
        is_new.then(|| crash_guard.begin(self.current.theme.source(), gpu.as_ref()))?
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    /// Looks at the files, for callers that cannot wait to be told.
    pub fn is_edited(&self) -> bool {
        self.watch.has_changed()
    }

    pub fn select_next(&mut self) {
        let packs = self.loader.library.list();
        let next = packs.iter().position(|pack| *pack == self.wanted).map_or(0, |place| place + 1);
        self.select(packs[next % packs.len()].clone());
    }

    pub fn select(&mut self, source: Source) {
        (self.wanted, self.is_players_choice) = (source.clone(), true);
        self.requests.retain(|(request, _)| *request == LoadRequest::Install);
        self.send(LoadRequest::Select, source);
    }

    pub fn install(&mut self, dropped: Source) {
        self.send(LoadRequest::Install, dropped);
    }

    /// With `wait` it also looks at the files itself, so that a script sees every earlier edit.
    pub fn poll(&mut self, wait: bool, now: Duration) -> Option<LoadReport> {
        let mut report = None;
        while report.is_none() && self.loading.poll(wait) {
            let finished = std::mem::take(&mut self.loading).finish();
            report = finished.and_then(|(request, attempt)| self.accept(request, attempt, now));
            self.start_next();
        }
        if !self.is_loading() && (self.loader.change_signal.take() || wait) && self.is_edited() {
            // The load brings a new watch. Should it panic, the same edit must not repeat it.
            self.watch = PackWatch::default();
            self.send(LoadRequest::Select, self.wanted.clone());
            return report.or_else(|| self.poll(wait, now));
        }
        report
    }

    pub fn fade_left(&self, now: Duration) -> Duration {
        self.changed_at.map_or(Duration::ZERO, |start| (start + CROSS_FADE).saturating_sub(now))
    }

    pub fn afterimage(&self, now: Duration) -> f32 {
        self.fade_left(now).div_duration_f32(CROSS_FADE).powi(2)
    }

    /// Compiles the theme for this device. If the driver refuses it, the default takes its place.
    fn use_gpu(&mut self, gpu: &Gpu) -> Option<(LoadedSounds, Problem)> {
        (self.loader.gpu, self.has_been_drawn) = (Some(gpu.clone()), false);
        let _marker = self.loader.crash_guard.begin(self.current.theme.source(), None);
        let problem = self.current.compile(gpu).err()?;
        let (compiled, sounds) = check_theme(&self.loader.library, &Source::DEFAULT).ok()?;
        self.current = Arc::new(compiled);
        Some((sounds, problem))
    }

    fn accept(
        &mut self,
        request: LoadRequest,
        attempt: LoadAttempt,
        now: Duration,
    ) -> Option<LoadReport> {
        let LoadAttempt { source, loaded, watch } = attempt;
        match request {
            LoadRequest::Select if source != self.wanted => return None,
            LoadRequest::Select => self.watch = watch,
            LoadRequest::Install if loaded.is_ok() => {
                (self.wanted, self.watch, self.is_players_choice) = (source.clone(), watch, true);
            }
            LoadRequest::Install => {}
        }
        let result = loaded.map(|(compiled, sounds)| {
            (self.current, self.has_been_drawn, self.changed_at) =
                (Arc::new(compiled), false, Some(now));
            sounds
        });
        Some(LoadReport { request, source, result })
    }

    fn send(&mut self, request: LoadRequest, source: Source) {
        self.requests.push_back((request, source));
        self.start_next();
    }

    fn start_next(&mut self) {
        if !self.is_loading()
            && let Some((request, source)) = self.requests.pop_front()
        {
            let loader = self.loader.clone();
            self.loading = Task::spawn(move || match request {
                LoadRequest::Select => (request, loader.load(source)),
                LoadRequest::Install => (request, loader.install(source)),
            });
        }
    }
}

impl Drop for ThemeManager {
    fn drop(&mut self) {
        let start = Instant::now();
        while self.is_loading() && !self.loading.poll(false) && start.elapsed() < EXIT_WAIT {
            thread::sleep(Duration::from_millis(5));
        }
    }
}
