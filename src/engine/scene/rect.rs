use glam::{Affine2, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    /// The rectangle that adds nothing to a union and overlaps nothing.
    pub const EMPTY: Self = Self { min: Vec2::MAX, max: Vec2::MIN };
    pub const EVERYTHING: Self = Self { min: Vec2::MIN, max: Vec2::MAX };

    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    pub fn sized(size: Vec2) -> Self {
        Self { min: Vec2::ZERO, max: size }
    }

    pub fn around(centre: Vec2, size: Vec2) -> Self {
        Self { min: centre - size / 2.0, max: centre + size / 2.0 }
    }

    pub fn centred(size: Vec2) -> Self {
        Self::around(Vec2::ZERO, size)
    }

    pub fn enclosing(points: impl IntoIterator<Item = Vec2>) -> Self {
        points
            .into_iter()
            .fold(Self::EMPTY, |all, point| all.union(Self { min: point, max: point }))
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn width(self) -> f32 {
        self.size().x
    }

    pub fn height(self) -> f32 {
        self.size().y
    }

    pub fn area(self) -> f32 {
        if self.is_empty() { 0.0 } else { self.size().element_product() }
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn is_empty(self) -> bool {
        !self.min.cmplt(self.max).all()
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersection(other).is_empty()
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { min: self.min * by, max: self.max * by }
    }

    pub fn grown(self, by: f32) -> Self {
        self.inset(-by, -by)
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self { min: self.min + vec2(x, y), max: self.max - vec2(x, y) }
    }

    /// Returns the smallest rectangle of whole numbers that holds this one.
    pub fn rounded_out(self) -> Self {
        Self { min: self.min.floor(), max: self.max.ceil() }
    }

    pub fn rounded(self) -> Self {
        Self { min: self.min.round(), max: self.max.round() }
    }

    /// Returns the bits of the coordinates, for hashing.
    pub fn bits(self) -> [u32; 4] {
        bytemuck::cast([self.min, self.max])
    }

    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Returns the axis-aligned bounds of this rectangle after the transform.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::enclosing(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}
