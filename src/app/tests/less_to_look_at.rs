//! Screens show only what is of use: hints for the device in hand, and no empty panels.

use glam::{Vec2, uvec2};

use super::rig::Rig;
use crate::{
    app::{Touch, TouchPhase},
    engine::{
        locale::{Device, Language, Localizer},
        ui::{Input, PadButton},
    },
    games::{GAMES, eight::rules::Eight},
    rules::{Game, Setup},
};

fn rig() -> Rig {
    Rig::new(uvec2(1280, 720), Language::ENGLISH)
}

/// Whether some label of the top screen is exactly this text.
fn shows(rig: &Rig, text: &str) -> bool {
    format!("{:?}", rig.scene.snapshot(rig.stack.top().key)).contains(&format!("{text:?}"))
}

#[test]
fn buttons_and_help_follow_the_device_that_was_used_last() {
    let mut rig = rig();
    rig.click("Klotski");
    rig.key("Escape");
    rig.pass(1.0);
    let caps = |rig: &Rig| ["Enter", "Esc", "A", "B"].map(|cap| shows(rig, cap));
    assert_eq!(caps(&rig), [true, true, false, false]);
    rig.pad(PadButton::Right, false);
    assert_eq!(caps(&rig), [false, false, true, true]);

    rig.pad(PadButton::Y, false);
    let headings = |rig: &Rig| ["MOUSE", "KEYBOARD", "TOUCH", "GAMEPAD"].map(|it| shows(rig, it));
    assert_eq!(headings(&rig), [false, false, false, true]);
    for phase in [TouchPhase::Down, TouchPhase::Up] {
        rig.touch(Touch { finger: 0, phase, pixel: Vec2::ONE });
    }
    assert_eq!((headings(&rig), caps(&rig)), ([false, false, true, false], [false; 4]));
    rig.input(Input::PointerMoved(Vec2::ONE));
    assert_eq!(headings(&rig), [true, true, false, false]);
}

#[test]
fn no_tip_or_lesson_names_a_device_that_is_not_in_use() {
    let terms = [
        (Device::Mouse, &["Click", "click", "クリック", "点击"][..]),
        (Device::Touch, &["Tap ", " tap ", "タップ", "轻点"]),
        (Device::Keyboard, &["Arrows", "arrow key", "Space", "矢印キー", "方向键", "空格键"]),
        (Device::Pad, &["D-pad", "十字キー", "十字键"]),
    ];
    let lines = Language::ENGLISH.sources().flat_map(str::lines);
    let ids = lines.filter_map(|line| Some(line.split_once(" =")?.0));
    let is_hint =
        |id: &&str| ["-tip", "-lesson-", "-blurb", "-idea"].iter().any(|it| id.contains(it));
    let ids = Vec::from_iter(ids.filter(|id| !id.starts_with(' ')).filter(is_hint));
    assert!(ids.len() > 80);
    let mut faults = Vec::new();
    for language in Language::shipped() {
        for (device, _) in terms {
            let mut words = Localizer::new(language);
            words.device = device;
            // Someone with a mouse has a keyboard too.
            let is_at_hand = |it| it == device || (it, device) == (Device::Keyboard, Device::Mouse);
            let foreign = terms.iter().filter(|it| !is_at_hand(it.0)).flat_map(|it| it.1);
            for id in &ids {
                let values = ["n", "all", "name", "piece", "what"].map(|name| (name, 2.into()));
                let text = words.with(id, values);
                if foreign.clone().any(|term| text.contains(term)) {
                    faults.push((device, text));
                }
            }
        }
    }
    assert_eq!(faults, []);
}

#[test]
fn a_puzzles_clock_waits_for_the_camera_unless_the_player_does_not() {
    let tick_after = |keys: &[&str]| {
        let mut rig = rig();
        rig.cx.request(crate::play::screen::Request::Play(Setup::new(Eight::ID, 1)));
        rig.cx.settings.offered.lessons.insert("eight".into());
        rig.refresh();
        keys.iter().for_each(|key| rig.key(key));
        rig.pass(0.955);
        rig.state()["tick"].clone()
    };
    assert_eq!([tick_after(&[]), tick_after(&["Up", "Down"])], [30, 57]);
}

#[test]
fn records_with_nothing_in_them_are_one_line() {
    let mut rig = rig();
    rig.click("Records");
    for game in GAMES.iter() {
        let name = rig.cx.words.get(&game.message("name"));
        rig.click(&name);
        rig.finish_background_work();
        let said = ["Finish a run to start your graph.", "RUNS", "No record yet"];
        assert_eq!(said.map(|text| shows(&rig, text)), [true, false, false]);
    }
}
