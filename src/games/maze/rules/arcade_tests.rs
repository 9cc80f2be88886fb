use Direction::{Down, Left, Right, Up};

use super::{
    actor::CORRIDOR_LENGTH,
    corridors::Corridor,
    tests::{assert_sound, steer, wait, walking},
    *,
};
use crate::{
    games::maze::bots::steady::{cautious_way, clears},
    rules::Setup,
};

fn start(mode: Mode, seed: u64) -> Maze {
    Maze::start(&Setup::of::<Maze>(mode, seed)).unwrap()
}

/// Returns stage 1 with every corridor open and no enemy about to wake.
fn open_field() -> Maze {
    let mut game = start(Mode::Arcade, 0);
    let lattice = game.lattice();
    game.round.corridors.extend(Corridor::within(lattice));
    game.round.moods = [Mood::Asleep(9999); 4];
    game
}

#[test]
fn every_stage_is_sound_and_everyone_keeps_an_even_pace() {
    for stage in 1..=11 {
        let mut game = start(Mode::Arcade, stage.into());
        game.stage = stage - 1;
        game.respawn(Interlude::Cleared, &mut Vec::new());
        let difficulty = game.difficulty();
        for _ in 0..2000 {
            if let Some(way) = cautious_way(&game) {
                steer(&mut game, way);
            }
            if wait(&mut game, 1).contains(&Event::Shifted) {
                assert_sound(&game);
            }
            if game.stage() > stage {
                break;
            }
            for actor in game.enemies().iter().chain([game.player()]) {
                assert!(actor.corridor().is_none_or(|inside| game.corridors().contains(inside)));
                let stride = actor.position().distance(actor.previous_position());
                let paces = [difficulty.player_crossing, difficulty.enemy_crossing, 48];
                let is_even = paces.iter().any(|&ticks| stride * ticks as i32 == CORRIDOR_LENGTH);
                assert_eq!(is_even, actor.is_moving());
            }
        }
    }
}

#[test]
fn a_run_of_dots_builds_the_multiplier_and_a_bare_junction_ends_it() {
    let mut game = open_field();
    steer(&mut game, Right);
    wait(&mut game, 3 * 24 + 10);
    steer(&mut game, Up);
    assert_eq!(wait(&mut game, 24).last(), Some(&Event::Multiplied { multiplier: 2 }));
    wait(&mut game, 24);
    assert_eq!(game.score(), 5 * 10 + 20);
    steer(&mut game, Down);
    assert_eq!((wait(&mut game, 24), game.multiplier()), (vec![Event::RunBroken], 1));
}

#[test]
fn a_power_dot_doubles_each_bounty_and_then_fades() {
    let mut game = open_field();
    game.round.player = walking(Cell::new(1, 2), Left, 23);
    game.round.enemies = [walking(Cell::new(1, 1), Up, 2); 4];
    game.round.moods = [Mood::Hunting; 4];
    let bounty = |event| if let Event::EnemyEaten { bounty, .. } = event { bounty } else { 0 };
    let bounties: Vec<_> = wait(&mut game, 1).into_iter().map(bounty).collect();
    assert_eq!((bounties, game.score()), (vec![0, 0, 200, 400, 800, 1600], 10 + 50 + 3000));
    assert_eq!((game.lives(), game.power_dots().count()), (LIVES, 3));

    let mut late = open_field();
    late.round.empower(POWER_WARNING + 1);
    late.round.moods[3] = Mood::Frightened;
    assert_eq!(wait(&mut late, POWER_WARNING + 1), [Event::PowerFading, Event::PowerEnded]);
    assert_eq!(late.moods()[3], Mood::Hunting);
}

#[test]
fn characters_go_their_own_ways() {
    let mut game = open_field();
    game.round.stage.arcade.as_mut().unwrap().focus = 100;
    game.round.moods = [Mood::Hunting; 4];
    game.round.player = walking(Cell::new(3, 2), Right, 24);
    game.round.enemies = [[6, 3], [3, 5], [1, 3], [0, 0]].map(|at| Actor::standing_at(at.into()));
    let spot = |at: [i8; 2]| Some(Spot::of(at.into()));
    assert_eq!(
        [0, 1, 2, 3].map(|it| game.target(it)),
        [spot([3, 3]), spot([3, 6]), spot([0, 3]), None]
    );
    wait(&mut game, 1);
    assert_eq!([0, 1, 2].map(|enemy| game.enemies()[enemy].heading()), [Up, Right, Up]);
}

#[test]
fn arcade_starts_gently_and_ends_hard() {
    let (arcade, original) = (clears(Mode::Arcade, 20), clears(Mode::Original, 20));
    assert!(arcade[0] >= 19 && arcade[9] <= 2 && original[1] <= 2, "{arcade:?} {original:?}");
}
