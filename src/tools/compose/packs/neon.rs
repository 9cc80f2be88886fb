//! The `neon` pack plays warm pads, arpeggios and a gentle drum machine, in the key of C.

use super::Pack;
use crate::tools::compose::{
    effects::Kit,
    instruments::{
        analogue::{bass, blip, hat, keys, kick, laser, lead, pad, pluck, snap, sparkle, sweep},
        physical::burst,
    },
    score::{Score, drive, part, pulse},
};

pub const PACK: Pack = Pack {
    name: "neon",
    keynote: 261.63,
    reverb_seconds: 2.8,
    looseness: 0.0,
    kit: Kit {
        tap: blip,
        thud: kick,
        swish: sweep,
        pluck,
        bell: keys,
        glint: sparkle,
        boom: burst,
        beam: laser,
        singer: lead,
        clear: "1 5 3 1' 5 3'",
        win: "5 3 5 1' | 2' - 5 2' | 3'",
        finale: "1' 5 1' 3' | 1' 6 1' 3' | 2' 5 2' 5' | 3'+1'",
        over: "3' 2' | 6 - 5 3 | 6,",
    },
    drive: &[
        drive(pluck, 1, -6.0, "6, 3~ 6 3~ | 1 5~ 6 5~ | 6, 3~ 6 3~ | 2 5~ 1' 5~").echo(0.3),
        drive(hat, 0, -17.0, "1~ 1~ 1 1~"),
        drive(kick, -1, -11.0, ". | . . . 6, | . | . 3 1 6,"),
    ],
    scores: &[HOME, KLOTSKI, EIGHT, GEMS, MAZE, TEN],
};

const HOME: Score = Score {
    role: "home",
    tempo: 92.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 4, 1 5,", "3 - - 6 - - 1' - | 6 - - . | 3 - - 5 - - 3' - | 2' - - ."),
        ("6, 4, 5, 1", "3 - - 6 - - 1' - | 3' - - 2' 1' - . . | 2' - - 6 - - 5 - | 3 - - ."),
        ("2 6, 4, 5,", ". . 2' 3' 2' - 6 - | 1' - . . | . . 1' 2' 1' - 6 - | 5 - . ."),
        ("4, 1 2 5,", "6 - - 5 - - 3 - | 5 - - . | 6 - - 3 - - 2 - | 2 - . ."),
    ],
    form: "ABCD",
    parts: &[
        part(lead, 0, 0.0, "xx.x").echo(0.3),
        part(keys, 0, 0.0, "..x.").echo(0.35),
        part(pad, 0, -5.0, "xxxx").figure("1+3+5").pan(0.2),
        part(pluck, 0, -9.0, "xxxx").figure("1 5~ 1' 5~ 2' 5~ 1' 5~").pan(-0.4).echo(0.4),
        part(bass, -1, -5.0, "xxxx").figure("1 - - - - - . 1~").dry(),
        part(kick, -2, -8.0, ".xx.").beat("1 . . 1~ 1 . . ."),
        part(snap, 0, -21.0, ".xx.").beat(". 1 . 1"),
    ],
};

const KLOTSKI: Score = Score {
    role: "klotski",
    tempo: 64.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 4, 1 4,", "5 - - 3' - - 2' - | 1' 6 - . | 5 - - 2' - - 1' - | 6 - - ."),
        ("6, 4, 2 5,", "6 - - 3' - - 5' - | 3' 1' - . | 2' - - 1' - - 6 - | 5 - - ."),
        ("4, 6, 5, 1", ". 3 5 6 | 1' - . . | . 6 5 2 | 3 - . ."),
    ],
    form: "ABC",
    parts: &[
        part(keys, 0, 0.0, "xxx").echo(0.4),
        part(pad, 0, -3.0, "xxx").figure("1+5+3'").pan(0.15),
        part(pad, -1, -6.0, "xxx").figure("1").pan(-0.15).dry(),
        part(pluck, 0, -13.0, ".xx").figure(". | . . . . 1 5~ 2' 5~").pan(-0.5).echo(0.6),
        pulse(kick, -2, -6.0, "1 . . 1~ 1 . . ."),
        pulse(hat, 0, -22.0, ". 1 . 1~ . 1 1~ 1"),
    ],
};

const EIGHT: Score = Score {
    role: "eight",
    tempo: 86.0,
    beats_in_bar: 4,
    phrases: &[
        ("2 2 6, 6,", ". 2 6 . 5 - 6 - | 1' 6 . . | . 1 5 . 3 - 5 - | 3 - . ."),
        ("2 4, 1 5,", ". 2 6 . 5 - 6 - | 3' 1' . . | . 2' 1' . 5 - 3 - | 2 - . ."),
        ("4, 5, 6, 6,", "1' - - 6 | 2' - - 5 | 3' - - 2' 1' - 6 - | - - . ."),
    ],
    form: "ABCB",
    parts: &[
        part(keys, 0, 0.0, "xx.x").echo(0.35),
        part(lead, 0, -2.0, "..x.").echo(0.3),
        part(pad, 0, -7.0, "xxxx").figure("1+3+5").pan(-0.2),
        part(bass, -1, -5.0, "xxxx").figure("1 - - 1~ - - . . | 1 - - - . . 5~ .").dry(),
        part(blip, 1, -17.0, ".xxx")
            .figure(". . 5 . . 1' . . | . . 5 . . . . 2'")
            .pan(0.5)
            .echo(0.6),
        pulse(kick, -2, -7.0, "1 . . . . 1~ . ."),
    ],
};

