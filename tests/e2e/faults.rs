//! Failures of the driver, the display and the program itself must do a run no harm.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{
    Game, compositor::Compositor, desktop::Desktop, driver::FailingDriver, eventually, karakuri,
    karakuri_through, outcome, pixel, service::Service,
};

pub const KLOTSKI: [&str; 6] = ["play", "klotski", "--level", "classic", "--size", "640x480"];
const MOVED: &str = "ABBC/ABBC/DEEF/DGHF/.I.J";

fn move_a_piece(game: &mut Game) -> Value {
    let state = game.send("settle").state();
    game.send(&format!("move {};down;move {};up", pixel(&state, 4, 0), pixel(&state, 4, 1)));
    let state = game.send("move 0 0;settle").state();
    assert_eq!(state["board"], MOVED);
    state
}

/// Whether the daughter stands in her place, in red.
pub fn shows_the_daughter(picture: &image::RgbImage, state: &Value) -> bool {
    let place: Vec<u32> = pixel(state, -0.25, 0.8).split(' ').flat_map(str::parse).collect();
    picture.get_pixel_checked(place[0], place[1]).is_some_and(|it| it[0] > 130 && it[2] < 110)
}

fn draws_again(game: &mut Game, desktop: &Desktop) {
    let state = game.send("key Z;settle").state();
    assert_eq!(state["moves"], 0);
    game.until("a frame", |later| later["frames"] != state["frames"]);
    eventually("the board", || shows_the_daughter(&desktop.screenshot(), &state).then_some(()));
}

#[test]
fn a_lost_device_is_rebuilt_on_vulkan_and_on_gl() {
    let desktop = Desktop::start();
    for backend in ["vulkan", "gl"] {
        let mut game = desktop.focus(Game::start(|data| {
            let mut command = desktop.karakuri(data, &KLOTSKI);
            command.env("WGPU_BACKEND", backend);
            command
        }));
        move_a_piece(&mut game);
        // The resize ensures that the last picture before the loss cannot pass for a new one.
        game.send("fault gpu;resize 480 640");
        draws_again(&mut game, &desktop);
        assert_eq!(game.errors(), "", "{backend}");
        game.quit();
    }
}

#[test]
fn a_driver_that_loses_the_device_and_then_refuses_is_waited_for() {
    let (desktop, driver) = (Desktop::start(), FailingDriver::with("outage"));
    let outage = driver.file();
    let mut game = desktop.focus(Game::start(|data| {
        let mut command = driver.under(desktop.karakuri(data, &KLOTSKI));
        command.env("WGPU_BACKEND", "vulkan");
        command
    }));
    move_a_piece(&mut game);
    fs::write(&outage, "").unwrap();
    game.send("resize 480 640");
    eventually("two refusals", || (fs::metadata(&outage).unwrap().len() >= 2).then_some(()));
    assert_eq!(game.state()["board"], MOVED);
    fs::remove_file(&outage).unwrap();
    draws_again(&mut game, &desktop);
    assert_eq!(game.errors(), "");
    game.quit();
}

/// Checks that after `end` the program exits with `words` and no crash report, and saves the run.
fn ends_plainly(mut game: Game, words: &str, end: impl FnOnce()) {
    move_a_piece(&mut game);
    // The time since the last move is saved only as the program ends.
    let tick = game.send("wait 0.2").state()["tick"].as_u64().unwrap();
    end();
    assert_eq!(game.exit_code(), Some(1), "{}", game.errors());
    let (errors, data) = (game.errors(), game.scratch.path());
    let last = errors.lines().last().unwrap();
    assert!(last.contains(words) && last.ends_with("Your run has been saved"), "{errors}");
    assert!(!data.join("crash-report.txt").exists(), "{errors}");
    let state = Game::headless_in(data, &["play", "klotski", "--continue"]).state();
    assert!(state["board"] == MOVED && state["tick"].as_u64().unwrap() >= tick, "{state}");
}

#[test]
fn a_window_too_large_for_the_adapter_ends_plainly() {
    let desktop = Desktop::start();
    ends_plainly(desktop.open(&KLOTSKI), "17000x100 pixels", || {
        desktop.xdotool("windowsize WINDOW 17000 100");
    });
}

#[test]
fn a_display_server_that_dies_ends_it_plainly_at_rest_and_in_motion() {
    for theme in ["lacquer", "neon"] {
        let arguments = [&KLOTSKI[..], &["--theme", theme]].concat();
        let desktop = Desktop::start();
        ends_plainly(desktop.open(&arguments), "display was lost", || desktop.kill());
        let mut sway = Compositor::start("640x480@60Hz");
        let game = Game::start(|data| sway.karakuri(data, &arguments));
        ends_plainly(game, "display was lost", || sway.kill());
    }
}

