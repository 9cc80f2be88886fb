//! Lays a pack over the packs that it inherits from. A pack takes whatever it leaves out from the
//! pack that it extends, then from `lacquer` unless it has a material by then, and last from `base`.

use std::{collections::BTreeMap, sync::Arc};

use enum_map::{Enum, EnumMap};
use ring::digest::{Context, SHA256};

use super::{
    Font, Library, Palette, Param, Problem, Shader, Source, Sprites, Theme, by_game, channels,
    contents::{Contents, Slot},
    manifest::Reference,
    picture::Decoder,
    shaders, sounds, textures,
};
use crate::engine::{
    locale::PackWords,
    scene::{Color, Paint, Timing},
};

const LONGEST_LINEAGE: usize = 8;

impl Library {
    /// Reads as much of a theme as can be read, adding to `problems` all that is wrong with it.
    pub fn load(&self, source: &Source, problems: &mut Vec<Problem>) -> Option<Theme> {
        self.load_visiting(source, problems, |_| {})
    }

    /// As [`Self::load`], calling `visit` with each pack just before it is read.
    pub fn load_visiting(
        &self,
        source: &Source,
        problems: &mut Vec<Problem>,
        visit: impl FnMut(&Source),
    ) -> Option<Theme> {
        let lineage = self.lineage(source, problems, visit)?;
        let mut theme = self.theme_of(&lineage, problems);
        for &(game, _) in &self.roles.games {
            let Some(restyled) = by_game::restyled(&lineage, game) else { continue };
            // Whatever is wrong with the general theme is met again in each game's.
            let mut found = Vec::new();
            let mut own = self.theme_of(&restyled, &mut found);
            own.digest.extend(game.as_bytes());
            add_new(problems, &found);
            add_new(&mut theme.warnings, &own.warnings);
            theme.by_game.insert(game, own);
        }
        Some(theme)
    }

    fn theme_of(&self, lineage: &[Contents], problems: &mut Vec<Problem>) -> Theme {
        let manifests = || lineage.iter().map(|pack| &pack.manifest);
        let roles = &self.roles;
        let mut decoder = Decoder::new(&self.pictures, lineage);
        decoder.warnings.extend(lineage.iter().flat_map(|pack| pack.ignored.clone()));
        let sprites = Sprites::resolve(lineage, &mut decoder);
        let (textures, ground) = textures::resolve(lineage, &mut decoder);
        let channels = channels::resolve(lineage, &textures, &mut decoder);
        // A garbled name does no harm until something looks for the file, and then it is the cause.
        if !decoder.problems.is_empty() {
            problems.extend(lineage.iter().filter_map(|pack| pack.garbled_name.clone()));
        }
        problems.append(&mut decoder.problems);
        Theme {
            name: lineage[0].manifest.name.clone().unwrap_or_else(|| lineage[0].source.id()),
            digest: digest(lineage),
            roles: roles.clone(),
            colors: Palette::new(roles, |paint| color(lineage, paint)),
            measures: inherited(manifests().map(|manifest| &manifest.measures)),
            timings: {
                let eases = inherited(manifests().map(|manifest| &manifest.eases));
                inherited(manifests().map(|manifest| &manifest.seconds))
                    .map(|motion, seconds| Timing { seconds, ease: eases[motion] })
            },
            font: Font::resolve(lineage),
            about: lineage[0].manifest.about.clone(),
            params: params(lineage),
            shaders: shaders::resolve(lineage),
            channels,
            sprites,
            textures,
            ground,
            sounds: sounds::resolve(lineage, roles),
            warnings: decoder.warnings,
            words: Arc::new(words(lineage)),
            by_game: BTreeMap::new(),
            manifest_file: lineage[0].manifest_file.file.clone(),
            hidden_shaders: lineage[0].hidden_shaders.clone(),
            lineage: lineage.iter().map(|pack| pack.source.clone()).collect(),
        }
    }

