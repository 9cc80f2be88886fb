//! A game played as a screen reader's user plays it, over AT-SPI.

use std::process::Command;

use futures_lite::{StreamExt, future};
use pollster::block_on;
use serde::{Serialize, de::DeserializeOwned};
use tempfile::TempDir;
use zbus::{
    Connection, MessageStream,
    connection::Builder,
    zvariant::{DynamicType, OwnedObjectPath, OwnedValue, Type, Value},
};

use crate::support::{
    Game,
    desktop::Desktop,
    eventually,
    service::{Bus, Service},
};

/// A name on a bus, and a path under it.
type Object = (String, OwnedObjectPath);

fn object(name: &str, path: &str) -> Object {
    (name.into(), path.try_into().unwrap())
}

/// Calls a D-Bus method, given as `interface.Method`. Returns `None` if the call fails.
fn call<T: DeserializeOwned + Type>(
    bus: &Connection,
    (name, path): &Object,
    method: &str,
    args: impl Serialize + DynamicType,
) -> Option<T> {
    let (interface, method) = method.rsplit_once('.').unwrap();
    let reply = block_on(bus.call_method(Some(&**name), path, Some(interface), method, &args));
    reply.ok()?.body().deserialize().ok()
}

fn connect(address: &str) -> Connection {
    block_on(Builder::address(address).unwrap().build()).unwrap()
}

struct Reader {
    bus: Connection,
    announcements: MessageStream,
    heard: Vec<String>,
}

impl Reader {
    /// Says that a screen reader is running, which is what wakes AccessKit.
    fn start(session: &Bus) -> Self {
        let (session, launcher) =
            (connect(&session.address), object("org.a11y.Bus", "/org/a11y/bus"));
        let address: String =
            eventually("the bus", || call(&session, &launcher, "org.a11y.Bus.GetAddress", ()));
        let enabled = ("org.a11y.Status", "ScreenReaderEnabled", Value::from(true));
        call::<()>(&session, &launcher, "org.freedesktop.DBus.Properties.Set", enabled).unwrap();
        let (bus, rule) = (connect(&address), "type='signal',member='Announcement'");
        let announcements = block_on(MessageStream::for_match_rule(rule, &bus, None)).unwrap();
        Self { bus, announcements, heard: Vec::new() }
    }

    /// Finds the first node, at or under `from`, whose name begins with `start`.
    fn find(&self, from: &Object, start: &str) -> Option<Object> {
        let name = ("org.a11y.atspi.Accessible", "Name");
        let name: OwnedValue = call(&self.bus, from, "org.freedesktop.DBus.Properties.Get", name)?;
        if String::try_from(name).unwrap().starts_with(start) {
            return Some(from.clone());
        }
        let children: Vec<Object> =
            call(&self.bus, from, "org.a11y.atspi.Accessible.GetChildren", ())?;
        children.iter().find_map(|child| self.find(child, start))
    }

    fn activate(&self, name: &str) {
        let desktop = object("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root");
        let node = eventually(name, || self.find(&desktop, name));
        assert_eq!(call(&self.bus, &node, "org.a11y.atspi.Action.DoAction", 0_i32), Some(true));
    }

    fn hears(&mut self, words: &str) {
        eventually(words, || {
            while let Some(signal) = block_on(future::poll_once(self.announcements.next())) {
                let body = signal.unwrap().unwrap().body();
                let event: zbus::zvariant::Structure = body.deserialize().unwrap();
                self.heard.push(event.fields()[3].to_string());
            }
            self.heard.iter().any(|heard| heard.contains(words)).then_some(())
        });
    }
}

#[test]
fn eight_is_read_played_and_won_with_no_key_or_pointer() {
    let (desktop, session, runtime) = (Desktop::start(), Bus::start(), TempDir::new().unwrap());
    let mut launcher = Command::new("/usr/libexec/at-spi-bus-launcher");
    launcher.arg("--launch-immediately").env("DBUS_SESSION_BUS_ADDRESS", &session.address);
    launcher.env("XDG_RUNTIME_DIR", runtime.path()).env("DISPLAY", &desktop.display);
    let _launcher = Service::start(launcher.env("GSETTINGS_BACKEND", "memory"));
    let mut reader = Reader::start(&session);
    let mut game = desktop.focus(Game::start(|data| {
        let args = ["play", "eight", "--board", "123405786", "--size", "480x360"];
        let mut command = desktop.karakuri(data, &args);
        command.env("DBUS_SESSION_BUS_ADDRESS", &session.address).env_remove("AT_SPI_BUS_ADDRESS");
        command
    }));
    reader.activate("5, row 2, column 3");
    reader.hears("5, row 2, column 2");
    reader.activate("6, row 3, column 3");
    reader.hears("6, row 2, column 3");
    let state = game.until("the result", |state| state["dialog"] == "result");
    assert_eq!((&state["phase"], &state["moves"]), (&"won".into(), &2.into()));
    reader.hears("All clear!");
    reader.activate("Home");
    game.until("the home screen", |state| state["screen"] == "home");
    game.quit();
}