#[test]
fn a_software_adapter_is_mentioned_once() {
    let (desktop, data) = (Desktop::start(), TempDir::new().unwrap());
    let mut commands = [(); 2].map(|()| desktop.karakuri(data.path(), &KLOTSKI));
    fs::remove_dir_all(data.path().join("cache")).unwrap();
    // Hide any GPU that this machine has, leaving only Mesa's software driver.
    let lavapipe = format!("/usr/share/vulkan/icd.d/lvp_icd.{}.json", std::env::consts::ARCH);
    for command in &mut commands {
        command.env("VK_ICD_FILENAMES", &lavapipe).env("LIBGL_ALWAYS_SOFTWARE", "1");
    }
    let [first, second] = commands.map(|it| Game::start(|_| it).state()["notices"].to_string());
    assert!(first.contains("a graphics card") && second == "[]", "{first} {second}");
}

#[test]
fn a_lost_device_draws_the_same_picture_again() {
    let mut game = Game::headless(&KLOTSKI);
    move_a_piece(&mut game);
    let before = game.shot();
    assert!(before == game.send("fault gpu").shot());
}

#[test]
fn a_tiny_window_rapid_resizes_and_minimising_do_no_harm() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&KLOTSKI);
    move_a_piece(&mut game);
    game.send("resize 1 1").until("one pixel", |state| state["window"] == json!([1, 1]));
    assert_eq!(game.shot().dimensions(), (1, 1));
    let sizes =
        (0..100).map(|n| format!("windowsize WINDOW {} {} ", 1 + n * 37 % 900, 1 + n * 91 % 700));
    desktop.xdotool(&(sizes.collect::<String>() + "windowsize WINDOW 700 500"));
    game.until("the last size", |state| state["window"] == json!([700, 500]));
    desktop.xdotool("windowminimize --sync WINDOW");
    assert_eq!(game.state()["board"], MOVED);
    desktop.xdotool("windowactivate --sync WINDOW");
    draws_again(&mut game, &desktop);
    assert_eq!(game.errors(), "");
}

#[test]
fn a_changed_system_clock_leaves_the_run_alone() {
    let (desktop, folder) = (Desktop::start(), TempDir::new().unwrap());
    let library =
        format!("/usr/lib/{}-linux-gnu/faketime/libfaketimeMT.so.1", std::env::consts::ARCH);
    assert!(Path::new(&library).exists(), "libfaketime is needed; `make test` installs it");
    let offset = folder.path().join("offset");
    fs::write(&offset, "+0").unwrap();
    let start = std::time::Instant::now();
    let mut game = Game::start(|data| {
        let mut command = desktop.karakuri(data, &KLOTSKI);
        command.env("LD_PRELOAD", &library).env("FAKETIME_TIMESTAMP_FILE", &offset);
        command.env("FAKETIME_NO_CACHE", "1").env("FAKETIME_DONT_FAKE_MONOTONIC", "1");
        command
    });
    let mut tick = move_a_piece(&mut game)["tick"].as_f64().unwrap();
    for jump in ["+400d", "-70y"] {
        fs::write(&offset, jump).unwrap();
        let state = game.send("wait 0.1;key Z;key Y").state();
        let earlier = std::mem::replace(&mut tick, state["tick"].as_f64().unwrap());
        assert!(earlier < tick && tick < start.elapsed().as_secs_f64() * 60.0, "{jump}: {tick}");
        assert_eq!([&state["board"], &state["notices"]], [&json!(MOVED), &json!([])]);
    }
    game.quit();
}

#[test]
fn a_panic_saves_the_run_and_leaves_a_report() {
    let desktop = Desktop::start();
    for extra in [&["--headless"][..], &[]] {
        let data = TempDir::new().unwrap();
        let mut game = Game::start(|_| desktop.karakuri(data.path(), &[&KLOTSKI, extra].concat()));
        move_a_piece(&mut game);
        // The time since the last move is saved only when the program panics.
        let tick = game.send("fault task;wait 0.2").state()["tick"].as_u64().unwrap();
        assert_eq!(game.send("fault panic").exit_code(), Some(1));
        let report = data.path().join("crash-report.txt");
        assert!(game.errors().contains(report.to_str().unwrap()), "{}", game.errors());
        assert!(fs::read_to_string(&report).unwrap().contains("a script asked for a panic"));

        let resume = || Game::headless_in(data.path(), &["play", "klotski", "--continue"]).state();
        let state = resume();
        assert!(state["board"] == MOVED && state["tick"].as_u64().unwrap() >= tick, "{state}");
        assert!(state["notices"][0].as_str().unwrap().ends_with("crash-report.txt"));
        assert_eq!(resume()["notices"], json!([]));
    }
}

