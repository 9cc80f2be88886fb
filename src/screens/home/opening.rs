//! The closed box, which slides its panels and unfolds into the home screen.
//!
//! The home screen is the inside of the box, and lies in the plane of its rim. The walls and the
//! lid exist only while the box opens. Everything here is measured in points from the box's middle.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use super::header;
use crate::{
    engine::{
        scene::{
            Art, Content, Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect, Sound,
            Style,
        },
        timeline::{Gear, Tween},
        ui::plates::{self, FRAME},
    },
    play::screen::Context,
};

const BOX: Key = Key::new("the box");
const HEADER: Key = BOX.part("header");
pub const LID: Key = BOX.part("lid");
const WALLS: Key = BOX.part("walls");
const SLAT: Key = BOX.part("slat");
const END_PANEL: Key = BOX.part("end panel");
const GLOW: Key = BOX.part("glow");

/// The seconds at which the key slat, the end panel and the lid begin to slide.
const SLIDES: [f32; 3] = [0.15, 0.35, 0.55];
const SLIDE: f32 = 0.2;
const UNFOLDS: f32 = 0.75;
const SETTLES: f32 = 1.2;
const ENDS: f32 = 1.48;
/// The size of the closed box, as a share of the open one's. Its outside is drawn no finer.
const CLOSED: f32 = 0.62;
/// The opacity of what has yet to appear. It is not zero, so that the first picture includes it and
/// nothing is left to bake while the box moves.
const UNSEEN: f32 = 0.001;

/// Returns the two groups that the opening moves: the header, and the box with what it holds.
pub fn groups(header: Vec<Node>, contents: Vec<Node>, inside: Rect) -> [Node; 2] {
    let contents = Node::group(BOX.part("contents")).at(-inside.centre()).children(contents);
    // The header lies over the shadow of the box.
    let header = Node::group(HEADER).order(1).children(header);
    [header, Node::group(BOX).at(inside.centre()).child(contents)]
}

/// The outside of the box.
pub struct Casing {
    /// The area within the frame.
    inside: Rect,
    frame: f32,
}

fn between(from: f32, until: f32, tween: Tween) -> Gear {
    tween.lasting(until - from).gear().after(from)
}

fn ease(key: Key, property: Property) -> Tween {
    Tween::new(key, property, Motion::Flourish)
}

impl Casing {
    pub fn new(inside: Vec2, frame: f32) -> Self {
        Self { inside: Rect::centred(inside), frame }
    }

    pub fn opening(&self, cx: &Context) -> Gear {
        let fade_in = |key| Tween::new(key, Property::Opacity, Motion::Fade).starting(UNSEEN);
        if cx.settings.comfort.reduced_motion {
            return Gear::parallel([BOX, HEADER].map(fade_in));
        }
        let parts = [self.walls(), self.glow(), self.lid(cx)];
        let despawns = Gear::parallel(parts.each_ref().map(|part| Gear::Despawn(part.key)));
        let moves = Gear::parallel([
            // No time passes until the window has its first picture, so the sound waits for that.
            Gear::cue(Sound::Unfold).after(0.001),
            self.camera(),
            self.sliding(),
            between(SETTLES, ENDS, fade_in(HEADER)),
            between(SETTLES, ENDS, ease(HEADER, Property::Nudge).starting(Vec2::NEG_Y * 20.0)),
            between(SETTLES + 0.14, ENDS, ease(LID, Property::Opacity).to(0.0)),
            between(SETTLES, ENDS, ease(WALLS.part("shadow"), Property::Opacity).to(0.0)),
        ]);
        Gear::parallel(parts.map(|part| Gear::spawn(BOX, part))).then(moves).then(despawns)
    }

    fn outside(&self) -> Rect {
        self.inside.grown(self.frame)
    }

    fn height(&self) -> f32 {
        (self.outside().size().min_element() * 0.32).round()
    }

