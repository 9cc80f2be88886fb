//! Writing packs: installing one, and starting a new one.

use std::{fs, io, path::Path};

use include_dir::{Dir, include_dir};

use super::{
    Library, Problem, Source,
    manifest::LONGEST_NAME,
    pack::{MANIFEST, Pack, problem},
};

static STARTER: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/starter");

pub enum Installed {
    Copied(Source),
    /// The same files were there already.
    Known(Source),
}

impl Library {
    /// Copies a pack in. It never replaces another: if its id is taken, it gets a number.
    pub fn install(&self, source: &Source) -> Result<Installed, Problem> {
        let (pack, known, id) = (source.open()?, self.list(), source.id());
        let folder = self.folder.as_deref();
        let folder = folder.ok_or_else(|| Problem::new(&id, "there is nowhere to install it"))?;
        let stem = Some(id.trim_matches(['.', ' '])).filter(|stem| !stem.is_empty());
        let stem = stem.unwrap_or("theme");
        let (mut id, mut number) = (stem.to_owned(), 1);
        loop {
            match known.iter().find(|known| known.id().eq_ignore_ascii_case(&id)) {
                Some(twin) if twin.open().is_ok_and(|twin| twin.has_same_files(&pack)) => {
                    return Ok(Installed::Known(twin.clone()));
                }
                None if !folder.join(&id).exists() => break,
                _ => number += 1,
            }
            id = format!("{stem}-{number}");
        }
        // It appears whole or not at all.
        let copy = || {
            fs::create_dir_all(folder)?;
            let staging = tempfile::tempdir_in(folder)?;
            write(&pack, &staging.path().join(&id))?;
            fs::rename(staging.path().join(&id), folder.join(&id))?;
            folder.join(&id).canonicalize()
        };
        copy().map(Source::Path).map(Installed::Copied).map_err(|error| problem(folder, error))
    }
}

/// Writes a small working pack, named after its folder.
pub fn write_starter(folder: &Path) -> io::Result<()> {
    write(&Pack::embedded(&STARTER), folder)?;
    let id = Source::Path(folder.canonicalize()?).id();
    let name: String = id.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
    if name.trim().is_empty() {
        return Ok(());
    }
    let manifest = fs::read_to_string(folder.join(MANIFEST))?;
    let quoted = toml::Value::from(name).to_string();
    fs::write(folder.join(MANIFEST), manifest.replacen("\"starter\"", &quoted, 1))
}

fn write(pack: &Pack, folder: &Path) -> io::Result<()> {
    pack.kept_files().try_for_each(|(name, file)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, file)
    })
}
