//! The music of the Box's six drawers, which the `base` pack plays.

use crate::tools::compose::{
    instruments::{
        airy::{flute, kalimba, music_box, wind},
        physical::{crystal, glass, harp, knock, koto, marimba, sho, taiko},
    },
    score::{Score, part, pulse},
    water::{bamboo, brook, drip},
};

/// A music box that climbs one step at a time, and rests after each few.
pub const FIRST_STEPS: Score = Score {
    role: "drawer-1",
    tempo: 88.0,
    beats_in_bar: 4,
    phrases: &[
        ("1 1 4, 5,", "1 . 2 . 3 - . . | 2 . 3 . 5 - . . | 6 - 5 3 | 2 - - ."),
        ("1 6, 5, 1", "3 . 5 . 6 - . . | 5 . 6 . 1' - . . | 2' - 6 5 | 1' - - ."),
        ("4, 1 2 5,", "1' 6 . 6 | 5 3 . 3 | 2 - 3 - 5 - 6 - | 5 - - ."),
    ],
    form: "ABCB",
    parts: &[
        part(music_box, 0, 0.0, "xx.x").echo(0.12),
        part(marimba, 0, -1.0, "..x."),
        part(marimba, -1, -4.0, "xxxx").figure("1 . 5~ . | 1 . 5~ 3~").pan(-0.25),
        part(harp, 0, -12.0, ".xxx").figure(". 3+5~ . 3+5~").pan(0.35),
        part(sho, 0, -18.0, "..xx").figure("1+5"),
        pulse(taiko, -2, -7.0, "1 . 5~ . | 1 . 5~ 5~"),
        pulse(knock, 1, -16.0, ". 5 . 5"),
    ],
};

/// A flute over a slow waltz, with a bamboo spout that knocks now and then.
pub const GARDEN: Score = Score {
    role: "drawer-2",
    tempo: 72.0,
    beats_in_bar: 3,
    phrases: &[
        ("4, 1 2 5,", "6 - - 1' 6 5 | 3 - 5 | 6 - - 5 3 2 | 2 - ."),
        ("4, 6, 5, 5,", "6 - - 1' 2' 3' | 1' - 6 | 2' - - 1' 6 - | 5 - ."),
        ("6, 4, 1 5,", ". . 3' 2' 3' . | . . 1' 6 1' . | 5 - 3 | 5 - ."),
    ],
    form: "ABCB",
    parts: &[
        part(flute, 0, 0.0, "xx.x"),
        part(koto, 0, -1.0, "..x."),
        part(harp, -1, -3.0, "xxxx").figure("1 5~ 3'~ . 5~ . | 1 5~ 2'~ . 1'~ .").pan(-0.3),
        part(wind, -1, -13.0, "xxxx").figure("1+5").pan(0.2),
        part(bamboo, 0, -15.0, "xx.x").beat(". | . | . | . . . . 1 1~").pan(0.6).echo(0.3),
        pulse(taiko, -2, -7.0, "5 . . | 5 . . . 2~ ."),
        pulse(bamboo, 0, -14.0, ". 5~ 5 | . 5~ 2"),
    ],
};

/// Long notes drift over a harp that never stops rippling.
pub const RIVER: Score = Score {
    role: "drawer-3",
    tempo: 66.0,
    beats_in_bar: 4,
    phrases: &[
        ("2 1 4, 2", "2 - 6 - | 5 - - - 3 5 6 5 | 3 - 1 - | 2 - - ."),
        ("2 6, 5, 2", "6 - 2' - | 3' - - - 2' 1' 6 1' | 2' - 5 - | 6 - - ."),
        ("4, 5, 1 2", "1' 6 5 6 1' - - - | 2' 1' 6 1' 2' - - - | 3' - 1' 5 | 2' - - ."),
    ],
    form: "ABC",
    parts: &[
        part(glass, 0, 0.0, "xx.").echo(0.3),
        part(koto, 0, -1.0, "..x"),
        part(harp, -1, -3.0, "xxx").figure("1 5~ 1'~ 2' 5'~ 2'~ 1' 5~ 1'~ 2' 1'~ 5~").pan(-0.3),
        part(sho, 0, -15.0, "xxx").figure("1+5").pan(0.25),
        part(drip, 0, -17.0, ".xx")
            .figure(". . . 5 . . . . | . . . . . 1' 5~ .")
            .pan(0.6)
            .echo(0.5),
        part(brook, 0, -21.0, "xxx").beat("1").pan(-0.5),
        pulse(taiko, -2, -6.0, "2 . . . . 6~ 2 . . . . ."),
        pulse(knock, 1, -17.0, ". . . 6 . 6~ . . . 6 . ."),
    ],
};

