//! These tests listen to the samples that kira renders.

mod files;
mod following;
mod layers;
mod playback;
mod shipped;
mod support;
