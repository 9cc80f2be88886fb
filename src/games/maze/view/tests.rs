//! Plays the walls' descriptions and gears through a real scene and timeline.

use std::time::Duration;

use enum_map::enum_map;

use super::{characters, hero::Expression, reactions::reaction, walls};
use crate::{
    engine::{
        scene::{Ease, Item, Key, Memo, Node, Role, Scene, Timing},
        timeline::{MotionPrefs, Timeline},
    },
    games::maze::rules::{Event, Maze, Mode, corridors::Corridor},
    rules::{Game, Setup},
};

/// Every motion takes 0.1 s here, so a shift takes twice that.
const HALF_A_SHIFT: Duration = Duration::from_millis(100);

/// A cell is 100 pixels wide.
fn board(game: &Maze) -> Vec<Node> {
    vec![Node::group(Key::new("board")).unit(100.0).child(walls::walls(game, &Memo::default()))]
}

struct Stage {
    game: Maze,
    scene: Scene,
    timeline: Timeline,
}

impl Stage {
    fn showing(game: Maze) -> Self {
        let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
        timeline.set_timings(enum_map! { _ => Timing { seconds: 0.1, ease: Ease::Linear } });
        timeline.follow(board(&game), &mut scene);
        Self { game, scene, timeline }
    }

    /// Runs the rules until they report `event`, and starts its gear.
    fn reach(&mut self, event: Event) {
        let mut events = Vec::new();
        while !events.contains(&event) {
            assert!(!self.game.phase().is_finished());
            self.game.tick(&mut events);
        }
        self.timeline.follow(board(&self.game), &mut self.scene);
        self.timeline.add(reaction(event, &self.game));
        self.wait(Duration::ZERO);
    }

    fn wait(&mut self, time: Duration) {
        self.timeline.advance(time, &mut self.scene, &mut Vec::new());
    }

    /// For each top or slot across the corridor, lists its role, its opacity in percent, and how
    /// many pixels up the screen it stands.
    fn across(&mut self, corridor: Corridor) -> Vec<(&'static str, i32, i32)> {
        self.scene.draw_list();
        let look = |item: &Item| {
            let offset = walls::middle_of(corridor) * 100.0 - item.placement.transform.translation;
            let role = item.content.figure()?.skin()?.art.name();
            let percent = (item.placement.opacity * 100.0).round() as i32;
            (offset.length() < 20.0 && role.starts_with("wall")).then_some((
                role,
                percent,
                offset.y.round() as i32,
            ))
        };
        self.scene.drawn_items().iter().filter_map(look).collect()
    }

    fn everything(&mut self) -> Vec<Vec<(&'static str, i32, i32)>> {
        Corridor::within(self.game.lattice()).map(|it| self.across(it)).collect()
    }
}

fn start(mode: Mode) -> Stage {
    Stage::showing(Maze::start(&Setup::of::<Maze>(mode, 4)).unwrap())
}

#[test]
fn walls_stand_where_the_way_is_shut_and_foretell_the_shift() {
    let mut stage = start(Mode::Original);
    stage.reach(Event::ShiftComing);
    stage.wait(HALF_A_SHIFT * 2);
    let (open, planned) = (stage.game.corridors(), stage.game.planned_corridors().unwrap());
    for corridor in Corridor::within(stage.game.lattice()) {
        let roles = Vec::from_iter(stage.across(corridor).into_iter().map(|it| it.0));
        let expected: &[&str] = match (open.contains(corridor), planned.contains(corridor)) {
            (false, false) => &["wall"],
            (false, true) => &["wall-opening"],
            (true, false) => &["wall-closing"],
            (true, true) => &[],
        };
        assert_eq!(roles, expected, "{corridor:?}");
    }
}

#[test]
fn a_rising_wall_is_solid_at_once_and_a_sinking_one_is_faint_at_once() {
    for reduces_motion in [false, true] {
        let mut stage = start(Mode::Original);
        stage.timeline.set_motion_prefs(MotionPrefs { reduces_motion, ..MotionPrefs::default() });
        stage.reach(Event::Shifted);
        let (before, now) = (stage.game.former_corridors(), stage.game.corridors());
        let closed = before.iter().find(|&it| !now.contains(it)).unwrap();
        let opened = now.iter().find(|&it| !before.contains(it)).unwrap();
        assert_eq!(stage.across(closed), [("wall", 100, -5), ("wall-hot", 100, -5)]);
        assert_eq!(stage.across(opened), [("wall-opening", 45, 5)]);
        stage.wait(HALF_A_SHIFT * 6 / 5);
        // A wall rests 5 pixels up, so at 8 it has overshot.
        let height = if reduces_motion { 1 } else { 8 };
        assert_eq!(stage.across(closed), [("wall", 100, height), ("wall-hot", 100, height)]);
        assert_eq!(stage.across(opened), [("wall-opening", 18, -1)]);
        stage.wait(HALF_A_SHIFT * 2);
        assert_eq!(stage.across(closed), [("wall", 100, 5)]);
        assert_eq!(stage.across(opened), []);
    }
}

#[test]
fn slots_tremble_in_the_last_half_second_unless_motion_is_reduced() {
    for reduces_motion in [false, true] {
        let mut stage = start(Mode::Original);
        stage.timeline.set_motion_prefs(MotionPrefs { reduces_motion, ..MotionPrefs::default() });
        stage.reach(Event::ShiftComing);
        stage.wait(Duration::from_millis(300));
        let still = stage.everything();
        stage.wait(Duration::from_millis(190));
        assert_eq!(stage.everything(), still);
        stage.wait(Duration::from_millis(16));
        assert_eq!(stage.everything() == still, reduces_motion);
    }
}

#[test]
fn the_player_smiles_then_worries_and_sheds_eight_teeth_when_caught() {
    let (mut game, mut events, mut faces) = (start(Mode::Original).game, Vec::new(), Vec::new());
    while !characters::is_caught(&game) {
        game.tick(&mut events);
        faces.push(characters::expression(&game, 0));
    }
    faces.dedup();
    assert_eq!(
        faces[faces.len() - 3..],
        [Expression::Cheerful, Expression::Worried, Expression::Stunned]
    );
    let spawned = reaction(*events.last().unwrap(), &game).spawned();
    let arts = spawned.iter().filter_map(|it| Some(it.props.content.figure()?.skin()?.art.name()));
    assert_eq!(arts.filter(|&name| name == "player-tooth").count(), 8);
}

#[test]
fn a_shift_that_is_skipped_leaves_what_a_resumed_run_shows() {
    for mode in [Mode::Original, Mode::Clockwork] {
        let mut stage = start(mode);
        stage.reach(Event::Shifted);
        let resumed = Stage::showing(stage.game.clone()).everything();
        assert_ne!(stage.everything(), resumed);
        stage.timeline.hurry(Duration::ZERO);
        stage.wait(Duration::ZERO);
        assert_eq!(stage.everything(), resumed);
    }
}

#[test]
fn only_clockworks_slots_throb_before_a_shift() {
    for (mode, expected) in [(Mode::Original, 1.0), (Mode::Clockwork, 1.35)] {
        let mut stage = start(mode);
        stage.reach(Event::ShiftComing);
        stage.wait(HALF_A_SHIFT / 4);
        stage.scene.draw_list();
        let widths = stage.scene.drawn_items().iter().map(|it| it.placement.transform.y_axis);
        let widest = widths.map(|axis| axis.length() / 100.0).fold(0.0, f32::max);
        assert!((widest - expected).abs() < 0.01, "{widest} in {mode:?}");
    }
}
