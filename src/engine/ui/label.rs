use crate::engine::{
    locale::DigitGroups,
    scene::{Align, Art, Key, Node, Paint, Rect, Text, Weight, Wording},
};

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
    pub fn counter(self, groups: DigitGroups) -> Self {
        Self(Text { wording: Wording::Counter(groups), ..self.0 })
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

    /// Returns about how wide the text is on one line, in points. No font is consulted.
    pub fn rough_width(&self) -> f32 {
        let ems = |character: char| match character {
            ' ' | '.' | ',' | ':' => 0.3,
            'a'..='z' => 0.56,
            _ if character.is_ascii() => 0.68,
            _ => 1.0,
        };
        let text = self.0.wording.spell(0.0);
        text.chars().map(|it| ems(it) + self.0.tracking).sum::<f32>() * self.0.size
    }

    /// Chooses a smaller size for large text that would be wider than `width` points. The text stays
    /// at least as large as ordinary text.
    pub fn fitted(self, width: f32) -> Self {
        const ORDINARY: f32 = 15.0;
        let fitting = (self.0.size * width / self.rough_width().max(1.0)).floor();
        Self(Text { size: fitting.max(ORDINARY).min(self.0.size), ..self.0 })
    }

    /// Leaves the text out wherever a pack replaces `art` with a picture.
    pub fn part_of(self, art: Art) -> Self {
        Self(Text { part_of: Some(art), ..self.0 })
    }

    pub fn node(self, key: Key, frame: Rect) -> Node {
        Node::text(key, Text { frame, ..self.0 })
    }
}
