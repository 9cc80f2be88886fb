//! The choreography of each event.

use std::f32::consts::PI;

use glam::{Vec2, vec2};

use super::{art, readouts::is_stuck, tile_key};
use crate::{
    engine::{
        scene::{Figure, Motion, Node, Outline, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::ten::rules::{Event, Shift, TARGET, Ten, Tile, rush::Reward},
    play::{
        celebration::{celebrate, perfection},
        effects,
        hud::{self, ABACUS},
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
};

/// The seconds that a group takes to vanish.
const VANISHING: f32 = 0.24;
/// The seconds that a flip tile takes to turn over.
const TURNING: f32 = 0.5;
/// The width of a pop-up, in cells. It is no wider than the cell that its group has left empty.
const POP_UP_WIDTH: f32 = 0.94;

/// Animates one event. In `rush`, `reward` is what the group that was just made has won.
pub fn reaction(event: &Event, reward: Option<Reward>, game: &Ten) -> Gear {
    let (tray, columns) = (Tray::plain(game.extent()), game.extent().cols);
    let report =
        |kind: PlayEventKind, at, strength, paint| Gear::report(kind.at(at, strength, paint));
    match event {
        Event::Picked(tile) => {
            let rise = (game.picked().len() as u8).checked_sub(1);
            rise.map_or(Gear::NONE, |rise| {
                Gear::cue(Sound::Pick.raised(rise).in_column(tile.cell.col, columns))
            })
            .and(report(
                PlayEventKind::Pick,
                centre_of(tile.cell),
                0.25,
                art::paint(tile.value),
            ))
        }
        Event::PutBack(_) => Gear::cue(Sound::Deselect),
        Event::Summed { tiles } => {
            let Some(last) = tiles.last() else { return Gear::NONE };
            let (at, paint) = (centre_of(last.cell), art::paint(last.value));
            // A long group is no feat in a puzzle, where it may be a mistake, or if it won nothing.
            let is_unpaid = reward.is_some_and(|reward| reward.points == 0);
            let feat =
                if game.puzzle().is_some() || is_unpaid { 1 } else { tiles.len() as u32 - 1 };
            let after = [
                burst(at, paint, reward.map_or(1, |reward| reward.chain)),
                pop_ups(tiles, reward, game),
                celebrate(feat, at, paint, tray),
                Gear::parallel(is_stuck(game).then(|| Gear::cue(Sound::Miss).after(0.4))),
            ];
            Gear::parallel([
                Gear::cue(
                    Sound::Sum.raised(tiles.len() as u8 - 2).in_column(last.cell.col, columns),
                ),
                slam(),
                Gear::pulse(0.4),
                report(PlayEventKind::Match, at, 0.3 + 0.1 * tiles.len() as f32, Paint::Accent),
                vanish(tiles, at),
                Gear::parallel(after).after(VANISHING).in_background(),
            ])
        }
        Event::Rewarded(Reward { chain: chain @ 2.., .. }) => {
            Gear::cue(Sound::Chime.raised(*chain as u8)).after(VANISHING).in_background()
        }
        Event::Rewarded(_) => Gear::NONE,
        Event::ChainLapsed => Gear::cue(Sound::Deselect),
        Event::Drifted(drifts) => drift(drifts),
        Event::Fell(falls) => fall(falls),
        Event::Restored { tiles, turned } => Gear::cue(Sound::Deselect)
            .and(Gear::parallel(turned.iter().map(|&it| turn_over(it, -PI))))
            .and(Gear::parallel(tiles.iter().map(|&it| effects::pop_in(tile_key(it))))),
        Event::Overshot { tiles } => {
            let last = tiles.last().map_or(tray.centre(), |tile| centre_of(tile.cell));
            Gear::cue(Sound::Miss).and(drop_back(tiles)).and(report(
                PlayEventKind::Refusal,
                last,
                0.3,
                Paint::Warning,
            ))
        }
        Event::Rescued { tiles } => rescue(tiles),
        Event::Cleared if game.puzzle().is_some() => {
            let feat = match game.moves() == game.puzzle().map(|it| it.opening.par()) {
                true => perfection(tray),
                false => celebrate(3, tray.centre(), Paint::Accent, tray),
            };
            let win = report(PlayEventKind::Win, tray.centre(), 1.0, Paint::Accent);
            Gear::parallel([Gear::cue(Sound::Win), feat, win]).after(0.25)
        }
        Event::Cleared => {
            let confetti = effects::confetti(BOARD, effect_key(), tray.centre(), 2.8);
            let win = report(PlayEventKind::Win, tray.centre(), 1.0, Paint::Accent);
            Gear::parallel([Gear::cue(Sound::Clear), Gear::pulse(1.0), confetti, win]).after(0.25)
        }
        Event::Dealt => Gear::cue(Sound::Deal).and(deal(game.tiles())),
        Event::Warning { .. } => {
            let alarm = effects::alarm(BOARD, effect_key(), tray.inside());
            Gear::parallel([Gear::cue(Sound::Warn), Gear::pulse(0.3), alarm])
        }
        Event::Over => Gear::cue(Sound::Over).and(effects::shake(BOARD, Vec2::X)).and(report(
            PlayEventKind::Loss,
            tray.centre(),
            0.8,
            Paint::Warning,
        )),
    }
}

pub fn deal(tiles: &[Tile]) -> Gear {
    let pop = |&tile: &Tile| {
        effects::pop_in(tile_key(tile)).after(f32::from(tile.cell.row + tile.cell.col) * 0.016)
    };
    Gear::parallel(tiles.iter().map(pop))
}

/// The last beads race along the rod, and all ten strike its end together.
fn slam() -> Gear {
    let beads = || (0..usize::from(TARGET)).map(|bead| ABACUS.at(bead));
    let race = |bead| Tween::new(bead, Property::Position, Motion::Fall).stretched(0.6);
    let knock = Tween::new(ABACUS, Property::Nudge, Motion::Shake).shake(Vec2::X * -5.0);
    let strike = Gear::cue(Sound::Lock)
        .and(knock.gear().ornamental())
        .and(Gear::stagger(0.015, beads().map(|bead| effects::flash(bead, 0.55))));
    Gear::parallel(beads().map(race)).and(strike.in_background().after(0.13))
}

/// The tiles swell, then rush together and vanish.
fn vanish(tiles: &[Tile], meeting: Vec2) -> Gear {
    let leave = |tile: &Tile| {
        let (key, at) = (effect_key(), centre_of(tile.cell));
        let [_, picked] = art::faces(*tile);
        let stand_in = Node::figure(key, picked).at(at - vec2(0.0, 0.06)).order(2);
        let swell = |property, to: f32| {
            Tween::new(key, property, Motion::Swell).to(to).stretched(0.35).gear()
        };
        let rush =
            |property, to: Vec2| Tween::new(key, property, Motion::Flourish).to(to).stretched(0.32);
        let going = [
            rush(Property::Position, meeting),
            rush(Property::Scale, Vec2::splat(0.35)),
            rush(Property::Shine, Vec2::splat(0.7)),
        ];
        let gear = swell(Property::Scale, 1.12)
            .and(swell(Property::Shine, 0.2))
            .then(Gear::parallel(going));
        Gear::effect(BOARD, stand_in, gear).and(effects::sparks(BOARD, effect_key(), at, 0.7, 5))
    };
    Gear::parallel(tiles.iter().map(leave))
}

/// Plays a glow, sparks and shards at the point where the tiles meet.
fn burst(at: Vec2, paint: Paint, chain: u32) -> Gear {
    Gear::parallel([
        effects::glow(BOARD, effect_key(), at, Paint::Accent),
        effects::sparks(BOARD, effect_key(), at, 1.3, 4 + 2 * chain),
        effects::shatter(BOARD, effect_key(), at, paint, 6),
    ])
}

/// Shows the points and any time won, each in a cell that the group has left empty.
fn pop_ups(group: &[Tile], reward: Option<Reward>, game: &Ten) -> Gear {
    let points = game.puzzle().is_none().then(|| reward.map_or(1, |reward| reward.points));
    let points = points.filter(|&points| points > 0);
    let time = reward.map(|reward| reward.time_won).filter(|&ticks| ticks > 0);
    let figures = points.map(won_points).into_iter().chain(time.map(won_time));
    let empty = group.iter().rev().filter(|tile| game.tile_at(tile.cell).is_none());
    Gear::parallel(empty.zip(figures).map(|(tile, figure)| {
        effects::floating(BOARD, effect_key(), centre_of(tile.cell) + Vec2::Y * 0.1, figure)
    }))
}

fn won_points(points: u32) -> Figure {
    let text = format!("+{points}");
    let height = (POP_UP_WIDTH / (0.66 * text.len() as f32)).min(0.44);
    Figure::new(effects::caption(&text, height, Paint::Spark))
}

/// Draws the seconds won under a clock face, so that they need no words.
fn won_time(ticks: u32) -> Figure {
    let dial = vec2(0.0, -0.29);
    let hands = Outline::Line(vec![dial - Vec2::Y * 0.07, dial, dial + vec2(0.05, 0.025)]);
    let mut layers = vec![
        Outline::circle(dial, 0.14).fill(Paint::Well),
        Outline::circle(dial, 0.115).fill(Paint::Accent),
        hands.stroke(Paint::OnAccent, 0.03),
    ];
    layers.extend(effects::caption(&format!("+{}", hud::countdown(ticks)), 0.32, Paint::Accent));
    Figure::new(layers)
}

/// The tiles hang until the group beneath them has gone.
fn fall(falls: &[Shift]) -> Gear {
    let drop = |&Shift { tile, from }: &Shift| {
        let stretch = 0.75 + 0.2 * f32::from(tile.cell.row - from.row);
        Tween::new(tile_key(tile), Property::Position, Motion::Fall)
            .starting(centre_of(from))
            .stretched(stretch)
    };
    let flipping = Vec::from_iter(falls.iter().map(|it| it.tile).filter(|it| it.back.is_some()));
    let click = (!flipping.is_empty()).then(|| Gear::cue(Sound::Lock.raised(4)).after(TURNING));
    Gear::parallel(falls.iter().map(drop))
        .and(Gear::cue(Sound::Land).after(0.18))
        .and(Gear::parallel(flipping.into_iter().map(|tile| turn_over(tile, PI)).chain(click)))
        .after(VANISHING)
}

/// A flip tile rolls over on its pins. It starts at the angle `from`, with its old face showing.
fn turn_over(tile: Tile, from: f32) -> Gear {
    let turn = Tween::new(tile_key(tile), Property::Tilt, Motion::Flourish);
    turn.starting(Vec2::Y * from).lasting(TURNING).gear()
}

/// Two tiles that change places bow out to either side, and pass each other.
fn drift(drifts: &[Shift]) -> Gear {
    let float = |drift: &Shift| {
        let way = centre_of(drift.tile.cell) - centre_of(drift.from);
        let tween =
            |property| Tween::new(tile_key(drift.tile), property, Motion::Flourish).stretched(0.45);
        Gear::parallel([
            tween(Property::Position),
            tween(Property::Nudge).swing(way.perp() * 0.2, 1),
            tween(Property::Scale).swing(-0.2, 1),
        ])
    };
    Gear::cue(Sound::Move).and(Gear::parallel(drifts.iter().map(float)))
}

fn drop_back(tiles: &[Tile]) -> Gear {
    let tile = |&tile: &Tile| {
        let key = tile_key(tile);
        let blush = Tween::new(key.part("overlay"), Property::Opacity, Motion::Shake)
            .starting(1.0)
            .stretched(1.3);
        effects::shake(key, Vec2::X).and(blush)
    };
    Gear::parallel(tiles.iter().map(tile))
}

fn rescue(tiles: &[Tile]) -> Gear {
    let fall = |&tile: &Tile| {
        let tween = |property, motion| Tween::new(tile_key(tile), property, motion);
        let landing = effects::glow(BOARD, effect_key(), centre_of(tile.cell), Paint::Accent);
        Gear::parallel([
            tween(Property::Nudge, Motion::Fall).starting(vec2(0.0, -0.6)).gear(),
            tween(Property::Opacity, Motion::Fade).starting(0.0).gear(),
            Gear::cue(Sound::Land).and(landing).after(0.2),
        ])
    };
    Gear::stagger(0.06, tiles.iter().map(fall)).after(0.2)
}
