//! A count on drums that roll, as in a mechanical counter.

use glam::{Vec2, vec2};

use crate::engine::scene::{
    Art, Corner, Figure, Key, Material, Motion, Node, Outline, Paint, Rect,
};

const FEWEST: u32 = 3;

/// Returns drums that show `count`, in the middle of `area`.
pub fn node(key: Key, area: Rect, count: u32) -> Node {
    let digits = count.max(1).ilog10() + 1;
    let drums = digits.max(FEWEST);
    let rim = (area.height() * 0.08).round();
    let height = (area.height() - 2.0 * rim).floor();
    let size = vec2((height * 0.74).min((area.width() - 2.0 * rim) / drums as f32).floor(), height);
    let opening = Rect::sized(size * vec2(drums as f32, 1.0));
    let rounded = |rect| Outline::Box(rect, Corner::Fixed(rim * 1.3));
    let case = Figure::replaceable(
        Art::Counter,
        opening.grown(rim),
        Paint::Accent,
        [
            rounded(opening.grown(rim).moved(Vec2::Y * rim * 0.6)).soft(Paint::Shadow, rim),
            rounded(opening.grown(rim)).fill(Paint::Brass).made_of(Material::Panel),
            Outline::Box(opening.grown(1.5), Corner::Fixed(3.0)).fill(Paint::Dialog),
        ],
    );
    let window = Rect::centred(size).inset(rim * 0.25, 0.0);
    let face = [Outline::Box(window, Corner::Fixed(2.0)).fill(Paint::Text)];
    let face = Figure::replaceable(Art::CounterDrum, window, Paint::Text, face);
    let shade = Figure::new([-0.58, 0.58].map(|y| {
        let band = Rect::around(Vec2::Y * y * height, size * vec2(3.0, 0.44));
        Outline::Box(band, Corner::SHARP).soft(Paint::Dialog, height * 0.26).alpha(0.9)
    }));
    let pitch = height * 0.8;
    let drum = |place: u32| {
        let key = key.at(place as usize);
        // The strip never wraps round, so 9 rolls on to 0 and not back past 5.
        let turns = count / 10_u32.pow(place);
        let numeral = |turn: u32| {
            let frame = Rect::centred(size * vec2(0.9, 0.7));
            let glyph = Outline::Glyphs((turn % 10).to_string(), frame).fill(Paint::Dialog);
            Node::figure(key.at(turn as usize), Figure::new([glyph]))
                .at(Vec2::Y * pitch * turn as f32)
                .opacity(if turn == 0 && place > 0 { 0.4 } else { 1.0 })
        };
        let strip = Node::group(key.part("strip"))
            .at(Vec2::NEG_Y * pitch * turns as f32)
            .glide(Motion::Slide)
            .children((turns.saturating_sub(2)..=turns.saturating_add(2)).map(numeral));
        Node::figure(key, face.clone())
            .at(size * vec2((drums - place) as f32 - 0.5, 0.5))
            .clipped(window)
            .child(strip)
            .child(Node::figure(key.part("shade"), shade.clone()))
    };
    let corner = area.centre() - opening.size() / 2.0;
    Node::figure(key, case).at(corner).snapped().children((0..drums).map(drum))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scene::Property;

    /// Returns the numerals that stand in the middle of the windows, from left to right.
    fn shown(count: u32) -> String {
        let height = |node: &Node| node.pose.get(Property::Position).y;
        let read = |drum: &Node| {
            let strip = &drum.children[0];
            let middle = strip.children.iter().find(|it| height(it) == -height(strip)).unwrap();
            match &middle.props.content.figure().unwrap().parts()[0].layers[0].outline {
                Outline::Glyphs(numeral, _) => numeral.clone(),
                other => panic!("{other:?}"),
            }
        };
        let drums = node(Key::new("drums"), Rect::new(0.0, 0.0, 120.0, 60.0), count).children;
        drums.iter().rev().map(read).collect()
    }

    #[test]
    fn the_drums_show_the_count_and_gain_one_when_it_outgrows_them() {
        assert_eq!([0, 9, 10, 999, 1204].map(shown), ["000", "009", "010", "999", "1204"]);
    }
}
