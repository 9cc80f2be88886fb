//! Connects the app to a screen reader through AccessKit.

use std::sync::mpsc::{self, Receiver, Sender};

use accesskit::{ActionHandler, ActionRequest, ActivationHandler, DeactivationHandler, TreeUpdate};
use accesskit_winit::Adapter;
use winit::{event::WindowEvent, event_loop::ActiveEventLoop, window::Window};

use super::{OpenWindow, Waker};
use crate::app::Narrator;

enum Call {
    Listening,
    Act(ActionRequest),
    Gone,
}

/// Brings AccessKit's calls, which may come on any thread, to the event loop.
#[derive(Clone)]
struct Relay(Sender<Call>, Waker);

impl Relay {
    fn pass(&self, call: Call) {
        if self.0.send(call).is_ok() {
            self.1.wake();
        }
    }
}

impl ActivationHandler for Relay {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.pass(Call::Listening);
        None
    }
}

impl ActionHandler for Relay {
    fn do_action(&mut self, request: ActionRequest) {
        self.pass(Call::Act(request));
    }
}

impl DeactivationHandler for Relay {
    fn deactivate_accessibility(&mut self) {
        self.pass(Call::Gone);
    }
}

pub struct ScreenReader {
    adapter: Adapter,
    calls: Receiver<Call>,
    /// The narrator exists only while a screen reader is listening.
    narrator: Option<Narrator>,
}

impl ScreenReader {
    /// Attaches AccessKit to the window, which must not have been shown yet.
    pub fn attach(event_loop: &ActiveEventLoop, window: &Window, waker: Waker) -> Self {
        let (sender, calls) = mpsc::channel();
        let relay = Relay(sender, waker);
        let adapter =
            Adapter::with_direct_handlers(event_loop, window, relay.clone(), relay.clone(), relay);
        Self { adapter, calls, narrator: None }
    }

    pub fn process_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    pub fn serve(&mut self, open: &mut OpenWindow) {
        for call in self.calls.try_iter() {
            match call {
                Call::Listening => self.narrator = Some(Narrator::default()),
                Call::Gone => self.narrator = None,
                Call::Act(request) => {
                    open.catch_up();
                    if let Some(narrator) = &self.narrator {
                        narrator.act(request, &mut open.app);
                    }
                }
            }
        }
        if let Some(update) = self.narrator.as_mut().and_then(|it| it.update(&open.app)) {
            self.adapter.update_if_active(|| update);
        }
    }
}
