/// The stable identity of a node, which must be unique in the whole scene.
///
/// Keys are built from names and indices, as in `Key::new("tile").at(3).part("label")`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(u64);

impl Key {
    pub const ROOT: Self = Self::new("root");

    pub const fn new(name: &str) -> Self {
        Self(0).part(name)
    }

    /// Returns the key of a named part of this node.
    pub const fn part(self, name: &str) -> Self {
        let (bytes, mut key, mut index) = (name.as_bytes(), self, 0);
        while index < bytes.len() {
            key = key.mix(bytes[index] as u64 | 1 << 63);
            index += 1;
        }
        key
    }

    /// Returns the key of one of many such nodes.
    pub const fn at(self, index: usize) -> Self {
        self.mix(index as u64)
    }

    /// Returns this node's key in a copy, which `scope` tells apart from the original.
    pub const fn within(self, scope: Self) -> Self {
        self.mix(scope.0)
    }

    pub const fn number(self) -> u64 {
        self.0
    }

    const fn mix(self, value: u64) -> Self {
        let mixed =
            (self.0.rotate_left(23) ^ value).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Self(mixed ^ mixed >> 29)
    }
}
