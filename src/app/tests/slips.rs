//! Slips of the hand and awkward moments that must cost the player nothing.

use glam::{Vec2, uvec2};

use super::rig::Rig;
use crate::{
    app::{Touch, TouchPhase},
    engine::{
        locale::Language,
        ui::{Input, KeyPress, PadButton},
    },
    games::maze::rules::Maze,
    rules::{Game, GameId, Setup},
    store::Keys,
};

fn playing(game: GameId) -> Rig {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    rig.play(Setup::new(game, 1));
    rig
}

fn steps(rig: &Rig) -> usize {
    rig.stack.session().unwrap().0.status().steps
}

#[test]
fn opening_a_maze_keeps_the_saved_one_until_the_player_steers() {
    let mut rig = playing(Maze::ID);
    rig.key("Up");
    rig.play(Setup::new(Maze::ID, 2));
    let saved_seed = |rig: &Rig| rig.cx.store.saves_of(Maze::ID).next().unwrap().replay.setup.seed;
    assert_eq!(saved_seed(&rig), 1);
    rig.key("Up");
    rig.pass(1.0);
    assert_eq!(saved_seed(&rig), 2);
}

#[test]
fn a_held_key_steers_without_filling_the_replay() {
    let mut rig = playing(Maze::ID);
    for _ in 0..30 {
        rig.input(Input::Key(KeyPress { repeat: true, .."Left".parse().unwrap() }));
        rig.pass(1.0 / 30.0);
    }
    assert!((1..=4).contains(&steps(&rig)), "{} steps", steps(&rig));
}

#[test]
fn a_stray_trigger_and_the_button_of_play_do_not_restart() {
    let mut rig = playing(Maze::ID);
    rig.key("Up");
    rig.pad(PadButton::LeftTrigger, false);
    rig.pad(PadButton::A, false);
    assert_eq!((rig.stack.top().name, steps(&rig)), ("confirm", 1));
    rig.pad(PadButton::X, false);
    assert_eq!((rig.stack.top().name, steps(&rig)), ("game", 0));
}

#[test]
fn a_server_is_used_only_once_its_address_is_confirmed() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    for (leave, expected) in [("Back", None), ("Use this address", Some("http://127.0.0.1:7"))] {
        rig.click("Settings");
        rig.click("Ranking server");
        rig.input(Input::Text("127.0.0.1:7".into()));
        rig.click(leave);
        assert_eq!(rig.cx.store.server().map(ToString::to_string).as_deref(), expected);
    }
}

#[test]
fn resetting_the_keys_can_be_undone() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    ["Settings", "Keys", "Hint"].into_iter().for_each(|name| rig.click(name));
    rig.key("J");
    let own = rig.store().settings().keys.clone();
    rig.click("Reset the keys");
    assert!(rig.store().settings().keys == Keys::default() && own != Keys::default());
    rig.click("Undo the reset");
    assert_eq!(rig.store().settings().keys, own);
}

#[test]
fn a_code_resumes_the_save_of_its_own_deal_and_leaves_the_others() {
    let mut rig = playing(Maze::ID);
    rig.key("Up");
    rig.start(Setup::new(Maze::ID, 2));
    assert_eq!(steps(&rig), 0);
    ["Up", "Left"].into_iter().for_each(|key| rig.key(key));
    rig.start(Setup::new(Maze::ID, 1));
    assert_eq!((rig.state()["seed"].as_u64(), steps(&rig)), (Some(1), 1));
    assert_eq!(rig.store().saves_of(Maze::ID).count(), 2);
}

fn click(rig: &mut Rig, pixel: Vec2) {
    Input::click(pixel).into_iter().for_each(|input| rig.input(input));
}

fn tap(rig: &mut Rig, pixel: Vec2) {
    for phase in [TouchPhase::Down, TouchPhase::Up] {
        rig.touch(Touch { finger: 1, phase, pixel });
    }
}

fn place_of(rig: &Rig, name: &str) -> Vec2 {
    let controls = rig.stack.top().controls();
    controls.iter().find(|control| control.0 == name).expect(name).1.centre() * rig.cx.viewport.unit
}

#[test]
fn the_second_click_of_a_double_click_does_not_press_what_has_just_appeared() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    for press in [click, tap] {
        for (pause, slip, screen) in [
            (0.0, 0.0, "settings"),
            (0.45, 12.0, "settings"),
            (0.55, 0.0, "home"),
            (0.3, 40.0, "home"),
        ] {
            rig.cx.go_home();
            rig.refresh();
            rig.click("Settings");
            rig.click("Theme");
            rig.pass(1.0);
            // The gallery's Back button is replaced by the Back button of the settings.
            let back = place_of(&rig, "Back");
            press(&mut rig, back);
            rig.pass(pause);
            press(&mut rig, back + Vec2::X * slip);
            assert_eq!(rig.stack.top().name, screen, "after {pause} s and {slip} pixels");
        }
    }
}

#[test]
fn quick_clicks_on_a_control_that_stays_all_count() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    ["Settings", "Sound", "Mute"].into_iter().for_each(|name| rig.click(name));
    let place = rig.cx.devices.pointer;
    for is_muted in [false, true, false] {
        click(&mut rig, place);
        assert_eq!(rig.settings().muted, is_muted);
    }
}
