//! How a list marks a level that has a saved run: with a ribbon, and with how far the run has come.

use glam::vec2;

use crate::{
    engine::{
        locale::Localizer,
        scene::{Figure, Key, Node, Outline, Paint, Rect},
    },
    play::screen::{Context, page},
    rules::{Progress, Setup},
};

/// The run that choosing a level would resume.
pub struct InProgress {
    /// The full description, such as "Saved: 12 moves".
    pub text: String,
    /// The description for a card that has little room, such as "12 moves".
    pub short_text: String,
}

impl InProgress {
    pub fn of(setup: &Setup, cx: &Context) -> Option<Self> {
        let (save, words) = (cx.store.saves_like(setup).next()?, &cx.words);
        Some(match save.progress.map(|progress| progress_text(progress, words)) {
            Some(short_text) => Self {
                text: words.with("in-progress-at", [("progress", short_text.clone().into())]),
                short_text,
            },
            None => Self { text: words.get("in-progress"), short_text: words.get("in-progress") },
        })
    }

    /// Returns a bookmark that hangs over the top right of `picture`. Both are placed from the top
    /// left of the card whose key is `card`.
    pub fn ribbon(&self, card: Key, picture: Rect) -> Node {
        let width = (picture.size().min_element() * 0.17).clamp(9.0, 30.0).round();
        let (half, length) = (width / 2.0, width * 3.0);
        let tail = [vec2(half, length), vec2(0.0, length - half), vec2(-half, length)];
        let cloth = Outline::Polygon([&[vec2(-half, 0.0), vec2(half, 0.0)], &tail[..]].concat());
        let thread = |side: f32| {
            let x = side * half * 0.62;
            let line = Outline::Line(vec![vec2(x, 1.0), vec2(x, length - half * 0.6)]);
            line.stroke(Paint::Gold, width * 0.08)
        };
        let layers = [
            cloth.clone().stroke(Paint::Shadow, 2.5).alpha(0.45),
            cloth.fill(Paint::Ribbon),
            thread(-1.0),
            thread(1.0),
        ];
        Node::figure(card.part("ribbon"), Figure::new(layers))
            .at(vec2(picture.max.x - width * 1.1, picture.min.y - 5.0))
            .snapped()
    }
}

/// Returns how far a run has come, as its moves, its stage or its score.
pub fn progress_text(progress: Progress, words: &Localizer) -> String {
    match progress {
        Progress::Score(score) => words.with("points", [("n", words.number(score).into())]),
        other => page::figure_text(other, words),
    }
}
