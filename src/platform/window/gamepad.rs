//! Reads gamepads on a thread that sleeps until one is used or plugged in.

use std::{
    collections::HashMap,
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use gilrs::{
    Axis, Button, EventType, Filter, GamepadId, GilrsBuilder, ev::filter::axis_dpad_to_button,
};
use glam::{Vec2, vec2};

use super::Waker;
use crate::engine::ui::{Arrow, PadButton};

const FIRST_REPEAT: Duration = Duration::from_millis(350);
const REPEAT: Duration = Duration::from_millis(90);
/// A stick counts as pressed past the first value, and as released below the second, out of 1.
const LEAN: [f32; 2] = [0.6, 0.4];
const DIRECTIONS: [PadButton; 4] =
    [PadButton::Up, PadButton::Down, PadButton::Left, PadButton::Right];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Press {
    pub button: PadButton,
    pub repeat: bool,
}

/// Starts the thread and returns its presses. If the system has no gamepad support, none arrive.
pub fn listen(waker: Waker) -> Receiver<Press> {
    let (sender, presses) = mpsc::channel();
    thread::spawn(move || {
        // Force feedback would bring a thread that never sleeps for long. The default filters
        // start the wait afresh at each event that they drop, so a trembling stick would hold off
        // the repeat for ever.
        let builder = GilrsBuilder::new().with_force_feedback(false).with_default_filters(false);
        let Ok(mut gilrs) = builder.set_update_state(false).build() else { return };
        let mut pads: HashMap<GamepadId, Pad> = HashMap::new();
        loop {
            let due = pads.values().filter_map(|pad| Some(pad.held?.1)).min();
            // gilrs rounds the wait down to whole milliseconds, so one is added.
            let wait = due.map(|due| {
                due.saturating_duration_since(Instant::now()) + Duration::from_millis(1)
            });
            let event = gilrs.next_event_blocking(wait).filter_ev(&axis_dpad_to_button, &mut gilrs);
            let event = event.filter(|event| !event.is_dropped());
            event.iter().for_each(|event| gilrs.update(event));
            let now = Instant::now();
            let pressed = event.and_then(|it| pads.entry(it.id).or_default().follow(it.event, now));
            for press in
                pressed.into_iter().chain(pads.values_mut().filter_map(|pad| pad.repeat(now)))
            {
                if sender.send(press).is_err() {
                    return;
                }
                waker.wake();
            }
        }
    });
    presses
}

#[derive(Default)]
struct Pad {
    stick: Vec2,
    leaning: Option<Arrow>,
    /// The button pressed last, while it is down, and when it next repeats.
    held: Option<(PadButton, Instant)>,
}

impl Pad {
    fn follow(&mut self, event: EventType, now: Instant) -> Option<Press> {
        match event {
            EventType::ButtonPressed(button, _) => return Some(self.press(named(button)?, now)),
            EventType::ButtonReleased(button, _) => self.release(named(button)),
            EventType::AxisChanged(Axis::LeftStickX, x, _) => {
                return self.lean(vec2(x, self.stick.y), now);
            }
            EventType::AxisChanged(Axis::LeftStickY, y, _) => {
                return self.lean(vec2(self.stick.x, -y), now);
            }
            EventType::Disconnected => *self = Self::default(),
            _ => {}
        }
        None
    }

    fn press(&mut self, button: PadButton, now: Instant) -> Press {
        self.held = Some((button, now + FIRST_REPEAT));
        Press { button, repeat: false }
    }

    fn release(&mut self, button: Option<PadButton>) {
        self.held.take_if(|(held, _)| Some(*held) == button);
    }

    fn lean(&mut self, stick: Vec2, now: Instant) -> Option<Press> {
        self.stick = stick;
        let bonus = |way| if Some(way) == self.leaning { LEAN[0] - LEAN[1] } else { 0.0 };
        let way = Arrow::farthest(LEAN[0], |way| stick.dot(way.vector()) + bonus(way));
        let before = std::mem::replace(&mut self.leaning, way);
        if way == before {
            return None;
        }
        self.release(before.map(|way| DIRECTIONS[way as usize]));
        way.map(|way| self.press(DIRECTIONS[way as usize], now))
    }

    fn repeat(&mut self, now: Instant) -> Option<Press> {
        let (button, due) = self.held.as_mut().filter(|(_, due)| *due <= now)?;
        *due = now + REPEAT;
        Some(Press { button: *button, repeat: true })
    }
}

fn named(button: Button) -> Option<PadButton> {
    Some(match button {
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        Button::South => PadButton::A,
        Button::East => PadButton::B,
        Button::West => PadButton::X,
        Button::North => PadButton::Y,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::Start => PadButton::Start,
        Button::Select => PadButton::Select,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wavering_stick_presses_once_for_each_lean() {
        let (mut pad, now) = (Pad::default(), Instant::now());
        let path =
            [(0.3, 0.0), (0.7, 0.0), (0.5, 0.0), (0.68, 0.72), (0.3, 0.9), (0.0, 0.2), (0.0, 0.7)];
        let presses = path.map(|(x, y)| pad.lean(vec2(x, y), now).map(|press| press.button));
        let (right, down) = (Some(PadButton::Right), Some(PadButton::Down));
        assert_eq!(presses, [None, right, None, None, down, None, down]);
    }

    #[test]
    fn a_held_direction_repeats_until_it_is_let_go_or_unplugged() {
        let (mut pad, start) = (Pad::default(), Instant::now());
        pad.press(PadButton::Left, start);
        let times = [REPEAT, FIRST_REPEAT, FIRST_REPEAT, FIRST_REPEAT + REPEAT];
        assert_eq!(
            times.map(|time| pad.repeat(start + time).is_some()),
            [false, true, false, true]
        );
        pad.release(Some(PadButton::Left));
        assert_eq!(pad.held, None);
        pad.lean(Vec2::Y, start);
        pad.follow(EventType::Disconnected, start);
        assert_eq!(pad.held, None);
    }
}
