//! Decides when a run's clock stands still: under another screen, during a count-in, and while the
//! player is away.

use std::time::Duration;

use super::count_in::CountIn;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Cue, Sound},
        ui::Input,
    },
    play::session::Status,
    rules::{Phase, TICKS_PER_SECOND, Ticks},
};

/// A puzzle's clock stops after this long without a move, so that a run left open stays rankable.
const LONGEST_IDLE: Ticks = 3600 * TICKS_PER_SECOND;

/// The reason for assuming that the player is away.
#[derive(Clone, Copy, PartialEq)]
enum Absence {
    Unfocused,
    /// No move has been made for [`LONGEST_IDLE`].
    Idle,
}

#[derive(Default)]
pub struct Waiting {
    pub is_covered: bool,
    pub count_in: CountIn,
    /// An absence ends when the focus returns, or at the next press.
    absence: Option<Absence>,
}

impl Waiting {
    pub fn stops_clock(&self, status: Status) -> bool {
        self.count_in != CountIn::Over || self.is_unattended(status)
    }

    /// A timed board is hidden while its clock is stopped, so that it cannot be studied for free.
    pub fn hides_board(&self, status: Status) -> bool {
        let is_counting_in = self.count_in.count().is_some() && !status.is_steered();
        let is_stopped = self.is_covered || is_counting_in || self.is_unattended(status);
        is_stopped && status.is_timed && !status.phase.is_finished()
    }

    /// Returns the title and the detail that tell the player why the clock has stopped.
    pub fn banner(&self, status: Status, words: &Localizer) -> Option<(String, String)> {
        match (self.count_in, self.count_in.count()) {
            (CountIn::Ready, _) => Some((words.get("ready"), words.get("ready-detail"))),
            (_, Some(count)) => Some((count.to_string(), words.get("count-in"))),
            _ => {
                self.hides_board(status).then(|| (words.get("paused"), words.get("clock-stopped")))
            }
        }
    }

    /// Notes that the run is on top again. With `counts_in`, a real-time run gets a count-in.
    pub fn uncover(&mut self, status: Status, counts_in: bool) {
        (self.is_covered, self.absence) = (false, None);
        if counts_in && status.is_racing && !status.phase.is_finished() {
            self.count_in = if status.tick == 0 { CountIn::Ready } else { self.count_in.resumed() };
        }
    }

    pub fn follow_input(&mut self, input: &Input) {
        self.absence = match input {
            Input::Focused(false) => Some(Absence::Unfocused),
            Input::PointerMoved(_) => self.absence.filter(|&it| it != Absence::Idle),
            Input::Focused(true) => None,
            Input::PointerDown | Input::RightClick | Input::Key(_) => None,
            _ => self.absence,
        };
    }

    pub fn follow_run(&mut self, before: Status, now: Status) {
        if now.steps != before.steps {
            self.absence = None;
            if matches!(self.count_in, CountIn::Arriving(_)) {
                self.count_in = CountIn::Over;
            }
        } else if now.idle / LONGEST_IDLE > before.idle / LONGEST_IDLE {
            self.absence = Some(Absence::Idle);
        }
    }

    /// Advances the count-in. Returns the sound of a beat, if the count has changed.
    pub fn count_on(&mut self, by: Duration) -> Option<Cue> {
        let count = self.count_in.count();
        self.count_in = self.count_in.after(by);
        let rise = if self.count_in == CountIn::Over { 5 } else { 0 };
        (self.count_in.count() != count).then(|| Sound::Pick.raised(rise))
    }

    /// Whether a puzzle is waiting for a player who is away. A real-time game pauses instead.
    fn is_unattended(&self, status: Status) -> bool {
        self.absence.is_some() && status.phase == Phase::Playing && !status.is_racing
    }
}
