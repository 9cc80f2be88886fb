//! Operates a form's controls by pointer and by keyboard.

use glam::Vec2;

use super::{Arrow, Behaviour, Control, Input, KeyName, KeyPress};
use crate::engine::scene::{Key, Rect, Sound};

/// Remembers which control has the focus, is under the pointer or is held, and turns input into
/// actions. It keeps only keys, so each call needs the form's current controls.
#[derive(Default)]
pub struct Focus {
    /// The control that Space and Enter activate.
    focused: Option<Key>,
    hovered: Option<Key>,
    pressed: Option<Key>,
    /// Whether the pointer was used last, so that it decides which control is lit.
    follows_pointer: bool,
    /// The text that an input method has not committed yet.
    pub(super) composing: String,
}

pub enum Reaction<A> {
    /// The input means nothing to these controls.
    Ignored,
    /// The input was used, and may have produced an action to take and a sound to play.
    Handled(Option<A>, Option<Sound>),
}

/// What a screen reader asks of one control.
pub enum Operation {
    Focus,
    Activate,
    /// Steps a choice or a slider forwards or, with `false`, backwards.
    Step(bool),
    Slide(f32),
    Write(String),
}

impl<A> Reaction<A> {
    pub fn or_else(self, otherwise: impl FnOnce() -> Self) -> Self {
        if matches!(self, Self::Ignored) { otherwise() } else { self }
    }
}

impl Focus {
    pub(super) fn lit(&self) -> Option<Key> {
        if self.follows_pointer { self.pressed.or(self.hovered) } else { self.focused }
    }

    pub(super) fn is_pressed(&self, key: Key) -> bool {
        self.pressed == Some(key) && self.hovered == Some(key)
    }

    pub fn focused(&self) -> Option<Key> {
        self.focused
    }

    pub fn rest_on(&mut self, key: Option<Key>) {
        self.focused = key;
    }

    /// Returns the control that has the focus, if it is a text field.
    pub fn editing<'c, A>(&self, controls: &'c [Control<A>]) -> Option<&'c Control<A>> {
        find(controls, self.focused)
            .filter(|control| matches!(control.behaviour, Behaviour::Edit { .. }))
    }

    /// Handles pointer input. `pointer` is in points, and `under` is the node that it hits.
    pub fn point<A: Clone>(
        &mut self,
        input: &Input,
        pointer: Vec2,
        under: Option<Key>,
        controls: &[Control<A>],
    ) -> Reaction<A> {
        let under = find(controls, under);
        let was_hovered = std::mem::replace(&mut self.hovered, under.map(|control| control.key));
        self.follows_pointer = true;
        let held = find(controls, self.pressed);
        match input {
            Input::PointerDown => {
                let Some(control) = under else { return Reaction::Ignored };
                (self.pressed, self.focused) = (Some(control.key), Some(control.key));
                match &control.behaviour {
                    Behaviour::Touch(action) => Reaction::Handled(Some(action.clone()), None),
                    _ => Reaction::Handled(control.dragged_to(pointer), None),
                }
            }
            Input::PointerUp => {
                self.pressed = None;
                let Some(control) = held else { return Reaction::Ignored };
                let action = match &control.behaviour {
                    _ if self.hovered != Some(control.key) => None,
                    Behaviour::Press(action) => Some(action),
                    Behaviour::Choose { previous, next, backwards } => {
                        Some(if backwards.contains(pointer) { previous } else { next })
                    }
                    _ => None,
                };
                Reaction::Handled(action.cloned(), action.map(|_| Sound::Button))
            }
            _ if held.is_some() => {
                Reaction::Handled(held.and_then(|control| control.dragged_to(pointer)), None)
            }
            _ if self.hovered.is_some() && self.hovered != was_hovered => {
                // A text field keeps the keys while the pointer merely passes over others.
                if self.editing(controls).is_none() && !under.is_some_and(Control::is_text_field) {
                    self.focused = self.hovered;
                }
                Reaction::Handled(None, Some(Sound::Focus))
            }
            _ => Reaction::Ignored,
        }
    }

    pub fn operate<A: Clone>(
        &mut self,
        key: Key,
        operation: Operation,
        controls: &[Control<A>],
    ) -> Option<A> {
        let control = find(controls, Some(key))?;
        (self.focused, self.follows_pointer) = (Some(key), false);
        match (operation, &control.behaviour) {
            (Operation::Activate, _) => control.activated(),
            (Operation::Step(is_onwards), _) => control.stepped(is_onwards),
            (Operation::Slide(value), Behaviour::Slide { set, .. }) => {
                Some(set(value.clamp(0.0, 1.0)))
            }
            (Operation::Write(text), Behaviour::Edit { set, .. }) => Some(set(text)),
            _ => None,
        }
    }

    /// One notch of the wheel steps the value under the pointer, or else turns the page.
    pub fn roll<A: Clone>(
        &self,
        is_onwards: bool,
        page_turners: [Option<Key>; 2],
        controls: &[Control<A>],
    ) -> Reaction<A> {
        let step = |control: &Control<A>| control.stepped(is_onwards);
        let turn = |control: &Control<A>| step(control).or_else(|| control.activated());
        let turner = find(controls, page_turners[usize::from(is_onwards)]);
        match find(controls, self.hovered).and_then(step).or_else(|| turner.and_then(turn)) {
            Some(action) => Reaction::Handled(Some(action), Some(Sound::Focus)),
            None => Reaction::Ignored,
        }
    }

    /// Lets go of whatever is held, without acting.
    pub fn release(&mut self) {
        (self.pressed, self.hovered) = (None, None);
    }

    /// Gives typing to the focused text field, if there is one.
    pub fn edit<A>(&mut self, input: &Input, controls: &[Control<A>]) -> Reaction<A> {
        // An input method says that it has stopped only after the field has lost the focus.
        if let Input::Composing(unfinished) = input {
            self.composing.clone_from(unfinished);
        }
        let Some(Control { behaviour: Behaviour::Edit { text, set }, .. }) = self.editing(controls)
        else {
            return Reaction::Ignored;
        };
        let edited = match input {
            Input::Text(typed) => {
                self.composing.clear();
                Some(format!("{text}{typed}"))
            }
            Input::Key(press) => match press.name {
                KeyName::Backspace => {
                    text.char_indices().last().map(|(last, _)| text[..last].to_owned())
                }
                KeyName::Character(_) | KeyName::Space if !press.command => None,
                _ => return Reaction::Ignored,
            },
            _ => return Reaction::Ignored,
        };
        Reaction::Handled(edited.map(&**set), None)
    }

    pub fn shortcut<A: Clone>(&self, press: KeyPress, controls: &[Control<A>]) -> Reaction<A> {
        // Enter belongs to the focused control, once there is one.
        let is_taken = press.name == KeyName::Enter
            && self.lit().is_some()
            && !self.follows_pointer
            && self.editing(controls).is_none();
        let control = controls.iter().find(|control| control.shortcut == Some(press.name));
        match control.filter(|_| !is_taken).map(|control| &control.behaviour) {
            Some(Behaviour::Press(action)) => Reaction::Handled(Some(action.clone()), None),
            _ => Reaction::Ignored,
        }
    }

    pub fn navigate<A: Clone>(&mut self, press: KeyPress, controls: &[Control<A>]) -> Reaction<A> {
        self.follows_pointer = false;
        let current = find(controls, self.focused);
        if let Some(action) = current.and_then(|control| control.operated_by(press)) {
            return Reaction::Handled(Some(action), Some(Sound::Button));
        }
        let leaves_field = press.activates() && current.is_some_and(Control::is_text_field);
        let next = match (current, press.arrow()) {
            _ if press.name == KeyName::Tab || leaves_field => {
                in_order(controls, self.focused, press.shift)
            }
            (Some(current), Some(arrow)) => towards(controls, current.rect, arrow),
            (None, Some(_)) => controls.first(),
            (_, None) => return Reaction::Ignored,
        };
        self.focused = next.map(|control| control.key).or(self.focused);
        Reaction::Handled(None, next.map(|_| Sound::Focus))
    }
}

