//! The retained scene graph. Screens describe what should be there as a tree of [`Node`]s, the
//! scene works out the smallest [`SceneDiff`], and nothing else ever changes it.
//!
//! A node keeps its [`Key`] from one description to the next, and names roles instead of colours.
//!
//! ```ignore
//! let disc = Figure::new([Outline::circle(Vec2::ZERO, 20.0).fill(Paint::Tile)]);
//! let describe = |x| vec![Node::figure(Key::new("disc"), disc.clone()).at(vec2(x, 50.0))];
//! scene.apply(scene.diff(describe(50.0))); // The diff is one `Change::Insert`.
//! scene.apply(scene.diff(describe(90.0))); // The diff is one `Change::Rest`.
//! let (list, damage) = scene.draw_list();
//! ```

mod cells;
mod color;
mod content;
mod cutout;
mod damage;
mod diff;
mod draw_list;
mod effect;
mod figure;
mod graph;
mod idle;
mod interface_parts;
mod key;
mod layer;
mod lens;
mod lettering;
mod memo;
mod motion;
mod node;
mod paint;
mod pose;
mod rect;
mod roles;
mod sounds;
mod speeds;
mod sprite;
mod stripes;
#[cfg(test)]
mod tests;
mod tint;

pub use cells::{Bend, Cells};
pub use color::Color;
pub use content::{Align, Burst, Content, Text, Weight, Wording};
pub use cutout::{Cutout, Triangle};
pub use damage::Damage;
pub use diff::{Change, SceneDiff};
pub use draw_list::Item;
pub use effect::{Effect, EffectRole, PlayEvent, PlayEventKind};
pub use figure::{Figure, Part};
pub use graph::Scene;
pub use idle::Idle;
pub use key::Key;
pub use layer::{Corner, Layer, Material, Outline, Style};
pub use lens::Lens;
pub use lettering::Lettering;
pub use memo::Memo;
pub use motion::{Ease, Motion, Timing, Timings};
pub use node::{Node, Transition};
pub use paint::{Art, ArtKind, Paint};
pub use pose::{Pose, Property};
pub use rect::Rect;
pub use roles::{PieceRole, Role, RoleSet, Roles, WordRole};
pub use sounds::{Cue, Music, Sound};
pub use speeds::SpeedsOf;
pub use sprite::Sprite;
pub use tint::Tint;
