//! Zipping a pack to give to others, with nothing in it that its author did not mean to give.

use std::{
    collections::BTreeSet,
    fs::File,
    io::{Cursor, Write},
    path::Path,
};

use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::{
    Asset, Library, Problem, Source,
    contents::{Contents, Slot},
    pack::Pack,
    picture::without_metadata,
    shaders,
};

pub struct ZippedPack {
    pub bytes: Vec<u8>,
    /// The textures that the pack could use but does not, each with how to have it included.
    pub left_out: Vec<Problem>,
}

impl Library {
    /// Zips the files that a sound pack uses, and its documents. Pictures lose their metadata.
    /// The same files give the same bytes.
    pub fn zip(&self, source: &Source) -> Result<ZippedPack, Vec<Problem>> {
        let mut problems = Vec::new();
        let lineage = self.lineage(source, &mut problems, |_| {}).ok_or(problems)?;
        let games = self.roles.games.iter();
        let restyled =
            Vec::from_iter(games.filter_map(|(game, _)| super::by_game::restyled(&lineage, game)));
        let lineages = || restyled.iter().chain([&lineage]);
        let (mut used, mut left_out) = (BTreeSet::from([&lineage[0].manifest_file.file]), vec![]);
        for (slot, file) in &lineage[0].files {
            match slot {
                Slot::Texture(name) if !lineages().any(|it| uses_texture(it, name)) => left_out
                    .push(file.problem(
                    "left out, since the pack does not use it; list it under [textures] to keep it",
                )),
                _ => drop(used.insert(&file.file)),
            }
        }
        let pack = source.open().map_err(|problem| vec![problem])?;
        let files = pack.files.iter().filter(|(_, file)| used.contains(&file.file));
        let bytes =
            zipped(source, files.chain(&pack.documents)).map_err(|problem| vec![problem])?;
        Ok(ZippedPack { bytes, left_out })
    }
}

fn zipped<'a>(
    source: &Source,
    files: impl Iterator<Item = (&'a String, &'a Asset)>,
) -> Result<Vec<u8>, Problem> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    for (name, file) in files {
        archive.start_file(name, options).map_err(|error| file.problem(error))?;
        archive.write_all(&without_metadata(file)?).map_err(|error| file.problem(error))?;
    }
    let finished = archive.finish().map_err(|error| Problem::new(&source.to_string(), error))?;
    Ok(finished.into_inner())
}

/// Whether a manifest or a shader names a texture of the first pack. That pack may also list a
/// texture only for the sake of packs that extend it.
fn uses_texture(lineage: &[Contents], name: &str) -> bool {
    let is_shown = lineage
        .iter()
        .map(|pack| &pack.manifest.art)
        .any(|art| art.ground_image.iter().chain(art.pictures.values()).any(|it| it.name == name));
    let wirings = lineage.iter().flat_map(|pack| pack.manifest.passes.channels.values().flatten());
    let is_wired = wirings.flatten().flat_map(|entry| &entry.source).any(|it| it.name == name);
    let running = shaders::resolve(lineage).into_values().flatten();
    let code = running.flat_map(|shader| shader.common.into_iter().flatten().chain([shader.file]));
    let mut identifiers = vec![format!("sample_{}", name.replace('-', "_"))];
    if let Some(number) = name.strip_prefix("channel") {
        identifiers.push(format!("iChannel{number}"));
        identifiers.extend(["", "_texel", "_size"].map(|ending| format!("{name}{ending}")));
    }
    let is_sampled = code.filter_map(|file| file.text().ok()).any(|text| {
        let lines = text.lines().filter_map(|line| line.split("//").next());
        let mut words = lines.flat_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_'));
        words.any(|word| identifiers.iter().any(|it| it == word))
    });
    is_shown || is_wired || is_sampled || lineage[0].manifest.art.textures.contains_key(name)
}

/// Whether the file is a zip that holds a pack and nothing else, as [`Library::zip`] makes them.
pub fn is_zipped_pack(path: &Path) -> bool {
    let files_in_zip = || {
        let mut archive = ZipArchive::new(File::open(path).ok()?).ok()?;
        let entries = 0..archive.len();
        let is_file = |&index: &usize| archive.by_index_raw(index).is_ok_and(|it| !it.is_dir());
        Some(entries.filter(is_file).count())
    };
    Pack::open(path).is_ok_and(|pack| Some(pack.kept_files().count()) == files_in_zip())
}
