//! Knows which moment of the music shaders should see. With no sound, it is the moment that would
//! be playing.

use std::{sync::Arc, time::Duration};

use crate::engine::{
    audio::{Analysis, Arrangement, Audio, Listener, MusicMoment, Playhead},
    tasks::Task,
};

#[derive(Default)]
pub struct MusicFollower {
    /// The music that should be playing, and the app's clock when it began.
    playing: Option<(Arc<Arrangement>, Duration)>,
    /// This is `None` unless a shader follows the music.
    following: Option<(Task<Option<Arc<Analysis>>>, Listener)>,
}

impl MusicFollower {
    /// Notes which music is on.
    pub fn set_music(&mut self, music: Option<&Arc<Arrangement>>, clock: Duration) {
        if self.playing.as_ref().map(|(playing, _)| playing) != music {
            (self.playing, self.following) = (music.map(|music| (music.clone(), clock)), None);
        }
    }

    /// Keeps up with the music, and has it measured in the background, if that `is_wanted`.
    pub fn follow(&mut self, is_wanted: bool, audio: &Audio, intensity: f32, clock: Duration) {
        let Some((music, began)) = self.playing.as_ref().filter(|_| is_wanted) else {
            self.following = None;
            return;
        };
        // Without sound the seed is fixed, so that a script always draws the same pictures.
        let unheard = || Playhead { arrangement: music.clone(), seed: 0, position: clock - *began };
        let playhead = audio.playhead_in(music).unwrap_or_else(unheard);
        let (_, listener) = self.following.get_or_insert_with(|| {
            let music = music.clone();
            let task = Task::cancellable(move |stop| Analysis::of(&music, stop).map(Arc::new));
            (task, Listener::new(playhead.clone()))
        });
        listener.follow(playhead, intensity);
    }

    /// Returns `None` if there is no music, or if it has not been measured.
    pub fn moment(&self) -> Option<MusicMoment> {
        let (analysis, listener) = self.following.as_ref()?;
        Some(listener.moment(analysis.result()?.clone()?))
    }
}
