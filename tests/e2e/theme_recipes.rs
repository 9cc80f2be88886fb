//! The manual's recipes for an 8-bit pack and for glass on water, followed to the letter.

use std::collections::HashSet;

use image::RgbImage;
use serde_json::Value;

use crate::support::{
    Game,
    packs::{Pack, color_at, hinted_swap, recipe},
    pixel,
};

const GRASS: [[u8; 3]; 2] = [[0, 60, 0], [0, 20, 40]];
const BORDER: [u8; 3] = [0, 255, 0];
/// The arrow keys and their directions, in the order of the sprite sheet's rows.
const WAYS: [(&str, [f64; 2]); 4] =
    [("Right", [1.0, 0.0]), ("Down", [0.0, 1.0]), ("Left", [-1.0, 0.0]), ("Up", [0.0, -1.0])];

/// Colours a sprite sheet in which red gives the frame, green gives the row, and blue is chequered.
fn walker(x: u32, y: u32) -> [u8; 3] {
    [135 + x as u8 / 16 * 40, y as u8 / 16 * 60, if (x + y).is_multiple_of(2) { 255 } else { 55 }]
}

fn eight_bit() -> Pack {
    let framed =
        |x, y| if (4..12).contains(&x) && (4..12).contains(&y) { [0, 0, 90] } else { BORDER };
    Pack::new("")
        .with("theme.toml", recipe("### An 8-bit pack", "toml"))
        .with_picture("sprites/player.png", (64, 64), walker)
        .with_picture("textures/grass.png", (16, 16), |x, y| GRASS[usize::from(x < y)])
        .with_picture("sprites/panel.png", (16, 16), framed)
        .with_picture("sprites/button.png", (16, 16), framed)
}

fn player_in(state: &Value) -> [f64; 2] {
    [0, 1].map(|axis| state["drawn"][0][axis].as_f64().unwrap())
}

#[test]
fn an_8_bit_character_is_crisp_and_walks_facing_its_way() {
    let pack = eight_bit();
    let mut game = pack.play("maze", "plain");
    let sheet: HashSet<_> = (0..64 * 64).map(|at| walker(at % 64, at / 64)).collect();
    let (mut frames, mut rows, mut crisp) = (HashSet::new(), HashSet::new(), 0);
    // From the middle of this maze, the corridor to the left has a turning upwards.
    for key in "Right Left Left Up Up Up Down Down".split(' ') {
        let from = player_in(&game.send(&format!("key {key}; wait 0.1")).state());
        let shot = game.send("wait 0.02").shot();
        let [x, y] = player_in(&game.state());
        let middle = (0..100).map(|at| shot[(x as u32 - 5 + at % 10, y as u32 - 5 + at / 10)].0);
        let colors: HashSet<_> = middle.collect();
        crisp += usize::from(colors.len() == 2 && colors.is_subset(&sheet));

        let [frame, row, _] = colors.into_iter().next().unwrap();
        let step = [x - from[0], y - from[1]];
        if step.iter().filter(|it| it.abs() > 0.01).count() == 1 {
            let (name, [right, down]) = WAYS[usize::from(row / 60)];
            assert!(step[0] * right + step[1] * down > 0.0, "faces {name} and goes {step:?}");
            frames.insert(frame);
            rows.insert(row);
        }
    }
    assert!(frames.len() >= 3 && rows.len() == 4, "{frames:?} {rows:?}");
    // The player swells for a moment as it eats a dot, and is not crisp meanwhile.
    assert!(crisp >= 4, "crisp in {crisp} shots of 8");
}

#[test]
fn an_8_bit_ground_is_tiled_and_its_borders_are_not_stretched() {
    let pack = eight_bit();
    let mut game = pack.play("ten", "plain");
    let shot = game.shot();
    let corner: Vec<_> = (0..32 * 32).map(|at| (700 + at % 32, 400 + at / 32)).collect();
    assert_eq!(HashSet::from_iter(corner.iter().map(|&at| shot[at].0)), HashSet::from(GRASS));
    for (x, y) in corner {
        assert_eq!([shot[(x + 32, y)], shot[(x, y + 32)]], [shot[(x, y)]; 2]);
    }

    // Measure the border above and to the left of the wing's panel, and of a wide button.
    let state = game.send("key Escape; settle").state();
    let button = state["controls"].as_array().unwrap().iter().find(|it| it["name"] == "Restart");
    let [x, y] = ["x", "y"].map(|axis| button.unwrap()[axis].as_f64().unwrap() as u32);
    for (shot, x, y) in [(shot, 100, 180), (game.shot(), x, y)] {
        let border = |line: Vec<(u32, u32)>| {
            let colors = line.into_iter().rev().map(|at| shot[at].0);
            colors.skip_while(|&it| it != BORDER).take_while(|&it| it == BORDER).count()
        };
        let above = border((0..y).map(|y| (x, y)).collect());
        assert!(above >= 4 && above.is_multiple_of(4), "{above}");
        assert_eq!(border((0..x).map(|x| (x, y)).collect()), above);
    }
}

