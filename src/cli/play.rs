//! The commands that open the app: `karakuri`, `box`, `play`, `code`, `replay watch` and `replay race`.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, atomic::AtomicBool},
};

use glam::{DVec2, UVec2};
use rand::TryRng;

use super::{failure::Failure, replay::refusal, scores};
use crate::{
    app::{Launch, Start},
    engine::{audio::Audio, locale::Language, terminal},
    games::GAMES,
    platform::{self, Script, Size, Stop, WindowOptions, Windowing},
    play::session::SessionStart,
    ranking::Client,
    rules::{
        Date, GameId, Level, Setup, notation,
        run::{PlayerName, Replay, ReplayError, TableId},
        share,
    },
    screens::{Compartment, GameScreen, Rival, Watch, compartments},
    store::{self, Folders, ServerUrl, Settings, Store, clock},
};

/// Start a run at once
#[derive(clap::Args)]
pub struct PlayArgs {
    #[arg(value_parser = game, help = game_names())]
    game: GameId,
    /// One of the game's modes
    #[arg(long)]
    mode: Option<String>,
    /// Decides the deal; the same seed deals the same
    #[arg(long)]
    seed: Option<u64>,
    /// A named level, "daily", "daily-YYYY-MM-DD", "new-easy", "new-medium" or "new-hard"
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Your own board, in the games that take one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    board: Option<String>,
    /// Resume the last run saved in that mode and on that level, or the last of all
    #[arg(long = "continue")]
    resume: bool,
}

/// Options that hold until the program ends, and are not saved.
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
    /// How much of a theme's light and motion is drawn
    #[arg(long, global = true, value_name = "auto|full|plain")]
    pub quality: Option<store::QualityChoice>,
    #[arg(long, global = true, value_name = "CODE", help = language_help())]
    lang: Option<String>,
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
    /// Let a command replace a file of another kind than it writes
    #[arg(long, global = true)]
    pub force: bool,
    /// Run the script with no window, on a virtual clock
    #[arg(long, global = true)]
    headless: bool,
    /// Frames per second, in place of the monitor's or 60
    #[arg(long, global = true, value_name = "N", value_parser = |text: &str| number(text, 1.0, 1000.0))]
    hz: Option<f64>,
    /// The day of the daily puzzles, in place of today
    #[arg(long, global = true, value_name = "YYYY-MM-DD")]
    date: Option<Date>,
}

pub(super) fn game(text: &str) -> Result<GameId, String> {
    GameId::named(text, &GAMES.ids()).map_err(|_| format!("the games are {}", game_names()))
}

pub(super) fn game_names() -> String {
    GAMES.iter().map(|game| game.id.to_string()).collect::<Vec<_>>().join(", ")
}

