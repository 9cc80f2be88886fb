//! Screens are laid out in points, which grow and shrink with the window.

use std::sync::Arc;

use glam::{UVec2, Vec2, vec2};

use crate::engine::scene::{Content, Node, Rect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub pixels: UVec2,
    /// The number of pixels in a point.
    pub unit: f32,
    /// A wide window has its panels beside the board, and a tall one has them above and below.
    pub is_wide: bool,
    /// The player's interface size, where 1 is the usual.
    size: f32,
}

impl Viewport {
    /// `WIDE` and `TALL` are the smallest sizes, in points, that the two layouts are ever given.
    const WIDE: Vec2 = vec2(1160.0, 720.0);
    const TALL: Vec2 = vec2(520.0, 740.0);

    pub fn new(pixels: UVec2) -> Self {
        let size = pixels.max(UVec2::ONE).as_vec2();
        let is_wide = size.x >= size.y * 1.2;
        let unit = (size / if is_wide { Self::WIDE } else { Self::TALL }).min_element();
        Self { pixels, unit, is_wide, size: 1.0 }
    }

    /// A smaller interface leaves more room for the board. The usual one already fills the
    /// window, so a larger one keeps its layout and has larger text: see `enlarge_text`.
    pub fn sized(self, size: f32) -> Self {
        Self { unit: self.unit * size.min(1.0), size, ..self }
    }

    /// Text grows only as far as its frame allows, so that nothing overlaps.
    pub fn enlarge_text(self, node: &mut Node) {
        if self.size <= 1.0 {
            return;
        }
        if let Content::Text(text) = &mut node.props.content {
            let text = Arc::make_mut(text);
            text.size = (text.size * self.size).min(text.frame.height() / 1.1).max(text.size);
        }
        node.children.iter_mut().for_each(|child| self.enlarge_text(child));
    }

    pub fn whole(self) -> Rect {
        Rect::sized(self.pixels.max(UVec2::ONE).as_vec2() / self.unit)
    }

    /// Returns the area inside the margins, whose size is limited on a very wide or tall screen.
    pub fn page(self) -> Rect {
        let whole = self.whole();
        let (margin, most) = if self.is_wide {
            (vec2(((whole.width() - 1152.0) / 2.0).clamp(32.0, 64.0), 36.0), vec2(1260.0, 780.0))
        } else {
            (vec2(20.0, 18.0), vec2(700.0, 1060.0))
        };
        Rect::around(whole.centre(), (whole.size() - 2.0 * margin).min(most / self.size.min(1.0)))
    }

    pub fn pick<T>(self, wide: T, tall: T) -> T {
        if self.is_wide { wide } else { tall }
    }
}

/// Cuts rectangles up. Each `take` method returns a strip, and removes it and `gap` from `self`.
pub trait Split {
    fn take_top(&mut self, height: f32, gap: f32) -> Rect;
    fn take_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn take_left(&mut self, width: f32, gap: f32) -> Rect;
    fn take_right(&mut self, width: f32, gap: f32) -> Rect;
    /// Returns equal cells in reading order.
    fn grid(self, columns: usize, rows: usize, gap: f32) -> Vec<Rect>;
}

impl Split for Rect {
    fn take_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.min.x, self.min.y, self.width(), height);
        self.min.y += height + gap;
        strip
    }

    fn take_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.min.x, self.max.y - height, self.width(), height);
        self.max.y -= height + gap;
        strip
    }

    fn take_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.min.x, self.min.y, width, self.height());
        self.min.x += width + gap;
        strip
    }

    fn take_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = Rect::new(self.max.x - width, self.min.y, width, self.height());
        self.max.x -= width + gap;
        strip
    }

    fn grid(self, columns: usize, rows: usize, gap: f32) -> Vec<Rect> {
        let pitch = (self.size() + gap) / vec2(columns as f32, rows as f32);
        let corner = |index: usize| {
            self.min + pitch * vec2((index % columns) as f32, (index / columns) as f32)
        };
        (0..columns * rows).map(|index| Rect::sized(pitch - gap).moved(corner(index))).collect()
    }
}
