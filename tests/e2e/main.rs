//! Tests of the built program.

mod controls;
mod eight;
mod klotski;
mod layers;
mod puzzles;
mod rankings;
mod saves;
mod screens;
mod solve;
mod support;
mod themes;
