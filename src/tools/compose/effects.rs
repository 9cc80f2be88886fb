//! The notes of each sound effect. They are the same in every pack, so that a player who changes
//! theme still knows them; the instruments, key and fanfares are the pack's own.
//!
//! Effects whose pitch the game raises (`chime`, `pick`, `dot`, `sum`, `medal`, `gear` and `lock`)
//! hold only the keynote, so that every step up the pentatonic scale stays in key.

use super::{
    instruments::Voice,
    mixing, notation,
    packs::Pack,
    room,
    signal::{Noise, RATE, ramp, samples},
};

/// A pack's instruments for effects, and its fanfares.
pub struct Kit {
    pub tap: Voice,
    pub thud: Voice,
    pub swish: Voice,
    pub pluck: Voice,
    pub bell: Voice,
    /// The treble of glass and metal, which is laid over the bell.
    pub glint: Voice,
    pub boom: Voice,
    pub beam: Voice,
    pub singer: Voice,
    pub clear: &'static str,
    pub win: &'static str,
    pub finale: &'static str,
    pub over: &'static str,
}

/// An instrument, its notes in [`notation`], the length of a bar in seconds, and a gain.
type Layer = (Voice, &'static str, f32, f32);

pub struct Effect {
    pub role: &'static str,
    seconds: f32,
    /// The level of the effect's loudest moment, in decibels.
    level: f32,
    layers: Vec<Layer>,
}

#[rustfmt::skip]
pub fn all(kit: &Kit) -> Vec<Effect> {
    let &Kit { tap, thud, swish, pluck, bell, glint, boom, beam, singer, clear, win, finale, over } = kit;
    let effect = |role, seconds, level, layers: &[Layer]| {
        Effect { role, seconds, level, layers: layers.to_vec() }
    };
    vec![
        effect("focus",    0.10, -27.0, &[(tap, "5'", 0.1, 1.0)]),
        effect("button",   0.30, -19.0, &[(tap, "1'", 0.1, 1.0), (pluck, "1'", 0.1, 0.35)]),
        effect("select",   0.18, -21.0, &[(tap, "5~ 1'", 0.08, 1.0)]),
        effect("deselect", 0.18, -23.0, &[(tap, "1'~ 5", 0.08, 1.0)]),
        effect("move",     0.16, -21.0, &[(tap, "1", 0.1, 1.0), (swish, "1", 0.09, 0.25)]),
        effect("refuse",   0.32, -17.0, &[(thud, "6,, 6,,~", 0.2, 0.7), (tap, "6, 5,", 0.2, 1.0)]),
        effect("hint",     0.90, -18.0, &[(bell, "5 2'~ 5'~", 0.27, 1.0), (glint, "5'~ 2''~ 5''", 0.27, 0.4)]),
        effect("clear",    1.50, -14.0, &[(pluck, clear, 0.45, 1.0), (bell, ". | 1'+5'", 0.38, 0.4)]),
        effect("miss",     0.75, -16.0, &[(pluck, "3 2 6, -", 0.44, 1.0), (thud, ". 6,,", 0.44, 0.4)]),
        effect("win",      2.80, -13.0, &[
            (singer, win, 0.6, 1.0),
            (pluck, "1,+5, | 5,+2 | 1,+5,+3", 0.6, 0.5),
            (bell, ". | . | 1' 3'~ 5'~ 1''~", 0.6, 0.35),
        ]),
        effect("over",     2.60, -16.0, &[(singer, over, 0.7, 1.0), (pluck, "2, | . | 6,,+3,", 0.7, 0.5)]),
        effect("finale",   4.60, -12.0, &[
            (singer, finale, 0.7, 1.0),
            (pluck, "1, 5, 1 3 | 4,, 1, 6, 1 | 5,, 2, 5, 2 | 1,+5,+3", 0.7, 0.5),
            (thud, "1, | 1,~ | 5,, 5,,~ | 1,", 0.7, 0.5),
            (bell, ". | . | . | 1' 2' 3' 5' 6' 1'' | 5'~ 1''~", 0.7, 0.3),
        ]),
        effect("deal",     0.55, -20.0, &[(tap, "1 3~ 2 5~ 3 6~ 1'", 0.36, 1.0), (swish, "1", 0.45, 0.4)]),
        effect("swap",     0.20, -23.0, &[(swish, "3", 0.17, 1.0), (tap, "3~ 5~", 0.14, 0.6)]),
        effect("chime",    0.90, -18.0, &[(bell, "1'", 0.3, 1.0), (bell, "1", 0.3, 0.3), (glint, "1''+1'''", 0.3, 0.95)]),
        effect("land",     0.12, -26.0, &[(tap, "5,", 0.1, 1.0)]),
        effect("dot",      0.10, -27.0, &[(pluck, "1'", 0.1, 1.0), (tap, "1'", 0.1, 0.5)]),
        effect("shift",    0.70, -19.0, &[(swish, "5,", 0.55, 1.0), (thud, "5,,~ 1,", 0.7, 0.6)]),
        effect("caught",   1.20, -14.0, &[(pluck, "6 5 3 2 1 6,", 0.42, 1.0), (thud, "6,, | 6,,", 0.36, 0.9)]),
        effect("shut-out", 0.85, -15.0, &[(thud, "1, -", 0.2, 1.0), (tap, "1' 1'~", 0.1, 0.8), (bell, ". 1' 1''", 0.27, 0.7)]),
        effect("pick",     0.35, -19.0, &[(pluck, "1", 0.1, 1.0), (tap, "1'", 0.1, 0.3)]),
        effect("sum",      0.90, -16.0, &[(bell, "1 1' 1''~", 0.2, 1.0), (pluck, "1", 0.2, 0.6), (glint, "1'' 1'''~ 1'''", 0.2, 0.9)]),
        effect("warn",     0.25, -18.0, &[(tap, "6", 0.1, 1.0), (bell, "6'", 0.1, 0.35)]),
        effect("bomb",     1.00, -13.0, &[(boom, "1,,", 0.95, 1.0), (glint, ". 5'''~ 2''' 6''~ 3'''~", 0.3, 0.2)]),
        effect("beam",     0.60, -18.0, &[(beam, "1'", 0.5, 1.0), (glint, ". 5'' 1'''", 0.21, 0.2)]),
        effect("medal",    1.50, -14.0, &[(thud, "1,", 0.2, 0.8), (tap, "1''", 0.1, 0.8), (bell, "1'", 0.4, 0.7), (glint, "1''+1'''", 0.4, 0.6)]),
        effect("gear",     0.60, -19.0, &[(tap, "1''~ 1''~ 1''~ 1''~ 1'+1", 0.25, 1.0), (glint, ". 1''", 0.4, 0.3)]),
        effect("drawer",   0.45, -24.0, &[(swish, "5,", 0.3, 1.0), (tap, "1~ | 5,", 0.25, 0.6)]),
        effect("drag",     0.13, -29.0, &[(swish, "1", 0.12, 1.0)]),
        effect("lock",     0.30, -19.0, &[(tap, "1''~ 1'+1", 0.05, 1.0), (glint, ". 1''", 0.05, 0.25)]),
        effect("gate",     0.95, -18.0, &[(tap, "1' 5~", 0.12, 0.8), (swish, "1,", 0.7, 0.9), (thud, ". | 5,,", 0.5, 0.8)]),
        effect("unfold",   1.90, -18.0, &[
            (tap, "1 . 2~ | 3 . 5~ | 6 1'~ 2'~ | 1", 0.33, 0.9),
            (swish, "5, | 1 | 3", 0.33, 0.7),
            (pluck, ". | . | . | 1,+5,+3", 0.33, 0.5),
            (glint, ". | . | . | 5'' 1'''~", 0.33, 0.2),
        ]),
    ]
}

impl Effect {
    pub fn render(&self, pack: &Pack) -> Vec<f32> {
        let mut wave = vec![0.0; samples(self.seconds)];
        let mut noise = Noise::new();
        for &(voice, line, bar, gain) in &self.layers {
            for note in notation::parse(line) {
                let hertz = notation::hertz(pack.keynote, note.step);
                let played = voice(hertz, note.length * bar, &mut noise);
                mixing::add(&mut wave[samples(note.start * bar)..], &played, gain * note.force);
            }
        }
        let [reflections, _] = room::reverb(&wave, pack.reverb_seconds.min(self.seconds));
        mixing::add(&mut wave, &reflections, 0.25);
        mixing::polish(&mut wave, 12_000.0);
        for (index, sample) in wave.iter_mut().enumerate() {
            *sample *= ramp(self.seconds - index as f32 / RATE, 0.55 * self.seconds);
        }
        let gain = mixing::amplitude(self.level) / mixing::loudest(&wave, 0.06);
        mixing::amplify(std::slice::from_mut(&mut wave), gain);
        wave
    }
}
