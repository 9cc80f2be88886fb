//! The `pond` pack plays a tongue drum, wet glass and drops over trickling water, in E flat.

use super::Pack;
use crate::tools::compose::{
    effects::Kit,
    instruments::physical::{crystal, harp, ray},
    score::{Score, drive, part, pulse},
    water::{bamboo, brook, drip, jar, plop, rim, splash, tongue, wash},
};

pub const PACK: Pack = Pack {
    name: "pond",
    keynote: 311.13,
    reverb_seconds: 3.2,
    looseness: 0.012,
    kit: Kit {
        tap: drip,
        thud: plop,
        swish: wash,
        pluck: tongue,
        bell: jar,
        glint: crystal,
        boom: splash,
        beam: ray,
        singer: jar,
        clear: "1 3 5 2' 1' 5'",
        win: "3 5 6 1' | 2' - 3' 5' | 3'+1'",
        finale: "5 1' 2' 3' | 6 1' 3' 6' | 5' 3' 2' 5 | 1'+5'",
        over: "1' 6 | 5 - 3 2 | 6,",
    },
    drive: &[
        drive(bamboo, 0, -6.0, "6 3~ 5~ 3~ | 1' 3~ 6~ . | 6 3~ 5~ 3~ | 2' 6~ 1'~ 6~"),
        drive(jar, 1, -10.0, ". 3 | . 6 | . 5 | . 2").echo(0.3),
        drive(plop, -2, -9.0, "6, . | . 3~"),
    ],
    scores: &[HOME, KLOTSKI, EIGHT, GEMS, MAZE, TEN],
};

const HOME: Score = Score {
    role: "home",
    tempo: 78.0,
    beats_in_bar: 3,
    phrases: &[
        ("1 4, 1 5,", "3 - 5 - 2' - | 1' - 6 | 5 - - 3 2 3 | 2 - ."),
        ("6, 4, 5, 1", "3 - 5 - 2' - | 3' - 1' | 2' - - 1' 6 5 | 5 - ."),
        ("4, 1 2 5,", "6 1' 3' | 2' - 5 | 6 - - 5 3 5 | 2 - ."),
        ("6, 4, 5, 1", "1 - 3 - 6 - | 5 - 3 | 2 - - 3 5 2 | 1 - ."),
    ],
    form: "ABCD",
    parts: &[
        part(jar, 0, 0.0, "xx.x").echo(0.3),
        part(rim, 0, -3.0, "..x."),
        part(tongue, -1, -4.0, "xxxx").figure("1 5~ 1' 2'~ 5' 1'~").pan(-0.3),
        part(rim, 0, -12.0, ".x.x").figure("1+5").pan(0.35),
        part(drip, 0, -16.0, "x.xx").figure(". . . 5 . . | . . . . 1' 5~").pan(0.6).echo(0.6),
        part(brook, 0, -22.0, "xxxx").beat("1").pan(-0.5),
    ],
};

const KLOTSKI: Score = Score {
    role: "klotski",
    tempo: 60.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 4, 6, 5,", "5 - . 1' 2' - . . | 6 - . . | . . 3 5 6 - 3' - | 2' - . ."),
        ("4, 1 2 5,", "3' - . 2' 1' - . . | 5 - . . | . . 6 1' 6 - 3 - | 5 - - 2"),
        ("4, 1", "3 - . 5 6 - 2 - | 1 - . ."),
    ],
    form: "ABC",
    parts: &[
        part(jar, 0, 0.0, "xxx").echo(0.45),
        part(rim, 0, -7.0, "xxx").figure("1+5").pan(0.25),
        part(tongue, -1, -5.0, "xxx").figure("1 . 5~ . . 2'~ . .").pan(-0.3),
        part(bamboo, 0, -17.0, "xx.").beat(". | . | . | . . . . . . 1 1~").pan(0.6).echo(0.3),
        part(brook, 0, -23.0, "xxx").beat("1").pan(-0.5),
        pulse(plop, -2, -6.0, "1 . . 1~ 5 . . ."),
        pulse(bamboo, 0, -15.0, ". . 5~ . . . 1 . | . . 5~ . . 5~ 1 ."),
    ],
};

const EIGHT: Score = Score {
    role: "eight",
    tempo: 100.0,
    beats_in_bar: 5,
    phrases: &[
        ("2 2 1 1", "2 6 - 5 6 | 2' - - 6 . | 1 5 - 3 5 | 1' - - . ."),
        ("4, 5, 2 2", "6 1' - 3' 2' | 5 - 6 1' - | 6 - 5 3 5 | 2 - - . ."),
        ("6, 4, 1 5,", "3' - - 1' - | 6 - - 1' - | 5 - - 3 - | 2 - - . ."),
    ],
    form: "ABC",
    parts: &[
        part(tongue, 0, 0.0, "xx.").echo(0.25),
        part(rim, 0, -3.0, "..x"),
        part(harp, -1, -5.0, "xxx").figure("1 . 5~ 1' 5~").pan(-0.25),
        part(jar, 1, -13.0, ".xx").figure(". . . . 5 | . . 1' . .").pan(0.5).echo(0.5),
        part(drip, 0, -16.0, "xxx").figure(". . . 1 . . . . 5~ .").pan(0.4).echo(0.4),
        part(brook, 0, -24.0, "xxx").beat("1").pan(-0.5),
        pulse(plop, -2, -6.0, "2 . 2~ 6 ."),
        pulse(bamboo, 0, -15.0, ". 6~ . . 2 | . 6~ . 6~ 2"),
    ],
};

