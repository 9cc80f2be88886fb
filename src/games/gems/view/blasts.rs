//! What each special and each pair looks like when it goes off, and when it reaches each gem.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{GEMS, art, lights};
use crate::{
    engine::{
        scene::{Cue, Key, Motion, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::{
        roles,
        rules::special::{Blast, Reach},
    },
    play::{
        celebration::{celebrate, light_frame},
        effects,
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
    rules::Cell,
};

/// How long a beam, and below it a shock wave, takes to cross one cell, in seconds.
const BEAM_PACE: f32 = 0.03;
const WAVE_PACE: f32 = 0.07;
/// The time between one of a clearer's bolts and the next, in seconds.
pub const BOLT_GAP: f32 = 0.028;
/// The time from the start of a bolt until its gem breaks, in seconds.
const BOLT_BITE: f32 = 0.34;
/// How many seconds a hit special waits to go off, so that a chain is seen in order.
const FUSE: f32 = 0.11;
const PAIR_FUSE: f32 = 0.32;
/// How many seconds a clearer winds up before it strikes.
pub const WIND_UP: f32 = 0.42;
/// The time between blasts of one step that do not set each other off, in seconds.
const VOLLEY_GAP: f32 = 0.2;
/// The fewest seconds between flashes of the whole board, which keeps them under three a second.
const FLASH_GAP: f32 = 0.36;

/// A blast that has a time. All times here are in seconds from the start of the cascade's step.
pub struct TimedBlast<'a> {
    pub blast: &'a Blast,
    pub start: f32,
    /// Whether the blast shakes and lights the whole board. In a chain, only some blasts may.
    is_loud: bool,
}

/// Times the blasts, so that each starts just after whatever set it off has reached it.
pub fn schedule(blasts: &[Blast]) -> Vec<TimedBlast<'_>> {
    let mut timed: Vec<TimedBlast> = Vec::new();
    let mut next_free = 0.0;
    for blast in blasts {
        let lit = blast.cause.map_or(next_free, |cause| timed[cause].reaches(blast.origin));
        next_free += if blast.cause.is_none() { VOLLEY_GAP } else { 0.0 };
        let start = lit + fuse(blast.reach);
        let is_loud = timed.iter().all(|it| !it.is_loud || (it.start - start).abs() >= FLASH_GAP);
        timed.push(TimedBlast { blast, start, is_loud });
    }
    timed
}

fn is_pair(reach: Reach) -> bool {
    matches!(reach, Reach::Cross { .. } | Reach::Square { radius: 2.. })
}

fn fuse(reach: Reach) -> f32 {
    match reach {
        Reach::Colour { .. } | Reach::Everything => WIND_UP,
        _ if is_pair(reach) => PAIR_FUSE,
        _ => FUSE,
    }
}

/// The clearer with this key crouches, draws every colour in, and spins up as it swells.
pub fn wind_up(key: Key, at: Vec2) -> Gear {
    let tween = |property, share| Tween::new(key, property, Motion::Flourish).stretched(share);
    let crouch = tween(Property::Scale, 0.25).to(0.72).gear();
    let spin = tween(Property::Rotation, 0.8).starting(0.0).to(2.0 * TAU);
    let rising = [0, 2, 4, 6, 8].map(|rise| Gear::cue(Sound::Pick.raised(rise)));
    Gear::parallel([
        crouch.then(tween(Property::Scale, 0.4).to(1.55)).and(spin).ornamental(),
        tween(Property::Shine, 0.65).to(0.35).gear(),
        lights::gathering(at, &art::RAINBOW.map(art::paint)),
        Gear::stagger(WIND_UP / 5.0, rising),
    ])
}

impl TimedBlast<'_> {
    /// Returns the time at which the blast reaches a cell.
    pub fn reaches(&self, cell: Cell) -> f32 {
        let Blast { origin, reach, gems, .. } = self.blast;
        let away = (centre_of(cell) - centre_of(*origin)).abs();
        let travel = match reach {
            Reach::Cross { spread: 1.. } if away.y > 1.0 => FLASH_GAP + away.y * BEAM_PACE,
            Reach::Row | Reach::Column | Reach::Cross { .. } => away.length() * BEAM_PACE,
            Reach::Square { .. } if away.max_element() > 1.0 => FLASH_GAP + WAVE_PACE,
            Reach::Square { .. } => away.length() * WAVE_PACE,
            Reach::Everything => away.length() * WAVE_PACE * 1.6,
            // The clearer itself stays until its last bolt has struck.
            Reach::Colour { .. } => {
                let place = gems.iter().position(|&(other, _)| other == cell && cell != *origin);
                BOLT_BITE + BOLT_GAP * place.unwrap_or(gems.len()) as f32
            }
        };
        self.start + travel
    }

    /// Returns how far and when a bomb rocks a nearby gem that survives, or else `None`.
    pub fn shock_at(&self, cell: Cell) -> Option<(Vec2, f32)> {
        let Reach::Square { radius } = self.blast.reach else { return None };
        let away = centre_of(cell) - centre_of(self.blast.origin);
        let beyond = away.abs().max_element() - f32::from(radius);
        let when = self.start + f32::from(radius - 1) * FLASH_GAP + away.length() * WAVE_PACE;
        (1.0..=2.0).contains(&beyond).then(|| (away.normalize() * 0.26 / beyond, when))
    }

    /// Returns the blast's animation, with its delay. `paint` is the colour of the special.
    pub fn effect(&self, paint: Paint, depth: u32, tray: Tray) -> Gear {
        let at = centre_of(self.blast.origin);
        let (show, sound, force) = Show { at, paint, tray }.of(self.blast);
        let sound = sound.sound.raised(sound.rise + (depth - 1).min(5) as u8);
        let sound = Gear::cue(sound.in_column(at.x, tray.extent.cols));
        let impact = self.is_loud.then(|| {
            let jolt = effects::shake(GEMS, vec2(0.5, 0.8) * force).in_background();
            let report = Gear::report(PlayEventKind::Blast.at(at, 0.6 + 0.3 * force, paint));
            Gear::parallel([Gear::pulse(force.min(1.0)), jolt, report])
        });
        let breath = is_pair(self.blast.reach).then(|| {
            let rising = [0, 2, 4].map(|rise| Gear::cue(Sound::Pick.raised(rise)));
            lights::gathering(at, &[paint])
                .and(Gear::stagger(0.09, rising))
                .after(self.start - PAIR_FUSE)
        });
        show.and(sound).and(Gear::parallel(impact)).after(self.start).and(Gear::parallel(breath))
    }
}

