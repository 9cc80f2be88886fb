//! The commands that make, check and install theme packs.

use std::{
    fs, io,
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::{failure::Failure, play::AppOptions, theme_preview};
use crate::{
    app::{check_theme, prepare_theme},
    engine::{
        render::{CompiledTheme, FontLibrary},
        terminal::printable,
        theme::{self, Installed, Library, Problem, Source},
    },
    games::GAMES,
    store::{self, Folders},
};

#[derive(clap::Subcommand)]
pub enum ThemeCommand {
    /// List the built-in and installed packs
    List,
    /// Write a small working pack into a new folder
    New {
        dir: PathBuf,
        /// Make it from a picture, a .glsl or .wgsl file, Shadertoy's JSON, or a pack to copy
        #[arg(long, value_name = "SOURCE")]
        from: Option<PathBuf>,
    },
    /// List every problem of a pack
    Check {
        /// A pack's name, folder or zip
        pack: String,
    },
    /// Draw one picture of every game, of every screen, or of every part
    Preview {
        /// A pack's name, folder or zip
        pack: String,
        #[arg(value_name = "OUT.png")]
        out: PathBuf,
        #[command(flatten)]
        subject: theme_preview::Subject,
    },
    /// Check a pack, and zip it to share
    Pack {
        dir: PathBuf,
        #[arg(value_name = "OUT.zip")]
        out: PathBuf,
    },
    /// Install a pack; one that has its id moves to the folder themes-old
    Install {
        /// A pack's folder or zip
        path: PathBuf,
    },
    /// Move an installed pack to the folder themes-old
    Remove {
        /// As `theme list` shows it, or its id
        name: String,
    },
}

pub fn run(command: ThemeCommand, options: &AppOptions, folders: &Folders) -> Result<(), Failure> {
    let library = Library::new(Some(folders.themes()), GAMES.roles());
    let lines = match command {
        ThemeCommand::List => list(&library),
        ThemeCommand::New { dir, from } => new(&library, &dir, from.as_deref())?,
        ThemeCommand::Check { pack } => {
            let compiled = checked(&library, &named(&library, &pack)?)?;
            let (theme, advice) = (&compiled.theme, advice(&library, &compiled));
            warn_of(&advice);
            vec![match theme.warnings.len() + advice.len() {
                0 => format!("{}: no problems", theme.name),
                count => format!("{}: no problems, {}", theme.name, counted(count, "warning")),
            }]
        }
        ThemeCommand::Pack { dir, out } => vec![pack(&library, &dir, &out, options.force)?],
        ThemeCommand::Install { path } => return install_all(&library, &path),
        ThemeCommand::Remove { name } => {
            let source = library.find_installed(&name).map_err(Failure::Unusable)?;
            let kept = library.remove(&source).map_err(|problem| failed(&[problem], &source))?;
            vec![format!("Removed {}", source.id()), where_kept(&kept)]
        }
        ThemeCommand::Preview { pack, out, subject } => {
            if !options.force {
                store::check_png_replaceable(&out).map_err(Failure::Unusable)?;
            }
            let compiled = checked(&library, &named(&library, &pack)?)?;
            let picture = theme_preview::draw(compiled, &subject, &library, folders, options)?;
            let picture = image::DynamicImage::from(picture);
            let saved = picture.into_rgb8().save_with_format(&out, image::ImageFormat::Png);
            saved.with_context(|| format!("cannot write {}", out.display()))?;
            vec![format!("Wrote {}", out.display())]
        }
    };
    print(&lines)
}

fn print(lines: &[String]) -> Result<(), Failure> {
    let print = |line| writeln!(io::stdout(), "{}", printable(line));
    lines.iter().try_for_each(print).map_err(Failure::output)
}

fn list(library: &Library) -> Vec<String> {
    let packs = library.list();
    let width = packs.iter().map(|pack| pack.id().chars().count()).max().unwrap_or_default();
    let line = |pack: &Source| {
        let place = pack.path().map_or("built in".into(), Path::to_string_lossy);
        format!("{:width$}  {place}", pack.id())
    };
    packs.iter().map(line).collect()
}

fn new(library: &Library, dir: &Path, from: Option<&Path>) -> Result<Vec<String>, Failure> {
    let shown = dir.display();
    if dir.exists() && !fs::read_dir(dir).is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(Failure::Unusable(format!("{shown} exists; name a new or empty folder")));
    }
    match from {
        Some(source) => write_made(library, source, dir)?,
        None => theme::write_starter(dir).with_context(|| format!("cannot write {shown}"))?,
    }
    write_editor_files(dir).with_context(|| format!("cannot write {shown}"))?;
    // The path starts with `./`, since a bare name could be taken for an installed pack's.
    let path = Path::new(".").join(dir);
    Ok(vec![
        format!("Wrote {shown}. Edit it while this runs:"),
        format!("  karakuri --theme {path:?}"),
    ])
}

/// Writes the schema to which the first line of `theme.toml` points, and the WGSL declarations.
fn write_editor_files(dir: &Path) -> io::Result<()> {
    const SCHEMA: &str = "theme.schema.json";
    let (folder, manifest) = (dir.join(theme::EDITOR_FOLDER), dir.join("theme.toml"));
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(SCHEMA), format!("{:#}\n", theme::schema(&GAMES.roles())))?;
    let library = Library::new(None, GAMES.roles());
    if let Some(theme) = library.load(&Source::Path(dir.into()), &mut Vec::new()) {
        fs::write(folder.join("karakuri.wgsl"), crate::engine::render::wgsl_declarations(&theme))?;
    }
    let text = theme::Asset::loaded("theme.toml", fs::read(&manifest)?).text();
    match text {
        Ok(text) if !text.starts_with("#:schema") => {
            fs::write(manifest, format!("#:schema ./{}/{SCHEMA}\n{text}", theme::EDITOR_FOLDER))
        }
        _ => Ok(()),
    }
}

