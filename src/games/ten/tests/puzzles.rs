use std::collections::BTreeSet;

use crate::{
    games::ten::rules::{
        Action, Event, Mode, Refusal, Ten,
        puzzle::{
            board::{Board, Group},
            levels,
            solver::Solutions,
        },
    },
    rules::{
        Cell, Game, LevelId, Outcome, Phase, Random, Setup,
        run::{PlayerName, Replay, Run, Step},
    },
};

fn on(board: &str) -> Ten {
    Ten::on_board(Mode::Puzzle, Board::written(board))
}

fn setup(place: u8) -> Setup {
    Setup::of::<Ten>(Mode::Puzzle, 0).on_level(LevelId(place))
}

fn pick(game: &mut Ten, cells: &[(i8, i8)]) -> Result<Vec<Event>, Refusal> {
    let mut events = Vec::new();
    for &(row, col) in cells {
        game.act(Action::Pick(Cell::new(row, col)), &mut events)?;
    }
    Ok(events)
}

#[test]
fn picks_must_touch_by_a_side_and_tiles_fall_straight_down() {
    let mut game = on("4../19./961");
    assert_eq!(pick(&mut game, &[(1, 1), (2, 2)]), Err(Refusal::OutOfReach));
    pick(&mut game, &[(1, 0)]).unwrap();
    assert_eq!(game.board().to_string(), ".../4../961");
    assert_eq!(pick(&mut game, &[(2, 0), (2, 2)]), Err(Refusal::OutOfReach));
    assert_eq!((game.sum(), game.phase(), game.tiles().len()), (9, Phase::Playing, 4));
}

#[test]
fn putting_back_a_link_puts_back_what_hung_on_it() {
    let mut game = on("1../123");
    pick(&mut game, &[(1, 0), (1, 1), (1, 2), (0, 0), (1, 1)]).unwrap();
    assert!(game.picked().iter().map(|tile| tile.value).eq([1, 1]));
}

#[test]
fn a_group_that_was_taken_back_is_a_wrong_turn_and_costs_a_move() {
    let mut run = Run::prepared(setup(0), on("6464"));
    let mut take = |step| assert!(run.take(step, &mut Vec::new()).is_ok());
    let pick = |col| Step::Act(Action::Pick(Cell::new(0, col)));
    // The second undo only puts a pick back.
    [pick(1), pick(2), Step::Undo, pick(3), Step::Undo].into_iter().for_each(&mut take);
    [0, 1, 2, 3].map(pick).into_iter().for_each(take);
    assert_eq!(run.game().outcome(), Some(Outcome::Solved { moves: 3, ticks: 0 }));
}

#[test]
fn going_back_is_one_wrong_turn_however_far_and_by_whichever_way() {
    use Action::{Restart, TakeBack};
    let after = |rules, ways_back: &[&[Action]]| {
        let mut game = Ten::start(&Setup { rules, ..setup(4) }).unwrap();
        let (opening, solutions) = (game.board(), Solutions::of(game.board()));
        for &way_back in ways_back {
            for _ in 0..2 {
                let group = solutions.winning_groups(&game.board())[0];
                game.act(Action::Group(group), &mut Vec::new()).unwrap();
            }
            way_back.iter().for_each(|&action| game.act(action, &mut Vec::new()).unwrap());
            assert_eq!(game.board(), opening);
        }
        (game.wrong_turns(), game.moves().unwrap())
    };
    let ways: [&[Action]; 4] =
        [&[TakeBack, TakeBack], &[Restart], &[TakeBack, Restart], &[Restart, Restart]];
    for way in ways {
        assert_eq!(after(2, &[way]), (Some(1), 1), "{way:?}");
    }
    assert_eq!(after(2, &ways), (Some(4), 4));
    assert_eq!(after(1, &ways[..1]), (None, 2), "version 1 counted each group");
}

/// Tries every set of tiles, and keeps those that the rules allow to be picked as a group.
fn groups_by_brute_force(board: Board) -> Vec<Group> {
    let tiles = Vec::from_iter(board.tiles());
    let group = |bits: u32| {
        let chosen = tiles.iter().enumerate().filter(|(index, _)| bits >> index & 1 == 1);
        let (cells, digits): (Vec<Cell>, Vec<u8>) = chosen.map(|(_, &tile)| tile).unzip();
        (digits.iter().sum::<u8>() == 10).then_some(())?;
        let mut game = Ten::on_board(Mode::Puzzle, board);
        for _ in &cells {
            let is_new = |cell| game.picked().iter().all(|tile| tile.cell != cell);
            let &next = cells.iter().find(|&&cell| is_new(cell) && game.is_in_reach(cell))?;
            game.act(Action::Pick(next), &mut Vec::new()).unwrap();
        }
        assert_eq!(game.board(), board.without(cells.iter().copied().collect()));
        Some(cells.into_iter().collect())
    };
    (1..1 << tiles.len()).filter_map(group).collect()
}

