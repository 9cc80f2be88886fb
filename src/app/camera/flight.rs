//! The ways in which screens come and go, as the poses that they have when they are out of view.

use glam::{Vec2, vec2};

use crate::engine::{
    scene::{Key, Motion, Pose, Property, Rect},
    timeline::{Gear, Tween},
    ui::Viewport,
};

/// A drawer takes this share of the time that the camera takes to enter a miniature.
const DRAWER: f32 = 0.7;
/// How far a page is swung away on its leading edge as it starts to come in, in radians.
const SWING: f32 = 0.75;

/// How far a board's wings are folded behind it while it is a miniature, in radians.
const FOLD: f32 = 1.6;

/// A board at rest, in pixels.
#[derive(Clone, Copy)]
pub struct Board {
    /// The outside of its frame.
    pub frame: Rect,
    /// The node of each wing that it has, with the middle of that wing's hinge.
    pub wings: [Option<(Key, Vec2)>; 2],
}

impl Board {
    /// Returns the board of a screen whose keys have been moved into `scope`.
    pub fn within(self, scope: Key) -> Self {
        let moved = |(key, hinge): (Key, Vec2)| (key.within(scope), hinge);
        Self { wings: self.wings.map(|wing| wing.map(moved)), ..self }
    }

    fn folding(self) -> impl Iterator<Item = Leg> {
        self.wings.into_iter().flatten().map(move |(wing, hinge)| {
            let out = (hinge - self.frame.centre()) / self.frame.size();
            let way = if out.x.abs() > out.y.abs() { Vec2::X } else { Vec2::NEG_Y };
            let away = way * out.signum() * FOLD;
            Leg { part: Some(wing), property: Property::Tilt, away, span: [0.0, 0.7] }
        })
    }
}

/// One property's part in a journey between rest and the value `away`.
struct Leg {
    /// The node that moves, or `None` for the screen itself.
    part: Option<Key>,
    property: Property,
    away: Vec2,
    /// The shares of the journey's time at which the leg begins and ends, on the way out.
    span: [f32; 2],
}

/// A screen's journey out of view. It comes into view by the same way, in reverse.
pub struct Travel {
    legs: Vec<Leg>,
    motion: Motion,
    /// The journey takes this many times as long as its motion.
    stretch: f32,
    /// The seconds that the journey takes. Only a leg that begins late needs them.
    seconds: f32,
}

impl Leg {
    fn moving(property: Property, away: Vec2) -> Self {
        Self { part: None, property, away, span: [0.0, 1.0] }
    }

    fn fading(part: Option<Key>, span: [f32; 2]) -> Self {
        Self { part, property: Property::Opacity, away: Vec2::ZERO, span }
    }
}

impl Travel {
    pub fn away(self, screen: Key) -> Gear {
        Gear::parallel(self.legs.iter().map(|leg| {
            let tween = self.tween(leg, screen).to(leg.away);
            tween.gear().after(self.seconds * leg.span[0])
        }))
    }

    /// `reached` gives the pose from which a node starts, if that is not the far end of the journey.
    pub fn home(self, screen: Key, reached: impl Fn(Key) -> Option<Pose>) -> Gear {
        Gear::parallel(self.legs.iter().map(|leg| {
            let reached = reached(leg.part.unwrap_or(screen)).map(|pose| pose.get(leg.property));
            let tween = self.tween(leg, screen).starting(reached.unwrap_or(leg.away));
            tween.gear().after(self.seconds * (1.0 - leg.span[1]))
        }))
    }

    fn tween(&self, leg: &Leg, screen: Key) -> Tween {
        let tween = Tween::new(leg.part.unwrap_or(screen), leg.property, self.motion);
        tween.stretched(self.stretch * (leg.span[1] - leg.span[0]))
    }
}

/// Plans journeys. Each pair has that of the page which leaves, and then that of the one which comes.
pub struct Flight {
    pub viewport: Viewport,
    /// How long the camera takes to enter a miniature.
    pub seconds: f32,
    /// Whether motion is reduced, so that screens only fade.
    pub is_calm: bool,
}

