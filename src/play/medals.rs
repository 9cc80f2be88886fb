//! How a medal is drawn.

use crate::{
    engine::{
        scene::{Figure, Outline, Paint},
        ui::icons,
    },
    rules::Medal,
};

pub fn metal(medal: Medal) -> Paint {
    [Paint::Bronze, Paint::Silver, Paint::Gold][medal as usize]
}

/// Centred, and `size` across. One that is not won is an empty setting.
pub fn medal_figure(medal: Medal, is_won: bool, size: f32) -> Figure {
    let disc = Outline::Polygon(icons::corners(32, &[size * 0.48]));
    let star = Outline::Polygon(icons::corners(10, &[size * 0.3, size * 0.14]));
    if is_won {
        Figure::new([disc.fill(metal(medal)), star.fill(Paint::OnAccent)])
    } else {
        Figure::new([disc, star].map(|outline| outline.stroke(Paint::TextQuiet, size * 0.04)))
    }
}
