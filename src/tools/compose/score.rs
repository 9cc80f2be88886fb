//! A loop of music: phrases, the order they come in, and the parts that play them.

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
/// The mean level of every loop, in decibels.
const LEVEL: f32 = -22.0;

pub struct Score {
    pub role: &'static str,
    pub tempo: f32,
    pub beats_in_bar: f32,
    /// Each phrase gives the root of each bar's chord, and then the melody, in [`notation`].
    pub phrases: &'static [(&'static str, &'static str)],
    /// The order of the phrases, with `A` for the first.
    pub form: &'static str,
    pub parts: &'static [Part],
}

pub struct Part {
    voice: Voice,
    line: Line,
    octave: i32,
    /// The level of the part's loudest moment, in decibels relative to the other parts.
    level: f32,
    /// One character for each letter of the score's form: `x` plays that phrase and `.` rests.
    entries: &'static str,
    pan: f32,
    reverb: f32,
    echo: f32,
}

enum Line {
    Melody,
    /// These bars repeat, with `1` standing for the root of the current chord.
    Figure(&'static str),
    /// These bars repeat unchanged, whatever the chord.
    Beat(&'static str),
}

/// Returns a part that plays the melody.
pub const fn part(voice: Voice, octave: i32, level: f32, entries: &'static str) -> Part {
    Part { voice, line: Line::Melody, octave, level, entries, pan: 0.0, reverb: 0.5, echo: 0.0 }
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

    fn notes(&self, roots: &[i32], melody: &str) -> Vec<Note> {
        let (Line::Figure(bars) | Line::Beat(bars)) = self.line else {
            assert_eq!(melody.split('|').count(), roots.len(), "bars and chords differ: {melody}");
            return notation::parse(melody);
        };
        let repeated: Vec<&str> = bars.split('|').cycle().take(roots.len()).collect();
        let mut notes = notation::parse(&repeated.join("|"));
        if let Line::Figure(_) = self.line {
            notes.iter_mut().for_each(|note| note.step += roots[note.start as usize]);
        }
        notes
    }
}

impl Score {
    pub fn render(&self, pack: &Pack) -> Stereo {
        let length = samples(self.bars() as f32 * self.bar_seconds());
        let blank = vec![0.0; length + samples(TAIL)];
        let mut mix = [blank.clone(), blank.clone()];
        let (mut to_reverb, mut to_echo) = (blank.clone(), blank.clone());
        let mut noise = Noise::new();
        for part in self.parts {
            let mut track = blank.clone();
            self.perform(part, pack, &mut track, &mut noise);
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
            mixing::polish(channel);
            mixing::wrap(channel, length);
        }
        let gain = mixing::amplitude(LEVEL) / mixing::rms(&mix.concat());
        mixing::amplify(&mut mix, gain);
        mix
    }

    fn bar_seconds(&self) -> f32 {
        self.beats_in_bar * 60.0 / self.tempo
    }

    fn bars(&self) -> usize {
        self.sequence().map(|(roots, _)| roots.len()).sum()
    }

    fn sequence(&self) -> impl Iterator<Item = (Vec<i32>, &str)> {
        self.form.bytes().map(|letter| {
            let (roots, melody) = self.phrases[usize::from(letter - b'A')];
            (roots.split_whitespace().map(notation::step).collect(), melody)
        })
    }

    fn perform(&self, part: &Part, pack: &Pack, track: &mut [f32], noise: &mut Noise) {
        assert_eq!(part.entries.len(), self.form.len(), "entries of {} {}", pack.name, self.role);
        let mut first_bar = 0.0;
        for ((roots, melody), entry) in self.sequence().zip(part.entries.chars()) {
            let bars = roots.len() as f32;
            let notes = if entry == 'x' { part.notes(&roots, melody) } else { Vec::new() };
            for note in notes {
                let hertz = notation::hertz(pack.keynote, note.step + 7 * part.octave);
                let wave = (part.voice)(hertz, note.length * self.bar_seconds(), noise);
                // A player leans on the downbeat, swells through a phrase, and is never exact.
                let accent = if note.start.fract() == 0.0 { 1.0 } else { 0.86 };
                let arch = 1.0 - 0.35 * (note.start / bars - 0.45).abs();
                let force = note.force * accent * arch * (1.0 + 0.08 * noise.draw());
                let late = pack.looseness * noise.draw().abs();
                let start = samples((first_bar + note.start) * self.bar_seconds() + late);
                mixing::add(&mut track[start..], &wave, force);
            }
            first_bar += bars;
        }
    }
}
