//! Tests that go through every screen and every game.

use std::{
    collections::{BTreeMap, BTreeSet},
    time::Duration,
};

use glam::{UVec2, uvec2};

use super::rig::Rig;
use crate::{
    engine::{
        locale::Language,
        render::{FrameParams, LabelChecker},
        scene::Item,
        ui::Input,
    },
    games::GAMES,
    play::{lesson::Lesson, menu::MenuTab},
    rules::Setup,
    screens::{LessonScreen, Restore},
    store::{Proportion, Settings},
};

struct Tour {
    rig: Rig,
    checker: LabelChecker,
    settings: Settings,
    screens: BTreeSet<&'static str>,
    /// What is wrong with each label, and where it was first seen.
    faults: BTreeMap<String, &'static str>,
}

impl Tour {
    fn look(&mut self) {
        // Whatever was clicked, the language and the size under test stay.
        self.rig.cx.settings = self.settings.clone();
        self.rig.change_settings(|_| {});
        self.rig.finish_tasks();
        self.rig.refresh();
        self.rig.pass(0.7);
        let (screen, window) = (self.rig.stack.top().name, self.rig.window_size());
        let larger = self.settings.comfort.interface_size.factor().max(1.0);
        for fault in self.checker.read(self.rig.scene.draw_list().0.items(), window, 0.7 / larger) {
            self.faults.entry(fault).or_insert(screen);
        }
        if let (scene, FrameParams { board: Some(board), .. }) = self.rig.picture() {
            let is_tray = |item: &Item| {
                item.placement.transform.translation.distance(board.area.centre()) < 2.0
                    && item.bounds.union(board.area) == item.bounds
            };
            let is_there = scene.drawn_items().iter().any(is_tray);
            assert!(is_there, "on {screen}, shaders are told of a board where there is none");
            // The review gives scripts no grid, since its board takes no input.
            if self.rig.stack.page().session().is_some() && screen != "review" {
                let grid = &self.rig.state()["grid"];
                let told = ["x", "y", "pitch"].map(|field| grid[field].as_f64().unwrap() as f32);
                assert_eq!(told, [board.origin.x, board.origin.y, board.pitch], "on {screen}");
            }
        }
        self.screens.insert(screen);
    }

    /// Clicks each control of each screen, except those that leave, change the theme or use the
    /// clipboard.
    fn click_everything(&mut self) {
        let avoided = ["quit", "back", "copy", "paste", "theme-new-paste", "theme-edit-save"]
            .map(|id| self.rig.cx.words.get(id));
        let mut clicked = BTreeSet::new();
        for _ in 0..700 {
            self.look();
            let (top, unit) = (self.rig.stack.top(), self.rig.cx.viewport.unit);
            // The last control goes first, so that a tab's contents come before the next tab.
            let mut controls = top.controls().into_iter().rev();
            let is_new = |(name, ..): &(&str, _, _)| {
                !avoided.iter().any(|it| it == name)
                    && clicked.insert((top.name, name.replace(char::is_numeric, "")))
            };
            match controls.find(is_new).map(|(_, rect, _)| rect.centre() * unit) {
                Some(pixel) => {
                    Input::click(pixel).into_iter().for_each(|input| self.rig.input(input))
                }
                None if top.name == "home" => return,
                None if top.is_dialog && clicked.iter().any(|(it, _)| *it == "pause") => {
                    self.rig.cx.go_home()
                }
                None => self.rig.key("Escape"),
            }
        }
    }

    /// Visits every tab of every game, since `click_everything` leaves a menu once a run starts.
    fn browse_everything(&mut self) {
        for game in GAMES.iter() {
            self.rig.cx.go_home();
            self.look();
            let words = self.rig.cx.words.clone();
            self.rig.click(&words.get(&game.message("name")));
            self.look();
            if self.rig.stack.top().name == "lesson" {
                self.rig.key("Escape");
            }
            let tabs = MenuTab::all_offered(game, &self.rig.cx);
            for set in 0..tabs.len() {
                self.rig.open_set(&tabs, set);
                self.look();
            }
            let last = if game.editor.is_some() { "open-editor" } else { "how-to-play" };
            self.rig.click(&words.get(last));
            self.look();
        }
    }

