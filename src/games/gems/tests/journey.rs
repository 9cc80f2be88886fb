use super::checked_swap;
use crate::{
    games::gems::{
        GAME,
        bots::{
            players::EXPERT,
            surveying::{EXPERT_WINS, MOST_MOVES},
        },
        rules::{
            Action, CascadeStep, Event, Gems, Mode, POINTS_PER_SPARE_MOVE, Refusal,
            board::Fixture,
            goal::Target,
            journey::{self, Stage},
        },
    },
    rules::{Cell, Game, LevelId, Medal, Outcome, Phase, Progress, Setup},
};

/// Five rows of five with no line. Swapping (2, 2) down makes one across the middle of row 3.
const GEMS: &str = "41524 25431 13142 51215 43524";

fn setup(stage: u8, seed: u64) -> Setup {
    Setup::of::<Gems>(Mode::Journey, seed).on_level(LevelId(stage))
}

fn steps(game: &mut Gems, a: [i8; 2], b: [i8; 2]) -> Vec<CascadeStep> {
    let step = |event| if let Event::Cascaded(step) = event { Some(step) } else { None };
    checked_swap(game, (a.into(), b.into())).into_iter().filter_map(step).collect()
}

fn first_step(layout: &str) -> CascadeStep {
    steps(&mut Gems::prepared(layout, GEMS), [2, 2], [3, 2]).remove(0)
}

#[test]
fn a_match_lifts_the_leaf_under_it_opens_its_cages_and_hits_the_crates_beside_it() {
    let step = first_step("..... ..... x..b~ .~.C. .Xx.x");
    assert_eq!(step.lifted, [Cell::new(3, 1), Cell::new(3, 3)]);
    let broken = Vec::from_iter(step.broken.iter().map(|&(cell, it)| (<[i8; 2]>::from(cell), it)));
    let [cage, plain, banded] = [Fixture::Cage, Fixture::Crate, Fixture::BandedCrate];
    assert_eq!(broken, [([3, 3], cage), ([2, 3], banded), ([4, 1], plain), ([4, 2], plain)]);
    assert_eq!(Target::PLACED.map(|target| target.met_by(&step)), [2, 0, 1, 2]);
}

#[test]
fn gems_fall_past_a_wall_but_not_past_a_cage_or_a_crate() {
    let step = first_step("..... .cx.. ...#. ..... .....");
    let source = |to: [i8; 2]| {
        let mut travels = step.falls.iter().chain(&step.drops);
        <[i8; 2]>::from(travels.find(|it| it.to == to.into()).unwrap().from)
    };
    assert_eq!([[3, 3], [3, 1], [2, 1], [2, 2]].map(source), [[1, 3], [2, 1], [1, 1], [1, 2]]);
    assert!(step.falls.iter().all(|fall| fall.from.col == 3 || fall.from.row > 1));
}

#[test]
fn a_blast_crosses_crates_and_walls_and_spares_a_charm() {
    let step = first_step("..... ..... ..-.. o...b .....");
    assert_eq!(step.broken, [(Cell::new(3, 4), Fixture::BandedCrate)]);
    assert!(step.blasts.len() == 1 && step.taken().all(|(_, gem)| !gem.is_charm()));
}

#[test]
fn a_charm_leaves_from_the_lowest_cell_of_its_column() {
    let mut game = Gems::prepared("..... ..... .o.o. ..... .#...", GEMS);
    let steps = steps(&mut game, [2, 2], [3, 2]);
    assert_eq!(Vec::from_iter(steps[1].delivered.iter().map(|it| it.0)), [Cell::new(3, 1)]);
}

#[test]
fn what_is_fixed_cannot_be_swapped_and_a_charm_combines_with_nothing() {
    let mut game = Gems::prepared("c.x.# ..... ..... @o*.. .....", GEMS);
    let before = game.clone();
    let mut refusal =
        |a: [i8; 2], b: [i8; 2]| game.act(Action::Swap(a.into(), b.into()), &mut vec![]);
    for col in [0, 2, 4] {
        assert_eq!(refusal([1, col], [0, col]), Err(Refusal::Fixed));
    }
    for col in [0, 2] {
        assert_eq!(refusal([3, 1], [3, col]), Err(Refusal::NoMatch));
    }
    assert_eq!(game, before);
}

