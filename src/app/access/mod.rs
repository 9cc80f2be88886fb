//! Presents the app to a screen reader. Nothing here runs until a screen reader is listening.

mod announcements;
#[cfg(test)]
mod tests;
mod tree;

use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeUpdate};
use announcements::Announcements;
use glam::Vec2;
use tree::Tree;

use super::App;
use crate::{
    engine::{
        scene::Key,
        ui::{Input, Operation},
    },
    play::screen::NOWHERE,
};

/// What a node of the accessibility tree stands for.
#[derive(Clone, Copy)]
enum Target {
    Control(Key),
    /// A cell of the board, given as the pixel at its centre.
    Cell(Vec2),
}

/// Remembers what the screen reader has been told, and carries out its requests.
#[derive(Default)]
pub struct Narrator {
    news: Announcements,
    targets: Vec<(NodeId, Target)>,
    told: Option<TreeUpdate>,
    revision: Option<u64>,
}

impl Narrator {
    /// Returns the whole tree, or `None` if it has not changed since the last call.
    pub fn update(&mut self, app: &App) -> Option<TreeUpdate> {
        if self.revision.replace(app.scene.revision()) == Some(app.scene.revision()) {
            return None;
        }
        let update;
        (update, self.targets) = Tree::of(app, &mut self.news);
        (self.told.replace(update.clone()).as_ref() != Some(&update)).then_some(update)
    }

    pub fn act(&self, request: ActionRequest, app: &mut App) {
        let target = self.targets.iter().find(|(id, _)| *id == request.target_node);
        match (target.map(|(_, target)| *target), request.action) {
            (Some(Target::Cell(pixel)), Action::Click) => {
                Input::click(pixel)
                    .into_iter()
                    .chain([Input::PointerMoved(NOWHERE)])
                    .for_each(|it| app.input(it));
            }
            (Some(Target::Control(key)), action) => {
                let operation = match (action, request.data) {
                    (Action::Focus, _) => Operation::Focus,
                    (Action::Click, _) => Operation::Activate,
                    (Action::Increment, _) => Operation::Step(true),
                    (Action::Decrement, _) => Operation::Step(false),
                    (_, Some(ActionData::Value(text))) => Operation::Write(text.into()),
                    (_, Some(ActionData::NumericValue(it))) => Operation::Slide(it as f32 / 100.0),
                    _ => return,
                };
                app.power.wake();
                app.stack.top_mut().operate_control(key, operation, &mut app.cx);
                app.refresh();
            }
            _ => {}
        }
    }
}
