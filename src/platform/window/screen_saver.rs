//! Keeps the screen on while a replay runs or a gamepad is in use. The system counts only the
//! keyboard, the mouse and touches as activity, so it would blank the screen in the middle of play.

use std::{
    sync::mpsc::{self, Sender},
    thread,
    time::{Duration, Instant},
};

use super::OpenWindow;
use crate::engine::panics::catch_quietly;

/// How long after its last press a gamepad counts as in use. That leaves time to think about a
/// puzzle, and still lets the screen blank when the player has gone away.
const PAD_PATIENCE: Duration = Duration::from_secs(10 * 60);

/// What the player is doing, as far as it bears on the screen.
#[derive(Clone, Copy)]
pub struct Activity {
    /// How many times a gamepad has been pressed since the program started.
    pad_presses: u64,
    has_focus: bool,
    shows_replay: bool,
}

impl Activity {
    pub fn in_window(open: &OpenWindow) -> Self {
        Self {
            pad_presses: open.app.pad_presses(),
            has_focus: open.has_focus,
            shows_replay: open.app.is_replay_running() && !open.is_hidden,
        }
    }
}

#[derive(Default)]
pub struct ScreenSaver {
    pad_presses: u64,
    pad_in_use_until: Option<Instant>,
    /// The screen stays on until this is dropped.
    hold: Option<Sender<()>>,
}

impl ScreenSaver {
    /// Holds the screen saver off or lets it come. Returns when to call this again, if at all.
    pub fn update(&mut self, activity: Activity, now: Instant) -> Option<Instant> {
        if self.is_unwanted(activity, now) {
            self.hold.get_or_insert_with(keep_screen_on);
        } else {
            self.hold = None;
        }
        self.pad_in_use_until
    }

    fn is_unwanted(&mut self, activity: Activity, now: Instant) -> bool {
        if std::mem::replace(&mut self.pad_presses, activity.pad_presses) != activity.pad_presses {
            self.pad_in_use_until = Some(now + PAD_PATIENCE);
        }
        self.pad_in_use_until.take_if(|until| now >= *until);
        activity.shows_replay || activity.has_focus && self.pad_in_use_until.is_some()
    }
}

/// Asks on a thread of its own, since on Linux the request waits for the desktop's answer.
fn keep_screen_on() -> Sender<()> {
    let (hold, release) = mpsc::channel();
    // The library panics if the desktop's service has gone by the time that the hold ends.
    thread::spawn(move || {
        catch_quietly(|| {
            // A desktop that lacks the service is left to do as it would.
            let _request = keepawake::Builder::default()
                .display(true)
                .app_name("Karakuri")
                .app_reverse_domain("karakuri")
                .reason("A game is being played or watched")
                .create();
            let _ = release.recv();
        })
    });
    hold
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gamepad_keeps_the_screen_on_in_front_until_it_has_long_lain_unused() {
        let (mut saver, start) = (ScreenSaver::default(), Instant::now());
        let mut is_on = |pad_presses, has_focus, minute: u64| {
            let activity = Activity { pad_presses, has_focus, shows_replay: false };
            saver.is_unwanted(activity, start + Duration::from_secs(minute * 60))
        };
        assert!(!is_on(0, true, 0));
        assert!(is_on(1, true, 1) && is_on(2, true, 9) && is_on(2, true, 18));
        assert!(!is_on(2, false, 18));
        assert!(!is_on(2, true, 19));
    }
}
