//! Tests of the built program.

// Off Linux, the tests that would use much of `support` are left out.
#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

mod backup;
mod controls;
#[cfg(target_os = "linux")]
mod days;
#[cfg(target_os = "linux")]
mod display;
mod eight;
#[cfg(target_os = "linux")]
mod faults;
mod gems;
mod gems_puzzles;
mod glsl;
mod home;
mod kept_runs;
mod klotski;
mod languages;
mod layers;
mod maze;
mod messages;
mod ordinary_packs;
mod performance;
mod power;
#[cfg(target_os = "linux")]
mod proxies;
mod puzzles;
mod races;
mod rankings;
mod records;
#[cfg(target_os = "linux")]
mod refresh;
mod released_packs;
mod saves;
#[cfg(target_os = "linux")]
mod screen_saver;
mod screens;
#[cfg(target_os = "linux")]
mod services;
#[cfg(target_os = "linux")]
mod soak;
mod solve;
#[cfg(target_os = "linux")]
mod sound;
#[cfg(target_os = "linux")]
mod starting;
mod stones;
mod support;
mod ten;
mod the_box;
mod theme_drawing;
#[cfg(target_os = "linux")]
mod theme_following;
mod theme_making;
mod theme_management;
mod theme_passes;
mod theme_recipes;
mod theme_skin;
mod themes;
mod time;
mod user_files;
#[cfg(target_os = "linux")]
mod wine;