/// A festival band: flute, a swung drum and a small gong.
pub const NIGHT_MARKET: Score = Score {
    role: "drawer-4",
    tempo: 108.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 6, 5, 6,", "6 - 6 1' - 6 5 - 3 5 - - | 6 - . . | 2' - 1' 6 - 5 3 - 5 2 - - | 3 - . ."),
        (
            "6, 1 2 6,",
            "3' - 3' 2' - 1' 2' - 3' 6 - - | 1' - . . | 2' - 1' 6 - 1' 5 - 3 5 - - | 6 - . .",
        ),
        ("4, 5, 2 6,", "1' . 1' 6 | 2' . 2' 5 | 6 - 5 3 - 2 3 - 5 1' - - | 6 - . ."),
    ],
    form: "ABCAB",
    parts: &[
        part(flute, 0, 0.0, "xx..x"),
        part(koto, 0, 0.0, "..xx."),
        part(koto, -1, -4.0, "xxxxx").figure("1 . . 5~ . 1'~ 1 . . 5~ . .").pan(-0.3).dry(),
        part(taiko, -2, -9.0, "xxxxx")
            .beat("6 . . . . 6~ 6 . . . . . | 6 . . . . 6~ 6 . . 3~ . 3~"),
        part(crystal, 1, -19.0, ".xx.x").beat("3 . . 3~ . 3~").pan(0.55),
        part(sho, 0, -17.0, "xxxxx").figure("1+5"),
        pulse(taiko, -2, -6.0, "3 . 3~ 3 . . 3 . 3~ 6 . 6~"),
        pulse(knock, 1, -14.0, ". . 5~ 5 . . . . 5~ 5 . 3"),
    ],
};

/// A steady walk in five, under a melody that arches up and comes down on the far side.
pub const LONG_BRIDGE: Score = Score {
    role: "drawer-5",
    tempo: 96.0,
    beats_in_bar: 5,
    phrases: &[
        ("6, 5, 4, 5,", "6, - 3 - 6 | 2' - - 1' 6 | 1' - 6 - 3 | 5 - - - ."),
        ("6, 1 2 6,", "3 - 6 - 1' | 5' - - 3' 2' | 3' - 2' - 5 | 6 - - - ."),
        ("4, 2 1 5,", "3' - - 1' . | 2' - - 6 . | 1' - 5 3 5 | 2 - - - ."),
    ],
    form: "ABCB",
    parts: &[
        part(koto, 0, 0.0, "xx.."),
        part(flute, 0, -2.0, "..xx"),
        part(harp, -1, -3.0, "xxxx").figure("1 5~ 1'~ 1 5~").dry(),
        part(sho, 0, -11.0, "xxxx").figure("1+5+2'").pan(0.25),
        part(knock, 1, -15.0, "xxxx").beat("3 . . 6~ .").pan(0.4),
        part(taiko, -2, -12.0, ".xxx").beat("6 . . . . | ."),
        part(glass, 1, -16.0, ".x.x").figure(". | . . . 5 1'~").pan(-0.6).echo(0.3),
        pulse(taiko, -2, -6.0, "3 . . 3 6~"),
        pulse(knock, 1, -16.0, ". 5~ 5 . 5~"),
    ],
};

/// The tune of the first drawer returns at half the pace, over a ticking clock.
pub const SECRET: Score = Score {
    role: "drawer-6",
    tempo: 60.0,
    beats_in_bar: 4,
    phrases: &[
        ("6, 4, 2 5,", "1 2 3 - | 2 3 5 - | 6 - 5 3 | 2 - - ."),
        ("6, 4, 5, 1", "3 5 6 - | 5 6 1' - | 2' - 3' 2' | 1' - - ."),
        ("4, 6, 2 1", "3' - . 5' | 3' 2' 1' - | 6 - 1' 2' | 1'+5 - - ."),
    ],
    form: "ABC",
    parts: &[
        part(music_box, 0, 0.0, "xx.").echo(0.35),
        part(glass, 0, -1.0, "..x").echo(0.3),
        part(kalimba, -1, -5.0, "xxx").figure("1 . 5~ 2'~ . 3'~ 5~ .").pan(-0.3),
        part(sho, 0, -10.0, "xxx").figure("1+5"),
        part(harp, -2, -8.0, "xxx").figure("1").dry(),
        part(knock, 2, -24.0, "xx.").beat("5 1~ 5 1~").pan(0.5),
        pulse(taiko, -2, -6.0, "6 6~ . . 6 6~ . ."),
        pulse(knock, 1, -17.0, ". . 3 . . . 3 3~"),
    ],
};
