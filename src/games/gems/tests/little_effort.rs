//! Tests what can be won by following hints, by swapping without looking, and by stalling.

use super::start;
use crate::{
    games::gems::{
        GAME,
        bots::{
            players::EXPERT,
            surveying::{follow, late_wins, stage},
        },
        rules::{ARCADE_TIME, CLASSIC_MOVES, Gems, Mode, board::Swap},
        view::GemsView,
    },
    play::{
        solver::Solver,
        timekeeping::Timekeeping,
        view::{BoardInput, View, centre_of},
    },
    rules::{Cell, Direction, Game, Medal, Phase, Random, Setup},
};

#[test]
fn the_hint_loses_most_of_the_late_stages_and_the_coach_wins_most() {
    let [hint, coach] = [Gems::plain_swap, Gems::best_swap].map(|choose| late_wins(1, choose));
    assert!(hint <= 2 && coach >= 18, "{hint} and {coach}");
}

fn earns(medal: Medal, mode: Mode, game: &Gems) -> bool {
    let targets = (GAME.medals)(Setup::of::<Gems>(mode, 0).table()).unwrap();
    game.score() >= targets.target(medal).number()
}

#[test]
fn a_hint_is_free_except_against_the_clock_where_it_would_win_a_medal() {
    let (hinted, _) = follow(start(Mode::Arcade, 1), Gems::plain_swap);
    assert!(earns(Medal::Bronze, Mode::Arcade, &hinted) && GemsView::hints_assist(&hinted));
    assert!(
        !GemsView::hints_assist(&start(Mode::Classic, 1)) && !GemsView::hints_assist(&stage(1, 1))
    );
}

/// Drags a gem at random, five times a second, for the whole of an arcade run.
fn swap_blindly(seed: u64) -> Gems {
    let (mut game, mut view) = (start(Mode::Arcade, seed), GemsView::default());
    let mut random = Random::new(!seed);
    while !game.phase().is_finished() {
        let from = Cell::new(random.below(8) as i8, random.below(8) as i8);
        let to = from.step(random.pick(&Direction::ALL).unwrap());
        for input in [BoardInput::Down(centre_of(from)), BoardInput::Up(centre_of(to))] {
            let Some(action) = view.input(input, &game, &mut Default::default()) else { continue };
            let mut events = Vec::new();
            match game.act(action, &mut events) {
                Ok(()) => view.react(&events, &game),
                Err(refusal) => view.refuse(action, refusal, &game),
            };
        }
        for _ in 0..12 {
            game.tick(&mut Vec::new());
            view.idle(&game);
        }
    }
    game
}

#[test]
fn swapping_without_looking_earns_no_medal_in_the_arcade() {
    for game in (0..6).map(swap_blindly) {
        println!("blind swaps score {}", game.score());
        assert!(game.score() > 0 && !earns(Medal::Bronze, Mode::Arcade, &game));
    }
}

#[test]
fn no_swap_wins_a_move_or_time() {
    for (mode, swaps) in [(Mode::Classic, CLASSIC_MOVES), (Mode::Arcade, ARCADE_TIME / 60)] {
        assert_eq!(follow(start(mode, 2), Gems::best_swap).1, swaps);
    }
}

/// Returns the best swap that does not finish the stage, until only two moves are left.
fn put_off_winning(game: &Gems) -> Option<Swap> {
    let goes_on = |&swap: &Swap| game.foreseen(swap, 3).phase() != Phase::Won;
    let swaps = game.board().swaps().filter(goes_on).filter(|_| game.moves_left() > Some(2));
    swaps.max_by_key(|&swap| game.worth(swap, 1)).or_else(|| game.best_swap())
}

#[test]
fn putting_off_the_win_of_a_stage_pays_less_than_playing_it_well() {
    let (mut stalled, mut played) = (0, 0);
    for number in [1, 2, 5, 12, 18, 43] {
        let (game, swaps) = follow(stage(number, 1), put_off_winning);
        assert!(swaps <= game.stage().unwrap().moves);
        let scores = [game, EXPERT.finish(stage(number, 1), 1)].map(|game| game.score());
        println!("stage {number}: stalling and the expert score {scores:?}");
        (stalled, played) = (stalled + scores[0], played + scores[1]);
    }
    assert!(stalled < played, "{stalled} and {played}");
}
