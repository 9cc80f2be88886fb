//! The game's seal, its name, and a line that says what is being played.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{
            Align, Art, Corner, Figure, Key, Material, Node, Outline, Paint, Part, Rect, Sprite,
        },
        ui::{Split, label},
    },
    play::{GameDef, screen::Context},
};

/// With no `title`, the game's name is shown.
pub fn node(
    key: Key,
    mut area: Rect,
    game: &GameDef,
    title: Option<String>,
    subtitle: String,
    cx: &Context,
) -> Node {
    let pick = |wide: f32, tall: f32| cx.viewport.pick(wide, tall);
    let width = pick((area.width() * 0.19).min(48.0), 36.0).round();
    let place = area.take_left(width, pick(13.0, 10.0)).take_top(pick(62.0, 46.0), 0.0);
    let seal = Node::figure(key.part("seal"), seal(game.emblem(&cx.words)));
    area.max.x -= pick(8.0, 0.0);
    let title = title.unwrap_or_else(|| cx.words.get(&game.message("name")));
    let line = area.take_top(pick(40.0, 28.0), 0.0);
    let title = label(title, pick(34.0, 24.0)).heavy().fitted(line.width());
    let subtitle = label(subtitle, pick(16.0, 14.0)).quiet();
    let subtitle = if cx.viewport.is_wide { subtitle.wrapped(Align::Start) } else { subtitle };
    Node::group(key)
        .of_game(game.id.name())
        .child(seal.at(place.centre()).unit(width).snapped())
        .child(title.node(key.part("title"), line))
        .child(subtitle.node(key.part("subtitle"), area))
}

/// Draws a lacquered tablet that is one unit wide.
pub fn seal(emblem: String) -> Figure {
    let tablet = Rect::centred(vec2(1.0, 1.18));
    let face = tablet.inset(0.11, 0.13).moved(vec2(0.0, -0.02));
    let body = [
        Outline::Box(tablet.moved(vec2(0.02, 0.07)), Corner::Piece(0.0)).soft(Paint::Shadow, 0.1),
        Outline::Box(tablet, Corner::Piece(-0.02)).fill(Paint::Stamp).made_of(Material::Piece),
        Outline::Box(face, Corner::Fixed(0.03)).stroke(Paint::Accent, 0.022),
    ];
    let square = |side| Rect::around(face.centre(), Vec2::splat(side));
    Figure::of_parts(vec![
        Part::skinned(Sprite::new(Art::Seal, tablet, Paint::Stamp), body),
        Part::skinned(
            Sprite::new(Art::Emblem, square(0.68), Paint::StampInk),
            [Outline::Glyphs(emblem, square(0.62)).fill(Paint::StampInk)],
        ),
    ])
}
