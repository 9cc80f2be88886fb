//! `bench --window`: bots play in a real window, and the frames that it shows are counted.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::anyhow;
use serde::Serialize;

use super::{frames::FRAME, median, percentile, visitor};
use crate::{
    app::{App, FrameRecord, Launch, Start},
    engine::ui::{Input, KeyName},
    platform::{Autoplay, Stop, WindowOptions, Windowing},
    play::{
        Catalog, GameDef,
        bot::{self, Moves},
    },
    store::{self, Folders, Settings, Store},
};

/// How long to wait after input to a menu, in steps of 1/60 s, whatever the monitor's rate.
const MENU_STEPS: usize = 20;

/// The pacing in a window. Only frames during motion count, since a still screen draws none.
#[derive(Serialize)]
pub struct WindowReport {
    pub size: [u32; 2],
    pub fullscreen: bool,
    /// The rate that frames were being paced to, in frames per second.
    pub refresh_hz: f64,
    pub reached_hz: f64,
    pub frames: usize,
    pub missed_frames: u32,
    /// The median time from one frame to the next, in milliseconds.
    pub interval_ms: f64,
    pub interval_p99_ms: f64,
    /// The median milliseconds from reading input to presenting, less the wait for the display.
    pub cost_ms: f64,
    pub cost_p99_ms: f64,
    /// The median milliseconds that the GPU worked on a frame, or `None` if it has no timestamps.
    pub gpu_ms: Option<f64>,
    pub gpu_p99_ms: Option<f64>,
}

enum Phase {
    GoingHome,
    Choosing,
    Playing { steps_left: usize },
}

struct Player<'a> {
    games: VecDeque<&'static GameDef>,
    steps_per_game: usize,
    phase: Phase,
    moves: VecDeque<Vec<Input>>,
    next_step: Instant,
    frames: Vec<FrameRecord>,
    report: Option<WindowReport>,
    progress: &'a dyn Fn(&str),
}

/// Has the bots play with `settings`, in a temporary folder so that the player's files are safe.
pub fn measure_window(
    games: Catalog,
    settings: Settings,
    options: WindowOptions,
    steps_per_game: usize,
    progress: &dyn Fn(&str),
) -> Result<WindowReport, Stop> {
    let folder = tempfile::tempdir().map_err(anyhow::Error::from)?;
    let folders = Folders::locate(Some(folder.path().into()))?;
    let windowing = Windowing::connect()?;
    let waker = windowing.waker();
    let wake = Some(Arc::new(move || waker.wake()) as _);
    let store = Store::open(&folders, &games.ids(), store::Options { wake, ..Default::default() });
    let mut player = Player {
        games: games.iter().filter(|game| game.bot.is_some()).collect(),
        steps_per_game,
        phase: Phase::GoingHome,
        moves: VecDeque::new(),
        next_step: Instant::now(),
        frames: Vec::new(),
        report: None,
        progress,
    };
    let launch = Launch::new(games, Start::Home, store, settings, &folders, 1);
    windowing.autoplay(launch, options, &mut player)?;
    Ok(player.report.ok_or_else(|| anyhow!("the window was closed before the end"))?)
}

impl Player<'_> {
    fn plan(&mut self, app: &mut App) -> Moves {
        app.double_click.end();
        let then_wait = |inputs| bot::then_wait(vec![inputs], MENU_STEPS);
        let Some(&game) = self.games.front() else {
            self.report = Some(self.summary(app));
            app.quit();
            return Moves::new();
        };
        match self.phase {
            Phase::GoingHome => then_wait(visitor::step_home(app).unwrap_or_else(|| {
                (self.progress)(&format!("playing {}", game.id));
                self.phase = Phase::Choosing;
                visitor::click(app, &game.message("name")).unwrap_or_default()
            })),
            Phase::Choosing => {
                self.phase = Phase::Playing { steps_left: self.steps_per_game };
                then_wait(visitor::key(KeyName::Enter))
            }
            Phase::Playing { steps_left: 0 } => {
                self.games.pop_front();
                self.phase = Phase::GoingHome;
                Moves::new()
            }
            Phase::Playing { steps_left } => {
                let moves = game.bot.map(|it| bot::plan(it, &app.state())).unwrap_or_default();
                let steps_left = steps_left.saturating_sub(moves.len().max(1));
                self.phase = Phase::Playing { steps_left };
                moves
            }
        }
    }

    fn summary(&self, app: &App) -> WindowReport {
        let mut intervals = Vec::from_iter(self.frames.iter().filter_map(|frame| frame.interval));
        let mut costs = Vec::from_iter(self.frames.iter().map(|frame| frame.cost));
        let mut gpu_times = Vec::from_iter(self.frames.iter().filter_map(|frame| frame.gpu));
        let has_gpu_times = !gpu_times.is_empty();
        let seconds = intervals.iter().sum::<Duration>().as_secs_f64();
        WindowReport {
            size: app.window_size().into(),
            fullscreen: app.is_fullscreen(),
            refresh_hz: app.display.refresh_hz,
            reached_hz: intervals.len() as f64 / seconds.max(f64::MIN_POSITIVE),
            frames: intervals.len(),
            missed_frames: self.frames.iter().map(|frame| frame.missed).sum(),
            interval_ms: median(&mut intervals),
            interval_p99_ms: percentile(&mut intervals, 0.99),
            cost_ms: median(&mut costs),
            cost_p99_ms: percentile(&mut costs, 0.99),
            gpu_ms: has_gpu_times.then(|| median(&mut gpu_times)),
            gpu_p99_ms: has_gpu_times.then(|| percentile(&mut gpu_times, 0.99)),
        }
    }
}

impl Autoplay for Player<'_> {
    fn proceed(&mut self, app: &mut App) -> Instant {
        let now = Instant::now();
        if now >= self.next_step {
            self.next_step = (self.next_step + FRAME).max(now);
            if self.moves.is_empty() {
                self.moves = self.plan(app).into();
            }
            self.moves.pop_front().into_iter().flatten().for_each(|input| app.input(input));
        }
        self.next_step
    }

    fn frame_drawn(&mut self, frame: FrameRecord) {
        self.frames.extend(frame.interval.map(|_| frame));
    }
}
