//! Monitors, scales and the real pointer.

use serde_json::{Value, json};

use crate::support::{Game, desktop::Desktop, eventually, pixel};

const TEN: [&str; 4] = ["play", "ten", "--seed", "1"];

/// Picks a tile near its corner with the real pointer, and puts it back.
fn click_lands(game: &mut Game, desktop: &Desktop) {
    let state = game.send("settle").state();
    for picked in [json!([[5, 3]]), json!([])] {
        desktop.xdotool(&format!("mousemove --window WINDOW {} click 1", pixel(&state, 5.3, 3.3)));
        game.until("the click", |state| state["picked"] == picked);
    }
}

fn has_size(size: [u32; 2]) -> impl Fn(&Value) -> bool {
    move |state| state["window"] == json!(size)
}

#[test]
fn clicks_land_at_every_scale_and_after_a_change() {
    let desktop = Desktop::start();
    for scale in [1.0, 1.25, 1.5, 2.0] {
        let mut game = desktop.focus(Game::start(|data| {
            std::fs::write(data.join("settings.toml"), "window.size = '400x320'").unwrap();
            let mut command = desktop.karakuri(data, &TEN);
            command.env("WINIT_X11_SCALE_FACTOR", scale.to_string());
            command
        }));
        game.until("the scaled size", has_size([400.0, 320.0].map(|side| (side * scale) as u32)));
        click_lands(&mut game, &desktop);
    }
    let mut game = desktop.focus(Game::start(|data| {
        std::fs::write(data.join("settings.toml"), "window.size = '400x320'").unwrap();
        desktop.karakuri(data, &TEN)
    }));
    desktop.set_dots_per_inch(144);
    game.until("the new scale", has_size([600, 480]));
    click_lands(&mut game, &desktop);
}

#[test]
fn a_monitor_that_has_gone_falls_back() {
    let desktop = Desktop::start();
    for exclusive in [false, true] {
        let mut game = desktop.focus(Game::start(|data| {
            let settings = format!(
                "window.fullscreen = true\n[display]\nmonitor = 'HDMI-9'\nrefresh_rate = 144\nexclusive = {exclusive}"
            );
            std::fs::write(data.join("settings.toml"), settings).unwrap();
            desktop.karakuri(data, &TEN)
        }));
        game.until("fullscreen", has_size(Desktop::SIZE));
        game.send("key F11").until("a window", |state| !has_size(Desktop::SIZE)(state));
        game.quit();
    }
}

#[test]
fn hover_clears_when_the_pointer_leaves_the_window() {
    let desktop = Desktop::start();
    desktop.xdotool("mousemove 0 0");
    let mut game = desktop.open(&["play", "eight", "--board", "123456078", "--size", "480x360"]);
    let state = game.send("settle").state();
    let tile = |game: &mut Game| {
        let place: Vec<u32> = pixel(&state, 2.3, 0.7).split(' ').flat_map(str::parse).collect();
        *game.send("settle").shot().get_pixel(place[0], place[1])
    };
    let resting = tile(&mut game);
    desktop.xdotool(&format!("mousemove --window WINDOW {}", pixel(&state, 2, 1)));
    eventually("the hover", || (tile(&mut game) != resting).then_some(()));
    desktop.xdotool("mousemove 0 0");
    eventually("its end", || (tile(&mut game) == resting).then_some(()));
}

#[test]
fn ctrl_cmd_f_enters_and_leaves_fullscreen() {
    let desktop = Desktop::start();
    let mut game = desktop.open(&["play", "klotski", "--size", "320x240"]);
    for size in [Desktop::SIZE, [320, 240]] {
        desktop.xdotool("key ctrl+super+f");
        game.until("the new size", has_size(size));
    }
}
