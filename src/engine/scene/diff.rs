//! The changes that a scene accepts, and how a description becomes the fewest of them.

use glam::Vec2;
use rustc_hash::FxHashSet;

use super::{Key, Node, Property, Scene, node::NodeProps};

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Insert {
        parent: Key,
        node: Box<Node>,
    },
    /// Inserts a node that descriptions leave alone; a gear removes it.
    Spawn {
        parent: Key,
        node: Box<Node>,
    },
    Remove(Key),
    /// Keeps a node while it animates away. Its keys move `within(scope)`, which frees the old
    /// ones.
    Retire {
        key: Key,
        scope: Key,
    },
    Restyle {
        key: Key,
        props: Box<NodeProps>,
    },
    /// Orders the described children of a node.
    Arrange {
        parent: Key,
        children: Vec<Key>,
    },
    /// Sets where a property comes to rest. Unless the node glides, the value is shown at once.
    Rest {
        key: Key,
        property: Property,
        value: Vec2,
    },
    /// Sets the value that is shown, and leaves the resting value alone.
    Show {
        key: Key,
        property: Property,
        value: Vec2,
    },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneDiff(pub Vec<Change>);

impl Scene {
    /// Returns the changes that make the scene rest as `layers` describes it.
    pub fn diff(&self, layers: Vec<Node>) -> SceneDiff {
        let mut differ = Differ { scene: self, departures: Vec::new(), changes: Vec::new() };
        differ.children(Key::ROOT, layers);
        // Departures go first: a key may be leaving one parent for another.
        differ.departures.append(&mut differ.changes);
        SceneDiff(differ.departures)
    }
}

struct Differ<'a> {
    scene: &'a Scene,
    departures: Vec<Change>,
    changes: Vec<Change>,
}

impl Differ<'_> {
    fn children(&mut self, parent: Key, wanted: Vec<Node>) {
        let present = &self.scene.entry(parent).described;
        let unchanged = wanted.iter().map(|node| &node.key).eq(present);
        let arrangement: Option<Vec<Key>> =
            (!unchanged).then(|| wanted.iter().map(|node| node.key).collect());
        if let Some(arrangement) = &arrangement {
            let kept: FxHashSet<Key> = arrangement.iter().copied().collect();
            for &key in present.iter().filter(|key| !kept.contains(key)) {
                self.departures.push(match self.scene.entry(key).props.transition {
                    Some(_) => {
                        Change::Retire { key, scope: key.at(self.scene.revision() as usize) }
                    }
                    None => Change::Remove(key),
                });
            }
        }
        for node in wanted {
            if unchanged || self.scene.parent(node.key) == Some(parent) {
                self.node(node);
            } else {
                self.changes.push(Change::Insert { parent, node: Box::new(node) });
            }
        }
        self.changes.extend(arrangement.map(|children| Change::Arrange { parent, children }));
    }

    fn node(&mut self, Node { key, props, pose, children }: Node) {
        let entry = self.scene.entry(key);
        let children = match &props.shared_children {
            Some(shared) if entry.props.shared_children.as_ref() == Some(shared) => None,
            Some(shared) => Some(shared.to_vec()),
            None => Some(children),
        };
        if entry.props != props {
            self.changes.push(Change::Restyle { key, props: Box::new(props) });
        }
        let moved = pose.differences(entry.rest);
        self.changes.extend(moved.map(|(property, value)| Change::Rest { key, property, value }));
        if let Some(children) = children.filter(|it| !(it.is_empty() && entry.described.is_empty()))
        {
            self.children(key, children);
        }
    }
}
