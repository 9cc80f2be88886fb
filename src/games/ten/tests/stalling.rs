//! Faultless bots that try to make a timed run last.

use crate::{
    games::ten::{
        bots::players::group,
        medals,
        rules::{Action, Mode, TARGET, TIME_LIMIT, Ten, Tile},
    },
    rules::{Game, Phase, Setup, TICKS_PER_SECOND, Ticks},
};

const TEN_MINUTES: Ticks = 600 * TICKS_PER_SECOND;

/// Chooses the next group.
type Strategy = fn(&Ten) -> Option<Vec<Tile>>;

/// Takes the longest group, which strands tiles, and then lives off the tiles that drop in.
fn longest(game: &Ten) -> Option<Vec<Tile>> {
    (2..=TARGET.into()).rev().find_map(|count| group(game.tiles(), count, TARGET))
}

fn shortest(game: &Ten) -> Option<Vec<Tile>> {
    (2..=TARGET.into()).find_map(|count| group(game.tiles(), count, TARGET))
}

/// Wins all the time that a board can give, and then clears the board.
fn thrifty(game: &Ten) -> Option<Vec<Tile>> {
    if game.pays_only_pairs() { shortest(game) } else { longest(game) }
}

/// Plays like [`thrifty`], but clears no board until the clock has nearly run out.
fn dawdling(game: &Ten) -> Option<Vec<Tile>> {
    let is_early = game.ticks_left() > 3 * TICKS_PER_SECOND;
    if game.tiles().len() == 2 && is_early { None } else { thrifty(game) }
}

/// Plays for at most ten minutes, at `pace` ticks a pick. Returns the game and the ticks taken.
fn play(setup: &Setup, strategy: Strategy, pace: Ticks) -> (Ten, Ticks) {
    let (mut game, mut ticks) = (Ten::start(setup).unwrap(), 0);
    while game.phase() != Phase::Over && ticks < TEN_MINUTES {
        let Some(picks) = strategy(&game) else {
            game.tick(&mut Vec::new());
            ticks += 1;
            continue;
        };
        for Tile { id, .. } in picks {
            let cell = game.tiles().iter().find(|tile| tile.id == id).unwrap().cell;
            _ = game.act(Action::Pick(cell), &mut Vec::new());
            (0..pace).for_each(|_| game.tick(&mut Vec::new()));
            ticks += pace;
        }
    }
    (game, ticks)
}

#[test]
fn every_rush_ends_within_ten_minutes_however_it_is_played() {
    let strategies: [(&str, Strategy, &[Ticks]); 4] = [
        ("longest", longest, &[18, 2]),
        ("shortest", shortest, &[18, 2, 0]),
        ("thrifty", thrifty, &[18, 2, 0]),
        ("dawdling", dawdling, &[18, 2, 0]),
    ];
    for (name, strategy, paces) in strategies {
        for (&pace, seed) in paces.iter().flat_map(|pace| (3..6).map(move |seed| (pace, seed))) {
            let (game, ticks) = play(&Setup::of::<Ten>(Mode::Rush, seed), strategy, pace);
            let (seconds, stage, score) = (ticks / TICKS_PER_SECOND, game.stage(), game.score());
            println!("{name}, {pace} ticks a pick: {seconds} s, stage {stage}, {score} points");
            assert!(game.phase() == Phase::Over && ticks < TEN_MINUTES);
        }
    }
}

#[test]
fn living_off_dropped_tiles_earns_little_now_but_goes_on_under_version_1() {
    let setup = Setup::of::<Ten>(Mode::Rush, 5);
    assert!(play(&setup, longest, 18).0.score() < medals::RUSH[0]);
    let (old, _) = play(&Setup { rules: 1, ..setup }, longest, 18);
    assert!(old.phase() == Phase::Playing && old.score() > 250_000, "{}", old.score());
}

#[test]
fn nothing_wins_time_in_original_and_stranding_tiles_scores_less_than_pairs() {
    for seed in 0..5 {
        let setup = Setup::of::<Ten>(Mode::Original, seed);
        let (farmed, ticks) = play(&setup, longest, 18);
        assert!(farmed.phase() == Phase::Over && ticks < TIME_LIMIT + 10 * TICKS_PER_SECOND);
        assert!(farmed.score() < play(&setup, shortest, 18).0.score());
    }
}
