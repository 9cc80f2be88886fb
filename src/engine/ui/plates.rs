//! The surfaces of the interface: panels, and the frame that goes round boards and dialogs.

use glam::{Vec2, vec2};

use crate::engine::scene::{
    Art, Corner, Figure, Key, Material, Node, Outline, Paint, Part, Rect, Sprite,
};

/// The width of a frame, in the units in which a pack's material draws it.
pub const FRAME: f32 = 0.175;

/// Draws a raised plate with a fine edge, whose top left is at the origin.
pub fn panel(size: Vec2, paint: Paint) -> Figure {
    skinned_panel(Art::Panel, size, paint)
}

pub fn skinned_panel(art: Art, size: Vec2, paint: Paint) -> Figure {
    let plate = Rect::sized(size.round());
    let shadow = Outline::Box(plate.grown(2.0).moved(vec2(1.0, 4.0)), Corner::Panel(3.0));
    let shadow = Part::plain([shadow.soft(Paint::Shadow, 6.0)]);
    Figure::of_parts(vec![shadow, face(art, plate, paint, Corner::Panel)])
}

/// Draws a panel that is set into a surface, and so has no shadow and tighter corners.
pub fn sunken_panel(art: Art, size: Vec2, paint: Paint) -> Figure {
    let corner = |by| Corner::Panel(by - 7.0);
    Figure::of_parts(vec![face(art, Rect::sized(size.round()), paint, corner)])
}

fn face(art: Art, plate: Rect, paint: Paint, corner: fn(f32) -> Corner) -> Part {
    let layers = [
        Outline::Box(plate, corner(0.0)).fill(paint).made_of(Material::Panel),
        Outline::Box(plate.grown(-0.5), corner(-0.5)).stroke(Paint::PanelEdge, 1.0),
    ];
    Part::skinned(Sprite::new(art, plate, paint).made_of(Material::Panel), layers)
}

/// Draws a frame round `inside`, with its shadow, in the units of `FRAME`.
pub fn rim(inside: Rect) -> Part {
    let frame = inside.grown(FRAME);
    let layers = [
        Outline::Box(frame.moved(vec2(0.0, 0.12)).grown(0.04), Corner::Tray(0.12))
            .soft(Paint::Shadow, 0.24),
        Outline::Box(frame, Corner::Tray(0.0)).fill(Paint::Tray).made_of(Material::Tray),
    ];
    let sprite = Sprite::new(Art::Tray, frame, Paint::Tray).made_of(Material::Tray);
    Part::skinned(sprite.bordered(FRAME), layers)
}

/// Draws a frame that is `width` points wide round `inside`.
pub fn frame(key: Key, inside: Rect, width: f32) -> Node {
    let unit = width / FRAME;
    let figure = Figure::of_parts(vec![rim(Rect::sized(inside.size() / unit))]);
    Node::figure(key, figure).at(inside.min).unit(unit).snapped()
}

/// Draws the sunken floor inside a frame that is `width` points wide.
pub fn floor(key: Key, area: Rect, width: f32, paint: Paint) -> Node {
    let unit = width / FRAME;
    let own = Rect::sized(area.size() / unit);
    let well = Outline::Box(own, Corner::Tray(-0.2)).fill(paint).made_of(Material::Well);
    let sprite = Sprite::new(Art::Well, own, paint).made_of(Material::Well);
    let figure = Figure::skinned(sprite.bordered(FRAME), vec![well], vec![]);
    Node::figure(key, figure).at(area.min).unit(unit).snapped()
}
