//! Perspective. A tilted node is first placed as if it lay flat on the screen, and a lens then
//! carries those pixels to where the eye sees them, so tilting changes no picture in the atlas.

use glam::{Affine2, Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, vec4};

use super::Rect;

/// Maps the pixels of one plane in space to the screen. The z axis points at the viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    matrix: Mat4,
    /// The part of the plane that is shown, in the plane's own pixels.
    pub clip: Rect,
}

impl Lens {
    /// Returns the lens of the screen's own plane, seen from `eye`, which is given in pixels.
    pub(super) fn flat(eye: Vec3) -> Self {
        let depth = vec4(-eye.x / eye.z, -eye.y / eye.z, 1.0, -eye.z.recip());
        Self { matrix: Mat4::from_cols(Vec4::X, Vec4::Y, depth, Vec4::W), clip: Rect::EVERYTHING }
    }

    /// Returns the lens of a node that is raised from this plane by `height` pixels, tilted, and
    /// then rotated by `angle` in its new plane. `flat` is the node's transform without all that.
    pub(super) fn tilted(self, flat: Affine2, tilt: Vec2, height: f32, angle: f32) -> Self {
        let own_axes = Mat4::from_translation(flat.translation.extend(0.0))
            * Mat4::from_rotation_z(flat.x_axis.to_angle());
        let moved = Mat4::from_translation(Vec3::Z * height)
            * Mat4::from_rotation_y(tilt.x)
            * Mat4::from_rotation_x(tilt.y)
            * Mat4::from_rotation_z(angle);
        let matrix = self.matrix * own_axes * moved * own_axes.inverse();
        Self { matrix, clip: Rect::EVERYTHING }
    }

    /// Returns the map from the plane's pixels to the screen's, in homogeneous coordinates.
    pub fn homography(&self) -> Mat3 {
        let Mat4 { x_axis, y_axis, w_axis, .. } = self.matrix;
        Mat3::from_cols(x_axis.xyw(), y_axis.xyw(), w_axis.xyw())
    }

    pub fn faces_the_eye(&self) -> bool {
        self.homography().determinant() > 0.0
    }

    /// Returns where a point of the plane is seen, or `None` if it lies behind the eye.
    pub fn project(&self, point: Vec2) -> Option<Vec2> {
        divided(self.homography() * point.extend(1.0))
    }

    /// Returns the point of the plane that is seen at a pixel, or `None` if none is.
    pub(super) fn unproject(&self, pixel: Vec2) -> Option<Vec2> {
        self.faces_the_eye().then(|| divided(self.homography().inverse() * pixel.extend(1.0)))?
    }

    /// Returns the pixels that the unclipped part of `area` may touch.
    pub(super) fn bounds(&self, area: Rect) -> Rect {
        let area = area.intersection(self.clip);
        if area == Rect::EVERYTHING || area.is_empty() {
            return area;
        }
        let corners: Option<Vec<Vec2>> =
            area.corners().into_iter().map(|corner| self.project(corner)).collect();
        corners.map_or(Rect::EMPTY, |corners| Rect::enclosing(corners).rounded_out())
    }
}

fn divided(point: Vec3) -> Option<Vec2> {
    (point.z > 1e-3).then(|| point.truncate() / point.z)
}
