//! The designed trials. Each three hold one idea, which is shown, used and then turned round.

use super::design::{Aim, Pace, Shifts, Sketch};
use crate::rules::{LevelId, LevelList};

/// The levels of `trial`, each named by its number, counted from 1.
pub const LEVELS: LevelList = LevelList {
    default: Some(LevelId(1)),
    are_dealt: false,
    find: |name| LevelList::number(name, SKETCHES.len(), "trial").map(LevelId),
    name: |id| sketch(id).map(|_| id.0.to_string()),
};

pub fn sketch(LevelId(number): LevelId) -> Option<&'static Sketch> {
    SKETCHES.get(usize::from(number).checked_sub(1)?)
}

pub fn all() -> impl Iterator<Item = LevelId> {
    (1..=SKETCHES.len() as u8).map(LevelId)
}

#[rustfmt::skip]
static SKETCHES: [Sketch; 12] = [
    // The way winds inwards through three doors, which open one by one.
    Sketch {
        aim: Aim::Dots,
        pace: Pace { crossings: [24, 48], shift: 40, power: 0 },
        drawing: &[
            "P o o o o o o",
            "-+-+-+-+-+-+ ",
            "o o oBo o o|o",
            " +-+-+-+-+ + ",
            "o|o oCo o|o|o",
            " + +-+-+-+ + ",
            "o|o o o o o|o",
            " +-+-+-+-+-+ ",
            "o o oAo o o o",
        ],
        shifts: Shifts::Once(&["a", "b", "c"]),
        route: "RRRRRRDDDDLLLLLLUUURRRRRDDLLLLURRR",
        par: 816,
    },
    // Each corner opens for one period only, and too far off to run for once it has.
    Sketch {
        aim: Aim::Dots,
        pace: Pace { crossings: [24, 48], shift: 40, power: 0 },
        drawing: &[
            "o oA. . .Bo o",
            " +-+ +-+ +-+ ",
            "o|. . . . .|o",
            "A+ +-+ +-+ +B",
            ". .|. . .|. .",
            " + + + + + + ",
            ".|. . P . .|.",
            " + + + + + + ",
            ". .|. . .|. .",
            "C+ +-+ +-+ +D",
            "o|. . . . .|o",
            " +-+ +-+ +-+ ",
            "o oC. . .Do o",
        ],
        shifts: Shifts::Once(&["a", "ad", "db", "bc", "c"]),
        route: "UULULLDDDDRDRRRDRRUUUUUULLLLDLDDDLDDR",
        par: 1080,
    },
    // The same corners now start open and close for good, and the nearest dots can wait.
    Sketch {
        aim: Aim::Dots,
        pace: Pace { crossings: [20, 48], shift: 45, power: 0 },
        drawing: &[
            "o oa. 1 .bo o",
            " +-+ +-+ +-+ ",
            "o|. . . . .|o",
            "a+ +-+ +-+ +b",
            ". .|o o o|. .",
            " + + +-+ + + ",
            ".|. o|P o .|.",
            " + + +-+ + + ",
            ". .|o o o|. .",
            "c+ +-+ +-+ +d",
            "o|. . . . .|o",
            " +-+ +-+ +-+ ",
            "o oc. . .do o",
        ],
        shifts: Shifts::Once(&["c", "b", "d", "a"]),
        route: "RULLDDRDLDLLUUUUUURRRRRRDDDDDDLLULUR",
        par: 720,
    },
    // Half of the doors close at each shift, so there is always one near.
    Sketch {
        aim: Aim::ShutOut(2),
        pace: Pace { crossings: [20, 40], shift: 39, power: 0 },
        drawing: &[
            "1 . . Pa. . .",
            " +-+ +-+-+ + ",
            ".|. .B. . .|.",
            " + +-+-+-+ + ",
            ". .|. . . . .",
            "b+ + +-+-+-+a",
            ".|. . .A. .|.",
            " + +-+-+-+ + ",
            ". . .B. . . .",
        ],
        shifts: Shifts::Repeating(&["ab"]),
        route: "RRRDDLUURDDLULLLLDDRRRRDRR",
        par: 702,
    },
    // The middle lane is the one place where two enemies fit behind a single wall.
    Sketch {
        aim: Aim::ShutOutAtOnce(2),
        pace: Pace { crossings: [20, 45], shift: 36, power: 0 },
        drawing: &[
            "1 . . . . . 2",
            " +-+-+ +-+-+ ",
            ".|. . . . .|.",
            " + +-+ +-+ + ",
            ". . .|.|. . .",
            "b+-+-+A+-+-+b",
            ". . .|.|. . .",
            " + +-+ +-+ + ",
            ".|. . . . .|.",
            " +-+-+ +-+-+ ",
            ". . . P . . .",
        ],
        shifts: Shifts::Repeating(&["ab"]),
        route: "ULLULDDRRRUUUUUU",
        par: 432,
    },
    // The booth is a dead end, and safe only if its door closes in time.
    Sketch {
        aim: Aim::ShutOutAtOnce(3),
        pace: Pace { crossings: [20, 42], shift: 49, power: 0 },
        drawing: &[
            "1 . . . . . 2",
            " +-+-+ +-+-+ ",
            ".|. . . . .|.",
            " + + +-+ + + ",
            ". .|. . .|. .",
            " +-+ +-+ +-+ ",
            ". . .|.|. . .",
            " +-+ +a+ +-+ ",
            ". .|. . .|. .",
            " + +-+ +-+ + ",
            ".|. . . . .|.",
            " +-+-+ +-+-+ ",
            "P . . . . . 3",
        ],
        shifts: Shifts::Repeating(&["a"]),
        route: "UUURRUURRDDRRUUULLLLLLDDDDDDRRRUUUU",
        par: 882,
    },
    // The side turnings all leave a dot behind.
    Sketch {
        aim: Aim::Unbroken,
        pace: Pace { crossings: [24, 48], shift: 60, power: 0 },
        drawing: &[
            "P o o o o",
            " + +-+-+ ",
            "o o|o o o",
            " + + +-+-",
            "o|o o|o o",
            " +-+-+ + ",
            "o o oAo o",
        ],
        shifts: Shifts::Once(&["a"]),
        route: "RRRRDLLDLULDDRRRRUL",
        par: 456,
    },
    // Each room must be finished at its glass door, where waiting is safe.
    Sketch {
        aim: Aim::Unbroken,
        pace: Pace { crossings: [24, 48], shift: 62, power: 0 },
        drawing: &[
            "o o oAo o o|o",
            " + +-+ + + + ",
            "o o o|o o o|o",
            "-+ + + +-+ + ",
            "P o o|o o o|o",
            " + + + + + + ",
            "o|o o|o o|o|o",
            " +-+ + + + + ",
            "o o o|o o oBo",
        ],
        shifts: Shifts::Once(&["a", "b"]),
        route: "DDRRULURULLURRRRRDLLDDDRUURDDRUUUU",
        par: 864,
    },
    // The top door closes early, so the first room is left unfinished and ended last.
    Sketch {
        aim: Aim::Unbroken,
        pace: Pace { crossings: [24, 48], shift: 35, power: 0 },
        drawing: &[
            "o o oao o o",
            " + +-+ +-+ ",
            "o o o|o o o",
            " + +-+ + + ",
            "P o o|o|o o",
            " + + + + + ",
            "o o o|o o o",
            " +-+ +-+ + ",
            "o o oBo o o",
        ],
        shifts: Shifts::Once(&["ab"]),
        route: "UURRRRRDDLULDDRRDLLLLLURRULUR",
        par: 696,
    },
    // The power dot is out of reach until the enemies have come near.
    Sketch {
        aim: Aim::Catch(2),
        pace: Pace { crossings: [20, 40], shift: 45, power: 45 },
        drawing: &[
            "1 . . . . . 2",
            " +-+-+ +-+-+ ",
            ".|. . . . .|.",
            " + +-+A+-+ + ",
            ". .|. * .|. .",
            " + +-+A+-+ + ",
            ".|. . . . .|.",
            " +-+-+ +-+-+ ",
            ". . . P . . .",
        ],
        shifts: Shifts::Once(&["a"]),
        route: "ULLUURRURRRDDDDLLLUUUURRRDDDD",
        par: 565,
    },
    // The power dot is two steps away, but it is wasted until the enemies are in a line.
    Sketch {
        aim: Aim::Catch(3),
        pace: Pace { crossings: [20, 40], shift: 45, power: 40 },
        drawing: &[
            "1 . . . . . 2",
            " +-+ +-+ +-+ ",
            ".|. .a. . .|.",
            " + +-+-+-+ + ",
            ". .|. * .|. .",
            " + + +-+ + + ",
            ".|. . P . .|.",
            " + +-+-+-+ + ",
            ". . . .B. . .",
            " +-+ +-+ +-+ ",
            ". . . 3 . . .",
        ],
        shifts: Shifts::Repeating(&["ab"]),
        route: "RRUULLLULLDDRDRURRDRUULLLULLD",
        par: 561,
    },
    // The vault opens as the outer doors close, which now keep enemies in.
    Sketch {
        aim: Aim::Catch(4),
        pace: Pace { crossings: [20, 42], shift: 39, power: 70 },
        drawing: &[
            "1 . . . . . 2",
            " +-+-+a+-+-+ ",
            ".|. . . . .|.",
            " + +-+ +-+ + ",
            ".|.|. . .|.|.",
            " + + +B+ + + ",
            ".a. .|*|. .a.",
            " + + +B+ + + ",
            ".|.|. . .|.|.",
            " + +-+ +-+ + ",
            ".|. . P . .|.",
            " +-+-+a+-+-+ ",
            "3 . . . . . 4",
        ],
        shifts: Shifts::Repeating(&["ab"]),
        route: "LLUUUURRDDDLUURDDDRR",
        par: 442,
    },
];
