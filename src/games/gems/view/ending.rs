//! How a run of Gems ends: the bell of a timed run, and the stones' last movement.

use glam::{Vec2, vec2};

use super::{GEMS, gem_key};
use crate::{
    engine::{
        scene::{Motion, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::rules::{Gems, board::Gem},
    play::{
        celebration::light_frame,
        effects,
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
    rules::{Cell, Game, Phase},
};

/// The time for a wave to pass from one diagonal or row of stones to the next, in seconds.
pub const WAVE_PACE: f32 = 0.035;

/// Time is up: the frame flares and the stones rattle.
pub fn bell(tray: Tray) -> Gear {
    Gear::parallel([
        Gear::cue(Sound::Over),
        Gear::pulse(1.0),
        light_frame(tray, Paint::Warning),
        effects::shake(GEMS, Vec2::X * 1.5).in_background(),
        Gear::report(PlayEventKind::Loss.at(tray.centre(), 1.0, Paint::Warning)),
        Gear::Wait(0.8),
    ])
}

/// After a run that has a result the stones leap in a wave. After a lost stage they sag.
pub fn last_word(game: &Gems) -> Gear {
    let sound = match game.outcome() {
        _ if game.phase() == Phase::Won => Sound::Win,
        Some(_) => Sound::Clear,
        None => Sound::Over,
    };
    let movement = if game.phase() == Phase::Won || game.outcome().is_some() { leap } else { sag };
    let loose = game.board().gems().filter(|&(cell, _)| game.board().is_loose(cell));
    Gear::cue(sound).and(Gear::parallel(loose.map(movement))).after(0.1)
}

/// A stone jumps and turns edge on like a tossed coin, and catches the light as it does.
fn leap((cell, gem): (Cell, Gem)) -> Gear {
    let tween = |property| Tween::new(gem_key(gem), property, Motion::Swell).stretched(1.4);
    let toss = [
        tween(Property::Nudge).swing(Vec2::NEG_Y * 0.38, 1).steadily(),
        tween(Property::Scale).swing(vec2(-0.85, 0.12), 2).steadily(),
    ];
    let has_glint = (cell.row * 3 + cell.col) % 5 == 0;
    let glint = has_glint.then(|| effects::sparks(BOARD, effect_key(), centre_of(cell), 0.9, 5));
    Gear::parallel(toss)
        .ornamental()
        .and(tween(Property::Shine).swing(0.4, 1).steadily())
        .and(Gear::parallel(glint))
        .after(f32::from(cell.row + cell.col) * WAVE_PACE)
}

fn sag((cell, gem): (Cell, Gem)) -> Gear {
    let tween = |property| Tween::new(gem_key(gem), property, Motion::Flourish);
    let lean = if (cell.row + cell.col) % 2 == 0 { 0.25 } else { -0.25 };
    let slump = [
        tween(Property::Nudge).swing(Vec2::Y * 0.1, 1),
        tween(Property::Rotation).swing(lean, 1),
        tween(Property::Opacity).swing(-0.5, 1),
    ];
    Gear::parallel(slump).ornamental().after(f32::from(cell.row) * WAVE_PACE)
}
