//! `karakuri doctor`: what this computer has, and what to do about what it lacks.

use std::{
    io::{self, Write},
    path::Path,
};

use super::failure::Failure;
use crate::{
    app::adapter_search,
    engine::{
        audio,
        locale::{Language, Writing},
        render::{Death, FontLibrary},
    },
    platform::Windowing,
    store::{Folders, SettingsFile},
};

enum Finding {
    Good(String),
    /// Something is missing or went wrong, but the program is still usable. It prints as a warning.
    Lacking(String),
    Broken(String),
}

pub fn run(folders: &Folders) -> Result<(), Failure> {
    let crash = folders.crash_report();
    let crash = crash.exists().then(|| Finding::Lacking(format!("see {}", crash.display())));
    let findings = [
        ("adapter", adapter(folders)),
        ("monitors", monitors()),
        ("audio", sound()),
        ("fonts", fonts()),
        ("settings", writable(&folders.settings())),
        ("scores", writable(&folders.database())),
        ("themes", writable(&folders.themes())),
        ("cache", writable(&folders.cache())),
    ];
    let mut broken = Vec::new();
    for (name, finding) in findings.into_iter().chain(crash.map(|crash| ("crash", crash))) {
        broken.extend(matches!(finding, Finding::Broken(_)).then_some(name));
        let (verdict, text) = match finding {
            Finding::Good(text) => ("ok", text),
            Finding::Lacking(text) => ("warning", text),
            Finding::Broken(text) => ("problem", text),
        };
        let text = text.replace('\n', &format!("\n{:19}", ""));
        writeln!(io::stdout(), "{name:10}{verdict:9}{text}").map_err(Failure::output)?;
    }
    match broken.is_empty() {
        true => Ok(()),
        false => Err(Failure::Failed(format!("these need attention: {}", broken.join(", ")))),
    }
}

fn adapter(folders: &Folders) -> Finding {
    let settings = SettingsFile::peek(folders.settings());
    let search = adapter_search(&settings, folders);
    let (gpu, others) = match search.open_offscreen() {
        Ok(found) => found,
        Err(error) => return Finding::Broken(error.to_string()),
    };
    let choice = <&str>::from(settings.display.gpu);
    let others = if others.is_empty() { "none".into() } else { others.join("; ") };
    let mut lines =
        vec![gpu.description(), format!("display.gpu is \"{choice}\". Other adapters: {others}")];
    if gpu.is_software() {
        let advice = "This is software, so play may be slow. If there is a GPU, install its driver";
        lines.push(advice.into());
    }
    lines.extend(search.passed_over().iter().map(|backend| {
        let until = match backend.death {
            Death::First => "at the next start",
            Death::Second | Death::Known => "until the GPU is changed in Settings",
        };
        format!("A start died in the {} driver, so that is tried last {until}", backend.name())
    }));
    let verdict = if search.passed_over().is_empty() { Finding::Good } else { Finding::Lacking };
    verdict(lines.join("\n"))
}

fn monitors() -> Finding {
    match Windowing::connect().and_then(Windowing::describe_monitors) {
        Ok(monitors) if monitors.is_empty() => Finding::Lacking("the display lists none".into()),
        Ok(monitors) => Finding::Good(monitors.join("\n")),
        Err(stop) => Finding::Lacking(stop.to_string()),
    }
}

fn sound() -> Finding {
    let advice = "no sound device was found, so the games are silent until one appears";
    audio::device_name().map_or_else(|| Finding::Lacking(advice.into()), Finding::Good)
}

fn fonts() -> Finding {
    let fonts = FontLibrary::scan();
    let mut needed = [Writing::default()].into_iter().chain(Language::of_system().writing());
    let words = fonts.words_in(Language::ENGLISH);
    let found = Writing::ALL.into_iter().filter_map(|writing| fonts.family_for(writing));
    match needed.find_map(|writing| words.font_advice(writing)) {
        Some(advice) => Finding::Lacking(advice),
        None => Finding::Good(Vec::from_iter(found).join(", ")),
    }
}

/// Checks that `path` can be written or, if it does not exist yet, the nearest folder above it.
fn writable(path: &Path) -> Finding {
    let attempt = match path.ancestors().find(|part| part.exists()) {
        Some(file) if file == path && file.is_file() => {
            std::fs::OpenOptions::new().append(true).open(file)
        }
        folder => tempfile::tempfile_in(folder.unwrap_or(Path::new("."))),
    };
    match attempt {
        Ok(_) => Finding::Good(path.display().to_string()),
        Err(error) => Finding::Broken(format!(
            "{} cannot be written ({error}); name another folder with --data-dir",
            path.display()
        )),
    }
}
