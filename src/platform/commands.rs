//! The parts of script commands that are the same with a window and without one.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Context, anyhow};

use super::{Stop, script::Fault};
use crate::{
    app::{App, Refusal},
    engine::{
        render::{Gpu, Quality, Renderer},
        tasks::Task,
        terminal::printable,
        ui::{Input, KeyName, KeyPress},
    },
};

/// The longest that `settle` waits, since a game may keep starting new animations.
pub const LONGEST_SETTLE: std::time::Duration = std::time::Duration::from_secs(60);

/// Compiles the theme, or a plainer one if the driver refuses it, and waits for that.
pub fn renderer_for(app: &mut App, gpu: Gpu) -> Result<Renderer, Stop> {
    loop {
        match app.themes.manager.compile_for(&gpu).finish() {
            Ok(()) => return compiled_renderer(app, gpu),
            Err(Refusal::Theme(problem)) if app.use_plainer_theme(&problem) => {}
            Err(refusal) => return Err(anyhow!(refusal).into()),
        }
    }
}

/// Makes a renderer for a theme that has been compiled for this device.
pub fn compiled_renderer(app: &mut App, gpu: Gpu) -> Result<Renderer, Stop> {
    app.set_suited_quality(Quality::suiting(&gpu));
    Ok(app.new_renderer(gpu)?)
}

pub fn apply_theme(renderer: &mut Renderer, app: &App) -> Result<(), Stop> {
    Ok(renderer.set_theme(app.theme()).map_err(|problem| anyhow!("{problem}"))?)
}

/// Presses a key. While a text field has the focus, the key also types, as a real one does.
pub fn press(app: &mut App, press: KeyPress) {
    let typed = match press.name {
        _ if app.edited_field().is_none() || press.command || press.alt => None,
        KeyName::Character(character) => Some(character),
        KeyName::Space => Some(' '),
        _ => None,
    };
    app.input(Input::Key(press));
    typed.into_iter().for_each(|character| app.input(Input::Text(character.into())));
}

pub fn cause(fault: Fault, renderer: Option<&Renderer>) {
    match fault {
        Fault::Gpu => renderer.into_iter().for_each(|renderer| renderer.gpu().destroy()),
        Fault::Task => drop(Task::spawn(|| cause(Fault::Panic, None)).finish()),
        Fault::Panic => panic!("a script asked for a panic"),
    }
}

pub fn print_state(app: &mut App) -> Result<(), Stop> {
    app.finish_background_work();
    let mut out = io::stdout().lock();
    writeln!(out, "{}", printable(app.state()))?;
    Ok(out.flush()?)
}

pub fn save_shot(app: &mut App, renderer: &mut Renderer, path: &Path) -> Result<(), Stop> {
    app.finish_background_work();
    let _marker = app.themes.manager.guard_drawing();
    apply_theme(renderer, app)?;
    let (scene, params) = app.picture();
    let picture = image::DynamicImage::from(renderer.capture(scene, &params)?).into_rgb8();
    app.themes.manager.drawn_whole();
    Ok(picture
        .save_with_format(path, image::ImageFormat::Png)
        .with_context(|| format!("cannot write {}", path.display()))?)
}
