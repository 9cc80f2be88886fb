//! Turns paths into triangles, with a feathered edge one pixel wide in place of multisampling.

use glam::{Vec2, vec2};
use lyon::{
    path::Path,
    tessellation::{
        BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineCap, LineJoin, StrokeOptions,
        StrokeTessellator, StrokeVertex, VertexBuffers,
    },
};
use rustc_hash::FxHashMap;

use super::outline::TOLERANCE;
use crate::engine::scene::Rect;

#[derive(Default)]
pub struct Mesh {
    /// Positions in pixels, each with how much of a pixel is covered there.
    pub vertices: Vec<(Vec2, f32)>,
    pub indices: Vec<u32>,
}

impl Mesh {
    pub fn quad(rect: Rect) -> Self {
        Self {
            vertices: rect.corners().map(|corner| (corner, 1.0)).into(),
            indices: vec![0, 1, 2, 0, 2, 3],
        }
    }

    /// A path that cannot be tessellated gives an empty mesh.
    pub fn fill(path: &Path) -> Self {
        let mut buffers = VertexBuffers::new();
        let options = FillOptions::non_zero().with_tolerance(TOLERANCE);
        let mut output = BuffersBuilder::new(&mut buffers, |vertex: FillVertex| {
            vec2(vertex.position().x, vertex.position().y)
        });
        let outcome = FillTessellator::new().tessellate_path(path, &options, &mut output);
        outcome.map(|()| Self::feathered(buffers)).unwrap_or_default()
    }

    pub fn stroke(path: &Path, width: f32) -> Self {
        let mut buffers = VertexBuffers::new();
        let options = StrokeOptions::tolerance(TOLERANCE)
            .with_line_width(width)
            .with_line_cap(LineCap::Round)
            .with_line_join(LineJoin::Round);
        let mut output = BuffersBuilder::new(&mut buffers, |vertex: StrokeVertex| {
            vec2(vertex.position().x, vertex.position().y)
        });
        let outcome = StrokeTessellator::new().tessellate_path(path, &options, &mut output);
        outcome.map(|()| Self::feathered(buffers)).unwrap_or_default()
    }

    /// Pulls the boundary in by half a pixel and adds a rim that fades out over a whole one.
    fn feathered(VertexBuffers { vertices, indices }: VertexBuffers<Vec2, u32>) -> Self {
        let rim = boundary(&vertices, &indices);
        let mut normals = vec![(Vec2::ZERO, 0.0); vertices.len()];
        for &(ends, outward) in &rim {
            for end in ends {
                let (sum, count) = &mut normals[end as usize];
                (*sum, *count) = (*sum + outward, *count + 1.0);
            }
        }
        let mitres = normals.into_iter().map(|(sum, count): (Vec2, f32)| {
            let mean = sum / count.max(1.0);
            mean / mean.length_squared().max(0.25) * 0.5
        });
        let pairs = vertices.iter().zip(mitres);
        let inner = pairs.clone().map(|(&place, mitre)| (place - mitre, 1.0));
        let outer = pairs.map(|(&place, mitre)| (place + mitre, 0.0));
        let out = vertices.len() as u32;
        let skirt = rim.iter().flat_map(|&([a, b], _)| [a, b, b + out, a, b + out, a + out]);
        Self {
            vertices: inner.chain(outer).collect(),
            indices: indices.iter().copied().chain(skirt).collect(),
        }
    }
}

/// Returns the edges that belong to one triangle only, each with its outward normal.
fn boundary(vertices: &[Vec2], indices: &[u32]) -> Vec<([u32; 2], Vec2)> {
    let place = |index: u32| vertices[index as usize];
    let mut open: FxHashMap<[u32; 2], [u32; 3]> = FxHashMap::default();
    for triangle in indices.chunks_exact(3) {
        for side in 0..3 {
            let [a, b, opposite] = [0, 1, 2].map(|step| triangle[(side + step) % 3]);
            if open.remove(&[a.min(b), a.max(b)]).is_none() {
                open.insert([a.min(b), a.max(b)], [a, b, opposite]);
            }
        }
    }
    let normal = |a, b| (place(b) - place(a)).perp();
    let inwardness = |&[a, b, opposite]: &[u32; 3]| normal(a, b).dot(place(opposite) - place(a));
    // A flat triangle cannot tell its inside, so it goes by how the others wind.
    let usual: f32 = open.values().map(inwardness).sum();
    let edges = open.values().map(|edge @ &[a, b, _]| {
        let side = if inwardness(edge).abs() > 1e-3 { inwardness(edge) } else { usual };
        ([a, b], normal(a, b).normalize_or_zero() * -side.signum())
    });
    edges.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::render::outline::rounded_box;

    /// Returns the integral of coverage over the mesh.
    fn ink(mesh: &Mesh) -> f32 {
        let triangle = |corners: &[u32]| {
            let [(a, u), (b, v), (c, w)] =
                [0, 1, 2].map(|corner| mesh.vertices[corners[corner] as usize]);
            (b - a).perp_dot(c - a).abs() / 2.0 * (u + v + w) / 3.0
        };
        mesh.indices.chunks(3).map(triangle).sum()
    }

    #[test]
    fn feathering_softens_the_edge_without_changing_the_amount_of_ink() {
        let circle = rounded_box(Rect::centred(Vec2::splat(60.0)), 30.0);
        let pi = std::f32::consts::PI;
        for (mesh, area) in
            [(Mesh::fill(&circle), pi * 900.0), (Mesh::stroke(&circle, 3.0), pi * 180.0)]
        {
            assert!((ink(&mesh) / area - 1.0).abs() < 0.01, "{} against {area}", ink(&mesh));
            assert!(
                mesh.vertices
                    .iter()
                    .any(|&(place, coverage)| coverage == 0.0 && place.length() > 30.3)
            );
        }
    }
}
