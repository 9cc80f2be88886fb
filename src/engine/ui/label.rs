use crate::engine::scene::{Align, Art, Key, Node, Paint, Rect, Text, Weight, Wording};

/// Builds a text node. It starts as one line, at the left and half-way up its frame.
pub struct Label(Text);

pub fn label(text: impl Into<String>, size: f32) -> Label {
    Label(Text {
        wording: Wording::Fixed(text.into()),
        frame: Rect::EMPTY,
        size,
        weight: Weight::Regular,
        paint: Paint::Text,
        align: Align::Start,
        anchor: Align::Centre,
        wraps: false,
        tracking: 0.0,
        part_of: None,
    })
}

impl Label {
    /// Shows the node's value in place of the text.
    pub fn counter(self) -> Self {
        Self(Text { wording: Wording::Counter, ..self.0 })
    }

    pub fn bold(self) -> Self {
        Self(Text { weight: Weight::Bold, ..self.0 })
    }

    pub fn heavy(self) -> Self {
        Self(Text { weight: Weight::Heavy, ..self.0 })
    }

    pub fn paint(self, paint: Paint) -> Self {
        Self(Text { paint, ..self.0 })
    }

    pub fn quiet(self) -> Self {
        self.paint(Paint::TextQuiet)
    }

    pub fn accent(self) -> Self {
        self.paint(Paint::Accent)
    }

    pub fn align(self, align: Align) -> Self {
        Self(Text { align, ..self.0 })
    }

    pub fn centred(self) -> Self {
        self.align(Align::Centre)
    }

    pub fn right(self) -> Self {
        self.align(Align::End)
    }

    /// Lets the text break into lines, which `anchor` aligns vertically in the frame.
    pub fn wrapped(self, anchor: Align) -> Self {
        Self(Text { wraps: true, anchor, ..self.0 })
    }

    pub fn tracked(self, tracking: f32) -> Self {
        Self(Text { tracking, ..self.0 })
    }

    /// Leaves the text out wherever a pack replaces `art` with a picture.
    pub fn part_of(self, art: Art) -> Self {
        Self(Text { part_of: Some(art), ..self.0 })
    }

    pub fn node(self, key: Key, frame: Rect) -> Node {
        Node::text(key, Text { frame, ..self.0 })
    }
}
