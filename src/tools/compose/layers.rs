//! Turns a score into the files that the game puts together as it plays.
//!
//! The accompaniment is the loop. The melody is cut into calls and answers of two bars each, which
//! the game shuffles. The layers `pulse` and `drive` are short loops that join as play grows
//! intense. Each pack's `theme.toml` gives the game the tempo and the timing of these layers.

use super::{
    mixing::{self, Stereo},
    notation::{self, Note},
    packs::Pack,
    score::{Line, Part, Passage, Score},
    signal::{RATE, ramp, samples},
};

/// The mean level of the loop with a melody over it, in decibels.
const LEVEL: f32 = -22.0;
/// The mean level of `pulse`, and of `drive`, in decibels.
const LAYER_LEVEL: f32 = -28.0;
/// The number of calls, which is also the number of answers.
const PHRASES: usize = 6;
const PHRASE_BARS: usize = 2;
/// The length of the loops `pulse` and `drive`.
const LAYER_BARS: usize = 2;
/// A phrase ends when it has fallen this far below its loudest moment, in decibels.
const FADED: f32 = -25.0;
/// The time over which the end of a phrase is faded out, in seconds.
const FADE: f32 = 0.6;

/// One file of a piece of music.
pub struct Stem {
    /// What follows `music-ROLE` in the file's name.
    pub suffix: String,
    pub channels: Vec<Vec<f32>>,
}

pub fn render(score: &Score, pack: &Pack) -> Vec<Stem> {
    let (accompaniment, bars) = accompaniment(score);
    let main = looped(score, &accompaniment, bars, pack);
    let mut stems = vec![Stem { suffix: String::new(), channels: main.into() }];
    let mut melody_power = 0.0;
    for (layer, is_answer) in [("call", false), ("answer", true)] {
        for (index, passage) in phrases(score, is_answer).into_iter().enumerate() {
            let wave = died_away(mixing::mono(&score.perform(&[passage], PHRASE_BARS, pack)));
            let share = wave.len() as f32 / (RATE * PHRASE_BARS as f32 * score.bar_seconds());
            melody_power += mixing::rms(&wave).powi(2) * share / (2 * PHRASES) as f32;
            stems.push(Stem { suffix: format!("-{layer}-{}", index + 1), channels: vec![wave] });
        }
    }
    let power = mixing::rms(&stems[0].channels.concat()).powi(2) + melody_power;
    let gain = mixing::amplitude(LEVEL) / power.sqrt();
    stems.iter_mut().for_each(|stem| mixing::amplify(&mut stem.channels, gain));
    // A score with no pulse is for a screen on which nothing is played.
    let pulse = Vec::from_iter(score.parts.iter().filter_map(pulse_of));
    if !pulse.is_empty() {
        let drive = Vec::from_iter(pack.drive.iter().filter_map(|part| drive_of(part, score)));
        for (layer, passages) in [("pulse", pulse), ("drive", drive)] {
            let mut channels = vec![mixing::mono(&looped(score, &passages, LAYER_BARS, pack))];
            let gain = mixing::amplitude(LAYER_LEVEL) / mixing::rms(&channels[0]);
            mixing::amplify(&mut channels, gain);
            stems.push(Stem { suffix: format!("-{layer}"), channels });
        }
    }
    stems
}

fn looped(score: &Score, passages: &[Passage], bars: usize, pack: &Pack) -> Stereo {
    let length = samples(bars as f32 * score.bar_seconds());
    score.perform(passages, bars, pack).map(|channel| mixing::wrapped(&channel, length))
}

/// Cuts off the part of a phrase's tail that the accompaniment would hide.
fn died_away(mut wave: Vec<f32>) -> Vec<f32> {
    let (floor, block) = (mixing::loudest(&wave, 0.3) * mixing::amplitude(FADED), samples(0.1));
    let last = wave.chunks(block).rposition(|chunk| mixing::rms(chunk) > floor).unwrap_or(0);
    wave.truncate((last * block + samples(FADE / 2.0)).max(samples(1.0)));
    for (index, sample) in wave.iter_mut().rev().enumerate() {
        *sample *= ramp(index as f32 / RATE, FADE);
    }
    wave
}

