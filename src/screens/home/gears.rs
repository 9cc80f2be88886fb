//! The three gears that a game gives to the machine, as its bay shows them.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::Vec2;

use super::{bay, machine, train};
use crate::{
    engine::{
        scene::{Figure, Key, Node, Outline, Paint, Rect},
        ui::icons,
    },
    play::{GameDef, medals::metal},
    rules::Medal,
    screens::game_medals::GameMedals,
};

pub fn key(game: &GameDef, medal: Medal) -> Key {
    bay::key(game).part(medal.message())
}

/// Returns the gears, meshed in a row that fills the width of `area`. One that has not been won is
/// an empty axle, and an arc round the next one shows how much of it has been earned.
pub fn row(game: &GameDef, medals: Option<GameMedals>, area: Rect) -> Node {
    let cogs = train::row(Medal::ALL.len());
    let length = cogs[cogs.len() - 1].right() * 2.0 - cogs[cogs.len() - 1].centre.x;
    let node = |(medal, cog): (Medal, &train::Cog)| {
        let (key, paint) = (key(game, medal), metal(medal));
        if medals.is_some_and(|it| it.has(medal)) {
            let wheel = machine::wheel(key, train::Kind { paint, ..cog.kind });
            return Node::group(key).at(cog.centre).rotated(cog.angle).child(wheel);
        }
        let outline = cog.kind.outline();
        let socket = Figure::new([
            outline.clone().fill(Paint::Shadow).alpha(0.35),
            outline.stroke(Paint::TextQuiet, 0.45).alpha(0.55),
            Outline::circle(Vec2::ZERO, 1.1).fill(paint),
        ]);
        let next = medals.filter(|it| it.next() == Some(medal));
        let earned = next.map(|it| it.share_of(medal)).filter(|&share| share > 0.0).map(|share| {
            let arc = icons::arc(Vec2::ZERO, 3.1, -FRAC_PI_2 - cog.angle, share * TAU);
            Node::figure(key.part("earned"), Figure::new([Outline::Line(arc).stroke(paint, 1.3)]))
        });
        Node::figure(key, socket).at(cog.centre).rotated(cog.angle).children(earned)
    };
    let unit = area.width() / length;
    let middle = cogs[cogs.len() / 2].centre;
    Node::group(bay::key(game).part("gears"))
        .at(area.centre() - middle * unit)
        .unit(unit)
        .snapped()
        .children(Medal::ALL.into_iter().zip(&cogs).map(node))
}
