//! The title, and the ways to everything that is not a game.

use glam::{Vec2, vec2};

use super::Action;
use crate::{
    engine::{
        scene::{Art, Figure, Material, Motion, Node, Outline, Paint, Rect},
        ui::{Behaviour, Form, Split, focus_ring, icons::Icon, label},
    },
    play::screen::Context,
};

/// Each link's name and the shorter word that it shows (both message ids), its icon and its action.
const LINKS: [(&str, &str, Icon, Action); 5] = [
    ("themes", "themes", Icon::Fan, Action::Themes),
    ("records", "records", Icon::Bars, Action::Records),
    ("settings", "settings", Icon::Sliders, Action::Settings),
    ("enter-code", "code", Icon::Hash, Action::Code),
    ("quit", "quit", Icon::Power, Action::Quit),
];

/// The share of the title's height that its reading takes.
const READING: f32 = 0.27;

/// Draws the game's name in `whole`, above a `spare` share of its height. A pack's logo takes all.
pub fn logo(whole: Rect, spare: f32, cx: &Context) -> Figure {
    let (name, mut area) = (cx.words.carved("app-name"), whole);
    area.take_bottom(whole.height() * spare, 0.0);
    let size = (area.width() / 4.0).min(area.height());
    let glyphs = |drop| {
        let frame = Rect::around(area.centre() + vec2(0.0, drop), vec2(area.width(), size));
        Outline::Glyphs(name.clone(), frame)
    };
    let leaf = [
        glyphs(2.5).fill(Paint::Shadow).behind(Paint::Accent),
        glyphs(0.0).fill(Paint::Accent).made_of(Material::Label),
    ];
    Figure::replaceable(Art::Logo, whole, Paint::Accent, leaf)
}

pub fn title(form: &mut Form<Action>, cx: &Context, mut area: Rect) {
    form.add(Node::figure(form.key("title"), logo(area, READING, cx)));
    let reading = area.take_bottom(area.height() * READING, 0.0);
    let size = (area.width() / 4.0).min(area.height());
    let word = label(cx.words.get("app-reading"), size * 0.28).bold().centred().tracked(0.85);
    form.text("reading", word.part_of(Art::Logo), reading);
}

pub fn links(form: &mut Form<Action>, cx: &Context, area: Rect) {
    for ((name, word, icon, action), rect) in LINKS.into_iter().zip(area.grid(LINKS.len(), 1, 0.0))
    {
        let (key, own) = (form.key(name), Rect::sized(rect.size()));
        let (is_lit, mut inside) =
            (form.is_lit(key), Rect::around(own.centre(), vec2(own.width() - 4.0, 48.0)));
        let word = label(cx.words.get(word), 14.0)
            .centred()
            .node(key.part("word"), inside.take_bottom(20.0, 0.0));
        let icon = Node::figure(
            key.part("icon"),
            icon.figure(24.0, if is_lit { Paint::Accent } else { Paint::TextQuiet }),
        );
        let rise = if is_lit && !form.is_pressed(key) { Vec2::NEG_Y * 2.0 } else { Vec2::ZERO };
        let ring = Node::figure(key.part("ring"), focus_ring(own.size(), false));
        let node = Node::group(key)
            .at(rect.min)
            .snapped()
            .hit_area(own)
            .child(ring.visible(is_lit).glide(Motion::Hover))
            .child(icon.at(inside.centre()).nudged(rise).glide(Motion::Hover).snapped())
            .child(word);
        form.operate(node, cx.words.get(name), rect, Behaviour::Press(action));
    }
}
