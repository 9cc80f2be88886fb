use super::{Board, CLASSIC, board};
use crate::{
    games::klotski::rules::{
        Klotski, Refusal,
        board::{MOST_GOALS, Move},
        draft::{Draft, Misfit, Unready},
        solver::solve,
    },
    rules::{Cell, Game, Metric, Phase, Setup, notation, share},
};

const BOTH: &str = "PQ./R.. P>1,2 Q>1,0 R>|";

fn length(text: &str) -> Option<usize> {
    solve(&board(text), Metric::Moves).unwrap().map(|moves| moves.len())
}

fn start(text: &str) -> Klotski {
    Klotski::start(&Setup::new(Klotski::ID, 0).on_board(text)).unwrap()
}

#[test]
fn all_goals_must_hold_at_once() {
    assert_eq!(length("A.B\n*.*\nA>0,2 B>0,0"), Some(3));
    assert_eq!(length("A.B A>0,2 B>0,0"), None);
    let mut game = start("A.B/... A>1,0 B>1,2");
    let phases = [(0, [1, 0]), (0, [0, 0]), (1, [1, 2]), (0, [1, 0])].map(|(piece, to)| {
        game.act(Move { piece, to: to.into() }, &mut Vec::new()).unwrap();
        game.phase()
    });
    assert_eq!(phases, [Phase::Playing, Phase::Playing, Phase::Playing, Phase::Won]);
}

#[test]
fn a_piece_on_a_rail_never_leaves_its_line() {
    let mut game = start("AB./... A>0,2 A>-");
    for to in [[1, 0], [0, 2]] {
        let refusal = game.act(Move { piece: 0, to: to.into() }, &mut Vec::new());
        assert_eq!(refusal, Err(Refusal::Unreachable));
    }
    let lengths = ["", "A>-", "A>|", "A>- B>-"].map(|it| length(&format!("AB./... A>0,2 {it}")));
    assert_eq!(lengths, [Some(1), Some(2), None, None]);
}

#[test]
fn goals_and_rails_are_read_as_people_type_them() {
    for text in [
        BOTH,
        "PQ./R..\nP>1,2\nQ>1,0\nR>|",
        "PQ.\nR..\n\ngoal: P -> (1, 2)\n\ngoal: Q -> (1, 0)\nrail: R > |",
        "PQ./R.. P>1,2 Q>1,0\nR -> Vertical",
        "```csv\nP,Q,.\nR,.,.\nP>1,2\nQ>1,0\nR>|\n```",
        "pq./r.. r>| p>1,2, q>1,0",
        "PQ./R.. P>1,2; Q>1,0; R>↕",
        "PQ.\nR..\nGoals:\nP>1,2 and Q>1,0\nRails:\nR>|",
        "ＰＱ．／Ｒ．．　Ｐ＞１，２　Ｑ＞１，０　Ｒ＞｜",
        "P,Q,.\r\nR,.,.\r\n\"P>1,2\",,\r\n\"Q>1,0\",,\r\nR>|,,\r\n",
    ] {
        assert_eq!(board(text).to_string(), BOTH, "{text}");
    }
    assert_eq!(board("QPP\n...\ngoal\n..Q\nPP.").to_string(), "QPP/... P>1,0 Q>0,2");
    assert_eq!(board(&format!("{CLASSIC} E>-")).to_string(), format!("{CLASSIC} B>3,1 E>-"));
    let file = format!("{BOTH}\nPQ.\nR..\nP>1,2\nQ>1,0\nR>|\n\n{CLASSIC}");
    assert_eq!(notation::read_all::<Board>(&file).unwrap(), [BOTH, BOTH, CLASSIC].map(board));
}

#[test]
fn goals_and_rails_that_make_no_sense_are_refused_with_the_cause() {
    for (clauses, expected) in [
        ("P>1,2 P>1,1", "the goal P>1,1 is a second goal for one piece"),
        ("P>1,2\nQ>1,2", "line 2: the goal Q>1,2 overlaps the goal of P"),
        ("P>1,2 Z>-", "the rail Z>- names a piece that is not on the board"),
        ("P>1,2 R>- R>|", "the rail R>| is a second rail for one piece"),
        ("R>-", "also needs a goal"),
        ("P>1,2 R>up", "a rail is A>- or A>|"),
        ("P>1,2 Q>1", "must give a row and a column"),
    ] {
        let message = notation::read_one::<Board>(&format!("PQ./R.. {clauses}")).unwrap_err();
        assert!(message.to_string().contains(expected), "{clauses}: {message}");
    }
}

#[test]
fn a_released_code_keeps_its_goals_and_its_rail() {
    let setup = share::decode("61JM-BPKZ-P07T-6", &[Klotski::ID]).unwrap();
    assert_eq!(setup.board.unwrap(), "AB./C.. A>1,2 B>1,0 C>|");
}

#[test]
fn the_fullest_board_with_every_rail_and_the_most_goals_fits_in_a_code() {
    let cells = Vec::from_iter((1..100).map(|name| name.to_string()).chain([".".into()]));
    let rows = Vec::from_iter(cells.chunks(10).map(|row| row.join(" "))).join("/");
    let goals = (100 - MOST_GOALS..100).map(|name| format!(" {name}>{},{}", name / 10, name % 10));
    let rails = (1..100).map(|name| format!(" {name}>|"));
    let fullest = board(&(rows + &String::from_iter(goals.chain(rails))));
    let code = share::encode(&Setup::new(Klotski::ID, 0).on_board(&fullest)).unwrap();
    assert!(board(&share::decode(&code, &[Klotski::ID]).unwrap().board.unwrap()).is_like(&fullest));
    let mut draft = Draft::from(fullest);
    assert_eq!(draft.add_goal(draft.pieces()[0], Cell::new(0, 0)), Err(Misfit::TooManyGoals));
}

#[test]
fn a_draft_keeps_a_goal_and_a_rail_with_their_piece() {
    let mut draft = Draft::from(board(BOTH));
    let (second, third) = (draft.pieces()[1], draft.pieces()[2]);
    draft.shift(third, Cell::new(1, 1)).unwrap();
    assert_eq!(draft.to_string(), "PQ./.R. P>1,2 Q>1,0 R>|");
    assert_eq!(draft.resized(1, 3).unwrap().to_string(), "PQ. P>0,1");
    draft.add_goal(second, Cell::new(1, 2)).unwrap();
    assert_eq!((draft.board(), draft.can_be_written()), (Err(Unready::GoalsOverlap), false));
    draft.remove(second.cell);
    assert_eq!(draft.to_string(), "P../.R. P>1,2 R>|");
}
