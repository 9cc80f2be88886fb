//! Maze's lessons. The first teaches steering, dots, the shift, power, and shutting out. The second
//! is for the trials whose dots must be eaten in an unbroken run.

use super::{
    rules::{
        Interlude, LIVES, Maze, Mode,
        character::Mood,
        corridors::Corridors,
        trial::{
            design::{Aim, Pace, Shifts, Sketch},
            levels,
        },
        walks::Walks,
    },
    view::MazeView,
};
use crate::{
    play::{
        lesson::{Gesture, Lesson, LessonStep, Verdict},
        view::{centre_of, vector_of},
    },
    rules::{Cell, Level, Setup, TICKS_PER_SECOND, Ticks},
};

/// A full period between shifts, for the steps that are not about the shift.
const WHOLE_PERIOD: Ticks = 6 * TICKS_PER_SECOND;

pub static LESSONS: [Lesson; 2] = [
    Lesson { name: "maze", is_for: |_| true, steps: &[&STEER, &DOTS, &SHIFT, &POWER, &SHUT_OUT] },
    Lesson { name: "maze-unbroken", is_for: is_unbroken, steps: &[&UNBROKEN] },
];

#[rustfmt::skip]
static STEER: LessonStep<MazeView> = LessonStep {
    line: "maze-lesson-steer",
    board: || Maze::drawn(&[
        ". . . . o . .",
        " +-+ +-+ +-+ ",
        ". . . .|o|. .",
        " +-+-+ + + +-",
        ".|P o o o|. .",
        " + + +-+-+-+ ",
        ".|. . . .|. .",
        " +-+-+-+ + + ",
        ". . . . . . .",
    ], WHOLE_PERIOD),
    gesture: towards_a_dot,
    verdict: all_eaten,
};

#[rustfmt::skip]
static DOTS: LessonStep<MazeView> = LessonStep {
    line: "maze-lesson-dots",
    board: || Maze::drawn(&[
        ". . . . . . .",
        " +-+ +-+ +-+ ",
        ". . . .|.|. .",
        " +-+-+ + + +-",
        ".|. . . .|. .",
        " + + +-+-+-+ ",
        ".|P o o o|. .",
        " +-+-+-+ + + ",
        ". o o o o . .",
    ], WHOLE_PERIOD),
    gesture: towards_a_dot,
    verdict: all_eaten,
};

#[rustfmt::skip]
static SHIFT: LessonStep<MazeView> = LessonStep {
    line: "maze-lesson-shift",
    board: || Maze::drawn(&[
        ". . . . . . .",
        " +-+ +-+ +-+ ",
        ". . . .|.|. .",
        " +-+-+ + + +-",
        ".|P .x. .:o o",
        " + + +-+-+-+ ",
        ".|. . . .|. .",
        " +-+-+-+ + + ",
        ". . . . . . .",
    ], 5 * TICKS_PER_SECOND / 2),
    gesture: towards_a_dot,
    verdict: all_eaten,
};

#[rustfmt::skip]
static POWER: LessonStep<MazeView> = LessonStep {
    line: "maze-lesson-power",
    board: || Maze::drawn(&[
        ". . . . . . .",
        " +-+-+-+-+-+ ",
        "P o . . R . .",
        " +-+-+-+-+-+ ",
        ". . . .|. . .",
        " +-+ + + +-+ ",
        ". .|. . . .|.",
        " + +-+-+-+ + ",
        ". . . . . . .",
    ], WHOLE_PERIOD),
    gesture: |game| match game.moods()[0] {
        Mood::Frightened => towards([game.enemies()[0].ends()[0].0], game),
        _ => towards_a_dot(game),
    },
    verdict: |game| match game.moods()[0] {
        Mood::Asleep(_) => Verdict::Done,
        Mood::Hunting if dots(game).next().is_none() => Verdict::Astray,
        _ => unless_caught(game),
    },
};

#[rustfmt::skip]
static SHUT_OUT: LessonStep<MazeView> = LessonStep {
    line: "maze-lesson-shut-out",
    board: || Maze::drawn(&[
        ". . . . . . .",
        " +-+ +-+-+ + ",
        ". . . .|. .|.",
        " +-+-+ + +-+ ",
        "R . . Pxo o|.",
        " +-+-+-+-+ + ",
        ". . . .|. .|.",
        " +-+-+ + +-+ ",
        ". . . . . . .",
    ], 2 * TICKS_PER_SECOND),
    gesture: towards_a_dot,
    verdict: |game| match game.shut_outs() {
        0 if game.planned_corridors() == Some(game.corridors()) => Verdict::Astray,
        0 => unless_caught(game),
        // Time stops when a step is done, and the wall must be seen to rise first.
        _ if game.ticks_since_shift() < TICKS_PER_SECOND / 2 => Verdict::Going,
        _ => Verdict::Done,
    },
};

#[rustfmt::skip]
static UNBROKEN: LessonStep<MazeView> = LessonStep {
    line: "maze-lesson-unbroken",
    board: || Maze::of_design(Sketch {
        aim: Aim::Unbroken,
        pace: Pace { crossings: [30, 48], shift: 60, power: 0 },
        drawing: &[
            ". . . . . . .",
            " +-+-+-+-+-+ ",
            ".|o o o o o|.",
            " + +-+-+ + + ",
            ".|P . . .|o|.",
            " +-+-+-+ + + ",
            ". . o o o o|.",
            " +-+-+-+-+-+ ",
            ". . . . . . .",
        ],
        shifts: Shifts::Once(&[]),
        route: "URRRRDDLLL",
        par: 300,
    }.design().into(), None),
    gesture: towards_a_dot,
    verdict: |game| match game.interlude() {
        Some((Interlude::Missed(_), _)) => Verdict::Astray,
        _ => all_eaten(game),
    },
};

fn is_unbroken(setup: &Setup) -> bool {
    let Some(Level::Listed(level)) = setup.level else { return false };
    setup.mode.in_game::<Maze>() == Some(Mode::Trial)
        && levels::sketch(level).is_some_and(|sketch| sketch.aim == Aim::Unbroken)
}

/// Returns the dots that the player can see, leaving out the dot under a sleeping enemy.
fn dots(game: &Maze) -> impl Iterator<Item = Cell> {
    game.dots().filter(|dot| !game.difficulty().corners().contains(dot))
}

fn all_eaten(game: &Maze) -> Verdict {
    if dots(game).next().is_none() { Verdict::Done } else { Verdict::Going }
}

fn unless_caught(game: &Maze) -> Verdict {
    if game.lives() < LIVES { Verdict::Astray } else { Verdict::Going }
}

fn towards_a_dot(game: &Maze) -> Option<Gesture> {
    towards(dots(game), game)
}

/// Shows the next turn towards the nearest goal, or nothing while a wall has yet to sink.
fn towards(goals: impl IntoIterator<Item = Cell>, game: &Maze) -> Option<Gesture> {
    let (player, now) = (game.player(), game.corridors());
    let soon = Corridors::from_iter(now.iter().chain(game.planned_corridors()?.iter()));
    let walks = Walks::new(soon, goals.into_iter().map(|goal| (goal, 0)));
    let [(junction, _), _] = player.ends();
    let nearer = |way: &_| walks.to(junction.step(*way)) < walks.to(junction);
    let way = now.exits(junction).find(nearer).filter(|&way| !game.is_bound_for(way))?;
    // The hand is drawn beside the corridor, so that it hides nothing there.
    let aside = vector_of(way).perp().abs() * 0.66;
    Some(Gesture::Steer(centre_of(junction) + aside, way))
}