    /// Looks at each lesson's steps, before and after a key press brings up the advice on keys.
    fn learn_everything(&mut self) {
        for lesson in GAMES.iter().flat_map(|game| game.lessons) {
            for first in 0..lesson.steps.len() {
                let rest = Box::leak(Box::new(Lesson { steps: &lesson.steps[first..], ..*lesson }));
                self.rig.cx.go_home();
                self.rig.cx.open(LessonScreen::new(rest, Some(Setup::new(GAMES.0[0].id, 0))));
                self.look();
                self.rig.key("F9");
                self.look();
            }
        }
    }

    fn play_everything(&mut self) {
        for game in GAMES.iter() {
            for tab in (game.tabs)(game) {
                for choice in tab.choices.into_iter().take(4) {
                    self.rig.play(choice.setup);
                    for key in ["Down", "Space", "Right", "Space", "Left", "Up", "G", "Enter"] {
                        self.look();
                        self.rig.key(key);
                    }
                    for seconds in [1.0, 40.0, 3.0] {
                        self.rig.pass(seconds);
                        self.look();
                    }
                    self.rig.key("C");
                    self.look();
                }
            }
        }
    }
}

/// Debug builds also panic here on any message that does not exist.
fn labels_fit(size: UVec2, language: Language, interface_size: u32) {
    let rig = Rig::new(size, language);
    let has_fonts = rig.cx.words.can_carve() && rig.cx.words.why_replaced().is_none();
    assert!(has_fonts, "a font for {language} is needed; `make test` installs it");
    let (checker, mut settings) = (
        LabelChecker::new(&rig.fonts, rig.theme(), rig.cx.words.writing()),
        rig.settings().clone(),
    );
    settings.comfort.interface_size = Proportion(interface_size);
    settings.display.exclusive = true;
    let mut tour =
        Tour { rig, checker, settings, screens: BTreeSet::new(), faults: BTreeMap::new() };
    tour.click_everything();
    tour.browse_everything();
    tour.learn_everything();
    tour.play_everything();
    tour.rig.cx.open(Restore::new("karakuri-2027-01-01.zip".into()));
    tour.look();
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    for screen in [
        "home",
        "settings",
        "key-prompt",
        "new-theme",
        "edit-theme",
        "rankings",
        "help",
        "editor",
        "game",
        "confirm",
        "result",
        "review",
    ] {
        assert!(tour.screens.contains(screen), "{screen} is not in {:?}", tour.screens);
    }
}

#[test]
fn english_labels_fit_a_wide_window() {
    labels_fit(uvec2(1280, 720), Language::ENGLISH, 100);
}

#[test]
fn english_labels_fit_a_tall_window() {
    labels_fit(uvec2(480, 640), Language::ENGLISH, 100);
}

#[test]
fn japanese_labels_fit_a_wide_window() {
    labels_fit(uvec2(1280, 720), Language::JAPANESE, 100);
}

#[test]
fn japanese_labels_fit_a_tall_window() {
    labels_fit(uvec2(480, 640), Language::JAPANESE, 100);
}

#[test]
fn chinese_labels_fit_a_wide_window() {
    labels_fit(uvec2(1280, 720), "zh".parse().unwrap(), 100);
}

#[test]
fn chinese_labels_fit_a_tall_window() {
    labels_fit(uvec2(480, 640), "zh".parse().unwrap(), 100);
}

#[test]
fn labels_fit_the_smallest_and_the_largest_interface() {
    labels_fit(uvec2(1280, 720), Language::JAPANESE, 80);
    labels_fit(uvec2(480, 640), Language::ENGLISH, 130);
}

#[test]
fn every_character_of_every_message_can_be_drawn() {
    let rig = Rig::new(uvec2(1280, 720), Language::JAPANESE);
    let mut checker = LabelChecker::new(&rig.fonts, rig.theme(), rig.cx.words.writing());
    assert_eq!(checker.missing_from("a\u{10FFFD}"), "\u{10FFFD}");
    for source in Language::all().map(Language::sources) {
        assert_eq!(checker.missing_from(&String::from_iter(source)), "");
    }
}

#[test]
fn a_ten_minute_stall_passes_as_a_moment_in_every_game() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    for game in GAMES.ids() {
        rig.play(Setup::new(game, 1));
        rig.key("Space");
        rig.key("Space");
        let status = |rig: &Rig| rig.stack.session().unwrap().0.status();
        let (before, step) = (status(&rig), Duration::from_secs(600).min(rig.longest_step()));
        rig.advance(step);
        if before.is_racing {
            assert!(status(&rig).tick - before.tick <= 30, "{game}");
        }
        assert!(
            step < Duration::from_secs(20) && !status(&rig).phase.is_finished(),
            "{game}: {step:?}"
        );
    }
}
