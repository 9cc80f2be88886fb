//! A gear that a result has won for the home screen's machine, and the doll who fits it.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::Localizer,
        scene::{Art, Figure, Idle, Key, Motion, Node, Outline, Paint, Property, Rect, Sound},
        timeline::{Gear, Tween},
        ui::{Split, cabinet, label},
    },
    play::{GameDef, effects, screen::Context, view::effect_key},
    rules::{Medal, run::TableId},
    screens::{
        game_medals::{GameMedals, stored_medals},
        home::{
            machine::{CELL, DOLL_BOX, GIVEN, NECK, picture, wheel},
            train::{Cog, train},
        },
    },
};

const WORKS: Key = Key::new("result-works");
const TRAIN: Key = WORKS.part("train");
const CAPTION: Key = WORKS.part("caption");
const DOLL: Key = WORKS.part("doll");
/// The middle of the doll's tray, from her feet, in the units of the train.
const TRAY: Vec2 = vec2(9.6, -19.2);
/// The radius of the gear while it stands on the tray.
const CARRIED: f32 = 4.6;

pub struct NewGear {
    /// The last few cogs of the machine, ending with the new one.
    cogs: Vec<Cog>,
    won: u32,
    all: u32,
}

/// Where things stand in the panel, in points from its top left.
struct Places {
    axle: Vec2,
    /// The length of one unit of the train, and of the doll.
    tooth: f32,
    doll_unit: f32,
    feet: Vec2,
    caption: Rect,
}

impl Places {
    /// In a tall panel the doll stands beneath the axle, and in a low one to its left.
    fn within(area: Rect) -> Self {
        let (size, mut own) = (area.size(), Rect::sized(area.size()));
        if size.y > 2.0 * size.x {
            let doll_unit = (size.x / 29.0).min(7.8);
            let caption = Rect::new(16.0, size.y - 38.0 * doll_unit - 76.0, size.x - 24.0, 58.0);
            return Self {
                axle: vec2(size.x * 0.56, caption.min.y - 76.0),
                tooth: (size.x / 48.0).min(4.6),
                doll_unit,
                feet: vec2(size.x * 0.44, size.y),
                caption,
            };
        }
        let doll_unit = ((size.y - 20.0) / 38.0).min(size.x / 56.0);
        own.min.x = 24.0 * doll_unit + 14.0;
        let caption = own.take_bottom(54.0, 0.0).inset(6.0, 0.0).moved(vec2(-4.0, -8.0));
        let tooth = (own.size().min_element() / 40.0).min(4.4);
        let axle = vec2(caption.centre().x, caption.min.y - 17.0 * tooth);
        Self { axle, tooth, doll_unit, feet: vec2(11.0 * doll_unit + 14.0, size.y - 8.0), caption }
    }
}

impl NewGear {
    /// Returns the gear that a run has won, if any. `earlier` is the medal that was held in the
    /// table before the run. The store has the run by now.
    pub fn won(table: TableId, earlier: Option<Medal>, cx: &Context) -> Option<Self> {
        let (game, table, now) =
            (cx.games.get(table.game), table.under_newest_rules(), stored_medals(cx));
        let others = now.iter().copied().filter(|(other, _)| *other != table);
        let before = Vec::from_iter(others.chain(earlier.map(|medal| (table, medal))));
        let gears = |game: &GameDef, medals: &[_]| GameMedals::of(game, medals).won().count();
        if gears(game, &now) <= gears(game, &before) {
            return None;
        }
        let played = cx.games.iter().filter(|game| now.iter().any(|it| it.0.game == game.id));
        let won: usize = played.map(|game| gears(game, &now)).sum();
        let mut cogs = train(GIVEN + won);
        cogs.drain(..(GIVEN + won).saturating_sub(3));
        Some(Self { cogs, won: won as u32, all: (cx.games.len() * Medal::ALL.len()) as u32 })
    }

    fn newest(&self) -> (Key, Cog) {
        (TRAIN.at(self.cogs.len() - 1), self.cogs[self.cogs.len() - 1])
    }

