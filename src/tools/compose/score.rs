//! A piece of music: its phrases, the order they come in, and the parts that play them.

use super::{
    instruments::Voice,
    mixing::{self, Stereo},
    notation::{self, Note},
    packs::Pack,
    room,
    signal::{Noise, samples},
};

/// The time allowed for the last notes and their reverberation to die away, in seconds.
const TAIL: f32 = 9.0;

pub struct Score {
    pub role: &'static str,
    pub tempo: f32,
    pub beats_in_bar: usize,
    /// Each phrase gives the root of each bar's chord, and then the melody, in [`notation`].
    pub phrases: &'static [(&'static str, &'static str)],
    /// The order of the phrases, with `A` for the first.
    pub form: &'static str,
    pub parts: &'static [Part],
}

pub struct Part {
    voice: Voice,
    pub line: Line,
    octave: i32,
    /// The level of the part's loudest moment, in decibels relative to the other parts.
    level: f32,
    /// One character for each letter of the score's form: `x` plays that phrase and `.` rests.
    pub entries: &'static str,
    pan: f32,
    reverb: f32,
    echo: f32,
}

#[derive(Clone, Copy)]
pub enum Line {
    Melody,
    /// These bars repeat, with `1` standing for the root of the current chord.
    Figure(&'static str),
    /// These bars repeat unchanged, whatever the chord.
    Beat(&'static str),
    /// These bars repeat unchanged in the layer `pulse`, which joins as play grows intense.
    Pulse(&'static str),
    /// Here `|` ends a beat, so that the pattern fits any metre. It is played in the layer `drive`.
    Drive(&'static str),
}

/// The notes that one part plays.
pub type Passage<'a> = (&'a Part, Vec<Note>);

/// Returns a part that plays the melody.
pub const fn part(voice: Voice, octave: i32, level: f32, entries: &'static str) -> Part {
    Part { voice, line: Line::Melody, octave, level, entries, pan: 0.0, reverb: 0.5, echo: 0.0 }
}

/// Returns a part of the layer `pulse`.
pub const fn pulse(voice: Voice, octave: i32, level: f32, bars: &'static str) -> Part {
    Part { line: Line::Pulse(bars), reverb: 0.15, ..part(voice, octave, level, "") }
}

/// Returns a part of the layer `drive`.
pub const fn drive(voice: Voice, octave: i32, level: f32, beats: &'static str) -> Part {
    Part { line: Line::Drive(beats), reverb: 0.25, ..part(voice, octave, level, "") }
}

impl Part {
    /// Plays a figure on each chord in place of the melody.
    pub const fn figure(self, bars: &'static str) -> Self {
        Self { line: Line::Figure(bars), ..self }
    }

    /// Plays a drum pattern in place of the melody.
    pub const fn beat(self, bars: &'static str) -> Self {
        Self { line: Line::Beat(bars), reverb: 0.15, ..self }
    }

    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub const fn dry(self) -> Self {
        Self { reverb: 0.04, ..self }
    }

    pub const fn echo(self, echo: f32) -> Self {
        Self { echo, ..self }
    }
}

impl Score {
    pub fn bar_seconds(&self) -> f32 {
        self.beats_in_bar as f32 * 60.0 / self.tempo
    }

    /// Plays the passages in the pack's room, for this many bars and then until they die away.
    pub fn perform(&self, passages: &[Passage], bars: usize, pack: &Pack) -> Stereo {
        let blank = vec![0.0; samples(bars as f32 * self.bar_seconds() + TAIL)];
        let mut mix = [blank.clone(), blank.clone()];
        let (mut to_reverb, mut to_echo) = (blank.clone(), blank.clone());
        let mut noise = Noise::new();
        for (part, notes) in passages {
            let mut track = blank.clone();
            notes.iter().for_each(|note| self.play(part, note, pack, &mut track, &mut noise));
            let gain = mixing::amplitude(part.level) / mixing::loudest(&track, 0.3);
            mixing::add(&mut mix[0], &track, gain * (1.0 - part.pan).sqrt());
            mixing::add(&mut mix[1], &track, gain * (1.0 + part.pan).sqrt());
            mixing::add(&mut to_reverb, &track, gain * part.reverb);
            mixing::add(&mut to_echo, &track, gain * part.echo);
        }
        let reverb = room::reverb(&to_reverb, pack.reverb_seconds);
        let echo = room::echo(&to_echo, 0.75 * 60.0 / self.tempo);
        for (side, channel) in mix.iter_mut().enumerate() {
            mixing::add(channel, &reverb[side], 0.7);
            mixing::add(channel, &echo[side], 1.0);
            mixing::polish(channel, 6500.0);
        }
        mix
    }

    fn play(&self, part: &Part, note: &Note, pack: &Pack, track: &mut [f32], noise: &mut Noise) {
        let hertz = notation::hertz(pack.keynote, note.step + 7 * part.octave);
        let wave = (part.voice)(hertz, note.length * self.bar_seconds(), noise);
        // A player leans on the downbeat, swells through four bars, and is never exact.
        let accent = if note.start.fract() == 0.0 { 1.0 } else { 0.86 };
        let arch = 1.0 - 0.35 * ((note.start / 4.0).fract() - 0.45).abs();
        let force = note.force * accent * arch * (1.0 + 0.08 * noise.draw());
        let late = pack.looseness * noise.draw().abs();
        mixing::add(&mut track[samples(note.start * self.bar_seconds() + late)..], &wave, force);
    }
}
