//! The `base` pack plays koto, marimba and glass in a wooden hall, in the key of D.

use super::{Pack, drawers};
use crate::tools::compose::{
    effects::Kit,
    instruments::physical::{
        burst, crystal, glass, harp, knock, koto, marimba, ray, sho, slide, taiko,
    },
    score::{Score, drive, part, pulse},
};

pub const PACK: Pack = Pack {
    name: "base",
    keynote: 293.66,
    reverb_seconds: 2.2,
    looseness: 0.012,
    kit: Kit {
        tap: knock,
        thud: taiko,
        swish: slide,
        pluck: koto,
        bell: glass,
        glint: crystal,
        boom: burst,
        beam: ray,
        singer: koto,
        clear: "1 2 3 5 6 1'",
        win: "1 2 3 5 | 6 5 6 2' | 1'",
        finale: "5 6 1' 2' | 3' - 2' 1' | 6 1' 2' 2'~ | 1'+5",
        over: "6 5 | 3 2 1 - | 6,",
    },
    drive: &[
        drive(koto, 0, -5.0, "6 3~ 5~ 3~ | 1' 3~ 6~ 3~ | 6 3~ 5~ 3~ | 2' 6~ 1'~ 6~"),
        drive(taiko, -2, -6.0, "6 . . 6~ | . 6~ 3 . | 6 . 6~ . | 3 3~ 6 6~"),
        drive(knock, 2, -17.0, ". . 1 1~"),
    ],
    scores: &[
        HOME,
        KLOTSKI,
        EIGHT,
        GEMS,
        MAZE,
        TEN,
        drawers::FIRST_STEPS,
        drawers::GARDEN,
        drawers::RIVER,
        drawers::NIGHT_MARKET,
        drawers::LONG_BRIDGE,
        drawers::SECRET,
    ],
};

const HOME: Score = Score {
    role: "home",
    tempo: 80.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 6, 4, 5,", "5 - 6 1' 2' - 3' - | 2' 1' 6 - - - . . | 6 - 1' 6 5 - 3 5 | 2 - - ."),
        ("1 6, 5, 1", "5 - 6 1' 2' - 3' 5' | 3' 2' 1' - 6 - . . | 5 - 6 5 2 - 3 2 | 1 - - ."),
        ("4, 1 2 5,", ". . 1' 2' 3' - - - | 5' - 3' 2' 3' - . . | . . 6 1' 2' - 1' 6 | 5 - - ."),
        ("6, 4, 5, 1", "3 - 5 6 1' - 2' - | 1' 6 5 - 6 - . . | 5 - 3 2 - - 3~ 2~ | 1 - . ."),
    ],
    form: "ABCD",
    parts: &[
        part(koto, 0, 0.0, "xxxx"),
        part(harp, -1, -5.0, "xxxx").figure("1 . 5~ . 2'~ . 5~ . | 1 . 5~ 1'~ . . 5~ .").pan(-0.25),
        part(sho, 0, -16.0, ".xxx").figure("1+5"),
        part(glass, 1, -15.0, "..xx").figure(". | . | . | . . . . 5~ 1' 2'~ .").pan(-0.6),
    ],
};

const KLOTSKI: Score = Score {
    role: "klotski",
    tempo: 58.0,
    beats_in_bar: 3,
    phrases: &[
        ("5, 5, 4, 5,", "5, - - 1 2 - | 5 - 3~ | 2 - - 1 6, - | 5, - ."),
        ("1 6, 2 5,", "5, - - 1 2 - | 6 - 5~ | 3 - - 5~ 3 - | 2 - ."),
        ("4, 1 4, 2", "6 - - 1' 2' - | 1' - . | 6 - - 5 3 5~ | 2 - ."),
        ("6, 4, 2 5,", "3 - - 2 1 - | 6, - . | 2 - - 1~ 6, - | 5, - ."),
    ],
    form: "ABCD",
    parts: &[
        part(koto, 0, 0.0, "xxxx"),
        part(harp, -1, -5.0, "xxxx").figure("1 5~ . | 1 . 5~").pan(-0.2),
        part(sho, 0, -13.0, "xxxx").figure("1+5"),
        part(glass, 1, -14.0, ".x.x").figure(". | . | . | . 5 1'~").pan(-0.6),
        pulse(taiko, -2, -6.0, "3 . . . 3~ . | 3 . . 6~ 3~ ."),
        pulse(knock, 1, -16.0, ". 5~ 5 . . 5~ | . 5~ 5 . . 3"),
    ],
};

