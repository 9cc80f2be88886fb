use std::time::Duration;

use glam::{Vec2, vec2};
use strum::VariantNames;

use super::*;
use crate::engine::scene::{Ease, Motion, Node, Sound, Timing, Transition};

const A: Key = Key::new("a");
const B: Key = Key::new("b");

/// A scene of two nodes, in which every motion is linear and takes a second.
struct TestScene {
    scene: Scene,
    timeline: Timeline,
    events: Vec<TimelineEvent>,
}

impl TestScene {
    fn new() -> Self {
        let mut test =
            Self { scene: Scene::default(), timeline: Timeline::default(), events: vec![] };
        test.timeline
            .set_timings(Timings::from_fn(|_| Timing { seconds: 1.0, ease: Ease::Linear }));
        test.rest_at(Vec2::ZERO);
        test
    }

    fn rest_at(&mut self, position: Vec2) {
        let nodes = vec![Node::group(A).at(position).glide(Motion::Slide), Node::group(B)];
        self.timeline.follow(nodes, &mut self.scene);
    }

    fn pass(&mut self, millis: u64) {
        self.timeline.advance(Duration::from_millis(millis), &mut self.scene, &mut self.events);
    }

    fn position(&self, key: Key) -> Vec2 {
        self.scene.shown(key).unwrap().get(Property::Position)
    }
}

fn slide(key: Key) -> Tween {
    Tween::new(key, Property::Position, Motion::Slide)
}

#[test]
fn the_result_is_the_same_at_any_frame_rate() {
    let results = [1750, 250, 35, 7, 1].map(|frame| {
        let mut test = TestScene::new();
        let signal = Signal(A);
        test.timeline.add(Gear::on(signal, slide(B).to(8.0).gear().and(Gear::cue(Sound::Move))));
        test.timeline.add(slide(A).to(4.0).gear().then(Gear::raise(signal)).then(slide(A).to(0.0)));
        (0..1750 / frame).for_each(|_| test.pass(frame));
        (test.position(A), test.position(B), test.events)
    });
    let events = vec![TimelineEvent::Signal(Signal(A)), TimelineEvent::Cue(Sound::Move.into())];
    for result in results {
        assert_eq!(result, (Vec2::ONE, Vec2::splat(6.0), events.clone()));
    }
}

#[test]
fn a_new_target_takes_over_from_where_the_node_is() {
    let mut test = TestScene::new();
    test.rest_at(vec2(8.0, 0.0));
    test.pass(500);
    test.rest_at(vec2(0.0, 8.0));
    test.pass(0);
    assert_eq!(test.position(A), vec2(4.0, 0.0));
    test.pass(500);
    assert_eq!(test.position(A), vec2(2.0, 4.0));
    test.pass(500);
    assert_eq!((test.position(A), test.timeline.len()), (vec2(0.0, 8.0), 0));
}

#[test]
fn a_path_is_followed_round_its_corner() {
    let mut test = TestScene::new();
    test.rest_at(vec2(2.0, 2.0));
    test.timeline.add(slide(A).via(vec![vec2(2.0, 0.0), vec2(2.0, 2.0)]).gear());
    let seen = [250, 500].map(|millis| {
        test.pass(millis);
        test.position(A)
    });
    assert_eq!(seen, [vec2(1.0, 0.0), vec2(2.0, 1.0)]);
}

#[test]
fn a_staggered_tween_holds_its_start_while_it_waits() {
    let mut test = TestScene::new();
    test.timeline.add(Gear::stagger(0.5, [slide(A).starting(4.0), slide(B).starting(4.0)]));
    test.pass(250);
    assert_eq!((test.position(A).x, test.position(B).x), (3.0, 4.0));
    assert_eq!(test.timeline.remaining(), Duration::from_millis(1250));
}

#[test]
fn hurrying_does_not_jump_and_drops_sounds_but_not_signals() {
    let mut test = TestScene::new();
    let ending = Gear::cue(Sound::Win).and(Gear::raise(Signal(A)));
    test.timeline.add(slide(A).starting(8.0).gear().then(ending));
    test.pass(500);
    test.timeline.hurry(Duration::from_millis(100));
    test.pass(50);
    assert_eq!(test.position(A).x, 2.0);
    test.timeline.hurry(Duration::ZERO);
    test.pass(0);
    assert_eq!((test.position(A).x, test.timeline.len()), (0.0, 0));
    assert_eq!(test.events, [TimelineEvent::Signal(Signal(A))]);
}

#[test]
fn a_gear_dies_with_its_node() {
    let mut test = TestScene::new();
    test.timeline.add(slide(A).to(9.0).gear());
    test.timeline.follow(vec![], &mut test.scene);
    test.rest_at(Vec2::ZERO);
    test.pass(500);
    assert_eq!(test.position(A), Vec2::ZERO);
}

#[test]
fn effects_and_departing_nodes_last_only_as_long_as_their_gears() {
    let mut test = TestScene::new();
    let fading = Node::group(A).transition(Transition::fade(Motion::Fade));
    test.timeline.follow(vec![fading], &mut test.scene);
    test.timeline.follow(vec![], &mut test.scene);
    test.timeline.add(Gear::effect(Key::ROOT, Node::group(B), Gear::Wait(2.0)));
    let sizes = [100, 900, 1000].map(|millis| {
        test.pass(millis);
        test.scene.len()
    });
    assert_eq!(sizes, [3, 2, 1]);
}

#[test]
fn a_waiting_timeline_says_when_it_next_needs_a_frame() {
    let mut test = TestScene::new();
    assert_eq!(test.timeline.next_change(), None);
    test.timeline.add(slide(A).to(1.0).gear().after(2.0));
    assert_eq!(test.timeline.next_change(), Some(Duration::from_secs(2)));
    test.pass(2100);
    assert_eq!(test.timeline.next_change(), Some(Duration::ZERO));
}

#[test]
fn every_easing_runs_from_zero_to_one_without_a_jump() {
    for name in Ease::VARIANTS {
        let curve: Vec<f32> =
            (0..=200).map(|step| ease::eased(name.parse().unwrap(), step as f32 / 200.0)).collect();
        assert_eq!((curve[0], curve[200]), (0.0, 1.0), "{name}");
        assert!(curve.windows(2).all(|pair| (pair[1] - pair[0]).abs() < 0.04), "{name}");
    }
}

#[test]
fn decoration_delays_nothing_and_outlasts_a_hurry() {
    let mut test = TestScene::new();
    let decoration = slide(B).to(8.0).stretched(4.0).gear().in_background();
    test.timeline.add(decoration.then(slide(A).starting(8.0)));
    test.pass(500);
    assert_eq!((test.position(A).x, test.position(B).x), (4.0, 1.0));
    test.timeline.hurry(Duration::ZERO);
    test.pass(500);
    assert_eq!((test.position(A).x, test.position(B).x), (0.0, 2.0));
}