impl<A> Control<A> {
    fn is_text_field(&self) -> bool {
        matches!(self.behaviour, Behaviour::Edit { .. })
    }

    fn dragged_to(&self, pointer: Vec2) -> Option<A> {
        let Behaviour::Slide { track, set, .. } = &self.behaviour else { return None };
        // A press on the row's label must not set the value to zero.
        let is_near = pointer.x > track.min.x - 24.0 || !self.rect.contains(pointer);
        is_near.then(|| set(((pointer.x - track.min.x) / track.width()).clamp(0.0, 1.0)))
    }
}

impl<A: Clone> Control<A> {
    fn operated_by(&self, press: KeyPress) -> Option<A> {
        match press.arrow() {
            Some(way @ (Arrow::Left | Arrow::Right)) => self.stepped(way == Arrow::Right),
            _ => self.activated().filter(|_| press.activates()),
        }
    }

    pub fn activated(&self) -> Option<A> {
        match &self.behaviour {
            Behaviour::Press(action)
            | Behaviour::Touch(action)
            | Behaviour::Choose { next: action, .. } => Some(action.clone()),
            _ => None,
        }
    }

    fn stepped(&self, is_onwards: bool) -> Option<A> {
        match &self.behaviour {
            Behaviour::Choose { previous, next, .. } => {
                Some(if is_onwards { next } else { previous }.clone())
            }
            Behaviour::Slide { value, set, .. } => {
                Some(set((value + if is_onwards { 0.05 } else { -0.05 }).clamp(0.0, 1.0)))
            }
            _ => None,
        }
    }
}

fn find<A>(controls: &[Control<A>], key: Option<Key>) -> Option<&Control<A>> {
    controls.iter().find(|control| Some(control.key) == key)
}

fn in_order<A>(controls: &[Control<A>], from: Option<Key>, backwards: bool) -> Option<&Control<A>> {
    let place = controls.iter().position(|control| Some(control.key) == from);
    let step = if backwards { controls.len().saturating_sub(1) } else { 1 };
    controls.get(place.map_or(0, |place| (place + step) % controls.len()))
}

/// Returns the nearest control in the arrow's direction, strongly preferring one in line.
fn towards<A>(controls: &[Control<A>], from: Rect, arrow: Arrow) -> Option<&Control<A>> {
    let (ahead, across) = (arrow.vector(), arrow.vector().perp().abs());
    let gap = |to: Rect, axis: Vec2| {
        (to.centre() - from.centre()).dot(axis).abs()
            - ((to.size() + from.size()) / 2.0).dot(axis.abs())
    };
    let cost = |to: Rect| {
        gap(to, ahead)
            + 4.0 * gap(to, across).max(0.0)
            + 0.01 * (to.centre() - from.centre()).dot(across).abs()
    };
    let that_way = controls.iter().filter(|control| {
        (control.rect.centre() - from.centre()).dot(ahead) > 0.0 && gap(control.rect, ahead) > -1.0
    });
    that_way.min_by(|a, b| cost(a.rect).total_cmp(&cost(b.rect)))
}
