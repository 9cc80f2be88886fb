//! Which pack's fonts are used for text and for headings.

use enum_map::EnumMap;

use super::{
    Asset, Problem,
    contents::{Contents, Slot},
    manifest::Reference,
    plain_name,
    resolve::inherited,
};
use crate::engine::scene::Weight;

#[derive(Clone, Default)]
pub struct Font {
    /// An installed family, used when the pack has no font files.
    pub family: Option<String>,
    pub weights: EnumMap<Weight, u16>,
    pub files: Vec<Asset>,
    pub heading: Option<HeadingFont>,
    /// The families that a pack on disk names, each with the warning to give if it is missing.
    pub needed: Vec<(String, Problem)>,
}

#[derive(Clone)]
pub enum HeadingFont {
    File(Asset),
    Family(String),
}

impl Font {
    pub fn all_files(&self) -> impl Iterator<Item = &Asset> {
        let heading = match &self.heading {
            Some(HeadingFont::File(file)) => Some(file),
            _ => None,
        };
        self.files.iter().chain(heading)
    }

    pub(super) fn resolve(lineage: &[Contents]) -> Self {
        let has_text_font =
            |pack: &Contents| pack.manifest.family.is_some() || !text_files(pack).is_empty();
        let text = lineage.iter().find(|pack| has_text_font(pack));
        // A heading font was chosen to go with its pack's text, so it is not inherited without that.
        let heading =
            lineage.iter().find(|pack| pack.manifest.heading.is_some() || has_text_font(pack));
        let files = text.map(text_files).unwrap_or_default();
        let family = text.and_then(|pack| Some((pack, pack.manifest.family.as_ref()?)));
        let heading = heading.and_then(|pack| Some((pack, pack.manifest.heading.as_ref()?)));
        let installed = [
            family.filter(|_| files.is_empty()),
            heading.filter(|(pack, _)| heading_file(pack).is_none()),
        ];
        let on_disk =
            installed.into_iter().flatten().filter(|(pack, _)| pack.source.path().is_some());
        let warning = |(pack, Reference { name, line }): (&Contents, &Reference)| {
            let cause = format!(
                "the font `{name}` is not installed, so another is used; put its file in fonts/, \
                 and every player will have it"
            );
            (name.clone(), pack.problem_at(*line, cause))
        };
        Self {
            needed: on_disk.map(warning).collect(),
            family: family.map(|(_, family)| family.name.clone()),
            weights: inherited(lineage.iter().map(|pack| &pack.manifest.weights)),
            heading: heading.map(|(pack, given)| match heading_file(pack) {
                Some(file) => HeadingFont::File(file.clone()),
                None => HeadingFont::Family(given.name.clone()),
            }),
            files,
        }
    }
}

/// Returns the file that `heading` names, with or without its folder and its extension.
fn heading_file(pack: &Contents) -> Option<&Asset> {
    let typed = plain_name(&pack.manifest.heading.as_ref()?.name);
    let wanted = format!("fonts/{}", typed.trim_start_matches("fonts/"));
    let is_it =
        |path: String| path == wanted || path.rsplit_once('.').is_some_and(|it| it.0 == wanted);
    font_files(pack).find(|(path, _)| is_it(plain_name(path))).map(|(_, file)| file)
}

fn text_files(pack: &Contents) -> Vec<Asset> {
    let heading = heading_file(pack).map(|file| &file.file);
    let files = font_files(pack).map(|(_, file)| file);
    files.filter(|file| Some(&file.file) != heading).cloned().collect()
}

fn font_files(pack: &Contents) -> impl Iterator<Item = (&String, &Asset)> {
    pack.files.iter().filter_map(|(slot, file)| match slot {
        Slot::Font(path) => Some((path, file)),
        _ => None,
    })
}
