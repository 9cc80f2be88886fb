//! The player's own keys, gamepads and fingers, as the input that screens know.

use glam::Vec2;
use strum::EnumString;

use super::App;
use crate::{
    engine::{
        timeline::MotionPrefs,
        ui::{Arrow, Input, KeyName, KeyPress, PadButton, Viewport},
    },
    play::{screen::Monitor, view::Swipes},
};

/// How far a finger travels before it is swiping, in points.
const SWIPE: f32 = 28.0;
/// Where the pointer is when there is none.
pub const NOWHERE: Vec2 = Vec2::NEG_ONE;

#[derive(Clone, Copy, Debug, PartialEq, EnumString)]
#[strum(ascii_case_insensitive)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: TouchPhase,
    pub pixel: Vec2,
}

/// What the finger that is being followed is doing.
#[derive(Clone, Copy)]
pub enum Gesture {
    Pointing,
    /// It touched a board that takes swipes, and may yet prove a tap.
    Undecided {
        from: Vec2,
    },
    Swiped {
        from: Vec2,
        way: Arrow,
    },
}

impl App {
    pub fn input(&mut self, input: Input) {
        self.cx.uses_pad &= !matches!(input, Input::Key(_) | Input::PointerDown);
        match input {
            Input::Key(_) => self.cx.uses_pointer = false,
            Input::PointerDown => self.cx.uses_pointer = true,
            Input::PointerMoved(pixel) => self.cx.uses_pointer |= pixel != NOWHERE,
            _ => {}
        }
        let was_held = self.is_pointer_held;
        self.is_pointer_held = match input {
            Input::PointerDown => true,
            Input::PointerUp => false,
            _ => was_held && !input.cancels_pointer(),
        };
        // The finger's lifting may never be heard of.
        self.touching.take_if(|_| input.interrupts());
        match input {
            Input::Key(press) if self.are_letters_shortcuts() => {
                if let Some(press) = self.cx.keymap().translate(press) {
                    self.deliver(Input::Key(press));
                }
            }
            Input::RightClick if was_held => self.deliver(Input::PointerCancelled),
            Input::Wheel(notches) => {
                (0..notches.abs()).for_each(|_| self.deliver(Input::Wheel(notches.signum())))
            }
            _ => self.deliver(input),
        }
    }

    pub fn pad(&mut self, button: PadButton, repeat: bool) {
        let name = button.key();
        (self.cx.uses_pad, self.cx.uses_pointer) = (true, false);
        if self.are_letters_shortcuts() || !matches!(name, KeyName::Character(_)) {
            self.deliver(Input::Key(KeyPress { repeat, ..name.into() }));
        }
    }

    /// The first finger down is followed until it lifts, and the others are ignored.
    pub fn touch(&mut self, Touch { finger, phase, pixel }: Touch) {
        if !std::mem::replace(&mut self.cx.uses_pointer, true) {
            // Controls that only a pointer is shown must be there for this very touch.
            self.refresh();
        }
        let gesture = match self.touching {
            Some((followed, gesture)) if followed == finger && phase != TouchPhase::Down => gesture,
            Some((followed, _)) if followed != finger => return,
            _ if phase != TouchPhase::Down => return,
            _ if self.takes_swipe_from(pixel) => Gesture::Undecided { from: pixel },
            _ => Gesture::Pointing,
        };
        let gesture =
            if phase == TouchPhase::Cancel { gesture } else { self.follow(gesture, pixel) };
        let ending: &[Input] = match (phase, gesture) {
            (TouchPhase::Down, Gesture::Pointing) => &[Input::PointerDown],
            (TouchPhase::Up, Gesture::Pointing) => &[Input::PointerUp],
            (TouchPhase::Up, Gesture::Undecided { from }) => &Input::click(from),
            (TouchPhase::Cancel, _) => &[Input::PointerCancelled],
            _ => &[],
        };
        ending.iter().for_each(|input| self.input(input.clone()));
        self.touching =
            matches!(phase, TouchPhase::Down | TouchPhase::Move).then_some((finger, gesture));
        if self.touching.is_none() {
            self.input(Input::PointerMoved(NOWHERE));
        }
    }

    pub fn set_monitors(&mut self, monitors: Vec<Monitor>) {
        if self.cx.monitors != monitors {
            self.cx.monitors = monitors;
            self.refresh();
        }
    }

    pub(super) fn are_letters_shortcuts(&self) -> bool {
        self.edited_field().is_none() && !self.stack.top().captures_keys
    }

    pub(super) fn obey_comfort(&mut self) {
        let comfort = self.cx.settings.comfort;
        let (speed, is_calm) = (comfort.animation_speed.factor(), comfort.reduced_motion);
        self.timeline.set_motion_prefs(MotionPrefs { speed, is_calm });
        self.cx.viewport =
            Viewport::new(self.cx.viewport.pixels).sized(comfort.interface_size.factor());
    }

    fn follow(&mut self, gesture: Gesture, pixel: Vec2) -> Gesture {
        let (from, last_way) = match gesture {
            Gesture::Pointing => {
                self.input(Input::PointerMoved(pixel));
                return gesture;
            }
            Gesture::Undecided { from } => (from, None),
            Gesture::Swiped { from, way } => (from, Some(way)),
        };
        let travel = (pixel - from) / self.cx.viewport.unit;
        let Some(way) = Arrow::farthest(SWIPE, |way| travel.dot(way.vector())) else {
            return gesture;
        };
        // One stroke may steer round many corners, but a wavering one must not spend two moves.
        let is_steered = self.stack.top().session().is_some_and(|run| run.status().is_steered());
        if last_way.is_none_or(|last| is_steered && last != way) {
            self.deliver(Input::Key(KeyName::Arrow(way).into()));
        }
        Gesture::Swiped { from: pixel, way }
    }

    fn takes_swipe_from(&self, pixel: Vec2) -> bool {
        let (top, point) = (self.stack.top(), pixel / self.cx.viewport.unit);
        top.session().is_some_and(|run| run.status().swipes != Swipes::Ignored)
            && !top.controls().iter().any(|(_, rect, _)| rect.contains(point))
    }
}
