//! The turn of the day, which changes the daily puzzles without any input.

use std::time::Duration;

use super::App;
use crate::{play::screen::ScreenEvent, store::clock};

/// Timers stand still while the computer sleeps, so a single one set for midnight could be hours
/// late. This is how late a menu may learn of the new day after a sleep.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

impl App {
    /// Brings the screens up to date if a new day has begun. Returns how soon it must be called
    /// again, which is never while a board is on view, since none shows the date.
    pub fn follow_date(&mut self) -> Option<Duration> {
        if self.stack.page().board().is_some() {
            return None;
        }
        let today = self.cx.today();
        if std::mem::replace(&mut self.date, today) != today {
            self.stack.tell_all(ScreenEvent::NewDay, &mut self.cx);
            self.refresh();
        }
        self.cx.date.is_none().then(|| clock::until_midnight().min(LONGEST_WAIT))
    }
}
