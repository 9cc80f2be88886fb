//! What a pack's shaders follow besides the scene: their clock, the lamp and the events of play.
//! It winds down when nobody is playing, so that the program can sleep.

use std::{collections::VecDeque, time::Duration};

use glam::{UVec2, Vec2, vec2};

use super::{App, NOWHERE, winding_clock::WindingClock};
use crate::{
    engine::{
        render::{Board, Follows, FrameParams, MOST_EVENTS, Quality},
        scene::{PlayEvent, Scene, SpeedsOf},
    },
    store::QualityChoice,
};

/// How long shaders are told of an event, and how long trails have to fade.
const EVENT_LIFE: Duration = Duration::from_secs(4);
const TRAIL_LIFE: Duration = Duration::from_millis(1500);
/// The share of the way to the pointer that the lamp leans, and the seconds that it lags by.
const LEAN: f32 = 0.6;
const LAG: f32 = 0.22;

pub struct Ambience {
    /// The shaders' clock.
    clock: WindingClock,
    pointer: Vec2,
    lean: Vec2,
    /// Each with the app's clock when it came.
    pulse: (Duration, f32),
    events: VecDeque<(PlayEvent, Duration)>,
    pub has_focus: bool,
    /// What `auto` stands for.
    pub suited_quality: Quality,
    last_frame: LastFrame,
}

#[derive(Default)]
struct LastFrame {
    clock: Duration,
    pointer: Vec2,
    was_moving: bool,
    /// The scene's revision, and the clock when that last changed.
    scene: (u64, Duration),
    /// On the shaders' clock.
    next_sprite_frame: Option<Duration>,
}

impl Default for Ambience {
    fn default() -> Self {
        Self {
            clock: WindingClock::default(),
            pointer: NOWHERE,
            lean: Vec2::ZERO,
            pulse: Default::default(),
            events: VecDeque::new(),
            has_focus: true,
            suited_quality: Quality::Plain,
            last_frame: LastFrame::default(),
        }
    }
}

impl Ambience {
    pub fn pulse(&mut self, strength: f32, now: Duration) {
        self.pulse = (now, strength);
    }

    pub fn report(&mut self, event: PlayEvent, now: Duration) {
        self.events.push_front((event, now));
        self.events.truncate(MOST_EVENTS);
    }

    /// However time is divided, the result is the same.
    fn advance(&mut self, by: Duration, is_awake: bool, pointer: Vec2, size: UVec2) {
        let before = self.clock.time;
        if is_awake {
            self.pointer = pointer;
            self.clock.run(by);
        } else {
            self.clock.wind_down(by);
        }
        let passed = self.clock.time - before;
        let towards = self.pointer - FrameParams::resting_lamp(size).truncate();
        let goal = if self.pointer == NOWHERE { Vec2::ZERO } else { towards * LEAN };
        if !passed.is_zero() {
            self.lean = goal.lerp(self.lean, (-passed.as_secs_f32() / LAG).exp());
        }
    }

    /// Wrapping each hour keeps the precision that smooth motion needs.
    fn seconds(&self) -> f32 {
        (self.clock.time.as_secs_f64() % 3600.0) as f32
    }

    /// Both periods divide the hour.
    fn drift(&self, size: UVec2) -> Vec2 {
        let swing = |period: f32| (self.seconds() / period * std::f32::consts::TAU).sin();
        vec2(0.11 * swing(18.0), 0.06 * swing(12.5)) * size.min_element() as f32
    }

    fn is_moving(&self, follows: Follows, now: Duration) -> bool {
        let (pulsed_at, strength) = self.pulse;
        let latest =
            self.events.front().map(|&(_, at)| at).max((strength > 0.0).then_some(pulsed_at));
        follows.time && self.clock.is_moving()
            || follows.events && latest.is_some_and(|at| now - at < EVENT_LIFE)
            || follows.trails
                && self.clock.is_moving()
                && now - self.last_frame.scene.1 < TRAIL_LIFE
    }
}

/// `suited` is what `auto` stands for.
pub fn quality_of(choice: QualityChoice, suited: Quality) -> Quality {
    match choice {
        QualityChoice::Auto => suited,
        QualityChoice::Full => Quality::Full,
        QualityChoice::Plain => Quality::Still,
    }
}

impl App {
    pub fn quality(&self) -> Quality {
        quality_of(self.cx.settings.display.quality, self.ambience.suited_quality)
    }

    pub fn set_suited_quality(&mut self, quality: Quality) {
        if std::mem::replace(&mut self.ambience.suited_quality, quality) != quality {
            self.drawn = None;
        }
    }