#[test]
fn it_plays_on_wayland_with_vulkan_and_with_gl() {
    let runtime = TempDir::new().unwrap();
    let mut weston = Command::new("weston");
    weston
        .args(["--backend=headless-backend.so", "--use-pixman", "--socket=test", "--no-config"])
        .args(["--width=800", "--height=600"])
        .env("XDG_RUNTIME_DIR", runtime.path());
    let _weston = Service::start(&mut weston);
    eventually("the compositor", || runtime.path().join("test").exists().then_some(()));
    for backend in ["vulkan", "gl"] {
        let mut game = Game::start(|data| {
            // Wayland has no exclusive fullscreen, so this must fall back.
            fs::write(data.join("settings.toml"), "display.exclusive = true").unwrap();
            let mut command = karakuri(data, &KLOTSKI);
            command.env("XDG_RUNTIME_DIR", runtime.path()).env("WAYLAND_DISPLAY", "test");
            command.env("WGPU_BACKEND", backend);
            command
        });
        let moved = move_a_piece(&mut game);
        let state = game.send("key F11;fault gpu").until("fullscreen", |state| {
            state["window"] == json!([800, 600]) && state["frames"] != moved["frames"]
        });
        assert!(shows_the_daughter(&game.shot(), &state), "{backend}");
        game.quit();
    }
}

#[test]
fn what_is_missing_is_said_in_one_plain_message() {
    let (desktop, data) = (Desktop::start(), TempDir::new().unwrap());
    let says = |command: &mut Command, words: &str| {
        let (status, _, errors) = outcome(command.env_remove("XDG_RUNTIME_DIR"));
        let is_one = errors.lines().skip(1).all(|line| line.starts_with("  "));
        assert!(errors.starts_with("karakuri: ") && errors.contains(words) && is_one, "{errors}");
        assert_eq!(status, 1);
    };
    says(&mut karakuri(data.path(), &[]), "no display");

    let mut driverless = desktop.karakuri(data.path(), &[]);
    for drivers in ["VK_ICD_FILENAMES", "VK_DRIVER_FILES", "__EGL_VENDOR_LIBRARY_FILENAMES"] {
        driverless.env(drivers, data.path().join("none.json"));
    }
    says(&mut driverless, "no graphics adapter");

    // The loader takes the first file with the right name, and gives up if that is not a library.
    for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"] {
        fs::write(data.path().join(name), "").unwrap();
    }
    says(
        desktop.karakuri(data.path(), &[]).env("LD_LIBRARY_PATH", data.path()),
        "libxkbcommon-x11-0",
    );
}

#[test]
fn the_doctor_names_what_is_there_and_what_is_not() {
    let (desktop, data) = (Desktop::start(), TempDir::new().unwrap());
    let mut doctor = desktop.karakuri(data.path(), &["doctor"]);
    let (status, report, errors) = outcome(doctor.env_remove("XDG_RUNTIME_DIR"));
    assert_eq!((status, errors.as_str()), (0, ""));
    for expected in ["adapter   ok", "1440x900", "audio     warning", "M PLUS 2", "settings.toml"] {
        assert!(report.contains(expected), "{expected} in {report}");
    }
    let file = data.path().join("file");
    fs::write(&file, "").unwrap();
    let (status, report, _) = outcome(&mut karakuri(&file.join("inside"), &["doctor"]));
    assert!(status == 1 && report.contains("no display") && report.contains("cannot be written"));
}

#[test]
fn a_portable_copy_finds_the_font_beside_it() {
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let [program, config, fonts] =
        ["karakuri", "fonts.conf", "fonts"].map(|it| folder.path().join(it));
    fs::hard_link(env!("CARGO_BIN_EXE_karakuri"), &program).unwrap();
    fs::write(&config, "<fontconfig><dir>/nowhere</dir></fontconfig>").unwrap();
    let report = || {
        let mut doctor = karakuri_through(Command::new(&program), folder.path(), &["doctor"]);
        outcome(doctor.env("FONTCONFIG_FILE", &config)).1
    };
    assert!(report().contains("fonts     warning  No Japanese font"));
    fs::create_dir(&fonts).unwrap();
    fs::copy("/usr/share/fonts/opentype/mplus/Mplus2-Regular.otf", fonts.join("a.otf")).unwrap();
    assert!(report().contains("fonts     ok       M PLUS 2"));
}
