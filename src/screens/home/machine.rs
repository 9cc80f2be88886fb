//! The machine that the games' medals build: a cog for each, the doll, and the crane at its end.
//! It is laid out in the units of [`train`](super::train).

use glam::{Vec2, vec2};

use super::train::{Cog, Kind, LARGE, train};
use crate::{
    engine::{
        scene::{
            Art, Content, Figure, Idle, Key, Material, Motion, Node, Outline, Paint, Property,
            Rect, Sound, Sprite,
        },
        timeline::{Gear, Tween},
    },
    play::effects,
};

const MACHINE: Key = Key::new("machine");
const DOLL: Key = MACHINE.part("doll");
const CRANE: Key = MACHINE.part("crane");
/// Materials and effects are made for a board's cells. This is a cell's length in machine units.
pub const CELL: f32 = 25.0;
const HEIGHT: f32 = 38.0;
/// The doll's picture and the point on which her head turns, both measured from her feet.
pub const DOLL_BOX: Rect = Rect { min: vec2(-11.0, -HEIGHT), max: vec2(13.0, 0.0) };
pub const NECK: Vec2 = vec2(0.0, 13.0 - HEIGHT);
/// The distance from the last cog to the crane's perch, which leaves room for the doll.
const TO_PERCH: f32 = 39.0;
const BEYOND_PERCH: f32 = 16.0;
const PERCH: f32 = 16.0;
/// How many cogs a new player is given, so that the machine turns from the start.
pub const GIVEN: usize = 3;

pub struct Machine {
    /// The mainspring, followed by the given cogs and then one for each medal.
    cogs: Vec<Cog>,
    /// How many cogs the mainspring drives.
    fitted: usize,
}

fn cog_key(index: usize) -> Key {
    MACHINE.part("cog").at(index)
}

/// Returns one of the pack's pictures, which the pack's material and light treat as a piece.
pub fn picture(key: Key, art: Art, rect: Rect, paint: Paint) -> Node {
    let sprite = Sprite::new(art, rect.scaled(CELL.recip()), paint).made_of(Material::Piece);
    Node::figure(key.part("picture"), Figure::skinned(sprite, vec![], vec![])).unit(CELL)
}

/// The angle of each wing of a crane that is flying, in radians.
pub const SPREAD_WINGS: f32 = 0.4;

/// Returns a crane's body between its wings, whose keys are `key.at(0)` and `key.at(1)`.
pub fn crane_parts(key: Key, wing_angle: f32, is_flapping: bool) -> [Node; 3] {
    let sheet = Rect::new(-16.0, -24.0, 32.0, 32.0);
    let wing = |index: usize, side: f32| {
        let beat = is_flapping.then_some(Idle::Rock { radians: 0.3 * side, seconds: 1.5 });
        let feathers = picture(key.at(index), Art::CraneWing, sheet, Paint::Text).idling(beat);
        Node::group(key.at(index)).rotated(side * wing_angle).child(feathers)
    };
    [wing(0, -1.0), picture(key, Art::Crane, sheet, Paint::Text), wing(1, 1.0)]
}

pub fn wheel(key: Key, kind: Kind) -> Node {
    picture(key, kind.art, Rect::centred(Vec2::splat(kind.side())), kind.paint)
}

/// Draws a brass post that is `width` wide at the floor and `top` wide at `height`.
fn post(key: Key, height: f32, width: f32, top: f32) -> Node {
    let face = |side: f32| {
        let flare = (0..=8u8)
            .map(|step| f32::from(step) / 8.0)
            .map(|up| vec2(side * (top + (width - top) * (1.0 - up).powi(3)) / 2.0, -height * up));
        let outline = flare.chain([vec2(-side * 0.1, -height), vec2(-side * 0.1, 0.0)]);
        Outline::Polygon(outline.collect())
    };
    let brass = [-1.0, 1.0].map(|side| face(side).fill(Paint::Gold));
    let shade =
        [(-1.0, 0.45), (1.0, 0.8)].map(|(side, dark)| face(side).fill(Paint::Shadow).alpha(dark));
    Node::figure(key, Figure::new([brass, shade].concat()))
}

