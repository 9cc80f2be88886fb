//! The audio thread. It remembers what should be heard, and plays that whenever it has a device.

use std::{
    sync::{
        Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use super::{
    Intensity, Levels, LoadedSounds, Playhead,
    device::{Output, StreamHealth},
    mixer::Mixer,
};
use crate::engine::scene::{Cue, Music};

/// How often an open stream is checked.
const WATCH: Duration = Duration::from_millis(250);
/// How often a missing device is tried.
const RETRY: Duration = Duration::from_secs(1);
/// A stream is dead when it has played nothing for this long and reports errors.
const FAILING: Duration = Duration::from_secs(1);
/// A stream without errors is dead after this long. Wireless speakers take some seconds to wake.
const QUIET: Duration = Duration::from_secs(5);
/// The device is kept this long into silence, so that a slider can pass through zero.
const LINGER: Duration = Duration::from_secs(1);
/// Repeats of a cue closer than this are dropped, since they would sound like one, only louder.
const INSTANT: Duration = Duration::from_millis(30);
/// A cue that waited longer than this no longer matches the screen.
const STALE: Duration = Duration::from_millis(300);
/// The share of a fanfare during which the music is ducked. The rest of it is mostly its echo.
const DUCKED_SHARE: f32 = 0.6;

/// Where the output is in the music that can be heard, and when it was there.
pub type SharedPlayhead = Mutex<Option<(Playhead, Instant)>>;

pub enum AudioCommand {
    Sounds(LoadedSounds),
    Cue(Cue, Instant),
    Music(Music),
    Intensity(Intensity),
    Muffled(bool),
    Levels(Levels),
}

struct Stream<B: Output> {
    mixer: Mixer<B>,
    played: Instant,
    wanted: Instant,
    failing: bool,
}

impl<B: Output> Stream<B> {
    fn is_alive(&mut self, now: Instant) -> bool {
        match self.mixer.backend().health() {
            StreamHealth::Playing => (self.played, self.failing) = (now, false),
            StreamHealth::Failing => self.failing = true,
            StreamHealth::Quiet => {}
        }
        now - self.played < if self.failing { FAILING } else { QUIET }
    }
}

pub struct Player<B: Output, Open> {
    open: Open,
    stream: Option<Stream<B>>,
    retry_at: Option<Instant>,
    sounds: Option<LoadedSounds>,
    music: Option<Music>,
    /// The intensity that was last sent, and when it came.
    intensity: Option<(Intensity, Instant)>,
    is_muffled: bool,
    ducked_until: Option<Instant>,
    levels: Levels,
    recent: Vec<(Cue, Instant)>,
}

impl<B: Output, Open: FnMut(Levels) -> Option<Mixer<B>>> Player<B, Open> {
    pub fn new(open: Open) -> Self {
        let levels = Levels::default();
        Self {
            open,
            stream: None,
            retry_at: None,
            sounds: None,
            music: None,
            intensity: None,
            is_muffled: false,
            ducked_until: None,
            levels,
            recent: vec![],
        }
    }

    /// Runs until the sender is dropped.
    pub fn serve(mut self, inbox: &Receiver<AudioCommand>, playhead: &SharedPlayhead) {
        loop {
            let received = match self.sleep_limit() {
                Some(timeout) => inbox.recv_timeout(timeout),
                None => inbox.recv().map_err(RecvTimeoutError::from),
            };
            match received {
                Ok(command) => self.handle(command, Instant::now()),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.update_stream(Instant::now());
            if let Ok(mut playhead) = playhead.lock() {
                *playhead = self.heard().map(|heard| (heard, Instant::now()));
            }
        }
    }

    /// Returns the music that can be heard, and how far into it the output is.
    pub fn heard(&self) -> Option<Playhead> {
        self.stream.as_ref()?.mixer.playhead()
    }

    /// Returns how long the thread may sleep, or `None` if it may sleep until the next command.
    pub fn sleep_limit(&self) -> Option<Duration> {
        if self.stream.is_some() { Some(WATCH) } else { self.is_audible().then_some(RETRY) }
    }

    pub fn handle(&mut self, command: AudioCommand, now: Instant) {
        match command {
            AudioCommand::Sounds(sounds) => self.sounds = Some(sounds),
            AudioCommand::Music(music) => self.music = Some(music),
            AudioCommand::Intensity(intensity) => self.intensity = Some((intensity, now)),
            AudioCommand::Muffled(is_muffled) => self.is_muffled = is_muffled,
            AudioCommand::Cue(cue, sent) if now - sent < STALE => self.play(cue, sent),
            AudioCommand::Cue(..) => {}
            AudioCommand::Levels(levels) if levels == self.levels => {}
            AudioCommand::Levels(levels) => {
                self.levels = levels;
                if let Some(stream) = &mut self.stream {
                    stream.mixer.set_levels(levels);
                }
            }
        }
    }

    /// Lets go of a dead or needless stream, opens a missing one, and puts the right music on.
    pub fn update_stream(&mut self, now: Instant) {
        let audible = self.is_audible();
        self.stream.take_if(|stream| {
            if audible {
                stream.wanted = now;
            }
            !stream.is_alive(now) || now - stream.wanted >= LINGER
        });
        if audible && self.stream.is_none() && self.retry_at.is_none_or(|time| now >= time) {
            self.retry_at = Some(now + RETRY);
            let mixer = (self.open)(self.levels);
            self.stream =
                mixer.map(|mixer| Stream { mixer, played: now, wanted: now, failing: false });
        }
        if let (Some(stream), Some(sounds), true) = (&mut self.stream, &self.sounds, audible) {
            let music = self.music.filter(|_| self.levels.music_gain() > 0.0);
            let intensity = self.intensity.map_or(0.0, |(it, sent)| it.after(now - sent).level());
            stream.mixer.set_music(music.and_then(|music| sounds.music(music)), intensity);
            stream.mixer.set_muffled(self.is_muffled);
            stream.mixer.set_ducked(self.ducked_until.is_some_and(|end| now < end));
        }
    }

    fn is_audible(&self) -> bool {
        self.sounds.is_some() && self.levels.music_gain() + self.levels.effects_gain() > 0.0
    }

    fn play(&mut self, cue: Cue, sent: Instant) {
        let (Some(stream), Some(sounds)) = (&mut self.stream, &self.sounds) else { return };
        self.recent.retain(|&(_, time)| sent - time < INSTANT);
        let is_new = self.recent.iter().all(|(it, _)| (it.sound, it.rise) != (cue.sound, cue.rise));
        if self.levels.effects_gain() > 0.0 && is_new {
            self.recent.push((cue, sent));
            if let Some(effect) = sounds.effect(cue.sound) {
                stream.mixer.play(effect, cue);
                if cue.sound.is_fanfare() {
                    let end = sent + effect.duration().mul_f32(DUCKED_SHARE);
                    self.ducked_until = self.ducked_until.max(Some(end));
                }
            }
        }
    }
}
