//! The player's choice of graphics adapter, and what they are told about the one in use.

use std::{fs, path::Path};

use crate::{
    engine::{
        render::{AdapterSearch, BackendNotes, Death, Gpu, GpuPreference, PassedOver},
        terminal,
    },
    play::screen::Context,
    screens::overlays::notices::{Notices, Topic},
    store::{Folders, GpuChoice, Settings},
};

pub fn gpu_preference(settings: &Settings) -> GpuPreference {
    match settings.display.gpu {
        GpuChoice::System => GpuPreference::System,
        GpuChoice::Integrated => GpuPreference::Integrated,
        GpuChoice::Discrete => GpuPreference::Discrete,
    }
}

pub fn adapter_search(settings: &Settings, folders: &Folders) -> AdapterSearch {
    AdapterSearch::new(gpu_preference(settings), BackendNotes(folders.cache().join("backends")))
}

/// Tells the player whatever is unusual about the adapter that has begun to show the game.
pub fn report(gpu: &Gpu, passed_over: &[PassedOver], cx: &mut Context, notices: &mut Notices) {
    for backend in passed_over.iter().filter(|backend| !backend.is_used_by(gpu)) {
        let names = [("failed", backend.name().into()), ("used", gpu.backend_name().into())];
        let text = match backend.death {
            Death::First => cx.words.with("notice-driver-died", names),
            Death::Second => cx.words.with("notice-driver-died-again", names),
            Death::Known => continue,
        };
        terminal::warn(&text);
        cx.notify(text);
    }
    if is_software_news(gpu.is_software(), &cx.store.folders().cache()) {
        notices.add_about(Some(Topic::Adapter), cx.words.get("notice-software-adapter"));
    }
}

/// Returns whether to tell the player of a software adapter. That is done once, and again only if
/// a GPU has been seen since. If the marker cannot be kept in `cache`, the player is told again.
fn is_software_news(is_software: bool, cache: &Path) -> bool {
    let marker = cache.join("software-adapter");
    let is_news = is_software && !marker.exists();
    if is_news {
        let _ = fs::create_dir_all(cache).and_then(|()| fs::write(marker, ""));
    } else if !is_software {
        let _ = fs::remove_file(marker);
    }
    is_news
}
