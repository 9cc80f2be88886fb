//! The instruments and scores of each pack. Every melody keeps to its pack's major pentatonic
//! scale, as the effects do, and takes its mood from the note on which it ends.

mod base;
mod drawers;
mod neon;
mod paper;
mod pixel;
mod pond;

use crate::tools::compose::{
    effects::Kit,
    score::{Part, Score},
};

pub const ALL: [&Pack; 5] = [&base::PACK, &neon::PACK, &paper::PACK, &pixel::PACK, &pond::PACK];

pub struct Pack {
    pub name: &'static str,
    /// The pitch of `1`, in hertz.
    pub keynote: f32,
    pub reverb_seconds: f32,
    /// The most that a note comes late, in seconds.
    pub looseness: f32,
    pub kit: Kit,
    /// The parts that join every game's music at the height of play.
    pub drive: &'static [Part],
    pub scores: &'static [Score],
}
