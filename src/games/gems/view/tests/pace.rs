//! Holds moves to their pace, with the timings of every built-in pack.

use std::{collections::HashSet, time::Duration};

use super::{super::*, description};
use crate::{
    engine::{
        scene::{EffectRole, Figure, Scene, Timings},
        theme::{Library, Source},
        timeline::{Timeline, TimelineEvent},
    },
    games::{
        GAMES,
        gems::{
            roles,
            rules::{Mode, special::Reach},
        },
    },
    rules::{Game, LevelId, Phase, Setup},
};

struct Move {
    before: Gems,
    events: Vec<Event>,
    after: Gems,
}

fn timings() -> [Timings; 5] {
    let library = Library::new(None, GAMES.roles());
    ["lacquer", "neon", "paper", "pixel", "pond"]
        .map(|name| library.load(&Source::BuiltIn(name), &mut vec![]).unwrap().timings)
}

/// Plays up to forty of the coach's swaps in each of three modes.
fn moves() -> Vec<Move> {
    let stage = Setup::of::<Gems>(Mode::Journey, 1).on_level(LevelId(44));
    let mut moves = Vec::new();
    for setup in [Setup::of::<Gems>(Mode::Classic, 3), stage, Setup::of::<Gems>(Mode::Arcade, 3)] {
        let mut game = Gems::start(&setup).unwrap();
        let limit = moves.len() + 40;
        while game.phase() == Phase::Playing && moves.len() < limit {
            let (before, mut events, (a, b)) = (game.clone(), vec![], game.best_swap().unwrap());
            game.act(Action::Swap(a, b), &mut events).unwrap();
            moves.push(Move { before, events, after: game.clone() });
        }
    }
    moves
}

/// Plays the first moves of some runs with no thought, which gives many plain matches.
fn plain_moves() -> impl Iterator<Item = Move> {
    (0..60).map(|seed| {
        let before = Gems::start(&Setup::of::<Gems>(Mode::Classic, seed)).unwrap();
        let (mut after, mut events, (a, b)) =
            (before.clone(), vec![], before.plain_swap().unwrap());
        after.act(Action::Swap(a, b), &mut events).unwrap();
        Move { before, events, after }
    })
}

impl Move {
    fn gear(&self) -> Gear {
        GemsView::default().react(&self.events, &self.after)
    }

    /// Shows `watch` the time, the scene and the new events, every 5 ms until nothing moves.
    fn play(&self, timings: Timings, mut watch: impl FnMut(f32, &Scene, &[TimelineEvent])) {
        let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
        timeline.set_timings(timings);
        timeline.follow(description(&self.before), &mut scene);
        timeline.follow(description(&self.after), &mut scene);
        timeline.add(self.gear());
        let mut time = Duration::ZERO;
        while timeline.len() > 0 {
            let (step, mut events) = (Duration::from_millis(5), Vec::new());
            timeline.advance(step, &mut scene, &mut events);
            time += step;
            watch(time.as_secs_f32(), &scene, &events);
        }
    }

    /// Returns where a gem is shown, and how large.
    fn pose(&self, gem: Gem, scene: &Scene) -> Option<(Vec2, f32)> {
        let pose = scene.shown(cast::Cast::new(&self.events, self.after.board()).key(gem))?;
        let place = pose.get(Property::Position) + pose.get(Property::Nudge);
        Some((place, pose.number(Property::Scale)))
    }

    fn figures(&self) -> Vec<Figure> {
        self.gear().spawned().iter().flat_map(figures_of).collect()
    }
}

fn figures_of(node: &Node) -> Vec<Figure> {
    let own = node.props.content.figure().cloned();
    own.into_iter().chain(node.children.iter().flat_map(figures_of)).collect()
}

#[test]
fn a_plain_match_falls_within_280_ms_of_the_swap_and_is_at_rest_within_650() {
    let is_plain = |it: &Move| matches!(&it.events[..], [_, Event::Cascaded(step)] if step.forged().count() == 0);
    let moves = Vec::from_iter(plain_moves().filter(is_plain).take(8));
    assert_eq!(moves.len(), 8);
    for (played, timings) in moves.iter().flat_map(|it| timings().map(|timings| (it, timings))) {
        let newcomer = cast::steps(&played.events).next().unwrap().drops[0];
        let (mut falls_at, mut rests_at) = (None, 0.0);
        played.play(timings, |time, scene, _| {
            let has_left =
                played.pose(newcomer.gem, scene).unwrap().0 != cast::waiting(newcomer.from);
            (falls_at, rests_at) = (falls_at.or(has_left.then_some(time)), time);
        });
        assert!(falls_at.unwrap() <= 0.28 && rests_at <= 0.65, "{falls_at:?} and {rests_at}");
    }
}

