//! Takes the first picture's ground and figures from the last start, and keeps them for the next.

use std::path::Path;

use super::Renderer;
use crate::engine::{render::assets::BakeCache, scene::Item, theme::Shader};

impl Renderer {
    /// Lets the renderer use a folder of its own inside `cache`. Call it before the first frame.
    pub fn keep_bakes_in(&mut self, cache: &Path) {
        self.bake_cache = BakeCache::new(cache.join("baked"), &self.gpu, &self.fonts);
    }

    pub(super) fn restore_figures(&mut self, all: &[Item], encoder: &mut wgpu::CommandEncoder) {
        if self.bake_cache.is_open() && self.theme.shader_moves(Shader::Material, self.quality) {
            self.bake_cache = BakeCache::default();
        }
        if self.bake_cache.is_open() {
            let baking = [Shader::Background, Shader::Material, Shader::Light];
            let mut programs = baking.into_iter().filter_map(|kind| self.theme.program(kind));
            let told = self.uniforms.resting_bytes(programs.any(|it| it.reads("date")));
            let conditions = [told, self.quality.name().into()].concat();
            self.bake_cache.follow(&conditions, &self.assets, !self.is_starting);
            self.bake_cache.restore_figures(all, &mut self.assets, &self.gpu, encoder);
        }
    }

    /// Returns whether the ground could be taken from the cache.
    pub(super) fn restore_ground(&self) -> bool {
        self.ground_to_keep().is_some_and(|it| self.bake_cache.restore_ground(&it, &self.gpu))
    }

    pub(super) fn keep_bakes(&mut self, all: &[Item], encoder: &mut wgpu::CommandEncoder) {
        if self.bake_cache.is_open() && self.is_finished() {
            let ground = self.ground_to_keep();
            self.bake_cache.keep(ground.as_ref(), all, &self.assets, &self.gpu, encoder);
        }
    }

    /// Only a still ground is kept, and only on a software adapter. A GPU shades it in less time
    /// than the disk takes to give it. One that may show a buffer depends on what that has stored.
    fn ground_to_keep(&self) -> Option<wgpu::Texture> {
        let is_worth_it = self.bake_cache.is_open()
            && self.gpu.is_software()
            && self.theme.theme.channels.buffers.is_empty()
            && !self.theme.ground_moves(self.quality);
        self.canvas.as_ref().filter(|_| is_worth_it).map(|it| it.ground.texture.clone())
    }
}
