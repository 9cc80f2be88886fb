use std::cell::Cell as Counter;

use Direction::{Down, Left, Right, Up};

use super::*;
use crate::{
    games::{
        maze::{
            GAME,
            bots::{
                house,
                players::{EXPERT, NEWCOMER, REGULAR},
            },
            rules::{
                INTERLUDE, Mode,
                tests::{steer, wait},
            },
        },
        tests::setup,
    },
    rules::{Direction, Game, Grade, Medal, Outcome, Setup},
};

fn level_setup(level: u8, seed: u64) -> Setup {
    Setup::of::<Maze>(Mode::Trial, seed).on_level(LevelId(level))
}

fn level(number: u8) -> Maze {
    Maze::start(&level_setup(number, 0)).unwrap()
}

/// Follows the route to its end, pressing `delay` ticks after each junction. Returns the presses.
fn follow(game: &mut Maze, delay: Ticks) -> Ticks {
    let (mut presses, mut since_junction) = (0, 0);
    while game.phase() == Phase::Playing {
        let is_due = since_junction == delay || !game.player().is_moving();
        if let Some(way) = game.press_on_route().filter(|_| is_due || has_arrived(game)) {
            steer(game, way);
            presses += 1;
        }
        wait(game, 1);
        since_junction = if game.player().junction().is_some() { 0 } else { since_junction + 1 };
    }
    presses
}

/// Checks that the route wins gold however early or late its presses come, and returns its time.
fn prove(setup: &Setup) -> Ticks {
    let times = [1, 10, 19].map(|delay| {
        let mut game = Maze::start(setup).unwrap();
        let (presses, ticks) = (follow(&mut game, delay), game.trial().unwrap().ticks_spent());
        let medal = game.secured().and_then(|it| (GAME.medals)(setup.table())?.earned_by(it));
        assert_eq!((game.phase(), medal), (Phase::Won, Some(Medal::Gold)), "{setup:?}");
        assert!(presses * TICKS_PER_SECOND <= 3 * ticks, "{presses} presses in {setup:?}");
        ticks
    });
    assert_eq!(times, [times[0]; 3], "{setup:?}");
    times[0]
}

#[test]
fn every_level_is_won_in_its_par_at_three_presses_a_second_or_fewer() {
    assert_eq!(levels::all().count(), 12);
    for id in levels::all() {
        assert_eq!(prove(&level_setup(id.0, id.0.into())), levels::sketch(id).unwrap().par);
    }
}

#[test]
fn random_and_greedy_play_rarely_win_but_for_the_first_level_of_each_idea() {
    const RUNS: u64 = 30;
    for number in (1..=12).filter(|number| number % 3 != 1) {
        let wins_at_random = |&seed: &u64| {
            let (mut game, mut random) = (level(number), Random::new(seed));
            while !game.phase().is_finished() {
                if game.phase() == Phase::Playing {
                    steer(&mut game, random.pick(&Direction::ALL).unwrap());
                }
                wait(&mut game, 20);
            }
            game.phase() == Phase::Won
        };
        let wins_greedily = |&seed: &u64| {
            let (player, ticks) = ([NEWCOMER, REGULAR, EXPERT][seed as usize % 3], Counter::new(0));
            let is_done = |game: &Maze| {
                game.phase().is_finished() || ticks.replace(ticks.get() + 1) > TIME_LIMIT
            };
            player.play(&level_setup(number, seed), is_done).0.phase() == Phase::Won
        };
        let wins =
            [(0..RUNS).filter(wins_at_random).count(), (0..RUNS).filter(wins_greedily).count()];
        assert!(wins.iter().all(|&count| count <= 6), "level {number} was won {wins:?} times");
    }
}

#[test]
fn nothing_moves_until_the_first_press_and_the_run_ends_a_minute_after_it() {
    let mut game = level(4);
    assert_eq!((wait(&mut game, 500), &game), (Vec::new(), &level(4)));
    steer(&mut game, Up);
    let events = wait(&mut game, TIME_LIMIT - 1);
    assert!(events.contains(&Event::TimeShort) && !game.phase().is_finished());
    assert_eq!(wait(&mut game, 5), [Event::Over]);
    assert_eq!((game.phase(), game.outcome(), game.secured()), (Phase::Over, None, None));
}

#[test]
fn a_failed_try_puts_back_everything_but_the_clock() {
    let failures: [(u8, &[_], _); 4] = [
        (4, &[(Left, 0)], Interlude::Caught),
        (2, &[(Up, 0)], Interlude::Missed(Miss::WalledOff)),
        (7, &[(Right, 30), (Left, 0)], Interlude::Missed(Miss::BareJunction)),
        (11, &[(Left, 5), (Up, 40), (Right, 25), (Down, 0)], Interlude::Missed(Miss::PowerSpent)),
    ];
    for (number, presses, expected) in failures {
        let mut game = level(number);
        for &(way, ticks) in presses {
            steer(&mut game, way);
            wait(&mut game, ticks);
        }
        while game.phase() == Phase::Playing {
            wait(&mut game, 1);
        }
        assert_eq!(game.interlude(), Some((expected, INTERLUDE)), "level {number}");
        wait(&mut game, INTERLUDE + 30);
        let lost = game.trial().unwrap().ticks_spent();
        assert_eq!(Maze { trial: None, ..game.clone() }, Maze { trial: None, ..level(number) });
        follow(&mut game, 10);
        let score = score_at(lost + levels::sketch(LevelId(number)).unwrap().par);
        assert_eq!(game.outcome(), Some(Outcome::Score { score }));
    }
}

#[test]
fn a_win_scores_a_thousand_and_a_hundred_for_each_second_left() {
    assert_eq!([600, 601, TIME_LIMIT].map(score_at), [6000, 5990, 1000]);
}

#[test]
fn each_grade_makes_proved_trials_which_never_change() {
    let made = Grade::ALL
        .map(|grade| [0, 1].map(|seed| prove(&Setup::generated(Maze::ID, grade, seed).unwrap())));
    let pars = [834, 780, 936, 1170, 980, 880, 1300, 1440, 1170, 1170, 1342, 1248, 1456, 1416];
    assert_eq!(made.as_flattened(), pars);
}

#[test]
fn each_house_rival_wins_every_level_and_the_best_is_the_fastest() {
    for id in levels::all() {
        let scores = Medal::ALL.map(|medal| {
            let replay = house::rival(&level_setup(id.0, 0), medal, &false.into()).unwrap();
            replay.result.unwrap_or_else(|| panic!("{medal:?} lost {id:?}")).figure().number()
        });
        assert!(scores[2] >= scores[0].max(scores[1]), "{id:?}: {scores:?}");
    }
}

#[test]
fn a_level_that_does_not_exist_is_named() {
    for bad in ["0", "13", "two"] {
        let error = setup(["maze", "trial", ""], 0).on_level_named(bad).unwrap_err().to_string();
        assert!(error.contains("1 to 12") && error.contains(bad), "{error}");
    }
}
