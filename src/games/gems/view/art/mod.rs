//! The figures of the stones. Each has its own outline as well as its own colour.

mod cuts;

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use self::cuts::{Cut, Facet};
use crate::{
    engine::{
        scene::{Art, Figure, Layer, Material, Outline, Paint, Rect, Sprite},
        ui::icons::corners,
    },
    games::gems::roles,
};

/// The kinds of gem, in the order of their colours in a rainbow.
pub const RAINBOW: [u8; 6] = [3, 5, 4, 1, 2, 0];

const KINDS: [(Art, Paint, Cut); 6] = [
    (roles::GEM_ROUND_ART, roles::GEM_ROUND, cuts::ROUND),
    (roles::GEM_SQUARE_ART, roles::GEM_SQUARE, cuts::SQUARE),
    (roles::GEM_TRIANGLE_ART, roles::GEM_TRIANGLE, cuts::TRIANGLE),
    (roles::GEM_DIAMOND_ART, roles::GEM_DIAMOND, cuts::DIAMOND),
    (roles::GEM_HEXAGON_ART, roles::GEM_HEXAGON, cuts::HEXAGON),
    (roles::GEM_STAR_ART, roles::GEM_STAR, cuts::STAR),
];

pub struct Stone {
    pub whole: Figure,
    /// Each facet as a figure of its own, largest first, with where it lies in the stone.
    pub facets: Vec<(Figure, Vec2)>,
}

static STONES: LazyLock<[Stone; 6]> = LazyLock::new(|| {
    KINDS.map(|(art, paint, cut)| {
        let table = cut.facets().remove(0);
        let spot = table.centre() - vec2(0.085, 0.095);
        let glint = corners(8, &[0.075, 0.02]).into_iter().map(|at| at + spot);
        let marks = vec![
            Outline::Polygon(table.points).stroke(Paint::Eye, 0.01).alpha(0.35),
            Outline::Polygon(cut.outline()).stroke(Paint::Eye, 0.01).alpha(0.17),
            Outline::Polygon(glint.collect()).fill(Paint::Eye).alpha(0.95),
        ];
        Stone::new(art, paint, &cut, |_| paint, marks)
    })
});

/// The clearer is a wheel of every colour round a star.
pub static PRISM: LazyLock<Stone> = LazyLock::new(|| {
    let hue = |facet: &Facet| {
        let sixths = (facet.centre().to_angle().to_degrees() + 370.0) / 60.0;
        if facet.lean == Vec2::ZERO { Paint::Pupil } else { paint(RAINBOW[sixths as usize % 6]) }
    };
    let marks = vec![
        Outline::Polygon(cuts::PRISM.outline()).stroke(Paint::Eye, 0.04),
        Outline::Polygon(corners(8, &[0.3, 0.075])).fill(Paint::Eye),
    ];
    Stone::new(roles::CLEARER_ART, Paint::Eye, &cuts::PRISM, hue, marks)
});

pub fn stone(kind: u8) -> &'static Stone {
    &STONES[usize::from(kind)]
}

pub fn gem(kind: u8) -> Figure {
    stone(kind).whole.clone()
}

pub fn paint(kind: u8) -> Paint {
    KINDS[usize::from(kind)].1
}

impl Stone {
    /// From the bottom up, a stone is a faint halo, two shadows, a flat body, its facets and `marks`.
    fn new(
        art: Art,
        paint: Paint,
        cut: &Cut,
        paint_of: impl Fn(&Facet) -> Paint,
        marks: Vec<Layer>,
    ) -> Self {
        let (outline, mut facets, cell) = (cut.outline(), cut.facets(), Rect::centred(Vec2::ONE));
        let figure = |rect, outline, layers| {
            let sprite = Sprite::new(art, rect, paint).made_of(Material::Piece);
            Figure::skinned(sprite, layers, Vec::new()).with_silhouette(outline)
        };
        let face = |facet: &Facet| {
            Outline::Polygon(facet.points.clone()).fill(paint_of(facet)).tilted(facet.lean)
        };
        let halo = cuts::grown(&outline, 0.08).into_iter().map(|at| at.clamp(cell.min, cell.max));
        let shadow = outline.iter().map(|at| (at + vec2(0.0, 0.025)).min(cell.max));
        let beneath = [
            // The manual gives this alpha, by which materials tell the halo from the other layers.
            Outline::Polygon(halo.collect()).fill(paint).alpha(0.06),
            Outline::circle(vec2(0.0, 0.04), 0.37).soft(Paint::Shadow, 0.09),
            Outline::Polygon(shadow.collect()).fill(Paint::Shadow),
            Outline::Polygon(outline.clone()).fill(paint),
        ];
        let layers = beneath.into_iter().chain(facets.iter().map(face)).chain(marks).collect();

        facets.sort_by(|a, b| b.area().total_cmp(&a.area()));
        let alone = |facet: &Facet| {
            let rect = Rect::enclosing(facet.points.iter().copied());
            (figure(rect, facet.points.clone(), vec![face(facet)]).as_fragment(), facet.centre())
        };
        Self { facets: facets.iter().map(alone).collect(), whole: figure(cell, outline, layers) }
    }
}
