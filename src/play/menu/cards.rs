//! Cards with a picture of a board, and grids of them.

use glam::vec2;

use super::InProgress;
use crate::{
    engine::{
        scene::{Align, Key, Rect},
        ui::{Form, Split, Viewport, label},
    },
    play::{Thumbnail, screen::Context},
};

pub struct Card<'a> {
    pub picture: Option<&'a Thumbnail>,
    pub title: String,
    pub subtitle: Option<String>,
    /// Whether the subtitle is a sentence, which gets two lines.
    pub is_wordy: bool,
    /// A line of text that is shown in the accent colour.
    pub status: Option<String>,
    pub in_progress: Option<InProgress>,
}

impl Card<'_> {
    /// The picture goes above the text, or beside it on a wide card.
    pub fn add<A>(self, form: &mut Form<A>, cx: &Context, key: Key, rect: Rect, action: A) {
        let is_row = rect.width() > rect.height() * 1.45;
        let size = if is_row {
            rect.height() / 116.0
        } else {
            (rect.width() / 216.0).min(rect.height() / 340.0)
        }
        .clamp(0.6, 1.1);
        let small = (16.0 * size).max(14.0);
        let padding = if is_row { 12.0 } else { 19.0 * size };
        let mut inside = Rect::sized(rect.size()).inset(padding, padding);
        let heights = [36.0 * size, small * if self.is_wordy { 3.1 } else { 1.6 }, small * 1.9];
        let shown = [true, self.subtitle.is_some(), self.status.is_some()];
        let height: f32 =
            heights.iter().zip(shown).filter(|(_, shown)| *shown).map(|(height, _)| height).sum();
        let (picture, mut text) = if is_row {
            let picture = inside.take_left(inside.height().min(inside.width() * 0.35), 16.0 * size);
            (picture, Rect::around(inside.centre(), vec2(inside.width(), height)))
        } else {
            let text = inside.take_bottom(height, 14.0 * size);
            (inside, text)
        };

        let mut parts = Vec::from_iter(
            self.picture
                .map(|thumbnail| thumbnail.node(key.part("picture"), picture, cx.viewport.unit)),
        );
        parts.extend(self.in_progress.as_ref().map(|run| run.ribbon(key, picture)));
        // Text cannot be measured here. This finds the titles that would shrink by a fifth or more.
        let is_title_long = self.title.chars().count() as f32 * 28.0 * size * 0.45 > text.width();
        let (title, place) = (self.title.clone(), text.take_top(heights[0], 0.0));
        parts.push(if is_title_long {
            let place = Rect { min: place.min - vec2(0.0, 10.0), ..place };
            label(title, 15.0).heavy().wrapped(Align::End).node(key.part("title"), place)
        } else {
            label(title, 28.0 * size).heavy().node(key.part("title"), place)
        });
        parts.extend(self.subtitle.map(|subtitle| {
            let line = label(subtitle, small).quiet();
            if self.is_wordy { line.wrapped(Align::Start) } else { line }
                .node(key.part("subtitle"), text.take_top(heights[1], 0.0))
        }));
        parts.extend(self.status.map(|status| {
            label(status, small)
                .bold()
                .accent()
                .node(key.part("status"), text.take_bottom(small * 1.4, 0.0))
        }));
        form.card(key, rect, self.title, action, parts);
        self.in_progress.into_iter().for_each(|run| form.remark(run.text));
    }
}

/// Returns places for `count` cards. A tall window gets a list, and a wide window gets the number
/// of columns that makes the cards largest.
pub fn places(area: Rect, count: usize, viewport: Viewport) -> Vec<Rect> {
    const GAP: f32 = 16.0;
    const ASPECT: f32 = 0.8;
    let rows = |columns: usize| count.div_ceil(columns);
    if !viewport.is_wide {
        let columns = if count > 5 { 2 } else { 1 };
        let height = area.height().min(rows(columns) as f32 * 200.0);
        return Rect::new(area.min.x, area.min.y, area.width(), height).grid(
            columns,
            rows(columns),
            10.0,
        );
    }
    let cell =
        |columns: usize| (area.size() + GAP) / vec2(columns as f32, rows(columns) as f32) - GAP;
    let roominess =
        |&columns: &usize| (cell(columns).x.min(cell(columns).y * ASPECT) * 100.0) as i32;
    let columns = (1..=count).rev().max_by_key(roominess).unwrap_or(1);
    let size = cell(columns).min(vec2(380.0, 480.0));
    let all = (size + GAP) * vec2(columns as f32, rows(columns) as f32) - GAP;
    Rect::around(area.centre(), all).grid(columns, rows(columns), GAP)
}