#[test]
fn every_stage_rests_with_a_move_and_counts_its_goals_truly() {
    assert_eq!((journey::stages().len(), journey::designs().count()), (48, 48));
    let mut total = 0;
    for (stage, number) in journey::stages().iter().zip(1..) {
        let mut game = Gems::start(&setup(number, number.into())).unwrap();
        assert!(stage.number == number && (1..=3).contains(&game.goals().len()));
        assert!(!game.board().has_line() && game.goals().iter().all(|goal| goal.left() > 0));
        while game.phase() == Phase::Playing {
            let swap = game.board().swaps().next().unwrap();
            checked_swap(&mut game, swap);
            for goal in game.goals().iter().filter(|it| Target::PLACED.contains(&it.target)) {
                assert_eq!(goal.left(), goal.target.count_on(game.board()), "stage {number}");
            }
        }
        total += game.score();
    }
    // Rankings and codes depend on every stage, and on every random draw in it.
    assert_eq!(total, 320_120);
}

#[test]
fn a_win_cashes_its_spare_moves_and_a_loss_earns_nothing() {
    let mut game = Gems::start(&setup(1, 1)).unwrap();
    let mut events = Vec::new();
    while game.phase() == Phase::Playing {
        assert_eq!(game.secured(), None);
        let swap = game.best_swap().unwrap();
        events = checked_swap(&mut game, swap);
    }
    let spare = game.moves_left().unwrap();
    let finale = events.iter().find_map(|event| match event {
        Event::Finale { blasters, points } => Some((blasters.len() as u32, *points)),
        _ => None,
    });
    assert!(spare > 0 && finale == Some((spare, spare * POINTS_PER_SPARE_MOVE)));
    assert_eq!(game.outcome(), Some(Outcome::Score { score: game.score() }));
    assert_eq!(game.secured(), Some(Progress::Score(game.score())));

    let lost = EXPERT.finish(Gems::designed(&journey::stages()[47].design, 1, 0), 0);
    assert_eq!((lost.phase(), lost.outcome(), lost.secured()), (Phase::Over, None, None));
}

#[test]
fn each_new_thing_comes_first_as_its_stages_only_goal_with_moves_to_spare() {
    for target in Target::PLACED {
        let has = |stage: &Stage, target: Target| target.count_on(&stage.design.layout) > 0;
        let first = journey::stages().iter().find(|stage| has(stage, target)).unwrap();
        assert!(Target::PLACED.into_iter().all(|other| has(first, other) == (other == target)));
        assert!(first.design.is_breather && first.design.goals.len() == 1, "{target:?}");
        let lessons = |number| GAME.lessons.iter().filter(move |it| (it.is_for)(&setup(number, 0)));
        assert_eq!((lessons(1).count(), lessons(first.number).count()), (1, 2));
    }
}

#[test]
fn the_survey_found_every_stage_fair_and_the_journey_growing_harder() {
    let table = include_str!("../../../../assets/levels/journey-survey.txt");
    let row = |line: &str| Vec::from_iter(line.split_whitespace().map(|it| it.parse().unwrap()));
    let rows: Vec<Vec<usize>> = table.lines().filter(|it| !it.starts_with('#')).map(row).collect();
    for row in &rows {
        let [_, moves, silver, gold, _, _, expert] = row[..] else { panic!("{row:?}") };
        assert!(
            (10..=MOST_MOVES as usize).contains(&moves)
                && silver < gold
                && expert >= EXPERT_WINS - 5,
            "{row:?}"
        );
    }
    let regular_wins = rows.chunks(12).map(|rows| rows.iter().map(|row| row[5]).sum::<usize>());
    assert!(regular_wins.is_sorted_by(|earlier, later| earlier > later));
}

#[test]
fn every_ranked_table_has_medals_and_any_win_is_a_bronze() {
    let daily = Setup::daily(Gems::ID, "2027-01-01".parse().unwrap());
    for setup in GAME.choices().into_iter().map(|choice| choice.setup).chain([daily]) {
        let targets = (GAME.medals)(setup.table());
        assert_eq!(targets.is_some(), setup.mode.is_ranked, "{setup:?}");
        let is_puzzle = setup.mode.name == "puzzle";
        let poor = if is_puzzle { Progress::Moves(30) } else { Progress::Score(30) };
        let least = targets.and_then(|it| it.earned_by(poor));
        assert_eq!(least, (is_puzzle || setup.mode.name == "journey").then_some(Medal::Bronze));
    }
}

#[test]
fn a_level_beyond_the_journey_is_refused_by_name() {
    for name in ["0", "49", "300", "one"] {
        let error = setup(1, 0).on_level_named(name).unwrap_err().to_string();
        assert!(error.contains(&format!("no level \"{name}\"; its levels are 1 to 48")), "{error}");
    }
}
