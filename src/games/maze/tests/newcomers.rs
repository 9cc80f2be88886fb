//! The opening of a run leaves a newcomer time to see what is happening.

use crate::{
    games::maze::{
        bots::players::NEWCOMER,
        rules::{LIVES, Maze, Mode},
    },
    rules::{Setup, TICKS_PER_SECOND},
};

#[test]
fn no_newcomer_is_caught_before_the_first_shift_of_clockwork_and_few_soon_after() {
    let lives_after = |seconds: u32, seed| {
        let left = std::cell::Cell::new(seconds * TICKS_PER_SECOND);
        let is_time_up = |_: &Maze| left.replace(left.get().saturating_sub(1)) == 0;
        NEWCOMER.play(&Setup::of::<Maze>(Mode::Clockwork, seed), is_time_up).0.lives()
    };
    let caught = |seconds| (0..20).filter(|&seed| lives_after(seconds, seed) < LIVES).count();
    assert!(caught(6) == 0 && caught(12) <= 4, "{} and {}", caught(6), caught(12));
}
