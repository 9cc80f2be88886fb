//! The `pixel` pack plays pulse waves, a triangle bass and noise drums, in the key of E.

use super::Pack;
use crate::tools::compose::{
    chip::{bass, blip, coin, crash, hat, kick, lead, pluck, reed, snare, trill, whoosh, zap},
    effects::Kit,
    score::{Score, drive, part, pulse},
};

pub const PACK: Pack = Pack {
    name: "pixel",
    keynote: 329.63,
    reverb_seconds: 0.5,
    looseness: 0.0,
    kit: Kit {
        tap: blip,
        thud: kick,
        swish: whoosh,
        pluck,
        bell: coin,
        glint: coin,
        boom: crash,
        beam: zap,
        singer: lead,
        clear: "1 3 5 1' 5 1' 3' 5'",
        win: "5 5 6 5 1' - | 2' 2' 3' 2' 5' - | 1''",
        finale: "1 3 5 1' - 5 | 6 1' 3' 6' - 3' | 5' - 3' 2' 3' 5' | 1'' | -",
        over: "3' 2' 1' . | 6 5 3 5 | 6,",
    },
    drive: &[
        drive(blip, 1, -7.0, "6, 1~ 3~ 6 | 5 3~ 1~ 3~ | 6, 1~ 3~ 6 | 1' 6~ 5~ 2~").echo(0.2),
        drive(hat, 0, -16.0, "1 1~ 1 1~"),
        drive(kick, -1, -10.0, ". | . . . 3 | . | . 6 3 1"),
    ],
    scores: &[HOME, KLOTSKI, EIGHT, GEMS, MAZE, TEN],
};

const HOME: Score = Score {
    role: "home",
    tempo: 120.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 5, 6, 4,", "1 - 5 - - 3 5 6 | 5 - 2 - - - . . | 1 - 6 - - 5 6 1' | 6 - - ."),
        ("1 5, 4, 1", "1' - 5 - - 6 1' 3' | 2' - 5 - - - 6 5 | 6 - 1' - 2' 1' 6 2' | 1' - - ."),
        ("4, 5, 6, 5,", "6 - - 1' 3' - 1' - | 2' - - 6 5 - . . | 3 - 6 - 1' - 3' - | 2' - 5 ."),
    ],
    form: "ABCB",
    parts: &[
        part(lead, 0, 0.0, "xx.x").echo(0.2),
        part(reed, 0, -1.0, "..x.").echo(0.25),
        part(pluck, 0, -10.0, "x.xx").figure("1 5~ 3~ 5~ 1' 5~ 3~ 5~").pan(-0.3),
        part(trill, 0, -11.0, ".x.x").figure(". 1 . 1").pan(0.3),
        part(bass, -1, -1.0, "xxxx").figure("1 . 1 5, 1 . 5, 1").dry(),
        part(kick, -2, -6.0, ".xxx").beat("1 . . . 1 1~ . ."),
        part(snare, 0, -15.0, ".x.x").beat(". 1 . 1 | . . 1 . . . 1 1~"),
    ],
};

const KLOTSKI: Score = Score {
    role: "klotski",
    tempo: 88.0,
    beats_in_bar: 3,
    phrases: &[
        ("1 6, 4, 5,", "3 - 5 - 3 2 | 1 - 6, | 1 - 6 - 5 3 | 2 - ."),
        ("1 6, 5, 1", "3 - 5 - 6 1' | 6 - 3 | 5 - 3 - 2 3 | 1 - ."),
        ("4, 1 2 5,", "6 1' 6 | 5 - 3 | 2 - 6 - 5 3 | 5 - ."),
    ],
    form: "ABCB",
    parts: &[
        part(reed, 0, 0.0, "xxx.").echo(0.3),
        part(coin, 0, -2.0, "...x").echo(0.35),
        part(pluck, 0, -10.0, "xxxx").figure(". 3+5 3+5~").pan(0.3),
        part(bass, -1, -2.0, "xxxx").figure("1 - - | 1 - 5,").dry(),
        pulse(kick, -2, -6.0, "1 . . | 1 . . . . 1~"),
        pulse(hat, 0, -18.0, ". . 1 1~ 1 ."),
    ],
};

