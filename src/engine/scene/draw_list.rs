//! The scene flattened for the renderer. Only nodes that were touched are placed again.

use glam::{Affine2, Vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Content, Damage, Key, Property, Rect,
    graph::{Nodes, StoredNode},
    stripes::Stripes,
};

/// The speed, in its parent's units per second, at which a swaying node has most of its lean.
const BRISK: f32 = 7.0;

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: Key,
    /// The index of the root's child that holds the item. Text covers only its own layer's shapes.
    pub layer: usize,
    pub content: Content,
    pub placement: Placement,
    pub value: f32,
    pub facing: Option<Vec2>,
    /// The whole pixels that the item may touch.
    pub bounds: Rect,
}

/// A node's pose on screen, combined with those of all its ancestors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    pub transform: Affine2,
    /// The number of pixels per unit, leaving out animated scale.
    pub unit: f32,
    pub opacity: f32,
    pub shine: f32,
    pub clip: Rect,
    pub attention: Vec2,
    /// The velocity in pixels per second, which is zero unless the scene measures speeds.
    pub velocity: Vec2,
    pub game: Option<&'static str>,
}

impl Placement {
    pub(super) const SCREEN: Self = Self {
        transform: Affine2::IDENTITY,
        unit: 1.0,
        opacity: 1.0,
        shine: 0.0,
        clip: Rect::EVERYTHING,
        attention: Vec2::ZERO,
        velocity: Vec2::ZERO,
        game: None,
    };

    pub(super) fn of(key: Key, nodes: &Nodes) -> Self {
        Self::above(&nodes[&key], nodes).then(&nodes[&key])
    }

    fn above(entry: &StoredNode, nodes: &Nodes) -> Self {
        entry.parent.map_or(Self::SCREEN, |parent| Self::of(parent, nodes))
    }

    pub(super) fn then(
        self,
        StoredNode { props, shown, velocity, idle_time, .. }: &StoredNode,
    ) -> Self {
        let mut transform = self.transform * shown.transform(props.unit);
        if props.sway != 0.0 {
            transform *= Affine2::from_angle(props.sway * (velocity.x / BRISK).tanh());
        }
        if let Some(idle) = props.idle {
            transform *= idle.transform(idle_time.as_secs_f64());
        }
        if props.snaps {
            transform.translation = transform.translation.round();
        }
        let clip =
            props.clip.map_or(Rect::EVERYTHING, |clip| clip.transformed(transform).rounded());
        Self {
            transform,
            unit: self.unit * props.unit,
            opacity: self.opacity * shown.number(Property::Opacity).clamp(0.0, 1.0),
            shine: (self.shine + shown.number(Property::Shine)).clamp(0.0, 1.0),
            clip: self.clip.intersection(clip),
            attention: self.attention.max(shown.get(Property::Attention)).min(Vec2::ONE),
            velocity: self.velocity + self.transform.transform_vector2(*velocity),
            game: props.game.or(self.game),
        }
    }
}

impl Item {
    /// The room left for smoothed edges and for art that was snapped to pixels, in pixels.
    const MARGIN: f32 = 3.0;

    fn new(key: Key, entry: &StoredNode, placement: Placement, layer: usize) -> Option<Self> {
        let content = &entry.props.content;
        let covered = content.bounds()?.transformed(placement.transform).grown(Self::MARGIN);
        let bounds = covered.rounded_out().intersection(placement.clip);
        let bounds =
            if placement.opacity > 0.0 && !bounds.is_empty() { bounds } else { Rect::EMPTY };
        let (value, facing) = (entry.shown.number(Property::Value), entry.props.facing);
        Some(Self { key, layer, content: content.clone(), placement, value, facing, bounds })
    }

    fn looks_like(&self, other: &Self) -> bool {
        (&self.content, self.placement, self.value, self.facing)
            == (&other.content, other.placement, other.value, other.facing)
    }
}

#[derive(Default)]
pub struct DrawList {
    items: Vec<Item>,
    /// An index of the items' bounds.
    stripes: Stripes,
    places: FxHashMap<Key, usize>,
    touched: FxHashSet<Key>,
    restructured: bool,
}

impl DrawList {
    /// Returns the items, from the bottom to the top.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    /// Returns the items that touch any of these rectangles.
    pub fn seen_through(&self, windows: &[Rect]) -> Vec<&Item> {
        self.stripes.under(windows).map(|place| &self.items[place]).collect()
    }

    pub(super) fn touch(&mut self, key: Key) {
        if !self.restructured {
            self.touched.insert(key);
        }
    }

    pub(super) fn restructure(&mut self) {
        self.restructured = true;
        self.touched.clear();
    }

    pub(super) fn sync(&mut self, nodes: &Nodes) -> (&Self, Damage) {
        let mut damage = Damage::default();
        if std::mem::take(&mut self.restructured) {
            self.rebuild(nodes, &mut damage);
        }
        let mut touched = std::mem::take(&mut self.touched);
        for key in touched.drain() {
            self.place_again(key, Placement::above(&nodes[&key], nodes), nodes, &mut damage);
        }
        self.touched = touched;
        (self, damage)
    }

    fn place_again(&mut self, key: Key, above: Placement, nodes: &Nodes, damage: &mut Damage) {
        let entry = &nodes[&key];
        let placement = above.then(entry);
        if let Some(&place) = self.places.get(&key)
            && let old = &mut self.items[place]
            && let Some(new) = Item::new(key, entry, placement, old.layer)
            && !new.looks_like(old)
        {
            damage.add(old.bounds);
            damage.add(new.bounds);
            self.stripes.set(place, new.bounds);
            *old = new;
        }
        for &child in entry.described.iter().chain(&entry.transient) {
            self.place_again(child, placement, nodes, damage);
        }
    }

    fn rebuild(&mut self, nodes: &Nodes, damage: &mut Damage) {
        let old_items = std::mem::take(&mut self.items);
        let layers = nodes[&Key::ROOT].children_in_painting_order(nodes);
        for (layer, key) in layers.into_iter().enumerate() {
            self.flatten(key, Placement::SCREEN, layer, nodes);
        }
        let mut unchanged = vec![false; old_items.len()];
        let mut topmost = 0;
        for item in &self.items {
            match self.places.get(&item.key) {
                Some(&place) if place >= topmost && item.looks_like(&old_items[place]) => {
                    unchanged[place] = true;
                    topmost = place;
                }
                _ => damage.add(item.bounds),
            }
        }
        for (item, _) in old_items.iter().zip(unchanged).filter(|&(_, unchanged)| !unchanged) {
            damage.add(item.bounds);
        }
        self.stripes.reset(self.items.iter().map(|item| item.bounds));
        self.places.clear();
        self.places.extend(self.items.iter().enumerate().map(|(place, item)| (item.key, place)));
    }

    fn flatten(&mut self, key: Key, above: Placement, layer: usize, nodes: &Nodes) {
        let entry = &nodes[&key];
        let placement = above.then(entry);
        self.items.extend(Item::new(key, entry, placement, layer));
        for child in entry.children_in_painting_order(nodes) {
            self.flatten(child, placement, layer, nodes);
        }
    }
}
