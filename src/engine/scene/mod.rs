//! The retained scene graph. Screens describe what should be there as a tree of [`Node`]s, the
//! scene works out the smallest [`SceneDiff`], and nothing else ever changes it.

mod content;
mod damage;
mod diff;
mod draw_list;
mod figure;
mod graph;
mod key;
mod node;
mod pose;
mod rect;
mod roles;
mod sounds;
mod stripes;
#[cfg(test)]
mod tests;

pub use content::{Align, Burst, Content, Text, Weight, Wording, grouped_digits};
pub use damage::Damage;
pub use diff::{Change, SceneDiff};
pub use draw_list::Item;
pub use figure::{Corner, Figure, Layer, Outline, Sprite, Style};
pub use graph::Scene;
pub use key::Key;
pub use node::{Node, Transition};
pub use pose::{Pose, Property};
pub use rect::Rect;
pub use roles::{Art, Ease, Material, Motion, Paint, Timing, Timings};
pub use sounds::{Cue, Music, Sound};