/// Writes a pack that is made from `source`, and checks it. A broken one stays, to be mended.
fn write_made(library: &Library, source: &Path, dir: &Path) -> Result<(), Failure> {
    let made = match Source::dropped(source) {
        Some(pack) => library.make_copy(&pack),
        None if source.exists() => library.make_from_file(source),
        None => match library.find(&source.to_string_lossy()) {
            Ok(pack) => library.make_copy(&pack),
            Err(problem) => Err(Problem::new(&problem.file, "there is no such file or pack")),
        },
    };
    let mut pack = made.map_err(|problem| Failure::Unusable(problem.to_string()))?;
    let unwritten = || format!("cannot write {}", dir.display());
    fs::create_dir_all(dir).with_context(unwritten)?;
    let written = at_path(dir)?;
    pack.rename(&written.id());
    pack.write(dir).with_context(unwritten)?;
    warn_of(&Vec::from_iter(pack.omissions.iter().map(|it| Problem::new(&written.id(), it))));
    checked(library, &written).map(drop)
}

fn pack(library: &Library, dir: &Path, out: &Path, force: bool) -> Result<String, Failure> {
    let (source, shown) = (at_path(dir)?, out.display());
    if !out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip")) {
        return Err(Failure::Unusable(format!("{shown} does not end in .zip")));
    }
    if !force {
        let kind = "a zip of a pack alone";
        store::check_replaceable(out, kind, theme::is_zipped_pack).map_err(Failure::Unusable)?;
    }
    checked(library, &source)?;
    let zipped = library.zip(&source).map_err(|problems| failed(&problems, &source))?;
    warn_of(&zipped.left_out);
    store::write_output(out, &zipped.bytes).with_context(|| format!("cannot write {shown}"))?;
    Ok(format!("Wrote {shown}"))
}

/// Installs every pack at `path`. A broken one is reported, and does not keep the others out.
fn install_all(library: &Library, path: &Path) -> Result<(), Failure> {
    let mut complaints = Vec::new();
    for source in library.packs_within(&at_path(path)?) {
        match install(library, source) {
            Ok(lines) => print(&lines)?,
            Err(Failure::Explained(lines)) => complaints.extend(lines),
            Err(failure) => return Err(failure),
        }
    }
    if complaints.is_empty() { Ok(()) } else { Err(Failure::Explained(complaints)) }
}

fn install(library: &Library, source: Source) -> Result<Vec<String>, Failure> {
    // The checked theme is kept alive so that its pictures are not decoded a second time.
    let original = checked(library, &source)?;
    let installed = library.install(&source, None, |copy| check_theme(library, copy).map(drop));
    let (copy, how, ()) = installed.map_err(|problems| failed(&problems, &source))?;
    let release = original.theme.about.release.map(|it| format!(" {it}")).unwrap_or_default();
    let (name, id) = (original.theme.name + &release, copy.id());
    let (said, old) = match &how {
        Installed::New => return Ok(vec![format!("Installed {name} as {id}")]),
        Installed::Unchanged => return Ok(vec![format!("{name} is already installed as {id}")]),
        Installed::Updated(old) => (format!("Updated {id} to {name}"), old),
        Installed::Downgraded(old) => (format!("Downgraded {id} to {name}"), old),
        Installed::Replaced(old) => (format!("Replaced {id} with {name}"), old),
    };
    let kept = match &old.release {
        Some(release) => format!("The copy of release {release} is kept in {}", old.path.display()),
        None => where_kept(&old.path),
    };
    Ok(vec![said, kept])
}

fn where_kept(path: &Path) -> String {
    format!("The old copy is kept in {}", path.display())
}

fn named(library: &Library, pack: &str) -> Result<Source, Failure> {
    library.find(pack).map_err(|problem| Failure::Unusable(problem.cause))
}

fn at_path(path: &Path) -> Result<Source, Failure> {
    let found = dunce::canonicalize(path).map(Library::source_at);
    found.map_err(|error| Failure::Unusable(format!("cannot read {}: {error}", path.display())))
}

/// Loads and compiles a pack. Its warnings are printed whether or not that succeeds.
fn checked(library: &Library, source: &Source) -> Result<CompiledTheme, Failure> {
    let mut problems = Vec::new();
    let theme = library.load(source, &mut problems);
    let early = theme.as_ref().map(|theme| theme.warnings.clone()).unwrap_or_default();
    let prepared = prepare_theme(theme, problems).map(|(compiled, _)| compiled);
    warn_of(prepared.as_ref().map_or(&early, |compiled| &compiled.theme.warnings));
    prepared.map_err(|problems| failed(&problems, source))
}

fn advice(library: &Library, compiled: &CompiledTheme) -> Vec<Problem> {
    let built_in = compiled.theme.lineage.iter().find(|pack| pack.path().is_none());
    let inherited = built_in.and_then(|pack| library.load(pack, &mut Vec::new()));
    compiled.advice(&inherited.as_ref().unwrap_or(&compiled.theme).colors, &FontLibrary::scan())
}

fn warn_of(warnings: &[Problem]) {
    for warning in warnings {
        let _ = writeln!(io::stderr(), "warning: {}", printable(warning));
    }
}

fn failed(problems: &[Problem], source: &Source) -> Failure {
    let heading = format!("{} in {}", counted(problems.len(), "problem"), source.id());
    Failure::Explained(
        [heading].into_iter().chain(problems.iter().flat_map(Problem::lines)).collect(),
    )
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
