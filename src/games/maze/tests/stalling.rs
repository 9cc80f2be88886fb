//! A stage holds only so many points, however long it is kept open.

use std::cell::Cell;

use crate::{
    games::maze::{
        bots::players::STALLER,
        rules::{Maze, Mode},
    },
    rules::{Setup, TICKS_PER_SECOND},
};

/// Counts every dot at the top multiplier, all four enemies for each power dot, and four shut-outs.
fn most_points(mode: Mode) -> u32 {
    let arcade = (45 * 10 + 4 * 50) * 5 + 4 * (200 + 400 + 800 + 1600);
    match mode {
        Mode::Original => 81 * 10,
        Mode::Arcade => arcade,
        Mode::Trial => unreachable!("a trial has a clock"),
        Mode::Clockwork => arcade + 200 + 400 + 600 + 800,
    }
}

#[test]
fn keeping_a_stage_open_scores_only_for_dots_power_and_four_shut_outs() {
    for mode in [Mode::Original, Mode::Arcade, Mode::Clockwork] {
        let stalled = Cell::new(0);
        for seed in 0..3 {
            let (ticks, last) = (Cell::new(0), Cell::new((0, 0, 0, false)));
            let watch = |game: &Maze| {
                let (dots, shut_outs) = (game.dots().count(), game.shut_outs().min(4));
                let now = (game.score(), dots, shut_outs, game.power().is_some());
                let (score, earlier_dots, earlier_shut_outs, had_power) = last.replace(now);
                if (dots, shut_outs) == (earlier_dots, earlier_shut_outs) && !had_power {
                    assert_eq!(game.score(), score, "{mode:?} paid for nothing");
                    stalled.set(stalled.get() + u32::from(dots <= 12));
                }
                assert!(dots == 0 || game.score() <= most_points(mode));
                dots == 0 || ticks.replace(ticks.get() + 1) == 180 * TICKS_PER_SECOND
            };
            let (game, ticks) = STALLER.play(&Setup::of::<Maze>(mode, seed), watch);
            println!("{mode:?}: {} points in {} s", game.score(), ticks / TICKS_PER_SECOND);
        }
        let seconds = stalled.get() / TICKS_PER_SECOND;
        assert!(seconds >= 30, "the bot stalled in {mode:?} for only {seconds} s");
    }
}
