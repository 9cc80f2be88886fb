//! Sorts a pack's files by what they are for.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Asset, Problem, Shader, Source,
    codecs::unplayable_codec,
    manifest::Manifest,
    named,
    pack::{MANIFEST, Pack, format_rank},
    plain_name, unknown, variants,
};
use crate::engine::scene::{Music, Role, RoleSet, Sound};

/// What a file is for. A pack has at most one file in each slot.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Shader(Shader),
    CommonShader,
    CommonGlsl,
    /// A sprite, named `NAME` or `GAME/NAME`.
    Sprite(String),
    /// A further face for the piece whose sprite has this name, numbered from 2.
    Twin(String, u8),
    Texture(String),
    Sound(Sound),
    Music(Music),
    /// A layer's loop, or one of its numbered phrases. `layer` is its place in the manifest.
    MusicLayer {
        music: Music,
        layer: usize,
        phrase: Option<u8>,
    },
    /// Music for every screen that has none of its own.
    AnyMusic,
    Font(String),
    /// A shader or a sound in a game's folder, which fills this slot in that game alone.
    InGame(&'static str, Box<Slot>),
}

/// One pack, before anything is inherited.
#[derive(Clone)]
pub struct Contents {
    pub source: Source,
    pub manifest_file: Asset,
    pub manifest: Manifest,
    pub files: BTreeMap<Slot, Asset>,
    pub ignored: Vec<Problem>,
    /// Each shader that another format of the same shader hides, with that other file.
    pub hidden_shaders: Vec<[Arc<str>; 2]>,
    /// Set if the pack is a zip in which a file's name is not UTF-8.
    pub garbled_name: Option<Problem>,
}

impl Contents {
    pub fn read(
        source: Source,
        pack: Pack,
        roles: &RoleSet,
        problems: &mut Vec<Problem>,
    ) -> Option<Self> {
        let Pack { mut files, unreadable, ignored, garbled_name, .. } = pack;
        let manifest_file = files.remove(MANIFEST)?;
        let manifest = Manifest::read(&manifest_file, roles, problems);
        let mut contents = Self {
            source,
            manifest_file,
            manifest,
            files: BTreeMap::new(),
            ignored,
            garbled_name,
            hidden_shaders: Vec::new(),
        };
        let mut entries: Vec<_> = files.into_iter().map(|(path, file)| (path, Ok(file))).collect();
        entries.extend(unreadable.into_iter().map(|(path, problem)| (path, Err(problem))));
        entries.sort_by_key(|(path, _)| format_rank(path));
        for (path, file) in entries {
            let slot =
                contents.slot_for(&path, roles).and_then(|slot| match contents.files.get(&slot) {
                    Some(other) => {
                        if let (Ok(file), true) = (&file, path.starts_with("shaders/")) {
                            contents.hidden_shaders.push([file.file.clone(), other.file.clone()]);
                        }
                        Err(format!("{} is used in its place", other.file))
                    }
                    None => Ok(slot),
                });
            let sound = file.as_ref().ok().filter(|_| path.starts_with("sounds/"));
            let slot = match sound.and_then(|file| unplayable_codec(file.as_ref())) {
                Some(codec) => Err(format!("{codec} cannot be played; use Ogg Vorbis")),
                None => slot,
            };
            match (slot, file) {
                (Ok(slot), Ok(file)) => drop(contents.files.insert(slot, file)),
                (Ok(_), Err(problem)) => problems.push(problem),
                (Err(why), file) => {
                    let name =
                        file.map_or_else(|problem| problem.file, |file| file.file.to_string());
                    contents.ignored.push(Problem::new(&name, why).ignored());
                }
            }
        }
        contents.check_music(problems);
        Some(contents)
    }

    pub fn has(&self, slot: &Slot) -> bool {
        self.files.contains_key(slot)
    }

    pub fn problem_at(&self, line: usize, cause: impl std::fmt::Display) -> Problem {
        self.manifest_file.problem(cause).at_line(line)
    }

