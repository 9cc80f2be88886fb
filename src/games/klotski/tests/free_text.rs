use super::{Board, CLASSIC, PENNANT, board};
use crate::rules::{Random, notation};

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
    let wide = format!("{}/A........ A>0,0", ["........."; 7].join("/"));
    for (text, expected) in [
        ("AA./B./... A>1,0", "row 2 has 2 cells, where others have 3"),
        ("AAB\nAACC\nDE..\nFGHH\nA>1,0", "line 1: row 1 has 3 cells"),
        ("AABB\nAACC\nD.\nFGHH\nFGII\nA>1,0", "line 3: row 3 has 2 cells"),
        ("AA?B\nAACC\nDE..\nA>1,0", "line 1: row 1: \"?\" is not a cell"),
        ("AAB\n#..\n...\nA>1,0", "line 2: \"#\" begins a remark; a wall is \"*\""),
        ("A.A/... A>1,0", "row 1: the cells marked A do not form one piece"),
        ("A./.A A>0,0", "row 2: the cells marked A"),
        ("A.......... A>0,1", "at most 64 cells and 10 a side"),
        (&wide, "the tray is 8×9"),
        ("AA./... B>1,0", "names a piece that is not on the board"),
        ("AA./... A>1,2", "A's top left can be from 0,0 to 1,1"),
        ("AA./... A>-1,99999999999", "outside the tray"),
        ("AA./.*. A>1,0", "would put A on a wall"),
        ("AA./... A>1", "must give a row and a column"),
        ("AA./... A>1,NaN", "must give a row and a column"),
        ("AA./B.. A>1,0 B>0,0", "a board has one goal"),
        ("A>1,0\nAA.\n...", "line 1: the goal A>1,0 has no board before it"),
        ("AA./...", "any other tray needs a goal"),
    ] {
        let message = notation::read_one::<Board>(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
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
