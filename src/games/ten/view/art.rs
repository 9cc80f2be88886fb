//! Ten's tiles, and the marks on them.

use std::sync::LazyLock;

use glam::Vec2;

use crate::{
    engine::scene::{Corner, Figure, Outline, Paint, Rect},
    games::ten::roles,
};

/// Returns a digit's faces at rest and picked, in that order.
pub fn faces(digit: u8) -> [Figure; 2] {
    static FACES: LazyLock<[[Figure; 2]; 9]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let digit = index as u8 + 1;
            roles::styles(digit).map(|style| style.over_motif(digit, roles::DIGITS[index]))
        })
    });
    FACES[usize::from(digit) - 1].clone()
}

/// Returns the colour of a digit's picked tile, and of its beads.
pub fn paint(digit: u8) -> Paint {
    roles::styles(digit)[1].paint
}

/// Draws the shade that lies over a tile that cannot be picked just now.
pub fn veil() -> Figure {
    let tile = Rect::centred(Vec2::splat(0.94));
    Figure::new([Outline::Box(tile, Corner::Piece(0.005)).fill(Paint::Well).alpha(0.32)])
}
