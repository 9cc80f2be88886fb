//! What a special looks like when it goes off, and when it reaches each gem.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Vec2, vec2};

use super::{GEMS, art};
use crate::{
    engine::{
        scene::{
            Corner, EffectRole, Figure, Motion, Node, Outline, Paint, PlayEventKind, Property,
            Rect, Sound,
        },
        timeline::{Gear, Tween},
        ui::effects,
    },
    games::gems::{
        roles,
        rules::{
            board::{ARCADE_TRAY, KINDS},
            special::{Blast, Reach},
        },
    },
    play::{
        celebration::{celebrate, light_frame},
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
    rules::Cell,
};

/// Seconds for a beam and for a shock wave to cross a cell.
const BEAM_PACE: f32 = 0.035;
const WAVE_PACE: f32 = 0.055;
/// Seconds between one of a clearer's arcs and the next, and from an arc to its gem's end.
const ARC_GAP: f32 = 0.028;
const ARC_BITE: f32 = 0.2;
/// From a special being hit to its going off, so that a chain reads in order.
const FUSE: f32 = 0.11;
const ARC_LENGTH: f32 = 3.0;
const ORDER: i8 = 10;

/// Two cells long, to be stretched across the board.
fn beam_figure(paint: Paint) -> Figure {
    let bar = |width| Outline::Box(Rect::centred(vec2(2.0, width)), Corner::ROUND);
    Figure::new([
        bar(0.62).soft(paint, 0.2),
        bar(0.3).soft(Paint::Spark, 0.07),
        bar(0.12).fill(Paint::Eye),
    ])
    .as_effect(EffectRole::Beam, paint, vec2(2.0, 1.8))
}

fn arc_figure(paint: Paint) -> Figure {
    let kinks = [0.0, 0.1, -0.07, 0.17, 0.02, 0.2, -0.08, 0.07, -0.14, 0.05, 0.0];
    let points =
        kinks.into_iter().zip(-5_i8..).map(|(y, x)| vec2(f32::from(x) * ARC_LENGTH / 10.0, y));
    let bolt = Outline::Line(points.collect());
    Figure::new([
        bolt.clone().stroke(paint, 0.2).alpha(0.3),
        bolt.clone().stroke(paint, 0.1),
        bolt.stroke(Paint::Eye, 0.04),
    ])
    .as_effect(EffectRole::Bolt, paint, vec2(ARC_LENGTH, 0.8))
}

/// Seconds from a blast's start until it takes the gem in a cell.
pub fn arrival(blast: &Blast, cell: Cell) -> f32 {
    let distance = centre_of(blast.origin).distance(centre_of(cell));
    match blast.reach {
        Reach::Row | Reach::Column | Reach::Cross { .. } => distance * BEAM_PACE,
        Reach::Square { .. } | Reach::Everything => distance * WAVE_PACE,
        // The clearer itself stays until its last arc has struck.
        Reach::Colour { .. } => {
            let place = blast.gems.iter().position(|&(other, _)| other == cell && distance > 0.0);
            ARC_BITE + ARC_GAP * place.unwrap_or(blast.gems.len()) as f32
        }
    }
}

/// When each blast of a step starts: just after whatever set it off has reached it.
pub fn starts(blasts: &[Blast]) -> Vec<f32> {
    blasts.iter().fold(Vec::new(), |mut starts, blast| {
        let hit = |cause: usize| starts[cause] + arrival(&blasts[cause], blast.origin);
        starts.push(blast.cause.map_or(0.0, hit) + FUSE);
        starts
    })
}

/// `paint` is the colour of the special, and `depth` that of the cascade.
pub fn effect(blast: &Blast, paint: Paint, depth: u32, tray: Tray) -> Gear {
    let at = centre_of(blast.origin);
    let wave = |radius, paint| effects::ripple(GEMS, effect_key(), at, radius, paint);
    let debris = |reach, count| effects::sparks(BOARD, effect_key(), at, reach, count);
    let cross = |offset: f32| {
        beam(at + Vec2::Y * offset, 0.0, paint).and(beam(at + Vec2::X * offset, FRAC_PI_2, paint))
    };
    let frame = |paint| light_frame(tray, paint).after(0.1);
    let (show, sound, force) = match blast.reach {
        Reach::Row => (vec![beam(at, 0.0, paint)], roles::BEAM_SOUND.raised(2), 0.5),
        Reach::Column => (vec![beam(at, FRAC_PI_2, paint)], roles::BEAM_SOUND.raised(3), 0.5),
        Reach::Cross { spread: 0 } => {
            (vec![cross(0.0), wave(1.6, paint), frame(paint)], roles::BEAM_SOUND.raised(4), 1.0)
        }
        Reach::Cross { spread } => {
            let beams = (-i16::from(spread)..=spread.into()).map(|offset| cross(offset.into()));
            let show = beams.chain([wave(3.0, Paint::Accent), debris(3.0, 24), frame(paint)]);
            (show.collect(), roles::BOMB_SOUND.raised(4), 2.0)
        }
        Reach::Square { radius: ..=1 } => {
            let waves = Gear::stagger(0.08, [wave(2.1, paint), wave(1.5, Paint::Accent)]);
            (vec![waves, debris(2.1, 18)], roles::BOMB_SOUND.raised(2), 1.6)
        }
        Reach::Square { radius } => {
            let reach = f32::from(radius) * 1.2 + 0.9;
            let waves =
                [wave(reach, paint), wave(reach * 0.7, roles::FLAME), wave(reach * 1.3, paint)];
            let echo = Gear::cue(roles::BOMB_SOUND.raised(5)).and(debris(reach * 1.3, 30));
            let echo = echo.after(0.18).in_background();
            let show =
                vec![Gear::stagger(0.09, waves), debris(reach, 36), echo, frame(roles::FLAME)];
            (show, roles::BOMB_SOUND.raised(3), 2.6)
        }
        Reach::Colour { kind } => {
            let cells = blast.gems.iter().map(|&(cell, _)| cell);
            let arcs = arcs(blast.origin, cells, art::paint(kind));
            (vec![arcs, wave(1.3, art::paint(kind))], Sound::Hint.raised(2), 0.6)
        }
        Reach::Everything => {
            let waves = [5, 0, 4].map(|kind| wave(7.0, art::paint(kind)));
            let ray =
                |kind: u8| beam(at, f32::from(kind) * PI / f32::from(KINDS), art::paint(kind));
            let rays = Gear::stagger(0.05, (0..KINDS).map(ray));
            let show = vec![Gear::stagger(0.12, waves), rays, celebrate(6, at, paint, tray)];
            (show, Sound::Win.into(), 2.6)
        }
    };
    let (show, sound) =
        (Gear::parallel(show), sound.sound.raised(sound.rise + (depth - 1).min(5) as u8));
    let jolt = effects::shake(GEMS, vec2(0.5, 0.8) * force).in_background();
    let report = Gear::report(PlayEventKind::Blast.at(at, 0.5 + 0.3 * force, paint));
    Gear::parallel([show, Gear::cue(sound), Gear::pulse(force.min(1.0)), jolt, report])
}

/// Lightning from a clearer to each of these cells in turn.
pub fn arcs(origin: Cell, cells: impl Iterator<Item = Cell>, paint: Paint) -> Gear {
    let arc = |cell: Cell| {
        let (key, span) = (effect_key(), centre_of(cell) - centre_of(origin));
        let reach = span.length() / ARC_LENGTH;
        let bolt = key.part("bolt");
        let node = Node::group(key)
            .child(Node::figure(bolt, arc_figure(paint)).at(Vec2::X * ARC_LENGTH / 2.0))
            .at(centre_of(origin))
            .rotated(span.to_angle())
            .posed(Property::Scale, Vec2::Y)
            .order(ORDER);
        // Flipping the bolt over makes it crackle.
        let crackle = [1.0, -0.9, 1.1, -0.7].map(|side| {
            Tween::new(key, Property::Scale, Motion::Swell).to(vec2(reach, side)).stretched(0.28)
        });
        let fade = Tween::new(key, Property::Opacity, Motion::Fade).to(0.0);
        Gear::effect(
            GEMS,
            node,
            Gear::sequence(crackle)
                .then(fade)
                .and(Tween::ageing(bolt, Motion::Swell).stretched(1.12)),
        )
    };
    Gear::stagger(ARC_GAP, cells.map(arc))
}

/// Light shoots out both ways to the frame, then thins to nothing.
fn beam(at: Vec2, turn: f32, paint: Paint) -> Gear {
    let (key, length) = (effect_key(), f32::from(ARCADE_TRAY.cols) + 1.0);
    let node = Node::figure(key, beam_figure(paint))
        .at(at)
        .rotated(turn)
        .posed(Property::Scale, vec2(0.3, 1.5))
        .order(ORDER);
    let scale = |to| Tween::new(key, Property::Scale, Motion::Burst).to(to);
    let shoot = scale(vec2(length, 1.0)).stretched(0.42).gear();
    let ageing = Tween::ageing(key, Motion::Burst).stretched(0.67);
    Gear::effect(GEMS, node, shoot.then(scale(vec2(length, 0.0)).stretched(0.25)).and(ageing))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chained_blast_waits_until_its_cause_has_reached_it() {
        let blast = |col, reach, cause| Blast {
            origin: Cell::new(2, col),
            reach,
            cause,
            gems: Vec::new(),
            points: 0,
        };
        let chain = [
            blast(0, Reach::Row, None),
            blast(7, Reach::Square { radius: 1 }, Some(0)),
            blast(1, Reach::Column, Some(0)),
            blast(6, Reach::Column, Some(1)),
        ];
        let [first, far, near, last] = starts(&chain)[..] else { panic!() };
        assert!(first < near && near < far && far < last);
    }
}
