//! The drawer that is pulled out: its lined compartments, what lies in each, and its front.

use glam::{Vec2, vec2};

use super::{
    Action, chest,
    contents::{Compartment, Drawer, drawers},
    layout::Layout,
};
use crate::{
    engine::{
        scene::{
            Align, Art, Corner, Figure, Key, Motion, Node, Outline, Paint, Rect, Sprite, Transition,
        },
        timeline::Gear,
        ui::{Behaviour, Button, Form, KeyName, Split, cabinet, icons, label},
    },
    play::{
        Thumbnail, effects,
        floor::Floor,
        medals::{medal_figure, medal_name},
        menu::InProgress,
        screen::Context,
    },
};

const DRAWER: Key = Key::new("drawer of the chest");
const ROWS: usize = 2;
/// How far the shadow of the front reaches below it, in points.
const SHADOW: f32 = 24.0;

pub fn key(compartment: &Compartment) -> Key {
    DRAWER.part("compartment").at(compartment.number)
}

/// Adds the drawer, which slides out from its place in the chest. Its compartments stay empty until
/// their `pictures` are ready.
pub fn add(
    form: &mut Form<Action>,
    cx: &Context,
    layout: &Layout,
    drawer: &'static Drawer,
    pictures: &[Option<Thumbnail>],
) {
    let (key, (seen, front)) = (DRAWER.at(drawer.index), layout.open_drawer(drawer.index));
    let (floor, first) = (Floor::filling(seen, layout.far_end), form.nodes.len());
    let rail = cx.viewport.pick(9.0, 5.0);
    let columns = drawer.compartments.len().div_ceil(ROWS);
    let cells = floor.area.inset(rail * 1.5, rail * 0.6).grid(columns, ROWS, rail);
    let linings = drawer.compartments.iter().zip(&cells).map(|(compartment, &cell)| {
        let key = self::key(compartment);
        lining(key.part("lining"), cell, drawer.lining(), rail, form.has_focus(key))
    });
    let plane = floor
        .node(key.part("floor"))
        .sharp_up_to(1.4)
        .child(cabinet::rail(key.part("rails"), floor.area))
        .children(Vec::from_iter(linings));
    form.add(plane);
    let lamp = cabinet::light(key.part("lamp"), seen.inset(0.0, -40.0), drawer.lamp());
    form.add(Node::group(key.part("light")).clipped(seen).child(lamp.opacity(0.45)));
    form.add(self::front(key.part("front"), front, drawer, cx));
    for (index, (compartment, cell)) in drawer.compartments.iter().zip(cells).enumerate() {
        // What lies in a compartment stands upright, so that its words stay sharp.
        let [left, right] =
            [cell.min.x, cell.max.x].map(|x| floor.seen(vec2(x, cell.centre().y)).x);
        let [top, bottom] = [cell.min, cell.max].map(|corner| floor.seen(corner).y);
        let rect = Rect { min: vec2(left, top), max: vec2(right, bottom) }.rounded();
        add_compartment(form, cx, compartment, pictures.get(index).and_then(Option::as_ref), rect);
    }

    let offset = Vec2::NEG_Y * (seen.height() + front.height() + SHADOW);
    let slide = match cx.settings.comfort.reduced_motion {
        true => Transition::fade(Motion::Fade),
        false => Transition { motion: Motion::Drawer, offset, scale: 1.0, opacity: 1.0 },
    };
    let whole = Node::group(key).transition(slide).covering().children(form.nodes.split_off(first));
    let mut whole = Some(whole);
    // Every drawer keeps its opening, which hides it as it slides shut.
    for index in 0..drawers(cx.games).len() {
        let below =
            Rect { min: vec2(0.0, layout.front(index, index).min.y), ..cx.viewport.whole() };
        let opening = Node::group(DRAWER.part("opening").at(index)).clipped(below).order(1);
        form.add(opening.children(whole.take_if(|_| index == drawer.index)));
    }
}

/// Draws a compartment's silk, and those of its walls that can be seen from the middle.
fn lining(key: Key, cell: Rect, silk: Paint, rail: f32, has_focus: bool) -> Node {
    let mut bottom = cell;
    let back = bottom.take_top(rail * 1.7, 0.0);
    let side = |x: f32| (x / cell.width() * 0.45 + 0.1).max(0.0) * rail;
    let sides =
        [bottom.take_left(side(-cell.min.x), 0.0), bottom.take_right(side(cell.max.x), 0.0)];
    let own = Rect::sized(cell.size().round());
    let rim = Outline::Box(own.grown(rail * 0.4), Corner::Panel(-6.0));
    let glow = |(width, alpha)| rim.clone().stroke(Paint::Accent, width * rail).alpha(alpha);
    let wash = Outline::Box(own, Corner::SHARP).fill(Paint::Accent).alpha(0.5);
    let light =
        [&[wash][..], &[(2.6, 0.08), (1.9, 0.14), (1.2, 0.3), (0.6, 1.0)].map(glow)].concat();
    let light = Node::figure(key.part("light"), Figure::new(light)).at(cell.min);
    Node::group(key)
        .order(has_focus.into())
        .child(cabinet::silk(key.part("silk"), bottom, silk))
        .child(chest::shade(key.part("back"), back, 0.72))
        .children([0, 1].map(|side| chest::shade(key.part("side").at(side), sides[side], 0.5)))
        .child(light.visible(has_focus).glide(Motion::Hover))
}

