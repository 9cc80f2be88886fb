//! The name or number on a piece. It becomes layers only when it is drawn, since a pack may
//! change the words, or fill the piece with a picture that they must not cover.

use std::hash::{Hash, Hasher};

use glam::{Vec2, vec2};

use super::{Layer, Material, Outline, Paint, Rect};

/// The distance from one stacked character to the next, as a multiple of their height.
const LEADING: f32 = 0.54 / 0.46;
const MOST_STACKED_AT_FULL_SIZE: f32 = 3.0;
const MOST_IN_A_CORNER: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Lettering {
    pub text: String,
    pub frame: Rect,
    /// The smaller frame that the text takes on a picture.
    pub caption: Rect,
    /// Where a name of a character or two stands beside a picture that leaves the face showing.
    pub corner: Rect,
    pub ink: Paint,
    /// Whether Japanese runs down the piece.
    pub is_upright: bool,
}

impl Lettering {
    /// Returns the layers that write `text` across the piece's face.
    pub fn layers(&self, text: &str) -> Vec<Layer> {
        if !self.is_upright || text.is_ascii() {
            return self.raised(text, self.frame).into();
        }
        let count = text.chars().count() as f32;
        let frame = self.frame.scaled((MOST_STACKED_AT_FULL_SIZE / count).min(1.0));
        let line = |(line, character): (usize, char)| {
            let down = (line as f32 - (count - 1.0) / 2.0) * LEADING * frame.height();
            self.raised(&character.to_string(), frame.moved(Vec2::Y * down))
        };
        text.chars().enumerate().flat_map(line).collect()
    }

    /// Returns the layers of a small caption, for a face whose colour is known.
    pub fn plain_caption(&self, text: &str) -> Vec<Layer> {
        let is_short = text.chars().count() <= MOST_IN_A_CORNER;
        self.raised(text, if is_short { self.corner } else { self.caption }).into()
    }

    /// Returns the layers of a small caption, with an edge so that it shows on any picture.
    pub fn edged_caption(&self, text: &str) -> Vec<Layer> {
        let glyphs = Outline::Glyphs(text.to_owned(), self.caption);
        let edge = glyphs.clone().stroke(Paint::Well, self.caption.height() * 0.24);
        vec![edge.behind(Paint::PieceInk), glyphs.fill(Paint::PieceInk).made_of(Material::Label)]
    }

    fn raised(&self, text: &str, frame: Rect) -> [Layer; 2] {
        let at = |rise: f32| Outline::Glyphs(text.to_owned(), frame.moved(vec2(0.0, -rise)));
        let depth = if self.ink.broad() == Paint::TileInk { 0.12 } else { 0.5 };
        [
            at(0.008).fill(Paint::Shadow).alpha(depth).behind(self.ink),
            at(0.022).fill(self.ink).made_of(Material::Label),
        ]
    }
}

impl Hash for Lettering {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let frames = [self.frame, self.caption, self.corner].map(Rect::bits);
        (&self.text, frames, self.ink, self.is_upright).hash(hasher);
    }
}
