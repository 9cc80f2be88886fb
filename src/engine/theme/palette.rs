use std::collections::BTreeMap;

use crate::engine::scene::{Color, Paint, RoleSet};

/// A theme's value for every colour role.
#[derive(Clone)]
pub struct Palette {
    colors: BTreeMap<Paint, Color>,
    named: Vec<Paint>,
}

impl Palette {
    pub fn new(roles: &RoleSet, from_packs: impl Fn(Paint) -> Option<Color>) -> Self {
        let color = |paint: Paint| from_packs(paint).unwrap_or(paint.default_color());
        let mut colors: BTreeMap<_, _> =
            roles.paints.iter().map(|&paint| (paint, color(paint))).collect();
        for (index, paint) in Paint::CONFETTI.into_iter().enumerate() {
            colors.insert(paint, color(*roles.confetti.get(index).unwrap_or(&paint)));
        }
        Self { colors, named: roles.paints.clone() }
    }

    pub fn get(&self, paint: Paint) -> Color {
        let color = self.colors.get(&paint);
        debug_assert!(color.is_some(), "no game lists {paint:?} in its roles");
        color.copied().unwrap_or(paint.default_color())
    }

    pub fn paints(&self) -> impl Iterator<Item = Paint> {
        self.colors.keys().copied()
    }

    /// Returns the colours that packs name, in the order of the fields of a shader's `palette`.
    pub fn named(&self) -> impl Iterator<Item = (Paint, Color)> {
        self.named.iter().map(|&paint| (paint, self.get(paint)))
    }
}
