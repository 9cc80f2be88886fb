use super::{rules::LightsOut, view::LightsOutView};
use crate::{
    play::{
        lesson::{Gesture, Lesson, LessonStep, Verdict},
        view::centre_of,
    },
    rules::{Cell, Game, Phase},
};

const MIDDLE: Cell = Cell::new(1, 1);

pub static LESSONS: [Lesson; 1] = [Lesson {
    name: "lights-out",
    is_for: |_| true,
    steps: &[&LessonStep::<LightsOutView> {
        line: "lights-out-tip",
        board: || LightsOut::after_pressing(&[MIDDLE]),
        gesture: |_| Some(Gesture::Tap(centre_of(MIDDLE))),
        verdict: |game| match (game.phase(), game.presses()) {
            (Phase::Won, _) => Verdict::Done,
            (_, 0) => Verdict::Going,
            _ => Verdict::Astray,
        },
    }],
}];
