//! Vulkan's validation layers must report no error or warning.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::support::{Game, desktop::Desktop, karakuri, outcome};

/// Turns on the validation layer for `command`, with its log in `folder`.
fn validated(mut command: Command, folder: &Path) -> Command {
    let settings = [
        "debug_action = VK_DBG_LAYER_ACTION_LOG_MSG",
        "report_flags = error,warn,info",
        "enables = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT",
        // Nothing can stop the window from changing size again while its swapchain is being made.
        "message_id_filter = VUID-VkSwapchainCreateInfoKHR-imageExtent-01274",
        &format!("log_filename = {}", folder.join("log").display()),
    ];
    let settings = settings.map(|line| format!("khronos_validation.{line}\n")).concat();
    fs::write(folder.join("vk_layer_settings.txt"), settings).unwrap();
    command.env("VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation").env("WGPU_BACKEND", "vulkan");
    command.env("VK_LAYER_SETTINGS_PATH", folder).env("XDG_CACHE_HOME", folder);
    command
}

fn assert_silent(folder: &Path) {
    let log = fs::read_to_string(folder.join("log")).expect("the layer did not run");
    assert!(log.contains("Validation Layer Active"), "{log}");
    assert!(!log.contains("Validation Error") && !log.contains("Validation Warning"), "{log}");
}

#[test]
#[ignore = "`make test-desktop` runs it"]
fn over_the_benchmarks_tour() {
    let folder = TempDir::new().unwrap();
    let args = ["bench", "--frames", "20", "--size", "320x180", "--quality", "full"];
    let (status, _, errors) =
        outcome(&mut validated(karakuri(folder.path(), &args), folder.path()));
    assert_silent(folder.path());
    assert_eq!(status, 0, "{errors}");
}

#[test]
#[ignore = "`make test-desktop` runs it"]
fn in_a_window_that_changes_size_and_theme() {
    let (desktop, folder) = (Desktop::start(), TempDir::new().unwrap());
    let args = ["play", "gems", "--size", "480x360"];
    let mut game =
        desktop.focus(Game::start(|data| validated(desktop.karakuri(data, &args), folder.path())));
    game.send("settle;key T;settle;key F11").until("fullscreen", |it| it["fullscreen"] == true);
    game.send("settle;key F11").until("a window", |state| state["fullscreen"] == false);
    game.send("settle").shot();
    game.quit();
    assert_silent(folder.path());
}
