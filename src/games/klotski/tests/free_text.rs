use super::{Board, CLASSIC, PENNANT, board};
use crate::{
    games::klotski::rules::Klotski,
    rules::{Game, Random, Setup, notation},
};

#[test]
fn a_tray_is_read_as_people_type_it() {
    for text in [
        "aabb/aacc/de../fghh/fgii a>3,0",
        "ＡＡＢＢ／ＡＡＣＣ／ＤＥ．．／ＦＧＨＨ／ＦＧＩＩ　Ａ＞３，０",
        "AABB AACC DE__ FGHH FGII  A -> (3, 0)",
        "Pennant: AABB/AACC/DE../FGHH/FGII goal: A>3,0 # 59 moves",
        "12. AABB/AACC/DE../FGHH/FGII/A→3、0",
        r#"["AABB", "AACC", "DE..", "FGHH", "FGII", "A>3,0"]"#,
        "AABB/AACC/DE../FGHH/FGII\nA>3.0,0.0",
        "AABB\nAACC\nDE..\nFGHH\nFGII A>3,0",
        "Easy\nAABB\nAACC\nDE..\nFGHH\nFGII\nA>3,0",
        "PENNANT\n5x4\nAABB\nAACC\nDE..\nFGHH\nFGII\n\nGoal A > 3 0.",
        "\u{FEFF}My tray,,,\r\n,,,\r\nA,A,B,B\r\nA;A;C;C\r\n\r\nD\tE\t.\t.\r\nF G H H\r\nF,G,I,I\r\n\"A>3,0\",,,\r\n",
        "ペナント\n+----+\n|AABB|\n|AACC|\n|DE..|\n# half way\n|FGHH|\n|FGII|\n+----+\nゴール：A>3,0",
    ] {
        assert_eq!(board(text).to_string(), PENNANT, "{text}");
    }
}

#[test]
fn walls_numbers_and_narrow_trays_come_back_as_they_were_written() {
    for text in
        ["A*./AA./... A>1,1", "A.B. A>0,1", "A/./. A>2,0", "11/2./.. 1>2,0", "10 10 ./* 2 . 10>0,1"]
    {
        assert_eq!(board(text).to_string(), text);
    }
    assert_eq!(board("1 1 0\n2 0 0\n1>1,1").to_string(), "11./2.. 1>1,1");
    assert_eq!(board(&format!("{CLASSIC} B>3,1")), board(CLASSIC));
}

#[test]
fn a_file_may_mix_boards_with_and_without_goals() {
    let [classic, pennant] = [CLASSIC, PENNANT].map(|text| text.replace(['/', ' '], "\n"));
    let text = format!(
        "Level 1 -> easy\n{CLASSIC}\n{PENNANT}\n{classic}\n\n{pennant}\nNext\n{pennant}\n\nLast\n{classic}"
    );
    let read = notation::read_all::<Board>(&text).unwrap();
    assert_eq!(read, [CLASSIC, PENNANT, CLASSIC, PENNANT, PENNANT, CLASSIC].map(board));
}

