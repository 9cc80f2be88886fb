//! Assembles the sprites of the `pixel` pack from the grids in `assets/draw/grids`.

use super::{clockwork, grid::Grid};

const FAMILY: &str = include_str!("../../../assets/draw/grids/family.txt");
const GEMS: &str = include_str!("../../../assets/draw/grids/gems.txt");
const MAZE: &str = include_str!("../../../assets/draw/grids/maze.txt");
const PARTS: &str = include_str!("../../../assets/draw/grids/parts.txt");

/// The letters that a grid uses in place of four shades of one hue, from dark to light.
pub const SHADES: &str = "1234";
/// This count of frames and the next must match the pack's `theme.toml`.
const GLINT_FRAMES: usize = 18;
const BLINK_FRAMES: usize = 12;

/// Returns every picture with its path in the pack, which has no extension.
pub fn all() -> Vec<(String, Grid)> {
    let sprites = [gems(), tiles(), family(), maze(), parts(), clockwork::all()].concat();
    let sprites = sprites.into_iter().map(|(name, grid)| (format!("sprites/{name}"), grid));
    let meadow = Grid::sheet(&[Grid::frames(PARTS, "meadow")]);
    sprites.chain([("textures/meadow".into(), meadow)]).collect()
}

/// Draws Gems' sprites. A glint crosses each kind of gem in turn.
fn gems() -> Vec<(String, Grid)> {
    let kinds = [
        ("round", "mXPp"),
        ("square", "bUBC"),
        ("star", "oOyY"),
        ("triangle", "vWVu"),
        ("hexagon", "tzTc"),
        ("diamond", "arRq"),
    ];
    let sheet = |(turn, (name, shades)): (usize, (&str, &str))| {
        let gem = Grid::named(GEMS, name);
        let frame = |frame: usize| {
            let step = (frame + GLINT_FRAMES - 1 - 3 * turn) % GLINT_FRAMES;
            let glinting = gem.map(|x, y, letter| match letter {
                _ if step >= 2 || (x + y).abs_diff(12 + 6 * step) > 1 => letter,
                '1' | '2' => '3',
                '3' => '4',
                '4' => 'w',
                _ => letter,
            });
            glinting.recoloured(SHADES, shades)
        };
        (format!("gem-{name}"), Grid::sheet(&[(0..GLINT_FRAMES).map(frame).collect()]))
    };
    let stills = ["blaster", "bomb", "clearer", "inlay", "gold-leaf", "cage", "crate", "charm"];
    let stills = stills.map(|it| (it.into(), Grid::named(GEMS, it)));
    let banded = Grid::named(GEMS, "crate").under(&Grid::named(GEMS, "bands"), 0);
    let others = stills.into_iter().chain([("crate-banded".into(), banded)]);
    kinds.into_iter().enumerate().map(sheet).chain(others).collect()
}

fn card(size: (usize, usize), shades: &str) -> Grid {
    Grid::named(PARTS, "tile").stretched(size).recoloured(SHADES, shades)
}

fn tiles() -> Vec<(String, Grid)> {
    let marked = |shades, mark| card((16, 16), shades).under(&Grid::named(PARTS, mark), 0);
    vec![
        ("tile".into(), card((16, 16), "Hjiw")),
        ("tile-home".into(), marked("ndxG", "bolts")),
        ("tile-picked".into(), marked("narR", "picked")),
    ]
}

