//! Gives a screen its focus and controls, and hides its action type from the app.

use std::{
    sync::atomic::{AtomicUsize, Ordering},
    time::Duration,
};

use glam::{Vec2, vec2};
use serde_json::Value;

use super::{Answer, Context, Request, Screen, clipboard::Clipboard};
use crate::{
    engine::{
        scene::{Key, Motion, Music, Node, Rect, Scene, Sound, Transition},
        tasks::Task,
        timeline::Signal,
        ui::{Control, Focus, Form, Input, KeyName, Operation, Reaction},
    },
    games::spoken::SpokenBoard,
    play::{session::Session, tray::Grid},
    store::Reply,
};

/// See [`Screen`] for the methods that only pass a call on.
pub trait AnyScreen {
    fn key(&self) -> Key;
    fn name(&self) -> &'static str;
    fn is_dialog(&self) -> bool;
    /// The place, in points, of the text field that is taking the keys.
    fn edited_field(&self) -> Option<Rect>;
    fn captures_keys(&self) -> bool;
    /// The name and place, in points, of each control, and whether it has the focus.
    fn controls(&self) -> Vec<(&str, Rect, bool)>;
    fn bare_controls(&self) -> Vec<Control<()>>;
    fn operate_control(&mut self, key: Key, operation: Operation, cx: &mut Context);
    fn describe(&mut self, cx: &Context) -> Node;
    fn input(&mut self, input: &Input, scene: &Scene, cx: &mut Context);
    fn resume(&mut self, answer: Option<Answer>, cx: &mut Context);
    fn suspend(&mut self, cx: &mut Context);
    fn advance(&mut self, by: Duration, cx: &mut Context);
    fn until_tick(&self) -> Option<Duration>;
    fn next_change(&self) -> Option<Duration>;
    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool;
    fn signal(&mut self, signal: Signal, cx: &mut Context);
    fn on_reply(&mut self, reply: &Reply, cx: &mut Context);
    fn music(&self) -> Option<Music>;
    fn session(&self) -> Option<&dyn Session>;
    fn spoken_board(&self, cx: &Context) -> Option<(SpokenBoard, Grid)>;
    fn report(&self, cx: &Context) -> Value;
}

pub fn host<S: Screen>(screen: S) -> Box<dyn AnyScreen> {
    static OPENED: AtomicUsize = AtomicUsize::new(0);
    let key = Key::new(S::NAME).at(OPENED.fetch_add(1, Ordering::Relaxed));
    Box::new(Hosted {
        screen,
        key,
        focus: Focus::default(),
        controls: Vec::new(),
        is_visiting: false,
        pasting: Task::default(),
    })
}

struct Hosted<S: Screen> {
    screen: S,
    key: Key,
    focus: Focus,
    controls: Vec<Control<S::Action>>,
    /// Tab has taken the keys from a board to the controls beside it.
    is_visiting: bool,
    /// The clipboard's text, on its way to a text field.
    pasting: Task<Option<String>>,
}

impl<S: Screen> Hosted<S> {
    fn is_editing(&self) -> bool {
        self.edited_field().is_some()
    }

