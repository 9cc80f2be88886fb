//! Tests of the built program.

mod controls;
mod days;
mod display;
mod eight;
mod faults;
mod gems;
mod home;
mod kept_runs;
mod klotski;
mod layers;
mod maze;
mod messages;
mod performance;
mod puzzles;
mod rankings;
mod records;
mod refresh;
mod saves;
mod screens;
mod solve;
mod sound;
mod support;
mod ten;

mod theme_drawing;
#[cfg(target_os = "linux")]
mod theme_following;
mod theme_management;
mod theme_recipes;
mod themes;
mod time;
