//! Tests the pacer against a simulated GPU and display, with a first-in, first-out swapchain.

use std::collections::VecDeque;

use super::*;
use crate::{engine::render::GroundDetail, rules::Random};

const RATES: [f64; 7] = [59.94, 60.0, 119.88, 143.86, 165.0, 239.76, 360.0];
const VSYNC: Limits = Limits { vsync: true, cap_hz: None, forced_hz: None };

#[derive(Clone, Copy, Debug, PartialEq)]
enum Refresh {
    Fixed,
    /// The display's rate is only its maximum, and a frame that comes later is shown at once.
    Variable,
    /// Every frame is taken at once, as under Xvfb.
    Unthrottled,
}

/// One simulated frame. Its times are in seconds since the start.
#[derive(Clone, Copy)]
struct Frame {
    /// When the frame read its input.
    began: f64,
    game_time: f64,
    on_screen: f64,
    missed: u32,
}

struct Simulation {
    pacer: Pacer,
    start: Instant,
    now: f64,
    refresh: Refresh,
    hz: f64,
    /// How many frames may wait to be shown, which is 1 with low latency.
    queue: usize,
    /// Whether the wait comes in presenting, as with OpenGL, rather than in acquiring.
    waits_in_present: bool,
    /// The longest that the processor works on a frame, in seconds.
    work: f64,
    /// How long the GPU works on a frame, and when it will have finished all that it was given.
    gpu_work: f64,
    gpu_done: f64,
    /// The GPU's times for the last frames, which are reported late, as timestamps are.
    gpu_times: VecDeque<f64>,
    /// When each of the last frames reached the screen.
    shown: VecDeque<f64>,
    random: Random,
}

impl Simulation {
    fn new(refresh: Refresh, hz: f64, reported: Option<f64>) -> Self {
        let start = Instant::now();
        let mut pacer = Pacer::new(VSYNC, start);
        pacer.set_reported_hz(reported);
        Self {
            pacer,
            start,
            now: 0.0,
            refresh,
            hz,
            queue: 1,
            waits_in_present: false,
            work: 0.0006,
            gpu_work: 0.0,
            gpu_done: 0.0,
            gpu_times: VecDeque::from([0.0; 5]),
            shown: VecDeque::from([0.0; 4]),
            random: Random::new(1),
        }
    }

    fn capped_at(mut self, cap: f64) -> Self {
        self.pacer.set_limits(Limits { cap_hz: Some(cap), ..VSYNC });
        self
    }

    fn reported_gpu_time(&self) -> Duration {
        Duration::from_secs_f64(self.gpu_times[0])
    }

    /// Sleeps until `time` and wakes up to 1 ms late. Returns how long the sleep lasted.
    fn sleep_until(&mut self, time: f64) -> Duration {
        let before = self.now;
        if time > self.now {
            self.now = time + f64::from(self.random.below(1001)) * 1e-6;
        }
        Duration::from_secs_f64(self.now - before)
    }

    /// Waits, if `if_here`, for an image to be free, which it is once a later one is on the screen.
    fn wait_for_image(&mut self, if_here: bool) -> Duration {
        self.sleep_until(if if_here { self.shown[self.shown.len() - self.queue] } else { 0.0 })
    }

    fn frame(&mut self) -> Frame {
        self.sleep_until((self.pacer.earliest_start() - self.start).as_secs_f64() + 1e-9);
        let waited = self.wait_for_image(!self.waits_in_present);
        let began = self.now;
        let timing = self.pacer.begin_frame(self.start + Duration::from_secs_f64(began), waited);
        self.now += self.work * (0.5 + f64::from(self.random.below(51)) / 100.0);

        self.gpu_done = self.gpu_done.max(self.now) + self.gpu_work;
        self.gpu_times.pop_front();
        self.gpu_times.push_back(self.gpu_work);

        let (last, ready) = (self.shown[self.shown.len() - 1], self.gpu_done);
        let on_screen = match self.refresh {
            Refresh::Fixed => last + ((ready - last) * self.hz).ceil().max(1.0) / self.hz,
            Refresh::Variable => ready.max(last + self.hz.recip()),
            Refresh::Unthrottled => ready,
        };
        self.shown.pop_front();
        self.shown.push_back(on_screen);
        let presented = Some(self.wait_for_image(self.waits_in_present));
        let gpu = self.reported_gpu_time();
        self.pacer.end_frame(FrameEnd { presented, gpu, keeps_moving: true });
        let game_time = (timing.shown_at - self.start).as_secs_f64();
        Frame { began, game_time, on_screen, missed: timing.missed }
    }

