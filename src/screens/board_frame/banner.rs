//! A message about the run as a whole, on a slip of paper that hides no part of the board.

use glam::vec2;

use crate::engine::{
    scene::{Align, Key, Motion, Node, Paint, Rect, Transition},
    ui::{Split, cabinet, label},
};

/// The height of a banner that has a title and a detail, where there is room for it.
pub const HEIGHT: f32 = 104.0;

/// With no detail, the title is a sentence and may take several lines.
pub fn node(key: Key, place: Rect, title: String, detail: Option<String>) -> Node {
    let is_roomy = place.height() > 70.0;
    let pick = |roomy: f32, low: f32| if is_roomy { roomy } else { low };
    let mut inside = Rect::sized(place.size()).inset(14.0, pick(10.0, 3.0));
    let lines = match detail {
        Some(detail) => {
            let below = inside.take_bottom(pick(40.0, 18.0), 0.0);
            let detail = label(detail, pick(15.0, 14.0)).paint(Paint::SlipInk).centred();
            let title = label(title, pick(32.0, 22.0)).heavy().paint(Paint::SlipAccent).centred();
            vec![
                detail.wrapped(Align::Centre).node(key.part("detail"), below),
                title.fitted(inside.width()).node(key.part("title"), inside),
            ]
        }
        None => {
            let line = label(title, pick((place.width() * 0.085).min(23.0).round(), 16.0))
                .bold()
                .paint(Paint::SlipInk)
                .centred();
            vec![line.wrapped(Align::Centre).node(key.part("title"), inside)]
        }
    };
    cabinet::washi(key, place)
        .order(1)
        .transition(Transition { offset: vec2(0.0, -14.0), ..Transition::fade(Motion::Screen) })
        .children(lines)
}
