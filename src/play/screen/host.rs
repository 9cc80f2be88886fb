//! An open screen with its focus and controls, whatever its type.

use std::{
    any::Any,
    rc::Rc,
    sync::atomic::{AtomicUsize, Ordering},
};

use glam::Vec2;
use serde_json::Value;

use super::{BoardScreen, Context, IdleStep, Screen, ScreenEvent, clipboard::Clipboard};
use crate::{
    engine::{
        scene::{Key, Music, Node, Rect, Scene, Sound},
        tasks::Task,
        ui::{Behaviour, Control, Focus, Form, Input, InputResult, KeyName, Operation, Reaction},
    },
    play::session::Session,
};

/// One of a screen's own actions.
type AnyAction = Rc<dyn Any>;

/// The parts of a form that are kept after the screen has described itself.
struct Description {
    nodes: Vec<Node>,
    controls: Vec<Control<AnyAction>>,
    first_focus: Option<Key>,
    page_turners: [Option<Key>; 2],
    miniatures: Vec<(Key, Key)>,
}

/// A [`Screen`] with the type of its actions hidden.
trait AnyScreen {
    fn describe(&self, key: Key, focus: &Focus, cx: &Context) -> Description;
    fn act(&mut self, action: &AnyAction, cx: &mut Context);
    fn next_screens(&self, focused: Option<&AnyAction>, cx: &Context) -> Vec<OpenScreen>;
    fn repeats(&self, action: &AnyAction) -> bool;
    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult;
    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context);
    fn idle(&mut self, step: &IdleStep, focused: Option<&AnyAction>, cx: &Context) -> bool;
    fn report(&self, cx: &Context) -> Value;
    fn music(&self, cx: &Context) -> Option<Music>;
    fn board(&self) -> Option<&dyn BoardScreen>;
}

fn own_action<S: Screen>(action: &AnyAction) -> &S::Action {
    action.downcast_ref().expect("a screen gets only the actions of its own form")
}

impl<S: Screen> AnyScreen for S {
    fn describe(&self, key: Key, focus: &Focus, cx: &Context) -> Description {
        let mut form = Form::new(key, focus, &cx.words);
        form.keymap = cx.keymap();
        S::describe(self, cx, &mut form);
        let hide = |control: Control<_>| control.map(|action| Rc::new(action) as AnyAction);
        let controls = form.controls.into_iter().map(hide).collect();
        Description {
            nodes: form.nodes,
            controls,
            first_focus: form.first_focus,
            page_turners: form.page_turners,
            miniatures: form.miniatures,
        }
    }

    fn act(&mut self, action: &AnyAction, cx: &mut Context) {
        S::act(self, own_action::<S>(action).clone(), cx);
    }

    fn next_screens(&self, focused: Option<&AnyAction>, cx: &Context) -> Vec<OpenScreen> {
        S::next_screens(self, focused.map(own_action::<S>), cx)
    }

    fn repeats(&self, action: &AnyAction) -> bool {
        S::repeats(own_action::<S>(action))
    }

    fn on_input(&mut self, input: &Input, cx: &mut Context) -> InputResult {
        S::on_input(self, input, cx)
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        S::on_event(self, event, cx);
    }

    fn idle(&mut self, step: &IdleStep, focused: Option<&AnyAction>, cx: &Context) -> bool {
        S::idle(self, step, focused.map(own_action::<S>), cx)
    }

    fn report(&self, cx: &Context) -> Value {
        S::report(self, cx)
    }

    fn music(&self, cx: &Context) -> Option<Music> {
        S::music(self, cx)
    }

    fn board(&self) -> Option<&dyn BoardScreen> {
        S::board(self)
    }
}

/// What a press lands on. It serves to tell whether two presses land on the same thing.
#[derive(PartialEq)]
pub struct PointerTarget {
    screen: Key,
    /// The control under the pointer, or `None` if the press goes to the screen, as on a board.
    control: Option<Key>,
    /// A button with another label counts as another button, even if it has the same key.
    button_name: Option<String>,
}

pub struct OpenScreen {
    screen: Box<dyn AnyScreen>,
    pub key: Key,
    pub name: &'static str,
    pub is_dialog: bool,
    pub slides_in: bool,
    captures_keys: bool,
    pub is_menu: bool,
    focus: Focus,
    controls: Vec<Control<AnyAction>>,
    page_turners: [Option<Key>; 2],
    miniatures: Vec<(Key, Key)>,
    /// The miniature of the control that acted last, or `None` if that control has none.
    pub chosen_miniature: Option<Key>,
    /// Whether Tab has moved the keyboard from a board to the controls beside it.
    is_visiting: bool,
    /// The task that fetches the clipboard's text for a text field.
    pasting: Task<Option<String>>,
}

