//! A game's runs, time played and medals, each on a plate.

use super::duration_text;
use crate::{
    engine::{
        scene::{Key, Node, Paint, Rect},
        ui::{Form, Split, cabinet, label},
    },
    play::{
        medals::medal_figure,
        screen::{Context, page::GAP},
    },
    rules::Medal,
    store::History,
};

/// `medals` counts the tables whose best medal is bronze, silver and gold, in that order.
pub fn add<A>(
    form: &mut Form<A>,
    mut row: Rect,
    history: &History,
    medals: [u32; 3],
    cx: &Context,
) {
    let (words, gap) = (&cx.words, cx.viewport.pick(GAP, 8.0));
    let size = cx.viewport.pick(30.0, 21.0);
    let has_medals = medals != [0; 3];
    let [runs, time] = match has_medals {
        true => cx.viewport.pick([0.25, 0.33], [0.22, 0.32]).map(|it| it * row.width()),
        false => [(row.width() - gap) / 2.0; 2],
    };
    for (name, width, text) in [
        ("records-runs", runs, words.number(history.runs)),
        ("records-time", time, duration_text(history.ticks, words)),
    ] {
        let key = form.key(name);
        let (plate, room) = plate(key, row.take_left(width, gap), words.get(name), cx);
        form.add(plate.child(label(text, size).heavy().node(key.part("value"), room)));
    }

    if !has_medals {
        return;
    }
    let key = form.key("records-medals");
    let (mut plate, room) = plate(key, row, words.get("records-medals"), cx);
    for (medal, mut place) in Medal::ALL.into_iter().zip(room.grid(3, 1, 4.0)) {
        let (key, count) = (key.at(medal as usize), medals[medal as usize]);
        let badge = Node::figure(key, medal_figure(medal, count > 0, size * 1.1));
        let badge = badge.at(place.take_left(size * 1.1, size * 0.25).centre());
        let paint = if count > 0 { Paint::Text } else { Paint::TextQuiet };
        let count = label(count.to_string(), size * 0.85).heavy().paint(paint);
        plate = plate.child(badge).child(count.node(key.part("count"), place));
    }
    form.add(plate);
}

/// Returns a plate with a name, and the area beneath the name.
fn plate(key: Key, rect: Rect, name: String, cx: &Context) -> (Node, Rect) {
    let mut inside = Rect::sized(rect.size()).inset(cx.viewport.pick(22.0, 14.0), 10.0);
    let name = label(name, 13.0).bold().quiet().tracked(0.07);
    let name = name.node(key.part("name"), inside.take_top(20.0, 0.0));
    let plate = cabinet::wood(key, rect);
    (plate.child(name), inside)
}
