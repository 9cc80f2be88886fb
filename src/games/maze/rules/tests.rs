use Direction::{Down, Left, Right, Up};

use super::{
    actor::CORRIDOR_LENGTH,
    corridors::{Corridor, LATTICE},
    *,
};
use crate::rules::{Game, Setup};

const CENTRE: Cell = Cell::new(4, 4);
const STRIDE: i32 = CORRIDOR_LENGTH / 24;

fn start(seed: u64) -> Maze {
    Maze::start(&Setup::new(Maze::ID, seed)).unwrap()
}

pub fn wait(game: &mut Maze, ticks: Ticks) -> Vec<Event> {
    let mut events = Vec::new();
    (0..ticks).for_each(|_| game.tick(&mut events));
    events
}

pub fn steer(game: &mut Maze, way: Direction) {
    game.act(Action::Steer(way), &mut Vec::new()).unwrap();
}

pub fn walking(junction: Cell, way: Direction, progress: u32) -> Actor {
    let mut actor = Actor::standing_at(junction);
    actor.head(Some(way), 24);
    (0..progress).for_each(|_| actor.advance());
    actor
}

/// Opens only the middle row and one way up from it, so that the enemies stay in their corners.
fn lane(turn_at: i8) -> Maze {
    let mut game = start(0);
    let row = (0..8).filter_map(|col| Corridor::leaving(Cell::new(4, col), Right));
    game.round.corridors =
        Corridors::from_iter(row.chain(Corridor::leaving(Cell::new(4, turn_at), Up)));
    game
}

pub fn assert_sound(game: &Maze) {
    let (maze, mut reached) = (game.corridors(), vec![CENTRE]);
    for at in 0..game.lattice().area() {
        let junction = *reached.get(at).expect("the maze is connected");
        assert!(maze.exits(junction).count() >= 2, "dead end at {junction:?}");
        for next in maze.exits(junction).map(|way| junction.step(way)) {
            if !reached.contains(&next) {
                reached.push(next);
            }
        }
    }
}

#[test]
fn through_random_play_the_maze_is_sound_and_nobody_is_in_a_wall() {
    let mut shifts = 0;
    for seed in 0..20 {
        let (mut game, mut random) = (start(seed), Random::new(seed));
        while game.phase() != Phase::Over {
            assert_eq!(game.outcome(), None);
            if game.phase() == Phase::Playing && random.below(12) == 0 {
                steer(&mut game, random.pick(&Direction::ALL).unwrap());
            }
            let before = game.clone();
            let events = wait(&mut game, 1);
            if events.contains(&Event::Shifted) {
                shifts += 1;
                assert_eq!(before.ticks_since_shift(), 179);
                assert_eq!(game.former_corridors(), before.corridors());
                assert!(
                    before
                        .planned_corridors()
                        .unwrap()
                        .iter()
                        .all(|c| game.corridors().contains(c))
                );
            }
            if game.corridors() != before.corridors() {
                assert_sound(&game);
            }
            assert_eq!(game.planned_corridors().is_some(), game.ticks_until_shift() <= 60);
            for actor in game.enemies().iter().chain([game.player()]) {
                assert!(actor.corridor().is_none_or(|inside| game.corridors().contains(inside)));
                let stride = actor.position().distance(actor.previous_position());
                assert_eq!(stride, STRIDE * i32::from(actor.is_moving()));
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Score { score: game.score() }));
    }
    assert!(shifts > 50, "{shifts}");
}

#[test]
fn a_ring_of_four_actors_round_one_cell_survives_a_shift() {
    let ring = [([0, 0], Right), ([0, 1], Down), ([1, 1], Left), ([1, 0], Up)];
    for seed in 0..50 {
        let mut game = start(seed);
        wait(&mut game, 1);
        game.round.enemies = ring.map(|(junction, way)| walking(junction.into(), way, 5));
        game.round.planned = Some(Corridors::generate(LATTICE, &mut game.random));
        game.round.since_shift = SHIFT_PERIOD - 1;
        assert_eq!(wait(&mut game, 1), [Event::Shifted]);
        assert!(ring.iter().all(|&(junction, way)| game.corridors().is_open(junction.into(), way)));
        assert_sound(&game);
    }
}

