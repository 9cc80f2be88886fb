use std::{
    cell::RefCell,
    f32::consts::TAU,
    rc::Rc,
    time::{Duration, Instant},
};

use kira::backend::{Backend, Renderer};

use crate::{
    engine::{
        audio::{
            Levels, LoadedSounds,
            device::{Output, StreamHealth},
            mixer::Mixer,
            player::{AudioCommand, Player},
        },
        scene::{Cue, Music, Sound},
        theme::{Asset, Library, MusicFiles, SoundFiles, Source},
    },
    games::GAMES,
};

pub const RATE: u32 = 32_000;
pub const OTHER_MUSIC: Music = Music::new("other", Music::Home);
pub const PACKS: [&str; 5] = ["base", "neon", "paper", "pixel", "pond"];
pub const FULL: Levels = Levels { master: 1.0, music: 1.0, effects: 1.0, muted: false };

/// A sound server that a test can listen to, stop and start.
#[derive(Default)]
pub struct MockSoundServer {
    pub renderer: Option<Renderer>,
    pub outage: Option<StreamHealth>,
    pub attempts: usize,
}

pub struct MockBackend(Rc<RefCell<MockSoundServer>>);

impl Backend for MockBackend {
    type Settings = Rc<RefCell<MockSoundServer>>;
    type Error = ();

    fn setup(server: Self::Settings, _buffer: usize) -> Result<(Self, u32), ()> {
        server.borrow_mut().attempts += 1;
        let running = server.borrow().outage.is_none();
        if running { Ok((Self(server), RATE)) } else { Err(()) }
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
        self.0.borrow_mut().renderer = Some(renderer);
        Ok(())
    }
}

impl Output for MockBackend {
    fn health(&mut self) -> StreamHealth {
        self.0.borrow().outage.unwrap_or(StreamHealth::Playing)
    }
}

impl Drop for MockBackend {
    fn drop(&mut self) {
        self.0.borrow_mut().renderer = None;
    }
}

type Open = Box<dyn FnMut(Levels) -> Option<Mixer<MockBackend>>>;

/// A player on a clock that the test moves.
pub struct TestPlayer {
    pub inner: Player<MockBackend, Open>,
    pub server: Rc<RefCell<MockSoundServer>>,
    pub now: Instant,
}

impl TestPlayer {
    pub fn new(files: &SoundFiles, levels: Levels) -> Self {
        let server = Rc::new(RefCell::new(MockSoundServer::default()));
        let shared = server.clone();
        let open: Open = Box::new(move |levels| Mixer::start(shared.clone(), levels));
        let mut player = Self { inner: Player::new(open), server, now: Instant::now() };
        player.send(AudioCommand::Levels(levels));
        player.send(AudioCommand::Sounds(LoadedSounds::decode(files).unwrap()));
        player
    }

    pub fn send(&mut self, command: AudioCommand) {
        self.inner.handle(command, self.now);
        self.inner.update_stream(self.now);
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.send(AudioCommand::Cue(cue.into(), self.now));
    }

    /// Plays fifty different cues in one instant.
    pub fn play_fifty(&mut self) {
        let cues = (0..).flat_map(|rise| Sound::SHARED.iter().map(move |sound| sound.raised(rise)));
        cues.take(50).for_each(|cue| self.play(cue));
    }

    pub fn wait(&mut self, tenths: u32) {
        for _ in 0..tenths {
            self.now += Duration::from_millis(100);
            self.inner.update_stream(self.now);
        }
    }

    pub fn is_open(&self) -> bool {
        self.server.borrow().renderer.is_some()
    }

    /// Renders the next `seconds` of output, and returns the left channel.
    pub fn output(&mut self, seconds: f32) -> Vec<f32> {
        let [left, _] = self.both_sides(seconds);
        left
    }

    pub fn both_sides(&mut self, seconds: f32) -> [Vec<f32>; 2] {
        let samples = self.render((seconds * RATE as f32) as usize);
        [0, 1].map(|side| samples.iter().copied().skip(side).step_by(2).collect())
    }

