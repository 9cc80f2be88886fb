//! The hand that shows a gesture. It rests after a few showings, and its track stays.

use std::time::Duration;

use glam::{Vec2, vec2};
use serde_json::{Value, json};

use crate::{
    engine::{
        scene::{
            Art, Corner, Figure, Key, Layer, Motion, Node, Outline, Paint, Property, Rect, Sprite,
            Transition,
        },
        timeline::{Gear, Signal, Tween},
        ui::icons,
    },
    play::{
        effects,
        lesson::Gesture,
        tray::Grid,
        view::{AnimationQueue, arrow_of, effect_key, vector_of},
    },
};

/// The hand's height, in points.
const SIZE: f32 = 84.0;
const SHOWINGS: usize = 8;
/// The pause before each showing. No gear runs in it, so `settle` waits for one showing at most.
const REST: Duration = Duration::from_millis(500);
/// How far the hand swipes to steer, in cells.
const SWIPE: f32 = 1.6;

#[derive(Default)]
pub struct Hand {
    gesture: Option<Gesture>,
    /// How many gestures there have been. Each gets its own keys, so that its gears end with it.
    shown: usize,
    showings: usize,
    until_showing: Option<Duration>,
}

/// Returns the points that the fingertip goes through, in cells.
fn path_of(gesture: &Gesture) -> Vec<Vec2> {
    match gesture {
        Gesture::Tap(point) => vec![*point],
        Gesture::Drag(points) => points.clone(),
        Gesture::Steer(from, way) => vec![*from, *from + vector_of(*way) * SWIPE],
    }
}

/// Returns the points of [`path_of`], relative to the first.
fn stroke_of(gesture: &Gesture) -> Vec<Vec2> {
    let path = path_of(gesture);
    path.iter().map(|&point| point - path[0]).collect()
}

impl Hand {
    fn key(&self) -> Key {
        Key::new("hand").at(self.shown)
    }

    pub fn show(&mut self, gesture: Option<Gesture>) {
        let is_same = match (&self.gesture, &gesture) {
            (Some(Gesture::Steer(_, was)), Some(Gesture::Steer(_, is))) => was == is,
            (was, is) => was == is,
        };
        self.gesture = gesture;
        if !is_same {
            (self.shown, self.showings) = (self.shown + 1, 0);
            self.until_showing = self.gesture.as_ref().map(|_| REST);
        }
    }

    pub fn until_showing(&self) -> Option<Duration> {
        self.until_showing
    }

    pub fn advance(&mut self, by: Duration, animations: &mut AnimationQueue) {
        self.until_showing = self.until_showing.map(|left| left.saturating_sub(by));
        if self.until_showing.take_if(|left| left.is_zero()).is_some() {
            self.showings += 1;
            animations.gears.extend(self.gesture.as_ref().map(|it| self.demonstration(it)));
        }
    }

    pub fn on_signal(&mut self, signal: Signal) {
        if signal == Signal(self.key()) && self.showings < SHOWINGS {
            self.until_showing = Some(REST);
        }
    }

    fn demonstration(&self, gesture: &Gesture) -> Gear {
        let (key, stroke) = (self.key(), stroke_of(gesture));
        let (tip, hand) = (key.part("tip"), key.part("hand"));
        let press = |to: f32| Tween::new(hand, Property::Scale, Motion::Lift).to(to).stretched(1.4);
        let fade = |to: f32| Tween::new(hand, Property::Opacity, Motion::Fade).to(to).gear();
        let length: f32 = stroke.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        let ring = effects::ripple(key, effect_key(), Vec2::ZERO, 0.55, Paint::Accent);
        let touch = press(0.84).gear().then(ring).then(Gear::Wait(0.15));
        let travel = Tween::new(tip, Property::Position, Motion::Slide);
        let showing = if length == 0.0 {
            touch.then(press(1.0)).then(Gear::Wait(0.3))
        } else {
            Gear::sequence([
                touch,
                travel.clone().via(stroke[1..].to_vec()).stretched(3.0 + 1.6 * length).gear(),
                press(1.0).gear().after(0.15),
                fade(0.0).after(0.2),
                travel.to(Vec2::ZERO).stretched(0.0).gear(),
                fade(1.0).after(0.15),
            ])
        };
        showing.then(Gear::raise(Signal(key))).ornamental().in_background()
    }

