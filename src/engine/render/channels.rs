//! Binds the four pictures that a pass reads: Shadertoy's `iChannel0` to `iChannel3`.

use std::sync::Arc;

use enum_map::EnumMap;
use glam::{Vec2, uvec2};
use image::{Rgba, RgbaImage};

use super::{
    CompiledTheme,
    buffers::Buffers,
    gpu::{self, Gpu, RenderTexture},
    pack_textures::Uploads,
};
use crate::engine::{
    audio::{MusicMoment, SPECTRUM_WIDTH},
    scene::Key,
    theme::{CHANNELS, Channel, ChannelSource, Shader, ShaderLanguage},
};

/// The bind group of the channels. Channel N has its texture at 2N and its sampler at 2N + 1.
pub const GROUP: u32 = 3;

pub fn layout(gpu: &Gpu) -> wgpu::BindGroupLayout {
    gpu::layout(&gpu.device, (0..).zip([gpu::TEXTURE, gpu::SAMPLER].repeat(CHANNELS)))
}

/// Where a channel's picture comes from.
enum Input {
    Fixed(wgpu::TextureView),
    Buffer(Shader),
    /// The canvas, with the scene drawn on it.
    Picture,
}

/// The channels of each pass of one theme, on the device.
pub struct Wiring {
    layout: wgpu::BindGroupLayout,
    /// This holds `None` for a shader that reads no channel.
    passes: EnumMap<Shader, Option<[(Input, wgpu::Sampler); CHANNELS]>>,
    /// The music's picture for each language that reads it.
    music: Vec<(ShaderLanguage, RenderTexture)>,
}

impl Wiring {
    pub fn new(theme: &CompiledTheme, gpu: &Gpu, uploads: &mut Uploads) -> Self {
        let (mut music, mut noise) = (Vec::<(ShaderLanguage, RenderTexture)>::new(), None);
        let mut wire = |channel: &Channel, language| {
            let input = match &channel.source {
                ChannelSource::Buffer(buffer) => Input::Buffer(*buffer),
                ChannelSource::Picture => Input::Picture,
                ChannelSource::Texture(texture) => {
                    Input::Fixed(uploads.view(&texture.pixels, language))
                }
                ChannelSource::Noise => Input::Fixed(
                    uploads.view(noise.get_or_insert_with(|| Arc::new(draw_noise())), language),
                ),
                ChannelSource::Music => {
                    let known = music.iter().position(|(theirs, _)| *theirs == language);
                    let index = known.unwrap_or_else(|| {
                        let size = uvec2(SPECTRUM_WIDTH as u32, 2);
                        music.push((language, gpu.texture(size, wgpu::TextureFormat::R8Unorm)));
                        music.len() - 1
                    });
                    Input::Fixed(music[index].1.view.clone())
                }
            };
            (input, uploads.sampler(channel.filter, channel.wrap))
        };
        let passes = EnumMap::from_fn(|pass| {
            let program = theme.program(pass).filter(|it| it.uses_channels())?;
            Some(theme.theme.channels.of(pass)?.each_ref().map(|it| wire(it, program.language)))
        });
        Self { layout: layout(gpu), passes, music }
    }

    /// Sets what the music's channel holds from the next submission on. `None` is silence.
    pub fn set_music(&self, gpu: &Gpu, moment: Option<&MusicMoment>) {
        if self.music.is_empty() {
            return;
        }
        let [spectrum, wave] = moment.map_or(MusicMoment::SILENCE, MusicMoment::spectrum_and_wave);
        for (language, picture) in &self.music {
            // The spectrum is the first row in both languages, but GLSL counts rows from the bottom.
            let rows = match language {
                ShaderLanguage::Wgsl => [spectrum, wave],
                ShaderLanguage::Glsl => [wave, spectrum],
            };
            gpu.write(&picture.texture, rows.as_flattened(), picture.size(), Vec2::ZERO);
        }
    }

    /// Binds the channels of `kind`, if it reads any. Only `post` has a `picture` to read.
    pub fn select(
        &self,
        pass: &mut wgpu::RenderPass,
        gpu: &Gpu,
        kind: Shader,
        buffers: &Buffers,
        picture: Option<&wgpu::TextureView>,
    ) {
        let Some(channels) = &self.passes[kind] else { return };
        let resources = channels.iter().flat_map(|(input, sampler)| {
            let view = match input {
                Input::Fixed(view) => Some(view),
                Input::Buffer(buffer) => buffers.latest(*buffer),
                Input::Picture => picture,
            };
            [
                wgpu::BindingResource::TextureView(view.unwrap_or(&gpu.blank)),
                wgpu::BindingResource::Sampler(sampler),
            ]
        });
        pass.set_bind_group(GROUP, &gpu.bind(&self.layout, resources), &[]);
    }
}

fn draw_noise() -> RgbaImage {
    RgbaImage::from_fn(256, 256, |x, y| {
        let hash = Key::new("noise").at(x as usize).at(y as usize).number();
        Rgba(((hash >> 24) as u32).to_le_bytes())
    })
}
