//! The choreography of one move. The rules have already resolved it, so the gems that it clears
//! are gone from the description, and stand-ins play their part.

use glam::{Vec2, vec2};

use super::{GEMS, art, blasts, gem_key, gem_node, special_art};
use crate::{
    engine::{
        scene::{Key, Motion, Paint, PlayEventKind, Property, Sound, grouped_digits},
        timeline::{Gear, Tween},
        ui::effects,
    },
    games::gems::{
        roles,
        rules::{CascadeStep, Event, Gems, Match, Travel, board::Gem, special::Blast},
    },
    play::{
        celebration::{celebrate, light_frame},
        hud::COUNTER,
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
    rules::{Cell, Extent},
};

const STAND_IN: Key = Key::new("stand-in");

pub struct Cascade<'a> {
    events: &'a [Event],
    extent: Extent,
    cleared: Vec<Gem>,
    /// The score as the picture has it so far.
    score: u32,
}

impl<'a> Cascade<'a> {
    pub fn new(events: &'a [Event], game: &Gems) -> Self {
        Self {
            events,
            extent: game.board().extent(),
            cleared: steps(events).flat_map(taken).map(|(_, gem)| gem).collect(),
            score: game.score().saturating_sub(steps(events).map(points).sum()),
        }
    }

    /// `shown_at` gives the gems that a drag has moved out of their cells.
    pub fn gear(mut self, shown_at: &[(Gem, Vec2)]) -> Gear {
        let mut gears = vec![self.cast(shown_at)];
        for event in self.events {
            gears.push(match event {
                Event::Swapped(pair) => {
                    let stretch = if shown_at.is_empty() { 1.2 } else { 0.6 };
                    let slides = pair.map(|travel| {
                        let way = (centre_of(travel.to) - centre_of(travel.from)).element_sum();
                        let lean =
                            Tween::new(self.key(travel.gem), Property::Rotation, Motion::Slide);
                        let lean = lean.swing(0.22 * way, 1).stretched(stretch).gear().ornamental();
                        lean.and(self.travel(travel, Motion::Slide).stretched(stretch))
                    });
                    let between = centre_of(pair[0].to).midpoint(centre_of(pair[1].to));
                    let moved = PlayEventKind::Move.at(between, 0.25, art::paint(pair[0].gem.kind));
                    Gear::cue(roles::SWAP_SOUND)
                        .and(Gear::parallel(slides))
                        .and(Gear::report(moved))
                }
                Event::Charged(gems) => self.charge(gems),
                Event::Cascaded(step) => self.step(step),
                Event::Reshuffled(travels) => self.reshuffle(travels),
                Event::Warning { .. } => Gear::NONE,
                Event::TimeUp => {
                    let at = self.middle();
                    let bell = effects::ripple(GEMS, effect_key(), at, 6.0, Paint::Warning);
                    Gear::parallel([
                        Gear::cue(Sound::Over),
                        Gear::pulse(1.0),
                        bell,
                        Gear::report(PlayEventKind::Loss.at(at, 1.0, Paint::Warning)),
                        Gear::Wait(0.8),
                    ])
                }
                Event::Over => Gear::cue(Sound::Clear).after(0.2),
            });
        }
        Gear::Sequence(gears).and(self.gather())
    }

    fn cast(&self, shown_at: &[(Gem, Vec2)]) -> Gear {
        let stand_in = |&gem: &Gem| {
            let dragged = shown_at.iter().find(|(other, _)| other.id == gem.id);
            let first = self.sightings().find(|(_, other)| other.id == gem.id);
            let place = dragged.map(|&(_, place)| place).or(first.map(|(cell, _)| waiting(cell)));
            let node = gem_node(gem).at(place.unwrap_or_default()).glide(None);
            Gear::spawn(GEMS, node.within(STAND_IN))
        };
        Gear::parallel(self.cleared.iter().map(stand_in))
    }

    /// A gem that the last cascade left in mid-air must not hang there until its turn to fall.
    fn gather(&self) -> Gear {
        let mut seen: Vec<u32> = self.swapped().map(|travel| travel.gem.id).collect();
        let forged = steps(self.events).flat_map(|step| &step.matches).filter_map(|it| it.forged);
        seen.extend(forged.map(|(_, gem)| gem.id).chain(self.cleared.iter().map(|gem| gem.id)));
        let mut slides = Vec::new();
        for (cell, gem) in self.sightings() {
            if !seen.contains(&gem.id) && self.extent.contains(cell) {
                slides.push(self.travel(Travel { gem, from: cell, to: cell }, Motion::Slide));
            }
            seen.push(gem.id);
        }
        Gear::parallel(slides)
    }

    fn swapped(&self) -> impl Iterator<Item = &Travel> {
        self.events
            .iter()
            .flat_map(|event| if let Event::Swapped(pair) = event { pair.as_slice() } else { &[] })
    }

    /// Where the events find each gem, earliest first.
    fn sightings(&self) -> impl Iterator<Item = (Cell, Gem)> {
        let from = |travel: &Travel| (travel.from, travel.gem);
        let in_steps = steps(self.events).flat_map(move |step| {
            let forged = step.matches.iter().filter_map(|found| found.forged);
            taken(step).chain(forged).chain(step.falls.iter().chain(&step.drops).map(from))
        });
        self.swapped().map(from).chain(in_steps)
    }