    fn run(&mut self, seconds: f64) -> Vec<Frame> {
        let end = self.now + seconds;
        std::iter::from_fn(|| (self.now < end).then(|| self.frame())).collect()
    }

    fn rest(&mut self, seconds: f64) {
        self.pacer.end_frame(FrameEnd { presented: Some(Duration::ZERO), ..FrameEnd::default() });
        self.now += seconds;
    }

    /// Plays for a second to settle, then checks the smoothness and latency of a minute of frames.
    fn assert_smooth(&mut self, refreshes_per_frame: f64, case: &str) {
        self.run(1.0);
        let frames = self.run(60.0);
        let pairs = || frames.windows(2).map(|pair| (pair[0], pair[1]));
        let refreshes = |seconds: f64| seconds * self.hz;

        let longest = most(pairs().map(|(a, b)| refreshes(b.on_screen - a.on_screen)));
        assert!(longest < refreshes_per_frame + 0.001, "{case}: a frame is repeated");
        assert_eq!(missed(&frames), 0, "{case}");
        let spread = step_spread(&frames);
        assert!(spread < 0.01, "{case}: steps differ by {spread}");
        let drift = drift(&frames);
        assert!(drift < 0.001, "{case}: game time is off by {drift}");
        // At worst, input comes just after a frame has read it.
        let latency = most(pairs().map(|(a, b)| refreshes(b.on_screen - a.began)));
        let allowed = refreshes_per_frame + self.queue as f64;
        assert!(latency <= allowed + 1e-6, "{case}: input takes {latency} refreshes");
        let error = self.pacer.hz() * refreshes_per_frame / self.hz - 1.0;
        assert!(error.abs() < 0.001, "{case}: paced to {}", self.pacer.hz());
    }
}

fn most(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::MIN, f64::max)
}

/// Returns how much longer the longest step is than the shortest, as a share of the shortest.
fn step_spread(frames: &[Frame]) -> f64 {
    let steps = || frames.windows(2).map(|pair| pair[1].game_time - pair[0].game_time);
    most(steps()) / -most(steps().map(|step| -step)) - 1.0
}

fn frames_per_second(frames: &[Frame]) -> f64 {
    (frames.len() - 1) as f64 / (frames[frames.len() - 1].on_screen - frames[0].on_screen)
}

fn missed(frames: &[Frame]) -> u32 {
    frames.iter().map(|frame| frame.missed).sum()
}

fn drift(frames: &[Frame]) -> f64 {
    let (first, last) = (frames[0], frames[frames.len() - 1]);
    ((last.game_time - first.game_time) / (last.on_screen - first.on_screen) - 1.0).abs()
}

#[test]
fn every_display_is_followed_whatever_rate_it_reports() {
    for (refresh, hz) in
        [Refresh::Fixed, Refresh::Variable].map(|it| RATES.map(|hz| (it, hz))).concat()
    {
        let wrong = [hz.ceil() - 1.0, hz * 1.1, hz * 2.4, hz * 0.9, hz / 2.0, 30.0];
        for reported in wrong.map(Some).into_iter().chain([Some(hz), None]) {
            for (queue, waits_in_present) in [(1, false), (2, false), (3, false), (1, true)] {
                let case = format!("{refresh:?} {hz} Hz as {reported:?}, queue of {queue}");
                Simulation { queue, waits_in_present, ..Simulation::new(refresh, hz, reported) }
                    .assert_smooth(1.0, &case);
            }
        }
    }
}

