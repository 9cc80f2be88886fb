//! The `state` command.

use glam::Vec2;
use serde_json::{Value, json};

use super::App;
use crate::{
    play::{session::Session, tray::Grid},
    rules::{MedalTargets, Progress, share},
    screens::Stakes,
};

pub fn state(app: &App) -> Value {
    let (top, viewport) = (app.stack.top(), app.cx.viewport);
    let control = |(name, rect, is_focused): (&str, crate::engine::scene::Rect, bool)| {
        let centre = (rect.centre() * viewport.unit).round().as_ivec2();
        json!({ "name": name, "x": centre.x, "y": centre.y, "focused": is_focused })
    };
    let mut state = json!({
        "screen": app.stack.page().name,
        "dialog": top.is_dialog.then_some(top.name),
        "theme": app.theme().theme.name,
        "params": app.themes.param_report(&app.cx),
        "language": app.cx.words.language().to_string(),
        "window": viewport.pixels.to_array(),
        "fullscreen": app.is_fullscreen(),
        "refresh_hz": (app.display.refresh_hz * 100.0).round() / 100.0,
        "quality": app.conditions().quality.name(),
        "power": <&str>::from(app.power.source),
        "muted": app.cx.settings.muted,
        "music": music_state(app),
        "animating": !app.animation_left().is_zero(),
        "frames": app.statistics.frames,
        "missed_frames": app.statistics.missed,
        "nodes": app.scene.len(),
        "gears": app.timeline.len(),
        "rival": null,
        "notices": app.notices.texts(),
        "controls": top.controls().into_iter().map(control).collect::<Vec<_>>(),
    });
    let run = app.stack.session().into_iter().flat_map(|(session, board, is_covered)| {
        let of_course = app.cx.course_of(session.setup()).map(|it| it.report(session.setup()));
        let of_run = run_state(app, session, board.place(&app.cx).1, is_covered);
        [of_run, session.report(), of_course.unwrap_or_default(), board.race_report(&app.cx)]
    });
    for part in run.chain([top.report(&app.cx)]) {
        if let (Value::Object(state), Value::Object(fields)) = (&mut state, part) {
            state.extend(fields);
        }
    }
    state
}

fn music_state(app: &App) -> Value {
    let (music, intensity) = (app.stack.music(&app.cx), app.sound.intensity.level());
    let layers = app.sound.arrangement(music).map(|music| music.layers_at(intensity));
    json!({
        "intensity": (f64::from(intensity) * 1000.0).round() / 1000.0,
        "layers": layers.unwrap_or_default(),
    })
}

fn run_state(app: &App, session: &dyn Session, grid: Grid, is_covered: bool) -> Value {
    let (setup, status) = (session.setup(), session.status());
    let drawn = session.pieces().into_iter().filter_map(|piece| app.scene.origin(piece));
    let stakes = Stakes::of(setup, &app.cx);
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

fn to_thousandths(pixel: Vec2) -> [f64; 2] {
    pixel.to_array().map(|part| (f64::from(part) * 1000.0).round() / 1000.0)
}