impl OpenScreen {
    pub fn new<S: Screen>(screen: S) -> Self {
        static OPENED: AtomicUsize = AtomicUsize::new(0);
        Self {
            screen: Box::new(screen),
            key: Key::new(S::NAME).at(OPENED.fetch_add(1, Ordering::Relaxed)),
            name: S::NAME,
            is_dialog: S::IS_DIALOG,
            slides_in: S::SLIDES_IN,
            captures_keys: S::CAPTURES_KEYS,
            is_menu: S::IS_MENU,
            focus: Focus::default(),
            controls: Vec::new(),
            page_turners: [None; 2],
            miniatures: Vec::new(),
            chosen_miniature: None,
            is_visiting: false,
            pasting: Task::default(),
        }
    }

    /// Returns the place, in points, of the text field that is being edited.
    pub fn edited_field(&self) -> Option<Rect> {
        self.focus.editing(&self.controls).map(|field| field.rect)
    }

    /// Returns each control's name, its place in points, and whether it has the focus.
    pub fn controls(&self) -> Vec<(&str, Rect, bool)> {
        self.controls
            .iter()
            .map(|control| {
                (control.name.as_str(), control.rect, self.focus.focused() == Some(control.key))
            })
            .collect()
    }

    pub fn target_at(&self, pixel: Vec2, scene: &Scene) -> PointerTarget {
        let hit = scene.hit(pixel);
        let control = self.controls.iter().find(|control| Some(control.key) == hit);
        let button = control.filter(|control| matches!(control.behaviour, Behaviour::Press(_)));
        PointerTarget {
            screen: self.key,
            control: control.map(|control| control.key),
            button_name: button.map(|button| button.name.clone()),
        }
    }

    /// Returns the controls without their actions, for callers that only inspect them.
    pub fn bare_controls(&self) -> Vec<Control<()>> {
        self.controls.iter().map(|control| control.clone().map(drop)).collect()
    }

    pub fn board(&self) -> Option<&dyn BoardScreen> {
        self.screen.board()
    }

    pub fn music(&self, cx: &Context) -> Option<Music> {
        self.screen.music(cx)
    }

    pub fn session(&self) -> Option<&dyn Session> {
        self.board()?.session()
    }

    pub fn report(&self, cx: &Context) -> Value {
        self.screen.report(cx)
    }

    pub fn describe(&mut self, cx: &Context) -> Node {
        let Description { mut nodes, mut controls, first_focus, page_turners, miniatures } =
            self.screen.describe(self.key, &self.focus, cx);
        let is_focus_lost =
            controls.iter().all(|control| Some(control.key) != self.focus.focused());
        if is_focus_lost && self.focus.focused() != first_focus {
            self.focus.rest_on(first_focus);
            Description { nodes, controls, .. } = self.screen.describe(self.key, &self.focus, cx);
        }
        (self.controls, self.page_turners, self.miniatures) = (controls, page_turners, miniatures);
        self.layer(nodes, cx)
    }

    /// Returns what the screen would show, without changing its focus or its controls.
    pub fn preview(&self, cx: &Context) -> Node {
        let mut layer = self.layer(self.screen.describe(self.key, &self.focus, cx).nodes, cx);
        cx.viewport.enlarge_text(&mut layer);
        layer
    }

    /// Returns the control that has the focus.
    pub fn focused(&self) -> Option<Key> {
        self.focus.focused()
    }

    /// Returns the miniature of the control that has the focus, if it has one.
    pub fn focused_miniature(&self) -> Option<Key> {
        self.miniatures.iter().find(|it| Some(it.0) == self.focused()).map(|it| it.1)
    }

    /// Returns the screens that are likely to come next. See [`Screen::next_screens`].
    pub fn next_screens(&self, cx: &Context) -> Vec<Self> {
        self.screen.next_screens(self.focused_action().as_ref(), cx)
    }

    /// Returns whether the screen must be described again. See [`Screen::idle`].
    pub fn idle(&mut self, step: &IdleStep, cx: &Context) -> bool {
        self.screen.idle(step, self.focused_action().as_ref(), cx)
    }

    fn focused_action(&self) -> Option<AnyAction> {
        self.controls.iter().find(|control| Some(control.key) == self.focused())?.activated()
    }

    fn layer(&self, nodes: Vec<Node>, cx: &Context) -> Node {
        /// The distance of the eye from the screen, as a multiple of the screen's longer side.
        const EYE: f32 = 1.5;
        let whole = cx.viewport.whole();
        let eye = whole.centre().extend(whole.size().max_element() * EYE);
        let layer = Node::group(self.key).unit(cx.viewport.unit).snapped().seen_from(eye);
        // The camera narrows a page's clip as the page shrinks into a miniature.
        if self.is_dialog { layer } else { layer.clipped(whole) }.children(nodes)
    }

    /// Offers the input to the controls and then to the screen. An unused Escape or right click
    /// goes back.
    pub fn input(&mut self, input: &Input, scene: &Scene, cx: &mut Context) {
        if self.is_editing() && input.is_paste() {
            self.pasting = Clipboard::paste();
            return;
        }
        let means_back = *input == Input::RightClick
            || matches!(input, Input::Key(press) if press.name == KeyName::Escape && !press.repeat);
        let mut reaction = self.visit(input, cx).or_else(|| self.operate(input, scene, cx));
        if matches!(reaction, Reaction::Ignored)
            || matches!(input, Input::PointerMoved(_) | Input::PointerUp)
        {
            let result = self.screen.on_input(input, cx);
            if result == InputResult::Ignored && means_back {
                reaction = self.go_back(cx);
            }
        }
        if let Reaction::Handled(action, sound) = reaction {
            sound.into_iter().for_each(|sound| cx.animations.cue(sound));
            action.into_iter().for_each(|action| self.act(&action, cx));
        }
    }

