//! Tests how moves are shown, by sampling them through a real timeline.

mod pace;

use std::time::Duration;

use super::*;
use crate::{
    engine::{
        locale::{Language, Localizer},
        scene::{Ease, Outline, Scene, Timing, Timings},
        timeline::Timeline,
    },
    games::gems::rules::{ARCADE_TIME, Mode},
    play::hud::COUNTER,
    rules::{Game, LevelId, Phase, Setup},
};

struct Frame {
    score: u32,
    pop_ups: Vec<(Key, String)>,
    /// How many gems the rules have cleared that are still on screen.
    stand_ins: usize,
}

fn description(game: &Gems) -> Vec<Node> {
    let words = Localizer::new(Language::ENGLISH);
    let context = ViewContext { words: &words, tick: 0, between_ticks: 0.0 };
    let counter = Node::group(COUNTER).value(game.score() as f32).glide(Motion::Count);
    vec![Node::group(BOARD).children(GemsView::default().describe(game, &context)), counter]
}

fn pop_up(node: &Node) -> Option<(Key, String)> {
    let character =
        |node: &Node| match &node.props.content.figure()?.parts()[0].layers.first()?.outline {
            Outline::Glyphs(text, _) if node.props.order > 0 => Some(text.clone()),
            _ => None,
        };
    let text: String = node.children.iter().filter_map(character).collect();
    (!text.is_empty()).then_some((node.key, text))
}

/// Samples a move ten times a second, and checks that no node is left over at the end.
fn frames(before: &Gems, events: &[Event], after: &Gems) -> Vec<Frame> {
    let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
    let seconds = |motion| if motion == Motion::Float { 0.9 } else { 0.3 };
    timeline.set_timings(Timings::from_fn(|it| Timing { seconds: seconds(it), ease: Ease::Out }));
    timeline.follow(description(before), &mut scene);
    timeline.follow(description(after), &mut scene);
    let at_rest = scene.len();
    timeline.add(GemsView::default().react(events, after));
    let cleared = Vec::from_iter(cast::steps(events).flat_map(|step| step.taken()));
    let (cast, mut frames) = (cast::Cast::new(events, after.board()), Vec::new());
    while timeline.len() > 0 {
        timeline.advance(Duration::from_millis(100), &mut scene, &mut Vec::new());
        frames.push(Frame {
            score: scene.shown(COUNTER).unwrap().number(Property::Value).round() as u32,
            pop_ups: scene.snapshot(BOARD).children.iter().filter_map(pop_up).collect(),
            stand_ins: cleared.iter().filter(|it| scene.contains(cast.key(it.1))).count(),
        });
    }
    assert_eq!(scene.len(), at_rest);
    frames
}

#[test]
fn pop_ups_come_one_at_a_time_and_add_up_to_the_points_scored() {
    for stage in [43, 44, 48] {
        let setup = Setup::of::<Gems>(Mode::Journey, 1).on_level(LevelId(stage));
        let mut game = Gems::start(&setup).unwrap();
        while game.phase() == Phase::Playing {
            let (before, mut events, (a, b)) = (game.clone(), vec![], game.best_swap().unwrap());
            game.act(Action::Swap(a, b), &mut events).unwrap();
            let frames = frames(&before, &events, &game);
            assert!(frames.iter().all(|frame| frame.pop_ups.len() <= 1));
            let mut shown = Vec::from_iter(frames.into_iter().flat_map(|frame| frame.pop_ups));
            shown.dedup();
            let points =
                shown.iter().map(|(_, text)| text.replace(',', "").parse::<u32>().unwrap());
            assert_eq!(points.sum::<u32>(), game.score() - before.score());
        }
    }
}

#[test]
fn the_final_score_waits_for_the_last_blasts() {
    let mut game = Gems::start(&Setup::of::<Gems>(Mode::Arcade, 3)).unwrap();
    while game.board().gems().filter(|(_, gem)| gem.special.is_some()).count() < 2 {
        let (a, b) = game.best_swap().unwrap();
        game.act(Action::Swap(a, b), &mut Vec::new()).unwrap();
    }
    (1..ARCADE_TIME).for_each(|_| game.tick(&mut Vec::new()));
    let (before, mut events) = (game.clone(), Vec::new());
    game.tick(&mut events);
    let frames = frames(&before, &events, &game);
    let last_step = cast::steps(&events).last().unwrap().taken().count();
    let earlier = Vec::from_iter(frames.iter().filter(|frame| frame.stand_ins > last_step));
    assert!(earlier.len() > 10 && earlier.iter().all(|frame| frame.score < game.score()));
    assert_eq!((frames[0].score, frames.last().unwrap().score), (before.score(), game.score()));
}
