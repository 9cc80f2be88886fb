//! The system's sound device.

use kira::backend::{
    Backend,
    cpal::{
        CpalBackend, CpalBackendSettings,
        cpal::{
            self, BufferSize, StreamConfig,
            traits::{DeviceTrait, HostTrait},
        },
    },
};

use super::{Levels, mixer::Mixer};
use crate::engine::panics::catch_quietly;

/// The buffer size in frames, about 20 ms. ALSA's default can be a large part of a second.
const ALSA_PERIOD: u32 = 1024;

/// What a stream has done since it was last asked.
#[derive(Clone, Copy, PartialEq)]
pub enum StreamHealth {
    Playing,
    Failing,
    Quiet,
}

pub trait Output: Backend {
    fn health(&mut self) -> StreamHealth;
}

impl Output for CpalBackend {
    fn health(&mut self) -> StreamHealth {
        let callbacks = std::iter::from_fn(|| self.pop_cpu_usage()).count();
        let errors = std::iter::from_fn(|| self.pop_error()).count();
        // Healthy streams report errors too, such as an underrun at the start.
        match (callbacks, errors) {
            (1.., _) => StreamHealth::Playing,
            (0, 1..) => StreamHealth::Failing,
            (0, 0) => StreamHealth::Quiet,
        }
    }
}

pub fn open(levels: Levels) -> Option<Mixer<CpalBackend>> {
    if !cfg!(target_os = "linux") {
        return catch_quietly(|| Mixer::start(CpalBackendSettings::default(), levels))?;
    }
    // ALSA's default device follows the user's choice by itself. Naming it stops kira from
    // opening it twice a second to look for a change.
    let (device, config) = default_device()?;
    [BufferSize::Fixed(ALSA_PERIOD), BufferSize::Default].into_iter().find_map(|buffer_size| {
        let config = Some(StreamConfig { buffer_size, ..config });
        Mixer::start(CpalBackendSettings { device: Some(device.clone()), config }, levels)
    })
}

/// Describes the device that sound would play on, if there is one. This waits for the system.
pub fn device_name() -> Option<String> {
    let (device, config) = default_device()?;
    Some(format!("{}, {} Hz", device.description().ok()?.name(), config.sample_rate))
}

fn default_device() -> Option<(cpal::Device, StreamConfig)> {
    // This sends the thread's ALSA messages to a fresh buffer instead of standard error.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok();
    // cpal panics on a Windows that has no audio system at all.
    let device = catch_quietly(|| cpal::default_host().default_output_device())??;
    let config = device.default_output_config().ok()?.config();
    Some((device, config))
}
