//! What is written and stamped on the paper of the daily puzzles.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::Localizer,
        scene::{Art, Corner, Figure, Key, Motion, Node, Outline, Paint, Part, Rect, Sprite},
        ui::{Form, Split, label},
    },
    play::{GameDef, screen::Context},
};

/// Returns the game's emblem, stamped if its puzzle is done, and otherwise faint in a dashed ring.
pub fn stamp_of(game: &GameDef, is_done: bool, size: f32, words: &Localizer) -> Figure {
    let emblem = Outline::Glyphs(game.emblem(words), Rect::centred(Vec2::splat(size * 0.54)));
    let in_ink = |paint, alpha| {
        let picture = Sprite::new(Art::Emblem, Rect::centred(Vec2::splat(size * 0.6)), paint);
        Part::skinned(picture, [emblem.fill(paint).alpha(alpha)])
    };
    if is_done {
        let ink = Sprite::new(Art::Stamp, Rect::centred(Vec2::splat(size)), Paint::Stamp);
        return Figure::of_parts(vec![Part::skinned(ink, []), in_ink(Paint::StampInk, 1.0)]);
    }
    let ring = Outline::circle(Vec2::ZERO, size * 0.45).dashed(Paint::SlipInk, 1.3, 3.5);
    Figure::of_parts(vec![in_ink(Paint::SlipInk, 0.55), Part::plain([ring.alpha(0.6)])])
}

/// Returns a place that can be pressed. Its focus ring is ink, since the accent might not show.
pub fn control<A>(form: &Form<A>, key: Key, rect: Rect) -> Node {
    let own = Rect::sized(rect.size());
    let outline = Outline::Box(own.grown(-1.0), Corner::Panel(-3.0));
    let ring =
        [outline.clone().fill(Paint::SlipInk).alpha(0.08), outline.stroke(Paint::SlipInk, 2.0)];
    let ring = Node::figure(key.part("ring"), Figure::new(ring)).visible(form.is_lit(key));
    Node::group(key).at(rect.min).snapped().hit_area(own).child(ring.glide(Motion::Hover))
}

pub fn streak(key: Key, area: Rect, cx: &Context) -> Node {
    let days = super::streak(cx);
    tally(key, area, days.to_string(), days > 0, cx.words.count("daily-streak-caption", days))
}

/// Returns a large figure above its caption, with a line on their left.
pub fn tally(key: Key, mut area: Rect, figure: String, is_lit: bool, caption: String) -> Node {
    let rule = Outline::Box(area.take_left(1.0, 4.0).inset(0.0, 8.0), Corner::SHARP);
    let mut lines = Rect::around(area.centre(), vec2(area.width(), 54.0));
    let number = label(figure, 31.0).heavy().centred();
    let number = number.paint(if is_lit { Paint::SlipAccent } else { Paint::SlipInk });
    let caption = label(caption, 13.5).centred().paint(Paint::SlipInk);
    Node::figure(key, Figure::new([rule.fill(Paint::SlipInk).alpha(0.3)]))
        .child(number.node(key.part("number"), lines.take_top(35.0, 0.0)))
        .child(caption.node(key.part("caption"), lines))
}
