//! The player's choice of graphics adapter, and what they are told about the one in use.

use std::{fs, path::Path};

use super::App;
use crate::{
    engine::{
        render::{AdapterSearch, BackendNotes, Death, Gpu, GpuPreference, PassedOver},
        terminal,
        theme::Problem,
    },
    play::screen::ScreenEvent,
    screens::overlays::notices::Topic,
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

impl App {
    /// Changes to a plainer theme because the driver refuses this one. Returns `false` if there is
    /// none.
    pub fn use_plainer_theme(&mut self, problem: &Problem) -> bool {
        let Some(sounds) = self.themes.use_plainer(problem, &mut self.cx, &mut self.notices) else {
            return false;
        };
        self.adopt_theme(sounds);
        self.stack.tell_all(ScreenEvent::WorkDone, &mut self.cx);
        self.refresh();
        true
    }

    /// Tells the player whatever is unusual about the adapter that has begun to show the game.
    pub fn report_adapter(&mut self, gpu: &Gpu, passed_over: &[PassedOver]) {
        for backend in passed_over.iter().filter(|backend| !backend.is_used_by(gpu)) {
            let names = [("failed", backend.name().into()), ("used", gpu.backend_name().into())];
            let text = match backend.death {
                Death::First => self.cx.words.with("notice-driver-died", names),
                Death::Second => self.cx.words.with("notice-driver-died-again", names),
                Death::Known => continue,
            };
            terminal::warn(&text);
            self.cx.notify(text);
        }
        if is_software_news(gpu.is_software(), &self.cx.store.folders().cache()) {
            self.notices
                .add_about(Some(Topic::Adapter), self.cx.words.get("notice-software-adapter"));
        }
        self.refresh();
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