#[test]
fn an_8_bit_character_leaves_a_trail_behind_it_that_fades() {
    // The pool of light round the player would outshine its trail.
    let nothing = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>"#;
    let unlit = || eight_bit().with("sprites/floor-light.svg", nothing);
    let glowing = unlit().with("shaders/post.wgsl", recipe("For phosphor trails", "wgsl"));
    let plain = unlit();
    let mut games = [&glowing, &plain].map(|pack| pack.play("maze", "full"));
    let mut after = |script| games.each_mut().map(|it| (it.send(script).shot(), it.state()));
    let [(_, before), _] = after("key Left; wait 0.05");
    let [(with, state), (without, _)] = after("wait 0.1");
    let ([from, y], [to, _]) = (player_in(&before), player_in(&state));
    assert!(to < from - 4.0, "it has not walked left");

    let reach = 0.3 * state["grid"]["pitch"].as_f64().unwrap();
    let [behind, ahead] = [from + reach, to - 1.5 * reach].map(|x| (x as u32, y as u32));
    assert!(with[behind][0] > without[behind][0] + 20, "{:?}", with[behind]);
    assert!(with[behind][0] < 135, "it has not faded");
    assert_eq!(with[ahead], without[ahead]);
    after("wait 0.25");
    after("wait 0.25");
    let [(with, _), (without, _)] = after("wait 0.25");
    assert_eq!(with[behind], without[behind]);
}

/// Makes the manual's glass pack. If `without` names a parameter, that parameter is set to 0.
fn glass(without: Option<&str>, pebbles: fn(u32, u32) -> [u8; 3]) -> Pack {
    let line = |line: &str| match without.filter(|&name| line.starts_with(name)) {
        Some(name) => format!("{name} = {{ label = \"Off\", default = 0, min = 0, max = 1 }}\n"),
        None => format!("{line}\n"),
    };
    Pack::new("")
        .with(
            "theme.toml",
            String::from_iter(recipe("### Glass on water", "toml").lines().map(line)),
        )
        .with("shaders/background.wgsl", recipe("a ring runs out", "wgsl"))
        .with("shaders/light.wgsl", recipe("each piece looks through", "wgsl"))
        .with_picture("textures/pebbles.png", (100, 100), pebbles)
}

fn chequers(x: u32, y: u32) -> [u8; 3] {
    [if (x / 5 + y / 5).is_multiple_of(2) { 255 } else { 0 }; 3]
}

fn brightness(color: [u8; 3]) -> i32 {
    color.into_iter().map(i32::from).sum()
}

fn rest(pack: &Pack) -> (Value, RgbImage) {
    let mut game = pack.play("eight", "full");
    (game.state(), game.shot())
}

#[test]
fn glass_shows_the_bed_and_bends_it_at_its_edges() {
    let (state, bent) = rest(&glass(None, chequers));
    let (_, straight) = rest(&glass(Some("bend"), chequers));
    let (_, dark) = rest(&glass(None, |_, _| [0; 3]));
    let row = if state["board"][1] == 0 { 2.0 } else { 0.0 };
    let changes = |other: &RgbImage, down: f64| {
        let differs = |step: &i32| {
            let col = 0.75 + f64::from(*step) / 100.0;
            let [a, b] = [&bent, other].map(|it| brightness(color_at(it, &state, row + down, col)));
            (a - b).abs() > 30
        };
        (0..50).filter(differs).count()
    };
    assert!((10..40).contains(&changes(&dark, -0.32)), "the chequers do not show through");
    // One row alone may lie along the chequers' boundary, where the least shift changes it all.
    let [at_edge, on_dome] = [[-0.45, -0.44, -0.43], [-0.32, -0.29, -0.26]]
        .map(|rows| rows.map(|down| changes(&straight, down)).into_iter().sum::<usize>());
    assert!(at_edge > on_dome.max(30), "{at_edge} at the edge, {on_dome} on the dome");
}

#[test]
fn glass_is_lit_from_the_pointer_and_glows_when_selected() {
    let packs = [None, Some("glow")].map(|without| glass(without, |_, _| [90; 3]));
    let mut games = packs.each_ref().map(|pack| pack.play("gems", "full"));
    let state = games[0].state();
    let gems = |game: &mut Game, script: &str| {
        let shot = game.send(script).send("wait 0.5").shot();
        [0.0, 4.0].map(|col| brightness(color_at(&shot, &state, 2.0, col)))
    };
    let [left, right] =
        [-1, 5].map(|col| gems(&mut games[0], &format!("move {}", pixel(&state, 2, col))));
    assert!(left[0] > right[0] + 40 && right[1] > left[1] + 40, "{left:?} {right:?}");

    let select = format!("click {}; move 0 0", pixel(&state, 2, 0));
    let [with, without] = games.each_mut().map(|game| gems(game, &select));
    assert!(with[0] > without[0] + 80 && with[1] == without[1], "{with:?} {without:?}");
}

#[test]
fn a_match_sends_a_ripple_out_over_the_water() {
    let pack = glass(None, chequers);
    let mut game = pack.play("gems", "full");
    let still = game.shot();
    hinted_swap(&mut game);
    // Only the open water is compared, to the right of the board and below the buttons.
    let mut stirred_at = |script| {
        let shot = game.send(script).shot();
        let water = (590..800).flat_map(|x| (280..500).map(move |y| (x, y)));
        water.filter(|&at| shot[at] != still[at]).map(|(x, _)| x).max()
    };
    assert_eq!(stirred_at("wait 0.1"), None);
    let fronts = Vec::from_iter((0..8).filter_map(|_| stirred_at("wait 0.15")));
    assert!(fronts.len() >= 2 && fronts[0] < fronts[1], "{fronts:?}");
    assert_eq!(stirred_at("settle; wait 3"), None);
}
