//! The `state` command.

use glam::Vec2;
use serde_json::{Value, json};

use super::App;
use crate::{
    play::{session::Session, tray::Grid},
    rules::{MedalTargets, Progress, share},
    screens::Stakes,
};

impl App {
    pub fn state(&self) -> Value {
        let (top, viewport) = (self.stack.top(), self.cx.viewport);
        let control = |(name, rect, is_focused): (&str, crate::engine::scene::Rect, bool)| {
            let centre = (rect.centre() * viewport.unit).round().as_ivec2();
            json!({ "name": name, "x": centre.x, "y": centre.y, "focused": is_focused })
        };
        let mut state = json!({
            "screen": self.stack.page().name,
            "dialog": top.is_dialog.then_some(top.name),
            "theme": self.theme().theme.name,
            "params": self.param_report(),
            "language": self.cx.words.language().to_string(),
            "window": viewport.pixels.to_array(),
            "fullscreen": self.is_fullscreen(),
            "refresh_hz": (self.display.refresh_hz * 100.0).round() / 100.0,
            "quality": self.quality().name(),
            "muted": self.cx.settings.muted,
            "animating": !self.animation_left().is_zero(),
            "frames": self.statistics.frames,
            "missed_frames": self.statistics.missed,
            "nodes": self.scene.len(),
            "gears": self.timeline.len(),
            "notices": self.notices.texts(),
            "controls": top.controls().into_iter().map(control).collect::<Vec<_>>(),
        });
        let run = self.stack.session().into_iter().flat_map(|(session, board, is_covered)| {
            [self.run_state(session, board.place(&self.cx).1, is_covered), session.report()]
        });
        for part in run.chain([top.report(&self.cx)]) {
            if let (Value::Object(state), Value::Object(fields)) = (&mut state, part) {
                state.extend(fields);
            }
        }
        state
    }

    fn run_state(&self, session: &dyn Session, grid: Grid, is_covered: bool) -> Value {
        let (setup, status) = (session.setup(), session.status());
        let drawn = session.pieces().into_iter().filter_map(|piece| self.scene.origin(piece));
        let stakes = Stakes::of(setup, &self.cx);
        let next_medal = stakes.next(status).map(|(medal, target)| {
            let is_any = target == Progress::Moves(MedalTargets::ANY_SOLUTION);
            json!({ "medal": medal, "target": (!is_any).then_some(target.number()) })
        });
        json!({
            "game": setup.game,
            "mode": setup.mode,
            "seed": setup.seed,
            "code": share::encode(setup).ok(),
            "tick": status.tick,
            "phase": if is_covered && !status.phase.is_finished() { json!("paused") } else { json!(status.phase) },
            "assisted": status.is_assisted,
            "medal": stakes.earned(status),
            "next_medal": next_medal,
            "grid": { "x": grid.origin.x, "y": grid.origin.y, "pitch": grid.pitch },
            "drawn": drawn.map(to_thousandths).collect::<Vec<_>>(),
        })
    }
}

fn to_thousandths(pixel: Vec2) -> [f64; 2] {
    pixel.to_array().map(|part| (f64::from(part) * 1000.0).round() / 1000.0)
}
