//! Lessons: a few prepared boards, each with one idea, one line and a hand that shows the gesture.

use glam::Vec2;

use super::{
    game_session::{GameSession, GameView},
    session::Session,
    view::centre_of,
};
use crate::rules::{Cell, Direction, Setup};

pub struct Lesson {
    /// The name must be unique among all games, since it is stored once the lesson has been
    /// offered. The lesson's title is the message `lesson-NAME`.
    pub name: &'static str,
    /// Returns whether the lesson is offered before a run of this setup.
    pub is_for: fn(&Setup) -> bool,
    pub steps: &'static [&'static dyn AnyStep],
}

impl Lesson {
    pub fn title_message(&self) -> String {
        format!("lesson-{}", self.name)
    }
}

/// One board of a lesson. Time stands still on it until the player's first input.
pub struct LessonStep<V: GameView> {
    /// The id of the message that tells the player what to do.
    pub line: &'static str,
    pub board: fn() -> V::Game,
    /// Returns what the player should do next, or `None` while there is only something to watch.
    pub gesture: fn(&V::Game) -> Option<Gesture>,
    pub verdict: fn(&V::Game) -> Verdict,
}

/// A gesture that the lesson's hand shows. Its points are in cells, as a view's are.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    /// A drag through these points, in order.
    Drag(Vec<Vec2>),
    /// An arrow key, or a swipe that begins at this point.
    Steer(Vec2, Direction),
}

/// Returns the point at which the hand can press a tile without hiding its number.
pub fn beside_number(cell: Cell) -> Vec2 {
    centre_of(cell) + Vec2::splat(0.22)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Going,
    Done,
    /// The player went wrong, or the game ended too soon, so the step begins again.
    Astray,
}

/// A [`LessonStep`] with its game's types hidden.
pub trait AnyStep: Sync {
    fn line(&self) -> &'static str;
    fn begin(&'static self) -> Box<dyn Attempt>;
}

/// A step that is being played.
pub trait Attempt {
    fn session(&self) -> &dyn Session;
    fn session_mut(&mut self) -> &mut dyn Session;
    fn gesture(&self) -> Option<Gesture>;
    fn verdict(&self) -> Verdict;
}

impl<V: GameView> AnyStep for LessonStep<V> {
    fn line(&self) -> &'static str {
        self.line
    }

    fn begin(&'static self) -> Box<dyn Attempt> {
        Box::new(StepAttempt { step: self, session: GameSession::prepared((self.board)()) })
    }
}

struct StepAttempt<V: GameView> {
    step: &'static LessonStep<V>,
    session: GameSession<V>,
}

impl<V: GameView> Attempt for StepAttempt<V> {
    fn session(&self) -> &dyn Session {
        &self.session
    }

    fn session_mut(&mut self) -> &mut dyn Session {
        &mut self.session
    }

    fn gesture(&self) -> Option<Gesture> {
        (self.step.gesture)(self.session.game())
    }

    fn verdict(&self) -> Verdict {
        match (self.step.verdict)(self.session.game()) {
            Verdict::Going if self.session.status().phase.is_finished() => Verdict::Astray,
            verdict => verdict,
        }
    }
}