#[test]
fn a_change_of_rate_is_found_whether_or_not_it_is_reported() {
    for is_reported in [true, false] {
        let mut display = Simulation::new(Refresh::Fixed, 165.0, Some(165.0));
        for hz in [165.0, 60.0, 120.0, 60.0, 143.86, 360.0, 59.94] {
            display.hz = hz;
            display.pacer.set_reported_hz(Some(if is_reported { hz } else { 165.0 }));
            display.assert_smooth(1.0, &format!("now {hz} Hz, reported: {is_reported}"));
        }
    }
}

#[test]
fn short_animations_add_up_to_a_measurement() {
    let mut display = Simulation::new(Refresh::Fixed, 143.86, Some(60.0));
    for animation in 0..40 {
        let frames = display.run(0.15);
        assert!(animation < 3 || step_spread(&frames) < 0.01, "animation {animation}");
        display.rest(0.777);
    }
    assert!((display.pacer.hz() - 143.86).abs() < 0.5, "{}", display.pacer.hz());
}

#[test]
fn a_cap_that_all_but_divides_the_rate_holds_every_frame_equally_long() {
    for (hz, cap, divisor) in [
        (59.94, 60.0, 1.0),
        (120.04, 60.0, 2.0),
        (143.86, 48.0, 3.0),
        (165.0, 82.0, 2.0),
        (143.86, 240.0, 1.0),
        (60.0, 30.0, 2.0),
    ] {
        let mut display = Simulation::new(Refresh::Fixed, hz, Some(hz.floor())).capped_at(cap);
        display.run(1.0);
        let frames = display.run(2.0);
        let mut held = frames.windows(2).map(|pair| (pair[1].on_screen - pair[0].on_screen) * hz);
        assert!(held.all(|refreshes| (refreshes - divisor).abs() < 0.001), "{cap} on {hz}");
        assert!(step_spread(&frames) < 0.01 && (display.pacer.hz() - hz / divisor).abs() < 0.1);
    }
}

#[test]
fn any_other_cap_is_exact() {
    for (hz, cap) in [(165.0, 144.0), (144.0, 141.0), (360.0, 357.0), (143.86, 60.0), (60.0, 45.0)]
    {
        for (refresh, queue) in
            [(Refresh::Variable, 1), (Refresh::Variable, 2), (Refresh::Fixed, 2)]
        {
            let case = format!("{cap} under {refresh:?} {hz} Hz, queue of {queue}");
            let mut display =
                Simulation { queue, ..Simulation::new(refresh, hz, Some(hz)).capped_at(cap) };
            display.run(1.0);
            let frames = display.run(30.0);
            let reached = frames_per_second(&frames);
            assert!((reached - cap).abs() < 0.1, "{case}: {reached} frames/s");
            assert!(step_spread(&frames) < 0.01 && missed(&frames) == 0, "{case}");
        }
    }
}

#[test]
fn a_slow_gpu_does_not_lower_a_cap_that_it_can_keep() {
    for refresh in [Refresh::Fixed, Refresh::Variable] {
        for hz in [144.0, 240.0] {
            let display = Simulation::new(refresh, hz, Some(hz)).capped_at(60.0);
            let mut display = Simulation { gpu_work: 0.009, ..display };
            display.run(1.0);
            let frames = display.run(30.0);
            let reached = frames_per_second(&frames);
            assert!((reached - 60.0).abs() < 0.1, "{refresh:?} {hz} Hz: {reached} frames/s");
            assert_eq!((missed(&frames), display.pacer.display_hz()), (0, hz), "{refresh:?}");
        }
    }
}

