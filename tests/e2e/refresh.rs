//! Displays with rates of their own: mode changes, second monitors and fullscreen.

use std::fs;

use serde_json::{Value, json};

use crate::{
    support::{Game, compositor::Compositor, desktop::Desktop, eventually},
    themes::notices,
};

pub fn with_settings(
    settings: &str,
    command: impl FnOnce(&std::path::Path) -> std::process::Command,
) -> Game {
    Game::start(|data| {
        fs::write(data.join("settings.toml"), settings).unwrap();
        command(data)
    })
}

pub fn is_paced_to(hz: f64) -> impl Fn(&Value) -> bool {
    move |state| (state["refresh_hz"].as_f64().unwrap() / hz - 1.0).abs() < 0.15
}

fn stores_fullscreen(game: &Game, fullscreen: bool) {
    eventually("the setting", || {
        let text = fs::read_to_string(game.scratch.path().join("settings.toml")).ok()?;
        (text.contains("fullscreen = true") == fullscreen).then_some(())
    });
}

#[test]
fn with_no_window_the_rate_is_the_one_asked_for() {
    assert_eq!(Game::headless(&["--hz", "143.86"]).state()["refresh_hz"], 143.86);
}

/// `toggle` is the window manager's own key for fullscreen.
fn follows_the_window_manager(game: &mut Game, screen: [u32; 2], toggle: impl Fn()) {
    let window = game.state()["window"].clone();
    for (by_manager, fullscreen) in [(true, true), (false, false), (false, true), (true, false)] {
        if by_manager {
            toggle()
        } else {
            game.send("key F11");
        }
        let size = if fullscreen { json!(screen) } else { window.clone() };
        game.until("the change", |it| it["fullscreen"] == fullscreen && it["window"] == size);
        stores_fullscreen(game, fullscreen);
    }
}

#[test]
fn fullscreen_by_the_window_manager_is_noticed_on_x11() {
    let desktop = Desktop::start();
    let settings = "window.size = '400x320'";
    let mut game =
        desktop.focus(with_settings(settings, |data| desktop.karakuri(data, &["play", "ten"])));
    follows_the_window_manager(&mut game, Desktop::SIZE, || {
        desktop.tool("wmctrl", &format!("-i -r {} -b toggle,fullscreen", desktop.window()));
    });
    let stored = fs::read_to_string(game.scratch.path().join("settings.toml")).unwrap();
    assert!(stored.contains("400x320"), "{stored}");
}

#[test]
fn fullscreen_by_the_compositor_is_noticed_on_wayland() {
    let sway = Compositor::start("480x360@60Hz");
    sway.order("gaps inner 20");
    sway.order("gaps inner all set 20");
    let mut game = Game::start(|data| sway.karakuri(data, &["play", "ten"]));
    game.until("the tiled size", |state| state["window"] == json!([440, 320]));
    follows_the_window_manager(&mut game, [480, 360], || sway.order("fullscreen toggle"));
}

#[test]
fn exclusive_fullscreen_takes_the_mode_only_while_it_has_the_focus() {
    let desktop = Desktop::with_two_monitors();
    let has_mode = |mode: &str| eventually(mode, || (desktop.mode("DUMMY0") == mode).then_some(()));
    let settings = "[display]\nexclusive = true\nrefresh_rate = 144\nmonitor = 'DUMMY0'";
    let mut game = desktop.focus(with_settings(settings, |data| {
        desktop.karakuri(data, &["play", "ten", "--size", "200x150"])
    }));
    game.send("key F11").until("the mode", |it| it["fullscreen"] == true && is_paced_to(144.0)(it));
    has_mode("144Hz");

    let window = desktop.window();
    let mut other = Game::start(|data| desktop.karakuri(data, &["--size", "64x64"]));
    other.state();
    eventually("the other window's focus", || {
        let windows = desktop.xdotool("search --class karakuri");
        desktop.xdotool(&format!("windowactivate {}", windows.lines().find(|it| *it != window)?));
        (desktop.mode("DUMMY0") == "60Hz").then_some(())
    });
    game.until("a window", |state| state["fullscreen"] == false);
    other.quit();
    desktop.xdotool(&format!("windowactivate --sync {window}"));
    has_mode("144Hz");
    game.until("fullscreen again", |state| state["fullscreen"] == true);

    desktop.xdotool("windowminimize --sync WINDOW");
    has_mode("60Hz");
    desktop.xdotool("windowactivate --sync WINDOW");
    has_mode("144Hz");
    game.send("key F11").until("a window", |it| it["fullscreen"] == false && is_paced_to(60.0)(it));
    has_mode("60Hz");

    game.send("key F11");
    has_mode("144Hz");
    game.quit();
    has_mode("60Hz");
}

#[test]
fn a_refused_exclusive_mode_gives_way_to_borderless_and_is_not_asked_for_again() {
    let desktop = Desktop::with_two_monitors();
    let settings = "[display]\nexclusive = true\nrefresh_rate = 144\nmonitor = 'DUMMY0'";
    let mut game = desktop.focus(with_settings(settings, |data| {
        desktop.karakuri(data, &["play", "klotski", "--size", "200x150"])
    }));
    // The X server announces no deleted mode, so winit goes on offering it.
    game.send("settle").state();
    desktop.tool("xrandr", "--delmode DUMMY0 144Hz");
    game.send("key F11").until("the notice", |state| notices(state).contains("in borderless"));
    game.until("fullscreen", |it| it["fullscreen"] == true && it["window"] == json!([320, 240]));
    eventually("the setting", || {
        let text = fs::read_to_string(game.scratch.path().join("settings.toml")).ok()?;
        (!text.contains("exclusive = true")).then_some(())
    });
    game.send("key F11").until("a window", |state| state["fullscreen"] == false);
    assert_eq!((desktop.mode("DUMMY0").as_str(), game.errors().as_str()), ("60Hz", ""));
    game.quit();
}

#[test]
fn fullscreen_goes_to_the_chosen_monitor_and_takes_its_rate() {
    let desktop = Desktop::with_two_monitors();
    let mut game = desktop.focus(with_settings("display.monitor = 'DUMMY1'", |data| {
        desktop.karakuri(data, &["play", "ten", "--size", "128x96"])
    }));
    desktop.tool("xrandr", "--output DUMMY0 --mode 144Hz");
    desktop.xdotool("windowmove WINDOW 40 40");
    game.until("the first monitor", is_paced_to(144.0));
    game.send("key F11").until("the second monitor", |state| {
        state["fullscreen"] == true
            && state["window"] == json!([256, 192])
            && is_paced_to(100.0)(state)
    });
}

#[test]
fn on_wayland_the_clipboard_works_and_exclusive_fullscreen_is_not_offered() {
    let sway = Compositor::start("640x480@60Hz");
    let mut game = Game::start(|data| sway.karakuri(data, &["play", "ten", "--seed", "1"]));
    game.until("the tiled size", |state| state["window"] == json!([640, 480]));
    let code = game.send("key Escape").state()["code"].as_str().unwrap().to_owned();
    game.press(&code);
    eventually("the clipboard", || sway.clipboard().contains(&code).then_some(()));

    let display_tab = |game: &mut Game| {
        game.press("Settings").press("Display").send("settle").state()["controls"].to_string()
    };
    let (here, elsewhere) = (display_tab(&mut game), display_tab(&mut Game::headless(&[])));
    assert!(elsewhere.contains("Fullscreen mode") && !here.contains("Fullscreen mode"), "{here}");
}
