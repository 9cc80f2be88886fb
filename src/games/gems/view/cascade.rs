//! Turns the events of one move into animation and sound.

use glam::{Vec2, vec2};

use super::{
    GEMS, art,
    blasts::{self, TimedBlast},
    cast::{self, Cast},
    lights,
    scoring::Scoring,
};
use crate::{
    engine::{
        scene::{Motion, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::{
        roles,
        rules::{CascadeStep, Event, Gems, Match, Travel, board::Gem},
    },
    play::{
        celebration::{celebrate, light_frame},
        effects,
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
    rules::{Cell, Game, Phase},
};

pub struct Cascade<'a> {
    events: &'a [Event],
    tray: Tray,
    cast: Cast<'a>,
    scoring: Scoring,
    last_sound: Sound,
}

impl<'a> Cascade<'a> {
    pub fn new(events: &'a [Event], game: &Gems) -> Self {
        let tray = Tray::plain(game.board().extent());
        let last_sound = match game.outcome() {
            _ if game.phase() == Phase::Won => Sound::Win,
            Some(_) => Sound::Clear,
            None => Sound::Over,
        };
        let (cast, scoring) =
            (Cast::new(events, game.board()), Scoring::before(events, game, tray));
        Self { events, tray, cast, scoring, last_sound }
    }

    /// Animates the whole move. `shown_at` gives the gems that a drag has moved out of their cells.
    pub fn gear(mut self, shown_at: &[(Gem, Vec2)]) -> Gear {
        let (mut gears, gather) = (vec![self.cast.stand_ins(shown_at)], self.cast.gather());
        for event in self.events {
            gears.push(match event {
                Event::Swapped(pair) => {
                    self.swap(pair, if shown_at.is_empty() { 1.2 } else { 0.6 })
                }
                Event::Charged(gems) => self.charge(gems),
                Event::Cascaded(step) => self.step(step),
                Event::Reshuffled(travels) => self.reshuffle(travels),
                Event::Warning { .. } => Gear::NONE,
                Event::TimeUp => self.bell(),
                Event::Finale { blasters, points } => self.finale(blasters, *points),
                Event::Over => Gear::cue(self.last_sound).after(0.2),
            });
        }
        Gear::Sequence(gears).and(gather)
    }

    fn tween(&self, gem: Gem, property: Property, motion: Motion) -> Tween {
        Tween::new(self.cast.key(gem), property, motion)
    }

    fn travel(&self, travel: Travel, motion: Motion) -> Tween {
        self.tween(travel.gem, Property::Position, motion).to(centre_of(travel.to))
    }

    fn swap(&self, pair: &[Travel; 2], stretch: f32) -> Gear {
        let slides = pair.map(|travel| {
            let way = (centre_of(travel.to) - centre_of(travel.from)).element_sum();
            let lean = self.tween(travel.gem, Property::Rotation, Motion::Slide);
            let lean = lean.swing(0.22 * way, 1).stretched(stretch).gear().ornamental();
            lean.and(self.travel(travel, Motion::Slide).stretched(stretch))
        });
        let between = centre_of(pair[0].to).midpoint(centre_of(pair[1].to));
        let moved = PlayEventKind::Move.at(between, 0.25, paint_of(pair[0].gem));
        Gear::cue(roles::SWAP_SOUND).and(Gear::parallel(slides)).and(Gear::report(moved))
    }

    fn bell(&self) -> Gear {
        let at = self.tray.centre();
        Gear::parallel([
            Gear::cue(Sound::Over),
            Gear::pulse(1.0),
            effects::ripple(GEMS, effect_key(), at, 6.0, Paint::Warning),
            Gear::report(PlayEventKind::Loss.at(at, 1.0, Paint::Warning)),
            Gear::Wait(0.8),
        ])
    }

    /// The clearer's lightning turns each of these gems into a special.
    fn charge(&self, gems: &[(Cell, Gem)]) -> Gear {
        let paint = gems.first().map_or(Paint::Accent, |&(_, gem)| paint_of(gem));
        let clearer = cast::swapped(self.events).find(|travel| travel.gem.colour().is_none());
        let bolts = clearer.map(|it| blasts::bolts(it.to, gems.iter().map(|it| it.0), paint));
        let dressing = Gear::stagger(blasts::BOLT_GAP, gems.iter().zip(0..).map(dress));
        Gear::parallel(bolts)
            .and(light_frame(self.tray, paint))
            .and(dressing.after(0.12))
            .then(Gear::Wait(0.15))
    }

    /// Each spare move flies in from the frame, and makes a blaster where it lands.
    fn finale(&mut self, blasters: &[(Cell, Gem)], points: u32) -> Gear {
        const GAP: f32 = 0.11;
        let from = self.tray.outside().min;
        let shot = |(blaster, nth): (&(Cell, Gem), u8)| {
            let comet = lights::comet(from, centre_of(blaster.0), Paint::Accent);
            comet.and(dress((blaster, nth)).after(0.2))
        };
        let shots = Gear::stagger(GAP, blasters.iter().zip(0..).map(shot));
        let count = self.scoring.add(points, GAP * blasters.len() as f32);
        let pop_up = (points > 0).then(|| self.scoring.pop_up(self.tray.centre(), points));
        Gear::cue(Sound::Clear)
            .and(celebrate(4, self.tray.centre(), Paint::Accent, self.tray))
            .then(shots.and(count).after(0.5))
            .then(Gear::parallel(pop_up))
    }

    fn step(&mut self, step: &CascadeStep) -> Gear {
        let blasts = blasts::schedule(&step.blasts);
        let hits = blasts.iter().flat_map(|it| it.blast.gems.iter().map(|gem| it.reaches(gem.0)));
        let last_hit = hits.fold(0.0, f32::max);
        let (at, paint) = focus(step);
        let clearing = Gear::parallel([
            Gear::cue(Sound::Chime.raised((step.depth - 1).min(10) as u8)),
            Gear::pulse((0.3 + 0.2 * step.depth as f32).min(1.0)),
            Gear::parallel(step.matches.iter().map(|found| self.clear(found, step.depth))),
            Gear::parallel(blasts.iter().map(|timed| self.blast(timed, step))),
            Gear::parallel(step.delivered.iter().map(|&charm| self.deliver(charm))),
            Gear::parallel(
                cast::breakings(step)
                    .map(|(cell, breaking)| breaking.gear().after(struck_at(cell, step, &blasts))),
            ),
            celebrate(step.depth, at, paint, self.tray),
        ]);
        let falls = step.falls.iter().map(|&travel| self.fall(travel, None));
        let drops = (0..step.drops.len()).map(|nth| self.drop_in(&step.drops, nth));
        let falls = Gear::parallel(falls.chain(drops)).and(Gear::cue(Sound::Land).after(0.18));
        self.cast.advance(step);

        let first_hit = blasts.first().map_or(0.0, |it| it.start);
        let count = self.scoring.add(step.points(), last_hit - first_hit + 0.25).after(first_hit);
        let figures = self.scoring.count_goals(step).and(self.scoring.pop_up(at, step.points()));
        clearing.then(falls).and(count).and(figures.after(last_hit))
    }

    /// The further a gem falls, the more it stretches on the way.
    fn fall(&self, travel: Travel, start: Option<Vec2>) -> Gear {
        let rows = f32::from(travel.to.row - travel.from.row).sqrt();
        let stretch = rows * (0.8 + 0.045 * f32::from(travel.to.col * 3 % 5));
        let fall = self.travel(travel, Motion::Fall).stretched(stretch);
        let shape = self.tween(travel.gem, Property::Scale, Motion::Fall);
        let shape = shape.swing(vec2(-0.05, 0.06) * rows, 1).stretched(stretch);
        shape.gear().ornamental().and(start.into_iter().fold(fall, Tween::starting))
    }

    /// Drops a new gem in from above the board or, in its turn, from under a cage or a crate.
    fn drop_in(&self, drops: &[Travel], nth: usize) -> Gear {
        let travel = drops[nth];
        let fall = self.fall(travel, Some(cast::waiting(travel.from)));
        if travel.from.row < 0 {
            return fall;
        }
        let appear = self.tween(travel.gem, Property::Opacity, Motion::Fade).starting(0.0);
        let earlier = drops[..nth].iter().filter(|other| other.from == travel.from).count();
        fall.and(appear).after(0.06 * earlier as f32)
    }

    /// The gem swells, and then breaks into its facets in a puff of sparks.
    fn burst(&self, (cell, gem): (Cell, Gem), sparks: u32) -> Gear {
        const SWOLLEN: f32 = 1.2;
        let at = centre_of(cell);
        let swell = |property, to: f32| self.tween(gem, property, Motion::Swell).to(to);
        let swelling = [swell(Property::Scale, SWOLLEN), swell(Property::Shine, 0.3)];
        let breaking = Gear::parallel([
            swell(Property::Opacity, 0.0).stretched(0.65).gear(),
            lights::flying_facets(stone_of(gem), at, SWOLLEN, 13, 1.15),
            effects::sparks(BOARD, effect_key(), at, 0.85, sparks),
            effects::shatter(BOARD, effect_key(), at, paint_of(gem), sparks / 2),
        ]);
        Gear::parallel(swelling.map(|tween| tween.stretched(0.45)))
            .and(effects::glow(GEMS, effect_key(), at, paint_of(gem)))
            .then(breaking)
            .then(Gear::Despawn(self.cast.key(gem)))
    }

    /// A blasted gem flies apart at once, with no glow, since the blast has its own light.
    fn smash(&self, (cell, gem): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let swell =
            |property, to: f32| self.tween(gem, property, Motion::Swell).to(to).stretched(0.5);
        Gear::parallel([swell(Property::Scale, 1.3), swell(Property::Opacity, 0.0)])
            .and(lights::flying_facets(stone_of(gem), at, 1.0, 7, 1.7))
            .and(lights::shards(at, paint_of(gem), 3, 1.6))
            .and(effects::sparks(BOARD, effect_key(), at, 1.0, 3))
            .then(Gear::Despawn(self.cast.key(gem)))
            .then(Gear::Wait(0.12))
    }

    fn clear(&self, found: &Match, depth: u32) -> Gear {
        let (middle, paint) = middle_and_paint(found);
        let sparks = 2 + 2 * depth.min(5);
        let going = match found.forged {
            Some(forged) => self.forge(&found.gems, forged),
            None => Gear::parallel(found.gems.iter().map(|&taken| self.burst(taken, sparks))),
        };
        let strength = 0.1 * found.gems.len() as f32 + 0.15 * depth as f32;
        going.and(Gear::report(PlayEventKind::Match.at(middle, strength, paint)))
    }

    /// The gems rush together, white hot, and the special springs out of them.
    fn forge(&self, gems: &[(Cell, Gem)], (cell, special): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let melt = |&(_, gem): &(Cell, Gem)| {
            let rush =
                |property, to| self.tween(gem, property, Motion::Flourish).to(to).stretched(0.3);
            let melting = [
                rush(Property::Position, at),
                rush(Property::Scale, Vec2::splat(0.6)),
                rush(Property::Shine, Vec2::splat(0.8)),
            ];
            Gear::parallel(melting).then(Gear::Despawn(self.cast.key(gem)))
        };
        let birth = Gear::parallel([
            self.tween(special, Property::Position, Motion::Pop).starting(at).to(at).gear(),
            effects::pop_in(self.cast.key(special)),
            effects::ripple(GEMS, effect_key(), at, 1.1, art::paint(special.kind)),
            effects::sparks(BOARD, effect_key(), at, 1.2, 14),
            Gear::cue(Sound::Sum),
        ]);
        Gear::parallel(gems.iter().map(melt)).then(birth)
    }

    fn blast(&self, timed: &TimedBlast, step: &CascadeStep) -> Gear {
        let blast = timed.blast;
        let special = step.taken().find(|&(cell, _)| cell == blast.origin);
        let paint = special.map_or(Paint::Accent, |(_, gem)| paint_of(gem));
        let strike = |&taken: &(Cell, Gem)| self.smash(taken).after(timed.reaches(taken.0));
        let rock = |&(cell, gem): &(Cell, Gem)| {
            let (push, when) = timed.shock_at(cell)?;
            let nudge = self.tween(gem, Property::Nudge, Motion::Shake).swing(push, 1);
            Some(nudge.gear().ornamental().in_background().after(when))
        };
        timed
            .effect(paint, step.depth, self.tray)
            .and(Gear::parallel(blast.gems.iter().map(strike)))
            .and(Gear::parallel(self.cast.present().iter().filter_map(rock)))
    }

    /// The charm swells in a ring of light, and sinks out of the board.
    fn deliver(&self, (cell, charm): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let tween = |property| self.tween(charm, property, Motion::Swell);
        let sink = tween(Property::Position).to(at + Vec2::Y).gear();
        Gear::parallel([
            Gear::cue(Sound::Sum.raised(2)),
            lights::flare(at, 1.8, Paint::Accent),
            effects::ripple(BOARD, effect_key(), at, 1.5, Paint::Accent),
            effects::sparks(BOARD, effect_key(), at, 1.6, 20),
            tween(Property::Scale).to(1.35).gear().then(sink.and(tween(Property::Opacity).to(0.0))),
        ])
        .then(Gear::Despawn(self.cast.key(charm)))
    }

    /// The gems swirl in to the middle and out to their new cells.
    fn reshuffle(&self, travels: &[Travel]) -> Gear {
        let middle = self.tray.centre();
        let swirl = |&travel: &Travel| {
            let eddy = middle + (centre_of(travel.from) - middle).perp() * 0.45;
            let tween =
                |property| self.tween(travel.gem, property, Motion::Flourish).stretched(1.4);
            let glide = tween(Property::Position).via(vec![eddy, centre_of(travel.to)]);
            glide.gear().and(tween(Property::Scale).swing(-0.3, 1))
        };
        Gear::cue(Sound::Deal).and(Gear::stagger(0.008, travels.iter().map(swirl))).after(0.25)
    }
}

/// The marks of a special spring onto a plain gem, each a note higher than the last.
fn dress((&(_, gem), nth): (&(Cell, Gem), u8)) -> Gear {
    Gear::parallel(Cast::special_parts(gem).map(effects::pop_in))
        .and(Gear::cue(Sound::Pick.raised(nth.min(10))))
}

fn stone_of(gem: Gem) -> &'static art::Stone {
    gem.colour().map_or(&art::PRISM, art::stone)
}

fn paint_of(gem: Gem) -> Paint {
    gem.colour().map_or(Paint::Accent, art::paint)
}

/// Returns when the leaf or blocker in a cell is first hit, in seconds from the start of the step.
fn struck_at(cell: Cell, step: &CascadeStep, blasts: &[TimedBlast]) -> f32 {
    let taker = blasts.iter().find(|it| it.blast.gems.iter().any(|&(other, _)| other == cell));
    let crosser = blasts.iter().find(|it| it.blast.reach.covers(it.blast.origin, cell, None));
    taker.or(crosser.filter(|_| !step.matches_near(cell))).map_or(0.06, |it| it.reaches(cell))
}

/// Returns the place and colour of a step's celebration: its first blast, or else a delivered
/// charm, or else its largest match.
fn focus(step: &CascadeStep) -> (Vec2, Paint) {
    let largest = step.matches.iter().max_by_key(|found| found.gems.len()).map(middle_and_paint);
    let paint = largest.map_or(Paint::Accent, |(_, paint)| paint);
    let cell = step.blasts.first().map(|it| it.origin).or(step.delivered.first().map(|it| it.0));
    (cell.map(centre_of).or(largest.map(|(at, _)| at)).unwrap_or_default(), paint)
}

fn middle_and_paint(found: &Match) -> (Vec2, Paint) {
    let total: Vec2 = found.gems.iter().map(|&(cell, _)| centre_of(cell)).sum();
    let paint = found.gems.first().map_or(Paint::Accent, |&(_, gem)| paint_of(gem));
    (total / found.gems.len() as f32, paint)
}
