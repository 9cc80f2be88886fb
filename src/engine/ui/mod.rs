//! `engine/ui` draws controls and turns input into their actions, whatever screen they are on.
//!
//! ```ignore
//! form.button(form.key("play"), place, Button::new(name, Action::Play).shortcut(KeyName::Enter));
//! let reaction = focus.shortcut(KeyName::Enter.into(), &form.controls); // It holds `Action::Play`.
//! ```

mod button;
pub mod cabinet;
mod focus;
mod form;
pub mod icons;
mod input;
mod keymap;
mod label;
mod layout;
pub mod plates;
mod tool_button;
mod widgets;

pub use button::{Button, CapStyle};
pub use focus::{Focus, Operation, Reaction};
pub use form::{Behaviour, Control, Form};
pub use input::{Arrow, Input, InputResult, KeyName, KeyPress};
pub use keymap::{Cap, Keymap, PadButton};
pub use label::{Label, label};
pub use layout::{Split, Viewport};
pub use plates::panel;
pub use tool_button::ToolButton;
pub use widgets::{focus_ring, gauge_bars, meter};