/// Draws Klotski's family, with their twins. No two members blink at once.
fn family() -> Vec<(String, Grid)> {
    let members = [
        ("daughter", "arRq"),
        ("younger-sister", "Hjiw"),
        ("father", "bUBC"),
        ("grandmother", "vWVu"),
        ("elder-brother", "Hjiw"),
        ("lodger", "dxGl"),
        ("mother", "bUBC"),
        ("younger-brother", "Hjiw"),
        ("grandfather", "vWVu"),
        ("elder-sister", "Hjiw"),
    ];
    let faces = members.into_iter().enumerate().flat_map(|(turn, (member, shades))| {
        let names = Grid::names(FAMILY).filter(move |name| name.starts_with(member));
        names.enumerate().map(move |(twin, name)| (turn + 5 * twin, name, shades))
    });
    let sheet = |(turn, name, shades): (usize, &str, &str)| {
        // The first frame is the one that a still picture shows, so nobody blinks in it.
        let turn = turn % (BLINK_FRAMES - 1);
        let awake = Grid::named(FAMILY, name);
        let blinking = awake.recoloured("e", "f");
        let card = card(awake.size(), shades);
        let frame = |frame| card.under(if frame == turn + 1 { &blinking } else { &awake }, 0);
        (format!("klotski/{name}"), Grid::sheet(&[(0..BLINK_FRAMES).map(frame).collect()]))
    };
    faces.map(sheet).collect()
}

/// Draws Maze's sprites. The rows of a character's sheet face right, down, left and up.
fn maze() -> Vec<(String, Grid)> {
    let walk = |body, limbs| {
        let body = Grid::blank((16, 16)).under(&Grid::named(MAZE, body), 0);
        Vec::from_iter(Grid::frames(MAZE, limbs).iter().map(|limbs| body.under(limbs, 8)))
    };
    let right = walk("player-side", "limbs-side");
    let left = right.iter().map(Grid::mirrored).collect();
    let back = walk("player-back", "limbs-front").into_iter().zip(Grid::frames(MAZE, "key-back"));
    let up = back.map(|(body, key)| body.under(&key, 9)).collect();
    let player = Grid::sheet(&[right, walk("player-front", "limbs-front"), left, up]);

    let enemies = [
        ("red", "ogre", "arRq"),
        ("pink", "bat", "mXPp"),
        ("cyan", "ghost", "tzTc"),
        ("orange", "lantern", "hoOy"),
    ];
    let enemies = enemies.map(|(name, body, shades)| {
        let row = |face: &Grid| {
            // The second frame is a row lower.
            let frames = Grid::frames(MAZE, body).into_iter().zip(4..);
            frames.map(|(body, down)| body.recoloured(SHADES, shades).under(face, down)).collect()
        };
        let rows = Vec::from_iter(Grid::frames(MAZE, "faces").iter().map(row));
        (format!("enemy-{name}"), Grid::sheet(&rows))
    });
    let strip = |name| Grid::sheet(&[Grid::frames(MAZE, name)]);
    let others = [
        ("player".into(), player),
        ("enemy-frightened".into(), strip("frightened")),
        ("dot".into(), strip("dot")),
        ("power-dot".into(), strip("power-dot")),
        ("floor-light".into(), floor_light()),
    ];
    let walls =
        ["wall", "wall-opening", "wall-closing", "wall-light"].map(|it| (it.into(), strip(it)));
    enemies.into_iter().chain(others).chain(walls).collect()
}

/// Draws a pool of light that thins out by dithering.
fn floor_light() -> Grid {
    const THRESHOLDS: [[usize; 4]; 4] =
        [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    const RADIUS: usize = 44;
    Grid::blank((2 * RADIUS, 2 * RADIUS)).map(|x, y, clear| {
        let out = (x.abs_diff(RADIUS).pow(2) + y.abs_diff(RADIUS).pow(2)).isqrt();
        if out + 9 * (THRESHOLDS[y % 4][x % 4] + 1) < RADIUS { '*' } else { clear }
    })
}

fn parts() -> Vec<(String, Grid)> {
    let names = [
        "panel",
        "button",
        "button-main",
        "tray",
        "spark",
        "shard",
        "confetti",
        "flash",
        "hand",
        "slip",
    ];
    let parts = names.map(|name| (name, name)).into_iter().chain([("bay", "button")]);
    parts.map(|(name, grid)| (name.into(), Grid::sheet(&[Grid::frames(PARTS, grid)]))).collect()
}
