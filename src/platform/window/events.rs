//! Translates winit's window events into the app's input.

use std::time::Instant;

use glam::{UVec2, Vec2, vec2};
use winit::{
    dpi::{PhysicalPosition, PhysicalSize},
    event::{ElementState, Ime, KeyEvent, MouseButton, TouchPhase, WindowEvent},
};

use super::{OpenWindow, monitors};
use crate::{
    app::{self, Touch},
    engine::ui::Input,
    platform::{Stop, keys},
    play::screen::NOWHERE,
    store::WindowSize,
};

fn pixel(position: PhysicalPosition<f64>) -> Vec2 {
    vec2(position.x as f32, position.y as f32)
}

impl OpenWindow {
    pub fn handle(&mut self, event: WindowEvent) -> Result<(), Stop> {
        match event {
            WindowEvent::RedrawRequested => return self.redraw(),
            WindowEvent::CloseRequested => self.app.quit(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::Occluded(is_hidden) => self.is_hidden = is_hidden,
            WindowEvent::Moved(_) | WindowEvent::ScaleFactorChanged { .. } => self.follow_monitor(),
            WindowEvent::Resized(size) => return self.resized(size),
            WindowEvent::DroppedFile(path) => self.app.drop_file(&path),
            // Some systems report a loss of focus that the window never had.
            WindowEvent::Focused(focus)
                if std::mem::replace(&mut self.has_focus, focus) != focus =>
            {
                self.pointer.is_held &= focus;
                self.list_monitors();
                self.send(Input::Focused(focus))
            }
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                self.key(&event)
            }
            WindowEvent::Ime(Ime::Commit(text)) => self.send(Input::Text(text)),
            WindowEvent::Ime(Ime::Preedit(text, _)) => self.send(Input::Composing(text)),
            WindowEvent::Ime(Ime::Disabled) => self.send(Input::Composing(String::new())),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.used_at = Instant::now();
                self.send(Input::PointerMoved(pixel(position)));
            }
            // A drag continues outside the window, so the pointer leaves only if it is not held.
            WindowEvent::CursorLeft { .. } if !self.pointer.is_held => {
                self.send(Input::PointerMoved(NOWHERE))
            }
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                (self.pointer.is_held, self.pointer.used_at) = (state.is_pressed(), Instant::now());
                self.send(if state == ElementState::Pressed {
                    Input::PointerDown
                } else {
                    Input::PointerUp
                });
            }
            WindowEvent::MouseInput { button: MouseButton::Right, state, .. }
                if state.is_pressed() =>
            {
                self.send(Input::RightClick)
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let notches = self.pointer.roll(delta, Instant::now());
                self.send(Input::Wheel(notches))
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => app::TouchPhase::Down,
                    TouchPhase::Moved => app::TouchPhase::Move,
                    TouchPhase::Ended => app::TouchPhase::Up,
                    TouchPhase::Cancelled => app::TouchPhase::Cancel,
                };
                self.catch_up();
                self.app.touch(Touch { finger: touch.id, phase, pixel: pixel(touch.location) });
            }
            _ => {}
        }
        Ok(())
    }

    pub fn send(&mut self, input: Input) {
        self.catch_up();
        self.app.input(input);
    }

    /// Hides or shows the pointer. Returns when to call this again, if at all.
    pub fn update_pointer(&mut self) -> Option<Instant> {
        let is_fullscreen = self.app.is_fullscreen();
        self.pointer.update(is_fullscreen, Instant::now(), |it| self.window.set_cursor_visible(it))
    }

    fn key(&mut self, event: &KeyEvent) {
        let is_typing = self.app.edited_field().is_some()
            && !self.modifiers.control_key()
            && !self.modifiers.super_key();
        if let Some(press) = keys::translate(event, self.modifiers) {
            self.send(Input::Key(press));
        }
        if let Some(text) =
            event.text.as_ref().filter(|text| is_typing && !text.contains(char::is_control))
        {
            self.send(Input::Text(text.to_string()));
        }
    }

    pub fn resized(&mut self, size: PhysicalSize<u32>) -> Result<(), Stop> {
        let pixels = UVec2::new(size.width, size.height);
        // On Windows, a minimised window reports a size of zero.
        self.is_hidden = pixels.min_element() == 0;
        if self.is_hidden || self.app.window_size() == pixels {
            return Ok(());
        }
        // The size is checked before it is stored, or the next start would fail too.
        self.graphics.check_size(pixels)?;
        self.send(Input::Resized(pixels));
        self.quality = Default::default();
        self.follow_monitor();
        self.server.window_resized(&self.window);
        self.follow_fullscreen();
        // A window manager may resize the window for fullscreen before it announces fullscreen.
        let maximized = self.window.is_maximized();
        let fills_monitor =
            monitors::current(&self.window).and_then(|it| monitors::size(&it)) == Some(size);
        let is_fullscreen = self.app.is_fullscreen() || self.app.settings().window.fullscreen;
        if !is_fullscreen && self.options.size.is_none() {
            let logical =
                size.to_logical(self.options.scale.unwrap_or_else(|| self.window.scale_factor()));
            self.app.change_settings(|settings| {
                settings.window.maximized = maximized;
                if !maximized && !fills_monitor {
                    settings.window.size =
                        WindowSize { width: logical.width, height: logical.height };
                }
            });
        }
        Ok(())
    }
}
