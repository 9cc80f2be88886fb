//! Runs a script on a virtual clock. No GPU is touched until the first `shot`.

use std::time::Duration;

use super::{
    Script, Stop,
    commands::{self, LONGEST_SETTLE},
    pacing::evenly_within,
    script::Command,
};
use crate::{
    app::{App, FrameRecord},
    engine::{
        render::{Gpu, Renderer},
        ui::Input,
    },
};

pub fn run_headless(mut app: App, script: Script, hz: f64) -> Result<(), Stop> {
    app.finish_tasks();
    let mut driver = Headless { app, hz, renderer: None };
    driver.pass(Duration::ZERO);
    for command in script {
        driver.run(command?)?;
        if driver.app.has_quit() {
            break;
        }
    }
    driver.app.finish_background_work();
    driver.app.finish_posting();
    Ok(())
}

struct Headless {
    app: App,
    /// The rate of the display that the script pretends to have.
    hz: f64,
    renderer: Option<Renderer>,
}

impl Headless {
    fn run(&mut self, command: Command) -> Result<(), Stop> {
        self.app.finish_tasks();
        self.follow_ambient_limit();
        let app = &mut self.app;
        match command {
            Command::Key(press) => commands::press(app, press),
            Command::Inputs(inputs) => inputs.into_iter().for_each(|input| app.input(input)),
            Command::Pad(button) => app.pad(button, false),
            Command::Touch(touch) => app.touch(touch),
            Command::Resize(size) => app.input(Input::Resized(size)),
            Command::OpenBox => app.open_box(),
            Command::Drop(path) => app.drop_file(&path),
            Command::Power(source) => app.power.source = source,
            Command::Wait(mut left) => {
                while !left.is_zero() {
                    left -= self.pass(left);
                }
            }
            Command::Settle => {
                let mut left = LONGEST_SETTLE;
                self.app.double_click.end();
                self.app.finish_background_work();
                while !self.app.animation_left().min(left).is_zero() {
                    left -= self.pass(self.app.animation_left().min(left));
                }
            }
            Command::Shot(path) => {
                self.renderer.take_if(|renderer| renderer.gpu().is_lost());
                let renderer = match &mut self.renderer {
                    Some(renderer) => renderer,
                    none => none.insert(commands::renderer_for(app, Gpu::offscreen()?)?),
                };
                commands::save_shot(app, renderer, &path)?;
            }
            Command::Fault(fault) => commands::cause(fault, self.renderer.as_ref()),
            Command::State => commands::print_state(app)?,
            Command::Quit => app.quit(),
        }
        Ok(())
    }

    fn follow_ambient_limit(&mut self) {
        let limit = self.app.ambient_limit();
        self.app.display.refresh_hz = limit.map_or(self.hz, |it| evenly_within(self.hz, it));
    }

    /// Advances the clock by one frame, or by `most` if that is shorter. Returns the time passed.
    fn pass(&mut self, most: Duration) -> Duration {
        self.follow_ambient_limit();
        let frame = Duration::from_nanos((1e9 / self.app.display.refresh_hz).ceil() as u64);
        let step = frame.min(most);
        self.app.advance(step);
        if self.app.needs_frame() {
            self.app.frame_drawn(FrameRecord::default());
        }
        step
    }
}
