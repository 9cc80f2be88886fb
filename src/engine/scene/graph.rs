//! The retained nodes, and the only code that changes them.

use std::time::Duration;

use glam::Vec2;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Change, Damage, Figure, Key, Motion, Node, Pose, Property, Rect, SceneDiff, Transition,
    draw_list::{DrawList, Placement},
    node::NodeProps,
    speeds::{Speeds, SpeedsOf},
};

pub struct Scene {
    nodes: Nodes,
    draw_list: DrawList,
    revision: u64,
    /// The nodes whose speed is being measured, or `None` while nothing needs speeds.
    speeds: Option<Speeds>,
    speeds_of: SpeedsOf,
    /// The nodes that have an [`Idle`](super::Idle) movement, which follows `idle_time`.
    idle: FxHashSet<Key>,
    idle_time: Duration,
}

/// The nodes are boxed, so that the table is small enough to stay in the cache and quick to grow.
pub(super) type Nodes = FxHashMap<Key, Box<StoredNode>>;

pub(super) struct StoredNode {
    pub parent: Option<Key>,
    pub props: NodeProps,
    /// The pose that the description gives.
    pub rest: Pose,
    /// The pose on screen. After a tile is described one cell on, `rest` is in the new cell at
    /// once, while gears lead `shown` there over the following frames.
    pub shown: Pose,
    /// The node's velocity, in its parent's units per second.
    pub velocity: Vec2,
    pub idle_time: Duration,
    pub described: Vec<Key>,
    /// The children that no description lists: effects, and nodes on their way out.
    pub transient: Vec<Key>,
}

impl StoredNode {
    pub fn children_in_painting_order(&self, nodes: &Nodes) -> Vec<Key> {
        let mut children = [self.transient.as_slice(), &self.described].concat();
        children.sort_by_cached_key(|key| nodes[key].props.order);
        children
    }
}

impl Default for Scene {
    fn default() -> Self {
        let mut scene = Self {
            nodes: Nodes::default(),
            draw_list: DrawList::default(),
            revision: 0,
            speeds: None,
            speeds_of: SpeedsOf::Nothing,
            idle: FxHashSet::default(),
            idle_time: Duration::ZERO,
        };
        scene.add(None, Node::group(Key::ROOT));
        scene
    }
}

impl Scene {
    /// Applies a diff. Changes to nodes that have gone are ignored.
    pub fn apply(&mut self, diff: SceneDiff) {
        for change in diff.0 {
            if self.change(change).is_some() {
                self.revision += 1;
            }
        }
        self.idle.retain(|key| self.nodes.get(key).is_some_and(|it| it.props.idle.is_some()));
    }

    pub fn idle_nodes(&self) -> usize {
        self.idle.len()
    }

    pub fn set_idle_time(&mut self, time: Duration) {
        self.idle_time = time;
        for &key in &self.idle {
            self.nodes.entry(key).and_modify(|entry| entry.idle_time = time);
            self.draw_list.touch(key);
            self.revision += 1;
        }
    }

    /// Returns a number that grows whenever the scene changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Measures the nodes' speeds over the time that has `elapsed` since the last call.
    pub fn measure_speeds(&mut self, elapsed: Duration, whose: SpeedsOf) {
        let wanted = whose != SpeedsOf::Nothing;
        self.speeds_of = whose;
        if let Some(speeds) = self.speeds.as_mut().filter(|it| !it.is_still() && !elapsed.is_zero())
        {
            let elapsed = if wanted { elapsed } else { Duration::MAX };
            speeds.measure(elapsed, &mut self.nodes, &mut self.draw_list);
            self.revision += 1;
        }
        self.speeds =
            self.speeds.take().or(Some(Speeds::default())).filter(|it| wanted || !it.is_still());
    }

    /// Returns whether a measured speed has yet to die away.
    pub fn has_speeds(&self) -> bool {
        self.speeds.as_ref().is_some_and(|speeds| !speeds.is_still())
    }

    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn contains(&self, key: Key) -> bool {
        self.nodes.contains_key(&key)
    }