    /// Looks at the box from its front right corner, draws back for the lid, and rises over it.
    fn camera(&self) -> Gear {
        let (scale, nudge) = (ease(BOX, Property::Scale), ease(BOX, Property::Nudge));
        Gear::parallel([
            between(UNFOLDS, ENDS, ease(BOX, Property::Tilt).starting(vec2(0.0, 0.85))),
            between(SLIDES[2], ENDS - 0.1, ease(BOX, Property::Rotation).starting(0.52)),
            between(SLIDES[2], 1.05, scale.clone().starting(CLOSED).to(0.54)),
            between(1.05, ENDS, scale),
            between(UNFOLDS, ENDS, nudge.starting(Vec2::NEG_Y * self.height() * 0.5)),
        ])
    }

    fn sliding(&self) -> Gear {
        let slide = |key, nth: usize, by: Vec2| {
            let tween = Tween::new(key, Property::Nudge, Motion::Slide).to(by);
            between(SLIDES[nth], SLIDES[nth] + SLIDE, tween)
        };
        let width = self.outside().width();
        let leaf = |(index, side): (usize, f32)| {
            let (key, turn) = (LID.at(index), |by: f32| Vec2::X * side * by);
            Gear::parallel([
                slide(key, 2, Vec2::X * side * width * 0.065),
                between(UNFOLDS, 1.0, ease(key, Property::Nudge)),
                between(UNFOLDS, SETTLES - 0.05, ease(key, Property::Tilt).to(turn(2.3))),
                between(SETTLES - 0.05, ENDS, ease(key, Property::Tilt).to(turn(2.95))),
            ])
        };
        Gear::parallel([
            slide(SLAT, 0, Vec2::NEG_X * width * 0.17),
            slide(END_PANEL, 1, Vec2::Y * self.height() * 0.42),
            between(UNFOLDS, SETTLES, ease(SLAT, Property::Nudge)),
            Gear::parallel([(0, -1.0), (1, 1.0)].map(leaf)),
            between(SLIDES[2], UNFOLDS, ease(GLOW, Property::Opacity).to(1.0)),
            between(UNFOLDS, SETTLES, ease(GLOW, Property::Opacity)),
        ])
    }

    /// Draws a frame round `inside` that casts no shadow, since it does not lie on the ground.
    fn bare_frame(key: Key, inside: Rect, width: f32) -> Node {
        let unit = width / FRAME;
        let mut rim = plates::rim(Rect::sized(inside.size() / unit));
        rim.layers.retain(|layer| !matches!(layer.style, Style::Soft { .. }));
        Node::figure(key, Figure::of_parts(vec![rim])).at(inside.min).unit(unit).sharp_up_to(CLOSED)
    }

    /// Fills `area` with the middle of the lid's picture, so that every panel shares one picture.
    fn veneer(&self, key: Key, area: Rect) -> Node {
        let size = vec2(2.0, 1.0) * (self.outside().size() / vec2(2.0, 1.0)).max_element();
        let (sheet, paint) = (Rect::centred(size), Paint::Tray);
        let plain = Outline::Box(sheet, Corner::SHARP).fill(paint);
        let veneer = Node::figure(key, Figure::replaceable(Art::Lid, sheet, paint, [plain]));
        veneer.at(area.centre()).clipped(Rect::centred(area.size())).sharp_up_to(CLOSED)
    }

    fn panel(&self, key: Key, area: Rect, shade: f32) -> Node {
        let (width, dusk) = (self.frame * 0.7, Content::SolidRect(area, Paint::Shadow));
        Node::group(key)
            .child(Self::bare_frame(key.part("frame"), area.grown(-width), width))
            .child(self.veneer(key.part("veneer"), area.grown(-width)))
            .child(Node::new(key.part("shade"), dusk).opacity(shade))
    }

