//! Fits a label's text into its frame.

use std::{
    hash::{Hash, Hasher},
    sync::Arc,
};

use glam::{Vec2, vec2};
use glyphon::Buffer;

use super::phrases;
use crate::engine::{
    render::typesetter::{Setting, Typesetter},
    scene::{Align, Content, Item, Text, Wording},
};

/// Everything that a label's pixels depend on.
#[derive(Clone, PartialEq)]
pub struct LabelSpec {
    pub text: Arc<Text>,
    value: f32,
    unit: f32,
}

impl Eq for LabelSpec {}

impl Hash for LabelSpec {
    /// Hashes only the parts in which labels most often differ.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        if let Wording::Fixed(words) = &self.text.wording {
            words.hash(hasher);
        }
        (self.value as i32, self.unit.to_bits()).hash(hasher);
    }
}

impl LabelSpec {
    pub fn of(item: &Item) -> Option<Self> {
        let Content::Text(text) = &item.content else { return None };
        Some(Self { text: text.clone(), value: item.value, unit: item.placement.unit })
    }
}

pub struct Shaped {
    pub buffer: Buffer,
    /// The offset from the node's origin to the buffer's, in pixels.
    pub offset: Vec2,
}

impl Shaped {
    pub fn new(LabelSpec { text, value, unit }: &LabelSpec, typesetter: &mut Typesetter) -> Self {
        const SMALLEST: f32 = 3.0;
        let (unit, words) = (*unit, text.wording.spell(*value));
        let words = if text.wraps {
            phrases::keep_together(&words, typesetter.writing).into()
        } else {
            words
        };
        let frame = text.frame.scaled(unit);
        let mut setting = Setting {
            size: (text.size * unit).max(SMALLEST),
            weight: text.weight,
            is_heading: text.is_heading(),
            tracking: text.tracking,
            wrap: text.wraps.then_some((frame.width().max(1.0), text.align)),
        };
        loop {
            let buffer = typesetter.set(&words, &setting);
            let size = size_of_lines(&buffer);
            let excess =
                if text.wraps { (size.y / frame.height()).sqrt() } else { size.x / frame.width() };
            if excess <= 1.0 || setting.size <= SMALLEST {
                let (buffer, indent) = balanced(buffer, text, &words, setting, typesetter);
                let shares =
                    vec2(if text.wraps { 0.0 } else { text.align.share() }, text.anchor.share());
                let offset = frame.min + (frame.size() - size) * shares + vec2(indent, 0.0);
                return Self { buffer, offset };
            }
            setting.size = (setting.size / excess.max(1.03)).max(SMALLEST);
        }
    }
}

/// Returns the width of the longest line and the height of all of them, in pixels.
pub fn size_of_lines(buffer: &Buffer) -> Vec2 {
    let ends = buffer.layout_runs().map(|run| vec2(run.line_w, run.line_top + run.line_height));
    ends.fold(Vec2::ZERO, Vec2::max)
}

/// Evens out two wrapped lines, so that the second is not one stray word. Returns the indent too.
fn balanced(
    buffer: Buffer,
    text: &Text,
    words: &str,
    setting: Setting,
    typesetter: &mut Typesetter,
) -> (Buffer, f32) {
    let widths: Vec<f32> = buffer.layout_runs().map(|run| run.line_w).collect();
    let (Some((room, align)), &[first, second]) = (setting.wrap, widths.as_slice()) else {
        return (buffer, 0.0);
    };
    let narrower = (first + second) * 0.6 + setting.size;
    if narrower >= room || text.anchor == Align::Start || words.contains('\n') {
        return (buffer, 0.0);
    }
    let even = typesetter.set(words, &Setting { wrap: Some((narrower, align)), ..setting });
    if even.layout_runs().count() == 2 {
        (even, (room - narrower) * align.share())
    } else {
        (buffer, 0.0)
    }
}