#[test]
fn frames_that_a_slow_gpu_misses_are_counted_and_the_display_is_not_blamed() {
    for (hz, gpu_work) in [(60.0, 0.020), (144.0, 0.009), (240.0, 0.009), (60.0, 0.1)] {
        for refresh in [Refresh::Fixed, Refresh::Variable] {
            for (queue, quick_at_first) in [(1, 0.0), (1, 3.0), (2, 0.0), (2, 3.0)] {
                let case = format!("{gpu_work} s at {refresh:?} {hz} Hz, queue of {queue}");
                let mut display = Simulation { queue, ..Simulation::new(refresh, hz, Some(hz)) };
                display.run(quick_at_first);
                display.gpu_work = gpu_work;
                display.run(2.0);
                let frames = display.run(30.0);
                let refreshes = (f64::from(missed(&frames)) + frames.len() as f64) / 30.0;
                assert!((refreshes / hz - 1.0).abs() < 0.03, "{case}: {refreshes} refreshes");
                let paced_to = display.pacer.hz();
                assert!((paced_to / hz - 1.0).abs() < 0.01, "{case}: paced to {paced_to}");
            }
        }
    }
}

#[test]
fn a_gpu_that_only_just_keeps_up_moves_as_smoothly_as_a_quick_one() {
    for refresh in [Refresh::Fixed, Refresh::Variable] {
        for (hz, queue, gpu_work) in [(59.94, 1, 0.0148), (59.94, 2, 0.016), (143.86, 2, 0.0066)] {
            Simulation { queue, gpu_work, ..Simulation::new(refresh, hz, Some(hz.floor())) }
                .assert_smooth(1.0, &format!("{gpu_work} s at {refresh:?} {hz} Hz"));
        }
    }
}

/// Plays for two minutes on a GPU that needs `ground` seconds for the whole ground and `rest` for
/// everything else. Returns the last minute's frames, and the detail that most of them had.
fn adapt(display: &mut Simulation, ground: f64, rest: f64) -> Option<(Vec<Frame>, GroundDetail)> {
    let (mut quality, mut frames) = (AdaptiveQuality::default(), Vec::new());
    let mut details = Vec::new();
    while display.now < 120.0 {
        let detail = quality.ground_detail();
        let share = 0.5_f64.powi((2 * detail.size_halvings + detail.rate_halvings).into());
        display.gpu_work = ground * share + rest;
        let (last, frame) = (display.pacer.last.0, display.frame());
        quality.observe(FrameLoad {
            interval: display.pacer.last.0 - last,
            period: period(display.pacer.hz()),
            gpu: Some(display.reported_gpu_time()),
        });
        if quality.has_given_up() {
            return None;
        }
        if display.now > 60.0 {
            frames.push(frame);
            details.push(detail);
        }
    }
    details.sort_by_key(|detail| (detail.size_halvings, detail.rate_halvings));
    Some((frames, details[details.len() / 2]))
}

#[test]
fn the_displays_rate_is_kept_by_lowering_the_grounds_resolution_and_then_its_rate() {
    for refresh in [Refresh::Fixed, Refresh::Variable] {
        for (hz, ground, size_halvings, rate_halvings) in [
            (144.0, 0.003, 0, 0),
            (144.0, 0.008, 1, 0),
            (60.0, 0.019, 1, 0),
            (144.0, 0.040, 2, 0),
            (144.0, 0.120, 2, 1),
            (144.0, 0.240, 2, 2),
        ] {
            let case = format!("a ground of {ground} s at {refresh:?} {hz} Hz");
            let mut display = Simulation::new(refresh, hz, Some(hz));
            let (frames, detail) = adapt(&mut display, ground, 0.001).expect(&case);
            assert_eq!(detail, GroundDetail { size_halvings, rate_halvings }, "{case}");
            let reached = frames_per_second(&frames);
            assert!(reached > 0.99 * hz, "{case}: {reached} frames/s");
        }
    }
}

#[test]
fn full_quality_is_given_up_when_no_ground_is_cheap_enough() {
    let mut display = Simulation::new(Refresh::Fixed, 144.0, Some(144.0));
    assert!(adapt(&mut display, 0.001, 0.009).is_none());
    assert!((5.0..7.0).contains(&display.now), "after {} s", display.now);
}

