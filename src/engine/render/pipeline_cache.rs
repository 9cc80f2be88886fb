//! The pipelines made most recently, so that an edit to one of a pack's shaders compiles no other.

use std::{
    collections::VecDeque,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Mutex, PoisonError},
};

/// This many pipelines are enough for a few themes.
const MOST_KEPT: usize = 64;

#[derive(Default)]
pub struct PipelineCache {
    hasher: RandomState,
    /// The pipelines with the hashes of their recipes, least recently used first.
    kept: Mutex<VecDeque<(u64, wgpu::RenderPipeline)>>,
}

impl PipelineCache {
    /// `recipe` must hold all that the pipeline depends on.
    pub fn get_or_make<E>(
        &self,
        recipe: impl Hash,
        make: impl FnOnce() -> Result<wgpu::RenderPipeline, E>,
    ) -> Result<wgpu::RenderPipeline, E> {
        let key = self.hasher.hash_one(recipe);
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().iter().find(|(theirs, _)| *theirs == key).map(|(_, it)| it.clone());
        let pipeline = known.map_or_else(make, Ok)?;
        let mut kept = kept();
        kept.retain(|(theirs, _)| *theirs != key);
        kept.push_back((key, pipeline.clone()));
        if kept.len() > MOST_KEPT {
            kept.pop_front();
        }
        Ok(pipeline)
    }
}
