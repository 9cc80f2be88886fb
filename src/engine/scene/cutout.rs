//! A figure of which only some triangles are shown.

use std::sync::Arc;

use glam::Vec2;

use super::{Figure, Rect};

/// The triangles may change in every frame, and the figure is still baked only once. Their edges
/// are not smoothed, so this suits faint things such as light.
#[derive(Clone, Debug, PartialEq)]
pub struct Cutout {
    pub figure: Figure,
    pub triangles: Arc<[Triangle]>,
    pub(super) bounds: Rect,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle {
    pub corners: [Vec2; 3],
    pub opacity: f32,
}

impl Cutout {
    pub fn new(figure: Figure, triangles: Vec<Triangle>) -> Self {
        let bounds = Rect::enclosing(triangles.iter().flat_map(|it| it.corners));
        Self { figure, triangles: triangles.into(), bounds }
    }
}
