//! Ambient motion winds down when nobody plays, and takes fewer frames on a battery.

use crate::support::Game;

/// Starts at full quality on a display of 240 Hz.
fn start(arguments: &[&str]) -> Game {
    Game::headless(&[arguments, &["--quality", "full", "--hz", "240"]].concat())
}

/// Returns how many frames are drawn during `commands`.
fn frames_during(game: &mut Game, commands: &str) -> u64 {
    let before = game.state()["frames"].as_u64().unwrap();
    game.send(commands).state()["frames"].as_u64().unwrap() - before
}

#[test]
fn on_a_battery_a_menu_moves_at_60_hz_then_rests_and_any_input_wakes_it() {
    let mut game = start(&[]);
    game.send("power battery;wait 28");
    for input in ["move 5 5", "key F9", "pad LT", "touch down 5 5;touch cancel 5 5", "wheel 1"] {
        assert_eq!(frames_during(&mut game, "wait 1"), 60, "before {input}");
        assert_eq!(frames_during(game.send("wait 3.5"), "wait 60"), 0, "before {input}");
        assert_eq!(frames_during(game.send(input), "wait 0.25"), 60, "after {input}");
        game.send("wait 27.75");
    }
    let state = game.state();
    assert_eq!((&state["power"], &state["refresh_hz"]), (&"battery".into(), &60.0.into()));
    assert_eq!(frames_during(game.send("power mains"), "wait 1"), 240);
}

#[test]
fn on_mains_a_menu_rests_after_five_minutes() {
    let mut game = Game::headless(&["--quality", "full", "--hz", "10"]);
    assert_eq!(frames_during(game.send("wait 299"), "wait 1"), 10);
    assert_eq!(frames_during(game.send("wait 2.5"), "wait 600"), 0);
}

#[test]
fn the_lamp_rests_in_the_same_place_at_any_rate() {
    let [slow, quick] = ["7", "50"].map(|hz| {
        let mut game = Game::headless(&["--quality", "full", "--hz", hz, "--size", "320x180"]);
        game.send("power battery;wait 40").shot()
    });
    assert!(slow == quick);
}

#[test]
fn a_running_clock_keeps_the_lamp_moving_and_play_gets_the_full_rate() {
    let mut game = start(&["play", "eight", "--seed", "1"]);
    game.send("power battery;key Left;key Right;wait 40");
    assert!((120..400).contains(&frames_during(&mut game, "wait 2")));

    let mut race = start(&["play", "maze", "--seed", "1"]);
    assert_eq!(frames_during(race.send("power battery;wait 1"), "wait 1"), 240);
}

#[cfg(target_os = "linux")]
#[test]
fn a_window_follows_the_cable_as_upower_reports_it() {
    use pollster::block_on;

    use crate::support::{desktop::Desktop, service::Bus};

    const PATH: &str = "/org/freedesktop/UPower";
    struct UPower(bool);

    #[zbus::interface(name = "org.freedesktop.UPower")]
    impl UPower {
        #[zbus(property)]
        fn on_battery(&self) -> bool {
            self.0
        }
    }

    let (desktop, bus) = (Desktop::start(), Bus::start());
    let builder = zbus::connection::Builder::address(&*bus.address).unwrap();
    let builder = builder.name("org.freedesktop.UPower").unwrap();
    let service = block_on(builder.serve_at(PATH, UPower(true)).unwrap().build()).unwrap();
    let upower = block_on(service.object_server().interface::<_, UPower>(PATH)).unwrap();
    let mut game = Game::start(|data| {
        let mut command = desktop.karakuri(data, &["--size", "320x240", "--hz", "240"]);
        command.env("DBUS_SYSTEM_BUS_ADDRESS", &bus.address);
        command
    });
    game.until("the battery", |it| it["power"] == "battery" && it["refresh_hz"] == 60.0);
    block_on(upower.get_mut()).0 = false;
    block_on(block_on(upower.get()).on_battery_changed(upower.signal_emitter())).unwrap();
    game.until("mains", |it| it["power"] == "mains" && it["refresh_hz"] == 240.0);
}
