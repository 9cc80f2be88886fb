//! The commands for makers of theme packs.

use std::{
    fs, io,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;
use glam::UVec2;

use super::{failure::Failure, play::AppOptions};
use crate::{
    app::check_theme,
    engine::{
        locale::Language,
        render::CompiledTheme,
        theme::{self, Library},
    },
    games::GAMES,
    screens::ThemePreview,
    store::Folders,
};

const OVERVIEW_SIZE: UVec2 = UVec2::new(1500, 1000);

#[derive(clap::Subcommand)]
pub enum ThemeCommand {
    /// List the built-in and installed packs
    List,
    /// Write a small working pack into a new folder
    New { dir: PathBuf },
    /// List every problem of a pack
    Check {
        /// A pack's name, folder or zip
        pack: String,
    },
    /// Draw one picture of every game
    Preview {
        /// A pack's name, folder or zip
        pack: String,
        #[arg(value_name = "OUT.png")]
        out: PathBuf,
    },
}

pub fn run(command: ThemeCommand, options: &AppOptions, folders: &Folders) -> Result<(), Failure> {
    let library = Library::new(Some(folders.themes()), GAMES.roles());
    let said = match command {
        ThemeCommand::List => list(&library),
        ThemeCommand::New { dir } => new(&dir)?,
        ThemeCommand::Check { pack } => {
            format!("{}: no problems", checked(&library, &pack)?.theme.name)
        }
        ThemeCommand::Preview { pack, out } => {
            let compiled = checked(&library, &pack)?;
            let size = options.size.map_or(OVERVIEW_SIZE, |size| size.0.max(UVec2::ONE));
            let language = options.lang.unwrap_or_else(Language::of_system);
            let overview = image::DynamicImage::from(
                ThemePreview::open(GAMES)?.overview(compiled, size, language)?,
            );
            let saved = overview.into_rgb8().save_with_format(&out, image::ImageFormat::Png);
            saved.with_context(|| format!("cannot write {}", out.display()))?;
            format!("Wrote {}", out.display())
        }
    };
    writeln!(io::stdout(), "{said}").map_err(Failure::output)
}

fn list(library: &Library) -> String {
    let packs = library.list();
    let width = packs.iter().map(|pack| pack.id().chars().count()).max().unwrap_or_default();
    let line = |pack: &theme::Source| {
        let place = pack.path().map_or("built in".into(), Path::to_string_lossy);
        format!("{:width$}  {place}", pack.id())
    };
    packs.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn new(dir: &Path) -> Result<String, Failure> {
    let shown = dir.display();
    if dir.exists() && !fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Failure::Unusable(format!("{shown} exists; name a new or empty folder")));
    }
    theme::write_starter(dir).with_context(|| format!("cannot write {shown}"))?;
    // A bare name could be taken for that of an installed pack.
    let path = Path::new(".").join(dir);
    Ok(format!("Wrote {shown}. Edit it while this runs:\n  karakuri --theme {path:?}"))
}

fn checked(library: &Library, pack: &str) -> Result<CompiledTheme, Failure> {
    let source = library.find(pack).map_err(|problem| Failure::Unusable(problem.cause))?;
    let (compiled, _) = check_theme(library, &source).map_err(|problems| {
        let count = problems.len();
        let lines: Vec<String> = problems.iter().map(ToString::to_string).collect();
        let noun = if count == 1 { "problem" } else { "problems" };
        Failure::Failed(format!("{count} {noun} in {pack}\n{}", lines.join("\n")))
    })?;
    Ok(compiled)
}