#[test]
fn each_enemy_chases_at_its_rate_and_does_not_reverse() {
    let (open, mut random) = (Corridors::from_iter(Corridor::within(LATTICE)), Random::new(1));
    let arriving = walking(Cell::new(4, 3), Right, 24);
    let prey = Actor::standing_at(Cell::new(0, 4)).position();
    for (enemy, rate) in [1.0, 0.8, 0.6, 0.4].into_iter().enumerate() {
        let ways: Vec<_> =
            (0..6000).map(|_| arriving.hunt(enemy, prey, open, &mut random)).collect();
        let nearer = ways.iter().filter(|&&way| way == Some(Up)).count() as f64 / 6000.0;
        // One of the three ways is nearer, so a third of the wandering goes there too.
        assert!((nearer - (rate + (1.0 - rate) / 3.0)).abs() < 0.02, "{enemy}: {nearer}");
        assert!(!ways.contains(&Some(Left)));
    }
    let dead_end = Corridors::from_iter(Corridor::leaving(CENTRE, Left));
    assert_eq!(arriving.hunt(0, prey, dead_end, &mut random), Some(Left));
}

#[test]
fn a_turn_is_remembered_for_two_junctions() {
    for (turn_at, end) in [(5, [3, 5]), (6, [3, 6]), (7, [4, 8])] {
        let mut game = lane(turn_at);
        steer(&mut game, Right);
        wait(&mut game, 1);
        steer(&mut game, Up);
        wait(&mut game, 150);
        assert_eq!((game.player().junction(), game.remembered_turn()), (Some(end.into()), None));
    }
}

#[test]
fn the_player_reverses_at_once() {
    let mut game = lane(0);
    steer(&mut game, Right);
    wait(&mut game, 10);
    steer(&mut game, Left);
    wait(&mut game, 10);
    assert_eq!((game.player().junction(), game.score()), (Some(CENTRE), 10));
}

#[test]
fn walking_into_an_enemy_always_costs_a_life_and_keeps_eaten_dots() {
    for head_start in 0..24 {
        let mut game = lane(0);
        game.round.enemies[2] = walking(Cell::new(4, 8), Left, head_start);
        steer(&mut game, Right);
        assert_eq!(wait(&mut game, 50).last(), Some(&Event::Caught { enemy: 2 }));
        let gap = game.player().position().distance(game.enemies()[2].position());
        assert!(gap == 8 * STRIDE || gap == 9 * STRIDE);
        let (_, left) = game.interlude().unwrap();
        assert_eq!(wait(&mut game, left), [Event::Respawned]);
        assert_eq!((game.lives(), game.dots().count()), (4, 79));
    }
}

#[test]
fn clearing_wins_over_dying_on_the_same_tick() {
    let mut game = lane(0);
    let last = Cell::new(4, 5);
    game.dots = LATTICE.cells().map(|cell| cell == last).collect();
    game.round.player = walking(CENTRE, Right, 23);
    game.round.enemies[0] = walking(Cell::new(4, 6), Left, 14);
    assert_eq!(wait(&mut game, 1), [Event::DotEaten(last), Event::StageCleared { bonus: 1000 }]);
    assert_eq!(game.round.catcher(), Some(0));
    assert_eq!(wait(&mut game, INTERLUDE), [Event::Respawned, Event::DotEaten(CENTRE)]);
    assert_eq!((game.lives(), game.stage(), game.score(), game.dots().count()), (5, 2, 1030, 80));
}

#[test]
fn what_replays_rely_on_is_pinned() {
    let mut game = start(1);
    let ticks = (1..).find(|_| wait(&mut game, 1).contains(&Event::Over));
    assert_eq!(ticks, Some(1731));
    assert_eq!(serde_json::to_string(&Action::Steer(Left)).unwrap(), r#""L""#);
    assert_eq!(serde_json::from_str::<Action>(r#""L""#).unwrap(), Action::Steer(Left));
}
