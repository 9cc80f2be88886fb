//! A course is a series of runs in any games, in which each result leads to the next run.

use serde_json::Value;

use super::{Context, OpenScreen};
use crate::{
    engine::scene::{Music, Paint},
    rules::Setup,
};

/// A screen begins a course by putting it in [`Context::course`] before it starts a run. The course
/// lasts until the home screen is on view again, and it affects only the runs that it `has`.
pub trait Course {
    /// Returns the id of the message that names the course, for the buttons that lead back to it.
    fn name(&self) -> &'static str;

    fn has(&self, setup: &Setup) -> bool;

    /// Returns the course's own screen, as it should open after a run of `setup`.
    fn screen(&self, setup: &Setup, cx: &Context) -> OpenScreen;

    /// Returns where the main button of a result leads. With `None`, it offers another go.
    fn onward(&self, setup: &Setup, is_won: bool, cx: &Context) -> Option<Onward>;

    /// Returns the fields that the course adds to the `state` command during a run of `setup`.
    fn report(&self, _setup: &Setup) -> Value {
        Value::Null
    }

    /// Returns the music that takes the place of the game's own, if there is any.
    fn music(&self, _setup: &Setup) -> Option<Music> {
        None
    }

    /// Returns the lining of the result's drawer, or `None` for the usual one.
    fn lining(&self, _setup: &Setup) -> Option<Paint> {
        None
    }

    /// Returns the colour of the light that falls round the board, if there is any.
    fn light(&self, _setup: &Setup) -> Option<Paint> {
        None
    }
}

/// The main button of a result.
#[derive(Clone)]
pub struct Onward {
    /// The id of the message on the button.
    pub label: &'static str,
    /// The run that the button starts. With `None`, it opens the course's own screen.
    pub run: Option<Setup>,
}
