//! Measures how the CPU's work grows with the scene. A small and a large scene take turns to run.

use std::time::{Duration, Instant};

use glam::{UVec2, Vec2, vec2};
use serde::Serialize;

use super::{frames, median};
use crate::{
    app::Start,
    engine::{
        render::{FrameParams, Gpu, Probe},
        scene::{
            Ease, Figure, Key, Motion, Node, Outline, Paint, Property, Scene, Timing, Timings,
        },
        timeline::{Timeline, Tween},
    },
    play::Catalog,
};

const SIZE: UVec2 = UVec2::new(1280, 720);
const FRAMES: usize = 200;
const STEP: Duration = Duration::from_millis(4);

#[derive(Serialize)]
pub struct Growth {
    pub few: usize,
    pub few_ms: f64,
    pub many_ms: f64,
    pub ratio: f64,
}

impl Growth {
    fn of(few: usize, [mut small, mut large]: [Vec<Duration>; 2]) -> Self {
        let (few_ms, many_ms) = (median(&mut small), median(&mut large));
        Self { few, few_ms, many_ms, ratio: many_ms / few_ms }
    }
}

/// Scatters `count` dots evenly over the screen. The first `moving` of them slide for a second.
fn dots(count: usize, moving: usize) -> (Scene, Timeline) {
    let (key, figure) =
        (Key::new("dot"), Figure::new([Outline::circle(Vec2::ZERO, 4.0).fill(Paint::Spark)]));
    let place =
        |index: usize| (vec2(0.754_877_7, 0.569_840_3) * index as f32).fract() * SIZE.as_vec2();
    let nodes =
        (0..count).map(|index| Node::figure(key.at(index), figure.clone()).at(place(index)));
    let (mut scene, mut timeline) = (Scene::default(), Timeline::default());
    timeline.set_timings(Timings::from_fn(|_| Timing { seconds: 1.0, ease: Ease::Linear }));
    timeline.follow(vec![Node::group(key).children(nodes)], &mut scene);
    for index in 0..moving {
        timeline.add(
            Tween::new(key.at(index), Property::Nudge, Motion::Slide).to(vec2(90.0, 40.0)).gear(),
        );
    }
    (scene, timeline)
}

/// Times updating, preparing and encoding a frame. Both scenes have equally many moving nodes.
pub fn nodes(gpu: &Gpu, games: Catalog) -> anyhow::Result<Growth> {
    const FEW: usize = 500;
    const MOVING: usize = 20;
    let (folder, probe) = (tempfile::tempdir()?, Probe::new(gpu, SIZE));
    let side = |count| {
        anyhow::Ok((
            dots(count, MOVING),
            frames::open(gpu, &folder, games, Start::Home, SIZE, ("lacquer", Default::default()))?
                .1,
        ))
    };
    let (mut sides, mut samples) = ([side(FEW)?, side(FEW * 10)?], [Vec::new(), Vec::new()]);
    for _ in 0..FRAMES {
        for (((scene, timeline), renderer), samples) in sides.iter_mut().zip(&mut samples) {
            let start = Instant::now();
            timeline.advance(STEP, scene, &mut Vec::new());
            probe.frame(
                renderer,
                scene,
                &FrameParams { size: SIZE, ..FrameParams::default() },
                || samples.push(start.elapsed()),
            );
            gpu.finish()?;
        }
    }
    Ok(Growth::of(FEW, samples))
}

/// Times the timeline's step and the scene's new draw list, with every node moving.
pub fn tweens() -> Growth {
    const FEW: usize = 1000;
    let (mut sides, mut samples) =
        ([FEW, FEW * 10].map(|count| dots(count, count)), [Vec::new(), Vec::new()]);
    for _ in 0..FRAMES {
        for ((scene, timeline), samples) in sides.iter_mut().zip(&mut samples) {
            let start = Instant::now();
            timeline.advance(STEP, scene, &mut Vec::new());
            std::hint::black_box(scene.draw_list());
            samples.push(start.elapsed());
        }
    }
    Growth::of(FEW, samples)
}
