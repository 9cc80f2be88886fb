use super::{
    pulse::Feature,
    tests::{assert_sound, steer, wait},
    *,
};
use crate::{
    games::{maze::GAME, tests::setup},
    rules::Setup,
};

fn from_stage(stage: u32, seed: u64) -> Setup {
    setup(["maze", "clockwork", &stage.to_string()], seed)
}

#[test]
fn the_player_crosses_a_corridor_sooner_at_each_multiplier_but_not_under_version_1() {
    let crossings = |rules| {
        [0, 8, 16, 24, 32].map(|dot_run| {
            let mut game = Maze::start(&Setup { rules, ..from_stage(2, 0) }).unwrap();
            game.round.dot_run = dot_run;
            game.round.corridors.extend(Corridor::within(game.lattice()));
            steer(&mut game, Direction::Right);
            (1..).find(|_| !wait(&mut game, 1).is_empty()).unwrap()
        })
    };
    assert_eq!([crossings(2), crossings(1)], [[18, 16, 15, 14, 12], [24; 5]]);
}

#[test]
fn a_bare_junction_costs_one_dot_and_only_a_catch_resets_the_multiplier() {
    let mut game = Maze::start(&from_stage(2, 0)).unwrap();
    game.round.dot_run = 16;
    let next = game.lattice().index(game.difficulty().centre().step(Direction::Right));
    game.dots[next] = false;
    steer(&mut game, Direction::Right);
    assert_eq!((wait(&mut game, 15), game.dot_run()), (vec![Event::RunBroken], 15));
    for (after, multiplier) in [(Interlude::Cleared, 3), (Interlude::Caught, 1)] {
        game.respawn(after, &mut Vec::new());
        assert_eq!(game.multiplier(), multiplier);
    }
}

#[test]
fn each_of_the_first_five_stages_has_a_feature_that_lasts_through_its_shifts() {
    let seen = [1, 2, 3, 4, 5].map(|stage| {
        let mut game = Maze::start(&from_stage(stage, stage.into())).unwrap();
        let (difficulty, power_dots) = (game.difficulty(), game.power_dots().count());
        let [open, shut] = difficulty.fixtures();
        for _ in 0..6 {
            assert_sound(&game);
            let maze = game.corridors();
            assert!(maze.with(open) == maze && shut.iter().all(|it| !maze.contains(it)));
            game.round.since_shift = difficulty.shift_period - 1;
            game.round.age(&mut game.random, &mut Vec::new());
        }
        let enemies = game.moods().iter().filter(|&&mood| mood != Mood::Absent).count();
        let fixtures = [open.count(), shut.count()];
        (difficulty.feature.unwrap(), enemies, fixtures, difficulty.shift_period, power_dots)
    });
    let expected = [
        (Feature::Courtyard, 2, [0, 0], 360, 4),
        (Feature::Avenues, 3, [24, 0], 270, 4),
        (Feature::Keep, 4, [4, 16], 270, 4),
        (Feature::Storm, 4, [0, 0], 132, 4),
        (Feature::Banquet, 4, [0, 0], 240, 8),
    ];
    assert_eq!(seen, expected);
}

#[test]
fn a_player_who_never_steers_scores_only_the_first_dot() {
    for (stage, seed) in
        [1, 9, 10, 12].into_iter().flat_map(|it| (0..8).map(move |seed| (it, seed)))
    {
        let mut game = Maze::start(&from_stage(stage, seed)).unwrap();
        wait(&mut game, 60 * TICKS_PER_SECOND);
        assert_eq!(game.score(), DOT_POINTS, "stage {stage}, seed {seed}");
    }
}

#[test]
fn clockwork_alone_begins_new_rankings_and_its_old_ones_keep_their_targets() {
    let old = |mode| Setup { rules: 1, ..setup(["maze", mode, ""], 0) }.table();
    let superseded = ["original", "arcade", "clockwork"].map(|mode| old(mode).is_superseded());
    assert_eq!(superseded, [false, false, true]);
    let targets = crate::rules::MedalTargets::score([7500, 21000, 38000]);
    assert_eq!((GAME.medals)(old("clockwork")), Some(targets));
}
