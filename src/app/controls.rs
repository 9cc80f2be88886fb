//! Turns the player's own keys, gamepads and touches into the input that screens understand.

use glam::Vec2;
use strum::EnumString;

use crate::{
    engine::{
        locale::Device,
        ui::{Arrow, Input, KeyName, KeyPress, PadButton},
    },
    play::{
        screen::{Context, NOWHERE, OpenScreen},
        view::Swipes,
    },
};

/// How far a finger travels before it is swiping, in points.
const SWIPE: f32 = 28.0;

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
enum Gesture {
    Pointing,
    /// The finger touched a board that takes swipes, and may still turn out to be a tap.
    Undecided {
        from: Vec2,
    },
    Swiped {
        from: Vec2,
        way: Arrow,
    },
}

/// Each method takes what a device did, and returns the input that the `top` screen should get.
#[derive(Default)]
pub struct Controls {
    pub pad_presses: u64,
    is_pointer_held: bool,
    /// The finger that is being followed, and what it is doing.
    touching: Option<(u64, Gesture)>,
}

impl Controls {
    pub fn input(&mut self, input: Input, top: &OpenScreen, cx: &mut Context) -> Vec<Input> {
        match input {
            Input::Key(_) => _ = cx.use_device(Device::Keyboard),
            Input::PointerMoved(pixel) if pixel == NOWHERE => {}
            Input::PointerDown | Input::PointerMoved(_) => _ = cx.use_device(Device::Mouse),
            _ => {}
        }
        self.translate(input, top, cx)
    }

    fn translate(&mut self, input: Input, top: &OpenScreen, cx: &Context) -> Vec<Input> {
        self.is_pointer_held |= input == Input::PointerDown;
        self.is_pointer_held &= input != Input::PointerUp && !input.cancels_pointer();
        // After an interruption, the app may never be told that the finger has lifted.
        self.touching.take_if(|_| input.interrupts());
        match input {
            Input::Key(press) if top.takes_shortcuts() => {
                Vec::from_iter(cx.keymap().translate(press).map(Input::Key))
            }
            Input::RightClick if self.is_pointer_held => vec![Input::PointerCancelled],
            Input::Wheel(notches) => {
                vec![Input::Wheel(notches.signum()); notches.unsigned_abs().into()]
            }
            _ => vec![input],
        }
    }

    pub fn pad(button: PadButton, repeat: bool, top: &OpenScreen, cx: &mut Context) -> Vec<Input> {
        cx.use_device(Device::Pad);
        let name = button.key();
        let is_usable = top.takes_shortcuts() || !matches!(name, KeyName::Character(_));
        Vec::from_iter(is_usable.then_some(Input::Key(KeyPress { repeat, ..name.into() })))
    }

    /// The first finger down is followed until it lifts, and the others are ignored.
    pub fn touch(&mut self, touch: Touch, top: &OpenScreen, cx: &Context) -> Vec<Input> {
        let (Touch { finger, phase, pixel }, unit) = (touch, cx.viewport.unit);
        let mut gesture = match self.touching {
            Some((followed, _)) if followed != finger => return Vec::new(),
            Some((_, gesture)) if phase != TouchPhase::Down => gesture,
            _ if phase != TouchPhase::Down => return Vec::new(),
            _ if takes_swipe_from(pixel / unit, top) => Gesture::Undecided { from: pixel },
            _ => Gesture::Pointing,
        };
        let swipe = (phase != TouchPhase::Cancel).then(|| gesture.follow(pixel, unit, top));
        let moved = Input::PointerMoved(pixel);
        let mut pointing = match (phase, gesture) {
            (TouchPhase::Cancel, _) => vec![Input::PointerCancelled],
            (TouchPhase::Down, Gesture::Pointing) => vec![moved, Input::PointerDown],
            (TouchPhase::Move, Gesture::Pointing) => vec![moved],
            (TouchPhase::Up, Gesture::Pointing) => vec![moved, Input::PointerUp],
            (TouchPhase::Up, Gesture::Undecided { from }) => Input::click(from).into(),
            _ => Vec::new(),
        };
        self.touching =
            matches!(phase, TouchPhase::Down | TouchPhase::Move).then_some((finger, gesture));
        pointing.extend(self.touching.is_none().then_some(Input::PointerMoved(NOWHERE)));
        let arrow = swipe.flatten().map(|way| Input::Key(KeyName::Arrow(way).into()));
        arrow
            .into_iter()
            .chain(pointing.into_iter().flat_map(|it| self.translate(it, top, cx)))
            .collect()
    }
}

impl Gesture {
    /// Follows the finger to `pixel`. Returns the way that it has swiped, if that is a new move.
    fn follow(&mut self, pixel: Vec2, unit: f32, top: &OpenScreen) -> Option<Arrow> {
        let (from, last_way) = match *self {
            Self::Pointing => return None,
            Self::Undecided { from } => (from, None),
            Self::Swiped { from, way } => (from, Some(way)),
        };
        let travel = (pixel - from) / unit;
        let way = Arrow::farthest(SWIPE, |way| travel.dot(way.vector()))?;
        *self = Self::Swiped { from: pixel, way };
        // One stroke may steer round many corners, but a wavering one must not spend two moves.
        let is_steered = top.session().is_some_and(|run| run.status().is_steered());
        last_way.is_none_or(|last| is_steered && last != way).then_some(way)
    }
}

fn takes_swipe_from(point: Vec2, top: &OpenScreen) -> bool {
    top.session().is_some_and(|run| run.status().swipes != Swipes::Ignored)
        && !top.controls().iter().any(|(_, rect, _)| rect.contains(point))
}
