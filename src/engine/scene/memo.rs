//! Spares a view that is described in every frame from building and comparing what has not changed.

use std::{cell::RefCell, sync::Arc};

use super::{Key, Node};

/// The children of a group, shared between descriptions. Comparing a copy costs nothing.
#[derive(Clone, Debug)]
pub struct SharedChildren(Arc<[Node]>);

impl SharedChildren {
    pub fn to_vec(&self) -> Vec<Node> {
        self.0.to_vec()
    }
}

impl PartialEq for SharedChildren {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

/// Remembers the children of one group, with the state from which they were built.
pub struct Memo<State>(RefCell<Option<(State, SharedChildren)>>);

impl<State> Default for Memo<State> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<State: PartialEq> Memo<State> {
    /// Returns a group whose children are built only if `state` has changed since the last call.
    /// The group must be given no other children.
    pub fn group(&self, key: Key, state: State, build: fn(&State) -> Vec<Node>) -> Node {
        let kept = self.0.take().filter(|(former, _)| *former == state);
        let children = kept.map_or_else(|| SharedChildren(build(&state).into()), |it| it.1);
        self.0.replace(Some((state, children.clone())));
        let mut group = Node::group(key);
        group.props.shared_children = Some(children);
        group
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scene::Scene;

    #[test]
    fn a_group_follows_its_state_and_costs_no_change_while_that_stays() {
        const GROUP: Key = Key::new("group");
        let (memo, mut scene) = (Memo::default(), Scene::default());
        let describe = |count: usize| {
            vec![memo.group(GROUP, count, |&count| {
                (0..count).map(|it| Node::group(GROUP.at(it))).collect()
            })]
        };
        for count in [3, 1, 0, 2] {
            scene.apply(scene.diff(describe(count)));
            assert_eq!(scene.snapshot(GROUP).within(GROUP).children.len(), count);
            assert_eq!(scene.diff(describe(count)).0, []);
        }
    }
}