    /// Returns whether the node was spawned or is leaving, rather than described.
    pub fn is_transient(&self, key: Key) -> bool {
        self.parent(key).is_some_and(|parent| self.entry(parent).transient.contains(&key))
    }

    pub fn shown(&self, key: Key) -> Option<&Pose> {
        self.nodes.get(&key).map(|entry| &entry.shown)
    }

    pub fn rest(&self, key: Key) -> Option<&Pose> {
        self.nodes.get(&key).map(|entry| &entry.rest)
    }

    pub fn glide(&self, key: Key) -> Option<Motion> {
        self.nodes.get(&key)?.props.glide
    }

    pub fn transition(&self, key: Key) -> Option<Transition> {
        self.nodes.get(&key)?.props.transition
    }

    /// Returns the keys of the node and of everything under it.
    pub fn family(&self, key: Key) -> Vec<Key> {
        let Some(entry) = self.nodes.get(&key) else { return Vec::new() };
        let children = entry.described.iter().chain(&entry.transient);
        children.flat_map(|&child| self.family(child)).chain([key]).collect()
    }

    /// Returns the pixel at which the node's origin is shown, or `None` if there is no such node.
    /// A flight of its whole layer is left out, since input does not wait for that either.
    pub fn origin(&self, key: Key) -> Option<Vec2> {
        self.contains(key).then(|| self.within_layer(key).pixel_of(Vec2::ZERO))?
    }

    fn within_layer(&self, key: Key) -> Placement {
        match self.entry(key).parent {
            Some(Key::ROOT) | None => self.at_rest(key),
            Some(parent) => self.within_layer(parent).then(self.entry(key)),
        }
    }

    /// Returns the pixels that the node and those under it cover once everything is at rest, or
    /// `None` if they cover none. Shadows and glows are left out.
    pub fn resting_bounds(&self, key: Key) -> Option<Rect> {
        let bounds = self.family(key).into_iter().filter_map(|member| {
            let (content, placement) = (&self.entry(member).props.content, self.at_rest(member));
            let own = content.figure().map(Figure::solid_bounds).or(content.bounds());
            let own = own.filter(|own| !own.is_empty() && placement.opacity > 0.0)?;
            Some(placement.seen(own.transformed(placement.transform)))
        });
        bounds.filter(|bounds| !bounds.is_empty()).reduce(Rect::union)
    }

    fn at_rest(&self, key: Key) -> Placement {
        let entry = self.entry(key);
        let above = entry.parent.map_or(Placement::SCREEN, |parent| self.at_rest(parent));
        above.then_posed(entry, &entry.rest)
    }

    /// Returns the topmost described node whose hit area holds the pixel. Nodes are hit where they
    /// rest, so that no click has to wait for an animation.
    pub fn hit(&self, pixel: Vec2) -> Option<Key> {
        self.hit_under(Key::ROOT, Placement::SCREEN, pixel)
    }

    /// Returns what to draw, and the pixels in which that differs from the last call.
    pub fn draw_list(&mut self) -> (&DrawList, Damage) {
        self.draw_list.sync(&self.nodes)
    }

    /// Returns the items as of the last call to [`Self::draw_list`].
    pub fn drawn_items(&self) -> &[super::Item] {
        self.draw_list.items()
    }

    /// Returns a description of the node and its children, as they are shown now.
    pub fn snapshot(&self, key: Key) -> Node {
        let entry = self.entry(key);
        let children = entry.described.iter().chain(&entry.transient);
        let children = children.map(|&child| self.snapshot(child)).collect();
        let props = NodeProps { shared_children: None, ..entry.props.clone() };
        Node { key, props, pose: entry.shown, children }
    }

    pub(super) fn entry(&self, key: Key) -> &StoredNode {
        &self.nodes[&key]
    }

    pub(super) fn parent(&self, key: Key) -> Option<Key> {
        self.nodes.get(&key)?.parent
    }

