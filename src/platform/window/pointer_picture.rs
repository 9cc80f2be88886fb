//! Gives the mouse pointer the pack's picture. The system draws it, so it never lags or costs a frame.

use std::sync::{Arc, Weak};

use glam::Vec2;
use winit::{
    event_loop::ActiveEventLoop,
    window::{Cursor, CustomCursor, CustomCursorSource, Window},
};

use crate::engine::{
    render::CompiledTheme,
    scene::{Art, Paint},
    theme::Theme,
};

/// The pointer's longer side, in the system's logical pixels.
const SIDE: f32 = 32.0;

/// The theme and the scale factor for which the pointer was last set.
#[derive(Default)]
pub struct PointerPicture(Weak<CompiledTheme>, f64);

impl PointerPicture {
    pub fn follow(
        &mut self,
        theme: &Arc<CompiledTheme>,
        window: &Window,
        event_loop: &ActiveEventLoop,
    ) {
        let scale = window.scale_factor();
        if self.0.as_ptr() != Arc::as_ptr(theme) || self.1 != scale {
            *self = Self(Arc::downgrade(theme), scale);
            let picture = picture(&theme.theme, SIDE * scale as f32);
            let cursor = picture.map(|it| Cursor::Custom(event_loop.create_custom_cursor(it)));
            window.set_cursor(cursor.unwrap_or_default());
        }
    }
}

fn picture(theme: &Theme, side: f32) -> Option<CustomCursorSource> {
    let sheet = theme.sprites.find(Art::Pointer, None, None)?;
    let cell = sheet.cell(0, None);
    let scale = side / cell.size().max_element();
    let size = (cell.size() * scale).round().max(Vec2::ONE).as_uvec2();
    let mut pixels = sheet.draw(cell, size, theme.colors.get(Paint::Accent))?;
    // The system wants colours that are not multiplied by their alpha.
    for image::Rgba([color @ .., alpha]) in pixels.pixels_mut() {
        *color = color.map(|it| (u32::from(it) * 255 / u32::from(*alpha).max(1)).min(255) as u8);
    }
    let tip = (sheet.options.hotspot.as_vec2() * scale).as_uvec2().min(size - 1);
    let [width, height, x, y] = [size.x, size.y, tip.x, tip.y].map(|it| it as u16);
    CustomCursor::from_rgba(pixels.into_raw(), width, height, x, y).ok()
}