#[test]
fn ambient_motion_keeps_to_its_limit_and_play_gets_the_full_rate_at_once() {
    for (hz, ambient_hz) in [(59.94, 59.94), (143.86, 47.95), (165.0, 55.0), (360.0, 60.0)] {
        let mut display = Simulation::new(Refresh::Fixed, hz, Some(hz));
        display.run(3.0);
        for _ in 0..20 {
            display.pacer.set_ambient_limit(Some(60.0));
            let ambient = display.run(2.0);
            let reached = frames_per_second(&ambient);
            assert!((reached - ambient_hz).abs() < 0.6, "{reached} frames/s at {hz} Hz");
            display.pacer.set_ambient_limit(None);
            let (asked_at, play) = (display.now, display.run(0.3));
            assert!((play[0].on_screen - asked_at) * hz < 2.0, "{hz} Hz");
            assert!((frames_per_second(&play) - hz).abs() < 0.1, "{hz} Hz");
            assert_eq!(missed(&ambient) + missed(&play), 0, "{hz} Hz");
        }
    }
}

#[test]
fn the_timer_holds_the_rate_down_where_the_display_does_not() {
    for (limits, reported, paced_to, frames_per_second) in [
        (VSYNC, Some(144.0), 144.0, 144.0 * TIMER_HEADROOM),
        (VSYNC, None, 60.0, 60.0 * TIMER_HEADROOM),
        (Limits { cap_hz: Some(60.0), ..VSYNC }, Some(144.0), 60.0, 60.0),
        (Limits { forced_hz: Some(100.0), ..VSYNC }, Some(144.0), 100.0, 100.0),
        (Limits { vsync: false, ..VSYNC }, Some(144.0), 144.0, 144.0),
        (Limits { vsync: false, cap_hz: Some(240.0), ..VSYNC }, Some(144.0), 240.0, 240.0),
    ] {
        let mut display = Simulation::new(Refresh::Unthrottled, 0.0, reported);
        display.pacer.set_limits(limits);
        display.run(1.0);
        let frames = display.run(8.0);
        assert!((frames.len() as f64 / 8.0 - frames_per_second).abs() < 0.5, "{paced_to}");
        assert!(step_spread(&frames) < 0.01 && drift(&frames) < 0.001, "{paced_to}");
        assert_eq!(display.pacer.hz(), paced_to);
    }
}

#[test]
fn vsync_that_stops_and_starts_again_is_noticed() {
    let mut display = Simulation::new(Refresh::Fixed, 143.86, Some(60.0));
    display.run(2.0);
    display.refresh = Refresh::Unthrottled;
    assert!(display.run(2.0).len() < 150);
    display.refresh = Refresh::Fixed;
    display.run(PROBE_AGAIN.as_secs_f64());
    display.assert_smooth(1.0, "vsync again");
}

#[test]
fn slow_frames_count_as_missed_and_keep_real_time() {
    for refresh in [Refresh::Fixed, Refresh::Variable] {
        let mut display = Simulation::new(refresh, 144.0, Some(144.0));
        display.run(1.0);
        display.work = 0.016;
        let frames = display.run(20.0);
        let refreshes = f64::from(missed(&frames)) + frames.len() as f64;
        assert!((refreshes / 20.0 / 144.0 - 1.0).abs() < 0.02, "{refresh:?}: {refreshes}");
        assert!(drift(&frames) < 0.001 && (display.pacer.hz() - 144.0).abs() < 0.5, "{refresh:?}");
    }
}

#[test]
fn after_a_sleep_there_is_no_burst_of_late_frames() {
    let mut display = Simulation::new(Refresh::Unthrottled, 0.0, Some(100.0));
    display.run(1.0);
    display.now += 5.0;
    assert_eq!(display.run(0.1).len(), 12);
}

#[test]
fn frames_with_nothing_to_draw_and_floods_of_redraws_do_not_run_ahead() {
    let start = Instant::now();
    let mut pacer = Pacer::new(VSYNC, start);
    for presented in [None, Some(Duration::ZERO)] {
        for _ in 0..100 {
            assert_eq!(pacer.begin_frame(start, Duration::ZERO).shown_at, start + period(60.0));
            pacer.end_frame(FrameEnd {
                presented,
                keeps_moving: presented.is_none(),
                ..FrameEnd::default()
            });
            assert!(pacer.earliest_start() > start + period(70.0));
        }
    }
}
