//! The choreography of each event.

use glam::{Vec2, vec2};

use super::tile_key;
use crate::{
    engine::{
        scene::{
            Figure, Motion, Node, Outline, Paint, PlayEventKind, Property, Sound, grouped_digits,
        },
        timeline::{Gear, Tween},
        ui::effects,
    },
    games::ten::{
        roles,
        rules::{
            Event, TRAY, Ten, Tile,
            rush::{Drift, Reward},
        },
    },
    play::{
        celebration::celebrate,
        hud,
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
};

/// `reward` is what the group that these events sum has won, in `rush`.
pub fn reaction(event: &Event, reward: Option<Reward>, game: &Ten) -> Gear {
    let tray = Tray::plain(TRAY);
    let report =
        |kind: PlayEventKind, at, strength, paint| Gear::report(kind.at(at, strength, paint));
    match event {
        Event::Picked(tile) => {
            let rise = (game.picked().len() as u8).checked_sub(1);
            rise.map_or(Gear::NONE, |rise| Gear::cue(Sound::Pick.raised(rise))).and(report(
                PlayEventKind::Pick,
                centre_of(tile.cell),
                0.25,
                roles::TILE_PICKED,
            ))
        }
        Event::PutBack(_) => Gear::cue(Sound::Deselect),
        Event::Summed { tiles } => {
            // They meet in a cell that they leave empty, so that the points hide no digit.
            let last = tiles.last().map_or(tray.centre(), |tile| centre_of(tile.cell));
            Gear::parallel([
                Gear::cue(Sound::Sum.raised(tiles.len() as u8 - 2)),
                Gear::pulse(0.4),
                report(PlayEventKind::Match, last, 0.3 + 0.1 * tiles.len() as f32, Paint::Accent),
                vanish(tiles, last),
                prize(last, reward)
                    .and(celebrate(tiles.len() as u32 - 1, last, roles::TILE_PICKED, tray))
                    .after(0.24)
                    .in_background(),
            ])
        }
        Event::Rewarded(Reward { chain: chain @ 2.., .. }) => {
            Gear::cue(Sound::Chime.raised(*chain as u8)).after(0.24).in_background()
        }
        Event::Rewarded(_) => Gear::NONE,
        Event::ChainLapsed => Gear::cue(Sound::Deselect),
        Event::Drifted(drifts) => drift(drifts),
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

/// The tiles swell, then rush together and vanish.
fn vanish(tiles: &[Tile], meeting: Vec2) -> Gear {
    let leave = |tile: &Tile| {
        let (key, at) = (effect_key(), centre_of(tile.cell));
        let stand_in = Node::figure(key, roles::PICKED_STYLE.numbered(tile.value))
            .at(at - vec2(0.0, 0.06))
            .order(2);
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

/// Where the tiles meet: a flash, the points, and any time won.
fn prize(at: Vec2, reward: Option<Reward>) -> Gear {
    let Reward { points, chain, time_won } =
        reward.unwrap_or(Reward { points: 1, chain: 1, time_won: 0 });
    let points = grouped_digits(points);
    let text = if chain > 1 { format!("+{points} ×{chain}") } else { format!("+{points}") };
    let place = (at + Vec2::Y * 0.25).clamp(vec2(0.2, 0.0), vec2(2.8, 5.0));
    let clock = (time_won > 0).then(|| {
        effects::floating(BOARD, effect_key(), place + Vec2::Y * 0.38, won_time(time_won))
    });
    Gear::parallel([
        effects::ripple(BOARD, effect_key(), at, 0.65 + 0.15 * chain as f32, Paint::Accent),
        effects::sparks(BOARD, effect_key(), at, 1.0, 6 + 4 * chain),
        effects::shatter(BOARD, effect_key(), at, roles::TILE_PICKED, 6),
        effects::floating_text(BOARD, effect_key(), place, &text, 0.4),
        Gear::parallel(clock),
    ])
}

/// A clock face and the seconds won, which need no words.
fn won_time(ticks: u32) -> Figure {
    let dial = vec2(-0.6, 0.0);
    let hands = Outline::Line(vec![dial - Vec2::Y * 0.09, dial, dial + vec2(0.065, 0.03)]);
    let mut layers = vec![
        Outline::circle(dial, 0.18).fill(Paint::Well),
        Outline::circle(dial, 0.145).fill(Paint::Accent),
        hands.stroke(Paint::OnAccent, 0.035),
    ];
    layers.extend(effects::caption(&format!("+{}", hud::countdown(ticks)), 0.32, Paint::Accent));
    Figure::new(layers)
}

/// Two tiles that change places bow out to either side, and pass each other.
fn drift(drifts: &[Drift]) -> Gear {
    let float = |drift: &Drift| {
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
        let landing =
            effects::ripple(BOARD, effect_key(), centre_of(tile.cell), 0.7, Paint::Accent);
        Gear::parallel([
            tween(Property::Nudge, Motion::Fall).starting(vec2(0.0, -0.6)).gear(),
            tween(Property::Opacity, Motion::Fade).starting(0.0).gear(),
            Gear::cue(Sound::Land).and(landing).after(0.2),
        ])
    };
    Gear::stagger(0.06, tiles.iter().map(fall)).after(0.2)
}
