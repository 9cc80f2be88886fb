//! The end of the program, which must not take unsaved play with it unasked.

use super::App;
use crate::{
    play::screen::{Screen, ScreenEvent},
    screens::Unsaved,
};

impl App {
    /// If the run cannot be written, asks first. Asked to quit again, it does.
    pub fn quit(&mut self) {
        if self.stack.top().name == Unsaved::NAME {
            self.has_quit = true;
            return;
        }
        self.stack.top_mut().on_event(ScreenEvent::Hidden, &mut self.cx);
        match self.cx.store.settle() {
            Ok(()) => self.has_quit = true,
            Err(cause) => {
                self.cx.open(Unsaved { cause });
                self.refresh();
            }
        }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }
}

/// However the program ends, a panic included, the run in hand is saved.
impl Drop for App {
    fn drop(&mut self) {
        self.stack.top_mut().on_event(ScreenEvent::Hidden, &mut self.cx);
        if let Err(cause) = self.cx.store.settle() {
            eprintln!("karakuri: the last moves or scores could not be saved: {cause}");
        }
    }
}