#[test]
fn the_solver_sees_the_same_groups_and_falls_as_the_rules() {
    let mut random = Random::new(5);
    for shape in ["xxxxxx/xxxxxx", "xx/xx/xx/xx/xx/xx", "x..x/xxxx/xxxx"].repeat(4) {
        let digit =
            |mark| if mark == 'x' { char::from(b'1' + random.below(6) as u8) } else { mark };
        let board = Board::written(&String::from_iter(shape.chars().map(digit)));
        let (found, expected) = (board.groups(), groups_by_brute_force(board));
        assert!(found.len() == expected.len() && expected.iter().all(|it| found.contains(it)));
    }
}

#[test]
fn every_level_can_be_emptied_and_has_the_first_moves_that_are_listed() {
    for level in levels::all() {
        let (solutions, board) = (Solutions::of(level.board), level.board);
        let counts = [solutions.winning_groups(&board).len(), board.groups().len()];
        assert_eq!(counts.map(|it| it as u32), [level.winning_openings, level.openings], "{board}");
        assert_eq!(board.without(Group::default()), board, "a tile hangs in the air");
        let mut game = Ten::start(&setup(level.id.0)).unwrap();
        while let Some(group) = solutions.winning_groups(&game.board()).pop() {
            let expected = game.board().without(group);
            game.act(Action::Group(group), &mut Vec::new()).unwrap();
            assert_eq!(game.board(), expected);
        }
        assert_eq!(game.outcome(), Some(Outcome::Solved { moves: board.par(), ticks: 0 }));
    }
}

#[test]
fn the_levels_rise_from_three_groups_to_full_boards_and_ever_fewer_first_moves_win() {
    let all = &levels::all()[..levels::UNNAMED];
    assert_eq!(BTreeSet::from_iter(all.iter().map(|level| level.board)).len(), 60);
    assert_eq!((all[0].board.par(), all[59].board.tiles().count()), (3, 36));
    for pair in all.windows(2) {
        let [easier, harder] = [&pair[0], &pair[1]];
        assert!(
            easier.winning_openings * harder.openings >= harder.winning_openings * easier.openings
        );
    }
}

#[test]
fn any_play_with_undo_and_redo_loses_no_tile_and_resumes_exactly() {
    for place in [4, 20, 59] {
        let (mut run, mut random) = (Run::<Ten>::start(setup(place)).unwrap(), Random::new(3));
        let par = run.game().board().par();
        for _ in 0..400 {
            let cell = Cell::new(random.below(7) as i8 - 1, random.below(7) as i8);
            let step = match (random.below(8), random.pick(&run.game().board().groups())) {
                (0 | 1, _) => Step::Undo,
                (2, _) => Step::Redo,
                (4, None) => Step::Act(Action::Restart),
                (3, Some(group)) => Step::Act(Action::Group(group)),
                _ => Step::Act(Action::Pick(cell)),
            };
            _ = run.take(step, &mut Vec::new());
            run.tick(&mut Vec::new());
            let game = run.game();
            assert_eq!(game.board().par() + game.score(), par);
            assert_eq!(game.puzzle().unwrap().boards().pop(), Some(game.board()));
        }
        let replay = Replay::of(&run, &PlayerName::new(""));
        assert_eq!(Run::<Ten>::resume(&replay).unwrap().game(), run.game());
    }
}

#[test]
fn only_a_puzzle_takes_whole_groups_and_only_real_ones() {
    let group = |json| serde_json::from_str::<Action>(json).unwrap();
    let mut zen = Ten::on_board(Mode::Zen, Board::written("6464"));
    for action in [group(r#"{"group":3}"#), group(r#""take-back""#), group(r#""restart""#)] {
        assert_eq!(zen.act(action, &mut Vec::new()), Err(Refusal::NoGroup));
    }
    let act = |json| on("6464").act(group(json), &mut Vec::new());
    assert_eq!(act(r#"{"group":3}"#), Ok(()));
    for json in [r#"{"group":9}"#, r#"{"group":0}"#, r#"{"group":18446744073709551615}"#] {
        assert_eq!(act(json), Err(Refusal::NoGroup));
    }
}

#[test]
fn a_level_that_is_not_there_is_named() {
    for name in ["0", "73", "256", "x"] {
        let error = Setup::of::<Ten>(Mode::Puzzle, 0).on_level_named(name).unwrap_err();
        assert!(error.to_string().ends_with("its levels are 1 to 72"), "{error}");
    }
}

/// Replays, rankings and codes name a level by its place alone.
#[test]
fn the_list_is_pinned() {
    let text = String::from_iter(levels::all()[..60].iter().map(|level| level.board.to_string()));
    let sum = text.bytes().fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(sum, 118_419_494);
}
