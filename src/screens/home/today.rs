//! The slip of paper with a stamp for each of today's puzzles, and the streak.

use glam::vec2;

use super::Action;
use crate::{
    engine::{
        scene::{Art, Key, Motion, Node, Paint, Property, Rect, Sound},
        timeline::{Gear, Tween},
        ui::{Behaviour, Form, Split, label, plates},
    },
    play::{GameDef, screen::Context},
    rules::GameId,
    screens::daily::{self, slip},
};

fn stamp_key(game: GameId) -> Key {
    Key::new("today's stamp").part(game.name())
}

/// Returns the animation of a new stamp coming down on the paper.
pub fn stamping(game: GameId) -> Gear {
    let tween = |property, motion| Tween::new(stamp_key(game), property, motion);
    let press = tween(Property::Scale, Motion::Fall).starting(2.2).gear();
    let press = press.and(tween(Property::Opacity, Motion::Fade).starting(0.0));
    press.then(Gear::cue(Sound::Land)).after(0.25)
}

pub fn add(form: &mut Form<Action>, cx: &Context, rect: Rect) {
    let (words, done) = (&cx.words, daily::today(cx).done(cx));
    let paper = plates::skinned_panel(Art::Slip, rect.size(), Paint::Slip);
    form.add(Node::figure(form.key("slip"), paper).at(rect.min).snapped());
    let mut inside = rect.inset(6.0, 4.0);

    let (key, place) = (form.key("daily"), inside.take_left(rect.width() * 0.22, 0.0));
    let mut lines = Rect::around(place.size() / 2.0, vec2(place.width() - 18.0, 50.0));
    let heading = label(words.get("today"), 23.0).heavy().paint(Paint::SlipInk);
    let count = label(daily::done_text(done.len(), cx), 14.0).paint(Paint::SlipInk);
    let node = slip::control(form, key, place)
        .child(heading.node(key.part("heading"), lines.take_top(30.0, 0.0)))
        .child(count.node(key.part("count"), lines));
    form.operate(node, words.get("daily"), place, Behaviour::Press(Action::Daily));

    let streak = inside.take_right(rect.width() * 0.17, 4.0);
    let row =
        Rect::around(inside.centre(), inside.size().min(vec2(cx.games.len() as f32 * 68.0, 99.0)));
    for (game, place) in cx.games.iter().zip(row.grid(cx.games.len(), 1, 0.0)) {
        puzzle(form, cx, game, done.contains(&game.id), place);
    }
    form.add(slip::streak(form.key("streak"), streak, cx));
}

fn puzzle(form: &mut Form<Action>, cx: &Context, game: &GameDef, is_done: bool, place: Rect) {
    let (key, words) = (form.key("puzzle").part(game.id.name()), &cx.words);
    let (name, mut own) = (words.get(&game.message("name")), Rect::sized(place.size()));
    // The longer names of other languages would be too small to read.
    let caption = name.is_ascii().then(|| {
        let caption = label(&name, 12.0).centred().paint(Paint::SlipInk);
        caption.node(key.part("name"), own.take_bottom(17.0, 0.0))
    });
    let size = (own.size().min_element() - 4.0).min(52.0);
    let stamp = Node::figure(stamp_key(game.id), slip::stamp_of(game, is_done, size, words))
        .of_game(game.id.name());
    let node =
        slip::control(form, key, place).child(stamp.at(own.centre()).snapped()).children(caption);
    let name = words.with("daily-subtitle", [("detail", name.into())]);
    form.operate(node, name, place, Behaviour::Press(Action::PlayDaily(game.id)));
    form.remark(words.get(if is_done { "daily-done" } else { "daily-open" }));
}
