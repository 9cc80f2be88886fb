//! The board being edited and the changes that Undo can take back. Both outlive the program.

use serde::{Deserialize, Serialize};

use crate::{
    games::klotski::rules::{Klotski, draft::Draft},
    play::screen::Context,
    rules::Game,
};

/// Version 2 added rails and further goals.
const VERSION: u32 = 2;
/// How many of the latest changes can still be undone once the editor has been closed.
const STORED_CHANGES: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Change {
    /// The board changed. The draft here is the board before the change.
    Edited(Draft),
    /// A saved level was deleted. It had this `line` of the file, and `place` levels before it.
    Deleted { line: String, place: usize },
}

#[derive(Debug, Default, PartialEq)]
pub struct Work {
    pub draft: Draft,
    /// The changes that can be undone, oldest first.
    pub history: Vec<Change>,
}

#[derive(Serialize, Deserialize)]
struct StoredWork {
    version: u32,
    draft: Draft,
    history: Vec<Change>,
}

impl Work {
    /// Returns the work as it was last stored, or else an empty tray.
    pub fn load(cx: &Context) -> Self {
        cx.store.draft(Klotski::ID).and_then(Self::read).unwrap_or_default()
    }

    pub fn store(&self, cx: &mut Context) {
        cx.store.keep_draft(Klotski::ID, self.text(), |text| Self::read(text).is_some());
    }

    /// Puts another board in the editor, as a change that can be undone.
    pub fn replace(&mut self, draft: Draft) {
        self.history.push(Change::Edited(std::mem::replace(&mut self.draft, draft)));
    }

    fn read(text: &str) -> Option<Self> {
        let StoredWork { version, draft, history } = serde_json::from_str(text).ok()?;
        (1..=VERSION).contains(&version).then_some(Self { draft, history })
    }

    fn text(&self) -> String {
        let history = self.history[self.history.len().saturating_sub(STORED_CHANGES)..].to_vec();
        let stored = StoredWork { version: VERSION, draft: self.draft.clone(), history };
        serde_json::to_string(&stored).expect("it holds nothing that JSON lacks")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::klotski::rules::shape::Shape,
        rules::{Cell, notation},
    };

    const VERSION_1: &str = include_str!("../../../../tests/fixtures/klotski-draft-1.json");
    const VERSION_2: &str = include_str!("../../../../tests/fixtures/klotski-draft-2.json");

    /// One draft has no daughter, and the other has a wall on her goal.
    fn unplayable_work() -> Work {
        let mut bare = Draft::default().resized(2, 3).unwrap();
        bare.place(Shape::L, Cell::new(0, 1)).unwrap();
        let mut walled: Draft = notation::read_one("X7./.*. X>1,2").unwrap();
        walled.set_wall(Cell::new(1, 2), true).unwrap();
        let deleted = Change::Deleted { line: "A. A>0,1 # Mine".into(), place: 3 };
        Work { draft: walled, history: vec![Change::Edited(bare), deleted] }
    }

    #[test]
    fn work_that_is_no_board_yet_is_read_back_whole() {
        assert_eq!(Work::read(&unplayable_work().text()), Some(unplayable_work()));
        assert_eq!(Work::read(VERSION_1), Some(unplayable_work()));
    }

    #[test]
    fn rails_and_further_goals_are_kept() {
        let draft = notation::read_one("A.B/... A>0,2 B>0,0 B>-").unwrap();
        let work = Work { draft, history: Vec::new() };
        assert_eq!(Work::read(&work.text()).as_ref(), Some(&work));
        assert_eq!(Work::read(VERSION_2), Some(work));
    }

    #[test]
    fn a_damaged_or_newer_draft_is_refused() {
        for (good, bad) in [
            (r#""version":1"#, r#""version":3"#),
            (r#""rows":2"#, r#""rows":11"#),
            ("[[0,0]]", "[[-128,0],[127,0]]"),
            ("[[0,0]]", "[[0,0],[0,2]]"),
            ("[[0,0]]", "[[0,1]]"),
            ("[[0,0]]", "[]"),
            (r#""7""#, r#""X""#),
            (r#"["X",[1,2]]"#, r#"["X",[127,2]]"#),
        ] {
            assert_eq!(Work::read(&VERSION_1.replacen(good, bad, 1)), None, "{bad}");
        }
    }
}