const GEMS: Score = Score {
    role: "gems",
    tempo: 100.0,
    beats_in_bar: 4,
    phrases: &[
        ("4, 1 5, 6,", "6 . 1' 3' - 2' 1' . | 5 - - 3 5 - . . | 5 . 6 2' - 1' 6 . | 1' - . ."),
        ("4, 1 5, 1", "6 . 1' 3' - 5' 6' . | 5' - - 3' 1' - . . | 2' . 3' 2' - 6 5 . | 1' - . ."),
        ("2 6, 4, 5,", "2' - - 3' | 1' - - 6 | 3' - 1' 6 | 5 - - ."),
    ],
    form: "ABCB",
    parts: &[
        part(jar, 0, 0.0, "xx..").echo(0.35),
        part(rim, 0, -3.0, "..x."),
        part(tongue, 0, -1.0, "...x").echo(0.35),
        part(tongue, -1, -6.0, "xxxx").figure("1' 5'~ . 1'' . 5'~ 2'' 5'~").pan(-0.4),
        part(harp, -1, -5.0, "xxxx").figure("1 - - 1~ - - 5~ -").dry(),
        part(drip, 0, -14.0, ".xxx").figure(". 1' . . 5 . 1'~ 2'~").pan(0.5).echo(0.5),
        pulse(plop, -2, -7.0, "1 . . . 1~ . . ."),
        part(brook, 0, -24.0, "xxxx").beat("1").pan(0.5),
        pulse(bamboo, 0, -13.0, ". . 5 . . 1~ 5 ."),
    ],
};

const MAZE: Score = Score {
    role: "maze",
    tempo: 126.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 5, 5,", "6, 1 3 . 6 . 5 3 | 5 6 . 3 - - . . | 5, 1 2 . 5 . 3 2 | 3 2 . 5, - - . ."),
        ("4, 5, 6, 6,", "6 1' 3' . 2' . 1' 6 | 5 6 . 2' - - . . | 1' . 6 5 3 . 5 . | 6 - . ."),
        ("2 1 4, 5,", "2' - - 6 | 1' - - 5 | 6 - 1' 3' | 2' - - ."),
    ],
    form: "ABCAB",
    parts: &[
        part(tongue, 0, 0.0, "xx..x").echo(0.2),
        part(rim, 0, -3.0, "..x.."),
        part(jar, 0, -1.0, "...x.").echo(0.35),
        part(harp, -1, -3.0, "xxxxx").figure("1 . 1~ 5 . 1 5~ 1'~").dry(),
        part(drip, 0, -11.0, ".xxxx").figure("1' . 5~ 1' . 5~ 2' 5~").pan(0.45).echo(0.3),
        pulse(plop, -2, -7.0, "1 . . 1~ 1 . . ."),
        pulse(bamboo, 0, -15.0, ". . 1 . . . 1 . | . . 1 . . 5~ 1 5~"),
        part(brook, 0, -22.0, "xxxxx").beat("1").pan(-0.5),
    ],
};

const TEN: Score = Score {
    role: "ten",
    tempo: 112.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 5, 4, 5,", "1 2 3 5 . 3 . 5 | 2 . 5 . 6 5 . . | 1 3 6 1' . 6 . 3 | 5 - . ."),
        ("6, 4, 5, 1", "3' . 1' 6 . 1' . 3' | . 1' 6 . 3 . . . | 2 3 5 6 . 2' . 6 | 1' - . ."),
        ("4, 1 2 5,", "6 - 3' - | 2' 1' 5 - | 6 - 2' 3' | 2' - . ."),
    ],
    form: "ABCB",
    parts: &[
        part(tongue, 0, 0.0, "xx..").echo(0.25),
        part(jar, 0, -1.0, "..xx").echo(0.35),
        part(harp, -1, -4.0, "xxxx").figure("1 . . 5~ 1' . 5~ .").dry(),
        part(rim, 0, -13.0, ".xxx").figure("1+5").pan(-0.3),
        part(drip, 0, -13.0, "xxxx").figure(". 1' . 5").pan(0.45).echo(0.3),
        pulse(bamboo, 0, -19.0, "1 . . 1~ . . 1 ."),
        part(brook, 0, -24.0, "xxxx").beat("1").pan(0.5),
        pulse(plop, -2, -7.0, "1 . . 1~ 5 . . ."),
    ],
};
