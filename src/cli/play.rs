//! The commands that open the app: `karakuri`, `play`, `code` and `replay watch`.

use std::{
    path::{Path, PathBuf},
    time::SystemTime,
};

use glam::{DVec2, UVec2};
use rand::TryRng;
use strum::IntoEnumIterator;

use super::failure::Failure;
use crate::{
    app::{Launch, Start},
    engine::{audio::Audio, locale::Language},
    games::{catalog, share},
    platform::{self, Script, Size, Stop, WindowOptions, Windowing},
    play::session::Opening,
    rules::{
        Date, GameId, Mode, Setup,
        run::{PlayerName, ReplayError},
    },
    screens::{GameScreen, Watch, host},
    store::{self, Folders, ServerUrl, Settings, Store},
};

/// Start a run at once
#[derive(clap::Args)]
pub struct PlayArgs {
    /// klotski, eight, gems, maze or ten
    #[arg(value_parser = game)]
    game: GameId,
    /// One of the game's modes
    #[arg(long, value_parser = mode)]
    mode: Option<Mode>,
    /// Decides the deal; the same seed deals the same
    #[arg(long)]
    seed: Option<u64>,
    /// A named level, or "daily" or "daily-YYYY-MM-DD"
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Your own board, for klotski and eight
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// Resume the saved run
    #[arg(long = "continue")]
    resume: bool,
}

/// Options that hold for this sitting, and are not saved.
#[derive(clap::Args)]
#[command(next_help_heading = "Window and sound")]
pub struct AppOptions {
    /// Fill the screen
    #[arg(long, global = true)]
    fullscreen: bool,
    /// The window's size in pixels
    #[arg(long, global = true, value_name = "WxH")]
    pub size: Option<Size>,
    /// Pixels per point, in place of the monitor's
    #[arg(long, global = true, value_name = "F", value_parser = |text: &str| number(text, 0.25, 8.0))]
    scale: Option<f64>,
    /// A theme pack
    #[arg(long, global = true, value_name = "NAME|PATH")]
    pub theme: Option<String>,
    #[arg(long, global = true, value_name = "CODE", help = language_help())]
    pub lang: Option<Language>,
    /// Start with the sound off
    #[arg(long, global = true)]
    mute: bool,
    /// The name that results are entered under
    #[arg(long, global = true, value_name = "NAME")]
    player: Option<String>,
    /// A ranking server to share results with
    #[arg(long, global = true, value_name = "URL")]
    server: Option<ServerUrl>,
    /// Take input from a script, and end with it ("-" is standard input)
    #[arg(long, global = true, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Run the script with no window, on a virtual clock
    #[arg(long, global = true)]
    headless: bool,
    /// Frames per second, in place of the monitor's or 60
    #[arg(long, global = true, value_name = "N", value_parser = |text: &str| number(text, 1.0, 1000.0))]
    hz: Option<f64>,
    /// The day of the daily puzzles, in place of today's in UTC
    #[arg(long, global = true, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
}

pub(super) fn game(text: &str) -> Result<GameId, String> {
    text.parse().map_err(|_| {
        format!(
            "the games are {}",
            GameId::iter().map(|game| game.to_string()).collect::<Vec<_>>().join(", ")
        )
    })
}

fn mode(text: &str) -> Result<Mode, String> {
    let of = |game: GameId| {
        format!(
            "{game}: {}",
            game.modes().iter().map(Mode::to_string).collect::<Vec<_>>().join(", ")
        )
    };
    text.parse().map_err(|_| {
        format!("the modes are {}", GameId::iter().map(of).collect::<Vec<_>>().join("; "))
    })
}

fn language_help() -> String {
    format!("The language, in place of the system's: {}", Language::codes_joined_by("or"))
}

fn number(text: &str, least: f64, most: f64) -> Result<f64, String> {
    text.parse()
        .ok()
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| format!("expected a number from {least} to {most}"))
}

