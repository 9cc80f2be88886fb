//! Runs a script in a window, in real time, alongside real input.

use std::{
    sync::mpsc::{self, Receiver, TryRecvError},
    thread,
    time::{Duration, Instant},
};

use glam::UVec2;
use winit::dpi::PhysicalSize;

use super::{OpenWindow, Waker};
use crate::platform::{
    Script, Stop,
    commands::{self, LONGEST_SETTLE},
    script::Command,
};

/// How long `resize` waits for the new size, which a window manager may never grant.
const LONGEST_RESIZE: Duration = Duration::from_secs(1);
/// How long commands may run in a row before frames and real input get their turn.
const LONGEST_TURN: Duration = Duration::from_millis(8);

#[derive(Clone, Copy)]
enum Awaited {
    /// The game's first picture, which a window that is hidden from the start does not wait for.
    Start,
    Time,
    Rest,
    Size(UVec2),
}

pub struct Scripted {
    commands: Receiver<Result<Command, Stop>>,
    /// What the script is waiting for, if anything, and when to stop waiting.
    awaited: Option<(Awaited, Instant)>,
}

impl Scripted {
    pub fn start(script: Script, waker: Waker) -> Self {
        let (sender, commands) = mpsc::sync_channel(256);
        thread::spawn(move || {
            // The second `Quit` answers the question that is asked if the run cannot be saved.
            for command in script.chain([Ok(Command::Quit), Ok(Command::Quit)]) {
                if sender.send(command).is_err() {
                    break;
                }
                waker.wake();
            }
        });
        Self { commands, awaited: Some((Awaited::Start, Instant::now() + LONGEST_SETTLE)) }
    }

    /// Runs the commands that are due. Returns when to call this again, if at all.
    pub fn proceed(&mut self, open: &mut OpenWindow) -> Result<Option<Instant>, Stop> {
        let turn_ends = Instant::now() + LONGEST_TURN;
        while !open.app.has_quit() {
            let now = Instant::now();
            if let Some((awaited, deadline)) =
                self.awaited.take().filter(|&(_, deadline)| now < deadline)
            {
                let is_there = match awaited {
                    Awaited::Start => open.graphics.has_started() || open.is_hidden,
                    Awaited::Time => false,
                    Awaited::Rest => open.app.animation_left().is_zero() && !open.is_behind(),
                    Awaited::Size(size) => open.app.window_size() == size,
                };
                if !is_there {
                    self.awaited = Some((awaited, deadline));
                    return Ok(Some(deadline));
                }
            }
            if now > turn_ends {
                return Ok(Some(now));
            }
            match self.commands.try_recv() {
                Ok(command) => self.run(command?, open)?,
                Err(TryRecvError::Empty | TryRecvError::Disconnected) => break,
            }
        }
        Ok(None)
    }

    fn run(&mut self, command: Command, open: &mut OpenWindow) -> Result<(), Stop> {
        open.catch_up();
        let mut wait = |awaited, most| self.awaited = Some((awaited, Instant::now() + most));
        match command {
            Command::Key(press) => commands::press(&mut open.app, press),
            Command::Inputs(inputs) => inputs.into_iter().for_each(|input| open.app.input(input)),
            Command::Pad(button) => open.app.pad(button, false),
            Command::Touch(touch) => open.app.touch(touch),
            Command::OpenBox => open.app.open_box(),
            Command::Drop(path) => open.app.drop_file(&path),
            Command::Power(source) => open.app.power.source = source,
            Command::Wait(time) => wait(Awaited::Time, time),
            Command::Settle => {
                open.app.double_click.end();
                open.app.finish_background_work();
                wait(Awaited::Rest, LONGEST_SETTLE);
            }
            Command::Resize(size) => {
                let size = size.max(UVec2::ONE);
                match open.window.request_inner_size(PhysicalSize::new(size.x, size.y)) {
                    Some(granted) => open.resized(granted)?,
                    None => wait(Awaited::Size(size), LONGEST_RESIZE),
                }
            }
            Command::Shot(path) => {
                let renderer = open.graphics.renderer_now(&mut open.app)?;
                commands::save_shot(&mut open.app, renderer, &path)?;
            }
            Command::Fault(fault) => commands::cause(fault, open.graphics.renderer()),
            Command::State => {
                open.follow_monitor();
                open.follow_fullscreen();
                commands::print_state(&mut open.app)?;
            }
            Command::Quit => {
                open.app.finish_posting();
                open.app.quit();
            }
        }
        Ok(())
    }
}
