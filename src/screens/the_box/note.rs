//! The words beside the chest: its name, and a note on whatever has the focus.

use super::{
    Action, chest,
    contents::{Drawer, drawers},
    open_drawer,
    progress::{self, NEEDED, Opening},
};
use crate::{
    engine::{
        scene::{Align, Node, Paint, Rect},
        ui::{Form, Split, cabinet, label},
    },
    play::screen::Context,
    screens::board_frame::heading::seal,
};

pub fn add_heading(form: &mut Form<Action>, cx: &Context, mut area: Rect) {
    let (words, size) = (&cx.words, cx.viewport.pick(46.0, 35.0));
    let emblem = words.carved("box-emblem");
    let place = match cx.viewport.is_wide {
        true => area.take_top(size * 1.2, 14.0).take_left(size, 0.0),
        false => area.take_left(size, 12.0),
    };
    form.add(Node::figure(form.key("seal"), seal(emblem)).unit(size).at(place.centre()).snapped());
    let title = label(words.get("box"), cx.viewport.pick(32.0, 25.0)).heavy();
    form.text("title", title, area.take_top(cx.viewport.pick(42.0, 28.0), 0.0));
    let count = label(progress::count_text(cx), cx.viewport.pick(18.0, 14.0)).quiet();
    form.text("count", count, area.take_top(cx.viewport.pick(24.0, 20.0), 0.0));
}

/// Says what opens a drawer or the lid, or else what is inside.
pub fn status(opening: Opening, cx: &Context) -> String {
    let words = &cx.words;
    match (opening.opened_by(cx).filter(|it| it.lacking(cx) > 0), opening) {
        (Some(before), _) => words.with(
            "box-locked",
            [
                ("needed", NEEDED.into()),
                ("drawer", before.name(words).into()),
                ("n", before.lacking(cx).into()),
            ],
        ),
        (None, Opening::Drawer(drawer)) => words.with(
            "box-drawer-finished",
            [("n", drawer.finished(cx).into()), ("all", drawer.compartments.len().into())],
        ),
        (None, Opening::Ending) => words.get("box-ending-again"),
    }
}

/// Says what finishing more of this drawer would open.
fn outlook(drawer: &Drawer, cx: &Context) -> String {
    let (words, lacking) = (&cx.words, drawer.lacking(cx));
    match drawers(cx.games).get(drawer.index + 1) {
        _ if lacking == 0 => String::new(),
        Some(next) => {
            words.with("box-outlook", [("n", lacking.into()), ("drawer", next.name(words).into())])
        }
        None => words.count("box-outlook-lid", lacking as u32),
    }
}

/// Adds the note: a compartment's idea, or what a drawer needs.
pub fn add(form: &mut Form<Action>, cx: &Context, area: Rect, drawer: &'static Drawer) {
    let (words, key, is_wide) = (&cx.words, form.key("note"), cx.viewport.is_wide);
    let of_compartment = drawer.compartments.iter().find(|it| form.has_focus(open_drawer::key(it)));
    let of_compartment = of_compartment.map(|it| {
        let game = words.get(&cx.games.get(it.setup.game).message("name"));
        (
            words.with("box-compartment", [("n", it.number.into()), ("game", game.into())]),
            it.idea(words),
        )
    });
    let (title, text) = of_compartment.unwrap_or_else(|| {
        let mut openings = drawers(cx.games).iter().map(Opening::Drawer).chain([Opening::Ending]);
        let opening = openings.find(|&it| form.has_focus(chest::key(it)));
        let opening = opening.unwrap_or(Opening::Drawer(drawer));
        let title = match opening {
            Opening::Drawer(drawer) => drawer.name(words),
            Opening::Ending => words.get("box-lid"),
        };
        (title, status(opening, cx))
    });
    let mut inside = Rect::sized(area.size()).inset(11.0, cx.viewport.pick(10.0, 5.0));
    let mut top = inside.take_top(22.0, cx.viewport.pick(4.0, 0.0));
    let outlook = label(outlook(drawer, cx), 13.0).bold().paint(Paint::SlipAccent);
    let outlook = match is_wide {
        true => {
            outlook.wrapped(Align::End).node(key.part("outlook"), inside.take_bottom(58.0, 2.0))
        }
        false => outlook.right().node(key.part("outlook"), top.take_right(top.width() * 0.6, 8.0)),
    };
    let title = label(title, 15.0).heavy().paint(Paint::SlipAccent);
    let text = label(text, 15.0).paint(Paint::SlipInk).wrapped(Align::Start);
    let paper = cabinet::washi(key, area)
        .child(title.node(key.part("title"), top))
        .child(text.node(key.part("text"), inside))
        .child(outlook);
    form.add(paper);
}
