//! The kinds of device that a hint for controls can name.

use strum::IntoStaticStr;

/// Every message can choose its wording by `$device`, which is one of these in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Device {
    #[default]
    Mouse,
    Touch,
    Keyboard,
    Pad,
}
