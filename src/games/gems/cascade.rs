//! The choreography of one move. The rules have already resolved it, so the gems that it clears
//! are gone from the description, and stand-ins play their part.

use glam::Vec2;

use super::{
    art,
    board::Gem,
    rules::{CascadeStep, Event, Match, Travel},
    view::{GEMS, gem_key, gem_node},
};
use crate::{
    games::{
        hud::COUNTER,
        view::{BOARD, centre_of, effect_key},
    },
    scene::{Key, Motion, Property, Sound, grouped_digits},
    timeline::{Gear, Tween},
    ui::effects,
};

pub struct Cascade<'a> {
    events: &'a [Event],
    cleared: Vec<Gem>,
    /// The score as the picture has it so far.
    score: u32,
}

impl<'a> Cascade<'a> {
    pub fn new(events: &'a [Event], final_score: u32) -> Self {
        let matches = || steps(events).flat_map(|step| &step.matches);
        let cleared = matches().flat_map(|found| &found.gems).map(|&(_, gem)| gem).collect();
        Self {
            events,
            cleared,
            score: final_score.saturating_sub(matches().map(|found| found.points).sum()),
        }
    }

    /// `shown_at` gives the gems that a drag has moved out of their cells.
    pub fn gear(mut self, shown_at: &[(Gem, Vec2)]) -> Gear {
        let stand_ins = self.cleared.iter().map(|&gem| {
            let dragged = shown_at.iter().find(|(other, _)| *other == gem).map(|&(_, place)| place);
            let mut node =
                gem_node(gem).at(dragged.unwrap_or_else(|| self.first_place(gem))).glide(None);
            node.key = self.key(gem);
            Gear::spawn(GEMS, node)
        });
        let mut gears: Vec<Gear> = stand_ins.collect();
        for event in self.events {
            gears.push(match event {
                Event::Swapped(pair) => {
                    let stretch = if shown_at.is_empty() { 1.2 } else { 0.6 };
                    let slides =
                        pair.map(|travel| self.travel(travel, Motion::Slide).stretched(stretch));
                    Gear::cue(Sound::Swap).and(Gear::parallel(slides))
                }
                Event::Cascaded(step) => self.step(step),
                Event::Reshuffled(travels) => self.reshuffle(travels),
                Event::Warning { .. } => Gear::cue(Sound::Warn),
                Event::Charged(_) | Event::TimeUp => Gear::NONE,
                Event::Over => Gear::cue(Sound::Clear).after(0.2),
            });
        }
        Gear::Sequence(gears)
    }

    fn key(&self, gem: Gem) -> Key {
        if self.cleared.contains(&gem) { gem_key(gem).part("stand-in") } else { gem_key(gem) }
    }

    fn first_place(&self, gem: Gem) -> Vec2 {
        let swapped = self
            .events
            .iter()
            .flat_map(|event| if let Event::Swapped(pair) = event { pair.as_slice() } else { &[] });
        let from = |travel: &Travel| (travel.from, travel.gem);
        let sightings = steps(self.events).flat_map(|step| {
            let matched = step.matches.iter().flat_map(|found| found.gems.iter().copied());
            matched.chain(step.falls.iter().chain(&step.drops).map(from))
        });
        swapped
            .map(from)
            .chain(sightings)
            .find(|&(_, other)| other == gem)
            .map_or(Vec2::ZERO, |(cell, _)| centre_of(cell))
    }

    fn travel(&self, travel: Travel, motion: Motion) -> Tween {
        Tween::new(self.key(travel.gem), Property::Position, motion).to(centre_of(travel.to))
    }

    fn step(&mut self, step: &CascadeStep) -> Gear {
        self.score += step.matches.iter().map(|found| found.points).sum::<u32>();
        let count = Tween::new(COUNTER, Property::Value, Motion::Count)
            .to(self.score as f32)
            .stretched(0.55);
        let chime = Gear::cue(Sound::Chime.raised((step.depth - 1).min(10) as u8));
        let pulse = Gear::pulse((0.3 + 0.2 * step.depth as f32).min(1.0));
        let clears = Gear::parallel(step.matches.iter().map(|found| self.clear(found, step.depth)));

        let fall = |travel: Travel| {
            let (rows, column) =
                (f32::from(travel.to.row - travel.from.row), f32::from(travel.to.col * 3 % 5));
            self.travel(travel, Motion::Fall).stretched(rows.sqrt() * (0.8 + 0.045 * column))
        };
        let drops = step.drops.iter().map(|&travel| fall(travel).starting(centre_of(travel.from)));
        let falls = Gear::parallel(step.falls.iter().copied().map(fall).chain(drops));
        Gear::parallel([chime, pulse, count.gear(), clears])
            .then(falls.and(Gear::cue(Sound::Land).after(0.18)))
    }

    fn clear(&self, found: &Match, depth: u32) -> Gear {
        let burst = |&(cell, gem): &(_, Gem)| {
            let (key, at) = (self.key(gem), centre_of(cell));
            let swell = |property, to: f32| Tween::new(key, property, Motion::Swell).to(to);
            let fade = swell(Property::Opacity, 1.0)
                .stretched(0.55)
                .gear()
                .then(swell(Property::Opacity, 0.0).stretched(0.55));
            let light = effects::glow(GEMS, effect_key(), at, art::paint(gem.kind));
            let sparks = effects::sparks(BOARD, effect_key(), at, 0.85, 8).after(0.06);
            Gear::parallel([
                swell(Property::Scale, 1.28).gear(),
                swell(Property::Shine, 0.3).gear(),
                fade,
                light,
                sparks,
            ])
            .then(Gear::Despawn(key))
        };
        let middle = found.gems.iter().map(|&(cell, _)| centre_of(cell)).sum::<Vec2>()
            / found.gems.len() as f32;
        let points = grouped_digits(found.points);
        let text = if depth > 1 { format!("+{points} ×{depth}") } else { format!("+{points}") };
        let score =
            effects::floating_text(BOARD, effect_key(), middle.max(Vec2::Y * 0.3), &text, 0.42);
        Gear::parallel(found.gems.iter().map(burst)).and(score)
    }

    /// The gems swirl in to the middle and out to their new cells.
    fn reshuffle(&self, travels: &[Travel]) -> Gear {
        let middle =
            travels.iter().map(|travel| centre_of(travel.to)).sum::<Vec2>() / travels.len() as f32;
        let swirl = |&travel: &Travel| {
            let eddy = middle + (centre_of(travel.from) - middle).perp() * 0.45;
            let glide = Tween::new(self.key(travel.gem), Property::Position, Motion::Flourish);
            let shrink = Tween::new(self.key(travel.gem), Property::Scale, Motion::Flourish)
                .swing(-0.3, 1)
                .stretched(1.4);
            glide.via(vec![eddy, centre_of(travel.to)]).stretched(1.4).gear().and(shrink)
        };
        Gear::cue(Sound::Deal).and(Gear::stagger(0.008, travels.iter().map(swirl))).after(0.25)
    }
}

fn steps(events: &[Event]) -> impl Iterator<Item = &CascadeStep> {
    events
        .iter()
        .filter_map(|event| if let Event::Cascaded(step) = event { Some(step) } else { None })
}