#[test]
fn a_malformed_tray_is_refused_with_the_cause() {
    let wide = format!("{}/A........ A>0,0", ["........."; 10].join("/"));
    for (text, expected) in [
        ("AA./B./... A>1,0", "row 2 has 2 cells, where others have 3"),
        ("AAB\nAACC\nDE..\nFGHH\nA>1,0", "line 1: row 1 has 3 cells"),
        ("AABB\nAACC\nD.\nFGHH\nFGII\nA>1,0", "line 3: row 3 has 2 cells"),
        ("AA?B\nAACC\nDE..\nA>1,0", "line 1: row 1: \"?\" is not a cell"),
        ("AAB\n#..\n...\nA>1,0", "line 2: \"#\" begins a remark; a wall is \"*\""),
        ("A.A/... A>1,0", "row 1: the cells marked A do not form one piece"),
        ("A./.A A>0,0", "row 2: the cells marked A"),
        ("A.......... A>0,1", "at most 10 cells a side"),
        (&wide, "the tray is 11×9"),
        ("AA./... B>1,0", "names a piece that is not on the board"),
        ("AA./... A>1,2", "A's top left can be from 0,0 to 1,1"),
        ("AA./... A>-1,99999999999", "outside the tray"),
        ("AA./.*. A>1,0", "would put A on a wall"),
        ("AA./... A>1", "must give a row and a column"),
        ("AA./... A>1,NaN", "must give a row and a column"),
        ("A>1,0\nAA.\n...", "line 1: the goal A>1,0 has no board before it"),
        ("AA./...", "any other tray needs a goal"),
    ] {
        let message = notation::read_one::<Board>(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn a_line_that_could_be_a_title_or_a_row_is_named() {
    let rows = "..ABB\nCCAAD\nC.*ED\n.FFEG\n.HHIG\nA>3,0";
    for title in ["TRAY1", "LEVEL", "level", "Lorry", "NO.12", "12345", "Moves: 12345", "TRAY1\n"] {
        let message = refusal(&format!("# Mine\n{title}\n{rows}"));
        let expected = format!("line 2: \"{}\" could be a title or a row", title.trim());
        assert!(message.starts_with(&expected), "{title}: {message}");
    }
    for title in ["# TRAY1", "Tray 1", "Handy", "Worst", "Level\n", "By: Sammy", "5x5"] {
        assert_eq!(board(&format!("{title}\n{rows}")), board(rows), "{title}");
    }
    for row in ["JKLMN", "PqrsT", "OOUUZ", "T R A Y 1", "|TRAY1|", "Pq...", ".....\nTRAY1"] {
        let rows_read = board(&format!("{row}\n{rows}")).extent().rows as usize;
        assert_eq!(rows_read, 5 + row.lines().count(), "{row}");
    }
    assert_eq!(board("Pqq\nG..\n...\nG>0,2").to_string(), "PQQ/G../... G>0,2");
}

#[test]
fn no_row_is_passed_over_in_silence() {
    for (text, expected) in [
        ("Pq..\nG..\n...\nG>0,2", "line 1: row 1 has 4 cells"),
        ("p?.\nG..\n...\nG>0,2", "line 1: row 1: \"?\" is not a cell"),
        ("AB.\n???\nG..\nG>0,2", "line 1: \"AB.\" could be a title or a row"),
        ("AB./C..\nG../... G>0,2", "line 1: \"AB./C..\" could be a title or a row"),
        ("2 2\n1 0\n3 0\n1>1,1", "line 1: \"2 2\" could be a title or a row"),
        ("AB\nCD\n--\nA>1,0", "line 1: the board has no empty cell"),
        ("A,B,\nC,,D\nA>1,0", "line 1: the board has no empty cell"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text}: {}", refusal(text));
    }
    assert!(notation::read_all::<Board>("KL.M\nABBC\nABBC\nDEEF\nDGHF\nI..J").is_err());
}

#[test]
fn no_caption_is_taken_for_pieces() {
    assert_eq!(board("B...\nCC..\ngoal\nB>1,3").to_string(), "B.../CC.. B>1,3");
    for (text, expected) in [
        ("0,1,2\nA,.,.\nB,.,.\nA>0,2", "line 1: \"0,1,2\" could be a title or a row"),
        ("B...\nCC..\nThen\nB>1,3", "line 3: \"Then\" could be a title or a row"),
        ("0 A .\n1 B .\n2 . .\nA>2,1", "line 1: the first column could be pieces or"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text}: {}", refusal(text));
    }
}

#[test]
fn a_letter_in_both_cases_is_refused_where_it_could_be_two_pieces() {
    for (text, expected) in [
        ("*G*\n*aA\n**.\nG>1,1", "line 2: row 2: a and A could be one piece or two"),
        ("A.a/... A>1,0", "row 1: A and a could be one piece or two"),
        ("ABBC/aBBC/DEEF/DGHF/I..J", "row 2: A and a could be one piece or two"),
        ("ABBC/ABBC/DEEF/DGHF/a..J", "row 5: A and a could be one piece or two"),
    ] {
        assert!(refusal(text).starts_with(expected), "{text}: {}", refusal(text));
    }
    assert_eq!(board("Gq./.q. g>1,0").to_string(), "GQ./.Q. G>1,0");
}

#[test]
fn a_stored_run_keeps_the_board_that_it_was_played_on() {
    for (typed, played) in [
        ("G../aA. G>1,2", "G../AA. G>1,2"),
        ("ABBC/aBBC/DEEF/DGHF/I..J", CLASSIC),
        ("Pqq\nG..\n...\nG>0,2", "G../... G>0,2"),
        ("TOP\nG..\nG>1,2", "TOP/G.. G>1,2"),
    ] {
        let run = Klotski::start(&Setup::new(Klotski::ID, 0).on_board(typed)).unwrap();
        assert_eq!(run.board().to_string(), played);
    }
}

#[test]
fn boards_are_read_as_collections_draw_them() {
    let small = ".AA./.AA./.BC./..../....";
    let moved = format!("{CLASSIC} B>0,0");
    let classic = CLASSIC.replace('/', "\n");
    for (text, expected) in [
        ("######\n#.AA.#\n#.AA.#\n#.BC.#\n#....#\n#....#\n######", small),
        ("Mine\n######\n# AA #\n# AA #\n# BC #\n#    #\n#    #\n##  ##\n", small),
        ("+----+\n| AA |\n|.AA.|\n| BC |\n|    |\n|    |\n+----+", small),
        ("+-+-+\n|A|B|\n| | |\n+-+-+\nA>1,1", "AB/.. A>1,1"),
        ("+-+-+\n|A|B|\n| | |\n+-+-+\n| | |\n+-+-+\nA>1,1", "AB/.. A>1,1"),
        ("|   |   |\n|---|---|\n| A |   |\n|   |   |\nA>1,1", "A./.. A>1,1"),
        ("AB.\nC..\n\n...\n..A", "AB./C.. A>1,2"),
        ("Start\n.A*\nAA.\n...\nGoal:\n..*\n..A\n.AA\n", ".A*/AA./... A>1,1"),
        (&format!("{classic}\ngoal\nBB..\nBB..\n....\n....\n...."), &moved),
        (&format!("########\n# Mine #\n########\n{CLASSIC}"), CLASSIC),
    ] {
        assert_eq!(board(text).to_string(), expected, "{text}");
    }
    for (text, expected) in [
        ("#####\n#A..#\n#B..#\n#####\nA>1,1", "line 1: \"#\" begins a remark, and frames only"),
        (&format!("{classic}\n\nBB..\nBB..\n....\n....\n...."), "line 7: this could be a board"),
        ("AB.\nC..\n\n...\n.AA", "any other tray needs a goal"),
    ] {
        assert!(refusal(text).contains(expected), "{text}: {}", refusal(text));
    }
}

fn refusal(text: &str) -> String {
    notation::read_one::<Board>(text).expect_err(text).to_string()
}

#[test]
fn damaged_text_is_refused_or_read_as_a_sound_tray() {
    let (mut random, mut accepted) = (Random::new(1), 0);
    let noise: Vec<_> = "AZb./\n\n *#:>-019,娘é".chars().collect();
    for _ in 0..3000 {
        let mut text: Vec<_> = "AA*B/A.BB/C... A>1,2".chars().collect();
        for _ in 0..=random.below(3) {
            let at = random.below(text.len() as u32) as usize;
            text.splice(at..at + random.below(2) as usize, random.pick(&noise));
        }
        if let Ok(read) = notation::read_one::<Board>(&String::from_iter(text)) {
            assert_eq!(board(&read.to_string()), read);
            accepted += 1;
        }
    }
    assert!(accepted > 100, "{accepted}");
}
