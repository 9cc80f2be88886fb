//! What the last level of a set adds to its result: rays of light, a wreath of the set's medals,
//! and two cranes.

use glam::{Vec2, vec2};

use super::prize::{STRIKE, WIDTH};
use crate::{
    engine::{
        scene::{Figure, Key, Motion, Node, Outline, Paint, Property, Sound},
        timeline::{Gear, Tween},
        ui::icons,
    },
    play::{
        effects, medals::medal_figure, menu::MenuTab, screen::Context, session::Status,
        view::effect_key,
    },
    rules::{Level, Medal, Phase, Progress, Setup},
    screens::home::machine::{SPREAD_WINGS, crane_parts},
};

const FINALE: Key = Key::new("result-finale");
const WREATH: Key = FINALE.part("wreath");
const CRANE: Key = FINALE.part("crane");
const RAYS: Key = FINALE.part("rays");
/// The wreath's radius in the units of the prize, and the angle that each of its two sides spans.
const RADIUS: f32 = 1.76;
const SPAN: f32 = 1.7;

pub struct Finale {
    pub caption: String,
    /// The best medal of each level in the set. It is empty if the set has no medals.
    medals: Vec<Option<Medal>>,
}

impl Finale {
    /// Returns `None` unless the player has won the last level of a tab, or a ladder's last stage.
    pub fn of(setup: &Setup, status: Status, cx: &Context) -> Option<Self> {
        if status.phase != Phase::Won || status.is_assisted {
            return None;
        }
        if let Some(Progress::Stage(stages)) = status.progress {
            return Some(Self { caption: cx.words.count("finale-stages", stages), medals: vec![] });
        }
        let (game, table) = (cx.games.get(setup.game), setup.table().under_newest_rules());
        let is_a_level = |setup: &Setup| matches!(setup.table().level, Some(Level::Listed(_)));
        let ends_here = |tab: &MenuTab| {
            tab.choices.iter().all(|it| is_a_level(&it.setup))
                && tab.choices.last().is_some_and(|last| last.setup.table() == table)
        };
        let tab =
            (game.tabs)(game).into_iter().find(ends_here).filter(|_| setup.board.is_none())?;
        let ranked = tab.choices.iter().filter(|it| it.is_ranked);
        let medals = Vec::from_iter(ranked.map(|it| cx.store.medal(it.setup.table())));
        let (won, all) = (medals.iter().flatten().count() as u32, medals.len() as u32);
        let id = match all {
            0 => "finale-set",
            _ if won == all => "finale-all",
            _ => "finale-some",
        };
        let set = cx.words.get(tab.name);
        let parts = [("set", set.into()), ("n", won.into()), ("all", all.into())];
        Some(Self { caption: cx.words.with(id, parts), medals })
    }

    /// Returns what stands round a prize that is `size` points across.
    pub fn node(&self, centre: Vec2, size: f32) -> Node {
        // The medals go up the left side and the right one by turns.
        let step = SPAN / self.medals.len().div_ceil(2).max(1) as f32;
        let width = (RADIUS * step * 1.25).clamp(0.26, 0.44);
        let token = |(index, medal): (usize, &Option<Medal>)| {
            let figure = medal_figure(medal.unwrap_or(Medal::Bronze), medal.is_some(), width);
            let way = Vec2::from_angle(SPAN / 2.0 - step * ((index / 2) as f32 + 0.5));
            let place = way * vec2([-RADIUS, RADIUS][index % 2], RADIUS);
            Node::figure(WREATH.at(index), figure).at(place).order(medal.is_some().into())
        };
        let rays = Outline::Polygon(icons::corners(40, &[3.1, 1.3]));
        let rays = Node::figure(RAYS, Figure::new([rays.fill(Paint::Accent).alpha(0.13)]));
        let crane = |(index, side): (usize, f32)| {
            let key = CRANE.at(index);
            let bird = Node::group(key.part("bird"))
                .unit(0.036)
                .posed(Property::Scale, vec2(side, 1.0))
                .children(crane_parts(key, SPREAD_WINGS, false));
            Node::group(key).at(vec2(side * 2.42, -0.55)).child(bird)
        };
        Node::group(FINALE)
            .at(centre)
            .unit(size / WIDTH)
            .child(rays)
            .children(self.medals.iter().enumerate().map(token))
            .children([-1.0, 1.0].into_iter().enumerate().map(crane))
    }

    /// The wreath is laid medal by medal, the cranes fly up, and petals fall.
    pub fn playing(&self) -> Gear {
        let pace = 0.9 / self.medals.len().max(8) as f32;
        let wreath = (0..self.medals.len()).map(|index| effects::pop_in(WREATH.at(index)));
        let crane = |index: usize| {
            let key = CRANE.at(index);
            let beat = |wing: usize| {
                let beat = Tween::new(key.at(wing), Property::Rotation, Motion::Beckon);
                beat.swing([-0.7, 0.7][wing], 4).stretched(1.3)
            };
            Gear::parallel([
                Tween::new(key, Property::Nudge, Motion::Float).starting(vec2(0.0, 1.3)),
                Tween::new(key, Property::Opacity, Motion::Fade).starting(0.0),
                beat(0),
                beat(1),
            ])
        };
        let petals = |x| effects::confetti(FINALE, effect_key(), vec2(x, -0.8), 2.6);
        Gear::parallel([
            Gear::cue(Sound::Finale),
            Tween::new(RAYS, Property::Scale, Motion::Float).starting(0.0).gear(),
            Tween::new(RAYS, Property::Rotation, Motion::Float)
                .starting(-0.8)
                .stretched(2.0)
                .gear(),
            Gear::stagger(pace, wreath),
            Gear::stagger(0.15, [0, 1].map(crane)),
            Gear::stagger(0.4, [-1.2, 1.2, 0.0].map(petals)),
        ])
        .after(STRIKE + 0.3)
    }
}