impl Flight {
    /// Grows a page out of a `miniature`, which covers the pixels `place`.
    pub fn inwards(&self, place: Rect, board: Option<Board>, miniature: Key) -> [Travel; 2] {
        self.zoom(place, board, miniature, [[0.42, 0.95], [0.1, 0.28], [0.84, 1.0]])
    }

    /// Shrinks a page into a `miniature`, which covers the pixels `place`.
    pub fn outwards(&self, place: Rect, board: Option<Board>, miniature: Key) -> [Travel; 2] {
        // The camera slows early, so these are not the same moments as on the way in.
        let fades = [[0.6, 1.0], [0.2, 0.38], [0.7, 0.9]];
        let [outer, inner] = self.zoom(place, board, miniature, fades);
        [inner, outer]
    }

    /// Pushes one page out with the next: sideways between boards, and otherwise from below.
    pub fn across(&self, is_back: bool, is_sideways: bool) -> [Travel; 2] {
        let way = if is_sideways { Vec2::X } else { Vec2::Y };
        let far = way * self.viewport.pixels.as_vec2();
        let swing = Leg::moving(Property::Tilt, way * vec2(SWING, -SWING));
        let earlier = self.travel(DRAWER, vec![Leg::moving(Property::Nudge, -far)]);
        let later = self.travel(DRAWER, vec![Leg::moving(Property::Nudge, far), swing]);
        if is_back { [later, earlier] } else { [earlier, later] }
    }

    /// Raises a dialog from below, while its `veil` stays where it is and darkens.
    pub fn dialog(&self, slides: bool, veil: Option<Key>) -> Travel {
        if self.is_calm || !slides {
            return Self::fade();
        }
        let below = Vec2::Y * self.viewport.pixels.as_vec2();
        let mut legs = vec![Leg::moving(Property::Nudge, below)];
        if veil.is_some() {
            let held = Leg::moving(Property::Nudge, -below / self.viewport.unit);
            legs.extend([Leg { part: veil, ..held }, Leg::fading(veil, [0.0, 1.0])]);
        }
        Travel { legs, motion: Motion::Screen, stretch: 1.0, seconds: 0.0 }
    }

    /// Returns the journeys of the page that holds the miniature, and of the page that it stands
    /// for. Both follow one zoom, so the board, or else the whole page, stays on the
    /// miniature all the way. `fades` has the spans of the outer page, the miniature and the inner.
    fn zoom(
        &self,
        place: Rect,
        board: Option<Board>,
        miniature: Key,
        fades: [[f32; 2]; 3],
    ) -> [Travel; 2] {
        let screen = Rect::sized(self.viewport.pixels.as_vec2());
        let subject = board.map_or(screen, |board| board.frame);
        let scale = match board {
            Some(_) => (place.size() / subject.size()).min_element(),
            // A page has another shape than the miniature, so it starts with the same area.
            None => (place.area() / subject.area()).sqrt(),
        };
        let shift = place.centre() - subject.centre() * scale;
        let outer = vec![
            Leg::moving(Property::Scale, Vec2::splat(scale.recip())),
            Leg::moving(Property::Nudge, -shift / scale),
            Leg::fading(None, fades[0]),
            Leg::fading(Some(miniature), fades[1]),
        ];
        let mut inner = vec![
            Leg::moving(Property::Scale, Vec2::splat(scale)),
            Leg::moving(Property::Nudge, shift),
            Leg::moving(Property::ClipMin, (subject.min - screen.min) / self.viewport.unit),
            Leg::moving(Property::ClipMax, (subject.max - screen.max) / self.viewport.unit),
            Leg::fading(None, fades[2]),
        ];
        inner.extend(board.into_iter().flat_map(Board::folding));
        [outer, inner].map(|legs| self.travel(1.0, legs))
    }

    fn travel(&self, stretch: f32, legs: Vec<Leg>) -> Travel {
        if self.is_calm {
            return Self::fade();
        }
        Travel { legs, motion: Motion::Camera, stretch, seconds: self.seconds * stretch }
    }

    fn fade() -> Travel {
        let legs = vec![Leg::fading(None, [0.0, 1.0])];
        Travel { legs, motion: Motion::Fade, stretch: 1.0, seconds: 0.0 }
    }
}
