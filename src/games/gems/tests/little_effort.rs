//! What is won by following hints, by swapping without looking, and by stalling.

use super::{players::EXPERT, start};
use crate::{
    games::gems::{
        GAME,
        rules::{ARCADE_TIME, Action, CLASSIC_MOVES, Gems, Mode, board::Swap},
        view::GemsView,
    },
    play::{
        solver::Solver,
        timekeeping::Timekeeping,
        view::{BoardInput, View, centre_of},
    },
    rules::{Cell, Direction, Game, LevelId, Medal, Phase, Random, Setup},
};

fn stage(number: u8, seed: u64) -> Gems {
    Gems::start(&Setup::of::<Gems>(Mode::Journey, seed).on_level(LevelId(number))).unwrap()
}

/// Plays to the end, with a swap every second. Gives the number of swaps, too.
fn follow(mut game: Gems, mut choose: impl FnMut(&Gems) -> Option<Swap>) -> (Gems, u32) {
    let mut swaps = 0;
    while !game.phase().is_finished() {
        let (a, b) = choose(&game).unwrap();
        game.act(Action::Swap(a, b), &mut Vec::new()).unwrap();
        (0..60).for_each(|_| game.tick(&mut Vec::new()));
        swaps += 1;
    }
    (game, swaps)
}

/// How many of the journey's last 24 stages are won.
fn late_wins(seed: u64, mut choose: impl FnMut(&Gems) -> Option<Swap>) -> usize {
    let mut wins = |number| follow(stage(number, seed), &mut choose).0.phase() == Phase::Won;
    (25..=48).filter(|&number| wins(number)).count()
}

#[test]
fn the_hint_loses_most_of_the_late_stages_and_the_coach_wins_most() {
    let [hint, coach] = [Gems::plain_swap, Gems::best_swap].map(|choose| late_wins(1, choose));
    assert!(hint <= 2 && coach >= 18, "{hint} and {coach}");
}

#[test]
#[ignore = "only prints"]
fn gems_hint_rates() {
    let mut random = Random::new(1);
    let mut chance = |game: &Gems| random.pick(&Vec::from_iter(game.board().swaps()));
    for seed in 0..10 {
        let [hint, coach] = [Gems::plain_swap, Gems::best_swap].map(|it| late_wins(seed, it));
        println!(
            "seed {seed}: hint {hint}, chance {}, coach {coach}",
            late_wins(seed, &mut chance)
        );
    }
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

/// The best swap that does not finish the stage, until only two moves are left.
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
