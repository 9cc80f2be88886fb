//! Lays a pack over the packs that it extends.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};

use super::{
    Asset, Font, Library, Palette, Picture, Problem, Shader, SoundFiles, Source, Theme,
    manifest::Manifest,
    named,
    pack::{MANIFEST, Pack},
    unknown, variants,
};
use crate::engine::scene::Timing;

const LONGEST_LINEAGE: usize = 8;

struct ParsedPack {
    source: Source,
    pack: Pack,
    manifest: Manifest,
}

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
        let manifests = || lineage.iter().map(|parsed| &parsed.manifest);
        let roles = &self.roles;
        let sprites = files_by_role(&lineage, "sprites/", named(&roles.art), problems);
        let decode = |(art, file)| {
            Some((art, Picture::decode(&file).map_err(|problem| problems.push(problem)).ok()?))
        };
        let sprites = sprites.into_iter().filter_map(decode).collect();
        let with_font = lineage
            .iter()
            .find(|parsed| parsed.manifest.family.is_some() || !font_files(parsed).is_empty());
        Some(Theme {
            name: lineage[0].manifest.name.clone().unwrap_or_else(|| source.id()),
            colors: Palette::new(roles, |paint| {
                manifests().find_map(|manifest| manifest.colors.get(&paint).copied())
            }),
            measures: inherited(manifests().map(|manifest| &manifest.measures)),
            timings: {
                let eases = inherited(manifests().map(|manifest| &manifest.eases));
                inherited(manifests().map(|manifest| &manifest.seconds))
                    .map(|motion, seconds| Timing { seconds, ease: eases[motion] })
            },
            font: Font {
                family: with_font.and_then(|parsed| parsed.manifest.family.clone()),
                weights: inherited(manifests().map(|manifest| &manifest.weights)),
                files: with_font.map(font_files).unwrap_or_default(),
            },
            shaders: {
                let mut files =
                    files_by_role(&lineage, "shaders/", variants::<Shader>().collect(), problems);
                EnumMap::from_fn(|kind| files.remove(&kind))
            },
            sprites,
            sounds: SoundFiles {
                effects: files_by_role(&lineage, "sounds/", named(&roles.sounds), problems),
                music: files_by_role(&lineage, MUSIC, named(&roles.music), problems),
            },
            lineage: lineage.into_iter().map(|parsed| parsed.source).collect(),
        })
    }

    fn lineage(
        &self,
        first: &Source,
        problems: &mut Vec<Problem>,
        mut visit: impl FnMut(&Source),
    ) -> Option<Vec<ParsedPack>> {
        let mut lineage: Vec<ParsedPack> = Vec::new();
        let mut source = first.clone();
        loop {
            visit(&source);
            let pack = source.open().map_err(|problem| problems.push(problem)).ok()?;
            let file = pack.files.get(MANIFEST)?.clone();
            let manifest = Manifest::read(&file, &self.roles, problems);
            let extends = manifest.extends.clone();
            lineage.push(ParsedPack { source: source.clone(), pack, manifest });
            if source == Source::DEFAULT {
                return Some(lineage);
            }
            let parent = extends.map(|(id, line)| {
                let parent =
                    self.find_parent(&id, &source).and_then(|parent| admit(parent, &lineage));
                parent.map_err(|cause| problems.push(file.problem(cause).at_line(line)))
            });
            source = parent.and_then(Result::ok).unwrap_or(Source::DEFAULT);
        }
    }
}

fn admit(parent: Source, lineage: &[ParsedPack]) -> Result<Source, String> {
    if lineage.iter().any(|parsed| parsed.source == parent) {
        let ids: Vec<String> = lineage.iter().map(|parsed| parsed.source.id()).collect();
        Err(format!("`extends` makes a loop: {} > {}", ids.join(" > "), parent.id()))
    } else if lineage.len() >= LONGEST_LINEAGE {
        Err(format!("`extends` goes more than {LONGEST_LINEAGE} packs deep"))
    } else {
        Ok(parent)
    }
}

fn inherited<'a, R: Enum + Copy + 'a, V: Copy + Default + 'a>(
    nearest_first: impl Iterator<Item = &'a EnumMap<R, Option<V>>> + Clone,
) -> EnumMap<R, V> {
    EnumMap::from_fn(|role| {
        nearest_first.clone().find_map(|values| values[role]).unwrap_or_default()
    })
}

fn font_files(parsed: &ParsedPack) -> Vec<Asset> {
    let fonts = parsed.pack.files.iter().filter(|(name, _)| name.starts_with("fonts/"));
    fonts.map(|(_, file)| file.clone()).collect()
}

const MUSIC: &str = "sounds/music-";

/// For each role, the nearest file named `prefix`, the role, and any extension.
fn files_by_role<R: Copy + Ord>(
    lineage: &[ParsedPack],
    prefix: &str,
    known: Vec<(R, &str)>,
    problems: &mut Vec<Problem>,
) -> BTreeMap<R, Asset> {
    let mut found = BTreeMap::new();
    for (name, file) in lineage.iter().flat_map(|parsed| &parsed.pack.files) {
        let name = name.replace('_', "-");
        let Some((stem, _)) = name.strip_prefix(prefix).and_then(|rest| rest.rsplit_once('.'))
        else {
            continue;
        };
        match known.iter().find(|&&(_, role)| role == stem) {
            Some(&(role, _)) => drop(found.entry(role).or_insert_with(|| file.clone())),
            None if prefix != MUSIC && name.starts_with(MUSIC) => {}
            None => {
                let names = known.iter().map(|&(_, role)| role);
                problems.push(file.problem(unknown("role", stem, names)));
            }
        }
    }
    found
}
