//! The few colours that a player chooses, each of which tints a family of roles.

use enum_map::Enum;
use strum::IntoStaticStr;

use crate::engine::{
    scene::{Color, Paint, Tint},
    theme::Palette,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Enum, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum MainColor {
    /// The ground, and the panels and dialogs that stand on it.
    #[default]
    Base,
    Accent,
    /// The frames round boards and dialogs.
    Frame,
}

impl MainColor {
    /// Lists the roles that follow this colour, each with the share of its strength that it takes.
    /// The first stands for the family, and the first three make its sample.
    fn family(self) -> &'static [(Paint, f32)] {
        match self {
            Self::Base => &[
                (Paint::Ground, 1.0),
                (Paint::Dialog, 0.75),
                (Paint::TextQuiet, 0.25),
                (Paint::GroundDeep, 1.0),
                (Paint::Panel, 0.5),
                (Paint::Scrim, 0.8),
                (Paint::Bay, 0.9),
                (Paint::Machine, 0.5),
                (Paint::Well, 0.4),
                (Paint::Silk, 1.0),
                (Paint::SecondSilk, 0.8),
                (Paint::ThirdSilk, 0.6),
                (Paint::FourthSilk, 0.5),
                (Paint::FifthSilk, 0.5),
                (Paint::SixthSilk, 0.5),
            ],
            Self::Accent => &[
                (Paint::Accent, 1.0),
                (Paint::Key, 0.6),
                (Paint::LitBay, 0.9),
                (Paint::OnAccent, 0.6),
                (Paint::PanelEdge, 0.7),
                (Paint::Keycap, 0.8),
                (Paint::KeyInk, 0.4),
                (Paint::Brass, 0.8),
            ],
            Self::Frame => &[(Paint::Tray, 1.0), (Paint::Wood, 1.0), (Paint::PaleWood, 0.6)],
        }
    }

    pub fn tint_in(self, colors: &Palette) -> Tint {
        Tint::of(colors.get(self.family()[0].0))
    }

    /// Returns each role of the family with its colour in this tint. Every role keeps its
    /// luminance, so whatever could be read before can be read afterwards.
    pub fn tinted(self, tint: Tint, colors: &Palette) -> impl Iterator<Item = (Paint, Color)> {
        let tinted = move |&(paint, share): &(Paint, f32)| {
            (paint, tint.weakened(share).applied_to(colors.get(paint)))
        };
        self.family().iter().map(tinted)
    }
}