    /// Returns what the file at `path` is for, or else why it is of no use.
    fn slot_for(&self, path: &str, roles: &RoleSet) -> Result<Slot, String> {
        let (stem, format) = path.rsplit_once('.').unwrap_or((path, ""));
        let stem = plain_name(stem);
        let (folder, name) = stem.split_once('/').unwrap_or_default();
        if let ("shaders" | "sounds", Some((game, name))) = (folder, name.split_once('/')) {
            let game =
                find("game", game, roles.games.iter().map(|&(game, _)| (game, game)).collect())?;
            return match self.slot_for(&format!("{folder}/{name}.{format}"), roles)? {
                Slot::Music(_) | Slot::MusicLayer { .. } | Slot::AnyMusic => {
                    Err(format!("a game's music is sounds/music-{game}"))
                }
                slot => Ok(Slot::InGame(game, Box::new(slot))),
            };
        }
        let slot = match folder {
            "shaders" if name == "common" && format == "glsl" => Slot::CommonGlsl,
            "shaders" if name == "common" => Slot::CommonShader,
            "shaders" => Slot::Shader(find("shader", name, variants().collect())?),
            "sprites" => self.sprite_slot(name, roles)?,
            "textures" => Slot::Texture(name.to_owned()),
            "sounds" => match name.strip_prefix("music-") {
                Some(name) => self.music_slot(name, roles)?,
                None if name == "music" => Slot::AnyMusic,
                None => Slot::Sound(find("role", name, named(&roles.sounds))?),
            },
            _ => Slot::Font(path.to_owned()),
        };
        if format == "glsl" && matches!(slot, Slot::Shader(kind) if !kind.has_channels()) {
            return Err("only `background`, `post` and the buffers may be GLSL".to_owned());
        }
        Ok(slot)
    }

    /// A sprite is named after a role, a piece or a piece's twin, or else the manifest must give it
    /// to a piece.
    fn sprite_slot(&self, path: &str, roles: &RoleSet) -> Result<Slot, String> {
        let (folder, name) =
            path.split_once('/').map_or((None, path), |(it, name)| (Some(it), name));
        let mut known: Vec<&str> = roles.art.iter().map(|art| art.name()).collect();
        let games = || roles.games.iter().filter(|&&(game, _)| folder.is_none_or(|it| it == game));
        known.extend(games().flat_map(|(_, game)| game.pieces).map(|piece| piece.name()));
        let mut given = self.manifest.art.pieces.values().filter_map(|piece| piece.sprite.as_ref());
        let is_given = given.any(|sprite| sprite.name == name || sprite.name == path);
        match folder {
            Some(folder) if !is_given && games().next().is_none() => {
                Err(unknown("game", folder, roles.games.iter().map(|&(game, _)| game)))
            }
            _ if is_given || known.contains(&name) => Ok(Slot::Sprite(path.to_owned())),
            _ => {
                let has_twins = |piece: &str| {
                    games().flat_map(|(_, game)| game.twins).any(|it| it.name() == piece)
                };
                let twin = path.rsplit_once('-').and_then(|(first, number)| {
                    let number = number.parse().ok().filter(|&it| it >= 2)?;
                    has_twins(name.rsplit_once('-')?.0).then(|| Slot::Twin(first.into(), number))
                });
                twin.ok_or_else(|| unknown("role", name, known))
            }
        }
    }
}

pub(super) fn find<R: Copy>(what: &str, name: &str, known: Vec<(R, &str)>) -> Result<R, String> {
    let found = known.iter().find(|&&(_, known)| known == name).map(|&(role, _)| role);
    found.ok_or_else(|| unknown(what, name, known.iter().map(|&(_, name)| name)))
}

/// Whether the theme's material or light works on the pictures of the pack at `depth` in `lineage`.
pub fn reaches(lineage: &[Contents], shader: Shader, depth: usize) -> bool {
    let owner = lineage.iter().position(|pack| pack.has(&Slot::Shader(shader)));
    owner.is_some_and(|owner| owner <= depth || !lineage[owner].manifest.spares_added_sprites)
}
