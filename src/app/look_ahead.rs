//! Guesses which screens come next, so that the renderer can prepare them before they are opened.

use std::sync::Arc;

use glam::UVec2;

use super::App;
use crate::{
    engine::{
        render::{CompiledTheme, Renderer},
        scene::{Key, Node},
        tasks,
    },
    play::{screen::OpenScreen, view::BOARD},
};

/// The focus must rest for this many steps before anything is opened for it, so that a pointer
/// that crosses a menu starts no work.
const STEPS_AT_REST: u32 = 2;

/// The guesses for one renderer. The screens that it opens are never put on the stack, and get
/// neither input nor events. A driver calls [`Self::step`] between frames.
#[derive(Default)]
pub struct LookAhead {
    aim: Option<Aim>,
    /// The number of steps since the aim changed.
    steps: u32,
    screens: Vec<OpenScreen>,
    /// How many of `screens` have been described to the renderer.
    described: usize,
    /// The count of ended tasks when the screens were last described. A task may bring pictures.
    ended_tasks: u64,
    /// Whether the page that going back leads to has been described to the renderer.
    has_way_back: bool,
    /// Whether the effects of the board's game have been described to the renderer.
    has_effects: bool,
    is_renderer_busy: bool,
    /// The last page that was described to the renderer as it came in, and whether the renderer is
    /// still at work on it. A page in flight is partly out of sight, so no frame asks for all of it.
    arriving: Option<(Key, bool)>,
}

/// Everything that the guesses depend on.
#[derive(Clone, Copy, PartialEq)]
struct Aim {
    screen: Key,
    focus: Option<Key>,
    /// Whether a run has ended, so that its result is about to open.
    is_finished: bool,
    size: UVec2,
    /// The theme's address, which is only compared.
    theme: *const CompiledTheme,
}

impl LookAhead {
    /// Does one small piece of the work, which fits beside a frame. Returns whether there is more.
    /// It rests during a race and during the opening, in which nothing may delay a frame.
    pub fn step(&mut self, app: &App, renderer: &mut Renderer) -> bool {
        let session = app.stack.top().session();
        let is_finished = session.is_some_and(|it| it.status().phase.is_finished());
        if app.is_racing() && !is_finished || app.is_box_opening() || renderer.is_starting() {
            *self = Self::default();
            return false;
        }
        let (top, cx) = (app.stack.top(), &app.cx);
        let (size, theme) = (cx.viewport.pixels, Arc::as_ptr(app.theme()));
        let aim = Aim { screen: top.key, focus: top.focused(), is_finished, size, theme };
        if self.aim.replace(aim) != Some(aim) {
            *self = Self { aim: Some(aim), arriving: self.arriving, ..Self::default() };
        }
        if !renderer.is_finished() {
            return true;
        }
        match &mut self.arriving {
            Some((key, is_busy)) if *key == top.key && *is_busy => {
                *is_busy = renderer.prepare_expected(&app.scene);
                return true;
            }
            Some((key, _)) if *key == top.key => {}
            arriving => {
                renderer.expect(top.preview(cx));
                *arriving = Some((top.key, true));
                return true;
            }
        }
        self.steps = self.steps.saturating_add(1);
        if self.steps <= STEPS_AT_REST {
            if self.steps == STEPS_AT_REST {
                (self.screens, self.ended_tasks) = (top.next_screens(cx), tasks::ended());
            }
            return true;
        }
        if self.described == self.screens.len() && self.ended_tasks != tasks::ended() {
            (self.described, self.ended_tasks) = (0, tasks::ended());
        }
        if let Some(screen) = self.screens.get(self.described) {
            renderer.expect(screen.preview(cx));
            (self.described, self.is_renderer_busy) = (self.described + 1, true);
        } else if self.is_renderer_busy {
            self.is_renderer_busy = renderer.prepare_expected(&app.scene);
        } else if !std::mem::replace(&mut self.has_effects, true)
            && let Some(effects) = top.session().map(|it| it.effects()).filter(|it| !it.is_empty())
        {
            let mut screen = top.preview(cx);
            add_to_board(&mut screen, &effects);
            renderer.expect(screen);
            self.is_renderer_busy = true;
        } else if !std::mem::replace(&mut self.has_way_back, true)
            && let Some(page) = app.stack.page_beneath().filter(|_| top.is_menu)
        {
            renderer.expect(page.preview(cx));
            self.is_renderer_busy = true;
        } else {
            return false;
        }
        true
    }
}

/// Hangs the effects from a screen's board, where they get the size at which they will be shown.
fn add_to_board(node: &mut Node, effects: &[Node]) {
    if node.key == BOARD {
        let copy = |(index, effect): (usize, &Node)| effect.clone().within(BOARD.at(index));
        node.children.extend(effects.iter().enumerate().map(copy));
    } else {
        node.children.iter_mut().for_each(|child| add_to_board(child, effects));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        app::tests::rig::Rig,
        engine::{locale::Language, render::Gpu},
    };

    #[test]
    fn the_screen_that_the_focus_leads_to_is_prepared_and_guessing_changes_nothing() {
        let gpu = Gpu::offscreen().unwrap();
        // Returns the state after opening the first game, and the uploads that opening it took.
        let open_first_game = |looks_ahead: bool| {
            let mut app = Rig::new(UVec2::new(480, 270), Language::ENGLISH);
            app.key("Right");
            let mut renderer = app.new_renderer(gpu.clone()).unwrap();
            let draw = |app: &mut App, renderer: &mut Renderer| {
                app.finish_background_work();
                let (scene, params) = app.picture();
                renderer.capture(scene, &params).unwrap();
                renderer.work().uploads
            };
            draw(&mut app, &mut renderer);
            let mut look_ahead = LookAhead::default();
            while looks_ahead && look_ahead.step(&app, &mut renderer) {}
            let before = draw(&mut app, &mut renderer);
            app.key("Enter");
            app.pass(0.05);
            let uploads = draw(&mut app, &mut renderer) - before;
            (app.state(), uploads)
        };
        let ((state, unprepared), (same, prepared)) =
            (open_first_game(false), open_first_game(true));
        assert_eq!(state, same);
        // What a screen adds only once it has been shown cannot be prepared.
        assert!(prepared * 3 < unprepared, "{unprepared} and {prepared}");
    }
}
