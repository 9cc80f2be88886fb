use glam::{Vec2, Vec3, vec2};
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;

const A: Key = Key::new("a");
const B: Key = Key::new("b");
const SCREEN: Rect = Rect { min: Vec2::splat(-1000.0), max: Vec2::splat(1000.0) };

fn square(key: Key, at: Vec2) -> Node {
    let area = Rect::centred(Vec2::splat(10.0));
    Node::new(key, Content::SolidRect(area, Paint::Tile)).hit_area(area).at(at)
}

fn show(scene: &mut Scene, layers: Vec<Node>) {
    scene.apply(scene.diff(layers));
}

#[test]
fn a_moved_node_is_one_change_and_an_unmoved_one_is_none() {
    let mut scene = Scene::default();
    show(&mut scene, vec![square(A, Vec2::ZERO), square(B, Vec2::ONE)]);
    let diff = scene.diff(vec![square(A, Vec2::ZERO), square(B, Vec2::X)]);
    assert_eq!(diff.0, [Change::Rest { key: B, property: Property::Position, value: Vec2::X }]);
}

#[test]
fn a_tilted_group_is_seen_and_hit_in_perspective_and_not_from_behind() {
    let mut scene = Scene::default();
    let mut open = |radians: f32| {
        let door = Node::group(B).tilted(vec2(radians, 0.0)).child(square(A, vec2(100.0, 40.0)));
        show(&mut scene, vec![door.seen_from(Vec3::Z * 100.0)]);
        let seen = scene.origin(A).unwrap();
        (seen, scene.hit(seen), scene.hit(vec2(100.0, 40.0)))
    };
    assert_eq!(open(0.0), (vec2(100.0, 40.0), Some(A), Some(A)));
    // At 30 degrees the square has gone back by 50, so it is half as far again from the eye.
    let (seen, there, where_it_was) = open(30_f32.to_radians());
    assert!(seen.distance(vec2(86.6, 40.0) / 1.5) < 0.01, "{seen}");
    assert_eq!((there, where_it_was), (Some(A), None));
    assert_eq!(open(2.0).1, None);
}

#[test]
fn a_node_on_its_way_is_hit_where_it_will_rest() {
    let mut scene = Scene::default();
    show(&mut scene, vec![square(A, Vec2::ZERO)]);
    let away = Change::Show { key: A, property: Property::Position, value: Vec2::X * 50.0 };
    scene.apply(SceneDiff(vec![away]));
    assert_eq!((scene.hit(Vec2::ZERO), scene.hit(Vec2::X * 50.0)), (Some(A), None));
    assert_eq!(scene.resting_bounds(A), Some(Rect::centred(Vec2::splat(10.0))));
}

#[test]
fn hits_go_to_the_topmost_node_through_transforms_and_clips() {
    let mut scene = Scene::default();
    let group = Node::group(Key::new("group")).at(vec2(100.0, 0.0)).unit(2.0);
    let pair = [square(A, Vec2::ZERO).order(1), square(B, vec2(4.0, 0.0))];
    show(&mut scene, vec![group.clipped(Rect::new(-20.0, -20.0, 28.0, 40.0)).children(pair)]);
    assert_eq!(scene.hit(vec2(108.0, 0.0)), Some(A));
    assert_eq!(scene.hit(vec2(112.0, 0.0)), Some(B));
    assert_eq!(scene.hit(vec2(117.0, 0.0)), None);
    assert_eq!(scene.origin(B), Some(vec2(108.0, 0.0)));
}

#[test]
fn damage_covers_where_a_node_was_and_is_and_nothing_else() {
    let mut scene = Scene::default();
    let layers = |x| vec![square(A, vec2(x, 0.0)), square(B, vec2(0.0, 500.0))];
    show(&mut scene, layers(0.0));
    scene.draw_list();
    assert_eq!(scene.draw_list().1.within(SCREEN), []);
    show(&mut scene, layers(100.0));
    let expected = [Rect::new(-8.0, -8.0, 16.0, 16.0), Rect::new(92.0, -8.0, 16.0, 16.0)];
    assert_eq!(scene.draw_list().1.within(SCREEN), expected);
}

#[test]
fn a_counter_groups_its_digits_as_the_language_does() {
    let words = crate::engine::locale::Localizer::new("eo".parse().unwrap());
    let counter = Wording::Counter(words.digit_groups());
    assert_eq!([999.4, 999.6].map(|value| counter.spell(value)), ["999", "1.000"]);
}

/// Generates up to eight squares spread over two groups, in any order.
fn descriptions() -> impl Strategy<Value = Vec<Node>> {
    let squares = prop::collection::vec((0..8usize, any::<bool>(), 0..4u8, 0..2i8), 0..10);
    squares.prop_map(|squares| {
        let mut groups = vec![Node::group(A), Node::group(B).opacity(0.5)];
        let mut used = [false; 8];
        for (id, second, place, order) in squares {
            if !std::mem::replace(&mut used[id], true) {
                let node = square(A.at(id), vec2(f32::from(place) * 8.0, 0.0)).order(order);
                groups[usize::from(second)].children.push(node);
            }
        }
        groups
    })
}

fn stack_at(items: &[Item], point: Vec2) -> Vec<(Key, f32)> {
    let covering = items.iter().filter(|item| item.bounds.contains(point));
    covering.map(|item| (item.key, item.placement.opacity)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_scene_becomes_any_other_and_damage_misses_nothing(
        before in descriptions(),
        after in descriptions(),
    ) {
        let (mut scene, mut fresh) = (Scene::default(), Scene::default());
        show(&mut scene, before);
        let old_items = scene.draw_list().0.items().to_vec();
        show(&mut scene, after.clone());
        show(&mut fresh, after.clone());
        prop_assert_eq!(&scene.snapshot(Key::ROOT).children, &after);
        prop_assert_eq!(scene.len(), fresh.len());

        let (list, damage) = scene.draw_list();
        let items = list.items();
        prop_assert_eq!(items, fresh.draw_list().0.items());
        let window = Rect::new(28.0, 0.0, 9.0, 9.0);
        prop_assert_eq!(list.seen_through(&[window]), Vec::from_iter(items.iter().filter(|item| item.bounds.overlaps(window))));
        for point in (-10..40).map(|x| vec2(x as f32, 0.0)) {
            let covering = damage.within(SCREEN).iter().filter(|rect| rect.contains(point)).count();
            prop_assert!(covering <= 1);
            prop_assert!(covering == 1 || stack_at(items, point) == stack_at(&old_items, point));
        }
    }
}