    fn hit_under(&self, key: Key, parent: Placement, pixel: Vec2) -> Option<Key> {
        let entry = self.entry(key);
        let placement = parent.then_posed(entry, &entry.rest);
        if !placement.clip.contains(pixel) {
            return None;
        }
        let hits = entry.described.iter().filter_map(|&child| {
            Some((self.hit_under(child, placement, pixel)?, self.entry(child).props.order))
        });
        hits.max_by_key(|&(_, order)| order)
            .map(|(hit, _)| hit)
            .or_else(|| entry.props.hit_area?.contains(placement.point_at(pixel)?).then_some(key))
    }

    /// Applies one change, and returns `None` if nothing changed.
    fn change(&mut self, change: Change) -> Option<()> {
        match change {
            Change::Insert { parent, node } => {
                self.nodes.get_mut(&parent)?.described.push(node.key);
                self.add(Some(parent), *node);
            }
            Change::Spawn { parent, node } => {
                self.change(Change::Remove(node.key));
                self.nodes.get_mut(&parent)?.transient.push(node.key);
                self.add(Some(parent), *node);
            }
            Change::Remove(key) => {
                self.unlink(key)?;
                for member in self.family(key) {
                    self.nodes.remove(&member);
                }
            }
            Change::Retire { key, scope } => {
                let parent = self.unlink(key)?;
                self.nodes.get_mut(&parent)?.transient.push(key.within(scope));
                self.move_within(key, scope, parent);
            }
            Change::Arrange { parent, children } => {
                self.nodes.get_mut(&parent)?.described = children;
                self.draw_list.restructure();
            }
            Change::Restyle { key, props } => {
                let entry = self.nodes.get_mut(&key)?;
                let is_drawn = |props: &NodeProps| props.content.bounds().is_some();
                let place = |props: &NodeProps| (props.order, props.covers_text, is_drawn(props));
                if place(&entry.props) != place(&props) {
                    self.draw_list.restructure();
                }
                self.idle.extend(props.idle.map(|_| key));
                (entry.props, entry.idle_time) = (*props, self.idle_time);
                self.draw_list.touch(key);
            }
            Change::Rest { key, property, value } => {
                let entry = self.nodes.get_mut(&key)?;
                entry.rest.set(property, value);
                if entry.props.glide.is_none() {
                    self.change(Change::Show { key, property, value });
                }
            }
            Change::Show { key, property, value } => {
                let entry =
                    self.nodes.get_mut(&key).filter(|entry| entry.shown.get(property) != value)?;
                if let (Some(speeds), Property::Position) = (&mut self.speeds, property)
                    && (self.speeds_of == SpeedsOf::Everything || entry.props.sway != 0.0)
                {
                    speeds.note_departure(key, entry.shown.get(property));
                }
                entry.shown.set(property, value);
                self.draw_list.touch(key);
            }
        }
        Some(())
    }

    fn add(&mut self, parent: Option<Key>, Node { key, props, pose, children }: Node) {
        let children = props.shared_children.as_ref().map_or(children, |it| it.to_vec());
        let described = children.iter().map(|child| child.key).collect();
        self.idle.extend(props.idle.map(|_| key));
        let entry = StoredNode {
            parent,
            props,
            rest: pose,
            shown: pose,
            velocity: Vec2::ZERO,
            idle_time: self.idle_time,
            described,
            transient: vec![],
        };
        let twin = self.nodes.insert(key, Box::new(entry));
        debug_assert!(twin.is_none(), "two nodes share a key: {:?}", twin.map(|twin| twin.props));
        children.into_iter().for_each(|child| self.add(Some(key), child));
        self.draw_list.restructure();
    }

    fn unlink(&mut self, key: Key) -> Option<Key> {
        let parent = self.parent(key)?;
        let entry = self.nodes.get_mut(&parent)?;
        entry.described.retain(|&child| child != key);
        entry.transient.retain(|&child| child != key);
        self.draw_list.restructure();
        Some(parent)
    }

    fn move_within(&mut self, key: Key, scope: Key, parent: Key) {
        let Some(mut entry) = self.nodes.remove(&key) else { return };
        entry.parent = Some(parent);
        for child in entry.described.iter_mut().chain(&mut entry.transient) {
            self.move_within(*child, scope, key.within(scope));
            *child = child.within(scope);
        }
        self.nodes.insert(key.within(scope), entry);
    }
}
