use super::{CLASSIC, board};
use crate::{
    games::klotski::rules::{Event, Klotski, Refusal, board::Move, levels::Level, solver},
    rules::{Cell, Game, Metric, Outcome, Random, Setup},
};

fn classic() -> Klotski {
    Klotski::start(&Setup::new(Klotski::ID, 0)).unwrap()
}

fn go(piece: usize, row: i8, col: i8) -> Move {
    Move { piece, to: Cell::new(row, col) }
}

#[test]
fn consecutive_moves_of_a_piece_are_one_and_putting_it_back_is_free() {
    let (mut game, mut events) = (classic(), Vec::new());
    game.act(go(6, 4, 2), &mut events).unwrap();
    let path = vec![Cell::new(3, 1), Cell::new(4, 1), Cell::new(4, 2)];
    assert_eq!(events, [Event::Moved { piece: 6, path }]);
    game.act(go(6, 4, 1), &mut events).unwrap();
    assert_eq!((game.moves(), game.take_back()), (1, Some((go(6, 3, 1), go(6, 4, 1)))));
    game.act(go(6, 3, 1), &mut events).unwrap();
    assert_eq!((game.moves(), game.board().to_string().as_str()), (0, CLASSIC));
}

#[test]
fn paths_are_shortest_with_the_fewest_corners() {
    let open = board("A.BB/..BB/..../..../....");
    let described = &open.describe(&[go(0, 4, 3)])[0];
    assert_eq!(described, "A:DDDDRRR");
    assert_eq!(open.reachable(0).len(), 15);
    assert_eq!(board(CLASSIC).reachable(8), [Cell::new(4, 1), Cell::new(4, 2)]);
}

#[test]
fn impossible_moves_change_nothing() {
    let (mut game, mut events) = (classic(), Vec::new());
    assert_eq!(game.act(go(usize::MAX, 4, 1), &mut events), Err(Refusal::NoSuchPiece));
    for action in [go(1, 3, 1), go(6, 3, 1), go(6, 127, 127), go(1, -128, 0)] {
        assert_eq!(game.act(action, &mut events), Err(Refusal::Unreachable));
    }
    assert_eq!((game, events), (classic(), Vec::new()));
    assert_eq!(serde_json::to_string(&go(6, 4, 1)).unwrap(), "[6,[4,1]]");
}

#[test]
fn taking_back_and_repeating_retrace_any_play() {
    let mut random = Random::new(1);
    let (mut game, events) = (classic(), &mut Vec::new());
    for _ in 0..600 {
        let piece = random.below(10) as usize;
        if let Some(to) = random.pick(&game.board().reachable(piece)) {
            game.act(Move { piece, to }, events).unwrap();
        }
    }
    let (played, mut undone) = (game.clone(), Vec::new());
    while let Some((back, again)) = game.take_back() {
        game.act(back, events).unwrap();
        undone.push(again);
    }
    assert!(played.moves() > 5 && undone.len() == played.moves() as usize);
    assert_eq!(game.board(), classic().board());
    undone.into_iter().rev().for_each(|again| game.act(again, events).unwrap());
    assert_eq!(game, played);
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_win() {
    let (mut game, mut events) = (classic(), Vec::new());
    for step in solver::solve(game.board(), Metric::Moves).unwrap().unwrap() {
        assert_eq!(game.outcome(), None);
        game.tick(&mut events);
        game.act(step, &mut events).unwrap();
    }
    game.tick(&mut events);
    assert_eq!(events.last(), Some(&Event::Won));
    assert_eq!(game.outcome(), Some(Outcome::Solved { moves: 81, ticks: 80 }));
}

#[test]
fn levels_are_found_leniently_and_bad_setups_explained() {
    for name in ["the-escort", "Escort", " THE_ESCORT ", "ｅｓｃｏｒｔ", "前呼后拥"] {
        assert_eq!(Level::named(name).unwrap().id, "the-escort");
    }
    let refusal = |level: Option<&str>, board: Option<&str>| {
        let setup = Setup { board: board.map(Into::into), ..Setup::new(Klotski::ID, 0) };
        let setup = level.into_iter().try_fold(setup, Setup::on_level_named);
        setup.and_then(|setup| Klotski::start(&setup)).unwrap_err().to_string()
    };
    assert!(refusal(Some("hard"), None).contains("very-easy, easy, classic, the-escort"));
    assert!(refusal(Some("easy"), Some(CLASSIC)).contains("not both"));
    assert!(refusal(None, Some("..../..../..../.AA./.AA.")).contains("already solved"));
}

#[test]
fn a_level_is_found_by_the_name_that_each_language_shows() {
    use crate::engine::locale::{Language, Localizer};
    for language in Language::shipped() {
        for level in Level::all() {
            let name = Localizer::new(language).get(&format!("level-{}", level.id));
            assert_eq!(Level::named(&name), Ok(level));
        }
    }
}
