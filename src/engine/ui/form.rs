//! What a screen builds each time it is described: nodes to show, and controls to operate.

use std::rc::Rc;

use super::{Focus, KeyName, Keymap};
use crate::engine::{
    locale::Localizer,
    scene::{Key, Node, Rect},
};

/// Operating a control gives the screen one of its own actions, `A`.
#[derive(Clone)]
pub enum Behaviour<A> {
    Press(A),
    /// Acts as soon as the pointer goes down, for controls of real-time play.
    Touch(A),
    /// Left and Right step through values. A click picks `next`, or `previous` inside `backwards`.
    Choose {
        previous: A,
        next: A,
        backwards: Rect,
    },
    /// A value from 0 to 1, dragged along `track` or stepped by Left and Right.
    Slide {
        value: f32,
        track: Rect,
        set: Rc<dyn Fn(f32) -> A>,
    },
    /// Takes typed text while it has the focus.
    Edit {
        text: String,
        set: Rc<dyn Fn(String) -> A>,
    },
}

#[derive(Clone)]
pub struct Control<A> {
    pub key: Key,
    /// The control's name, for scripts and screen readers.
    pub name: String,
    /// Words for what the control shows only in pictures, for screen readers.
    pub remark: Option<String>,
    /// The control's place on the screen, in points.
    pub rect: Rect,
    pub behaviour: Behaviour<A>,
    pub shortcut: Option<KeyName>,
}

impl<A: 'static> Control<A> {
    /// Returns the same control with `change` applied to each of its actions.
    pub fn map<B: 'static>(self, change: fn(A) -> B) -> Control<B> {
        let behaviour = match self.behaviour {
            Behaviour::Press(action) => Behaviour::Press(change(action)),
            Behaviour::Touch(action) => Behaviour::Touch(change(action)),
            Behaviour::Choose { previous, next, backwards } => {
                Behaviour::Choose { previous: change(previous), next: change(next), backwards }
            }
            Behaviour::Slide { value, track, set } => {
                Behaviour::Slide { value, track, set: Rc::new(move |value| change(set(value))) }
            }
            Behaviour::Edit { text, set } => {
                Behaviour::Edit { text, set: Rc::new(move |text| change(set(text))) }
            }
        };
        let Self { key, name, remark, rect, shortcut, .. } = self;
        Control { key, name, remark, rect, behaviour, shortcut }
    }
}

/// Collects the nodes and controls of a screen, which adds them with methods such as `button`. A
/// form is built anew for each description, so a control must get the same key each time.
pub struct Form<'a, A> {
    pub words: &'a Localizer,
    pub(super) focus: &'a Focus,
    scope: Key,
    pub nodes: Vec<Node>,
    pub controls: Vec<Control<A>>,
    /// The control that gets the focus when no other has it.
    pub first_focus: Option<Key>,
    pub keymap: Keymap,
    /// The controls that turn to the previous page and the next, which the wheel also operates.
    pub page_turners: [Option<Key>; 2],
    /// The controls that have a miniature, each with that miniature's node.
    pub miniatures: Vec<(Key, Key)>,
}

impl<'a, A> Form<'a, A> {
    pub fn new(scope: Key, focus: &'a Focus, words: &'a Localizer) -> Self {
        Self {
            words,
            focus,
            scope,
            nodes: Vec::new(),
            controls: Vec::new(),
            first_focus: None,
            keymap: Keymap::default(),
            page_turners: [None; 2],
            miniatures: Vec::new(),
        }
    }

    /// Returns a key for `name` that no other screen has.
    pub fn key(&self, name: &str) -> Key {
        self.scope.part(name)
    }

    pub fn add(&mut self, node: Node) {
        self.nodes.push(node);
    }

    pub fn text(&mut self, name: &str, label: super::label::Label, frame: Rect) {
        self.add(label.node(self.key(name), frame));
    }

    /// Names the node that is a miniature of what the control that was added last leads to. The
    /// next page grows out of that node, and shrinks into it again on the way back.
    pub fn opens_from(&mut self, miniature: Key) {
        self.miniatures.extend(self.controls.last().map(|control| (control.key, miniature)));
    }

    /// Whether the control should be drawn as the one that would act.
    pub fn is_lit(&self, key: Key) -> bool {
        self.focus.lit() == Some(key)
    }

    pub fn is_pressed(&self, key: Key) -> bool {
        self.focus.is_pressed(key)
    }
}