    pub fn node(&self, area: Rect, words: &Localizer) -> Node {
        let (places, (_, newest)) = (Places::within(area), self.newest());
        // The train is turned a quarter, so that it comes down from the top of the panel.
        let cog = |(index, cog): (usize, &Cog)| {
            let key = TRAIN.at(index);
            Node::group(key)
                .at((cog.centre - newest.centre).perp())
                .rotated(cog.angle + FRAC_PI_2)
                .child(wheel(key, cog.kind))
        };
        let socket = Figure::new([
            Outline::circle(Vec2::ZERO, newest.kind.radius() + 1.0)
                .soft(Paint::Accent, 4.0)
                .alpha(0.2),
            newest.kind.outline().fill(Paint::Shadow).alpha(0.5),
            newest.kind.outline().stroke(Paint::Accent, 0.3),
            Outline::circle(Vec2::ZERO, 1.1).fill(Paint::Gold),
        ]);
        let socket = Node::figure(TRAIN.part("socket"), socket).rotated(newest.angle + FRAC_PI_2);
        let train = Node::group(TRAIN)
            .at(places.axle)
            .unit(places.tooth)
            .child(socket.opacity(0.0))
            .children(self.cogs.iter().enumerate().map(cog))
            .child(Node::group(TRAIN.part("effects")).unit(CELL * 0.6));

        let head = picture(DOLL.part("head"), Art::DollHead, DOLL_BOX.moved(-NECK), Paint::Accent);
        let parts = Node::group(DOLL.part("parts"))
            .unit(places.doll_unit)
            .child(picture(DOLL, Art::Doll, DOLL_BOX, Paint::Accent))
            .child(Node::group(DOLL.part("head")).at(NECK).child(head));

        let (mut caption, own) = (places.caption, Rect::sized(area.size()));
        let count = words.with("gear-count", [("n", self.won.into()), ("all", self.all.into())]);
        let count = label(count, 17.0).centred();
        let count = count.node(WORKS.part("count"), caption.take_bottom(24.0, 0.0));
        let news = label(words.get("gear-new"), 22.0).heavy().accent().centred();
        let inside = Node::group(WORKS.part("inside"))
            .clipped(own.inset(4.0, 0.0).moved(vec2(0.0, 4.0)))
            .children([Node::group(DOLL).at(places.feet).child(parts), train]);
        Node::group(WORKS)
            .at(area.min)
            .snapped()
            .child(cabinet::wood(WORKS.part("wood"), own))
            .child(inside)
            .child(Node::group(CAPTION).children([news.node(WORKS.part("news"), caption), count]))
    }

    /// The doll brings the gear in on her tray and tosses it on to its axle. The train turns, and
    /// she bows.
    pub fn fitting((gear, area): (&Self, Rect)) -> Gear {
        let (places, (key, cog)) = (Places::within(area), gear.newest());
        let tween = |key, property| Tween::new(key, property, Motion::Flourish);
        let on_tray = places.feet + (TRAY - Vec2::Y * CARRIED) * places.doll_unit;
        let on_tray = (on_tray - places.axle) / places.tooth;
        let small = CARRIED * places.doll_unit / (cog.kind.radius() * places.tooth);
        let offstage = Vec2::NEG_X * (places.feet.x + 16.0 * places.doll_unit);

        let panel = Tween::new(WORKS, Property::Nudge, Motion::Screen).starting(Vec2::X * 60.0);
        let fade = |key| Tween::new(key, Property::Opacity, Motion::Fade);
        let walk = Gear::parallel([
            tween(DOLL, Property::Nudge).starting(offstage),
            tween(key, Property::Nudge).starting(offstage / places.tooth),
            tween(DOLL, Property::Rotation).swing(0.04, 4),
        ]);
        let toss = Gear::parallel([
            tween(key, Property::Position).starting(on_tray).stretched(0.7),
            tween(key, Property::Scale).starting(small).stretched(0.7),
            tween(key, Property::Rotation).starting(cog.angle - TAU / 2.0).stretched(0.7),
            tween(DOLL, Property::Rotation).swing(-0.09, 1).stretched(0.5),
        ]);
        // Each cog is turned by whole teeth, so the teeth mesh throughout.
        let turn = |(index, cog): (usize, &Cog)| {
            let Idle::Turn { seconds } = cog.turning() else { return Gear::NONE };
            let by = seconds.signum() * TAU * 5.0 / f32::from(cog.kind.teeth);
            let wheel = TRAIN.at(index).part("picture");
            tween(wheel, Property::Rotation).starting(-by).stretched(1.6).gear()
        };
        let socket = TRAIN.part("socket");
        let fitted = Gear::parallel([
            Gear::cue(Sound::Gear),
            effects::flash(key, 0.6),
            effects::sparks(TRAIN.part("effects"), effect_key(), Vec2::ZERO, 1.8, 18),
            fade(socket).starting(1.0).gear(),
            fade(CAPTION).starting(0.0).gear(),
            Gear::parallel(gear.cogs.iter().enumerate().map(turn)),
            tween(DOLL, Property::Rotation).swing(0.13, 1).gear().after(0.3),
            tween(DOLL.part("head"), Property::Rotation).swing(0.25, 1).gear().after(0.3),
        ]);
        let arrival = panel.gear().and(fade(WORKS).starting(0.0));
        Gear::sequence([arrival, walk, Gear::Wait(0.2), toss, fitted]).after(0.5)
    }
}