#[test]
fn the_picked_stone_arcs_over_the_other() {
    let played = plain_moves().next().unwrap();
    let Event::Swapped([upper, lower]) = played.events[0] else { panic!() };
    let middle = centre_of(upper.from).midpoint(centre_of(upper.to));
    let mut at_the_middle = None;
    played.play(timings()[0], |time, scene, _| {
        if time < 0.072 {
            at_the_middle = played.pose(upper.gem, scene).zip(played.pose(lower.gem, scene));
        }
    });
    let ((over, large), (under, small)) = at_the_middle.unwrap();
    assert!((over - middle).dot(under - middle) < -0.08, "{over} and {under}");
    assert!(large > 1.2 && small < 0.85);
}

#[test]
fn each_step_of_a_cascade_is_quicker_than_the_last_but_under_three_a_second() {
    let is_deep = |it: &Move| {
        cast::steps(&it.events).count() >= 4
            && cast::steps(&it.events).all(|it| it.blasts.is_empty())
    };
    let played = plain_moves().chain(moves()).find(is_deep).unwrap();
    for timings in timings() {
        let mut starts = Vec::new();
        played.play(timings, |time, _, events| {
            starts.extend(
                events.iter().any(|it| matches!(it, TimelineEvent::Pulse(_))).then_some(time),
            );
        });
        let lengths = Vec::from_iter(starts.windows(2).map(|pair| pair[1] - pair[0]));
        assert!(lengths[0] > lengths[1] + 0.03 && lengths[1] > lengths[2] + 0.015, "{lengths:?}");
        assert!(lengths.iter().all(|&length| length > 1.0 / 3.0), "{lengths:?}");
    }
}

#[test]
fn a_clearer_crouches_and_swells_before_it_takes_a_gem() {
    let moves = moves();
    let (played, blast) = moves
        .iter()
        .filter_map(|it| Some((it, cast::steps(&it.events).next()?.blasts.first()?)))
        .find(|(_, blast)| matches!(blast.reach, Reach::Colour { .. }))
        .unwrap();
    let clearer = blast.gems.iter().find(|it| it.0 == blast.origin).unwrap().1;
    let mut sizes = Vec::new();
    played.play(timings()[0], |time, scene, _| {
        if time > 0.15 && blast.gems.iter().all(|it| played.pose(it.1, scene).is_some()) {
            sizes.push(played.pose(clearer, scene).unwrap().1);
        }
    });
    assert!(sizes[..40].iter().any(|&size| size < 0.75) && sizes[sizes.len() - 1] > 1.5);
}

#[test]
fn only_bombs_have_rings() {
    let mut bombs = 0;
    for played in moves() {
        let mut blasts = cast::steps(&played.events).flat_map(|step| &step.blasts);
        let has_bomb = blasts.any(|blast| matches!(blast.reach, Reach::Square { .. }));
        let mut effects = played.figures().into_iter().filter_map(|it| it.effect());
        assert_eq!(effects.any(|it| it.role == EffectRole::Ring), has_bomb);
        bombs += u32::from(has_bomb);
    }
    assert!(bombs > 0);
}

#[test]
fn no_move_shows_a_figure_that_was_neither_rehearsed_nor_on_the_board() {
    for played in moves() {
        let known = GemsView::rehearsal(&played.before).spawned();
        let known = [known, description(&played.before), description(&played.after)].concat();
        let known: HashSet<_> = known.iter().flat_map(figures_of).map(|it| it.id()).collect();
        for figure in played.figures() {
            // A banded crate may become a plain one and break in the same move.
            let is_crate = figure.skin().is_some_and(|it| it.art == roles::CRATE_ART);
            assert!(known.contains(&figure.id()) || is_crate, "{figure:?}");
        }
    }
}
