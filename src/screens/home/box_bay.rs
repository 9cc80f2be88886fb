//! The first bay, which holds the Box and the Play button.

use glam::{Vec2, vec2};

use super::{
    Action,
    bay::{self, Layout},
};
use crate::{
    engine::{
        scene::{Art, Key, Motion, Node, Paint, Rect},
        ui::{Behaviour, Button, Form, KeyName, Split, label, plates},
    },
    play::screen::Context,
    screens::the_box::{chest, progress},
};

pub const KEY: Key = Key::new("bay of the Box");

pub fn add(form: &mut Form<Action>, cx: &Context, rect: Rect) {
    let (words, whole, is_lit) = (&cx.words, Rect::sized(rect.size().round()), form.is_lit(KEY));
    let layout = Layout::of(whole, cx);
    let is_lifted = is_lit && rect.height() > rect.width() && !form.is_pressed(KEY);
    let (drawer, shape) = (
        progress::current_drawer(cx),
        vec2(1.0, if layout.picture.height() > 120.0 { 1.16 } else { 1.0 }),
    );
    let size = shape * (layout.picture.size() / shape).min_element();
    let picture = chest::miniature(
        KEY.part("chest"),
        Rect::around(layout.picture.centre(), size),
        Some(drawer),
        cx,
    );
    let lift = Node::group(KEY.part("lift"))
        .child(picture)
        .nudged(Vec2::NEG_Y * if is_lifted { 5.0 } else { 0.0 });
    let drawer = label(drawer.name(words), 14.5).quiet();
    let count = label(progress::count_text(cx), 14.5).bold().accent().right();
    let mut line = layout.subtitle.union(layout.gears);
    let count = count.node(KEY.part("count"), line.take_right(62.0, 0.0));
    let takes_enter = is_lit && !cx.devices.uses_pointer();
    // A new player's way in is always lit.
    let button = Button::new(words.get("play"), ())
        .primary(is_lit || progress::finished(cx) == 0 && cx.store.latest_save().is_none())
        .showing(takes_enter.then_some(KeyName::Enter));
    let node = Node::figure(KEY, plates::sunken_panel(Art::Bay, whole.size(), Paint::Bay))
        .at(rect.min)
        .snapped()
        .hit_area(whole)
        .child(bay::light(KEY, whole).visible(is_lit).glide(Motion::Hover))
        .child(lift.glide(Motion::Lift).snapped())
        .child(bay::name_label(KEY.part("name"), &words.get("box"), &layout, false))
        .child(drawer.node(KEY.part("drawer"), line))
        .child(count)
        .child(form.picture_of_button(KEY.part("play"), layout.foot, &button));
    form.operate(node, words.get("play"), whole.moved(rect.min), Behaviour::Press(Action::TheBox));
    form.opens_from(KEY.part("lift"));
}
