//! Tests of the flights between screens, on the virtual clock.

use glam::{Vec2, uvec2};

use super::rig::Rig;
use crate::{
    engine::{
        locale::Language,
        scene::{Key, Property, Rect},
        ui::Input,
    },
    games::GAMES,
    play::{session::SessionStart, view::WINGS},
    rules::run::Replay,
};

fn rig() -> Rig {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    // The first game's bay comes after the Box's.
    rig.key("Right");
    rig.finish_background_work();
    rig
}

fn shown(rig: &Rig, key: Key, property: Property) -> Vec2 {
    rig.scene.shown(key).unwrap().get(property)
}

/// Returns where a rectangle of the page on view is seen now.
fn seen(rig: &Rig, rect: Rect) -> Rect {
    let page = rig.stack.page().key;
    rect.scaled(shown(rig, page, Property::Scale).x).moved(shown(rig, page, Property::Nudge))
}

fn layers(rig: &Rig) -> usize {
    rig.scene.snapshot(Key::ROOT).children.len()
}

#[test]
fn a_board_grows_out_of_its_miniature_in_450_ms() {
    let mut rig = rig();
    let place = rig.scene.resting_bounds(rig.stack.page().focused_miniature().unwrap()).unwrap();
    rig.key("Enter");
    let (tray, grid) = rig.stack.page().board().unwrap().place(&rig.cx);
    let board = tray.outside().scaled(grid.pitch).moved(grid.origin);
    let start = seen(&rig, board);
    assert!(start.centre().distance(place.centre()) < 1.0, "{start:?} and {place:?}");
    assert!(((start.size() / place.size()).max_element() - 1.0).abs() < 0.01);
    assert!(shown(&rig, WINGS[0], Property::Tilt).x < -1.5, "the left wing is folded back");
    rig.pass(0.44);
    assert!(seen(&rig, board) != board && layers(&rig) == 2);
    rig.pass(0.011);
    assert!(seen(&rig, board) == board && layers(&rig) == 1);
}

#[test]
fn a_flight_turns_round_where_it_is() {
    let mut rig = rig();
    let home = rig.stack.page().key;
    rig.key("Enter");
    rig.pass(0.15);
    let pose_of = |rig: &Rig, index: usize| rig.scene.snapshot(Key::ROOT).children[index].pose;
    // A layer that is leaving is listed after the described one.
    let (board, leaving_home) = (pose_of(&rig, 0), pose_of(&rig, 1));
    assert!(leaving_home.number(Property::Scale) > 1.3 && board.number(Property::Scale) < 0.9);
    rig.cx.go_home();
    rig.refresh();
    assert_eq!((layers(&rig), rig.stack.page().key), (2, home));
    assert_eq!((pose_of(&rig, 0), pose_of(&rig, 1)), (leaving_home, board));
    rig.pass(0.46);
    assert_eq!((layers(&rig), shown(&rig, home, Property::Scale)), (1, Vec2::ONE));
}

#[test]
fn a_page_with_no_miniature_slides_in_whole_and_takes_clicks_at_once() {
    let mut rig = rig();
    rig.click("Settings");
    let page = rig.stack.page().key;
    assert_eq!(shown(&rig, page, Property::Nudge), Vec2::Y * 720.0);
    assert_eq!(shown(&rig, page, Property::Opacity), Vec2::ONE);
    let controls = rig.stack.top().controls();
    let back = controls.iter().find(|control| control.0 == "Back").unwrap().1.centre();
    rig.double_click.end();
    for input in Input::click(back * rig.cx.viewport.unit) {
        rig.input(input);
    }
    assert_eq!(rig.state()["screen"], "home");
}

#[test]
fn the_box_is_open_within_one_and_a_half_seconds() {
    let mut rig = rig();
    rig.open_box();
    rig.pass(1.4);
    assert!(rig.is_box_opening());
    rig.pass(0.1);
    assert!(!rig.is_box_opening() && rig.animation_left().is_zero());
}

#[test]
fn input_skips_the_opening_and_does_its_job_unless_it_is_a_blind_click() {
    let after = |inputs: &[Input]| {
        let mut rig = rig();
        rig.open_box();
        rig.pass(0.3);
        inputs.iter().for_each(|input| rig.input(input.clone()));
        let screen = rig.stack.page().name;
        rig.pass(0.1);
        (screen, rig.is_box_opening())
    };
    let on_a_bay = Vec2::new(640.0, 250.0);
    assert_eq!(after(&[Input::PointerMoved(on_a_bay)]), ("home", true));
    assert_eq!(after(&Input::click(on_a_bay)), ("home", false));
    assert_eq!(after(&[Input::Key("Enter".parse().unwrap())]), ("lesson", false));
}

#[test]
fn every_demonstration_plays_from_the_poster_of_its_game() {
    let (rig, mut count) = (rig(), 0);
    for (game, json) in GAMES.iter().filter_map(|game| Some((game, game.demonstration?))) {
        let replay = Replay::from_json(json, &GAMES.ids()).unwrap();
        let [watched, poster] = [SessionStart::Watch(&replay), SessionStart::New((game.poster)())]
            .map(|start| GAMES.open(start).unwrap().describe(&rig.cx.words));
        assert!(watched == poster && replay.ticks > 300, "{}", game.id);
        count += 1;
    }
    assert_eq!(count, 5);
}

#[test]
fn the_focused_miniature_plays_in_silence_and_rests_at_plain_quality() {
    let mut rig = rig();
    let focused = |rig: &Rig| rig.stack.page().focused_miniature().unwrap();
    let first = focused(&rig);
    let poster = rig.scene.snapshot(first).children;
    rig.pass(0.1);
    let waiting = rig.scene.snapshot(first).children;
    rig.pass(0.9);
    assert!(rig.scene.snapshot(first).children != waiting && rig.timeline.len() == 0);
    rig.pass(4.0);
    assert_eq!(rig.next_change(), None);
    rig.key("Right");
    rig.pass(0.2);
    let second = rig.scene.snapshot(focused(&rig)).children;
    rig.pass(0.8);
    rig.pass(1.0);
    assert!(rig.scene.snapshot(focused(&rig)).children != second);
    assert!(rig.scene.snapshot(first).children == poster);
}

#[test]
fn under_reduced_motion_pages_only_fade_and_briefly() {
    let mut rig = rig();
    rig.change_settings(|settings| settings.comfort.reduced_motion = true);
    rig.key("Enter");
    rig.pass(0.05);
    for layer in rig.scene.snapshot(Key::ROOT).children {
        let changed = layer.pose.differences(Default::default()).map(|(property, _)| property);
        assert_eq!(Vec::from_iter(changed), [Property::Opacity]);
    }
    rig.pass(0.12);
    assert_eq!(layers(&rig), 1);
}
