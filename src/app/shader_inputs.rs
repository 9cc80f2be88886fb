//! Keeps what a pack's shaders follow besides the scene: their clock, the lamp and the events of
//! play. The clock winds down when nobody is playing, so that the program can sleep.

use std::{collections::VecDeque, time::Duration};

use glam::{UVec2, Vec2, vec2};

use super::{shader_mouse::ShaderMouse, winding_clock::WindingClock};
use crate::{
    engine::{
        render::{CompiledTheme, Follows, FrameParams, MOST_EVENTS, Quality},
        scene::{PlayEvent, Scene},
    },
    play::screen::NOWHERE,
    store::{QualityChoice, clock::date_for_shaders},
};

/// How long shaders are told of an event, and how long trails have to fade.
const EVENT_LIFE: Duration = Duration::from_secs(4);
const TRAIL_LIFE: Duration = Duration::from_millis(1500);
/// The lamp leans this share of the way towards the pointer, and lags it by `LAG` seconds.
const LEAN: f32 = 0.6;
const LAG: f32 = 0.22;

/// The state of the app that decides what moves by itself.
#[derive(Clone, Copy)]
pub struct Conditions {
    /// The time since the app started.
    pub clock: Duration,
    pub quality: Quality,
    /// What changes the theme's picture while the scene is still.
    pub follows: Follows,
    /// Whether the player has asked for reduced motion.
    pub reduces_motion: bool,
    /// Whether the window has the focus, no run is paused and the player has not gone away.
    pub is_awake: bool,
    /// The pointer's position and the window's size are in pixels.
    pub pointer: Vec2,
    pub size: UVec2,
}

pub struct ShaderInputs {
    /// The shaders' clock.
    clock: WindingClock,
    /// The date when that clock last moved, so that a shader's calendar rests with it.
    date: [f32; 4],
    pointer: Vec2,
    pub mouse: ShaderMouse,
    lean: Vec2,
    /// The app's clock at the latest pulse, and that pulse's strength.
    pulse: (Duration, f32),
    events: VecDeque<(PlayEvent, Duration)>,
    pub has_focus: bool,
    /// The quality that the setting `auto` stands for.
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
    /// When an animated sprite next changes, by the shaders' clock.
    next_sprite_frame: Option<Duration>,
}

impl Default for ShaderInputs {
    fn default() -> Self {
        Self {
            clock: WindingClock::default(),
            date: date_for_shaders(),
            pointer: NOWHERE,
            mouse: ShaderMouse::default(),
            lean: Vec2::ZERO,
            pulse: Default::default(),
            events: VecDeque::new(),
            has_focus: true,
            suited_quality: Quality::Plain,
            last_frame: LastFrame::default(),
        }
    }
}

impl ShaderInputs {
    pub fn pulse(&mut self, strength: f32, now: Duration) {
        self.pulse = (now, strength);
    }

    pub fn report(&mut self, event: PlayEvent, now: Duration) {
        self.events.push_front((event, now));
        self.events.truncate(MOST_EVENTS);
    }

