//! The player's face, and the teeth that the player's cog sheds when it is caught.

use std::{
    f32::consts::{PI, TAU},
    sync::LazyLock,
};

use enum_map::{Enum, EnumMap};
use glam::{Vec2, vec2};

use super::characters::PLAYER;
use crate::{
    engine::{
        scene::{Corner, Figure, Key, Layer, Motion, Node, Outline, Paint, Property, Rect},
        timeline::{Gear, Tween},
    },
    games::maze::roles,
    play::view::{BOARD, effect_key},
};

pub const WHEEL: Key = PLAYER.part("wheel");
/// The wheel of a caught player shrinks to this scale, at which its teeth are behind the hub.
pub const TOOTHLESS: f32 = 0.72;
const TEETH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Enum)]
pub enum Expression {
    Cheerful,
    Blinking,
    /// A hunter is near.
    Worried,
    /// The player is the hunter, or has cleared the stage.
    Gleeful,
    /// The player has been caught. This face includes the bare hub on which it lies.
    Stunned,
}

static FACES: LazyLock<EnumMap<Expression, Figure>> = LazyLock::new(|| {
    EnumMap::from_fn(|it: Expression| Figure::new(it.layers()).as_eyes_of(roles::PLAYER_ART))
});

static TOOTH: LazyLock<Figure> = LazyLock::new(|| {
    let corners = [(-0.06, -0.075), (0.06, -0.052), (0.06, 0.052), (-0.06, 0.075)];
    let tooth = Outline::Polygon(corners.map(Vec2::from).into());
    let layers = [tooth.clone().stroke(Paint::Pupil, 0.035), tooth.fill(roles::PLAYER)];
    Figure::replaceable(roles::TOOTH_ART, Rect::centred(Vec2::splat(0.2)), roles::PLAYER, layers)
});

impl Expression {
    pub fn figure(self) -> Figure {
        FACES[self].clone()
    }

    fn layers(self) -> Vec<Layer> {
        let oval = |at, size| Outline::Box(Rect::around(at, size), Corner::ROUND);
        let line = |points| Outline::Line(points).stroke(Paint::Pupil, 0.028);
        // The lower half of an ellipse, or the upper half if the second radius is negative.
        let curve = |at: Vec2, radii: Vec2| {
            Vec::from_iter(
                (0..=8_u8).map(|it| at + Vec2::from_angle(f32::from(it) * PI / 8.0) * radii),
            )
        };
        let eye = |side: f32| {
            let at = vec2(0.082 * side, -0.04);
            let open = || {
                let glint = Outline::circle(at - vec2(0.008, 0.022), 0.015).fill(Paint::Eye);
                vec![oval(at, vec2(0.072, 0.105)).fill(Paint::Pupil), glint]
            };
            match self {
                Self::Cheerful => open(),
                Self::Blinking => vec![line(curve(at, vec2(0.038, 0.02)))],
                Self::Worried => {
                    let brow = line(vec![vec2(0.045 * side, -0.15), vec2(0.125 * side, -0.115)]);
                    [open(), vec![brow]].concat()
                }
                Self::Gleeful => vec![line(curve(at + Vec2::Y * 0.015, vec2(0.04, -0.05)))],
                Self::Stunned => [vec2(0.036, 0.036), vec2(0.036, -0.036)]
                    .map(|arm| line(vec![at - arm, at + arm]))
                    .into(),
            }
        };
        let grin = |radii: Vec2| {
            let tongue = oval(vec2(0.0, 0.05 + radii.y * 0.7), radii * vec2(0.95, 0.5));
            let mouth = Outline::Polygon(curve(Vec2::Y * 0.05, radii));
            vec![mouth.fill(Paint::Pupil), tongue.fill(roles::ENEMY_RED)]
        };
        let mouth = match self {
            Self::Cheerful | Self::Blinking => grin(vec2(0.058, 0.072)),
            Self::Gleeful => grin(vec2(0.085, 0.11)),
            Self::Worried => vec![oval(Vec2::Y * 0.095, vec2(0.06, 0.075)).fill(Paint::Pupil)],
            Self::Stunned => vec![line(curve(Vec2::Y * 0.115, vec2(0.06, -0.04)))],
        };
        let beneath = if self == Self::Stunned {
            let disc = |radius| Outline::circle(Vec2::ZERO, radius);
            vec![
                disc(0.3).fill(Paint::Pupil),
                disc(0.28).fill(roles::PLAYER),
                disc(0.215).fill(Paint::Eye),
            ]
        } else {
            let cheek =
                |x| oval(vec2(x, 0.05), vec2(0.075, 0.05)).fill(roles::ENEMY_RED).alpha(0.35);
            vec![cheek(-0.135), cheek(0.135)]
        };
        [beneath, eye(-1.0), eye(1.0), mouth].concat()
    }
}

/// The teeth spring off the wheel one after another, tumble, bounce on the floor, and fade.
pub fn shed_teeth(at: Vec2) -> Gear {
    let tooth = |index: usize| {
        // Going round in steps of three, the teeth do not leave in a neat row.
        let (key, angle) = (effect_key(), (index * 3 % TEETH) as f32 * TAU / TEETH as f32);
        let (way, vigour) = (Vec2::from_angle(angle), (index as f32 * 0.618).fract());
        let tween = |property| Tween::new(key, property, Motion::Swell).stretched(2.2);
        let hop = |height: f32, share| {
            tween(Property::Nudge).swing(Vec2::NEG_Y * height, 1).steadily().stretched(share)
        };
        let flight = Gear::parallel([
            tween(Property::Position).to(at + way * (0.8 + 0.6 * vigour)).stretched(3.0).gear(),
            tween(Property::Rotation).to(angle + 14.0 * (vigour - 0.5)).gear(),
            tween(Property::Scale).to(1.35).gear(),
            hop(0.55, 1.5).gear().then(hop(0.14, 0.7)),
        ]);
        let fade = Tween::new(key, Property::Opacity, Motion::Flourish).to(0.0);
        let node = Node::figure(key, TOOTH.clone()).at(at + way * 0.33).rotated(angle).order(7);
        Gear::effect(BOARD, node, flight.then(fade))
    };
    let shrink = Tween::new(WHEEL, Property::Scale, Motion::Swell).starting(1.0).steadily();
    Gear::stagger(0.025, (0..TEETH).map(tooth)).and(shrink.stretched(0.8)).ornamental()
}
