mod sounds;

pub use sounds::{Cue, Music, Sound};
