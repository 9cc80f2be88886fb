//! The retained scene graph. Screens describe what should be there as a tree of [`Node`]s, the
//! scene works out the smallest [`SceneDiff`], and nothing else ever changes it.

mod color;
mod content;
mod damage;
mod diff;
mod draw_list;
mod figure;
mod graph;
mod key;
mod motion;
mod node;
mod paint;
mod pose;
mod rect;
mod roles;
mod sounds;
mod stripes;
#[cfg(test)]
mod tests;

pub use color::Color;
pub use content::{Align, Burst, Content, Text, Weight, Wording, grouped_digits};
pub use damage::Damage;
pub use diff::{Change, SceneDiff};
pub use draw_list::Item;
pub use figure::{Corner, Figure, Layer, Material, Outline, Sprite, Style};
pub use graph::Scene;
pub use key::Key;
pub use motion::{Ease, Motion, Timing, Timings};
pub use node::{Node, Transition};
pub use paint::{Art, Paint};
pub use pose::{Pose, Property};
pub use rect::Rect;
pub use roles::{PieceRole, Role, RoleSet, Roles};
pub use sounds::{Cue, Music, Sound};
