//! Slips of the hand and awkward moments that must cost the player nothing.

use glam::uvec2;

use super::rig::Rig;
use crate::{
    engine::{
        locale::Language,
        ui::{Input, KeyPress, PadButton},
    },
    games::maze::rules::Maze,
    rules::{Game, GameId, Setup},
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
