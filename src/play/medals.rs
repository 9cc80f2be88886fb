//! How medals, and the tables in which they are won, are shown.

use super::screen::Context;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Art, Figure, Outline, Paint},
        ui::icons,
    },
    rules::{Medal, run::TableId},
};

pub fn metal(medal: Medal) -> Paint {
    [Paint::Bronze, Paint::Silver, Paint::Gold][medal as usize]
}

/// Returns what the medal is called in this table.
pub fn medal_name(medal: Medal, table: TableId, cx: &Context) -> String {
    let targets = (cx.games.get(table.game).medals)(table);
    cx.words.get(targets.map_or(medal.message(), |targets| targets.name_of(medal)))
}

/// Returns how many of a table's three medals are held. A medal brings the lesser ones with it.
pub fn medal_count(table: TableId, cx: &Context) -> usize {
    cx.store.medal(table).map_or(0, |medal| medal as usize + 1)
}

/// Returns a centred medal that is `size` across, or its empty outline if it is not won. Each metal
/// has a rim of its own shape, here and in the packs' pictures.
pub fn medal_figure(medal: Medal, is_won: bool, size: f32) -> Figure {
    if is_won {
        let art = [Art::BronzeMedal, Art::SilverMedal, Art::GoldMedal][medal as usize];
        return Figure::sprite(art, size, metal(medal));
    }
    let rim = match medal {
        Medal::Bronze => icons::corners(32, &[0.42]),
        Medal::Silver => icons::corners(16, &[0.46]).into_iter().skip(1).step_by(2).collect(),
        Medal::Gold => icons::corners(48, &[0.465, 0.45, 0.405, 0.45]),
    };
    let [rim, star] = [rim, icons::corners(10, &[0.24, 0.11])]
        .map(|corners| Outline::Polygon(corners.into_iter().map(|it| it * size).collect()));
    let line = |outline: Outline| outline.stroke(Paint::TextQuiet, size * 0.035).alpha(0.6);
    Figure::new([rim.clone().fill(Paint::Shadow).alpha(0.4), line(rim), line(star)])
}

/// Returns `title`, with a remark added if the table's rules have since changed.
pub fn titled_with_rules(title: String, table: TableId, words: &Localizer) -> String {
    if !table.is_superseded() {
        return title;
    }
    words.with("earlier-rules", [("table", title.into()), ("n", table.rules.into())])
}