    /// What changes the picture while the scene is still.
    pub fn theme_follows(&self) -> Follows {
        if self.is_calm() { Follows::NOTHING } else { self.theme().follows(self.quality()) }
    }

    /// What to draw.
    pub fn picture(&mut self) -> (&mut Scene, FrameParams) {
        let (ambience, size, now) = (&self.ambience, self.cx.viewport.pixels, self.clock);
        let board = self.stack.page().board().map(|board| {
            let (tray, grid) = board.place(&self.cx);
            let area = tray.inside().scaled(grid.pitch).moved(grid.origin);
            Board { area, origin: grid.origin, pitch: grid.pitch }
        });
        let mut params = FrameParams {
            size,
            quality: self.quality(),
            pointer: size.as_vec2() / 2.0,
            board,
            values: self.theme_manager.param_values().to_vec(),
            afterimage: self.theme_manager.afterimage(now),
            is_calm: self.is_calm(),
            ..FrameParams::default()
        };
        if !self.is_calm() {
            let is_recent = |at: Duration| now - at < EVENT_LIFE;
            let (pulsed_at, strength) = ambience.pulse;
            if is_recent(pulsed_at) {
                params.pulse = strength * (-4.0 * (now - pulsed_at).as_secs_f32()).exp();
            }
            let events = ambience.events.iter().filter(|&&(_, at)| is_recent(at));
            params.events = events.map(|&(event, at)| (event, (now - at).as_secs_f32())).collect();
            params.pointer = if self.is_awake() { self.cx.pointer } else { ambience.pointer };
            params.time = ambience.seconds();
            params.lamp_shift = ambience.lean + ambience.drift(size);
            params.has_trails = ambience.clock.is_moving();
        }
        (&mut self.scene, params)
    }

    pub(super) fn advance_ambience(&mut self, by: Duration) {
        self.ambience.advance(by, self.is_awake(), self.cx.pointer, self.cx.viewport.pixels);
    }

    pub(super) fn measure_speeds(&mut self, elapsed: Duration) {
        let whose = match () {
            _ if self.is_calm() => SpeedsOf::Nothing,
            _ if self.theme().lights_every_frame(self.quality()) => SpeedsOf::Everything,
            _ => SpeedsOf::Swaying,
        };
        self.scene.measure_speeds(elapsed, whose);
    }

    /// How long until the theme changes the picture by itself.
    pub(super) fn next_ambient_change(&self) -> Option<Duration> {
        if self.is_ambience_moving()
            || self.ambience.last_frame.was_moving
            || self.scene.has_speeds()
        {
            return Some(Duration::ZERO);
        }
        let due = self.ambience.last_frame.next_sprite_frame.filter(|_| self.is_awake())?;
        Some(due.saturating_sub(self.ambience.clock.time))
    }

    /// The frame after motion has ended is drawn too, so that the picture rests as it should.
    pub(super) fn has_ambience_changed(&self) -> bool {
        let last = &self.ambience.last_frame;
        (last.was_moving || self.is_ambience_moving()) && last.clock != self.clock
            || self.theme_follows().pointer && self.is_awake() && last.pointer != self.cx.pointer
            || last.next_sprite_frame.is_some_and(|due| due <= self.ambience.clock.time)
    }

    pub(super) fn ambience_drawn(&mut self) {
        let last = &mut self.ambience.last_frame;
        if last.scene.0 != self.scene.revision() {
            last.scene = (self.scene.revision(), self.clock);
        }
        let sprites_move = !self.is_calm() && self.quality() != Quality::Still;
        let wait = self.theme().next_sprite_frame(&self.scene, self.ambience.seconds());
        self.ambience.last_frame = LastFrame {
            clock: self.clock,
            pointer: self.cx.pointer,
            was_moving: self.is_ambience_moving(),
            scene: self.ambience.last_frame.scene,
            next_sprite_frame: wait
                .filter(|_| sprites_move)
                .map(|wait| self.ambience.clock.time + wait),
        };
    }

    fn is_ambience_moving(&self) -> bool {
        let follows = self.theme_follows();
        self.ambience.is_moving(follows, self.clock) || follows.time && self.is_awake()
    }

    pub(super) fn is_calm(&self) -> bool {
        self.cx.settings.comfort.reduced_motion
    }

    pub(super) fn is_awake(&self) -> bool {
        // The gallery is where a pack is looked at, so only a dialog over the run counts as a pause.
        let is_paused = self.stack.top().is_dialog
            && self.stack.page().session().is_some_and(|it| !it.status().phase.is_finished());
        self.ambience.has_focus && !is_paused
    }
}
