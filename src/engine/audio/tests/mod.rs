//! These tests listen to the samples that kira renders.

mod files;
mod playback;
mod shipped;
mod support;
