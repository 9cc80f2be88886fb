//! Where the machine's cogs stand, and how they turn so that their teeth mesh. The unit is the
//! size of a tooth, so a cog with n teeth meshes on a circle n across. The floor is at y = 0.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, vec2};

use crate::engine::scene::{Art, Idle, Outline, Paint};

const SECONDS_PER_TOOTH: f32 = 0.75;
/// The points on one side of a tooth, from root to tip. Each gives its distance outwards from the
/// circle of meshing, and its distance from the middle of the tooth.
const FLANK: [(f32, f32); 3] = [(-1.15, 0.9), (0.0, 0.7), (0.9, 0.33)];

#[derive(Clone, Copy, PartialEq)]
pub struct Kind {
    pub art: Art,
    pub paint: Paint,
    pub teeth: u8,
}

const MAINSPRING: Kind = Kind { art: Art::Mainspring, paint: Paint::Gold, teeth: 28 };
const SMALL: Kind = Kind { art: Art::SmallCog, paint: Paint::Bronze, teeth: 12 };
const MEDIUM: Kind = Kind { art: Art::MediumCog, paint: Paint::Silver, teeth: 20 };
pub const LARGE: Kind = Kind { art: Art::LargeCog, paint: Paint::Gold, teeth: 30 };

/// The cogs in order, each with the height of its axle. The pattern repeats if there are more
/// medals.
#[rustfmt::skip]
const PATTERN: [(Kind, f32); 15] = [
    (SMALL, 28.0), (MEDIUM, 17.0), (SMALL, 8.0), (LARGE, 20.0), (SMALL, 8.5),
    (MEDIUM, 19.0), (SMALL, 29.0), (LARGE, 18.0), (MEDIUM, 12.0), (SMALL, 23.0),
    (MEDIUM, 13.0), (SMALL, 24.0), (MEDIUM, 14.0), (SMALL, 8.0), (LARGE, 17.0),
];

#[derive(Clone, Copy)]
pub struct Cog {
    pub kind: Kind,
    pub centre: Vec2,
    /// The direction of one tooth before anything has turned, in radians.
    pub angle: f32,
    is_clockwise: bool,
}

/// Returns the mainspring and then `count` cogs, each driven by the one before.
pub fn train(count: usize) -> Vec<Cog> {
    let spring =
        Cog { kind: MAINSPRING, centre: vec2(15.0, -16.5), angle: 0.0, is_clockwise: true };
    let mut cogs = vec![spring];
    for (index, &(kind, height)) in PATTERN.iter().cycle().take(count).enumerate() {
        cogs.push(cogs[index].driving(kind, height));
    }
    cogs
}

/// Returns `count` small cogs that mesh in a level row, from the origin.
pub fn row(count: usize) -> Vec<Cog> {
    let first = Cog { kind: SMALL, centre: Vec2::ZERO, angle: 0.0, is_clockwise: true };
    std::iter::successors(Some(first), |cog| Some(cog.driving(SMALL, 0.0))).take(count).collect()
}

impl Kind {
    pub fn radius(self) -> f32 {
        f32::from(self.teeth) / 2.0
    }

    /// Returns the side length of the cog's square picture.
    pub fn side(self) -> f32 {
        f32::from(self.teeth) + 6.0
    }

    pub fn outline(self) -> Outline {
        let tooth = |index: u8| {
            let sides = FLANK.map(|(out, aside)| (out, -aside)).into_iter();
            sides.chain(FLANK.into_iter().rev()).map(move |(out, aside)| {
                let radius = self.radius() + out;
                let middle = TAU * f32::from(index) / f32::from(self.teeth);
                Vec2::from_angle(middle + aside / radius) * radius
            })
        };
        Outline::Polygon((0..self.teeth).flat_map(tooth).collect())
    }
}

impl Cog {
    pub fn right(self) -> f32 {
        self.centre.x + self.kind.radius() + 1.0
    }

    pub fn turning(self) -> Idle {
        let seconds = f32::from(self.kind.teeth) * SECONDS_PER_TOOTH;
        Idle::Turn { seconds: if self.is_clockwise { seconds } else { -seconds } }
    }

