//! Turns the events of one move into animation and sound.

use glam::{Vec2, vec2};

use super::{
    GEMS, art,
    blasts::{self, TimedBlast},
    cast::{self, Cast},
    ending, lights, puzzle,
    scoring::Scoring,
    swap::Passing,
};
use crate::{
    engine::{
        scene::{Cue, Motion, Paint, PlayEventKind, Property, Sound},
        timeline::{Gear, Tween},
    },
    games::gems::{
        roles,
        rules::{CascadeStep, Event, Gems, Match, Travel, board::Gem, special::Special},
    },
    play::{
        celebration::{celebrate, light_frame},
        effects,
        tray::Tray,
        view::{BOARD, centre_of, effect_key},
    },
    rules::Cell,
};

/// A matched gem swells for this share of the theme's swell, and then the gems above it fall.
const SWELL: f32 = 0.3;
/// The longest fall of a step takes this many times as long as the theme's fall.
const FALL: f32 = 1.09;
/// A puzzle has no points to pace its cascades, so each step takes at least this many seconds.
const PUZZLE_STEP: f32 = 0.45;

/// Returns how long the step at this depth takes, as a share of the first. It never reaches three
/// quarters, so the board flashes under three times a second however deep a cascade goes.
fn pace(depth: u32) -> f32 {
    0.75 + 0.25 * 0.55_f32.powf(depth as f32 - 1.0)
}

pub struct Cascade<'a> {
    events: &'a [Event],
    game: &'a Gems,
    tray: Tray,
    cast: Cast<'a>,
    scoring: Scoring,
}

impl<'a> Cascade<'a> {
    pub fn new(events: &'a [Event], game: &'a Gems) -> Self {
        let tray = Tray::plain(game.board().extent());
        let (cast, scoring) =
            (Cast::new(events, game.board()), Scoring::before(events, game, tray));
        Self { events, game, tray, cast, scoring }
    }

