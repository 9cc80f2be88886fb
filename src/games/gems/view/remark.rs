//! Recent events that replace the usual tip with one about themselves.

use strum::IntoStaticStr;

use crate::games::gems::rules::{Event, board::Fixture, special::Special};

#[derive(Clone, Copy, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "gems-tip-")]
pub enum Remark {
    Reshuffled,
    Blaster,
    Bomb,
    Clearer,
    TimeUp,
    Finale,
    NoLine,
    NoMatch,
    NoHint,
    Resting,
    Cage,
    Crate,
    Upwards,
    /// The hint has ringed a swap that is on a way to clear a puzzle.
    Hint,
    /// A puzzle can be cleared only once this many swaps have been taken back.
    Astray(u32),
}

impl Remark {
    /// Returns a remark on the end of the run, or else on the last event that deserves one.
    pub fn on_events(events: &[Event]) -> Option<Self> {
        let ending = events.iter().find_map(|event| match event {
            Event::TimeUp => Some(Self::TimeUp),
            Event::Finale { .. } => Some(Self::Finale),
            _ => None,
        });
        ending.or_else(|| events.iter().rev().find_map(Self::on_event))
    }

    pub fn on_fixture(fixture: Fixture) -> Option<Self> {
        match fixture {
            Fixture::Wall => None,
            Fixture::Cage => Some(Self::Cage),
            Fixture::Crate | Fixture::BandedCrate => Some(Self::Crate),
        }
    }

    fn on_event(event: &Event) -> Option<Self> {
        match event {
            Event::Reshuffled(_) => Some(Self::Reshuffled),
            Event::Cascaded(step) => match step.forged().next()?.1.special? {
                Special::RowBlaster | Special::ColumnBlaster => Some(Self::Blaster),
                Special::Bomb => Some(Self::Bomb),
                Special::Clearer => Some(Self::Clearer),
                Special::Charm => None,
            },
            _ => None,
        }
    }
}
