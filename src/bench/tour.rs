//! Takes a fresh app through every first-time event, to find the worst frame.

use std::{
    collections::VecDeque,
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, anyhow, ensure};
use glam::UVec2;
use serde::Serialize;

use super::{Plan, ThreadClock, frames, median, visitor};
use crate::{
    app::{App, FrameRecord, LookAhead, Start},
    engine::{
        render::{Gpu, Probe, Renderer},
        tasks,
        ui::{Input, KeyName},
    },
    play::{GameDef, bot, menu::Place},
};

/// How many frames follow each input, which is enough for the camera to reach the next screen.
const FRAMES_PER_STEP: usize = 30;
/// How many frames of a flight pass before the tour turns it round.
const FRAMES_TO_TURN: usize = 10;
/// For how many frames the pointer rests on a control before it is pressed, which is 0.25 s.
const FRAMES_TO_AIM: usize = 15;
/// The stop at which every frame has a new size, so that no picture can be made in time for it.
const DRAG: &str = "dragged resize";
/// How many frames each game is played for at most, until one of the games has been won.
const FRAMES_TO_WIN: usize = 3000;
/// The longest wait for a theme, or for pictures that are drawn in the background.
const LONGEST_WAIT: Duration = Duration::from_secs(20);
const SETTINGS_TABS: [&str; 4] =
    ["settings-sound", "settings-display", "settings-comfort", "settings-keys"];

#[derive(Serialize)]
pub struct TourReport {
    pub size: [u32; 2],
    pub floor_ms: f64,
    pub frames: usize,
    /// The CPU time of the worst frame, in milliseconds.
    pub worst_ms: f64,
    /// The most unfinished frames in a row, at any stop but the dragged resize.
    pub unfinished_frames: u32,
    /// The most frames in a row with a gap, at any stop.
    pub frames_with_gaps: u32,
    /// The screens and events of the tour, sorted by their worst frame, slowest first.
    pub stops: Vec<StopReport>,
}

#[derive(Default, Serialize)]
pub struct StopReport {
    pub name: String,
    pub worst_ms: f64,
    /// The most frames in a row that lacked a figure or a label still being prepared.
    pub unfinished_frames: u32,
    /// The most frames in a row in which nothing stood in for such a figure or label.
    pub frames_with_gaps: u32,
}

struct Tour<'a> {
    gpu: &'a Gpu,
    app: App,
    renderer: Renderer,
    look_ahead: LookAhead,
    target: Probe,
    floor: Probe,
    floors: Vec<Duration>,
    frames: usize,
    unfinished_frames: u32,
    frames_with_gaps: u32,
    /// The stop that frames are counted under, such as "resize". `None` means the screen on view.
    event: Option<&'static str>,
    stops: Vec<StopReport>,
}

pub fn measure(gpu: &Gpu, size: UVec2, plan: &Plan) -> anyhow::Result<TourReport> {
    let folder = tempfile::tempdir()?;
    let (mut app, renderer) =
        frames::open(gpu, &folder, plan.games, Start::Home, size, (&plan.theme, plan.quality))?;
    app.themes.manager.compile_for(gpu).finish()?;
    let mut tour = Tour {
        gpu,
        app,
        renderer,
        look_ahead: LookAhead::default(),
        target: Probe::new(gpu, size),
        floor: Probe::new(gpu, size),
        floors: Vec::new(),
        frames: 0,
        unfinished_frames: 0,
        frames_with_gaps: 0,
        event: None,
        stops: Vec::new(),
    };
    // The first frame is left out, since start-up is measured separately.
    tour.frame(Vec::new())?;
    tour.stops.clear();
    tour.open_box()?;
    for game in plan.games.iter() {
        tour.visit_menus(game)?;
        tour.turn_round(game)?;
        tour.play(game, plan.frames)?;
    }
    tour.visit_shared_screens(plan)?;
    tour.change_the_window(plan.games.iter().next().context("there is no game")?, size)?;

    tour.stops.sort_by(|a, b| b.worst_ms.total_cmp(&a.worst_ms));
    let undragged = tour.stops.iter().filter(|stop| stop.name != DRAG);
    Ok(TourReport {
        size: size.into(),
        floor_ms: median(&mut tour.floors),
        frames: tour.frames,
        worst_ms: tour.stops.first().map_or(0.0, |stop| stop.worst_ms),
        unfinished_frames: undragged.map(|stop| stop.unfinished_frames).max().unwrap_or(0),
        frames_with_gaps: tour.stops.iter().map(|stop| stop.frames_with_gaps).max().unwrap_or(0),
        stops: tour.stops,
    })
}