    /// Works like `output` for music, which another thread decodes. kira gives exact zeros when it
    /// is ahead of that thread, and a real device would not be, so those are waited out.
    pub fn music_output(&mut self, seconds: f32) -> Vec<f32> {
        let deadline = Instant::now() + Duration::from_secs(60);
        let mut heard = Vec::new();
        while heard.len() < (seconds * RATE as f32) as usize {
            assert!(Instant::now() < deadline, "the music is silent");
            match self.render(1)[0] {
                0.0 => std::thread::sleep(Duration::from_millis(1)),
                sample => heard.push(sample),
            }
        }
        heard
    }

    fn render(&mut self, frames: usize) -> Vec<f32> {
        let mut samples = vec![0.0; frames * 2];
        if let Some(renderer) = &mut self.server.borrow_mut().renderer {
            renderer.on_start_processing();
            renderer.process(&mut samples, 2);
        }
        samples
    }
}

pub fn built_in(pack: &'static str) -> SoundFiles {
    let library = Library::new(None, GAMES.roles());
    library.load(&Source::BuiltIn(pack), &mut Vec::new()).unwrap().sounds
}

/// Returns a built-in pack's files as if read from disk, so that they are checked like any other.
pub fn shipped(pack: &'static str) -> SoundFiles {
    let mut files = built_in(pack);
    let music = files.music.values_mut().flat_map(|MusicFiles { main, layers, .. }| {
        layers.iter_mut().flat_map(|(_, files)| files).chain([main])
    });
    for file in files.effects.values_mut().chain(music) {
        assert!(file.file.starts_with(pack), "{pack} lacks {}", file.file);
        *file = Asset::loaded(&file.file, file.as_ref().to_vec());
    }
    files
}

/// Makes a pack whose effects are all 400 Hz, and whose music is all `music_hertz`.
pub fn tones(music_hertz: f32) -> SoundFiles {
    let (effect, music) = (tone(400.0, 0.5), tone(music_hertz, 1.0));
    SoundFiles {
        by_game: Default::default(),
        effects: Sound::SHARED.iter().map(|&sound| (sound, effect.clone())).collect(),
        music: [(Music::Home, music.into())].into(),
    }
}

/// Makes a sine wave that peaks at one half.
pub fn tone(hertz: f32, seconds: f32) -> Asset {
    let times = (0..(seconds * RATE as f32) as u32).map(|index| index as f32 / RATE as f32);
    let samples = times.map(|time| (16_384.0 * (TAU * hertz * time + 0.02).sin()) as i16);
    Asset::loaded("tone.wav", wav(RATE, 1, &samples.collect::<Vec<_>>()))
}

pub fn wav(rate: u32, channels: u16, samples: &[i16]) -> Vec<u8> {
    let size = samples.len() as u32 * 2;
    let block = u32::from(channels) * 2;
    let format = [16, 1 | u32::from(channels) << 16, rate, rate * block, block | 16 << 16];
    let mut bytes = [*b"RIFF", (36 + size).to_le_bytes(), *b"WAVE", *b"fmt "].concat();
    bytes.extend(format.map(u32::to_le_bytes).concat());
    bytes.extend([*b"data", size.to_le_bytes()].concat());
    bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    bytes
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

pub fn rms(samples: &[f32]) -> f32 {
    (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).sqrt()
}

/// Returns the sharpest bend in the wave. A click is a bend far above those around it.
pub fn kink(samples: &[f32]) -> f32 {
    peak(&samples.windows(3).map(|s| s[0] - 2.0 * s[1] + s[2]).collect::<Vec<_>>())
}

/// Returns the frequency of a steady tone, in hertz.
pub fn pitch(samples: &[f32]) -> f32 {
    let cycles = samples.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    cycles as f32 * RATE as f32 / samples.len() as f32
}

/// Returns the amplitude of the tone at `hertz`. The samples should hold a whole number of its cycles.
pub fn level_at(samples: &[f32], hertz: f32) -> f32 {
    let angle = |index: usize| TAU * (hertz * index as f32 / RATE as f32).fract();
    let [cosine, sine] = [f32::cos, f32::sin].map(|wave| {
        samples.iter().enumerate().map(|(index, it)| it * wave(angle(index))).sum::<f32>()
    });
    2.0 * cosine.hypot(sine) / samples.len() as f32
}
