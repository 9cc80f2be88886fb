use std::f32::consts::PI;

use crate::engine::scene::Ease;

/// Returns how far along a tween is when the share `t` of its time has passed. Both run from 0 to
/// 1, though the result may overshoot.
pub fn eased(ease: Ease, t: f32) -> f32 {
    const LANDING: f32 = 0.72;
    let left = 1.0 - t;
    match ease {
        Ease::Linear => t,
        Ease::In => t * t,
        Ease::Out => 1.0 - left.powi(3),
        Ease::InOut => t * t * (3.0 - 2.0 * t),
        Ease::Back => 1.0 - left * left * (1.0 - 2.7 * t),
        Ease::Bounce if t < LANDING => (t / LANDING).powi(2),
        Ease::Bounce => 1.0 - 0.2 * (t - LANDING) * left / (1.0 - LANDING).powi(2),
        Ease::Spring => 1.0 - left.powi(3) * (t * 3.0 * PI).cos(),
        Ease::Bezier(_) if t <= 0.0 || t >= 1.0 => t,
        Ease::Bezier([x1, y1, x2, y2]) => {
            // With both handles between 0 and 1, x never falls along the curve, so halving finds `t`.
            let (mut along, mut step) = (0.5, 0.25);
            for _ in 0..20 {
                along += if bezier(x1, x2, along) < t { step } else { -step };
                step /= 2.0;
            }
            bezier(y1, y2, along)
        }
    }
}

/// Returns one coordinate of a cubic Bézier curve from 0 to 1 that has these two handles.
fn bezier(first: f32, second: f32, along: f32) -> f32 {
    let left = 1.0 - along;
    3.0 * left * along * (left * first + along * second) + along.powi(3)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bezier_curve_has_the_values_of_css() {
        let css_ease = Ease::Bezier([0.25, 0.1, 0.25, 1.0]);
        for (t, expected) in [(0.0, 0.0), (0.25, 0.4085), (0.5, 0.8024), (0.75, 0.9605), (1.0, 1.0)]
        {
            assert!((eased(css_ease, t) - expected).abs() < 1e-3, "at {t}");
        }
        assert!(eased(Ease::Bezier([0.3, 1.6, 0.6, 1.0]), 0.6) > 1.0);
    }
}
