//! The moment in which a key turns in the lock of a drawer, or of the lid.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{
            Corner, Figure, Key, Material, Motion, Node, Outline, Paint, Property, Rect, Sound,
        },
        timeline::{Gear, Signal, Tween},
    },
    play::{effects, view::effect_key},
};

const KEY: Key = Key::new("key of the chest");
pub const UNLOCKED: Signal = Signal(KEY);

/// Draws a key whose tip is at the origin, in the units of a lock.
fn key_figure() -> Figure {
    let bar =
        |x, y, width, height| Outline::Box(Rect::new(x, y, width, height), Corner::Fixed(0.03));
    let mut layers = vec![
        bar(-0.06, -0.07, 1.3, 0.14).fill(Paint::Gold),
        bar(0.0, 0.0, 0.11, 0.3).fill(Paint::Gold),
        bar(0.2, 0.0, 0.11, 0.23).fill(Paint::Gold),
        bar(0.95, -0.13, 0.1, 0.26).fill(Paint::Gold),
    ];
    let bow = [vec2(1.72, 0.0), vec2(1.38, -0.22), vec2(1.38, 0.22)];
    layers.extend(bow.map(|centre| Outline::circle(centre, 0.19).stroke(Paint::Gold, 0.11)));
    layers.iter_mut().for_each(|layer| layer.material = Material::Label);
    let glow = Outline::Box(Rect::new(-0.1, -0.35, 2.1, 0.7), Corner::ROUND);
    layers.insert(0, glow.soft(Paint::Shadow, 0.3).alpha(0.7));
    Figure::new(layers)
}

/// Flies a key to the lock of `control` and turns it, then raises [`UNLOCKED`].
pub fn turning(control: Key, lamp: Paint) -> Gear {
    let (lock, tween) =
        (control.part("lock"), |property, motion| Tween::new(KEY, property, motion));
    let flight = Gear::parallel([
        tween(Property::Opacity, Motion::Fade).starting(0.0),
        tween(Property::Position, Motion::Flourish).starting(vec2(4.5, 1.5)).lasting(0.6),
        tween(Property::Scale, Motion::Flourish).starting(2.6).lasting(0.6),
    ]);
    let turn = tween(Property::Rotation, Motion::Pop).to(FRAC_PI_2).lasting(0.3).gear();
    let key = Node::figure(KEY, key_figure()).sharp_up_to(2.0);
    let key = Gear::effect(lock, key, flight.then(turn.after(0.1)).then(Gear::Wait(0.4)));
    let click = Gear::parallel([
        Gear::cue(Sound::Lock),
        Gear::pulse(0.8),
        effects::flash(control.part("body"), 0.4),
        effects::ripple(lock, effect_key(), Vec2::ZERO, 4.0, lamp).ornamental(),
        effects::sparks(lock, effect_key(), Vec2::ZERO, 3.5, 36).ornamental(),
    ]);
    let moment = key.ornamental().and(click.after(0.85)).and(Gear::raise(UNLOCKED).after(1.4));
    moment.after(0.45)
}

/// Rattles a drawer that is still locked.
pub fn refusal(control: Key) -> Gear {
    let shake = Tween::new(control, Property::Nudge, Motion::Shake).shake(vec2(5.0, 0.0));
    Gear::cue(Sound::Refuse).and(shake)
}