struct Show {
    at: Vec2,
    paint: Paint,
    tray: Tray,
}

impl Show {
    /// Returns a blast's animation, its sound, and how hard it shakes the board.
    fn of(&self, blast: &Blast) -> (Gear, Cue, f32) {
        let (beam, bomb) = (Sound::Beam, Sound::Bomb);
        match blast.reach {
            Reach::Row => (self.blaster(Vec2::X), beam.into(), 0.7),
            Reach::Column => (self.blaster(Vec2::Y), beam.raised(1), 0.7),
            Reach::Cross { spread: 0 } => (self.cross(), beam.raised(2), 1.3),
            Reach::Cross { .. } => (self.broadsides(), bomb.raised(2), 2.2),
            Reach::Square { radius: ..=1 } => (self.fireball(2.0), bomb.into(), 1.6),
            Reach::Square { .. } => (self.double_bomb(), bomb.raised(1), 2.6),
            Reach::Colour { kind } => {
                (self.storm(blast, art::paint(kind)), Sound::Hint.raised(2), 0.8)
            }
            Reach::Everything => (self.rainbow(), Sound::Win.into(), 2.6),
        }
    }

    /// Fires a beam along an axis to just beyond the frame, `aside` cells off the origin.
    fn beam(&self, axis: Vec2, aside: f32, width: f32) -> Gear {
        let (origin, frame) = (self.at + axis.perp() * aside, self.tray.outside().grown(0.5));
        if !self.tray.inside().contains(origin) {
            return Gear::NONE;
        }
        let ends = [frame.min, frame.max].map(|side| origin + axis * (side - origin));
        let head = |end: Vec2| {
            let end = end.move_towards(origin, 0.65);
            let sparks = effects::sparks(BOARD, effect_key(), end, 1.1, 10).after(0.2);
            lights::comet(origin, end, self.paint).and(sparks)
        };
        let heads = ends.into_iter().filter(|_| aside == 0.0).map(head);
        lights::beam(origin, ends, width, self.paint).and(Gear::parallel(heads))
    }

    fn blaster(&self, axis: Vec2) -> Gear {
        self.beam(axis, 0.0, 1.35).and(lights::flare(self.at, 1.1, self.paint))
    }

