//! A piece that can be lifted. Its outer node holds its place, and a body inside that node rises,
//! leans and bows. The body moves only while the piece does, so nothing ever waits for it.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        scene::{Figure, Key, Motion, Node, Property},
        timeline::{Gear, Tween},
    },
    play::art,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PieceState {
    Resting,
    Hovered,
    Lifted,
}

pub fn body_key(piece: Key) -> Key {
    piece.part("body")
}

/// `overlay` is a second face, which fades in over the first while its flag is set.
pub fn piece(
    key: Key,
    cells: Vec2,
    face: Figure,
    overlay: Option<(Figure, bool)>,
    state: PieceState,
) -> Node {
    let (is_lifted, cut) = (state == PieceState::Lifted, face.cut());
    let fading = |name, figure, is_shown| {
        Node::figure(key.part(name), figure).visible(is_shown).glide(Motion::Lift)
    };
    // The face must not show through the overlay. Its opacity starts above 1, so it stays opaque
    // until the overlay has almost covered it.
    let is_covered = overlay.as_ref().is_some_and(|&(_, is_shown)| is_shown);
    let face = Node::figure(key.part("face"), face)
        .opacity(if is_covered { 0.0 } else { 4.0 })
        .glide(Motion::Lift);
    // A shine alone would not show on a white piece.
    let rise = match state {
        PieceState::Resting => 0.0,
        PieceState::Hovered => 0.018,
        PieceState::Lifted => 0.06,
    };
    let body = Node::group(body_key(key))
        .nudged(vec2(0.0, -rise))
        .shine(if state == PieceState::Hovered { 0.07 } else { 0.0 })
        .attention(is_lifted, state == PieceState::Hovered)
        .glide(Motion::Lift)
        .child(fading("shadow", art::lifted_shadow(cells).cut_to(cut), is_lifted))
        .child(face)
        .children(overlay.map(|(figure, is_shown)| fading("overlay", figure, is_shown)))
        .child(fading("ring", art::selection_ring(cells).cut_to(cut), is_lifted));
    Node::group(key).glide(Motion::Slide).order(is_lifted.into()).child(body)
}

/// Returns the greatest lean, in radians, at which a piece's corners swing no further than a
/// tile's.
pub fn lean_of(cells: Vec2) -> f32 {
    0.075 / cells.max_element()
}

/// Lifts a piece, leans it by its speed and sets it down. Play it beside a slide of equal
/// `stretch`.
pub fn carried(key: Key, cells: Vec2, travel: Vec2, stretch: f32) -> Gear {
    let speed = (travel / stretch).clamp_length_max(1.4);
    let swing = |key, property, by: Vec2| {
        Tween::new(key, property, Motion::Slide).swing(by, 1).stretched(stretch)
    };
    Gear::parallel([
        swing(body_key(key), Property::Rotation, Vec2::splat(lean_of(cells) * speed.x * 0.7)),
        swing(body_key(key), Property::Scale, (0.02 + 0.04 * speed.abs()) / cells),
        swing(key.part("shadow"), Property::Opacity, Vec2::ONE),
    ])
    .ornamental()
}

/// Makes a piece flinch beside a refusal's shake. `side` is -1 for one on its left, 1 on its right.
pub fn wince(key: Key, cells: Vec2, side: f32) -> Gear {
    let tween = |property| Tween::new(body_key(key), property, Motion::Shake);
    Gear::parallel([
        tween(Property::Scale).swing(vec2(-0.02, -0.08) / cells, 1),
        tween(Property::Position).swing(vec2(0.0, 0.04), 1),
        tween(Property::Rotation).swing(lean_of(cells) * side * 0.5, 1),
    ])
    .ornamental()
}

/// Dips a piece's top towards the player while its foot stays where it is.
pub fn bow(key: Key, cells: Vec2) -> Gear {
    const DIP: f32 = 0.2;
    let swing = |property, by: Vec2| {
        Tween::new(body_key(key), property, Motion::Flourish).swing(by, 1).stretched(0.7)
    };
    Gear::parallel([
        swing(Property::Scale, vec2(0.03, -DIP)),
        swing(Property::Position, vec2(0.0, cells.y * DIP / 2.0)),
    ])
    .ornamental()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        engine::{
            scene::{Ease, Scene, SpeedsOf, Timing, Timings},
            timeline::{MotionPrefs, Timeline},
        },
        play::art::PieceStyle,
    };

    const KEY: Key = Key::new("piece");
    const FRAME: Duration = Duration::from_millis(20);

    fn tile() -> Node {
        piece(KEY, Vec2::ONE, PieceStyle::TILE.numbered(1), None, PieceState::Resting)
    }

    fn lean(scene: &mut Scene) -> f32 {
        scene.draw_list().0.items()[0].placement.transform.x_axis.to_angle()
    }

    #[test]
    fn a_sliding_piece_leans_its_way_for_no_longer_than_the_slide_unless_motion_is_reduced() {
        for (way, reduces_motion, side) in [(1.0, false, 1), (-1.0, false, -1), (1.0, true, 0)] {
            let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
            timeline.set_timings(Timings::from_fn(|_| Timing { seconds: 0.125, ease: Ease::Out }));
            timeline.set_motion_prefs(MotionPrefs { speed: 1.0, reduces_motion });
            timeline.follow(vec![tile()], &mut scene);
            timeline.add(carried(KEY, Vec2::ONE, Vec2::X * way, 1.0));
            assert!(timeline.remaining() <= Duration::from_millis(125));
            timeline.advance(FRAME, &mut scene, &mut Vec::new());
            assert_eq!(((lean(&mut scene) * 100.0) as i32).signum(), side);
            timeline.advance(FRAME * 6, &mut scene, &mut Vec::new());
            assert_eq!(lean(&mut scene), 0.0);
        }
    }

    #[test]
    fn a_dragged_piece_leans_more_the_faster_it_goes_and_rights_itself() {
        let [slow, fast] = [0.02, 0.2].map(|step| {
            let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
            for frame in 0..5_u8 {
                let node = tile().glide(None).swaying(0.1).at(Vec2::X * step * f32::from(frame));
                timeline.follow(vec![node], &mut scene);
                scene.measure_speeds(FRAME, SpeedsOf::Swaying);
            }
            let moving = lean(&mut scene);
            (0..20).for_each(|_| scene.measure_speeds(FRAME, SpeedsOf::Swaying));
            assert_eq!((lean(&mut scene), scene.has_speeds()), (0.0, false));
            moving
        });
        assert!(0.0 < slow && slow * 2.0 < fast && fast < 0.1, "{slow} {fast}");
    }
}