    fn key(&self, gem: Gem) -> Key {
        let is_cleared = self.cleared.iter().any(|other| other.id == gem.id);
        if is_cleared { gem_key(gem).within(STAND_IN) } else { gem_key(gem) }
    }

    fn middle(&self) -> Vec2 {
        centre_of(self.extent.cell(self.extent.area() - 1)) / 2.0
    }

    fn travel(&self, travel: Travel, motion: Motion) -> Tween {
        Tween::new(self.key(travel.gem), Property::Position, motion).to(centre_of(travel.to))
    }

    /// The clearer's lightning turns each of these gems into a special.
    fn charge(&self, gems: &[(Cell, Gem)]) -> Gear {
        let clearer = self.swapped().find(|travel| travel.gem.colour().is_none());
        let arcs = clearer.zip(gems.first()).map(|(clearer, (_, gem))| {
            blasts::arcs(clearer.to, gems.iter().map(|&(cell, _)| cell), art::paint(gem.kind))
        });
        let dress = |(&(_, gem), rise): (&(Cell, Gem), u8)| {
            let parts = special_art::parts(gem_key(gem)).map(|part| part.within(STAND_IN));
            Gear::parallel(parts.map(effects::pop_in))
                .and(Gear::cue(Sound::Pick.raised(rise.min(10))))
        };
        let dressing = Gear::stagger(0.035, gems.iter().zip(0..).map(dress));
        let paint = gems.first().map_or(Paint::Accent, |(_, gem)| art::paint(gem.kind));
        let frame = light_frame(Tray::plain(self.extent), paint);
        Gear::parallel(arcs).and(frame).and(dressing.after(0.08)).then(Gear::Wait(0.1))
    }

    fn step(&mut self, step: &CascadeStep) -> Gear {
        self.score = self.score.saturating_add(points(step));
        let count = Tween::new(COUNTER, Property::Value, Motion::Count)
            .to(self.score as f32)
            .stretched(0.55);
        let chime = Gear::cue(Sound::Chime.raised((step.depth - 1).min(10) as u8));
        let pulse = Gear::pulse((0.3 + 0.2 * step.depth as f32).min(1.0));
        let clears = Gear::parallel(step.matches.iter().map(|found| self.clear(found, step.depth)));
        let blasts = step.blasts.iter().zip(blasts::starts(&step.blasts));
        let blasts = Gear::parallel(blasts.map(|(it, start)| self.blast(it, step).after(start)));

        let falls = step.falls.iter().map(|&travel| self.fall(travel, None));
        let drops = step.drops.iter().map(|&travel| self.fall(travel, Some(waiting(travel.from))));
        let falls = Gear::parallel(falls.chain(drops));
        Gear::parallel([chime, pulse, count.gear(), clears, blasts, self.celebration(step)])
            .then(falls.and(Gear::cue(Sound::Land).after(0.18)))
    }

    /// The further a gem falls, the more it stretches on the way.
    fn fall(&self, travel: Travel, start: Option<Vec2>) -> Gear {
        let rows = f32::from(travel.to.row - travel.from.row).sqrt();
        let stretch = rows * (0.8 + 0.045 * f32::from(travel.to.col * 3 % 5));
        let fall = self.travel(travel, Motion::Fall).stretched(stretch);
        let shape = Tween::new(self.key(travel.gem), Property::Scale, Motion::Fall)
            .swing(vec2(-0.05, 0.06) * rows, 1)
            .stretched(stretch);
        shape.gear().ornamental().and(start.into_iter().fold(fall, Tween::starting))
    }

    /// Centred on the step's largest match.
    fn celebration(&self, step: &CascadeStep) -> Gear {
        let largest = step.matches.iter().max_by_key(|found| found.gems.len());
        let (at, paint) = largest.map_or((self.middle(), Paint::Accent), middle_and_paint);
        celebrate(step.depth, at, paint, Tray::plain(self.extent))
    }

    /// The gem swells and fades in a puff of sparks.
    fn burst(&self, (cell, gem): (Cell, Gem), sparks: u32) -> Gear {
        let (key, at) = (self.key(gem), centre_of(cell));
        let swell = |property, to: f32| Tween::new(key, property, Motion::Swell).to(to);
        let linger = swell(Property::Opacity, 1.0).stretched(0.55).gear();
        Gear::parallel([
            swell(Property::Scale, 1.28).gear(),
            swell(Property::Shine, 0.3).gear(),
            linger.then(swell(Property::Opacity, 0.0).stretched(0.55)),
            effects::glow(GEMS, effect_key(), at, art::paint(gem.kind)),
            effects::sparks(BOARD, effect_key(), at, 0.85, sparks).after(0.06),
            effects::shatter(BOARD, effect_key(), at, art::paint(gem.kind), sparks).after(0.06),
        ])
        .then(Gear::Despawn(key))
    }

