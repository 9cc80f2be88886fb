use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn spawn(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_karakuri"));
    command.arg("solve").args(args);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, input: &[u8]) -> Ran {
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn solve(args: &[&str], input: &[u8]) -> Ran {
    finish(spawn(args), input)
}

#[test]
fn classic_takes_81_moves_90_slides_or_116_steps() {
    for (metric, length) in [("moves", 81), ("slides", 90), ("steps", 116)] {
        let ran = solve(&["klotski", "Classic", "--metric", metric, "--json"], b"");
        let answer: Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!((ran.status, &answer["length"]), (0, &json!(length)));
        assert_eq!(answer["moves"].as_array().unwrap().len(), length);
    }
}

#[test]
fn moves_are_written_with_the_users_letters() {
    assert_eq!(solve(&["klotski", "..../..../qq../qq../x..."], b"").out, "1 move: Q:RD\n");
    let won = solve(&["klotski", "..../..../..../.AA./.AA.", "--json"], b"");
    assert_eq!(won.out, "{\"solvable\":true,\"length\":0,\"moves\":[]}\n");
}

#[test]
fn standard_input_gives_a_line_per_board_and_status_1_if_any_is_unsolvable() {
    for args in [&["eight", "--json"][..], &["eight", "--json", "--file", "-"]] {
        let ran = solve(args, b"213456780\n123456078\n");
        let lines =
            "{\"solvable\":false}\n{\"solvable\":true,\"length\":2,\"moves\":[\"L\",\"L\"]}\n";
        assert_eq!((ran.status, ran.out.as_str()), (1, lines));
        assert!(ran.err.contains("unsolvable"));
    }
}

#[test]
fn a_board_needs_no_quotes() {
    assert_eq!(solve(&["eight", "123", "456", "078"], b"").out, "2 moves: L L\n");
}

#[test]
fn a_utf16_file_is_read_and_its_mistakes_are_located() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("盤.txt");
    let solve_file = |text: &str| {
        let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        std::fs::write(&path, bytes).unwrap();
        solve(&["eight", "--file", path.to_str().unwrap()], b"")
    };
    assert_eq!(solve_file("\u{FEFF}My board\r\n1 2 3\r\n4 5 6\r\n7 0 8\r\n").out, "1 move: L\n");
    let ran = solve_file("\u{FEFF}My board\r\n1 2 3\r\n4 5\r\n7 0 8\r\n");
    assert_eq!((ran.status, ran.out.as_str()), (2, ""));
    assert!(ran.err.contains("盤.txt: line 3: row 2 has 2 cells"), "{}", ran.err);
}

#[test]
fn unusable_input_gives_status_2_and_the_cause() {
    let cases: [(&[&str], &[u8], &str); 8] = [
        (&["klotski", "clasic"], b"", "its levels are: very-easy"),
        (&["klotski", "ABBC/ABB/DEEF/DGHF/I..J"], b"", "row 2 has 3 cells"),
        (&["klotski", "easy", "--metric", "hops"], b"", "moves, slides and steps"),
        (&["eight", "--file", "missing.txt"], b"", "cannot read missing.txt"),
        (&["klotski", "campaign-121"], b"", "campaign-1 to campaign-120"),
        (&["fifteen", "1 2 3 4/5 6 7 8/9 10 11/13 14 15 0"], b"", "row 3 has 3 cells"),
        (&["eight"], b"", "no board"),
        (&["eight"], b"\x82\x50\x82\x51", "save the file as UTF-8"),
    ];
    for (args, input, cause) in cases {
        let ran = solve(args, input);
        assert!(ran.status == 2 && ran.err.contains(cause), "{args:?}: {}", ran.err);
    }
}

#[test]
fn a_closed_output_pipe_ends_quietly() {
    let mut child = spawn(&["eight"]);
    drop(child.stdout.take());
    let ran = finish(child, b"867254301\n");
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/boards/{name}.txt", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

#[test]
fn klotski_is_read_as_other_programs_write_it() {
    let others = [
        "1 2 2 3/1 2 2 3/4 5 5 6/4 7 8 6/9 -1 -1 10",
        "7. ABBC/ABBC/DEEF/DGHF/I..J",
        "5x4\n2113\n2113\n4556\n4786\n9@@0",
        "2001\nABBC\nABBC\nDEEF\nDGHF\nI..J",
    ];
    let samples = ["at-empty", "zero-empty", "id-matrix", "digits"].map(sample);
    for text in samples.into_iter().chain(others.map(Vec::from)) {
        let ran = solve(&["klotski"], &text);
        assert!(ran.out.starts_with("81 moves") && ran.out.lines().count() == 1, "{}", ran.err);
    }
    for name in ["横刀立马", "橫刀立馬", "横刀立馬"] {
        assert!(solve(&["klotski", name], b"").out.starts_with("81 moves"), "{name}");
    }
}

#[test]
fn a_notation_that_is_not_read_is_answered_with_ours() {
    for name in ["shape-codes", "arrows", "hex"] {
        let ran = solve(&["klotski"], &sample(name));
        assert!(ran.status == 2 && ran.err.contains("ABBC/ABBC/DEEF/DGHF/I..J"), "{}", ran.err);
    }
}

#[test]
fn tiles_may_come_with_a_number_a_size_or_another_blank() {
    let others = [
        "1 2 3/4 5 6/7 x 8",
        "1234567X8",
        "3x3\n1,2,3\n4,5,6\n7,*,8",
        "12) 123456708",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | 5 | 6 |\n+---+---+---+\n| 7 |   | 8 |\n+---+---+---+",
    ];
    for text in others.map(Vec::from).into_iter().chain([sample("size-line")]) {
        let ran = solve(&["eight"], &text);
        assert_eq!(ran.out, "1 move: L\n", "{}", ran.err);
    }
}

#[test]
fn text_in_a_first_row_is_reported_there() {
    for first in ["a b c", "one two three", "1 two 3", "abc"] {
        let ran = solve(&["eight"], format!("{first}\n4 5 6\n7 8 0").as_bytes());
        assert!(ran.status == 2 && ran.err.contains("line 1: row 1"), "{}", ran.err);
    }
}

#[test]
fn a_fifteen_board_for_the_other_goal_says_so() {
    let ran = solve(&["fifteen"], &sample("blank-first"));
    assert_eq!((ran.status, ran.out.as_str()), (1, "unsolvable\n"));
    assert!(ran.err.contains("a goal with the blank first"), "{}", ran.err);
}

#[test]
fn play_reads_a_board_as_solve_does() {
    use crate::support::{Game, karakuri, outcome};

    let mut game = Game::headless(&["play", "klotski", "--board", "Pqq\nG..\n...\nG>0,2"]);
    assert_eq!(game.state()["board"], "PQQ/G../... G>0,2");
    let (data, clash) = (tempfile::tempdir().unwrap(), "*G*/*aA/**. G>1,1");
    let args = ["play", "klotski", "--headless", "--board", clash];
    let (status, _, errors) = outcome(&mut karakuri(data.path(), &args));
    assert!(status == 2 && errors.contains("a and A could be one piece or two"), "{errors}");
    assert_eq!(solve(&["klotski", clash], b"").err, errors);
}
