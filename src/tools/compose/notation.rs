//! Music is written in numbered notation. `1` to `7` are the notes of the major scale, and each `'`
//! or `,` after a note moves it an octave up or down. `+` joins a chord, `~` plays softly, `-`
//! holds and `.` rests. `|` ends a bar, whose symbols share its time equally.

const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];

pub struct Note {
    /// When the note starts, in bars from the start of the line.
    pub start: f32,
    /// How long the note lasts, in bars.
    pub length: f32,
    /// The pitch, in steps of the scale above the keynote.
    pub step: i32,
    pub force: f32,
}

pub fn parse(line: &str) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    let mut sounding = 0;
    for (bar, text) in line.split('|').enumerate() {
        let length = 1.0 / text.split_whitespace().count() as f32;
        for (slot, symbol) in text.split_whitespace().enumerate() {
            if symbol == "-" {
                notes[sounding..].iter_mut().for_each(|note| note.length += length);
                continue;
            }
            sounding = notes.len();
            let start = bar as f32 + slot as f32 * length;
            let force = if symbol.contains('~') { 0.55 } else { 1.0 };
            let chord = symbol.split('+').filter(|&name| name != ".");
            notes.extend(chord.map(|name| Note { start, length, step: step(name), force }));
        }
    }
    notes
}

pub fn step(name: &str) -> i32 {
    let digit = "1234567".find(&name[..1]).unwrap_or_else(|| panic!("{name} is not a note"));
    digit as i32 + 7 * (name.matches('\'').count() as i32 - name.matches(',').count() as i32)
}

pub fn hertz(keynote: f32, step: i32) -> f32 {
    let semitones = 12 * step.div_euclid(7) + MAJOR[step.rem_euclid(7) as usize];
    keynote * (semitones as f32 / 12.0).exp2()
}