/// Returns the parts that always play, through the score's whole form, and the number of bars.
fn accompaniment(score: &Score) -> (Vec<Passage<'_>>, usize) {
    // For each bar, this holds the place of its phrase in the form, and the root of its chord.
    let bars = Vec::from_iter(score.form.bytes().enumerate().flat_map(|(place, letter)| {
        let (roots, _) = score.phrases[usize::from(letter - b'A')];
        roots.split_whitespace().map(move |root| (place, notation::step(root)))
    }));
    let passages = score.parts.iter().filter_map(|part| {
        let (Line::Figure(pattern) | Line::Beat(pattern)) = part.line else { return None };
        assert_eq!(part.entries.len(), score.form.len(), "the entries of {}", score.role);
        let mut notes = repeated(pattern, bars.len());
        notes.retain(|note| part.entries.as_bytes()[bars[note.start as usize].0] == b'x');
        for note in notes.iter_mut().filter(|_| matches!(part.line, Line::Figure(_))) {
            note.step += bars[note.start as usize].1;
            // Any phrase may fall on any chord. Only the seventh of the scale would clash with a
            // pentatonic melody above it, so the sixth is played in its place.
            note.step -= i32::from(note.step.rem_euclid(7) == 6);
        }
        Some((part, notes))
    });
    (passages.collect(), bars.len())
}

fn repeated(pattern: &str, bars: usize) -> Vec<Note> {
    notation::parse(&Vec::from_iter(pattern.split('|').cycle().take(bars)).join("|"))
}

fn pulse_of(part: &Part) -> Option<Passage<'_>> {
    let Line::Pulse(pattern) = part.line else { return None };
    Some((part, repeated(pattern, LAYER_BARS)))
}

fn drive_of<'a>(part: &'a Part, score: &Score) -> Option<Passage<'a>> {
    let Line::Drive(pattern) = part.line else { return None };
    let beats = score.beats_in_bar;
    let mut notes = repeated(pattern, LAYER_BARS * beats);
    for note in &mut notes {
        (note.start, note.length) = (note.start / beats as f32, note.length / beats as f32);
    }
    Some((part, notes))
}

/// Returns the first or the last two bars of each phrase, on the instrument that first plays it.
/// Their mirror images follow, on the score's next instrument, until there are enough.
fn phrases(score: &Score, is_answer: bool) -> Vec<Passage<'_>> {
    let singers = Vec::from_iter(score.parts.iter().filter(|it| matches!(it.line, Line::Melody)));
    let written = score.phrases.iter().zip(b'A'..=b'Z').map(|(&(_, melody), letter)| {
        let place = score.form.bytes().position(|it| it == letter).expect("the form has each");
        let singer = singers.iter().position(|part| part.entries.as_bytes()[place] == b'x');
        let bars = Vec::from_iter(melody.split('|'));
        let first = if is_answer { bars.len() - PHRASE_BARS } else { 0 };
        (singer.unwrap_or(0), notation::parse(&bars[first..first + PHRASE_BARS].join("|")))
    });
    let mirrored = written.clone().rev().map(|(singer, notes)| (singer + 1, mirror(notes)));
    let all = written.chain(mirrored).take(PHRASES);
    all.map(|(singer, notes)| (singers[singer % singers.len()], notes)).collect()
}

/// Turns a melody upside down within its own range, along the pentatonic scale.
fn mirror(mut notes: Vec<Note>) -> Vec<Note> {
    const PENTATONIC: [i32; 5] = [0, 1, 2, 4, 5];
    let rank = |note: &Note| {
        let below = PENTATONIC.iter().filter(|&&step| step < note.step.rem_euclid(7)).count();
        5 * note.step.div_euclid(7) + below as i32
    };
    let ends =
        notes.iter().map(rank).min().unwrap_or(0) + notes.iter().map(rank).max().unwrap_or(0);
    for note in &mut notes {
        let turned = ends - rank(note);
        note.step = 7 * turned.div_euclid(5) + PENTATONIC[turned.rem_euclid(5) as usize];
    }
    notes
}
