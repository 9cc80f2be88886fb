//! Lists every part that a pack may replace, with the pack from which a theme has it.

use super::{
    Library, Shader, Source,
    contents::{Contents, Slot},
    variants,
};
use crate::engine::scene::{Art, Paint, PieceRole, Role, RoleSet};

#[derive(Clone, Copy, PartialEq)]
pub enum PartKind {
    /// A sprite for a role. It is for one game if that game declares the role or has its own.
    Sprite(Art, Option<&'static str>),
    Piece(PieceRole, &'static str),
    Color(Paint),
    Sound,
    Shader,
}

pub struct PackPart {
    /// The name of the part's file or key.
    pub name: String,
    pub kind: PartKind,
    /// The nearest pack that has the part, or `None` if it is left to the game.
    pub from: Option<Source>,
}

impl Library {
    pub fn parts(&self, source: &Source) -> Vec<PackPart> {
        let lineage = self.lineage(source, &mut Vec::new(), |_| {}).unwrap_or_default();
        let mut parts = Vec::new();
        let mut add = |name: String, kind, has: &dyn Fn(&Contents) -> bool| {
            let from = lineage.iter().find(|pack| has(pack)).map(|pack| pack.source.clone());
            parts.push(PackPart { name, kind, from });
        };
        for (name, art, game) in sprite_roles(&self.roles, &lineage) {
            add(name, PartKind::Sprite(art, game), &|pack| has_sprite(pack, art.name(), game));
        }
        for &(game, roles) in &self.roles.games {
            let is_role = |piece: &PieceRole| roles.art.iter().any(|art| art.name() == piece.0);
            for &piece in roles.pieces.iter().filter(|piece| !is_role(piece)) {
                add(format!("{game}/{}", piece.0), PartKind::Piece(piece, game), &|pack| {
                    let entry = pack.manifest.art.pieces.get(&(game, piece));
                    entry.is_some_and(|it| it.sprite.is_some())
                        || has_sprite(pack, piece.0, Some(game))
                });
            }
        }
        for &paint in &self.roles.paints {
            let has = |pack: &Contents| pack.manifest.colors.contains_key(&paint);
            add(paint.name().into(), PartKind::Color(paint), &has);
        }
        for &sound in &self.roles.sounds {
            add(sound.name().into(), PartKind::Sound, &|pack| pack.has(&Slot::Sound(sound)));
        }
        for &music in &self.roles.music {
            let has = |pack: &Contents| {
                pack.has(&Slot::Music(pack.piece_for(music, &self.roles)))
                    || pack.has(&Slot::AnyMusic)
            };
            add(format!("music-{}", music.name()), PartKind::Sound, &has);
        }
        for (shader, name) in variants::<Shader>() {
            add(name.into(), PartKind::Shader, &|pack| {
                let has_picture = pack.manifest.art.ground_image.is_some();
                pack.has(&Slot::Shader(shader)) || shader == Shader::Background && has_picture
            });
        }
        parts
    }
}

/// Lists the shared roles, each followed by the games that have their own, and then each game's.
fn sprite_roles(roles: &RoleSet, lineage: &[Contents]) -> Vec<(String, Art, Option<&'static str>)> {
    let mut found = Vec::new();
    for &art in &roles.art {
        let declaring = roles.games.iter().find(|(_, game)| game.art.contains(&art));
        let is_for_each = Art::ONE_FOR_EACH_GAME.contains(&art);
        if declaring.is_none() && !is_for_each {
            found.push((art.name().to_owned(), art, None));
        }
        for &(game, _) in &roles.games {
            let name = format!("{game}/{}", art.name());
            let has_own = lineage.iter().any(|pack| pack.has(&Slot::Sprite(name.clone())));
            if is_for_each || has_own || declaring.is_some_and(|it| it.0 == game) {
                found.push((name, art, Some(game)));
            }
        }
    }
    found
}

fn has_sprite(pack: &Contents, name: &str, game: Option<&str>) -> bool {
    let paths = game.map(|game| format!("{game}/{name}")).into_iter().chain([name.to_owned()]);
    paths.map(Slot::Sprite).any(|slot| pack.has(&slot))
}
