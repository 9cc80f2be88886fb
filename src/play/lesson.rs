//! Lessons: a few prepared boards, each with one idea, one line and a hand that shows the gesture.

use glam::Vec2;

use super::{
    game_session::{GameSession, GameView},
    session::Session,
    view::centre_of,
};
use crate::rules::{Cell, Direction, Setup};

pub struct Lesson {
    /// No other game's. It is stored once the lesson has been offered, and its title is the
    /// message `lesson-NAME`.
    pub name: &'static str,
    /// Whether it is offered before this run.
    pub is_for: fn(&Setup) -> bool,
    pub steps: &'static [&'static dyn AnyStep],
}

impl Lesson {
    pub fn title_message(&self) -> String {
        format!("lesson-{}", self.name)
    }
}

/// Time stands still until the player's first input.
pub struct LessonStep<V: GameView> {
    /// A message id.
    pub line: &'static str,
    pub board: fn() -> V::Game,
    /// What to do next, or `None` while there is only something to watch.
    pub gesture: fn(&V::Game) -> Option<Gesture>,
    pub verdict: fn(&V::Game) -> Verdict,
}

/// Points are in cells, as a view's are.
#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Tap(Vec2),
    /// Through these points in turn.
    Drag(Vec<Vec2>),
    /// An arrow key, or a swipe that begins at this point.
    Steer(Vec2, Direction),
}

/// Where the hand can press a tile without hiding its number.
pub fn beside_number(cell: Cell) -> Vec2 {
    centre_of(cell) + Vec2::splat(0.22)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Going,
    Done,
    /// The step begins again, as it does when the game ends before it is done.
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
