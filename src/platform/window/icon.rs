//! Draws the window's icon. Wayland takes the icon from the desktop entry instead.

use resvg::{tiny_skia, usvg};
use winit::window::Icon;

const DRAWING: &[u8] = include_bytes!("../../../assets/package/karakuri.svg");
const SIDE: u32 = 64;

pub fn icon() -> Option<Icon> {
    let drawing = usvg::Tree::from_data(DRAWING, &Default::default(), &Default::default()).ok()?;
    let (mut picture, scale) =
        (tiny_skia::Pixmap::new(SIDE, SIDE)?, SIDE as f32 / drawing.size().width());
    resvg::render(&drawing, tiny_skia::Transform::from_scale(scale, scale), &mut picture.as_mut());
    let straight = picture.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]).collect();
    Icon::from_rgba(bytes, SIDE, SIDE).ok()
}
