use Direction::{Left, Right};

use super::{
    corridors::Corridor,
    tests::{assert_sound, steer, wait},
    *,
};
use crate::{
    games::tests::setup,
    rules::{Setup, bot, share},
};

fn start(stage: u32, seed: u64) -> Maze {
    Maze::start(&setup(["maze", "clockwork", &stage.to_string()], seed)).unwrap()
}

fn moved(before: Corridors, after: Corridors) -> usize {
    Corridor::within(corridors::LARGEST)
        .filter(|&it| before.contains(it) != after.contains(it))
        .count()
}

proptest::proptest! {
    #![proptest_config(proptest::prelude::ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..Default::default()
    })]

    #[test]
    fn every_shift_moves_its_few_walls_and_leaves_the_maze_sound(stage in 1..=11_u32, seed: u64) {
        let mut game = start(stage, seed);
        let (walls, size) = (game.difficulty().moving_walls.unwrap(), game.corridors().count());
        let mut random = Random::new(seed);
        for _ in 0..12 {
            // Everyone is put in some corridor, where no wall may then rise.
            let open: Vec<_> = game.corridors().iter().collect();
            for enemy in &mut game.round.enemies {
                let Corridor(a, b) = random.pick(&open).unwrap();
                *enemy = tests::walking(a, a.direction_to(b).unwrap(), 5);
            }
            let (before, planned) = (game.corridors(), game.planned_corridors().unwrap());
            game.round.since_shift = game.difficulty().shift_period - 1;
            game.round.age(&mut game.random, &mut Vec::new());
            assert_sound(&game);
            assert_eq!(moved(before, planned), walls);
            assert!(moved(planned, game.corridors()) <= 4);
            assert!(game.enemies().iter().all(|it| game.corridors().contains(it.corridor().unwrap())));
            assert!((size..=size + 5).contains(&game.corridors().count()));
        }
    }
}

#[test]
fn six_walls_move_in_stage_one_and_more_in_each_of_the_next_nine() {
    let walls = [1, 2, 3, 10, 11].map(|stage| start(stage, 0).difficulty().moving_walls);
    assert_eq!(walls, [6, 8, 10, 24, 24].map(Some));
}

#[test]
fn nobody_wakes_before_the_first_shift() {
    let mut game = start(1, 3);
    let events = wait(&mut game, 6 * TICKS_PER_SECOND);
    assert_eq!(events, [Event::ShiftComing, Event::Shifted]);
    assert_eq!(wait(&mut game, 1), [Event::EnemyWoke { enemy: 0 }]);
}

/// Returns a maze in which red comes from the left, and a wall rises after two seconds.
fn pursuit() -> Maze {
    #[rustfmt::skip]
    let lines = [
        ". . . . . . .",
        " +-+-+ +-+-+ ",
        "R . . Px. . .",
        " +-+-+-+ +-+ ",
        ". . . . . . .",
    ];
    Maze::drawn(&lines, 2 * TICKS_PER_SECOND)
}

#[test]
fn a_wall_between_the_player_and_a_pursuer_scores_and_dazes_it() {
    let wall = Corridor(Cell::new(1, 3), Cell::new(1, 4));
    let mut game = pursuit();
    steer(&mut game, Right);
    wait(&mut game, 119);
    assert_eq!(game.barriers(), [Some(wall), None, None, None]);
    let shut_out = Event::ShutOut { enemy: 0, wall, points: 200 };
    assert_eq!((wait(&mut game, 1), game.score()), (vec![Event::Shifted, shut_out], 200));
    wait(&mut game, round::DAZE);
    assert_eq!((game.moods()[0], game.enemies()[0].junction()), (Mood::Dazed(0), Some(wall.0)));
    assert_eq!(wait(&mut game, 1), [Event::EnemyWoke { enemy: 0 }]);
}

#[test]
fn a_wall_that_parts_nobody_scores_nothing() {
    let mut same_side = pursuit();
    same_side.round.since_shift += 100;
    steer(&mut same_side, Left);
    let mut sleeper = pursuit();
    sleeper.round.enemies[0] = Actor::standing_at(Cell::new(1, 3));
    sleeper.round.moods[0] = Mood::Asleep(999);
    steer(&mut sleeper, Right);
    for (mut game, ticks) in [(same_side, 20), (sleeper, 120)] {
        assert_eq!((wait(&mut game, ticks).last(), game.score()), (Some(&Event::Shifted), 0));
    }
}

#[test]
fn only_the_first_four_shut_outs_of_a_stage_score() {
    let scores = [0, 1, 2, 3, 4].map(|earlier| {
        let mut game = Maze { shut_outs: earlier, ..pursuit() };
        steer(&mut game, Right);
        wait(&mut game, 120);
        game.score()
    });
    assert_eq!(scores, [200, 400, 600, 800, 0]);
    let mut game = Maze { shut_outs: 4, ..start(1, 0) };
    for (after, left) in [(Interlude::Caught, 4), (Interlude::Cleared, 0)] {
        game.respawn(after, &mut Vec::new());
        assert_eq!(game.shut_outs(), left);
    }
}

#[test]
fn a_run_starts_at_its_level_and_is_ranked_apart() {
    for mode in ["arcade", "clockwork"] {
        let named = |level| setup(["maze", mode, level], 7);
        let [plain, first, fifth] = ["", "1", "Stage ５"].map(named);
        assert_eq!((&plain, plain.table().level), (&first, None));
        assert_eq!(fifth.table().to_string(), format!("maze {mode} 5"));
        let code = share::encode(&fifth).unwrap();
        assert_eq!(share::decode(&code, &[Maze::ID]).as_ref(), Ok(&fifth));
        let game = Maze::start(&fifth).unwrap();
        assert_eq!((game.stage(), game.lattice(), game.score()), (5, Extent::new(9, 11), 10));
        assert_eq!(game.reached_level(), Some(LevelId(5)));
        for bad in ["0", "51", "-2", "two"] {
            let error = plain.clone().on_level_named(bad).unwrap_err().to_string();
            assert!(error.contains("stage 1 to 50"), "{error}");
        }
    }
    assert_eq!(Maze::start(&setup(["maze", "original", ""], 7)).unwrap().reached_level(), None);
}

#[test]
fn what_replays_of_clockwork_rely_on_is_pinned() {
    let ends = [(1, ""), (1, "6"), (2, ""), (2, "6")].map(|(rules, level)| {
        let game: Maze = bot::finish(&Setup { rules, ..setup(["maze", "clockwork", level], 1) });
        (game.stage(), game.score())
    });
    assert_eq!(ends, [(7, 34620), (10, 46100), (10, 86380), (11, 67610)]);
}
