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
    /// The least recently used pipeline is first.
    kept: Mutex<VecDeque<Kept>>,
}

struct Kept {
    /// The hashes of what the pipeline is for, and of the text that it was compiled from.
    purpose: u64,
    source: u64,
    pipeline: wgpu::RenderPipeline,
}

impl PipelineCache {
    /// Between them, `purpose` and `source` must hold all that the pipeline depends on. Only the
    /// newest source is kept for each purpose: a driver may hold a megabyte or more for a pipeline,
    /// and the text of a shader before an edit is unlikely to come back.
    pub fn get_or_make<E>(
        &self,
        purpose: impl Hash,
        source: impl Hash,
        make: impl FnOnce() -> Result<wgpu::RenderPipeline, E>,
    ) -> Result<wgpu::RenderPipeline, E> {
        let (purpose, source) = (self.hasher.hash_one(purpose), self.hasher.hash_one(source));
        let kept = || self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it = |it: &&Kept| (it.purpose, it.source) == (purpose, source);
        let known = kept().iter().find(is_it).map(|it| it.pipeline.clone());
        let pipeline = known.map_or_else(make, Ok)?;
        let mut kept = kept();
        kept.retain(|it| it.purpose != purpose);
        kept.push_back(Kept { purpose, source, pipeline: pipeline.clone() });
        if kept.len() > MOST_KEPT {
            kept.pop_front();
        }
        Ok(pipeline)
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.kept.lock().unwrap().len()
    }
}
