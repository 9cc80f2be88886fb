//! All games share one scale of celebration, so that a greater feat always looks greater.
//! It has no rings, which are kept for bombs.

use glam::Vec2;
use strum::{IntoStaticStr, VariantArray};

use super::{
    tray::Tray,
    view::{BOARD, effect_key},
};
use crate::{
    engine::{
        scene::{Key, Motion, Paint, Property, Sound},
        timeline::{Gear, Tween},
    },
    play::effects,
};

/// The node, clear of the board, that holds the words of praise. Its unit is the height of a word.
pub const PRAISE: Key = Key::new("praise");
/// The node that otherwise fills the place of [`PRAISE`], and is hidden while a word shows.
pub const UNDER_PRAISE: Key = Key::new("under-praise");

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case", prefix = "praise-")]
pub enum Praise {
    Splendid,
    Dazzling,
    Masterful,
    /// The play could not have been bettered.
    Perfect,
}

impl Praise {
    pub fn key(self) -> Key {
        PRAISE.at(self as usize)
    }

    fn earned_by(level: u32) -> Option<Self> {
        match level {
            ..4 => None,
            4 => Some(Self::Splendid),
            5 => Some(Self::Dazzling),
            6.. => Some(Self::Masterful),
        }
    }

    fn gear(self) -> Gear {
        let others = Self::VARIANTS.iter().filter(|&&other| other != self);
        let hide =
            |other: &Self| Tween::new(other.key(), Property::Opacity, Motion::Fade).stretched(0.0);
        let chord = [2, 4, 5].map(|rise| Gear::cue(Sound::Pick.raised(rise + 2 * self as u8)));
        Gear::parallel([
            Gear::parallel(others.map(hide)),
            effects::hold_opacity(self.key(), 1.0, 0.9),
            effects::hold_opacity(UNDER_PRAISE, 0.0, 0.9),
            effects::pop_in(self.key()),
            effects::flash(self.key(), 0.3),
            effects::sparks(PRAISE, effect_key(), Vec2::ZERO, 2.4, 22),
            Gear::stagger(0.07, chord),
        ])
        .in_background()
    }
}

/// Level 1 adds nothing, 2 a glow and sparks at `at`, 3 also lights the frame, and 4 or more earns
/// praise.
pub fn celebrate(level: u32, at: Vec2, paint: Paint, tray: Tray) -> Gear {
    let reach = tray.inside().width() * (0.1 + 0.04 * level.min(6) as f32);
    let sparks = (level >= 2).then(|| {
        let sparks = effects::sparks(BOARD, effect_key(), at, reach, 6 + 4 * level.min(6));
        effects::glow(BOARD, effect_key(), at, paint).and(sparks)
    });
    let frame = (level >= 3).then(|| light_frame(tray, Paint::Accent));
    let praise = Praise::earned_by(level).map(Praise::gear);
    Gear::parallel([sparks, frame, praise].into_iter().flatten())
}

/// Returns the greatest celebration, which is for perfect play.
pub fn perfection(tray: Tray) -> Gear {
    Gear::parallel([
        Gear::stagger(0.5, [Paint::Accent; 2].map(|paint| light_frame(tray, paint))),
        Praise::Perfect.gear(),
    ])
}

pub fn light_frame(tray: Tray, paint: Paint) -> Gear {
    let width = (tray.outside().width() - tray.inside().width()) / 2.0;
    effects::lit_border(BOARD, effect_key(), tray.inside().grown(width / 2.0), width, paint)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::{
        engine::{
            scene::{Ease, Node, Scene, Timing, Timings},
            timeline::Timeline,
        },
        rules::Extent,
    };

    /// The number of things drawn and the words shown, a moment after the last of these levels.
    fn shown_after(levels: &[u32]) -> (usize, Vec<Praise>) {
        let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
        timeline.set_timings(Timings::from_fn(|_| Timing { seconds: 0.5, ease: Ease::Linear }));
        let words = Praise::VARIANTS.iter().map(|it| Node::group(it.key()).opacity(0.0));
        timeline.follow(vec![Node::group(BOARD), Node::group(PRAISE).children(words)], &mut scene);
        for &level in levels {
            timeline.add(celebrate(
                level,
                Vec2::ZERO,
                Paint::Accent,
                Tray::plain(Extent::new(8, 8)),
            ));
            timeline.advance(Duration::from_millis(100), &mut scene, &mut Vec::new());
        }
        let is_shown = |it: &Praise| scene.shown(it.key()).unwrap().number(Property::Opacity) > 0.0;
        let words = Praise::VARIANTS.iter().copied().filter(is_shown).collect();
        (scene.draw_list().0.items().len(), words)
    }

    #[test]
    fn each_level_adds_something_and_only_the_fourth_a_word() {
        let [one, two, three, four] = [1, 2, 3, 4].map(|level| shown_after(&[level]));
        assert!(one.0 == 0 && one.0 < two.0 && two.0 < three.0 && three.0 < four.0);
        assert_eq!((three.1, four.1), (vec![], vec![Praise::Splendid]));
    }

    #[test]
    fn a_greater_word_takes_the_place_of_the_last() {
        assert_eq!(shown_after(&[4, 5]).1, [Praise::Dazzling]);
    }
}