    fn clear(&self, found: &Match, depth: u32) -> Gear {
        let (middle, paint) = middle_and_paint(found);
        let sparks = 2 + 2 * depth.min(5);
        let going = match found.forged {
            Some(forged) => self.forge(&found.gems, forged),
            None => Gear::parallel(found.gems.iter().map(|&taken| self.burst(taken, sparks))),
        };
        let strength = 0.1 * found.gems.len() as f32 + 0.15 * depth as f32;
        going
            .and(self.reward(middle, found.points, depth))
            .and(Gear::report(PlayEventKind::Match.at(middle, strength, paint)))
    }

    /// The gems rush together, white hot, and the special springs out of them.
    fn forge(&self, gems: &[(Cell, Gem)], (cell, special): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let melt = |&(_, gem): &(Cell, Gem)| {
            let rush = |property, to: Vec2| {
                Tween::new(self.key(gem), property, Motion::Flourish).to(to).stretched(0.3)
            };
            let melting = [
                rush(Property::Position, at),
                rush(Property::Scale, Vec2::splat(0.6)),
                rush(Property::Shine, Vec2::splat(0.8)),
            ];
            Gear::parallel(melting).then(Gear::Despawn(self.key(gem)))
        };
        let tween = |property, motion| Tween::new(self.key(special), property, motion);
        let birth = Gear::parallel([
            tween(Property::Position, Motion::Pop).starting(at).to(at).gear(),
            effects::pop_in(self.key(special)),
            effects::ripple(GEMS, effect_key(), at, 1.1, art::paint(special.kind)),
            effects::sparks(BOARD, effect_key(), at, 1.2, 14),
            Gear::cue(Sound::Sum),
        ]);
        Gear::parallel(gems.iter().map(melt)).then(birth)
    }

    fn blast(&self, blast: &Blast, step: &CascadeStep) -> Gear {
        let special = taken(step).find(|&(cell, _)| cell == blast.origin);
        let paint = special.and_then(|(_, gem)| gem.colour()).map_or(Paint::Accent, art::paint);
        let strike = |&(cell, gem): &(Cell, Gem)| {
            self.burst((cell, gem), 4).after(blasts::arrival(blast, cell))
        };
        // Below the match's own figure, which starts from about the same place.
        let at = centre_of(blast.origin) + Vec2::Y * 0.5;
        let reward = (blast.points > 0).then(|| self.reward(at, blast.points, step.depth));
        blasts::effect(blast, paint, step.depth, Tray::plain(self.extent))
            .and(Gear::parallel(blast.gems.iter().map(strike)))
            .and(Gear::parallel(reward).after(0.12))
    }

    fn reward(&self, at: Vec2, points: u32, depth: u32) -> Gear {
        let points = grouped_digits(points);
        let text = if depth > 1 { format!("+{points} ×{depth}") } else { format!("+{points}") };
        let height = 0.3 + 0.025 * f32::from(self.extent.cols);
        // Kept inside the frame, however long it is.
        let margin = vec2(0.28 * height * text.chars().count() as f32 - 0.5, 0.3);
        let at = at.max(margin).min(self.middle() * 2.0 - margin * Vec2::X);
        effects::floating_text(BOARD, effect_key(), at, &text, height)
    }

    /// The gems swirl in to the middle and out to their new cells.
    fn reshuffle(&self, travels: &[Travel]) -> Gear {
        let swirl = |&travel: &Travel| {
            let eddy = self.middle() + (centre_of(travel.from) - self.middle()).perp() * 0.45;
            let glide = Tween::new(self.key(travel.gem), Property::Position, Motion::Flourish);
            let shrink = Tween::new(self.key(travel.gem), Property::Scale, Motion::Flourish)
                .swing(-0.3, 1)
                .stretched(1.4);
            glide.via(vec![eddy, centre_of(travel.to)]).stretched(1.4).gear().and(shrink)
        };
        Gear::cue(Sound::Deal).and(Gear::stagger(0.008, travels.iter().map(swirl))).after(0.25)
    }
}

/// Where a gem stands; above the board, high enough that no tip shows under the frame.
fn waiting(cell: Cell) -> Vec2 {
    centre_of(cell) - Vec2::Y * if cell.row < 0 { 0.15 } else { 0.0 }
}

fn middle_and_paint(found: &Match) -> (Vec2, Paint) {
    let total: Vec2 = found.gems.iter().map(|&(cell, _)| centre_of(cell)).sum();
    let paint = found.gems.first().map_or(Paint::Accent, |(_, gem)| art::paint(gem.kind));
    (total / found.gems.len() as f32, paint)
}

fn steps(events: &[Event]) -> impl Iterator<Item = &CascadeStep> {
    events
        .iter()
        .filter_map(|event| if let Event::Cascaded(step) = event { Some(step) } else { None })
}

fn taken(step: &CascadeStep) -> impl Iterator<Item = (Cell, Gem)> {
    let matched = step.matches.iter().flat_map(|found| &found.gems);
    matched.chain(step.blasts.iter().flat_map(|blast| &blast.gems)).copied()
}

fn points(step: &CascadeStep) -> u32 {
    step.matches.iter().map(|it| it.points).chain(step.blasts.iter().map(|it| it.points)).sum()
}
