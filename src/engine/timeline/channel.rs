//! The tweens that one gear has for one property of one node.

use std::{collections::VecDeque, f32::consts::PI, time::Duration};

use enum_map::Enum;
use glam::Vec2;

use super::{Tween, ease::eased, gear::TweenPath};
use crate::engine::scene::{Ease, Property};

pub fn every_property() -> impl Iterator<Item = Property> {
    (0..enum_map::enum_len::<Property>()).map(Property::from_usize)
}

pub struct Scheduled {
    from: Option<Vec2>,
    path: TweenPath,
    ease: Ease,
    start: Duration,
    end: Duration,
    /// The progress already made at `start`, from 0 to 1. It is zero until the tween is hurried.
    head_start: f32,
}

impl Scheduled {
    pub fn new(tween: Tween, ease: Ease, start: Duration, end: Duration) -> Self {
        Self { from: tween.from, path: tween.path, ease, start, end, head_start: 0.0 }
    }

    fn progress(&self, now: Duration) -> f32 {
        if now >= self.end {
            return 1.0;
        }
        let share = now.saturating_sub(self.start).div_duration_f32(self.end - self.start);
        self.head_start + (1.0 - self.head_start) * share
    }

    fn value(&self, from: Vec2, rest: Vec2, progress: f32) -> Vec2 {
        if progress >= 1.0 {
            return match &self.path {
                TweenPath::To(end) => *end,
                TweenPath::Via(points) => points.last().copied().unwrap_or(from),
                _ => rest,
            };
        }
        let share = eased(self.ease, progress);
        let homing = from.lerp(rest, share);
        match &self.path {
            TweenPath::ToRest => homing,
            TweenPath::To(end) => from.lerp(*end, share),
            TweenPath::Via(points) => along(&[&[from], points.as_slice()].concat(), share),
            TweenPath::Shake(by) => homing + *by * (share * 5.0 * PI).sin() * (1.0 - share),
            TweenPath::Swing(by, times) => {
                homing + *by * (share * PI * f32::from(*times)).sin().abs()
            }
        }
    }
}

/// Returns the point at `share` of a path's length. Beyond 1, the last leg is extended.
fn along(path: &[Vec2], share: f32) -> Vec2 {
    let legs = || path.windows(2).map(|leg| (leg[0], leg[1], leg[0].distance(leg[1])));
    let mut distance = share * legs().map(|(_, _, length)| length).sum::<f32>();
    let mut point = path[0];
    for (start, end, length) in legs().filter(|&(_, _, length)| length > 0.0) {
        point = start.lerp(end, distance / length);
        if distance <= length {
            break;
        }
        distance -= length;
    }
    point
}

#[derive(Default)]
pub struct Channel {
    queue: VecDeque<Scheduled>,
    /// The value that is shown between tweens, and from which the next one starts.
    held: Option<Vec2>,
    until: Duration,
    pub is_decoration: bool,
}

impl Channel {
    pub fn push(&mut self, tween: Scheduled) {
        let place = self.queue.partition_point(|other| other.start <= tween.start);
        self.queue.insert(place, tween);
        self.held = self.queue[0].from;
    }

    pub fn hold_until(&mut self, end: Duration) {
        self.until = end;
    }

    pub fn is_done(&self, now: Duration) -> bool {
        now >= self.until
    }

    pub fn next_start(&self) -> Option<Duration> {
        self.queue.front().map(|tween| tween.start)
    }

    pub fn sample(&mut self, now: Duration, shown: Vec2, rest: Vec2) -> Vec2 {
        if self.is_done(now) {
            return rest;
        }
        let mut held = self.held.unwrap_or(shown);
        while let Some(tween) = self.queue.front_mut().filter(|tween| tween.start <= now) {
            let from = *tween.from.get_or_insert(held);
            held = tween.value(from, rest, tween.progress(now));
            if now < tween.end {
                break;
            }
            self.queue.pop_front();
        }
        self.held = Some(held);
        held
    }

    pub fn squeeze(&mut self, now: Duration, squeeze: impl Fn(Duration) -> Duration) {
        for tween in &mut self.queue {
            tween.head_start = tween.progress(now);
            (tween.start, tween.end) = (squeeze(tween.start), squeeze(tween.end));
        }
        self.until = squeeze(self.until);
    }
}
