//! Finds the file of each effect and each piece of music among a theme's packs.

use std::collections::BTreeMap;

use super::{
    Asset, MusicLayer, Problem,
    contents::{Contents, Slot, find},
    named, unknown,
};
use crate::engine::scene::{Music, Role, RoleSet, Sound};

const MOST_PHRASES: u8 = 32;

/// The sounds and music that a theme's packs have, still encoded.
#[derive(Clone)]
pub struct SoundFiles {
    pub effects: BTreeMap<Sound, Asset>,
    pub music: BTreeMap<Music, MusicFiles>,
    /// All the effects of each game that has any of its own.
    pub by_game: BTreeMap<&'static str, BTreeMap<Sound, Asset>>,
}

/// One piece of music, all of which comes from one pack.
#[derive(Clone)]
pub struct MusicFiles {
    /// The loop that always plays.
    pub main: Asset,
    pub tempo: Option<f64>,
    /// Each layer, with its loop or its phrases.
    pub layers: Vec<(MusicLayer, Vec<Asset>)>,
}

impl From<Asset> for MusicFiles {
    fn from(main: Asset) -> Self {
        Self { main, tempo: None, layers: Vec::new() }
    }
}

pub(super) fn resolve(lineage: &[Contents], roles: &RoleSet) -> SoundFiles {
    let effects = |game: Option<&'static str>| {
        let slots_for = move |sound| {
            let in_game = game.map(|game| Slot::InGame(game, Box::new(Slot::Sound(sound))));
            in_game.into_iter().chain([Slot::Sound(sound)])
        };
        let effect = |&sound: &Sound| {
            let slots = [sound].into_iter().chain(sound.substitute()).flat_map(slots_for);
            let in_pack =
                |pack: &Contents| slots.clone().find_map(|it| pack.files.get(&it).cloned());
            Some((sound, lineage.iter().find_map(in_pack)?))
        };
        BTreeMap::from_iter(roles.sounds.iter().filter_map(effect))
    };
    let in_game = |&(game, _): &(&'static str, _)| {
        let mut own = lineage.iter().flat_map(|pack| pack.files_for(game));
        own.any(|(slot, _)| matches!(slot, Slot::Sound(_))).then(|| (game, effects(Some(game))))
    };
    let music = |&music| {
        let in_pack = |pack: &Contents| pack.music(pack.piece_for(music, roles));
        Some((music, lineage.iter().find_map(in_pack)?))
    };
    SoundFiles {
        by_game: roles.games.iter().filter_map(in_game).collect(),
        effects: effects(None),
        music: roles.music.iter().filter_map(music).collect(),
    }
}

impl Contents {
    /// Returns the piece of this pack that would play as `music`. A pack that has nothing for the
    /// Box's nth drawer lends it the nth of its other pieces, which is in tune with its effects.
    pub(super) fn piece_for(&self, music: Music, roles: &RoleSet) -> Music {
        let mut others = roles.music.iter().copied().filter(|it| !Music::DRAWERS.contains(it));
        let drawer = Music::DRAWERS.iter().position(|&it| it == music);
        let lacks = |_: &usize| !self.has(&Slot::Music(music));
        drawer.filter(lacks).and_then(|nth| others.nth(nth)).unwrap_or(music)
    }

    fn music(&self, music: Music) -> Option<MusicFiles> {
        let Some(main) = self.files.get(&Slot::Music(music)).cloned() else {
            return self.files.get(&Slot::AnyMusic).cloned().map(MusicFiles::from);
        };
        let table = self.manifest.music.get(&music).cloned().unwrap_or_default();
        let layers = table.layers.into_iter().enumerate();
        let layers = layers.map(|(index, layer)| (layer, self.layer_files(music, index)));
        Some(MusicFiles { main, tempo: table.tempo, layers: layers.collect() })
    }

    fn layer_files(&self, music: Music, layer: usize) -> Vec<Asset> {
        let slot = |phrase| Slot::MusicLayer { music, layer, phrase };
        self.files.range(slot(None)..=slot(Some(MOST_PHRASES))).map(|(_, it)| it.clone()).collect()
    }

    /// Returns what a file named `music-NAME` is for, or else why it is of no use.
    pub(super) fn music_slot(&self, name: &str, roles: &RoleSet) -> Result<Slot, String> {
        let known = named(&roles.music);
        let of_layer = |&(music, role): &(Music, &str)| {
            Some((music, name.strip_prefix(role)?.strip_prefix('-')?))
        };
        let Some((music, rest)) = known.iter().find_map(of_layer) else {
            return find("music", name, known).map(Slot::Music);
        };
        let layers = self.manifest.music.get(&music).map_or(&[][..], |table| &table.layers);
        let place_of = |name: &str| layers.iter().position(|layer| layer.name == name);
        let numbered = rest.rsplit_once('-').filter(|_| place_of(rest).is_none());
        let (name, phrase) = numbered
            .and_then(|(name, number)| Some((name, Some(number.parse::<u8>().ok()?))))
            .unwrap_or((rest, None));
        let Some(layer) = place_of(name) else {
            let cause = unknown("layer", name, layers.iter().map(|layer| layer.name.as_str()));
            return Err(format!("{cause} ([music.{}] lists the layers)", music.name()));
        };
        match (layers[layer].every, phrase) {
            (None, None) | (Some(_), Some(1..=MOST_PHRASES)) => {
                Ok(Slot::MusicLayer { music, layer, phrase })
            }
            (None, Some(_)) => Err(format!("the layer `{name}` needs `every` to have phrases")),
            (Some(_), _) => Err(format!("phrases are numbered from 1 to {MOST_PHRASES}")),
        }
    }

    /// Holds `[music]` to the pack's files. What lacks a file is ignored with a warning.
    pub(super) fn check_music(&mut self, problems: &mut Vec<Problem>) {
        let mut lacking = Vec::new();
        for (&music, table) in &self.manifest.music {
            let role = music.name();
            let mut lacks = |file: String| {
                let cause = format!("[music.{role}] needs sounds/{file} in the same pack");
                lacking.push(self.problem_at(table.line, cause).ignored());
            };
            if !self.has(&Slot::Music(music)) {
                lacks(format!("music-{role}"));
                continue;
            }
            for (index, MusicLayer { name, every, after, rests, .. }) in
                table.layers.iter().enumerate()
            {
                if self.layer_files(music, index).is_empty() {
                    lacks(format!("music-{role}-{name}{}", every.map_or("", |_| "-1")));
                }
                let cause = match every {
                    Some(_) if table.tempo.is_none() => "counts beats, so it needs a `tempo`",
                    None if after + rests > 0.0 => "needs `every` to use `after` or `rests`",
                    _ => continue,
                };
                problems.push(self.problem_at(table.line, format!("the layer `{name}` {cause}")));
            }
        }
        self.ignored.extend(lacking);
    }
}
