//! Packs as one game sees them, with their colours, ground, shaders and sounds for that game in
//! place of the general ones. Inheritance then runs on those as it does on any packs.

use super::{
    Shader,
    contents::{Contents, Slot},
};

impl Contents {
    /// Returns whether the pack gives `game` colours, a ground or a shader of its own.
    pub(super) fn restyles(&self, game: &str) -> bool {
        let is_seen = |(slot, _): (&Slot, _)| !matches!(slot, Slot::Sound(_));
        self.manifest.games.contains_key(game) || self.files_for(game).any(is_seen)
    }

    pub(super) fn as_seen_by(&self, game: &str) -> Self {
        let (mut pack, background) = (self.clone(), Slot::Shader(Shader::Background));
        let art = &mut pack.manifest.art;
        for (slot, file) in self.files_for(game) {
            if *slot == background {
                art.ground_image = None;
            }
            pack.files.insert(slot.clone(), file.clone());
        }
        if let Some(tables) = self.manifest.games.get(game) {
            pack.manifest.colors.extend(&tables.colors);
            for (pass, own) in tables.passes.channels.iter().filter(|(_, own)| own.is_some()) {
                pack.manifest.passes.channels[pass].clone_from(own);
            }
            art.ground_fit = tables.ground.ground_fit.or(art.ground_fit);
            art.ground_dim = tables.ground.ground_dim.or(art.ground_dim);
            art.ground_plates = tables.ground.ground_plates.or(art.ground_plates);
            if let Some(image) = &tables.ground.ground_image {
                art.ground_image = Some(image.clone());
                // A general shader is still used by the other games, so it needs no warning.
                if self.files_for(game).all(|(slot, _)| *slot != background) {
                    pack.files.remove(&background);
                }
            }
        }
        pack
    }

    /// Lists the files in the game's own folders, each with the general slot that it stands in for.
    pub(super) fn files_for(&self, game: &str) -> impl Iterator<Item = (&Slot, &super::Asset)> {
        self.files.iter().filter_map(move |(slot, file)| match slot {
            Slot::InGame(its_game, slot) if *its_game == game => Some((&**slot, file)),
            _ => None,
        })
    }
}

/// Returns the lineage as `game` sees it, or `None` if that looks just as the general one does.
pub(super) fn restyled(lineage: &[Contents], game: &str) -> Option<Vec<Contents>> {
    let differs = lineage.iter().any(|pack| pack.restyles(game));
    differs.then(|| lineage.iter().map(|pack| pack.as_seen_by(game)).collect())
}
