//! Decides what a screen reader announces unasked: a new screen, a move or the end of a stage.

use crate::{
    engine::{locale::Localizer, scene::Key},
    play::{
        hud::Hud,
        spoken::{SpokenBoard, SpokenCell},
    },
};

/// More changed cells than this are counted rather than listed.
const MOST_LISTED: usize = 4;

#[derive(Default)]
pub struct Announcements {
    pub text: String,
    /// This goes up with each announcement, so that the same text can be announced twice.
    pub serial: usize,
    screen: Option<Key>,
    cells: Vec<SpokenCell>,
    message: Option<String>,
}

impl Announcements {
    pub fn screen(&mut self, key: Key, introduction: impl FnOnce() -> String) {
        if self.screen.replace(key) != Some(key) {
            self.cells.clear();
            self.announce(introduction());
        }
    }

    pub fn run(&mut self, board: Option<&SpokenBoard>, hud: Hud, words: &Localizer) {
        let cells = board.map(|board| board.rows.concat()).unwrap_or_default();
        let pairs = cells.iter().zip(&self.cells);
        let changed: Vec<_> = pairs.filter(|(new, old)| new != old).map(|(new, _)| new).collect();
        let filled: Vec<_> = changed.iter().filter(|cell| cell.what.is_some()).collect();
        let mut parts = match filled.len() {
            _ if changed.is_empty() => Vec::new(),
            1..=MOST_LISTED => filled.iter().map(|cell| cell.sentence(words)).collect(),
            _ => vec![words.count("spoken-changed", changed.len() as u32)],
        };
        let chief = hud.readouts.first().filter(|_| !changed.is_empty());
        parts.extend(chief.map(|readout| readout.spoken_briefly(words)));
        let banner = hud.banner.map(|(title, detail)| {
            words.with("spoken-banner", [("title", title.into()), ("detail", detail.into())])
        });
        let message = banner.or(hud.is_tip_urgent.then_some(hud.tip));
        parts.extend(message.clone().filter(|_| message != self.message));
        (self.cells, self.message) = (cells, message);
        if !parts.is_empty() {
            self.announce(parts.join("; "));
        }
    }

    fn announce(&mut self, text: String) {
        (self.text, self.serial) = (text, self.serial + 1);
    }
}
