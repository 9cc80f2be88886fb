//! Tells the app and the renderer how much of a theme this GPU can draw at the display's rate.

use std::time::Duration;

use glam::UVec2;

use crate::{
    app::App,
    engine::{
        render::{GroundDetail, Quality, Renderer},
        theme::Source,
    },
    platform::pacing::{AdaptiveQuality, FrameLoad},
    store::QualityChoice,
};

#[derive(Default)]
pub struct AutoQuality {
    adaptive: AdaptiveQuality,
    /// The theme, window size and setting that are being judged. A change of any starts afresh.
    judged: Option<(Source, UVec2, QualityChoice)>,
}

impl AutoQuality {
    /// Records a frame that should come at `hz`. It has an `interval` if it continues a motion.
    pub fn observe(
        &mut self,
        app: &mut App,
        renderer: &Renderer,
        interval: Option<Duration>,
        hz: f64,
    ) {
        let theme = app.theme().theme.source().clone();
        let judged = Some((theme, app.window_size(), app.settings().display.quality));
        if self.judged != judged {
            *self = Self { judged, ..Self::default() };
            app.set_suited_quality(Quality::suiting(renderer.gpu()));
        }
        if let Some(interval) = interval {
            let period = Duration::from_secs_f64(hz.recip());
            self.adaptive.observe(FrameLoad { interval, period, gpu: renderer.gpu_time() });
        }
        let is_auto = app.settings().display.quality == QualityChoice::Auto;
        if is_auto && self.adaptive.has_given_up() && app.conditions().quality == Quality::Full {
            app.set_suited_quality(Quality::Plain);
            self.adaptive = AdaptiveQuality::default();
        }
    }

    /// A ground that comes to rest between moves is never cheapened, since it would stay so. Nor is
    /// one that is only lit, if the player chose full quality.
    pub fn ground_detail(&self, app: &App) -> GroundDetail {
        let now = app.conditions();
        let is_auto = app.settings().display.quality == QualityChoice::Auto;
        if now.follows.time && (is_auto || app.theme().ground_moves(now.quality)) {
            self.adaptive.ground_detail()
        } else {
            GroundDetail::default()
        }
    }
}
