//! Says which picture in the atlas an item needs.

use std::{hash::BuildHasher, sync::Arc};

use glam::Vec2;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::engine::{
    render::{
        CompiledTheme,
        atlas::{Atlas, EntryId},
        dots,
        preparer::FigureJob,
        skin::Variant,
    },
    scene::{Content, Corner, Figure, Item, Outline, Paint, Rect},
};

pub struct Chooser {
    pub theme: Arc<CompiledTheme>,
    /// A swatch of each colour, for solid rectangles.
    swatches: FxHashMap<Paint, Figure>,
    /// The time in seconds, which chooses the frame of an animated sprite.
    pub time: f32,
    /// The side of one dot in pixels. It is 1 unless the pack draws its figures in dots.
    pub dot: f32,
    /// A counter that is raised when every picture must be baked anew.
    pub generation: u32,
}

pub struct Wanted<'a> {
    pub id: EntryId,
    pub figure: &'a Figure,
    variant: Variant,
}

impl Wanted<'_> {
    pub fn job(&self, atlas: &Atlas) -> FigureJob {
        let Self { id, figure, variant } = *self;
        FigureJob { id, figure: figure.clone(), variant, scale: atlas.scale_for(id) }
    }
}

impl Chooser {
    pub fn new(theme: &Arc<CompiledTheme>) -> Self {
        let square = Outline::Box(Rect::centred(Vec2::splat(6.0)), Corner::SHARP);
        let swatch = |paint| (paint, Figure::new([square.clone().fill(paint)]));
        let swatches = theme.theme.colors.paints().map(swatch).collect();
        Self { theme: theme.clone(), swatches, time: 0.0, dot: 1.0, generation: 0 }
    }

    /// Returns the picture that the item needs, or `None` if the item is text.
    pub fn wanted<'a>(&'a self, item: &'a Item) -> Option<Wanted<'a>> {
        let (figure, unit, dot) = match &item.content {
            Content::SolidRect(_, paint) => (self.swatches.get(paint)?, 1.0, 1.0),
            content => (content.figure()?, item.placement.unit, self.dot),
        };
        let game = item.placement.game;
        let dot = dots::dot_for(figure, game, unit, dot, &self.theme.theme);
        let mut variant = Variant { game, is_dotted: dot > 1.0, ..Variant::default() };
        if let Some(sheet) = self.theme.sheet_of(item) {
            // A character is animated by the game's clock, and an effect by its own age.
            let seconds = match (item.facing, figure.effect()) {
                (Some(_), _) => item.value,
                (_, Some(_)) => item.value.min(0.999) * sheet.frames as f32 / sheet.fps,
                _ => self.time,
            };
            variant = variant.in_sheet(sheet, seconds, item.facing);
        }
        let picture = FxBuildHasher.hash_one((figure.id(), variant, self.generation));
        Some(Wanted { id: EntryId::new(picture, unit / dot), figure, variant })
    }
}
