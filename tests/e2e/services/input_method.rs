//! Japanese typed through fcitx5 and Mozc.
//!
//! On an overloaded machine Xlib and a newly started fcitx5 have been seen to wait for each other.

use std::fs;

use tempfile::TempDir;

use crate::support::{
    Game,
    desktop::Desktop,
    eventually,
    service::{Service, unprivileged},
};

const PROFILE: &str = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=mozc\n\
    [Groups/0/Items/0]\nName=keyboard-us\n[Groups/0/Items/1]\nName=mozc\n[GroupOrder]\n0=Default\n";

/// Starts fcitx5, switched on in every window as it is for someone who has just been writing.
fn start_fcitx(desktop: &Desktop, home: &TempDir) -> [Service; 2] {
    let config = home.path().join(".config/fcitx5");
    fs::create_dir_all(&config).unwrap();
    fs::write(config.join("profile"), PROFILE).unwrap();
    fs::write(config.join("config"), "[Behavior]\nActiveByDefault=True\n").unwrap();
    let start = |program, args: &[&str]| {
        let mut command = unprivileged(program, home.path());
        command.env_clear().env("HOME", home.path()).env("XDG_CONFIG_HOME", config.join(".."));
        Service::start(command.env("DISPLAY", &desktop.display).args(args))
    };
    // fcitx5 would start Mozc's server itself, and leave it running.
    let mozc = start("/usr/lib/mozc/mozc_server", &[]);
    let address = home.path().join(".config/mozc/.session.ipc");
    eventually("Mozc", || address.exists().then_some(()));
    let fcitx = start("/usr/bin/fcitx5", &["--disable=all", "--enable=xcb,xim,keyboard,mozc"]);
    eventually("fcitx5", || {
        desktop.tool("xprop", "-root XIM_SERVERS").contains("fcitx").then_some(())
    });
    [fcitx, mozc]
}

#[test]
#[ignore = "`make test-desktop` runs it"]
fn a_name_is_converted_to_kanji_and_the_keys_of_play_work_afterwards() {
    let (desktop, home) = (Desktop::start(), TempDir::new().unwrap());
    let _fcitx = start_fcitx(&desktop, &home);
    let mut game = desktop.focus(Game::start(|data| {
        let args = ["play", "klotski", "--level", "classic", "--size", "640x480"];
        let mut command = desktop.karakuri(data, &args);
        command.env("XMODIFIERS", "@im=fcitx").env("LC_ALL", "C.UTF-8");
        command
    }));
    let settings = game.scratch.path().join("settings.toml");
    let has_name = |name: &str| {
        let line = format!("player = \"{name}\"");
        eventually(&line, || fs::read_to_string(&settings).ok()?.contains(&line).then_some(()));
    };
    game.send("key Escape").press("Settings").press("Your name").send("settle").state();
    // Space converts, Backspace corrects and Enter commits. None of them should reach the game.
    desktop.xdotool("key --delay 60 y a m a d a space Return");
    has_name("山田");
    desktop.xdotool("key --delay 60 h a n a k u BackSpace k o Return");
    has_name("山田はなこ");
    assert_eq!(game.state()["screen"], "settings");

    // The field is left in the middle of a word.
    desktop.xdotool("key --delay 60 s a");
    game.press("Back").press("Resume").until("play", |state| state["phase"] == "playing");
    desktop.xdotool("key h");
    game.until("a hint", |state| !state["hint"].is_null() || state["dialog"] == "confirm");
    desktop.xdotool("key m");
    game.until("silence", |state| state["muted"] == true);
    game.quit();
}
