//! The layout of play: how large the board is, and where the wings and the tools stand.

use std::collections::BTreeSet;

use glam::{UVec2, uvec2};

use super::rig::Rig;
use crate::{
    engine::{
        locale::Language,
        render::LabelChecker,
        scene::{Content, Node, Property, Rect},
        ui::{Input, Viewport},
    },
    games::GAMES,
    play::{screen::BoardScreen, session::SessionStart, view::WINGS},
    rules::{GameId, Setup},
    screens::{GameScreen, LessonScreen},
};

fn playing(name: &str, size: UVec2) -> Rig {
    let mut rig = Rig::new(size, Language::ENGLISH);
    rig.play(Setup::new(GameId::named(name, &GAMES.ids()).unwrap(), 1));
    rig
}

/// Returns the outer edge of the board's frame, in pixels.
fn frame_of(board: &dyn BoardScreen, rig: &Rig) -> Rect {
    let (tray, grid) = board.place(&rig.cx);
    tray.outside().scaled(grid.pitch).moved(grid.origin)
}

/// Returns the words of every label in `node`.
fn labels(node: &Node) -> Vec<String> {
    let own = match &node.props.content {
        Content::Text(text) => Some(text.wording.spell(node.pose.number(Property::Value)).into()),
        _ => None,
    };
    own.into_iter().chain(node.children.iter().flat_map(labels)).collect()
}