    /// Lets time pass. The result is the same however the time is divided into steps.
    pub fn advance(&mut self, by: Duration, now: Conditions) {
        let Conditions { is_awake, pointer, size, .. } = now;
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
            self.date = date_for_shaders();
            self.lean = goal.lerp(self.lean, (-passed.as_secs_f32() / LAG).exp());
        }
    }

    /// Returns the reading of the shaders' clock.
    pub fn time(&self) -> Duration {
        self.clock.time
    }

    /// Whether that clock has yet to wind down to a stop.
    pub fn is_running(&self) -> bool {
        self.clock.is_moving()
    }

    /// Returns the shaders' time, which wraps each hour to keep the precision that motion needs.
    fn seconds(&self) -> f32 {
        (self.clock.time.as_secs_f64() % 3600.0) as f32
    }

    /// Returns the lamp's drift in pixels. Both periods divide an hour, so the wrap causes no jump.
    fn drift(&self, size: UVec2) -> Vec2 {
        let swing = |period: f32| (self.seconds() / period * std::f32::consts::TAU).sin();
        vec2(0.11 * swing(18.0), 0.06 * swing(12.5)) * size.min_element() as f32
    }

    /// Returns what the shaders are told in the next frame.
    pub fn frame_params(&self, now: Conditions) -> FrameParams {
        let Conditions { size, quality, reduces_motion, clock, .. } = now;
        let pointer = size.as_vec2() / 2.0;
        let mut params =
            FrameParams { size, quality, pointer, reduces_motion, ..FrameParams::default() };
        params.date = self.date;
        if !reduces_motion {
            let is_recent = |at: Duration| clock - at < EVENT_LIFE;
            let (pulsed_at, strength) = self.pulse;
            if is_recent(pulsed_at) {
                params.pulse = strength * (-4.0 * (clock - pulsed_at).as_secs_f32()).exp();
            }
            let events = self.events.iter().filter(|&&(_, at)| is_recent(at));
            params.events =
                events.map(|&(event, at)| (event, (clock - at).as_secs_f32())).collect();
            params.pointer = if now.is_awake { now.pointer } else { self.pointer };
            params.mouse = self.mouse.value(size, clock);
            params.time = self.seconds();
            params.lamp_shift = self.lean + self.drift(size);
            params.has_trails = self.clock.is_moving();
        }
        params
    }

    /// Returns how long it is until the theme changes the picture by itself.
    pub fn next_change(&self, now: Conditions) -> Option<Duration> {
        if self.is_moving(now) || self.last_frame.was_moving {
            return Some(Duration::ZERO);
        }
        let due = self.last_frame.next_sprite_frame.filter(|_| now.is_awake)?;
        Some(due.saturating_sub(self.clock.time))
    }

    /// The frame after motion has ended is drawn too, so that the picture rests as it should.
    pub fn needs_frame(&self, now: Conditions) -> bool {
        let last = &self.last_frame;
        (last.was_moving || self.is_moving(now)) && last.clock != now.clock
            || now.follows.pointer && now.is_awake && last.pointer != now.pointer
            || last.next_sprite_frame.is_some_and(|due| due <= self.clock.time)
    }

    pub fn frame_drawn(&mut self, now: Conditions, scene: &Scene, theme: &CompiledTheme) {
        if self.last_frame.scene.0 != scene.revision() {
            self.last_frame.scene = (scene.revision(), now.clock);
        }
        let sprites_move = !now.reduces_motion && now.quality != Quality::Still;
        let wait = theme.next_sprite_frame(scene, self.seconds()).filter(|_| sprites_move);
        self.last_frame = LastFrame {
            clock: now.clock,
            pointer: now.pointer,
            was_moving: self.is_moving(now),
            scene: self.last_frame.scene,
            next_sprite_frame: wait.map(|wait| self.clock.time + wait),
        };
    }

    /// Whether the shaders are still showing something that happened in play, such as a ripple.
    pub fn is_answering_play(&self, now: Conditions) -> bool {
        let (pulsed_at, strength) = self.pulse;
        let latest =
            self.events.front().map(|&(_, at)| at).max((strength > 0.0).then_some(pulsed_at));
        now.follows.events && latest.is_some_and(|at| now.clock - at < EVENT_LIFE)
    }

    fn is_moving(&self, conditions: Conditions) -> bool {
        let Conditions { follows, clock: now, is_awake, .. } = conditions;
        follows.time && (self.clock.is_moving() || is_awake)
            || self.is_answering_play(conditions)
            || follows.trails
                && self.clock.is_moving()
                && now - self.last_frame.scene.1 < TRAIL_LIFE
    }
}

/// `suited` is the quality that the setting `auto` stands for.
pub fn quality_of(choice: QualityChoice, suited: Quality) -> Quality {
    match choice {
        QualityChoice::Auto => suited,
        QualityChoice::Full => Quality::Full,
        QualityChoice::Plain => Quality::Still,
    }
}