    /// Reads the pack and those that it inherits from, nearest first, ending with the base.
    pub(super) fn lineage(
        &self,
        first: &Source,
        problems: &mut Vec<Problem>,
        mut visit: impl FnMut(&Source),
    ) -> Option<Vec<Contents>> {
        let mut lineage: Vec<Contents> = Vec::new();
        let mut source = first.clone();
        loop {
            visit(&source);
            let pack = source.open().map_err(|problem| problems.push(problem)).ok()?;
            let pack = Contents::read(source.clone(), pack, &self.roles, problems)?;
            let (file, extends) = (pack.manifest_file.clone(), pack.manifest.extends.clone());
            lineage.push(pack);
            if source == Source::BASE {
                return Some(lineage);
            }
            let parent = extends.map(|Reference { name: id, line }| {
                let parent =
                    self.find_parent(&id, &source).and_then(|parent| admit(parent, &lineage));
                parent.map_err(|cause| problems.push(file.problem(cause).at_line(line)))
            });
            source = parent.and_then(Result::ok).unwrap_or(Source::DEFAULT);
            if source == Source::DEFAULT && lineage.iter().any(has_material) {
                source = Source::BASE;
            }
        }
    }
}

fn add_new(all: &mut Vec<Problem>, more: &[Problem]) {
    all.extend(Vec::from_iter(more.iter().filter(|problem| !all.contains(problem)).cloned()));
}

fn digest(lineage: &[Contents]) -> Vec<u8> {
    let mut digest = Context::new(&SHA256);
    let is_heard = |slot: &Slot| {
        matches!(slot, Slot::Sound(_) | Slot::Music(_) | Slot::MusicLayer { .. } | Slot::AnyMusic)
    };
    for pack in lineage {
        let seen = pack.files.iter().filter(|(slot, _)| !is_heard(slot)).map(|(_, file)| file);
        for file in seen.chain([&pack.manifest_file]) {
            let bytes = if file.is_built_in() { &[] } else { file.as_ref() };
            digest.update(format!("{:?} {:?} {}:", pack.source, file.file, bytes.len()).as_bytes());
            digest.update(bytes);
        }
    }
    digest.finish().as_ref().to_vec()
}

fn has_material(pack: &Contents) -> bool {
    pack.has(&Slot::Shader(Shader::Material))
}

fn admit(parent: Source, lineage: &[Contents]) -> Result<Source, String> {
    if lineage.iter().any(|pack| pack.source == parent) {
        let ids: Vec<String> = lineage.iter().map(|pack| pack.source.id()).collect();
        Err(format!("`extends` makes a loop: {} > {}", ids.join(" > "), parent.id()))
    } else if lineage.len() >= LONGEST_LINEAGE {
        Err(format!("`extends` goes more than {LONGEST_LINEAGE} packs deep"))
    } else {
        Ok(parent)
    }
}

/// Finds the colour in the nearest pack that gives it, or that makes it follow another role.
fn color(lineage: &[Contents], paint: Paint) -> Option<Color> {
    lineage.iter().find_map(|pack| {
        let own = pack.manifest.colors.get(&paint).copied();
        own.or_else(|| color(lineage, stand_in(paint, pack)?))
    })
}

/// Returns the general role that `paint` follows in this pack, or `None` if it is inherited. A
/// special colour suits its surroundings, so it is not inherited past a pack that changes them.
fn stand_in(paint: Paint, pack: &Contents) -> Option<Paint> {
    let sets = |role: &Paint| pack.manifest.colors.contains_key(role);
    if let Some(broad) = paint.refines() {
        return (has_material(pack) || broad.iter().any(sets)).then_some(broad[0]);
    }
    let &(_, stand_in) = Paint::STAND_INS.iter().find(|(role, _)| *role == paint)?;
    Paint::STAND_INS.iter().any(|(_, role)| sets(role)).then_some(stand_in)
}

pub(super) fn inherited<'a, R: Enum + Copy + 'a, V: Copy + Default + 'a>(
    nearest_first: impl Iterator<Item = &'a EnumMap<R, Option<V>>> + Clone,
) -> EnumMap<R, V> {
    EnumMap::from_fn(|role| {
        nearest_first.clone().find_map(|values| values[role]).unwrap_or_default()
    })
}

fn words(lineage: &[Contents]) -> PackWords {
    lineage.iter().rev().flat_map(|pack| pack.manifest.words.clone()).collect()
}

fn params(lineage: &[Contents]) -> Vec<Param> {
    let mut params: Vec<Param> = Vec::new();
    for param in lineage.iter().flat_map(|pack| &pack.manifest.params) {
        if params.iter().all(|nearer| nearer.name != param.name) {
            params.push(param.clone());
        }
    }
    params
}
