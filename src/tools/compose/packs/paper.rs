//! The `paper` pack plays flute, kalimba, music box and brushes, in the key of F.

use super::Pack;
use crate::tools::compose::{
    effects::Kit,
    instruments::{
        airy::{brush, flute, kalimba, music_box, pat, rustle, wind},
        physical::{burst, ray},
    },
    score::{Score, drive, part, pulse},
};

pub const PACK: Pack = Pack {
    name: "paper",
    keynote: 349.23,
    reverb_seconds: 1.7,
    looseness: 0.015,
    kit: Kit {
        tap: pat,
        thud: pat,
        swish: rustle,
        pluck: kalimba,
        bell: music_box,
        glint: music_box,
        boom: burst,
        beam: ray,
        singer: flute,
        clear: "3 5 6 5 1' -",
        win: "3 - 5 6 | 5 - 2' - | 1'",
        finale: "3 5 1' - | 6 1' 3' - | 2' 1' 6 2' | 1'",
        over: "5 3 | 2 - 3 1 | 6,",
    },
    drive: &[
        drive(music_box, 1, -6.0, "6, 3~ 1~ | 5 3~ 1~ | 6, 3~ 1~ | 6 5~ 2~"),
        drive(pat, -1, -7.0, "1 1~ 1~ | 5, . 1~"),
        drive(brush, 0, -18.0, ". 1 1~"),
    ],
    scores: &[HOME, KLOTSKI, EIGHT, GEMS, MAZE, TEN],
};

const HOME: Score = Score {
    role: "home",
    tempo: 84.0,
    beats_in_bar: 3,
    phrases: &[
        ("1 4, 1 5,", "3 - 5 | 6 - - 5 6 1' | 5 - 3 | 2 - ."),
        ("6, 4, 5, 1", "3 - 5 | 6 - - 1' 2' 1' | 5 - - 3 2 - | 1 - ."),
        ("4, 5, 6, 2", "1' - 6 | 2' - - 1' 6 5 | 6 - 3 | 2 - ."),
    ],
    form: "ABCCB",
    parts: &[
        part(flute, 0, 0.0, "xx.xx"),
        part(music_box, 1, -4.0, "..x.."),
        part(kalimba, -1, -3.0, "xxxxx").figure("1 . 5~ 1'~ 3'~ . | 1 . 5~ . 1'~ 5~").pan(-0.3),
        part(wind, -1, -13.0, "..xxx").figure("1+5"),
        part(brush, 0, -25.0, ".x.xx").beat(". 1 1~").pan(0.5),
    ],
};

const KLOTSKI: Score = Score {
    role: "klotski",
    tempo: 62.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 6, 4, 1", "5, 1 2 - | 3 - - . | 2 - - 3 1 - 6, - | 5, - . ."),
        ("6, 4, 2 5,", "6, 1 3 - | 6 - - . | 5 - - 6 3 - 1 - | 2 - . ."),
        ("4, 1 5, 1", ". 6 5 3 | 5 - . . | 2 - - 3 2 - 6, - | 1 - . ."),
    ],
    form: "ABC",
    parts: &[
        part(flute, 0, 0.0, "xx."),
        part(music_box, 0, -1.0, "..x"),
        part(kalimba, -1, -4.0, "xxx").figure("1 5~ . . | 1 . . 5~ 2'~ . 1'~ .").pan(-0.35),
        part(wind, -1, -10.0, "xxx").figure("1+5"),
        part(rustle, 0, -26.0, "x.x").beat(". | . | . | . . 1 -").pan(0.6),
        pulse(pat, -2, -7.0, "5 . . 5~ 1' . . . | 5 . . 5~ 1' . 5~ ."),
        pulse(brush, 0, -19.0, ". 1~ 1 . . 1~ 1 1~"),
    ],
};

const EIGHT: Score = Score {
    role: "eight",
    tempo: 104.0,
    beats_in_bar: 5,
    phrases: &[
        ("6, 4, 6, 5,", "6 3 5 6 - | 1' - 6 . . | 6 3 5 3 - | 2 - . . ."),
        ("6, 4, 2 6,", "6 3 5 6 - | 1' - 3' . . | 2' 1' 6 5 - | 6 - . . ."),
        ("2 1 4, 5,", "2 - - 3 5 | 3 - - . . | 1 - - 2 3 | 2 - - . ."),
    ],
    form: "ABCB",
    parts: &[
        part(kalimba, 0, 0.0, "xx.."),
        part(flute, 0, -2.0, "..x."),
        part(music_box, 0, -1.0, "...x"),
        part(kalimba, -1, -5.0, "xxxx").figure("1 . 5~ 1'~ .").pan(-0.35),
        part(wind, -1, -12.0, "xxxx").figure("1+5"),
        pulse(brush, 0, -20.0, ". . . 1 1~"),
        pulse(pat, -2, -7.0, "6 . 6~ 3 . | 6 . 6~ 3 3~"),
    ],
};

