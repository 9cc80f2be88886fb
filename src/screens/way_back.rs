//! Where leaving a run leads: to the course that it is part of, or else to its game's menu.

use super::choose::Choose;
use crate::{
    play::screen::{Context, OpenScreen, Request},
    rules::Setup,
};

/// Returns the message id for a button that leads back from a run of this setup.
pub fn name(setup: &Setup, cx: &Context) -> &'static str {
    cx.course_of(setup).map_or_else(|| Choose::name_for(setup), |course| course.name())
}

pub fn screen(setup: &Setup, cx: &Context) -> OpenScreen {
    match cx.course_of(setup) {
        Some(course) => course.screen(setup, cx),
        None => Choose::offering(setup, cx),
    }
}

/// Closes whatever is open, and opens the screen that offers this setup.
pub fn open(setup: &Setup, cx: &mut Context) {
    cx.request(Request::FromHome(Some(screen(setup, cx))));
}
