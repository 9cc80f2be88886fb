//! `[GAME]`: each game's own picture and pieces, and the colours and ground that it alone has.

use std::collections::BTreeMap;

use super::{
    ArtTables, Manifest, PassTables,
    reader::{ManifestReader, Value},
};
use crate::engine::{
    scene::{Color, Paint, RoleSet, Roles},
    theme::named,
};

/// What takes the place of a pack's general tables while one game's board is on view.
#[derive(Clone, Default)]
pub struct GameTables {
    pub colors: BTreeMap<Paint, Color>,
    /// Only the fields of the ground are used.
    pub ground: ArtTables,
    /// Only the channels are used.
    pub passes: PassTables,
}

impl ManifestReader<'_> {
    pub(super) fn game(
        &mut self,
        value: &Value,
        &(game, own): &(&'static str, Roles),
        roles: &RoleSet,
        manifest: &mut Manifest,
    ) {
        for pair in self.table(value) {
            match pair.key.as_str() {
                "colors" | "colours" => {
                    manifest.games.entry(game).or_default().colors = self.colors(pair.value, roles)
                }
                "ground" => {
                    self.ground(pair.value, &mut manifest.games.entry(game).or_default().ground)
                }
                "channels" => {
                    self.channels(pair.value, &mut manifest.games.entry(game).or_default().passes)
                }
                "picture" if own.has_picture => manifest
                    .art
                    .pictures
                    .extend(self.file_name(pair.value).map(|name| (game, name))),
                "pieces" if !own.pieces.is_empty() => {
                    for (piece, value) in self.by_role(pair.value, "piece", named(own.pieces)) {
                        manifest.art.pieces.insert((game, piece), self.piece(value));
                    }
                }
                _ => {
                    let optional =
                        [("picture", own.has_picture), ("pieces", !own.pieces.is_empty())];
                    let offered = optional.into_iter().filter_map(|(key, has)| has.then_some(key));
                    self.stray(&pair, "key", offered.chain(["colors", "ground", "channels"]));
                }
            }
        }
    }

    pub(super) fn colors(&mut self, value: &Value, roles: &RoleSet) -> BTreeMap<Paint, Color> {
        let given = self.by_role(value, "colour", named(&roles.paints)).into_iter();
        given.filter_map(|(paint, value)| Some((paint, self.color(value)?))).collect()
    }
}