const GEMS: Score = Score {
    role: "gems",
    tempo: 104.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 6, 4, 5,", "3 5 1' 5 3' - 2' 1' | 6 - 1' - 3 - . . | 1 3 6 3 1' - 6 5 | 2 - 5 ."),
        ("1 4, 5, 1", "3 5 1' 5 3' - 2' 3' | 1' - 3' - 6 - . . | 5 6 2' 6 5 - 3 2 | 1 - 1'~ ."),
        ("2 6, 4, 5,", "6 - 5 6 | 1' - - . | 6 - 5 3 | 5 - - ."),
    ],
    form: "ABCAB",
    parts: &[
        part(music_box, 0, 0.0, "xx..x").echo(0.15),
        part(flute, 0, -1.0, "..x.."),
        part(kalimba, 0, 0.0, "...x."),
        part(kalimba, -1, -2.0, "xxxxx").figure("1 5~ 1'~ 5~ 3'~ 5~ 1'~ 5~").pan(-0.3),
        part(music_box, 1, -13.0, "..xx.").figure(". . . . . 5~ 1' 2'~").pan(-0.6).echo(0.3),
        part(wind, -1, -12.0, ".xx.x").figure("1+5"),
        pulse(brush, 0, -20.0, ". 1 . 1~"),
        pulse(pat, -2, -6.0, "5 . . 5~ 1' . 5~ ."),
    ],
};

const MAZE: Score = Score {
    role: "maze",
    tempo: 132.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 5, 6,", "3 . 3 6 - 5 3 . | 2 3 1 . 6, - . . | 2 . 2 5 - 3 2 . | 3 - . ."),
        ("6, 4, 5, 6,", "3 . 3 6 - 5 6 . | 1' 2' 1' . 6 - . . | 5 . 5 6 - 5 3 5 | 6 - . ."),
        ("4, 1 2 5,", "1' - - 6 - - 1' - | 5 - - . | 6 - - 2 - - 3 - | 5 - - ."),
    ],
    form: "ABCACB",
    parts: &[
        part(flute, 0, 0.0, "xxx..x"),
        part(music_box, 0, -1.0, "...xx."),
        part(kalimba, -1, -2.0, "xxxxxx").figure("1 5~ 1'~ 1 5~ 1'~ 1 5~").pan(-0.25).dry(),
        pulse(pat, -2, -8.0, "3 . . 3 . . 6 . | 3 . . 3 . 6~ 6 6~"),
        pulse(brush, 0, -19.0, "1~ . 1 1~ 1~ . 1 1~"),
        part(wind, -1, -12.0, "..x.xx").figure("1+5"),
    ],
};

const TEN: Score = Score {
    role: "ten",
    tempo: 112.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 4, 1 5,", "5 - 3 5 - 6 5 - - 1' - - | 6 - 5 3 - - | 5 - 3 1 - 2 3 - - 5 - - | 2 - . ."),
        (
            "1 4, 5, 1",
            "5 - 3 5 - 6 5 - - 1' - - | 3' - 2' 1' - - | 2' - 1' 6 - 5 3 - - 2 - - | 1 - . .",
        ),
        ("6, 2 4, 5,", "6 . 3 . | 2 - 3 6 - - - - - . . . | 1' . 6 . | 5 - 6 2' - - - - - . . ."),
    ],
    form: "ABCAB",
    parts: &[
        part(kalimba, 0, 0.0, "xx..x"),
        part(flute, 0, -2.0, "..xx."),
        part(kalimba, -1, -3.0, "xxxxx").figure("1 5+3'~ 5,~ 5+3'~").pan(-0.3),
        pulse(pat, -1, -15.0, "1 . 1~ ."),
        pulse(brush, 0, -20.0, "1~ . . 1 . 1~ 1~ . . 1 . 1~"),
        pulse(pat, -2, -7.0, "5 . . . . 5~ 5 . . . . ."),
    ],
};