#[test]
fn at_sixteen_to_nine_every_board_up_to_four_by_three_fills_95_percent_of_the_height() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    let mut faults = Vec::new();
    for choice in GAMES.iter().flat_map(|game| game.choices()) {
        let screen = GameScreen::new(GAMES.open(SessionStart::New(choice.setup)).unwrap());
        for height in [720, 1080, 1440, 2160] {
            let size = uvec2(height * 16 / 9, height);
            rig.cx.viewport = Viewport::new(size);
            let (frame, window) = (frame_of(&screen, &rig), Rect::sized(size.as_vec2()));
            let share = frame.height() / window.height();
            let session = screen.session().unwrap();
            let extent = session.tray().extent;
            // A wider tray would leave no room for the wings, so it fills the width between them.
            // A steered board also leaves room for the direction buttons.
            let least_width = if session.status().is_steered() { 0.66 } else { 0.69 };
            let is_large = match extent.cols * 3 <= extent.rows * 4 {
                true => share >= 0.95,
                false => frame.width() / window.width() >= least_width,
            };
            if !is_large || frame.union(window) != window {
                faults.push((extent, height, share));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:?}");
}

#[test]
fn no_control_lies_on_the_board_on_another_or_outside_the_window() {
    let sizes = [(480, 640), (480, 1040), (640, 480), (1280, 1024), (1280, 720), (3840, 1080)];
    for game in GAMES.ids() {
        let mut rig = playing(game.name(), uvec2(1280, 720));
        for size in sizes.map(UVec2::from) {
            rig.input(Input::Resized(size));
            rig.input(Input::PointerMoved(glam::Vec2::ONE));
            let (unit, window) = (rig.cx.viewport.unit, Rect::sized(size.as_vec2()));
            let mut taken = vec![frame_of(rig.stack.session().unwrap().1, &rig)];
            for (name, rect, _) in rig.stack.top().controls() {
                let rect = rect.scaled(unit).grown(-1.0);
                let is_clear = !taken.iter().any(|it| it.overlaps(rect));
                assert!(is_clear && rect.union(window) == window, "{name} in {game} at {size}");
                taken.push(rect);
            }
            assert!(taken.len() > 2);
        }
    }
}

#[test]
fn labels_fit_round_every_shape_of_board() {
    let mut faults = BTreeSet::new();
    for language in Language::shipped() {
        let mut rig = Rig::new(uvec2(1280, 720), language);
        let mut checker = LabelChecker::new(&rig.fonts, rig.theme(), rig.cx.words.writing());
        let mut look = |rig: &mut Rig| {
            for size in [(1280, 720), (1024, 768), (480, 640)].map(UVec2::from) {
                rig.input(Input::Resized(size));
                let found = checker.read(rig.scene.draw_list().0.items(), size, 0.7);
                faults.extend(found.into_iter().map(|fault| format!("{size} {fault}")));
            }
        };
        let mut seen = BTreeSet::new();
        for choice in GAMES.iter().flat_map(|game| game.choices()) {
            let extent = GAMES.open(SessionStart::New(choice.setup.clone())).unwrap().tray().extent;
            if seen.insert(format!("{} {:?} {extent:?}", choice.setup.game, choice.setup.mode)) {
                rig.play(choice.setup);
                look(&mut rig);
            }
        }
        for lesson in GAMES.iter().flat_map(|game| game.lessons) {
            rig.cx.go_home();
            rig.cx.open(LessonScreen::new(lesson, Some(Setup::new(GAMES.0[0].id, 0))));
            rig.refresh();
            rig.pass(1.0);
            look(&mut rig);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn undo_hint_and_pause_stand_in_a_row_above_the_smaller_tools() {
    let mut rig = playing("klotski", uvec2(1280, 720));
    ["Down", "Down", "Down", "Down", "Space", "Right", "Space"].iter().for_each(|it| rig.key(it));
    let controls = rig.stack.top().controls();
    let [undo, hint, pause, restart] = ["Undo", "Hint", "Pause", "Restart"]
        .map(|name| controls.iter().find(|control| control.0 == name).expect(name).1);
    assert!(undo.min.y == pause.min.y && undo.max.x <= hint.min.x && hint.max.x <= pause.min.x);
    assert!(restart.min.y >= pause.max.y && pause.area() > 2.0 * restart.area());
}

#[test]
fn the_wings_hang_on_the_frame_and_fold_in_a_tall_or_small_window() {
    let mut rig = playing("eight", uvec2(1280, 720));
    let mut hinges = |size: UVec2| {
        rig.input(Input::Resized(size));
        rig.pass(1.0);
        let frame = frame_of(rig.stack.session().unwrap().1, &rig);
        let edges = [("left", 0, frame.min.x), ("right", 0, frame.max.x), ("top", 1, frame.min.y)];
        WINGS.map(|wing| {
            let hinge = rig.scene.shown(wing)?.get(Property::Position) * rig.cx.viewport.unit;
            let edge = edges.into_iter().find(|&(_, axis, at)| (hinge[axis] - at).abs() < 1.0);
            Some(edge.expect("a wing hangs on no edge").0)
        })
    };
    assert_eq!(hinges(uvec2(1280, 720)), [Some("left"), Some("right")]);
    assert_eq!(hinges(uvec2(640, 360)), [Some("left"), None]);
    assert_eq!(hinges(uvec2(480, 640)), [Some("top"), None]);
}

#[test]
fn the_fewest_moves_are_written_only_if_they_are_not_the_target_for_gold() {
    let mut rig = playing("klotski", uvec2(1280, 720));
    let is_written = |rig: &mut Rig| {
        rig.finish_tasks();
        rig.refresh();
        labels(&rig.scene.snapshot(WINGS[0])).iter().any(|it| it.starts_with("best possible"))
    };
    assert!(is_written(&mut rig));
    let ten = GameId::named("ten", &GAMES.ids()).unwrap();
    let first_puzzle = GAMES.get(ten).choices().into_iter().find(|it| it.setup.level.is_some());
    rig.play(first_puzzle.unwrap().setup);
    assert_eq!(rig.state()["par"], rig.state()["next_medal"]["target"]);
    assert!(rig.state()["par"].is_number() && !is_written(&mut rig));
}

#[test]
fn a_figure_on_drums_or_an_abacus_is_not_written_a_second_time() {
    let mut rig = playing("klotski", uvec2(1280, 720));
    let written = labels(&rig.scene.snapshot(WINGS[0]));
    assert!(written.contains(&"MOVES".into()) && !written.contains(&"0".into()), "{written:?}");

    rig = playing("ten", uvec2(1280, 720));
    rig.key("Down");
    rig.key("Space");
    rig.pass(1.0);
    let state = rig.state();
    let [row, col] = [0, 1].map(|axis| state["picked"][0][axis].as_u64().unwrap() as usize);
    let sum = state["board"][row][col].to_string();
    let written = labels(&rig.scene.snapshot(WINGS[0]));
    let is_sum = |text: &&String| text.split(" / ").next() == Some(&sum);
    assert_eq!(written.iter().filter(is_sum).count(), 1, "{written:?}");
}
