//! Knows which moment of the music shaders should see. With no sound, it is the moment that would
//! be playing.

use std::{sync::Arc, time::Duration};

use crate::engine::{
    audio::{Analysis, Audio, LoadedSounds, MusicFile, MusicMoment},
    scene::Music,
    tasks::Task,
};

#[derive(Default)]
pub struct MusicFollower {
    /// The sounds of the theme in use.
    pub sounds: Option<LoadedSounds>,
    /// The file that should be playing, and the app's clock when it began.
    playing: Option<(MusicFile, Duration)>,
    /// This is `None` unless a shader follows the music.
    analysis: Option<Task<Option<Arc<Analysis>>>>,
}

impl MusicFollower {
    /// Notes which music is on, and has it measured in the background if that `is_wanted`.
    pub fn follow(&mut self, music: Music, is_wanted: bool, clock: Duration) {
        let file = self.sounds.as_ref().and_then(|sounds| sounds.music(music));
        if self.playing.as_ref().map(|(playing, _)| playing) != file {
            (self.playing, self.analysis) = (file.map(|file| (file.clone(), clock)), None);
        }
        match file.filter(|_| is_wanted) {
            Some(file) if self.analysis.is_none() => {
                let file = file.clone();
                let task = Task::cancellable(move |stop| Analysis::of(&file, stop).map(Arc::new));
                self.analysis = Some(task);
            }
            Some(_) => {}
            None => self.analysis = None,
        }
    }

    /// Returns `None` if there is no music, or if it has not been measured.
    pub fn moment(&self, audio: &Audio, clock: Duration) -> Option<MusicMoment> {
        let (file, began) = self.playing.as_ref()?;
        Some(MusicMoment {
            analysis: self.analysis.as_ref()?.result()?.clone()?,
            position: audio.position_in(file).unwrap_or(clock - *began),
        })
    }
}
