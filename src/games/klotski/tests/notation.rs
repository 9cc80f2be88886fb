use super::{Board, CLASSIC, board};
use crate::rules::{Random, notation};

#[test]
fn boards_are_read_as_people_type_them() {
    for text in [
        "abbc/ABBC/deef/dghf/i..j",
        "ＡＢＢＣ／ＡＢＢＣ／ＤＥＥＦ／ＤＧＨＦ／Ｉ．．Ｊ",
        "ABBCABBCDEEFDGHFI..J",
        "ABBC ABBC DEEF DGHF I..J",
        "Classic: ABBC/ABBC/DEEF/DGHF/I..J # the usual one",
        r#"["ABBC", "ABBC", "DEEF", "DGHF", "I..J"]"#,
        "\u{FEFF}My best puzzle\r\n\r\nA,B,B,C\r\nA;B;B;C\r\nD\tE\tE\tF\r\n\r\nD G H F\r\nI . . J\r\n",
        "Easy\nABBC\nABBC\nDEEF\nDGHF\nI..J",
        "横刀立马\n# five rows\nABBC\rABBC\rDEEF\rDGHF\rI..J",
        "Saved 2024/01/02\n+----+\n|ABBC|\n|ABBC|\n|DEEF|\n|DGHF|\n|I..J|\n+----+",
        "上 娘 娘1 上/下 娘2 娘3 下/上 左 右 上/下 単 単 下/単 空 空 単",
        "上娘娘１上\n下娘２娘３下\n上左右上\n下単単下\n単空空単",
    ] {
        assert_eq!(board(text).to_string(), CLASSIC, "{text}");
    }
}

#[test]
fn a_file_holds_boards_by_line_or_by_block() {
    let grid = CLASSIC.replace('/', "\n");
    let text = format!("{CLASSIC}\n{CLASSIC}\n\nSecond set\n{grid}\n{grid}\nLast one here\n{grid}");
    assert_eq!(notation::read_all::<Board>(&text).unwrap(), vec![board(CLASSIC); 5]);
}

#[test]
fn malformed_boards_name_the_row_and_the_cause() {
    for (text, expected) in [
        ("ABBC/ABB/DEEF/DGHF/I..J", "row 2 has 3 cells"),
        ("ABBC ABBC DEEFF DGHF I..J", "row 3 has 5 cells"),
        ("ABB\nABBC\nDEEF\nDGHF\nI..J", "line 1: row 1 has 3 cells"),
        ("ABBC/ABBC/DEEF/DGHF", "has 4 rows"),
        ("ABBC/ABBC/DEEF/DGHF/I..J/....", "has 6 rows"),
        ("# one\nABBC\nABBC\nDEEF\nD?HF\nI..J", "line 5: row 4: \"?\" is not a cell"),
        ("ABBC/ABBC/DEEF/DGHF/G..J", "row 5: the cells marked G do not form one piece"),
        ("ABBC/ABBC/DEEF/DEEF/I..J", "row 3: E is a second 2×2"),
        ("ABBC/AKKC/DEEF/DGHF/I..J", "no 2×2"),
        ("上娘娘1上/単娘2娘3下/上左右上/下単単下/単空空単", "row 1: 上 lacks the rest"),
        ("ABBC/ABBC/DEEF/DGHF/I.J\nABBC/ABBC/DEEF/DGHF/I..J", "line 1: row 5 has 3 cells"),
        ("ABBC\nABBC\n\nABBC\nABBC\nDEEF\nDGHF\nI..J", "line 1: the board has 2 rows"),
        ("ABBC/ABBC/DEEF/DGHF/I..J\noops\nABBC/ABBC/DEEF/DGHF/I..J", "line 2:"),
        (" # nothing\n", "no board"),
    ] {
        let message = notation::read_one::<Board>(text).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn damaged_text_is_refused_or_read_as_a_sound_board() {
    let mut random = Random::new(1);
    let noise: Vec<_> = "AZb./\n\n #:娘1上下左右空,é".chars().collect();
    for _ in 0..3000 {
        let mut text: Vec<_> = CLASSIC.chars().collect();
        for _ in 0..=random.below(4) {
            let at = random.below(text.len() as u32) as usize;
            text.splice(at..at + random.below(2) as usize, random.pick(&noise));
        }
        if let Ok(read) = notation::read_one::<Board>(&String::from_iter(text)) {
            assert_eq!(board(&read.to_string()), read);
        }
    }
}