    /// Returns the next cog on the right, turned so that its gaps meet this cog's teeth.
    fn driving(self, kind: Kind, height: f32) -> Self {
        let (apart, rise) = (self.kind.radius() + kind.radius(), -height - self.centre.y);
        let step = vec2((apart * apart - rise * rise).sqrt(), rise);
        let (way, [own, other]) = (step.to_angle(), [self.kind.teeth, kind.teeth].map(f32::from));
        // Any tooth would mesh. The smallest turn keeps light that is baked into the picture
        // upright.
        let angle = (way + PI - (PI - own * (way - self.angle)) / other) % (TAU / other);
        Self { kind, centre: self.centre + step, angle, is_clockwise: !self.is_clockwise }
    }
}

#[cfg(test)]
mod tests {
    use glam::{Affine2, UVec2};

    use super::*;
    use crate::{
        engine::{scene::Color, theme::Library},
        games::GAMES,
    };

    fn placed(cog: Cog, time: f64) -> Affine2 {
        Affine2::from_angle_translation(cog.angle, cog.centre) * cog.turning().transform(time)
    }

    /// Returns how far a point is inside the cog's outline. The result is negative outside it.
    fn depth(cog: Cog, time: f64, point: Vec2) -> f32 {
        let own = placed(cog, time).inverse().transform_point2(point);
        let Outline::Polygon(corners) = cog.kind.outline() else { unreachable!() };
        let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
        let to_edge = |(&a, &b): (&Vec2, &Vec2)| {
            let along = ((own - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
            own.distance(a.lerp(b, along))
        };
        let winding: f32 = edges().map(|(&a, &b)| (a - own).angle_to(b - own)).sum();
        edges().map(to_edge).fold(f32::MAX, f32::min) * if winding > PI { 1.0 } else { -1.0 }
    }

    /// Returns how far the deepest corner of `cog` is inside `other`.
    fn overlap(cog: Cog, other: Cog, time: f64) -> f32 {
        let Outline::Polygon(corners) = cog.kind.outline() else { unreachable!() };
        let corners = corners.into_iter().map(|it| placed(cog, time).transform_point2(it));
        let near = corners.filter(|it| it.distance(other.centre) < other.kind.radius() + 1.0);
        near.map(|it| depth(other, time, it)).fold(f32::MIN, f32::max)
    }

    #[test]
    fn neighbours_touch_and_never_bite_into_each_other_however_long_they_turn() {
        for (index, pair) in train(18).windows(2).enumerate() {
            for time in [0.0, 0.13, 0.31, 0.5, 0.68, 86_400.2] {
                let deepest = overlap(pair[0], pair[1], time).max(overlap(pair[1], pair[0], time));
                assert!((-0.2..0.05).contains(&deepest), "cog {index} at {time}: {deepest}");
            }
            let slipped =
                Cog { angle: pair[1].angle + PI / f32::from(pair[1].kind.teeth), ..pair[1] };
            assert!(overlap(pair[0], slipped, 0.0) > 0.25);
        }
    }

    #[test]
    fn no_other_cogs_touch_and_all_clear_the_floor() {
        let cogs = train(33);
        for (index, cog) in cogs.iter().enumerate() {
            assert!(-cog.centre.y >= cog.kind.radius() + 1.0);
            for other in cogs.iter().skip(index + 2) {
                let reach = cog.kind.radius() + other.kind.radius() + 1.8;
                assert!(cog.centre.distance(other.centre) > reach, "cog {index}");
            }
        }
    }

    #[test]
    fn every_built_in_picture_has_its_teeth_where_the_outline_does() {
        const PIXELS: f32 = 8.0;
        let library = Library::new(None, GAMES.roles());
        for source in library.list() {
            let theme = library.load(&source, &mut Vec::new()).unwrap();
            for kind in [MAINSPRING, SMALL, MEDIUM, LARGE] {
                let sheet = theme.sprites.find(kind.art, None, None).unwrap();
                let size = UVec2::splat((kind.side() * PIXELS) as u32);
                let picture = sheet.draw(sheet.cell(0, None), size, Color::rgb(0xffffff)).unwrap();
                let brightness = |step: u8| {
                    let way = Vec2::from_angle(PI * f32::from(step) / f32::from(kind.teeth));
                    let at = (way * (kind.radius() + 0.5) + kind.side() / 2.0) * PIXELS;
                    u32::from(picture[at.as_uvec2().into()][0])
                };
                let [teeth, gaps] = [0, 1]
                    .map(|first| (0..kind.teeth).map(|it| brightness(2 * it + first)).sum::<u32>());
                assert!(teeth > 3 * gaps, "{source}: {:?}: {teeth}, {gaps}", kind.art);
            }
        }
    }
}
