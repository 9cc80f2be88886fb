//! The F3 overlay: recent frame times on the processor and the GPU, the refresh rate, draw calls
//! and missed frames.

use std::{collections::VecDeque, time::Duration};

use glam::vec2;

use crate::{
    engine::{
        scene::{Content, Key, Node, Paint, Rect},
        ui::{Split, label, panel},
    },
    play::screen::Context,
};

const KEPT: usize = 100;
/// The overlay is redrawn only this often, so that it hardly disturbs what it measures.
const UPDATE: Duration = Duration::from_millis(250);

/// What a driver knows of a frame that it has drawn.
#[derive(Clone, Copy, Default)]
pub struct FrameRecord {
    pub cost: Duration,
    /// How long the GPU worked on a recent frame, or `None` if it cannot say.
    pub gpu: Option<Duration>,
    /// The time since the last frame, or `None` unless something has been moving all that time.
    pub interval: Option<Duration>,
    pub draw_calls: u32,
    /// How many refreshes passed with no new frame, although something was moving.
    pub missed: u32,
}

#[derive(Default)]
pub struct Statistics {
    pub frames: u64,
    pub missed: u64,
    recent: VecDeque<FrameRecord>,
    /// The frames that the overlay shows and when it took them, or `None` while it is closed.
    shown: Option<(Vec<FrameRecord>, Duration)>,
}

impl Statistics {
    pub fn record(&mut self, frame: FrameRecord) {
        self.frames += 1;
        self.missed += u64::from(frame.missed);
        self.recent.drain(..self.recent.len().saturating_sub(KEPT - 1));
        self.recent.push_back(frame);
    }

    pub fn toggle(&mut self, now: Duration) {
        self.shown = self.shown.is_none().then(|| (self.recent.clone().into(), now));
    }

    /// Takes new figures if they are due, and returns whether the overlay has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        let is_due = self.next_change(now) == Some(Duration::ZERO);
        if is_due {
            self.shown = Some((self.recent.clone().into(), now));
        }
        is_due
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.shown.as_ref().map(|(_, taken)| (*taken + UPDATE).saturating_sub(now))
    }

    pub fn describe(&self, cx: &Context, refresh_hz: f64) -> Option<Node> {
        let (viewport, words) = (cx.viewport, &cx.words);
        let (frames, key) = (&self.shown.as_ref()?.0, Key::new("statistics"));
        let last = frames.last().copied().unwrap_or_default();
        let period = Duration::from_secs_f64(refresh_hz.recip());
        let millis = |time: Option<&Duration>| {
            format!("{:.1}", time.map_or(0.0, |time| time.as_secs_f32() * 1000.0)).into()
        };
        let summary = |message, mut times: Vec<Duration>| {
            times.sort();
            let (median, worst) = (times.get(times.len() / 2), times.last());
            words.with(message, [("median", millis(median)), ("worst", millis(worst))])
        };
        let gpu_times = Vec::from_iter(frames.iter().filter_map(|frame| frame.gpu));
        let lines = [
            summary("statistics-times", frames.iter().map(|frame| frame.cost).collect()),
            if gpu_times.is_empty() {
                words.get("statistics-no-gpu-times")
            } else {
                summary("statistics-gpu-times", gpu_times)
            },
            words.with(
                "statistics-counts",
                [
                    ("hz", refresh_hz.round().into()),
                    ("draws", last.draw_calls.into()),
                    ("missed", self.missed.into()),
                ],
            ),
        ];

        let backing = Rect::sized(vec2(KEPT as f32 * 3.0 + 28.0, 154.0));
        let mut graph = backing.inset(14.0, 12.0);
        let mut node = Node::figure(key.part("backing"), panel(backing.size(), Paint::Dialog));
        for (index, line) in lines.into_iter().enumerate() {
            node = node.child(
                label(line, 14.0)
                    .bold()
                    .node(key.part("line").at(index), graph.take_top(20.0, 2.0)),
            );
        }
        // The line across the middle marks one refresh period. A bar shows the longer of the
        // processor's time and the GPU's.
        let bars = frames.iter().enumerate().map(|(index, frame)| {
            let time = frame.cost.max(frame.gpu.unwrap_or_default());
            let height = (time.div_duration_f32(period) / 2.0).clamp(0.02, 1.0) * graph.height();
            let bar =
                Rect::new(graph.min.x + 3.0 * index as f32, graph.max.y - height, 2.0, height);
            Node::new(
                key.part("bar").at(index),
                Content::SolidRect(
                    bar,
                    if frame.missed > 0 { Paint::Warning } else { Paint::Accent },
                ),
            )
        });
        let budget = Content::SolidRect(
            Rect::around(graph.centre(), vec2(graph.width(), 1.2)),
            Paint::TextQuiet,
        );
        let node = node.children(bars).child(Node::new(key.part("budget"), budget));
        let corner = vec2(viewport.whole().max.x - backing.width() - 10.0, 10.0);
        Some(Node::group(key).unit(viewport.unit).order(3).child(node.at(corner).snapped()))
    }
}