const EIGHT: Score = Score {
    role: "eight",
    tempo: 104.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 2 2", "6, . 1 . 3 2 3 . | 6 . 3 . . . . . | 2 . 3 . 6 5 6 . | 2 . . ."),
        ("4, 5, 6, 6,", "1' . 6 . 3 5 6 . | 5 . 2 . . 3 5 . | 3 2 1 2 3 . 5, . | 6, - . ."),
        ("4, 1 2 5,", "6 - - 1' | 5 - - 3 | 2 - 3 6 | 5 - - ."),
    ],
    form: "ABCB",
    parts: &[
        part(reed, 0, 0.0, "xx..").echo(0.35),
        part(lead, 0, -1.0, "..xx").echo(0.3),
        part(trill, 0, -11.0, ".xxx").figure("1 - . .").pan(-0.3).echo(0.3),
        part(bass, -1, -1.0, "xxxx").figure("1 . 5, . 1 . 5, 1").dry(),
        pulse(hat, 0, -22.0, ". 1 . 1 . 1 1~ 1"),
        pulse(kick, -2, -6.0, "1 . . 1~ 1 . . ."),
    ],
};

const GEMS: Score = Score {
    role: "gems",
    tempo: 124.0,
    beats_in_bar: 4,
    phrases: &[
        ("4, 5, 1 6,", "6 1' . 6 3' - 1' . | 2' - . 5 - 6 5 . | 3 5 . 3 1' - 5 . | 6 - . ."),
        ("4, 5, 1 1", "6 1' . 6 3' - 5' . | 2' - . 3' - 2' 6 . | 1' - 5 6 1' . 2' . | 1' - . ."),
        ("2 6, 4, 5,", "2 - 3 6 | - 5 3 - | 1 - 3 6 | 5 - 6 5"),
    ],
    form: "ABCB",
    parts: &[
        part(coin, 0, 0.0, "xx..").echo(0.25),
        part(reed, 0, -1.0, "..x.").echo(0.25),
        part(lead, 0, 0.0, "...x").echo(0.2),
        part(pluck, 0, -11.0, ".xxx").figure("1 3~ 5~ 1' 3' 1'~ 5~ 3~").pan(0.35),
        part(bass, -1, -1.0, "xxxx").figure("1 - . 1 5, - 1 5,").dry(),
        pulse(kick, -2, -6.0, "1 . . 1~ 1 . . ."),
        pulse(snare, 0, -16.0, ". 1 . 1"),
    ],
};

const MAZE: Score = Score {
    role: "maze",
    tempo: 148.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 5, 5,", "6 . 3 6 . 1' 6 3 | 6 - 1' - 3' - 1' 6 | 5 . 2 5 . 6 5 2 | 5 - 2' -"),
        ("4, 5, 6, 6,", "1' . 6 1' . 3' 1' 6 | 2' . 5 2' . 3' 2' 5 | 3' 2' 1' 6 5 3 5 . | 6 - . ."),
        ("2 6, 4, 5,", "2' - - 3' 2' - 6 - | 1' - - 2' 1' - 3 - | 6 - 1' 3' | 5' - 2' ."),
    ],
    form: "ABCAB",
    parts: &[
        part(lead, 0, 0.0, "xx..x").echo(0.12),
        part(reed, 0, -1.0, "..xx.").echo(0.2),
        part(trill, 0, -10.0, ".xx.x").figure("1 - . 1 - . 1 .").pan(-0.3),
        part(bass, -1, 0.0, "xxxxx").figure("1, 1 1, 1 1, 1 5, 1").dry(),
        pulse(kick, -2, -5.0, "1 . 1 ."),
        pulse(snare, 0, -13.0, ". 1 . 1 | . . 1 . . 1~ 1 1~"),
    ],
};

const TEN: Score = Score {
    role: "ten",
    tempo: 126.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 4, 1 5,", "1 . 2 3 . 5 | 6 . 1' 6 . . | 5 . 3 1 . 3 | 2 - - 5, . ."),
        ("1 4, 5, 1", "1 . 2 3 . 5 | 6 . 1' 3' . . | 2' . 1' 6 . 5 | 1' - - . . ."),
        ("6, 2 4, 5,", "3' - 1' 6 - . | 2' - 6 2 - . | 1' - 6 3 - 6 | 5 . 5 5 6 5"),
    ],
    form: "ABCB",
    parts: &[
        part(lead, 0, 0.0, "xx..").echo(0.08),
        part(reed, 0, -1.0, "..x."),
        part(coin, 0, -1.0, "...x"),
        part(pluck, 0, -10.0, "xxxx").figure(". . 3+5 . . 3+5~").pan(-0.3),
        part(bass, -1, -1.0, "xxxx").figure("1 3 5 3").dry(),
        pulse(kick, -2, -7.0, "1 . 1 ."),
        pulse(hat, 0, -20.0, "1 . . 1 . 1~ 1 . . 1 . 1~"),
    ],
};
