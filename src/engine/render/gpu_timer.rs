//! Measures how long the GPU works on each frame, without ever waiting for it.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    time::Duration,
};

use wgpu::{BufferUsages, Features};

use super::Gpu;

/// The features that timing needs. Apple's own GPUs lack the second.
pub const FEATURES: Features =
    Features::TIMESTAMP_QUERY.union(Features::TIMESTAMP_QUERY_INSIDE_ENCODERS);
/// How many frames can be on their way to being measured.
const SLOTS: u64 = 6;
/// How many frames later a frame's timestamps are asked for. OpenGL may wait for one that has not
/// been written yet.
const LAG: u64 = 2;
const PAIR_BYTES: usize = size_of::<[u64; 2]>();

pub struct GpuTimer {
    /// Two timestamps for each slot: the start of a frame and its end.
    queries: wgpu::QuerySet,
    resolved: wgpu::Buffer,
    /// The buffers that are free to carry a pair of timestamps back.
    spare: Vec<wgpu::Buffer>,
    /// The buffers that have arrived with one.
    arrivals: (Sender<wgpu::Buffer>, Receiver<wgpu::Buffer>),
    nanos_per_tick: f64,
    frames: u64,
    latest: Option<Duration>,
}

impl GpuTimer {
    /// Returns `None` if the device has no timestamps.
    pub fn new(gpu: &Gpu) -> Option<Self> {
        gpu.device.features().contains(FEATURES).then(|| Self {
            queries: gpu.device.create_query_set(&wgpu::QuerySetDescriptor {
                label: None,
                ty: wgpu::QueryType::Timestamp,
                count: 2 * SLOTS as u32,
            }),
            resolved: gpu.buffer(PAIR_BYTES, BufferUsages::QUERY_RESOLVE | BufferUsages::COPY_SRC),
            spare: (0..SLOTS).map(|_| gpu.buffer(PAIR_BYTES, BufferUsages::MAP_READ)).collect(),
            arrivals: mpsc::channel(),
            nanos_per_tick: gpu.queue.get_timestamp_period().into(),
            frames: 0,
            latest: None,
        })
    }

    /// Returns the time of the newest frame that has been measured, which is a few frames old.
    pub fn latest(&self) -> Option<Duration> {
        self.latest
    }

    pub fn begin_frame(&mut self, encoder: &mut wgpu::CommandEncoder) {
        self.read_arrivals();
        if let Some(earlier) = self.frames.checked_sub(LAG) {
            self.send_for(earlier, encoder);
        }
        encoder.write_timestamp(&self.queries, first_query(self.frames));
    }

    pub fn end_frame(&mut self, encoder: &mut wgpu::CommandEncoder) {
        encoder.write_timestamp(&self.queries, first_query(self.frames) + 1);
        self.frames += 1;
    }

    /// Has the timestamps of `frame` copied back. If no buffer is free, that frame goes unmeasured.
    fn send_for(&mut self, frame: u64, encoder: &mut wgpu::CommandEncoder) {
        let Some(buffer) = self.spare.pop() else { return };
        let first = first_query(frame);
        encoder.resolve_query_set(&self.queries, first..first + 2, &self.resolved, 0);
        encoder.copy_buffer_to_buffer(&self.resolved, 0, &buffer, 0, PAIR_BYTES as u64);
        // wgpu calls this during a later submission. Sending fails only once the timer has gone.
        let (arrived, sender) = (buffer.clone(), self.arrivals.0.clone());
        encoder.map_buffer_on_submit(&buffer, wgpu::MapMode::Read, .., move |mapping| {
            if mapping.is_ok() {
                let _ = sender.send(arrived);
            }
        });
    }

    fn read_arrivals(&mut self) {
        for buffer in self.arrivals.1.try_iter() {
            let Ok(bytes) = buffer.get_mapped_range(..) else { continue };
            let [start, end]: [u64; 2] = bytemuck::pod_read_unaligned(&bytes);
            drop(bytes);
            buffer.unmap();
            self.spare.push(buffer);
            // The GPU's counter can start again, as when it changes its power state.
            if let Some(ticks) = end.checked_sub(start) {
                let nanos = ticks as f64 * self.nanos_per_tick;
                self.latest = Some(Duration::from_nanos(nanos as u64));
            }
        }
    }
}

fn first_query(frame: u64) -> u32 {
    2 * (frame % SLOTS) as u32
}