    /// On a screen that is no menu, Tab goes to its controls. Escape, or using one, comes back.
    fn visit(&mut self, input: &Input) -> Reaction<S::Action> {
        let was_visiting = self.is_visiting && self.focus.focused().is_some();
        let (reaction, stays) = match *input {
            _ if S::IS_MENU || self.is_editing() => return Reaction::Ignored,
            Input::Key(press) if press.name == KeyName::Escape && was_visiting => {
                (Reaction::Handled(None, Some(Sound::Deselect)), false)
            }
            Input::Key(press) if press.name == KeyName::Tab || was_visiting => {
                let reaction = self.focus.navigate(press, &self.controls);
                let is_done = matches!(&reaction,
                    Reaction::Handled(Some(action), _) if press.activates() && !S::repeats(action));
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

    fn operate(&mut self, input: &Input, scene: &Scene, cx: &Context) -> Reaction<S::Action> {
        let (focus, controls) = (&mut self.focus, self.controls.as_slice());
        match input {
            Input::PointerMoved(_) | Input::PointerDown | Input::PointerUp => {
                focus.point(input, cx.pointer / cx.viewport.unit, scene.hit(cx.pointer), controls)
            }
            Input::Key(press) => focus
                .edit(input, controls)
                .or_else(|| match focus.shortcut(*press, controls) {
                    Reaction::Handled(Some(action), _) if press.repeat && !S::repeats(&action) => {
                        Reaction::Handled(None, None)
                    }
                    reaction => reaction,
                })
                .or_else(|| {
                    if S::IS_MENU { focus.navigate(*press, controls) } else { Reaction::Ignored }
                }),
            Input::Focused(false) | Input::PointerCancelled => {
                focus.release();
                Reaction::Ignored
            }
            _ => focus.edit(input, controls),
        }
    }

    fn form<'a>(&'a self, cx: &'a Context) -> Form<'a, S::Action> {
        let mut form = Form::new(self.key, &self.focus, &cx.words);
        form.keymap = cx.keymap();
        self.screen.describe(cx, &mut form);
        form
    }
}

impl<S: Screen> AnyScreen for Hosted<S> {
    fn key(&self) -> Key {
        self.key
    }

    fn name(&self) -> &'static str {
        S::NAME
    }

    fn is_dialog(&self) -> bool {
        S::IS_DIALOG
    }

    fn edited_field(&self) -> Option<Rect> {
        self.focus.editing(&self.controls).map(|field| field.rect)
    }

    fn captures_keys(&self) -> bool {
        S::CAPTURES_KEYS
    }

    fn controls(&self) -> Vec<(&str, Rect, bool)> {
        self.controls
            .iter()
            .map(|control| {
                (control.name.as_str(), control.rect, self.focus.focused() == Some(control.key))
            })
            .collect()
    }

    fn bare_controls(&self) -> Vec<Control<()>> {
        self.controls.iter().map(Control::bare).collect()
    }

    fn operate_control(&mut self, key: Key, operation: Operation, cx: &mut Context) {
        self.is_visiting = matches!(operation, Operation::Focus);
        let action = self.focus.operate(key, operation, &self.controls);
        if !S::IS_MENU && !self.is_visiting && !self.is_editing() {
            self.focus.rest_on(None);
        }
        action.into_iter().for_each(|action| self.screen.act(action, cx));
    }

    fn describe(&mut self, cx: &Context) -> Node {
        let Form { mut nodes, mut controls, first_focus, .. } = self.form(cx);
        let is_focus_lost =
            controls.iter().all(|control| Some(control.key) != self.focus.focused());
        if is_focus_lost && self.focus.focused() != first_focus {
            self.focus.rest_on(first_focus);
            Form { nodes, controls, .. } = self.form(cx);
        }
        self.controls = controls;
        let offset = if S::IS_DIALOG { Vec2::ZERO } else { vec2(0.0, 14.0 * cx.viewport.unit) };
        let layer =
            Node::group(self.key).unit(cx.viewport.unit).snapped().order(S::IS_DIALOG.into());
        layer.transition(Transition { motion: Motion::Screen, offset, scale: 1.0 }).children(nodes)
    }

    fn input(&mut self, input: &Input, scene: &Scene, cx: &mut Context) {
        if self.is_editing() && input.is_paste() {
            self.pasting = Clipboard::paste();
            return cx.requests.push(Request::Think);
        }
        let reaction = self.visit(input).or_else(|| self.operate(input, scene, cx));
        let is_escape =
            matches!(input, Input::Key(press) if press.name == KeyName::Escape && !press.repeat);
        match reaction {
            Reaction::Ignored if is_escape && S::IS_MENU => {
                cx.animations.cue(Sound::Deselect);
                cx.back();
            }
            Reaction::Ignored => self.screen.input(input, cx),
            Reaction::Handled(action, sound) => {
                if matches!(input, Input::PointerMoved(_) | Input::PointerUp) {
                    self.screen.input(input, cx);
                }
                sound.into_iter().for_each(|sound| cx.animations.cue(sound));
                action.into_iter().for_each(|action| self.screen.act(action, cx));
            }
        }
    }

    fn resume(&mut self, answer: Option<Answer>, cx: &mut Context) {
        self.screen.resume(answer, cx);
    }

    fn suspend(&mut self, cx: &mut Context) {
        self.focus.release();
        self.screen.suspend(cx);
    }

    fn advance(&mut self, by: Duration, cx: &mut Context) {
        self.screen.advance(by, cx);
    }

    fn until_tick(&self) -> Option<Duration> {
        self.screen.until_tick()
    }

    fn next_change(&self) -> Option<Duration> {
        self.screen.next_change()
    }

    fn poll_tasks(&mut self, wait: bool, cx: &mut Context) -> bool {
        if let Some(Some(text)) = self.pasting.take(wait) {
            let typed = Input::Text(text.trim().replace(char::is_control, ""));
            if let Reaction::Handled(Some(action), _) = self.focus.edit(&typed, &self.controls) {
                self.screen.act(action, cx);
            }
        }
        self.screen.poll_tasks(wait, cx) | self.pasting.is_running()
    }

    fn signal(&mut self, signal: Signal, cx: &mut Context) {
        self.screen.signal(signal, cx);
    }

    fn on_reply(&mut self, reply: &Reply, cx: &mut Context) {
        self.screen.on_reply(reply, cx);
    }

    fn music(&self) -> Option<Music> {
        self.screen.music()
    }

    fn session(&self) -> Option<&dyn Session> {
        self.screen.session()
    }

    fn spoken_board(&self, cx: &Context) -> Option<(SpokenBoard, Grid)> {
        self.screen.spoken_board(cx)
    }

    fn report(&self, cx: &Context) -> Value {
        self.screen.report(cx)
    }
}
