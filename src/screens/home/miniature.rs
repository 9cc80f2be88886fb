//! A bay's miniature as it plays itself. It watches the game's demonstration in a scene of its
//! own, which makes no sound and which nothing else waits for.

use std::time::Duration;

use glam::Vec2;

use crate::{
    engine::{
        scene::{Node, Property, Scene},
        timeline::{MotionPrefs, Timeline},
    },
    play::{
        GameDef,
        screen::{Context, IdleStep},
        session::{Session, SessionStart},
        view::{AnimationQueue, BOARD},
    },
    rules::run::Replay,
};

/// This is longer than any move takes, with all its effects.
const LONGEST_MOVE: Duration = Duration::from_secs(60);

pub struct Miniature {
    pub game: &'static GameDef,
    session: Box<dyn Session>,
    scene: Scene,
    timeline: Timeline,
}

fn demonstration(game: &GameDef, cx: &Context) -> Option<Box<dyn Session>> {
    let replay = Replay::from_json(game.demonstration?, &[game.id]).ok()?;
    cx.games.open(SessionStart::Watch(&replay)).ok()
}

impl Miniature {
    /// Returns `None` if the game has no demonstration.
    pub fn new(game: &'static GameDef, cx: &Context) -> Option<Self> {
        let (session, mut timeline) = (demonstration(game, cx)?, Timeline::default());
        // Sparks and flying scores would be specks at this size.
        timeline.set_motion_prefs(MotionPrefs { speed: 1.0, reduces_motion: true });
        let mut miniature = Self { game, session, scene: Scene::default(), timeline };
        miniature.describe(cx);
        Some(miniature)
    }

    /// Plays on, and starts again at the end. Returns whether the picture has changed.
    pub fn advance(&mut self, step: &IdleStep, cx: &Context) -> bool {
        let (before, mut left) = (self.scene.revision(), step.wound);
        self.timeline.set_timings(step.timings);
        // The game slows as the clock winds down, but a move that has begun keeps its pace.
        self.run_timeline(step.real.saturating_sub(step.wound));
        while !left.is_zero() {
            let Some(until_tick) = self.session.until_tick() else {
                self.session.seek(0);
                continue;
            };
            let (by, mut animations) = (left.min(until_tick), AnimationQueue::default());
            left -= by;
            self.run_timeline(by);
            self.session.advance(by, &mut animations);
            if left.is_zero() || !animations.gears.is_empty() {
                self.describe(cx);
            }
            animations.gears.into_iter().for_each(|gear| self.timeline.add(gear));
        }
        // It comes to rest between two moves.
        self.run_timeline(if step.has_stopped { LONGEST_MOVE } else { Duration::ZERO });
        self.scene.revision() != before
    }

    /// Returns the pieces as they stand now.
    pub fn pieces(&self) -> Vec<Node> {
        self.scene.snapshot(BOARD).children.into_iter().map(held_still).collect()
    }

    fn describe(&mut self, cx: &Context) {
        let board = Node::group(BOARD).children(self.session.describe(&cx.words));
        self.timeline.follow(vec![board], &mut self.scene);
    }

    fn run_timeline(&mut self, by: Duration) {
        self.timeline.advance(by, &mut self.scene, &mut Vec::new());
    }
}

/// Takes away the node's own movements, which the miniature's timeline has made already.
fn held_still(mut node: Node) -> Node {
    // A change of position counts as play, and gets every frame even on a battery. A nudge does not.
    let place = node.pose.get(Property::Position) + node.pose.get(Property::Nudge);
    node = node.at(Vec2::ZERO).nudged(place);
    let props = &mut node.props;
    (props.glide, props.transition, props.idle, props.sway) = (None, None, None, 0.0);
    node.children = node.children.into_iter().map(held_still).collect();
    node
}
