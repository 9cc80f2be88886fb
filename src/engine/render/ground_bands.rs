//! Lowers the rate of a moving ground by drawing one band of it in each frame.
//!
//! Drawing all of it in every fourth frame would make that frame late, and the pieces would jerk.
//! The bands are drawn out of sight, all for the same moment, and are shown once they are complete.

use super::{FrameParams, Gpu, gpu::RenderTexture, passes::draw_over, uniforms::Uniforms};
use crate::engine::theme::Theme;

/// The default draws the whole ground at once.
#[derive(Default)]
pub struct GroundBands {
    /// The band that this frame draws, and how many there are.
    band: u32,
    bands: u32,
    /// The uniforms of the frame that drew the first band, or `None` if there are no bands.
    held: Option<Uniforms>,
    hidden: Option<RenderTexture>,
}

impl GroundBands {
    /// Moves on to the next band. Start again from the default when the ground or its rate changes.
    pub fn advance(&mut self, gpu: &Gpu, theme: &Theme, params: &FrameParams) {
        let bands = 1 << params.ground_detail.rate_halvings;
        self.band = if self.bands == bands { (self.band + 1) % bands } else { 0 };
        self.bands = bands;
        if bands > 1 && self.band == 0 {
            let held = self.held.get_or_insert_with(|| Uniforms::new(gpu, theme));
            held.update(gpu, theme, params, params.size);
        }
    }

    /// Has `draw` cover this frame's band of `shown`. It is given the uniforms that it must use in
    /// place of the live ones, if any.
    pub fn draw(
        &mut self,
        shown: &mut RenderTexture,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        draw: impl FnOnce(&mut wgpu::RenderPass, Option<&wgpu::BindGroup>),
    ) {
        let Some(held) = &self.held else {
            return draw(&mut draw_over(encoder, &shown.view), None);
        };
        let size = shown.size();
        let hidden = self.hidden.get_or_insert_with(|| gpu.texture(size, shown.texture.format()));
        let [top, bottom] = [self.band, self.band + 1].map(|band| size.y * band / self.bands);
        let mut pass = draw_over(encoder, &hidden.view);
        pass.set_scissor_rect(0, top, size.x, bottom - top);
        draw(&mut pass, Some(held.group(true)));
        if self.band + 1 == self.bands {
            std::mem::swap(shown, hidden);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, sync::Arc};

    use glam::{UVec2, Vec2, vec2};

    use crate::{
        engine::{
            render::{gpu_timer, *},
            scene::{Corner, Figure, Key, Node, Outline, Paint, Rect, Scene},
            theme::{Library, Source},
        },
        games::GAMES,
    };

    /// Red shows the time, and green shows how many of the window's pixels one of its own covers.
    const SHADE: &str = "return vec3f(frame.time / 255, fwidth(pixel.y) / 255, 0);";

    fn renderer_with(background: &str) -> Renderer {
        let pack = tempfile::tempdir().unwrap();
        fs::create_dir(pack.path().join("shaders")).unwrap();
        fs::write(pack.path().join("shaders/background.wgsl"), background).unwrap();
        fs::write(pack.path().join("theme.toml"), "extends = 'base'").unwrap();
        let source = Source::Path(pack.path().into());
        let theme = Library::new(None, GAMES.roles()).load(&source, &mut vec![]).unwrap();
        let theme = Arc::new(CompiledTheme::check(theme).unwrap());
        Renderer::new(Gpu::offscreen().unwrap(), FontLibrary::scan(), theme).unwrap()
    }

    #[test]
    fn a_cheapened_ground_is_coarse_slow_and_whole_while_a_piece_stays_sharp_and_prompt() {
        let moving = format!("fn background(pixel: vec2f) -> vec3f {{ {SHADE} }}");
        let lit = format!(
            "fn background(pixel: vec2f) -> vec3f {{ return vec3f(0); }}\n\
             fn light_ground(pixel: vec2f, color: vec3f) -> vec3f {{ {SHADE} }}"
        );
        for background in [moving, lit] {
            let (mut renderer, mut scene) = (renderer_with(&background), Scene::default());
            let square = Outline::Box(Rect::centred(Vec2::splat(8.0)), Corner::SHARP);
            let square = Figure::new([square.fill(Paint::Text)]);
            let mut shown_times = Vec::new();
            for frame in 0..12 {
                let x = 10 + 3 * frame;
                let node = Node::figure(Key::new("square"), square.clone());
                scene.apply(scene.diff(vec![node.at(vec2(x as f32, 32.0))]));
                let params = FrameParams {
                    size: UVec2::splat(64),
                    quality: Quality::Full,
                    time: 10.0 * frame as f32,
                    ground_detail: GroundDetail { size_halvings: 2, rate_halvings: 2 },
                    ..FrameParams::default()
                };
                let picture = renderer.capture(&mut scene, &params).unwrap();
                let ground = picture[(0, 0)];
                assert!((0..64).all(|y| picture[(0, y)] == ground), "a seam in frame {frame}");
                assert_eq!(ground[1], 4);
                let across = [x - 6, x - 3, x + 2, x + 5].map(|x| picture[(x, 32)][2] > 100);
                assert_eq!(across, [false, true, true, false], "in frame {frame}");
                shown_times.push(ground[0]);
            }
            assert_eq!(shown_times, [0, 0, 0, 0, 10, 10, 10, 10, 50, 50, 50, 50]);
            // The timestamps of these frames have come back, with no wait but that for the picture.
            let has_timestamps = renderer.gpu().device.features().contains(gpu_timer::FEATURES);
            assert_eq!(renderer.gpu_time().is_some_and(|it| !it.is_zero()), has_timestamps);
        }
    }
}