fn random_seed() -> u64 {
    // Should the system have no randomness to give, the games are merely predictable.
    rand::rngs::SysRng.try_next_u32().unwrap_or_default().into()
}

pub fn home(options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    run(options, folders, random_seed(), |_| Start::Home)
}

pub fn play(args: PlayArgs, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let PlayArgs { game, mode, seed, level, board, resume } = args;
    let today = options.date.unwrap_or_else(|| Date::at(SystemTime::now()));
    let usual = match level.as_deref().and_then(|level| Setup::day_named(level, today)) {
        Some(date) => Setup::daily(game, date?),
        None => Setup { level, ..Setup::new(game, random_seed()) },
    };
    let (mode, seed) = (mode.unwrap_or(usual.mode), seed.unwrap_or(usual.seed));
    start(Setup { mode, seed, board, ..usual }, resume, options, folders)
}

pub fn code(code: &str, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let setup = share::decode(code).map_err(|error| Failure::Unusable(error.to_string()))?;
    start(setup, false, options, folders)
}

fn start(
    setup: Setup,
    resume: bool,
    options: AppOptions,
    folders: &Folders,
) -> Result<(), Failure> {
    let Setup { game, seed, .. } = setup;
    if setup.board.is_some() {
        (catalog::listing(game).optimum)(&setup)?;
    }
    let fresh = GameScreen::new(catalog::open(Opening::New(setup))?);
    run(options, folders, seed, |store| {
        if resume && store.saved(game).is_some() {
            return Start::Saved(game);
        }
        if resume {
            eprintln!("karakuri: there is no saved run of {game}, so this is a new one");
        }
        Start::Screen(host(fresh))
    })
}

pub fn watch(file: &Path, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let watch = Watch::new(&store::read_replay(file).map_err(Failure::Unusable)?)?;
    run(options, folders, random_seed(), |_| Start::Screen(host(watch)))
}

fn run(
    options: AppOptions,
    folders: &Folders,
    seed: u64,
    start: impl FnOnce(&Store) -> Start,
) -> Result<(), Failure> {
    store::crash::report_panics(folders);
    let script = options.script.as_deref().map(Script::open).transpose()?;
    let windowing = (!options.headless).then(Windowing::connect).transpose()?;
    let wake =
        windowing.as_ref().map(Windowing::waker).map(|waker| Box::new(move || waker.wake()) as _);
    let store = Store::open(folders, store::Options { server: options.server.clone(), wake });
    let settings = options.laid_over(store.settings().clone());
    let mut launch = Launch::new(start(&store), store, settings, folders, seed);
    launch.date = options.date;
    let AppOptions { size, scale, hz, .. } = options;
    let size = size.map(|Size(size)| size);
    let Some(windowing) = windowing else {
        let size = size.unwrap_or_else(|| {
            (UVec2::new(1280, 720).as_dvec2() * DVec2::splat(scale.unwrap_or(1.0)))
                .round()
                .as_uvec2()
        });
        let script = script.map_or_else(|| Script::open(Path::new("-")), Ok)?;
        return Ok(platform::run_headless(
            launch.into_app(size, Audio::silent())?,
            script,
            hz.unwrap_or(60.0),
        )?);
    };
    Ok(windowing.run(launch, WindowOptions { size, scale, hz }, script)?)
}

impl AppOptions {
    fn laid_over(&self, mut settings: Settings) -> Settings {
        settings.window.fullscreen |= self.fullscreen;
        settings.muted |= self.mute;
        settings.theme = self.theme.clone().unwrap_or(settings.theme);
        settings.player = self.player.as_deref().map_or(settings.player, PlayerName::new);
        settings.language = self.lang.or(settings.language);
        settings
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Script(message) => Self::Unusable(message),
            Stop::Output(error) => Self::output(error),
            Stop::Gpu(error) => Self::Failed(error.to_string()),
            Stop::Failed(error) => error.into(),
        }
    }
}

impl From<ReplayError> for Failure {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::Setup(error) => error.into(),
            ReplayError::TooLong => Self::Unusable(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}
