//! Lets any input cut the opening of the box short.

use std::time::Duration;

use super::HURRY;
use crate::{
    engine::{scene::Scene, timeline::Timeline, ui::Input},
    screens::Home,
};

/// For this long before the end, the home screen is near enough to its place to be aimed at.
const NEARLY_OPEN: Duration = Duration::from_millis(250);

/// Hurries the opening if the player has done anything. Returns whether that is all that the
/// input does, as with a click on a control that cannot be seen yet.
pub fn skip(input: &Input, scene: &Scene, timeline: &mut Timeline) -> bool {
    let is_deliberate = matches!(
        input,
        Input::Key(_) | Input::Text(_) | Input::PointerDown | Input::RightClick | Input::Wheel(_)
    );
    if !(is_deliberate && Home::is_opening(scene)) {
        return false;
    }
    let is_blind = *input == Input::PointerDown && timeline.remaining() > NEARLY_OPEN;
    timeline.hurry(HURRY);
    is_blind
}
