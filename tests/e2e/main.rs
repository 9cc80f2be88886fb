//! Tests of the built program.

mod controls;
mod display;
mod eight;
mod faults;
mod klotski;
mod layers;
mod messages;
mod puzzles;
mod rankings;
mod saves;
mod screens;
mod solve;
mod support;
mod themes;
