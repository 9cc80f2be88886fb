//! The geometry of a quad: where its rectangle lies on the screen, and which part of it is drawn.

use bytemuck::{Pod, Zeroable};
use glam::{Affine2, Mat3, Vec2, Vec3, vec2, vec3};

use super::View;
use crate::engine::scene::{Lens, Rect};

const WHOLE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];

/// The first four attributes of `KarakuriQuad` in `shaders/quad_corners.wgsl`.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub struct Patch {
    /// The rectangle's top left corner in clip space, where its w is 1.
    origin: Vec2,
    /// How x and y change across the rectangle and down it, and then how w does.
    steps: [Vec2; 3],
    /// The corners of the part that is drawn, as a strip. Each runs from 0 to 1 over the rectangle.
    corners: [Vec2; 4],
}

fn to_clip_space(screen: Vec2) -> Affine2 {
    Affine2::from_scale_angle_translation(vec2(2.0, -2.0) / screen, 0.0, vec2(-1.0, 1.0))
}

impl Patch {
    /// Covers `area` of a screen of this size.
    pub fn upright(area: Rect, screen: Vec2) -> Self {
        let to_clip = to_clip_space(screen);
        let size = to_clip.transform_vector2(area.size());
        let steps = [size * Vec2::X, size * Vec2::Y, Vec2::ZERO];
        Self { origin: to_clip.transform_point2(area.min), steps, corners: WHOLE }
    }

    /// Covers as much of a triangle as lies in `area` and is seen in `view`.
    pub fn of_triangle(corners: [Vec2; 3], area: Rect, view: View, screen: Vec2) -> Vec<Self> {
        let corners = corners.map(|corner| (corner - area.min) / area.size());
        let outline = within(corners.into(), Rect::sized(Vec2::ONE), Mat3::IDENTITY);
        match &view.lens {
            None => Self::upright(area, screen).cut_to(&outline),
            Some(lens) => Self::tilted_outline(outline, area, lens, view.window, screen),
        }
    }

    /// Covers as much of `area`, which lies in a tilted plane, as is seen through `window`.
    pub fn tilted(area: Rect, lens: &Lens, window: Rect, screen: Vec2) -> Vec<Self> {
        Self::tilted_outline(Rect::sized(Vec2::ONE).corners().into(), area, lens, window, screen)
    }

    /// Does the same for a convex outline, whose coordinates run from 0 to 1 over `area`.
    fn tilted_outline(
        outline: Vec<Vec2>,
        area: Rect,
        lens: &Lens,
        window: Rect,
        screen: Vec2,
    ) -> Vec<Self> {
        let to_pixels =
            lens.homography() * Mat3::from_scale_angle_translation(area.size(), 0.0, area.min);
        if !lens.faces_the_eye() || to_pixels.z_axis.z <= 0.0 {
            return Vec::new();
        }
        let Mat3 { x_axis: across, y_axis: down, z_axis: origin } =
            Mat3::from(to_clip_space(screen)) * to_pixels * to_pixels.z_axis.z.recip();
        let steps = [across.truncate(), down.truncate(), vec2(across.z, down.z)];
        Self { origin: origin.truncate(), steps, corners: WHOLE }
            .cut_to(&within(outline, window, to_pixels))
    }

    /// Returns the patches that draw only a convex part of this one.
    fn cut_to(self, outline: &[Vec2]) -> Vec<Self> {
        let last = outline.len().saturating_sub(1);
        let fan = (1..last).step_by(2).map(|next| {
            let corners = [0, next, (next + 2).min(last), next + 1].map(|index| outline[index]);
            Self { corners, ..self }
        });
        fan.collect()
    }
}

/// Returns the part of a convex outline that `map` carries into a rectangle.
fn within(outline: Vec<Vec2>, Rect { min, max }: Rect, map: Mat3) -> Vec<Vec2> {
    let edges = [
        vec3(1.0, 0.0, -min.x),
        vec3(-1.0, 0.0, max.x),
        vec3(0.0, 1.0, -min.y),
        vec3(0.0, -1.0, max.y),
    ];
    edges.into_iter().map(|edge| map.transpose() * edge).fold(outline, |outline, line| {
        let is_whole = outline.iter().all(|point| line.dot(point.extend(1.0)) >= 0.0);
        if is_whole { outline } else { inside(&outline, line) }
    })
}

/// Returns the part of a convex outline in which `line · (x, y, 1)` is not negative.
fn inside(outline: &[Vec2], line: Vec3) -> Vec<Vec2> {
    let mut kept = Vec::new();
    for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        let [here, there] = [from, to].map(|point| line.dot(point.extend(1.0)));
        kept.extend((here >= 0.0).then_some(from));
        kept.extend((here * there < 0.0).then(|| from.lerp(to, here / (here - there))));
    }
    kept
}