    pub fn operate_control(&mut self, key: Key, operation: Operation, cx: &mut Context) {
        self.is_visiting = matches!(operation, Operation::Focus);
        let action = self.focus.operate(key, operation, &self.controls);
        if !self.is_menu && !self.is_visiting && !self.is_editing() {
            self.focus.rest_on(None);
        }
        action.into_iter().for_each(|action| self.act(&action, cx));
    }

    fn act(&mut self, action: &AnyAction, cx: &mut Context) {
        let gives_it =
            |it: &&Control<_>| it.activated().is_some_and(|own| Rc::ptr_eq(&own, action));
        let control = self.controls.iter().find(gives_it).map(|control| control.key);
        self.chosen_miniature =
            self.miniatures.iter().find(|it| Some(it.0) == control).map(|it| it.1);
        self.screen.act(action, cx);
    }

    pub fn on_event(&mut self, event: ScreenEvent, cx: &mut Context) {
        if matches!(event, ScreenEvent::Hidden) {
            self.focus.release();
        }
        if let Some(Some(text)) = self.pasting.take() {
            let typed = Input::Text(text.trim().replace(char::is_control, ""));
            if let Reaction::Handled(Some(action), _) = self.focus.edit(&typed, &self.controls) {
                self.screen.act(&action, cx);
            }
        }
        self.screen.on_event(event, cx);
    }

    /// Ends a visit to the controls, or else presses the Escape button, or else closes a menu.
    fn go_back(&mut self, cx: &mut Context) -> Reaction<AnyAction> {
        let way_out = self.controls.iter().find(|it| it.shortcut == Some(KeyName::Escape));
        match way_out.and_then(Control::activated) {
            _ if !self.is_menu && self.is_visiting && self.focus.focused().is_some() => {
                self.is_visiting = false;
                self.focus.rest_on(None);
            }
            Some(action) => return Reaction::Handled(Some(action), None),
            None if self.is_menu => cx.back(),
            None => return Reaction::Ignored,
        }
        Reaction::Handled(None, Some(Sound::Deselect))
    }

    /// Whether letters are shortcuts now, rather than text or the key that is being chosen.
    pub fn takes_shortcuts(&self) -> bool {
        !self.is_editing() && !self.captures_keys
    }

    fn is_editing(&self) -> bool {
        self.edited_field().is_some()
    }

    /// Beside a board, Tab moves the keyboard to the controls. Escape or using a control moves it
    /// back.
    fn visit(&mut self, input: &Input, cx: &mut Context) -> Reaction<AnyAction> {
        let was_visiting = self.is_visiting && self.focus.focused().is_some();
        let (reaction, stays) = match *input {
            _ if self.is_menu || self.is_editing() => return Reaction::Ignored,
            Input::Key(press) if press.name == KeyName::Escape && was_visiting => {
                return self.go_back(cx);
            }
            Input::Key(press) if press.name == KeyName::Tab || was_visiting => {
                let reaction = self.focus.navigate(press, &self.controls);
                let is_done = matches!(&reaction,
                    Reaction::Handled(Some(action), _) if press.activates() && !self.screen.repeats(action));
                (reaction, !is_done)
            }
            Input::PointerDown if was_visiting => (Reaction::Ignored, false),
            _ => return Reaction::Ignored,
        };
        self.is_visiting = stays;
        if !stays {
            self.focus.rest_on(None);
        }
        reaction
    }

    fn operate(&mut self, input: &Input, scene: &Scene, cx: &Context) -> Reaction<AnyAction> {
        let (focus, controls) = (&mut self.focus, self.controls.as_slice());
        match input {
            Input::PointerMoved(_) | Input::PointerDown | Input::PointerUp => focus.point(
                input,
                cx.devices.pointer / cx.viewport.unit,
                scene.hit(cx.devices.pointer),
                controls,
            ),
            Input::Key(press) => focus
                .edit(input, controls)
                .or_else(|| match focus.shortcut(*press, controls) {
                    Reaction::Handled(Some(action), _)
                        if press.repeat && !self.screen.repeats(&action) =>
                    {
                        Reaction::Handled(None, None)
                    }
                    reaction => reaction,
                })
                .or_else(|| {
                    if self.is_menu { focus.navigate(*press, controls) } else { Reaction::Ignored }
                }),
            Input::Wheel(notches) => focus.roll(*notches > 0, self.page_turners, controls),
            _ if input.cancels_pointer() => {
                focus.release();
                Reaction::Ignored
            }
            _ => focus.edit(input, controls),
        }
    }
}
