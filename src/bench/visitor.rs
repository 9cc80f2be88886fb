//! Makes the input that moves between screens, finding controls by their names as a player does.

use glam::vec2;
use serde_json::Value;

use crate::{
    app::App,
    engine::ui::{Input, KeyName},
};

pub fn key(name: KeyName) -> Vec<Input> {
    vec![Input::Key(name.into())]
}

/// Returns a click on the control that `message` names, or `None` if there is no such control.
pub fn click(app: &App, message: &str) -> Option<Vec<Input>> {
    let name = app.words().get(message);
    click_where(app, |control| control == name)
}

pub fn click_where(app: &App, has_name: impl Fn(&str) -> bool) -> Option<Vec<Input>> {
    let state = app.state();
    let is_it = |control: &&Value| control["name"].as_str().is_some_and(&has_name);
    let control = state["controls"].as_array()?.iter().find(is_it)?;
    Some(Input::click(vec2(control["x"].as_f64()? as f32, control["y"].as_f64()? as f32)).into())
}

/// Returns the input for one step towards the home screen, or `None` if the app is already there.
pub fn step_home(app: &App) -> Option<Vec<Input>> {
    (app.state()["screen"] != "home")
        .then(|| click(app, "home").unwrap_or_else(|| key(KeyName::Escape)))
}
