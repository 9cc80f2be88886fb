//! Times frames of real play. A frame of the floor follows each of them, for comparison.

use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

use glam::UVec2;
use serde::Serialize;

use super::{Plan, ThreadClock, median, percentile};
use crate::{
    app::{App, FrameRecord, Launch, LookAhead, Start},
    engine::{
        audio::Audio,
        render::{Gpu, Probe, Quality, Renderer},
    },
    play::{Catalog, GameDef, bot, session::SessionStart},
    rules::{GameId, Setup},
    screens::{GameScreen, Rival},
    store::{Folders, QualityChoice, Settings, Store},
};

pub const FRAME: Duration = Duration::from_nanos(16_666_667);
/// How many frames are left uncounted at the start, while the driver compiles its shaders.
const WARM_UP: usize = 10;

#[derive(Serialize)]
pub struct SceneReport {
    pub name: GameId,
    pub size: [u32; 2],
    pub frame_ms: f64,
    pub frame_p99_ms: f64,
    pub floor_ms: f64,
    pub cpu_ms: f64,
    /// The largest number of draw calls in any one frame.
    pub draw_calls: u32,
    pub quality: &'static str,
    /// The figures tessellated after the warm-up. `uploads` counts the figures and labels uploaded.
    pub tessellations: u32,
    pub uploads: u32,
}

/// Starts the app and a renderer for it. The app keeps its files in `folder`.
pub fn open(
    gpu: &Gpu,
    folder: &tempfile::TempDir,
    games: Catalog,
    start: Start,
    size: UVec2,
    look: (&str, QualityChoice),
) -> anyhow::Result<(App, Renderer)> {
    let folders = Folders::locate(Some(folder.path().into()))?;
    let mut app = launch(&folders, games, start, look).into_app(size, Audio::silent())?;
    app.finish_background_work();
    app.set_suited_quality(Quality::suiting(gpu));
    let mut renderer = app.new_renderer(gpu.clone())?;
    renderer.finish_next_frame();
    Ok((app, renderer))
}

pub fn launch(
    folders: &Folders,
    games: Catalog,
    start: Start,
    (theme, quality): (&str, QualityChoice),
) -> Launch {
    let mut settings = Settings { theme: theme.to_owned(), ..Settings::default() };
    settings.display.quality = quality;
    let store = Store::open(folders, &games.ids(), Default::default());
    Launch::new(games, start, store, settings, folders, 1)
}

pub fn time_floor(probe: &Probe, gpu: &Gpu) -> anyhow::Result<Duration> {
    let start = Instant::now();
    probe.floor();
    gpu.finish()?;
    Ok(start.elapsed())
}

/// Times a bot's play of `game`. Frames in which nothing changed are not drawn and do not count.
/// With a `rival`, the run is assisted, so that all of the rival is on view.
pub fn measure(
    gpu: &Gpu,
    game: &GameDef,
    rival: Option<Rival>,
    size: UVec2,
    plan: &Plan,
) -> anyhow::Result<SceneReport> {
    let folder = tempfile::tempdir()?;
    let mut session = plan.games.open(SessionStart::New(Setup::new(game.id, game.bench_seed)))?;
    let start = Start::screen(match rival {
        Some(rival) => {
            session.mark_assisted();
            GameScreen::against(rival, session, plan.games)
        }
        None => GameScreen::new(session),
    });
    let (mut app, mut renderer) =
        open(gpu, &folder, plan.games, start, size, (&plan.theme, plan.quality))?;
    let (probe, mut moves) = (Probe::new(gpu, size), VecDeque::new());
    let (mut frames, mut floors, mut cpus, mut draw_calls) =
        (Vec::new(), Vec::new(), Vec::new(), 0);
    let mut warm_up = renderer.work();
    while frames.len() < WARM_UP + plan.frames {
        if moves.is_empty() {
            moves.extend(game.bot.into_iter().flat_map(|it| bot::plan(it, &app.state())));
        }
        let (start, cpu) = (Instant::now(), ThreadClock::now());
        moves.pop_front().into_iter().flatten().for_each(|input| app.input(input));
        app.advance(FRAME);
        if !app.needs_frame() && renderer.is_finished() {
            continue;
        }
        let (scene, params) = app.picture();
        probe.frame(&mut renderer, scene, &params, || cpus.push(cpu.elapsed()));
        gpu.finish()?;
        frames.push(start.elapsed());
        app.frame_drawn(FrameRecord::default());
        draw_calls = draw_calls.max(renderer.draw_calls());
        floors.push(time_floor(&probe, gpu)?);
        if frames.len() == 1 {
            // A window prepares a game's effects while the player first looks at the board.
            let mut look_ahead = LookAhead::default();
            while renderer.is_finished() && look_ahead.step(&app, &mut renderer) {}
        } else if frames.len() == WARM_UP {
            warm_up = renderer.work();
        }
    }
    Ok(SceneReport {
        name: game.id,
        size: size.into(),
        frame_ms: median(&mut frames[WARM_UP..]),
        frame_p99_ms: percentile(&mut frames[WARM_UP..], 0.99),
        floor_ms: median(&mut floors[WARM_UP..]),
        cpu_ms: median(&mut cpus[WARM_UP..]),
        draw_calls,
        quality: app.conditions().quality.name(),
        tessellations: renderer.work().tessellations - warm_up.tessellations,
        uploads: renderer.work().uploads - warm_up.uploads,
    })
}
