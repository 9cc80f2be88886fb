//! The game must start, and its window must answer, whatever the graphics driver does.

use std::{fs, time::Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    faults::{KLOTSKI, shows_the_daughter},
    support::{Game, desktop::Desktop, driver::FailingDriver, eventually, outcome},
};

fn start(desktop: &Desktop, driver: &FailingDriver) -> Game {
    Game::start(|data| driver.under(desktop.karakuri(data, &KLOTSKI)))
}

/// Waits until the window really shows the board, and returns the state.
fn shows_the_board(game: &mut Game, desktop: &Desktop) -> Value {
    let state = game.state();
    eventually("the board", || shows_the_daughter(&desktop.screenshot(), &state).then_some(()));
    state
}

#[test]
fn an_adapter_that_opens_but_cannot_present_yields_to_the_next() {
    let (desktop, mut driver) = (Desktop::start(), FailingDriver::with(""));
    for fault in ["no-swapchain", "no-image", "presenting-fails", "presenting-loses-device"] {
        driver.fault = fault;
        let mut game = start(&desktop, &driver);
        let state = shows_the_board(&mut game, &desktop);
        assert_eq!((&state["theme"], &*game.errors()), (&json!("lacquer"), ""), "{fault}");
        game.quit();
    }
}

#[test]
fn when_no_adapter_can_present_the_program_says_so_and_ends() {
    let (desktop, driver) = (Desktop::start(), FailingDriver::with("no-swapchain"));
    let mut game = Game::start(|data| {
        let mut command = driver.under(desktop.karakuri(data, &KLOTSKI));
        command.env("WGPU_BACKEND", "vulkan");
        command
    });
    eventually("the message", || game.errors().contains("cannot draw to the window").then_some(()));
    assert_eq!(game.exit_code(), Some(1));
}

#[test]
fn after_a_start_that_died_in_the_driver_another_backend_is_used_and_named() {
    let (desktop, data) = (Desktop::start(), TempDir::new().unwrap());
    let mut driver = FailingDriver::with("");
    for (fault, words) in
        [("crash-opening", "this time"), ("crash-compiling", "sticking with OpenGL")]
    {
        driver.fault = fault;
        let start = || Game::start(|_| driver.under(desktop.karakuri(data.path(), &KLOTSKI)));
        assert_eq!(start().exit_code(), None, "{fault}");
        let mut game = start();
        let notice = shows_the_board(&mut game, &desktop)["notices"].to_string();
        assert!(["Vulkan", "OpenGL", words].iter().all(|it| notice.contains(it)), "{notice}");
        game.quit();
    }
    let doctor = || outcome(&mut desktop.karakuri(data.path(), &["doctor"])).1;
    assert!(doctor().contains("A start died in the Vulkan driver"));

    let mut game = Game::start(|_| driver.under(desktop.karakuri(data.path(), &[])));
    assert_eq!(game.state()["notices"], json!([]));
    game.press("Settings").press("Display").press("GPU").state();
    game.quit();
    let report = doctor();
    assert!(!report.contains("died") && !report.contains("\"system\""), "{report}");
}

#[test]
fn a_driver_that_refuses_the_default_theme_gets_a_plainer_one() {
    let (desktop, mut driver) = (Desktop::start(), FailingDriver::with(""));
    // When even the plain pack is refused, OpenGL takes over.
    for fault in ["refuses-lights", "refuses-packs"] {
        driver.fault = fault;
        let mut game = start(&desktop, &driver);
        let state = shows_the_board(&mut game, &desktop);
        assert_eq!(state["theme"], "base", "{fault}");
        assert!(state["notices"].to_string().contains("can't draw the theme"), "{state}");
        let settings = fs::read_to_string(game.scratch.path().join("settings.toml")).unwrap();
        assert!(settings.contains("\ntheme = \"lacquer\""), "{settings}");
        game.quit();
    }
}

#[test]
fn the_window_draws_and_answers_while_shaders_compile() {
    let (desktop, driver) = (Desktop::start(), FailingDriver::with("slow-compiler"));
    let cog_turns_at = |size: (u32, u32)| {
        let has_cog = |picture: &image::RgbImage| {
            picture.dimensions() == size
                && (0..size.0).any(|x| picture[(x, size.1 / 2)] != picture[(0, 0)])
                && (0..size.0).all(|x| picture[(x, size.1 / 4)] == picture[(0, 0)])
        };
        let picture = || Some(desktop.screenshot()).filter(has_cog);
        let first = eventually("the cog", picture);
        eventually("the cog to turn", || picture().filter(|later| *later != first));
    };
    fs::write(driver.file(), "").unwrap();
    let mut game = start(&desktop, &driver);
    cog_turns_at((640, 480));
    desktop.xdotool("windowsize WINDOW 300 700");
    cog_turns_at((300, 700));
    desktop.xdotool("windowactivate --sync WINDOW key ctrl+q");
    assert_eq!(game.exit_code(), Some(0));

    let mut game = start(&desktop, &driver);
    cog_turns_at((640, 480));
    let released = Instant::now();
    fs::remove_file(driver.file()).unwrap();
    // The puzzle's clock cannot have run for longer than its board could be seen.
    let tick = shows_the_board(&mut game, &desktop)["tick"].as_f64().unwrap();
    assert!(tick <= released.elapsed().as_secs_f64() * 60.0 + 6.0, "{tick}");
}

#[test]
fn no_image_is_dropped_unpresented_when_the_window_changes_size() {
    let (desktop, driver) = (Desktop::start(), FailingDriver::with("latency-semaphore"));
    fs::write(driver.file(), "").unwrap();
    let arguments = ["--theme", "neon", "--quality", "full", "--size", "200x150"];
    let mut game =
        desktop.focus(Game::start(|data| driver.under(desktop.karakuri(data, &arguments))));
    // The theme never stands still, so most of these arrive while an image is being waited for.
    for width in 201..221 {
        desktop.xdotool(&format!("windowsize WINDOW {width} 150"));
        let state = game.until("the size", |state| state["window"] == json!([width, 150]));
        game.until("a frame", |later| later["frames"] != state["frames"]);
    }
    assert_eq!(fs::read_to_string(driver.file()).unwrap(), "");
    assert_eq!(game.errors(), "");
}