const EIGHT: Score = Score {
    role: "eight",
    tempo: 84.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 2 2", "6 . 3 5 6 - . . | . . 1' 6 5 - 3 - | 2 . 3 5 3 - . . | ."),
        ("6, 4, 5, 6,", "6 . 3 5 6 - . . | . . 1' 2' 3' - 1' - | 2' . 1' 6 5 - 3 5 | 6 - . ."),
        ("4, 5, 4, 2", "3' - 2' 1' . . 6 - | 2' - 1' 6 . . 5 - | 1' - 6 5 . . 3 - | 2 - . ."),
        ("6, 4, 2 6,", "6, . 1 2 3 - . . | . . 5 6 5 - 3 - | 2 . 3 2 1 - 5, - | 6, - . ."),
    ],
    form: "ABCD",
    parts: &[
        part(koto, 0, 0.0, "xx.x"),
        part(glass, 0, -3.0, "..x."),
        part(marimba, -1, -5.0, "xxxx")
            .figure("1 . . 5~ . . 1'~ . | 1 . . 5~ . 2'~ 1'~ .")
            .pan(0.3),
        part(sho, 0, -14.0, "xxxx").figure("1+5"),
        part(knock, 1, -21.0, ".xxx").beat(". | . . . 3").pan(-0.5),
        pulse(taiko, -2, -6.0, "3 . . 3~ . . 6~ . | 3 . . 3~ . . . ."),
        pulse(knock, 1, -16.0, ". . 5 . . 5~ 5 ."),
    ],
};

const GEMS: Score = Score {
    role: "gems",
    tempo: 112.0,
    beats_in_bar: 3,
    phrases: &[
        ("1 1 4, 5,", "1' - 5 1' 2' 3' | 5' - 3' | 2' 3' 1' - 6 - | 5 - ."),
        ("1 6, 5, 1", "1' - 5 1' 2' 3' | 6' - 5' | 3' 5' 2' - 3' 2' | 1' - ."),
        ("4, 1 2 5,", "6 1' 3' - - - | 5 1' 3' - - - | 6 2' 3' - 2' 1' | 2' - ."),
        ("6, 4, 2 5,", "3' - 2' 1' 6 - | 1' - 6 5 3 - | 2 3 5 6 1' 6 | 5 - ."),
    ],
    form: "ABCDCB",
    parts: &[
        part(glass, 0, 0.0, "xx..xx"),
        part(koto, 0, -1.0, "..xx.."),
        part(koto, -1, -6.0, "xxxxxx").figure("1 5~ 1'~ 2'~ 5'~ 2'~").pan(-0.35),
        part(harp, -1, -8.0, ".xxx.x").figure("1").dry(),
        part(glass, 1, -15.0, "..xx.x").figure(". | . . 5 1' | . | . . . 5 1' 2'").pan(0.6),
        pulse(taiko, -2, -5.0, "1 . . | 1 . . . 5~ 5~"),
        pulse(knock, 1, -14.0, ". . 5 5~ 5 . | . . 5 . 3 ."),
    ],
};

const MAZE: Score = Score {
    role: "maze",
    tempo: 128.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 5, 6,", "6 . 6 5 6 . 1' . | 6 5 3 . 3 - . . | 2 . 2 3 5 . 3 2 | 3 - . ."),
        ("6, 4, 5, 6,", "6 . 6 5 6 . 1' . | 2' 1' 6 . 1' - . . | 2' . 1' 6 5 . 3 5 | 6 - . ."),
        ("4, 5, 6, 6,", "3' - - 2' - - 1' - | 2' - - 1' - - 5 - | 6 1' 6 5 3 - 5 - | 6 - . ."),
        ("2 2 4, 5,", "2 . . 3 5 . . . | 6 . 5 3 2 . . . | 1 . . 2 3 . . . | 5 5~ 3 3~ 2 2~ 3 5"),
    ],
    form: "ABCDCB",
    parts: &[
        part(koto, 0, 0.0, "xxx..x"),
        part(marimba, 0, -1.0, "...xx."),
        part(marimba, -1, -4.0, "xxxxxx").figure("1 1~ 5 1~ 1' 1~ 5 5~").pan(-0.25).dry(),
        pulse(taiko, -2, -6.0, "3 . . 3~ 3 . . . | 3 . . 3~ 3 . 6~ 6~"),
        pulse(knock, 1, -15.0, ". . 5 . . . 5 3~ | . . 5 . . 3~ 5 ."),
        part(sho, 0, -15.0, "..x.xx").figure("1+5"),
    ],
};

const TEN: Score = Score {
    role: "ten",
    tempo: 116.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 1 4, 5,", "1 2 3 5 . 3 5 . | 6 5 3 . 5 - . . | 6 . 1' 6 . 5 3 . | 2 - . ."),
        ("1 6, 5, 1", "1 2 3 5 . 3 5 . | 6 1' 2' . 1' - . . | 2' . 6 5 . 3 2 . | 1 - . ."),
        ("4, 1 2 5,", ". 6 1' 6 3' . 1' . | . 5 1' 5 2' . 1' . | . 6 2' 6 1' 6 5 3 | 5 - . ."),
    ],
    form: "ABCCB",
    parts: &[
        part(marimba, 0, 0.0, "xx.xx"),
        part(koto, 0, -1.0, "..x.."),
        part(koto, 0, -10.0, "xx.xx").figure(". 5~ . 1+5~").pan(-0.45),
        part(harp, -1, -5.0, "xxxxx").figure("1 . 5~ . | 1 . . 1~ 5~ . . .").dry(),
        pulse(knock, 1, -16.0, "1 . 5~ . 1 . 5~ 5~"),
        pulse(taiko, -2, -5.0, "1 . . 1~ 5~ . . . | 1 . . 1~ 5~ . 1~ ."),
    ],
};