    fn cross(&self) -> Gear {
        Gear::parallel([
            Gear::parallel(Vec2::AXES.map(|axis| self.beam(axis, 0.0, 1.8))),
            lights::flare(self.at, 1.8, self.paint),
            light_frame(self.tray, self.paint),
        ])
    }

    /// Fires along three rows, and then along three columns.
    fn broadsides(&self) -> Gear {
        let broadside = |axis| {
            let beams = [-1.0, 0.0, 1.0].map(|aside| self.beam(axis, aside, 1.25));
            Gear::parallel(beams).and(lights::flare(self.at, 1.8, roles::FLAME))
        };
        let second = broadside(Vec2::Y).and(Gear::cue(Sound::Beam.raised(4)));
        Gear::parallel([
            broadside(Vec2::X),
            second.after(FLASH_GAP),
            light_frame(self.tray, self.paint),
        ])
    }

    /// Only a bomb has a ring.
    fn fireball(&self, radius: f32) -> Gear {
        // A wide ring is clipped to the tray, which keeps it off the numbers beside the board.
        let parent = if radius > 3.0 { GEMS } else { BOARD };
        Gear::parallel([
            lights::flare(self.at, radius * 0.8, roles::FLAME),
            effects::ripple(parent, effect_key(), self.at, radius, roles::FLAME).hastened(0.8),
            lights::shards(self.at, roles::FLAME, (radius * 6.0) as u32, radius * 1.1),
            effects::sparks(BOARD, effect_key(), self.at, radius * 1.2, (radius * 10.0) as u32),
        ])
    }

    /// Shows a bomb's blast, and then a far greater one.
    fn double_bomb(&self) -> Gear {
        let second = Gear::parallel([
            self.fireball(3.4),
            Gear::cue(Sound::Bomb.raised(3)),
            effects::shake(GEMS, vec2(-1.6, 2.4)).in_background(),
            light_frame(self.tray, roles::FLAME),
        ]);
        self.fireball(2.0).and(second.after(FLASH_GAP))
    }

    fn storm(&self, blast: &Blast, paint: Paint) -> Gear {
        let cells = blast.gems.iter().map(|&(cell, _)| cell).filter(|&cell| cell != blast.origin);
        let last = BOLT_BITE + BOLT_GAP * blast.gems.len() as f32;
        let end = lights::flare(self.at, 1.6, paint).and(lights::shards(self.at, paint, 12, 2.2));
        bolts(blast.origin, cells, paint).and(end.after(last))
    }

    fn rainbow(&self) -> Gear {
        let paints = art::RAINBOW.map(art::paint);
        Gear::parallel([
            lights::wheel(self.at, 9.0, &paints),
            lights::flare(self.at, 3.0, Paint::Accent),
            celebrate(6, self.at, self.paint, self.tray),
        ])
    }
}

/// Sends lightning from a clearer to each of these cells in turn.
pub fn bolts(origin: Cell, cells: impl Iterator<Item = Cell>, paint: Paint) -> Gear {
    let from = centre_of(origin);
    let bolts = cells.map(|cell| lights::bolt(from, centre_of(cell), paint));
    Gear::stagger(BOLT_GAP, bolts).and(lights::flare(from, 1.2, paint))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn blast(col: i8, reach: Reach, cause: Option<usize>) -> Blast {
        Blast { origin: Cell::new(2, col), reach, cause, gems: Vec::new(), points: 0 }
    }

    #[test]
    fn a_chained_blast_waits_until_its_cause_has_reached_it() {
        let chain = [
            blast(0, Reach::Row, None),
            blast(7, Reach::Square { radius: 1 }, Some(0)),
            blast(1, Reach::Column, Some(0)),
            blast(6, Reach::Column, Some(1)),
        ];
        let starts = Vec::from_iter(schedule(&chain).iter().map(|it| it.start));
        let [first, far, near, last] = starts[..] else { panic!() };
        assert!(first < near && near < far && far < last);
    }

    #[test]
    fn however_long_a_chain_the_board_flashes_under_three_times_a_second() {
        let link = |index: usize| blast(index as i8 % 8, Reach::Row, index.checked_sub(3));
        let chain = Vec::from_iter((0..30).map(link));
        let timed = schedule(&chain);
        let mut loud = Vec::from_iter(timed.iter().filter(|it| it.is_loud).map(|it| it.start));
        loud.sort_by(f32::total_cmp);
        assert!(loud.len() > 3 && loud.windows(2).all(|pair| pair[1] - pair[0] > 1.0 / 3.0));
    }
}
