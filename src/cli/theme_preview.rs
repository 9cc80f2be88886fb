//! `theme preview`: pictures of a pack's boards, its screens and its parts.

use std::sync::Arc;

use anyhow::anyhow;
use glam::UVec2;
use image::RgbaImage;

use super::{failure::Failure, play::AppOptions};
use crate::{
    app::{App, Launch, Start, quality_of, tour},
    engine::{
        audio::Audio,
        locale::Language,
        render::{CompiledTheme, Quality},
        theme::Library,
    },
    games::GAMES,
    screens::{PartSamples, ThemePreview},
    store::{Folders, Settings, Store},
};

const OVERVIEW_SIZE: UVec2 = UVec2::new(1500, 1000);
const SCREEN_SIZE: UVec2 = UVec2::new(1280, 720);

/// What to draw in place of the picture of all the boards.
#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Subject {
    /// Draw a labelled sheet of every screen
    #[arg(long)]
    screens: bool,
    /// Draw one screen at full size, by its name on that sheet
    #[arg(long, value_name = "NAME")]
    screen: Option<String>,
    /// Draw a labelled sheet of every part, which marks those that are still inherited
    #[arg(long)]
    parts: bool,
}

pub fn draw(
    compiled: CompiledTheme,
    subject: &Subject,
    library: &Library,
    folders: &Folders,
    options: &AppOptions,
) -> Result<RgbaImage, Failure> {
    let size = options.size.map(|size| size.0.max(UVec2::ONE));
    let language = options.language()?.unwrap_or_else(Language::of_system);
    let mut preview = ThemePreview::open(GAMES)?;
    if !(subject.screens || subject.parts || subject.screen.is_some()) {
        preview.quality = quality_of(options.quality.unwrap_or_default(), preview.quality);
        return Ok(preview.overview(compiled, size.unwrap_or(OVERVIEW_SIZE), language)?);
    }
    // The tour plays games, so it has a store of its own, and the player's runs stay as they are.
    let scratch = tempfile::tempdir().map_err(anyhow::Error::from)?;
    let own = Folders::under(scratch.path().into());
    let theme = library.name_of(compiled.theme.source());
    let mut settings = Settings { theme, language: Some(language), ..Settings::default() };
    settings.display.quality = options.quality.unwrap_or_default();
    let store = Store::open(&own, &GAMES.ids(), Default::default());
    let launch = Launch::new(GAMES, Start::Home, store, settings, &own.with_themes_of(folders), 1);
    let mut app = launch.into_app(size.unwrap_or(SCREEN_SIZE), Audio::silent())?;
    app.set_suited_quality(Quality::suiting(&preview.gpu));
    preview.quality = app.conditions().quality;
    let general = Arc::clone(app.theme());

    if subject.parts {
        let mut samples = PartSamples::default();
        tour(&mut app, &mut |_, app| {
            samples.gather(app.picture().0);
            Ok(())
        })?;
        let parts = library.parts(general.theme.source());
        return Ok(preview.parts_sheet(general, &parts, &samples, app.words())?);
    }
    let mut renderer = app.new_renderer(preview.gpu.clone())?;
    let mut capture = |app: &mut App| -> anyhow::Result<RgbaImage> {
        renderer.set_theme(app.theme()).map_err(|problem| anyhow!("{problem}"))?;
        let (scene, params) = app.picture();
        Ok(renderer.capture(scene, &params)?)
    };
    let (mut names, mut screens) = (Vec::new(), Vec::new());
    tour(&mut app, &mut |name, app| {
        names.push(name.to_owned());
        match &subject.screen {
            None => screens.push((name.to_owned(), ThemePreview::shrunk_for_sheet(&capture(app)?))),
            Some(wanted) if wanted.eq_ignore_ascii_case(name) => {
                screens.push((name.to_owned(), capture(app)?))
            }
            Some(_) => {}
        }
        Ok(())
    })?;
    let Some(wanted) = &subject.screen else {
        return Ok(preview.screens_sheet(general, &screens)?);
    };
    screens.pop().map(|(_, picture)| picture).ok_or_else(|| {
        Failure::Unusable(format!(
            "unknown screen `{wanted}`; the screens are {}",
            names.join(", ")
        ))
    })
}