pub(super) fn compartment(text: &str) -> Result<&'static Compartment, String> {
    let number = notation::plain(text).trim().parse().ok();
    compartments(GAMES).find(|it| Some(it.number) == number).ok_or_else(|| {
        format!("the compartments are numbered from 1 to {}", compartments(GAMES).count())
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
    // If the system has no randomness to give, the seed is 0 and the games are merely predictable.
    rand::rngs::SysRng.try_next_u32().unwrap_or_default().into()
}

pub fn home(options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    run(options, folders, random_seed(), |_| Start::Home)
}

pub fn the_box(
    compartment: Option<&'static Compartment>,
    options: AppOptions,
    folders: &Folders,
) -> Result<(), Failure> {
    run(options, folders, random_seed(), |_| compartment.map_or(Start::TheBox, Start::Compartment))
}

pub fn play(args: PlayArgs, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let PlayArgs { game, mode, seed, level, board, resume } = args;
    let today = options.date.unwrap_or_else(clock::today);
    let is_daily = |name: &str| notation::plain(name).trim().eq_ignore_ascii_case("daily");
    let resume = resume.then_some(match () {
        _ if level.is_some() || board.is_some() => Resume::Level,
        _ if mode.is_some() => Resume::Mode,
        _ => Resume::Game,
    });
    let mode = match (mode, &level) {
        (Some(name), _) => game.mode_named(&name)?,
        (None, Some(level)) if !is_daily(level) => game.mode_of_level(level),
        (None, _) => game.default_mode(),
    };
    let level = match level {
        Some(name) if is_daily(&name) => Some(Level::Daily(today)),
        name => name.map_or(Ok(None), |name| game.level_named(mode, &name))?,
    };
    let board = board.map(|typed| game.tidy_board(&typed)).transpose()?;
    let usual = match level {
        Some(Level::Daily(date)) => Setup::daily_in(game, mode, date),
        _ => Setup::new(game, random_seed()),
    };
    start(
        Setup { mode, seed: seed.unwrap_or(usual.seed), level, board, ..usual },
        resume,
        options,
        folders,
    )
}

pub fn code(code: &str, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let setup =
        share::decode(code, &GAMES.ids()).map_err(|error| Failure::Unusable(error.to_string()))?;
    start(setup, None, options, folders)
}

/// What a saved run must have in common with the one that the arguments describe.
#[derive(Clone, Copy)]
enum Resume {
    Game,
    Mode,
    Level,
}

fn start(
    setup: Setup,
    resume: Option<Resume>,
    options: AppOptions,
    folders: &Folders,
) -> Result<(), Failure> {
    let Setup { game, mode, seed, .. } = setup;
    if setup.board.is_some() {
        (GAMES.get(game).optimum)(&setup, &AtomicBool::new(false))?;
    }
    let fresh = GameScreen::new(GAMES.open(SessionStart::New(setup.clone()))?);
    run(options, folders, seed, |store| {
        if let Some(resume) = resume {
            let (saved, what) = match resume {
                Resume::Game => (store.saves_of(game).next(), game.to_string()),
                Resume::Mode => (
                    store.saves_of(game).find(|it| it.replay.setup.mode == mode),
                    format!("{game} {mode}"),
                ),
                Resume::Level => (store.saves_like(&setup).next(), setup.table().to_string()),
            };
            match saved {
                Some(saved) => return Start::Saved(saved.run),
                None => {
                    terminal::warn(format!("there is no saved run of {what}, so this is a new one"))
                }
            }
        }
        // A first try goes on where it was left, since a second one would not count.
        let table = setup.table();
        let counts = table.counts_first_try() && !store.is_practice_only(table);
        let first_try = store.saves_like(&setup).next().filter(|_| counts);
        first_try.map_or_else(|| Start::screen(fresh), |saved| Start::Saved(saved.run))
    })
}

pub fn watch(file: &Path, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let replay = store::read_replay(file, &GAMES.ids()).map_err(Failure::Unusable)?;
    let watch = Watch::new(&replay, GAMES)?;
    run(options, folders, random_seed(), |_| Start::screen(watch))
}

pub fn race(file: &Path, options: AppOptions, folders: &Folders) -> Result<(), Failure> {
    let replay = store::read_replay(file, &GAMES.ids()).map_err(Failure::Unusable)?;
    Rival::check(&replay).map_err(|rejection| refusal(file, rejection))?;
    let (setup, player) = (replay.setup.clone(), options.player.as_deref().map(PlayerName::new));
    run(options, folders, random_seed(), |store| {
        let player = player.as_ref().unwrap_or(&store.settings().player);
        let rival = Rival::of(replay, own_best(setup.table(), player, store).as_ref());
        let deal = rival.deal().unwrap_or(setup);
        Start::Race(Box::new(rival), deal)
    })
}

/// Returns the player's best run in a table, or `None` if there is none that can be read.
fn own_best(table: TableId, player: &PlayerName, store: &Store) -> Option<Replay> {
    store.best(table)?;
    let database = scores::open_for_reading(store.folders()).ok()?;
    let entries = database.top(table, store::TABLE_LENGTH).ok()?;
    database.replay(Rival::best_entry(&entries, player)?.id).ok()?
}

fn run(
    options: AppOptions,
    folders: &Folders,
    seed: u64,
    start: impl FnOnce(&Store) -> Start,
) -> Result<(), Failure> {
    options.language()?;
    store::crash::report_panics(folders);
    let open_script = |path: &Path| Script::open(path).map(|it| it.forced(options.force));
    let script = options.script.as_deref().map(open_script).transpose()?;
    let windowing = (!options.headless).then(Windowing::connect).transpose()?;
    let wake =
        windowing.as_ref().map(Windowing::waker).map(|waker| Arc::new(move || waker.wake()) as _);
    let (connect, server) = (Some(Client::connect as _), options.server.clone());
    let store = Store::open(folders, &GAMES.ids(), store::Options { connect, server, wake });
    let settings = options.laid_over(store.settings().clone())?;
    let mut launch = Launch::new(GAMES, start(&store), store, settings, folders, seed);
    launch.date = options.date;
    let window @ WindowOptions { size, scale, hz } = options.window();
    let Some(windowing) = windowing else {
        let size = size.unwrap_or_else(|| {
            (UVec2::new(1280, 720).as_dvec2() * DVec2::splat(scale.unwrap_or(1.0)))
                .round()
                .as_uvec2()
        });
        let script = script.map_or_else(|| open_script(Path::new("-")), Ok)?;
        return Ok(platform::run_headless(
            launch.into_app(size, Audio::silent())?,
            script,
            hz.unwrap_or(60.0),
        )?);
    };
    Ok(windowing.run(launch, window, script)?)
}

impl AppOptions {
    pub fn window(&self) -> WindowOptions {
        WindowOptions { size: self.size.map(|Size(size)| size), scale: self.scale, hz: self.hz }
    }

    /// The data folder can add languages, so `--lang` is understood only once that has been found.
    pub fn language(&self) -> Result<Option<Language>, Failure> {
        let known = |name: &str| {
            name.parse().map_err(|error| Failure::Unusable(format!("--lang {name}: {error}")))
        };
        self.lang.as_deref().map(known).transpose()
    }

    pub fn laid_over(&self, mut settings: Settings) -> Result<Settings, Failure> {
        settings.window.fullscreen |= self.fullscreen;
        settings.display.quality = self.quality.unwrap_or(settings.display.quality);
        settings.muted |= self.mute;
        settings.theme = self.theme.clone().unwrap_or(settings.theme);
        settings.player = self.player.as_deref().map_or(settings.player, PlayerName::new);
        settings.language = self.language()?.or(settings.language);
        Ok(settings)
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