const GEMS: Score = Score {
    role: "gems",
    tempo: 108.0,
    beats_in_bar: 4,
    phrases: &[
        ("4, 5, 1 6,", "1' 3' - 1' 5' - 3' - | 2' - - 5 - - . . | 1' 3' - 1' 5' - 6' - | 3' - - ."),
        ("4, 5, 1 1", "1' 3' - 1' 6' - 5' - | 2' - - 3' - - 5' - | 3' 2' - 1' - - 2' - | 1' - . ."),
        ("2 6, 4, 5,", "6 - - 2' | 1' - - . | 6 - 1' 3' | 2' - - ."),
    ],
    form: "ABCAB",
    parts: &[
        part(keys, 0, 0.0, "xx..x").echo(0.35),
        part(lead, 0, -2.0, "..x..").echo(0.3),
        part(pluck, 0, -3.0, "...x.").echo(0.5),
        part(blip, 1, -12.0, "xxxxx")
            .figure("1 5~ 1' 2'~ 5~ 1' 3'~ 1'~ 1 5~ 1' 2'~ 5' 2'~ 1' 5~")
            .pan(0.4)
            .echo(0.5),
        part(pad, 0, -7.0, "xxxxx").figure("1+3+5").pan(-0.3),
        part(bass, -1, -5.0, "xxx.x").figure("1 - . 1~ 1 - . 5~").dry(),
        pulse(kick, -2, -7.0, "1 . 1 ."),
        pulse(hat, 0, -26.0, ". 1 . 1~ . 1 . 1~"),
    ],
};

const MAZE: Score = Score {
    role: "maze",
    tempo: 124.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 4, 5,", "6 - . 6 1' - 6 5 | 6 - - 3 - - . . | 6 - . 6 1' - 2' 1' | 2' - - ."),
        ("6, 1 5, 6,", "6 - . 6 1' - 2' 3' | 5' - - 3' - - . . | 2' - . 2' 1' - 6 5 | 6 - - ."),
        ("2 4, 6, 5,", "2' - - 6 | 1' - - 6 | 3' - 2' 1' | 2' - . ."),
        ("4, 4, 5, 5,", "6 . . 1' . . 3' . | . | 5 . . 2' . . 5' . | . . . . 3' 2' 1' 5"),
    ],
    form: "ABCDAB",
    parts: &[
        part(lead, 0, 0.0, "xxx..x").echo(0.25),
        part(keys, 0, -1.0, "...xx.").echo(0.45),
        part(bass, -1, -2.0, "xxxxxx").figure("1 1~ 1' 1~ 1 1~ 1' 5~").dry(),
        part(pluck, 0, -9.0, ".xxx.x").figure("1 . 5~ 1' . 5~ 1' . 1 . 5~ 2' . 5~ 1' 5~").pan(0.4),
        part(pad, 0, -9.0, "xxxxxx").figure("1+3+5").pan(-0.3),
        pulse(kick, -2, -4.0, "1 1 1 1"),
        pulse(snap, 0, -16.0, ". 1 . 1"),
        pulse(hat, 0, -24.0, ". 1 . 1 . 1 . 1"),
    ],
};

const TEN: Score = Score {
    role: "ten",
    tempo: 118.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 6, 2 5,", "5 . 1' . 5 6 . 3 | . . 6 . 1' . . . | 6 . 2' . 6 1' . 5 | - - . ."),
        ("1 4, 5, 1", "5 . 1' . 5 6 . 3' | . . 1' . 6 . . . | 5 . 2' . 3' 2' . 1' | - - . ."),
        ("4, 5, 6, 5,", "3' - 1' 6 - - . . | 2' - 6 5 - - . . | 1' - 6 3 - 5 6 - | 2' - . ."),
    ],
    form: "ABCAB",
    parts: &[
        part(pluck, 0, 0.0, "xx..x").echo(0.35),
        part(lead, 0, -1.0, "..x..").echo(0.25),
        part(keys, 0, -1.0, "...x.").echo(0.3),
        part(pad, 0, -9.0, "..xxx").figure("1+3+5").pan(0.3),
        part(keys, 0, -8.0, "xxx.x").figure(". . 1+3+5 . . 1+3+5~ . .").pan(-0.4),
        part(bass, -1, -4.0, "xxxxx").figure("1 . . 1 . . 5 1'~").dry(),
        pulse(kick, -2, -7.0, "1 . . . 1 . . . | 1 . . 1~ 1 . . ."),
        pulse(snap, 0, -18.0, ". 1 . 1"),
        pulse(hat, 0, -26.0, "1~ 1 1~ 1 1~ 1 1~ 1"),
    ],
};
