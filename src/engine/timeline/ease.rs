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
    }
}