impl Machine {
    pub fn new(won: usize, all: usize) -> Self {
        Self { cogs: train(GIVEN + all), fitted: GIVEN + won }
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.perch() + BEYOND_PERCH, HEIGHT)
    }

    /// Returns the machine, as large as fits, standing on the bottom of `area`.
    pub fn node(&self, area: Rect) -> Node {
        let unit = (area.size() / self.size()).min_element();
        let origin = vec2(area.centre().x - self.size().x * unit / 2.0, area.max.y);
        let floor =
            Rect { min: vec2(area.min.x - origin.x, 0.0), max: vec2(area.max.x - origin.x, 1.5) };
        let floor = Content::SolidRect(floor.scaled(unit.recip()), Paint::Gold);
        let cogs = || self.cogs.iter().copied().enumerate();
        let posts = cogs().take(self.fitted + 1).filter(|(_, cog)| cog.kind == LARGE).map(
            |(index, cog)| {
                post(cog_key(index).part("post"), -cog.centre.y, 13.0, 2.4)
                    .at(vec2(cog.centre.x, 0.0))
            },
        );
        Node::group(MACHINE)
            .at(origin)
            .unit(unit)
            .snapped()
            .child(Node::new(MACHINE.part("floor"), floor).opacity(0.6))
            .children(cogs().skip(self.fitted + 1).map(|(index, cog)| self.socket(index, cog)))
            .child(self.belt())
            .children(posts)
            .child(self.crane())
            .child(self.doll())
            .children(cogs().take(self.fitted + 1).map(|(index, cog)| self.cog(index, cog)))
    }

    /// Drops in the cogs won after the first `had`, moves the doll on, and wakes the crane if all are
    /// won.
    pub fn arrival(&self, had: usize) -> Gear {
        let had = GIVEN + had;
        let drop_in = |index: usize| {
            let (key, cog) = (cog_key(index), self.cogs[index]);
            let tween = |property, motion| Tween::new(key, property, motion);
            let fall = Gear::parallel([
                tween(Property::Opacity, Motion::Fade).starting(0.0),
                tween(Property::Scale, Motion::Fall).starting(2.4).stretched(1.6),
                tween(Property::Rotation, Motion::Flourish)
                    .starting(cog.angle - 2.0)
                    .stretched(0.75),
            ]);
            let (stage, size) = (key.part("effects"), cog.kind.radius() / CELL);
            fall.then(Gear::parallel([
                Gear::cue(Sound::Gear.raised((index - had).min(8) as u8)),
                effects::flash(key, 0.6),
                effects::sparks(stage, key.part("sparks"), Vec2::ZERO, size * 2.0 + 0.5, 18),
            ]))
        };
        let walk = Tween::new(DOLL, Property::Position, Motion::Flourish)
            .starting(self.doll_place(had))
            .stretched(1.6);
        let bow =
            Tween::new(DOLL, Property::Rotation, Motion::Beckon).swing(0.16, 1).stretched(0.7);
        let cogs = Gear::stagger(0.22, (had + 1..=self.fitted).map(drop_in));
        let finale = if self.is_complete() { Self::waking() } else { Gear::NONE };
        cogs.and(walk).then(bow.gear().ornamental().and(finale)).after(0.3)
    }

    fn waking() -> Gear {
        let tween = |key, property| Tween::new(key, property, Motion::Flourish);
        let spread = |wing| tween(CRANE.at(wing), Property::Rotation).starting(0.0).gear();
        Gear::parallel([
            Gear::cue(Sound::Win),
            tween(CRANE, Property::Rotation).starting(-0.5).gear(),
            spread(0),
            spread(1),
            effects::confetti(CRANE.part("effects"), CRANE.part("confetti"), Vec2::ZERO, 2.0),
        ])
    }

    fn is_complete(&self) -> bool {
        self.fitted + 1 == self.cogs.len()
    }

    fn last(&self) -> Cog {
        self.cogs[self.cogs.len() - 1]
    }

    fn perch(&self) -> f32 {
        self.last().right() + TO_PERCH
    }

    fn cog(&self, index: usize, cog: Cog) -> Node {
        let key = cog_key(index);
        Node::group(key)
            .at(cog.centre)
            .rotated(cog.angle)
            .child(wheel(key, cog.kind).idling(Some(cog.turning())))
            .child(Node::group(key.part("effects")).unit(CELL).rotated(-cog.angle))
    }

    /// Draws an empty axle, which is lit if it is the next to be filled.
    fn socket(&self, index: usize, cog: Cog) -> Node {
        let (outline, is_next) = (cog.kind.outline(), index == self.fitted + 1);
        let (paint, strength) =
            if is_next { (Paint::Accent, 1.0) } else { (Paint::TextQuiet, 0.3) };
        let glow = Outline::circle(Vec2::ZERO, cog.kind.radius() + 2.0).soft(paint, 4.0);
        let mut layers = Vec::from_iter(is_next.then(|| glow.alpha(0.18)));
        layers.extend([
            outline.clone().fill(Paint::Shadow).alpha(0.4),
            outline.stroke(paint, 0.3).alpha(strength),
            Outline::circle(Vec2::ZERO, 1.5).stroke(Paint::Gold, 0.4).alpha(0.8),
            Outline::circle(Vec2::ZERO, 0.8).fill(Paint::Silver),
        ]);
        Node::figure(cog_key(index).part("socket"), Figure::new(layers))
            .at(cog.centre)
            .rotated(cog.angle)
    }

    /// Draws the belt that runs from the last axle to the foot of the crane's perch.
    fn belt(&self) -> Node {
        let (axle, pulley) = (self.last().centre, vec2(self.perch(), -6.0));
        let strength = if self.is_complete() { 0.9 } else { 0.35 };
        let run = |side: f32| {
            let ends = vec![axle + Vec2::Y * side * 1.5, pulley + Vec2::Y * side * 2.4];
            Outline::Line(ends).stroke(Paint::Gold, 0.3).alpha(strength)
        };
        let wheel = Outline::circle(pulley, 2.2).stroke(Paint::Gold, 0.7).alpha(strength);
        Node::figure(MACHINE.part("belt"), Figure::new([run(-1.0), run(1.0), wheel]))
    }

    /// The doll stands just past the next empty axle, where she hides nothing that has been won.
    fn doll_place(&self, fitted: usize) -> Vec2 {
        vec2(self.cogs.get(fitted + 1).unwrap_or(&self.last()).right() + 10.0, 0.0)
    }

    fn doll(&self) -> Node {
        let head = picture(DOLL.part("head"), Art::DollHead, DOLL_BOX.moved(-NECK), Paint::Accent);
        let nod = Some(Idle::Rock { radians: 0.09, seconds: 3.0 });
        let glow = Outline::circle(vec2(0.5, -24.0), 16.0).soft(Paint::Accent, 8.0).alpha(0.34);
        let wisp = (0..=10u8).map(f32::from).map(|up| vec2((up * 0.7).sin() * 0.6, -up * 0.6));
        let steam = Outline::Line(wisp.collect()).stroke(Paint::Text, 0.5).alpha(0.35);
        let steam = Node::figure(DOLL.part("steam"), Figure::new([steam])).at(vec2(8.8, -24.6));
        let trundle = Some(Idle::Drift { by: vec2(2.5, 0.0), seconds: 9.0 });
        let parts = Node::group(DOLL.part("parts"))
            .idling(trundle)
            .child(Node::figure(DOLL.part("glow"), Figure::new([glow])))
            .child(picture(DOLL, Art::Doll, DOLL_BOX, Paint::Accent))
            .child(head.at(NECK).idling(nod))
            .child(steam.idling(Some(Idle::Rock { radians: 0.2, seconds: 2.2 })));
        Node::group(DOLL).at(self.doll_place(self.fitted)).child(parts)
    }

    /// Draws the crane. Until the machine is complete it sleeps, bowed and with its wings folded.
    fn crane(&self) -> Node {
        let is_awake = self.is_complete();
        let soaring = Idle::Rock { radians: 0.07, seconds: 3.0 };
        let bird = Node::group(CRANE)
            .at(vec2(0.0, -PERCH))
            .rotated(if is_awake { 0.0 } else { -0.5 })
            .idling(is_awake.then_some(soaring))
            .children(crane_parts(CRANE, if is_awake { SPREAD_WINGS } else { 0.06 }, is_awake))
            .child(Node::group(CRANE.part("effects")).unit(CELL));
        let snore = (!is_awake).then(|| {
            let letter = |(x, y, size)| {
                let frame = Rect::around(vec2(x, y), Vec2::splat(size));
                Outline::Glyphs("z".into(), frame).fill(Paint::TextQuiet).alpha(0.8)
            };
            let letters = Figure::new([(-21.0, -23.0, 3.5), (-18.5, -27.5, 4.8)].map(letter));
            Node::figure(CRANE.part("snore"), letters)
        });
        let perch = post(CRANE.part("post"), PERCH - 3.0, 6.0, 0.9);
        Node::group(CRANE.part("perch"))
            .at(vec2(self.perch(), 0.0))
            .child(perch)
            .child(bird)
            .children(snore)
    }
}