    /// Animates the whole move. `shown_at` gives the gems that a drag has moved out of their cells.
    pub fn gear(mut self, shown_at: &[(Gem, Vec2)]) -> Gear {
        let (mut gears, gather) = (vec![self.cast.stand_ins(shown_at)], self.cast.gather());
        for event in self.events {
            gears.push(match event {
                Event::Swapped(pair) => self.swap(pair, !shown_at.is_empty()),
                Event::Slid(travel) => self.slide(*travel),
                Event::WentBack { from } => puzzle::go_back(from, self.game.board()),
                Event::Stuck(setback) => puzzle::show_setback(*setback, self.game),
                Event::Charged(gems) => self.charge(gems),
                Event::Cascaded(step) if step.depth == 0 => self.settle(step),
                Event::Cascaded(step) => self.step(step),
                Event::Reshuffled(travels) => self.reshuffle(travels),
                Event::Warning { .. } => Gear::NONE,
                Event::TimeUp => ending::bell(self.tray),
                Event::Finale { blasters, points } => self.finale(blasters, *points),
                Event::Over => self
                    .game
                    .puzzle()
                    .map_or_else(|| ending::last_word(self.game), puzzle::afterglow),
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

    /// Plays a sound from the column of a place on the board.
    fn cue_at(&self, cue: impl Into<Cue>, at: Vec2) -> Gear {
        Gear::cue(cue.into().in_column(at.x, self.tray.extent.cols))
    }

    /// A drag has already taken its gems past each other, so they only settle.
    fn swap(&self, pair: &[Travel; 2], was_dragged: bool) -> Gear {
        let slides = Passing::PAIR.into_iter().zip(pair).map(|(passing, &travel)| {
            if was_dragged {
                return self.travel(travel, Motion::Slide).stretched(0.6).gear();
            }
            passing.gear(self.cast.key(travel.gem), centre_of(travel.from), centre_of(travel.to))
        });
        let between = centre_of(pair[0].to).midpoint(centre_of(pair[1].to));
        let moved = PlayEventKind::Move.at(between, 0.25, paint_of(pair[0].gem));
        self.cue_at(roles::SWAP_SOUND, between).and(Gear::parallel(slides)).and(Gear::report(moved))
    }

    fn slide(&self, travel: Travel) -> Gear {
        let at = centre_of(travel.to);
        let moved = Gear::report(PlayEventKind::Move.at(at, 0.25, paint_of(travel.gem)));
        self.cue_at(roles::SWAP_SOUND, at).and(self.travel(travel, Motion::Slide)).and(moved)
    }

    /// The gems that a slide has left in the air fall.
    fn settle(&mut self, step: &CascadeStep) -> Gear {
        self.cast.advance(step);
        let at = step.falls.first().map_or(Vec2::ZERO, |travel| centre_of(travel.to));
        self.falls(step).and(self.cue_at(Sound::Land, at).after(0.2))
    }

    /// The clearer's lightning turns each of these gems into a special.
    fn charge(&self, gems: &[(Cell, Gem)]) -> Gear {
        let paint = gems.first().map_or(Paint::Accent, |&(_, gem)| paint_of(gem));
        let clearer = cast::swapped(self.events).find(|travel| travel.gem.colour().is_none());
        let wind_up = clearer.map(|it| blasts::wind_up(self.cast.key(it.gem), centre_of(it.to)));
        let bolts = clearer.map(|it| blasts::bolts(it.to, gems.iter().map(|it| it.0), paint));
        let dressing = Gear::stagger(blasts::BOLT_GAP, gems.iter().zip(0..).map(dress));
        let strike =
            Gear::parallel(bolts).and(light_frame(self.tray, paint)).and(dressing.after(0.12));
        Gear::parallel(wind_up).and(strike.after(blasts::WIND_UP))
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
        let ((at, paint), pace) = (focus(step), pace(step.depth));
        let matches = step.matches.iter().map(|found| self.clear(found, step.depth));
        // Blasts keep their own pace, which spaces their flashes.
        let clearing = Gear::parallel([
            self.cue_at(Sound::Chime.raised((step.depth - 1).min(10) as u8), at),
            Gear::pulse((0.3 + 0.2 * step.depth as f32).min(1.0)),
            Gear::parallel(matches).hastened(pace),
            Gear::parallel(blasts.iter().map(|timed| self.blast(timed, step))),
            Gear::parallel(step.delivered.iter().map(|&charm| self.deliver(charm))),
            celebrate(step.depth, at, paint, self.tray),
        ]);
        let falls = self.falls(step).and(self.cue_at(Sound::Land, at).after(0.2));
        // The falls wait for none of these.
        let births = Gear::parallel(step.forged().map(|special| self.birth(special)));
        let breakings = Gear::parallel(cast::breakings(step).map(|(cell, breaking)| {
            breaking.gear(self.tray).hastened(pace).after(struck_at(cell, step, &blasts))
        }));
        self.cast.advance(step);

        let board = clearing.then(falls.hastened(pace)).and(births.hastened(pace)).and(breakings);
        if self.game.puzzle().is_some() {
            return board.and(Gear::Wait(PUZZLE_STEP));
        }
        let first_hit = blasts.first().map_or(0.0, |it| it.start);
        let count = self.scoring.add(step.points(), last_hit - first_hit + 0.25).after(first_hit);
        let figures = self.scoring.count_goals(step).and(self.scoring.pop_up(at, step.points()));
        board.and(count).and(figures.hastened(pace).after(last_hit))
    }

    /// However far the longest fall is, it takes the same time, so that a cascade keeps its rhythm.
    fn falls(&self, step: &CascadeStep) -> Gear {
        let rows = |travel: &Travel| travel.to.row - travel.from.row;
        let Some(longest) = step.falls.iter().chain(&step.drops).max_by_key(|&it| rows(it)) else {
            return Gear::NONE;
        };
        let fall = |travel: Travel, start: Option<Vec2>| {
            // Neighbouring columns land a little apart.
            let haste = 0.03 * f32::from(((travel.to.col - longest.to.col) * 3).rem_euclid(5));
            let rows_fallen = f32::from(rows(&travel));
            let stretch = (FALL - haste) * (rows_fallen / f32::from(rows(longest).max(1))).sqrt();
            let fall = self.travel(travel, Motion::Fall).stretched(stretch);
            // The further a gem falls, the more it stretches. A new special is still popping up.
            let is_new = step.forged().any(|(_, gem)| gem.id == travel.gem.id);
            let shape = self.tween(travel.gem, Property::Scale, Motion::Fall).stretched(stretch);
            let shape = (!is_new).then(|| shape.swing(vec2(-0.05, 0.06) * rows_fallen.sqrt(), 1));
            Gear::parallel(shape).ornamental().and(start.into_iter().fold(fall, Tween::starting))
        };
        let drops = step.drops.iter().enumerate().map(|(nth, &travel)| {
            self.drop_in(fall(travel, Some(cast::waiting(travel.from))), &step.drops, nth)
        });
        Gear::parallel(step.falls.iter().map(|&travel| fall(travel, None)).chain(drops))
    }

    /// Drops a new gem in from above the board or, in its turn, from under a cage or a crate.
    fn drop_in(&self, fall: Gear, drops: &[Travel], nth: usize) -> Gear {
        let travel = drops[nth];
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
            lights::flying_facets(stone_of(gem), at, SWOLLEN, lights::FACETS, 1.05).hastened(0.52),
            lights::flare(at, 0.9, paint_of(gem)),
            effects::sparks(BOARD, effect_key(), at, 0.85, sparks).hastened(0.41),
            lights::shards(at, paint_of(gem), 3, 1.0).hastened(0.5),
        ]);
        Gear::parallel(swelling.map(|tween| tween.stretched(SWELL)))
            .then(breaking)
            .then(Gear::Despawn(self.cast.key(gem)))
    }

    /// A blasted gem flies apart at once, with no glow, since the blast has its own light.
    fn smash(&self, (cell, gem): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let swell =
            |property, to: f32| self.tween(gem, property, Motion::Swell).to(to).stretched(0.5);
        Gear::parallel([swell(Property::Scale, 1.3), swell(Property::Opacity, 0.0)])
            .and(lights::flying_facets(stone_of(gem), at, 1.0, 5, 1.5).hastened(0.8))
            .and(lights::shards(at, paint_of(gem), 3, 1.4))
            .then(Gear::Despawn(self.cast.key(gem)))
    }

    fn clear(&self, found: &Match, depth: u32) -> Gear {
        let (middle, paint) = middle_and_paint(found);
        let sparks = 2 + depth.min(5);
        let going = match found.forged {
            Some((cell, _)) => self.melt(&found.gems, centre_of(cell)),
            None => Gear::parallel(found.gems.iter().map(|&taken| self.burst(taken, sparks))),
        };
        let strength = 0.1 * found.gems.len() as f32 + 0.15 * depth as f32;
        let glow = effects::glow(GEMS, effect_key(), middle, paint).hastened(0.4);
        going.and(glow).and(Gear::report(PlayEventKind::Match.at(middle, strength, paint)))
    }

    /// The gems rush together, white hot.
    fn melt(&self, gems: &[(Cell, Gem)], at: Vec2) -> Gear {
        let melt = |&(_, gem): &(Cell, Gem)| {
            let rush = |property, to| {
                self.tween(gem, property, Motion::Swell).to(to).stretched(SWELL).steadily()
            };
            let melting = [
                rush(Property::Position, at),
                rush(Property::Scale, Vec2::splat(0.7)),
                rush(Property::Shine, Vec2::splat(0.8)),
            ];
            Gear::parallel(melting).then(Gear::Despawn(self.cast.key(gem)))
        };
        Gear::parallel(gems.iter().map(melt))
    }

    /// A special waits unseen for its gems to melt, and springs out of them.
    fn birth(&self, (cell, special): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let wait = self.tween(special, Property::Position, Motion::Swell).starting(at).to(at);
        wait.stretched(SWELL).gear().then(Gear::parallel([
            effects::pop_in(self.cast.key(special)).hastened(0.8),
            lights::flare(at, 1.1, paint_of(special)),
            effects::sparks(BOARD, effect_key(), at, 1.2, 12).hastened(0.7),
            self.cue_at(Sound::Sum, at),
        ]))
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
        let clearer = special.filter(|(_, gem)| gem.special == Some(Special::Clearer));
        let wind_up = clearer.map(|(cell, gem)| {
            let wind_up = blasts::wind_up(self.cast.key(gem), centre_of(cell));
            wind_up.after((timed.start - blasts::WIND_UP).max(0.0))
        });
        timed
            .effect(paint, step.depth, self.tray)
            .and(Gear::parallel(wind_up))
            .and(Gear::parallel(blast.gems.iter().map(strike)))
            .and(Gear::parallel(self.cast.present().iter().filter_map(rock)))
    }

    /// The charm swells in a star of light, and sinks out of the board.
    fn deliver(&self, (cell, charm): (Cell, Gem)) -> Gear {
        let at = centre_of(cell);
        let tween = |property| self.tween(charm, property, Motion::Swell);
        let sink = tween(Property::Position).to(at + Vec2::Y).gear();
        Gear::parallel([
            self.cue_at(Sound::Sum.raised(2), at),
            lights::flare(at, 1.5, Paint::Accent),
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
