//! The theme follows the light and dark modes of a mock desktop portal, on a bus of its own.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
};

use pollster::block_on;
use tempfile::TempDir;
use zbus::zvariant::Value;

use crate::support::{Game, desktop::Desktop, eventually, service::Bus};

const PATH: &str = "/org/freedesktop/portal/desktop";
const DARK: u32 = 1;
const LIGHT: u32 = 0;

struct Portal(Arc<AtomicU32>);

#[zbus::interface(name = "org.freedesktop.portal.Settings")]
impl Portal {
    /// The answer is wrapped in two variants, as the real portal's is.
    fn read(&self, namespace: &str, key: &str) -> Value<'static> {
        assert_eq!((namespace, key), ("org.freedesktop.appearance", "color-scheme"));
        Value::Value(Box::new(self.0.load(Ordering::SeqCst).into()))
    }
}

#[test]
fn the_theme_follows_the_systems_mode_and_a_choice_becomes_that_modes_theme() {
    let (data, desktop) = (TempDir::new().unwrap(), Desktop::start());
    let bus = Bus::start();

    let scheme = Arc::new(AtomicU32::new(LIGHT));
    let builder = zbus::connection::Builder::address(&*bus.address).unwrap();
    let builder = builder.name("org.freedesktop.portal.Desktop").unwrap();
    let portal = block_on(builder.serve_at(PATH, Portal(scheme.clone())).unwrap().build()).unwrap();
    let switch_to = |mode: u32| {
        scheme.store(mode, Ordering::SeqCst);
        let change = ("org.freedesktop.appearance", "color-scheme", Value::from(mode));
        let interface = "org.freedesktop.portal.Settings";
        block_on(portal.emit_signal(None::<&str>, PATH, interface, "SettingChanged", &change))
            .unwrap();
    };

    let settings = data.path().join("settings.toml");
    fs::write(&settings, "[appearance]\nfollow_system = true").unwrap();
    let mut game = Game::start(|_| {
        let mut command = desktop.karakuri(data.path(), &["--size", "320x240"]);
        command.env("DBUS_SESSION_BUS_ADDRESS", &bus.address);
        command
    });
    game.until("the light theme", |state| state["theme"] == "paper");
    // No command is sent here, so only the portal can wake the program.
    switch_to(DARK);
    let stores = |line: &str| fs::read_to_string(&settings).unwrap().contains(line).then_some(());
    eventually("the dark theme", || stores("theme = \"lacquer\""));
    assert_eq!(game.send("key T").state()["theme"], "neon");
    eventually("the choice", || stores("dark = \"neon\""));
    switch_to(LIGHT);
    game.until("the light theme again", |state| state["theme"] == "paper");
}
