//! The screen is kept on through a mock of the desktop's screen saver, on a bus of its own.

use std::sync::{Arc, Mutex};

use pollster::block_on;

use crate::support::{Game, desktop::Desktop, eventually, service::Bus};

const REPLAY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays/gems-arcade.json");

/// Whether each request so far is still in force. A request's cookie is its index.
#[derive(Clone, Default)]
struct ScreenSaver(Arc<Mutex<Vec<bool>>>);

#[zbus::interface(name = "org.freedesktop.ScreenSaver")]
impl ScreenSaver {
    fn inhibit(&self, _program: &str, _reason: &str) -> u32 {
        let mut requests = self.0.lock().unwrap();
        requests.push(true);
        requests.len() as u32 - 1
    }

    fn un_inhibit(&self, cookie: u32) {
        self.0.lock().unwrap()[cookie as usize] = false;
    }
}

impl ScreenSaver {
    fn serve(&self, bus: &Bus) -> zbus::Connection {
        let builder = zbus::connection::Builder::address(&*bus.address).unwrap();
        let builder = builder.name("org.freedesktop.ScreenSaver").unwrap();
        block_on(builder.serve_at("/org/freedesktop/ScreenSaver", self.clone()).unwrap().build())
            .unwrap()
    }

    fn wait_for(&self, what: &str, requests: &[bool]) {
        eventually(what, || (*self.0.lock().unwrap() == requests).then_some(()));
    }
}

fn open(desktop: &Desktop, bus: &Bus, args: &[&str]) -> Game {
    desktop.focus(Game::start(|data| {
        let mut command = desktop.karakuri(data, &[args, &["--size", "200x150"]].concat());
        command.env("DBUS_SESSION_BUS_ADDRESS", &bus.address);
        command
    }))
}

#[test]
fn a_gamepad_keeps_the_screen_on_while_the_window_is_in_front() {
    let (desktop, bus, saver) = (Desktop::start(), Bus::start(), ScreenSaver::default());
    let _service = saver.serve(&bus);
    let mut game = open(&desktop, &bus, &["play", "klotski", "--level", "classic"]);
    game.send("key Left;settle").state();
    saver.wait_for("no request for the keyboard", &[]);
    game.send("pad Left");
    saver.wait_for("the request", &[true]);
    desktop.xdotool("windowminimize --sync WINDOW");
    saver.wait_for("its end", &[false]);
}

#[test]
fn a_replay_keeps_the_screen_on_while_it_runs_and_the_service_may_go_meanwhile() {
    let (desktop, bus, saver) = (Desktop::start(), Bus::start(), ScreenSaver::default());
    let _service = saver.serve(&bus);
    let mut game = open(&desktop, &bus, &["replay", "watch", REPLAY]);
    saver.wait_for("the request", &[true]);
    game.send("key Space");
    saver.wait_for("its end", &[false]);
    game.send("key Space");
    saver.wait_for("the next request", &[false, true]);
    drop(bus);
    assert_eq!(game.send("key Space;wait 0.5").state()["screen"], "replay");
    assert_eq!(game.errors(), "");
    game.quit();
}