    /// Returns the hand and its track, if there is a gesture. `unit` is the pixels per point.
    pub fn node(&self, grid: Grid, unit: f32) -> Option<Node> {
        let (gesture, key) = (self.gesture.as_ref()?, self.key());
        let size = SIZE * unit / grid.pitch;
        let hand = Node::figure(key.part("hand"), hand_figure()).unit(size);
        let marks = Node::group(key)
            .at(path_of(gesture)[0])
            .transition(Transition::fade(Motion::Fade))
            .child(Node::figure(key.part("track"), track(gesture, size)))
            .child(Node::group(key.part("tip")).order(i8::MAX).child(hand));
        Some(grid.node(Key::new("hand"), unit).order(1).child(marks))
    }

    /// Tells scripts which pixels to click or drag through, or which key to press.
    pub fn report(&self, grid: Grid) -> Value {
        let pixel = |point: Vec2| (grid.origin + point * grid.pitch).round().to_array();
        match &self.gesture {
            None => Value::Null,
            Some(Gesture::Steer(_, way)) => json!({ "key": format!("{:?}", arrow_of(*way)) }),
            Some(gesture) => {
                json!({ "points": Vec::from_iter(path_of(gesture).into_iter().map(pixel)) })
            }
        }
    }
}

/// Draws a ring where the finger lands and an arrow along its path. `size` is the hand's, in cells.
fn track(gesture: &Gesture, size: f32) -> Figure {
    let stroke = stroke_of(gesture);
    let mut outlines = vec![Outline::circle(Vec2::ZERO, size * 0.2)];
    if let [.., before, end] = stroke[..] {
        let back = (before - end).normalize_or_zero() * size * 0.15;
        let start = stroke[1].normalize_or_zero() * size * 0.2;
        outlines.push(Outline::Line([&[start], &stroke[1..]].concat()));
        outlines.push(Outline::Line(vec![end + back + back.perp(), end, end + back - back.perp()]));
    }
    let pass = |(paint, width): (Paint, f32)| {
        outlines.clone().into_iter().map(move |outline| outline.stroke(paint, size * width))
    };
    let mut layers =
        Vec::from_iter([(Paint::Pupil, 0.1), (Paint::Eye, 0.05)].into_iter().flat_map(pass));
    if let Gesture::Steer(_, way) = gesture {
        let centre = vector_of(*way) * (SWIPE + size * 0.4);
        let cap = Outline::Box(
            Rect::around(centre, Vec2::splat(size * 0.46)),
            Corner::Fixed(size * 0.08),
        );
        layers.extend([
            cap.clone().fill(Paint::Eye),
            cap.stroke(Paint::Pupil, size * 0.03),
            icons::chevron_at(centre, arrow_of(*way), size * 0.24, Paint::Pupil),
        ]);
    }
    Figure::new(layers)
}

/// Draws the hand one unit tall, with its fingertip at the origin.
fn hand_figure() -> Figure {
    let turn = |x: f32, y: f32| Vec2::from_angle(-0.38).rotate(vec2(x, y));
    let line = |[x, y, to_x, to_y]: [f32; 4]| Outline::Line(vec![turn(x, y), turn(to_x, to_y)]);
    // The fingers are listed from back to front, each as the ends of a line and a width.
    let fingers = [
        ([0.41, 0.47, 0.4, 0.62], 0.13),
        ([0.285, 0.41, 0.28, 0.6], 0.14),
        ([0.15, 0.37, 0.15, 0.6], 0.145),
        ([-0.2, 0.52, 0.02, 0.76], 0.15),
        ([0.0, 0.06, 0.0, 0.62], 0.155),
    ];
    let palm = [
        (0.0, 0.6),
        (0.4, 0.6),
        (0.39, 0.7),
        (0.32, 0.84),
        (0.06, 0.84),
        (-0.02, 0.72),
        (0.0, 0.6),
    ];
    let palm = palm.map(|(x, y)| turn(x, y)).to_vec();
    let edged = |outline: Outline, paint, width: f32| {
        [outline.clone().stroke(Paint::Pupil, width + 0.05), outline.stroke(paint, width)]
    };
    let mut layers: Vec<Layer> = vec![
        Outline::circle(turn(0.24, 0.72), 0.28).soft(Paint::Shadow, 0.2),
        Outline::Line(palm.clone()).stroke(Paint::Pupil, 0.18),
    ];
    layers
        .extend(fingers.into_iter().flat_map(|(ends, width)| edged(line(ends), Paint::Eye, width)));
    layers.push(Outline::Line(palm.clone()).stroke(Paint::Eye, 0.13));
    layers.push(Outline::Polygon(palm).fill(Paint::Eye));
    layers.extend(edged(line([0.03, 0.93, 0.36, 0.93]), Paint::Accent, 0.11));
    let sprite = Sprite::new(Art::Hand, Rect::new(-0.25, 0.0, 1.0, 1.0), Paint::Accent);
    Figure::skinned(sprite, layers, Vec::new())
}