    /// Draws the two walls that face the camera, and the shadow of the box on the ground.
    fn walls(&self) -> Node {
        let (rim, height) = (self.outside(), self.height());
        let hollow = |key: Key, area: Rect| {
            [Paint::Well, Paint::Shadow].into_iter().enumerate().map(move |(index, paint)| {
                Node::new(key.at(index), Content::SolidRect(area, paint))
            })
        };
        let wall = |key, length: f32, turn: f32, reach: f32| {
            let face = Rect::new(-length / 2.0, 0.0, length, height);
            let standing = Node::group(key).at(Vec2::Y * reach).tilted(vec2(0.0, -FRAC_PI_2));
            (Node::group(key.part("turn")).rotated(turn).raised(-0.5), standing, face)
        };

        let (turned, front, face) = wall(WALLS.part("front"), rim.width(), 0.0, rim.max.y);
        let groove = face.inset(0.0, height * 0.35);
        let front = turned.child(
            front
                .child(self.panel(WALLS.part("front panel"), face, 0.5))
                .children(hollow(WALLS.part("groove"), groove))
                .child(self.panel(SLAT, groove, 0.0)),
        );
        let (turned, end, face) = wall(WALLS.part("end"), rim.height(), -FRAC_PI_2, rim.max.x);
        let end = turned.child(
            end.children(hollow(WALLS.part("gap"), face)).child(self.panel(END_PANEL, face, 0.3)),
        );

        let cast = Outline::Box(rim.grown(30.0).moved(vec2(70.0, 50.0)), Corner::Fixed(60.0));
        let shadow = Figure::new([cast.soft(Paint::Shadow, 90.0)]);
        let shadow = Node::figure(WALLS.part("shadow"), shadow).raised(-height).sharp_up_to(0.1);
        Node::group(WALLS).order(-1).children([shadow, end, front])
    }

    /// Draws the light that comes out between the two leaves of the lid.
    fn glow(&self) -> Node {
        let slit = Rect::centred(self.outside().size() * vec2(0.16, 1.05));
        let light = Outline::Box(slit, Corner::ROUND).soft(Paint::Accent, 90.0).alpha(0.5);
        Node::figure(GLOW, Figure::new([light])).order(2).opacity(UNSEEN).sharp_up_to(0.1)
    }

    /// Draws the lid as two leaves, each with its hinge at one end and a lining on its back.
    fn lid(&self, cx: &Context) -> Node {
        let whole = self.outside();
        let half = Rect::centred(whole.size() * vec2(0.5, 1.0));
        let leaf = |(index, side): (usize, f32)| {
            let (key, hinge) = (LID.at(index), Vec2::X * side * whole.max.x);
            let top = Node::group(key.part("top"))
                .at(-hinge)
                .clipped(half.moved(hinge / 2.0 + Vec2::X * side * 4.0).grown(4.0))
                .child(Self::bare_frame(key.part("frame"), self.inside, self.frame))
                .child(self.veneer(key.part("veneer"), self.inside.grown(self.frame * 0.05)))
                .child(self.plaque(key.part("plaque"), cx));
            let lined = half.grown(-self.frame);
            let silk = plates::sunken_panel(Art::Bay, lined.size(), Paint::LitBay);
            let lining = Node::group(key.part("lining"))
                .at(-hinge / 2.0)
                .tilted(Vec2::X * PI)
                .child(Self::bare_frame(key.part("edge"), lined, self.frame))
                .child(Node::figure(key.part("silk"), silk).at(lined.min).sharp_up_to(CLOSED));
            Node::group(key).at(hinge).children([top, lining])
        };
        Node::group(LID).order(1).covering().children([(0, -1.0), (1, 1.0)].map(leaf))
    }

    fn plaque(&self, key: Key, cx: &Context) -> Node {
        let width = (self.inside.width() * 0.7).min(460.0);
        let plate = Rect::centred(vec2(width, width * 0.4));
        let face = Outline::Box(plate, Corner::Panel(6.0));
        let plaque = Figure::new([
            Outline::Box(plate.grown(8.0), Corner::Panel(12.0)).soft(Paint::Shadow, 12.0),
            face.clone().fill(Paint::GroundDeep),
            face.stroke(Paint::Accent, 7.0),
        ]);
        let name = header::logo(plate.inset(width * 0.08, width * 0.06), 0.0, cx);
        Node::figure(key, plaque).sharp_up_to(CLOSED).child(Node::figure(key.part("name"), name))
    }
}
