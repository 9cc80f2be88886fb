//! The theme in use. Others are loaded off the frame loop, and replace it only if they are sound.

use std::{sync::Arc, time::Duration};

use crate::{
    audio::Bank,
    job::Job,
    render::{Gpu, Look},
    theme::{Library, Problem, Source},
};

const CROSS_FADE: Duration = Duration::from_millis(350);

/// The new theme's sounds, or why the old theme stays.
pub type Outcome = Result<Bank, Vec<Problem>>;
pub type Outfit = Result<(Look, Bank), Vec<Problem>>;

/// Reads and checks everything in a pack. With a device, its shaders are compiled too.
pub fn load(library: &Library, source: &Source, gpu: Option<&Gpu>) -> Outfit {
    let mut problems = Vec::new();
    let Some(theme) = library.load(source, &mut problems) else { return Err(problems) };
    let bank = Bank::decode(&theme.sounds).map_err(|found| problems.extend(found)).ok();
    let look = Look::check(theme).map_err(|found| problems.extend(found)).ok();
    problems.extend(look.as_ref().zip(gpu).and_then(|(look, gpu)| look.compile(gpu).err()));
    look.zip(bank).filter(|_| problems.is_empty()).ok_or(problems)
}

pub struct Wardrobe {
    library: Library,
    look: Arc<Look>,
    gpu: Option<Gpu>,
    /// The pack that was last asked for, which may be broken or still loading.
    wanted: Source,
    loading: Job<(Source, Outfit)>,
    is_players_choice: bool,
    changed_at: Option<Duration>,
}

impl Wardrobe {
    pub fn new(library: Library, look: Look) -> Self {
        let wanted = look.theme.source().clone();
        Self {
            library,
            look: Arc::new(look),
            gpu: None,
            wanted,
            loading: Job::default(),
            is_players_choice: false,
            changed_at: None,
        }
    }

    pub fn look(&self) -> &Arc<Look> {
        &self.look
    }

    pub fn use_gpu(&mut self, gpu: &Gpu) {
        self.gpu = Some(gpu.clone());
    }

    /// Whether the theme was chosen in the game, and so should be remembered.
    pub fn is_players_choice(&self) -> bool {
        self.is_players_choice
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_running()
    }

    pub fn try_next(&mut self) {
        let packs = self.library.list();
        let next = packs.iter().position(|pack| *pack == self.wanted).map_or(0, |place| place + 1);
        (self.wanted, self.is_players_choice) = (packs[next % packs.len()].clone(), true);
        if !self.is_loading() {
            self.start_loading();
        }
    }

    pub fn poll(&mut self, wait: bool, now: Duration) -> Option<Outcome> {
        while self.loading.poll(wait) {
            let (source, outfit) = std::mem::take(&mut self.loading).finish()?;
            if source == self.wanted {
                return Some(outfit.map(|(look, bank)| {
                    (self.look, self.changed_at) = (Arc::new(look), Some(now));
                    bank
                }));
            }
            self.start_loading();
        }
        None
    }

    pub fn fade_left(&self, now: Duration) -> Duration {
        self.changed_at.map_or(Duration::ZERO, |start| (start + CROSS_FADE).saturating_sub(now))
    }

    pub fn afterimage(&self, now: Duration) -> f32 {
        self.fade_left(now).div_duration_f32(CROSS_FADE).powi(2)
    }

    fn start_loading(&mut self) {
        let (library, source, gpu) = (self.library.clone(), self.wanted.clone(), self.gpu.clone());
        self.loading = Job::spawn(move || {
            let outfit = load(&library, &source, gpu.as_ref());
            (source, outfit)
        });
    }
}
