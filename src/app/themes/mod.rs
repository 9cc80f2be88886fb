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

pub use loader::{Attempt, LoadError, Loader, check_theme};
use watch::PackWatch;

use crate::engine::{
    audio::SoundBank,
    render::{CompiledTheme, CrashMarker, Gpu},
    tasks::Task,
    theme::{Problem, Source},
};

const CROSS_FADE: Duration = Duration::from_millis(350);
/// How long the end of the program waits for a pack, before that counts as having hung it.
const PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq)]
pub enum LoadRequest {
    Wear,
    Install,
}

/// The new theme's sounds, or why the old theme stays.
pub struct Outcome {
    errand: LoadRequest,
    source: Source,
    result: Result<SoundBank, Vec<Problem>>,
}

pub struct ThemeManager {
    loader: Loader,
    look: Arc<CompiledTheme>,
    /// Whether `look` has been drawn without harm.
    is_proven: bool,
    /// The pack that was last asked for, which may be broken or still loading.
    wanted: Source,
    watch: PackWatch,
    errands: VecDeque<(LoadRequest, Source)>,
    loading: Task<(LoadRequest, Attempt)>,
    /// Whether the theme was chosen in the game, and so should be remembered.
    is_players_choice: bool,
    changed_at: Option<Duration>,
    /// The notice that says what is wrong with `wanted`.
    complaint: Option<String>,
}

impl ThemeManager {
    pub fn new(loader: Loader, first: Attempt) -> Result<(Self, SoundBank), Vec<Problem>> {
        let (look, bank) = first.outfit?;
        let wardrobe = Self {
            loader,
            look: Arc::new(look),
            is_proven: false,
            wanted: first.source,
            watch: first.watch,
            errands: VecDeque::new(),
            loading: Task::default(),
            is_players_choice: false,
            changed_at: None,
            complaint: None,
        };
        Ok((wardrobe, bank))
    }

    pub fn look(&self) -> &Arc<CompiledTheme> {
        &self.look
    }

    /// Hold the result while drawing: the first picture in a pack is its trial.
    pub fn trial(&mut self) -> Option<CrashMarker> {
        let is_new = !std::mem::replace(&mut self.is_proven, true);
        let Loader { trials, gpu, .. } = &self.loader;
        is_new.then(|| trials.begin(self.look.theme.source(), gpu.as_ref()))?
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    /// Looks at the files, for callers that cannot wait to be told.
    pub fn is_edited(&self) -> bool {
        self.watch.has_changed()
    }

    pub fn try_next(&mut self) {
        let packs = self.loader.library.list();
        let next = packs.iter().position(|pack| *pack == self.wanted).map_or(0, |place| place + 1);
        self.try_on(packs[next % packs.len()].clone());
    }

    pub fn try_on(&mut self, source: Source) {
        (self.wanted, self.is_players_choice) = (source.clone(), true);
        self.errands.retain(|(errand, _)| *errand == LoadRequest::Install);
        self.send(LoadRequest::Wear, source);
    }

    pub fn install(&mut self, dropped: Source) {
        self.send(LoadRequest::Install, dropped);
    }

    /// With `wait` it also looks at the files itself, so that a script sees every earlier edit.
    pub fn poll(&mut self, wait: bool, now: Duration) -> Option<Outcome> {
        let mut outcome = None;
        while outcome.is_none() && self.loading.poll(wait) {
            let finished = std::mem::take(&mut self.loading).finish();
            outcome = finished.and_then(|(errand, attempt)| self.take_in(errand, attempt, now));
            self.start_next();
        }
        if !self.is_loading() && (self.loader.bell.answer() || wait) && self.is_edited() {
            // The load brings a new watch. Should it panic, the same edit must not repeat it.
            self.watch = PackWatch::default();
            self.send(LoadRequest::Wear, self.wanted.clone());
            return outcome.or_else(|| self.poll(wait, now));
        }
        outcome
    }

    pub fn fade_left(&self, now: Duration) -> Duration {
        self.changed_at.map_or(Duration::ZERO, |start| (start + CROSS_FADE).saturating_sub(now))
    }

    pub fn afterimage(&self, now: Duration) -> f32 {
        self.fade_left(now).div_duration_f32(CROSS_FADE).powi(2)
    }

    /// Compiles the theme for this device. If the driver refuses it, the default takes its place.
    fn use_gpu(&mut self, gpu: &Gpu) -> Option<(SoundBank, Problem)> {
        (self.loader.gpu, self.is_proven) = (Some(gpu.clone()), false);
        let _trial = self.loader.trials.begin(self.look.theme.source(), None);
        let problem = self.look.compile(gpu).err()?;
        let (look, bank) = check_theme(&self.loader.library, &Source::DEFAULT).ok()?;
        self.look = Arc::new(look);
        Some((bank, problem))
    }

    fn take_in(&mut self, errand: LoadRequest, attempt: Attempt, now: Duration) -> Option<Outcome> {
        let Attempt { source, outfit, watch } = attempt;
        match errand {
            LoadRequest::Wear if source != self.wanted => return None,
            LoadRequest::Wear => self.watch = watch,
            LoadRequest::Install if outfit.is_ok() => {
                (self.wanted, self.watch, self.is_players_choice) = (source.clone(), watch, true);
            }
            LoadRequest::Install => {}
        }
        let result = outfit.map(|(look, bank)| {
            (self.look, self.is_proven, self.changed_at) = (Arc::new(look), false, Some(now));
            bank
        });
        Some(Outcome { errand, source, result })
    }

    fn send(&mut self, errand: LoadRequest, source: Source) {
        self.errands.push_back((errand, source));
        self.start_next();
    }

    fn start_next(&mut self) {
        if !self.is_loading()
            && let Some((errand, source)) = self.errands.pop_front()
        {
            let loader = self.loader.clone();
            self.loading = Task::spawn(move || match errand {
                LoadRequest::Wear => (errand, loader.load(source)),
                LoadRequest::Install => (errand, loader.install(source)),
            });
        }
    }
}

impl Drop for ThemeManager {
    fn drop(&mut self) {
        let start = Instant::now();
        while self.is_loading() && !self.loading.poll(false) && start.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(5));
        }
    }
}
