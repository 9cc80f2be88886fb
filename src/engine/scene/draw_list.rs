//! The scene flattened for the renderer. Only nodes that were touched are placed again.

use glam::{Affine2, Vec2, Vec3};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Content, Damage, Key, Lens, Pose, Property, Rect,
    graph::{Nodes, StoredNode},
    stripes::Stripes,
};

/// The speed, in its parent's units per second, at which a swaying node has most of its lean.
const BRISK: f32 = 7.0;

/// One thing to draw.
#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: Key,
    /// Text covers only its own layer's shapes. Each child of the root begins a new layer, and so
    /// does each node that covers text.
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
    /// The node's place in pixels, as it would be if nothing were tilted.
    pub transform: Affine2,
    /// What carries those pixels to the screen, or `None` if the node lies flat on it.
    pub lens: Option<Lens>,
    eye: Vec3,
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
        lens: None,
        eye: Vec3::new(0.0, 0.0, 2000.0),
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

    pub(super) fn then(self, node: &StoredNode) -> Self {
        self.then_posed(node, &node.shown)
    }

    /// Returns the pixel at which a point in the node's units is seen.
    pub fn pixel_of(&self, point: Vec2) -> Option<Vec2> {
        let flat = self.transform.transform_point2(point);
        self.lens.map_or(Some(flat), |lens| lens.project(flat))
    }

    /// Returns the point in the node's units that is seen at a pixel, unless it is clipped away.
    pub(super) fn point_at(&self, pixel: Vec2) -> Option<Vec2> {
        let flat = self.lens.map_or(Some(pixel), |lens| {
            lens.unproject(pixel).filter(|&flat| lens.clip.contains(flat))
        })?;
        self.clip.contains(pixel).then(|| self.transform.inverse().transform_point2(flat))
    }

    /// Returns the pixels that a rectangle may touch, which is given as `transform` places it.
    pub(super) fn seen(&self, flat: Rect) -> Rect {
        self.lens.map_or(flat, |lens| lens.bounds(flat)).intersection(self.clip)
    }

    pub(super) fn then_posed(self, node: &StoredNode, shown: &Pose) -> Self {
        let StoredNode { props, velocity, idle_time, .. } = node;
        let (tilt, height) = (shown.get(Property::Tilt), shown.number(Property::Depth));
        let (leaves_plane, angle) =
            (tilt != Vec2::ZERO || height != 0.0, shown.number(Property::Rotation));
        // The lens does a tilted node's rotation, so that the clips inside it stay upright.
        let flat_angle = if leaves_plane { 0.0 } else { angle };
        let mut transform = self.transform * shown.transform(props.unit, flat_angle);
        if props.sway != 0.0 {
            transform *= Affine2::from_angle(props.sway * (velocity.x / BRISK).tanh());
        }
        if let Some(idle) = props.idle {
            transform *= idle.transform(idle_time.as_secs_f64());
        }
        if props.snaps {
            transform.translation = transform.translation.round();
        }
        let eye = props.eye.map_or(self.eye, |eye| {
            transform.transform_point2(eye.truncate()).extend(eye.z * transform.x_axis.length())
        });
        let (mut lens, mut clip) = (self.lens, self.clip);
        if leaves_plane {
            // The node leaves its parent's plane, so that plane's clip can only bound it on screen.
            clip = self.seen(Rect::EVERYTHING);
            let height = height * self.transform.x_axis.length();
            lens = Some(lens.unwrap_or(Lens::flat(eye)).tilted(transform, tilt, height, angle));
        }
        if let Some(Rect { min, max }) = props.clip {
            let [min, max] =
                [min + shown.get(Property::ClipMin), max + shown.get(Property::ClipMax)];
            let narrowed = lens.as_mut().map_or(&mut clip, |lens| &mut lens.clip);
            let own = Rect { min, max: max.max(min) };
            *narrowed = narrowed.intersection(own.transformed(transform).rounded());
        }
        Self {
            transform,
            lens,
            eye,
            unit: self.unit * props.unit * props.fineness,
            opacity: self.opacity * shown.number(Property::Opacity).clamp(0.0, 1.0),
            shine: (self.shine + shown.number(Property::Shine)).clamp(0.0, 1.0),
            clip,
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
        let bounds = placement.seen(covered.rounded_out());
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
        self.flatten(Key::ROOT, Placement::SCREEN, &mut 0, nodes);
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

    fn flatten(&mut self, key: Key, above: Placement, layer: &mut usize, nodes: &Nodes) {
        let entry = &nodes[&key];
        let placement = above.then(entry);
        *layer += usize::from(entry.props.covers_text || entry.parent == Some(Key::ROOT));
        self.items.extend(Item::new(key, entry, placement, *layer));
        for child in entry.children_in_painting_order(nodes) {
            self.flatten(child, placement, layer, nodes);
        }
    }
}
