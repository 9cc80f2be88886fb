//! The one large thing in the middle of a result, and how it is struck.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Art, Figure, Key, Layer, Motion, Node, Outline, Paint, Property, Sound, Sprite},
        timeline::{Gear, Signal, Tween},
        ui::icons,
    },
    play::{
        effects,
        medals::{medal_figure, metal},
        view::effect_key,
    },
    rules::Medal,
};

const PRIZE: Key = Key::new("result-prize");
const FACE: Key = PRIZE.part("face");
const HALO: Key = PRIZE.part("halo");
const GLINT: Key = PRIZE.part("glint");
const LEAF: Key = PRIZE.part("leaf");
/// The prize is drawn in units of which its width holds this many, as suits the shared effects.
pub const WIDTH: f32 = 3.0;
/// The seconds from the start of the ceremony to the strike, and for which the strike is held.
pub const STRIKE: f32 = 0.45;
const HOLD: f32 = 0.08;
const STRUCK: Signal = Signal(PRIZE);
/// Where each fleck of gold leaf comes to lie, and how large it is.
#[rustfmt::skip]
const FLECKS: [(f32, f32, f32); 10] = [
    (-2.35, -0.6, 0.08), (-2.15, -0.55, 0.06), (-2.25, -0.28, 0.045), (-1.4, -1.2, 0.06),
    (-2.1, 1.15, 0.05), (-1.75, 0.75, 0.035), (1.05, -1.38, 0.045), (2.2, -1.15, 0.035),
    (2.45, -0.3, 0.07), (2.05, 1.0, 0.05),
];
const GLINTS: [(f32, f32, f32); 2] = [(-0.88, -0.98, 1.0), (1.12, 0.7, 0.55)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Medal(Medal),
    /// The run has won no medal, but has beaten the best before it.
    Best,
    /// A puzzle was solved where no medal could be won.
    Seal,
    /// The place of the medal stays empty.
    Nothing,
}

impl Prize {
    /// Returns the prize, which is `size` points across.
    pub fn node(self, centre: Vec2, size: f32) -> Node {
        let group = Node::group(PRIZE).at(centre).unit(size / WIDTH).snapped();
        let seal = |mark: Layer| {
            let ink = Sprite::new(Art::Stamp, icons::square(WIDTH * 0.9), Paint::Stamp);
            Node::figure(FACE, Figure::skinned(ink, vec![], vec![mark]))
        };
        let star = Outline::Polygon(icons::corners(10, &[0.85, 0.38]));
        let face = match self {
            Self::Medal(medal) => Node::figure(FACE, medal_figure(medal, true, WIDTH)),
            Self::Best => seal(star.fill(Paint::StampInk)),
            Self::Seal => seal(icons::tick(1.13, Paint::StampInk)),
            Self::Nothing => {
                return group.child(Node::figure(FACE, medal_figure(Medal::Bronze, false, 2.6)));
            }
        };
        // A soft light loses nothing by being drawn small and enlarged.
        let light = Outline::circle(Vec2::ZERO, 0.44).soft(self.paint(), 0.36).alpha(0.42);
        let shadow = Outline::circle(vec2(0.04, 0.12), WIDTH * 0.43).soft(Paint::Shadow, 0.16);
        let fleck = |(index, &(x, y, size)): (usize, &(f32, f32, f32))| {
            let corners = [vec2(-1.0, 0.1), vec2(-0.1, -0.8), vec2(1.0, -0.1), vec2(0.2, 0.9)];
            let outline = Outline::Polygon(corners.map(|it| it * size).into());
            let paint = [self.paint(), Paint::Spark][index % 2];
            Node::figure(LEAF.at(index), Figure::new([outline.fill(paint)]))
                .at(vec2(x, y))
                .rotated(index as f32)
        };
        let glint = |(index, &(x, y, size)): (usize, &(f32, f32, f32))| {
            let rays = Outline::Polygon(icons::corners(8, &[0.5 * size, 0.04 * size]));
            let glow = Outline::circle(Vec2::ZERO, 0.12 * size).soft(Paint::Spark, 0.12 * size);
            Node::figure(GLINT.at(index), Figure::new([glow, rays.fill(Paint::Eye)])).at(vec2(x, y))
        };
        let is_medal = matches!(self, Self::Medal(_));
        let halo = Node::figure(HALO.part("light"), Figure::new([light])).scaled(4.0);
        let halo = Node::group(HALO)
            .child(halo)
            .child(Node::figure(HALO.part("shadow"), Figure::new([shadow])));
        group
            .child(halo)
            .children(FLECKS.iter().enumerate().filter(|_| is_medal).map(fleck))
            .child(face)
            .children(GLINTS.iter().enumerate().filter(|_| is_medal).map(glint))
    }

    pub fn sound(self) -> Gear {
        match self {
            Self::Medal(medal) => Gear::cue(Sound::Medal.raised(medal as u8 * 2)),
            Self::Best | Self::Seal => Gear::cue(Sound::Lock),
            Self::Nothing => Gear::NONE,
        }
    }

    /// The prize drops from above, and `jolt` plays as it lands. It is held for a moment, and then
    /// glints.
    pub fn striking(self, jolt: Gear) -> Gear {
        if self == Self::Nothing {
            return Gear::NONE;
        }
        // A fall lands at 72% of its time, so this one takes 180 ms to land.
        let fall = |property| Tween::new(FACE, property, Motion::Fall).lasting(0.25);
        let appear = |key| Tween::new(key, Property::Opacity, Motion::Fade).starting(0.0);
        let drop = Gear::parallel([
            fall(Property::Scale).starting(2.1),
            fall(Property::Rotation).starting(-0.35),
            appear(FACE).stretched(0.6),
        ]);
        let scatter = |index| {
            let flight = Tween::new(LEAF.at(index), Property::Position, Motion::Float);
            flight.starting(0.0).gear().and(appear(LEAF.at(index)))
        };
        let glint = |index| {
            let turn = Tween::new(GLINT.at(index), Property::Rotation, Motion::Float);
            effects::pop_in(GLINT.at(index)).and(turn.starting(-1.6).stretched(0.6))
        };
        let strike = Gear::parallel([
            self.sound(),
            Gear::pulse(0.8),
            Gear::raise(STRUCK),
            appear(HALO).stretched(0.3).gear(),
            effects::sparks(PRIZE, effect_key(), Vec2::ZERO, 2.8, 30),
            Gear::parallel((0..FLECKS.len()).map(scatter)),
            effects::flash(FACE, 0.55)
                .and(Gear::stagger(0.16, (0..GLINTS.len()).map(glint)))
                .after(HOLD),
        ]);
        drop.after(STRIKE - 0.18).and(strike.after(STRIKE)).and(Gear::on(STRUCK, jolt))
    }

    fn paint(self) -> Paint {
        match self {
            Self::Medal(medal) => metal(medal),
            _ => Paint::Accent,
        }
    }
}