impl Tour<'_> {
    /// Plays the opening. A window holds its first frame until that is whole, and so does this.
    fn open_box(&mut self) -> anyhow::Result<()> {
        self.app.open_box();
        self.renderer.finish_next_frame();
        self.frame(Vec::new())?;
        (self.stops, self.event) = (Vec::new(), Some("opening"));
        while self.app.is_box_opening() {
            self.frame(Vec::new())?;
        }
        self.event = None;
        Ok(())
    }

    /// Goes back from the game's menu while the camera is still on its way there.
    fn turn_round(&mut self, game: &GameDef) -> anyhow::Result<()> {
        self.event = Some("turning round");
        let click = visitor::click(&self.app, &game.message("name")).unwrap_or_default();
        self.app.double_click.end();
        click.into_iter().try_for_each(|input| self.frame(vec![input]))?;
        (0..FRAMES_TO_TURN).try_for_each(|_| self.frame(Vec::new()))?;
        self.step(visitor::key(KeyName::Escape))?;
        self.event = None;
        self.go_home()
    }

    fn visit_menus(&mut self, game: &GameDef) -> anyhow::Result<()> {
        // The first click opens the lesson, and Escape leads from there to the menu.
        self.click(&game.message("name"))?;
        self.step(visitor::key(KeyName::Escape))?;
        self.visit("how-to-play")?;
        for tab in (game.tabs)(game).iter().skip(1).filter(|tab| !tab.must_be_reached) {
            match tab.place {
                Place::Top => {}
                Place::NextDrawer => continue,
                Place::BehindCard { .. } => self.click("tab-more")?,
            }
            self.click(tab.name)?;
        }
        self.visit("open-editor")?;
        self.go_home()
    }

    fn play(&mut self, game: &GameDef, most_frames: usize) -> anyhow::Result<()> {
        self.start_run(game)?;
        let mut moves = VecDeque::new();
        let has_won = self.stops.iter().any(|stop| stop.name.ends_with("win"));
        for _ in 0..if has_won { most_frames } else { FRAMES_TO_WIN } {
            let state = self.app.state();
            if state["dialog"] == "result" {
                self.step(Vec::new())?;
                self.visit("review")?;
                return self.go_home();
            }
            if state["dialog"] == "confirm" {
                self.step(visitor::key(KeyName::Enter))?;
            }
            if moves.is_empty() {
                moves.extend(game.bot.into_iter().flat_map(|it| bot::plan(it, &state)));
            }
            self.frame(moves.pop_front().unwrap_or_default())?;
        }
        self.step(visitor::key(KeyName::Escape))?;
        self.visit("tool-restart")?;
        self.go_home()
    }

    fn visit_shared_screens(&mut self, plan: &Plan) -> anyhow::Result<()> {
        self.click("daily")?;
        self.wait_until(|_| !tasks::are_running())?;
        self.go_home()?;
        self.visit("enter-code")?;
        self.go_home()?;

        self.click("records")?;
        self.click("rankings")?;
        for game in plan.games.iter() {
            self.click(&game.message("name"))?;
            let player = self.app.words().get("anonymous");
            if let Some(row) = visitor::click_where(&self.app, |name| name.contains(&player)) {
                self.step(row)?;
                self.step(visitor::key(KeyName::Escape))?;
            }
        }
        self.go_home()?;

        self.click("themes")?;
        self.wait_until(|_| !tasks::are_running())?;
        self.go_home()?;

        self.click("settings")?;
        SETTINGS_TABS.into_iter().try_for_each(|tab| self.click(tab))?;
        let undo = self.app.words().get("tool-undo");
        self.step(
            visitor::click_where(&self.app, |name| name.starts_with(&undo)).unwrap_or_default(),
        )?;
        self.go_home()
    }

    /// Resizes, toggles fullscreen and swaps themes during a run, where there is most to redraw.
    fn change_the_window(&mut self, game: &GameDef, size: UVec2) -> anyhow::Result<()> {
        self.start_run(game)?;
        ensure!(self.app.state()["phase"] == "playing", "the tour could not start a run");
        self.event = Some(DRAG);
        for percent in (80..100).rev() {
            self.target = Probe::new(self.gpu, (size * percent / 100).max(UVec2::ONE));
            self.frame(vec![Input::Resized(size * percent / 100)])?;
        }
        (self.event, self.unfinished_frames) = (Some("end of resize"), 0);
        self.step(Vec::new())?;

        self.event = Some("fullscreen");
        for size in [size * 3 / 2, size] {
            self.target = Probe::new(self.gpu, size);
            self.frame([visitor::key(KeyName::Function(11)), vec![Input::Resized(size)]].concat())?;
            self.step(Vec::new())?;
        }

        self.event = Some("theme swap");
        for _ in 0..3 {
            let before = self.app.theme().theme.name.clone();
            self.frame(visitor::key(KeyName::Character('T')))?;
            self.wait_until(|app| app.theme().theme.name != before)?;
        }
        Ok(())
    }

    /// Starts the game's first menu choice, and gets past any lesson and a resumed save's pause.
    fn start_run(&mut self, game: &GameDef) -> anyhow::Result<()> {
        self.click(&game.message("name"))?;
        for _ in 0..3 {
            let state = self.app.state();
            if state["screen"] != "game" || state["dialog"] == "pause" {
                self.step(visitor::key(KeyName::Enter))?;
            }
        }
        Ok(())
    }

    fn click(&mut self, message: &str) -> anyhow::Result<()> {
        let click = visitor::click(&self.app, message);
        self.step(click.with_context(|| format!("the tour found no control for {message}"))?)
    }

    /// Clicks the control that `message` names, if there is one, and comes back with Escape.
    fn visit(&mut self, message: &str) -> anyhow::Result<()> {
        let Some(click) = visitor::click(&self.app, message) else { return Ok(()) };
        self.step(click)?;
        self.step(visitor::key(KeyName::Escape))
    }

    fn go_home(&mut self) -> anyhow::Result<()> {
        for _ in 0..10 {
            let Some(inputs) = visitor::step_home(&self.app) else { return Ok(()) };
            self.step(inputs)?;
        }
        Err(anyhow!("the tour found no way home"))
    }

    fn wait_until(&mut self, is_done: impl Fn(&App) -> bool) -> anyhow::Result<()> {
        let start = Instant::now();
        while !is_done(&self.app) {
            ensure!(start.elapsed() < LONGEST_WAIT, "the tour waited in vain for background work");
            thread::sleep(frames::FRAME);
            self.frame(Vec::new())?;
        }
        self.step(Vec::new())
    }

    fn step(&mut self, inputs: Vec<Input>) -> anyhow::Result<()> {
        self.app.double_click.end();
        // Each input gets a frame of its own, as a person's move, press and release would.
        for input in inputs {
            let rest = if matches!(input, Input::PointerMoved(_)) { FRAMES_TO_AIM } else { 0 };
            self.frame(vec![input])?;
            (0..rest).try_for_each(|_| self.frame(Vec::new()))?;
        }
        (1..FRAMES_PER_STEP).try_for_each(|_| self.frame(Vec::new()))?;
        while !self.renderer.is_finished() && self.app.next_change() != Some(Duration::ZERO) {
            self.frame(Vec::new())?;
        }
        Ok(())
    }

    fn frame(&mut self, inputs: Vec<Input>) -> anyhow::Result<()> {
        let (due, start) = (Instant::now() + frames::FRAME, ThreadClock::now());
        inputs.into_iter().for_each(|input| self.app.input(input));
        self.app.advance(frames::FRAME);
        let mut cpu = start.elapsed();
        if self.app.needs_frame() || !self.renderer.is_finished() {
            self.renderer.set_theme(self.app.theme()).map_err(|problem| anyhow!("{problem}"))?;
            let (scene, params) = self.app.picture();
            self.target.frame(&mut self.renderer, scene, &params, || cpu = start.elapsed());
            self.app.frame_drawn(FrameRecord::default());
            self.gpu.finish()?;
            if self.frames.is_multiple_of(16) {
                self.floors.push(frames::time_floor(&self.floor, self.gpu)?);
            }
            self.frames += 1;
        }
        let start = ThreadClock::now();
        let is_preparing = self.look_ahead.step(&self.app, &mut self.renderer);
        self.record(cpu + start.elapsed());
        // Other threads get as long as they would on a display. With none at work, that is skipped.
        if is_preparing || !self.renderer.is_finished() {
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        Ok(())
    }

    fn record(&mut self, cpu: Duration) {
        self.unfinished_frames =
            if self.renderer.is_finished() { 0 } else { self.unfinished_frames + 1 };
        self.frames_with_gaps =
            if self.renderer.has_gaps() { self.frames_with_gaps + 1 } else { 0 };
        let state = self.app.state();
        let screen = match () {
            _ if state["dialog"].is_null() && state["phase"] == "won" => Some("win"),
            _ => state["dialog"].as_str().or(state["screen"].as_str()),
        };
        let parts = Vec::from_iter(state["game"].as_str().into_iter().chain(screen));
        let name = self.event.map_or_else(|| parts.join(" "), str::to_owned);
        let index = self.stops.iter().position(|stop| stop.name == name).unwrap_or_else(|| {
            self.stops.push(StopReport { name, ..StopReport::default() });
            self.stops.len() - 1
        });
        let stop = &mut self.stops[index];
        stop.worst_ms = stop.worst_ms.max(cpu.as_secs_f64() * 1e3);
        stop.unfinished_frames = stop.unfinished_frames.max(self.unfinished_frames);
        stop.frames_with_gaps = stop.frames_with_gaps.max(self.frames_with_gaps);
    }
}