fn front(key: Key, rect: Rect, drawer: &Drawer, cx: &Context) -> Node {
    let size = cx.viewport.pick(vec2(290.0, 42.0), vec2(284.0, 34.0));
    let plate = Rect::around(rect.centre() + Vec2::Y * rect.height() * 0.07, size).rounded();
    let counts = [("n", drawer.finished(cx).into()), ("all", drawer.compartments.len().into())];
    let count = label(cx.words.with("levels-finished", counts), 14.0).bold().right();
    let place = plate.inset(20.0, 4.0).take_right(66.0, 0.0);
    let spread = cx.viewport.pick(chest::PULLS, 0.355);
    Node::group(key)
        .child(cabinet::front_with_pulls(key.part("board"), rect, spread))
        .child(chest::name_plate(key.part("plate"), plate, drawer, 19.0, 72.0, cx))
        .child(count.paint(Paint::SlipInk).node(key.part("count"), place))
}

fn add_compartment(
    form: &mut Form<Action>,
    cx: &Context,
    compartment: &'static Compartment,
    picture: Option<&Thumbnail>,
    rect: Rect,
) {
    let (key, own, words) = (key(compartment), Rect::sized(rect.size()), &cx.words);
    let (has_focus, viewport) = (form.has_focus(key), cx.viewport);
    let (name, saved) = (compartment.name(words), InProgress::of(&compartment.setup, cx));
    let mut room = own.inset(viewport.pick(14.0, 4.0), 7.0);
    let tag = room.take_bottom(viewport.pick(29.0, 36.0), 6.0);
    room.min.y += viewport.pick(9.0, 5.0);
    let size = picture.map_or(room.size(), |it| it.size_in(room.size(), viewport.unit));
    let frame = Rect::centred(size);
    let shadow =
        Outline::Box(frame.moved(vec2(2.0, 4.0)), Corner::Panel(-4.0)).soft(Paint::Shadow, 6.0);
    let board = picture.map(|it| {
        Node::figure(key.part("shadow"), Figure::new([shadow])).child(it.node(
            key.part("board"),
            frame.grown(0.25),
            viewport.unit,
        ))
    });
    let width = viewport.pick(46.0, 34.0);
    let x = (frame.max.x + width * 0.1).min((room.width() - width * 0.8) / 2.0);
    let prize = prize(compartment, width, cx)
        .map(|it| Node::figure(key.part("prize"), it).at(vec2(x, frame.max.y - width * 0.4)));
    // The name rises to make room for the button, and the picture stands back behind it.
    let rise = if has_focus { viewport.pick(20.0, 26.0) } else { 0.0 };
    let lift = Node::group(key.part("lift"))
        .at(room.centre())
        .nudged(Vec2::NEG_Y * rise * 0.72)
        .scaled(1.0 - rise * 0.36 / room.height())
        .attention(false, has_focus)
        .glide(Motion::Hover)
        .child(Node::group(key.part("miniature")).children(board))
        .children(saved.as_ref().map(|run| run.ribbon(key, frame)))
        .children(prize);
    let button = has_focus.then(|| {
        let size = vec2(own.width() - viewport.pick(10.0, 2.0), viewport.pick(42.0, 36.0));
        let text = words.get(if saved.is_some() { "continue" } else { "play" });
        let shows_key = size.x >= 130.0 && saved.is_none();
        let button =
            Button::new(text, ()).primary(true).showing(shows_key.then_some(KeyName::Enter));
        let place = Rect::around(vec2(own.centre().x, tag.max.y - rise + 3.0 + size.y / 2.0), size);
        form.picture_of_button(key.part("button"), place.rounded(), &button).spoken(String::new())
    });
    let node = Node::group(key)
        .at(rect.min)
        .hit_area(own)
        .order(has_focus.into())
        .child(lift)
        .child(
            name_tag(key.part("tag"), tag, &name).nudged(Vec2::NEG_Y * rise).glide(Motion::Hover),
        )
        .children(button);
    form.operate(node, name, rect, Behaviour::Press(Action::Play(compartment)));
    form.opens_from(key.part("miniature"));
    form.remark(words.get(&cx.games.get(compartment.setup.game).message("name")));
    match compartment.medal(cx) {
        Some(medal) => form.remark(medal_name(medal, compartment.setup.table(), cx)),
        None if compartment.is_finished(cx) => form.remark(words.get("box-finished")),
        None => {}
    }
    saved.into_iter().for_each(|run| form.remark(run.text));
    form.remark(compartment.idea(words));
}

/// Draws a compartment's medal, or a stamp if it was finished with help. Until then there is none.
pub fn prize(compartment: &Compartment, size: f32, cx: &Context) -> Option<Figure> {
    let stamp = || {
        let ink = Sprite::new(Art::Stamp, icons::square(size * 0.85), Paint::Stamp);
        Figure::skinned(ink, vec![], vec![icons::tick(size * 0.41, Paint::StampInk)])
    };
    let medal = compartment.medal(cx).map(|medal| medal_figure(medal, true, size));
    medal.or_else(|| compartment.is_finished(cx).then(stamp))
}

fn name_tag(key: Key, rect: Rect, name: &str) -> Node {
    let (line, ink) = (Rect::sized(rect.size()).inset(4.0, 0.0), |size| label(name, size).bold());
    let text = match [15.5, 13.5].map(ink).into_iter().find(|it| it.rough_width() < line.width()) {
        Some(text) => text,
        None => ink(11.5).wrapped(Align::Centre),
    };
    cabinet::washi(key, rect)
        .child(text.centred().paint(Paint::SlipInk).node(key.part("name"), line))
}

/// Lays a drawer's pictures in their compartments, one after another.
pub fn filling(drawer: &Drawer) -> Gear {
    let pictures = drawer.compartments.iter().map(|it| effects::pop_in(key(it).part("miniature")));
    Gear::stagger(0.06, pictures).after(0.2).ornamental()
}
