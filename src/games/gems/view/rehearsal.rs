//! One of every effect that a move can show, so that the pictures are ready before the first move.

use glam::Vec2;

use super::{GEMS, art, gem_node, lights, scoring};
use crate::{
    engine::{scene::Paint, timeline::Gear},
    games::gems::{
        roles,
        rules::{board::Gem, special::Special},
    },
    play::{
        celebration::light_frame,
        effects,
        tray::Tray,
        view::{BOARD, effect_key},
    },
};

pub fn every_effect(tray: Tray) -> Gear {
    let at = tray.centre();
    let lit = |paint| {
        Gear::parallel([
            lights::flare(at, 1.0, paint),
            lights::beam(at, [at, at + Vec2::X], 1.0, paint),
            lights::bolt(at, at + Vec2::X, paint),
            lights::shards(at, paint, 1, 1.0),
            effects::glow(GEMS, effect_key(), at, paint),
            light_frame(tray, paint),
        ])
    };
    let paints = art::RAINBOW.map(art::paint).into_iter().chain([Paint::Accent, roles::FLAME]);
    let stones = art::RAINBOW.map(art::stone).into_iter().chain([&*art::PRISM]);
    let specials = [Special::RowBlaster, Special::Bomb, Special::Clearer].map(Some);
    let gems = art::RAINBOW.into_iter().flat_map(|kind| {
        specials.map(|special| Gear::spawn(GEMS, gem_node(Gem { id: 0, kind, special })))
    });
    let rubble = [roles::LEAF, roles::CAGE, roles::CRATE];
    Gear::parallel([
        Gear::parallel(paints.map(lit)),
        Gear::parallel(stones.map(|it| lights::flying_facets(it, at, 1.0, lights::FACETS, 1.0))),
        Gear::parallel(gems),
        Gear::parallel(rubble.map(|paint| lights::shards(at, paint, 1, 1.0))),
        effects::ripple(BOARD, effect_key(), at, 1.0, roles::FLAME),
        Gear::spawn(BOARD, scoring::number(effect_key(), "+0123456789", tray)),
    ])
}
